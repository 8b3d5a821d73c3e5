//! Brings a file of any format that can be imported into a pack that is being edited.

use std::path::{Path, PathBuf};

use content::diagnostic::{Code, Diagnostic, Outcome, tidy};
use content::pack::{Files, MANIFEST, Shelf, write_new};
use exchange::{Foreign, Levels, best_bundled_game, manifest_for, read_foreign};
use game::{Loader, Selection};
use platform::storage;

use super::sheet::{Difference, SheetOptions, Sheets, is_sheet};
use super::snapshot::no_own_pack;
use super::{Edit, EntryId, Setup, Snapshot, Workspace};

/// Whether a file's name says that it may be a spreadsheet, a map or a scenario.
pub fn is_importable(file: &Path) -> bool {
    let is = |wanted: &&str| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted));
    is_sheet(file) || ["tmx", "tmj", "json", "xml"].iter().any(is)
}

/// The bundled or installed packs that a file is for.
pub fn packs_for(file: &Path) -> Outcome<Vec<String>> {
    let mut diagnostics = Vec::new();
    if is_sheet(file) {
        return Ok(packs_of(&Sheets::read(file, &mut diagnostics)?));
    }
    let game = Foreign::read(file, Levels::All, &mut diagnostics).and_then(|foreign| foreign.bundled_game());
    diagnostics.into_iter().find(Diagnostic::is_error).map_or(Ok(game.into_iter().collect()), Diagnostic::fail)
}

fn on_the_shelf(sheets: &Sheets) -> Vec<String> {
    let ids = Shelf::of_user().ids();
    sheets.packs().into_iter().filter(|pack| ids.contains(pack)).collect()
}

fn packs_of(sheets: &Sheets) -> Vec<String> {
    let named = on_the_shelf(sheets);
    if named.is_empty() { best_bundled_game(None, |game| sheets.fit(game)).into_iter().collect() } else { named }
}

/// What importing a file into the own pack would do. Nothing has been changed yet.
#[derive(Clone, Default)]
pub struct Import {
    /// `None` if there are errors.
    pub edit: Option<Edit>,
    /// In words, a line for each change. Empty if there is none to make.
    pub changes: Vec<String>,
    /// Its errors and warnings, at their places in the file.
    pub diagnostics: Vec<Diagnostic>,
    /// The qualified id of the first scenario that it adds.
    pub scenario: Option<String>,
    /// The map that it adds.
    pub map: Option<EntryId>,
}

impl Import {
    /// `snapshot` is the latest of the packs of `setup`.
    pub fn of(file: &Path, setup: &Setup, snapshot: &Snapshot) -> Self {
        Self::replacing(file, setup, snapshot, false)
    }

    /// As [`Self::of`]. If it `replaces`, a spreadsheet's cell wins where it is at odds with the own pack.
    pub fn replacing(file: &Path, setup: &Setup, snapshot: &Snapshot, replaces: bool) -> Self {
        let mut import = Self::default();
        let done = if is_sheet(file) {
            import.read_sheets(file, setup, snapshot, SheetOptions { kind: None, replaces })
        } else {
            import.read_foreign(file, setup, snapshot)
        };
        import.diagnostics.extend(done.err().map(|problem| *problem));
        tidy(&mut import.diagnostics);
        import
    }

    fn read_sheets(
        &mut self,
        file: &Path,
        setup: &Setup,
        snapshot: &Snapshot,
        options: SheetOptions<'_>,
    ) -> Outcome<()> {
        if let Some(proposal) =
            Sheets::read(file, &mut self.diagnostics)?.propose(setup, snapshot, options, &mut self.diagnostics)
        {
            self.changes = proposal.differences.iter().map(Difference::to_string).collect();
            self.edit = Some(proposal.edit);
        }
        Ok(())
    }

