//! Factions, fleets, terrain, maps and scenarios.

use battle::cast;
use battle::story::Story;
use battle::view::Layer;
use battle::{Colour, Joins, Seed, Teams, Tutorial};
use content::number::Fixed;
use content::pack::{Name, Ordered};
use content::{Art, Attachments, Content, Definition, Json, Ref, ScenarioRules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::{Helm, Hull, Rules, ShipType};

/// A people, with its ships and its ways.
#[derive(SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Faction {
    /// A name such as `gold`, or `"#rrggbb"` in quotes.
    pub colour: Colour,
    /// A PNG or SVG of its emblem.
    pub art: Option<Art>,
    /// What imported scenarios call it.
    pub code: Option<Name>,
    /// Scales the figures of every ship that it fields.
    pub multipliers: Multipliers,
    /// The share of its power that the helm keeps for shields when the enemy is upon it.
    #[schemars(range(min = 0, max = 1))]
    #[default(Fixed::percent(30))]
    pub reserve_fraction: Fixed,
    /// Where its helm differs from `rules.helm`, with the same fields.
    #[schemars(with = "Helm", transform = without_defaults)]
    #[serde(skip_serializing)]
    pub doctrine: Json,
    /// The ships that its fleets may have.
    #[schemars(extend("x-drops-deleted" = true))]
    pub roster: Vec<Ref<ShipType>>,
    /// Specials, with one instance for each side that plays it.
    pub specials: Attachments,
}

/// What a doctrine leaves out comes from the rules in force, which a scenario may have changed.
fn without_defaults(schema: &mut schemars::Schema) {
    schema.remove("default");
    schema.remove("writeOnly");
    schemars::transform::transform_subschemas(&mut without_defaults, schema);
}

impl Faction {
    /// The rules' helm, with the doctrine on top.
    pub fn helm(&self, standard: &Helm) -> Helm {
        fn lay(changes: &Json, onto: &mut Json) {
            match changes.as_object() {
                Some(fields) => fields.iter().for_each(|(key, change)| lay(change, &mut onto[key])),
                None if !changes.is_null() => *onto = changes.clone(),
                None => {}
            }
        }
        let mut helm = serde_json::json!(standard);
        lay(&self.doctrine, &mut helm);
        // Both parts have passed the same schema.
        Helm::deserialize(helm).unwrap_or_else(|_| standard.clone())
    }
}

impl Definition for Faction {
    const KIND: &'static str = "factions";
    const NOUN: &'static str = "faction";
}

#[derive(Clone, Copy, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Multipliers {
    /// Scales `structure`, which is then rounded.
    #[schemars(range(min = 0, max = 1000))]
    #[default(Fixed::ONE)]
    pub structure: Fixed,
    /// Scales `shield-cost`.
    #[schemars(range(min = 0, max = 1000))]
    #[default(Fixed::ONE)]
    pub shield_cost: Fixed,
    /// Scales `move-cost`.
    #[schemars(range(min = 0, max = 1000))]
    #[default(Fixed::ONE)]
    pub move_cost: Fixed,
}

/// A list of ships.
#[derive(Deserialize, JsonSchema)]
pub struct Fleet {
    /// The faction whose roster it is bought from.
    pub faction: Option<Ref<Faction>>,
    /// How many of each ship, such as `{lancer: 2}`. The order does not matter.
    #[schemars(extend(
        "propertyNames" = {"x-ref": ShipType::KIND},
        "additionalProperties" = {"type": "integer", "minimum": 0},
        "minProperties" = 1
    ))]
    pub ships: Ordered<i32>,
}

impl Definition for Fleet {
    const KIND: &'static str = "fleets";
    const NOUN: &'static str = "fleet";
}

/// Something that fills hexes.
#[derive(Clone, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Terrain {
    /// A name such as `purple`, or `"#rrggbb"` in quotes.
    pub colour: Colour,
    /// A PNG or SVG to draw in each of its hexes.
    pub art: Option<Art>,
    /// How its cells join up when they are drawn, as a road's or a coast's do. No rule depends on it.
    #[schemars(extend("x-since" = 2))]
    pub joins: Option<Joins>,
    /// How many rings of hexes it fills round its centre.
    #[schemars(range(min = 0, max = 256))]
    pub radius: i32,
    /// Whether ships can enter it.
    #[default = true]
    pub passable: bool,
    /// Scales the cost of entering it.
    #[schemars(range(min = 0, max = 1000))]
    #[default(Fixed::ONE)]
    pub move_cost_multiplier: Fixed,
    /// Which lines of fire it blocks.
    pub blocks_fire: BlocksFire,
    /// The longest shot into or out of it. Without it, any.
    #[schemars(range(min = 0))]
    pub visibility: Option<i32>,
    /// Added to the roll for a shot into or out of it. If both ends have one, the lower counts.
    pub to_hit: Fixed,
    /// Whether a ship inside has no shields.
    pub disables_shields: bool,
    /// Specials, with one instance for each battle whose map has this terrain.
    pub specials: Attachments,
}

