//! Uses of an entry that do not write its id: painted cells, and names that are made from it.

use content::{Entry, Value};
use game::study::fleet_for;

use crate::kinds::{FACTIONS, FLEETS, STUDIES, TERRAIN};
use crate::sketch::drawings::{Drawing, ROWS};
use crate::{EntryId, Snapshot, Use};

impl Snapshot {
    /// The rows that a terrain is painted in.
    pub(super) fn paintings(&self, terrain: &EntryId) -> Vec<Use> {
        let has_it = |drawing: &Drawing<'_>| drawing.paint().values().any(|id| *id == terrain.id);
        let drawings = Drawing::all(self.content()).filter(|drawing| terrain.kind == TERRAIN && drawing.has_own_rows());
        drawings.filter(has_it).filter_map(|drawing| self.use_at(&drawing.id(), drawing.entry, ROWS)).collect()
    }

    /// The studies that find a fleet by the name `FACTION-BUDGET`, if the entry is that fleet or that faction.
    pub(crate) fn budgets(&self, entry: &EntryId) -> Vec<Use> {
        let content = self.content();
        let needs_it = |study: &&Entry| {
            let list = |field: &str| study.value().get(field).map_or(&[][..], Value::items);
            let budgets = || list("budgets").iter().filter_map(|budget| budget.to_json().as_i64()?.try_into().ok());
            list(FACTIONS).iter().filter_map(Value::text).any(|faction| {
                let is_it = |fleet: &str| [(FLEETS, fleet), (FACTIONS, faction)].contains(&(&entry.kind, &entry.id));
                budgets().filter_map(|budget| fleet_for(content, faction, budget)).any(|fleet| is_it(fleet))
            })
        };
        let studies = content.kind(STUDIES).into_iter().flat_map(|kind| kind.entries()).filter(needs_it);
        studies.filter_map(|study| self.use_at(&EntryId::new(STUDIES, &study.id), study, "budgets")).collect()
    }

    fn use_at(&self, id: &EntryId, entry: &Entry, field: &str) -> Option<Use> {
        Some(Use {
            field: Some(id.field(&[field])),
            place: self.content().key_place(entry, &[field])?,
            is_own: self.own_place() == Some(self.content().writer(entry, &[field])),
            is_script: false,
            drops_out: false,
        })
    }
}
