//! A battle that a player sets up with no file to write. It is a scenario under settings, so saves hold all of it.

use std::collections::BTreeMap;

use battle::{Seed, SideId};
use content::diagnostic::Outcome;
use content::pack::{Files, Shelf, bare};
use content::{Json, SPECIAL};
use serde_json::json;

use super::{Battle, Game, Loader, Selection};

/// Who plays a side.
#[derive(Clone, Debug, PartialEq)]
pub enum Occupant {
    /// Someone at the screen.
    Person,
    /// One of [`Game::players`], by id.
    Computer(String),
    /// The side is left out.
    Nobody,
}

/// One side of a skirmish.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    /// The side's key in the scenario.
    pub key: String,
    /// Who plays it.
    pub occupant: Occupant,
    /// Sides that have the same one are allies.
    pub team: Option<String>,
    /// The qualified id of its faction.
    pub faction: Option<String>,
    /// How many of each type it has bought. Without any, it has the scenario's pieces.
    pub force: Option<BTreeMap<String, i32>>,
    /// The percentage of their health that its pieces start with.
    pub health: i32,
    /// New values in the side's specials, its faction's included, by the keys that lead to them.
    pub params: BTreeMap<Vec<String>, Json>,
}

/// All that the skirmish page sets.
#[derive(Clone, Debug, PartialEq)]
pub struct Skirmish {
    /// The qualified id of the scenario that it starts from.
    pub scenario: String,
    /// In place of the scenario's map and terrain.
    pub map: Option<String>,
    /// Empty for the scenario's own.
    pub seed: String,
    /// In the scenario's order.
    pub seats: Vec<Seat>,
    /// New values in the scenario's specials, by the keys that lead to them.
    pub params: BTreeMap<Vec<String>, Json>,
}

/// A computer player.
#[derive(Clone, Debug)]
pub struct Opponent {
    /// As `--ai` takes it.
    pub id: String,
    /// How it plays, if a pack says.
    pub description: String,
}

impl Game {
    /// The same packs, under these settings in place of its own.
    #[doc(hidden)]
    pub fn under_settings(&self, settings: Vec<String>) -> Outcome<Self> {
        if settings == self.0.settings {
            return Ok(self.clone());
        }
        let packs = self.content().packs.packs.iter().map(|pack| Ok(Files::clone(&pack.files))).collect();
        let selection = Selection { settings, first_edition: self.content().first_edition(), ..Selection::default() };
        Loader::default().merge(packs, &Shelf::default(), &selection, None).into_game()
    }

    /// The same packs, under the settings of another game.
    #[doc(hidden)]
    pub fn set_like(&self, other: &Self) -> Outcome<Self> {
        let renamed = |setting: &String| super::snapshot::renamed(setting, other.content(), self.content());
        self.under_settings(other.0.settings.iter().map(renamed).collect())
    }

    /// The computer players that can take a side of a scenario: the engine's, and then the packs'.
    #[doc(hidden)]
    pub fn players(&self, scenario: &str) -> Vec<Opponent> {
        let built_in = self.start(scenario, None).map(|battle| battle.engine.players()).unwrap_or_default();
        let built_in = built_in.into_iter().map(|(id, _)| Opponent { id: id.into(), description: String::new() });
        let scripted = self.0.scripts.specials.values().filter(|special| self.0.engine.is_player(special));
        let scripted = scripted.map(|special| Opponent {
            id: special.id.to_string(),
            description: self.text(&format!("specials.{}.description", special.id)).unwrap_or_default(),
        });
        built_in.chain(scripted).collect()
    }

    pub(super) fn text(&self, path: &str) -> Option<String> {
        Some(self.show(path).ok()?.as_str()?.to_owned())
    }

    /// Of the specials at a path, those that are computer players: each one's key, and its special's id.
    fn players_at(&self, path: &str) -> Vec<(String, String)> {
        let Ok(Json::Object(attached)) = self.show(path) else { return Vec::new() };
        let player = |(key, attachment): (String, Json)| {
            let id = attachment[SPECIAL].as_str().unwrap_or(&key).to_owned();
            let special = self.0.scripts.specials.values().find(|special| special.id == id)?;
            self.0.engine.is_player(special).then_some((key, id))
        };
        attached.into_iter().filter_map(player).collect()
    }
}

