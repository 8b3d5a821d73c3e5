//! Empire's figures in `docs/performance.md`: `cargo bench --bench empire`. A number is how many games to play.

use std::time::Instant;

use sandtable::{Battle, Game, Loader, Selection};

// As the `sandtable` command has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const RUNS: usize = 3;

/// A whole game between the pack's own players, and the least time of some runs, in seconds.
fn play(game: &Game, seed: u64) -> (Battle, f64) {
    let run = |_| {
        let clock = Instant::now();
        let battle = game.start("two-islands", Some(seed.into())).unwrap().fight().unwrap();
        (battle, clock.elapsed().as_secs_f64())
    };
    (0..RUNS).map(run).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

/// How `tactical` does with no script, against a side that does nothing.
fn conquer(count: u64) {
    let mut selection = Selection::of(["empire"]);
    let sides = ["west.player=tactical", "east.specials.idle={}"];
    selection.settings = sides.map(|setting| format!("scenarios.two-islands.sides.{setting}")).into();
    let (game, clock) = (Loader::default().load(&selection).into_game().unwrap(), Instant::now());
    let fight = |seed: u64| game.start("two-islands", Some(seed.into())).unwrap().fight().unwrap();
    let conquests = (1..=count).map(fight).filter(|battle| battle.facts()["sides"]["east"]["out"] == true);
    let mut turns: Vec<i32> = conquests.map(|battle| battle.turn()).collect();
    turns.sort_unstable();
    println!(
        "`tactical` conquers an idle enemy in {} of {count} games, on turn {} at the median; a game takes {:.1} s",
        turns.len(),
        turns.get(turns.len() / 2).unwrap_or(&0),
        clock.elapsed().as_secs_f64() / count as f64
    );
}

fn main() {
    let count = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(20).max(1);
    let game = Loader::default().load(&Selection::of(["empire"])).into_game().unwrap();
    let mut games: Vec<_> = (1..=count).map(|seed| play(&game, seed)).collect();
    games.sort_by(|a, b| a.1.total_cmp(&b.1));
    let is_conquest = |battle: &Battle| {
        let facts = battle.facts();
        facts["sides"].as_object().unwrap().values().any(|side| side["out"] == true)
    };
    let (middle, longest) = (&games[games.len() / 2], &games[games.len() - 1]);
    println!(
        "a game of two-islands: {:.2} s at the median ({} turns), and {:.2} s at worst ({} turns); the target is 1 s",
        middle.1,
        middle.0.turn(),
        longest.1,
        longest.0.turn()
    );
    println!("{} of {count} games end in conquest", games.iter().filter(|(battle, _)| is_conquest(battle)).count());
    conquer(count);
}
