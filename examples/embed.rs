//! Sandtable inside another program: load packs, fight a battle step by step, and edit it as it runs.
//!
//! `cargo run --example embed -- distant-sectors first-contact rules.battle.max-turns=4`

use std::process::ExitCode;

use sandtable::{Command, Loader, Outcome, Selection};

/// A pack's scripts may nest deeper than a usual thread has room for.
const STACK_BYTES: usize = 16 << 20;

fn fight(pack: &str, scenario: &str, settings: &[String]) -> Outcome<()> {
    // A loader remembers its work, so a second load does only what has changed.
    let mut loader = Loader::default();
    let mut selection = Selection::of([pack]);
    let game = loader.load(&selection).into_game()?;
    let mut battle = game.start(scenario, Some(7.into()))?;

    while battle.turn() == 1 && battle.ending().is_none() {
        for event in battle.apply(&Command::Advance)? {
            println!("{}", event.text);
        }
    }
    for piece in battle.view(Some(0))?.pieces {
        println!("The first side knows of {} at {:?}.", piece.id, piece.at);
    }

    selection.settings = settings.to_vec();
    battle.edit(&loader.load(&selection).into_game()?)?;
    let battle = battle.fight()?;
    match battle.ending().and_then(|ending| ending.winner) {
        Some(side) => println!("{} wins in turn {}.", battle.sides()[side], battle.turn()),
        None => println!("It is a draw."),
    }
    Ok(())
}

fn main() -> std::io::Result<ExitCode> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let work = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let [pack, scenario, settings @ ..] = &arguments[..] else {
            eprintln!("usage: embed PACK SCENARIO [PATH=VALUE]...");
            return ExitCode::from(2);
        };
        fight(pack, scenario, settings).map(|()| ExitCode::SUCCESS).unwrap_or_else(|problem| {
            eprintln!("{problem}");
            ExitCode::FAILURE
        })
    })?;
    Ok(work.join().unwrap_or(ExitCode::FAILURE))
}
