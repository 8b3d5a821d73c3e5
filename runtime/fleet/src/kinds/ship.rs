//! Weapons, hulls, and the ships made of them.

use content::number::Fixed;
use content::pack::{Name, Ordered};
use content::{Art, Attachments, Definition, Ref};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// A beam, a missile launcher or a great gun.
#[derive(SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
#[schemars(extend("required" = ["bands"]))]
pub struct Weapon {
    /// How it fires.
    pub kind: WeaponKind,
    /// The most power that a beam puts into a shot. It does that much damage, plus its band's.
    #[schemars(range(min = 1))]
    #[default = 1]
    #[schemars(extend("x-unit" = "power"))]
    pub max_power: i32,
    /// The power that launching a missile costs.
    #[schemars(range(min = 0))]
    #[schemars(extend("x-unit" = "power"))]
    pub arming_power: Fixed,
    /// The power that firing a spinal weapon costs.
    #[schemars(range(min = 0))]
    #[schemars(extend("x-unit" = "power"))]
    pub firing_power: Fixed,
    /// The damage of a missile or a spinal weapon, to which its band's is added.
    #[schemars(range(min = 0))]
    pub damage: Fixed,
    /// A hit rolls for a damaged system once for every so many points that get through. 0 rolls once.
    #[schemars(range(min = 0))]
    pub spread: i32,
    /// Whether its hits ignore shields.
    pub bypasses_shields: bool,
    /// Its ranges, usually `short`, `medium`, `long` and `extreme`. A shot uses the nearest that reaches.
    #[serde(skip_serializing)]
    #[schemars(extend("minProperties" = 1, "writeOnly" = null, "x-translate" = "keys"))]
    pub bands: Ordered<Band>,
    /// A WAV or Ogg Vorbis file that is played as it fires. Without one, the theme's sound for such a weapon.
    #[schemars(extend("x-since" = 2))]
    pub sound: Option<content::Sound>,
    /// Specials, with one instance for each mount of this weapon.
    pub specials: Attachments,
}

impl Definition for Weapon {
    const KIND: &'static str = "weapons";
    const NOUN: &'static str = "weapon";
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum WeaponKind {
    /// Rolls to hit, and turns power into damage.
    #[default]
    Beam,
    /// Uses a round from the magazine, and arrives next turn unless it is shot down.
    Missile,
    /// Fires before the others, rolls to hit and does a fixed damage. A special usually governs it.
    Spinal,
}

/// One range band.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Band {
    /// The last hex of the band, before the hull's `reach` scales it.
    #[schemars(range(min = 1, max = 1000))]
    #[schemars(extend("x-unit" = "hexes"))]
    pub to: i32,
    /// Added to the damage.
    #[serde(default)]
    pub damage: Fixed,
    /// Added to the roll to hit.
    #[serde(default)]
    pub to_hit: Fixed,
}

