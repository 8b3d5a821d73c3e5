//! The objectives, events and variables of a scenario, as a pack writes them for any engine.

use content::pack::{Name, Ordered};
use schemars::JsonSchema;
use serde::Deserialize;

use super::alternatives::{Alternative, Given, alternatives};
use super::places::{NamedRegion, PlaceSpec};
use super::{Condition, Variables};
use crate::PIECE_TYPE;
use crate::actions::{Action, ActionSpec, Reinforcement};

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Story {
    /// What the sides must do to win, by names of your own. The engine's own endings hold as well.
    #[schemars(extend("default" = {}))]
    #[schemars(extend("x-saved" = true))]
    pub objectives: Ordered<ObjectiveSpec>,
    /// What happens in the course of the battle, by names of your own.
    #[schemars(extend("default" = {}))]
    #[schemars(extend("x-saved" = true))]
    pub events: Ordered<ScenarioEvent>,
    /// The starting values of variables. A campaign's take their place.
    #[schemars(extend("x-saved" = true))]
    pub variables: Variables,
    /// Parts of the map that objectives and events can name, by names of your own.
    #[schemars(extend("default" = {}, "x-since" = 2))]
    pub regions: Ordered<NamedRegion>,
}

impl Story {
    pub fn is_empty(&self) -> bool {
        self.objectives.is_empty() && self.events.is_empty()
    }

    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.events.values().flat_map(ScenarioEvent::actions)
    }

    pub fn reinforcements(&self) -> impl Iterator<Item = &Reinforcement> {
        self.actions().filter_map(|action| if let Action::Reinforce(wave) = action { Some(wave) } else { None })
    }
}

/// The pieces that fit every field that is given.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PieceFilter {
    /// Only the pieces with these keys. A key whose `count` is 3 stands for all three.
    #[schemars(extend("x-translate" = true))]
    #[schemars(extend("x-reads" = "called {}"))]
    pub pieces: Vec<Name>,
    /// Only those of the side with this key.
    #[schemars(extend("x-reads" = "belonging to {}"))]
    pub side: Option<Name>,
    /// Only those of this type.
    #[serde(rename = "type")]
    #[schemars(extend("x-ref" = PIECE_TYPE))]
    #[schemars(extend("x-reads" = "of the type {}"))]
    pub kind: Option<Name>,
    /// Only those whose type has this tag.
    #[schemars(extend("x-translate" = true))]
    #[schemars(extend("x-reads" = "tagged {}"))]
    pub tag: Option<Name>,
}

impl PieceFilter {
    /// Whether it picks some of a side's pieces and leaves others.
    pub fn is_particular(&self) -> bool {
        !self.pieces.is_empty() || self.kind.is_some() || self.tag.is_some()
    }
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Several {
    #[serde(flatten)]
    pub which: PieceFilter,
    /// How many of them.
    #[schemars(range(min = 1, max = 5000))]
    pub count: Option<i32>,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct VisitGoal {
    #[serde(flatten)]
    pub several: Several,
    #[serde(flatten)]
    pub place: PlaceSpec,
}

/// Something that a side must do. It has one goal; without any, only events and scripts settle it.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
#[schemars(extend("x-either" = {
    "of": GoalKind::groups(),
    "code": "bad-event",
    "help": "an objective has one goal; make an objective of each"
}))]
pub struct ObjectiveSpec {
    /// What the player reads. Without it, the goal is put into words.
    pub text: Option<String>,
    /// The key of the side whose objective it is. Without one, the first side.
    pub side: Option<Name>,
    #[serde(flatten)]
    pub goals: Given<Goal>,
    /// It fails at the end of this turn.
    #[schemars(range(min = 1))]
    pub by_turn: Option<i32>,
    /// The side can win without it, and does not lose if it fails.
    pub optional: bool,
    /// Meeting it wins at once, whatever else is left to do.
    pub decisive: bool,
    /// It is neither shown nor counted until an event opens it.
    pub hidden: bool,
}

