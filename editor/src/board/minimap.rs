//! The whole map in a corner, while something is out of sight. A click on it goes there.

use eframe::egui::{Align2, Mesh, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::camera::Lens;
use super::canvas::Canvas;
use super::ground::{self, SMALLEST_GRID};
use super::{Board, BoardScene, Tiling};
use crate::scope::Scope;
use crate::theme::{GAP, Palette};
use crate::words::tr;

const LARGEST: Vec2 = vec2(170.0, 120.0);

impl Board {
    pub fn minimap(&mut self, ui: &Ui, scope: Scope<'_>, stage: &BoardScene<'_>) {
        let (Some(lens), Some((id, _))) = (self.camera.lens(), self.sensed) else { return };
        let (view, tiling, palette) = (stage.view, Tiling::of(&stage.view.board), Palette::of(ui));
        let mut cells = view.pieces.iter().map(|piece| piece.at).chain(view.buildings.iter().map(|it| it.at));
        if !self.is_minimap_held && cells.all(|cell| lens.sight().contains(tiling.centre(cell))) {
            return;
        }
        let (bounds, room) = (tiling.bounds(), LARGEST.min(lens.screen.size() / 3.0));
        let scale = (room / bounds.size()).min_elem().min(0.99 * SMALLEST_GRID);
        let rect = Align2::RIGHT_BOTTOM.align_size_within_rect(bounds.size() * scale, lens.screen.shrink(GAP));
        let small = Lens::new(rect, bounds.center(), scale);
        let canvas = Canvas::new(ui.painter_at(rect), small, palette, scope, view);
        ground::paint(&canvas, &mut self.land);
        let mut dots = Mesh::default();
        for piece in &view.pieces {
            let dot = Rect::from_center_size(canvas.centre(piece.at), Vec2::splat((0.7 * scale).max(3.0)));
            dots.add_colored_rect(dot, canvas.side_colour(piece.side));
        }
        canvas.painter.add(dots);
        let sight = Rect::from_min_max(small.to_screen(lens.sight().min), small.to_screen(lens.sight().max));
        canvas.painter.rect_stroke(sight.intersect(rect), 0.0, Stroke::new(1.5, palette.strong), StrokeKind::Inside);
        ui.painter().rect_stroke(rect, 0.0, Stroke::new(1.0, palette.faint), StrokeKind::Outside);
        let response = ui.interact(rect, id.with("minimap"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr("Minimap")));
        self.is_minimap_held = response.is_pointer_button_down_on();
        if let Some(pointer) = response.interact_pointer_pos() {
            self.camera.go_to(bounds.clamp(small.to_map(pointer)));
            ui.ctx().request_repaint();
        }
    }
}
