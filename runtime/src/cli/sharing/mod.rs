//! `pack`, `link`, `publish`, `diff`, `install`, `update`, `remove`, `installed`, `search`, `index` and `modset`.

mod arguments;
mod links;
mod progress;
mod sets;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::HumanBytes;
use serde_json::json;

pub use self::arguments::Verb;
use content::Json;
use content::diagnostic::{Outcome, counted, listed};
use exchange::sharing::{DataFolder, Holding, IndexedPack, Origin, PackZip, Receipt, write_index};

use self::arguments::{IndexVerb, Patience, Web};
use super::output::{Done, Failed, Output};

const NO_INDEX: &str = "You have no index yet. `sandtable index add ADDRESS` adds one.";

/// The user's data folder, and where to tell what becomes of it.
struct SharingContext<'a> {
    output: &'a mut Output,
    data: DataFolder,
}

pub fn perform(output: &mut Output, verb: Verb) -> Done {
    let mut context = SharingContext { output, data: DataFolder::of_user()? };
    match verb {
        Verb::Pack { dir, output, since, packs } => context.pack(&dir, output, since.as_deref(), &packs),
        Verb::Link { pack, site, from, packs } => context.link(&pack, &packs, site, from),
        Verb::Publish { pack, output, player, packs } => context.publish(&pack, &packs, &output, player),
        Verb::Diff { named, markdown, packs, web } => context.on(web).diff(&named, &packs, markdown),
        Verb::Install { named, download, replace, dry_run, web } => {
            (context.data.follows_links, context.data.replaces_sets) = (download, replace);
            context.on(web).change(dry_run, |data| data.install(&named))
        }
        Verb::Update { ids, dry_run, web } => context.on(web).change(dry_run, |data| data.update(&ids)),
        Verb::Remove { ids, dry_run } => context.change(dry_run, |data| data.remove(&ids)),
        Verb::Installed => context.installed(),
        Verb::Search { words, web } => context.on(web).search(&words),
        Verb::Index { verb: Some(verb), .. } => context.indexes(verb),
        Verb::Index { dir, .. } => context.index(&dir.unwrap_or_default()),
        Verb::Modset(verb) => context.sets(verb),
    }
}

/// As a shell takes it.
fn typed(path: &Path) -> String {
    let text = path.display().to_string();
    if text.contains(' ') { format!("\"{text}\"") } else { text }
}

fn merged(mut base: Json, more: Json) -> Json {
    if let (Json::Object(base), Json::Object(more)) = (&mut base, more) {
        base.extend(more);
    }
    base
}