impl Battle {
    /// The qualified id of a side's faction.
    fn faction_of(&self, side: usize) -> Option<String> {
        Some(self.view(None).ok()?.sides.get(side)?.likeness.id.clone()).filter(|id| !id.is_empty())
    }

    /// The id of the computer player that plays a side unless a person does.
    #[doc(hidden)]
    pub fn player_of(&self, side: usize) -> String {
        let (game, scenario) = (self.game(), format!("scenarios.{}", self.scenario()));
        let path = format!("{scenario}.sides.{}", self.sides().get(side).map_or("", String::as_str));
        let faction = self.faction_of(side).map(|id| format!("factions.{id}"));
        let mut holders = [Some(path.clone()), faction, Some(scenario.clone())].into_iter().flatten();
        let scripted = holders.find_map(|holder| Some(game.players_at(&format!("{holder}.specials")).pop()?.1));
        scripted
            .or_else(|| game.text(&format!("{path}.player")))
            .or_else(|| Some(game.players_at(&format!("{scenario}.rules.sides.specials")).pop()?.1))
            .or_else(|| game.text(&format!("{scenario}.rules.players.default")))
            .or_else(|| self.engine.players().first().map(|(id, _)| (*id).to_owned()))
            .unwrap_or_default()
    }
}

const DELETED: &str = "{$delete: true}";

/// A bought force, as a side's `pieces`. Narration puts the side before each name, so no name repeats its faction.
fn pieces_of(game: &Game, force: &BTreeMap<String, i32>, faction: Option<&str>) -> Json {
    let prefix = format!("{}-", bare(faction.unwrap_or_default()));
    let stem = |id: &str| bare(id).strip_prefix(&prefix).unwrap_or(bare(id)).to_owned();
    let piece = |(id, count): (&String, &i32)| {
        let is_unique = force.keys().filter(|other| stem(other) == stem(id)).count() == 1;
        let mut piece = json!({"type": id, "count": count});
        if let Some(name) = game.text(&format!("ships.{id}.name")).filter(|_| stem(id) == bare(id)) {
            piece["name"] = name.into();
        }
        (if is_unique { stem(id) } else { id.replace(':', "-") }, piece)
    };
    force.iter().filter(|(_, count)| **count > 0).map(piece).collect()
}

impl Skirmish {
    /// A scenario as it is written, with a person on its first side.
    pub fn of(game: &Game, scenario: &str) -> Outcome<Self> {
        let battle = game.start(scenario, None)?;
        let seat = |(side, key)| Seat {
            key,
            occupant: if side == 0 { Occupant::Person } else { Occupant::Computer(battle.player_of(side)) },
            team: battle.engine.team_of(SideId(side)).map(str::to_owned),
            faction: battle.faction_of(side),
            force: None,
            health: 100,
            params: BTreeMap::new(),
        };
        let seats = battle.sides().into_iter().enumerate().map(seat).collect();
        Ok(Self { scenario: battle.scenario().into(), map: None, seed: String::new(), seats, params: BTreeMap::new() })
    }

