//! Resolves ids and file paths in the pack that wrote them.

use super::{Content, Kind, Report};
use crate::diagnostic::{Code, Diagnostic, Help, Span, closest, did_you_mean, quoted, suggestion};
use crate::pack::{Name, bare, is_pack_path};

/// Beyond this many dangling references in one run, no more spellings are searched for.
const MOST_SUGGESTIONS: usize = 200;

/// Where an id is written, and what it should name.
pub(super) struct Lookup<'a> {
    pub kind: &'a Kind,
    pub file: u32,
    pub span: Span,
    /// The id is the key of a patch.
    pub is_patch: bool,
}

pub(super) enum Missing {
    /// It belongs to an optional pack that is not loaded.
    Absent,
    /// Reported, here or as the mistake that hides it.
    Faulty,
}

pub(super) struct Dangling {
    kind: Name,
    id: Name,
    file: u32,
    span: Span,
    is_patch: bool,
}

impl Content {
    /// The places in `kind` of the entries that `id` could mean to `pack`.
    pub(super) fn candidates(&self, kind: &Kind, pack: usize, id: &str) -> Vec<usize> {
        let is_seen = |index: &usize| self.packs.sees(pack, kind.entries[*index].pack);
        if id.contains(':') {
            return kind.entries.get_index_of(id).into_iter().filter(is_seen).collect();
        }
        let namesakes = kind.by_bare_id.get(id).map_or(&[][..], Vec::as_slice);
        match namesakes.iter().find(|&&index| kind.entries[index].pack == pack) {
            Some(&own) => vec![own],
            None => {
                // The library may grow, and must never change what a pack's bare id means.
                let is_library = |index: &usize| kind.entries[*index].pack == self.packs.library();
                let (library, packs): (Vec<usize>, Vec<usize>) =
                    namesakes.iter().copied().filter(is_seen).partition(is_library);
                if packs.is_empty() { library } else { packs }
            }
        }
    }

    pub(super) fn resolve(&self, lookup: &Lookup<'_>, id: &Name, report: &mut Report) -> Result<usize, Missing> {
        let (kind, pack) = (lookup.kind, self.files[lookup.file as usize].pack);
        match self.candidates(kind, pack, id).as_slice() {
            &[only] => return Ok(only),
            [] if id.split_once(':').is_some_and(|(other, _)| self.packs.is_absent_option(pack, other)) => {
                return Err(Missing::Absent);
            }
            [] if self.may_be_unread(pack, bare(id)) => {}
            [] => report.dangling.push(Dangling {
                kind: kind.name.clone(),
                id: id.clone(),
                file: lookup.file,
                span: lookup.span,
                is_patch: lookup.is_patch,
            }),
            several => report.push(ambiguous(kind, id, several).at(self.place_in(lookup.file, lookup.span))),
        }
        Err(Missing::Faulty)
    }

    /// Gives `pack:path`.
    pub(super) fn resolve_file(&self, pack: usize, written: &str) -> Result<Name, Box<Diagnostic>> {
        if pack == self.packs.library() {
            return Ok(format!("{}:{written}", self.pack_name(pack)).into());
        }
        let named = written.split_once(':').and_then(|(id, path)| Some((self.packs.index_of(id)?, path)));
        let (owner, path) = named.filter(|(owner, _)| self.packs.sees(pack, *owner)).unwrap_or((pack, written));
        let path = path.trim_start_matches("./").replace('\\', "/");
        let Some(owner) = self.packs.packs.get(owner).filter(|_| is_pack_path(&path)) else {
            let problem = Diagnostic::error(Code::OutsidePack, format!("`{written}` is not a path inside the pack"));
            return problem
                .help("a path starts at the pack's root, as `scripts/storm.lua`; a dependency's file is `pack:path`")
                .fail();
        };
        let path = owner.files.key(&path);
        if !owner.files.contains(&path) {
            let file_name = path.rsplit('/').next();
            let moved = owner.files.paths().find(|other| other.rsplit('/').next() == file_name);
            let help = moved.or_else(|| closest(&path, owner.files.paths())).map(|near| Help::spelling(&path, near));
            let problem = Diagnostic::error(Code::MissingFile, format!("`{}` has no file `{path}`", owner.id()));
            return problem.help("a path starts at the folder that holds `pack.yaml`").maybe_help(help).fail();
        }
        Ok(format!("{}:{path}", owner.id()).into())
    }

    pub(super) fn word_dangling(&self, mut dangling: Vec<Dangling>, diagnostics: &mut Vec<Diagnostic>) {
        dangling.sort_by_key(|reference| (reference.file, reference.span.start));
        dangling.dedup_by_key(|reference| (reference.file, reference.span.start));
        for (number, reference) in dangling.iter().enumerate() {
            let Some(kind) = self.kind(&reference.kind) else { continue };
            let (code, ending) =
                if reference.is_patch { (Code::UnmatchedPatch, " to patch") } else { (Code::UnknownReference, "") };
            let help = (number < MOST_SUGGESTIONS)
                .then(|| self.advise(kind, self.files[reference.file as usize].pack, &reference.id));
            let problem = Diagnostic::error(code, format!("there is no {} `{}`{ending}", kind.noun, reference.id));
            diagnostics.push(problem.at(self.place_in(reference.file, reference.span)).maybe_help(help.flatten()));
        }
    }

    /// What `pack` should have written for `id`, or done first.
    pub(super) fn advise(&self, kind: &Kind, pack: usize, id: &str) -> Option<Help> {
        let seen = || kind.entries.values().filter(|entry| self.packs.sees(pack, entry.pack));
        let unseen = kind
            .entries
            .values()
            .find(|entry| (entry.id == id || entry.bare_id() == id) && !self.packs.sees(pack, entry.pack));
        let needs = |other: &str| {
            Help::from(format!("to use what `{other}` has, name it under `depends` or `optional` in `pack.yaml`"))
        };
        if let Some(entry) = unseen {
            return Some(needs(self.pack_name(entry.pack)));
        }
        let near = seen().find(|entry| entry.bare_id() == bare(id)).map(|entry| entry.bare_id());
        let near = near.or_else(|| closest(bare(id), seen().map(|entry| entry.bare_id())));
        let owner = id.split_once(':').map(|(owner, _)| owner);
        match (near, owner) {
            (Some(near), None) => return Some(Help::spelling(id, near)),
            (Some(near), Some(_)) => {
                return seen().find(|entry| entry.bare_id() == near).map(|entry| Help::spelling(id, &entry.id));
            }
            (None, Some(owner)) if self.packs.index_of(owner).is_none() => {
                return did_you_mean(owner, self.packs.packs.iter().map(|pack| pack.id())).or(Some(needs(owner)));
            }
            _ => {}
        }
        match self.kinds().find(|other| other.by_bare_id.contains_key(bare(id))) {
            Some(other) => Some(
                format!("`{}` is one of the {}, and this needs one of the {}", bare(id), other.name, kind.name).into(),
            ),
            None => suggestion("", seen().map(|entry| entry.bare_id())),
        }
    }
}

pub(super) fn ambiguous(kind: &Kind, id: &str, candidates: &[usize]) -> Diagnostic {
    let ids = quoted(candidates.iter().map(|&index| &kind.entries[index].id));
    Diagnostic::error(Code::AmbiguousReference, format!("more than one pack has a {} `{id}`", kind.noun))
        .help(format!("write one of {ids}"))
}
