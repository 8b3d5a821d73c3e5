//! What every layer of the map is painted with.

use battle::view::{Likeness, View};
use eframe::egui::epaint::Vertex;
use eframe::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, TextureHandle, Vec2, pos2, vec2};

use super::camera::Lens;
use super::colour_of;
use super::stencil::Stencil;
use super::tiling::{Cell, Tiling};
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
    /// The part of the map that shows, and a cell more.
    sight: Rect,
}

impl<'a> Canvas<'a> {
    pub fn new(painter: Painter, lens: Lens, palette: &'static Palette, scope: Scope<'a>, view: &'a View) -> Self {
        let tiling = Tiling::of(&view.board);
        let corners = tiling.corners().into_iter().map(|corner| corner * lens.scale).collect();
        Self { painter, lens, tiling, corners, palette, scope, view, sight: lens.sight().expand(1.0) }
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.lens.to_screen(self.tiling.centre(cell))
    }

    /// `size` is 1 for the whole cell.
    pub fn outline(&self, cell: Cell, size: f32) -> Vec<Pos2> {
        let centre = self.centre(cell);
        self.corners.iter().map(|&corner| centre + corner * size).collect()
    }

    /// Colours cells with one mesh.
    pub fn fill(&self, stencil: Stencil, cells: impl Iterator<Item = (Cell, Color32)>) {
        let cells = cells.map(|(cell, colour)| (self.centre(cell), colour));
        self.painter.add(stencil.mesh(self.painter.ctx(), self.tiling, self.lens.scale, cells));
    }

    /// Covers each cell with a picture, cut to its shape.
    pub fn pave(&self, picture: &TextureHandle, cells: impl Iterator<Item = Cell>, tint: Color32) {
        let (mut mesh, count) = (Mesh::with_texture(picture.id()), self.corners.len() as u32);
        let span = 2.0 * self.corners.iter().map(|corner| corner.abs().max_elem()).fold(0.0, f32::max);
        for centre in cells.map(|cell| self.centre(cell)) {
            let first = mesh.vertices.len() as u32;
            let vertex = |&way: &Vec2| Vertex { pos: centre + way, uv: pos2(0.5, 0.5) + way / span, color: tint };
            mesh.vertices.extend(self.corners.iter().map(vertex));
            (2..count).for_each(|corner| mesh.add_triangle(first, first + corner - 1, first + corner));
        }
        self.painter.add(mesh);
    }

    pub fn shows(&self, place: Pos2) -> bool {
        self.sight.contains(place)
    }

    /// Those of `cells` that show.
    pub fn shown<'c>(&'c self, cells: &'c [Cell]) -> impl Iterator<Item = Cell> + 'c {
        cells.iter().copied().filter(|&cell| self.shows(self.tiling.centre(cell)))
    }

    pub fn side_colour(&self, side: usize) -> Color32 {
        colour_of(self.scope, self.view, side, self.palette)
    }

    pub fn picture(&self, likeness: &Likeness) -> Option<TextureHandle> {
        self.scope.picture(self.painter.ctx(), likeness.art.as_ref()?)
    }

    pub fn caption_size(&self, text: &str) -> Vec2 {
        self.painter.layout_no_wrap(text.to_owned(), MAP_FONT, self.palette.text).size() + 2.0 * PADDING
    }

    /// Words on a plate, so that they can be read over anything. Gives the plate.
    pub fn caption(&self, at: Pos2, anchor: Align2, text: &str, colour: Color32) -> Rect {
        let galley = self.painter.layout_no_wrap(text.to_owned(), MAP_FONT, colour);
        let plate = anchor.anchor_size(at, galley.size() + 2.0 * PADDING);
        self.painter.rect_filled(plate, CORNER, self.palette.plate);
        self.painter.galley(plate.min + PADDING, galley, colour);
        plate
    }
}

/// From 0 to 1, and always the same for the same numbers: for variety that does not flicker.
pub fn scatter([x, y]: Cell) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D) >> 16) as f32 / 65_535.0
}
