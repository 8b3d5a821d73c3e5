//! What a new special starts from: a blank sentence, a script or an example.

use authoring::kinds::SPECIALS;
use authoring::{Edit, Example, Snapshot};
use eframe::egui::{Frame, ScrollArea, TextEdit, Ui};
use serde_json::json;

use crate::command::{Command, Verb};
use crate::scope::Scope;
use crate::theme::GAP;
use crate::widgets::{PickerItem, Query, choice_card, heading, picker};

const CARD_WIDTH: f32 = 270.0;
const UNNAMED: &str = "New rule";
const SCRIPT: [&str; 2] = ["A Lua script", "For what sentences cannot say. It is for programmers."];

#[derive(Default)]
pub struct Gallery {
    name: String,
    typed: String,
    has_had_focus: bool,
    /// The blanks and the examples, with the load that they were fitted to.
    fitted: Option<(u64, [Vec<Example>; 2])>,
}

/// In rows. Gives the place of the one that was clicked.
fn cards(ui: &mut Ui, cards: &[[&str; 2]]) -> Option<usize> {
    let (across, mut clicked) = (((ui.available_width() / CARD_WIDTH) as usize).clamp(1, 4), None);
    for (row, cards) in cards.chunks(across).enumerate() {
        ui.columns(across, |columns| {
            for (column, (ui, [name, description])) in columns.iter_mut().zip(cards).enumerate() {
                let contents = |ui: &mut Ui| {
                    ui.set_min_height(6.5 * GAP);
                    ui.strong(*name);
                    ui.label(*description);
                };
                if ui.vertical(|ui| choice_card(ui, &format!("Start from {name}"), contents)).inner.clicked() {
                    clicked = Some(row * across + column);
                }
            }
        });
        ui.add_space(GAP / 2.0);
    }
    clicked
}

fn words(example: &Example) -> [&str; 2] {
    [&example.name, &example.description]
}

impl Gallery {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        let snapshot = scope.snapshot()?;
        let page = |ui: &mut Ui| {
            heading(ui, "New special");
            let opened = ui.horizontal(|ui| self.naming(ui, snapshot)).inner;
            // A second click must not make a second special.
            self.starts(ui, scope, snapshot).filter(|_| scope.session.is_settled()).map(Command::Edit).or(opened)
        };
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| Frame::NONE.inner_margin(2.0 * GAP).show(ui, page))
            .inner
            .inner
    }

    fn naming(&mut self, ui: &mut Ui, snapshot: &Snapshot) -> Option<Command> {
        ui.label("What is it called?");
        let field = TextEdit::singleline(&mut self.name).hint_text("You can name it later").desired_width(CARD_WIDTH);
        let field = ui.add(field).accessible_name("Name");
        self.has_had_focus |= field.has_focus();
        if !self.has_had_focus {
            field.request_focus();
        }
        let own = || snapshot.entries(SPECIALS).iter().filter(|listed| listed.is_own);
        own().next()?;
        let opening = |listed: &authoring::Listed| PickerItem {
            name: listed.name.clone(),
            note: String::new(),
            value: Command::OnEntry(Verb::Build, listed.entry.clone()),
        };
        picker(&ui.button("Or open one of yours…"), || own().map(opening))
    }

    fn starts(&mut self, ui: &mut Ui, scope: Scope<'_>, snapshot: &Snapshot) -> Option<Edit> {
        self.fitted.take_if(|(loads, _)| *loads != scope.state.loads);
        let fit = || (scope.state.loads, [snapshot.blank_specials(), snapshot.examples()]);
        let (_, [blanks, examples]) = self.fitted.get_or_insert_with(fit);
        let given = Some(self.name.trim()).filter(|name| !name.is_empty());
        let name = given.unwrap_or(UNNAMED);

        ui.add_space(GAP);
        ui.strong("Start from nothing");
        let mut edit = cards(ui, &blanks.iter().map(words).chain([SCRIPT]).collect::<Vec<_>>()).map(|place| {
            let script = || Edit::Create {
                kind: SPECIALS.into(),
                id: snapshot.free_id(SPECIALS, name),
                fields: json!({"name": name}),
            };
            blanks.get(place).map_or_else(script, |blank| snapshot.copy_example(blank, name))
        });
        ui.add_space(GAP);
        ui.horizontal(|ui| {
            ui.strong("Or from an example, which you can change");
            let search = TextEdit::singleline(&mut self.typed).hint_text("Search").desired_width(CARD_WIDTH);
            ui.add(search).accessible_name("Search the examples");
        });
        let query = Query::new(&self.typed);
        let found: Vec<&Example> = examples.iter().filter(|example| query.matches(&words(example))).collect();
        if found.is_empty() {
            ui.weak("No example matches.");
        }
        for group in found.chunk_by(|one, other| one.section == other.section) {
            ui.weak(group.first().map(|first| crate::widgets::in_words(first.section)).unwrap_or_default());
            let chosen =
                cards(ui, &group.iter().map(|it| words(it)).collect::<Vec<_>>()).and_then(|place| group.get(place));
            edit = edit.or(chosen.map(|example| snapshot.copy_example(example, given.unwrap_or(&example.name))));
        }
        edit
    }
}
