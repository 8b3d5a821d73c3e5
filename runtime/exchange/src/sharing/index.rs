//! An index: one JSON file that lists the zips beside it, for any web server or shared folder to host.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use content::diagnostic::{Code, Diagnostic, Help, Outcome, quoted};
use content::limits::{FILE_BYTES, NESTING, ZIP_BYTES};
use content::pack::{
    Digest, DocumentKind, FORMAT, FileAsRead, MANIFEST, Release, bundled_releases, decode, document, is_pack_path,
    read_bounded, unreadable,
};
use platform::storage;
use serde::{Deserialize, Serialize};

use super::address::{Address, Trail};
use super::archive::Archive;
use super::download::{Downloader, Expected};

const FILE: &str = "index.json";
pub const INDEX: DocumentKind = DocumentKind {
    kind: "sandtable-index",
    format: 1,
    noun: "index",
    code: Code::BadIndex,
    help: || {
        Help::command(
            "`sandtable index DIR` makes one; its address is that of the folder, or of the `index.json` in it",
        )
    },
};

#[derive(Serialize, Deserialize)]
pub struct Index {
    /// By id, and then by version.
    pub packs: Vec<Indexed>,
}

/// One zip of an index.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Indexed {
    /// What its manifest says.
    #[serde(flatten)]
    pub release: Release,
    /// Its path from the index's folder.
    pub file: String,
    /// In bytes.
    pub size: u64,
    /// Of the zip.
    pub sha256: Digest,
    /// Of the files in it.
    pub fingerprint: Digest,
}

impl Index {
    /// The index's file, given that or its folder. A path is made whole, as it is to be kept.
    pub fn address(typed: &str) -> Address {
        match Address::of(typed) {
            Address::Web(mut url) => {
                if url.query().is_none() && !url.path().ends_with(".json") {
                    url.set_path(&format!("{}/{FILE}", url.path().trim_end_matches('/')));
                }
                url.set_fragment(None);
                Address::Web(url)
            }
            faulty @ Address::Faulty(..) => faulty,
            Address::Disk(path) => {
                let path = storage::whole_path(&path);
                let is_file = storage::is_file(&path) || path.ends_with(FILE);
                Address::Disk(if is_file { path } else { path.join(FILE) })
            }
        }
    }

    /// Packs of a later format are left out.
    pub fn fetch(address: &Address, downloader: &Downloader) -> Outcome<(Self, Trail)> {
        let (bytes, trail) = downloader.fetch(address, Expected { limit: FILE_BYTES, sha256: None })?;
        let source = decode(address.to_string(), bytes, &mut Vec::new());
        if source.text().trim_start().starts_with('<') {
            let message = format!("`{address}` is a web page, and not an index");
            return Diagnostic::error(Code::BadIndex, message).help((INDEX.help)()).fail();
        }
        let mut index: Self = INDEX.parse(&source)?;
        if let Some(Indexed { file, .. }) = index.packs.iter().find(|pack| !is_pack_path(&pack.file)) {
            let message = format!("`{address}` lists `{file}`, which leads out of its folder");
            return Diagnostic::error(Code::BadIndex, message).help((INDEX.help)()).fail();
        }
        index.packs.retain(|pack| pack.release.format <= FORMAT);
        Ok((index, trail))
    }

    /// What the index that is to be replaced lists. It is refused if it says anything that its zips do not.
    fn replaceable(found: &FileAsRead, packs: &[Indexed]) -> Outcome<Vec<Indexed>> {
        let Some(source) = document::text_of(found).filter(|old| !old.text().is_empty()) else { return Ok(Vec::new()) };
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).ok();
        let zips: BTreeMap<String, &Release> =
            packs.iter().map(|pack| (pack.sha256.to_string(), &pack.release)).collect();
        let is_true = |old: &Indexed| zips.get(&old.sha256.to_string()).is_none_or(|release| **release == old.release);
        match INDEX.parse::<Self>(&source) {
            Ok(old) if json(&INDEX.laid_out(&old)) == json(source.text()) && old.packs.iter().all(is_true) => {
                Ok(old.packs)
            }
            Err(problem) if problem.code == Code::NewerFormat => Err(problem),
            _ => Diagnostic::error(Code::Unwritable, format!("`{}` has been edited", source.name()))
                .help("move or delete it, and try again; an index takes all that it says from each zip's `pack.yaml`")
                .fail(),
        }
    }
}

