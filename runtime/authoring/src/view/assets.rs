//! The pictures and sounds of the open packs.

use content::limits::FILE_BYTES;
use content::pack::{Pack, read_bytes};
use exchange::assets::{is_picture, is_sound, unused};

use crate::Snapshot;

/// A picture or a sound.
#[derive(Clone, Debug)]
pub struct Asset {
    /// `pack:path`.
    pub file: String,
    /// Its file's name, in words.
    pub title: String,
    /// As against a picture.
    pub is_sound: bool,
    /// Whether it is the own pack's.
    pub is_own: bool,
    /// Whether it is the own pack's, and nothing there names it.
    pub is_unused: bool,
}

/// A load has not read the pages that may show a picture.
fn unused_in(Pack { files, .. }: &Pack) -> Vec<String> {
    let read = |path| Some((path, read_bytes(&files.location()?.join(files.path_on_disk(path)), FILE_BYTES).ok()?));
    let is_page = |path: &&str| [".md", ".txt", ".html"].iter().any(|ending| path.to_lowercase().ends_with(ending));
    let pages: Vec<(&str, Vec<u8>)> = files.paths().filter(is_page).filter_map(read).collect();
    let texts = files.texts().map(|(path, source)| (path, source.text().as_bytes()));
    unused(files.paths(), texts.chain(pages.iter().map(|(path, bytes)| (*path, bytes.as_slice()))))
}

impl Snapshot {
    /// Those that the own pack may name, its own first.
    pub fn assets(&self) -> Vec<Asset> {
        let unused = self.own_place().and_then(|own| self.pack(own)).map(unused_in).unwrap_or_default();
        let describe = |file: String| {
            let (pack, path) = file.split_once(':').filter(|(_, path)| is_picture(path) || is_sound(path))?;
            let name = path.rsplit('/').next()?.rsplit_once('.')?.0.replace(['-', '_'], " ");
            let is_own = self.own() == Some(pack);
            let (is_sound, is_unused) = (is_sound(path), is_own && unused.iter().any(|other| other == path));
            Some(Asset { title: content::diagnostic::capitalised(&name), is_sound, is_own, is_unused, file })
        };
        let mut assets: Vec<Asset> = self.file_choices().into_iter().filter_map(describe).collect();
        assets.sort_by_key(|asset| !asset.is_own);
        assets
    }
}
