//! What a side of a skirmish can buy, and a force that fits a budget.

use std::collections::BTreeMap;

use content::Json;

use super::{ByEngine, Game};

/// A type of piece that is for sale.
#[derive(Clone, Debug)]
pub struct ForSale {
    /// Its qualified id.
    pub id: String,
    /// What players see it called.
    pub name: content::Text,
    /// What its pack says of it.
    pub description: content::Text,
    /// A ship's points, or a unit's value.
    pub price: i64,
    /// The most that one force may have.
    pub limit: Option<i64>,
    /// The least that a force with one must be worth.
    pub floor: i64,
}

/// What one faction sells.
#[derive(Clone, Debug, Default)]
pub struct Market {
    /// The cheapest first.
    pub items: Vec<ForSale>,
    /// The faction's ready-made forces.
    lists: Vec<BTreeMap<String, i32>>,
}

/// A force that is made up to a budget has no more pieces than this.
const MOST_PIECES: i32 = 200;

impl Market {
    /// For a side of a scenario. Without a faction, or if that has no roster, everything is for sale.
    pub fn of(game: &Game, scenario: &str, faction: Option<&str>) -> Self {
        let content = game.content();
        let Some((kind, battle)) = content.kind(game.any_engine().pieces()).zip(game.start(scenario, None).ok()) else {
            return Self::default();
        };
        let roster = faction.and_then(|id| game.show(&format!("factions.{id}.roster")).ok()).unwrap_or_default();
        let roster = roster.as_array().filter(|roster| !roster.is_empty());
        let entries = kind.entries().filter(|entry| !entry.is_abstract());
        let listed = entries.filter(|entry| roster.is_none_or(|roster| roster.contains(&entry.id.as_str().into())));
        let item = |entry: &content::Entry| {
            let fields = content.json(kind, entry);
            let price = match battle.engine.by_engine() {
                ByEngine::Fleet(_) => fields["points"].as_i64(),
                ByEngine::Ground(ground) => ground.value_of_type(&entry.id),
            };
            ForSale {
                id: entry.id.to_string(),
                name: content.name_of(&kind.name, entry).capitalised(),
                description: content.description_of(&kind.name, entry),
                price: price.unwrap_or(0),
                limit: fields["limit"].as_i64(),
                floor: fields["min-fleet-points"].as_i64().unwrap_or(0),
            }
        };
        let mut items: Vec<ForSale> = listed.map(item).collect();
        items.sort_by_key(|item| item.price);
        let fleets =
            content.kind("fleets").into_iter().flat_map(|kind| kind.entries().map(|entry| content.json(kind, entry)));
        let own = fleets.filter(|fleet: &Json| faction.is_some() && fleet["faction"].as_str() == faction);
        Self { items, lists: own.filter_map(|fleet| serde_json::from_value(fleet["ships"].clone()).ok()).collect() }
    }

    /// What a force costs here.
    pub fn price(&self, force: &BTreeMap<String, i32>) -> i64 {
        self.items.iter().map(|item| item.price * i64::from(force.get(&item.id).copied().unwrap_or(0))).sum()
    }

    /// The dearest ready-made force within the budget, made up with one of each item in turn, the dearest first.
    pub fn fill(&self, budget: i64) -> BTreeMap<String, i32> {
        let lists = self.lists.iter().rev().filter(|list| self.price(list) <= budget);
        let mut force = lists.max_by_key(|list| self.price(list)).cloned().unwrap_or_default();
        loop {
            let before = self.price(&force);
            for item in self.items.iter().rev().filter(|item| item.price > 0) {
                let (worth, count) = (self.price(&force) + item.price, force.get(&item.id).copied().unwrap_or(0));
                let is_allowed = item.floor <= worth && item.limit.is_none_or(|limit| i64::from(count) < limit);
                if is_allowed && worth <= budget && force.values().sum::<i32>() < MOST_PIECES {
                    force.insert(item.id.clone(), count + 1);
                }
            }
            if self.price(&force) == before {
                return force;
            }
        }
    }
}
