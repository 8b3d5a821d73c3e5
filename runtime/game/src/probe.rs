//! What an editor needs to help with scripts.

use battle::probe::{LiveSpecial, live_specials};
use battle::{Event, InstanceId};
use content::diagnostic::Outcome;

use super::{Battle, Game};

#[doc(hidden)]
impl Battle {
    /// Each special on each owner, with what it remembers.
    pub fn specials(&self) -> Vec<LiveSpecial> {
        live_specials(&*self.engine)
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
    /// The LuaLS stubs of its engine.
    pub fn stubs(&self) -> String {
        self.any_engine().stubs()
    }
}
