//! The pairings of factions at a budget, each with its written fleet or with forces that are bought for it.

use content::diagnostic::Outcome;
use content::pack::bare;

use super::draw::{Draw, Entrant, Role, told_apart};
use super::plan::Purchase;
use super::shop::{self, Shop};
use super::stock::Stock;
use super::venue::Venue;

/// The most forces that are bought for one faction at one budget.
const MOST_BOUGHT: usize = 8;

impl Draw<'_> {
    pub fn budgets(&mut self) -> Outcome<()> {
        let (brief, stock) = (self.brief, Stock::of(self.game)?);
        let (study, own) = (&brief.fields.study, brief.only.as_ref());
        let own = study.factions.iter().find(|faction| own.is_some_and(|row| row == bare(faction)));
        for &budget in &brief.fields.budgets {
            let arena = stock.arena_at(budget.into(), own.map(|faction| faction.as_str()));
            let shops = study.factions.iter().map(|faction| stock.shop_in(&arena, Some(faction)));
            let entrants = told_apart(shops.filter_map(|shop| self.entrant(&stock, &shop, budget)).collect());
            let mut places: Vec<Vec<Venue>> =
                study.scenarios.iter().map(|scenario| vec![Venue::written(self.game, scenario)]).collect();
            places.extend(places.is_empty().then_some(arena.venues));
            for venues in places.iter().filter(|_| entrants.len() > 1) {
                self.all_against_all(venues, &budget.to_string(), &entrants)?;
            }
        }
        Ok(())
    }

    /// `None` for a faction that sits the budget out.
    fn entrant(&mut self, stock: &Stock<'_>, shop: &Shop, budget: i32) -> Option<Entrant> {
        let faction = shop.faction.as_deref()?;
        let (row, name) = (bare(faction).to_owned(), format!("{}-{budget}", bare(faction)));
        let why = match stock.written(faction, budget.into()) {
            _ if self.brief.buys_all => "that was asked for".to_owned(),
            Err(why) => why,
            Ok((id, force)) => {
                let cost = shop::cost(&stock.items, &force.pieces);
                let note = format!("`{name}` spends only {cost} of its {budget} points.");
                self.plan.notes.extend((!shop::is_spent(cost, budget.into())).then_some(note));
                return Some(Entrant { row, ..Entrant::fleet(self.game, &id) });
            }
        };
        let forces = shop.varied(budget.into(), MOST_BOUGHT);
        let lists = forces.iter().map(|force| force.pieces.clone()).collect();
        self.plan.bought.push(Purchase { row: row.clone(), budget, why, forces: lists });
        (!forces.is_empty()).then(|| Entrant { name, row, roles: forces.into_iter().map(Role::Bought).collect() })
    }
}
