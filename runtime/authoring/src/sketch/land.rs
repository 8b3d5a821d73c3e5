//! Painting terrain. It is kept in the rows of a drawn map, and otherwise as features, each with its place.

use std::collections::HashSet;
use std::sync::Arc;

use battle::sketching::{Swatch, fields};
use content::Json;
use content::diagnostic::counted;
use content::pack::bare;
use serde_json::json;

use super::{Engine, MergedEntry, Refusal, Sketch, Symmetry, cell_of, table};

const FEATURES: &str = "terrain";

#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    /// Open space.
    Empty,
    /// By its place among the swatches.
    Of(u16),
    /// A symbol that stands for no one terrain. It is kept until it is painted over.
    Unknown(char),
}

impl Tile {
    pub fn terrain(self) -> Option<u16> {
        if let Self::Of(terrain) = self { Some(terrain) } else { None }
    }
}

impl Sketch {
    pub(super) fn tile(&self, cell: [i32; 2]) -> Tile {
        self.lattice.place(cell).and_then(|place| self.tiles.get(place)).copied().unwrap_or(Tile::Empty)
    }

    /// The place among the swatches of a cell's terrain.
    pub fn terrain_at(&self, cell: [i32; 2]) -> Option<usize> {
        self.tile(cell).terrain().map(usize::from)
    }

    pub(super) fn swatch(&self, tile: Tile) -> Option<&Swatch> {
        self.swatches().get(usize::from(tile.terrain()?))
    }

    /// What erasing leaves: open space or, on a drawn map, the first terrain that is not a building.
    pub(super) fn plain(&self) -> Tile {
        let first = self.swatches().iter().position(|swatch| !swatch.is_building);
        first
            .filter(|_| matches!(self.kit.engine, Engine::Ground(_)))
            .map_or(Tile::Empty, |index| Tile::Of(index as u16))
    }

    /// A feature's terrain and the cells that it fills.
    fn extent(&self, feature: &Json) -> Option<(u16, Vec<[i32; 2]>)> {
        let terrain = self.kit.swatch_of(&feature["type"])?;
        Some((terrain, self.lattice.disc(cell_of(&feature["at"])?, self.swatch(Tile::Of(terrain))?.radius)))
    }

    /// Works out again all that follows from the rows and the features.
    pub(super) fn survey(&mut self) {
        let mut tiles = Vec::clone(&self.drawn);
        let features = self.map.iter().chain(&self.scenario).flat_map(|sheet| fields(&sheet.value[FEATURES]));
        for (terrain, cells) in features.filter_map(|(_, feature)| self.extent(feature)) {
            for place in cells.into_iter().filter_map(|cell| self.lattice.place(cell)) {
                tiles.get_mut(place).into_iter().for_each(|tile| *tile = Tile::Of(terrain));
            }
        }
        self.tiles = tiles.into();
        self.board = self.draw_board().into();
        self.line_up_pieces();
    }

    /// Drops the features that do not pass, which is told from their terrain and their cells on the map.
    pub(super) fn keep_features(&mut self, passes: impl Fn(&Swatch, &[[i32; 2]]) -> bool) {
        let failing = |sheet: &Option<MergedEntry>| -> HashSet<String> {
            let fails = |feature: &Json| {
                let extent =
                    self.extent(feature).and_then(|(index, cells)| Some((self.swatch(Tile::Of(index))?, cells)));
                extent.is_some_and(|(swatch, cells)| !passes(swatch, &cells))
            };
            let features = sheet.iter().flat_map(|sheet| fields(&sheet.value[FEATURES]));
            features.filter(|(_, feature)| fails(feature)).map(|(key, _)| key.clone()).collect()
        };
        let failing = [failing(&self.map), failing(&self.scenario)];
        for (sheet, failing) in [&mut self.map, &mut self.scenario].into_iter().zip(failing) {
            let features = sheet.as_mut().and_then(|sheet| sheet.value.get_mut(FEATURES)?.as_object_mut());
            features.into_iter().for_each(|features| features.retain(|key, _| !failing.contains(key)));
        }
    }

    /// They go on a map that is this scenario's alone, and else on the scenario, where no other has them.
    fn add_features(&mut self, terrain: u16, centres: &[[i32; 2]]) {
        let Some(id) = self.swatch(Tile::Of(terrain)).map(|swatch| swatch.look.likeness.id.clone()) else { return };
        let is_own = |map: &MergedEntry| map.entry.id.split_once(':').map(|(pack, _)| pack) == self.kit.snapshot.own();
        let is_alone = self.lattice.is_centred() && self.sharers.is_empty() && self.map.as_ref().is_some_and(is_own);
        let holder = self.scenario.as_mut().filter(|_| !is_alone).or(self.map.as_mut());
        let Some(features) = holder.map(|holder| table(&mut holder.value, FEATURES)) else { return };
        let mut keys = (1..).map(|number| format!("{}-{number}", bare(&id)));
        for centre in centres {
            let key = keys.find(|key| features.get(key).is_none()).unwrap_or_default();
            features[key] = json!({"type": id, "at": centre});
        }
    }

    /// The cells of the same terrain that are joined to one.
    pub fn region(&self, cell: [i32; 2]) -> Vec<[i32; 2]> {
        self.lattice.region(cell, |other| self.tile(other) == self.tile(cell))
    }

