//! The text of a set of packs, so that a battle can go on whatever becomes of them.

use std::collections::BTreeMap;

use content::diagnostic::Outcome;
use content::pack::{Files, MANIFEST, Manifest, Name, Pack, Shelf};
use content::{Content, Definition, RULES};
use serde::{Deserialize, Serialize};

use super::campaigns::{self, CampaignSpec};
use super::document::{CAMPAIGN, RECORDING, SAVE};
use super::{Game, Loaded, Loader, Selection};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// In load order.
    pub packs: Vec<PackCopy>,
    set: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PackCopy {
    pub id: String,
    pub version: String,
    /// Which edition of the rules of merging it is read by.
    #[serde(default = "first_edition")]
    edition: u32,
    /// By path. A file that is not text is only named.
    files: BTreeMap<String, String>,
}

const EDITION: u32 = 2;

fn first_edition() -> u32 {
    1
}

impl PackCopy {
    /// Saves and recordings that lie in the pack are left out, or each would hold all before it.
    fn of(pack: &Pack, edition: u32) -> Self {
        let is_kept = |path: &&str| {
            let is_document = |text: &str| [RECORDING, SAVE, CAMPAIGN].iter().any(|sort| sort.claims(text));
            !path.starts_with("tests/") && !pack.files.text(path).is_some_and(|source| is_document(source.text()))
        };
        let text = |path: &str| pack.files.text(path).map_or("", |source| source.text()).to_owned();
        let files = pack.files.paths().filter(is_kept).map(|path| (path.to_owned(), text(path))).collect();
        Self { id: pack.id().to_string(), version: pack.manifest.version.to_string(), edition, files }
    }

    fn files(&self) -> Outcome<Files> {
        Files::from_texts(&self.id, &self.files)
    }
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        let old = game.content().first_edition();
        let copy = |pack: &Pack| {
            PackCopy::of(pack, if old.iter().any(|id| id == pack.id()) { first_edition() } else { EDITION })
        };
        let mut packs: Vec<PackCopy> = game.content().packs.packs.iter().map(copy).collect();
        if let (Some(last), Some(yaml)) = (packs.last_mut(), &game.0.made) {
            last.files.insert("imported.yaml".into(), yaml.clone());
        }
        Self { packs, set: game.0.settings.clone() }
    }

    /// Copies of the first edition stay so only if today's rules would make something else of them.
    pub fn load(&self, loader: &mut Loader) -> Outcome<Game> {
        let mut load = |first_edition| {
            let selection = Selection { settings: self.set.clone(), first_edition, ..Selection::default() };
            let sources = self.packs.iter().map(PackCopy::files).collect();
            loader.merge(sources, &Shelf::default(), &selection, None).into_game()
        };
        let old = self.packs.iter().filter(|copy| copy.edition == first_edition());
        let game = load(old.map(|copy| Name::from(&copy.id)).collect())?;
        // A ship that has a name may be called something else today.
        let has_names = game.content().kind("ships").is_some_and(|ships| ships.entries().any(|ship| ship.has_name()));
        let current =
            (!game.content().first_edition().is_empty() && !has_names).then(|| load(Vec::new()).ok()).flatten();
        Ok(current.filter(|current| current.content().is_merged_like(game.content())).unwrap_or(game))
    }

    /// Loads it with each of the selection's packs in place of its copy, or else after the copies, and
    /// with the selection's settings after its own. `old` is the snapshot as it loads alone.
    pub fn load_with(&self, old: &Game, newer: &Selection) -> Loaded {
        let (mut loader, shelf) = (Loader::default(), Shelf::of_user());
        let mut load = |settings: Vec<String>| {
            let mut sources: Vec<_> = self.packs.iter().map(PackCopy::files).collect();
            let mut first_edition = old.content().first_edition();
            let absent = newer.needed.iter().filter(|id| self.packs.iter().all(|copy| copy.id != **id));
            for files in absent.chain(&newer.packs).flat_map(|name| shelf.open_all(name)) {
                let id = files.as_ref().ok().and_then(id_of);
                first_edition.retain(|copy| Some(copy) != id.as_ref());
                match sources.iter().position(|other| id.is_some() && other.as_ref().ok().and_then(id_of) == id) {
                    Some(place) => sources[place] = files,
                    None => sources.push(files),
                }
            }
            let selection = Selection { settings, muted: newer.muted.clone(), first_edition, ..Selection::default() };
            loader.merge(sources, &shelf, &selection, None)
        };
        let added = || newer.settings.iter().cloned();
        let loaded = load(self.set.iter().cloned().chain(added()).collect());
        let own: Vec<String> =
            self.set.iter().map(|setting| renamed(setting, old.content(), &loaded.content)).collect();
        if own == self.set { loaded } else { load(own.into_iter().chain(added()).collect()) }
    }
}

fn id_of(files: &Files) -> Option<Name> {
    Some(Manifest::read(files.text(MANIFEST)?, files.label(), &mut Vec::new()).id)
}

/// A `--set`, with the ids and keys that `new` has for those in it.
pub(super) fn renamed(setting: &str, old: &Content, new: &Content) -> String {
    let setting = with_new_ids(setting, old, new);
    with_new_keys(&setting, new).unwrap_or(setting)
}

fn with_new_keys(setting: &str, content: &Content) -> Option<String> {
    let keys = |kind: &str, id: &str| {
        let entry = content.find_entry(content.kind(kind)?, id).ok()?;
        Some(content.renamed_keys(kind, &entry.id))
    };
    let (path, value) = setting.split_once('=').filter(|_| content.has_renames())?;
    if let Some(campaign) = path.strip_prefix(campaigns::SETTING) {
        return Some(format!("{path}={}", keys(CampaignSpec::KIND, campaign)?.of("difficulties", value)));
    }
    match path.split_once('.')? {
        (RULES, inside) => Some(format!("{RULES}.{}={value}", content.renamed_keys(RULES, RULES).path(inside))),
        (kind, rest) => {
            let (id, inside) = rest.split_once('.')?;
            Some(format!("{kind}.{id}.{}={value}", keys(kind, id)?.path(inside)))
        }
    }
}

/// With new ids for the entry that it changes and for each qualified id in it.
fn with_new_ids(setting: &str, old: &Content, new: &Content) -> String {
    let is_in_id = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | ':');
    let kind = old.kind(setting.split('.').next().unwrap_or(""));
    let follow = |(place, part): (usize, &str)| {
        let word = part.trim_end_matches(|c| !is_in_id(c) || c == ':');
        let entry = kind.filter(|_| place == 1).and_then(|kind| Some((kind, old.find_entry(kind, word).ok()?)));
        let now = match entry {
            Some((kind, entry)) => Some(new.renamed(&kind.name, &entry.id)).filter(|now| **now != entry.id),
            None => new.sole_successor(word),
        };
        [now.map_or(word, Name::as_str), &part[word.len()..]].concat()
    };
    setting.split_inclusive(|c| !is_in_id(c)).enumerate().map(follow).collect()
}
