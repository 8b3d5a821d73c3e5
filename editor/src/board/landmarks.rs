//! Where things are on the screen, for screen readers and whatever else drives the window.

use std::sync::Arc;

use eframe::egui::{Context, Id, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

use super::camera::Lens;
use super::canvas::Canvas;
use super::pieces::Placed;
use super::tiling::{Cell, Tiling};

/// A list of more would be of no use to anyone.
const MOST_NAMED: usize = 300;

struct Landmarks {
    lens: Lens,
    tiling: Tiling,
    pieces: Vec<(String, Pos2)>,
}

/// Does nothing unless something is reading the window. `said` is what the marks say.
pub fn publish(ui: &Ui, map: Id, name: &str, canvas: &Canvas<'_>, placed: &[Placed<'_>], said: Vec<(String, Rect)>) {
    if ui.ctx().accesskit_node_builder(map, |_| ()).is_none() {
        return;
    }
    let named = |piece: &Placed<'_>| {
        let (at, radius) = piece.on_screen(canvas.lens);
        (format!("{} at {:?}", piece.piece.name, piece.piece.at), Rect::from_center_size(at, Vec2::splat(radius)))
    };
    let pieces = placed.iter().filter(|piece| canvas.shows(piece.at)).take(MOST_NAMED).map(named);
    for (place, (words, rect)) in pieces.chain(said).enumerate() {
        ui.interact(rect, map.with(("landmark", place)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, &words));
    }
    let pieces = placed.iter().map(|piece| (piece.piece.id.clone(), canvas.lens.to_screen(piece.at))).collect();
    let landmarks = Arc::new(Landmarks { lens: canvas.lens, tiling: canvas.tiling, pieces });
    ui.data_mut(|data| data.insert_temp(Id::unique(("landmarks", name)), landmarks));
}

fn of(context: &Context, map: &str) -> Option<Arc<Landmarks>> {
    context.data(|data| data.get_temp(Id::unique(("landmarks", map))))
}

/// The middle of a cell, where the map of that name last drew it.
pub fn cell_on_screen(context: &Context, map: &str, cell: Cell) -> Option<Pos2> {
    of(context, map).map(|marks| marks.lens.to_screen(marks.tiling.centre(cell)))
}

/// The middle of the piece with an id, where the map of that name last drew it.
pub fn piece_on_screen(context: &Context, map: &str, piece: &str) -> Option<Pos2> {
    of(context, map)?.pieces.iter().find(|(id, _)| id == piece).map(|(_, at)| *at)
}
