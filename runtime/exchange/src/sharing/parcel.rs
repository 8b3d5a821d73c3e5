//! A pack with all that it needs, on its way into a link or a site, or just out of a link.

use std::path::{Path, PathBuf};

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::limits::ZIP_BYTES;
use content::pack::{Digest, FileAsRead, Ledger, MANIFEST, Release, free_name, write_new};

use super::DataFolder;
use super::address::Address;
use super::archive::{self, Archive};
use super::candidates::Candidate;
use super::download::Expected;
use super::link::{self, Fragment, LARGEST_INSIDE, LONGEST_LINK};
use super::portable;

/// In the data folder: the zips that came by links, and the address that the user's own links lead to.
const LINKS: &str = "links";
const SITE: &str = "site.txt";

pub struct Parcel {
    /// Of the pack itself.
    pub release: Release,
    /// Where it was downloaded from, unless it came inside a link or was here.
    pub source: Option<String>,
    /// Those that do not come with Sandtable. The pack itself is last.
    pub(super) archives: Vec<Archive>,
}

impl Parcel {
    /// The packs that come with the pack itself.
    pub fn companions(&self) -> impl Iterator<Item = &Release> {
        self.archives.iter().map(|archive| &archive.release).filter(|other| other.id != self.release.id)
    }

    /// A link that holds it all, unless that would be too long. It opens `site`, which may be empty.
    pub fn link(&self, site: &str) -> Outcome<String> {
        if self.archives.is_empty() {
            let message = format!("`{}` comes with Sandtable, so there is nothing to send", self.release.id);
            return Diagnostic::error(Code::Unwritable, message).fail();
        }
        let stored = self.archives.iter().map(|pack| archive::zip(&pack.release.id, pack.contents(), None));
        let zips = stored.collect::<Outcome<Vec<_>>>()?;
        let is_small = zips.iter().map(|zip| zip.len() + size_of::<u32>()).sum::<usize>() <= LARGEST_INSIDE;
        let link = is_small.then(|| link::link(site, &link::inside(&zips))).transpose()?;
        link.filter(|link| link.len() <= LONGEST_LINK).ok_or_else(|| {
            let message = format!("`{}` does not fit in a link of {LONGEST_LINK} characters", self.release.id);
            Diagnostic::error(Code::Limit, message)
                .command_help("put the zip from `sandtable pack` on the web, and give its address with `--from`")
                .into()
        })
    }

    /// A link that fetches the pack's zip from `address`, and takes no other file for it.
    pub fn link_from(&self, site: &str, address: &str) -> Outcome<String> {
        let zip = self.archives.last().map(Archive::zip).transpose()?.unwrap_or_default();
        link::link(site, &link::from(address, &Digest::of([zip.as_slice()]))?)
    }

    /// Writes each zip under a name of its own contents, where no id finds it. Gives their paths, the pack's last.
    pub fn keep(&self, home: &Path) -> Outcome<Vec<PathBuf>> {
        let keep = |archive: &Archive| {
            let path = home.join(LINKS).join(format!("{:.16}", archive.fingerprint)).join(archive.release.file_name());
            let is_there = Archive::read(&path).is_ok_and(|found| found.fingerprint == archive.fingerprint);
            if is_there { Ok(path) } else { write_new(&path, &archive.zip()?).map(|()| path) }
        };
        self.archives.iter().map(keep).collect()
    }

    /// Copies the pack itself into a new folder inside `workshop`, to be edited.
    pub fn unpack(&self, workshop: &Path) -> Outcome<PathBuf> {
        let folder = free_name(&workshop.join(&self.release.id));
        let mut files: Vec<_> = self.archives.last().into_iter().flat_map(Archive::contents).collect();
        let problems = portable::check(&self.release.id, files.iter().map(|(path, _)| *path));
        problems.into_iter().find(Diagnostic::is_error).map_or(Ok(()), Diagnostic::fail)?;
        // Until it has that, it is no pack.
        files.sort_by_key(|(path, _)| *path == MANIFEST);
        files.into_iter().try_for_each(|(path, bytes)| write_new(&folder.join(path), bytes))?;
        Ok(folder)
    }

    pub(super) fn offers(self) -> impl Iterator<Item = Candidate> {
        let address = Address::of(self.source.as_deref().unwrap_or_default());
        self.archives.into_iter().map(move |archive| Candidate::given(archive, &address))
    }
}

impl DataFolder {
    /// The pack that a folder, a zip or an id names, if it loads. `others` are loaded with it.
    pub fn parcel(&mut self, name: &str, others: &[String]) -> Outcome<Parcel> {
        self.is_offline = true;
        let opened = self.open(name, others)?;
        let packs = &opened.game.content().packs;
        let own = packs.index_of(opened.pack.id()).unwrap_or(0);
        let needed = packs.packs.iter().enumerate().filter(|&(other, _)| other != own && packs.sees(own, other));
        let locations = needed.map(|(_, pack)| pack).chain([&opened.pack]).filter_map(|pack| pack.files.location());
        let archives = locations.map(Archive::read).collect::<Outcome<_>>()?;
        Ok(Parcel { release: Release::of(&opened.pack.manifest), source: None, archives })
    }

    /// What a link holds or leads to, if it loads here. Nothing is written.
    pub fn receive(&mut self, link: &str) -> Outcome<Parcel> {
        let parcel = self.unwrap(link)?;
        let shelf = self.shelf(&Ledger::read(&self.home)?);
        let loaded = self.prove(parcel.release.title(), &shelf, parcel.archives.iter().map(Archive::files).collect());
        let problem = Diagnostic::error(Code::Unreadable, format!("{} does not load", parcel.release.title()));
        loaded.map(|_| parcel).ok_or(problem.help("pass these errors on to whoever sent the link").into())
    }

    pub(super) fn unwrap(&self, link: &str) -> Outcome<Parcel> {
        let (zips, source) = match link::read(link)? {
            Fragment::Zips(zips) => (zips, None),
            Fragment::From(address, sha256) => {
                let expected = Expected { limit: ZIP_BYTES, sha256: sha256.as_ref() };
                (vec![self.downloader.fetch(&address, expected)?.0], address.public())
            }
        };
        let label = source.as_deref().unwrap_or("the link");
        let archives = zips.iter().map(|zip| Archive::unzip(label, zip)).collect::<Outcome<Vec<_>>>()?;
        let release = archives.last().map(|pack| pack.release.clone());
        let release = release.ok_or(Diagnostic::error(Code::MissingPack, "the link holds no pack"))?;
        Ok(Parcel { release, source, archives })
    }

    /// The Sandtable site that the user's links open: the last that they named, or else the one of this download.
    pub fn site(&self) -> String {
        let named = content::pack::read_bytes(&self.home.join(SITE), LONGEST_LINK).ok();
        let named = named.and_then(|bytes| String::from_utf8(bytes).ok());
        named.unwrap_or(option_env!("SANDTABLE_SITE").unwrap_or_default().into())
    }

    pub fn remember_site(&self, site: &str) -> Outcome<()> {
        FileAsRead::read(&self.home.join(SITE), LONGEST_LINK)?.replace(site.trim().as_bytes())
    }
}
