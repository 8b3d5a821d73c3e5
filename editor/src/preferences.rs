//! How a player likes their games shown and heard.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Preferences {
    /// In percent.
    pub volume: u8,
    pub is_muted: bool,
    /// Whether an attack on the ground is shown from close by.
    pub has_close_ups: bool,
    /// Whether all the ships of a turn move and fire together.
    pub is_at_once: bool,
    /// Whether a small map of the whole is shown while something is out of sight.
    pub has_minimap: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { volume: 60, is_muted: false, has_close_ups: true, is_at_once: true, has_minimap: true }
    }
}

impl Preferences {
    /// From 0 to 1. Ears hear the square as even steps.
    pub fn loudness(self) -> f32 {
        if self.is_muted { 0.0 } else { (f32::from(self.volume.min(100)) / 100.0).powi(2) }
    }
}
