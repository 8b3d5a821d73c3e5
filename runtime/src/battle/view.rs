//! What a side may know of a battle, in terms that any front end can draw.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Ending;
use super::kinds::{Per, Takes};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// A battle at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct View {
    /// The scenario's name.
    pub title: String,
    /// From 1.
    pub turn: i32,
    /// The turn after which the battle ends.
    pub last_turn: i32,
    /// Where in the turn it stands, in words.
    pub phase: String,
    /// The map.
    pub board: Arc<Board>,
    /// In turn order.
    pub sides: Vec<Side>,
    /// Those that are in play and known.
    pub pieces: Vec<Piece>,
    /// Cells that specials have marked.
    pub overlays: Vec<Area>,
    /// Things in flight.
    pub markers: Vec<Marker>,
    /// Set once the battle is over.
    pub ending: Option<Ending>,
}

/// How cells are laid out and addressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Grid {
    /// Pointy-top hexes `[q, r]`, centred on `[0, 0]`, with `r` growing southward.
    AxialHex,
}

/// The map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Area {
    /// What it is.
    pub name: String,
    /// How to draw it.
    pub colour: Rgb,
    /// Whether nothing can enter it.
    pub solid: bool,
    /// Where it is.
    pub cells: Vec<[i32; 2]>,
}

/// One side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Side {
    /// What it is called.
    pub name: String,
    /// How to draw it.
    pub colour: Rgb,
    /// The points of its pieces that are in play and known.
    pub points: i64,
}

/// A ship or a unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Piece {
    /// As commands and events name it.
    pub id: String,
    /// As narration names it.
    pub name: String,
    /// Its hull or class, in words.
    pub class: String,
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
    /// Such as `immobile`.
    pub statuses: Vec<String>,
    /// For each direction on the map, how sound its shield that way is, from 0 to 100.
    pub shields: Vec<i32>,
    /// What its specials let it be ordered to do.
    pub orders: Vec<Order>,
}

/// A quantity to show as a bar.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gauge {
    /// What it measures.
    pub name: String,
    /// How much there is.
    pub value: f64,
    /// How much fills the bar.
    pub max: f64,
    /// How to draw it.
    pub colour: Rgb,
    /// A word or two to show with it.
    pub note: String,
}

/// An order that a special offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Order {
    /// Its key in a piece's orders.
    pub id: String,
    /// What it does.
    pub description: String,
    /// Whether it holds for a turn, is an action, or goes with a move.
    pub per: Per,
    /// What its value is.
    pub takes: Takes,
    /// The words that it may be, if it takes a choice.
    pub choices: Vec<String>,
    /// The least and the most that it may be, if it takes a number.
    pub range: [f64; 2],
}

/// Something between cells, such as a missile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Marker {
    /// What it is.
    pub name: String,
    /// The index of its side.
    pub side: usize,
    /// In the board's coordinates.
    pub at: [f64; 2],
    /// The cell that it is heading for.
    pub toward: [i32; 2],
}
