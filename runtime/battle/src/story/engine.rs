//! What a story needs of an engine, and how it finds the pieces that it speaks of.

use std::sync::Arc;

use content::Json;
use content::diagnostic::Outcome;
use content::number::Fixed;
use content::pack::{Name, Ordered};

use super::Region;
use super::kinds::{PieceFilter, Story};
use crate::{EngineBattle, PieceId, SideId, Thing};

/// A piece of any engine.
pub struct StoryPiece<'a> {
    pub id: &'a Name,
    /// The id of its type.
    pub kind: &'a Name,
    pub tags: &'a [Name],
    pub side: SideId,
    pub at: [i32; 2],
    /// False once it is destroyed or has left.
    pub is_alive: bool,
    /// The share of its whole that it has lost, or had lost when it left.
    pub damage: Fixed,
    /// Without what it has for this battle only.
    pub experience: i32,
    pub assault: i32,
}

impl StoryPiece<'_> {
    /// Its id without the side's letter.
    pub fn key(&self) -> &str {
        self.id.get(2..).unwrap_or("")
    }
}

/// An engine, as objectives, events and campaigns see it.
pub trait StoryEngine {
    fn story(&self) -> &Arc<Story>;
    /// How many pieces have ever been in the battle.
    fn piece_count(&self) -> usize;
    fn actor(&self, piece: PieceId) -> StoryPiece<'_>;
    /// Whether a script has taken a piece out as if it had never been there.
    fn is_removed(&self, _piece: PieceId) -> bool {
        false
    }
    fn distance(&self, from: [i32; 2], to: [i32; 2]) -> i32;
    /// The cells of a place that are on the map.
    fn cells_of(&self, place: Region) -> Vec<[i32; 2]>;
    /// The side that owns the building in a cell, if one does. `None` where there is no building.
    fn owner_at(&self, cell: [i32; 2]) -> Option<Option<SideId>>;
    /// Adds pieces, each as the engine's placement. Those that have no room anywhere stay away.
    fn reinforce(&mut self, side: SideId, pieces: &Ordered<Json>) -> Outcome<()>;
    /// Takes a piece out, with all that it carries.
    fn dismiss(&mut self, piece: PieceId);
    fn hand_over(&mut self, piece: PieceId, side: SideId);
    fn repaint(&mut self, cells: &[[i32; 2]], terrain: Option<&Name>) -> Outcome<()>;
    /// Has these sides lose together.
    fn defeat(&mut self, sides: &[SideId]) -> Outcome<()>;
}

/// `escort` for `escort-2`.
pub fn stem(key: &str) -> Option<&str> {
    key.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok()).map(|(stem, _)| stem)
}

/// Whether a piece's key is `name`, or that with a number.
pub fn answers_to(key: &str, name: &str) -> bool {
    key == name || stem(key) == Some(name)
}

/// The side with a key, or the first.
pub fn side_named(battle: &(impl EngineBattle + ?Sized), key: Option<&Name>) -> SideId {
    let is_it = |key: &Name, side: SideId| battle.id_of(Thing::Side(side)) == *key;
    key.and_then(|key| battle.sides().find(|&side| is_it(key, side))).unwrap_or(SideId(0))
}

impl PieceFilter {
    /// The pieces that fit, living or not.
    pub fn among<'a>(
        &'a self,
        battle: &'a (impl EngineBattle + ?Sized),
    ) -> impl Iterator<Item = (PieceId, StoryPiece<'a>)> {
        let side = self.side.as_ref().map(|key| side_named(battle, Some(key)));
        battle
            .pieces()
            .filter(|&piece| battle.core().knower.as_ref().is_none_or(|knower| !knower.has_forgotten(piece)))
            .filter(|&piece| !battle.is_removed(piece))
            .map(|piece| (piece, battle.actor(piece)))
            .filter(move |(_, actor)| side.is_none_or(|side| side == actor.side) && self.admits(actor))
    }

    /// Whether a piece fits, whatever its side.
    pub fn admits(&self, actor: &StoryPiece<'_>) -> bool {
        (self.pieces.is_empty() || self.pieces.iter().any(|name| answers_to(actor.key(), name)))
            && self.kind.as_ref().is_none_or(|kind| kind == actor.kind)
            && self.tag.as_ref().is_none_or(|tag| actor.tags.contains(tag))
    }
}
