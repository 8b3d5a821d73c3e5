//! Who did what to whom, counted for a study. No rule reads it, and it is kept only when asked for.

use content::number::Fixed;
use content::pack::{Name, bare};
use serde::{Deserialize, Serialize};

use super::{Call, Datum, Engine, Reply, SideId};
use crate::script::Fault;

/// A battle keeps no more accounts than this, whatever names its scripts make up.
const MOST_ACCOUNTS: usize = 1_000;

/// What an account is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AccountKey {
    /// A type of piece.
    Piece,
    Weapon,
    /// A figure that a special counts.
    Special,
}

/// Damage and `amount` are in ten-thousandths, so that sums are exact in any order.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub fielded: i64,
    pub lost: i64,
    pub hits: i64,
    /// The hits of mounted weapons, and those of them that came from behind the beam.
    pub aimed: i64,
    pub astern: i64,
    pub dealt: i64,
    pub taken: i64,
    pub kills: i64,
    pub amount: i64,
}

impl Account {
    pub fn add(&mut self, other: &Self) {
        let sums = [
            (&mut self.fielded, other.fielded),
            (&mut self.lost, other.lost),
            (&mut self.hits, other.hits),
            (&mut self.aimed, other.aimed),
            (&mut self.astern, other.astern),
            (&mut self.dealt, other.dealt),
            (&mut self.taken, other.taken),
            (&mut self.kills, other.kills),
            (&mut self.amount, other.amount),
        ];
        sums.into_iter().for_each(|(sum, more)| *sum = sum.saturating_add(more));
    }

    /// Of whatever took `damage` from an enemy.
    pub fn of_blow(damage: Fixed, is_fatal: bool) -> Self {
        Self { dealt: damage.ten_thousandths(), kills: is_fatal.into(), ..Self::default() }
    }
}

#[derive(Clone, Default)]
pub struct DamageLedger {
    /// Each with its side, unless it is the battle's own.
    pub accounts: Vec<(Option<usize>, AccountKey, Name, Account)>,
}

/// A piece's side, and the id of its type.
pub type PieceIdentity<'a> = (SideId, &'a Name);

impl DamageLedger {
    pub fn enter(&mut self, side: Option<SideId>, heading: AccountKey, name: &Name, entry: Account) {
        let side = side.map(usize::from);
        match self.accounts.iter().position(|account| (account.0, account.1) == (side, heading) && account.2 == *name) {
            Some(place) => self.accounts[place].3.add(&entry),
            None => self.accounts.push((side, heading, name.clone(), entry)),
        }
    }

    /// What a piece does to its own side is taken, and not dealt.
    pub fn wound(
        &mut self,
        (side, kind): PieceIdentity<'_>,
        by: Option<PieceIdentity<'_>>,
        damage: Fixed,
        is_fatal: bool,
    ) {
        let taken = Account { taken: damage.ten_thousandths(), lost: is_fatal.into(), ..Account::default() };
        self.enter(Some(side), AccountKey::Piece, kind, taken);
        if let Some((side, kind)) = by.filter(|(dealer, _)| *dealer != side) {
            self.enter(Some(side), AccountKey::Piece, kind, Account::of_blow(damage, is_fatal));
        }
    }
}

/// `battle:tally`. Its arguments are checked even when no ledger is kept, so that a battle is the same either way.
pub fn tally<E: Engine>(battle: &mut E, call: &Call) -> Reply {
    let name = call.text(call.argument(0))?;
    let amount = Call::optional(call.argument(1), |amount| call.number(amount))?.unwrap_or(Fixed::ONE);
    let side = Call::optional(call.argument(2), |side| call.side(side))?.or(battle.side_of_instance(call.instance));
    if name.len() > 100 {
        return Err(Fault::error("the name of a tally must have at most 100 letters"));
    }
    let special = battle.core().instances[call.instance].special.clone();
    if let Some(ledger) = battle.journal().ledger.as_mut().filter(|ledger| ledger.accounts.len() < MOST_ACCOUNTS) {
        let entry = Account { amount: amount.ten_thousandths(), ..Account::default() };
        ledger.enter(side, AccountKey::Special, &Name::from_iter([bare(&special), ": ", name]), entry);
    }
    Ok(Datum::Nil)
}
