//! The one test of what a unit may do, which commands, lists of commands and computer players share.

use battle::board::Cell;
use battle::script::Fault;
use battle::{Datum, PieceId, Subject};
use content::diagnostic::Outcome;

use super::Battle;
use super::effects::Status;
use super::hooks::Hook;
use super::kinds::Unload;
use super::sequence::Phase;
use super::unit::{Post, bit};

/// Why not, in words that follow "it cannot do that:".
pub type Refusal = &'static str;

/// What comes of ending a move in a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    Stand,
    /// Into the carrier with this index.
    Board(PieceId),
    /// Into its side's building.
    Store,
    Capture,
    /// It becomes part of the friend with this index.
    Join(PieceId),
}

fn unless(is_refused: bool, refusal: Refusal) -> Result<(), Refusal> {
    if is_refused { Err(refusal) } else { Ok(()) }
}

impl Battle {
    /// Whether it is a unit's turn, and it has not had it.
    #[inline]
    pub(super) fn is_ready(&self, unit: PieceId) -> Result<(), Refusal> {
        let (is_waiting, unit) = (!self.is_in_turn(unit), self.unit(unit));
        unless(self.state.phase != Phase::Playing || self.is_over(), "the battle is not being fought")?;
        unless(!unit.is_alive(), "it has been destroyed")?;
        unless(unit.side != self.state.side, "it is not its side's turn")?;
        unless(unit.used.is_spent || self.state.is_turn_cut, "it has had its turn")?;
        unless(is_waiting, "its turn has not come")?;
        unless(unit.has(Status::Inactive), "it is inactive")
    }

    #[inline]
    fn may_act(&self, unit: PieceId) -> Result<(), Refusal> {
        self.is_ready(unit)?;
        match self.unit(unit).post {
            Post::Carried(_) => unless(!self.rules().cargo.passengers_act, "it is being carried, and must be unloaded"),
            Post::Stored(_) => Err("it is inside a building, and must be deployed"),
            Post::Fielded | Post::Gone => Ok(()),
        }
    }

    #[inline]
    pub(super) fn may_move(&self, unit: PieceId) -> Result<(), Refusal> {
        self.may_act(unit)?;
        let (unit, moves) = (self.unit(unit), self.rules().activation.moves);
        unless(unit.has(Status::Immobile) || unit.stats().movement == 0, "it cannot move by itself")?;
        unless(moves > 0 && unit.used.moves >= moves, "it has made its move")?;
        unless(unit.points_left() == 0, "it has no movement points left")
    }

    #[inline]
    pub(super) fn may_attack(&self, unit: PieceId) -> Result<(), Refusal> {
        self.may_act(unit)?;
        let (unit, rules) = (self.unit(unit), self.rules());
        unless(unit.has(Status::Disarmed), "it is disarmed")?;
        unless(
            rules.activation.attacks > 0 && unit.used.attacks >= rules.activation.attacks,
            "it has made its attack",
        )?;
        unless(unit.points_left() < rules.activation.attack_cost, "it has too few movement points left")?;
        unless(unit.used.has_moved && unit.has(Status::MoveOrFire), "it cannot both move and fire in one turn")?;
        unless(unit.derived.load > 0 && !rules.cargo.loaded_carriers_attack, "it is carrying a unit")
    }

    /// Whether a carrier may take in or put out another unit this turn.
    pub(super) fn has_transfer(&self, carrier: PieceId) -> bool {
        let transfers = self.rules().cargo.transfers;
        transfers == 0 || self.unit(carrier).used.transfers < transfers
    }

    /// Whether a carrier has room for a unit, and is of a type that takes it.
    pub(super) fn takes(&self, carrier: PieceId, unit: PieceId, is_from_building: bool) -> bool {
        let (holder, passenger) = (self.unit(carrier), self.unit(unit));
        holder.derived.load < holder.stats().slots
            && holder.side == passenger.side
            && holder.is_fielded()
            && carrier != unit
            && passenger.derived.load == 0
            && self
                .design(carrier)
                .carries(self.design(unit), is_from_building || self.rules().cargo.from_factory_anywhere)
    }

    /// The first carrier in a cell that a unit could board now.
    pub(super) fn carrier_at(&self, unit: PieceId, cell: Cell, is_from_building: bool) -> Option<PieceId> {
        self.units_at(cell).find(|&carrier| self.takes(carrier, unit, is_from_building) && self.has_transfer(carrier))
    }

