//! Draws a story's paragraphs as sentences whose blanks are controls.

use authoring::{EntryId, FieldEdit, FieldId, Figure, Menu, MenuItem, Paragraph, Sentence, SentencePart, StoryForm};
use eframe::egui::{
    Align, Button, DragValue, Frame, Id, Layout, Margin, Response, RichText, Stroke, TextEdit, Ui, vec2,
};
use serde_json::{Value as Json, json};

use crate::board::Cell;
use crate::command::Command;
use crate::form::{Look, Scale, from_right, remedies};
use crate::scope::Scope;
use crate::theme::{CORNER, GAP, ICON_SIZE, Palette, ROW_HEIGHT};
use crate::widgets::{Icon, PickerItem, heading, open_picker};

/// Past so many, a list of cells is only counted.
const MOST_CELLS: usize = 3;
/// Of an amount's box, slider and menu.
const FIGURE_WIDTH: f32 = 128.0;

/// A blank that holds cells.
#[derive(Clone, PartialEq)]
pub struct Place {
    /// Of its paragraph.
    pub title: String,
    pub keys: Vec<String>,
    pub cells: Vec<Cell>,
    pub reach: i32,
    pub is_list: bool,
}

impl Place {
    /// What a click on a cell does to it. A list that is only the placeholder starts afresh.
    pub fn change(&self, cell: Cell) -> FieldEdit {
        let mut cells: Vec<Cell> = self.cells.iter().copied().filter(|other| *other != cell).collect();
        cells.retain(|_| self.cells != [[0, 0]]);
        cells.extend((cells.is_empty() || !self.cells.contains(&cell)).then_some(cell));
        FieldEdit { keys: self.keys.clone(), value: Some(if self.is_list { json!(cells) } else { json!(cell) }) }
    }
}

/// One frame's writing of a story.
pub struct Prose<'a> {
    scope: Scope<'a>,
    story: &'a StoryForm,
    pub commands: Vec<Command>,
    pub places: Vec<Place>,
    /// The keys of the blank whose cells are being pointed at.
    pub pointing: Option<Vec<String>>,
}

/// With the values that are still on their way to the files.
pub fn story_of(scope: Scope<'_>, entry: &EntryId) -> Option<StoryForm> {
    StoryForm::read(scope.snapshot()?, entry, |field| scope.session.drafted(field))
}

/// The problems at a field or inside it.
pub fn problems(ui: &mut Ui, scope: Scope<'_>, field: &FieldId) -> Option<Command> {
    let mut command = None;
    let is_inside = |inner: &FieldId| inner.entry == field.entry && inner.keys.starts_with(&field.keys);
    for found in scope
        .snapshot()
        .iter()
        .flat_map(|packs| packs.problems())
        .filter(|problem| problem.field.as_ref().is_some_and(is_inside))
    {
        let (problem, colour) = (&found.diagnostic, Palette::of(ui).of_problem(&found.diagnostic));
        let label = ui.colored_label(colour, problem.message.replace('`', ""));
        problem.help.iter().for_each(|help| drop(label.clone().on_hover_text(help.replace('`', ""))));
        command = remedies(ui, scope, found).or(command);
    }
    command
}

impl<'a> Prose<'a> {
    pub fn new(scope: Scope<'a>, story: &'a StoryForm, pointing: Option<Vec<String>>) -> Self {
        Self { scope, story, commands: Vec::new(), places: Vec::new(), pointing }
    }

    /// A scenario's objectives and events.
    pub fn story(&mut self, ui: &mut Ui) {
        let lists = [
            ("Objectives", self.story.objectives(), "None: only the game's own rules end the battle."),
            ("Events", self.story.events(), "None yet. An event is \"when this, if that, do these\"."),
        ];
        for (title, (paragraphs, adding), none) in lists {
            ui.add_space(GAP / 2.0);
            ui.horizontal(|ui| {
                heading(ui, title);
                from_right(ui, |ui| self.menu(ui, &adding, Button::new(&adding.shown), &adding.shown));
            });
            if paragraphs.is_empty() {
                ui.weak(none);
            }
            paragraphs.iter().for_each(|paragraph| self.paragraph(ui, paragraph));
        }
        ui.add_space(GAP);
        self.paragraph(ui, &self.story.declarations());
    }

