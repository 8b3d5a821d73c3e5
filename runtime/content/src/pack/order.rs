//! Gathers packs' dependencies, and decides the order they load in.

use std::collections::BTreeSet;

use platform::storage;

use super::{Name, Pack, Range, Requirement, Shelf};
use crate::diagnostic::{Code, Diagnostic, Place};

/// Packs in load order, with how they stand to one another.
#[derive(Clone, Debug, Default)]
pub struct PackSet {
    pub packs: Vec<Pack>,
    /// For each pack, itself and its dependencies, direct or not.
    visible: Vec<BTreeSet<usize>>,
    /// For each pack, those that it is ordered after.
    follows: Vec<BTreeSet<usize>>,
    /// For each pack, whether all that it depends on is here.
    complete: Vec<bool>,
    pub engine: Option<(Name, Place)>,
    /// Whether there are games of different engines among them, so that no one set of kinds can read them all.
    pub is_mixed: bool,
}

impl PackSet {
    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.packs.iter().position(|pack| pack.id() == id)
    }

    /// The place that stands for the library of ready-made specials, which every pack sees.
    pub fn library(&self) -> usize {
        self.packs.len() + 1
    }

    /// Whether `pack` may refer to what `other` holds. A place past the last is the command line's.
    pub fn sees(&self, pack: usize, other: usize) -> bool {
        other == self.library() || self.visible.get(pack).is_none_or(|visible| visible.contains(&other))
    }

    pub fn is_ordered_after(&self, pack: usize, other: usize) -> bool {
        self.follows.get(pack).is_none_or(|follows| follows.contains(&other))
    }

    /// When false, a name that cannot be found may belong to a pack already reported missing.
    pub fn is_complete(&self, pack: usize) -> bool {
        self.complete.get(pack).copied().unwrap_or_else(|| self.complete.iter().all(|&complete| complete))
    }

    /// Whether some script has a name in quotes, spelt as in YAML or in Lua, and so may well use it.
    pub(crate) fn is_in_a_script(&self, name: &str) -> bool {
        let spellings =
            [name.to_owned(), name.replace('-', "_")].map(|name| [format!("\"{name}\""), format!("'{name}'")]);
        let mut scripts =
            self.packs.iter().flat_map(|pack| pack.files.texts()).filter(|(path, _)| path.ends_with(".lua"));
        scripts.any(|(_, source)| spellings.iter().flatten().any(|quoted| source.text().contains(quoted)))
    }

    /// For when a pack that the user named could not be read.
    pub fn mark_incomplete(&mut self) {
        self.complete.fill(false);
    }

    /// Whether `pack` names `other` as optional, and `other` is not loaded.
    pub fn is_absent_option(&self, pack: usize, other: &str) -> bool {
        let is_optional =
            self.packs.get(pack).is_some_and(|pack| pack.manifest.optional.iter().any(|option| option.id == other));
        is_optional && self.index_of(other).is_none()
    }
}

/// Orders `named` and their dependencies: by dependency and `after`, then as named, then by id.
pub fn arrange(named: Vec<Pack>, shelf: &Shelf, diagnostics: &mut Vec<Diagnostic>) -> PackSet {
    let mut packs = without_repeats(named, diagnostics);
    let named = packs.len();
    add_dependencies(&mut packs, shelf, diagnostics);
    packs[named..].sort_by(|a, b| a.id().cmp(b.id()));
    // A pack that was only depended on goes as early as it can, so that the user's order holds.
    let unnamed = packs.len() - named;
    packs.rotate_right(unnamed);
    check_versions(&packs, diagnostics);

    let mut set = PackSet::default();
    while !packs.is_empty() {
        let waits_for = |pack: &Pack| {
            predecessors(pack)
                .find_map(|wanted| Some((packs.iter().position(|other| *other.id() == wanted.id)?, wanted.clone())))
        };
        let next = packs
            .iter()
            .position(|pack| waits_for(pack).is_none())
            .unwrap_or_else(|| report_cycle(&packs, waits_for, diagnostics));
        set.push(packs.remove(next), diagnostics);
    }
    set
}

fn predecessors(pack: &Pack) -> impl Iterator<Item = &Requirement> {
    pack.manifest.depends.iter().chain(&pack.manifest.optional).chain(&pack.manifest.after)
}

fn without_repeats(named: Vec<Pack>, diagnostics: &mut Vec<Diagnostic>) -> Vec<Pack> {
    let whereabouts = |pack: &Pack| pack.files.location().and_then(|path| storage::real_path(path).ok());
    let mut packs: Vec<Pack> = Vec::new();
    for pack in named {
        match packs.iter().find(|earlier| earlier.id() == pack.id()) {
            None => packs.push(pack),
            Some(earlier) if whereabouts(earlier) == whereabouts(&pack) => {}
            Some(earlier) => diagnostics.push(
                Diagnostic::error(Code::PackConflict, format!("two packs have the id `{}`", pack.id()))
                    .at(pack.manifest.place.clone())
                    .related(earlier.manifest.place.clone(), "the other one")
                    .help("load one of them, or give one another id"),
            ),
        }
    }
    packs
}

