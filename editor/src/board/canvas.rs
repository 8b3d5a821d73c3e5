//! What every layer of the map is painted with.

use battle::view::{Likeness, View};
use eframe::egui::epaint::Vertex;
use eframe::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, TextureHandle, Vec2, pos2, vec2};

use super::camera::Lens;
use super::colour_of;
use super::stencil::Stencil;
use super::tiling::{Cell, Tiling};
use crate::art::Picture;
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
    /// For each side, whether the pictures of its units are mirrored, as those of the first side's enemies are.
    pub faces_left: Vec<bool>,
    /// The part of the map that shows, and a cell more.
    sight: Rect,
}

impl<'a> Canvas<'a> {
    pub fn new(painter: Painter, lens: Lens, palette: &'static Palette, scope: Scope<'a>, view: &'a View) -> Self {
        let tiling = Tiling::of(&view.board);
        let corners = tiling.corners().into_iter().map(|corner| corner * lens.scale).collect();
        let faces_left = (0..view.sides.len()).map(|side| view.is_enemy(0, side)).collect();
        Self { painter, lens, tiling, corners, palette, scope, view, faces_left, sight: lens.sight().expand(1.0) }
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

    /// Covers each cell with a tinted texture, cut to its shape. One that is a row of `variants` gives each cell one of them.
    pub fn pave(&self, texture: &TextureHandle, variants: usize, cells: impl Iterator<Item = (Cell, Color32)>) {
        let (mut mesh, count) = (Mesh::with_texture(texture.id()), self.corners.len() as u32);
        let (variants, span) = (variants as f32, self.tiling.span() * self.lens.scale);
        let corners: Vec<_> = self.corners.iter().map(|&way| (way, way / vec2(span * variants, span))).collect();
        let triangles: Vec<u32> = (2..count).flat_map(|corner| [0, corner - 1, corner]).collect();
        for (cell, color) in cells {
            let (centre, first) = (self.centre(cell), mesh.vertices.len() as u32);
            let middle = pos2(((scatter(cell) * 0.999 * variants).floor() + 0.5) / variants, 0.5);
            mesh.vertices.extend(corners.iter().map(|&(way, uv)| Vertex { pos: centre + way, uv: middle + uv, color }));
            mesh.indices.extend(triangles.iter().map(|corner| first + corner));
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

    /// For a picture, whose outline lets it keep its full colour on any ground.
    pub fn livery(&self, side: usize) -> Color32 {
        match self.view.sides.get(side).map(|side| side.colour).filter(|_| !self.scope.settings.has_safe_colours) {
            Some([red, green, blue]) => Color32::from_rgb(red, green, blue),
            None => self.side_colour(side),
        }
    }

    pub fn picture(&self, likeness: &Likeness) -> Option<Picture> {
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
