//! Adding an entry to the user's mod: a blank one, a copy or a variant.

use authoring::kinds::SPECIALS;
use authoring::{Edit, EntryId, KindInfo};
use eframe::egui::Ui;
use serde_json::json;

use super::{Dialog, FirstLine, Verdict, buttons};
use crate::command::{Command, Question};
use crate::form::entry_choices;
use crate::scope::{Scope, bare};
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

    pub fn like(EntryId { kind, id }: EntryId, follows: bool) -> Self {
        let name = FirstLine::new(format!("{} {}", in_words(&id), if follows { "variant" } else { "copy" }));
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
        ui.horizontal(|ui| {
            ui.strong("Start from");
            let button =
                opener(ui, "Start from", Some(self.model.as_deref().map_or(BLANK, bare)), ui.available_width());
            let blank = PickerItem { name: BLANK.into(), note: String::new(), value: None };
            let some = |PickerItem { name, note, value }| PickerItem { name, note, value: Some(value) };
            if let Some(model) =
                picker(&button, || [blank].into_iter().chain(entry_choices(scope, kind, true).map(some)))
            {
                self.model = model;
            }
        });
        if let Some(model) = self.model.as_deref().map(bare) {
            ui.radio_value(
                &mut self.follows,
                true,
                format!("A variant: it follows {model}, except where you change it"),
            );
            ui.radio_value(&mut self.follows, false, "A copy: it goes its own way");
        }
    }

    fn edit(&self, own: &str, kind: String, id: String) -> Edit {
        let name = self.name.text.trim();
        let Some(model) = &self.model else { return Edit::Create { kind, id, fields: json!({"name": name}) } };
        let naming = Edit::Set(vec![(EntryId::new(&kind, &format!("{own}:{id}")).field(&["name"]), name.into())]);
        let (entry, label) = (EntryId::new(&kind, model), format!("Make {id}"));
        let making = if self.follows { Edit::Derive { entry, id } } else { Edit::Duplicate { entry, id } };
        Edit::Together { label, edits: vec![making, naming] }
    }
}

impl Dialog for NewEntry {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some((scope, snapshot, own)) = scope.and_then(|scope| Some((scope, scope.snapshot()?, scope.state.own()?)))
        else {
            return Verdict::Cancelled;
        };
        let Some(kind) = self.kind.clone() else {
            self.ask_kind(ui, snapshot.kinds());
            // A special starts in the builder.
            let special = self.kind.take_if(|kind| kind == SPECIALS);
            return special.map_or(Verdict::Undecided, |kind| Command::Ask(Question::NewEntry(Some(kind))).into());
        };
        heading(ui, format!("New {}", scope.noun(&kind)));
        ui.strong("What is it called?");
        let field = self.name.show(ui, "Name");
        let id = Some(self.name.text.trim()).filter(|name| !name.is_empty()).map(|name| snapshot.free_id(&kind, name));
        ui.weak(id.as_ref().map_or("Players see this name.".into(), |id| format!("Its id will be {own}:{id}")));
        self.ask_model(ui, scope, &kind);
        buttons(ui, "Create", Some(&field), id.map(|id| || Command::Edit(self.edit(own, kind, id)).into()))
    }
}
