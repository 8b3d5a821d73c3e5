//! The figures for `captain` in `docs/performance.md`: `cargo bench --bench captain`.
//!
//! With `-- cells` it fights the 52-point cells under each player, which takes `admiral` seven minutes. With
//! `-- fit GENERATIONS [WEIGHTS]` it fits the weights.

mod fit;

use std::process::Command;

use cpu_time::ThreadTime;
use sandtable::{Loader, Selection};

// As the `sandtable` command has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const FACTIONS: [&str; 4] = ["earth", "vraygon", "zandrax", "krelath"];
/// Of `tests/players/strangers`, which had no part in fitting.
const STRANGERS: [&str; 8] = ["siege", "pikes", "skirmishers", "arsenal", "titans", "swarm", "menders", "medley"];
const SEEDS: u64 = 25;

/// A fleet against itself: how many battles the first player wins, and the processor's seconds that all of them take.
fn duel(loader: &mut Loader, fleet: &str, players: [&str; 2]) -> (usize, f64) {
    let [first, second] = players.map(|player| format!("{{fleet: {fleet}, player: {player}}}"));
    let mut selection = Selection::of([concat!(env!("CARGO_MANIFEST_DIR"), "/tests/players/strangers")]);
    selection.settings = vec![format!("scenarios.proving-ground.sides={{$replace: {{a: {first}, b: {second}}}}}")];
    let (game, start) = (loader.load(&selection).into_game().unwrap(), ThreadTime::now());
    let fight = |seed: u64| game.start("proving-ground", Some(seed.into())).unwrap().fight().unwrap();
    ((0..SEEDS).filter(|&seed| fight(seed).winners() == [0]).count(), start.elapsed().as_secs_f64())
}

fn strength(label: &str, fleets: &[String]) {
    let report = |label: &str, wins: usize, battles: u64, [against, both, helm]: [f64; 3]| {
        let (against, each, both) = (against / helm, both * 1e3 / battles as f64, both / helm);
        println!(
            "{label}: wins {wins} of {battles} in {against:.1} times the helm's time; on both sides {both:.1} times, {each:.0} ms"
        );
    };
    let (mut loader, mut all_wins, mut all_times) = (Loader::default(), 0, [0.0; 3]);
    for fleet in fleets {
        let duels = [["captain", "helm"], ["captain"; 2], ["helm"; 2]].map(|players| duel(&mut loader, fleet, players));
        report(&format!("  {fleet}"), duels[0].0, SEEDS, duels.map(|(_, time)| time));
        (all_wins, all_times) = (all_wins + duels[0].0, [0, 1, 2].map(|duel| all_times[duel] + duels[duel].1));
    }
    report(label, all_wins, fleets.len() as u64 * SEEDS, all_times);
}

fn cells(player: &str, battles: &str) {
    println!("{player}:");
    let study = ["sweep", "distant-sectors:factions", "--set", "studies.factions.budgets=[52]", "--seed", "final"];
    let mut sweep = Command::new(env!("CARGO_BIN_EXE_sandtable"));
    assert!(sweep.args(study).args(["--ai", player, "--battles", battles]).status().unwrap().success());
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |name: &str| words.iter().any(|word| word == name);
    if wants("fit") {
        fit::fit(words.get(1).map_or(60, |word| word.parse().unwrap()), words.get(2).map_or("{}", String::as_str));
    }
    if wants("cells") {
        [("helm", "100"), ("captain", "100"), ("admiral", "18")].into_iter().for_each(|(player, n)| cells(player, n));
    }
    if words.is_empty() || wants("stock") {
        let lists = |budget| FACTIONS.map(|faction| format!("{faction}-{budget}"));
        strength("stock fleets", [4, 18, 32, 52, 68, 132].map(lists).as_flattened());
    }
    if words.is_empty() || wants("modded") {
        strength("modded fleets", &STRANGERS.map(String::from));
    }
}
