//! The pairings of each type of piece against each other, in numbers that cost the same.

use content::diagnostic::{Outcome, quoted};

use super::draw::{Draw, Entrant, Role};
use super::shop::{Force, Item};
use super::stock::{Stock, short};

/// In percent, how far the two sides' costs may differ.
const MOST_GAP: i64 = 5;
const LEAST_PIECES: i64 = 6;
const MOST_OF_A_SIDE: i64 = 40;

/// The fewest of each that come to nearly the same cost, and make a battle rather than a duel where they can.
fn equal_numbers(prices: [i64; 2]) -> Option<[i64; 2]> {
    let counts = (1..=MOST_OF_A_SIDE).map(|first| [first, (2 * first * prices[0] + prices[1]) / (2 * prices[1])]);
    let is_equal = |[first, second]: &[i64; 2]| {
        let costs = [first * prices[0], second * prices[1]];
        *second <= MOST_OF_A_SIDE && 100 * (costs[0] - costs[1]).abs() <= MOST_GAP * costs[0].min(costs[1])
    };
    counts.filter(is_equal).min_by_key(|[first, second]| (LEAST_PIECES - first - second).max(0))
}

impl Draw<'_> {
    pub fn matchups(&mut self) -> Outcome<()> {
        let (stock, only) = (Stock::of(self.game)?, self.brief.only.as_deref());
        let (kind, items) = (stock.kind(), stock.shop(None, 0).items);
        let name = |item: &Item| short(stock.game.content(), kind, &item.id).to_owned();
        let builders: Vec<Option<String>> = items.iter().map(|item| stock.builder(&item.id)).collect();
        let unlimited = items.iter().filter(|item| item.limit.is_some());
        let unlimited = unlimited.map(|item| format!("{kind}.{}.limit={MOST_OF_A_SIDE}", item.id));
        let settings: Vec<String> = items.iter().filter_map(|item| stock.licence(&item.id)).chain(unlimited).collect();
        let mut unmet = Vec::new();
        for pair in (0..items.len()).flat_map(|first| (first + 1..items.len()).map(move |second| [first, second])) {
            let ([first, second], names) = (pair.map(|it| &items[it]), pair.map(|it| name(&items[it])));
            if only.is_some_and(|row| names.iter().all(|name| name != row)) {
                continue;
            }
            let counts = equal_numbers([first.price, second.price]);
            let arena = stock.arena(&[&first.id, &second.id], counts.into_iter().flatten().max().unwrap_or(1));
            let Some(counts) = counts.filter(|_| arena.admits(&first.id) && arena.admits(&second.id)) else {
                unmet.push(names.join(" v "));
                continue;
            };
            let entrants = [0, 1].map(|side| {
                let pieces = [(items[pair[side]].id.clone(), counts[side] as i32)].into();
                let roles = vec![Role::Bought(Force { faction: builders[pair[side]].clone(), pieces })];
                Entrant { name: format!("{} {}", counts[side], names[side]), row: names[side].clone(), roles }
            });
            let pairing = self.meet(&arena.venues, &entrants.each_ref(), &settings)?;
            for (place, own) in entrants.iter().enumerate() {
                let other = &entrants[1 - place];
                self.pool(format!("{} v {}", own.name, other.name), &own.row, &other.row, (pairing, place));
            }
        }
        let rank = |row: &String| items.iter().position(|item| name(item) == *row);
        self.plan.cells.sort_by_cached_key(|cell| (rank(&cell.row), rank(&cell.column)));
        self.plan.notes.push("Each row fights each column at equal cost. A draw is a win for neither.".into());
        let note = format!("These have no terrain in common, or no numbers that cost the same: {}.", quoted(&unmet));
        self.plan.notes.extend((!unmet.is_empty()).then_some(note));
        Ok(())
    }
}
