//! The runner's part in trying things out. None of it writes anything.

use authoring::kinds::SCENARIOS;
use authoring::{EntryId, Rehearsal, Snapshot};
use content::diagnostic::Outcome;

use super::runner::BattleRunner;
use super::{PlayerRequest, Subject};

impl BattleRunner {
    /// If it `is_flown`, the user takes the first side.
    fn stage(&mut self, rehearsal: Rehearsal, is_flown: bool) {
        let scenario = self.rehearsal.insert(rehearsal).scenario.clone();
        self.live(scenario);
        if is_flown {
            self.take(PlayerRequest::ChangeHands);
        }
    }

    pub fn rehearse(&mut self, snapshot: &Snapshot, special: &EntryId) -> Outcome<()> {
        let rehearsal = Rehearsal::of(snapshot, special, self.state.scene.as_ref().map(|scene| &scene.view))?;
        // An order is best tried by giving it.
        self.stage(rehearsal, !snapshot.keys_of(special, "orders").is_empty());
        Ok(())
    }

    pub fn try_out(&mut self, snapshot: &Snapshot, entry: &EntryId) -> Outcome<()> {
        match entry.kind.as_str() {
            SCENARIOS => self.live(entry.id.clone()),
            _ => self.stage(Rehearsal::of_entry(snapshot, entry, self.scenario())?, false),
        }
        Ok(())
    }

    pub fn duel(&mut self, snapshot: &Snapshot, pair: &[EntryId; 2], is_flown: bool) -> Outcome<()> {
        self.stage(Rehearsal::of_duel(snapshot, pair.each_ref())?, is_flown);
        Ok(())
    }

    pub(super) fn fire(&mut self, event: &str) {
        match self.live.as_ref().filter(|_| self.table.profile.is_none()).map(|live| live.after_event(event)) {
            Some(Ok(live)) => self.keep(live),
            Some(Err(problem)) => self.note(Subject::Problem, &format!("The event failed: {}", problem.message)),
            None => {}
        }
    }
}
