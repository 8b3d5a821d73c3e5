//! What a side of a skirmish can buy, and a force that fits a budget.

use std::any::Any;
use std::collections::BTreeMap;

use content::Json;

use super::Game;

/// A type of piece that is for sale.
#[derive(Clone, Debug)]
pub struct Ware {
    /// Its qualified id.
    pub id: String,
    /// What players see it called.
    pub name: String,
    /// What its pack says of it.
    pub description: String,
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
    pub wares: Vec<Ware>,
    /// The faction's ready-made forces.
    lists: Vec<BTreeMap<String, i32>>,
}

/// A force that is made up to a budget has no more pieces than this.
const MOST_PIECES: i32 = 200;

impl Market {
    /// For a side of a scenario. Without a faction, or if that has no roster, everything is for sale.
    pub fn of(game: &Game, scenario: &str, faction: Option<&str>) -> Self {
        let content = game.content();
        let Some((kind, battle)) = content.kind("ships").or(content.kind("units")).zip(game.start(scenario, None).ok())
        else {
            return Self::default();
        };
        let ground = (&*battle.engine as &dyn Any).downcast_ref::<ground::Battle>();
        let roster = faction.and_then(|id| game.show(&format!("factions.{id}.roster")).ok()).unwrap_or_default();
        let roster = roster.as_array().filter(|roster| !roster.is_empty());
        let entries = kind.entries().filter(|entry| !entry.is_abstract());
        let listed = entries.filter(|entry| roster.is_none_or(|roster| roster.contains(&entry.id.as_str().into())));
        let ware = |entry: &content::Entry| {
            let fields = content.json(kind, entry);
            Ware {
                id: entry.id.to_string(),
                name: content::diagnostic::capitalised(&entry.name()),
                description: entry.description().into(),
                price: ground.map_or(fields["points"].as_i64(), |ground| ground.value_of_type(&entry.id)).unwrap_or(0),
                limit: fields["limit"].as_i64(),
                floor: fields["min-fleet-points"].as_i64().unwrap_or(0),
            }
        };
        let mut wares: Vec<Ware> = listed.map(ware).collect();
        wares.sort_by_key(|ware| ware.price);
        let fleets =
            content.kind("fleets").into_iter().flat_map(|kind| kind.entries().map(|own| content.json(kind, own)));
        let own = fleets.filter(|fleet: &Json| faction.is_some() && fleet["faction"].as_str() == faction);
        Self { wares, lists: own.filter_map(|fleet| serde_json::from_value(fleet["ships"].clone()).ok()).collect() }
    }

    /// What a force costs here.
    pub fn price(&self, force: &BTreeMap<String, i32>) -> i64 {
        self.wares.iter().map(|ware| ware.price * i64::from(force.get(&ware.id).copied().unwrap_or(0))).sum()
    }

    /// The dearest ready-made force within the budget, made up with one of each ware in turn, the dearest first.
    pub fn fill(&self, budget: i64) -> BTreeMap<String, i32> {
        let lists = self.lists.iter().rev().filter(|list| self.price(list) <= budget);
        let mut force = lists.max_by_key(|list| self.price(list)).cloned().unwrap_or_default();
        loop {
            let before = self.price(&force);
            for ware in self.wares.iter().rev().filter(|ware| ware.price > 0) {
                let (worth, count) = (self.price(&force) + ware.price, force.get(&ware.id).copied().unwrap_or(0));
                let is_allowed = ware.floor <= worth && ware.limit.is_none_or(|limit| i64::from(count) < limit);
                if is_allowed && worth <= budget && force.values().sum::<i32>() < MOST_PIECES {
                    force.insert(ware.id.clone(), count + 1);
                }
            }
            if self.price(&force) == before {
                return force;
            }
        }
    }
}
