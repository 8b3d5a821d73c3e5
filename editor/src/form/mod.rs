//! The control for one value, chosen by its schema alone. The inspector and the table both use it.

pub mod art;
mod colour;
mod number;
mod pickers;
pub mod provenance;
mod remedies;
mod specials;

use authoring::{Control, Edit, Field, FieldId, parse_value};
use eframe::egui::{Align, Checkbox, Layout, ScrollArea, TextBuffer, TextEdit, Ui, vec2};
use serde_json::Value as Json;

pub use number::{Look, Scale, is_set_of_numbers, to_json};
pub use pickers::{entry_choices, entry_field};
pub use remedies::remedies;
pub use specials::special_picker;

use crate::command::Command;
use crate::scope::Scope;
use crate::theme::{CODE_FONT, GAP, Palette};
use crate::widgets::in_words;

/// The most characters of a value that are put in words.
const LONGEST_SUMMARY: usize = 120;

/// A longer text may not fit its line, so it is shown whole when pointed at.
const SHORT_TEXT: usize = 20;

/// In bytes. A longer text is left to the source view, which lays out only what is in sight.
const LONGEST_TEXT: usize = 20_000;

const LABEL_WIDTH: f32 = 96.0;

/// What the user did with a control.
pub enum Input {
    Set(Json),
    /// One moment of a drag, or of typing.
    Drag(Json),
    /// An optional text was emptied, so far.
    Emptied,
    Clear,
    Other(Command),
}

impl Input {
    /// The command that does it to all of these fields.
    pub fn upon(self, fields: Vec<FieldId>) -> Command {
        let set =
            |fields: Vec<FieldId>, value: Json| Edit::Set(fields.into_iter().map(|id| (id, value.clone())).collect());
        match self {
            Self::Set(value) => Command::Edit(set(fields, value)),
            Self::Drag(value) => Command::Drag(set(fields, value)),
            Self::Emptied => Command::Drag(Edit::Revert(fields)),
            Self::Clear => {
                let edits = fields.into_iter().map(Edit::Remove).collect();
                Command::Edit(Edit::Together { label: "Clear".into(), edits })
            }
            Self::Other(command) => command,
        }
    }
}

/// A field, about to be drawn.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub scope: Scope<'a>,
    pub field: &'a Field,
    /// What a screen reader calls it.
    pub name: &'a str,
    /// In a table's cell there is no room for a slider.
    pub is_cramped: bool,
}

impl Slot<'_> {
    fn value(&self) -> Option<&Json> {
        self.scope.session.drafted(&self.field.id).or(self.field.value.as_ref())
    }

    fn text(&self) -> Option<&str> {
        self.value().and_then(Json::as_str)
    }

    /// Whether it is a text of several lines.
    pub fn is_tall(&self) -> bool {
        self.field.control == Control::Lines || self.text().is_some_and(|text| text.contains('\n'))
    }

    /// Fills the width that is left.
    pub fn show(self, ui: &mut Ui) -> Option<Input> {
        self.show_as(ui, &self.field.control)
    }

    fn show_as(self, ui: &mut Ui, control: &Control) -> Option<Input> {
        match control {
            Control::Toggle => {
                let mut is_on = self.value().and_then(Json::as_bool).unwrap_or(false);
                let response = ui.add(Checkbox::without_text(&mut is_on)).accessible_name(self.name);
                response.changed().then(|| Input::Set(is_on.into()))
            }
            Control::Number { is_whole, min, max, unit } => {
                number::Scale { is_whole: *is_whole, min: *min, max: *max }.show(ui, self, unit.as_deref())
            }
            Control::Text | Control::Lines
                if self.is_tall() && (self.is_cramped || self.text().map(str::len) > Some(LONGEST_TEXT)) =>
            {
                let place = self.field.provenance.place.clone().filter(|_| ui.link("see Source").clicked());
                place.map(|place| Input::Other(Command::OpenPlace(place)))
            }
            Control::Text | Control::Lines => self.line(ui, |text| text.into()),
            Control::Any => self.line(ui, parse_value),
            Control::Choice(choices) => pickers::choice(ui, self, choices),
            Control::Reference { kind } => pickers::reference(ui, self, kind),
            Control::File => pickers::file(ui, self),
            Control::Colour { names } => colour::show(ui, self, names),
            Control::OneOf { forms, chosen, control } => {
                let switched = pickers::form(ui, self, forms, *chosen);
                self.show_as(ui, control).or(switched)
            }
            Control::List { .. } if is_set_of_numbers(self.field) => number::set(ui, self),
            Control::Group | Control::Map { .. } | Control::List { .. } => None,
        }
    }

    /// While it has the focus it shows what was typed, whatever the snapshot has made of that.
    fn line(self, ui: &mut Ui, read: impl Fn(&str) -> Json) -> Option<Input> {
        let id = ui.make_persistent_id(&self.field.id);
        let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
        let written = |value: &Json| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let mut text = typed.or_else(|| self.value().map(written)).unwrap_or_default();
        let response = if self.is_tall() {
            let mut unwrapped = |ui: &Ui, text: &dyn TextBuffer, _| {
                ui.painter().layout_no_wrap(text.as_str().to_owned(), CODE_FONT, Palette::of(ui).text)
            };
            let field = TextEdit::multiline(&mut text).id(id).desired_width(f32::INFINITY).layouter(&mut unwrapped);
            ScrollArea::horizontal().show(ui, |ui| ui.add(field)).inner
        } else {
            let field = TextEdit::singleline(&mut text).id(id).hint_text("not set").desired_width(f32::INFINITY);
            ui.add(field.margin(vec2(GAP / 2.0, 2.0)))
        };
        let response = response.accessible_name(self.name);
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(id, text.clone()));
        } else if text.len() > SHORT_TEXT && !self.is_tall() {
            response.clone().on_hover_text(&text);
        }
        let is_emptied = text.is_empty() && !self.field.is_required;
        response.changed().then(|| if is_emptied { Input::Emptied } else { Input::Drag(read(&text)) })
    }
}

