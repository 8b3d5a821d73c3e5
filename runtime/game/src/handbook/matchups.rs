//! How a piece fares against each other type. Every row is a forecast in a battle of just those two, so it follows the
//! game's own rules, whether those are an engine's or a script's.

use battle::{Command, Target};
use content::{Json, Text, text};
use fleet::ShipPlan;
use ground::costs::Costs;
use ground::kinds::UnitType;
use serde_json::json;

use super::{Table, number};
use crate::{Battle, ByEngine, EngineKind, Game, SideQueries};

/// A piece is set against no more types than this: those nearest it in the packs.
const MOST_RIVALS: usize = 40;
/// In a game with more types than this, a handbook would take too long to write with matchups.
const MOST_TYPES: usize = 300;
/// In hexes: how far apart two ships are.
const RANGE: i32 = 5;

/// What a piece takes from its rival on average, and what it loses.
type Losses = [Option<f64>; 2];

impl Game {
    /// `None` for anything but a piece that can fight something.
    #[doc(hidden)]
    pub fn matchups(&self, kind: &str, id: &str) -> Option<Table> {
        let types = self.content().kind(kind).filter(|_| kind == self.any_engine().pieces())?.entries();
        let types: Vec<&str> = types.filter(|entry| !entry.is_abstract()).map(|entry| entry.id.as_str()).collect();
        let place = types.iter().position(|other| *other == id).filter(|_| types.len() <= MOST_TYPES)?;
        let first = place.saturating_sub(MOST_RIVALS / 2).min(types.len().saturating_sub(MOST_RIVALS));
        let (rules, costs) = (self.show("rules").ok()?, Costs::of(self.content()));
        let (title, heads) = match self.engine_kind() {
            EngineKind::Fleet => (
                text!("A turn's fire at range {range}, each showing its best face", range = RANGE),
                [text!("Against"), text!("Deals"), text!("Takes")],
            ),
            EngineKind::Ground => (
                text!("Its attack in the open, with both whole"),
                [text!("Against"), text!("The enemy loses"), text!("It loses")],
            ),
        };
        let row = |rival: &&str| {
            let losses = battle::unheard(|| match self.engine_kind() {
                EngineKind::Fleet => self.ships_meet(&rules, [id, rival]),
                EngineKind::Ground => self.units_meet(&rules, &costs, [id, rival]),
            })?;
            let [dealt, taken] = losses.map(|loss| loss.map_or_else(|| Text::verbatim("-"), number));
            Some(vec![self.name_in(kind, rival), dealt, taken])
        };
        let rows: Vec<_> = types.iter().skip(first).take(MOST_RIVALS).filter_map(row).collect();
        (!rows.is_empty()).then(|| Table { title, rows: [vec![heads.to_vec()], rows].concat() })
    }

    /// A scenario that is in no pack, at the moment when its first side is awaited.
    fn staged(&self, scenario: &Json) -> Option<Battle> {
        let host = *self.any_engine().scenarios(self.content()).first()?;
        let mut battle = Battle::new(self, self.any_engine().open_changed(self.scripts(), host, scenario).ok()?, None);
        for _ in 0..3 {
            if battle.awaits(0) {
                return Some(battle);
            }
            battle.apply_in_place(&Command::Advance).ok()?;
        }
        None
    }

    fn ships_meet(&self, rules: &Json, [ship, rival]: [&str; 2]) -> Option<Losses> {
        // Facings run counter-clockwise from east, and faces clockwise from the front left.
        let side = |id: &str, x: i32, way: usize| {
            let built = self.blueprint(id)?;
            let damage = |face: &usize| built.firepower[*face].get(RANGE as usize - 1).copied().unwrap_or(0.0);
            let best = [4, 5, 3, 0, 2, 1].into_iter().max_by(|one, other| damage(one).total_cmp(&damage(other)))?;
            let piece = json!({"type": id, "at": [x, 0], "facing": (way + best + 5) % 6});
            Some(json!({"faction": built.faction.map(|(id, _)| id), "pieces": {"one": piece}}))
        };
        let sides = json!({"own": side(ship, -RANGE / 2, 0)?, "other": side(rival, RANGE - RANGE / 2, 3)?});
        let mut scenario = json!({"sides": sides, "rules": rules});
        scenario["rules"]["sensing"]["mode"] = "open".into();
        if ["width", "height"].iter().any(|side| rules["map"][side].as_i64() < Some((2 * RANGE).into())) {
            return None;
        }
        let queries = SideQueries::new(self.staged(&scenario)?, 0);
        let ByEngine::Fleet(fleet) = queries.by_engine() else { return None };
        let exchange = fleet.exchanges("A-one", &ShipPlan::default()).ok()?.pop()?;
        Some([exchange.dealt, exchange.taken].map(|salvo| salvo.map(|salvo| salvo.damage)))
    }

    /// At the shortest range from which the first can attack the second.
    fn units_meet(&self, rules: &Json, costs: &Costs, [unit, rival]: [&str; 2]) -> Option<Losses> {
        let figures = &self.content().get::<UnitType>(unit)?.fields.figures;
        let mut ranges = vec![figures.range_ground_min, figures.range_air_min];
        ranges.extend(figures.attacks.values().map(|attack| attack.range_min));
        ranges.sort_unstable();
        ranges.dedup();
        let legend = json!({"a": costs.plainest_for(unit)?, "b": costs.plainest_for(rival)?});
        ranges.into_iter().find_map(|range| {
            let side = |id: &str, x: i32| json!({"pieces": {"one": {"type": id, "at": [x, 0]}}});
            let mut scenario = json!({
                // One row alone would be taken for several that the host has run together.
            "rows": ("a".repeat(range.max(1) as usize) + "b\n").repeat(2),
                "legend": legend,
                "sides": {"own": side(unit, 0), "other": side(rival, range.max(1))},
                "rules": rules,
            });
            scenario["rules"]["fog"]["enabled"] = false.into();
            scenario["rules"]["opening"]["compensated"] = false.into();
            scenario["rules"]["victory"]["elimination"] = false.into();
            scenario["rules"]["activation"].as_object_mut()?.shift_remove("order");
            let attack = Command::Attack { piece: "A-one".into(), target: Target::Piece("B-one".into()) };
            let forecast = self.staged(&scenario)?.forecast(&attack).ok()?;
            Some(["B-one", "A-one"].map(|id| Some(forecast.pieces.get(id).map_or(0.0, |risk| risk.mean_loss))))
        })
    }
}
