//! The kinds that have tools of their own, by the names that packs give their sections.

#![expect(missing_docs, reason = "each is named for its kind")]

pub use content::{SCENARIOS, SPECIALS};
pub use game::study::STUDIES;

pub const CAMPAIGNS: &str = "campaigns";
pub const CHASSIS: &str = "chassis";
pub const FACTIONS: &str = "factions";
pub const FLEETS: &str = "fleets";
pub const HULLS: &str = "hulls";
pub const MAPS: &str = "maps";
pub const SHIPS: &str = "ships";
pub const TERRAIN: &str = "terrain";
pub const UNITS: &str = "units";
pub const WEAPONS: &str = "weapons";
