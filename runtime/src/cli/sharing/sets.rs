//! `modset`.

use std::path::{Path, PathBuf};

use content::diagnostic::{Diagnostic, listed, quoted};
use exchange::sharing::{ModSet, Pin, Review};
use serde_json::json;

use super::arguments::SetVerb;
use super::{Done, Failed, SharingContext, merged, typed};

fn packs_of(set: &ModSet) -> String {
    set.packs.iter().map(|pin| format!("{} {}", pin.id, pin.version)).collect::<Vec<_>>().join(", ")
}

impl SharingContext<'_> {
    pub(super) fn sets(&mut self, verb: SetVerb) -> Done {
        let stem = |name: &str| name.strip_suffix(".modset").unwrap_or(name).to_owned();
        match verb {
            SetVerb::Save { name, packs, output, replace } => {
                self.data.replaces_sets = replace;
                let set = self.work(|data| data.save_set(&stem(&name), &packs))?;
                let is_hidden = self.data.holdings()?.packs.contains_key(&set.name);
                let name = if is_hidden { set.file_name() } else { set.name.clone() };
                self.output.line(format!("Saved the set {}: {}\n`--pack {name}` loads it.", set.name, packs_of(&set)));
                match output {
                    Some(target) => self.export(&set.name, &target, false),
                    None => self.result(json!(set)),
                }
            }
            SetVerb::Export { name, output, with_packs } => {
                self.export(&stem(&name), &output.unwrap_or(".".into()), with_packs)
            }
            SetVerb::Show { name } => self.show_set(&name),
            SetVerb::Update { name } => {
                let set = self.work(|data| data.update_set(&stem(&name)))?;
                self.output.line(format!("The set {} now has {}", set.name, packs_of(&set)));
                self.result(json!(set))
            }
            SetVerb::Remove { name } => {
                let set = self.work(|data| data.remove_set(&stem(&name)))?;
                self.output.line(format!("Removed the set {}, which had {}", set.name, packs_of(&set)));
                self.result(json!(set))
            }
            SetVerb::List => {
                let sets = self.data.holdings()?.sets;
                self.list_sets(&sets);
                if sets.is_empty() {
                    self.output.line("You have no set yet. `sandtable modset save NAME PACK...` makes one.");
                }
                self.result(json!({"sets": sets}))
            }
        }
    }

    pub(super) fn list_sets(&mut self, sets: &[ModSet]) {
        self.table(sets.iter().map(|set| [set.name.clone(), packs_of(set)]).collect());
    }

    fn export(&mut self, name: &str, target: &Path, with_packs: bool) -> Done {
        let (set, files) = self.work(|data| data.export_set(name, target, with_packs))?;
        let files: Vec<PathBuf> = files.iter().map(|file| file.strip_prefix(".").unwrap_or(file).to_owned()).collect();
        self.output.line(format!("Wrote {}", listed(files.iter().map(|file| file.display()))));
        let file = Path::new(files.first().and_then(|file| file.file_name()).unwrap_or_default());
        let sent = if files.len() > 1 { "them keeps them in one folder, and" } else { "it" };
        self.output.line(format!("\nWhoever gets {sent} runs:\n  sandtable install {}", typed(file)));
        let unlinked = quoted(set.unlinked().map(|pin| &pin.id));
        if !with_packs && !unlinked.is_empty() {
            self.output.line(format!(
                "The set has no link for {unlinked}. Unless they have an index with the same files, send the zips too:\n  \
                 sandtable modset export {name} --with-packs"
            ));
        }
        let files: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
        self.result(merged(json!(set), json!({"files": files})))
    }

    fn show_set(&mut self, name: &str) -> Done {
        let Review { set, contests, diagnostics, .. } = self.work(|data| data.review_set(name))?;
        let has_failed = diagnostics.iter().any(Diagnostic::is_error);
        self.output.report(diagnostics);
        self.output.line(format!("The set {} loads, in this order:", set.name));
        let row = |pin: &Pin| {
            [
                format!("  {}", pin.id),
                pin.version.to_string(),
                if pin.dependency { "needed by another" } else { "" }.into(),
            ]
        };
        self.table(set.packs.iter().map(row).collect());
        for contest in &contests {
            self.output.line(format!("\n{}: {}", contest.path, contest.words()));
            let rows = contest
                .moves
                .iter()
                .map(|step| [format!("  {} {}", step.pack, step.words()), format!("{}:{}", step.file, step.line)]);
            self.table(rows.collect());
        }
        if contests.is_empty() && !has_failed {
            self.output.line("\nNo two of them change the same field.");
        }
        self.result(merged(json!(set), json!({"contests": contests})))?;
        if has_failed { Err(Failed::Reported) } else { Ok(()) }
    }
}
