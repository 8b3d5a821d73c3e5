//! Turns that units take one by one, in the order of their initiative. A side's own turn then lasts the whole round.

use std::cmp::Reverse;

use battle::sentences::{Turn, When, happen_in_turn};
use battle::view::TurnOrder;
use battle::{Audit, Datum, EngineBattle, InstanceId, Owner, PieceId, SideId, Subject, Thing, story};
use content::diagnostic::Outcome;
use content::limits::PIECES;
use serde::{Deserialize, Serialize};

use super::hooks::Hook;
use super::kinds::ActivationOrder;
use super::unit::Used;
use super::{Battle, tell};

/// However often specials give units their turns back, a round has no more of those than this for each unit.
const MOST_EXTRA_TURNS: usize = 4;

/// Who has yet to act in this round.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Queue {
    /// The unit in turn. A side that has no units has a turn without one, for its buildings.
    pub actor: Option<PieceId>,
    /// Units, and such sides. Which is next is worked out each time, since initiative can change.
    waiting: Vec<Thing>,
    extra_turns: usize,
    /// Whether a command has been given in this round.
    pub is_under_way: bool,
}

impl Queue {
    pub fn audit(&self, units: usize, sides: usize) -> Outcome<()> {
        let audit = Audit("the order of turns");
        let is_there = |thing: &Thing| match *thing {
            Thing::Piece(unit) => unit.0 < units,
            Thing::Side(side) => side.0 < sides,
            _ => false,
        };
        audit.among("actor", self.actor, units)?;
        audit.within("extra-turns", self.extra_turns, 0..=MOST_EXTRA_TURNS * PIECES)?;
        audit.that(self.waiting.len() <= units + sides && self.waiting.iter().all(is_there), "lists what is not there")
    }
}

impl Battle {
    #[inline]
    pub(super) fn unit_in_turn(&self) -> Option<PieceId> {
        self.state.queue.as_ref()?.actor
    }

    /// Whether a unit of the side in turn is not kept waiting for a turn of its own.
    #[inline]
    pub(super) fn is_in_turn(&self, unit: PieceId) -> bool {
        self.state.queue.as_ref().is_none_or(|queue| queue.actor == Some(unit))
    }

    fn sides_in_order(&self) -> Vec<SideId> {
        let (first, count) = (self.state.first_side.0, self.side_count());
        (first..first + count).map(|side| SideId(side % count)).filter(|&side| !self.state.is_out[side]).collect()
    }

    /// All who are to have a turn in a round that starts now.
    fn turn_takers(&self) -> Vec<Thing> {
        let of_side = |side| match Vec::from_iter(self.army(side).map(|(unit, _)| Thing::Piece(unit))) {
            units if units.is_empty() => vec![Thing::Side(side)],
            units => units,
        };
        self.sides_in_order().into_iter().flat_map(of_side).collect()
    }

    /// A round starts. The rules say anew for each who takes turns in it, so a live edit acts from the next.
    pub(super) fn line_up(&mut self) -> Outcome<()> {
        self.state.queue = (self.rules().activation.order == ActivationOrder::Initiative).then(Queue::default);
        if self.state.queue.is_some() {
            self.tell_sides(Hook::TurnStarted, When::TurnStarts)?;
            story::begin_turn(self)?;
            self.test_elimination()?;
            self.state.units.iter_mut().for_each(|unit| unit.used.is_spent = false);
            self.state.queue = Some(Queue { waiting: self.turn_takers(), ..Queue::default() });
            self.state.side = self.side_before_round(self.state.core.turn);
        }
        Ok(())
    }

    /// The sides take it in turns to win a round's first tie.
    fn side_before_round(&self, turn: i32) -> SideId {
        let count = self.side_count();
        SideId((self.state.first_side.0 + turn as usize + count - 2) % count)
    }

    /// Tells the specials that are no unit's own that each side's turn starts, or ends.
    fn tell_sides(&mut self, hook: Hook, when: When) -> Outcome<()> {
        for side in self.sides_in_order() {
            if !self.is_over() && !self.state.is_out[side] {
                self.state.side = side;
                self.tell_owners(hook, |owner| !matches!(owner, Owner::Piece(_)))?;
                happen_in_turn(self, when, Turn::Side(side))?;
            }
        }
        Ok(())
    }

    fn tell_owners(&mut self, hook: Hook, is_told: impl Fn(Owner) -> bool) -> Outcome<()> {
        let side = self.state.side;
        let passes =
            |battle: &Self, instance: InstanceId, _: &[Datum]| is_told(battle.core().instances[instance].owner);
        battle::react_if(self, hook as usize, Subject::Side(side), &mut vec![side.into()], passes)
    }

