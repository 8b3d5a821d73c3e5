//! From a spreadsheet to the edit that makes a pack say the same.

use std::collections::HashSet;
use std::path::Path;

use content::diagnostic::{Code, Diagnostic, Outcome, tidy};
use content::limits::FILE_BYTES;
use content::pack::{bare, is_kebab, read_bytes, read_text};
use content::{Content, Json, RULES};
use game::Game;

use super::cell::find;
use super::heading::Sheet;
use super::history::History;
use super::merge::Conflicts;
use super::pass::{Pass, Subject};
use super::{csv, ending, xlsx};
use crate::dry_run::DryRun;
use crate::{Edit, Setup, Snapshot};

/// What a user may say of how a spreadsheet is to be imported.
#[derive(Clone, Copy, Default)]
pub struct SheetOptions<'a> {
    /// What its rows are, where its headings do not tell.
    pub kind: Option<&'a str>,
    /// Whether a cell wins where it is at odds with a value of the pack's own.
    pub replaces: bool,
}

/// The sheets of one file.
pub struct Sheets {
    name: String,
    sheets: Vec<Sheet>,
}

/// One thing that an import changes.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Difference {
    /// As `show` takes it.
    pub path: String,
    /// Null for what is new.
    pub old: Json,
    /// Null for what is gone.
    pub new: Json,
}

impl std::fmt::Display for Difference {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let path = self.path.split('.').map(bare).collect::<Vec<_>>().join(".");
        let brief = |json: &Json| content::pack::rewrite::inline(&content::pack::rewrite::Tree::of_json(json), false);
        match (&self.old, &self.new) {
            (Json::Null, Json::Object(_)) => write!(f, "{path} is added"),
            (_, Json::Null) => write!(f, "{path} is taken away"),
            (Json::Null, new) => write!(f, "{path} becomes {}", brief(new)),
            (old, new) => write!(f, "{path} goes from {} to {}", brief(old), brief(new)),
        }
    }
}

/// What importing a file would do.
#[derive(Clone)]
pub struct Proposal {
    /// As one step. It has been tried, and adds no error.
    pub edit: Edit,
    /// Empty if the pack says it all already.
    pub differences: Vec<Difference>,
}

impl Sheets {
    /// Reads a workbook, or text in any of the ways that spreadsheets save it.
    pub fn read(file: &Path, diagnostics: &mut Vec<Diagnostic>) -> Outcome<Self> {
        let (name, stem) = (file.display().to_string(), file.file_stem().unwrap_or_default().to_string_lossy());
        let bytes = read_bytes(file, FILE_BYTES)?;
        let grids = match ending(file).as_str() {
            "xlsb" | "ods" | "numbers" => None,
            _ if bytes.starts_with(b"PK\x03\x04") => Some(xlsx::read(&name, &bytes)?),
            _ if bytes.starts_with(b"\xD0\xCF\x11\xE0") => None,
            _ => Some(vec![csv::read(read_text(file, FILE_BYTES, diagnostics)?, stem.into_owned())?]),
        };
        let other_form = || {
            Diagnostic::error(Code::Unreadable, format!("`{name}` is a spreadsheet in a form that cannot be read"))
                .help("save it as .xlsx, without a password, or as CSV")
        };
        let (mut sheets, mut passed_over) = (Vec::new(), Vec::new());
        for grid in grids.ok_or_else(other_form)?.into_iter().filter(|grid| !grid.lines.is_empty()) {
            let place = grid.source.place_of_line(1);
            match Sheet::of(grid, diagnostics)? {
                Some(sheet) => sheets.push(sheet),
                None => passed_over.push(place),
            }
        }
        if sheets.is_empty() {
            return Diagnostic::error(Code::MissingField, format!("`{name}` has no column headed `id`"))
                .at(passed_over.into_iter().next())
                .command_help("start from a sheet that `sandtable export` has written")
                .fail();
        }
        let warning = Diagnostic::warning(Code::Unsupported, "this sheet has no column headed `id`, and is left out");
        diagnostics.extend(passed_over.into_iter().map(|place| warning.clone().at(place)));
        Ok(Self { name: file.file_name().unwrap_or_default().to_string_lossy().into_owned(), sheets })
    }

    /// The packs that its ids name.
    pub fn packs(&self) -> Vec<String> {
        let ids = self.sheets.iter().flat_map(|sheet| &sheet.rows).map(|row| row.id.datum.words().to_lowercase());
        let packs = ids.filter_map(|id| Some(id.split_once(':')?.0.trim().to_owned())).filter(|pack| is_kebab(pack));
        packs.collect::<indexmap::IndexSet<_>>().into_iter().collect()
    }

