//! What a new mod starts with: a piece, a special and a test, built on its game's own entries.

use crate::content::{Entry, Typed, Value};
use crate::fleet::kinds::{Scenario, ShipType};
use crate::game::Game;

pub struct Sample {
    /// It has the scenario `my-battle`.
    pub content: String,
    /// What its script and its test are named for.
    pub special: &'static str,
    pub script: &'static str,
    pub test: String,
}

impl Sample {
    /// `None` if the game has nothing to build on.
    pub fn for_game(game: &Game) -> Option<Self> {
        if game.engine() == crate::ground::NAME { Self::for_ground(game) } else { Self::for_fleet(game) }
    }

    fn for_fleet(game: &Game) -> Option<Self> {
        Some(Self {
            content: ArmedShip::find(game)?.fill(include_str!("templates/content.yaml")),
            special: "damage-control",
            script: include_str!("templates/damage-control.lua"),
            test: include_str!("templates/test.yaml").to_owned(),
        })
    }

    /// Adds a unit like one that it has to the first side of a scenario, near the base that it owns.
    fn for_ground(game: &Game) -> Option<Self> {
        let build_on = |scenario: &Entry| {
            let sides = scenario.value().get("sides")?;
            let (side, first) = sides.fields().next()?;
            let is_owned = |building: &Value| building.get("owner").and_then(Value::text) == Some(side);
            scenario.value().get("buildings")?.fields().find(|(_, building)| is_owned(building))?;
            let unit = first.get("pieces")?.fields().find_map(|(_, piece)| piece.get("type")?.text())?;
            // An empty roster takes any unit.
            let faction = first.get("faction").and_then(|id| game.content().kind("factions")?.entry(id.text()?));
            let strict = faction
                .filter(|faction| faction.value().get("roster").is_some_and(|roster| !roster.items().is_empty()));
            let patch =
                strict.map(|faction| format!("factions:\n  {}: {{roster: {{$append: [my-unit]}}}}\n\n", faction.id));
            let content = include_str!("templates/ground-content.yaml").replace("ROSTER", &patch.unwrap_or_default());
            let turns = vec!["end-turn"; sides.fields().count()].join(", ");
            Some(Self {
                content: content.replace("UNIT", unit).replace("SCENARIO", &scenario.id).replace("SIDE", side),
                special: "field-repairs",
                script: include_str!("templates/field-repairs.lua"),
                test: include_str!("templates/ground-test.yaml").replace("TURNS", &turns),
            })
        };
        game.content().kind("scenarios")?.entries().filter(|scenario| scenario.is_sound()).find_map(build_on)
    }
}

/// An armed ship of the game, for the new mod to build on.
struct ArmedShip {
    ship: String,
    mount: String,
    weapon: String,
}

impl ArmedShip {
    /// The ship of middling weight among those that any fleet may have.
    fn find(game: &Game) -> Option<Self> {
        let content = game.content();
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
        Some(Self { ship: ship.entry.id.to_string(), mount: mount.to_string(), weapon: first.weapon.to_string() })
    }

    fn fill(&self, template: &str) -> String {
        template.replace("SHIP", &self.ship).replace("MOUNT", &self.mount).replace("WEAPON", &self.weapon)
    }
}
