//! What refers to an entry: on request, before a deletion, or left over from a renaming.

use authoring::{Edit, EntryId, Use};
use content::diagnostic::listed;
use eframe::egui::{ScrollArea, Ui};

use super::{Dialog, Verdict, buttons};
use crate::command::{Command, UsesReason};
use crate::form::{entry_choices, from_right};
use crate::scope::Scope;
use crate::theme::{LIST_HEIGHT, Palette, ROW_HEIGHT};
use crate::widgets::{ListRow, heading, opener, picker};

pub struct Uses {
    reason: UsesReason,
    uses: Vec<Use>,
    /// The qualified id of what is to take the place of an entry that is deleted.
    heir: Option<String>,
    /// What would be deleted with it if nothing does, once that has been worked out.
    casualties: Option<Vec<EntryId>>,
}

impl Uses {
    pub fn new(reason: UsesReason, uses: Vec<Use>) -> Self {
        Self { reason, uses, heir: None, casualties: None }
    }

    /// What is to become of the uses.
    fn ask_for_heir(&mut self, ui: &mut Ui, scope: Scope<'_>, entry: &EntryId) {
        if ui.radio(self.heir.is_none(), "Remove it everywhere").clicked() {
            self.heir = None;
        }
        ui.horizontal(|ui| {
            let radio = ui.radio(self.heir.is_some(), "Replace it with");
            let title = self.heir.as_ref().map(|heir| scope.title_of(&entry.kind, heir));
            let button =
                opener(ui, "What replaces it", Some(title.as_deref().unwrap_or("choose one")), ui.available_width());
            let others = || entry_choices(scope, &entry.kind, false).filter(|choice| choice.value != entry.id);
            let first = || others().next().filter(|_| radio.clicked()).map(|choice| choice.value);
            self.heir = picker(&button, others).or(self.heir.take()).or_else(|| radio.clicked().then(first)?);
        });
        let casualties =
            self.casualties.get_or_insert_with(|| scope.snapshot().map(|it| it.casualties(entry)).unwrap_or_default());
        if self.heir.is_none() && !casualties.is_empty() {
            let names = listed(casualties.iter().map(|entry| scope.title(entry)));
            ui.colored_label(Palette::of(ui).warning, format!("What cannot do without it is deleted too: {names}."));
        }
        if self.uses.iter().any(|usage| usage.field.is_none() && !usage.drops_out) {
            ui.colored_label(Palette::of(ui).warning, "The lines of files in this list are left for you to change.");
        }
    }

    fn introduce(&self, ui: &mut Ui, scope: Scope<'_>) {
        let (title, text) = match &self.reason {
            UsesReason::Asked(entry) => (format!("Uses of {}", scope.title(entry)), "Click one to go there."),
            UsesReason::Renaming => (
                "The old id is still written here".into(),
                "These could not be changed for you. Click one to go there.",
            ),
            UsesReason::Deletion(entry) => (
                format!("Delete {}?", scope.title(entry)),
                match scope.listed(entry).is_some_and(|listed| listed.is_own) {
                    true => "It is removed from your mod. Undo brings it back.",
                    false => "It is gone wherever your mod is loaded. Its own pack stays as it is.",
                },
            ),
        };
        heading(ui, title);
        if !self.uses.is_empty() || matches!(self.reason, UsesReason::Deletion(_)) {
            ui.label(text);
        }
        if self.uses.is_empty() {
            ui.label("Nothing uses it.");
        }
    }

    fn row(&self, ui: &mut Ui, scope: Scope<'_>, Use { field, place, .. }: &Use) -> Option<Command> {
        let line = || format!("{}:{}", scope.short_name(place.file()), place.line());
        let (name, note) = match field.as_ref().zip(scope.snapshot()) {
            Some((field, packs)) if scope.settings.shows_ids => (packs.describe(field), line()),
            Some((field, packs)) => (packs.describe(field), scope.noun(&field.entry.kind)),
            None => (place.excerpt().0.trim().chars().take(100).collect(), line()),
        };
        let is_clicked = ListRow { name: &name, note: &note, ..ListRow::default() }.show(ui).clicked();
        is_clicked.then(|| field.clone().map_or_else(|| Command::OpenPlace(place.clone()), Command::Inspect))
    }
}

impl Dialog for Uses {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some(scope) = scope else { return Verdict::Cancelled };
        self.introduce(ui, scope);
        let list = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = ScrollArea::vertical().max_height(0.7 * LIST_HEIGHT).min_scrolled_height(0.7 * LIST_HEIGHT);
            area.show_rows(ui, ROW_HEIGHT, self.uses.len(), |ui, rows| {
                let uses = self.uses.get(rows).unwrap_or_default();
                uses.iter().filter_map(|usage| self.row(ui, scope, usage)).reduce(|first, _| first)
            })
        };
        let followed = ui.scope(list).inner.inner;
        let verdict = match &self.reason {
            UsesReason::Deletion(entry) => {
                let entry = entry.clone();
                if !self.uses.is_empty() {
                    self.ask_for_heir(ui, scope, &entry);
                }
                buttons(
                    ui,
                    "Delete",
                    None,
                    Some(|| Command::Edit(Edit::Purge { entry, heir: self.heir.clone() }).into()),
                )
            }
            _ if ui.horizontal(|ui| from_right(ui, |ui| ui.button("Close").clicked())).inner => Verdict::Cancelled,
            _ => Verdict::Undecided,
        };
        followed.map_or(verdict, Verdict::from)
    }
}