/// Lists every zip under `folder` in its `index.json`. With any error, the old index stays.
pub fn write_index(folder: &Path, diagnostics: &mut Vec<Diagnostic>) -> Outcome<(PathBuf, Vec<Indexed>)> {
    let (path, mut zips, mut packs) = (folder.join(FILE), Vec::new(), Vec::<Indexed>::new());
    let mut found = INDEX.find(&path)?;
    find_zips(folder, "", &mut zips, diagnostics)?;
    zips.sort();
    for file in zips {
        match describe(folder, file, diagnostics) {
            Ok(pack) => packs.push(pack),
            Err(problem) => diagnostics.push(*problem),
        }
    }
    packs.sort_by(|a, b| (&a.release.id, &a.release.version).cmp(&(&b.release.id, &b.release.version)));
    let is_same = |a: &Release, b: &Release| a.id == b.id && a.version == b.version;
    packs.dedup_by(|later, first| {
        let is_twin = is_same(&later.release, &first.release);
        if is_twin && later.fingerprint != first.fingerprint {
            let message = format!("`{}` and `{}` are both {}, and differ", first.file, later.file, first.release);
            diagnostics
                .push(Diagnostic::error(Code::BadIndex, message).help("take one away, or give it another version"));
        }
        is_twin
    });
    let old = Index::replaceable(&found, &packs)?;
    for pack in &packs {
        if old.iter().any(|old| is_same(&old.release, &pack.release) && old.fingerprint != pack.fingerprint) {
            let message = format!("{} is not what it was when it was last listed", pack.release);
            let help = "whoever has the old one gets no update, and their sets name it; give a change a new `version`";
            diagnostics.push(Diagnostic::warning(Code::Checksum, message).help(help));
        }
    }
    diagnostics.extend(unmet(&packs));
    if diagnostics.iter().any(Diagnostic::is_error) {
        let message = format!("`{}` was not written", path.display());
        return Diagnostic::error(Code::BadIndex, message).help("every zip in the folder must be a pack").fail();
    }
    let index = Index { packs };
    found.replace(INDEX.laid_out(&index).as_bytes())?;
    Ok((path, index.packs))
}

fn find_zips(root: &Path, prefix: &str, zips: &mut Vec<String>, diagnostics: &mut Vec<Diagnostic>) -> Outcome<()> {
    let folder = if prefix.is_empty() { root.to_owned() } else { root.join(prefix) };
    if storage::is_file(&folder.join(MANIFEST)) {
        let message = format!("`{}` is a pack's folder, and an index lists only zips", folder.display());
        let help = format!("`sandtable pack {} -o {}` makes one", folder.display(), root.display());
        diagnostics.push(Diagnostic::warning(Code::BadIndex, message).command_help(help));
    }
    let listing = storage::list(&folder);
    for entry in listing.map_err(|cause| unreadable(folder.display(), cause))? {
        let name = entry.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_folder = storage::is_folder(&entry) && !storage::is_link(&entry);
        if name.starts_with('.') {
        } else if is_folder && prefix.matches('/').count() < NESTING {
            find_zips(root, &format!("{prefix}{name}/"), zips, diagnostics)?;
        } else if name.to_lowercase().ends_with(".zip") && storage::is_file(&entry) {
            zips.push(format!("{prefix}{name}"));
        }
    }
    Ok(())
}

fn describe(folder: &Path, file: String, diagnostics: &mut Vec<Diagnostic>) -> Outcome<Indexed> {
    let path = folder.join(&file);
    let name = path.display().to_string();
    if !is_pack_path(&file) {
        return super::portable::refusal(".", &name, "has a `:` or a `\\` in its name").fail();
    }
    let zip = read_bounded(&name, storage::open(&path), ZIP_BYTES)?;
    let Archive { release, fingerprint, warnings, .. } = Archive::unzip(&name, &zip)?;
    diagnostics.extend(warnings);
    Ok(Indexed { release, file, size: zip.len() as u64, sha256: Digest::of([zip.as_slice()]), fingerprint })
}

/// Warns of each pack whose dependencies must come from somewhere else.
fn unmet(packs: &[Indexed]) -> Vec<Diagnostic> {
    let (bundled, mut versions) = (bundled_releases(), BTreeMap::<&str, Vec<_>>::new());
    for release in packs.iter().map(|pack| &pack.release).chain(&bundled) {
        versions.entry(&release.id).or_default().push(&release.version);
    }
    let warning = |Indexed { release, .. }: &Indexed| {
        let lacking = release.depends.iter().filter(|(id, range)| {
            !versions.get(id.as_str()).is_some_and(|versions| versions.iter().any(|version| range.admits(version)))
        });
        let lacking = quoted(lacking.map(|(id, range)| format!("{id} {}", range.0)));
        let message = format!("{release} depends on {lacking}, which this index does not have");
        let help = "put its zip here too, or tell players which other index to add";
        (!lacking.is_empty()).then(|| Diagnostic::warning(Code::MissingPack, message).help(help))
    };
    packs.iter().filter_map(warning).collect()
}
