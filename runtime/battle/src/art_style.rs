//! How a piece's picture is fitted to the map.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a picture is drawn. No rule depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct ArtStyle {
    /// How large it is drawn, in percent of the usual size.
    #[schemars(range(min = 25, max = 300), extend("x-unit" = "%"))]
    pub scale: i32,
    /// How far it is turned clockwise, in degrees.
    #[schemars(range(min = -180, max = 180))]
    pub turn: i32,
    /// How strongly the whole picture is tinted in its side's colour, in percent. A tinted picture needs no plate.
    #[schemars(range(min = 0, max = 100), extend("x-unit" = "%"))]
    pub team_colour: i32,
}

impl Default for ArtStyle {
    fn default() -> Self {
        Self { scale: 100, turn: 0, team_colour: 0 }
    }
}

impl ArtStyle {
    pub(crate) fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}
