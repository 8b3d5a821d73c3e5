//! How computer players judge the orders that specials offer: each is given on a copy of what the side knows, and
//! scored by what comes of it. No name is read. Only `+ - * /` and square roots are used, so every machine agrees.
//!
//! An order that only hurts, mends or brings in pieces is scored at once. One that leaves anything else behind is
//! followed through a short bout between the pieces near by, against the same bout without it.

mod bout;
mod change;
mod purchases;
mod scale;
mod sequels;
mod settings;
mod thrift;
mod trial;
mod values;

use content::Json;
use content::diagnostic::Outcome;
use content::pack::Name;
use serde_json::json;

pub use self::settings::Trials;
pub use self::trial::Bench;
use crate::sentences::orders::Offer;
use crate::{At, Command, Datum, Engine, Per, PieceId, SideId, Thing};

/// What trying orders needs of an engine. All that changes the battle is called only on copies.
pub trait Rehearse: Engine {
    /// The statuses that a piece is the worse for.
    const BANES: &[Self::Status];

    fn trials(&self, side: SideId) -> &Trials;
    /// The orders that a piece, a building or a side is offered.
    fn offered(&self, to: Thing) -> impl Iterator<Item = Offer<'_>>;

    /// What a piece is worth as it is, in the units of a unit's `value` or a ship's `points`.
    fn worth(&self, piece: PieceId) -> f64;
    fn worth_of_type(&self, kind: &str) -> Option<f64>;
    /// What a piece that has just been bought is worth to its side, for the enemies and the work that there are.
    fn usefulness(&mut self, piece: PieceId) -> f64 {
        self.worth(piece)
    }
    /// The worth of all that a side's team has, less its enemies', with `victory` for having won.
    fn balance(&self, side: SideId, victory: f64) -> f64;
    /// The furthest that a piece could harm another within a turn.
    fn reach(&self, piece: PieceId) -> i32;
    fn turns_left(&self) -> i32;

    /// Whether a piece has yet to act, where an order can change that.
    fn is_waiting(&self, _piece: PieceId) -> bool {
        false
    }
    /// Whether a piece is as it was in all that the shared model does not see.
    fn is_as_it_was(&self, piece: PieceId, before: &Self) -> bool;
    /// Whether the map is as it was, with all that is on it but the pieces.
    fn has_same_map(&self, before: &Self) -> bool;

    /// Whether an order could be given, with its piece at `from` if it has moved. It leaves the battle as it was.
    fn may_give(&mut self, offer: &Offer<'_>, value: &Datum, from: Option<At>) -> bool;
    /// Has a piece make the move of one of its [`Way`]s.
    fn go(&mut self, piece: PieceId, to: At) -> Outcome<()>;
    fn give(&mut self, order: &Order) -> Outcome<()>;
    /// Plays on until the turn that is under way comes round again. Only `cast` act, quickly and simply.
    fn play_round(&mut self, cast: &[PieceId]) -> Outcome<()>;
    /// Takes the other buildings out of play, so that waiting on one is quick.
    fn single_out(&mut self, _building: At) {}
}

#[derive(Clone, PartialEq)]
pub struct Order {
    pub to: Thing,
    pub key: Name,
    pub per: Per,
    pub value: Datum,
}

impl Order {
    /// Its key and its value, as a player gives them.
    pub fn written(&self, battle: &impl Rehearse) -> Json {
        let offer = battle.offered(self.to).find(|offer| *offer.key == self.key);
        json!({self.key.as_str(): offer.map(|offer| offer.spec.written(battle, &self.value))})
    }

    /// The command that gives it, where it is carried out at once.
    pub fn command(&self, battle: &impl Rehearse) -> Command {
        let orders = self.written(battle);
        match self.to {
            Thing::Cell(at) => Command::OrdersAt { at, orders },
            Thing::Side(side) => Command::SideOrders { side: side.0, orders },
            piece => Command::Orders { piece: battle.id_of(piece), orders },
        }
    }
}

/// Somewhere that a piece could give an order from. Its scores are against the best that it could do without one.
#[derive(Clone, Copy)]
pub struct Way {
    /// `None` for where it is.
    pub to: Option<At>,
    /// For going there and doing no more, and for going there and doing its best.
    pub idle: f64,
    pub busy: f64,
    /// The share of an order's gain that is counted, which is less than 1 where the order must wait for a later action.
    pub share: f64,
}

impl Way {
    /// For an order that is given on the spot, and displaces nothing.
    pub const FREE: Self = Self { to: None, idle: 0.0, busy: 0.0, share: 1.0 };

