//! The disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

pub use super::replacing::Draft;
pub use super::watch::Watch;
use crate::storage::Facts;

pub fn facts(path: &Path) -> io::Result<Facts> {
    let found = fs::metadata(path)?;
    let (is_file, is_folder, is_read_only) = (found.is_file(), found.is_dir(), found.permissions().readonly());
    Ok(Facts { is_file, is_folder, is_read_only, size: found.len(), modified: found.modified().ok() })
}

pub fn is_link(path: &Path) -> bool {
    path.is_symlink()
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Where something that exists really is, behind any links.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// The same path, whatever the current folder.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub fn open(path: &Path) -> io::Result<impl Read + Seek + use<>> {
    File::open(path)
}

/// What is in a folder, by name.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort_by(|one, other| one.file_name().cmp(&other.file_name()));
    Ok(paths)
}

/// Adds to the end of a file, which is made if need be, or sends to a device.
pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_folder(path.parent().unwrap_or(path))?;
    File::options().create(true).append(true).open(path)?.write_all(bytes)
}

pub fn remove(file: &Path) -> io::Result<()> {
    fs::remove_file(file)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// With the folders above it.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

pub fn remove_if_empty(folder: &Path) {
    let _ = fs::remove_dir(folder);
}

/// Held until it is dropped, or until the process ends, however it ends.
pub struct Lock(File);

impl Lock {
    /// Waits for the lock of a file or a folder that exists.
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        let file = if cfg!(unix) {
            File::open(path)?
        } else {
            // On Windows a lock keeps readers out too, and a folder has none.
            let name = std::hash::BuildHasher::hash_one(&foldhash::quality::FixedState::default(), real_path(path)?);
            lock_file(&std::env::temp_dir().join(format!("sandtable-{name:016x}.lock")))?
        };
        file.lock().map(|()| Self(file))
    }

    /// Takes the lock of a file that is only there to be locked. `None` if another has it.
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        let file = lock_file(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(cause)) => Err(cause),
        }
    }
}

impl Drop for Lock {
    /// A process that is being started shares the file for a moment, so closing it is not enough.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

fn lock_file(path: &Path) -> io::Result<File> {
    make_folder(path.parent().unwrap_or(path))?;
    File::options().create(true).write(true).truncate(false).open(path)
}

/// Where installed packs, saves and unsaved work are kept: `SANDTABLE_HOME`, or the platform's data folder.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("SANDTABLE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::data_dir()?.join("sandtable")))
}

pub fn home_folder() -> Option<PathBuf> {
    dirs::home_dir()
}

pub fn documents_folder() -> Option<PathBuf> {
    dirs::document_dir().or_else(home_folder)
}

/// Why files that were written without an error are not being kept. A disk fails at the write itself.
pub fn trouble() -> Option<String> {
    None
}

/// Where a download of Sandtable has its web player: beside the programs.
pub fn player_folder() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.with_file_name("web"))
}
