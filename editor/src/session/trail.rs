//! All that has been done in a battle, from which its recording is made when one is wanted.

use std::sync::Arc;

use battle::Command;
use content::diagnostic::Outcome;
use game::{Battle, Game, Recorder, Recording};

enum TrailEntry {
    Command(Command),
    Edit(Game),
}

#[derive(Clone)]
pub struct Trail {
    opening: Arc<Battle>,
    entries: Vec<Arc<TrailEntry>>,
}

impl Trail {
    pub fn from(opening: &Battle) -> Self {
        Self { opening: Arc::new(opening.clone()), entries: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn command(&mut self, command: &Command) {
        self.entries.push(Arc::new(TrailEntry::Command(command.clone())));
    }

    pub fn edit(&mut self, game: Game) {
        self.entries.push(Arc::new(TrailEntry::Edit(game)));
    }

    /// Fights it all again.
    pub fn record(&self) -> Outcome<Recording> {
        let mut recorder = Recorder::resume(Battle::clone(&self.opening))?;
        for entry in &self.entries {
            match &**entry {
                TrailEntry::Command(command) => recorder.apply(command)?,
                TrailEntry::Edit(game) => recorder.edit(game)?,
            };
        }
        Ok(recorder.finish())
    }
}
