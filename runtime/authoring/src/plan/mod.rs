//! Turns an edit into new texts for the own pack's files.

mod entries;
mod fields;
mod layer_field;
mod paintwork;
mod renames;
pub mod seed;
pub mod spelling;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use self::paintwork::Paintwork;
use content::diagnostic::{Code, Diagnostic, Outcome, Source};
use content::limits::{FILE_BYTES, MB};
use content::pack::rewrite::{Aliases, YamlChange, YamlOperation, rewrite};
use content::pack::{Files, MANIFEST, Name, is_text_path};
use content::{Content, TESTS};

use super::snapshot::no_own_pack;
use super::{Applied, Edit, Snapshot};

const STARTER_SCRIPT: &str = include_str!("../templates/special.lua");

/// One way to carry out an edit.
#[derive(Default)]
pub struct Draft {
    /// By their paths. `None` deletes a file.
    pub texts: BTreeMap<String, Option<String>>,
    pub applied: Applied,
}

/// The ways to carry out an edit, the best first. Where values must be made up, only a load can tell
/// which of them an engine accepts. [`Edit::Together`] and [`Edit::Purge`] are the caller's to take apart.
pub fn drafts(snapshot: &Snapshot, edit: &Edit) -> Outcome<Vec<Draft>> {
    let plan = || EditPlan::new(snapshot);
    let text_of = |path: &str| snapshot.own_files().and_then(|files| files.text(path));
    let refuse = |message: String| Diagnostic::error(Code::Unwritable, message).fail();
    let plans = match edit {
        Edit::Set(fields) => vec![fields.iter().try_fold(plan()?, |plan, (field, value)| plan.set(field, value))?],
        Edit::Revert(fields) => vec![fields.iter().try_fold(plan()?, EditPlan::revert)?],
        Edit::Add { to, key, value } => plan()?.add(to, key.as_deref(), value.as_ref())?,
        Edit::Remove(field) => vec![plan()?.remove(field)?],
        Edit::RenameKey { field, to } => vec![plan()?.rename_key(field, to)?],
        Edit::Move { field, to } => vec![plan()?.shift(field, *to)?],
        Edit::Create { kind, id, fields } => plan()?.create(kind, id, fields)?,
        Edit::Define { kind, entries } => {
            vec![entries.iter().try_fold(plan()?, |plan, (id, fields)| plan.define_as_given(kind, id, fields))?]
        }
        Edit::Duplicate { entry, id } => plan()?.duplicate(entry, id)?,
        Edit::Derive { entry, id } => vec![plan()?.derive(entry, id)?],
        Edit::Rename { entry, id } => vec![plan()?.rename(entry, id)?],
        Edit::Delete(entry) => vec![plan()?.delete(entry)?],
        Edit::Fix(fix) => return whole_file(&fix.path, Some(&fix.mend(text_of(&fix.path))?)),
        Edit::Type { path, text, .. } => return whole_file(path, Some(text)),
        Edit::NewFile { path, .. } if text_of(path).is_some() => {
            return refuse(format!("there is already a file `{path}`"));
        }
        Edit::NewFile { path, text } => {
            return whole_file(
                path,
                text.as_deref().or(Some(if path.ends_with(".lua") { STARTER_SCRIPT } else { "" })),
            );
        }
        Edit::DeleteFile { path } if path == MANIFEST => {
            return refuse(format!("a pack cannot do without its `{MANIFEST}`"));
        }
        Edit::DeleteFile { path } => return whole_file(path, None),
        Edit::Together { .. } | Edit::Purge { .. } => Vec::new(),
    };
    // These change every use of an entry, and find one that aliases repeat only where it is written.
    let aliases = if matches!(edit, Edit::Rename { .. } | Edit::Delete(_)) { Aliases::Follow } else { Aliases::Stay };
    plans.into_iter().map(|plan| plan.finish(aliases)).collect()
}

fn whole_file(path: &str, text: Option<&str>) -> Outcome<Vec<Draft>> {
    if !is_text_path(path) {
        return Diagnostic::error(Code::OutsidePack, format!("`{path}` cannot be the path of a pack's text file"))
            .help("it starts at the pack's root and ends in `.yaml` or `.lua`, as `scripts/storm.lua` does")
            .fail();
    }
    if text.is_some_and(|text| text.len() > FILE_BYTES) {
        return Diagnostic::error(
            Code::Limit,
            format!("`{path}` would pass the limit of {} MB a file", FILE_BYTES / MB),
        )
        .fail();
    }
    Ok(vec![Draft { texts: [(path.to_owned(), text.map(str::to_owned))].into(), ..Draft::default() }])
}

/// Changes to the own pack, as they are gathered.
#[derive(Clone)]
struct EditPlan<'a> {
    snapshot: &'a Snapshot,
    content: &'a Content,
    /// The own pack's place in the load order.
    pack: usize,
    files: &'a Files,
    /// By the path of their file.
    changes: BTreeMap<String, Vec<YamlChange>>,
    scripts: BTreeMap<String, Option<String>>,
    applied: Applied,
}

impl<'a> EditPlan<'a> {
    fn new(snapshot: &'a Snapshot) -> Outcome<Self> {
        let Some((pack, files)) = snapshot.own_place().zip(snapshot.own_files()) else { return no_own_pack() };
        let (changes, scripts, applied) = Default::default();
        Ok(Self { snapshot, content: snapshot.content(), pack, files, changes, scripts, applied })
    }

    /// The path of one of the own pack's files.
    fn path_of(&self, source: &Source) -> String {
        source.name().strip_prefix(&self.files.name_of("")).unwrap_or(source.name()).to_owned()
    }

    /// Where something new of a kind goes: the file named for it, or else the first that has that section.
    fn home_of(&self, kind: &str) -> String {
        let named = if kind == TESTS { format!("{TESTS}/{kind}.yaml") } else { format!("{kind}.yaml") };
        let mut own = self.content.documents().filter(|(pack, _)| *pack == self.pack);
        let holder = || own.find(|(_, document)| document.root.as_ref().is_some_and(|root| root.get(kind).is_some()));
        Some(holder)
            .filter(|_| !self.files.contains(&named))
            .and_then(|mut holder| holder())
            .map_or(named, |(_, document)| self.path_of(&document.source))
    }

    fn change(&mut self, file: String, path: Vec<Name>, action: YamlOperation) {
        self.changes.entry(file).or_default().push(YamlChange { path, action });
    }

    fn finish(self, aliases: Aliases) -> Outcome<Draft> {
        let mut texts = self.scripts;
        for (path, changes) in self.changes {
            let empty = || Source::new(self.files.name_of(&path), "");
            let source: Arc<Source> = self.files.text(&path).cloned().unwrap_or_else(empty);
            let text = rewrite(&source, &changes, aliases)?;
            let is_manifest = path == MANIFEST;
            // A file that held only a patch goes with it.
            texts.insert(path, Some(text).filter(|text| is_manifest || !text.trim().is_empty()));
        }
        Ok(Draft { texts, applied: self.applied })
    }
}
