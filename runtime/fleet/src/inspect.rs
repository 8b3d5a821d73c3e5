//! A battle laid open for a pack's tests: its facts, and ways to arrange a position.

use battle::script::yaml_name;
use battle::{
    EngineBattle, Inspect, Model, Owner, PieceId, SideId, arrange_specials, bad_step, core_facts, resources_of,
    specials_had, specials_of, step_fields,
};
use content::Json;
use content::diagnostic::{Outcome, suggestion};
use content::number::{Fixed, narrow};
use content::pack::bare;
use serde_json::json;

use super::Battle;
use super::damage::Hit;
use super::effects::{LARGEST, Stat, Status};
use super::face::Face;
use super::sequence::Phase;

const ROLLS: [&str; 11] =
    ["initiative", "tie", "to-hit", "pip", "screen", "escort", "system", "mount", "dodge", "point-defence", "special"];

const SETTABLE: [&str; 9] =
    ["at", "facing", "structure", "power", "reserve", "magazine", "hexes-moved", "shields", "specials"];
const SHIELDS: [&str; 3] = ["up", "damaged", "down"];

fn amount(json: &Json, key: &str) -> Outcome<Fixed> {
    let number = json.as_f64().and_then(Fixed::from_f64).filter(|number| (Fixed::ZERO..=LARGEST).contains(number));
    number.map_or_else(|| bad_step(format!("`{key}` must be a number of 0 or more, not `{json}`"), None), Ok)
}

impl Inspect for Battle {
    fn rolls(&self) -> &'static [&'static str] {
        &ROLLS
    }

    fn types(&self) -> Vec<(SideId, &content::pack::Name)> {
        self.state.ships.iter().map(|ship| (ship.builder, &ship.kind)).collect()
    }

    fn moments(&self) -> &'static [&'static str] {
        &["missiles", "upkeep", "round", "turn"]
    }

    /// Whether the next `advance` starts a turn, ends its upkeep, starts a round or is a ship's action.
    fn is_at(&self, moment: &str) -> bool {
        match moment {
            "turn" => self.state.phase == Phase::Arrival && self.state.core.turn > 1,
            "missiles" => self.state.phase == Phase::Upkeep,
            "upkeep" => self.state.phase == Phase::RoundStart && self.state.round == 0,
            "round" => matches!(self.state.phase, Phase::RoundStart | Phase::TurnEnd) && self.state.round > 0,
            _ => false,
        }
    }

    fn facts(&self) -> Json {
        let mut facts = core_facts(self);
        facts["round"] = self.state.round.into();
        facts["missiles"] = self.state.missiles.len().into();
        for (index, side) in SideId::each(&self.setup.sides) {
            facts["sides"][side.key.as_str()] = json!({"points": self.points(index), "resources": resources_of(self, index), "specials": specials_of(self, Owner::Side(index))});
        }
        for index in self.pieces() {
            facts["pieces"][self.state.ships[index].id.as_str()] = self.ship_facts(index);
        }
        facts
    }

    fn piece_id(&self, id: &str) -> Outcome<&str> {
        Ok(&self.state.ships[self.find_ship(id)?].id)
    }

    fn arrange(&mut self, id: &str, changes: &Json) -> Outcome<()> {
        let index = self.find_ship(id)?;
        for (key, value) in step_fields(changes, "what is set")? {
            match key.as_str() {
                "at" => self.state.ships[index].at = self.read_hex(value, key)?,
                "shields" => self.arrange_shields(index, value)?,
                "specials" => arrange_specials(self, index, value)?,
                _ if !SETTABLE.contains(&key.as_str()) => {
                    return bad_step(format!("a test cannot set `{key}`"), suggestion(key, SETTABLE));
                }
                _ => {
                    let (ship, number) = (&mut self.state.ships[index], amount(value, key)?);
                    match key.as_str() {
                        "facing" if number > 5.into() => {
                            return bad_step(format!("`facing` is from 0 to 5, not {number}"), None);
                        }
                        "structure" if !number.is_positive() => {
                            return bad_step(
                                "`structure` must be above 0".into(),
                                Some("to destroy a ship, use `hit`".into()),
                            );
                        }
                        "facing" => ship.facing = narrow(number.floor()).into(),
                        "structure" => ship.damage = ship.stats().structure - number,
                        "power" => (ship.pool, ship.reserve) = (number, ship.reserve.min(number)),
                        "reserve" => ship.reserve = number.min(ship.pool),
                        "magazine" => ship.missiles_launched = ship.design.magazine - narrow(number.floor()),
                        _ => ship.hexes_moved = narrow(number.floor()),
                    }
                }
            }
        }
        self.reckon(index);
        self.update_contacts();
        battle::begin_command();
        battle::sentences::follow_position(self);
        self.announce(super::hooks::Hook::Refresh)
    }

    /// Hits a ship from nowhere: `{damage, from, spread, bypasses-shields}`.
    fn strike(&mut self, id: &str, blow: &Json) -> Outcome<()> {
        const KEYS: [&str; 4] = ["damage", "from", "spread", "bypasses-shields"];
        let index = self.find_ship(id)?;
        if let Some(key) = step_fields(blow, "a hit")?.keys().find(|key| !KEYS.contains(&key.as_str())) {
            return bad_step(format!("a hit has no `{key}`"), suggestion(key, KEYS));
        }
        let origin = blow.get("from").map_or(Ok(self.state.ships[index].at), |from| self.read_hex(from, "from"))?;
        let spread =
            blow.get("spread").map_or(Ok(0), |spread| amount(spread, "spread").map(|spread| narrow(spread.floor())))?;
        battle::begin_command();
        let hit = Hit::new("beam", None, index, amount(&blow["damage"], "damage")?, origin);
        self.hit(Hit { spread, bypasses_shields: blow["bypasses-shields"] == true, ..hit }).map(drop)
    }
}

