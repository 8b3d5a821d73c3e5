//! The ground engine: sides take turns to move and fight with units, on hexes or squares.

#![cfg_attr(
    not(test),
    warn(clippy::disallowed_methods, clippy::disallowed_types, clippy::unwrap_used, clippy::expect_used)
)]

mod act;
mod api;
mod arms;
mod attack;
mod auction;
mod buildings;
mod catalogue;
pub mod census;
mod chart;
mod clash;
mod climbing;
mod commands;
pub mod costs;
mod effects;
mod engine;
mod explain;
mod field;
mod fog;
mod forces;
mod history;
mod hooks;
mod initiative;
mod inspect;
mod joining;
pub mod kinds;
mod knowledge;
mod legality;
mod lines;
mod lints;
mod model;
mod movement;
mod orders;
mod paths;
mod players;
mod prospects;
mod rebind;
mod restore;
mod routes;
mod sequence;
mod setup;
mod sightings;
mod sites;
pub mod sketching;
mod story;
mod surprise;
mod survey;
mod transport;
mod unit;
mod view;

use std::collections::BTreeSet;
use std::sync::Arc;

use battle::board::{Cell, Grid};
use battle::{Command, Core, Display, Journal, PieceId, SideId, Thing, Wiring, tell};
use content::Text;
use content::pack::Name;
use serde::{Deserialize, Serialize};

use self::auction::Auction;
use self::buildings::Building;
use self::catalogue::Design;
use self::effects::Bar;
use self::field::Field;
use self::fog::Explored;
use self::history::History;
use self::kinds::{Rules, Terrain};
use self::sequence::Phase;
use self::setup::Setup;
use self::unit::Unit;

pub use self::arms::AttackSheet;
pub use self::prospects::{AttackOption, Prospects, ReachableCell, ThreatRange, UnitSheet};

pub const NAME: &str = "ground";

/// All that changes in a battle. Saves hold it, so a field keeps its name and a new one needs a default.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct State {
    core: Core,
    phase: Phase,
    /// The side in turn.
    side: SideId,
    /// The side that starts each round. The others follow in the scenario's order.
    first_side: SideId,
    /// For each side, whether it is out of the battle.
    is_out: Vec<bool>,
    /// In the order that they joined. Those that are gone keep their places.
    units: Vec<Unit>,
    /// The unit whose activation is under way.
    active: Option<PieceId>,
    /// Only where units take turns by initiative.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    queue: Option<initiative::Queue>,
    /// A special has ended the turn, which passes once the command is over.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_turn_cut: bool,
    /// Every cell whose terrain is a building, in reading order.
    buildings: Vec<Building>,
    /// How many times a unit has been stored.
    stored: u32,
    /// The cells whose terrain has been changed in play, each with the id of its new terrain.
    changed_terrain: Vec<(Cell, Name)>,
    bars: Vec<Bar>,
    /// Only where there is fog.
    explored: Option<Explored>,
    auction: Option<Box<Auction>>,
    /// The last turn in which a unit lost strength or a building was taken.
    last_deed: i32,
    /// For each side that did not see that, the last turn in which it saw such a thing.
    #[serde(default, skip_serializing_if = "buildings::is_unseen")]
    last_seen_deeds: [Option<i32>; unit::MOST_SIDES],
    /// The units and the cells of buildings that have met something unseen in this turn, and take no more orders.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    foiled: Vec<Thing>,
    #[serde(default, skip_serializing_if = "players::Weighed::is_nothing")]
    weighed: players::Weighed,
    /// The commands given in this side's turn.
    steps: u32,
    /// Whether something has happened that may have put a side out.
    is_unsettled: bool,
}

#[derive(Clone)]
pub struct Battle {
    setup: Arc<Setup>,
    wiring: Arc<Wiring>,
    state: State,
    /// Follows from the setup and the state.
    field: Field,
    history: History,
    journal: Journal,
    /// Filled by `show` hooks, on a copy of the battle that is made for a view.
    display: Option<Box<Display>>,
    /// Filled by `battle:foretell`, on a copy of the battle that is made for a forecast.
    foretold: Option<BTreeSet<Text>>,
    /// The commands that a player in Lua gives, on a copy of the battle that is made for a hint.
    overheard: Option<Vec<Command>>,
}

impl Battle {
    #[inline]
    fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    #[inline]
    fn grid(&self) -> Grid {
        self.setup.chart.grid
    }

    #[inline]
    fn unit(&self, unit: PieceId) -> &Unit {
        &self.state.units[unit]
    }

    #[inline]
    fn design(&self, unit: PieceId) -> &Design {
        &self.setup.catalogue.designs[self.unit(unit).derived.design]
    }

    #[inline]
    fn terrain(&self, cell: Cell) -> &Terrain {
        self.setup.catalogue.terrain(self.field.tiles[cell].ground)
    }

    fn terrain_name(&self, cell: Cell) -> &Text {
        &self.setup.catalogue.grounds[usize::from(self.field.tiles[cell].ground)].name
    }

    /// Fielded, carried and stored.
    fn living(&self) -> impl Iterator<Item = (PieceId, &Unit)> {
        PieceId::each(&self.state.units).filter(|(_, unit)| unit.is_alive())
    }

    /// The living units of a side.
    fn army(&self, side: SideId) -> impl Iterator<Item = (PieceId, &Unit)> {
        self.living().filter(move |(_, unit)| unit.side == side)
    }

    /// Whether a unit is neither a side's own nor an ally's.
    #[inline]
    fn is_enemy(&self, side: SideId, unit: PieceId) -> bool {
        self.setup.teams.is_enemy(side, self.unit(unit).side)
    }

    /// Whether a cell has a building that belongs to a side or to an ally of it.
    #[inline]
    fn is_team_building(&self, side: SideId, cell: Cell) -> bool {
        !self.setup.teams.is_enemy(side, self.field.tiles[cell].owner())
    }

    fn is_over(&self) -> bool {
        self.state.core.ending.is_some()
    }
}
