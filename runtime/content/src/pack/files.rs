//! The files of one pack, whether they came from a folder, a zip, the program itself or memory.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use platform::storage;

use super::disk::{read_bounded, too_large, unreadable};
use super::picture::Picture;
use super::spellings::{Spellings, normal};
use super::text::decode;
use super::{IMPORTED_SHEETS, MANIFEST};
use crate::diagnostic::{Code, Diagnostic, Outcome, Source};
use crate::limits::{FILE_BYTES, MB, NESTING, PACK_BYTES, PACK_FILES};

/// The endings of the files that are read as text.
pub(super) const TEXTS: [&str; 6] = ["yaml", "yml", "lua", "json", "po", "mapping"];

/// A pack's files by their paths from its root. Only YAML, Lua, JSON and pictures are read.
#[derive(Clone, Debug, Default)]
pub struct Files {
    /// What the user calls the pack's root.
    label: String,
    /// The folder or zip that it was read from.
    location: Option<PathBuf>,
    files: BTreeMap<String, Option<Arc<Source>>>,
    pictures: BTreeMap<String, Picture>,
    spellings: Spellings,
    bytes: usize,
    /// While a pack is read to be passed on, its files go here as they are.
    contents: Option<Contents>,
    /// What went wrong in reading, short of the whole pack failing.
    pub problems: Vec<Diagnostic>,
}

/// The bytes of each of a pack's files, by its path as it is spelt on disk.
pub type Contents = BTreeMap<String, Vec<u8>>;

/// Whether a path stays inside a pack, on every system.
pub fn is_pack_path(path: &str) -> bool {
    !path.contains([':', '\\']) && path.split('/').all(|part| !matches!(part, "" | "." | ".."))
}

pub(super) fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX")
}

