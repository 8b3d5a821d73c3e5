//! A player's folder of saves and campaigns.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use content::Definition;
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::number::digest;
use content::pack::{data_folder, to_kebab};
use content::text;
use platform::storage::{self, entries};
use serde::{Deserialize, Serialize};

use super::{Campaign, plan_of};
use crate::Game;
use crate::campaigns::CampaignSpec;
use crate::document::{self, PROFILE};

const FILE: &str = "profile.json";
/// Of a name, and of the part of a folder's name that is made from it.
const LONGEST: usize = 60;

/// One player's saves and campaigns, in a folder under `profiles` in Sandtable's data folder.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    name: String,
    folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct StoredProfile {
    kind: String,
    format: u32,
    name: String,
}

/// A name for a file that any system takes, and that differs for texts that differ in more than case.
fn file_name(text: &str) -> String {
    let plain: String = to_kebab(text).chars().take(LONGEST).collect();
    format!("{plain}-{:08x}", digest(text.to_lowercase().as_bytes()) as u32).trim_start_matches('-').to_owned()
}

impl Profile {
    /// Those of the user, by name.
    pub fn all() -> Vec<Self> {
        data_folder().map(|home| Self::all_in(&home)).unwrap_or_default()
    }

    /// Those of another data folder than the user's.
    #[doc(hidden)]
    pub fn all_in(home: &Path) -> Vec<Self> {
        let mut all: Vec<Self> = entries(&home.join("profiles")).filter_map(|folder| Self::read(folder).ok()).collect();
        all.sort_by_key(|profile| profile.name.to_lowercase());
        all
    }

    /// The user's profile of this name, which is made if need be.
    pub fn named(name: &str) -> Outcome<Self> {
        let homeless =
            || Diagnostic::error(Code::Unwritable, "there is no data folder").help("set `SANDTABLE_HOME` to one");
        Self::named_in(&data_folder().ok_or_else(homeless)?, name)
    }

    /// As [`Self::named`], in another data folder than the user's.
    #[doc(hidden)]
    pub fn named_in(home: &Path, name: &str) -> Outcome<Self> {
        let name = name.trim();
        if name.is_empty() || name.chars().count() > LONGEST {
            return Diagnostic::for_player(
                Code::BadValue,
                text!("a profile's name has from 1 to {LONGEST} characters"),
            )
            .fail();
        }
        let folder = home.join("profiles").join(file_name(name));
        if !storage::exists(&folder.join(FILE)) {
            let stored = StoredProfile { kind: PROFILE.kind.into(), format: PROFILE.format, name: name.into() };
            PROFILE.write(&folder.join(FILE), &(serde_json::to_string(&stored).unwrap_or_default() + "\n"))?;
        }
        Self::read(folder)
    }

    fn read(folder: PathBuf) -> Outcome<Self> {
        Ok(Self { name: PROFILE.parse::<StoredProfile>(&document::read(&folder.join(FILE))?)?.name, folder })
    }

    /// As the player wrote it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where all of it is kept.
    #[doc(hidden)]
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The folder for its saves of single battles.
    #[doc(hidden)]
    pub fn saves(&self) -> PathBuf {
        self.folder.join("saves")
    }

    /// The files of its campaigns, the last played first.
    pub fn campaigns(&self) -> Vec<PathBuf> {
        let is_json = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "json");
        let mut files: Vec<PathBuf> = entries(&self.folder.join("campaigns")).filter(is_json).collect();
        files.sort_by_cached_key(|path| Reverse(storage::modified(path)));
        files
    }

    /// Where its progress in the campaign with this qualified id is kept.
    #[doc(hidden)]
    pub fn file_of(&self, id: &str) -> PathBuf {
        self.folder.join("campaigns").join(file_name(id) + ".json")
    }

    /// Its progress in one of the game's campaigns, if it has any, moved onto the game's packs. If it cannot move, it
    /// goes on under its own copy of its packs, and comes with the reason.
    pub fn resume(&self, game: &Game, id: &str) -> Outcome<Option<(Campaign, Option<Diagnostic>)>> {
        let (id, content) = (&plan_of(game, id)?.entry.id, game.content());
        let is_renamed =
            |path: &PathBuf| Campaign::id_in(path).is_ok_and(|old| content.renamed(CampaignSpec::KIND, &old) == id);
        let renamed = || self.campaigns().into_iter().filter(|_| content.has_renames()).find(is_renamed);
        let Some(path) = Some(self.file_of(id)).filter(|path| storage::exists(path)).or_else(renamed) else {
            return Ok(None);
        };
        let mut campaign = Campaign::read(&path)?;
        let reason = campaign
            .edit(game)
            .err()
            .map(|problem| Diagnostic { severity: content::diagnostic::Severity::Warning, ..*problem });
        Ok(Some((campaign, reason)))
    }
}
