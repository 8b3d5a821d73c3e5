//! The own pack's files: those on disk, and over them the texts that are not saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic, Outcome, Source};
use content::limits::FILE_BYTES;
use content::pack::{FileAsRead, Files, Picture, StoredText, free_name, to_kebab, write_new};
use exchange::assets::{is_picture, is_sound};
use platform::storage;

use super::recovery::{Recovery, Rescued};
use crate::plan::seed;

/// `None` where there is no file.
pub type Text = Option<Arc<Source>>;
/// By their paths from the pack's root.
pub type Texts = BTreeMap<String, Text>;

pub fn words(text: &Text) -> Option<&str> {
    text.as_deref().map(Source::text)
}

/// A file of the own pack that is not as it is on disk.
#[derive(Clone, Debug)]
pub struct Unsaved {
    /// From the pack's root.
    pub path: String,
    /// Whether it was left by an earlier run.
    pub is_recovered: bool,
    /// Why the last try to write it failed.
    pub failure: Option<Diagnostic>,
    /// If the file has been changed outside since this was begun.
    pub conflict: Option<Conflict>,
}

/// Two versions of a file, of which the user must choose one. `None` is one that deletes it.
#[derive(Clone, Debug)]
pub struct Conflict {
    /// The unsaved one.
    pub mine: Option<String>,
    /// The one on disk.
    pub theirs: Option<String>,
}

/// Which side of a conflict stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// The unsaved text, which is written.
    Mine,
    /// The file on disk.
    Theirs,
}

struct Buffer {
    text: Text,
    /// The file that the text was made from.
    base: Text,
    /// The file as it was last seen.
    stored: Text,
    failure: Option<Diagnostic>,
    is_recovered: bool,
}

impl Buffer {
    fn is_in_conflict(&self) -> bool {
        words(&self.stored) != words(&self.base)
    }
}

pub struct Folder {
    root: PathBuf,
    disk: Outcome<Files>,
    buffers: BTreeMap<String, Buffer>,
    recovery: Recovery,
}

/// Where a file of the pack is, or would be.
fn location(root: &Path, disk: &Outcome<Files>, path: &str) -> PathBuf {
    root.join(disk.as_ref().map_or_else(|_| path.into(), |files| files.path_on_disk(path)))
}

impl Folder {
    pub fn open(root: &Path, home: Option<&Path>) -> Self {
        let (recovery, rescued) = Recovery::open(root, home);
        let mut folder = Self { root: root.to_owned(), disk: Files::open(root), buffers: BTreeMap::new(), recovery };
        for Rescued { path, text, base } in rescued {
            let ((_, base), (path, text)) = (folder.named(path.clone(), base), folder.named(path, text));
            folder.buffers.insert(path, Buffer { text, stored: base.clone(), base, failure: None, is_recovered: true });
        }
        folder.look_under_buffers();
        folder
    }

    pub fn name_of(&self, path: &str) -> String {
        Files::name_in(&self.root.display().to_string(), path)
    }

    /// A text under the name that diagnostics give its file.
    pub fn named(&self, path: String, text: Option<String>) -> (String, Text) {
        let path = self.disk.as_ref().map_or(path.as_str().into(), |files| files.key(&path)).into_owned();
        let text = text.map(|text| Source::new(self.name_of(&path), text));
        (path, text)
    }

    pub fn text(&self, path: &str) -> Text {
        match self.buffers.get(path) {
            Some(buffer) => buffer.text.clone(),
            None => self.disk.as_ref().ok()?.text(path).cloned(),
        }
    }

    /// What there now is at the paths of `others`.
    pub fn texts(&self, others: &Texts) -> Texts {
        others.keys().map(|path| (path.clone(), self.text(path))).collect()
    }

    /// The pack with its unsaved texts, and `more` over those.
    pub fn files(&self, more: &Texts) -> Outcome<Files> {
        let mut files = self.disk.clone()?;
        let unsaved = self.buffers.iter().map(|(path, buffer)| (path, &buffer.text));
        unsaved.chain(more).for_each(|(path, text)| files.overlay(path, text.as_ref()));
        Ok(files)
    }

    /// Says whether anything on disk has changed.
    pub fn reread(&mut self) -> bool {
        let old = std::mem::replace(&mut self.disk, Files::open(&self.root));
        let is_same = match (&old, &self.disk) {
            (Ok(old), Ok(new)) => old.is_same_as(new) && old.problems.len() == new.problems.len(),
            (Err(old), Err(new)) => old.message == new.message,
            _ => false,
        };
        self.look_under_buffers() || !is_same
    }

    /// Says whether any file with unsaved text has changed.
    fn look_under_buffers(&mut self) -> bool {
        let mut has_changed = false;
        for (path, buffer) in &mut self.buffers {
            // One that cannot be read cannot be written either, and saving says why.
            if let Ok(stored) = StoredText::read(&location(&self.root, &self.disk, path)) {
                has_changed |= words(&stored.text) != words(&buffer.stored);
                buffer.stored = stored.text;
            }
        }
        if has_changed {
            self.keep_safe();
        }
        has_changed
    }

    /// Takes new texts, and if `is_saving` writes those that it can.
    pub fn write(&mut self, texts: Texts, is_saving: bool) {
        for (path, text) in texts {
            let base = self.text(&path);
            let fresh = || Buffer { text: None, stored: base.clone(), base, failure: None, is_recovered: false };
            self.buffers.entry(path.clone()).or_insert_with(fresh).text = text;
            if is_saving {
                // The reason stays with the buffer.
                let _ = self.save(&path);
            }
        }
        self.keep_safe();
    }

