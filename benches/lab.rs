//! The figures for studies in `docs/performance.md`: `cargo bench --bench lab`.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use lab::{Answer, Arena, ExploitRequest, Question, RunOptions, Sweep, SweepRequest, TuneRequest, WorthRequest};
use sandtable::{Game, Loader, Selection};

// As the `sandtable` command has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sandtable");
const STUDY: &str = "distant-sectors:factions";

/// The whole process, by GNU time.
fn sweep(battles: u32) {
    let arguments = ["-f", "%e s, %U s of processor time, %M KB", PROGRAM, "sweep", STUDY, "--jobs", "2", "--battles"];
    let output = Command::new("time").args(arguments).arg(battles.to_string()).output().expect("GNU time is needed");
    assert!(output.status.success());
    println!("{} battles: {}", battles * 36, String::from_utf8_lossy(&output.stderr).lines().last().unwrap());
}

fn load(loader: &mut Loader, structure: u32) -> Game {
    let mut selection = Selection::of(["distant-sectors"]);
    selection.settings = vec![format!("hulls.frigate.structure={structure}")];
    loader.load(&selection).into_game().unwrap()
}

/// What the Balance panel does between an edit and its first figures, on one thread. The game before has not fought yet.
fn first_figures(loader: &mut Loader, structure: u32) -> Duration {
    let (request, stop, first) = (SweepRequest::of(STUDY), AtomicBool::new(false), OnceLock::new());
    let before = Arena::new(&load(loader, 8), &request, loader).unwrap().remembering();
    let start = Instant::now();
    let after = Arena::new(&load(loader, structure), &request, loader).unwrap().remembering();
    Sweep::of_change(Arc::new(before), Arc::new(after)).run(None, RunOptions { jobs: 1, stop: &stop }, |so_far| {
        assert_eq!(so_far.report().latest().cells.iter().filter(|cell| cell.change.is_some()).count(), 24);
        first.get_or_init(|| start.elapsed());
        stop.store(true, Ordering::Relaxed);
    });
    *first.get().unwrap()
}

/// The time to the first answer to a question, and to the last, on two threads.
fn ask(name: &str, pack: &str, question: &Question) {
    let game = Loader::default().load(&Selection::of([pack])).into_game().unwrap();
    let (start, first) = (Instant::now(), OnceLock::new());
    lab::answer(&game, question, RunOptions { jobs: 2, stop: &false.into() }, &|answer| {
        assert!(!matches!(answer, Answer::Refused(_)));
        first.get_or_init(|| start.elapsed());
    });
    println!("{name}: first in {:.2?}, last in {:.2?}", first.get().unwrap(), start.elapsed());
}

fn main() {
    let mut loader = Loader::default();
    let mut times: Vec<Duration> = (9..16).map(|structure| first_figures(&mut loader, structure)).collect();
    times.sort();
    println!("edit to a first figure in all 24 cells: {:.0?} at least, {:.0?} in the middle", times[0], times[3]);
    if !std::env::args().any(|word| word == "first") {
        let worth = |path| Question::Worth(WorthRequest { precision: 0.1, ..WorthRequest::of(path) });
        ask("a ship's worth, to within 10%", "distant-sectors", &worth("ships.earth-destroyer"));
        ask("a unit's", "lunar-front", &worth("units.bison"));
        let exploit = ExploitRequest { budget: Some(52), ..ExploitRequest::of("earth") };
        ask("exploit at 52 points", "distant-sectors", &Question::Exploit(exploit));
        let tune = TuneRequest { study: SweepRequest::of("factions.vraygon"), ..TuneRequest::default() };
        ask("balance my faction", "distant-sectors", &Question::Tune(tune));
        [300, 1200].into_iter().for_each(sweep);
    }
}
