//! What a position is worth to a side: its pieces, the specials and resources that have a worth, and victory.

use content::pack::Name;

use super::{Rehearse, sign};
use crate::actions::{Action, Scene};
use crate::resources::{self, Resource};
use crate::sentences::Slot;
use crate::{Datum, PieceId, SideId, Thing};

/// Of what a resource buys, the share that it is worth while it is not spent.
const IN_HAND: f64 = 0.5;
/// What one order's cost is worth, of a resource that buys no pieces, as a share of an ordinary piece.
const NOMINAL: f64 = 0.04;

pub struct Scale {
    pub side: SideId,
    /// The mean worth of a piece.
    pub ordinary: f64,
    rates: Vec<Rate>,
}

/// What one of a resource is worth.
struct Rate {
    id: Name,
    worth: f64,
    is_stated: bool,
}

impl Scale {
    pub fn of<E: Rehearse>(battle: &E, side: SideId) -> Self {
        let worths = PieceId::all(battle.piece_count()).map(|piece| battle.worth(piece)).filter(|&worth| worth > 0.0);
        let (sum, count) = worths.fold((0.0, 0.0), |(sum, count), worth| (sum + worth, count + 1.0));
        let ordinary = if count > 0.0 { sum / count } else { 1.0 };
        let rates = battle.scripts().content.all::<Resource>().map(|resource| {
            let (id, stated) = (resource.entry.id.clone(), resource.worth.map(|worth| worth.to_f64()));
            let worth = stated.unwrap_or_else(|| by_what_it_buys(battle, side, &id, ordinary));
            Rate { id, worth, is_stated: stated.is_some() }
        });
        Self { side, ordinary, rates: rates.collect() }
    }

    pub fn weigh<E: Rehearse>(&self, battle: &E, victory: f64) -> f64 {
        let mut worth = battle.balance(self.side, victory);
        for (instance, attachment) in battle.core().instances.iter().zip(&battle.wiring().attachments) {
            if let (Some(stated), Thing::Piece(piece), false) =
                (attachment.special.worth, instance.owner, instance.is_silent)
            {
                worth += stated.to_f64() * sign(battle, self.side, piece);
            }
        }
        for side in battle.sides().filter(|_| !self.rates.is_empty()) {
            let sign = if battle.teams().is_enemy(self.side, side) { -1.0 } else { 1.0 };
            let held = |rate: &Rate| rate.worth * resources::amount(battle, side, &rate.id).to_f64();
            worth += sign * self.rates.iter().map(held).sum::<f64>();
        }
        worth
    }

    /// The worth of what the side has spent: of resources whose worth the pack states, and of the others.
    pub fn spent<E: Rehearse>(&self, before: &E, after: &E) -> [f64; 2] {
        let mut spent = [0.0; 2];
        for rate in &self.rates {
            let [had, has] = [before, after].map(|battle| resources::amount(battle, self.side, &rate.id).to_f64());
            spent[usize::from(!rate.is_stated)] += rate.worth * (had - has).max(0.0);
        }
        spent
    }
}

/// From the sentences that take it as their cost.
fn by_what_it_buys<E: Rehearse>(battle: &E, side: SideId, id: &Name, ordinary: f64) -> f64 {
    let (wiring, mut seen) = (battle.wiring(), Vec::new());
    let (mut bought, mut paid, mut dearest) = (0.0, 0.0, 0.0_f64);
    for instance in wiring.slot(Slot::Orders).iter().map(|listener| listener.instance) {
        let special = &wiring.attachments[instance].special;
        if seen.contains(&&special.id) || battle.core().instances[instance].is_silent {
            continue;
        }
        seen.push(&special.id);
        for (key, spec) in &special.orders {
            let Some(cost) = spec.sentence.limits.cost.as_ref().and_then(|cost| cost.get(id)) else { continue };
            let choices = spec.choices.iter().map(|choice| Datum::from(spec.chosen(choice)));
            for value in choices.chain(spec.choices.is_empty().then_some(Datum::Nil)) {
                let scene = Scene { target: &value, ..Scene::of(instance, key, Thing::Side(side)) };
                let price = scene.number(battle, cost).to_f64();
                let spawned = |action: &Action| match action {
                    Action::Spawn(kind) => battle.worth_of_type(&scene.entry(battle, E::PIECES, kind)?),
                    _ => None,
                };
                match spec.sentence.items.iter().flat_map(|item| item.actions.iter()).find_map(spawned) {
                    Some(worth) if price > 0.0 => (bought, paid) = (bought + worth, paid + price),
                    _ => dearest = dearest.max(price),
                }
            }
        }
    }
    if paid > 0.0 { IN_HAND * bought / paid } else { NOMINAL * ordinary / if dearest > 0.0 { dearest } else { 10.0 } }
}