    fn score(&self, per: Per) -> f64 {
        if per == Per::Turn { self.busy } else { self.idle }
    }
}

/// An order that has been tried.
#[derive(Clone)]
pub struct Verdict {
    pub order: Order,
    /// Where its piece must move first.
    pub from: Option<At>,
    /// What it brings.
    pub gain: f64,
    /// What is counted against it for using up uses, time or resources, and for the doubt of a trial.
    pub price: f64,
    /// What its piece gives up for it.
    pub forgone: f64,
}

impl Verdict {
    /// Above 0, it is better than doing without.
    pub fn score(&self) -> f64 {
        self.gain - self.price - self.forgone
    }

    pub fn reason(&self, battle: &impl Rehearse) -> Reason {
        let moved = self.from.map(|to| Command::Move { piece: battle.id_of(self.order.to), to });
        let commands = moved.into_iter().chain([self.order.command(battle)]).collect();
        Reason { commands, score: self.score(), parts: Some([self.gain, self.price, self.forgone]) }
    }
}

/// One of the choices that a computer player has weighed.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Reason {
    /// What it would do. Of a ship, these only tell it, and `wait` stands for its usual action.
    pub commands: Vec<Command>,
    /// How much better it is than the best that could be done without an order, in the value of units or the points of
    /// ships.
    pub score: f64,
    /// For an order: what it brings, what is counted against using it up, and what its piece gives up for it.
    pub parts: Option<[f64; 3]>,
}

/// The best few of the choices that are no orders and of those that are, with the best of every order. The best is first.
pub fn reasons(battle: &impl Rehearse, verdicts: &[Verdict], usual: Vec<(f64, Vec<Command>)>) -> Vec<Reason> {
    const FEW: usize = 3;
    let usual = usual.into_iter().take(FEW).map(|(score, commands)| Reason { commands, score, parts: None });
    let is_shown = |&(place, verdict): &(usize, &Verdict)| {
        place < FEW || verdicts[..place].iter().all(|better| better.order.key != verdict.order.key)
    };
    let orders = verdicts.iter().enumerate().filter(is_shown).map(|(_, verdict)| verdict.reason(battle));
    let mut reasons: Vec<Reason> = usual.chain(orders).collect();
    reasons.sort_by(|a, b| b.score.total_cmp(&a.score));
    reasons
}

/// Whether any special of a battle has an order for computer players to try.
#[inline]
pub fn has_orders(battle: &impl Engine) -> bool {
    !battle.wiring().slot(crate::sentences::Slot::Tried).is_empty()
}

/// Whether an order may be worth trying, as far as can be told without a copy: it is for computer players, and has a
/// use left that is ready.
pub fn is_at_hand(battle: &impl Engine, offer: &Offer<'_>) -> bool {
    let (limits, scene) = (&offer.spec.sentence.limits, offer.scene(&Datum::Nil));
    offer.spec.tried && limits.uses_left(battle, &scene) != Some(0) && limits.wait(battle, &scene).unwrap_or(0) == 0
}

/// 1 for a side's own pieces and its allies', and -1 for its enemies'.
fn sign(battle: &impl Engine, side: SideId, piece: PieceId) -> f64 {
    if battle.teams().is_enemy(side, battle.side_of(piece)) { -1.0 } else { 1.0 }
}

fn fielded(battle: &impl Engine) -> impl Iterator<Item = PieceId> + Clone {
    PieceId::all(battle.piece_count()).filter(|&piece| battle.is_fielded(piece))
}

fn place_of(battle: &impl Engine, thing: Thing) -> Option<At> {
    match thing {
        Thing::Piece(piece) | Thing::Mount(piece, _) => Some(battle.at(piece)),
        Thing::Cell(at) => Some(at),
        Thing::Battle | Thing::Side(_) => None,
    }
}

fn percent(setting: i32) -> f64 {
    f64::from(setting) / 100.0
}
