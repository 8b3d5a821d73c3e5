//! The library's front door: loads a set of packs, and starts, saves, records and tests battles.

#![cfg_attr(
    not(test),
    warn(clippy::disallowed_methods, clippy::disallowed_types, clippy::unwrap_used, clippy::expect_used)
)]

mod battle;
#[warn(missing_docs)]
pub mod campaign;
pub mod campaigns;
pub mod document;
mod engines;
mod fitting;
mod frames;
mod generated;
pub mod handbook;
mod loader;
mod market;
pub mod piece_keys;
mod probe;
mod queries;
mod recording;
mod save;
mod skirmish;
pub mod snapshot;
pub mod study;
mod testing;
pub mod theme;
pub mod transit;
mod translation;
mod variant;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

pub use battle::Battle;
pub use engines::{ByEngine, EngineKind};
pub use fitting::Fitting;
pub use frames::ReplayFrames;
pub use generated::generated_files;
pub use loader::Made;
pub use loader::{Loaded, Loader, Selection};
pub use market::{ForSale, Market};
pub use queries::{ChosenEntry, FleetQueries, GroundQueries, SideQueries};
pub use recording::{Recorder, Recording, Summary};
pub use save::Save;
pub use skirmish::{Occupant, Opponent, Seat, Skirmish};
pub use testing::TestResult;

use ::battle::{Scripts, Seed, Thing};
use content::diagnostic::{Code, Diagnostic, Outcome, suggestion};
use content::pack::{Name, bare};
use content::{Content, Json, SCENARIOS, Setter};

use self::engines::{AnyBattle, AnyEngine};

/// A set of packs, merged and free of errors. It never changes, and is cheap to clone.
#[derive(Clone)]
pub struct Game(Arc<Shared>);

struct Shared {
    engine: &'static dyn AnyEngine,
    scripts: Arc<Scripts>,
    settings: Vec<String>,
    /// The file that an importer made in memory, as YAML.
    made: Option<String>,
    /// Each scenario that has been started, as it starts.
    openings: Mutex<HashMap<Name, Box<dyn AnyBattle>>>,
}

impl Game {
    #[doc(hidden)]
    pub fn content(&self) -> &Content {
        &self.0.scripts.content
    }

    #[doc(hidden)]
    pub fn scripts(&self) -> &Arc<Scripts> {
        &self.0.scripts
    }

    pub(crate) fn any_engine(&self) -> &'static dyn AnyEngine {
        self.0.engine
    }

    /// Whether the two came from one load.
    #[doc(hidden)]
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The name of its engine: `fleet` or `ground`.
    pub fn engine(&self) -> &'static str {
        self.0.engine.name()
    }

    #[doc(hidden)]
    pub fn engine_kind(&self) -> EngineKind {
        self.0.engine.kind()
    }

    /// The ids of the packs, in load order.
    pub fn packs(&self) -> Vec<String> {
        self.content().packs.packs.iter().map(|pack| pack.id().to_string()).collect()
    }

    /// The qualified ids of a kind's entries in load order, templates included.
    pub fn list(&self, kind: &str) -> Outcome<Vec<String>> {
        Ok(self.content().find_kind(kind)?.entries().map(|entry| entry.id.to_string()).collect())
    }

    /// The qualified ids of the scenarios that can be started, in load order.
    pub fn scenarios(&self) -> Vec<String> {
        self.0.engine.scenarios(self.content()).iter().map(|scenario| scenario.id.to_string()).collect()
    }

    /// The merged value at a path such as `weapons.laser.max-power`.
    pub fn show(&self, path: &str) -> Outcome<Json> {
        self.content().show(path)
    }

    /// Who set the value at a path, in order.
    pub fn explain(&self, path: &str) -> Outcome<Vec<Setter>> {
        self.content().explain(path)
    }

    /// What the ship with this qualified id comes to in battle. `None` if there is no such ship.
    #[doc(hidden)]
    pub fn blueprint(&self, ship: &str) -> Option<fleet::blueprint::Blueprint> {
        fleet::blueprint::Blueprint::of(&self.0.scripts, ship)
    }

    /// Starts a scenario. Without a seed it uses the scenario's own, or else 1.
    pub fn start(&self, scenario: &str, seed: Option<Seed>) -> Outcome<Battle> {
        let content = self.content();
        let entry = content.find_entry(content.find_kind(SCENARIOS)?, scenario)?;
        let mut openings = self.0.openings.lock().unwrap_or_else(PoisonError::into_inner);
        let opening = match openings.get(&entry.id) {
            Some(opening) => opening.clone(),
            None => self
                .0
                .engine
                .open(&self.0.scripts, entry)
                .inspect(|opening| drop(openings.insert(entry.id.clone(), opening.clone())))?,
        };
        Ok(Battle::new(self, opening, seed))
    }

    /// The settings that put computer players on a scenario's sides. A player is the engine's own, or
    /// a special that has the hook `plan_turn`.
    #[doc(hidden)]
    pub fn seat(&self, scenario: &str, players: &[(usize, &String)]) -> Outcome<Vec<String>> {
        let battle = self.start(scenario, None)?;
        let engine_players = battle.engine.players();
        let specials = || self.0.scripts.specials.values();
        let scripted = || specials().filter(|special| self.0.engine.is_player(special)).map(|special| &special.id);
        let mut settings = Vec::new();
        for &(side, player) in players {
            let built_in = engine_players.iter().find(|(name, _)| name == player).map(|(_, field)| field.clone());
            let special = || scripted().find(|id| *id == player || bare(id) == player);
            let Some(field) = built_in.or_else(|| special().map(|id| Some(format!("specials.{id}={{}}")))) else {
                let help = suggestion(
                    player,
                    engine_players.iter().map(|(name, _)| *name).chain(scripted().map(|id| bare(id))),
                );
                let problem =
                    Diagnostic::error(Code::UnknownReference, format!("there is no computer player `{player}`"));
                return problem.maybe_help(help).fail();
            };
            let key = battle.engine.id_of(Thing::Side(::battle::SideId(side)));
            settings.extend(field.map(|field| format!("scenarios.{}.sides.{key}.{field}", battle.scenario())));
        }
        settings.retain(|setting| {
            self.0.settings.iter().rfind(|other| other.split('=').next() == setting.split('=').next()) != Some(setting)
        });
        Ok(settings)
    }
}

fn locations(packs: &content::pack::PackSet) -> Vec<PathBuf> {
    packs.packs.iter().filter_map(|pack| Some(pack.files.location()?.to_owned())).collect()
}
