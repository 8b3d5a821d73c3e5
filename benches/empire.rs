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
}
