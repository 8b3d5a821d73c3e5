//! Units and their chassis.

use content::pack::{Name, Ordered};
use content::{Art, Attachments, Definition, Ref};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::{AttackSpec, Terrain};

/// A way of getting about.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Chassis {
    /// Which of an enemy's weapons fire at it.
    pub domain: Domain,
    /// The points that it pays to enter each terrain, in place of what that terrain's own `costs` say. 0 closes it.
    #[schemars(extend(
        "propertyNames" = {"x-ref": Terrain::KIND},
        "additionalProperties" = {"type": "integer", "minimum": 0, "maximum": 1000}
    ))]
    pub costs: Ordered<i32>,
    /// What it pays where neither says, for it or for a chassis that it extends. 0 closes such terrain.
    #[schemars(range(min = 0, max = 1000))]
    #[schemars(extend("x-unit" = "points"))]
    pub default_cost: i32,
    /// What it pays more for each level of `height` that it climbs. Without it, 1. Aircraft pay nothing.
    #[schemars(range(min = 0, max = 1000), extend("x-unit" = "points", "x-since" = 2))]
    pub climb_cost: Option<i32>,
    /// The most that it goes up or down in one step. Without it, any height.
    #[schemars(range(min = 0, max = 200), extend("x-unit" = "levels", "x-since" = 2))]
    pub max_climb: Option<i32>,
}

impl Definition for Chassis {
    const KIND: &'static str = "chassis";
    const NOUN: &'static str = "chassis";
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Domain {
    /// It is hit by `attack-ground`, and terrain shelters it.
    #[default]
    Ground,
    /// It is hit by `attack-air`, and terrain does not shelter it.
    Air,
}

/// A type of unit: a squad of like machines.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct UnitType {
    /// How it gets about.
    pub chassis: Ref<Chassis>,
    #[serde(flatten)]
    pub figures: Figures,
}

impl Definition for UnitType {
    const KIND: &'static str = "units";
    const NOUN: &'static str = "unit";
}

