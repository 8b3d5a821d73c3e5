//! The fleet engine: ships with one pool of power, on hexes, three rounds to a turn.

#![cfg_attr(
    not(test),
    warn(clippy::disallowed_methods, clippy::disallowed_types, clippy::unwrap_used, clippy::expect_used)
)]

mod admiral;
mod api;
pub mod blueprint;
mod captain;
mod chart;
mod damage;
mod deployment;
mod design;
mod effects;
mod engine;
mod exchanges;
mod face;
mod fire;
mod forces;
mod helm;
mod hooks;
mod inspect;
pub mod kinds;
mod lints;
mod missiles;
mod model;
mod movement;
#[cfg(test)]
mod oracles;
mod orders;
mod planning;
mod positions;
mod queries;
mod rebind;
mod restore;
mod sensing;
mod sequence;
mod setup;
mod ship;
pub mod sketching;
mod story;
mod trying;
mod victory;
mod view;

use std::sync::Arc;

use battle::{Core, Display, Journal, PieceId, SideId, Wiring, tell};
use serde::{Deserialize, Serialize};

use self::damage::Wreck;
use self::effects::Bar;
use self::missiles::Missile;
use self::orders::Earlier;
use self::sequence::Phase;
use self::setup::Setup;
use self::ship::Ship;

pub use self::exchanges::{Exchange, Salvo};
pub use self::helm::duty::Duty;
pub use self::lints::check_scenario;
pub use self::planning::{BandSheet, Leg, MountSheet, PlanOutcome, PlannedAction, ReachableHex, ShipPlan, ShipSheet};

pub const NAME: &str = "fleet";

/// All that changes in a battle. Saves hold it, so a field keeps its name and a new one needs a default.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct State {
    core: Core,
    phase: Phase,
    round: i32,
    /// In canonical order, the first side's first. The destroyed keep their places.
    ships: Vec<Ship>,
    /// The ships that have yet to act this round, the next last.
    queue: Vec<PieceId>,
    /// In launch order.
    missiles: Vec<Missile>,
    wrecks: Vec<Wreck>,
    bars: Vec<Bar>,
    /// For each side, whether any of its ships has had its target in reach.
    is_engaged: Vec<bool>,
    /// The sides that have lost while others fight on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    beaten: Vec<SideId>,
    /// What each of this turn's orders replaced, the latest last.
    undo: Vec<Earlier>,
    /// The orders that were taken back, the latest last.
    redo: Vec<Earlier>,
    /// How each side's admiral has its fleet fight this turn.
    #[serde(default, skip_serializing_if = "admiral::Stance::are_usual")]
    stances: Vec<admiral::Stance>,
    /// The terrain that has been laid in play, in order, each with its centre. `None` for empty space.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    changed_terrain: Vec<(battle::board::Hex, Option<content::pack::Name>)>,
    /// The ships that are to change their types once the step is over, when no hook holds one of their mounts.
    #[serde(skip)]
    becoming: Vec<(PieceId, content::pack::Name)>,
    /// Set on a copy that is played for a hint.
    #[serde(skip)]
    hint: Option<Box<trying::HintNotes>>,
}

#[derive(Clone)]
pub struct Battle {
    setup: Arc<Setup>,
    wiring: Arc<Wiring>,
    state: State,
    plot: positions::Positions,
    journal: Journal,
    /// Filled by `show` hooks, on a copy of the battle that is made for a view.
    display: Option<Box<Display>>,
}

impl Battle {
    fn living(&self) -> impl Iterator<Item = (PieceId, &Ship)> {
        PieceId::each(&self.state.ships).filter(|(_, ship)| ship.is_alive)
    }
}
