//! Brings a file of another program's into a pack, on disk or only in memory.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::ground_json::{self, Levels};
use super::json::{self, Reader};
use super::tree::{Fields, to_yaml};
use super::{fleet_json, scaffold};
use crate::diagnostic::{Code, Diagnostic, Outcome, Source, quoted};
use crate::fleet;
use crate::game::{Game, Loader, Made, Selection};
use crate::ground;
use crate::limits::FILE_BYTES;
use crate::pack::yaml::{Document, Node};
use crate::pack::{Files, MANIFEST, bare, bundled_games, is_kebab, read_text, to_kebab, write_atomically};

pub struct Imported {
    /// With the imported scenarios in it.
    pub game: Game,
    /// Their qualified ids there, in the file's order. There is at least one.
    pub scenarios: Vec<String>,
    /// What a pack holds them in: each file's path from the pack's root, and its text.
    files: Vec<(PathBuf, String)>,
    /// The game without them, and the packs that they need.
    base: (Game, Vec<String>),
}

/// Reads foreign scenarios against the selected packs, or else the bundled game that they are for.
/// Every problem is shown at its line in the foreign file.
pub fn read_foreign(
    file: &Path,
    levels: Levels<'_>,
    selection: &Selection,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Imported> {
    let source = read_text(file, FILE_BYTES, diagnostics).map_err(|problem| diagnostics.push(*problem)).ok()?;
    let before = diagnostics.len();
    let root = json::parse(&source, diagnostics)?;
    let engine = engine_of(&source, &root, levels).map_err(|problem| diagnostics.push(*problem)).ok()?;
    let (mut selection, own_game) = (selection.clone(), bundled_games().into_iter().find(|(_, own)| own == engine));
    if selection.packs.is_empty() {
        selection.packs.extend(own_game.iter().map(|(id, _)| id.to_string()));
    }
    let mut loader = Loader::default();
    // Settings may be meant for a scenario, which is not there yet.
    let mut loaded = loader.load(&Selection { settings: Vec::new(), ..selection.clone() });
    let Some(base) = loaded.game else {
        diagnostics.append(&mut loaded.diagnostics);
        return None;
    };
    if base.engine() != engine {
        let (packs, other) = (quoted(&loaded.named), base.engine());
        let message =
            format!("this file is for the {engine} engine, and cannot go with {packs}, on the {other} engine");
        let help = own_game.map(|(id, _)| format!("use it with `{id}` or a mod of that, or with no pack at all"));
        diagnostics.push(Diagnostic::error(Code::Engine, message).at(source.place(root.span)).maybe_help(help));
        return None;
    }

    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let id = Some(to_kebab(&stem)).filter(|id| is_kebab(id)).unwrap_or("imported".into());
    let mut reader = Reader { source: &source, content: base.content(), diagnostics };
    let mut converted = match engine {
        ground::NAME => ground_json::convert(&mut reader, &root, &id, levels),
        _ => fleet_json::convert(&mut reader, &root, &id),
    }?;
    let has_errors = diagnostics[before..].iter().any(Diagnostic::is_error);

    let packs = base.packs();
    let pack = (1..).map(|number| format!("import-{number}")).find(|pack| !packs.contains(pack))?;
    let manifest = scaffold::manifest(&pack, &base, &packs).ok()?;
    let mut load = |tree: Node| {
        let (manifest, yaml) = (Files::from_texts(&pack, [(MANIFEST, manifest.clone())]).ok()?, to_yaml(&tree));
        let document = Arc::new(Document::made(source.clone(), Ok(tree)));
        Some(loader.load_with(&selection, Some(Made { manifest, document, yaml })))
    };
    let mut whole = load(converted.tree(root.span))?;
    if engine == ground::NAME && ground_json::excuse_misplaced(&mut converted, &whole.diagnostics, diagnostics) {
        whole = load(converted.tree(root.span))?;
    }
    // With a ship left out for a fault of its own, what is said of its side as a whole may be untrue.
    let follows = |problem: &Diagnostic| has_errors && matches!(problem.code, Code::BadScenario | Code::UnderFloor);
    diagnostics
        .extend(whole.diagnostics.into_iter().filter(|problem| problem.code != Code::ShadowedId && !follows(problem)));
    diagnostics.retain(|problem| problem.is_error() || !selection.muted.contains(&problem.code));

    let file = |kind: &str, name: &str, entries: Fields| {
        let section = Fields::default().with(kind, entries.at(root.span)).at(root.span);
        (Path::new(kind).join(format!("{name}.yaml")), to_yaml(&section))
    };
    let scenarios = converted.scenarios.0.iter();
    let mut files: Vec<_> =
        scenarios.clone().map(|scenario| file("scenarios", &scenario.key, Fields(vec![scenario.clone()]))).collect();
    files.extend((!converted.units.0.is_empty()).then(|| file("units", &id, converted.units)));
    Some(Imported {
        game: whole.game.filter(|_| !has_errors)?,
        scenarios: scenarios.map(|scenario| format!("{pack}:{}", scenario.key)).collect(),
        files,
        base: (base, loaded.named),
    })
}

/// Tells the two formats apart by what the file holds.
fn engine_of(source: &Arc<Source>, root: &Node, levels: Levels<'_>) -> Outcome<&'static str> {
    let problem = match (root.get("sides"), levels) {
        _ if ground_json::is_its_format(root) => return Ok(ground::NAME),
        (Some(_), Levels::All | Levels::First) => return Ok(fleet::NAME),
        (Some(_), Levels::Chosen(_)) => {
            Diagnostic::error(Code::BadValue, "this is one fleet scenario, and has no levels to choose from")
        }
        (None, _) => Diagnostic::error(Code::MissingField, "this is neither a fleet scenario nor a ground level")
            .help("a fleet scenario is an object with `sides`, and a ground level one with `grid`"),
    };
    problem.at(source.place(root.span)).fail()
}

/// Writes the scenarios into the pack in `folder`, which is made if need be. Gives their qualified ids
/// there, and the files. Nothing is ever overwritten, and if one cannot be added then none is.
pub fn import_into(imported: &Imported, folder: &Path) -> Outcome<(Vec<String>, Vec<PathBuf>)> {
    let (base, named) = &imported.base;
    let own = base
        .content()
        .packs
        .packs
        .iter()
        .find(|pack| pack.files.location().is_some_and(|location| is_same_place(location, folder)));
    let pack = own.map_or_else(|| scaffold::id_of(folder), |pack| Ok(pack.id().to_string()))?;
    let scenarios: Vec<_> = imported.scenarios.iter().map(|id| format!("{pack}:{}", bare(id))).collect();
    let paths: Vec<_> = imported.files.iter().map(|(path, _)| folder.join(path)).collect();

    let is_taken = |id: &&String| base.content().kind("scenarios").is_some_and(|kind| kind.entry(id).is_some());
    let scenario = scenarios.iter().find(is_taken).map(|id| format!("a scenario `{}`", bare(id)));
    let file = imported.files.iter().find(|(path, _)| folder.join(path).exists());
    if let Some(taken) = scenario.or(file.map(|(path, _)| format!("a file `{}`", path.display()))) {
        let problem = Diagnostic::error(Code::Unwritable, format!("`{}` already has {taken}", folder.display()));
        return problem.help("remove that one, or give the file that you import another name").fail();
    }
    if own.is_none() {
        write_atomically(&folder.join(MANIFEST), scaffold::manifest(&pack, base, named)?.as_bytes())?;
    }
    for (path, (_, text)) in paths.iter().zip(&imported.files) {
        write_atomically(path, text.as_bytes())?;
    }
    Ok((scenarios, paths))
}

fn is_same_place(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
