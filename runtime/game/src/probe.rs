//! What an editor needs to help with specials.

use battle::probe::{LiveSpecial, live_specials};
use battle::sentences::{Sentence, SentenceReport, describe_special};
use battle::{Event, InstanceId};
use content::diagnostic::Outcome;

use super::{Battle, Game};

#[doc(hidden)]
impl Battle {
    /// Each special on each owner, with what it remembers.
    pub fn specials(&self) -> Vec<LiveSpecial> {
        live_specials(&*self.engine)
    }

    /// How each sentence of a special is faring.
    pub fn sentence_reports(&self, special: &str) -> Vec<SentenceReport> {
        self.engine.sentence_reports(special)
    }

    /// Carries out one of the scenario's events now, whatever its `when` and `if`. If it fails, nothing changes.
    pub fn run_event(&mut self, key: &str) -> Outcome<Vec<Event>> {
        let mut engine = self.engine.clone();
        engine.set_narrated(true);
        engine.run_event(key)?;
        self.engine = engine;
        Ok(self.engine.take_events())
    }

    /// Runs a line of Lua against a copy, and gives its values and what it made happen there. It sees
    /// `battle`, and as `self` the special at that place in [`Self::specials`].
    pub fn evaluate(&self, line: &str, special: Option<usize>) -> Outcome<(Vec<String>, Vec<Event>)> {
        let mut copy = self.engine.clone();
        copy.set_narrated(true);
        Ok((copy.evaluate(line, special.map(InstanceId))?, copy.take_events()))
    }
}

#[doc(hidden)]
impl Game {
    /// The sentences of a special, as a player reads them.
    pub fn sentences(&self, special: &str) -> Vec<Sentence> {
        describe_special(self.scripts(), special)
    }

    /// The LuaLS stubs of its engine.
    pub fn stubs(&self) -> String {
        self.any_engine().stubs()
    }
}
