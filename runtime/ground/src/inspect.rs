//! A battle laid open for a pack's tests: its facts, and ways to arrange a position.

use battle::{
    EngineBattle, Inspect, Model, Owner, PieceId, SideId, Thing, arrange_specials, bad_step, core_facts, resources_of,
    specials_had, specials_of, step_fields,
};
use content::Json;
use content::diagnostic::{Outcome, suggestion};
use content::pack::bare;
use serde_json::json;

use super::Battle;
use super::effects::Stat;
use super::hooks::Hook;
use super::legality::Arrival;
use super::sequence::Phase;
use super::unit::{Post, bit};

const SETTABLE: [&str; 6] = ["at", "strength", "experience", "movement-left", "spent", "specials"];

fn whole(json: &Json, key: &str, least: i32, most: i32) -> Outcome<i32> {
    let number =
        json.as_i64().and_then(|number| i32::try_from(number).ok()).filter(|number| (least..=most).contains(number));
    number.map_or_else(
        || bad_step(format!("`{key}` must be a whole number from {least} to {most}, not `{json}`"), None),
        Ok,
    )
}

impl Inspect for Battle {
    fn rolls(&self) -> &'static [&'static str] {
        &["attack", "counterattack", "coin", "special"]
    }

    fn types(&self) -> Vec<(SideId, &content::pack::Name)> {
        self.state.units.iter().map(|unit| (unit.side, &unit.kind)).collect()
    }

    fn moments(&self) -> &'static [&'static str] {
        &["turn", "round"]
    }

    /// A turn is one side's or one unit's, and a round is one of each.
    fn is_at(&self, moment: &str) -> bool {
        let (count, first) = (self.side_count(), self.state.first_side.0);
        let leader = (first..first + count).map(|side| SideId(side % count)).find(|&side| !self.state.is_out[side]);
        self.state.phase == Phase::Playing
            && self.state.steps == 0
            && (moment == "turn"
                || (moment == "round"
                    && self.state.queue.as_ref().map_or(leader == Some(self.state.side), |it| !it.is_under_way)))
    }

    fn facts(&self) -> Json {
        let (mut facts, side) = (core_facts(self), |side: SideId| self.setup.sides.get(side.0).map(|side| &side.key));
        facts["side"] = json!(side(self.state.side));
        facts["offer"] = json!(self.offer(None));
        facts["turn-order"] = json!(self.turn_order(None));
        for (index, side) in SideId::each(&self.setup.sides) {
            let is_zoned =
                |&cell: &_| self.is_in_zone(cell, bit(index)) && self.field.tiles[cell].sides & bit(index) == 0;
            facts["sides"][side.key.as_str()] = json!({
                "out": self.state.is_out[index],
                "units": self.army(index).count(),
                "buildings": self.holdings(index).collect::<Vec<_>>(),
                "zone": self.grid().cells().filter(is_zoned).collect::<Vec<_>>(),
                "specials": specials_of(self, Owner::Side(index)),
                "resources": resources_of(self, index),
            });
        }
        for unit in self.pieces() {
            facts["pieces"][self.unit(unit).id.as_str()] = self.unit_facts(unit);
        }
        facts
    }

    fn piece_id(&self, id: &str) -> Outcome<&str> {
        Ok(&self.unit(self.find_unit(id, None)?).id)
    }

    fn arrange(&mut self, id: &str, changes: &Json) -> Outcome<()> {
        let index = self.find_unit(id, None)?;
        for (key, value) in step_fields(changes, "what is set")? {
            let (unit, highest) = (self.unit(index), self.rules().experience.highest());
            match key.as_str() {
                "at" if !unit.is_fielded() => {
                    return bad_step("`at` can be set only for a unit in the field".into(), None);
                }
                "at" => self.read_cell(value, key).map(|at| self.alter(index, |unit| unit.at = at))?,
                "strength" => self.state.units[index].strength = whole(value, key, 1, unit.derived.whole)?,
                "experience" => self.state.units[index].experience = whole(value, key, 0, highest)?,
                "movement-left" => {
                    self.state.units[index].used.points =
                        unit.stats().movement - whole(value, key, 0, unit.stats().movement)?
                }
                "spent" if let Json::Bool(is_spent) = value => self.state.units[index].used.is_spent = *is_spent,
                "spent" => return bad_step(format!("`spent` must be true or false, not `{value}`"), None),
                "specials" => arrange_specials(self, index, value)?,
                _ => return bad_step(format!("a test cannot set `{key}`"), suggestion(key, SETTABLE)),
            }
        }
        self.history = Default::default();
        battle::begin_command();
        battle::sentences::follow_position(self);
        self.announce(Hook::Refresh)
    }

    /// Takes `damage` from its strength.
    fn strike(&mut self, id: &str, blow: &Json) -> Outcome<()> {
        let unit = self.find_unit(id, None)?;
        if let Some(key) = step_fields(blow, "a hit")?.keys().find(|key| *key != "damage") {
            return bad_step(format!("a hit has no `{key}`"), suggestion(key, ["damage"]));
        }
        let loss = whole(&blow["damage"], "damage", 0, 1_000_000)?.min(self.unit(unit).strength);
        self.history = Default::default();
        battle::begin_command();
        self.wound(&[(unit, loss, None)])?;
        self.test_elimination()?;
        self.close()
    }
}

impl Battle {
    fn unit_facts(&self, index: PieceId) -> Json {
        let (unit, stats, id) = (self.unit(index), self.unit(index).stats(), |unit| self.id_of(Thing::Piece(unit)));
        let survey = unit.is_fielded().then(|| self.survey(index, unit.points_left()));
        let is_open =
            |at| at == unit.at || !matches!(self.arrival(index, at), Err(_) | Ok(Arrival::Board(_) | Arrival::Join(_)));
        let mut reach: Vec<_> = survey.iter().flat_map(|survey| survey.cells()).filter(|end| is_open(end.at)).collect();
        reach.sort_by_key(|end| end.at);
        let known_to = SideId::each(&self.setup.sides).filter(|(side, _)| self.knows(*side, index));
        json!({
            "alive": unit.is_alive(), "type": bare(&unit.kind), "side": self.setup.sides.get(unit.side.0).map(|side| &side.key),
            "at": unit.at, "fielded": unit.is_fielded(), "stored": unit.is_stored(),
            "carrier": if let Post::Carried(carrier) = unit.post { Some(id(carrier)) } else { None },
            "cargo": self.passengers(index).map(id).collect::<Vec<_>>(),
            "strength": if unit.is_alive() { unit.strength } else { 0 }, "experience": unit.experience,
            "spent": unit.used.is_spent, "movement-left": unit.points_left(),
            "move": stats.movement, "sight": stats.sight, "initiative": stats.initiative, "max-strength": stats.strength, "has": specials_had(self, index),
            "attack-ground": self.stat(index, Stat::AttackGround), "attack-air": self.stat(index, Stat::AttackAir), "defence": self.stat(index, Stat::Defence),
            "reach": reach.iter().map(|end| [end.at.x, end.at.y, end.cost]).collect::<Vec<_>>(),
            "known-to": known_to.map(|(_, side)| &side.key).collect::<Vec<_>>(),
            "statuses": self.statuses(index), "specials": specials_of(self, Owner::Piece(index)),
        })
    }
}