    /// Gives cells the terrain at a place among the swatches or, without one, erases them. A terrain
    /// that fills several cells is put round each of these that it fits round. Gives why any was left alone.
    pub fn paint(&mut self, cells: &[[i32; 2]], terrain: Option<usize>) -> Option<Refusal> {
        let tile = terrain.map_or(self.plain(), |terrain| Tile::Of(terrain as u16));
        let objections = self.lay(cells, tile);
        self.survey();
        self.drop_stray_buildings();
        Some(format!("Left {} alone. {}", counted(objections.len(), "cell"), objections.first()?))
    }

    /// The edit that paints one terrain over with another, or erases it, wherever it is.
    pub(crate) fn repainted(&self, terrain: &str, heir: Option<&str>) -> Option<crate::Edit> {
        let (old, mut changed) = (Tile::Of(self.kit.swatch_of(&json!(terrain))?), self.clone());
        let plain = || {
            (0..self.swatches().len() as u16)
                .map(Tile::Of)
                .find(|&it| it != old && self.swatch(it).is_some_and(|it| !it.is_building))
        };
        let new = self.kit.swatch_of(&json!(heir)).map(Tile::Of).or_else(plain)?;
        Arc::make_mut(&mut changed.drawn).iter_mut().filter(|tile| **tile == old).for_each(|tile| *tile = new);
        changed.survey();
        changed.edit_since(self, "")
    }

    /// As [`Self::paint`], leaving the survey to be done.
    pub(super) fn lay(&mut self, cells: &[[i32; 2]], tile: Tile) -> Vec<Refusal> {
        let (radius, name) =
            self.swatch(tile).map_or((0, String::new()), |swatch| (swatch.radius, swatch.look.name.to_lowercase()));
        let occupied: HashSet<[i32; 2]> = self.figures().iter().map(|figure| figure.at).collect();
        let (mut covered, mut centres, mut objections) = (HashSet::new(), Vec::new(), Vec::new());
        for &centre in cells.iter().filter(|&&cell| self.lattice.contains(cell) && self.tile(cell) != tile) {
            let disc = if radius == 0 { vec![centre] } else { self.lattice.disc(centre, radius) };
            if disc.iter().any(|cell| covered.contains(cell) || (radius > 0 && self.tile(*cell) == tile)) {
                continue;
            }
            let objection = match disc.len() as i32 == 1 + 3 * radius * (radius + 1) {
                true => disc.iter().filter(|cell| occupied.contains(*cell)).find_map(|&cell| self.stranded(cell, tile)),
                false => Some(format!("The {name} would not fit on the map there.")),
            };
            if let Some(objection) = objection {
                objections.push(objection);
            } else {
                covered.extend(disc);
                centres.push(centre);
            }
        }
        self.keep_features(|_, cells| !cells.iter().any(|cell| covered.contains(cell)));
        let has_symbol = |terrain| match &self.kit.engine {
            Engine::Ground(hand) => self.map.is_some() || self.spellings(hand).contains_key(&terrain),
            Engine::Fleet(_) => false,
        };
        match tile.terrain() {
            None => {}
            Some(terrain) if !has_symbol(terrain) => self.add_features(terrain, &centres),
            Some(_) => {
                let drawn = Arc::make_mut(&mut self.drawn);
                for place in centres.iter().filter_map(|&cell| self.lattice.place(cell)) {
                    drawn.get_mut(place).into_iter().for_each(|drawn| *drawn = tile);
                }
            }
        }
        objections
    }

    /// Makes the terrain symmetric, by copying each cell that comes first in reading order to its images.
    /// Across a mirror that runs down the map, and for a half turn, that is the left half.
    pub fn symmetrise(&mut self, symmetry: Symmetry) -> Option<Refusal> {
        let (lattice, mut objections) = (self.lattice, Vec::new());
        let order = |&[x, y]: &[i32; 2]| match symmetry {
            Symmetry::TopBottom => [y, x],
            _ => [if lattice.is_centred() { 2 * x + y } else { x }, y],
        };
        let is_source =
            |cell: &[i32; 2]| symmetry.spread(lattice, [*cell]).into_iter().min_by_key(order) == Some(*cell);
        let mut strokes: Vec<(Tile, Vec<[i32; 2]>)> = Vec::new();
        for cell in lattice.cells().filter(is_source) {
            let tile = Some(self.tile(cell)).filter(|&tile| self.swatch(tile).is_none_or(|swatch| swatch.radius == 0));
            // What fills several cells is copied from its centre, below.
            let Some(tile) = tile.filter(|tile| !matches!(tile, Tile::Unknown(_))) else { continue };
            match strokes.iter_mut().find(|(other, _)| *other == tile) {
                Some((_, cells)) => cells.push(cell),
                None => strokes.push((tile, vec![cell])),
            }
        }
        let features = self.map.iter().chain(&self.scenario).flat_map(|sheet| fields(&sheet.value[FEATURES]));
        let bodies = features.filter_map(|(_, feature)| {
            Some((Tile::Of(self.kit.swatch_of(&feature["type"])?), cell_of(&feature["at"])?))
        });
        let bodies =
            bodies.filter(|(tile, at)| is_source(at) && self.swatch(*tile).is_some_and(|swatch| swatch.radius > 0));
        strokes.extend(bodies.map(|(tile, at)| (tile, vec![at])));
        for (tile, cells) in strokes {
            objections.extend(self.lay(&symmetry.spread(lattice, cells), tile));
            self.survey();
        }
        self.drop_stray_buildings();
        objections.into_iter().next()
    }
}
