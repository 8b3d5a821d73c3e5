//! What a pack for the fleet engine defines. The doc comments are the modder's reference.

mod captain;
mod rules;
mod scenario;
mod ship;

pub use captain::{Captain, Weights};
pub use rules::{Deployment, Helm, MovementMode, Rules, SensingMode};
pub use scenario::{BlocksFire, Faction, Feature, Fleet, Map, Placement, Player, Scenario, Side, Terrain};
pub use ship::{Band, Hull, Mount, ShipType, Weapon, WeaponKind};