/// The body of a ship: everything but its weapons.
#[derive(SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Hull {
    /// Its price in a fleet, and its worth at the end of a battle. Nothing else reads it.
    #[schemars(range(min = 0))]
    #[default = 1]
    pub points: i32,
    /// Its size, which decides whether it is light, heavy or of the battle line.
    #[schemars(range(min = 0))]
    #[default = 1]
    pub weight: i32,
    /// The most that one fleet may have. Without it, any number.
    #[schemars(range(min = 0))]
    pub limit: Option<i32>,
    /// The smallest fleet that may have one, counting the ship itself.
    #[schemars(range(min = 0))]
    #[schemars(extend("x-unit" = "points"))]
    pub min_fleet_points: i32,
    /// How much its components may take together.
    #[schemars(range(min = 0), extend("x-since" = 2))]
    pub room: i32,
    /// Whether its figures are final, so that no faction's `multipliers` scale them.
    #[schemars(extend("x-since" = 2))]
    pub ignores_multipliers: bool,
    /// Its power cores. Hits from astern destroy them, all but the last.
    #[schemars(range(min = 0, max = 1000))]
    #[default = 1]
    pub cores: i32,
    /// The power that each core gives every turn.
    #[schemars(range(min = 0))]
    #[default(8.into())]
    #[schemars(extend("x-unit" = "power"))]
    pub core_power: Fixed,
    /// Power every turn that no hit takes away.
    #[schemars(range(min = 0))]
    #[default(2.into())]
    #[schemars(extend("x-unit" = "power"))]
    pub impulse_power: Fixed,
    /// The damage that destroys it, before its faction's multiplier.
    #[schemars(range(min = 1))]
    #[default = 10]
    pub structure: i32,
    /// The most that one face's shield stops in a round.
    #[schemars(range(min = 0))]
    #[default = 4]
    pub shield_cap: i32,
    /// The power that each point stopped by shields costs.
    #[schemars(range(min = 0))]
    #[default(Fixed::ONE)]
    #[schemars(extend("x-unit" = "power"))]
    pub shield_cost: Fixed,
    /// The power that each hex of movement costs.
    #[schemars(range(min = 0))]
    #[default(Fixed::ONE)]
    #[schemars(extend("x-unit" = "power"))]
    pub move_cost: Fixed,
    /// The hexsides that it can turn in a round.
    #[schemars(range(min = 0, max = 6))]
    #[default = 2]
    #[schemars(extend("x-unit" = "hexsides"))]
    pub turn_rate: i32,
    /// Scales the range bands of its weapons.
    #[schemars(range(min = 0, max = 100))]
    #[default(Fixed::ONE)]
    #[schemars(extend("x-unit" = "times"))]
    pub reach: Fixed,
    /// The missiles that it carries, shared by its launchers.
    #[schemars(range(min = 0))]
    #[schemars(extend("x-unit" = "missiles"))]
    pub magazine: i32,
    /// How well it takes hits meant for nearby ships that have no screen. The helm flies it as an escort.
    #[schemars(range(min = 0))]
    pub screen: i32,
    /// How well it shoots down missiles aimed at it and at nearby friends.
    #[schemars(range(min = 0))]
    pub point_defence: i32,
    /// Its sensor rating, which sets how far it sees when sensing is finite.
    #[schemars(range(min = 0, max = 100))]
    #[default = 1]
    pub sensors: i32,
    /// Multiplies the power left in it when it explodes.
    #[schemars(range(min = 0))]
    #[default(Fixed::ONE)]
    #[schemars(extend("x-unit" = "times"))]
    pub explosion_yield: Fixed,
    /// The troops that it carries. They count toward an `assault` objective, and nothing else.
    #[schemars(range(min = 0))]
    pub assault: i32,
    /// Added to its rolls to hit.
    pub crew_rating: Fixed,
    /// An outpost: it turns, but never leaves its hex.
    pub immobile: bool,
    /// The range that the helm fights at. Without it, the helm works one out from the beams.
    #[schemars(range(min = 1, max = 1000))]
    #[schemars(extend("x-unit" = "hexes"))]
    pub preferred_range: Option<i32>,
    /// Kept for old scenarios and for mods, and on no roster. It has no effect in battle.
    pub retired: bool,
    /// Other names that imported scenarios give it.
    pub imported_as: Vec<Name>,
    /// A PNG or SVG of it, with its bow at the top. Without one it is drawn as an arrowhead.
    pub art: Option<Art>,
    /// How its picture is drawn.
    #[schemars(extend("x-since" = 2))]
    pub art_style: battle::view::ArtStyle,
    /// Specials, with one instance for each ship.
    pub specials: Attachments,
}

impl Definition for Hull {
    const KIND: &'static str = "hulls";
    const NOUN: &'static str = "hull";
}

/// A hull with weapons. It may also set any field of its hull, for itself alone.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct ShipType {
    /// The hull that it is built on.
    pub hull: Ref<Hull>,
    /// Its weapons, by names of your own. They fire in the order written.
    #[serde(default)]
    #[schemars(extend("maxProperties" = 1000))]
    #[schemars(extend("x-translate" = "keys"))]
    #[schemars(extend("x-saved" = true))]
    pub mounts: Ordered<Mount>,
    #[serde(flatten)]
    pub figures: Hull,
}

impl Definition for ShipType {
    const KIND: &'static str = "ships";
    const NOUN: &'static str = "ship";
    const BASE: Option<&'static str> = Some("hull");
}

/// A weapon in its place.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Mount {
    /// The weapon.
    pub weapon: Ref<Weapon>,
    /// Its arc, clockwise: 1 front-left, 2 bow, 3 front-right, 4 rear-right, 5 stern, 6 rear-left.
    #[serde(default = "all_round")]
    #[schemars(length(min = 1), inner(range(min = 1, max = 6)), extend("uniqueItems" = true))]
    pub faces: Vec<i32>,
}

fn all_round() -> Vec<i32> {
    (1..=6).collect()
}
