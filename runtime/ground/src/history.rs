//! Undo and redo. A battle keeps the position from which its side's commands can be taken back, and
//! undoes one by giving the others again. So whatever specials did is undone too.

use std::sync::Arc;

use battle::{Command, EngineBattle, SideId, refuse};
use content::diagnostic::Outcome;

use super::{Battle, tell};

#[derive(Clone, Default)]
pub struct History {
    /// The position before the first of `done`, which has no history of its own.
    pub anchor: Option<Arc<Battle>>,
    pub done: Vec<Command>,
    /// The next to be redone is the last.
    pub undone: Vec<Command>,
}

impl Battle {
    pub(super) fn without_history(&self) -> Self {
        let (state, field) = (self.state.clone(), self.field.clone());
        Self { state, field, ..battle::Engine::vacant(self) }
    }

    /// Carries out a command, and keeps it for undo unless what came of it cannot be taken back.
    pub(super) fn obey_and_keep(&mut self, command: &Command) -> Outcome<()> {
        let undone = match command {
            Command::Undo => return self.undo(),
            Command::Redo if self.history.undone.is_empty() => return refuse("there is nothing to redo", None),
            Command::Redo => self.history.undone.clone(),
            Command::Advance | Command::EndTurn => {
                return self.obey(command).map(|()| self.history = History::default());
            }
            _ => vec![command.clone()],
        };
        let Some((command, undone)) = undone.split_last() else { return Ok(()) };
        let anchor = self.history.anchor.clone().unwrap_or_else(|| Arc::new(self.without_history()));
        let steps = self.state.steps;
        if !self.obey_and_judge(command)? {
            self.history = History::default();
        } else if self.state.steps != steps {
            self.history.done.push(command.clone());
            (self.history.anchor, self.history.undone) = (Some(anchor), undone.to_vec());
        }
        Ok(())
    }

    fn undo(&mut self) -> Outcome<()> {
        let Some(((last, kept), anchor)) = self.history.done.split_last().zip(self.history.anchor.as_ref()) else {
            let help = "an attack, a roll, a discovery and the end of a turn cannot be taken back";
            return refuse("there is nothing to undo", Some(help.into()));
        };
        let mut battle = Self::clone(anchor);
        // Rolls that the side knew nothing of are taken back too, but not those that a test has forced since.
        battle.state.core.dice.forced.clone_from(&self.state.core.dice.forced);
        battle.set_held(self.state.core.held.clone());
        kept.iter().try_for_each(|command| battle.obey(command))?;
        let witnesses = battle::unheard(|| battle.witnesses(last))?;
        let undone = self.history.undone.iter().chain([last]).cloned().collect();
        battle.history = History { anchor: Some(anchor.clone()), done: kept.to_vec(), undone };
        battle.journal = std::mem::take(&mut self.journal);
        *self = battle;
        tell!(self, Movement, "undo", "{side} takes that back.", side = self.state.side);
        self.keep_from(&|side| !witnesses.contains(&side));
        Ok(())
    }

    /// The sides that would know of a command.
    fn witnesses(&self, command: &Command) -> Outcome<Vec<SideId>> {
        let mut copy = self.without_history();
        copy.set_narrated(true);
        copy.obey(command)?;
        let hears = |side: &SideId| copy.journal.events.iter().any(|event| !event.hidden_from.contains(side));
        Ok(self.sides().filter(|side| *side == self.state.side || hears(side)).collect())
    }
}
