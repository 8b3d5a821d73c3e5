//! What a mod changes, or what changed between two versions of a pack.

mod keys;
mod likeness;
mod saves;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use content::diagnostic::Outcome;
use content::pack::{Files, IMPORTED_SHEETS, MANIFEST, Pack, Release, Shelf};
use content::{Content, Entry, FieldChange, Kind, RULES, TESTS};
use game::Game;
use serde::Serialize;

use self::saves::Saves;
use super::DataFolder;
use super::data_folder::load;
use super::opening::Opened;

/// What differs between two games. It is also the document of `diff --json`.
#[derive(Serialize)]
pub struct Diff {
    /// `None` if the pack is compared with what it depends on.
    old: Option<Release>,
    new: Release,
    /// The names of the packs that it is compared with, if not with another version.
    #[serde(skip)]
    base: Vec<String>,
    entries: Vec<EntryChange>,
    files: Vec<FileChange>,
    saves: Saves,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Fate {
    Added,
    Changed,
    Renamed,
    Removed,
}

#[derive(Serialize)]
struct EntryChange {
    kind: String,
    /// `None` for the rules.
    id: Option<String>,
    name: Option<String>,
    change: Fate,
    /// The id that it had, if it is renamed.
    #[serde(skip_serializing_if = "Option::is_none")]
    was: Option<String>,
    fields: Vec<FieldChange>,
    #[serde(skip)]
    noun: String,
    #[serde(skip)]
    description: String,
}

#[derive(Serialize)]
struct FileChange {
    path: String,
    change: Fate,
}

impl DataFolder {
    /// What changed from `old` to `new`, or without `old` what `new` changes in the packs that it depends on. Each is
    /// a folder, a zip, a link, an id or `ID@VERSION`, and `others` are loaded with both.
    pub fn diff(&mut self, old: Option<&str>, new: &str, others: &[String]) -> Outcome<Diff> {
        let old = old.map(|old| self.open(old, others)).transpose()?;
        let new = self.open(new, others)?;
        if let Some(old) = old {
            return Ok(Diff::between(&old, &new));
        }
        let packs = &new.game.content().packs;
        let own = packs.index_of(new.pack.id()).unwrap_or(0);
        let beneath =
            packs.packs.iter().enumerate().filter(|&(other, _)| !packs.sees(other, own)).map(|(_, pack)| pack);
        let base = beneath.clone().map(|pack| pack.manifest.title().to_owned()).collect();
        let game = load(beneath.map(|pack| Ok(Files::clone(&pack.files))).collect(), &Shelf::default()).game;
        Ok(Diff { base, ..Diff::of(game.as_ref(), None, &new) })
    }
}

impl Diff {
    pub(super) fn between(old: &Opened, new: &Opened) -> Self {
        Self::of(Some(&old.game), Some(&old.pack), new)
    }

    fn of(game: Option<&Game>, pack: Option<&Pack>, new: &Opened) -> Self {
        let (old, content) = (game.map(Game::content), new.game.content());
        let mut kinds: Vec<&str> = content.kinds().map(|kind| kind.name.as_str()).collect();
        kinds.extend(
            old.iter()
                .flat_map(|old| old.kinds())
                .map(|kind| kind.name.as_str())
                .filter(|kind| content.kind(kind).is_none()),
        );
        Self {
            old: pack.map(|pack| Release::of(&pack.manifest)),
            new: Release::of(&new.pack.manifest),
            base: Vec::new(),
            entries: kinds
                .into_iter()
                .filter(|kind| *kind != TESTS)
                .flat_map(|kind| entries(old, content, kind))
                .collect(),
            files: pack.map_or(Vec::new(), |pack| files(&pack.files, &new.pack.files)),
            saves: game.map_or_else(Saves::default, |old| Saves::between(old, &new.game, new.pack.id())),
        }
    }
}

fn change(kind: &Kind, entry: &Entry, change: Fate) -> EntryChange {
    EntryChange {
        kind: kind.name.to_string(),
        id: (kind.name != RULES).then(|| entry.id.to_string()),
        name: entry.has_name().then(|| entry.name()),
        change,
        was: None,
        fields: Vec::new(),
        noun: kind.noun.to_string(),
        description: entry.description().into(),
    }
}

fn entries(old: Option<&Content>, new: &Content, name: &str) -> Vec<EntryChange> {
    let old = old.and_then(|old| Some((old, old.kind(name)?)));
    let (mut kept, mut changes) = (BTreeSet::new(), Vec::new());
    for (content, kind, entry) in
        old.into_iter().flat_map(|(old, kind)| kind.entries().map(move |entry| (old, kind, entry)))
    {
        let find =
            |now: &'_ Kind| if name == RULES { now.entries().next().map(|rules| rules.id.clone()) } else { None };
        let id = new.kind(name).and_then(find).unwrap_or_else(|| new.renamed(name, &entry.id).clone());
        let Some(now) = new.kind(name).and_then(|now| Some((now, now.entry(&id)?))) else {
            changes.push(change(kind, entry, Fate::Removed));
            continue;
        };
        let was = (name != RULES && id != entry.id).then(|| entry.id.to_string());
        let (fate, fields) =
            (if was.is_some() { Fate::Renamed } else { Fate::Changed }, new.changes(content, (kind, entry), now));
        changes.extend((was.is_some() || !fields.is_empty()).then(|| EntryChange {
            was,
            fields,
            ..change(now.0, now.1, fate)
        }));
        kept.insert(id);
    }
    if let Some(kind) = new.kind(name).filter(|_| name != RULES) {
        changes.extend(
            kind.entries().filter(|entry| !kept.contains(&entry.id)).map(|entry| change(kind, entry, Fate::Added)),
        );
    }
    changes.sort_by_key(|entry| entry.change as u8);
    changes
}

/// Scripts, pictures and the like. What the YAML says is told entry by entry, and tests are no news to a player.
fn files(old: &Files, new: &Files) -> Vec<FileChange> {
    fn bytes(files: &Files) -> BTreeMap<&str, Vec<u8>> {
        let sections: BTreeSet<&str> = files.content().map(|source| source.name()).collect();
        let is_told = |path: &&str| {
            ![MANIFEST, IMPORTED_SHEETS].contains(path)
                && !path.starts_with("tests/")
                && !sections.contains(files.name_of(path).as_str())
        };
        let read = |path| {
            let text = files.text(path).map(|source| source.text().replace("\r\n", "\n").into_bytes());
            Some((path, text.or_else(|| Some(files.picture(path)?.read().ok()?.to_vec()))?))
        };
        files.paths().filter(is_told).filter_map(read).collect()
    }
    let (old, new) = (bytes(old), bytes(new));
    let change = |path: &&str| {
        let change = match (old.get(path), new.get(path)) {
            (None, _) => Fate::Added,
            (_, None) => Fate::Removed,
            (old, new) => (old != new).then_some(Fate::Changed)?,
        };
        Some(FileChange { path: path.to_string(), change })
    };
    old.keys().chain(new.keys()).collect::<BTreeSet<_>>().into_iter().filter_map(change).collect()
}
