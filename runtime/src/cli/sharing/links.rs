//! `link` and `publish`.

use std::path::Path;

use content::diagnostic::counted;
use platform::storage;
use serde_json::json;

use super::SharingContext;
use crate::cli::output::Done;

impl SharingContext<'_> {
    pub(super) fn link(&mut self, pack: &str, packs: &[String], site: Option<String>, from: Option<String>) -> Done {
        let site = site.unwrap_or_else(|| self.data.site());
        let link = self.work(|data| {
            let parcel = data.parcel(pack, packs)?;
            from.map_or_else(|| parcel.link(&site), |address| parcel.link_from(&site, &address))
        })?;
        self.output.line(&link);
        self.result(json!({"link": link}))
    }

    pub(super) fn publish(&mut self, pack: &str, packs: &[String], folder: &Path, player: Option<String>) -> Done {
        let player = player.or_else(|| Some(storage::player_folder()?.display().to_string())).unwrap_or_default();
        let site =
            self.work(|data| data.parcel(pack, packs).and_then(|parcel| data.publish(&parcel, &player, folder)))?;
        let files = counted(site.files, "file");
        self.output.line(format!("Wrote {}: a site that plays {}, in {files}", folder.display(), site.title));
        self.output.line(format!("Wrote {}: the same, for a host that takes a zip", site.zip.display()));
        self.output.line("\nPut the folder on any web site. It does not run from a disk.");
        self.result(json!({
            "title": site.title, "folder": folder.to_string_lossy(), "zip": site.zip.to_string_lossy(), "files": site.files,
        }))
    }
}