pub(super) fn has_extension(path: &str, extensions: &[&str]) -> bool {
    path.rsplit_once('.').is_some_and(|(_, found)| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// What file managers, text editors and `import` leave behind, and the zips that were made of the pack before.
fn is_litter(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    ["thumbs.db", "desktop.ini", "icon\r"].iter().any(|litter| name.eq_ignore_ascii_case(litter))
        || path == IMPORTED_SHEETS
        || name.ends_with('~')
        || has_extension(name, &["bak", "swp", "tmp", "zip"])
}

/// Whether a pack's file at this path is read as text.
pub fn is_text_path(path: &str) -> bool {
    is_pack_path(path) && !is_hidden(path) && has_extension(path, &TEXTS)
}

impl Files {
    /// Reads a folder or a zip.
    pub fn open(path: &Path) -> Outcome<Self> {
        Self::open_as(path, path.display().to_string())
    }

    /// As [`Self::open`], under a name that says more than its path.
    pub(super) fn open_as(path: &Path, label: String) -> Outcome<Self> {
        Self { label, ..Self::default() }.read(path).map(Self::normalised)
    }

    /// All that a folder or a zip would pass on to someone else, and the warnings from reading it.
    pub fn contents_of(path: &Path) -> Outcome<(Contents, Vec<Diagnostic>)> {
        Self::for_contents(path.display().to_string()).read(path)?.into_contents()
    }

    /// As [`Self::contents_of`], for a zip in memory.
    pub fn contents_of_zip(label: &str, zip: &[u8]) -> Outcome<(Contents, Vec<Diagnostic>)> {
        let mut files = Self::for_contents(label.to_owned());
        files.read_zip(io::Cursor::new(zip))?;
        files.into_contents()
    }

    fn for_contents(label: String) -> Self {
        Self { label, contents: Some(Contents::new()), ..Self::default() }
    }

    fn into_contents(mut self) -> Outcome<(Contents, Vec<Diagnostic>)> {
        match self.contents.take().filter(|contents| contents.contains_key(MANIFEST)) {
            _ if let Some(error) = self.problems.iter().find(|problem| problem.is_error()) => error.clone().fail(),
            Some(contents) => Ok((contents, self.problems)),
            None => self.no_manifest().fail(),
        }
    }

    fn read(self, path: &Path) -> Outcome<Self> {
        let found = storage::facts(path).map_err(|cause| unreadable(&self.label, cause))?;
        let mut files = Self { location: Some(path.to_owned()), ..self };
        if found.is_folder {
            if !storage::exists(&path.join(MANIFEST)) {
                return files.no_manifest().fail();
            }
            let root = storage::real_path(path).map_err(|cause| unreadable(&files.label, cause))?;
            files.read_folder(&root, &root, "")?;
        } else if found.is_file {
            let file = storage::open(path).map_err(|cause| unreadable(&files.label, cause))?;
            files.read_zip(io::BufReader::new(file))?;
        }
        Ok(files)
    }

    /// A pack held in memory.
    pub fn from_texts<P: Into<String>, T: AsRef<[u8]>>(
        label: &str,
        texts: impl IntoIterator<Item = (P, T)>,
    ) -> Outcome<Self> {
        let mut files = Self { label: label.to_owned(), ..Self::default() };
        for (path, text) in texts {
            let bytes = text.as_ref();
            files.add(path.into(), bytes.len() as u64, None, || Ok(bytes))?;
        }
        Ok(files.normalised())
    }

    pub(super) fn no_manifest(&self) -> Diagnostic {
        Diagnostic::error(Code::MissingManifest, format!("`{}` is not a pack: it has no `{MANIFEST}`", self.label))
            .command_help("name the folder that holds `pack.yaml`, or start a mod with `sandtable new DIR --from PACK`")
    }

    /// What diagnostics call the file at `path`.
    pub fn name_of(&self, path: &str) -> String {
        Self::name_in(&self.label, path)
    }

    /// As [`Self::name_of`], for the pack with this label.
    pub fn name_in(label: &str, path: &str) -> String {
        match label.trim_end_matches(['/', '\\']) {
            "." => path.to_owned(),
            root => format!("{root}/{path}"),
        }
    }

    fn over_limit(&self, limit: String) -> Outcome<()> {
        Diagnostic::error(Code::Limit, format!("the pack `{}` is over the limit of {limit}", self.label)).fail()
    }

    /// The one way in for a file, whatever holds it. One that is `on_disk` need not be read to be a picture.
    pub(super) fn add<R: Read>(
        &mut self,
        path: String,
        size: u64,
        on_disk: Option<&Path>,
        open: impl FnOnce() -> io::Result<R>,
    ) -> Outcome<()> {
        if is_hidden(&path) || (self.contents.is_some() && is_litter(&path)) {
            return Ok(());
        }
        let name = self.name_of(&path);
        if size > FILE_BYTES as u64 {
            return too_large(&name, FILE_BYTES).fail();
        }
        let (mut size, mut source) = (size as usize, None);
        if let Some(contents) = &mut self.contents {
            let bytes = read_bounded(&name, open(), FILE_BYTES)?;
            size = bytes.len();
            if contents.insert(path.clone(), bytes).is_some() {
                return unreadable(&self.label, format!("it holds `{path}` twice")).fail();
            }
        } else if has_extension(&path, &TEXTS) {
            let bytes = read_bounded(&name, open(), FILE_BYTES)?;
            size = bytes.len();
            source = Some(decode(name, bytes, &mut self.problems));
        } else if [&Picture::EXTENSIONS[..], &Picture::FONTS, &Picture::SOUNDS]
            .iter()
            .any(|it| has_extension(&path, it))
        {
            let picture = match on_disk {
                Some(location) => Picture::on_disk(location),
                None => Picture::held(read_bounded(&name, open(), FILE_BYTES)?),
            };
            size = picture.bytes_held().max(size);
            self.pictures.insert(path.clone(), picture);
        }
        self.files.insert(path, source);
        self.bytes += size;
        if self.files.len() > PACK_FILES {
            return self.over_limit(format!("{PACK_FILES} files"));
        }
        if self.bytes > PACK_BYTES {
            return self.over_limit(format!("{} MB", PACK_BYTES / MB));
        }
        Ok(())
    }

    fn read_folder(&mut self, root: &Path, folder: &Path, prefix: &str) -> Outcome<()> {
        if prefix.matches('/').count() > NESTING {
            return self.over_limit(format!("{NESTING} folders inside one another"));
        }
        for location in storage::list(folder).map_err(|cause| unreadable(self.name_of(prefix), cause))? {
            let path = format!("{prefix}{}", location.file_name().unwrap_or_default().display());
            if is_hidden(&path) {
                continue;
            }
            let is_link = storage::is_link(&location);
            if is_link
                && !storage::real_path(&location)
                    .is_ok_and(|target| target.starts_with(root) && storage::is_file(&target))
            {
                self.refuse_link(&path);
                continue;
            }
            match storage::facts(&location) {
                Ok(found) if found.is_folder => self.read_folder(root, &location, &format!("{path}/"))?,
                Ok(found) if found.is_file => {
                    self.add(path, found.size, Some(&location), || storage::open(&location))?
                }
                // Neither a pipe nor an editor's temporary file that has just gone is content.
                Ok(_) => {}
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
                Err(cause) => return unreadable(self.name_of(&path), cause).fail(),
            }
        }
        Ok(())
    }

    pub(super) fn refuse_link(&mut self, path: &str) {
        let message = format!("`{}` is a link, and does not lead to a file of the pack", self.name_of(path));
        self.problems.push(Diagnostic::error(Code::OutsidePack, message).help("put a copy in the pack instead"));
    }

    /// Files are found by their normal paths. Of two that differ only in spelling, each is found by its own.
    fn normalised(mut self) -> Self {
        let unusual: Vec<String> = self.files.keys().filter(|path| normal(path) != **path).cloned().collect();
        for written in unusual {
            let path = normal(&written).into_owned();
            if !self.files.contains_key(&path) {
                let source = self.files.remove(&written).flatten();
                self.files.insert(path.clone(), source.map(|source| Source::new(self.name_of(&path), source.text())));
                let picture = self.pictures.remove(&written);
                self.pictures.extend(picture.map(|picture| (path, picture)));
                self.spellings.note(&written);
            }
        }
        self
    }

    /// The path that a file is known by here, however its accents are spelt. It need not exist.
    pub fn key<'a>(&self, path: &'a str) -> Cow<'a, str> {
        if path.is_ascii() || self.files.contains_key(path) { path.into() } else { normal(path) }
    }

    /// A path as it is spelt on disk. For a new file, that is so of the folders which it is in.
    pub fn path_on_disk(&self, path: &str) -> String {
        let path = self.key(path);
        if self.contains(&path) { self.spellings.of_file(&path).into() } else { self.spellings.on_disk(&path) }
    }

    pub fn label(&self) -> &str {
        &self.label
    }

    pub fn location(&self) -> Option<&Path> {
        self.location.as_deref()
    }

    /// Whether a diagnostic's file is one of these.
    pub fn holds(&self, name: &str) -> bool {
        name.strip_prefix(&self.name_of("")).is_some_and(|path| self.contains(path))
    }

    pub fn contains(&self, path: &str) -> bool {
        self.files.contains_key(&*self.key(path))
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn text(&self, path: &str) -> Option<&Arc<Source>> {
        self.files.get(&*self.key(path))?.as_ref()
    }

    pub fn picture(&self, path: &str) -> Option<&Picture> {
        self.pictures.get(&*self.key(path))
    }

    /// Lays text that is not on disk over the file at `path`. `None` hides the file.
    pub fn overlay(&mut self, path: &str, text: Option<&Arc<Source>>) {
        let path = self.key(path).into_owned();
        match text {
            Some(text) => self.files.insert(path, Some(text.clone())),
            None => self.files.remove(&path),
        };
    }

    /// Whether the two hold the same files, saying the same.
    pub fn is_same_as(&self, other: &Self) -> bool {
        fn contents(files: &Files) -> impl Iterator<Item = (&String, Option<&str>, Option<u64>)> {
            files.files.iter().map(|(path, source)| {
                (path, source.as_deref().map(Source::text), files.picture(path).map(Picture::stamp))
            })
        }
        contents(self).eq(contents(other))
    }

    /// Every file that was read, in the order of their paths.
    pub fn texts(&self) -> impl Iterator<Item = (&str, &Arc<Source>)> {
        self.files.iter().filter_map(|(path, source)| Some((path.as_str(), source.as_ref()?)))
    }

    /// The YAML files that hold sections.
    pub fn content(&self) -> impl Iterator<Item = &Arc<Source>> {
        let is_content = |path: &str| path != MANIFEST && !path.starts_with("tests/") && !path.starts_with("locales/");
        self.texts()
            .filter(move |(path, _)| has_extension(path, &["yaml", "yml"]) && is_content(path))
            .map(|(_, source)| source)
    }

    /// The files under `tests/` that end in one of `extensions`.
    pub fn tests<'a>(&'a self, extensions: &'a [&str]) -> impl Iterator<Item = (&'a str, &'a Arc<Source>)> {
        self.texts().filter(move |(path, _)| path.starts_with("tests/") && has_extension(path, extensions))
    }
}