    /// Whether a unit could be in a cell, for its terrain and for the units there.
    pub(super) fn has_room(&self, unit: PieceId, cell: Cell) -> Result<(), Refusal> {
        let (piece, tile) = (self.unit(unit), &self.field.tiles[cell]);
        let passage = self.design(unit).passages[usize::from(tile.ground)];
        unless(passage.cost == 0, "it cannot enter that terrain")?;
        unless(
            !passage.door.admits(&self.setup.teams, piece.side, tile.owner()),
            "its side does not own that building",
        )?;
        unless(tile.barred & bit(piece.side) != 0, "that cell is barred")?;
        if tile.sides == 0 {
            return Ok(());
        }
        unless(self.holds_enemy_of(piece.side, cell) && !piece.has(Status::Infiltrates), "an enemy is there")?;
        let friends = || self.units_at(cell).filter(|&other| other != unit && !self.is_enemy(piece.side, other));
        let is_alike = |other| self.design(other).passages[usize::from(tile.ground)].holds_one;
        let stack = self.rules().movement.stack as usize;
        unless(
            (stack > 0 && friends().count() >= stack) || (passage.holds_one && friends().any(is_alike)),
            "another unit is there",
        )
    }

    /// What comes of a unit's ending a move in a cell that it can get to.
    #[inline]
    pub(super) fn arrival(&self, unit: PieceId, cell: Cell) -> Result<Arrival, Refusal> {
        let (piece, tile, room) = (self.unit(unit), &self.field.tiles[cell], self.has_room(unit, cell));
        // Where units can stack in their side's building, they stand there rather than board.
        let is_berthed = room.is_ok() && tile.is_owned_by(piece.side);
        if let Some(carrier) = (tile.sides != 0 && !is_berthed).then(|| self.carrier_at(unit, cell, false)).flatten() {
            return Ok(Arrival::Board(carrier));
        }
        if let Some(friend) = (room.is_err() && tile.sides != 0).then(|| self.host_at(unit, cell)).flatten() {
            return Ok(Arrival::Join(friend));
        }
        room?;
        let terrain = self.terrain(cell);
        let hovers =
            || self.rules().movement.aircraft_stop_anywhere && piece.derived.domain == super::kinds::Domain::Air;
        match () {
            () if !terrain.building => Ok(Arrival::Stand),
            () if tile.is_owned_by(piece.side) => Ok(if terrain.stores { Arrival::Store } else { Arrival::Stand }),
            () if self.is_team_building(piece.side, cell) => {
                unless(terrain.guarded && !hovers(), "that building is an ally's").map(|()| Arrival::Stand)
            }
            () if piece.has(Status::Captures) && !self.holds_enemy_of(piece.side, cell) => Ok(Arrival::Capture),
            () if terrain.guarded && !hovers() => Err("only a unit that captures may stop on that building"),
            () => Ok(Arrival::Stand),
        }
    }

    /// Where a unit may end a move now, with what that costs and what comes of it. Its own cell is
    /// among them only if stopping there would do something.
    pub(super) fn moves(&self, unit: PieceId) -> Vec<(Cell, i32, Arrival)> {
        if self.may_move(unit).is_err() {
            return Vec::new();
        }
        let (survey, here) = (self.survey(unit, self.unit(unit).points_left()), self.unit(unit).at);
        let ends = survey.cells().iter().filter_map(|end| Some((end.at, end.cost, self.arrival(unit, end.at).ok()?)));
        ends.filter(|&(at, _, arrival)| at != here || self.is_change(unit, arrival)).collect()
    }

    /// Whether it would change anything for a unit to arrive so where it is.
    pub(super) fn is_change(&self, unit: PieceId, arrival: Arrival) -> bool {
        arrival != Arrival::Stand && self.unit(unit).is_fielded()
    }

    /// What comes of putting a stored or carried unit on a cell.
    pub(super) fn exit(&self, unit: PieceId, cell: Cell) -> Result<Arrival, Refusal> {
        self.is_ready(unit)?;
        let piece = self.unit(unit);
        unless(piece.is_fielded(), "it is in the field already")?;
        unless(!self.grid().contains(cell) || self.grid().distance(piece.at, cell) != 1, "that cell is not beside it")?;
        match piece.post {
            Post::Carried(carrier) => {
                unless(!self.has_transfer(carrier), "its carrier has had its transfer this turn")?
            }
            _ if let Some(carrier) = self.carrier_at(unit, cell, true) => return Ok(Arrival::Board(carrier)),
            _ => {}
        }
        self.has_room(unit, cell)?;
        unless(self.mover(unit).climb(piece.at, cell).is_none(), "that is too steep for it")?;
        let (terrain, is_owned) = (self.terrain(cell), self.field.tiles[cell].is_owned_by(piece.side));
        match terrain.unload {
            Unload::No => Err("units cannot be set down on that terrain"),
            Unload::IfOwned if !is_owned => Err("its side does not own that building"),
            _ if terrain.stores && is_owned => Ok(Arrival::Store),
            _ => Ok(Arrival::Stand),
        }
    }

