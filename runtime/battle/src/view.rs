//! What a side may know of a battle, in terms that any front end can draw.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use super::art_style::ArtStyle;
use super::kinds::{Per, Takes};
pub use super::story::shown::{Answer, Objective, Question, Status};
use super::{Ending, SideId, Teams};
use content::{Content, Definition, Text};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The entry that something on the map is an instance of, and the picture that this gives it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Likeness {
    /// The entry's kind. Empty if there is no entry.
    pub kind: String,
    /// The entry's qualified id.
    pub id: String,
    /// The `pack:path` of a PNG or SVG.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub art: Option<String>,
    /// How that is drawn.
    #[serde(default, skip_serializing_if = "ArtStyle::is_usual")]
    pub style: ArtStyle,
}

impl Likeness {
    #[doc(hidden)]
    pub fn of<T: Definition>(content: &Content, id: &str) -> Self {
        Self::of_entry(T::KIND, id, content.get::<T>(id).map(|found| found.entry))
    }

    #[doc(hidden)]
    pub fn of_entry(kind: &str, id: &str, entry: Option<&content::Entry>) -> Self {
        let style = entry.and_then(|entry| ArtStyle::deserialize(entry.value().get("art-style")?.to_json()).ok());
        let art = entry.and_then(content::Entry::art).map(str::to_owned);
        Self { kind: kind.into(), id: id.into(), art, style: style.unwrap_or_default() }
    }
}

/// A battle at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct View {
    /// The scenario's name.
    pub title: Text,
    /// From 1.
    pub turn: i32,
    /// The turn after which the battle ends, at the latest.
    pub last_turn: i32,
    /// Where in the turn it stands, in words.
    pub phase: Text,
    /// The side whose turn it is, where sides take turns.
    #[serde(default)]
    pub active: Option<usize>,
    /// Where units take turns by initiative, the order of those that are known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_order: Option<TurnOrder>,
    /// The map. Cells that have not been explored are in none of its areas.
    pub board: Arc<Board>,
    /// Cells that have been explored, and are now out of sight.
    #[serde(default)]
    pub unseen: Vec<[i32; 2]>,
    /// The cells that can have an owner.
    #[serde(default)]
    pub buildings: Vec<Building>,
    /// While the sides bid for who moves second, what is on offer.
    #[serde(default)]
    pub offer: Option<Offer>,
    /// In the scenario's order.
    pub sides: Vec<Side>,
    /// Those that are in play and known.
    pub pieces: Vec<Piece>,
    /// Cells that specials have marked.
    pub overlays: Vec<Area>,
    /// Things in flight.
    pub markers: Vec<Marker>,
    /// What the side and its allies must do. For everybody's view, what each must.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objectives: Vec<Objective>,
    /// The question that the battle is waiting on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
    /// Set once the battle is over.
    pub ending: Option<Ending>,
}

impl View {
    fn teams(&self) -> Teams {
        Teams::of(self.sides.iter().map(|side| side.team.as_deref()))
    }

    /// Whether the sides with these indices are neither the same side nor allies.
    pub fn is_enemy(&self, side: usize, other: usize) -> bool {
        self.teams().is_enemy(SideId(side), SideId(other))
    }

    /// The indices of all the sides of the team that has won. Empty for a draw, or if the battle is not over.
    pub fn winners(&self) -> Vec<usize> {
        let winner = self.ending.and_then(|ending| ending.winner);
        winner.into_iter().flat_map(|side| self.teams().allies(SideId(side))).map(usize::from).collect()
    }
}

/// The ids of units in the order of their turns, as their initiative now stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct TurnOrder {
    /// The unit whose turn it is.
    pub now: Option<String>,
    /// Those that follow in this round.
    pub waiting: Vec<String>,
    /// Those of the next round.
    pub next_round: Vec<String>,
}

impl TurnOrder {
    /// A list goes no further ahead than this.
    pub const LONGEST: usize = 32;
}

