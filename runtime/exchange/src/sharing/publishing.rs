//! `publish`: a copy of the web player that opens on one game.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use content::diagnostic::{Code, Diagnostic, Help, Outcome};
use content::pack::document::text_of;
use content::pack::{Contents, DocumentKind, FileAsRead, LARGEST_FILE, decode, is_pack_path, unreadable};
use platform::storage;
use serde::{Deserialize, Serialize};

use super::address::Address;
use super::download::Expected;
use super::{DataFolder, Parcel, archive};

const LIST: &str = "site.json";
const PAGE: &str = "index.html";
const SITE: DocumentKind = DocumentKind {
    kind: "sandtable-site",
    format: 1,
    noun: "list of a site's files",
    code: Code::Unreadable,
    help: || Help::command("give `--player` the folder `web` of a download, or what `cargo xtask web` wrote"),
};

/// Files' sizes by their paths, for the loading bar.
type Sizes = BTreeMap<String, usize>;

#[derive(Serialize, Deserialize)]
struct Site {
    player: Sizes,
    game: Option<SiteGame>,
}

#[derive(Serialize, Deserialize)]
struct SiteGame {
    id: String,
    title: String,
    /// In order, and none for a bundled pack.
    zips: indexmap::IndexMap<String, usize>,
}

/// A site that has been written.
pub struct Published {
    pub title: String,
    /// The same files, for a host that takes a zip.
    pub zip: PathBuf,
    pub files: usize,
}

impl DataFolder {
    /// Writes into `folder` a site that plays the parcel, and beside that its zip. `player` is the folder or the address
    /// of the web player, or of another published site. Of what is there, only an earlier site is replaced.
    pub fn publish(&mut self, parcel: &Parcel, player: &str, folder: &Path) -> Outcome<Published> {
        let (mut contents, title) = (self.player(player)?, parcel.release.title().to_owned());
        contents.entry(PAGE.into()).and_modify(|page| *page = titled(&String::from_utf8_lossy(page), &title).into());
        let player = contents.iter().map(|(path, bytes)| (path.clone(), bytes.len())).collect();
        let mut game = SiteGame { id: parcel.release.id.clone(), title: title.clone(), zips: Default::default() };
        for pack in &parcel.archives {
            let (path, zip) = (format!("game/{}-{:.12}.zip", pack.release.id, pack.fingerprint), pack.zip()?);
            game.zips.insert(path.clone(), zip.len());
            contents.insert(path, zip);
        }
        contents.insert(LIST.into(), SITE.laid_out(&Site { player, game: Some(game) }).into());

        let folder = storage::absolute(folder);
        let zip = folder.with_added_extension("zip");
        let zipped = archive::zip(&title, &contents, Some(3))?;
        let earlier = text_of(&FileAsRead::read(&folder.join(LIST), LARGEST_FILE)?);
        let earlier = earlier.and_then(|list| SITE.parse::<Site>(&list).ok());
        // Nothing is written unless all of it may be. The page and its list come last, so a visitor meets no gap.
        let files = contents.iter().map(|(path, bytes)| (path.contains('/'), folder.join(path), bytes));
        let mut files: Vec<_> = files.chain([(false, zip.clone(), &zipped)]).collect();
        files.sort_by_key(|(is_deep, ..)| !is_deep);
        let found = files.iter().map(|(_, path, bytes)| FileAsRead::output_or(path, |old| old == *bytes));
        for (mut file, (.., bytes)) in found.collect::<Outcome<Vec<_>>>()?.into_iter().zip(files) {
            file.replace_with_output(bytes)?;
        }
        let stale = earlier.into_iter().flat_map(|site| {
            site.player.into_keys().chain(site.game.into_iter().flat_map(|game| game.zips.into_keys()))
        });
        for path in stale.filter(|path| is_pack_path(path) && !contents.contains_key(path)) {
            // One that has been changed is the user's own.
            let _ = FileAsRead::output(&folder.join(&path)).and_then(|mut file| file.delete());
            Path::new(&path).ancestors().skip(1).for_each(|above| storage::remove_if_empty(&folder.join(above)));
        }
        Ok(Published { title, zip, files: contents.len() })
    }

    fn player(&self, player: &str) -> Outcome<Contents> {
        let list = Address::of(&format!("{}/{LIST}", player.trim_end_matches(['/', '\\'])));
        let fetch = |address: &Address| self.downloader.fetch(address, Expected { limit: LARGEST_FILE, sha256: None });
        let (bytes, _) = fetch(&list).map_err(|problem| match &list {
            Address::Disk(_) => Diagnostic::error(problem.code, format!("there is no web player in `{player}`"))
                .help((SITE.help)())
                .into(),
            _ => problem,
        })?;
        let site: Site = SITE.parse(&decode(list.to_string(), bytes, &mut Vec::new()))?;
        if !site.player.contains_key(PAGE) || !site.player.keys().all(|path| is_pack_path(path)) {
            return unreadable(&list, "it does not list a player's files").help((SITE.help)()).fail();
        }
        // All are asked for before any failure counts, so that a browser fetches them side by side.
        let replies: Vec<_> = site.player.into_keys().map(|path| (fetch(&list.beside(&path)), path)).collect();
        replies.into_iter().map(|(reply, path)| Ok((path, reply?.0))).collect()
    }
}

fn titled(page: &str, title: &str) -> String {
    let title = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let parts = page.split_once("<title>").and_then(|(before, rest)| Some((before, rest.split_once("</title>")?.1)));
    parts.map_or(page.into(), |(before, after)| format!("{before}<title>{title}</title>{after}"))
}
