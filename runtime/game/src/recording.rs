//! Recordings: what happened, which any later release can play, and what caused it, which the
//! release that made it can verify.

use std::collections::HashMap;
use std::path::Path;

use battle::view::{Piece, View};
use battle::{Command, Event, Seed};
use content::diagnostic::{Code, Diagnostic, Outcome, Source};
use content::text::{whole, with_messages};
use content::{Json, Text};
use serde::{Deserialize, Serialize};

use super::document::{self, RECORDING};
use super::snapshot::Snapshot;
use super::{Battle, Game, Loader};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Cause {
    Command(Command),
    Edit(Snapshot),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct RecordedStep {
    #[serde(flatten)]
    cause: Cause,
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "RecordedEvent")]
    pub events: Vec<Event>,
    #[serde(default, serialize_with = "whole")]
    pub changes: Changes,
}

/// An event as any other JSON has it, and beside that the message of its text. Format 1 has none.
#[derive(Serialize, Deserialize)]
struct StoredEvent<E> {
    #[serde(flatten)]
    event: E,
    #[serde(default, serialize_with = "whole")]
    message: Option<Text>,
}

struct RecordedEvent;

impl RecordedEvent {
    fn serialize<S: serde::Serializer>(events: &[Event], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(events.iter().map(|event| StoredEvent { event, message: Some(event.text.clone()) }))
    }

    fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<Event>, D::Error> {
        let whole = |StoredEvent { event, message }: StoredEvent<Event>| Event {
            text: message.filter(|text| *text == event.text).unwrap_or(event.text),
            ..event
        };
        Ok(Vec::deserialize(deserializer)?.into_iter().map(whole).collect())
    }
}

/// How a step changed the view.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Changes {
    /// The view's own fields that changed, but for `pieces`.
    #[serde(skip_serializing_if = "serde_json::Map::is_empty")]
    pub view: serde_json::Map<String, Json>,
    /// The pieces that are new or different.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<Piece>,
    /// The ids of those that have gone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gone: Vec<String>,
}

impl Changes {
    fn between(old: &View, new: &View) -> Self {
        let mut before: HashMap<&str, &Piece> = old.pieces.iter().map(|piece| (piece.id.as_str(), piece)).collect();
        let pieces =
            new.pieces.iter().filter(|piece| before.remove(piece.id.as_str()) != Some(piece)).cloned().collect();
        let gone = old
            .pieces
            .iter()
            .filter(|piece| before.contains_key(piece.id.as_str()))
            .map(|piece| piece.id.clone())
            .collect();
        let mut view = serde_json::Map::new();
        macro_rules! compare {
            ($($field:ident),*) => {
                // With no `..`, so that a new field cannot be forgotten.
                let View { $($field,)* pieces: _ } = new;
                $(if old.$field != *$field {
                    view.insert(stringify!($field).replace('_', "-"), serde_json::json!($field));
                })*
            };
        }
        compare!(
            title, turn, last_turn, phase, active, turn_order, board, unseen, buildings, offer, sides, overlays,
            markers, objectives, question, ending
        );
        Self { view, pieces, gone }
    }
}

/// How a battle came out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The index of the winning side, which of a team is its first; `None` for a draw, or if the battle is not over.
    pub winner: Option<usize>,
    /// The indices of all the sides of the winning team.
    #[serde(default)]
    pub winners: Vec<usize>,
    /// The turn that it reached.
    pub turns: i32,
    /// Of the last position.
    pub hash: String,
}

impl Summary {
    /// The battle as it now stands.
    pub fn of(battle: &Battle) -> Self {
        let winners = battle.winners();
        Self { winner: winners.first().copied(), winners, turns: battle.turn(), hash: battle.hash() }
    }

    /// A file that lists no `winners` is of a battle without teams.
    fn read<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut summary = Self::deserialize(deserializer)?;
        summary.winners.extend(summary.winner.filter(|_| summary.winners.is_empty()));
        Ok(summary)
    }
}

/// A battle, step by step.
#[derive(Clone, Serialize, Deserialize)]
pub struct Recording {
    kind: String,
    format: u32,
    release: String,
    scenario: String,
    seed: Seed,
    #[serde(deserialize_with = "Summary::read")]
    result: Summary,
    pub(super) content: Snapshot,
    /// The sides that people played, which specials may ask.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    held: Vec<usize>,
    /// Where it begins, as a save holds that, unless it begins with the scenario.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    state: Option<Json>,
    /// The view before the first step.
    #[serde(serialize_with = "whole")]
    pub(super) opening: View,
    pub(super) steps: Vec<RecordedStep>,
}

/// Plays a battle, and keeps its recording.
pub struct Recorder {
    battle: Battle,
    view: View,
    recording: Recording,
}

impl Recorder {
    /// Starts a scenario, as [`Game::start`] does.
    pub fn start(game: &Game, scenario: &str, seed: Option<Seed>) -> Outcome<Self> {
        Self::new(game.start(scenario, seed)?, None)
    }

    /// Records a battle that has been given no command yet.
    #[doc(hidden)]
    pub fn from_opening(battle: Battle) -> Outcome<Self> {
        Self::new(battle, None)
    }

    /// Records a battle from where it stands, such as one that was opened from a save.
    pub fn resume(battle: Battle) -> Outcome<Self> {
        let state = battle.engine.saved();
        Self::new(battle, Some(state))
    }