fn add_dependencies(packs: &mut Vec<Pack>, shelf: &Shelf, diagnostics: &mut Vec<Diagnostic>) {
    let mut next = 0;
    while let Some(manifest) = packs.get(next).map(|pack| pack.manifest.clone()) {
        next += 1;
        for wanted in &manifest.depends {
            if packs.iter().any(|pack| *pack.id() == wanted.id) {
                continue;
            }
            let missing = || {
                shelf
                    .missing(&wanted.id, format!("`{}` depends on `{}`, which cannot be found", manifest.id, wanted.id))
            };
            match shelf.find(&wanted.id).map(|files| Pack::read(files?, diagnostics)) {
                Some(Ok(pack)) if *pack.id() == wanted.id => packs.push(pack),
                Some(Err(problem)) => diagnostics.push(*problem),
                _ => diagnostics.push(missing().at(wanted.place.clone())),
            }
        }
    }
}

fn check_versions(packs: &[Pack], diagnostics: &mut Vec<Diagnostic>) {
    let loaded = |wanted: &Requirement| {
        packs.iter().map(|pack| &pack.manifest).find(|other| other.id == wanted.id && other.has_version())
    };
    for manifest in packs.iter().map(|pack| &pack.manifest) {
        for wanted in manifest.depends.iter().chain(&manifest.optional) {
            if let Some(other) = loaded(wanted).filter(|other| !fits(wanted, &other.version)) {
                let message = format!(
                    "`{}` needs `{}` {}, but its version is {}",
                    manifest.id, other.id, wanted.range, other.version
                );
                let help = format!(
                    "use a version in that range or, if this one will do, write `^{}.{}`",
                    other.version.major, other.version.minor
                );
                diagnostics.push(Diagnostic::error(Code::VersionMismatch, message).at(wanted.place.clone()).help(help));
            }
        }
        for unwanted in &manifest.conflicts {
            if let Some(other) = loaded(unwanted).filter(|other| fits(unwanted, &other.version)) {
                let message = format!("`{}` cannot be loaded with `{}` {}", manifest.id, other.id, other.version);
                diagnostics.push(
                    Diagnostic::error(Code::PackConflict, message)
                        .at(unwanted.place.clone())
                        .help("leave one of them out"),
                );
            }
        }
    }
}

fn fits(wanted: &Requirement, version: &semver::Version) -> bool {
    Range(wanted.range.clone()).admits(version)
}

/// Reports one circle among packs that all wait for another, and gives a pack to break it at.
fn report_cycle(
    packs: &[Pack],
    waits_for: impl Fn(&Pack) -> Option<(usize, Requirement)>,
    diagnostics: &mut Vec<Diagnostic>,
) -> usize {
    let mut trail = vec![0];
    while let Some((next, wanted)) = trail.last().and_then(|&last| waits_for(&packs[last])) {
        if let Some(start) = trail.iter().position(|&seen| seen == next) {
            let circle: Vec<String> =
                trail[start..].iter().chain([&next]).map(|&index| format!("`{}`", packs[index].id())).collect();
            let message = format!("packs must load after one another in a circle: {}", circle.join(" after "));
            diagnostics
                .push(Diagnostic::error(Code::Cycle, message).at(wanted.place).help("remove one of these links"));
            return next;
        }
        trail.push(next);
    }
    0
}

impl PackSet {
    fn push(&mut self, pack: Pack, diagnostics: &mut Vec<Diagnostic>) {
        let manifest = &pack.manifest;
        let closure = |sets: &[BTreeSet<usize>], direct: &mut dyn Iterator<Item = &Requirement>| -> BTreeSet<usize> {
            direct
                .filter_map(|wanted| self.index_of(&wanted.id))
                .flat_map(|index| sets[index].iter().copied().chain([index]))
                .collect()
        };
        let mut visible = closure(&self.visible, &mut manifest.depends.iter().chain(&manifest.optional));
        let follows = closure(&self.follows, &mut predecessors(&pack));
        let has_dependencies = manifest.depends.iter().all(|wanted| self.index_of(&wanted.id).is_some());
        let mut complete = manifest.is_whole && has_dependencies && visible.iter().all(|&index| self.complete[index]);

        match (&manifest.engine, &self.engine) {
            (Some(own), None) => self.engine = Some(own.clone()),
            (Some((own, place)), Some((other, first))) if own != other => {
                self.is_mixed = true;
                let message = format!(
                    "`{}` is for the `{own}` engine, and cannot be loaded with a game for `{other}`",
                    manifest.id
                );
                diagnostics.push(
                    Diagnostic::error(Code::Engine, message)
                        .at(place.clone())
                        .related(first.clone(), "the other engine")
                        .help("name the packs of one game at a time"),
                );
            }
            (None, _) if complete && manifest.depends.is_empty() && visible.is_empty() => {
                let problem =
                    Diagnostic::error(Code::Engine, format!("`{}` is neither a game nor a mod of one", manifest.id));
                diagnostics.push(
                    problem
                        .at(manifest.place.clone())
                        .help("a mod names its game under `depends`; a game says `engine: fleet` or `engine: ground`"),
                );
                complete = false;
            }
            _ => {}
        }
        visible.insert(self.packs.len());
        self.visible.push(visible);
        self.follows.push(follows);
        self.complete.push(complete);
        self.packs.push(pack);
    }
}