    pub fn save_all(&mut self) -> Outcome<()> {
        let paths: Vec<String> = self.buffers.keys().cloned().collect();
        let saved: Vec<Outcome<()>> = paths.iter().map(|path| self.save(path)).collect();
        self.keep_safe();
        saved.into_iter().collect()
    }

    /// The file is read once more first, as no watcher can have told of a change made an instant ago.
    fn save(&mut self, path: &str) -> Outcome<()> {
        let location = self.inside(path);
        let Some(buffer) = self.buffers.get_mut(path).filter(|buffer| words(&buffer.text) != words(&buffer.base))
        else {
            return Ok(());
        };
        let written = location.and_then(|location| StoredText::read(&location)).and_then(|stored| {
            buffer.stored = stored.text.clone();
            if buffer.is_in_conflict() { Ok(false) } else { stored.replace(words(&buffer.text)).map(|()| true) }
        });
        buffer.failure = written.as_ref().err().map(|failure| (**failure).clone());
        if !written? && words(&buffer.stored) != words(&buffer.text) {
            let problem = Diagnostic::error(Code::Unwritable, format!("`{path}` has been changed outside the editor"));
            return problem.help("choose which version to keep").fail();
        }
        let text = self.buffers.remove(path).and_then(|buffer| buffer.text);
        match &mut self.disk {
            Ok(disk) => disk.overlay(path, text.as_ref()),
            Err(_) => self.disk = Files::open(&self.root),
        }
        Ok(())
    }

    /// Where a file of the pack is, unless a link on the way leads out of the pack.
    fn inside(&self, path: &str) -> Outcome<PathBuf> {
        let location = location(&self.root, &self.disk, path);
        let real = location.ancestors().find_map(|above| storage::real_path(above).ok());
        if storage::real_path(&self.root).is_ok_and(|root| real.is_some_and(|real| !real.starts_with(root))) {
            return Diagnostic::error(
                Code::OutsidePack,
                format!("a link leads `{}` out of the pack", self.name_of(path)),
            )
            .fail();
        }
        Ok(location)
    }

    /// Gives the text that lost and the one that stays, if the file was unsaved.
    pub fn resolve(&mut self, path: &str, keep: Keep) -> Option<(Text, Text)> {
        let buffer = self.buffers.get_mut(path)?;
        let (mine, theirs) = (buffer.text.clone(), buffer.stored.clone());
        buffer.base = theirs.clone();
        let (lost, kept) = if keep == Keep::Mine { (theirs, mine) } else { (mine, theirs) };
        self.write([(path.to_owned(), kept.clone())].into(), true);
        self.reread();
        Some((lost, kept))
    }

    /// Drops the buffers that hold no work, and has the rest outlast the process.
    fn keep_safe(&mut self) {
        self.buffers
            .retain(|_, buffer| [&buffer.base, &buffer.stored].iter().all(|other| words(other) != words(&buffer.text)));
        let owned = |text: &Text| words(text).map(str::to_owned);
        let rescue = |(path, buffer): (&String, &Buffer)| Rescued {
            path: path.clone(),
            text: owned(&buffer.text),
            base: owned(&buffer.base),
        };
        self.recovery.keep(&self.buffers.iter().map(rescue).collect::<Vec<_>>());
    }

    pub fn unsaved(&self) -> Vec<Unsaved> {
        let owned = |text: &Text| words(text).map(str::to_owned);
        let describe = |(path, buffer): (&String, &Buffer)| Unsaved {
            path: path.clone(),
            is_recovered: buffer.is_recovered,
            failure: buffer.failure.clone(),
            conflict: buffer
                .is_in_conflict()
                .then(|| Conflict { mine: owned(&buffer.text), theirs: owned(&buffer.stored) }),
        };
        self.buffers.iter().map(describe).collect()
    }

    pub fn warning(&self) -> Option<&Diagnostic> {
        self.recovery.failure.as_ref()
    }

    /// Gives its path in the pack. A copy that is already there is used again.
    pub fn add_asset(&self, name: &str, bytes: &[u8]) -> Outcome<String> {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let (stem, extension) = (Some(to_kebab(stem)).filter(|stem| !stem.is_empty()), extension.to_ascii_lowercase());
        let (folder, nameless) = if is_sound(name) { ("sounds", "sound") } else { ("art", "picture") };
        let path = |name: &str| format!("{folder}/{name}.{extension}");
        let is_another = |name: &str| {
            let location = self.root.join(path(name));
            storage::is_taken(&location) && !Picture::on_disk(&location).read().is_ok_and(|there| *there == *bytes)
        };
        let path = path(&seed::unused(stem.as_deref().unwrap_or(nameless), is_another));
        write_new(&self.inside(&path)?, bytes).map(|()| path)
    }

    /// The copy is made first, so that nothing is lost if either step fails.
    pub fn discard_asset(&self, path: &str) -> Outcome<()> {
        if !self.disk.as_ref().is_ok_and(|files| files.contains(path)) || !(is_picture(path) || is_sound(path)) {
            return Diagnostic::error(Code::MissingFile, format!("your mod has no picture or sound `{path}`")).fail();
        }
        let mut file = FileAsRead::read(&self.inside(path)?, FILE_BYTES)?;
        write_new(&free_name(&self.inside(&format!(".deleted/{path}"))?), file.bytes().unwrap_or_default())?;
        file.delete()
    }
}
