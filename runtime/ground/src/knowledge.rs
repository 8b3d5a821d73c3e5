//! A battle as one side knows it. Views, lists of commands, refusals, forecasts, undo and computer players all start
//! from these copies, so none of them can tell more.

use std::borrow::Cow;

use battle::board::Cell;
use battle::{Dice, EngineBattle, InstanceId, Owner, PieceId, SideId, knowledge};
use content::pack::Name;

use super::Battle;
use super::effects::Bar;
use super::lines::Line;
use super::unit::{NEUTRAL, Post, Unit};

impl Battle {
    /// Whether there is anything on the map that some side may not know. It is itself a secret, so it may choose
    /// only between ways that come to the same.
    #[inline]
    pub(super) fn has_secrets(&self) -> bool {
        let may_be_secret = |bar: &Bar| self.wiring.attachments[bar.instance].special.openness.may_be_trap();
        !self.field.is_partial
            && (self.is_foggy() || self.field.hidden > 0 || self.state.bars.iter().any(may_be_secret))
    }

    /// Whether a side knows of a unit. In fog, what an enemy has inside anything is never known.
    pub(super) fn knows(&self, side: SideId, unit: PieceId) -> bool {
        let unit = self.unit(unit);
        let is_shown = |unit: &Unit| !unit.is_hidden_from(self.teams().mask(side)) && self.sees(side, unit.at);
        !self.teams().is_enemy(side, unit.side)
            || match unit.post {
                Post::Fielded | Post::Gone => is_shown(unit),
                Post::Carried(carrier) => !self.is_foggy() && is_shown(self.unit(carrier)),
                Post::Stored(_) => !self.is_foggy(),
            }
    }

    pub(super) fn is_known_to_all(&self, unit: PieceId) -> bool {
        self.sides().all(|side| self.knows(side, unit))
    }

    /// Whether a side knows that a cell is barred to it: by its team's special, or in sight by one that it knows of.
    pub(super) fn knows_bar(&self, side: SideId, cell: Cell) -> bool {
        let closes = |bar: &Bar| bar.except.is_none_or(|except| self.teams().is_enemy(side, except));
        let mut bars = self.state.bars.iter().filter(|bar| closes(bar) && bar.cells.contains(&cell));
        bars.any(|bar| self.knows_bar_of(side, bar.instance, cell))
    }

    fn knows_bar_of(&self, side: SideId, instance: InstanceId, cell: Cell) -> bool {
        self.works_for_team(instance, side) || (self.sees(side, cell) && knowledge::knows_special(self, side, instance))
    }

    /// The living units that a side does not know of and, in fog, its enemies' that are gone.
    fn unknown_to(&self, side: SideId) -> Vec<PieceId> {
        let is_unknown = |&index: &PieceId| match self.unit(index) {
            unit if unit.is_alive() => !self.knows(side, index),
            _ => self.is_foggy() && self.is_enemy(side, index),
        };
        self.pieces().filter(is_unknown).collect()
    }

