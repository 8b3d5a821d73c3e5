//! Moving onto a friend to become part of it.

use battle::board::Cell;
use battle::sentences::{Happening, When, happen};
use battle::{Datum, PieceId, Subject};
use content::diagnostic::Outcome;

use super::hooks::Hook;
use super::{Battle, tell};

impl Battle {
    /// The friend in a cell that a unit could join: of its side and type, and not whole. Neither carries anything.
    pub(super) fn host_at(&self, unit: PieceId, cell: Cell) -> Option<PieceId> {
        let piece = self.unit(unit);
        if !self.rules().movement.joining || piece.derived.load > 0 {
            return None;
        }
        self.units_at(cell).find(|&other| {
            let host = self.unit(other);
            let is_alike = (host.side, host.derived.design, host.derived.load) == (piece.side, piece.derived.design, 0);
            other != unit && is_alike && host.strength < host.derived.whole
        })
    }

    /// The host gets as much of the unit's strength as it has room for, and the higher level. It has then had its turn.
    pub(super) fn join(&mut self, unit: PieceId, host: PieceId) -> Outcome<()> {
        let (given, level) = (self.unit(unit).strength, self.unit(unit).experience);
        let piece = &mut self.state.units[host];
        let gained = given.min(piece.derived.whole - piece.strength);
        (piece.strength, piece.experience) = (piece.strength + gained, piece.experience.max(level));
        let (strength, template) = (piece.strength, "{unit} joins {host}, which now has {strength}.");
        tell!(self, Movement, "join", template, unit = unit, host = host, strength = strength);
        self.remove_unharmed(unit);
        self.spend(host);
        self.signal(Hook::UnitJoined, Subject::Piece(host), |_| {
            [Datum::piece(host), unit.into(), (given - gained).into()]
        })?;
        happen(self, Happening::between(When::Joined, host, unit))
    }
}
