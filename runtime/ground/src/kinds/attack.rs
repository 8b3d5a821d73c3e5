//! One of a unit's several attacks.

use content::pack::Name;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// One way that a unit can attack, and answer.
#[derive(SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct AttackSpec {
    /// What players see it called. Without one, its key is shown in words.
    pub name: Option<String>,
    /// Its attack on ground units. With 0 it cannot be used on them.
    #[schemars(range(min = 0, max = 1000))]
    pub attack_ground: i32,
    /// Its attack on aircraft. With 0 it cannot be used on them.
    #[schemars(range(min = 0, max = 1000))]
    pub attack_air: i32,
    /// The nearest that it reaches.
    #[schemars(range(min = 1, max = 100), extend("x-unit" = "cells"))]
    #[default = 1]
    pub range_min: i32,
    /// The furthest that it reaches. Without it, as `range-min`.
    #[schemars(range(min = 1, max = 100), extend("x-unit" = "cells"))]
    pub range_max: Option<i32>,
    /// Words of your own, such as `fire`, for a sentence's `with` and `against-attack`.
    #[schemars(extend("x-translate" = true))]
    pub tags: Vec<Name>,
    /// Whether the enemy cannot answer it.
    pub unanswered: bool,
    /// Whether it is only for attacking, and is not used to answer.
    pub never_answers: bool,
}