/// How cells are laid out and addressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Grid {
    /// Pointy-top hexes `[q, r]`, centred on `[0, 0]`, with `r` growing southward.
    AxialHex,
    /// Flat-topped hexes `[x, y]`, from `[0, 0]` at the top left. Odd columns are half a hex lower.
    OffsetHex,
    /// Squares `[x, y]`, from `[0, 0]` at the top left.
    Square,
}

/// The map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// How cells are addressed.
    pub grid: Grid,
    /// In cells.
    pub width: i32,
    /// In cells.
    pub height: i32,
    /// One area for each type of terrain.
    pub terrain: Vec<Area>,
}

/// Cells of one colour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    /// What it is.
    pub name: Text,
    /// How to draw it.
    pub colour: Rgb,
    /// Whether nothing can enter it.
    pub solid: bool,
    /// What stands for it in the rows of a map, if it is written so.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub symbol: String,
    /// Its terrain.
    #[serde(default)]
    pub likeness: Likeness,
    /// Where it is.
    pub cells: Vec<[i32; 2]>,
    /// How an overlay is drawn.
    #[serde(default, skip_serializing_if = "Style::is_plain")]
    pub style: Style,
    /// If its terrain `joins`, what each cell is drawn from: the terrain beneath, the lowest first, and then its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub layers: Vec<Layer>,
}

/// One terrain among those that a cell is drawn from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// The terrain.
    pub likeness: Likeness,
    /// How to draw it.
    pub colour: Rgb,
    /// The shape that it makes with the neighbours that have it too. Without one, the lowest layer fills the cell.
    pub form: Option<Form>,
    /// The colour of that shape's border, if the pack chose one.
    pub edge: Option<Rgb>,
    /// The ids of other terrain that it joins.
    pub with: Vec<String>,
}

/// The shape that cells of a terrain make together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Form {
    /// A narrow line from cell to cell, such as a road.
    Path,
    /// One rounded area, such as an island, a river or a cloud.
    Patch,
}

/// How the cells of an overlay are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Style {
    /// A glowing barrier that joins them.
    Wall,
    /// A spiked ball in each.
    Hazard,
    /// Stripes.
    Hatch,
    /// Only a line round them.
    Outline,
    /// Filled with its colour.
    #[default]
    #[serde(other)]
    Wash,
}

impl Style {
    fn is_plain(&self) -> bool {
        *self == Self::Wash
    }
}

/// What is drawn for an event whose data has an `effect`. It happens at `effect-at`, may come from
/// `effect-from`, and may have an `effect-colour`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effect {
    /// A thin ray.
    Beam,
    /// A broad ray, after a flash at its source.
    Cannon,
    /// A dart with a trail.
    Missile,
    /// A shot that is lobbed.
    Shell,
    /// A swarm of small craft.
    Strike,
    /// A wavering line.
    Tether,
    /// A ring that closes at its source, and one that opens at its end.
    Teleport,
    /// A fireball.
    Explosion,
    /// A flash of a shield, toward its source.
    Shield,
    /// Rings that spread.
    Pulse,
    /// Crosses that rise.
    Repair,
}

/// One side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    /// What it is called.
    pub name: Text,
    /// How to draw it.
    pub colour: Rgb,
    /// Its faction.
    #[serde(default)]
    pub likeness: Likeness,
    /// Its team. Sides that have the same one are allies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    /// The points of its pieces that are in play and known.
    pub points: i64,
    /// Its resources and what specials show for it, as far as the viewer sees them. One that has no bound has a `max`
    /// of 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gauges: Vec<Gauge>,
    /// What specials let it be ordered to do, as a whole.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub orders: Vec<Order>,
}

