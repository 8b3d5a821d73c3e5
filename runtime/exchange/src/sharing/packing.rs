//! `pack`: checks a pack as its receiver will load it, and zips it.

use std::path::{Path, PathBuf};

use content::diagnostic::{Code, Diagnostic, Outcome, counted};
use content::pack::{Digest, FileAsRead, Files, Ledger, MANIFEST, Release, bundled_releases};
use game::{Loader, Selection};
use platform::storage;
use semver::Version;

use super::archive::Archive;
use super::diff::Diff;
use super::opening::Opened;
use super::{DataFolder, portable};

/// A pack that is fit to be sent.
pub struct PackZip {
    /// What its manifest says.
    pub release: Release,
    /// Of its files.
    pub fingerprint: Digest,
    /// Of its zip.
    pub sha256: Digest,
    /// Of its zip, in bytes.
    pub size: usize,
    /// How many it has.
    pub files: usize,
    /// How many it has, all of which pass.
    pub tests: usize,
    /// Where its zip goes.
    pub path: PathBuf,
    /// The packs that its receiver needs, and that do not come with Sandtable.
    pub needs: Vec<Release>,
    /// What has changed since an earlier version, if one was found.
    pub news: Option<Diff>,
    /// Whether the zip takes the place of one with the same version and other files.
    pub replaces_other: bool,
}

impl PackZip {
    /// The version to go on to, if this one is taken.
    pub fn next_version(&self) -> Option<Version> {
        let Version { major, minor, patch, .. } = self.release.version;
        self.replaces_other.then(|| Version::new(major, minor, patch.saturating_add(1)))
    }
}

/// `target`, or the file `name` in it if it is a folder.
pub fn file_in(target: &Path, name: &str, extension: &str) -> PathBuf {
    match target.extension() {
        _ if storage::is_folder(target) || target.to_string_lossy().ends_with(std::path::is_separator) => {
            target.join(name)
        }
        Some(_) => target.to_owned(),
        None => target.with_extension(extension),
    }
}

/// It replaces nothing but an untouched zip of ours: one written here, or the same pack as zipping it again gives it.
pub fn write_zip(path: &Path, id: &str, zip: &[u8]) -> Outcome<()> {
    let is_ours = |old: &[u8]| {
        Archive::unzip(id, old).is_ok_and(|pack| pack.release.id == id && pack.zip().is_ok_and(|again| again == old))
    };
    FileAsRead::output_or(path, is_ours)?.replace_with_output(zip)
}