impl Terrain {
    pub(crate) fn layers(content: &Content, id: &str) -> Vec<Layer> {
        battle::layers::<Self>(content, id, |terrain| (&terrain.colour, &terrain.joins))
    }
}

impl Definition for Terrain {
    const KIND: &'static str = "terrain";
    const NOUN: &'static str = "terrain";
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BlocksFire {
    /// None.
    #[default]
    Never,
    /// Those that cross it.
    Through,
    /// Those that cross it, start in it or end in it.
    InOutThrough,
    /// Those that cross it, unless the firer is in such terrain too.
    ThroughFromOutside,
}

/// Terrain in its place.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Feature {
    /// The terrain.
    #[serde(rename = "type")]
    pub terrain: Ref<Terrain>,
    /// Its centre, as `[q, r]`. The map's centre is `[0, 0]`.
    pub at: [i32; 2],
}

/// A stretch of space.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Map {
    /// In hexes. Without it, `rules.map.width`.
    #[schemars(range(min = 1, max = 512))]
    pub width: Option<i32>,
    /// In hexes. Without it, `rules.map.height`.
    #[schemars(range(min = 1, max = 512))]
    pub height: Option<i32>,
    /// What is in it, by names of your own.
    pub terrain: Ordered<Feature>,
}

impl Definition for Map {
    const KIND: &'static str = "maps";
    const NOUN: &'static str = "map";
}

/// A battle: who fights, where, and by what rules.
#[derive(Deserialize, JsonSchema)]
#[schemars(transform = cast::<crate::Battle>)]
pub struct Scenario {
    /// From two to eight sides, by names of your own. The first deploys in the west.
    #[schemars(extend("x-saved" = true))]
    pub sides: Ordered<Side>,
    /// Without it, an empty map of the size in `rules.map`.
    pub map: Option<Ref<Map>>,
    /// Terrain added to the map's, by names of your own.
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

impl Definition for Scenario {
    const KIND: &'static str = "scenarios";
    const NOUN: &'static str = "scenario";
}

impl Scenario {
    pub(crate) fn teams(&self) -> Teams {
        Teams::of(self.sides.values().map(|side| side.team.as_deref()))
    }
}

/// One side of a battle.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Side {
    /// What narration calls it. Without one, its key is shown in words.
    pub name: Option<String>,
    /// A name of your own. Sides that have the same one are allies. Without one, it is everyone's enemy.
    pub team: Option<Name>,
    /// Its faction. Without one, its fleet's.
    pub faction: Option<Ref<Faction>>,
    /// A name such as `gold`, or `"#rrggbb"` in quotes. Without one, its faction's.
    pub colour: Option<Colour>,
    /// A list of ships, deployed by the game's rule.
    pub fleet: Option<Ref<Fleet>>,
    /// Ships by names of your own, beside or instead of a fleet.
    #[schemars(extend("x-saved" = true))]
    pub pieces: Ordered<Placement>,
    /// The hull of its one flagship. If that ship is destroyed, the side loses.
    pub flagship: Option<Ref<Hull>>,
    /// Who flies its ships when nobody gives them orders. Without one, `helm`.
    pub player: Option<Player>,
    /// Specials for this side alone, such as a computer player.
    pub specials: Attachments,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    /// Flies each ship by rules of thumb.
    #[default]
    Helm,
    /// Weighs what each ship could do. It is far stronger than the helm, and still quick.
    Captain,
    /// Tries out what its ships could do, and is far slower.
    Admiral,
}

impl Player {
    pub const NAMES: [&str; 3] = ["helm", "captain", "admiral"];
}

/// One ship, or several alike.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Placement {
    /// The ship.
    #[serde(rename = "type")]
    pub ship: Ref<ShipType>,
    /// How many.
    #[serde(default = "one")]
    #[schemars(range(min = 0))]
    pub count: i32,
    /// What players see it called. Without one, its key is shown in words, or its type's name if the key only repeats the id of its type or hull.
    pub name: Option<Name>,
    /// The share of its structure that it has already lost.
    #[schemars(range(min = 0, max = 1))]
    pub damage: Option<Fixed>,
    /// Its hex, as `[q, r]`. Without it, the game's rule deploys it.
    pub at: Option<[i32; 2]>,
    /// 0 is east, and the rest go counter-clockwise. Without it, the ship faces the enemy's edge or,
    /// with more than two sides, the middle of the map.
    #[schemars(range(min = 0, max = 5))]
    pub facing: Option<i32>,
    /// Specials for these ships alone. One under the same key as the ship's own replaces that.
    #[serde(default)]
    pub specials: Attachments,
}

fn one() -> i32 {
    1
}
