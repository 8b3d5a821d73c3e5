//! The ground engine's figures in `docs/performance.md`: `cargo bench --bench ground`, with `-- speed`,
//! `-- search` or `-- scale` for a part.

use std::time::{Duration, Instant};

use sandtable::{Battle, Command, Game, Loader, Selection};

// As the `sandtable` command has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const MAPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/players/proving-ground");
const LARGE: &str = "grand-battle";

fn load(scenario: &str, players: [&str; 2], settings: &[String]) -> Game {
    let mut selection = Selection::of([MAPS]);
    let seat = |(side, player)| format!("scenarios.{scenario}.sides.{side}.player={player}");
    selection.settings =
        settings.iter().cloned().chain(["union", "xenon"].into_iter().zip(players).map(seat)).collect();
    Loader::default().load(&selection).into_game().unwrap()
}

/// The commands of a whole game, side's turn by side's turn.
fn record(mut battle: Battle) -> Vec<Vec<Command>> {
    let mut turns = vec![Vec::new()];
    while battle.ending().is_none() {
        for command in battle.hint().unwrap() {
            battle.apply_in_place(&command).unwrap();
            turns.last_mut().unwrap().push(command.clone());
            turns.extend((command == Command::EndTurn).then(Vec::new));
        }
    }
    turns
}

fn opened(game: &Game, scenario: &str, seed: u64) -> Battle {
    let mut battle = game.start(scenario, Some(seed.into())).unwrap();
    battle.apply_in_place(&Command::Advance).unwrap();
    battle
}

/// The least of several runs, since a shared machine only ever adds time.
fn command_time() {
    let start = opened(&load(LARGE, ["tactical", "classic"], &[]), LARGE, 0);
    let commands = record(start.clone()).concat();
    let replay = |_| {
        let (mut battle, clock) = (start.clone(), Instant::now());
        commands.iter().for_each(|command| battle.apply_in_place(command).unwrap());
        clock.elapsed()
    };
    let each = (0..200).map(replay).min().unwrap().as_secs_f64() * 1e6 / commands.len() as f64;
    println!("a command in place: {each:.2} µs, over the {} of a game", commands.len());
}

/// The time of each activation of the first turns, side's turn by side's turn.
fn activations(mut battle: Battle, turns: i32) -> Vec<Vec<Duration>> {
    let mut times = Vec::new();
    while battle.turn() <= turns && battle.ending().is_none() {
        let (side, mut turn) = (usize::from(battle.awaits(1)), Vec::new());
        while battle.awaits(side) {
            let clock = Instant::now();
            battle.apply_in_place(&Command::Advance).unwrap();
            turn.push(clock.elapsed());
        }
        times.push(turn);
    }
    times
}

/// Milliseconds for each side's turn. Each run has a new thread, which remembers no routes.
fn turn_times(start: &Battle, turns: i32, runs: usize) -> Vec<f64> {
    let run = |_| {
        let battle = start.clone();
        std::thread::spawn(move || activations(battle, turns)).join().unwrap()
    };
    let runs: Vec<_> = (0..runs).map(run).collect();
    let least = |turn: usize, step: usize| runs.iter().map(|run| run[turn][step]).min().unwrap().as_secs_f64() * 1e3;
    (0..runs[0].len()).map(|turn| (0..runs[0][turn].len()).map(|step| least(turn, step)).sum()).collect()
}

fn report_turns(label: &str, times: &[f64]) {
    let (mean, worst) = (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
    println!("{label}: {mean:.2} ms a turn, and {worst:.2} at worst, over {} turns", times.len());
}

/// The first six turns take in the approach and the clash, while both armies are near their full size.
fn turn_time(player: &str, games: u64, runs: usize) {
    let game = load(LARGE, [player; 2], &[]);
    let times: Vec<f64> = (0..games).flat_map(|seed| turn_times(&opened(&game, LARGE, seed), 6, runs)).collect();
    report_turns(&format!("{player}, 30 units a side"), &times);
}

/// The largest map, with a thousand units a side.
fn scale(player: &str) {
    let row = |y: usize| (0..512).map(move |x| [b'.', b'h', b'.', b'.', b'w', b'.', b'.'][(x * x + 3 * y) % 7] as char);
    let rows: Vec<String> = (0..512).map(|y| row(y).collect()).collect();
    let army = "{pieces: {a: {type: bison, count: 600}, b: {type: hadrian, count: 150}, c: {type: charlie, count: 200}, d: {type: pelican, count: 50}}}";
    let scenario = format!(
        "scenarios.{LARGE}={{$replace: {{rows: \"{}\", sides: {{union: {army}, xenon: {army}}},
        terrain: {{a: {{type: base, at: [235, 256]}}, b: {{type: base, at: [277, 256]}}}},
        buildings: {{a: {{at: [235, 256], owner: union}}, b: {{at: [277, 256], owner: xenon}}}}}}}}",
        rows.join("\\n")
    );
    let game = load(LARGE, [player; 2], &[scenario.replace('\n', " ")]);
    report_turns(&format!("{player}, 1,000 units a side on 512 by 512"), &turn_times(&opened(&game, LARGE, 0), 2, 1));
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |name: &str| words.is_empty() || words.iter().any(|word| name == word);
    if wants("speed") {
        command_time();
        ["classic", "tactical"].into_iter().for_each(|player| turn_time(player, 3, 7));
    }
    if wants("search") {
        ["sequence", "simulation", "apex"].into_iter().for_each(|player| turn_time(player, 1, 1));
    }
    if wants("scale") {
        ["classic", "tactical"].into_iter().for_each(scale);
    }
}
