//! Draws a view as a map. It knows no piece, terrain or special by name.

mod camera;
mod canvas;
mod ground;
mod hex;
mod labels;
mod legend;
mod pieces;
mod shots;

use eframe::egui::{Color32, Response, Role, Sense, Ui, WidgetInfo};
use sandtable::view::{Gauge, View};

pub use camera::{Camera, Framing};
pub use legend::Legend;

use self::canvas::Canvas;
use crate::session::{Scene, State};
use crate::theme::Palette;

/// The longest that a piece takes over a move, in seconds.
const GLIDE_TIME: f32 = 0.2;

#[derive(Default)]
pub struct Board {
    pub camera: Camera,
    pub legend: Legend,
    /// The id of a piece to pick out.
    pub spotlight: Option<String>,
}

impl Board {
    /// Fills the space that is left. Gives the cell that is pointed at too.
    pub fn show(&mut self, ui: &mut Ui, state: &State, scene: &Scene) -> (Response, Option<[i32; 2]>) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The battle's map"));
        let view = &scene.view;
        self.legend.learn(scene);
        let lens = self.camera.update(ui, &response, view);
        let canvas = Canvas { painter, lens, palette: Palette::of(ui) };
        let pointer = response.hover_pos().filter(|_| !response.dragged());
        let pointed = pointer.map(|pointer| hex::cell_at(lens.to_map(pointer)));

        ground::paint(&canvas, view);
        if let Some(cell) = pointed {
            ground::outline(&canvas, cell);
        }
        let glide = GLIDE_TIME.min(state.speed.interval().as_secs_f32());
        let placed = pieces::place(ui, view, state.battles, glide);
        labels::paint(&canvas, view);
        shots::paint(&canvas, scene);
        pieces::paint(&canvas, view, &placed, &self.legend, self.spotlight.as_deref());
        (response, pointed)
    }
}

pub fn side_colour(view: &View, side: usize, palette: &Palette) -> Color32 {
    view.sides.get(side).map_or(palette.faint, |side| palette.adopt(side.colour))
}

/// From 0 to 1.
pub fn fullness(gauge: &Gauge) -> f32 {
    if gauge.max > 0.0 { (gauge.value / gauge.max).clamp(0.0, 1.0) as f32 } else { 0.0 }
}
