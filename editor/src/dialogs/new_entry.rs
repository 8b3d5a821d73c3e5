//! Adding an entry to the user's mod: a blank one, a copy or a variant.

use authoring::{EntryId, KindInfo, Model};
use eframe::egui::Ui;

use super::{Dialog, FirstLine, Verdict, buttons};
use crate::command::{Command, Question};
use crate::form::entry_choices;
use crate::scope::Scope;
use crate::widgets::{Chooser, PickerItem, heading, in_words, opener, picker};

const BLANK: &str = "nothing: a blank one";

#[derive(Default)]
pub struct NewEntry {
    /// Until there is one, the dialog asks for it.
    kind: Option<String>,
    kinds: Chooser,
    name: FirstLine,
    /// The qualified id of what it starts from.
    model: Option<String>,
    /// Whether it goes on following that.
    follows: bool,
}

impl NewEntry {
    pub fn of_kind(kind: String) -> Self {
        Self { kind: Some(kind), follows: true, ..Self::default() }
    }

    /// `title` is the entry's.
    pub fn like(EntryId { kind, id }: EntryId, title: &str, follows: bool) -> Self {
        let name = FirstLine::new(format!("{title} {}", if follows { "variant" } else { "copy" }));
        Self { kind: Some(kind), name, model: Some(id), follows, kinds: Chooser::default() }
    }

    fn ask_kind(&mut self, ui: &mut Ui, kinds: Vec<KindInfo>) {
        heading(ui, "What do you want to make?");
        let choice = |kind: KindInfo| PickerItem {
            name: in_words(&kind.noun),
            note: kind.description.replace('`', ""),
            value: kind.name,
        };
        let choices = kinds.into_iter().filter(|kind| kind.name != EntryId::rules().kind).map(choice);
        if let Some(kind) = self.kinds.show(ui, "Type to search", choices) {
            *self = Self::of_kind(kind);
        }
    }

    fn ask_model(&mut self, ui: &mut Ui, scope: Scope<'_>, kind: &str) {
        let title = self.model.as_ref().map(|model| scope.title_of(kind, model));
        ui.horizontal(|ui| {
            ui.strong("Start from");
            let button = opener(ui, "Start from", Some(title.as_deref().unwrap_or(BLANK)), ui.available_width());
            let blank = PickerItem { name: BLANK.into(), note: String::new(), value: None };
            let some = |PickerItem { name, note, value }| PickerItem { name, note, value: Some(value) };
            if let Some(model) =
                picker(&button, || [blank].into_iter().chain(entry_choices(scope, kind, true).map(some)))
            {
                self.model = model;
            }
        });
        if let Some(model) = title {
            ui.radio_value(
                &mut self.follows,
                true,
                format!("A variant: it follows {model}, except where you change it"),
            );
            ui.radio_value(&mut self.follows, false, "A copy: it goes its own way");
        }
    }

    fn model(&self) -> Model<'_> {
        self.model.as_deref().map_or(Model::Blank, if self.follows { Model::Variant } else { Model::Copy })
    }
}

impl Dialog for NewEntry {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some((scope, snapshot)) = scope.and_then(|scope| Some((scope, scope.snapshot()?))) else {
            return Verdict::Cancelled;
        };
        let Some(kind) = self.kind.clone() else {
            self.ask_kind(ui, snapshot.kinds());
            // Some kinds have a page or a dialog of their own.
            return self
                .kind
                .take()
                .map_or(Verdict::Undecided, |kind| Command::Ask(Question::NewEntry(Some(kind))).into());
        };
        heading(ui, format!("New {}", scope.noun(&kind)));
        ui.strong("What is it called?");
        let field = self.name.show(ui, "Name");
        let name = Some(self.name.text.trim().to_owned()).filter(|name| !name.is_empty());
        let id = name.as_ref().filter(|_| scope.settings.shows_ids).map(|name| snapshot.free_id(&kind, name));
        ui.weak(id.map_or("Players see this name.".into(), |id| format!("Its id will be {id}")));
        self.ask_model(ui, scope, &kind);
        let make = |name: String| Command::Edit(snapshot.making(&kind, &name, self.model()).1).into();
        buttons(ui, "Create", Some(&field), name.map(|name| || make(name)))
    }
}
