//! What every layer of the map is painted with.

use eframe::egui::{Align2, Color32, Mesh, Painter, Pos2, TextureHandle, Vec2, vec2};
use sandtable::view::{Likeness, View};

use super::camera::Lens;
use super::side_colour;
use super::tiling::Tiling;
use crate::scope::Scope;
use crate::theme::{CORNER, MAP_FONT, Palette};

const PADDING: Vec2 = vec2(4.0, 1.0);

pub struct Canvas<'a> {
    pub painter: Painter,
    pub lens: Lens,
    pub tiling: Tiling,
    /// The tiling's, in points.
    pub corners: Vec<Vec2>,
    pub palette: &'static Palette,
    pub scope: Scope<'a>,
    pub view: &'a View,
}

impl Canvas<'_> {
    pub fn centre(&self, cell: [i32; 2]) -> Pos2 {
        self.lens.to_screen(self.tiling.centre(cell))
    }

    pub fn point(&self, place: [f64; 2]) -> Pos2 {
        self.lens.to_screen(self.tiling.point(place))
    }

    /// `size` is 1 for the whole cell.
    pub fn outline(&self, cell: [i32; 2], size: f32) -> Vec<Pos2> {
        let centre = self.centre(cell);
        self.corners.iter().map(|&corner| centre + corner * size).collect()
    }

    /// Colours cells with one mesh, which leaves no seams between them.
    pub fn fill(&self, cells: impl Iterator<Item = ([i32; 2], Color32)>) {
        let (mut mesh, count) = (Mesh::default(), self.corners.len() as u32);
        for (cell, colour) in cells {
            let (first, centre) = (mesh.vertices.len() as u32, self.centre(cell));
            self.corners.iter().for_each(|&corner| mesh.colored_vertex(centre + corner, colour));
            (2..count).for_each(|corner| mesh.add_triangle(first, first + corner - 1, first + corner));
        }
        self.painter.add(mesh);
    }

    pub fn shows(&self, place: Pos2) -> bool {
        self.lens.sight().expand(1.0).contains(place)
    }

    /// Those of `cells` that show.
    pub fn shown<'c>(&'c self, cells: &'c [[i32; 2]]) -> impl Iterator<Item = [i32; 2]> + 'c {
        cells.iter().copied().filter(|&cell| self.shows(self.tiling.centre(cell)))
    }

    pub fn side_colour(&self, side: usize) -> Color32 {
        side_colour(self.scope, side, self.palette)
    }

    pub fn picture(&self, likeness: &Likeness) -> Option<TextureHandle> {
        self.scope.picture(self.painter.ctx(), likeness.art.as_ref()?)
    }

    pub fn caption_size(&self, text: &str) -> Vec2 {
        self.painter.layout_no_wrap(text.to_owned(), MAP_FONT, self.palette.text).size() + 2.0 * PADDING
    }

    /// Words on a plate, so that they can be read over anything.
    pub fn caption(&self, at: Pos2, anchor: Align2, text: &str, colour: Color32) {
        let galley = self.painter.layout_no_wrap(text.to_owned(), MAP_FONT, colour);
        let plate = anchor.anchor_size(at, galley.size() + 2.0 * PADDING);
        self.painter.rect_filled(plate, CORNER, self.palette.plate);
        self.painter.galley(plate.min + PADDING, galley, colour);
    }
}
