//! Draws a view as a map. It knows no engine, piece, terrain or special by name.

mod camera;
mod canvas;
mod ground;
mod labels;
mod land;
mod legend;
mod pieces;
mod shots;
mod symbols;
mod tiling;

use eframe::egui::{Color32, Response, Role, Sense, Ui, WidgetInfo};
use sandtable::view::{Gauge, Piece};

pub use camera::{Camera, Framing};
pub use legend::Legend;

use self::canvas::Canvas;
use self::land::Land;
use self::tiling::Tiling;
use crate::scope::Scope;
use crate::session::Scene;
use crate::theme::Palette;

/// The longest that a piece takes over a move, in seconds.
const GLIDE_TIME: f32 = 0.2;

#[derive(Default)]
pub struct Board {
    pub camera: Camera,
    pub legend: Legend,
    /// The id of a piece to pick out.
    pub spotlight: Option<String>,
    land: Option<Land>,
}

/// What the pointer is on.
#[derive(Clone, Copy)]
pub struct Pointed<'a> {
    pub cell: [i32; 2],
    pub piece: Option<&'a Piece>,
}

impl Board {
    /// Fills the space that is left.
    pub fn show<'a>(&mut self, ui: &mut Ui, scope: Scope<'a>, scene: &'a Scene) -> (Response, Option<Pointed<'a>>) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The battle's map"));
        let (view, tiling) = (&scene.view, Tiling::of(&scene.view.board));
        self.legend.learn(scene);
        let lens = self.camera.update(ui, &response, view);
        let corners = tiling.corners().into_iter().map(|corner| corner * lens.scale).collect();
        let canvas = Canvas { painter, lens, tiling, corners, palette: Palette::of(ui), scope, view };
        let glide = GLIDE_TIME.min(scope.state.speed.interval().as_secs_f32());
        let placed = pieces::place(ui, view, scope.state.battles, glide);
        let pointer = response.hover_pos().filter(|_| !response.dragged()).map(|pointer| lens.to_map(pointer));
        let pointed = pointer.map(|at| Pointed { cell: tiling.cell_at(at), piece: pieces::nearest(&placed, at) });

        ground::paint(&canvas, &mut self.land);
        if let Some(pointed) = pointed {
            ground::outline(&canvas, pointed.cell);
        }
        labels::paint(&canvas);
        shots::paint(&canvas, &scene.events);
        pieces::paint(&canvas, &placed, &self.legend, self.spotlight.as_deref());
        (response, pointed)
    }
}

/// Of a side in the scope's battle.
pub fn side_colour(scope: Scope<'_>, side: usize, palette: &Palette) -> Color32 {
    let own = scope.state.scene.as_ref().and_then(|scene| scene.view.sides.get(side));
    let safe = palette.sides.get(side).filter(|_| scope.settings.has_safe_colours);
    own.map_or(palette.faint, |own| safe.copied().unwrap_or_else(|| palette.adopt(own.colour)))
}

/// From 0 to 1.
pub fn fullness(gauge: &Gauge) -> f32 {
    if gauge.max > 0.0 { (gauge.value / gauge.max).clamp(0.0, 1.0) as f32 } else { 0.0 }
}
