//! A pack's files, byte for byte, on their way to someone else.

use std::io::{Cursor, Write};
use std::path::Path;

use content::diagnostic::{Diagnostic, Outcome};
use content::pack::{
    Contents, Digest, Files, LARGEST_FILE, MANIFEST, Release, Stored, is_pack_path, read_bytes, unreadable, unwritable,
    write_new,
};
use platform::storage;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::portable;

pub struct Archive {
    pub release: Release,
    /// Of the files' paths and bytes, and so the same however they were zipped.
    pub fingerprint: Digest,
    /// From reading it.
    pub warnings: Vec<Diagnostic>,
    contents: Contents,
}

impl Archive {
    /// Reads a folder or a zip.
    pub fn read(path: &Path) -> Outcome<Self> {
        Self::new(&path.display().to_string(), Files::contents_of(path)?)
    }

    pub fn unzip(label: &str, zip: &[u8]) -> Outcome<Self> {
        let start = String::from_utf8_lossy(zip.get(..200).unwrap_or(zip)).to_lowercase();
        if start.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}').starts_with('<') {
            return unreadable(label, "it is a web page, and not a zip")
                .help("use the link that downloads the file itself")
                .fail();
        }
        Self::new(label, Files::contents_of_zip(label, zip)?)
    }

    pub fn new(label: &str, (contents, warnings): (Contents, Vec<Diagnostic>)) -> Outcome<Self> {
        // Such a name could be zipped, but not read back.
        if let Some(path) = contents.keys().find(|path| !is_pack_path(path)) {
            return portable::refusal(label, path, "has a `:` or a `\\` in its name").fail();
        }
        let manifest = contents.get_key_value(MANIFEST);
        let release = Release::of_files(&Files::from_texts(label, manifest)?)?;
        let heads: Vec<String> = contents.iter().map(|(path, bytes)| format!("{path}\0{}\0", bytes.len())).collect();
        let fingerprint =
            Digest::of(heads.iter().zip(contents.values()).flat_map(|(head, bytes)| [head.as_bytes(), bytes]));
        Ok(Self { release, fingerprint, warnings, contents })
    }

    pub fn stored(&self) -> Stored {
        Stored::of(&self.release, &self.fingerprint)
    }

    pub fn file_count(&self) -> usize {
        self.contents.len()
    }

    pub fn files(&self) -> Outcome<Files> {
        Files::from_texts(&self.stored().to_string(), &self.contents)
    }

    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    pub fn zip(&self) -> Outcome<Vec<u8>> {
        zip(&self.release.file_name(), &self.contents, Some(6))
    }
}

/// Nothing in it depends on when, where or by whom it is made. Without a level, it is not compressed.
pub fn zip(name: &str, contents: &Contents, level: Option<i64>) -> Outcome<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(if level.is_some() { CompressionMethod::Deflated } else { CompressionMethod::Stored })
        .compression_level(level)
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in contents {
            zip.start_file(path, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|cause| unwritable(Path::new(name), cause).into())
}

/// Zips all that is in a folder, but for the folder that the zip goes in. Nothing is checked, so that it saves any work.
pub fn zip_folder(folder: &Path, target: &Path) -> Outcome<()> {
    let (mut contents, mut waiting) = (Contents::new(), vec![(folder.to_owned(), String::new())]);
    while let Some((folder, prefix)) = waiting.pop() {
        for path in storage::entries(&folder).filter(|path| !target.starts_with(path) && !storage::is_link(path)) {
            let name = format!("{prefix}{}", path.file_name().unwrap_or_default().display());
            match storage::is_folder(&path) {
                true => waiting.push((path, name + "/")),
                false => drop(contents.insert(name, read_bytes(&path, LARGEST_FILE)?)),
            }
        }
    }
    write_new(target, &zip(&target.display().to_string(), &contents, Some(6))?)
}
