//! Deletes an entry, and leaves nothing that needs it.

use content::diagnostic::{Code, Outcome};

use super::{PendingEdit, Workspace};
use crate::{Edit, EntryId, FieldId};

/// What is removed may be named by something else in turn, so many times over.
const MOST_FOLLOW_UPS: usize = 200;

impl Workspace {
    /// Each use is mended on top of the last, since a parent's change may mend its children. `going` are the entries
    /// whose deletion is under way.
    pub(super) fn purge(
        &mut self,
        mut state: PendingEdit,
        entry: &EntryId,
        heir: Option<&str>,
        going: &mut Vec<EntryId>,
    ) -> Outcome<PendingEdit> {
        let (before, mut stuck) = (state.snapshot.clone(), Vec::new());
        going.push(entry.clone());
        while let Some((field, repair)) = state.snapshot.next_repair(entry, heir, going, &stuck) {
            match repair {
                Edit::Purge { entry, .. } => state = self.purge(state, &entry, None, going)?,
                repair => self.try_repair(&mut state, field, &repair, &mut stuck),
            }
        }
        state = self.attempt(state.snapshot, state.texts, &Edit::Delete(entry.clone()))?;
        // A piece that has gone may have been a flagship, or an objective's quarry.
        for _ in 0..MOST_FOLLOW_UPS {
            let is_new = |message: &str| before.problems().iter().all(|old| old.diagnostic.message != message);
            let problems = state.snapshot.problems().iter().rev();
            let dangling =
                problems.filter(|it| it.diagnostic.code == Code::UnknownReference && is_new(&it.diagnostic.message));
            let mut fields =
                dangling.filter_map(|problem| problem.field.clone()).filter(|field| !stuck.contains(field));
            let Some((field, repair)) =
                fields.find_map(|field| Some((field.clone(), state.snapshot.removal(&field)?.1)))
            else {
                break;
            };
            self.try_repair(&mut state, field, &repair, &mut stuck);
        }
        Ok(PendingEdit { applied: Default::default(), ..state })
    }

    /// A field that it does not change is left to be a problem.
    fn try_repair(&mut self, state: &mut PendingEdit, field: FieldId, repair: &Edit, stuck: &mut Vec<FieldId>) {
        let value = |state: &PendingEdit| state.snapshot.value(&field.entry, field.keys.get(..1).unwrap_or_default());
        match self.attempt(state.snapshot.clone(), state.texts.clone(), repair) {
            Ok(next) if value(&next) != value(state) => *state = next,
            _ => stuck.push(field),
        }
    }
}