alternatives! {
    /// What an objective asks for.
    enum Goal, GoalKind, GoalFields {
        /// Destroy or take over enemy pieces: all that fit, unless there is a `count`.
        Destroy(Several) = "destroy",
        /// Bring pieces to a place, where they leave the battle: all that fit, unless there is a `count`.
        Escort(VisitGoal) = "escort",
        /// Have a piece in a place, or `count` of them at once.
        Reach(VisitGoal) = "reach",
        /// Have a piece or a building in a place, with no enemy there.
        Hold(Hold) = "hold",
        /// Keep pieces alive: all that are named under `pieces`, or else one, unless there is a `count`.
        Survive(Survive) = "survive",
        /// Take a planet. At the end of each turn with no enemy there, the ships there land their `assault`.
        #[schemars(extend("x-engine" = "fleet"))]
        Assault(Assault) = "assault",
    }
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Hold {
    #[serde(flatten)]
    pub place: PlaceSpec,
    /// At the end of this many turns in a row. With 0, taking it is enough.
    #[serde(default = "one")]
    #[schemars(range(min = 0))]
    pub turns: i32,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Survive {
    #[serde(flatten)]
    pub several: Several,
    /// To the end of this turn. Without it they must live as long as the battle lasts, and that alone does not win it.
    #[schemars(range(min = 1))]
    pub turns: Option<i32>,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Assault {
    #[serde(flatten)]
    pub place: PlaceSpec,
    /// How much must be landed.
    #[serde(default = "one")]
    #[schemars(range(min = 1))]
    pub strength: i32,
}

fn one() -> i32 {
    1
}

/// When this, if that, do these.
#[derive(Clone, Deserialize, JsonSchema)]
pub struct ScenarioEvent {
    /// What sets it off: one of these. Without any, it happens as soon as its `if` holds.
    pub when: Option<TriggerSpec>,
    /// What the variables must be at that moment.
    #[serde(default, rename = "if")]
    pub condition: Condition,
    /// Whether it happens each time that it is set off, and not only the first.
    #[serde(default)]
    pub repeat: bool,
    /// What happens, in order. Each item does one thing.
    #[serde(rename = "do")]
    pub items: Vec<ActionSpec>,
}

impl ScenarioEvent {
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.items.iter().flat_map(|item| item.actions.iter())
    }
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("x-either" = {
    "of": TriggerKind::groups(),
    "code": "bad-event",
    "help": "one thing sets an event off; to wait for two, have one event `set` a variable that the other's `if` tests"
}))]
pub struct TriggerSpec {
    #[serde(flatten)]
    pub triggers: Given<Trigger>,
    /// Again each time that this many turns have passed, from `turn` on.
    #[schemars(range(min = 1))]
    pub every: Option<i32>,
}

alternatives! {
    /// What sets an event off.
    enum Trigger, TriggerKind, TriggerFields {
        /// This turn starts.
        #[schemars(range(min = 1))]
        Turn(i32) = "turn" and "every",
        /// A piece ends a move in a place, or `count` of them are there.
        Enters(VisitGoal) = "enters",
        /// A piece is destroyed, or `count` of them have been.
        Lost(Several) = "lost",
        /// A piece is damaged and lives, or `count` of them are.
        Damaged(Damaged) = "damaged",
        /// A side takes a building.
        #[schemars(extend("x-engine" = "ground"))]
        Taken(Taken) = "taken",
        /// The objective with this key is met.
        Met(Name) = "met",
        /// The objective with this key fails.
        Failed(Name) = "failed",
        /// A question gets the answer with this key.
        Answer(Name) = "answer",
    }
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Damaged {
    #[serde(flatten)]
    pub several: Several,
    /// It has less than this left, in percent.
    #[serde(default = "whole")]
    #[schemars(range(min = 1, max = 100))]
    pub below: i32,
}

fn whole() -> i32 {
    100
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Taken {
    /// The building's cell.
    pub at: [i32; 2],
    /// The key of the side that takes it. Without one, the first side.
    pub side: Option<Name>,
}