impl DataFolder {
    /// Checks and tests the pack in `folder`, with `others` loaded too, and writes its zip to `target`, a file or a
    /// folder. It is compared with `since`, or else with the latest earlier version beside the zip or installed.
    pub fn pack(&mut self, folder: &Path, others: &[String], target: &Path, since: Option<&str>) -> Outcome<PackZip> {
        let ledger = Ledger::read(&self.home)?;
        let (label, shelf) = (folder.display().to_string(), self.shelf(&ledger));
        let (mut contents, mut problems) = Files::contents_of(folder)?;
        problems.extend(crate::assets::leave_out_unused(&mut contents));
        // What is checked is what is zipped, even if the folder changes meanwhile.
        let sources =
            others.iter().flat_map(|other| shelf.open_all(other)).chain([Files::from_texts(&label, &contents)]);
        let selection = Selection { with_tests: true, with_difficulties: true, ..Selection::default() };
        let mut loaded = Loader::default().merge(sources.collect(), &shelf, &selection, None);
        problems.extend(portable::check(&label, contents.keys()));
        problems.append(&mut loaded.diagnostics);
        let opened = Opened::of(&loaded);
        problems.extend(opened.iter().flat_map(|opened| crate::assets::damaged(&opened.pack.files)));
        let results = opened.iter().flat_map(|opened| opened.game.test(opened.pack.id())).collect::<Vec<_>>();
        problems.extend(results.iter().filter_map(|result| result.failure.clone()));
        if problems.iter().all(|problem| !problem.is_error()) {
            problems.extend(
                opened.iter().filter_map(|opened| opened.game.try_openings(opened.pack.id()).err()).map(|it| *it),
            );
        }
        let errors: Vec<Code> =
            problems.iter().filter(|problem| problem.is_error()).map(|problem| problem.code).collect();
        self.diagnostics.append(&mut problems);
        let Some(opened) = opened.filter(|_| errors.is_empty()) else {
            let message = format!("`{label}` was not packed, as it has {}", counted(errors.len(), "error"));
            return Diagnostic::error(errors.first().copied().unwrap_or(Code::Unreadable), message).fail();
        };

        let archive = Archive::new(&label, (contents, Vec::new()))?;
        let path = file_in(target, &archive.release.file_name(), "zip");
        let old = match since {
            Some(since) => Some(self.open(since, others)?),
            None => self.predecessor(&ledger, &archive, &path).and_then(|old| {
                // The old version's troubles are no reason not to make a new one.
                let mut quiet = DataFolder::new(&self.home);
                quiet.is_offline = true;
                quiet.open(&old, others).ok()
            }),
        };
        let news = old.map(|old| Diff::between(&old, &opened));
        self.diagnostics.extend(news.iter().filter_map(|news| news.hidden_break(&opened.pack)));
        let is_other = |old: Archive| {
            old.stored().to_string() == archive.stored().to_string() && old.fingerprint != archive.fingerprint
        };
        let (zip, replaces_other) =
            (archive.zip()?, storage::is_file(&path) && Archive::read(&path).is_ok_and(is_other));
        if !self.is_trial {
            write_zip(&path, &archive.release.id, &zip)?;
        }
        let (bundled, packs) = (bundled_releases(), &opened.game.content().packs);
        let own = packs.index_of(opened.pack.id()).unwrap_or(0);
        let is_needed = |release: &Release| {
            let is_optional = archive.release.optional.contains_key(&release.id);
            !is_optional
                && bundled.iter().all(|shipped| (&shipped.id, &shipped.version) != (&release.id, &release.version))
        };
        let seen = packs.packs.iter().enumerate().filter(|&(other, _)| other != own && packs.sees(own, other));
        let needs = seen.map(|(_, pack)| Release::of(&pack.manifest)).filter(is_needed).collect();
        let (sha256, files) = (Digest::of([zip.as_slice()]), archive.file_count());
        let Archive { release, fingerprint, .. } = archive;
        Ok(PackZip {
            release,
            fingerprint,
            sha256,
            size: zip.len(),
            files,
            tests: results.len(),
            path,
            needs,
            news,
            replaces_other,
        })
    }

    /// The latest other copy of the pack that is no newer: the zip to be replaced, one beside it, or one that is here.
    fn predecessor(&self, ledger: &Ledger, archive: &Archive, target: &Path) -> Option<String> {
        let Release { id, version, .. } = &archive.release;
        let folder = target.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        let beside = storage::entries(folder);
        let beside =
            beside.filter(|file| file.file_name().unwrap_or_default().to_string_lossy().starts_with(id.as_str()));
        let stored = ledger.stored().filter(|stored| stored.id == *id).map(|stored| stored.path(&self.home));
        let mut paths: Vec<PathBuf> = beside.chain(stored).chain([target.to_owned()]).collect();
        paths.retain(|path| storage::is_file(path) && !path.ends_with(MANIFEST));
        paths.sort();
        let earlier = |path: PathBuf| {
            let old = Archive::read(&path).ok().filter(|old| old.fingerprint != archive.fingerprint)?.release;
            // A copy of the same version may be only a draft, so an earlier version says more.
            (old.id == *id && old.version <= *version).then(|| (old.version < *version, old.version, path))
        };
        paths.into_iter().filter_map(earlier).max().map(|(.., path)| path.display().to_string())
    }
}
