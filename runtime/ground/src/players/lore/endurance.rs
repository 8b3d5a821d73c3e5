//! Whether the rules destroy a unit that stays out too long, as they do an aircraft without fuel, and where it is safe.

use std::sync::Arc;

use battle::board::Cell;
use battle::{Attachment, PieceId, SideId};

use super::has_hook;
use crate::Battle;
use crate::act::Act;
use crate::catalogue::{Design, UNEXPLORED};
use crate::hooks::Hook;
use crate::unit::Post;

const WEARING: [Hook; 7] = [
    Hook::UnitStepped,
    Hook::UnitMoved,
    Hook::CommandDone,
    Hook::TurnStarted,
    Hook::TurnEnded,
    Hook::RoundStarted,
    Hook::RoundEnded,
];
/// A unit that lasts this many turns, or movement points, is taken to last for ever.
const MOST_TURNS: i32 = 24;
const MOST_POINTS: i32 = 160;
/// How many terrains are tried as havens.
const MOST_GROUNDS: usize = 32;

pub struct Endurance {
    /// The movement points that it can use between havens.
    pub range: i32,
    /// Whether a turn wears it as much if it does not move.
    pub is_timed: bool,
    /// The grounds that restore it: of a building, if that is its side's.
    pub havens: Vec<u16>,
    /// Whether to be carried does.
    pub rests_aboard: bool,
}

impl Battle {
    /// `None` for a type that lasts, or that nothing saves.
    pub(in crate::players) fn endurance(&self, design: usize, side: SideId) -> Option<Arc<Endurance>> {
        let (sides, designs) = (self.setup.sides.len(), self.setup.catalogue.designs.len());
        let find = || self.try_endurance(design, side).map(Arc::new);
        self.setup.lore.endurances.get(design * sides + side.0, designs * sides, find)
    }

    fn try_endurance(&self, design: usize, side: SideId) -> Option<Endurance> {
        let wears = |it: &Attachment| has_hook(it, &WEARING) || !it.special.sentences.events.is_empty();
        let shared = self.setup.attachments.iter().map(|(_, it)| it);
        shared.chain(&self.setup.type_attachments[design]).find(|it| wears(it))?;
        let (mut start, catalogue) = (self.proving_ground(side).ok()?, &self.setup.catalogue);
        let unit = start.bring(design, side, Cell::default())?;
        let lane = start.clear_lane(unit)?;
        let mut flown = start.clone();
        let range = flown.points_until_lost(unit, lane, MOST_POINTS)?;
        let mut idle = start.clone();
        (0..flown.state.core.turn).try_for_each(|_| idle.let_round_pass());

        // It flies half its range and comes to a place. That is a haven if it then has most of its range again.
        start.points_until_lost(unit, lane, range / 2).is_none().then_some(())?;
        let (here, there) = (start.unit(unit).at, lane[usize::from(start.unit(unit).at == lane[0])]);
        let restores = |prepare: &dyn Fn(&mut Self) -> Option<()>| {
            let mut tried = start.clone();
            prepare(&mut tried)?;
            tried.step(unit, there)?;
            tried.let_round_pass()?;
            tried.alter(unit, |unit| (unit.at, unit.post) = (here, Post::Fielded));
            tried.remove_all_but(Some(unit));
            tried.lay(start.field.tiles[there].ground, there)?;
            tried.points_until_lost(unit, lane, range * 3 / 4).is_none().then_some(())
        };
        let is_haven = |&ground: &u16| restores(&|tried| tried.lay_own(ground, there)).is_some();
        let havens: Vec<u16> =
            (UNEXPLORED + 1..catalogue.grounds.len() as u16).take(MOST_GROUNDS).filter(is_haven).collect();
        let carries = |it: &Design| it.stats.slots > 0 && it.carries(&catalogue.designs[design], false);
        let carrier = catalogue.designs.values().position(carries);
        let rests_aboard = restores(&|tried| tried.bring(carrier?, side, there).map(drop)).is_some();
        (rests_aboard || !havens.is_empty()).then(|| Endurance {
            range,
            is_timed: !idle.unit(unit).is_alive(),
            havens,
            rests_aboard,
        })
    }

    pub(in crate::players) fn remove_all_but(&mut self, kept: Option<PieceId>) {
        let others: Vec<PieceId> = self.living().map(|(unit, _)| unit).filter(|&unit| Some(unit) != kept).collect();
        others.iter().for_each(|&unit| self.alter(unit, |unit| unit.post = Post::Gone));
        battle::silence(self, |_, owner| matches!(owner, battle::Owner::Piece(unit) if Some(unit) != kept));
    }

    /// One step more, however many moves the rules allow in a turn, and in the next turn if it cannot be in this.
    /// Gives the points that it took.
    fn step(&mut self, unit: PieceId, to: Cell) -> Option<i32> {
        let attempt = |battle: &mut Self| {
            let used = &mut battle.state.units[unit].used;
            (used.moves, used.is_spent) = (0, false);
            let before = used.points;
            battle::begin_command();
            battle.may_move(unit).ok().and_then(|()| battle.perform(Act::Move { unit, to }).ok())?;
            Some((battle.unit(unit).used.points - before).max(1))
        };
        attempt(self).or_else(|| self.let_round_pass().and_then(|()| attempt(self)))
    }

    /// Moves a unit to and fro between two cells. Gives the points that it has used when it is destroyed, unless it has
    /// used `most` and lives.
    pub(in crate::players) fn points_until_lost(&mut self, unit: PieceId, lane: [Cell; 2], most: i32) -> Option<i32> {
        let (mut points, last_turn) = (0, self.state.core.turn + MOST_TURNS);
        while points < most && self.unit(unit).is_alive() && self.state.core.turn < last_turn {
            let Some(cost) = self.step(unit, lane[usize::from(self.unit(unit).at == lane[0])]) else { break };
            points += cost;
        }
        (!self.unit(unit).is_alive()).then_some(points)
    }

    /// Levels a unit's cell and one beside it, and gives the two.
    pub(in crate::players) fn clear_lane(&mut self, unit: PieceId) -> Option<[Cell; 2]> {
        let (at, design) = (self.unit(unit).at, self.unit(unit).derived.design);
        let lane = [at, self.grid().neighbours(at).find(|&cell| !self.terrain(cell).building)?];
        lane.into_iter().try_for_each(|cell| self.level_for(design, cell))?;
        Some(lane)
    }
}