/// One field with a name of the caller's choosing, and the schema's words for a tooltip.
pub fn labelled(ui: &mut Ui, scope: Scope<'_>, name: &str, id: &FieldId) -> Option<Command> {
    let field = scope.snapshot()?.field(id)?;
    let row = |ui: &mut Ui| {
        let label = ui.label(name).on_hover_text(field.description.replace('`', ""));
        ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
        Slot { scope, field: &field, name, is_cramped: false }.show(ui)
    };
    Some(ui.horizontal(row).inner?.upon(vec![id.clone()]))
}

/// Lays out from the right, so that the last thing added can take the width that is left.
pub fn from_right<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    ui.with_layout(Layout::right_to_left(Align::Center), contents).inner
}

/// A field's value in a few words, with the names of the entries that it refers to.
pub fn digest(scope: Scope<'_>, field: &Field) -> String {
    let part = |inner: &Field| match (&field.control, &inner.value) {
        (Control::List { .. }, _) => digest(scope, inner),
        (_, Some(value)) if value.is_number() => format!("{} {}", inner.title, summary(value)),
        _ => inner.title.clone(),
    };
    match (&field.control, &field.value) {
        (Control::Reference { kind }, Some(Json::String(id))) => scope.title_of(kind, id),
        (Control::List { .. } | Control::Map { .. }, _) => {
            field.children.iter().take(12).map(part).collect::<Vec<_>>().join(", ")
        }
        (_, value) => value.as_ref().map(summary).unwrap_or_default(),
    }
}

/// A value in a few words, with ids short of their packs.
pub fn summary(value: &Json) -> String {
    let mut words = String::new();
    describe(value, &mut words);
    words
}

fn describe(value: &Json, words: &mut String) {
    let mut list = |parts: &mut dyn Iterator<Item = (Option<&String>, &Json)>| {
        for (place, (key, part)) in parts.enumerate() {
            if words.len() > LONGEST_SUMMARY {
                break;
            }
            words.push_str(if place > 0 { ", " } else { "" });
            match key {
                Some(key) if part.is_object() => words.push_str(&in_words(key)),
                Some(key) if !part.is_string() => {
                    words.extend([&in_words(key), " "]);
                    describe(part, words);
                }
                _ => describe(part, words),
            }
        }
    };
    match value {
        Json::Null => words.push_str("nothing"),
        Json::Bool(is_on) => words.push_str(if *is_on { "yes" } else { "no" }),
        Json::Number(number) => words.push_str(&number.as_f64().unwrap_or_default().to_string()),
        Json::String(text) => {
            let text = if text.contains([' ', '/']) || !text.contains(':') { text.clone() } else { in_words(text) };
            words.extend(text.chars().take_while(|&letter| letter != '\n').take(LONGEST_SUMMARY));
        }
        Json::Array(items) => list(&mut items.iter().map(|item| (None, item))),
        Json::Object(fields) => list(&mut fields.iter().map(|(key, value)| (Some(key), value))),
    }
}
