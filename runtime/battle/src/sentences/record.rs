//! How often each sentence has acted and why one has not, for whoever is writing it. No rule reads this.

use std::collections::BTreeMap;

use content::pack::{Name, bare};
use content::{Text, text};

use super::orders::Offer;
use super::{Hindrance, ReadyBonus};
use crate::{Account, AccountKey, Engine, EngineBattle, InstanceId, PieceId, Thing};

/// By special and sentence: how often it has acted, and what last kept it from that. Kept while the story is read.
#[derive(Clone, Default)]
pub struct Records(BTreeMap<(Name, Name), (u32, Option<Hindrance>)>);

/// How one sentence of a special is faring in a battle.
#[derive(Clone, Debug, PartialEq)]
pub struct SentenceReport {
    /// `bonuses`, `events` or `orders`.
    pub section: &'static str,
    pub key: String,
    /// How often it has happened, been given, or counted in a fight.
    pub times: u32,
    /// How many pieces have the bonus now.
    pub holders: usize,
    /// Why it is not acting, if it is not.
    pub why_not: Option<Text>,
}

/// A sentence has acted, or been kept from it. A study counts the former.
pub fn note(battle: &mut impl EngineBattle, instance: InstanceId, key: &Name, outcome: Result<(), Hindrance>) {
    if !battle.journal().is_read && battle.journal().ledger.is_none() {
        return;
    }
    let (special, side) = (battle.core().instances[instance].special.clone(), battle.side_of_instance(instance));
    let is_sentence =
        battle.wiring().attachments[instance].special.orders.get(key).is_none_or(|it| !it.sentence.items.is_empty());
    let journal = battle.journal();
    if let Some(ledger) = journal.ledger.as_mut().filter(|_| outcome.is_ok() && is_sentence) {
        let once = Account { amount: content::number::Fixed::SCALE, ..Account::default() };
        ledger.enter(side, AccountKey::Special, &Name::from_iter([bare(&special), ": ", key]), once);
    }
    if journal.is_read {
        let (times, hindrance) = journal.records.0.entry((special, key.clone())).or_default();
        (*times, *hindrance) = (times.saturating_add(outcome.is_ok().into()), outcome.err());
    }
}

/// For each sentence of a special, in the order that they are described in.
pub fn reports<E: Engine>(battle: &E, records: &Records, special: &str) -> Vec<SentenceReport> {
    let Some(special) = battle.scripts().specials.get(special) else { return Vec::new() };
    let (content, instances) = (&battle.scripts().content, InstanceId::each(&battle.core().instances));
    let live: Vec<InstanceId> =
        instances.filter(|(_, it)| it.special == special.id && !it.is_silent).map(|(id, _)| id).collect();
    let report = |section, key: &Name, holders: usize, now: Option<Hindrance>, idle: Text| {
        let (times, last) = records.0.get(&(special.id.clone(), key.clone())).cloned().unwrap_or_default();
        let why_not = match now.or(last) {
            _ if holders > 0 => None,
            _ if live.is_empty() => Some(text!("nothing in this battle has this special now")),
            Some(hindrance) => Some(hindrance.words(content)),
            None => (times == 0).then_some(idle),
        };
        SentenceReport { section, key: key.to_string(), times, holders, why_not }
    };
    let bonus = |ready: &ReadyBonus| {
        let pieces = PieceId::all(battle.piece_count()).filter(|&piece| !battle.is_gone(piece.into()));
        let tried = || {
            pieces.clone().map(|piece| {
                live.iter().map(move |&id| ready.reaches(battle, id, piece, None, Default::default()).map(drop))
            })
        };
        let holders = tried()
            .filter(|tries| {
                tries.clone().any(|it| matches!(it, Ok(()) | Err(Some(Hindrance::Against | Hindrance::Attack))))
            })
            .count();
        let now = tried().flatten().find_map(|tried| tried.err().flatten());
        report("bonuses", &ready.key, holders, now, text!("no piece is one that it is for"))
    };
    let events = special.sentences.events.iter();
    let events = events.map(|ready| report("events", &ready.key, 0, None, text!("nothing has set it off yet")));
    let orders = special.orders.iter().map(|(key, spec)| {
        let readiness = live.iter().filter_map(|&instance| match battle.core().instances[instance].owner {
            Thing::Piece(piece) | Thing::Mount(piece, _) => {
                Some(Offer { instance, key, spec, to: piece.into() }.is_ready(battle))
            }
            _ => None,
        });
        let now = readiness.min_by_key(Result::is_err).and_then(Result::err);
        report("orders", key, 0, now, text!("nobody has given it yet"))
    });
    special.sentences.bonuses.iter().map(bonus).chain(events).chain(orders).collect()
}
