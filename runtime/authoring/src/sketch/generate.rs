//! Terrain by chance: scattered under a brush, or made up for a whole map. A seed fixes both.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use content::number::digest;

use super::drawings::Drawing;
use super::land::Tile;
use super::{Engine, Lattice, Refusal, Sketch, Symmetry};
use crate::EntryId;

/// The percent of a drawn map that each terrain of a made-up one covers, the commonest first. Space is emptier.
const COVER: [usize; 4] = [14, 9, 6, 4];
const EMPTIER: usize = 4;
/// The fewest and the most cells of one patch.
const PATCH: [usize; 2] = [3, 12];

fn lot(seed: u64, parts: [i32; 2]) -> usize {
    (digest([seed, parts[0] as u64, parts[1] as u64].map(u64::to_le_bytes).as_flattened()) >> 33) as usize
}

impl Lattice {
    /// About so many percent of some cells. With the same seed, a cell is always in or always out.
    pub fn scatter(cells: impl Iterator<Item = [i32; 2]>, percent: usize, seed: u64) -> Vec<[i32; 2]> {
        cells.filter(|&cell| lot(seed, cell) % 100 < percent).collect()
    }
}

impl Sketch {
    /// The terrain for scenery: no buildings or roads, and first what the game's own maps have most of.
    fn scenery(&self, base: Tile) -> Vec<Tile> {
        let drawings: Vec<_> =
            Drawing::all(self.content()).filter(|it| Some(it.writer()) != self.kit.snapshot.own_place()).collect();
        let usage = |id: &str| -> usize {
            let cells = |drawing: &Drawing<'_>| {
                let paint = drawing.paint();
                drawing.rows.chars().filter(|symbol| paint.get(symbol) == Some(&id)).count()
            };
            drawings.iter().map(cells).sum()
        };
        let mut scenery = Vec::new();
        for (place, swatch) in self.swatches().iter().enumerate() {
            let (likeness, tile) = (&swatch.look.likeness, Tile::Of(place as u16));
            let shape =
                self.kit.snapshot.value(&EntryId::new(&likeness.kind, &likeness.id), &["joins".into(), "as".into()]);
            if tile != base && !swatch.is_building && shape.is_none_or(|shape| shape != "path") {
                scenery.push((Reverse(usage(&likeness.id)), swatch.radius, swatch.look.solid, tile));
            }
        }
        scenery.sort_by_key(|&(usage, radius, is_solid, _)| (usage, radius, is_solid));
        scenery.into_iter().map(|(.., tile)| tile).collect()
    }

    /// Whether a terrain stops a piece that can cross the `base`.
    fn is_in_the_way(&self, tile: Tile, base: Tile) -> bool {
        match (&self.kit.engine, tile.terrain().zip(base.terrain())) {
            (Engine::Ground(hand), Some((terrain, base))) => {
                self.figures().iter().any(|it| hand.can_enter(&it.kind, base) && !hand.can_enter(&it.kind, terrain))
            }
            _ => false,
        }
    }

    /// Paints the map afresh with patches of the game's terrain, the same for each side by `symmetry`. Buildings stay, the
    /// cells round them and round the pieces are open, and a way is left from each of those to the middle.
    pub fn generate(&mut self, seed: u64, symmetry: Symmetry) -> Result<(), Refusal> {
        let lattice = self.lattice;
        let is_built = |cell: &[i32; 2]| self.swatch(self.tile(*cell)).is_some_and(|swatch| swatch.is_building);
        let (built, open): (Vec<_>, Vec<_>) = lattice.cells().partition(is_built);
        let share = |tile: &Tile| open.iter().filter(|&&cell| self.tile(cell) == *tile).count();
        let commonest = (0..self.swatches().len() as u16).map(Tile::Of).max_by_key(share);
        let base = commonest.filter(|_| !lattice.is_centred()).unwrap_or(self.plain());
        let scenery = self.scenery(base);
        if scenery.is_empty() || open.is_empty() {
            return Err("There is no other terrain to make a map of. Make some with New terrain.".into());
        }
        self.lay(&open, base);
        self.survey();
        let posts =
            symmetry.spread(lattice, built.iter().copied().chain(self.figures().iter().map(|figure| figure.at)));
        let kept: BTreeSet<[i32; 2]> = posts.iter().flat_map(|&cell| lattice.disc(cell, 1)).collect();
        let middle = if lattice.is_centred() { [0, 0] } else { [lattice.width / 2, lattice.height / 2] };
        let ways = posts.iter().flat_map(|&cell| lattice.line(cell, middle)).chain(lattice.disc(middle, 1));
        let ways = BTreeSet::from_iter(symmetry.spread(lattice, ways));
        let images = symmetry.images(lattice, middle).len() * if lattice.is_centred() { EMPTIER } else { 1 };
        // The commonest is laid last, so that it shows whole.
        for (rank, (tile, cover)) in scenery.into_iter().zip(COVER).enumerate().rev() {
            let is_body = self
                .swatch(tile)
                .is_some_and(|swatch| swatch.radius > 0 || (swatch.look.solid && lattice.is_centred()));
            let wanted = if is_body { 1 } else { (open.len() * cover / 100 / images).max(1) };
            let (mut cells, mut rolls) = (Vec::new(), (0..).map(|roll| lot(seed, [rank as i32, roll])));
            let mut roll = |sides: usize| rolls.next().unwrap_or(0) % sides.max(1);
            while cells.len() < wanted {
                let mut patch = vec![open[roll(open.len())]];
                for _ in 1..if is_body { 1 } else { 2 * (PATCH[0] + roll(PATCH[1] - PATCH[0])) } {
                    let near = lattice.around(patch[roll(patch.len())]);
                    let next = near[roll(near.len())];
                    patch.extend((!patch.contains(&next)).then_some(next));
                }
                cells.append(&mut patch);
            }
            let is_obstacle = self.is_in_the_way(tile, base);
            let mut cells = symmetry.spread(lattice, cells.into_iter().filter(|&cell| lattice.contains(cell)));
            cells.retain(|cell| !(kept.contains(cell) || (is_obstacle && ways.contains(cell))));
            self.lay(&cells, tile);
            self.survey();
        }
        Ok(())
    }
}
