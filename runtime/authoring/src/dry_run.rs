//! Tries edits one on top of another, in memory and away from any workspace.

use std::collections::HashSet;

use content::diagnostic::{Outcome, Source};
use game::Loader;

use super::snapshot::no_own_pack;
use super::{Edit, Problem, Setup, Snapshot, plan};

pub struct DryRun<'a> {
    setup: &'a Setup,
    first: &'a Snapshot,
    latest: Snapshot,
    loader: Loader,
    edits: Vec<Edit>,
}

impl<'a> DryRun<'a> {
    pub fn new(setup: &'a Setup, first: &'a Snapshot) -> Self {
        Self { setup, first, latest: first.clone(), loader: Loader::default(), edits: Vec::new() }
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.latest
    }

    /// The edit must be one that makes no values up.
    pub fn make(&mut self, edit: Edit) -> Outcome<()> {
        let before = self.latest.clone();
        self.load(&edit)?;
        let mut paintwork = plan::Paintwork::of(&before, &edit, &self.latest);
        while let Some(repair) = paintwork.next_edit(&self.latest) {
            self.load(&repair)?;
        }
        self.edits.push(edit);
        Ok(())
    }

    fn load(&mut self, edit: &Edit) -> Outcome<()> {
        let Some(mut files) = self.latest.own_files().cloned() else { return no_own_pack() };
        for (path, text) in plan::drafts(&self.latest, edit)?.into_iter().take(1).flat_map(|draft| draft.texts) {
            files.overlay(&path, text.map(|text| Source::new(files.name_of(&path), text)).as_ref());
        }
        self.latest = Snapshot::new(self.setup.load(&mut self.loader, Some(Ok(files)), true), true, Some(&self.latest));
        Ok(())
    }

    /// Those that were not there before the edits.
    pub fn new_problems(&self) -> impl Iterator<Item = &Problem> {
        let old: HashSet<&str> =
            self.first.problems().iter().map(|problem| problem.diagnostic.message.as_str()).collect();
        self.latest.problems().iter().filter(move |problem| !old.contains(problem.diagnostic.message.as_str()))
    }

    /// All of them, as one step, with a `last` that needs no trying.
    pub fn finish(self, label: String, last: Option<Edit>) -> Edit {
        Edit::Together { label, edits: self.edits.into_iter().chain(last).collect() }
    }
}
