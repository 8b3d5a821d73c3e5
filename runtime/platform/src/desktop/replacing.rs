//! Puts a new file in the place of an old one, so that whatever happens one of the two is there, whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Bytes that are safely on disk under a passing name. Unless it is put in place, it is deleted.
pub struct Draft {
    file: tempfile::TempPath,
    target: PathBuf,
}

impl Draft {
    pub fn new(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        // A link stays a link.
        let target = target.canonicalize().unwrap_or(target.to_owned());
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Opened here so that it gets ordinary permissions, not a temporary file's private ones.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(bytes)?;
        fs::metadata(&target).map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
        file.as_file().sync_all().or_else(|cause| if is_not_offered(&cause) { Ok(()) } else { Err(cause) })?;
        Ok(Self { file: file.into_temp_path(), target })
    }

    pub fn replace(mut self) -> io::Result<()> {
        rename(&self.file, &self.target).map(|()| self.file.disable_cleanup(true))
    }

    /// Fails if another writer has just made the file, wherever the disk can tell.
    pub fn create(self) -> io::Result<()> {
        match fs::hard_link(&self.file, &self.target) {
            Err(cause) if cause.kind() != io::ErrorKind::AlreadyExists => self.replace(),
            linked => linked,
        }
    }
}

/// Some shared folders cannot be asked to flush a file.
fn is_not_offered(cause: &io::Error) -> bool {
    const ENOTSUP_OF_MACOS: i32 = 45;
    matches!(cause.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || (cfg!(target_os = "macos") && cause.raw_os_error() == Some(ENOTSUP_OF_MACOS))
}

/// Windows refuses for as long as another program, such as a virus scanner, holds either file open.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |cause: &io::Error| {
        cfg!(windows)
            && (cause.kind() == io::ErrorKind::PermissionDenied || cause.raw_os_error() == Some(SHARING_VIOLATION))
    };
    for wait in [10, 20, 40, 80, 160, 320, 640] {
        match std::fs::rename(from, to) {
            Err(cause) if is_held(&cause) => std::thread::sleep(std::time::Duration::from_millis(wait)),
            done => return done,
        }
    }
    std::fs::rename(from, to)
}
