//! The fleet engine: ships with one pool of power, on hexes, three rounds to a turn.

mod api;
mod chart;
mod damage;
mod design;
mod effects;
mod face;
mod fire;
mod helm;
mod hooks;
mod inspect;
pub mod kinds;
mod lints;
mod missiles;
mod movement;
mod muster;
#[cfg(test)]
mod oracles;
mod orders;
mod rebind;
mod sensing;
mod sequence;
mod setup;
mod ship;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use inspect::ROLLS;
pub use lints::{check_scenario, lint};
pub use setup::{Setup, SideSetup};

use self::effects::Bar;
use self::hooks::Hook;
use self::missiles::Missile;
use self::sequence::Phase;
use self::ship::Ship;
use crate::battle::{
    self, Api, Command, Core, Datum, Dice, Engine, Event, Journal, Seed, SpecialKind, Subject, Thing, Told, Wiring,
};
use crate::content::KindSpec;
use crate::diagnostic::Outcome;
use crate::number::Fixed;

pub const NAME: &str = "fleet";
/// The engine's own computer player.
pub const PLAYER: &str = "helm";

/// Whether a special is a computer player.
pub fn is_player(special: &battle::Special) -> bool {
    special.hooks.iter().any(|&(hook, _)| hook == Hook::PlanTurn as usize)
}

/// The engine's kinds, each after those that it needs merged.
pub fn kinds() -> Vec<KindSpec> {
    use kinds::{Faction, Fleet, Hull, Map, Rules, Scenario, ShipType, Terrain, Weapon};
    vec![
        KindSpec::of::<SpecialKind>(),
        KindSpec::of::<Rules>(),
        KindSpec::of::<Weapon>(),
        KindSpec::of::<Hull>(),
        KindSpec::of::<ShipType>(),
        KindSpec::of::<Faction>(),
        KindSpec::of::<Fleet>(),
        KindSpec::of::<Terrain>(),
        KindSpec::of::<Map>(),
        KindSpec::of::<Scenario>(),
    ]
}

/// All that changes in a battle.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct State {
    core: Core,
    phase: Phase,
    round: i32,
    /// In canonical order, the first side's first. The destroyed keep their places.
    ships: Vec<Ship>,
    /// The ships that have yet to act this round, the next last.
    queue: Vec<usize>,
    /// In launch order.
    missiles: Vec<Missile>,
    /// Ships that have yet to explode, with their yields.
    wrecks: Vec<(usize, Fixed)>,
    bars: Vec<Bar>,
    /// For each side, whether any of its ships has had its target in reach.
    is_engaged: [bool; 2],
}

#[derive(Clone)]
pub struct Battle {
    setup: Arc<Setup>,
    wiring: Arc<Wiring>,
    state: State,
    journal: Journal,
    /// Filled by `show` hooks, on a copy of the battle that is made for a view.
    display: Option<Box<view::Display>>,
}

/// Adds to the story, unless nobody reads it: `tell!(battle, Topic, "kind", "{a} text", a = value)`.
macro_rules! tell {
    ($battle:expr, $topic:ident, $kind:literal, $template:expr $(, $name:ident = $value:expr)* $(,)?) => {
        if $battle.journal.is_read {
            let values = vec![$(($crate::pack::Name::new_static(stringify!($name)), $crate::battle::Datum::from($value))),*];
            let template = $crate::pack::Name::new_static($template);
            let told = $crate::battle::Told { kind: $kind, topic: $crate::battle::Topic::$topic, template, values, hidden_from: Vec::new() };
            $crate::battle::Engine::log($battle, told);
        }
    };
}
use tell;

