//! A recording, made ready to be watched.

use std::path::{Path, PathBuf};

use battle::{Command, Seed};
use content::diagnostic::Outcome;
use content::pack::to_kebab;
use game::{Battle, Game, Recorder, Recording, ReplayFrames};
use platform::storage;

use crate::panels::Bookmark;
use crate::scope::bare;
use crate::session::{Line, Log};

pub struct OpenReplay {
    pub frames: ReplayFrames,
    pub log: Log,
    /// For each line of the log, its step.
    steps: Vec<usize>,
    /// The steps that there is something to tell of, with the first and the last.
    pub moments: Vec<usize>,
    /// Each turn, and the place among the moments at which it begins.
    pub turns: Vec<(i32, usize)>,
}

impl OpenReplay {
    pub fn of(recording: Recording) -> Outcome<Self> {
        let frames = ReplayFrames::of(recording)?;
        let lines = (0..=frames.last())
            .flat_map(|step| frames.events(step).iter().flat_map(Line::of_event).map(move |line| (step, line)));
        let (steps, lines): (Vec<usize>, Vec<Line>) = lines.unzip();
        let is_moment = |step: &usize| *step == 0 || *step == frames.last() || !frames.events(*step).is_empty();
        let moments: Vec<usize> = (0..=frames.last()).filter(is_moment).collect();
        let mut turns: Vec<(i32, usize)> =
            moments.iter().enumerate().map(|(place, &step)| (frames.turn(step), place)).collect();
        turns.dedup_by_key(|(turn, _)| *turn);
        Ok(Self { log: Log::whole(lines), frames, steps, moments, turns })
    }

    pub fn read(path: &Path) -> Outcome<Self> {
        Self::of(Recording::read(path)?)
    }

    /// Has the computer fight a scenario to its end.
    pub fn shoot(game: &Game, scenario: &str, seed: &str) -> Outcome<Self> {
        let mut recorder = Recorder::start(game, scenario, Some(Seed::from(seed)))?;
        while recorder.battle().ending().is_none() {
            recorder.apply(&Command::Advance)?;
        }
        Self::of(recorder.finish())
    }

    /// The place of the last moment.
    pub fn last(&self) -> usize {
        self.moments.len().saturating_sub(1)
    }

    pub fn step(&self, moment: usize) -> usize {
        self.moments.get(moment).copied().unwrap_or(0)
    }

    /// The lines that tell of a moment.
    pub fn bookmark(&self, moment: usize) -> Bookmark {
        let step = self.step(moment);
        Bookmark {
            first: self.steps.partition_point(|&at| at < step),
            end: self.steps.partition_point(|&at| at <= step),
        }
    }

    pub fn moment_of_line(&self, line: usize) -> Option<usize> {
        self.moments.binary_search(self.steps.get(line)?).ok()
    }

    /// The battle as it stood at a moment, moved to `game` if that is given.
    pub fn battle(&self, moment: usize, game: Option<&Game>) -> Outcome<Battle> {
        let mut battle = self.frames.recording().battle_at(self.step(moment))?;
        game.map(|game| battle.edit(&game.set_like(battle.game())?)).transpose()?;
        Ok(battle)
    }

    /// Writes it in a folder, under a name that no file there has.
    pub fn keep(&self, folder: &Path) -> Outcome<PathBuf> {
        let recording = self.frames.recording();
        let stem: String =
            to_kebab(&format!("{} {}", bare(recording.scenario()), recording.seed())).chars().take(80).collect();
        let name =
            |copy: u32| folder.join(if copy == 1 { format!("{stem}.json") } else { format!("{stem}-{copy}.json") });
        let path = (1..).map(name).find(|path| !storage::exists(path)).unwrap_or_default();
        // If this fails, so does the write, which says why.
        let _ = storage::make_folder(folder);
        recording.write(&path).map(|()| path)
    }
}
