//! What an engine tells a map painter of its terrain, its pieces and a scenario's start.

use content::{Content, Json};

use super::view::{Area, Likeness, Rgb};

/// A terrain to paint with.
#[derive(Clone, Debug)]
pub struct Swatch {
    /// How it is drawn. It has no cells.
    pub look: Area,
    /// What its entry says of it.
    pub description: String,
    /// How many rings of cells it fills round the one that it is put in.
    pub radius: i32,
    /// Whether it can have an owner.
    pub is_building: bool,
    /// Whether its owner's pieces go inside it, and do not stand on it.
    pub stores: bool,
    /// Whether its owner is out once it is taken.
    pub is_decisive: bool,
}

/// A type of piece to place.
#[derive(Clone, Debug)]
pub struct PieceType {
    /// Its entry.
    pub likeness: Likeness,
    /// What players see it called.
    pub name: String,
    /// Its hull or class.
    pub class: String,
    /// What a new piece's key is made from.
    pub stem: String,
    /// What one is worth.
    pub points: i64,
    /// How large to draw it, from 0 to 100.
    pub size: i32,
    /// Whether it can take buildings.
    pub captures: bool,
}

impl PieceType {
    /// The qualified id of its entry.
    pub fn id(&self) -> &str {
        &self.likeness.id
    }
}

/// One piece as a battle would start.
#[derive(Clone, Debug, PartialEq)]
pub struct StartingPiece {
    /// The index of its side.
    pub side: usize,
    /// Its key under `pieces`, unless it comes from the side's fleet list.
    pub key: Option<String>,
    /// The qualified id of its type.
    pub kind: String,
    /// Its cell, or its carrier's.
    pub at: [i32; 2],
    /// The direction that it points in, if it has one.
    pub facing: Option<i32>,
    /// Whether the scenario says where it starts. If not, the game's rule deploys it.
    pub is_placed: bool,
    /// The key of the piece that carries it.
    pub aboard: Option<String>,
}

/// One side as a battle would start.
#[derive(Clone, Debug)]
pub struct StartingSide {
    /// Its key under `sides`.
    pub key: String,
    /// What it is called.
    pub name: String,
    /// How to draw it.
    pub colour: Rgb,
    /// Its faction.
    pub likeness: Likeness,
    /// The types that it may have. `None` for any.
    pub roster: Option<Vec<String>>,
    /// The rules of buying that it breaks, each with whether that stops the battle.
    pub faults: Vec<(String, bool)>,
}

/// A scenario's sides and pieces, as far as they can be read.
#[derive(Clone, Default)]
pub struct LineUp {
    pub sides: Vec<StartingSide>,
    pub figures: Vec<StartingPiece>,
}

/// The fields of a JSON object, of which anything else has none.
pub fn fields(value: &Json) -> impl Iterator<Item = (&String, &Json)> {
    value.as_object().into_iter().flatten()
}

/// A part of a scenario, less what only a load can fill in and what may be at fault in a part of it.
pub fn read<T: serde::de::DeserializeOwned>(value: &Json) -> Option<T> {
    let kept = fields(value).filter(|(key, _)| !["specials", "pieces", "stored"].contains(&key.as_str()));
    serde_json::from_value(kept.map(|(key, inner)| (key.clone(), inner.clone())).collect()).ok()
}

/// The rules in force in a scenario, or else the game's, as JSON with their defaults.
pub fn rules_of(content: &Content, scenario: Option<&content::Entry>) -> Json {
    use content::{RULES, SCENARIOS};
    let own = content.kind(SCENARIOS).zip(scenario).and_then(|(kind, entry)| {
        let (outline, value) = kind.outline().step(Some(entry.value()), RULES, content)?;
        Some(outline.shape.complete(value?, content))
    });
    let game = || content.kind(RULES).and_then(|kind| Some(content.json(kind, kind.entry(RULES)?)));
    own.or_else(game).unwrap_or_default()
}
