//! `import` and `export`.

use std::path::{Path, PathBuf};

use authoring::{Import, SheetOptions, import_sheets, is_sheet};
use content::diagnostic::{Code, Diagnostic, counted, quoted};
use content::pack::MANIFEST;
use exchange::{Levels, import_into, read_foreign};
use game::{Loader, Selection};
use serde_json::json;

use super::arguments::Packs;
use super::make::named_only;
use super::opening::misuse;
use super::output::{Done, Failed, Output};
use super::{load, or_bundled};

pub fn import(
    output: &mut Output,
    file: &Path,
    folder: &Path,
    options: SheetOptions<'_>,
    is_dry: bool,
    packs: &Packs,
) -> Done {
    let mut diagnostics = Vec::new();
    if is_sheet(file) {
        if !packs.settings.is_empty() {
            misuse("a spreadsheet is compared with the packs as they are, so `--set` cannot go with it".into());
        }
        let done = import_sheets(file, folder, &named_only(packs, None), options, !is_dry, &mut diagnostics);
        output.report(diagnostics);
        let (changes, files) = done?.ok_or(Failed::Reported)?;
        changes.iter().for_each(|change| output.line(change.to_string()));
        output.line(if changes.is_empty() {
            "The sheet has nothing new for the pack.".into()
        } else {
            format!("\n{}.", counted(changes.len(), "change"))
        });
        let (files, diagnostics) = (tell_files(output, &files, is_dry), output.diagnostics.clone());
        output.result(|| json!({"changes": changes, "files": files, "diagnostics": diagnostics}));
        return Ok(());
    }
    if options.kind.is_some() || options.replaces {
        misuse("`--kind` and `--replace` go only with a spreadsheet".into());
    }
    let existing = folder.join(MANIFEST).exists().then(|| folder.to_string_lossy().into_owned());
    let imported = read_foreign(file, Levels::All, &named_only(packs, existing), &mut diagnostics);
    output.report(diagnostics);
    let imported = imported.ok_or(Failed::Reported)?;
    let (id, files) = import_into(&imported, folder, !is_dry)?;
    let (files, scenarios) = (tell_files(output, &files, is_dry), imported.scenarios_in(&id));
    if imported.is_turned {
        output.line(format!("\n{}", Import::TURNED));
    }
    let pack = folder.to_string_lossy();
    let pack = if pack.contains(' ') { format!("\"{pack}\"") } else { pack.into_owned() };
    if !is_dry {
        output.line(if scenarios.is_empty() && !imported.ships.is_empty() {
            format!("\nSee {} in the ship designer of:\n  sandtable-editor {pack}", quoted(&imported.ships))
        } else if scenarios.is_empty() {
            format!("\nPlace pieces on it with:\n  sandtable-editor {pack}")
        } else {
            "\nFight with:".into()
        });
        scenarios.iter().for_each(|scenario| output.line(format!("  sandtable run {scenario} --pack {pack}")));
    }
    let (map, diagnostics) = (imported.map.map(|map| format!("{id}:{map}")), output.diagnostics.clone());
    output.result(|| json!({"scenario": scenarios.first(), "scenarios": scenarios, "map": map, "ships": imported.ships, "files": files, "diagnostics": diagnostics}));
    Ok(())
}

fn tell_files(output: &mut Output, files: &[PathBuf], is_dry: bool) -> Vec<String> {
    let files: Vec<String> = files.iter().map(|file| file.display().to_string()).collect();
    files.iter().for_each(|file| output.line(format!("{} {file}", if is_dry { "Would write" } else { "Wrote" })));
    files
}

pub fn export(output: &mut Output, kinds: &[String], file: &Path, packs: &Packs) -> Done {
    let mut choices = or_bundled(packs.selection(&[], &[]));
    if choices.len() > 1 {
        let has_them = |choice: &Selection| {
            Loader::default().load(choice).game.is_some_and(|game| kinds.iter().all(|kind| game.list(kind).is_ok()))
        };
        let fitting: Vec<Selection> = choices.iter().filter(|choice| has_them(choice)).cloned().collect();
        if fitting.len() > 1 {
            let games = quoted(fitting.iter().flat_map(|choice| &choice.packs));
            let problem = Diagnostic::error(Code::AmbiguousReference, format!("{games} each have {}", quoted(kinds)));
            return Err(Box::new(problem.help("say which game with `--pack`")).into());
        }
        choices.splice(0..0, fitting);
    }
    let game = load(output, choices.into_iter().next().unwrap_or_default())?;
    let rows = authoring::export(&game, kinds, file)?;
    output.line(format!("Wrote {} to {}", counted(rows, "row"), file.display()));
    output.result(|| json!({"file": file.to_string_lossy(), "rows": rows}));
    Ok(())
}