    /// The map and the units as a side knows them. No hook is to be run on it.
    pub(super) fn known_to(&self, side: SideId) -> Cow<'_, Self> {
        if !self.has_secrets() {
            return Cow::Borrowed(self);
        }
        let (mut known, unknown) = (self.without_history(), self.unknown_to(side));
        known.field.is_partial = true;
        known.keep_bars(|instance, cell| self.knows_bar_of(side, instance, cell));
        for &unit in unknown.iter().filter(|&&unit| self.unit(unit).is_alive()) {
            known.alter(unit, |unit| unit.post = Post::Gone);
        }
        for &unit in &unknown {
            let unit = &mut known.state.units[unit];
            (unit.at, unit.strength, unit.experience) = (Cell::default(), unit.derived.whole, 0);
        }
        // A team feels what is done to its own units, whoever does it.
        let is_unknown = |_, owner| matches!(owner, Owner::Piece(unit) if unknown.binary_search(&unit).is_ok());
        battle::effects::silence_sparing(&mut known, is_unknown, |other| !self.teams().is_enemy(side, other));
        if self.is_foggy() {
            known.state.buildings = self.buildings_as_seen(side);
            for cell in self.grid().cells().filter(|&cell| !self.sees(side, cell)) {
                let tile = &mut known.field.tiles[cell];
                (tile.ground, tile.owner) = (self.ground_as_seen(side, cell), NEUTRAL.0 as u8);
            }
            for building in &known.state.buildings {
                known.field.tiles[building.at].owner = building.owner.unwrap_or(NEUTRAL).0 as u8;
            }
            if let Some(explored) = &mut known.state.explored {
                explored.changed.clear();
                explored.sightings.retain(|it| it.side == side && unknown.binary_search(&it.unit).is_ok());
            }
            if self.can_be_blocked(Line::Sight) {
                known.watch_as_remembered(side);
            }
        }
        Cow::Owned(known)
    }

    /// A copy for a side to try things on: it holds only what that side knows, and has other dice.
    pub(super) fn imagined_by(&self, side: SideId) -> Self {
        let mut copy = match self.known_to(side) {
            Cow::Borrowed(battle) => battle.without_history(),
            Cow::Owned(known) => known,
        };
        if copy.state.core.knower.is_none() {
            let unknown = if self.has_secrets() { self.unknown_to(side) } else { Vec::new() };
            let cannot_judge = self.is_foggy() || (!unknown.is_empty() && !copy.beaten().is_empty());
            knowledge::forget(&mut copy, side, unknown, cannot_judge);
            copy.field.is_partial = true;
            copy.state.last_deed = copy.state.last_seen_deeds[side].unwrap_or(copy.state.last_deed);
            copy.state.auction.iter_mut().for_each(|auction| auction.forget_bid_of(side.other()));
        }
        copy.state.core.dice =
            Dice::of(u64::from(self.state.core.turn.unsigned_abs()) << 32 | u64::from(self.state.steps));
        copy
    }

    /// Notes that a unit has lost strength or a building has been taken, which not every side need have seen.
    pub(super) fn note_action(&mut self, is_seen_by: impl Fn(&Self, SideId) -> bool) {
        let earlier = std::mem::replace(&mut self.state.last_deed, self.state.core.turn);
        for side in self.sides() {
            let last_seen = self.state.last_seen_deeds[side].or(Some(earlier));
            self.state.last_seen_deeds[side] = last_seen.filter(|_| self.has_secrets() && !is_seen_by(self, side));
        }
    }

    /// Gives a unit that has just joined unseen a number that does not count those before it: in its id, after `stem`,
    /// if that `is_counted`, and in its label if that is a `noun` and a count.
    pub(super) fn hide_count(&mut self, index: PieceId, stem: &str, is_counted: bool, noun: Option<&str>) {
        if self.state.core.is_tested || (!self.is_foggy() && self.is_known_to_all(index)) {
            return;
        }
        let ids = self.state.units.iter().flat_map(|unit| [&unit.id, unit.counted_id()]);
        let number = self.state.core.uncounted_number(self.unit(index).at.into(), stem, ids);
        let others = || self.living().filter(|(other, unit)| *other != index && unit.side == self.unit(index).side);
        let label = noun.map(|noun| battle::Core::uncounted_name(noun, number, others().map(|(_, unit)| &unit.label)));
        let unit = &mut self.state.units[index];
        unit.serial = is_counted.then(|| std::mem::replace(&mut unit.id, format!("{stem}-{number}").into()));
        label.into_iter().for_each(|label| unit.label = label);
    }

    /// Sorts units for a side, so that their order does not tell when its enemy's joined the battle.
    pub(super) fn shown_order(&self, side: SideId, unit: PieceId) -> Option<&Name> {
        let unit = self.unit(unit);
        (unit.serial.is_some() && self.teams().is_enemy(side, unit.side)).then_some(&unit.id)
    }
}
