//! A piece of terrain that has been copied, to put down anywhere on any map.

use battle::view::Area;
use serde_json::json;

use super::land::Tile;
use super::{Refusal, Sketch, Symmetry};

/// Copied cells. Open space is left out, so that it does not erase.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    /// The cell that it is held by.
    grip: [i32; 2],
    /// Each terrain's qualified id and its cells, or the centres of one that fills several.
    strokes: Vec<(String, Vec<[i32; 2]>)>,
    /// What it is mostly made of, and how large it is.
    pub name: String,
}

impl Sketch {
    /// `None` if the cells have no terrain.
    pub fn copy(&self, cells: &[[i32; 2]]) -> Option<Stamp> {
        let mut strokes: Vec<(&Area, Vec<[i32; 2]>)> = Vec::new();
        for &cell in cells {
            let Some(swatch) = self.swatch(self.tile(cell)) else { continue };
            if self.lattice.disc(cell, swatch.radius).into_iter().all(|other| self.tile(other) == self.tile(cell)) {
                match strokes.iter_mut().find(|(look, _)| look.likeness == swatch.look.likeness) {
                    Some((_, cells)) => cells.push(cell),
                    None => strokes.push((&swatch.look, vec![cell])),
                }
            }
        }
        strokes.sort_by_key(|(_, cells)| std::cmp::Reverse(cells.len()));
        let names = content::diagnostic::listed(strokes.iter().take(2).map(|(look, _)| look.name.as_str()));
        let name = format!("{names}, {}", content::diagnostic::counted(cells.len(), "cell"));
        let strokes: Vec<_> = strokes.into_iter().map(|(look, cells)| (look.likeness.id.clone(), cells)).collect();
        let grip = *cells.get(cells.len() / 2)?;
        (!strokes.is_empty()).then_some(Stamp { grip, strokes, name })
    }

    /// Each terrain of a stamp by its place among the swatches, with the cells that it would get if the stamp were put
    /// down at a cell.
    pub fn imprint(&self, stamp: &Stamp, at: [i32; 2], symmetry: Symmetry) -> Vec<(usize, Vec<[i32; 2]>)> {
        let stroke = |(terrain, cells): &(String, Vec<[i32; 2]>)| {
            let cells = cells.iter().map(|&cell| self.lattice.slid(cell, stamp.grip, at));
            Some((self.kit.swatch_of(&json!(terrain))?.into(), symmetry.spread(self.lattice, cells)))
        };
        stamp.strokes.iter().filter_map(stroke).collect()
    }

    /// Puts a stamp down. Gives why any cell was left alone.
    pub fn stamp(&mut self, stamp: &Stamp, at: [i32; 2], symmetry: Symmetry) -> Option<Refusal> {
        let mut objections = Vec::new();
        for (terrain, cells) in self.imprint(stamp, at, symmetry) {
            objections.extend(self.lay(&cells, Tile::Of(terrain as u16)));
            self.survey();
        }
        self.drop_stray_buildings();
        objections.into_iter().next()
    }
}
