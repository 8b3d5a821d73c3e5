//! Which gauges are shown without pointing at a piece. A piece's health always is.

use std::collections::BTreeMap;

use battle::view::{Gauge, Piece, Rgb, View};
use content::Text;

/// A gauge that more pieces than this have starts hidden, since it would bury the rare ones.
const MOST_BEARERS: usize = 4;

#[derive(Default)]
pub struct Legend {
    /// The scenario's.
    title: Text,
    /// By name, every gauge that has been seen in the scenario.
    pub keys: BTreeMap<Text, Key>,
}

pub struct Key {
    pub colour: Rgb,
    pub is_shown: bool,
}

impl Legend {
    pub fn learn(&mut self, view: &View) {
        if self.title != view.title {
            *self = Self { title: view.title.clone(), keys: BTreeMap::new() };
        }
        let gauges = || view.pieces.iter().flat_map(|piece| piece.gauges.iter().skip(1));
        for gauge in gauges() {
            if let Some(key) = self.keys.get_mut(&gauge.name) {
                key.colour = gauge.colour;
            } else {
                let is_shown = gauges().filter(|other| other.name == gauge.name).count() <= MOST_BEARERS;
                self.keys.insert(gauge.name.clone(), Key { colour: gauge.colour, is_shown });
            }
        }
    }

    /// The gauges to show after a piece's health.
    pub fn extras<'a>(&self, piece: &'a Piece) -> impl Iterator<Item = &'a Gauge> {
        piece.gauges.iter().skip(1).filter(|gauge| self.keys.get(&gauge.name).is_some_and(|key| key.is_shown))
    }
}
