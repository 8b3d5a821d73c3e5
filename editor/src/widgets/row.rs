//! A row of a list: a name, and a note at its right.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, Color32, Rect, Response, Role, Sense, TextStyle, Ui, WidgetInfo, vec2};

use crate::theme::{CORNER, GAP, Palette, ROW_HEIGHT};

#[derive(Default)]
pub struct ListRow<'a> {
    pub name: &'a str,
    pub colour: Option<Color32>,
    pub note: &'a str,
    pub note_colour: Option<Color32>,
    /// The room left before the name, and after the note.
    pub margins: [f32; 2],
    pub is_selected: bool,
}

impl ListRow<'_> {
    pub fn show(&self, ui: &mut Ui) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(self.note.to_owned()),
            ..WidgetInfo::selected(Role::Button, true, self.is_selected, self.name)
        });
        self.paint(ui, rect, response.hovered() || response.has_focus());
        response
    }

    pub fn paint(&self, ui: &Ui, rect: Rect, is_lit: bool) {
        let (palette, painter, [before, after]) = (Palette::of(ui), ui.painter(), self.margins);
        if self.is_selected || is_lit {
            let fill = if self.is_selected { palette.selection } else { palette.tinted(palette.faint, 0.18) };
            painter.rect_filled(rect, CORNER, fill);
        }
        let inside = rect.with_min_x(rect.left() + before + GAP / 2.0).with_max_x(rect.right() - after - GAP / 2.0);
        let write = |text: &str, style: TextStyle, colour: Color32, width: f32, anchor: Align2| {
            let mut job = LayoutJob::simple_singleline(text.to_owned(), style.resolve(ui.style()), colour);
            job.wrap = TextWrapping::truncate_at_width(width);
            let galley = painter.layout_job(job);
            let placed = anchor.align_size_within_rect(galley.size(), inside);
            painter.galley(placed.min, galley, colour);
            placed.width()
        };
        // The name comes first, but never takes all of the note's room.
        let room = inside.width() - self.note.len().min(4) as f32 * GAP;
        let used = write(self.name, TextStyle::Body, self.colour.unwrap_or(palette.text), room, Align2::LEFT_CENTER);
        if !self.note.is_empty() {
            let colour = self.note_colour.unwrap_or(palette.faint);
            write(self.note, TextStyle::Small, colour, inside.width() - used - GAP / 4.0, Align2::RIGHT_CENTER);
        }
    }
}
