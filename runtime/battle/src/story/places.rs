//! The places that objectives and events speak of: the cells round one, or a region that has a name.

use content::pack::Name;
use schemars::JsonSchema;
use serde::Deserialize;

use super::StoryPiece;
use crate::EngineBattle;

/// The cells within a distance of one.
#[derive(Clone, Copy)]
pub struct Region {
    pub at: [i32; 2],
    pub within: i32,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct NamedRegion {
    /// What players see it called. Without one, its key is shown in words.
    pub name: Option<String>,
    /// Its cells.
    #[schemars(length(max = 4096))]
    pub cells: Vec<[i32; 2]>,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct PlaceSpec {
    /// A cell. Give either this or a `region`.
    pub at: Option<[i32; 2]>,
    /// How many cells round it count too.
    #[serde(default)]
    #[schemars(range(min = 0, max = 100))]
    pub within: i32,
    /// The key of one of the scenario's `regions`.
    pub region: Option<Name>,
}

impl PlaceSpec {
    /// A region counts as a part for each of its cells.
    fn parts<'a>(&'a self, battle: &'a (impl EngineBattle + ?Sized)) -> impl Iterator<Item = Region> + 'a {
        let named = self.region.as_ref().and_then(|key| battle.story().regions.get(key));
        let cells = named.into_iter().flat_map(|region| &region.cells).chain(&self.at);
        cells.map(|&at| Region { at, within: self.within })
    }

    pub fn holds(&self, battle: &(impl EngineBattle + ?Sized), actor: &StoryPiece<'_>) -> bool {
        actor.is_alive && self.parts(battle).any(|part| battle.distance(part.at, actor.at) <= part.within)
    }

    /// The part of it to make for, from a cell.
    pub fn nearest(&self, battle: &(impl EngineBattle + ?Sized), from: [i32; 2]) -> Option<Region> {
        self.parts(battle).min_by_key(|part| battle.distance(from, part.at))
    }

    /// Those that are on the map, each once.
    pub fn cells(&self, battle: &(impl EngineBattle + ?Sized)) -> Vec<[i32; 2]> {
        let mut seen = std::collections::BTreeSet::new();
        self.parts(battle).flat_map(|part| battle.cells_of(part)).filter(|&cell| seen.insert(cell)).collect()
    }
}