impl Battle {
    fn ship_facts(&self, index: PieceId) -> Json {
        let (ship, mut faces) = (&self.state.ships[index], Face::ALL);
        faces.sort_by_key(|face| face.number());
        let mount = |(design, state): (&super::design::MountDesign, &super::ship::MountState)| {
            let arc: Vec<i32> = faces.iter().filter(|&&face| design.arc[face]).map(|face| face.number()).collect();
            let ends: Vec<i32> = design.bands.iter().map(|band| band.to).collect();
            (
                design.id.to_string(),
                json!({"weapon": bare(&design.weapon), "faces": arc, "range": design.range, "band-ends": ends, "lost": state.is_lost, "fired": state.has_fired}),
            )
        };
        let shields: Json = faces
            .iter()
            .map(|&face| (face.number().to_string(), SHIELDS[(ship.derived.hole[face] * 2).floor() as usize]))
            .collect();
        let stats = ship.stats();
        json!({
            "alive": ship.is_alive, "side": self.setup.sides[ship.side].key, "at": ship.at, "facing": ship.facing, "known": ship.seen_with.is_some(),
            "points": ship.design.points, "structure": ship.structure(), "power": ship.pool, "full-power": ship.full_pool(), "reserve": ship.reserve,
            "magazine": ship.magazine(), "cores": ship.cores(), "hexes-moved": ship.hexes_moved, "shields": shields,
            "move-cost": stats.move_cost, "shield-cost": stats.shield_cost, "shield-cap": stats.shield_cap, "turn-rate": stats.turn_rate,
            "to-hit": self.stat(index, Stat::ToHit), "sensors": stats.sensors, "screen": stats.screen, "point-defence": stats.point_defence,
            "reach": ship.derived.reach, "preferred-range": ship.derived.preferred_range,
            "statuses": Status::NAMES.iter().filter(|(_, status)| ship.has(*status)).map(|(name, _)| yaml_name(name)).collect::<Json>(),
            "mounts": ship.design.mounts.iter().zip(&ship.mounts).map(mount).collect::<Json>(),
            "specials": specials_of(self, Owner::Piece(index)), "has": specials_had(self, index),
            "type": content::pack::bare(&ship.kind), "max-structure": stats.structure, "evasion": self.stat(index, Stat::Evasion),
        })
    }

    fn arrange_shields(&mut self, index: PieceId, shields: &Json) -> Outcome<()> {
        for (face, state) in step_fields(shields, "`shields`")? {
            let Some((face, state)) =
                face.parse().ok().and_then(Face::numbered).zip(SHIELDS.iter().position(|word| state == word))
            else {
                return bad_step(
                    format!("`{face}: {state}` is not a shield's state"),
                    Some("write a face from 1 to 6, and `up`, `damaged` or `down`".into()),
                );
            };
            self.state.ships[index].shield_hits[face] = [0, 1, self.setup.rules.damage.hits_to_drop_shield][state];
        }
        Ok(())
    }
}
