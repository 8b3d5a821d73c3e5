//! All that has been done in a battle, from which its recording is made when one is wanted.

use std::sync::Arc;

use battle::Command;
use content::diagnostic::Outcome;
use game::{Battle, Game, Recorder, Recording};

enum Deed {
    Command(Command),
    Edit(Game),
}

#[derive(Clone)]
pub struct Trail {
    opening: Arc<Battle>,
    deeds: Vec<Arc<Deed>>,
}

impl Trail {
    pub fn from(opening: &Battle) -> Self {
        Self { opening: Arc::new(opening.clone()), deeds: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.deeds.is_empty()
    }

    pub fn command(&mut self, command: &Command) {
        self.deeds.push(Arc::new(Deed::Command(command.clone())));
    }

    pub fn edit(&mut self, game: Game) {
        self.deeds.push(Arc::new(Deed::Edit(game)));
    }

    /// Fights it all again.
    pub fn record(&self) -> Outcome<Recording> {
        let mut recorder = Recorder::resume(Battle::clone(&self.opening))?;
        for deed in &self.deeds {
            match &**deed {
                Deed::Command(command) => recorder.apply(command)?,
                Deed::Edit(game) => recorder.edit(game)?,
            };
        }
        Ok(recorder.finish())
    }
}