impl SharingContext<'_> {
    fn on(&mut self, Web { indexes, patience: Patience { timeout } }: Web) -> &mut Self {
        self.data.indexes = indexes;
        self.data.downloader.patience = timeout.unwrap_or(self.data.downloader.patience);
        self
    }

    /// Shows progress during the work, and its diagnostics after.
    fn work<T>(&mut self, work: impl FnOnce(&mut DataFolder) -> Outcome<T>) -> Result<T, Failed> {
        self.data.downloader.listener = Arc::new(progress::listener());
        let result = work(&mut self.data);
        self.data.downloader.listener = Arc::new(drop);
        self.output.report(std::mem::take(&mut self.data.diagnostics));
        Ok(result?)
    }

    fn result(&mut self, document: Json) -> Done {
        let diagnostics = json!({"diagnostics": self.output.diagnostics});
        self.output.result(|| merged(document, diagnostics));
        Ok(())
    }

    fn table<const N: usize>(&mut self, rows: Vec<[String; N]>) {
        let widths: [usize; N] =
            std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
        for row in rows {
            let cells = row
                .iter()
                .zip(widths)
                .map(|(cell, width)| format!("{:1$}  ", cell.replace(['\n', '\t'], " "), width.min(40)));
            self.output.line(cells.collect::<String>().trim_end());
        }
    }

    fn pack(&mut self, folder: &Path, target: Option<PathBuf>, since: Option<&str>, packs: &[String]) -> Done {
        let packed = self.work(|data| data.pack(folder, packs, &target.unwrap_or(".".into()), since))?;
        let PackZip { release, fingerprint, sha256, size, files, tests, path, needs, news, replaces_other } = packed;
        let path = path.strip_prefix(".").unwrap_or(&path);
        let contents = counted(files, "file");
        let passed = if tests == 0 { String::new() } else { format!("; {} passed", counted(tests, "test")) };
        let (id, version) = (&release.id, release.version.to_string());
        self.output.line(format!(
            "Wrote {}: {id} {version}, {contents}, {}{passed}",
            path.display(),
            HumanBytes(size as u64)
        ));
        self.output.line(format!("SHA-256 {sha256}"));
        if replaces_other {
            self.output.line(format!(
                "It replaces another {version}. If players have that one, raise `version` in `pack.yaml`."
            ));
        }
        let name = Path::new(path.file_name().unwrap_or_default());
        self.output
            .line(format!("\nWhoever gets it drops it on the editor, or runs:\n  sandtable install {}", typed(name)));
        if !needs.is_empty() {
            let needs = listed(needs.iter().map(|pack| format!("{} {}", pack.id, pack.version)));
            self.output.line(format!("They also need {needs}, as a zip or from an index."));
        }
        self.result(json!({
            "id": id, "version": version, "file": path.to_string_lossy(), "size": size, "sha256": sha256,
            "fingerprint": fingerprint, "files": files, "tests": tests, "since": news,
        }))
    }

    fn diff(&mut self, named: &[String], packs: &[String], is_markdown: bool) -> Done {
        let (new, old) = named.split_last().ok_or(Failed::Reported)?;
        let diff = self.work(|data| data.diff(old.first().map(String::as_str), new, packs))?;
        if is_markdown {
            self.output.line(diff.markdown());
        } else {
            self.output.line(diff.text());
            diff.advice().iter().for_each(|advice| self.output.line(format!("\n{advice}")));
        }
        self.output.result(|| json!(diff));
        Ok(())
    }

    fn change(&mut self, is_trial: bool, work: impl FnOnce(&mut DataFolder) -> Outcome<Receipt>) -> Done {
        self.data.is_trial = is_trial;
        let receipt = self.work(work)?;
        let mut lines = receipt.lines();
        if lines.is_empty() {
            lines.push(
                if self.output.diagnostics.is_empty() { "Everything is up to date." } else { "Nothing was updated." }
                    .into(),
            );
        }
        let is_fresh = |id: &&String| receipt.changes.iter().any(|change| change.id == **id && change.from.is_none());
        if is_trial {
            lines.insert(0, "A dry run, so none of this was kept:".into());
        } else if let Some(name) = receipt.sets.first().map(|set| &set.name).or(receipt.asked.iter().find(is_fresh)) {
            let is_hidden = !receipt.sets.is_empty() && self.data.holdings()?.packs.contains_key(name);
            let name = if is_hidden { format!("{name}.modset") } else { name.clone() };
            lines.push(format!(
                "\nIt applies when you name it:\n  sandtable list scenarios --pack {name}\n  sandtable-editor {name}"
            ));
        }
        lines.iter().for_each(|line| self.output.line(line));
        self.result(receipt.to_json())
    }

    fn installed(&mut self) -> Done {
        let holdings = self.data.holdings()?;
        let origin = |pack: &Holding| match pack.origin {
            Origin::Bundled => "bundled",
            Origin::Placed(_) => "placed",
            Origin::Installed => "installed",
            Origin::Dependency => "dependency",
        };
        let row = |pack @ Holding { release, .. }: &Holding| {
            [release.id.clone(), release.version.to_string(), origin(pack).into(), release.name.clone()]
        };
        self.table(holdings.packs.values().map(row).collect());
        if !holdings.sets.is_empty() {
            self.output.line("\nSets of mods:");
            self.list_sets(&holdings.sets);
        }
        let packs = holdings.packs.values().map(|pack| merged(json!(pack.release), json!({"origin": origin(pack)})));
        self.output
            .result(|| json!({"packs": packs.collect::<Json>(), "sets": holdings.sets, "indexes": holdings.indexes}));
        Ok(())
    }

    fn search(&mut self, words: &[String]) -> Done {
        let found = self.work(|data| data.search(words))?;
        let row = |pack @ IndexedPack { release, installed, .. }: &IndexedPack| {
            let state = match installed {
                Some(version) if pack.is_update() || *version != release.version => format!(" (you have {version})"),
                Some(_) => " (installed)".into(),
                None => String::new(),
            };
            let about = [release.name.as_str(), &release.description].into_iter().filter(|text| !text.is_empty());
            [release.id.clone(), format!("{}{state}", release.version), about.collect::<Vec<_>>().join(": ")]
        };
        self.table(found.iter().map(row).collect());
        if found.is_empty() {
            let has_index = !(self.data.indexes.is_empty() && self.data.holdings()?.indexes.is_empty());
            self.output.line(if has_index { "No pack of your indexes fits." } else { NO_INDEX });
        }
        let document = |IndexedPack { release, size, versions, index, installed }: &IndexedPack| {
            let versions: Json = versions.iter().map(ToString::to_string).collect();
            let installed = installed.as_ref().map(ToString::to_string);
            merged(json!(release), json!({"size": size, "versions": versions, "index": index, "installed": installed}))
        };
        self.result(json!({"packs": found.iter().map(document).collect::<Json>()}))
    }

    fn index(&mut self, folder: &Path) -> Done {
        let (path, packs) = self.work(|data| write_index(folder, &mut data.diagnostics))?;
        self.table(
            packs
                .iter()
                .map(|pack| [pack.release.id.clone(), pack.release.version.to_string(), pack.file.clone()])
                .collect(),
        );
        self.output.line(format!("Wrote {}, which lists {}.", path.display(), counted(packs.len(), "zip")));
        self.output.line(
            "\nPut the folder on a web server or a shared drive. Players then run:\n  sandtable index add ADDRESS",
        );
        self.result(json!({"file": path.to_string_lossy(), "packs": packs}))
    }

    fn indexes(&mut self, verb: IndexVerb) -> Done {
        let words = match verb {
            IndexVerb::Add { address, patience } => {
                let (address, count) =
                    self.on(Web { indexes: Vec::new(), patience }).work(|data| data.add_index(&address))?;
                format!("Added {address}, which has {}. `sandtable search` lists them.", counted(count, "pack"))
            }
            IndexVerb::Remove { address } => format!("Removed {}", self.work(|data| data.remove_index(&address))?),
            IndexVerb::List => Some(self.data.holdings()?.indexes.join("\n"))
                .filter(|list| !list.is_empty())
                .unwrap_or(NO_INDEX.into()),
        };
        self.output.line(words);
        self.result(json!({"indexes": self.data.holdings()?.indexes}))
    }
}