    /// How many of its headings, and of the words in its first rows, a game knows.
    pub fn fit(&self, game: &Game) -> usize {
        let content = game.content();
        let fit = |sheet: &Sheet| {
            let cells = sheet.rows.iter().take(50).flat_map(|row| row.cells.iter().chain([&row.id]));
            let words: HashSet<String> = cells.map(|cell| cell.datum.words()).collect();
            let known =
                words.iter().filter(|word| content.kinds().any(|kind| find(content, &kind.name, word).is_some()));
            known.count() + sheet.kinds(content).map(|kind| sheet.fit(content, kind).0).max().unwrap_or(0)
        };
        self.sheets.iter().map(fit).sum()
    }

    /// Works out the edit to the snapshot's own pack, and tries it in memory. Each problem is at its cell.
    pub fn propose(
        &self,
        setup: &Setup,
        snapshot: &Snapshot,
        options: SheetOptions<'_>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Proposal> {
        let (mut dry_run, mut passes) = (DryRun::new(setup, snapshot), Vec::new());
        let (before, pack) = (snapshot.content(), snapshot.own().unwrap_or_default());
        let mut history = History::of(snapshot).map_err(|problem| diagnostics.push(*problem)).ok()?;
        for sheet in &self.sheets {
            let Ok(kind) = sheet.kind(before, options.kind).map_err(|problem| diagnostics.push(*problem)) else {
                continue;
            };
            let mut pass = Pass::new(sheet, before, kind, diagnostics);
            let mut conflicts = Conflicts { grid: &sheet.grid, pack, replaces: options.replaces, diagnostics };
            pass.merge(snapshot, &history, &self.name, &mut conflicts);
            passes.push(pass);
        }
        // A kind comes after those that it is built on.
        passes.sort_by_key(|pass| before.kinds().position(|kind| kind.name == pass.kind));
        for is_first in [true, false] {
            for pass in &passes {
                let mut ignored = Vec::new();
                let edits = pass.edits(dry_run.snapshot(), is_first, if is_first { &mut ignored } else { diagnostics });
                diagnostics
                    .extend(edits.into_iter().try_for_each(|edit| dry_run.make(edit)).err().map(|problem| *problem));
            }
        }
        // Whatever is wrong with a cell would come again, in other words, from what was made without it.
        let has_errors = diagnostics.iter().any(Diagnostic::is_error);
        for problem in dry_run.new_problems().filter(|_| !has_errors) {
            let cell = problem
                .field
                .as_ref()
                .and_then(|field| passes.iter().find_map(|pass| pass.cell_of(field, dry_run.snapshot())));
            let diagnostic = problem.diagnostic.clone();
            diagnostics.push(cell.map_or(diagnostic.clone(), |(sheet, cell)| sheet.grid.at(cell, diagnostic)));
        }
        tidy(diagnostics);
        let mut differences = Vec::new();
        for (pass, Subject { id, .. }) in passes.iter().flat_map(|pass| pass.rows.iter().map(move |row| (pass, row))) {
            let path = if pass.kind == RULES { RULES.into() } else { format!("{}.{id}", pass.kind) };
            let json =
                |content: &Content| content.kind(&pass.kind).and_then(|kind| Some(content.json(kind, kind.entry(id)?)));
            compare(
                path,
                &json(before).unwrap_or_default(),
                &json(dry_run.snapshot().content()).unwrap_or_default(),
                false,
                &mut differences,
            );
        }
        let noted = passes.iter().filter(|pass| pass.note(dry_run.snapshot(), &mut history, &self.name)).count();
        let last = (noted > 0 && !differences.is_empty()).then(|| history.edit());
        let edit = dry_run.finish(format!("Import {}", self.name), last);
        (!diagnostics.iter().any(Diagnostic::is_error)).then_some(Proposal { edit, differences })
    }
}

type Map = serde_json::Map<String, Json>;

fn compare(path: String, old: &Json, new: &Json, is_inner: bool, differences: &mut Vec<Difference>) {
    match old.as_object().zip(new.as_object()) {
        Some((before, after)) => {
            let order = |map: &Map, other: &Map| -> Json {
                map.keys().filter(|key| other.contains_key(*key)).cloned().collect()
            };
            // The order of mounts, sides and their like means something, and that of an entry's fields does not.
            if is_inner && after.values().all(Json::is_object) && order(before, after) != order(after, before) {
                differences.push(Difference {
                    path: path.clone(),
                    old: order(before, after),
                    new: order(after, before),
                });
            }
            for key in before.keys().chain(after.keys().filter(|key| !before.contains_key(*key))) {
                compare(format!("{path}.{key}"), &old[key], &new[key], true, differences);
            }
        }
        None if old != new => differences.push(Difference { path, old: old.clone(), new: new.clone() }),
        None => {}
    }
}
