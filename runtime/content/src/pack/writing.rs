//! The one way to write a file. **A write replaces only what its writer has read, unchanged, or what it made itself.**
//!
//! | The file is | Use |
//! |---|---|
//! | one that is read, changed and written back | [`FileAsRead::read`], and later [`FileAsRead::replace`] |
//! | new | [`write_new`] |
//! | a result that may be asked for again, such as a report | [`write_output`] |

use std::io::{self, BufRead};
use std::path::{Path, PathBuf};

use platform::storage::{self, Draft, Lock};

use super::{Digest, data_folder, read_bounded};
use crate::diagnostic::{Code, Diagnostic, Outcome};
use crate::limits::PACK_BYTES;

/// In the data folder: the digest of each output that has been written, one to a line.
const OUTPUTS: &str = "outputs.txt";
/// No file that Sandtable reads back is larger.
pub const LARGEST_FILE: usize = 2 * PACK_BYTES;

pub fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(Code::Unwritable, format!("cannot write `{}`: {cause}", path.display()))
}

/// A file as its writer found it. It can be replaced for as long as nobody else changes it.
#[derive(Clone)]
pub struct FileAsRead {
    path: PathBuf,
    bytes: Option<Vec<u8>>,
}

impl FileAsRead {
    /// Reads the file, if there is one.
    pub fn read(path: &Path, limit: usize) -> Outcome<Self> {
        let read = || read_bounded(&path.display().to_string(), storage::open(path), limit);
        Ok(Self { path: path.to_owned(), bytes: storage::is_file(path).then(read).transpose()? })
    }

    /// Refuses, unless the name is free or the file is an earlier output that nobody has touched.
    pub fn output(path: &Path) -> Outcome<Self> {
        Self::output_or(path, |_| false)
    }

    /// As [`Self::output`], where `is_ours` can also tell an untouched output by its bytes.
    pub fn output_or(path: &Path, is_ours: impl Fn(&[u8]) -> bool) -> Outcome<Self> {
        let found = Self::read(path, LARGEST_FILE)?;
        if !storage::is_folder(path) && found.bytes().is_none_or(|old| old.is_empty() || is_output(old) || is_ours(old))
        {
            return Ok(found);
        }
        let message = format!("`{}` exists, and is not as Sandtable wrote it", path.display());
        Diagnostic::error(Code::Unwritable, message).help("choose another name, or move or delete that file").fail()
    }

    /// `None` if there was no file.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.bytes.as_deref()
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether someone else has written, made or deleted the file since.
    pub fn has_changed(&self) -> bool {
        let limit = self.bytes().map_or(0, <[u8]>::len);
        !Self::read(&self.path, limit).is_ok_and(|now| now.bytes == self.bytes)
    }

    /// Leaves the old file or the new one, whole, whatever happens on the way.
    pub fn replace(&mut self, bytes: &[u8]) -> Outcome<()> {
        if is_device(&self.path) {
            return storage::append(&self.path, bytes).map_err(|cause| unwritable(&self.path, cause).into());
        }
        let draft = Draft::new(&self.path, bytes).map_err(|cause| unwritable(&self.path, cause))?;
        self.change(|| if self.bytes.is_some() { draft.replace() } else { draft.create() })?;
        self.bytes = Some(bytes.to_vec());
        Ok(())
    }

    /// As [`Self::replace`], and notes that these bytes are an output.
    pub fn replace_with_output(&mut self, bytes: &[u8]) -> Outcome<()> {
        // If the note cannot be made, the next write is refused, which loses nothing.
        let _ = data_folder().filter(|_| !is_device(&self.path) && !is_output(bytes)).map(|home| {
            // The line before may have been cut short.
            storage::append(&home.join(OUTPUTS), format!("\n{}", Digest::of([bytes])).as_bytes())
        });
        self.replace(bytes)
    }

    /// Deletes it, if there was one.
    pub fn delete(&mut self) -> Outcome<()> {
        if self.bytes.is_some() {
            self.change(|| storage::remove(&self.path))?;
        }
        self.bytes = None;
        Ok(())
    }

    /// No other writer comes between the last look at the file and the change.
    fn change(&self, change: impl FnOnce() -> io::Result<()>) -> Outcome<()> {
        let _lock = Lock::wait_for(&self.path);
        if self.has_changed() {
            let problem = unwritable(&self.path, "something else has changed it in the meantime");
            return problem.help("that file has been left as it is; try again").fail();
        }
        if storage::facts(&self.path).is_ok_and(|found| found.is_read_only) {
            return unwritable(&self.path, "it is marked read-only").fail();
        }
        change().map_err(|cause| unwritable(&self.path, cause).into())
    }
}

/// Writes a file that must not exist yet, unless it is just the same.
pub fn write_new(path: &Path, bytes: &[u8]) -> Outcome<()> {
    let mut found = FileAsRead::read(path, LARGEST_FILE)?;
    match found.bytes() {
        None => found.replace(bytes),
        Some(old) if old == bytes => Ok(()),
        Some(_) => unwritable(path, "there is a file of that name").help("move or delete that file").fail(),
    }
}

/// Writes a result, in place of nothing but an earlier one that nobody has touched.
pub fn write_output(path: &Path, bytes: &[u8]) -> Outcome<()> {
    FileAsRead::output_or(path, |old| old == bytes)?.replace_with_output(bytes)
}

fn is_output(bytes: &[u8]) -> bool {
    let digest = Digest::of([bytes]).to_string();
    let outputs = data_folder().and_then(|home| storage::open(&home.join(OUTPUTS)).ok());
    outputs.is_some_and(|file| io::BufReader::new(file).lines().map_while(Result::ok).any(|line| line == digest))
}

/// The first of `ships.csv`, `ships-2.csv` and so on that does not exist.
pub fn free_name(path: &Path) -> PathBuf {
    let mut names = [path.to_owned()].into_iter().chain((2_u64..).map(|number| with_suffix(path, number)));
    names.find(|name| !storage::is_taken(name)).unwrap_or_default()
}

/// `ships.csv` with the suffix `old` is `ships-old.csv`.
pub fn with_suffix(path: &Path, suffix: impl std::fmt::Display) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// A device or a pipe is written to, and not replaced.
pub fn is_device(path: &Path) -> bool {
    storage::facts(path).is_ok_and(|found| !found.is_file && !found.is_folder)
}

/// Does work that reads a folder and then writes to it, when no other such work is under way there.
/// The folder is made for that if need be, and stays only if something is put in it.
pub fn alone_in<T>(folder: &Path, work: impl FnOnce() -> T) -> T {
    let made: Vec<&Path> = folder.ancestors().take_while(|above| !storage::exists(above)).collect();
    // If it cannot be made, the first write says why.
    let _lock = storage::make_folder(folder).and_then(|()| Lock::wait_for(folder));
    let done = work();
    made.into_iter().for_each(storage::remove_if_empty);
    done
}