    /// Where a stored or carried unit may be put now, clockwise from the north-west.
    pub(super) fn exits(&self, unit: PieceId) -> impl Iterator<Item = (Cell, Arrival)> {
        self.grid().neighbours(self.unit(unit).at).filter_map(move |cell| Some((cell, self.exit(unit, cell).ok()?)))
    }

    /// Whether `other` is a known enemy in the field that a unit's weapons reach from a cell.
    #[inline]
    pub(super) fn is_in_reach(&self, unit: PieceId, from: Cell, other: PieceId) -> bool {
        let (piece, target) = (self.unit(unit), self.unit(other));
        self.setup.teams.is_enemy(piece.side, target.side)
            && target.is_fielded()
            && piece.reaches(target.derived.domain, self.grid().distance(from, target.at))
            && (!self.has_attacks(unit) || self.attacks_on(unit, from, other).next().is_some())
            && (!self.has_secrets() || self.knows(piece.side, other))
            && self.has_shot(unit, from, target.derived.domain, target.at)
    }

    /// The enemies that a unit's weapons would reach from a cell, whatever specials say.
    pub(super) fn in_reach(&self, unit: PieceId, from: Cell) -> impl Iterator<Item = PieceId> {
        let is_near = self.unit(unit).longest_range() <= 1;
        let beside = is_near.then(|| self.units_around(from)).into_iter().flatten();
        let anywhere = PieceId::all(if is_near { 0 } else { self.state.units.len() });
        beside.chain(anywhere).filter(move |&other| self.is_in_reach(unit, from, other))
    }

    /// Whether a unit may attack a cell, or one enemy there, once the specials have had their say.
    pub(super) fn allows_attack(&mut self, unit: PieceId, at: Cell, target: Option<PieceId>) -> Outcome<bool> {
        let from = self.unit(unit).at;
        let is_allowed = target.is_some_and(|target| self.is_in_reach(unit, from, target));
        let subject = target.map_or(Subject::Piece(unit), |target| Subject::Pair(unit, target));
        let is_near = (1..=self.unit(unit).longest_range()).contains(&self.grid().distance(from, at));
        if !is_near || !battle::is_heard(self, Hook::CanAttack as usize, subject) {
            return Ok(is_allowed);
        }
        let read = |answer: &Datum| match answer {
            Datum::Nil => Ok(None),
            Datum::Bool(answer) => Ok(Some(*answer)),
            other => {
                Err(Fault::error(format!("`can_attack` returns true, false or nothing, not {}", other.describe())))
            }
        };
        let mut event = vec![Datum::piece(unit), at.into(), target.into(), is_allowed.into()];
        let answers = battle::ask(self, Hook::CanAttack as usize, subject, &mut event, read)?;
        Ok(!answers.contains(&false) && (is_allowed || !answers.is_empty()))
    }

    /// The known enemies of a unit in a cell or, if there are none, one `None`.
    pub(super) fn defenders(&self, unit: PieceId, at: Cell) -> Vec<Option<PieceId>> {
        let side = self.unit(unit).side;
        let enemies = self.units_at(at).filter(|&other| self.is_enemy(side, other) && self.knows(side, other));
        Some(enemies.map(Some).collect::<Vec<_>>()).filter(|enemies| !enemies.is_empty()).unwrap_or_else(|| vec![None])
    }

    /// What a unit may attack now, up to `most`: enemies, and empty cells where a special allows.
    pub(super) fn targets(&mut self, unit: PieceId, most: usize) -> Outcome<Vec<(Cell, Option<PieceId>)>> {
        if self.may_attack(unit).is_err() {
            return Ok(Vec::new());
        }
        let from = self.unit(unit).at;
        if self.wiring.listeners[Hook::CanAttack as usize].is_empty() {
            return Ok(self.in_reach(unit, from).take(most).map(|other| (self.unit(other).at, Some(other))).collect());
        }
        let mut targets = Vec::new();
        for at in self.grid().within(from, self.unit(unit).longest_range()) {
            for target in self.defenders(unit, at) {
                if targets.len() < most && self.allows_attack(unit, at, target)? {
                    targets.push((at, target));
                }
            }
        }
        Ok(targets)
    }
}
