//! Buys legal forces at today's prices.

use std::collections::BTreeMap;

use rand_core::Rng;
use rand_pcg::Pcg32;

/// In percent. A force that leaves more of a budget unspent would lose for that reason alone.
const LEAST_SPENT: i64 = 85;
/// A purchase is tried so many times, unless one leaves less than a thirtieth of the budget.
const TRIES: usize = 8;

/// How many of each type, by qualified id.
pub type Pieces = BTreeMap<String, i32>;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Force {
    pub faction: Option<String>,
    pub pieces: Pieces,
}

/// A type of piece that is for sale.
#[derive(Clone)]
pub(super) struct Item {
    pub id: String,
    pub price: i64,
    /// The most that a force may have of all the items of its `group`.
    pub limit: Option<i64>,
    pub group: String,
    /// The least that a force with one must cost.
    pub floor: i64,
}

/// What one faction sells.
#[derive(Clone)]
pub(super) struct Shop {
    pub faction: Option<String>,
    /// The cheapest first. None is free.
    pub items: Vec<Item>,
    /// The most pieces in a force.
    pub room: i32,
}

/// Random choices that a text fixes.
pub(super) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: &str) -> Self {
        Self(Pcg32::new(content::number::digest(seed.as_bytes()), 0))
    }

    /// From 0 to just under 1.
    pub fn share(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.share() * count as f64) as usize
    }

    /// One of the choices, each as often as its weight says.
    pub fn pick<T>(&mut self, choices: impl Iterator<Item = (T, f64)> + Clone) -> Option<T> {
        let mut left = self.share() * choices.clone().map(|(_, weight)| weight).sum::<f64>();
        let mut passed = choices.skip_while(|(_, weight)| {
            left -= weight;
            left >= 0.0
        });
        passed.next().map(|(choice, _)| choice)
    }
}

/// Whether so much is enough of a budget for a fair fight.
pub(super) fn is_spent(cost: i64, budget: i64) -> bool {
    cost > 0 && 100 * cost >= LEAST_SPENT * budget
}

/// How many pieces there are of the items that pass a test.
fn count(items: &[Item], pieces: &Pieces, test: impl Fn(&Item) -> bool) -> i64 {
    items.iter().filter(|item| test(item)).filter_map(|item| pieces.get(&item.id)).map(|&count| i64::from(count)).sum()
}

pub(super) fn cost(items: &[Item], pieces: &Pieces) -> i64 {
    items.iter().filter_map(|item| Some(item.price * i64::from(*pieces.get(&item.id)?))).sum()
}

/// Whether a force keeps to every limit and floor.
pub(super) fn is_legal(items: &[Item], pieces: &Pieces) -> bool {
    let (total, mut bought) = (cost(items, pieces), items.iter().filter(|item| pieces.get(&item.id) > Some(&0)));
    let is_few = |item: &Item| item.limit.is_none_or(|most| count(items, pieces, |it| it.group == item.group) <= most);
    bought.all(|item| item.floor <= total && is_few(item))
}

impl Shop {
    pub fn cost(&self, pieces: &Pieces) -> i64 {
        cost(&self.items, pieces)
    }

    pub fn force(&self, pieces: Pieces) -> Force {
        Force { faction: self.faction.clone(), pieces }
    }

    /// Those that some force of a budget can have.
    pub fn within(&self, budget: i64) -> impl Iterator<Item = &Item> + Clone {
        self.items.iter().filter(move |item| item.price.max(item.floor) <= budget && item.limit != Some(0))
    }

    pub fn keeping(&self, test: impl Fn(&Item) -> bool) -> Self {
        Self { items: self.items.iter().filter(|item| test(item)).cloned().collect(), ..self.clone() }
    }

    /// Adds to `start` at random, with a taste for some of the items, until nothing more can be bought.
    fn add_to(&self, start: &Pieces, budget: i64, dice: &mut Dice) -> Pieces {
        let taste = |item: &Item| (0.01 + libm::pow(dice.share(), 3.0)) / (item.price as f64).sqrt();
        let (tastes, mut pieces): (Vec<f64>, _) = (self.within(budget).map(taste).collect(), start.clone());
        loop {
            let (left, room) = (budget - self.cost(&pieces), i64::from(self.room - pieces.values().sum::<i32>()));
            let has_room = |item: &Item| {
                room > 0
                    && item.limit.is_none_or(|most| count(&self.items, &pieces, |it| it.group == item.group) < most)
            };
            let allowed = self.within(budget).zip(&tastes).filter(|(item, _)| item.price <= left && has_room(item));
            // Where room is short, only what is dear enough can spend the budget.
            let enough = allowed.clone().map(|(item, _)| item.price).max().unwrap_or(0).min(left / room.max(1));
            let choices = allowed.filter(|(item, _)| item.price >= enough).map(|(item, taste)| (item, *taste));
            let Some(item) = dice.pick(choices) else { return pieces };
            *pieces.entry(item.id.clone()).or_default() += 1;
        }
    }

    /// A legal force that has `start` in it, and spends as much of the budget as it readily can.
    pub fn buy(&self, start: &Pieces, budget: i64, dice: &mut Dice) -> Option<Pieces> {
        let mut best: Option<(i64, Pieces)> = None;
        for _ in 0..TRIES {
            let pieces = self.add_to(start, budget, dice);
            let cost = self.cost(&pieces);
            if cost <= budget && cost > best.as_ref().map_or(0, |best| best.0) && is_legal(&self.items, &pieces) {
                best = Some((cost, pieces));
                if 30 * (budget - cost) <= budget {
                    break;
                }
            }
        }
        best.map(|(_, pieces)| pieces)
    }

    /// Up to so many different forces that spend a budget. Each is built round another item, so that all are fielded
    /// if there are no more items than that. They follow from the prices alone.
    pub fn varied(&self, budget: i64, most: usize) -> Vec<Force> {
        let (items, mut forces) = (self.within(budget).collect::<Vec<_>>(), Vec::new());
        let wanted = items.len().max(most / 2).min(most);
        // Each budget starts elsewhere, so that a long roster has its turn over several.
        for (number, item) in items.iter().cycle().skip(budget as usize % items.len().max(1)).take(wanted).enumerate() {
            let dice = &mut Dice::new(&format!("{budget}-{number}"));
            let pieces = self.buy(&[(item.id.clone(), 1)].into(), budget, dice);
            let force = pieces.filter(|pieces| is_spent(self.cost(pieces), budget)).map(|pieces| self.force(pieces));
            forces.extend(force.filter(|force| !forces.contains(force)));
        }
        forces
    }
}
