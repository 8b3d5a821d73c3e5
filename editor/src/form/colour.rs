//! A colour: one of the named ones, or any other.

use battle::rgb_of;
use eframe::egui::ecolor::HsvaGamma;
use eframe::egui::{
    Button, Color32, Mesh, Popup, PopupCloseBehavior, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::{Input, Slot};
use crate::theme::{CORNER, ICON_SIZE, LIST_WIDTH, Palette, ROW_HEIGHT};
use crate::widgets::opener;

/// The spectrum is drawn as so many patches across and down.
const PATCHES: [u16; 2] = [36, 6];

fn named(name: &str) -> Color32 {
    let [red, green, blue] = rgb_of(name);
    Color32::from_rgb(red, green, blue)
}

pub fn show(ui: &mut Ui, slot: Slot<'_>, names: &[String]) -> Option<Input> {
    let sample = ui.allocate_space(vec2(ROW_HEIGHT, ICON_SIZE)).1;
    let (fill, edge) = (slot.text().map_or(Color32::TRANSPARENT, named), Stroke::new(1.0, Palette::of(ui).line));
    ui.painter().rect(sample, CORNER, fill, edge, StrokeKind::Inside);
    let button = opener(ui, slot.name, slot.text(), ui.available_width());
    let popup = Popup::from_toggle_button_response(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let shown = popup.show(|ui| {
        ui.set_width(LIST_WIDTH);
        let swatches = |ui: &mut Ui| {
            let is_clicked = |name: &&String| {
                let swatch = Button::new("").fill(named(name)).min_size(Vec2::splat(ROW_HEIGHT));
                ui.add(swatch).accessible_name(*name).on_hover_text(*name).clicked()
            };
            names.iter().filter(is_clicked).reduce(|first, _| first)
        };
        if let Some(name) = ui.horizontal_wrapped(swatches).inner {
            ui.close();
            return Some(Input::Set(name.as_str().into()));
        }
        let mixed =
            spectrum(ui).map(|rgb| Input::Drag(format!("#{:02x}{:02x}{:02x}", rgb.r(), rgb.g(), rgb.b()).into()));
        let name = format!("{} code", slot.name);
        Slot { name: &name, ..slot }.line(ui, |text| text.trim().into()).or(mixed)
    });
    shown?.inner
}

/// Hues go across; down, they go from pale through pure to dark. `place` is from 0 to 1 each way.
fn shade(place: Vec2) -> Color32 {
    HsvaGamma { h: place.x, s: (0.1 + 1.8 * place.y).min(1.0), v: (1.8 - 1.6 * place.y).min(1.0), a: 1.0 }.into()
}

/// Gives the colour that the pointer is pressed on.
fn spectrum(ui: &mut Ui) -> Option<Color32> {
    let (rect, response) = ui.allocate_exact_size(vec2(LIST_WIDTH, LIST_WIDTH / 2.5), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::ColorWell, true, "Spectrum"));
    let ([across, down], mut mesh) = (PATCHES, Mesh::default());
    for (x, y) in (0..=down).flat_map(|y| (0..=across).map(move |x| (x, y))) {
        let place = vec2(f32::from(x) / f32::from(across), f32::from(y) / f32::from(down));
        let (corner, row) = (mesh.vertices.len() as u32, u32::from(across) + 1);
        mesh.colored_vertex(rect.min + place * rect.size(), shade(place));
        if x < across && y < down {
            mesh.add_triangle(corner, corner + 1, corner + row);
            mesh.add_triangle(corner + 1, corner + row, corner + row + 1);
        }
    }
    ui.painter().add(mesh);
    let is_stirring = ui.input(|input| input.pointer.any_pressed() || input.pointer.delta() != Vec2::ZERO);
    let pointer = response.interact_pointer_pos().filter(|_| is_stirring)?;
    Some(shade((rect.clamp(pointer) - rect.min) / rect.size()))
}
