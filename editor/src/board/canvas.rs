//! What every layer of the map is painted with.

use eframe::egui::{Align2, Color32, Painter, Pos2, Vec2, vec2};

use super::camera::Lens;
use super::hex;
use crate::theme::{CORNER, MAP_FONT, Palette};

const PADDING: Vec2 = vec2(4.0, 1.0);

pub struct Canvas {
    pub painter: Painter,
    pub lens: Lens,
    pub palette: &'static Palette,
}

impl Canvas {
    pub fn centre(&self, cell: [i32; 2]) -> Pos2 {
        self.lens.to_screen(hex::centre(cell))
    }

    pub fn corners(&self, cell: [i32; 2]) -> Vec<Pos2> {
        let (centre, radius) = (self.centre(cell), hex::RADIUS * self.lens.scale);
        (0..6).rev().map(hex::edge).map(|[corner, _]| centre + corner * radius).collect()
    }

    pub fn shows(&self, place: Pos2) -> bool {
        self.lens.sight().expand(1.0).contains(place)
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
