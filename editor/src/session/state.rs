//! All that the window knows of a session.

use std::sync::Arc;
use std::time::Duration;

use authoring::{Problem, Setup, Snapshot, Unsaved, WorkspaceStatus};
use battle::probe::LiveSpecial;
use battle::sentences::SentenceReport;
use battle::view::View;
use battle::{Event, Topic};
use content::diagnostic::Diagnostic;
use content::{Text, text};
use game::campaign;

use super::{Sitting, WaitingFor};

#[derive(Clone, Default)]
pub struct State {
    pub setup: Setup,
    /// The packs as they stand, sound or not. `None` until they have been read.
    pub snapshot: Option<Snapshot>,
    pub status: Option<WorkspaceStatus>,
    /// Qualified ids, the opened pack's own first, and a campaign's missions after those that stand alone.
    pub scenarios: Arc<[String]>,
    /// The Lua API of the packs' engine.
    pub stubs: Arc<str>,
    /// Why the battle did not take the last sound load.
    pub refusal: Option<Diagnostic>,
    pub trouble: Option<Trouble>,
    pub scene: Option<Arc<Scene>>,
    /// Empty unless they are being probed.
    pub specials: Arc<[LiveSpecial]>,
    /// Of the special whose sentences are being probed.
    pub reports: Arc<[SentenceReport]>,
    pub is_playing: bool,
    pub speed: Speed,
    /// How many battles have been started.
    pub battles: u64,
    /// How many times the screen has passed to another person, whose log is their own.
    pub hand_overs: u64,
    /// How many snapshots there have been. What is worked out from one is kept until this changes.
    pub loads: u64,
    /// When in this battle the last edit took effect, in words.
    pub edited_at: Option<String>,
    /// Whether the battle is one that a player has started, as against the editor's own.
    pub is_launched: bool,
    /// Whether no player's profile keeps the battle, so that its author may meddle with it.
    pub is_trial: bool,
    /// Set while a person holds a side.
    pub sitting: Option<Arc<Sitting>>,
    /// The campaign that is being played, and whether its present mission is more than an interlude.
    pub campaign: Option<Arc<campaign::View>>,
    pub mission_has_battle: bool,
    /// What came of the player's last move.
    pub remark: Option<Remark>,
    /// How many of the player's moves have been dealt with.
    pub moves: u64,
    /// Whether the battle plays with no pauses until a person is awaited.
    pub is_hurried: bool,
}

/// A sentence for the player.
#[derive(Clone)]
pub struct Remark {
    pub text: Text,
    pub is_bad: bool,
}

impl Remark {
    pub fn of_staying(problem: &Diagnostic) -> Self {
        let cause = &problem.message;
        Self { text: text!("This game goes on with its packs as they were saved: {cause}"), is_bad: false }
    }

    pub fn of_not_saving(problem: &Diagnostic) -> Self {
        let cause = &problem.message;
        Self { text: text!("The game could not be saved: {cause}"), is_bad: true }
    }
}

impl From<Box<Diagnostic>> for Remark {
    fn from(problem: Box<Diagnostic>) -> Self {
        Self { text: problem.text(), is_bad: true }
    }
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
    pub trail: super::Trail,
}

impl State {
    /// The id of the pack that edits are written to.
    pub fn own(&self) -> Option<&str> {
        self.snapshot.as_ref()?.own()
    }

    /// Whether the files as they stand cannot be used.
    pub fn is_broken(&self) -> bool {
        self.snapshot.as_ref().is_some_and(|snapshot| snapshot.game().is_none())
    }

    pub fn unsaved(&self) -> &[Unsaved] {
        self.status.as_ref().map_or(&[], |status| &status.unsaved)
    }

    /// What stopped the battle first, then the files' errors, then their warnings. Those that the
    /// load found come with their field and their fix.
    pub fn problems(&self) -> impl Iterator<Item = (&Diagnostic, Option<&Problem>)> {
        let trouble = match &self.trouble {
            Some(Trouble::CannotStart(problem) | Trouble::ScriptFailed(problem)) => Some(problem),
            Some(Trouble::Crashed) | None => None,
        };
        let warnings = self.status.iter().flat_map(|status| &status.warnings);
        let of_files = |errors| {
            let all = self.snapshot.iter().flat_map(Snapshot::problems);
            all.filter(move |found| found.diagnostic.is_error() == errors).map(|found| (&found.diagnostic, Some(found)))
        };
        let bare = |diagnostic| (diagnostic, None);
        let of_battle = trouble.into_iter().chain(&self.refusal).map(bare);
        of_battle.chain(of_files(true)).chain(warnings.map(bare)).chain(of_files(false))
    }

    /// Whether there is a battle with a step for the computer to take.
    pub fn can_advance(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| scene.view.ending.is_none())
            && self.sitting.as_ref().is_none_or(|sitting| sitting.stance == WaitingFor::Watching)
    }

    /// How long the last step is shown before the next. A player is given longer, above all for a shot.
    pub fn interval(&self) -> Duration {
        let has = |topics: &[Topic]| {
            self.scene.iter().flat_map(|scene| &scene.events).any(|event| topics.contains(&event.topic))
        };
        match self.sitting {
            None => self.speed.interval(),
            Some(_) if self.is_hurried => Duration::ZERO,
            Some(_) if has(&[Topic::Fire, Topic::Damage]) => self.speed.interval() * 3,
            Some(_) if has(&[Topic::Movement, Topic::Special]) => self.speed.interval() * 3 / 2,
            Some(_) => self.speed.interval() / 4,
        }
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

    /// 1 is normal.
    pub fn pace(self) -> f32 {
        self.0 as f32 / Self::NORMAL.0 as f32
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
