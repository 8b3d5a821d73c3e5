//! The autosaves of one game in a profile. No other game's are ever replaced or deleted.
//!
//! | File | Is |
//! |---|---|
//! | `autosave-ID.json`, `autosave-ID.2.json` | The latest of one game of a scenario or campaign, and of a second. |
//! | `autosave-ID.turn-3.json`, `autosave-ID.2.turn-3.json` | An earlier one of each. |

use std::path::{Path, PathBuf};

use content::diagnostic::Outcome;
use content::pack::{FileAsRead, LARGEST_FILE, alone_in, to_kebab};
use platform::storage::{self, entries};

use super::Profile;
use crate::Save;

const START: &str = "autosave-";
const TURN: &str = ".turn-";
/// How many are kept beside the latest.
const EARLIER: usize = 3;

/// Where one game is saved as it goes on.
#[derive(Default)]
pub struct Autosaves {
    /// The latest, as this game wrote or opened it, and its turn.
    latest: Option<(FileAsRead, Option<i32>)>,
}

fn stem_of(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json")).unwrap_or("")
}

/// The earlier autosaves of the game whose latest is at this path, the oldest first.
fn earlier(latest: &Path) -> Vec<PathBuf> {
    let start = format!("{}{TURN}", stem_of(latest));
    let dated = |path: PathBuf| {
        let turn: i32 = stem_of(&path).strip_prefix(&start)?.parse().ok()?;
        Some((storage::modified(&path)?, turn, path))
    };
    let mut all: Vec<_> = latest.parent().into_iter().flat_map(entries).filter_map(dated).collect();
    all.sort();
    all.into_iter().map(|(.., path)| path).collect()
}

impl Autosaves {
    /// If a file is an autosave: the id of what was played, in kebab-case, and its turn unless it is the latest.
    pub fn describe(path: &Path) -> Option<(&str, Option<i32>)> {
        let name = stem_of(path).strip_prefix(START)?;
        Some((name.split('.').next()?, name.split_once(TURN).and_then(|(_, turn)| turn.parse().ok())))
    }

    /// For a battle that goes on from a file, in this turn. From any but a game's latest autosave, it is another game.
    pub fn after(profile: &Profile, path: &Path, save: &Save, turn: i32) -> Self {
        Self::after_text(profile, path, save.text(), Some(turn))
    }

    pub(super) fn after_text(profile: &Profile, path: &Path, text: &str, turn: Option<i32>) -> Self {
        let is_latest = path.parent() == Some(&profile.saves()) && matches!(Self::describe(path), Some((_, None)));
        let found = is_latest.then(|| FileAsRead::read(path, LARGEST_FILE).ok()).flatten();
        Self { latest: found.filter(|found| found.bytes() == Some(text.as_bytes())).map(|found| (found, turn)) }
    }

    /// Keeps a battle as it stands in this turn.
    pub fn keep(&mut self, profile: &Profile, save: &Save, turn: i32) -> Outcome<()> {
        self.keep_bytes(profile, save.scenario(), save.text().as_bytes(), Some(turn))
    }

    /// Without a `turn`, only the latest is kept.
    pub(super) fn keep_bytes(&mut self, profile: &Profile, id: &str, bytes: &[u8], turn: Option<i32>) -> Outcome<()> {
        let folder = profile.saves();
        alone_in(&folder, || {
            // If another window has gone on with this game, the two are different games from here.
            self.latest.take_if(|(found, _)| found.has_changed());
            let (latest, last_turn) = match &mut self.latest {
                Some(latest) => latest,
                none => none.insert((FileAsRead::read(&new_game(&folder, id), LARGEST_FILE)?, turn)),
            };
            if let Some((old, last)) = latest.bytes().zip(last_turn.filter(|&last| Some(last) != turn)) {
                let path = folder.join(format!("{}{TURN}{last}.json", stem_of(latest.path())));
                FileAsRead::read(&path, LARGEST_FILE)?.replace(old)?;
                earlier(latest.path()).iter().rev().skip(EARLIER).for_each(|path| drop(storage::remove(path)));
            }
            *last_turn = turn;
            latest.replace(bytes)
        })
    }

    /// Deletes them, as the game is over.
    pub fn clear(&mut self) {
        if let Some((mut latest, _)) = self.latest.take()
            && latest.delete().is_ok()
        {
            earlier(latest.path()).iter().for_each(|path| drop(storage::remove(path)));
        }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.latest.as_ref().map(|(found, _)| found.path())
    }
}

/// The first name that no game has.
fn new_game(folder: &Path, id: &str) -> PathBuf {
    let numbers = [String::new()].into_iter().chain((2_u64..).map(|number| format!(".{number}")));
    let mut paths = numbers.map(|number| folder.join(format!("{START}{}{number}.json", to_kebab(id))));
    paths.find(|path| !storage::exists(path) && earlier(path).is_empty()).unwrap_or_default()
}
