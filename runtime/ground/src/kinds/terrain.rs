//! Terrain and maps.

use battle::board::Layout;
use battle::view::Layer;
use battle::{Colour, Joins};
use content::pack::{Name, Ordered};
use content::{Art, Attachments, Content, Definition, Ref};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::Chassis;

/// What a cell is.
#[derive(Clone, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Terrain {
    /// The one character that stands for it in the rows of a map. Put it in quotes.
    #[schemars(length(min = 1, max = 1))]
    pub symbol: Option<Name>,
    /// A name such as `green`, or `"#rrggbb"` in quotes.
    pub colour: Colour,
    /// A PNG or SVG to draw in each of its cells.
    pub art: Option<Art>,
    /// How its cells join up when they are drawn, as a road's or a coast's do. No rule depends on it.
    #[schemars(extend("x-since" = 2))]
    pub joins: Option<Joins>,
    /// Added to the defence of a ground unit on it.
    #[schemars(range(min = -1000, max = 1000))]
    #[schemars(extend("x-unit" = "%"))]
    pub defence: i32,
    /// Added to the defence of a ground unit beside it, against fire from afar that comes from its direction.
    #[schemars(range(min = 0, max = 1000), extend("x-unit" = "%", "x-since" = 2))]
    pub cover: i32,
    /// The level of its ground. To climb to it costs more, and nothing is seen or shot across it between two lower cells.
    #[schemars(range(min = -100, max = 100), extend("x-unit" = "levels", "x-since" = 2))]
    pub height: i32,
    /// Whether nothing is seen across it, where there is fog.
    #[schemars(extend("x-since" = 2))]
    pub blocks_sight: bool,
    /// Whether no shot passes across it.
    #[schemars(extend("x-since" = 2))]
    pub blocks_fire: bool,
    /// The points that each chassis pays to enter it, such as `{foot: 1, treads: 2}`. It is closed to the others, unless they say otherwise.
    #[schemars(extend(
        "propertyNames" = {"x-ref": Chassis::KIND},
        "additionalProperties" = {"type": "integer", "minimum": 0, "maximum": 1000}
    ))]
    pub costs: Ordered<i32>,
    /// Chassis that, once they can pay, spend every point that they have left on entering it.
    #[schemars(extend("x-drops-deleted" = true))]
    pub takes_all: Vec<Ref<Chassis>>,
    /// Chassis that can enter it only while their side owns it.
    #[schemars(extend("x-drops-deleted" = true))]
    pub owners_only: Vec<Ref<Chassis>>,
    /// Chassis that cannot enter it while an enemy owns it.
    #[schemars(extend("x-drops-deleted" = true))]
    pub no_enemies: Vec<Ref<Chassis>>,
    /// Chassis whose move ends on entering it while their side owns it.
    #[schemars(extend("x-drops-deleted" = true))]
    pub halts: Vec<Ref<Chassis>>,
    /// Chassis of which a cell of it holds only one unit, however many units may stack.
    #[schemars(extend("x-drops-deleted" = true))]
    pub one_of: Vec<Ref<Chassis>>,
    /// Whether units can be deployed or unloaded onto it.
    pub unload: Unload,
    /// Whether it has an owner, can be captured and can have units inside.
    pub building: bool,
    /// Of a building: whether its owner's units that end a move on it go inside.
    pub stores: bool,
    /// Of a building: whether its owner's units that end a move on it are made whole.
    pub repairs: bool,
    /// Of a building: whether only its owner's units and capturers may stop on it.
    pub guarded: bool,
    /// Of a building: whether the side that starts with it is out once an enemy takes it.
    pub decisive: bool,
    /// Of a building: the experience that its capturer gains.
    #[schemars(range(min = 0, max = 1000))]
    pub capture_experience: i32,
    /// Of a building: how far its owner sees from it, where there is fog.
    #[schemars(range(min = 0, max = 100))]
    #[default = 1]
    #[schemars(extend("x-unit" = "cells"))]
    pub sight: i32,
    /// Specials, with one instance for each battle whose map has this terrain. Their orders are given to its buildings.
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
pub enum Unload {
    /// They can.
    #[default]
    Yes,
    /// They cannot.
    No,
    /// Only if their side owns it.
    IfOwned,
}

/// A battlefield, drawn in symbols.
#[derive(Deserialize, JsonSchema)]
pub struct Map {
    /// The shape of its cells.
    #[serde(default)]
    pub grid: Layout,
    /// One line for each row from the top, with one terrain `symbol` for each cell. Write `rows: |` and the lines below it. Spaces are passed over.
    #[schemars(extend("x-multiline" = true))]
    pub rows: String,
    /// Symbols of this map's own, such as `{"~": swamp}`.
    #[serde(default)]
    #[schemars(extend("x-keys" = "any"))]
    pub legend: Ordered<Ref<Terrain>>,
}

impl Definition for Map {
    const KIND: &'static str = "maps";
    const NOUN: &'static str = "map";
}
