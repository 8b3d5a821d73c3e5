//! Where the user was in a pack, which it opens on the next time.

use authoring::{EntryId, Setup};
use serde::{Deserialize, Serialize};

use super::Workbench;
use crate::command::Pane;
use crate::settings::Settings;

/// An entry's kind and its id.
type Named = Option<[String; 2]>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Place {
    stage: Option<Pane>,
    selected: Named,
    search: String,
    is_only_mine: bool,
    /// What the screens have open: the painter, the campaign's graph, the designer, the builder and the faction's page.
    subjects: [Named; 5],
}

fn key(setup: &Setup) -> String {
    setup
        .own
        .as_ref()
        .map_or_else(|| setup.packs.join(" "), |own| platform::storage::absolute(own).display().to_string())
}

impl Workbench {
    pub fn remember_place(&self, settings: &mut Settings) {
        let (panels, named) =
            (&self.panels, |entry: Option<&EntryId>| entry.map(|it| [it.kind.clone(), it.id.clone()]));
        let subjects = [
            &panels.painter.subject,
            &panels.planner.subject,
            &panels.designer.ship,
            &panels.builder.special,
            &panels.faction.faction,
        ];
        let place = Place {
            // A recording is not opened again, and a measurement is not started unasked.
            stage: Some(self.dock.stage()).filter(|pane| !matches!(pane, Pane::Replay | Pane::Balance)),
            selected: named(self.selected.as_ref()),
            search: panels.browser.typed.clone(),
            is_only_mine: panels.browser.is_only_mine,
            subjects: subjects.map(|subject| named(subject.as_ref())),
        };
        if self.pages.has_editor && self.session.state.snapshot.is_some() {
            settings.places.insert(key(&self.session.state.setup), serde_json::json!(place));
        }
    }

    /// The battle is in front all the same, if it `is_asked_for`.
    pub(super) fn go_to_place(&mut self, settings: &Settings, is_asked_for: bool) {
        let stored = settings.places.get(&key(&self.session.state.setup));
        let place = stored.and_then(|place| Place::deserialize(place).ok()).unwrap_or_default();
        let (panels, entry) = (&mut self.panels, |named: Named| named.map(|[kind, id]| EntryId { kind, id }));
        [
            panels.painter.subject,
            panels.planner.subject,
            panels.designer.ship,
            panels.builder.special,
            panels.faction.faction,
        ] = place.subjects.map(entry);
        (self.selected, panels.browser.typed, panels.browser.is_only_mine) =
            (entry(place.selected), place.search, place.is_only_mine);
        self.dock.reveal(place.stage.filter(|_| !is_asked_for).unwrap_or(Pane::Battle));
    }
}