    fn new(battle: Battle, state: Option<Json>) -> Outcome<Self> {
        let view = battle.view(None)?;
        let recording = Recording {
            kind: RECORDING.kind.into(),
            format: RECORDING.format,
            release: env!("CARGO_PKG_VERSION").into(),
            scenario: battle.scenario().into(),
            seed: battle.seed().clone(),
            result: Summary::of(&battle),
            content: Snapshot::of(battle.game()),
            held: battle.engine.core().held.iter().map(|side| side.0).collect(),
            state,
            opening: view.clone(),
            steps: Vec::new(),
        };
        Ok(Self { battle, view, recording })
    }

    /// The battle as it now stands.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// All of it, as it now stands.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// As [`Battle::apply`].
    pub fn apply(&mut self, command: &Command) -> Outcome<&[Event]> {
        self.step(Cause::Command(command.clone()), |battle| battle.apply(command))
    }

    /// As [`Battle::edit`].
    pub fn edit(&mut self, game: &Game) -> Outcome<&[Event]> {
        self.step(Cause::Edit(Snapshot::of(game)), |battle| battle.edit(game))
    }

    fn step(&mut self, cause: Cause, take: impl FnOnce(&mut Battle) -> Outcome<Vec<Event>>) -> Outcome<&[Event]> {
        let mut battle = self.battle.clone();
        let events = take(&mut battle)?;
        let view = battle.view(None)?;
        let changes = || Changes::between(&self.view, &view);
        let changes = if self.recording.format == 1 { changes() } else { with_messages(changes) };
        self.recording.steps.push(RecordedStep { cause, events, changes });
        (self.battle, self.view) = (battle, view);
        Ok(self.recording.steps.last().map_or(&[], |step| &step.events))
    }

    /// Writes the recording so far, as [`Recording::write`] does.
    pub fn write(&mut self, path: &Path) -> Outcome<()> {
        self.recording.result = Summary::of(&self.battle);
        self.recording.write(path)
    }

    /// The recording so far.
    pub fn finish(self) -> Recording {
        Recording { result: Summary::of(&self.battle), ..self.recording }
    }
}

fn bad(message: String) -> Diagnostic {
    Diagnostic::error(Code::BadRecording, message)
}

impl Recording {
    /// Reads a recording of this or an earlier format.
    pub fn read(path: &Path) -> Outcome<Self> {
        RECORDING.parse(&document::read(path)?)
    }

    /// Writes it whole or not at all. It replaces an earlier recording, but no other file.
    pub fn write(&self, path: &Path) -> Outcome<()> {
        RECORDING.write(path, &serde_json::to_string(self).map_err(|cause| bad(cause.to_string()))?)
    }

    /// The qualified id of its scenario.
    pub fn scenario(&self) -> &str {
        &self.scenario
    }

    /// The ids of the packs that it began under, in load order.
    pub fn packs(&self) -> Vec<&str> {
        self.content.packs.iter().map(|pack| pack.id.as_str()).collect()
    }

    /// The seed that the battle started from.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// How it came out.
    pub fn summary(&self) -> &Summary {
        &self.result
    }

    /// All that happened, in order. No rule is run.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.steps.iter().flat_map(|step| &step.events)
    }

    /// Fights the battle again from its content, seed and commands, and checks every step.
    pub fn verify(&self) -> Outcome<()> {
        let comfort = "it still plays without `--verify`";
        let battle = self.fought_again(self.steps.len(), comfort)?;
        if Summary::of(&battle) == self.result { Ok(()) } else { self.differs("its result", comfort) }
    }

    /// The battle as it stood after so many steps, under the content that it then had.
    pub fn battle_at(&self, steps: usize) -> Outcome<Battle> {
        self.fought_again(steps, "it can still be watched")
    }

    /// `comfort` says what can be done with a recording whose rules have changed.
    fn differs<T>(&self, what: &str, comfort: &str) -> Outcome<T> {
        let help = match self.release == env!("CARGO_PKG_VERSION") {
            true => "the file has been changed since it was recorded".to_owned(),
            false => format!("it was made by release {}, whose rules may differ; {comfort}", self.release),
        };
        bad(format!("the battle, fought again, differs from the recording in {what}")).help(help).fail()
    }

    fn fought_again(&self, steps: usize, comfort: &str) -> Outcome<Battle> {
        let mut loader = Loader::default();
        let mut battle = self.content.load(&mut loader)?.start(&self.scenario, Some(self.seed.clone()))?;
        if let Some(state) = &self.state {
            battle = battle.restored(&Source::new("the recording", serde_json::json!({"state": state}).to_string()))?;
        }
        battle.set_held(&self.held);
        let mut again = Recorder::new(battle, None)?;
        again.recording.format = self.format;
        if again.view != self.opening {
            return self.differs("its opening position", comfort);
        }
        for (number, step) in self.steps.iter().take(steps).enumerate() {
            let taken = match &step.cause {
                Cause::Command(command) => again.apply(command).map(drop),
                Cause::Edit(content) => again.edit(&content.load(&mut loader)?).map(drop),
            };
            let is_same = |new: RecordedStep| new.events == step.events && new.changes == step.changes;
            if taken.is_err() || !again.recording.steps.pop().is_some_and(is_same) {
                return self.differs(&format!("step {}, in turn {}", number + 1, again.battle.turn()), comfort);
            }
        }
        Ok(again.battle)
    }
}