impl Battle {
    /// The battle before its first command, which is the same for every seed but for its dice.
    pub fn new(setup: Arc<Setup>) -> Outcome<Self> {
        let state = State { core: Core { turn: 1, ..Core::default() }, ships: setup.ships.clone(), ..State::default() };
        let wiring = Arc::new(Wiring::empty(&setup.scripts));
        let mut battle = Self { setup, wiring, state, journal: Journal::default(), display: None };
        battle.rewire()?;
        Ok(battle)
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn seed(&mut self, seed: &Seed) {
        self.state.core.dice = Dice::new(seed);
    }

    /// Whether to keep events for [`Self::take_events`].
    pub fn set_narrated(&mut self, is_read: bool) {
        self.journal.is_read = is_read;
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        let told = std::mem::take(&mut self.journal.told);
        told.iter().map(|told| told.word(&|thing| self.name_of(thing), &|thing| self.id_of(thing))).collect()
    }

    /// Carries out a command in place. If a script fails, the battle is left half way through it.
    pub fn apply(&mut self, command: &Command) -> Outcome<()> {
        battle::begin_command();
        match command {
            Command::Advance => self.advance(),
            Command::Orders { piece, orders } => self.give_orders(piece, orders),
        }
    }

    /// Tells apart final positions: the ships, and what the specials remember.
    pub fn hash(&self) -> u64 {
        let ships = self.state.ships.iter().map(|ship| {
            let lost: Vec<bool> = ship.mounts.iter().map(|mount| mount.is_lost).collect();
            let systems = (ship.cores_lost, ship.sensor_hits, ship.shield_hits, &ship.inert_hits, lost);
            (&ship.id, ship.side, ship.at, ship.facing, ship.structure(), ship.pool, ship.magazine(), systems)
        });
        let stores = self
            .state
            .core
            .instances
            .iter()
            .filter(|own| !(own.state.is_empty() && own.piece_state.is_empty() && own.cell_state.is_empty()));
        let stores =
            stores.map(|own| (own.owner, &own.state, &own.piece_state, own.cell_state.iter().collect::<Vec<_>>()));
        let position =
            (self.state.core.turn, self.state.core.ending, ships.collect::<Vec<_>>(), stores.collect::<Vec<_>>());
        crate::number::digest(&serde_json::to_vec(&position).unwrap_or_default())
    }

    fn id_of(&self, thing: Thing) -> String {
        match thing {
            Thing::Side(side) => self.setup.sides[side].key.to_string(),
            Thing::Piece(ship) => self.state.ships[ship].id.to_string(),
            Thing::Mount(ship, mount) => {
                self.state.ships[ship].mounts.get(mount).map(|mount| mount.id.to_string()).unwrap_or_default()
            }
            Thing::Battle | Thing::Cell(_) => self.name_of(thing),
        }
    }

    /// Works out again what follows from a ship's losses and effects.
    fn reckon(&mut self, ship: usize) {
        let was = &self.state.ships[ship];
        let senses = (was.has(effects::Status::Hidden), was.stats().sensors);
        self.state.ships[ship].reckon(&self.setup);
        let now = &self.state.ships[ship];
        if senses != (now.has(effects::Status::Hidden), now.stats().sensors) {
            self.update_contacts();
        }
    }

    fn living(&self) -> impl Iterator<Item = (usize, &Ship)> {
        self.state.ships.iter().enumerate().filter(|(_, ship)| ship.is_alive)
    }

    /// The living ships of a side.
    fn fleet(&self, side: usize) -> impl Iterator<Item = (usize, &Ship)> {
        self.living().filter(move |(_, ship)| ship.side == side)
    }

    /// The living enemies that a side knows of.
    fn contacts(&self, side: usize) -> impl Iterator<Item = (usize, &Ship)> {
        self.living().filter(move |(_, ship)| ship.side != side && ship.seen_with.is_some())
    }

    /// Tells the specials that hear of it, and gives back the event as they left it. If none do,
    /// the event is never made.
    fn signal<const N: usize>(
        &mut self,
        hook: Hook,
        subject: Subject,
        event: impl FnOnce(&Self) -> [Datum; N],
    ) -> Outcome<Option<Vec<Datum>>> {
        if !battle::is_heard(self, hook as usize, subject) {
            return Ok(None);
        }
        let mut fields = event(self).into();
        battle::react(self, hook as usize, subject, &mut fields)?;
        Ok(Some(fields))
    }

    /// A figure, as the specials that are asked about it modify it.
    fn modified<const N: usize>(
        &mut self,
        base: Fixed,
        questions: &[(Hook, Subject)],
        event: impl Fn(&Self) -> [Datum; N],
    ) -> Outcome<Fixed> {
        let mut modifiers = Vec::new();
        for &(hook, subject) in questions {
            if battle::is_heard(self, hook as usize, subject) {
                modifiers.extend(battle::ask(
                    self,
                    hook as usize,
                    subject,
                    &mut event(self).into(),
                    battle::Modifier::read,
                )?);
            }
        }
        Ok(battle::Modifier::combine(base, modifiers.iter(), false).clamp(-effects::LARGEST, effects::LARGEST))
    }
}

impl Engine for Battle {
    fn api() -> &'static Api<Self> {
        &api::API
    }

    fn core(&self) -> &Core {
        &self.state.core
    }

    fn core_mut(&mut self) -> &mut Core {
        &mut self.state.core
    }

    fn wiring(&self) -> &Arc<Wiring> {
        &self.wiring
    }

    fn vacant(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            wiring: self.wiring.clone(),
            state: State::default(),
            journal: Journal::default(),
            display: None,
        }
    }

    fn side_of(&self, piece: usize) -> usize {
        self.state.ships[piece].side
    }

    fn name_of(&self, thing: Thing) -> String {
        match thing {
            Thing::Battle => self.setup.title.clone(),
            Thing::Side(side) => self.setup.sides[side].name.clone(),
            Thing::Piece(ship) => self.state.ships[ship].name.to_string(),
            Thing::Mount(ship, mount) => self.state.ships[ship]
                .design
                .mounts
                .get(mount)
                .map(|mount| mount.weapon_name.to_string())
                .unwrap_or_default(),
            Thing::Cell(hex) => hex.to_string(),
        }
    }

    /// A side does not hear of what names a ship that it does not know.
    fn log(&mut self, mut told: Told) {
        if self.journal.is_read {
            let named =
                told.values.iter().filter_map(|(_, value)| value.as_piece()).map(|ship| &self.state.ships[ship]);
            told.hidden_from.extend(named.filter(|ship| ship.seen_with.is_none()).map(|ship| 1 - ship.side));
            told.hidden_from.sort_unstable();
            told.hidden_from.dedup();
            self.journal.told.push(told);
        }
    }
}
