//! A player's keys, and the buttons that share them.

use eframe::egui::{Button, Key, KeyboardShortcut, Modifiers, RichText, Ui};

use crate::theme::Palette;
use crate::widgets::main_button;

const NUMBER_KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// Takes the presses of a key, unless something is being typed or a dialog is in the way.
pub fn presses(ui: &Ui, modifiers: Modifiers, key: Key) -> usize {
    let is_for_focus = matches!(key, Key::Space | Key::Escape) && ui.memory(|memory| memory.focused().is_some());
    let is_covered = ui.memory(|memory| memory.top_modal_layer()).is_some_and(|modal| modal != ui.layer_id());
    if is_for_focus || is_covered || ui.ctx().text_edit_focused() {
        return 0;
    }
    ui.input_mut(|input| input.count_and_consume_key(modifiers, key))
}

pub fn is_pressed(ui: &Ui, key: Key) -> bool {
    presses(ui, Modifiers::NONE, key) > 0
}

/// Which of the first so many number keys was pressed, from 0.
pub fn number_pressed(ui: &Ui, count: usize) -> Option<usize> {
    NUMBER_KEYS.into_iter().take(count).position(|key| is_pressed(ui, key))
}

/// A button that shows its key.
pub fn keyed<'a>(ui: &Ui, name: &str, key: Key) -> Button<'a> {
    Button::new(name.to_owned()).right_text(RichText::new(key.name()).small().color(Palette::of(ui).faint))
}

/// Whether a button was clicked, or its key pressed.
pub fn key_button(ui: &mut Ui, is_enabled: bool, name: &str, key: Key, help: &str) -> bool {
    let response = ui.add_enabled(is_enabled, keyed(ui, name, key)).accessible_name(name);
    response.on_hover_text(help).clicked() || (is_enabled && is_pressed(ui, key))
}

/// A key with the command key, as this system writes that.
pub fn shortcut(ui: &Ui, key: Key) -> String {
    ui.ctx().format_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND, key))
}

/// Whether a page's way on was taken, by its button or by its shortcut.
pub fn way_on(ui: &mut Ui, is_enabled: bool, name: String) -> bool {
    ui.add_enabled(is_enabled, main_button(ui, name)).on_hover_text(shortcut(ui, Key::Enter)).clicked()
        || (is_enabled && presses(ui, Modifiers::COMMAND, Key::Enter) > 0)
}

/// A numbered button for each answer. Gives the place of the one that was clicked, or whose number was pressed.
pub fn answers(ui: &mut Ui, texts: impl ExactSizeIterator<Item = String>) -> Option<usize> {
    let mut chosen = number_pressed(ui, texts.len());
    for (place, text) in texts.enumerate() {
        let button = ui.add(Button::new(format!("{}. {text}", place + 1)).wrap()).accessible_name(text);
        chosen = chosen.or(button.clicked().then_some(place));
    }
    chosen
}
