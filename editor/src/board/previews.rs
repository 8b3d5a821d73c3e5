//! Rows of saves and recordings, each with a small picture of its map.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use eframe::egui::{Color32, Mesh, Rect, Response, RichText, Ui, Vec2, vec2};
use platform::clock::SystemTime;

use crate::background::BackgroundTask;
use crate::session::preview::{Preview, SIZE};
use crate::theme::{CORNER, Palette};
use crate::widgets::choice_card;
use crate::words::tr;

const PICTURE: Vec2 = vec2(66.0, 44.0);
const NIGHT: Color32 = Color32::from_rgb(0x10, 0x16, 0x24);

/// A file, as it was at a time.
type Version = (PathBuf, SystemTime);

/// Reads one file at a time, of those whose rows are in sight.
#[derive(Default)]
pub struct Previews {
    read: BTreeMap<Version, Option<Preview>>,
    reading: BackgroundTask<(Version, Option<Preview>)>,
}

fn paint(ui: &Ui, rect: Rect, preview: Option<&Preview>) {
    let rgb = |[red, green, blue]: [u8; 3]| Color32::from_rgb(red, green, blue);
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, CORNER, NIGHT);
    let Some(Preview { rows, colours, dots, .. }) = preview else { return };
    let mut mesh = Mesh::default();
    for (y, row) in rows.iter().take(SIZE[1]).enumerate() {
        let spot = rect.size() / vec2(row.len() as f32, rows.len() as f32);
        for (x, letter) in row.bytes().take(SIZE[0]).enumerate() {
            if let Some(&colour) = letter.checked_sub(b'a').and_then(|place| colours.get(usize::from(place))) {
                let corner = rect.min + spot * vec2(x as f32, y as f32);
                mesh.add_colored_rect(Rect::from_min_size(corner, spot), NIGHT.lerp_to_gamma(rgb(colour), 0.7));
            }
        }
    }
    for &([x, y], colour) in dots {
        let at = rect.lerp_inside(vec2(x.into(), y.into()) / 100.0);
        mesh.add_colored_rect(Rect::from_center_size(at, Vec2::splat(3.0)), rgb(colour));
    }
    painter.add(mesh);
}

impl Previews {
    /// A row to click: the picture, the name, and under that the mission, the turn and `note`.
    pub fn row(
        &mut self,
        ui: &mut Ui,
        version: Version,
        read: fn(&Path) -> Option<Preview>,
        [name, note]: [&str; 2],
    ) -> Response {
        self.read.extend(self.reading.take());
        let preview = self.read.get(&version).and_then(Option::as_ref);
        let row = choice_card(ui, name, |ui| {
            ui.horizontal(|ui| {
                let (_, rect) = ui.allocate_space(PICTURE);
                paint(ui, rect, preview);
                ui.vertical(|ui| {
                    ui.style_mut().wrap_mode = Some(eframe::egui::TextWrapMode::Truncate);
                    ui.spacing_mut().item_spacing.y = 2.0;
                    // The row itself bears the name, for a screen reader.
                    let strong = Palette::of(ui).strong;
                    ui.label(RichText::new(name).color(strong)).accessible_name("");
                    let place = preview.map(|it| tr!("{title}, turn {turn}", title = it.title, turn = it.turn));
                    let parts = place.into_iter().chain((!note.is_empty()).then(|| note.into()));
                    ui.weak(parts.collect::<Vec<_>>().join(" · "));
                });
            });
        });
        if ui.is_rect_visible(row.rect) && !self.read.contains_key(&version) && !self.reading.is_under_way() {
            self.reading = BackgroundTask::start(ui.ctx(), move || (version.clone(), read(&version.0)));
        }
        row
    }
}
