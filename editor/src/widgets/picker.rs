//! Choosing one of many things by typing part of its name.

use eframe::egui::{
    Button, Key, Modifiers, Popup, PopupCloseBehavior, Rect, Response, RichText, ScrollArea, Ui, Vec2, vec2,
};

use super::{Icon, ListRow, Query, text_field};
use crate::theme::{ICON_SIZE, LIST_HEIGHT, LIST_WIDTH, Palette, ROW_HEIGHT};

#[derive(Clone)]
pub struct PickerItem<T> {
    pub name: String,
    /// What follows a line break in it is not shown, and can still be searched for.
    pub note: String,
    pub value: T,
}

impl PickerItem<String> {
    /// For `pack:name`.
    pub fn of_id(id: &str) -> Self {
        let (pack, name) = id.split_once(':').unwrap_or(("", id));
        Self { name: name.into(), note: pack.into(), value: id.into() }
    }
}

/// A search box over a list, which the arrow keys and Enter work too.
#[derive(Clone, Default)]
pub struct Chooser {
    typed: String,
    place: usize,
}

impl Chooser {
    pub fn show<T>(&mut self, ui: &mut Ui, hint: &str, choices: impl Iterator<Item = PickerItem<T>>) -> Option<T> {
        self.show_open(ui, hint, |_| choices)
    }

    /// With choices that may follow from what has been typed.
    fn show_open<T, C: Iterator<Item = PickerItem<T>>>(
        &mut self,
        ui: &mut Ui,
        hint: &str,
        choices: impl FnOnce(&str) -> C,
    ) -> Option<T> {
        let [down, up, enter] = [Key::ArrowDown, Key::ArrowUp, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let field = text_field(ui, &mut self.typed, hint);
        if !field.has_focus() && !ui.is_sizing_pass() {
            field.request_focus();
        }
        let query = Query::new(&self.typed);
        let mut found: Vec<PickerItem<T>> =
            choices(&self.typed).filter(|choice| query.matches(&[&choice.name, &choice.note])).collect();
        let is_typed =
            |words: &str| words.trim_end_matches('…').eq_ignore_ascii_case(self.typed.trim().trim_end_matches('…'));
        let has_typed_id = |choice: &PickerItem<T>| choice.note.lines().skip(1).any(is_typed);
        found.sort_by_cached_key(|it| {
            (query.is_empty() || !(is_typed(&it.name) || has_typed_id(it)), !query.matches(&[&it.name]))
        });
        let moved = if field.changed() { 0 } else { (self.place + usize::from(down)).saturating_sub(usize::from(up)) };
        self.place = moved.min(found.len().saturating_sub(1));
        if found.is_empty() {
            ui.weak("Nothing matches.");
        }
        let mut area = ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT);
        if down || up || field.changed() {
            area = area.vertical_scroll_offset((self.place as f32 * ROW_HEIGHT - LIST_HEIGHT / 2.0).max(0.0));
        }
        let mut picked = enter.then_some(self.place);
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
            for (place, PickerItem { name, note, .. }) in found.iter().enumerate().take(rows.end).skip(rows.start) {
                let note = note.lines().next().unwrap_or("");
                if (ListRow { name, note, is_selected: place == self.place, ..ListRow::default() }).show(ui).clicked() {
                    picked = Some(place);
                }
            }
        });
        Some(found.into_iter().nth(picked?)?.value)
    }
}

/// A button that shows the current choice, and opens the others.
pub fn opener(ui: &mut Ui, name: &str, current: Option<&str>, width: f32) -> Response {
    let palette = Palette::of(ui);
    let text = current.map_or_else(|| RichText::new("not set").color(palette.faint), RichText::new);
    let button = Button::new(text).right_text("  ").truncate().min_size(vec2(width, 0.0));
    let response = ui.add_sized(vec2(width, ui.spacing().interact_size.y), button).accessible_name(name);
    let corner = response.rect.right_center() - vec2(ICON_SIZE * 0.6, 0.0);
    Icon::Open.paint(ui.painter(), Rect::from_center_size(corner, Vec2::splat(ICON_SIZE)), palette.faint);
    response
}

/// Opens a [`Chooser`] under a button when that is clicked. The choices are made only while it is open.
pub fn picker<T, C: Iterator<Item = PickerItem<T>>>(button: &Response, choices: impl FnOnce() -> C) -> Option<T> {
    open_picker(button, "Type to search", |_| choices())
}

/// As [`picker`], with choices that may follow from what has been typed, such as a new name.
pub fn open_picker<T, C: Iterator<Item = PickerItem<T>>>(
    button: &Response,
    hint: &str,
    choices: impl FnOnce(&str) -> C,
) -> Option<T> {
    let popup = Popup::from_toggle_button_response(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let shown = popup.show(|ui| {
        // A dialog that opens again comes to the front, and would leave the list where it last was.
        ui.ctx().move_to_top(ui.layer_id());
        ui.set_width(button.rect.width().max(LIST_WIDTH));
        let kept = ui.data_mut(|data| data.remove_temp::<Chooser>(button.id)).filter(|_| !button.clicked());
        let mut chooser = kept.unwrap_or_default();
        let picked = chooser.show_open(ui, hint, choices);
        ui.data_mut(|data| data.insert_temp(button.id, chooser));
        picked.inspect(|_| ui.close())
    });
    shown?.inner
}
