//! The figures of `docs/performance.md`: `cargo bench`, or `cargo bench -- WORD` for some of them.

mod large;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use sandtable::{Game, Loader, Selection};

// As the `sandtable` command has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sandtable");
const FACTIONS: [&str; 4] = ["earth", "vraygon", "zandrax", "krelath"];

/// The median of several runs, in milliseconds.
fn median(runs: usize, mut work: impl FnMut()) -> f64 {
    let mut time = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..runs).map(&mut time).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

/// Times the whole process, and has GNU time measure its memory if that is installed.
fn check(label: &str, pack: &Path, runs: usize) {
    let time = median(runs, || {
        assert!(Command::new(PROGRAM).arg("check").arg(pack).stdout(Stdio::null()).status().unwrap().success())
    });
    let measured = Command::new("time").args(["-f", "%M", PROGRAM, "check"]).arg(pack).output().ok();
    let kilobytes = measured.and_then(|output| String::from_utf8_lossy(&output.stderr).trim().parse::<u64>().ok());
    println!(
        "check {label}: {time:.1} ms{}",
        kilobytes.map_or(String::new(), |kilobytes| format!(", {} MB", kilobytes / 1024))
    );
}

fn load(settings: &[String]) -> Game {
    let mut selection = Selection::of(["distant-sectors"]);
    selection.settings = settings.to_vec();
    Loader::default().load(&selection).into_game().unwrap()
}

/// Milliseconds a battle, and turns a battle, over the seeds from 0.
fn fight(game: &Game, scenario: &str, battles: u64) -> (f64, f64) {
    let mut turns = 0;
    let time = median(5, || {
        turns = (0..battles).map(|seed| game.start(scenario, Some(seed.into())).unwrap().fight().unwrap().turn()).sum()
    });
    (time / battles as f64, f64::from(turns) / battles as f64)
}

fn pairing(first: &str, second: &str) -> Game {
    load(&[format!(
        "scenarios.first-contact.sides={{$replace: {{a: {{fleet: {first}-52}}, b: {{fleet: {second}-52}}}}}}"
    )])
}

/// Milliseconds a turn.
fn turn_time(game: &Game, scenario: &str, battles: u64) -> f64 {
    let (time, turns) = fight(game, scenario, battles);
    time / turns
}

/// The turns of one battle against the helm, with the same fleet.
fn admiral(faction: &str) {
    let fleet = format!("{{fleet: {faction}-52}}");
    let sides = format!("scenarios.first-contact.sides={{$replace: {{a: {fleet}, b: {fleet}}}}}");
    let game = load(&[sides, "scenarios.first-contact.sides.a.player=admiral".into()]);
    let (mut battle, mut times) = (game.start("first-contact", None).unwrap(), Vec::new());
    while battle.ending().is_none() {
        let (turn, start) = (battle.turn(), Instant::now());
        while battle.turn() == turn && battle.ending().is_none() {
            battle.apply_in_place(&sandtable::Command::Advance).unwrap();
        }
        times.push(start.elapsed().as_secs_f64());
    }
    let (mean, worst) = (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
    println!("admiral with {faction}-52: {mean:.2} s a turn, and {worst:.2} at worst");
}

/// How the time grows with specials, ships and threads.
fn scaling() {
    let deleted =
        ["hypershield-wall", "photonic-cannon"].map(|special| format!("specials.{special}={{$delete: true}}"));
    let ratio = turn_time(&load(&[]), "wall-and-cannon", 200) / turn_time(&load(&deleted), "wall-and-cannon", 200);
    println!("wall-and-cannon against the same without the two: {ratio:.1} times the time a turn");

    let [small, large] = [(2, 100), (20, 4)].map(|(times, battles)| {
        let side = |faction: &str| {
            let hulls = [("heavy-cruiser", 1), ("light-cruiser", 2), ("destroyer", 2), ("frigate", 4)];
            let pieces =
                hulls.map(|(hull, count)| format!("{hull}: {{type: {faction}-{hull}, count: {}}}", count * times));
            format!("{faction}: {{faction: {faction}, pieces: {{{}}}}}", pieces.join(", "))
        };
        let sides = format!("scenarios.first-contact.sides={{$replace: {{{}, {}}}}}", side("earth"), side("vraygon"));
        turn_time(&load(&[sides]), "first-contact", battles)
    });
    println!("180 ships a side against 18: {:.0} times the time a turn, which is {large:.1} ms", large / small);

    let game = load(&[]);
    let [one, two] = [1, 2].map(|threads| {
        median(5, || {
            std::thread::scope(|scope| {
                for _ in 0..threads {
                    scope.spawn(|| {
                        (0..200).for_each(|seed| {
                            drop(game.start("first-contact", Some(seed.into())).unwrap().fight().unwrap())
                        })
                    });
                }
            })
        })
    });
    println!("two threads against one: {:.2} times as many battles", 2.0 * one / two);
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word.as_str()));
    if wants("check-bundled") {
        check("distant-sectors", Path::new("distant-sectors"), 41);
    }
    for (entries, runs) in [(10_000, 15), (100_000, 5)].into_iter().filter(|_| wants("check-generated")) {
        let folder = tempfile::tempdir().unwrap();
        let bytes = large::generate(folder.path(), entries);
        check(&format!("{entries} entries, {:.1} MB", bytes as f64 / 1e6), folder.path(), runs);
    }
    for scenario in
        ["first-contact", "wall-and-cannon"].into_iter().filter(|scenario| wants(&format!("battle-{scenario}")))
    {
        let (time, turns) = fight(&load(&[]), scenario, 400);
        println!("{scenario}: {time:.2} ms a battle, of {turns:.1} turns");
    }
    FACTIONS.into_iter().filter(|_| wants("admiral")).for_each(admiral);
    if wants("battle-scaling") {
        scaling();
    }
    for (place, first) in FACTIONS.iter().enumerate().filter(|_| wants("battle-pairings")) {
        for second in &FACTIONS[place + 1..] {
            let (time, turns) = fight(&pairing(first, second), "first-contact", 200);
            println!("{first} against {second}: {time:.2} ms a battle, of {turns:.1} turns");
        }
    }
}
