//! A special's bonuses, events and orders, as a pack writes them.

use content::Json;
use content::pack::{Name, Ordered};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::actions::{ActionSpec, Amount, Choice, Pieces};
use crate::casting::{FIGURES, STATUSES};
use crate::story::Condition;

/// What must be so for a sentence to act.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Conditions {
    /// What the owner must be like. With `are`, `within` or `count`, what pieces there must be round it.
    #[serde(rename = "while")]
    #[schemars(extend("x-reads" = "while {}"))]
    pub state: Option<Box<Choice>>,
    /// What the special's parameters, or else the scenario's variables, must be.
    #[serde(rename = "if")]
    pub variables: Option<Condition>,
    /// The turns in which it acts.
    #[schemars(extend("x-reads" = "{}", "x-start" = {"from": 2}))]
    pub during: Option<During>,
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct During {
    /// The first turn.
    #[schemars(range(min = 1, max = 1000))]
    #[schemars(extend("x-reads" = "*from turn* {}"))]
    pub from: Option<Amount>,
    /// The last turn.
    #[schemars(range(min = 1, max = 1000))]
    #[schemars(extend("x-reads" = "*up to turn* {}"))]
    pub to: Option<Amount>,
    /// Counts the turns round a cycle of this many, such as a day and a night.
    #[schemars(range(min = 1, max = 1000))]
    #[schemars(extend("x-reads" = "*in a cycle of* {} turns"))]
    pub every: Option<Amount>,
}

/// The attacks that a sentence counts for, of units that have `attacks`.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct AttackTags {
    /// It counts only when the piece fights with an attack that has this tag or key.
    #[schemars(extend("x-engine" = "ground"))]
    #[schemars(extend("x-reads" = "when it fights with its {} attack", "x-start" = "melee"))]
    pub with: Option<Name>,
    /// It counts only when the enemy fights with an attack that has this tag or key.
    #[schemars(extend("x-engine" = "ground"))]
    #[schemars(extend("x-reads" = "when the enemy fights with its {} attack", "x-start" = "melee"))]
    pub against_attack: Option<Name>,
}

/// What an event or an order uses up.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Limits {
    /// It can be used again this many turns later. With 1, once a turn.
    #[schemars(range(min = 0, max = 1000), extend("x-unit" = "turns"))]
    #[schemars(extend("x-reads" = "at most once in {} turns", "x-start" = 3))]
    pub cooldown: Option<Amount>,
    /// How often it can be used in a battle.
    #[schemars(range(min = 0, max = 1000))]
    #[schemars(extend("x-reads" = "at most {} times a battle", "x-start" = 2))]
    pub uses: Option<Amount>,
    /// The resources that its side pays for it.
    #[schemars(extend("propertyNames" = {"x-ref": "resources"}))]
    #[schemars(extend("x-reads" = "for a cost of {}"))]
    pub cost: Option<Ordered<Amount>>,
    /// The power that the ship pays for it.
    #[schemars(range(min = 0), extend("x-engine" = "fleet"))]
    #[schemars(extend("x-reads" = "for {} power", "x-start" = 4))]
    pub power: Option<Amount>,
    /// How likely it is to work, from 0 to 1. An order that fails is paid for all the same.
    #[schemars(range(min = 0, max = 1))]
    #[schemars(extend("x-reads" = "with a chance of {}", "x-start" = 0.5))]
    pub chance: Option<Amount>,
}

/// A change to figures, which holds for as long as its conditions do.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Bonus {
    /// The figures that it changes. Each has a number to add, or `add`, `mul` and `group`.
    #[schemars(with = "Option<Ordered<Json>>", extend("additionalProperties" = {"x-form": FIGURES}))]
    pub modify: Ordered<ModifierSpec>,
    /// A status that it gives.
    #[schemars(extend("enum" = STATUSES))]
    #[schemars(extend("x-reads" = "the status {}"))]
    pub status: Option<Name>,
    /// With `status: hidden`, it is still seen by a side that has such a piece. Distances are from the hidden piece.
    #[serde(rename = "seen-by")]
    #[schemars(extend("x-reads" = "but seen by a side that has {}", "x-start" = {"within": 2}))]
    pub seen_by: Option<Box<Choice>>,
    /// Who has it. Without it, the owner.
    pub to: Option<Pieces>,
    /// It counts only in a fight with such an enemy.
    #[schemars(extend("x-reads" = "against {}"))]
    pub against: Option<Box<Choice>>,
    #[serde(flatten)]
    pub attacks: AttackTags,
    #[serde(flatten)]
    pub conditions: Conditions,
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum ModifierSpec {
    Add(Amount),
    Whole { add: Option<Amount>, mul: Option<Amount>, group: Option<Name> },
}

