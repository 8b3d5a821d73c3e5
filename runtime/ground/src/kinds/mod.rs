//! The kinds of the ground engine, as packs write them.

mod attack;
mod rules;
mod scenario;
mod terrain;
mod unit;

pub use attack::AttackSpec;
pub use rules::{ActivationOrder, Combat, OnTime, Player, Players, Rules, Search, Weights};
pub use scenario::{Faction, Holding, Placement, Scenario, Side, UnitPlacement};
pub use terrain::{Map, Terrain, Unload};
pub use unit::{Chassis, Domain, Figures, KeepsSideAlive, UnitType};
