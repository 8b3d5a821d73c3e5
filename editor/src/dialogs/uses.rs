//! What refers to an entry: on request, before a deletion, or left over from a renaming.

use authoring::{Edit, Use};
use eframe::egui::{ScrollArea, Ui};

use super::{Dialog, Verdict, buttons};
use crate::command::{Command, UsesReason};
use crate::form::from_right;
use crate::scope::{Scope, bare};
use crate::theme::{LIST_HEIGHT, Palette, ROW_HEIGHT};
use crate::widgets::{ListRow, heading};

pub struct Uses {
    pub reason: UsesReason,
    pub uses: Vec<Use>,
}

impl Uses {
    fn introduce(&self, ui: &mut Ui, scope: Scope<'_>) {
        let (title, text) = match &self.reason {
            UsesReason::Asked(entry) => (format!("Uses of {}", bare(&entry.id)), "Click one to go there."),
            UsesReason::Renaming => (
                "The old id is still written here".into(),
                "These could not be changed for you. Click one to go there.",
            ),
            UsesReason::Deletion(entry) => (
                format!("Delete {}?", bare(&entry.id)),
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
        match self.uses.iter().filter(|usage| !usage.drops_out).count() {
            _ if self.uses.is_empty() => drop(ui.label("Nothing uses it.")),
            count @ 1.. if matches!(self.reason, UsesReason::Deletion(_)) => {
                let warning =
                    format!("{count} of these will be left without it, and be a problem until you mend that:");
                ui.colored_label(Palette::of(ui).warning, warning);
            }
            _ => {}
        }
    }

    fn row(&self, ui: &mut Ui, scope: Scope<'_>, Use { field, place, drops_out, .. }: &Use) -> Option<Command> {
        let name = match field {
            Some(field) => {
                let keys: Vec<&str> = field.keys.iter().map(|key| bare(key)).collect();
                format!("{}: {}", bare(&field.entry.id), keys.join("."))
            }
            None => place.excerpt().0.trim().chars().take(100).collect(),
        };
        let note = match *drops_out && matches!(self.reason, UsesReason::Deletion(_)) {
            true => "just drops out".into(),
            false => format!("{}:{}", scope.short_name(place.file()), place.line()),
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
            let area = ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT);
            area.show_rows(ui, ROW_HEIGHT, self.uses.len(), |ui, rows| {
                let uses = self.uses.get(rows).unwrap_or_default();
                uses.iter().filter_map(|usage| self.row(ui, scope, usage)).reduce(|first, _| first)
            })
        };
        let followed = ui.scope(list).inner.inner;
        let verdict = match &self.reason {
            UsesReason::Deletion(entry) => {
                buttons(ui, "Delete", None, Some(|| Command::Edit(Edit::Delete(entry.clone())).into()))
            }
            _ if ui.horizontal(|ui| from_right(ui, |ui| ui.button("Close").clicked())).inner => Verdict::Cancelled,
            _ => Verdict::Undecided,
        };
        followed.map_or(verdict, Verdict::from)
    }
}
