//! All that the window knows of a session.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use sandtable::view::View;
use sandtable::{Diagnostic, Event};

#[derive(Clone, Default)]
pub struct State {
    /// The opened pack's id or, while that cannot be read, what the user called it. Empty until loaded.
    pub pack: String,
    /// The folders and zips whose changes are taken in. Empty if every pack is bundled.
    pub watched: Vec<PathBuf>,
    /// Qualified ids, the opened pack's own first.
    pub scenarios: Vec<String>,
    /// What the last load found.
    pub diagnostics: Arc<[Diagnostic]>,
    /// Whether the files as they stand cannot be used.
    pub is_broken: bool,
    /// Why saves will go unnoticed, if they will.
    pub unwatched: Option<Diagnostic>,
    /// Why the battle did not take the last sound load.
    pub refusal: Option<Diagnostic>,
    pub trouble: Option<Trouble>,
    pub scene: Option<Arc<Scene>>,
    pub is_playing: bool,
    pub speed: Speed,
    /// How many battles have been started.
    pub battles: u64,
    /// How many times the files have been read again.
    pub reloads: u64,
    /// When in this battle the last save took effect, in words.
    pub edited_at: Option<String>,
}

/// Why no battle is going on.
#[derive(Clone)]
pub enum Trouble {
    CannotStart(Diagnostic),
    ScriptFailed(Diagnostic),
    /// A fault of Sandtable's own ended the worker.
    Crashed,
}

/// A battle after a step.
pub struct Scene {
    pub scenario: String,
    pub seed: String,
    pub view: View,
    /// What happened in that step.
    pub events: Vec<Event>,
}

impl State {
    /// What stopped the battle first, then what is wrong in the files.
    pub fn problems(&self) -> impl Iterator<Item = &Diagnostic> {
        let trouble = match &self.trouble {
            Some(Trouble::CannotStart(problem) | Trouble::ScriptFailed(problem)) => Some(problem),
            Some(Trouble::Crashed) | None => None,
        };
        let of_files = |errors| self.diagnostics.iter().filter(move |problem| problem.is_error() == errors);
        trouble.into_iter().chain(&self.refusal).chain(&self.unwatched).chain(of_files(true)).chain(of_files(false))
    }

    /// Whether there is a battle with a step left in it.
    pub fn can_advance(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| scene.view.ending.is_none())
    }
}

/// How fast a battle plays, in steps a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(u32);

impl Speed {
    const NORMAL: Self = Self(4);
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self::NORMAL, Self(8), Self(16), Self(64)];

    pub fn interval(self) -> Duration {
        Duration::from_secs(1) / self.0
    }

    pub fn faster(self) -> Self {
        Self::ALL.into_iter().find(|speed| speed.0 > self.0).unwrap_or(self)
    }

    pub fn slower(self) -> Self {
        Self::ALL.into_iter().rfind(|speed| speed.0 < self.0).unwrap_or(self)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::NORMAL
    }
}

impl std::fmt::Display for Speed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}×", f64::from(self.0) / f64::from(Self::NORMAL.0))
    }
}
