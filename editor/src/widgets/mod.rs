//! Small parts that several panels use. They know nothing of packs or battles.

mod icon;
mod picker;
mod problem;
pub mod route_map;
mod row;
pub mod ship;

use eframe::egui::{
    Button, Color32, Frame, Key, Response, RichText, Role, Sense, Stroke, TextEdit, Ui, UiBuilder, WidgetInfo,
    WidgetText, vec2,
};

pub use icon::Icon;
pub use picker::{Chooser, PickerItem, open_picker, opener, picker};
pub use problem::{problem, sentence};
pub use row::ListRow;

use crate::theme::{CORNER, GAP, HEADING_FONT, Palette};

/// The button that most people will want.
pub fn main_button<'a>(ui: &Ui, text: impl Into<WidgetText>) -> Button<'a> {
    let palette = Palette::of(ui);
    Button::new(text.into().color(palette.strong))
        .fill(palette.tinted(palette.info, 0.4))
        .min_size(vec2(8.0 * GAP, 0.0))
}

/// A raised box, as wide as there is room for.
pub fn card<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let palette = Palette::of(ui);
    let frame = Frame::NONE.fill(palette.raised).stroke(Stroke::new(1.0, palette.line)).corner_radius(2.0 * CORNER);
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.vertical(contents).inner
    };
    frame.inner_margin(1.5 * GAP).show(ui, filled).inner
}

/// A box that is clicked as a whole. `name` is what a screen reader calls it.
pub fn choice_card(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) -> Response {
    let framed = |ui: &mut Ui| {
        let (palette, is_lit) = (Palette::of(ui), ui.response().hovered() || ui.response().has_focus());
        let fill = if is_lit { palette.selection } else { palette.raised };
        Frame::NONE.fill(fill).corner_radius(CORNER).inner_margin(GAP * 0.75).show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        });
    };
    let response = ui.scope_builder(UiBuilder::new().sense(Sense::click()), framed).response;
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).font(HEADING_FONT).strong());
}

/// A short word in a colour, such as an entry's pack.
pub fn tag(ui: &mut Ui, text: &str, colour: Color32) -> Response {
    ui.label(RichText::new(text).small().color(colour))
}

/// A line to type in, as wide as there is room for, whose hint is its name too.
pub fn text_field(ui: &mut Ui, text: &mut String, hint: &str) -> Response {
    let field = TextEdit::singleline(text).hint_text(hint.to_owned()).desired_width(f32::INFINITY);
    ui.add(field.margin(vec2(GAP / 2.0, 3.0))).accessible_name(hint)
}

/// Whether the user has just pressed Enter in a line of text.
pub fn is_entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// What the user typed in a search box. A text matches if it holds every word, in any order and case.
pub struct Query(Vec<String>);

impl Query {
    pub fn new(typed: &str) -> Self {
        Self(typed.split([' ', '-']).filter(|word| !word.is_empty()).map(str::to_lowercase).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn matches(&self, texts: &[&str]) -> bool {
        let holds = |text: &str, word: &str| match text.is_ascii() {
            true => text.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes())),
            false => text.to_lowercase().contains(word),
        };
        self.0.iter().all(|word| texts.iter().any(|text| holds(text, word)))
    }
}

/// A key or an id, as a heading: `max-power` gives `Max power`.
pub fn in_words(key: &str) -> String {
    let mut letters =
        key.rsplit(':').next().unwrap_or(key).chars().map(|letter| if letter == '-' { ' ' } else { letter });
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}
