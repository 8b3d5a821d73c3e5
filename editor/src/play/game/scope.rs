//! All that the parts of the game screen read.

use battle::Target;
use battle::view::{Held, Piece, View};
use content::Text;
use eframe::egui::Color32;
use game::{ByEngine, FleetQueries, GroundQueries, SideQueries};

use crate::board::{Cell, colour_of};
use crate::scope::Scope;
use crate::session::{Sitting, WaitingFor};
use crate::theme::Palette;
use crate::words::tr;

#[derive(Clone, Copy)]
pub struct GameScope<'a> {
    pub scope: Scope<'a>,
    pub view: &'a View,
    pub sitting: &'a Sitting,
    pub palette: &'static Palette,
}

/// A [`GameScope`], with the questions that only one engine can answer.
#[derive(Clone, Copy)]
pub struct EngineScope<'a, Q> {
    game: GameScope<'a>,
    pub engine: Q,
}

pub type FleetScope<'a> = EngineScope<'a, FleetQueries<'a>>;
pub type GroundScope<'a> = EngineScope<'a, GroundQueries<'a>>;

impl<'a, Q> std::ops::Deref for EngineScope<'a, Q> {
    type Target = GameScope<'a>;

    fn deref(&self) -> &GameScope<'a> {
        &self.game
    }
}

/// A piece, or a unit inside one or inside a building.
#[derive(Clone, Copy)]
pub struct FoundPiece<'a> {
    pub name: &'a Text,
    pub at: Cell,
    pub side: Option<usize>,
    pub piece: Option<&'a Piece>,
    pub held: Option<&'a Held>,
}

impl<'a> GameScope<'a> {
    pub fn queries(&self) -> &'a SideQueries {
        &self.sitting.queries
    }

    pub fn by_engine(self) -> ByEngine<FleetScope<'a>, GroundScope<'a>> {
        match self.queries().by_engine() {
            ByEngine::Fleet(engine) => ByEngine::Fleet(EngineScope { game: self, engine }),
            ByEngine::Ground(engine) => ByEngine::Ground(EngineScope { game: self, engine }),
        }
    }

    /// Whether the person may give commands now.
    pub fn is_awaited(&self) -> bool {
        self.sitting.stance == WaitingFor::Awaited && self.view.question.is_none()
    }

    pub fn piece(&self, id: &str) -> Option<&'a Piece> {
        self.view.pieces.iter().find(|piece| piece.id == id)
    }

    pub fn own(&self) -> impl Iterator<Item = &'a Piece> + use<'a> {
        let side = self.sitting.side;
        self.view.pieces.iter().filter(move |piece| piece.side == side)
    }

    /// Whether a side is neither the person's nor an ally of it.
    pub fn is_enemy(&self, side: usize) -> bool {
        self.view.is_enemy(self.sitting.side, side)
    }

    pub fn is_ally(&self, side: usize) -> bool {
        side != self.sitting.side && !self.is_enemy(side)
    }

    pub fn find(&self, id: &str) -> Option<FoundPiece<'a>> {
        let afield = |piece: &'a Piece| FoundPiece {
            name: &piece.name,
            at: piece.at,
            side: Some(piece.side),
            piece: Some(piece),
            held: None,
        };
        let carriers = self.view.pieces.iter().map(|piece| (&piece.cargo, piece.at, Some(piece.side)));
        let buildings = self.view.buildings.iter().map(|building| (&building.stored, building.at, building.owner));
        let inside = |(held, at, side): (&'a Vec<Held>, Cell, Option<usize>)| {
            let held = held.iter().find(|held| held.id == id)?;
            Some(FoundPiece { name: &held.name, at, side, piece: None, held: Some(held) })
        };
        self.piece(id).map(afield).or_else(|| carriers.chain(buildings).find_map(inside))
    }

    pub fn statuses(&self, id: &str) -> &'a [String] {
        let of =
            |found: FoundPiece<'a>| found.piece.map(|piece| &piece.statuses).or(found.held.map(|held| &held.statuses));
        self.find(id).and_then(of).map_or(&[], Vec::as_slice)
    }

    /// A piece's name, or its id if it is gone.
    pub fn name(&self, id: &str) -> String {
        self.find(id).map_or_else(|| id.to_owned(), |found| tr(found.name))
    }

    /// A piece's name, or a cell with its building's.
    pub fn target_name(&self, target: &Target) -> String {
        match target {
            Target::Piece(id) => self.name(id),
            Target::Cell(at) => {
                let building = self.view.buildings.iter().find(|building| building.at == *at);
                building.map_or_else(|| format!("{at:?}"), |building| format!("{} {at:?}", tr(&building.name)))
            }
            _ => String::new(),
        }
    }

    /// Without the name of its side, for a list that is all of one side.
    pub fn short_name(&self, name: &Text, side: usize) -> String {
        let is_usual = name.value("side") == self.view.sides.get(side).map(|side| &side.name);
        tr(name.value("piece").filter(|_| is_usual).unwrap_or(name))
    }

    pub fn side_name(&self, side: usize) -> String {
        self.view.sides.get(side).map(|side| tr(&side.name)).unwrap_or_default()
    }

    pub fn colour(&self, side: usize) -> Color32 {
        colour_of(self.scope, self.view, side, self.palette)
    }
}

/// The one after `current` in a ring, or else the first.
pub fn after<'a>(ids: &[&'a str], current: Option<&str>) -> Option<&'a str> {
    let place = ids.iter().position(|id| Some(*id) == current);
    place.and_then(|place| ids.get(place + 1)).or(ids.first()).copied()
}
