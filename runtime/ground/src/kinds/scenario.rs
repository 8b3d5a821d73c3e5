//! Factions and scenarios.

use battle::board::Layout;
use battle::cast;
use battle::story::Story;
use battle::{Colour, Seed, Teams, Tutorial};
use content::pack::{Name, Ordered};
use content::{Art, Attachments, Definition, Ref, ScenarioRules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Map, Player, Rules, Terrain, UnitType};

/// A people, with its units.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Faction {
    /// A name such as `gold`, or `"#rrggbb"` in quotes.
    pub colour: Colour,
    /// A PNG or SVG of its emblem.
    pub art: Option<Art>,
    /// The units that it fields. Empty for any.
    #[schemars(extend("x-drops-deleted" = true))]
    pub roster: Vec<Ref<UnitType>>,
    /// Specials, with one instance for each side that plays it.
    pub specials: Attachments,
}

impl Definition for Faction {
    const KIND: &'static str = "factions";
    const NOUN: &'static str = "faction";
}

/// A battle: who fights, where, and by what rules.
#[derive(Deserialize, JsonSchema)]
#[schemars(transform = cast::<crate::Battle>)]
#[schemars(extend("x-either" = {
    "of": [["map"], ["rows"]],
    "with": {"grid": ["rows"], "legend": ["rows"]},
    "code": "bad-scenario",
    "help": "a scenario names one of the `maps` or draws its own; remove the one that you do not mean"
}))]
pub struct Scenario {
    /// Where it is fought.
    pub map: Option<Ref<Map>>,
    /// In place of `map`: a map of its own, drawn as a map's `rows` are.
    #[schemars(extend("x-multiline" = true))]
    pub rows: Option<String>,
    /// The shape of the cells of its own `rows`.
    #[serde(default)]
    pub grid: Layout,
    /// Symbols that only its own `rows` have, such as `{"~": swamp}`.
    #[serde(default)]
    #[schemars(extend("x-keys" = "any", "x-since" = 2))]
    pub legend: Ordered<Ref<Terrain>>,
    /// From two to eight sides in turn order, by names of your own.
    #[schemars(extend("x-saved" = true))]
    pub sides: Ordered<Side>,
    /// Who owns the map's buildings and what is inside, by names of your own. The others are neutral and empty.
    #[serde(default)]
    pub buildings: Ordered<Holding>,
    /// Cells that differ from the map's, by names of your own.
    #[serde(default)]
    pub terrain: Ordered<Feature>,
    /// Specials, with one instance each for the battle.
    #[serde(default)]
    pub specials: Attachments,
    /// Changes to the game's `rules`, for this scenario alone.
    pub rules: ScenarioRules<Rules>,
    /// The seed to use when none is given. Any text.
    pub seed: Option<Seed>,
    /// What the sides are fighting for, told at the start.
    #[schemars(extend("x-translate" = true))]
    pub objective: Option<String>,
    /// Advice for a new player, told at the start.
    pub tutorial: Option<Tutorial>,
    #[serde(flatten)]
    pub story: Story,
}

impl Scenario {
    pub(crate) fn teams(&self) -> Teams {
        Teams::of(self.sides.values().map(|side| side.team.as_deref()))
    }
}

impl Definition for Scenario {
    const KIND: &'static str = "scenarios";
    const NOUN: &'static str = "scenario";
}

/// One side of a battle.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Side {
    /// What narration calls it. Without one, its key is shown in words.
    pub name: Option<String>,
    /// A name of your own. Sides that have the same one are allies. Without one, it is everyone's enemy.
    pub team: Option<Name>,
    /// Its faction.
    pub faction: Option<Ref<Faction>>,
    /// A name such as `gold`, or `"#rrggbb"` in quotes. Without one, its faction's.
    pub colour: Option<Colour>,
    /// Its units in the field, by names of your own.
    #[schemars(extend("x-translate" = false))]
    #[schemars(extend("x-saved" = true))]
    pub pieces: Ordered<Placement>,
    /// Who plays it when the computer does. Without one, `rules.players.default`.
    pub player: Option<Player>,
    /// Where its package stands in a compensated opening, each as `[x, y]`. Without any, the game's rule finds them.
    pub sites: Vec<[i32; 2]>,
    /// Specials for this side alone, such as a computer player.
    pub specials: Attachments,
}

/// One unit, or several alike.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct UnitPlacement {
    /// The unit.
    #[serde(rename = "type")]
    pub unit: Ref<UnitType>,
    /// How many.
    #[serde(default = "one")]
    #[schemars(range(min = 0, max = 5000))]
    pub count: i32,
    /// What narration calls it. Without one, its type's name and a number.
    pub name: Option<Name>,
    /// Without it, the unit is whole.
    #[schemars(range(min = 1))]
    pub strength: Option<i32>,
    /// Its level.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub experience: i32,
    /// Specials for these units alone. One under the same key as the type's own replaces that.
    #[serde(default)]
    pub specials: Attachments,
}

fn one() -> i32 {
    1
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(extend("x-either" = {
    "of": [["at"], ["near"], ["aboard"]],
    "code": "bad-placement",
    "help": "a piece starts `at` a cell, `near` one or `aboard` a carrier; keep one of them"
}))]
pub struct Placement {
    #[serde(flatten)]
    pub recruit: UnitPlacement,
    /// Its cell, as `[x, y]`: column and row, from `[0, 0]` at the top left. Without it, the nearest free cell to its side's base.
    pub at: Option<[i32; 2]>,
    /// In place of `at`: it stands on the nearest free cell to this one.
    pub near: Option<[i32; 2]>,
    /// The key of the piece that carries it, in place of `at`.
    pub aboard: Option<Name>,
    /// Lets it start where it could not end a move, or aboard a carrier that does not take its type.
    #[serde(default)]
    pub anywhere: bool,
}

/// A building at the start.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Holding {
    /// Its cell, as `[x, y]`, which must have a building's terrain.
    pub at: [i32; 2],
    /// The key of the side that owns it. Without one it is neutral.
    pub owner: Option<Name>,
    /// Whether taking it puts its owner out or, if it is neutral, wins. Without it, as its terrain says if it has an owner.
    pub decisive: Option<bool>,
    /// The units inside, by names of your own.
    #[serde(default)]
    #[schemars(extend("x-translate" = false))]
    #[schemars(extend("x-saved" = "sides.{owner}.pieces"))]
    pub stored: Ordered<UnitPlacement>,
}

/// Terrain in one cell.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Feature {
    /// The terrain.
    #[serde(rename = "type")]
    pub terrain: Ref<Terrain>,
    /// The cell, as `[x, y]`.
    pub at: [i32; 2],
}
