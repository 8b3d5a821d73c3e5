//! Objectives, events and questions, for any engine. They are judged from the position after each step, so an
//! engine says only when turns begin and end, and a battle without them pays nothing.

pub mod alternatives;
mod api;
mod arrivals;
mod destinations;
mod engine;
mod events;
mod kinds;
mod lints;
mod marks;
mod objectives;
mod places;
mod questions;
mod renaming;
pub mod shown;
mod speech;
mod variables;
mod wording;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::alternatives::Alternative;
pub use self::api::members;
pub use self::arrivals::Arrivals;
pub use self::destinations::{Destination, Ward, deadline, destination, quarry, wards};
pub use self::engine::{StoryEngine, StoryPiece, answers_to, stem};
pub use self::kinds::{GoalKind, PieceFilter, Story, TriggerKind};
pub use self::lints::{Bounds, EntryPlace, lint, lint_condition, lint_values};
pub use self::marks::{ObjectiveMark, objective_marks};
use self::objectives::ObjectiveState;
pub(crate) use self::objectives::{defeat_team, settle};
pub use self::objectives::{seems_met, status_of};
pub use self::places::Region;
use self::questions::Asked;
pub use self::questions::{intercept, question};
pub use self::renaming::{ROSTER, Renaming, renamed_in_campaign, renamed_piece};
pub(crate) use self::speech::{ask_as, say_as, withdraw};
pub use self::variables::{Condition, VALUES, VariableValues, Variables, is_value};
pub use self::wording::{in_words, objectives, text_of};
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::Name;

use super::{Audit, COUNT, Census, CommonHook, Datum, Engine, EngineBattle, RawEvent, Subject, Topic};
use crate::PieceId;

/// Events may set one another off for this many passes over them all.
const MOST_PASSES: usize = 100;

/// How far a battle's story has come.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct StoryState {
    pub variables: VariableValues,
    /// The turn that has begun.
    turn: i32,
    /// For each event, how many times its trigger held when it was last looked at.
    tallies: BTreeMap<Name, i32>,
    happened: BTreeSet<Name>,
    objectives: BTreeMap<Name, ObjectiveState>,
    /// The pieces that have left the battle alive.
    pub departed: BTreeSet<PieceId>,
    /// The first is the one that is open.
    questions: Vec<Asked>,
    /// How often each answer has been given.
    answers: BTreeMap<Name, i32>,
    /// Goes up with all that is told, which an undo cannot take back.
    pub disclosures: u32,
}

impl StoryState {
    pub fn is_unstarted(&self) -> bool {
        *self == Self::default()
    }

    pub fn audit(&self, census: &Census) -> Outcome<()> {
        let audit = Audit("the story");
        audit.within("turn", self.turn, COUNT)?;
        audit.among("departed", self.departed.iter().copied(), census.mounts.len())?;
        audit.among("questions", self.questions.iter().map(|asked| asked.side), census.sides)?;
        audit.that(self.questions.iter().all(|asked| !asked.answers.is_empty()), "has a question without answers")?;
        let given =
            self.questions.iter().flat_map(|asked| asked.answers.values()).flat_map(|answer| answer.set.0.values());
        audit.that(self.variables.0.values().chain(given).all(is_value), "has a variable of no known type")?;
        let mut counts =
            self.answers.values().copied().chain(self.objectives.values().map(|objective| objective.progress));
        counts.try_for_each(|count| audit.within("progress", count, COUNT))
    }
}

fn story_state(battle: &mut impl EngineBattle) -> &mut StoryState {
    &mut battle.core_mut().story
}

fn is_told(battle: &impl EngineBattle) -> bool {
    !battle.story().is_empty() && battle.core().knower.as_ref().is_none_or(|knower| !knower.cannot_judge)
}

/// A turn begins.
pub fn begin_turn<E: Engine>(battle: &mut E) -> Outcome<()> {
    if is_told(battle) {
        if battle.core().story.turn == 0 {
            events::note_owners(battle);
        }
        story_state(battle).turn = battle.core().turn;
    }
    look(battle)
}

/// A turn ends, after which there may be no more.
pub fn end_turn<E: Engine>(battle: &mut E, is_last: bool) -> Outcome<()> {
    if is_told(battle) {
        objectives::count_turn(battle, is_last)?;
    }
    look(battle)
}

/// Something has happened. Events come before victory, so that one can open the next objective.
#[inline]
pub fn look<E: Engine>(battle: &mut E) -> Outcome<()> {
    super::sentences::follow_position(battle);
    if !is_told(battle) || battle.core().story.turn == 0 {
        return Ok(());
    }
    for _ in 0..MOST_PASSES {
        if !(objectives::judge(battle)? | (battle.core().knower.is_none() && events::fire_due(battle)?)) {
            return objectives::decide(battle);
        }
    }
    let message = format!("the events of `{}` keep setting one another off", battle.scenario());
    let help = "look for two events with `repeat: true` that each undo what the other did";
    Diagnostic::error(Code::Limit, message).help(help).fail()
}

/// Carries out one of the scenario's events now, whatever its `when` and `if`.
pub fn run_event<E: Engine>(battle: &mut E, key: &str) -> Outcome<()> {
    let story = battle.story().clone();
    let Some((key, event)) = story.events.get_key_value(key).filter(|_| battle.core().ending.is_none()) else {
        return crate::refuse(format!("the event `{key}` cannot happen in this battle any more"), None);
    };
    crate::begin_command();
    events::fire(battle, key, event)?;
    look(battle)
}

/// The battle is over.
pub fn close<E: Engine>(battle: &mut E) -> Outcome<()> {
    if is_told(battle) {
        objectives::close(battle)?;
    }
    story_state(battle).questions.clear();
    Ok(())
}

pub(crate) fn recount<const N: usize>(
    battle: &mut impl EngineBattle,
    kind: &'static str,
    template: &'static str,
    values: [(&'static str, Datum); N],
) {
    story_state(battle).disclosures = battle.core().story.disclosures.wrapping_add(1);
    let values = values.into_iter().filter(|(_, value)| *value != Datum::Nil);
    let values = values.map(|(name, value)| (Name::new_static(name), value)).collect();
    let template = Name::new_static(template);
    battle.log(RawEvent { kind, topic: Topic::Battle, template, script: None, values, hidden_from: Vec::new() });
}

fn announce<E: Engine>(battle: &mut E, hook: CommonHook, mut fields: Vec<Datum>) -> Outcome<()> {
    super::react(battle, hook as usize, Subject::Everyone, &mut fields)
}
