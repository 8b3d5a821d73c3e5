//! `run` and `replay`.

use std::path::Path;

use clap::CommandFactory;
use clap::error::ErrorKind;
use serde_json::json;

use super::arguments::{Cli, Run};
use super::output::{Done, Failed, Output};
use super::{load, or_bundled_with};
use crate::battle::{Command, Event, Seed, Topic};
use crate::diagnostic::Outcome;
use crate::exchange::read_foreign;
use crate::game::{Game, Recorder, Recording, Summary};

/// Tells events as they come, and keeps their words for `--json`.
struct Story<'a> {
    output: &'a mut Output,
    log: Vec<String>,
    /// A round's heading waits for something to happen in it.
    heading: Option<String>,
}

impl<'a> Story<'a> {
    fn new(output: &'a mut Output) -> Self {
        Self { output, log: Vec::new(), heading: None }
    }

    fn tell<'e>(&mut self, events: impl IntoIterator<Item = &'e Event>) {
        for event in events {
            let indent = match event.topic {
                Topic::Round => "  ",
                Topic::Turn => "\n",
                Topic::Battle if event.kind == "result" => "\n",
                Topic::Battle => "",
                Topic::Damage => "      ",
                Topic::Movement | Topic::Fire | Topic::Special => "    ",
            };
            let line = format!("{indent}{}", event.text);
            match event.topic {
                Topic::Round => self.heading = Some(line),
                topic => {
                    let heading = self.heading.take().filter(|_| !matches!(topic, Topic::Turn | Topic::Battle));
                    heading.into_iter().chain([line]).for_each(|line| self.output.line(line));
                }
            }
            self.log.extend(self.output.is_json.then(|| event.text.clone()));
        }
    }

    fn end(self, scenario: &str, seed: &Seed, summary: &Summary) {
        self.output.line(format!("Seed {seed}, final position {}.", summary.hash));
        self.output.result(|| json!({"scenario": scenario, "seed": seed, "winner": summary.winner, "turns": summary.turns, "hash": summary.hash, "log": self.log}));
    }
}

/// An id has no dot or slash, so anything with one is meant as a file.
fn find(output: &mut Output, run: &Run, seats: &[String]) -> Result<(Game, String), Failed> {
    let is_id = !run.scenario.contains(['.', '/', '\\']);
    let named: Vec<&str> = run.ai.iter().chain(is_id.then_some(&run.scenario)).map(String::as_str).collect();
    let mut selection = run.packs.selection(&[], &named);
    selection.settings.extend_from_slice(seats);
    if is_id {
        let selection = or_bundled_with(selection, |game| game.start(&run.scenario, None));
        return Ok((load(output, selection)?, run.scenario.clone()));
    }
    let mut diagnostics = Vec::new();
    let imported = read_foreign(Path::new(&run.scenario), &selection, &mut diagnostics);
    output.report(diagnostics);
    imported.map(|imported| (imported.game, imported.scenario)).ok_or(Failed::Reported)
}

pub fn run(output: &mut Output, run: &Run) -> Done {
    let (mut game, scenario) = find(output, run, &[])?;
    let sides = game.start(&scenario, None)?.sides().len();
    if run.ai.len() > sides {
        let message = format!("`--ai` takes one player for each side, and this scenario has {sides}");
        Cli::command().error(ErrorKind::TooManyValues, message).exit();
    }
    // Players are seated by settings, so that a recording holds them.
    let seats = game.seat(&scenario, &run.ai)?;
    if !seats.is_empty() {
        game = find(output, run, &seats)?.0;
    }
    let (seed, mut story) = (run.seed.as_deref().map(Seed::from), Story::new(output));
    let Some(file) = &run.record else {
        let battle = game.start(&scenario, seed)?.narrate(|events| story.tell(events))?;
        story.end(battle.scenario(), battle.seed(), &Summary::of(&battle));
        return Ok(());
    };
    let mut recorder = Recorder::start(&game, &scenario, seed)?;
    let mut fight = || -> Outcome<()> {
        while recorder.battle().ending().is_none() {
            story.tell(recorder.apply(&Command::Advance)?);
        }
        Ok(())
    };
    fight()?;
    let recording = recorder.finish();
    recording.write(file)?;
    story.end(recording.scenario(), recording.seed(), recording.summary());
    Ok(())
}

pub fn replay(output: &mut Output, file: &Path, verify: bool) -> Done {
    let recording = Recording::read(file)?;
    if verify {
        recording.verify()?;
    }
    let mut story = Story::new(output);
    story.tell(recording.events());
    story.end(recording.scenario(), recording.seed(), recording.summary());
    if verify {
        output.line("Verified: fought again, the battle is the same at every step.");
    }
    Ok(())
}