    fn taken(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.occupant != Occupant::Nobody)
    }

    /// The indices, in its battle, of the sides that people play.
    pub fn held(&self) -> Vec<usize> {
        self.taken().enumerate().filter(|(_, seat)| seat.occupant == Occupant::Person).map(|(side, _)| side).collect()
    }

    /// Its battle, or why the packs do not allow it.
    pub fn start(&self, game: &Game) -> Outcome<Battle> {
        let settings = [game.0.settings.clone(), self.settings(game)?].concat();
        let seed = Some(self.seed.trim()).filter(|seed| !seed.is_empty()).map(Seed::from);
        let mut battle = game.under_settings(settings)?.start(&self.scenario, seed)?;
        let seats: Vec<&Seat> = self.taken().collect();
        for piece in battle.view(None)?.pieces {
            let health = seats.get(piece.side).map(|seat| seat.health).filter(|health| *health < 100);
            let Some((health, gauge)) = health.zip(piece.gauges.first()) else { continue };
            let left = (gauge.value * f64::from(health) / 100.0).round().max(1.0).min(gauge.value.floor());
            battle.engine.arrange(&piece.id, &json!({&gauge.name: left as i64}))?;
        }
        Ok(battle)
    }

    fn settings(&self, game: &Game) -> Outcome<Vec<String>> {
        let (root, written) = (format!("scenarios.{}", self.scenario), Self::of(game, &self.scenario)?);
        let (scenario, mut settings) = (game.show(&root)?, Vec::new());
        let mut set = |path: String, value: &str| settings.push(format!("{root}.{path}={value}"));
        if let Some(map) = &self.map {
            set("map".into(), &json!(map).to_string());
            set("terrain".into(), "{$replace: {}}");
        }
        self.params.iter().for_each(|(keys, value)| set(format!("specials.{}", keys.join(".")), &value.to_string()));
        let mut players = Vec::new();
        for (index, (seat, was)) in self.seats.iter().zip(&written.seats).enumerate() {
            let (side, fields) = (format!("sides.{}", seat.key), &scenario["sides"][&seat.key]);
            if seat.occupant == Occupant::Nobody {
                set(side, DELETED);
                let buildings = scenario["buildings"].as_object().into_iter().flatten();
                let owned = buildings.filter(|(_, building)| building["owner"] == seat.key.as_str());
                owned.for_each(|(key, _)| set(format!("buildings.{key}"), DELETED));
                continue;
            }
            let is_usual = seat.occupant == Occupant::Computer(game.start(&self.scenario, None)?.player_of(index));
            if !is_usual {
                let attached = game.players_at(&format!("{root}.{side}.specials"));
                attached.iter().for_each(|(key, _)| set(format!("{side}.specials.{key}"), DELETED));
                players.extend(if let Occupant::Computer(id) = &seat.occupant { Some((index, id)) } else { None });
            }
            let mut dropped = Vec::new();
            match &seat.team {
                team if *team == was.team => {}
                Some(team) => set(format!("{side}.team"), &json!(team).to_string()),
                None => dropped.push("team"),
            }
            if let Some(faction) = seat.faction.as_ref().filter(|_| seat.force.is_some() || seat.faction != was.faction)
            {
                set(format!("{side}.faction"), &json!(faction).to_string());
            }
            if seat.faction != was.faction {
                set(format!("{side}.name"), &json!(self.name_of(game, index)).to_string());
                dropped.push("colour");
            }
            if let Some(force) = &seat.force {
                let pieces = pieces_of(game, force, seat.faction.as_deref());
                set(format!("{side}.pieces"), &json!({"$replace": pieces}).to_string());
                dropped.extend(["fleet", "flagship"]);
            }
            dropped.retain(|field| !fields[field].is_null());
            dropped.iter().for_each(|field| set(format!("{side}.{field}"), DELETED));
            let mut copied = Vec::new();
            for (keys, value) in &seat.params {
                // A side's own attachment takes the place of its faction's or the rules', so it starts as a copy of that.
                let key = keys.first().filter(|key| fields["specials"][key].is_null() && !copied.contains(key));
                if let Some(key) = key {
                    let of_faction =
                        seat.faction.as_ref().and_then(|id| game.show(&format!("factions.{id}.specials.{key}")).ok());
                    let inherited =
                        of_faction.map_or_else(|| game.show(&format!("{root}.rules.sides.specials.{key}")), Ok)?;
                    set(format!("{side}.specials.{key}"), &inherited.to_string());
                    copied.push(key);
                }
                set(format!("{side}.specials.{}", keys.join(".")), &value.to_string());
            }
        }
        settings.extend(game.seat(&self.scenario, &players)?);
        Ok(settings)
    }

    /// Its faction's name, with a number if another side has that faction too.
    fn name_of(&self, game: &Game, index: usize) -> String {
        let faction = self.seats.get(index).and_then(|seat| seat.faction.as_ref());
        let entry = faction.and_then(|id| game.content().kind("factions")?.entry(id));
        let name = content::diagnostic::capitalised(&entry.map(|entry| entry.name()).unwrap_or_default());
        let is_shared = self.taken().filter(|seat| seat.faction.as_ref() == faction).count() > 1;
        if is_shared { format!("{name} {}", index + 1) } else { name }
    }
}