/// A ship or a unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    /// As commands and events name it.
    pub id: String,
    /// As narration names it.
    pub name: Text,
    /// Its hull or class, in words.
    pub class: Text,
    /// The name of its type.
    #[serde(default)]
    pub kind: Text,
    /// Its type.
    #[serde(default)]
    pub likeness: Likeness,
    /// The index of its side.
    pub side: usize,
    /// Its cell.
    pub at: [i32; 2],
    /// The direction that it points in, if it has one.
    pub facing: Option<i32>,
    /// How large to draw it, from 0 to 100.
    pub size: i32,
    /// Its health first, then whatever else can be measured.
    pub gauges: Vec<Gauge>,
    /// Such as `immobile`, or `spent` for a unit that has had its turn.
    pub statuses: Vec<String>,
    /// For each direction on the map, how sound its shield that way is, from 0 to 100.
    pub shields: Vec<i32>,
    /// What its specials let it be ordered to do.
    pub orders: Vec<Order>,
    /// The names of the specials that it and its weapons have.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub specials: Vec<Text>,
    /// What those of them do that are written in sentences.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Rule>,
    /// What it carries.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cargo: Vec<Held>,
}

/// A special in words, which are made from its sentences and from the parameters that it was attached with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    /// What the special is called.
    pub name: Text,
    /// Its bonuses, its events and its orders.
    pub sentences: Vec<Text>,
}

/// A unit inside a carrier or a building, whose side it is on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    /// As commands and events name it.
    pub id: String,
    /// As narration names it.
    pub name: Text,
    /// Its class, in words.
    pub class: Text,
    /// The name of its type.
    pub kind: Text,
    /// As a piece's.
    pub gauges: Vec<Gauge>,
    /// As a piece's.
    pub statuses: Vec<String>,
    /// As a piece's.
    pub orders: Vec<Order>,
}

/// A cell that can have an owner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Building {
    /// The name of its terrain.
    pub name: Text,
    /// Its cell.
    pub at: [i32; 2],
    /// The index of the side that owns it, as last seen.
    pub owner: Option<usize>,
    /// Whether the battle can turn on its capture.
    pub decisive: bool,
    /// The units inside, the first stored first.
    pub stored: Vec<Held>,
    /// What specials show on it.
    pub gauges: Vec<Gauge>,
    /// What its terrain's specials let it be ordered to do.
    pub orders: Vec<Order>,
}

/// The compensated opening: the side that moves second gets a package of units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// The names of the units in each package, the least first.
    pub packages: Vec<Vec<Text>>,
    /// For each side, where its package would stand.
    pub sites: Vec<Vec<[i32; 2]>>,
    /// The side in turn is asked which of the packages up to this one, if any, is worth moving
    /// second. `None` once it has only to seal its bid, and for other viewers.
    pub asked: Option<usize>,
}

/// A quantity to show as a bar.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gauge {
    /// What it measures.
    pub name: Text,
    /// How much there is.
    pub value: f64,
    /// How much fills the bar.
    pub max: f64,
    /// How to draw it.
    pub colour: Rgb,
    /// A word or two to show with it.
    pub note: Text,
}

/// An order that a special offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    /// Its key in a piece's orders.
    pub id: String,
    /// What it does.
    pub description: Text,
    /// Whether it holds for a turn, is an action, or goes with a move.
    pub per: Per,
    /// What its value is.
    pub takes: Takes,
    /// What more it takes. If it does, its value is a list of them all.
    #[serde(default, rename = "also-takes", skip_serializing_if = "Vec::is_empty")]
    pub also_takes: Vec<Takes>,
    /// The words that it may be, if it takes a choice.
    pub choices: Vec<String>,
    /// What each of those costs, if it has a cost.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prices: Vec<Price>,
    /// The least and the most that it may be, if it takes a number.
    pub range: [f64; 2],
    /// The number to offer at first, if its special says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<f64>,
    /// Why it cannot be given now, with any value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refusal: Option<content::Text>,
}

/// What one of an order's choices costs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Price {
    /// One of its `choices`.
    pub choice: String,
    /// In words, such as "14 Gold".
    pub cost: Text,
    /// Why it cannot be paid for now.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Text>,
}

/// Something between cells, such as a missile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marker {
    /// What it is.
    pub name: Text,
    /// The index of its side.
    pub side: usize,
    /// In the board's coordinates.
    pub at: [f64; 2],
    /// The cell that it is heading for.
    pub toward: [i32; 2],
}