    pub fn paragraph(&mut self, ui: &mut Ui, paragraph: &Paragraph<'_>) {
        self.paragraph_with(ui, paragraph, |_| {});
    }

    pub fn paragraph_with(&mut self, ui: &mut Ui, paragraph: &Paragraph<'_>, footer: impl FnOnce(&mut Ui)) {
        let palette = Palette::of(ui);
        let frame = Frame::NONE.fill(palette.raised).stroke(Stroke::new(1.0, palette.line)).corner_radius(2.0 * CORNER);
        frame.inner_margin(GAP * 0.75).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| self.title(ui, paragraph));
            for sentence in &paragraph.sentences {
                self.sentence(ui, sentence, &paragraph.title);
            }
            if !paragraph.additions.is_empty() {
                ui.horizontal_wrapped(|ui| {
                    for adding in &paragraph.additions {
                        self.menu(ui, adding, Button::new(&adding.shown).small(), &format!("Add to {}", adding.name));
                    }
                });
            }
            if paragraph.handling.is_some() {
                self.commands.extend(problems(ui, self.scope, &paragraph.field));
            }
            footer(ui);
        });
    }

    fn title(&mut self, ui: &mut Ui, Paragraph { title, handling, .. }: &Paragraph<'_>) {
        ui.strong(title);
        let Some((renaming, removal)) = handling else { return };
        from_right(ui, |ui| {
            if Icon::Remove.button(ui, &format!("Remove {title}")).clicked() {
                self.commands.push(Command::Edit(self.story.edit(std::slice::from_ref(removal))));
            }
            let button = Button::new(RichText::new(&renaming.shown).small().weak()).frame(false);
            self.menu(ui, renaming, button, &format!("Rename {title}"));
        });
    }

    fn sentence(&mut self, ui: &mut Ui, sentence: &Sentence<'_>, title: &str) {
        let indent = Margin { left: (sentence.depth as f32 * 1.75 * GAP) as i8, ..Default::default() };
        let parts = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = vec2(GAP / 2.0, GAP / 2.0);
            ui.spacing_mut().button_padding = vec2(GAP * 0.6, 2.0);
            ui.spacing_mut().interact_size = vec2(3.5 * GAP, ROW_HEIGHT - 2.0);
            ui.horizontal_wrapped(|ui| {
                sentence.parts.iter().for_each(|part| self.part(ui, part, title));
                if let Some(more) = &sentence.more {
                    self.menu(ui, more, Button::new(&more.shown).frame_when_inactive(false), &more.name);
                }
            });
        };
        Frame::NONE.inner_margin(indent).show(ui, parts);
    }

    pub fn menu(&mut self, ui: &mut Ui, menu: &Menu<'_>, button: Button<'_>, name: &str) {
        self.offer(&ui.add(button).accessible_name(name), menu);
    }

    fn offer(&mut self, button: &Response, menu: &Menu<'_>) {
        let choice = |offer: MenuItem| PickerItem { name: offer.label, note: offer.note, value: offer.changes };
        let changes =
            open_picker(button, "Type to search, or a new name", |typed| menu.offers(typed).into_iter().map(choice));
        self.commands.extend(changes.map(|changes| Command::Edit(self.story.edit(&changes))));
    }

    /// One moment of typing or dragging.
    fn draft(&mut self, keys: &[String], value: Option<Json>) {
        self.commands.push(Command::Drag(self.story.edit(&[FieldEdit { keys: keys.to_vec(), value }])));
    }

    fn part(&mut self, ui: &mut Ui, part: &SentencePart<'_>, title: &str) {
        let palette = Palette::of(ui);
        let blank = |words: &str| {
            Button::new(RichText::new(words).color(palette.strong)).fill(palette.tinted(palette.info, 0.25))
        };
        match part {
            SentencePart::Words(words) => drop(ui.label(words)),
            SentencePart::Menu(menu) => self.menu(ui, menu, blank(&menu.shown), &menu.name),
            SentencePart::Number { keys, value, range } => {
                let mut number = *value;
                let figure = DragValue::new(&mut number).range(range.clone()).clamp_existing_to_range(false).speed(0.1);
                ui.add(figure).accessible_name(keys.join("."));
                if number != *value {
                    self.draft(keys, Some(number.into()));
                }
            }
            SentencePart::Figure(figure) => self.figure(ui, figure),
            SentencePart::Text { keys, value, hint, is_required, length } => {
                if let Some(text) = self.text(ui, keys, value, hint, *length) {
                    self.draft(keys, Some(text).filter(|text| *is_required || !text.is_empty()).map(Json::from));
                }
            }
            SentencePart::Cells { keys, cells, reach, is_list } => {
                let is_pointing = self.pointing.as_ref() == Some(keys);
                let words = match cells.len() {
                    _ if is_pointing && !is_list => "click the map".into(),
                    1..=MOST_CELLS => cells.iter().map(|cell| format!("{cell:?}")).collect::<Vec<_>>().join(" "),
                    count => format!("{count} cells"),
                };
                let button = ui.add(blank(&words).selected(is_pointing)).accessible_name(keys.join("."));
                if button.on_hover_text("Click here, and then on the map").clicked() {
                    self.pointing = (!is_pointing).then(|| keys.clone());
                }
                let (keys, cells) = (keys.clone(), cells.clone());
                self.places.push(Place { title: title.into(), keys, cells, reach: *reach, is_list: *is_list });
            }
        }
    }

    fn figure(&mut self, ui: &mut Ui, Figure { keys, value, bounds, is_fine, sign, names }: &Figure<'_>) {
        let (name, id, [min, max]) = (keys.join("."), Id::unique((self.story.entry(), keys)), *bounds);
        let least_step = if *is_fine { 0.05 } else { 1.0 };
        let look = Look { id, name: &name, affixes: [sign, ""], width: 4.5 * GAP, least_step };
        // Its width is fixed, so that the line stays still during a drag.
        ui.allocate_ui_with_layout(vec2(FIGURE_WIDTH, ROW_HEIGHT - 2.0), Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = GAP / 4.0;
            let size = vec2(FIGURE_WIDTH - ICON_SIZE - GAP / 2.0, ROW_HEIGHT - 2.0);
            let slide = |ui: &mut Ui| Scale { is_whole: false, min, max }.slide(ui, *value, look);
            if let Some(number) = ui.allocate_ui(size, slide).inner {
                self.draft(keys, Some(number));
            }
            if let Some(names) = names {
                self.offer(&Icon::Open.button(ui, &format!("In place of {name}")), names);
            }
        });
    }

    /// While it has the focus it shows what was typed, whatever the files have made of that.
    fn text(&self, ui: &mut Ui, keys: &[String], value: &str, hint: &str, length: usize) -> Option<String> {
        let id = Id::unique((self.story.entry(), keys));
        let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
        let mut text = typed.unwrap_or_else(|| value.to_owned());
        let (room, whole) = (ui.available_size_before_wrap().x - 5.0 * GAP, ui.max_rect().width() - 5.0 * GAP);
        let is_cramped = room < 20.0 * GAP || value.chars().count() as f32 * GAP * 0.8 > room;
        let field = match length {
            SentencePart::SHORT => TextEdit::singleline(&mut text).desired_width(11.0 * GAP),
            SentencePart::LINE => TextEdit::multiline(&mut text)
                .desired_rows(1)
                .return_key(None)
                .desired_width(if is_cramped { whole } else { room }),
            _ => TextEdit::multiline(&mut text).desired_rows(2).desired_width(whole + 4.0 * GAP),
        };
        if length == SentencePart::LONG || (length == SentencePart::LINE && is_cramped) {
            ui.end_row();
        }
        let response = ui.add(field.id(id).hint_text(hint.to_owned())).accessible_name(keys.join("."));
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(id, text.clone()));
        }
        response.changed().then_some(text)
    }
}