#[derive(SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Figures {
    /// Its model number.
    pub designation: String,
    /// What sort of thing it is, for its icon: `infantry`, `tank`, `air`, `artillery`, `buggy`, `antiair`, `transport`, `mine` or a word of your own.
    #[default("tank".into())]
    #[schemars(extend("x-translate" = true))]
    pub class: Name,
    /// Its movement points each turn. With 0 it changes cell only by deployment or as cargo.
    #[serde(rename = "move")]
    #[schemars(range(min = 0, max = 1000))]
    #[default = 4]
    #[schemars(extend("x-unit" = "points"))]
    pub movement: i32,
    /// Its attack on ground units.
    #[schemars(range(min = 0, max = 1000))]
    pub attack_ground: i32,
    /// Its attack on aircraft.
    #[schemars(range(min = 0, max = 1000))]
    pub attack_air: i32,
    /// The hundredths of an attack that it stops.
    #[schemars(range(min = 0, max = 1000))]
    #[schemars(extend("x-unit" = "%"))]
    pub defence: i32,
    /// The nearest that it fires at ground units.
    #[schemars(range(min = 0, max = 100))]
    #[default = 1]
    #[schemars(extend("x-unit" = "cells"))]
    pub range_ground_min: i32,
    /// The furthest that it fires at ground units; 0 for not at all. Without it, as `range-ground-min` if it has such an attack.
    #[schemars(range(min = 0, max = 100))]
    #[schemars(extend("x-unit" = "cells"))]
    pub range_ground_max: Option<i32>,
    /// The nearest that it fires at aircraft.
    #[schemars(range(min = 0, max = 100))]
    #[default = 1]
    #[schemars(extend("x-unit" = "cells"))]
    pub range_air_min: i32,
    /// The furthest that it fires at aircraft; 0 for not at all. Without it, as `range-air-min` if it has such an attack.
    #[schemars(range(min = 0, max = 100))]
    #[schemars(extend("x-unit" = "cells"))]
    pub range_air_max: Option<i32>,
    /// Several attacks, by names of your own, of which it uses one in each fight. Its own attack, if it has one, is then called `main`.
    #[schemars(extend("x-since" = 2, "x-translate" = "keys"))]
    pub attacks: Ordered<AttackSpec>,
    /// Its strength when whole.
    #[schemars(range(min = 1, max = 1000))]
    #[default = 8]
    pub strength: i32,
    /// How far it sees, where there is fog.
    #[schemars(range(min = 0, max = 100))]
    #[default = 2]
    #[schemars(extend("x-unit" = "cells"))]
    pub sight: i32,
    /// Where `rules.activation.order` is `initiative`, units with more take their turns first.
    #[schemars(range(min = 0, max = 1000), extend("x-since" = 2))]
    pub initiative: i32,
    /// Whether it fires over terrain that would block a shot.
    #[schemars(extend("x-since" = 2))]
    pub indirect: bool,
    /// Whether it takes the building that it ends a move on.
    pub captures: bool,
    /// Whether it cannot attack in a turn in which it has moved.
    pub move_or_fire: bool,
    /// Whether it may move again after its attack, with the points that it has left.
    pub move_after_attack: bool,
    /// Whether enemies' zones of control do not stop it.
    pub ignores_zones: bool,
    /// Whether it has no zone of control of its own.
    pub no_zone: bool,
    /// Whether it may enter cells that enemies hold.
    pub infiltrates: bool,
    /// How much its components may take together.
    #[schemars(range(min = 0), extend("x-since" = 2))]
    pub room: i32,
    /// How many units it carries.
    #[schemars(range(min = 0, max = 1000))]
    pub cargo_slots: i32,
    /// The units that it carries, with those that extend them. Without a list, any ground unit.
    #[schemars(extend("x-drops-deleted" = true))]
    pub carries: Option<Vec<Ref<UnitType>>>,
    /// Other units that it carries, if they board straight out of a building.
    #[schemars(extend("x-drops-deleted" = true))]
    pub carries_from_factory: Vec<Ref<UnitType>>,
    /// Terrain that is closed to it whatever its chassis, with terrain that extends it.
    #[schemars(extend("x-drops-deleted" = true))]
    pub cannot_enter: Vec<Ref<Terrain>>,
    /// Whether a side that has only such units fights on.
    pub keeps_side_alive: KeepsSideAlive,
    /// What computer players think a whole one is worth. Without it they judge by its figures, and a plain tank comes to about 100.
    #[schemars(range(min = 0, max = 100000))]
    pub value: Option<i32>,
    /// A PNG or SVG of it, facing right. Without one it is drawn as a counter with the start of its name.
    pub art: Option<Art>,
    /// A WAV or Ogg Vorbis file that is played as it attacks. Without one, the theme's sound for a shot.
    #[schemars(extend("x-since" = 2))]
    pub sound: Option<content::Sound>,
    /// How its picture is drawn.
    #[schemars(extend("x-since" = 2))]
    pub art_style: battle::view::ArtStyle,
    /// Specials, with one instance for each unit.
    pub specials: Attachments,
}

impl Figures {
    /// The nearest and the furthest that it fires, at ground units and at aircraft.
    pub fn ranges(&self) -> [(i32, i32); 2] {
        let range =
            |attack: i32, min: i32, max: Option<i32>| (min, max.unwrap_or(if attack > 0 { min.max(1) } else { 0 }));
        [
            range(self.attack_ground, self.range_ground_min, self.range_ground_max),
            range(self.attack_air, self.range_air_min, self.range_air_max),
        ]
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum KeepsSideAlive {
    /// Wherever it is.
    #[default]
    Always,
    /// Unless it is inside a building.
    UnlessStored,
    /// Nowhere.
    Never,
}
