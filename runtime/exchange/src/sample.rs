//! What a new mod starts with: a template, filled in with entries of whatever game it builds on.

use content::{Content, Typed};
use fleet::kinds::{Scenario, ShipType};
use game::{EngineKind, Game};
use ground::kinds::{Chassis, Domain, Map, Terrain, UnitType};

/// The sample's battlefield: `.` is open ground, `^` cover and `*` a base.
const DRAWING: [&str; 5] = ["...^.....", ".*...^...", "...^.^...", "...^...*.", ".....^..."];

pub struct Sample {
    /// It has the scenario `my-battle`.
    pub content: String,
    /// The id of its special, which names the files of the script and of the test.
    pub special: &'static str,
    pub script: &'static str,
    pub test: &'static str,
}

impl Sample {
    /// `None` if the game has nothing to build one on.
    pub fn for_game(game: &Game) -> Option<Self> {
        match game.engine_kind() {
            EngineKind::Ground => Self::ground(game.content()),
            EngineKind::Fleet => Self::fleet(game.content()),
        }
    }

    /// On the ship of middling weight among the armed ones that any fleet may have.
    fn fleet(content: &Content) -> Option<Self> {
        content.all::<Scenario>().next()?;
        let is_plain = |ship: &Typed<'_, ShipType>| {
            ship.figures.limit.is_none() && ship.figures.min_fleet_points == 0 && !ship.mounts.is_empty()
        };
        let mut ships: Vec<_> = content.all::<ShipType>().filter(is_plain).collect();
        ships.sort_by_key(|ship| ship.figures.weight);
        let ship = ships
            .get(ships.len() / 2)
            .and_then(|middle| ships.iter().find(|ship| ship.figures.weight == middle.figures.weight))?;
        let (mount, first) = ship.mounts.first()?;
        let template = include_str!("templates/fleet-mod.yaml");
        Some(Self {
            content: template.replace("SHIP", &ship.entry.id).replace("MOUNT", mount).replace("WEAPON", &first.weapon),
            special: "damage-control",
            script: include_str!("templates/damage-control.lua"),
            test: include_str!("templates/damage-control.yaml"),
        })
    }

    /// On the game's first fighting unit and its first capturer, and the terrain that both can cross.
    fn ground(content: &Content) -> Option<Self> {
        let chassis = |unit: &Typed<'_, UnitType>| content.get::<Chassis>(&unit.chassis);
        let is_mobile = |unit: &Typed<'_, UnitType>| {
            unit.figures.movement > 0 && chassis(unit).is_some_and(|chassis| chassis.domain == Domain::Ground)
        };
        let units = || content.all::<UnitType>().filter(is_mobile);
        let armed = units().filter(|unit| unit.figures.attack_ground > 0 && unit.figures.strength > 1);
        let (armed, capturer) =
            (armed.min_by_key(|unit| unit.figures.captures), units().find(|unit| unit.figures.captures));
        let (fighter, capturer) = (armed.or(capturer)?, capturer.or(armed)?);
        // A game with its own way of fighting has no use for `defence`, and may have no unit that can be wounded.
        let (figure, veteran) = match armed {
            Some(_) => ("defence: {$add: 10}", fighter.entry.id.as_str()),
            None => ("strength: {$add: 1}", "my-unit"),
        };

        let drawn =
            || content.all::<Terrain>().filter_map(|terrain| Some((terrain.fields.symbol.as_deref()?, terrain)));
        let can_enter = |unit: &Typed<'_, UnitType>, terrain: &Typed<'_, Terrain>| {
            let Some(chassis) = chassis(unit) else { return false };
            let cost = chassis.costs.get(&terrain.entry.id).or(terrain.costs.get(&chassis.entry.id));
            *cost.unwrap_or(&chassis.default_cost) > 0
                && unit.figures.cannot_enter.iter().all(|closed| **closed != terrain.entry.id)
        };
        let crossed = || drawn().filter(|(_, it)| !it.building && can_enter(&fighter, it) && can_enter(&capturer, it));
        let (open, plain) = crossed().next()?;
        let cover = crossed().find(|(_, terrain)| terrain.defence > plain.defence).map_or(open, |(symbol, _)| symbol);
        let buildings = drawn().filter(|(_, terrain)| terrain.building);
        let base = buildings.min_by_key(|(_, terrain)| !terrain.decisive).map(|(symbol, _)| symbol);
        let grids = content.all::<Map>().map(|map| map.grid);
        let grid = serde_json::json!(
            grids
                .chain(content.all::<ground::kinds::Scenario>().map(|scenario| scenario.grid))
                .next()
                .unwrap_or_default()
        );
        let symbol = |mark: char| match mark {
            '*' => base.unwrap_or(open),
            '^' => cover,
            _ => open,
        };
        let rows = DRAWING.map(|row| row.chars().map(symbol).collect::<Vec<_>>().join(" "));
        let legend: Vec<_> = drawn().map(|(symbol, terrain)| format!("{symbol} {}", terrain.entry.bare_id())).collect();

        let lines = include_str!("templates/ground-mod.yaml").split_inclusive('\n');
        let template: String =
            lines.filter(|line| base.is_some() || !(line.contains("buildings:") || line.contains("owner:"))).collect();
        let template = template.replace("FIGURE", figure).replace("VETERAN", veteran).replace("GRID", grid.as_str()?);
        let filled = template.replace("FIGHTER", &fighter.entry.id).replace("CAPTURER", &capturer.entry.id);
        Some(Self {
            content: filled.replace("ROWS", &rows.join("\n      ")).replace("LEGEND", &legend.join("   ")),
            special: "field-repairs",
            script: include_str!("templates/field-repairs.lua"),
            test: include_str!("templates/field-repairs.yaml"),
        })
    }
}
