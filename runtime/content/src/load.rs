//! The steps from packs to content.

use std::collections::HashSet;
use std::sync::Arc;

use super::passes::Passes;
use super::repeats::Repeats;
use super::schema::Schemas;
use super::{Content, ContentFile, KindSpec, Report, SPECIALS, declared, index, merge, path, validate};
use crate::diagnostic::{Code, Diagnostic, Source};
use crate::limits::{MB, YAML_BYTES};
use crate::pack::yaml::{Document, Parses};
use crate::pack::{FORMAT, Name, Ordered, PackSet, library_specials};

/// What to merge.
#[derive(Clone)]
pub struct LoadRequest<'a> {
    pub packs: PackSet,
    /// The engine's kinds. Each comes after those it needs merged: specials, rules and its base.
    pub kinds: &'a [KindSpec],
    /// `PATH=VALUE`, laid on top of every pack.
    pub settings: &'a [String],
    /// Patches that go on top of every pack, and under the settings.
    pub overlays: &'a [Overlay],
    /// The places in the load order of the packs whose `tests/` are wanted.
    pub tested: &'a [usize],
    /// Content of the last pack that was made in memory, by an importer.
    pub made: Option<Arc<Document>>,
    /// The ids of the packs to read by the rules of the first edition. With any, so are the settings.
    pub first_edition: &'a [Name],
}

/// Patches that are in no pack's sections.
pub struct Overlay {
    pub document: Arc<Document>,
    /// Each of its patches is for one entry: a child that has its own does not inherit its parent's as well.
    pub is_for_each: bool,
}

/// What one load leaves for the next.
#[derive(Default)]
pub struct Reuse {
    parses: Parses,
    schemas: Schemas,
    passes: Passes,
}

impl Content {
    /// Merges as much as can be merged, however broken the packs are.
    pub fn load(request: LoadRequest<'_>, reuse: &mut Reuse, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut report = Report::default();
        let files = read_files(&request, &mut reuse.parses, &mut report);
        let mut content = Self::merged(request.packs, files, request.kinds, &mut reuse.schemas, &mut report);
        if !request.kinds.is_empty() {
            validate::validate(&mut content, &mut reuse.passes, &mut report);
            content.renames = content.gather_renames(&mut report);
            content.key_renames = content.gather_key_renames(&mut report);
            content.check_key_renames(&mut report);
        }
        diagnostics.append(&mut report.diagnostics);
        content.word_dangling(report.dangling, diagnostics);
        content
    }

    pub(super) fn merged(
        packs: PackSet,
        files: Vec<ContentFile>,
        kinds: &[KindSpec],
        schemas: &mut Schemas,
        report: &mut Report,
    ) -> Self {
        let unread = vec![HashSet::new(); packs.library() + 1];
        let mut content = Self {
            packs,
            files,
            kinds: Ordered::default(),
            params: Ordered::default(),
            renames: Default::default(),
            key_renames: Default::default(),
            found_references: Default::default(),
            unread,
            referred: 0.into(),
            displaced: Vec::new(),
            added_fields: Vec::new(),
        };
        // With no engine there are no kinds to check against, and that has been reported.
        if kinds.is_empty() {
            return content;
        }
        schemas.begin_load(content.files.iter().any(|file| file.is_first_edition));
        content.note_unparsed();
        let has_default_ids = declared::register(&mut content, kinds, schemas, report);
        index::collect(&mut content, report);
        if has_default_ids {
            content.referred = 0.into();
            declared::register(&mut content, kinds, schemas, report);
        }
        let mut repeats = Repeats::default();
        for kind in 0..content.kinds.len() {
            merge::merge_kind(&mut content, kind, &mut repeats, report);
            if content.kinds[kind].name == SPECIALS {
                content.compile_params(schemas, report);
            }
        }
        content.work_out_formulas(report);
        content
    }

    /// Notes every word before a colon in the files that do not parse.
    fn note_unparsed(&mut self) {
        for file in self.files.iter().filter(|file| file.document.root.is_none()) {
            let words = file.document.source.text().split(|c: char| c.is_whitespace() || "{}[],\"'".contains(c));
            let keys = words.filter_map(|word| Some(word.rsplit_once(':')?.0));
            self.unread[file.pack].extend(keys.map(Into::into));
        }
    }
}

fn read_files(request: &LoadRequest<'_>, parses: &mut Parses, report: &mut Report) -> Vec<ContentFile> {
    let packs = &request.packs.packs;
    let mut wanted: Vec<(usize, bool, Arc<Source>)> = Vec::new();
    for (index, pack) in packs.iter().enumerate().filter(|(_, pack)| pack.manifest.format <= FORMAT) {
        wanted.extend(pack.files.content().map(|source| (index, false, source.clone())));
        if request.tested.contains(&index) {
            wanted.extend(pack.files.tests(&["yaml", "yml"]).map(|(_, source)| (index, true, source.clone())));
        }
    }
    let library = request.packs.engine.as_ref().and_then(|(engine, _)| library_specials(engine));
    wanted.extend(library.map(|source| (request.packs.library(), false, source)));
    let sources: Vec<Arc<Source>> = wanted.iter().map(|(.., source)| source.clone()).collect();
    if sources.iter().map(|source| source.text().len()).sum::<usize>() > YAML_BYTES {
        report.push(Diagnostic::error(
            Code::Limit,
            format!("these packs hold more than the limit of {} MB of YAML", YAML_BYTES / MB),
        ));
        return Vec::new();
    }
    let parsed = wanted.iter().zip(parses.parse_all(&sources));
    let file = |pack: usize, document| {
        let is_first_edition = match packs.get(pack) {
            Some(pack) => request.first_edition.iter().any(|id| id == pack.id()),
            None => pack == packs.len() && !request.first_edition.is_empty(),
        };
        ContentFile { pack, rank: pack, document, is_test: false, is_for_each: false, is_first_edition }
    };
    let mut files: Vec<ContentFile> =
        parsed.map(|(&(pack, is_test, _), document)| ContentFile { is_test, ..file(pack, document) }).collect();
    files.extend(request.made.clone().map(|document| file(packs.len().saturating_sub(1), document)));
    let overlays = request.overlays.iter().map(|overlay| (overlay.document.clone(), overlay.is_for_each));
    let settings = request.settings.iter().enumerate();
    let settings = settings.map(|(number, setting)| (Arc::new(path::parse_setting(number, setting)), false));
    for (place, (document, is_for_each)) in overlays.chain(settings).enumerate() {
        let file = file(packs.len(), document);
        files.push(ContentFile {
            rank: file.rank + if file.is_first_edition { 0 } else { place },
            is_for_each,
            ..file
        });
    }
    report.diagnostics.extend(files.iter().flat_map(|file| file.document.problems.iter().cloned()));
    files
}
