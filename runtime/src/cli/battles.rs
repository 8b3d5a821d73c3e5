//! `run` and `replay`.

use std::path::Path;

use battle::{Command, Event, Seed, Topic};
use content::text;
use game::{Recording, Summary};
use serde_json::json;

use super::arguments::{Run, Unattended};
use super::campaigns::{self, PlayTarget};
use super::output::{Done, Output};

/// Tells events as they come, and keeps their words for `--json`.
pub struct EventPrinter<'a> {
    output: &'a mut Output,
    log: Vec<String>,
    /// A round's heading waits for something to happen in it.
    heading: Option<String>,
}

impl<'a> EventPrinter<'a> {
    pub fn new(output: &'a mut Output) -> Self {
        Self { output, log: Vec::new(), heading: None }
    }

    pub fn tell<'e>(&mut self, events: impl IntoIterator<Item = &'e Event>) {
        for event in events {
            let indent = match event.topic {
                Topic::Round => "  ",
                Topic::Turn => "\n",
                Topic::Battle if event.kind == "result" => "\n",
                Topic::Battle => "",
                Topic::Damage => "      ",
                _ => "    ",
            };
            let text = self.output.language.translate(&event.text);
            let line = format!("{indent}{text}");
            match event.topic {
                Topic::Round => self.heading = Some(line),
                topic => {
                    let heading = self.heading.take().filter(|_| !matches!(topic, Topic::Turn | Topic::Battle));
                    heading.into_iter().chain([line]).for_each(|line| self.output.line(line));
                }
            }
            self.log.extend(self.output.is_json.then_some(text));
        }
    }

    fn end(self, scenario: &str, seed: &Seed, summary: &Summary) {
        let last = text!("Seed {seed}, final position {hash}.", hash = summary.hash);
        self.output.tell("", &last);
        self.output.result(|| json!({"scenario": scenario, "seed": seed, "winner": summary.winner, "winners": summary.winners, "turns": summary.turns, "hash": summary.hash, "log": self.log}));
    }
}

pub fn run(output: &mut Output, run: &Run, unattended: &Unattended) -> Done {
    let opening = match campaigns::find(output, run, None, false)? {
        PlayTarget::Battle(opening) => *opening,
        PlayTarget::Campaign(campaign) => {
            return campaigns::run(output, *campaign, unattended.tries.into(), &unattended.choose);
        }
    };
    let sides: Vec<usize> = (0..opening.battle.sides().len()).collect();
    let opening = opening.seat(output, run, &sides)?;
    let mut story = EventPrinter::new(output);
    let Some(file) = &run.record else {
        let battle = opening.battle.narrate(|events| story.tell(events))?;
        story.end(battle.scenario(), battle.seed(), &Summary::of(&battle));
        return Ok(());
    };
    let mut recorder = opening.recorder()?;
    while recorder.battle().ending().is_none() {
        story.tell(recorder.apply(&Command::Advance)?);
    }
    let recording = recorder.finish();
    recording.write(file)?;
    story.end(recording.scenario(), recording.seed(), recording.summary());
    Ok(())
}

pub fn replay(output: &mut Output, file: &Path, verify: bool, translations: &[String]) -> Done {
    let recording = Recording::read(file)?;
    let other =
        (!translations.is_empty()).then(|| super::load(output, game::Selection::of(translations))).transpose()?;
    output.speak(|code| recording.language(code, other.as_ref()))?;
    if verify {
        recording.verify()?;
    }
    let mut story = EventPrinter::new(output);
    story.tell(recording.events());
    story.end(recording.scenario(), recording.seed(), recording.summary());
    if verify {
        output.line("Verified: fought again, the battle is the same at every step.");
    }
    Ok(())
}
