//! Changes made outside, in the ways that real tools make them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use authoring::Workspace;

use crate::bench::{Bench, MANIFEST};

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

fn file(power: i32) -> String {
    format!("weapons:\n  game:gun: {{max-power: {power}}}\n")
}

struct Watched {
    bench: Bench,
    told: Receiver<()>,
}

impl Watched {
    fn new(mut bench: Bench) -> Self {
        let (tell, told) = mpsc::channel();
        bench.workspace = Workspace::watching(bench.setup(), move || _ = tell.send(()));
        Self { bench, told }
    }

    /// Refreshes only when told to, until the gun has this power, or for `None` the load has errors.
    #[track_caller]
    fn sees(&mut self, power: Option<i32>) {
        while self.bench.snapshot().game().map(|game| game.show("weapons.gun.max-power").unwrap())
            != power.map(Into::into)
        {
            self.told.recv_timeout(PATIENCE).expect("no change was told of");
            self.bench.workspace.refresh();
        }
    }
}

#[test]
fn saves_by_rename_and_new_and_deleted_folders_are_seen() {
    let mut watched = Watched::new(Bench::of(&file(1)));
    for power in [2, 3] {
        watched.bench.write(".a.yaml.new", file(power));
        fs::rename(watched.bench.path("a.yaml"), watched.bench.path("a.yaml~")).unwrap();
        fs::rename(watched.bench.path(".a.yaml.new"), watched.bench.path("a.yaml")).unwrap();
        watched.sees(Some(power));
    }
    for power in [5, 6] {
        watched.bench.write("later/deep/b.yaml", file(power));
        watched.sees(Some(power));
    }
    fs::remove_dir_all(watched.bench.path("later")).unwrap();
    watched.sees(Some(3));
}

#[test]
fn a_pack_that_is_replaced_whole_or_goes_and_comes_back_is_still_watched() {
    let mut watched = Watched::new(Bench::of(&file(1)));
    watched.bench.write("../next/pack.yaml", MANIFEST);
    watched.bench.write("../next/a.yaml", file(2));
    fs::rename(watched.bench.path("../mine"), watched.bench.path("../old")).unwrap();
    fs::rename(watched.bench.path("../next"), watched.bench.path("../mine")).unwrap();
    watched.sees(Some(2));
    watched.bench.write("a.yaml", file(3));
    watched.sees(Some(3));

    fs::remove_dir_all(watched.bench.path("../mine")).unwrap();
    watched.sees(None);
    watched.bench.write("pack.yaml", MANIFEST);
    watched.sees(Some(4));
    watched.bench.write("a.yaml", file(5));
    watched.sees(Some(5));
}

#[test]
fn a_checkout_of_many_files_ends_in_their_last_state() {
    let mut watched = Watched::new(Bench::empty());
    for round in 1..=2 {
        for n in 0..300 {
            let path = format!("part-{}/{n}.yaml", n % 20);
            _ = fs::remove_file(watched.bench.path(&path));
            watched.bench.write(&path, format!("weapons:\n  game:gun: {{max-power: {{$add: {round}}}}}\n"));
        }
        watched.sees(Some(4 + 300 * round));
    }
}

#[test]
fn a_dependency_is_seen_to_arrive_and_to_change() {
    let bench = Bench::empty();
    fs::rename(bench.path("../home/packs"), bench.path("../shop")).unwrap();
    let mut watched = Watched::new(bench);
    watched.sees(None);
    fs::rename(watched.bench.path("../shop"), watched.bench.path("../home/packs")).unwrap();
    watched.sees(Some(4));
    watched.bench.write("../home/packs/game/later.yaml", file(7));
    watched.sees(Some(7));
}

#[test]
fn reading_swap_files_and_neighbours_wake_nobody() {
    let mut watched = Watched::new(Bench::of(&file(1)));
    for path in [".a.yaml.swp", "#a.yaml#", "a.yaml~", ".git/index", "../neighbour.yaml"] {
        watched.bench.write(path, "scratch");
    }
    watched.bench.workspace.refresh();
    assert!(watched.told.recv_timeout(Duration::from_millis(200)).is_err());
}

/// The command, running until this is dropped.
struct Running(Child, Receiver<String>);

impl Running {
    fn new(bench: &Bench, arguments: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sandtable"));
        command.args(arguments).current_dir(bench.path("")).env("SANDTABLE_HOME", bench.path("../home"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let ((tell, lines), output) = (mpsc::channel(), BufReader::new(child.stdout.take().unwrap()));
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| tell.send(line)));
        Self(child, lines)
    }

    #[track_caller]
    fn says(&self, words: &str) {
        while !self.1.recv_timeout(PATIENCE).expect("it never said so").contains(words) {}
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
fn check_and_run_go_again_after_each_save() {
    let bench = Bench::of(&file(0));
    let (check, run) = (Running::new(&bench, &["check", "--watch"]), Running::new(&bench, &["run", "duel", "--watch"]));
    check.says("mine: 1 error");
    bench.write("a.yaml", "scenarios:\n  game:duel: {seed: first}\n");
    check.says("mine: no problems");
    run.says("Seed first");
    bench.write("a.yaml", "scenarios:\n  game:duel: {seed: second}\n");
    run.says("Seed second");
}
