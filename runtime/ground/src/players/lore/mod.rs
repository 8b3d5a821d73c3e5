//! What players learn of a game by trying its rules on an empty map. It follows from the content alone, and from no
//! position, so it is worked out once, and a saved game learns the same.

mod blows;
mod endurance;
mod prowess;
mod works;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use battle::board::Cell;
use battle::{Attachment, Core, Engine, InstanceId, PieceId, SideId, Wiring, knowledge};
use content::diagnostic::Outcome;

use self::blows::Blow;
pub use self::endurance::Endurance;
pub use self::works::{Delivery, Project};
use super::worth::ExpectedLoss;
use crate::catalogue::UNEXPLORED;
use crate::field::Tile;
use crate::hooks::Hook;
use crate::sequence::Phase;
use crate::unit::Unit;
use crate::{Battle, State};

#[derive(Default)]
pub struct Lore {
    /// By type.
    values: Findings<i32>,
    /// By type, and then by side.
    endurances: Findings<Option<Arc<Endurance>>>,
    /// By ground, and then by side.
    projects: Findings<Arc<[Project]>>,
    blows: Mutex<BTreeMap<Blow, Option<[ExpectedLoss; 2]>>>,
}

/// Answers that are each found when they are first wanted.
struct Findings<T>(OnceLock<Vec<OnceLock<T>>>);

impl<T> Default for Findings<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T: Clone> Findings<T> {
    #[inline]
    fn get(&self, place: usize, count: usize, find: impl FnOnce() -> T) -> T {
        self.0.get_or_init(|| (0..count).map(|_| OnceLock::new()).collect())[place]
            .get_or_init(|| battle::unheard(find))
            .clone()
    }
}

fn has_hook(attachment: &Attachment, hooks: &[Hook]) -> bool {
    attachment.special.hooks.iter().any(|&(own, _)| hooks.iter().any(|&hook| own == hook as usize))
}

impl Battle {
    /// This scenario's rules as a side knows them, in its turn, with no unit, no building and no fog. A script may well
    /// fail there, and nothing is then learnt.
    fn proving_ground(&self, side: SideId) -> Outcome<Self> {
        battle::begin_command();
        let mut ground = Self { wiring: Arc::new(Wiring::empty(&self.setup.scripts)), ..self.vacant() };
        let (core, is_out) = (Core { turn: 1, ..Core::default() }, vec![false; self.setup.sides.len()]);
        ground.state = State { core, phase: Phase::Playing, side, is_out, ..State::default() };
        battle::rewire(&mut ground)?;
        let is_secret = |&instance: &InstanceId| !knowledge::knows_special(&ground, side, instance);
        let secrets: Vec<InstanceId> = InstanceId::all(ground.state.core.instances.len()).filter(is_secret).collect();
        battle::silence(&mut ground, |instance, _| secrets.contains(&instance));
        ground.set_apart(side);
        ground.state.buildings.clear();
        ground.grid().cells().for_each(|cell| ground.field.tiles[cell] = Tile::of(UNEXPLORED));
        ground.announce(Hook::Refresh)?;
        Ok(ground)
    }

    /// Makes this a copy in which nothing is hidden, and only time ends the battle.
    pub(super) fn set_apart(&mut self, side: SideId) {
        knowledge::forget(self, side, Vec::new(), true);
        (self.state.explored, self.field.is_partial) = (None, true);
        self.field.watchers.clear();
    }

    /// Gives a cell the open ground with the least cover that a type can cross, if there is any.
    fn level_for(&mut self, design: usize, cell: Cell) -> Option<()> {
        let catalogue = &self.setup.catalogue;
        let is_open = |&ground: &u16| {
            catalogue.designs[design].passages[usize::from(ground)].cost > 0
                && !catalogue.terrain(ground).building
                && self.setup.terrain_attachments[usize::from(ground)].0.is_empty()
        };
        let grounds = (UNEXPLORED + 1..catalogue.grounds.len() as u16).filter(is_open);
        let cost = |ground: u16| catalogue.designs[design].passages[usize::from(ground)].cost;
        self.field.tiles[cell].ground =
            grounds.min_by_key(|&ground| (catalogue.terrain(ground).defence.abs(), cost(ground)))?;
        Some(())
    }

    fn lay(&mut self, ground: u16, at: Cell) -> Option<()> {
        self.set_terrain(at, self.setup.catalogue.grounds.get_index(ground.into())?.0.clone()).ok()
    }

    /// Gives a cell a terrain. If that is a building, it is the side's in turn.
    fn lay_own(&mut self, ground: u16, at: Cell) -> Option<()> {
        self.lay(ground, at)?;
        self.building_index(at).map_or(Ok(()), |building| self.set_owner(building, Some(self.state.side))).ok()
    }

    /// A whole unit of a type, which has not joined the battle.
    pub(super) fn specimen(&self, design: usize, side: SideId, at: Cell) -> Option<Unit> {
        let (kind, figures) = self.setup.catalogue.designs.get_index(design)?;
        Some(Unit::new(format!("?-{}", self.state.units.len()).into(), kind, (design, figures), side, at))
    }

    /// Puts a unit of a type in a cell, with its specials.
    fn bring(&mut self, design: usize, side: SideId, at: Cell) -> Option<PieceId> {
        let unit = self.specimen(design, side, at)?;
        let (specials, unit) = (self.setup.specials_of(&unit), self.enlist(unit));
        battle::join(self, specials.into_iter().map(|special| (unit.into(), special))).ok()?;
        battle::sentences::follow_position(self);
        Some(unit)
    }

    /// Every side does nothing, until the one in turn is so again. `None` if the battle ends first, or a script fails.
    pub(super) fn let_round_pass(&mut self) -> Option<()> {
        let (side, turn) = (self.state.side, self.state.core.turn);
        while self.state.core.turn == turn || self.state.side != side {
            battle::begin_command();
            self.end_turn().ok().filter(|()| self.state.core.turn <= turn + 1)?;
        }
        (!self.is_over()).then_some(())
    }
}
