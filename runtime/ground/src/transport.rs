//! Boarding, unloading and deploying.

use battle::board::Cell;
use battle::{Datum, PieceId, Subject};
use content::diagnostic::Outcome;
use content::text;

use super::hooks::Hook;
use super::legality::Arrival;
use super::unit::Post;
use super::{Battle, tell};

impl Battle {
    pub(super) fn board(&mut self, unit: PieceId, carrier: PieceId) -> Outcome<()> {
        tell!(self, Movement, "board", "{unit} boards {carrier}.", unit = unit, carrier = carrier);
        let at = self.unit(carrier).at;
        self.alter(unit, |unit| (unit.at, unit.post) = (at, Post::Carried(carrier)));
        self.state.units[carrier].used.transfers += 1;
        if self.rules().cargo.boarding_spends {
            self.spend(unit);
        }
        self.signal(Hook::UnitBoarded, Subject::Pair(unit, carrier), |_| [unit, carrier].map(Datum::piece)).map(drop)
    }

    /// Deploys a stored unit, or unloads a carried one. Either has then had its turn.
    pub(super) fn put_out_at(&mut self, unit: PieceId, to: Cell) -> Outcome<()> {
        let (from, post) = (self.unit(unit).at, self.unit(unit).post);
        let action = || {
            if matches!(post, Post::Carried(_)) { text!("be unloaded at {to}") } else { text!("be deployed at {to}") }
        };
        let arrival = self.exit(unit, to).or_else(|refusal| self.turn_down(unit, &action(), refusal))?;
        let carrier = if let Post::Carried(carrier) = post { Some(carrier) } else { None };
        // A carrier's transfer is apart from its activation, which goes on.
        if carrier.is_none() || carrier != self.state.active {
            self.activate(unit);
        }
        self.spend(unit);
        if !matches!(arrival, Arrival::Board(_)) {
            self.alter(unit, |unit| (unit.at, unit.post) = (to, Post::Fielded));
        }
        match carrier {
            Some(carrier) => {
                self.state.units[carrier].used.transfers += 1;
                tell!(
                    self,
                    Movement,
                    "unload",
                    "{carrier} unloads {unit} at {to}.",
                    carrier = carrier,
                    unit = unit,
                    to = to
                );
            }
            None => tell!(self, Movement, "deploy", "{unit} deploys to {to}.", unit = unit, from = from, to = to),
        }
        self.arrive(unit, arrival)?;
        let subject = carrier.map_or(Subject::Piece(unit), |carrier| Subject::Pair(unit, carrier));
        self.signal(Hook::UnitDeployed, subject, |_| [Datum::piece(unit), from.into(), carrier.into()]).map(drop)
    }
}