    /// Tells a unit's own specials that its turn starts or ends, and with the second of `hooks` all that hear of it.
    fn tell_unit(&mut self, unit: PieceId, hooks: [Hook; 2], when: When) -> Outcome<()> {
        if self.unit(unit).is_alive() {
            self.tell_owners(hooks[0], |owner| owner == Owner::Piece(unit))?;
            self.signal(hooks[1], Subject::Piece(unit), |_| [Datum::piece(unit)])?;
        }
        happen_in_turn(self, when, Turn::Piece(unit))
    }

    /// Takes from a list whoever is next after a side has had a turn, and gives that one's side. A tie goes to the
    /// side that follows, and within a side to the unit that joined first.
    fn take_next(&self, waiting: &mut Vec<Thing>, last: SideId) -> Option<(Thing, SideId)> {
        let count = self.side_count();
        let standing = |thing: Thing| match thing {
            Thing::Piece(unit) if self.unit(unit).is_alive() => {
                Some((self.unit(unit).stats().initiative, self.unit(unit).side))
            }
            Thing::Side(side) => Some((-1, side)),
            _ => None,
        };
        let rank = |(place, &thing): (usize, &Thing)| {
            let (initiative, side) =
                standing(thing).filter(|(_, side)| self.state.is_out.get(side.0) == Some(&false))?;
            Some((Reverse(initiative), (side.0 + count - last.0 - 1) % count, thing, side, place))
        };
        let (_, _, thing, side, place) = waiting.iter().enumerate().filter_map(rank).min()?;
        waiting.remove(place);
        Some((thing, side))
    }

    /// Starts the next turn of this round. If none is left it ends the sides' own turns, and says so.
    pub(super) fn start_next_in_queue(&mut self) -> Outcome<bool> {
        let Some(mut queue) = self.state.queue.take() else { return Ok(false) };
        let next = self.take_next(&mut queue.waiting, self.state.side);
        let actor = if let Some((Thing::Piece(unit), _)) = next { Some(unit) } else { None };
        self.state.queue = Some(Queue { actor, ..queue });
        let Some((_, side)) = next else { return self.tell_sides(Hook::TurnEnded, When::TurnEnds).map(|()| false) };
        self.state.side = side;
        self.clear_turn();
        if let Some(unit) = actor {
            self.state.units[unit].used = Used::default();
            tell!(self, Round, "unit-turn", "{unit}", unit = unit, side = side);
            self.tell_unit(unit, [Hook::TurnStarted, Hook::UnitTurnStarted], When::TurnStarts)?;
        } else {
            tell!(self, Round, "side-turn", "{side}", side = side);
        }
        story::look(self)?;
        self.test_elimination().map(|()| true)
    }

    pub(super) fn end_actors_turn(&mut self) -> Outcome<()> {
        let Some(unit) = self.unit_in_turn() else { return Ok(()) };
        self.tell_unit(unit, [Hook::TurnEnded, Hook::UnitTurnEnded], When::TurnEnds)?;
        self.spend(unit);
        Ok(())
    }

    /// Gives a unit its whole turn back. One whose own turn is over waits for another in this round.
    pub(super) fn reactivate(&mut self, unit: PieceId) {
        self.state.units[unit].used = Used::default();
        self.state.active.take_if(|active| *active == unit);
        let most = MOST_EXTRA_TURNS * self.state.units.len().min(PIECES);
        if let Some(queue) = &mut self.state.queue
            && queue.actor != Some(unit)
            && queue.extra_turns < most
            && !queue.waiting.contains(&unit.into())
        {
            queue.waiting.push(unit.into());
            queue.extra_turns += 1;
        }
    }

    /// As far as this battle, which may be what a side knows, can tell.
    pub(super) fn turn_order(&self, viewer: Option<SideId>) -> Option<TurnOrder> {
        let queue = self.state.queue.as_ref().filter(|_| !self.is_over())?;
        let is_known =
            |unit: &PieceId| self.unit(*unit).is_alive() && viewer.is_none_or(|side| self.knows(side, *unit));
        let id = |unit: PieceId| self.unit(unit).id.to_string();
        let in_order = |mut waiting: Vec<Thing>, mut last: SideId| {
            waiting.retain(|thing| matches!(thing, Thing::Piece(unit) if is_known(unit)));
            let next = || self.take_next(&mut waiting, last).inspect(|(_, side)| last = *side);
            std::iter::from_fn(next).take(TurnOrder::LONGEST).map(|(thing, _)| self.id_of(thing)).collect()
        };
        Some(TurnOrder {
            now: queue.actor.filter(is_known).map(id),
            waiting: in_order(queue.waiting.clone(), self.state.side),
            next_round: in_order(self.turn_takers(), self.side_before_round(self.state.core.turn + 1)),
        })
    }
}