    fn read_foreign(&mut self, file: &Path, setup: &Setup, snapshot: &Snapshot) -> Outcome<()> {
        let Some(own) = snapshot.own_place().and_then(|place| snapshot.pack(place)) else { return no_own_pack() };
        let located = snapshot.packs().into_iter().filter(|pack| !pack.is_own).filter_map(|pack| pack.location);
        let selection = Selection::of(located.chain(setup.own.clone()));
        let Some(imported) = read_foreign(file, Levels::All, &selection, &mut self.diagnostics) else { return Ok(()) };
        let mut texts = imported.texts_for(Some(own))?;
        texts.retain(|(path, text)| own.files.text(path).is_none_or(|old| old.text() != text));
        let change = |(path, _): &(String, String)| {
            format!("{path} is {}", if own.files.contains(path) { "brought up to date" } else { "added" })
        };
        self.changes = texts.iter().map(change).collect();
        self.changes.extend((imported.is_turned && !texts.is_empty()).then(|| Self::TURNED.to_owned()));
        self.scenario = imported.scenarios_in(own.id()).into_iter().next();
        self.map = imported.map.map(|id| EntryId::new("maps", &format!("{}:{id}", own.id())));
        let edits = texts.into_iter().map(|(path, text)| Edit::Type { path, text, joins: false }).collect();
        self.edit =
            Some(Edit::Together { label: format!("Import {}", file.file_name().unwrap_or_default().display()), edits });
        Ok(())
    }

    /// What is said of a map whose hexes point the other way.
    pub const TURNED: &str = "The map has had a quarter turn, as this game's hexes point the other way.";
}

/// Imports a spreadsheet into the pack in `folder`, which is made if need be, as a mod of the packs `named` and those
/// that the sheet is for. Gives what differs, and the files that hold it. If there is an error nothing is written.
pub fn import_sheets(
    file: &Path,
    folder: &Path,
    named: &Selection,
    options: SheetOptions<'_>,
    is_for_real: bool,
    diagnostics: &mut Vec<Diagnostic>,
) -> Outcome<Option<(Vec<Difference>, Vec<PathBuf>)>> {
    let (sheets, is_new) = (Sheets::read(file, diagnostics)?, !storage::exists(&folder.join(MANIFEST)));
    let mut selection = Selection { muted: named.muted.clone(), ..Selection::of(&named.packs) };
    match (is_new, selection.packs.is_empty()) {
        (true, true) => selection.packs = packs_of(&sheets),
        (true, false) => selection.needed = on_the_shelf(&sheets),
        (false, _) => selection.packs.push(folder.to_string_lossy().into_owned()),
    }
    let mut loaded = Loader::default().load(&selection);
    let Some(game) = &loaded.game else {
        diagnostics.append(&mut loaded.diagnostics);
        return Ok(None);
    };
    loaded.named.extend(selection.needed.iter().filter(|id| !loaded.named.contains(id)).cloned().collect::<Vec<_>>());
    let manifest = is_new.then(|| manifest_for(folder, game, &loaded.named)).transpose()?;
    let own = match &manifest {
        Some(manifest) => Files::from_texts(&folder.to_string_lossy(), [(MANIFEST, manifest)]),
        None => Files::open(folder),
    };
    // With no home, work that an editor has not saved is left alone.
    let others = loaded.locations.iter().filter(|location| *location != folder);
    let setup = Setup {
        packs: others.map(|path| path.to_string_lossy().into_owned()).collect(),
        own: Some(folder.into()),
        home: None,
    };
    let before = Snapshot::new(setup.load(&mut Loader::default(), Some(own), true), true, None);
    let proposal = sheets.propose(&setup, &before, options, diagnostics);
    diagnostics.retain(|problem| problem.is_error() || !named.muted.contains(&problem.code));
    let Some(proposal) = proposal else { return Ok(None) };
    if !is_for_real {
        return Ok(Some((proposal.differences, Vec::new())));
    }
    if is_new && storage::entries(folder).any(|entry| entry.extension().is_some_and(|ending| ending == "yaml")) {
        return Diagnostic::error(
            Code::Unwritable,
            format!("`{}` is not a pack, and has YAML files that would become part of one", folder.display()),
        )
        .fail();
    }
    manifest.map(|manifest| write_new(&folder.join(MANIFEST), manifest.as_bytes())).transpose()?;
    let mut workspace = Workspace::open(setup);
    workspace.apply(&proposal.edit)?;
    workspace.save()?;
    let is_changed = |file: &&super::File| {
        before.own_files().and_then(|files| files.text(&file.path)).is_none_or(|old| old.text() != file.text())
    };
    let files = workspace
        .snapshot()
        .files()
        .iter()
        .filter(|file| file.is_own)
        .filter(is_changed)
        .map(|file| folder.join(&file.path));
    Ok(Some((proposal.differences, files.collect())))
}