impl ModifierSpec {
    pub fn schema(figure: &crate::Figure) -> Json {
        let amount = |description: &str| {
            let mut schema = content::schema_of::<Amount>();
            schema["description"] = description.into();
            schema
        };
        let mut schema = amount(figure.doc);
        schema["title"] = figure.words.into();
        schema["type"] = json!(["number", "string", "object"]);
        schema["additionalProperties"] = false.into();
        schema["properties"] = json!({
            "add": amount("What is added to it."),
            "mul": amount("What it is then multiplied by."),
            "group": {"type": "string", "description": "Of the bonuses in one group, only the best counts."},
        });
        schema
    }

    /// What it adds, what it multiplies by, and its group.
    pub fn parts(&self) -> (Option<&Amount>, Option<&Amount>, Option<&Name>) {
        match self {
            Self::Add(add) => (Some(add), None, None),
            Self::Whole { add, mul, group } => (add.as_ref(), mul.as_ref(), group.as_ref()),
        }
    }
}

/// When this happens, do these.
#[derive(Clone, Deserialize, JsonSchema)]
pub struct SpecialEvent {
    /// What sets it off.
    pub when: When,
    /// Whom that must happen to, if not the owner. That piece is then `other`.
    #[schemars(extend("x-reads" = "if that piece is {}"))]
    pub who: Option<Box<Choice>>,
    /// What `other` must be like.
    #[schemars(extend("x-reads" = "if the other is {}"))]
    pub against: Option<Box<Choice>>,
    /// What happens, in order. Each item does one thing.
    #[serde(rename = "do")]
    pub items: Vec<ActionSpec>,
    #[serde(flatten)]
    pub attacks: AttackTags,
    #[serde(flatten)]
    pub conditions: Conditions,
    #[serde(flatten)]
    pub limits: Limits,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum When {
    /// The battle starts.
    BattleStarts,
    /// Its turn starts.
    TurnStarts,
    /// Its turn ends.
    TurnEnds,
    /// It ends a move of its own.
    Moves,
    /// It enters a cell in the course of a move. Only on the ground.
    Steps,
    /// It is about to attack `other`. A ship does so with each shot.
    Attacks,
    /// `other` is about to attack it.
    IsAttacked,
    /// Its weapon hits `other`. A unit hits when it takes strength, in attack or in reply.
    Hits,
    /// A weapon of `other` hits it, and it lives.
    IsHit,
    /// It loses structure or strength in any way, and lives. `other` did it, if anyone did.
    Damaged,
    /// It destroys `other`.
    Kills,
    /// It is destroyed, by `other` if by anyone.
    Destroyed,
    /// It takes a building. Only on the ground.
    Captures,
    /// `other` moves onto it and becomes part of it. Only on the ground.
    Joined,
    /// It joins the battle in play.
    Arrives,
    /// This special is given to it.
    Given,
    /// The time that this special was given for is up.
    Expires,
}

impl When {
    pub const COUNT: usize = Self::Expires as usize + 1;

    pub fn has_other(self) -> bool {
        self.is_of_a_fight() || self == Self::Joined
    }

    pub fn is_of_a_fight(self) -> bool {
        self.has_dealt() || matches!(self, Self::Attacks | Self::IsAttacked | Self::Kills | Self::Destroyed)
    }

    pub fn has_dealt(self) -> bool {
        matches!(self, Self::Hits | Self::IsHit | Self::Damaged)
    }

    /// Whether it is something that can happen to any piece, so that an event may say `who`.
    pub fn happens_to_anyone(self) -> bool {
        self.has_other() || matches!(self, Self::Moves | Self::Steps | Self::Captures | Self::Arrives)
    }
}

/// What an order does, and when it may be given. A script's order may have any of this too.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct OrderSentence {
    /// What happens, in order. Each item does one thing, and `target` is the order's value.
    #[serde(rename = "do")]
    pub items: Vec<ActionSpec>,
    /// The furthest that its piece or cell may be, in cells.
    #[schemars(range(min = 0, max = 1000))]
    #[schemars(extend("x-reads" = "within {}", "x-start" = 3))]
    pub within: Option<Amount>,
    /// Its piece or cell must be further than this, in cells.
    #[schemars(range(min = 0, max = 1000))]
    #[schemars(extend("x-reads" = "beyond {}"))]
    pub beyond: Option<Amount>,
    /// Whether terrain must let a shot reach its piece or cell.
    #[schemars(extend("x-reads" = "{in a clear line|whatever is in the way}"))]
    pub in_line: Option<bool>,
    /// What its piece must be like. Of a cell it can ask `on`, and of a type that is chosen, `tag`.
    #[schemars(extend("x-reads" = "that is {}"))]
    pub target: Option<Box<Choice>>,
    #[serde(flatten)]
    pub conditions: Conditions,
    #[serde(flatten)]
    pub limits: Limits,
}
