//! Brings a file of another program's into a pack, on disk or only in memory.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{fleet_json, scaffold};
use crate::diagnostic::{Code, Diagnostic, Outcome};
use crate::game::{Game, Loader, Made, Selection};
use crate::limits::FILE_BYTES;
use crate::pack::yaml::{Body, Document, Node};
use crate::pack::{Files, MANIFEST, bundled_games, is_kebab, read_text, to_kebab, write_atomically};

pub struct Imported {
    /// With the imported scenario in it.
    pub game: Game,
    /// Its qualified id there.
    pub scenario: String,
    yaml: String,
    /// The game without it, and the packs that it needs.
    base: (Game, Vec<String>),
}

/// Reads a foreign scenario against the selected packs, or else the bundled game that it is for.
/// Every problem is shown at its line in the foreign file.
pub fn read_foreign(file: &Path, selection: &Selection, diagnostics: &mut Vec<Diagnostic>) -> Option<Imported> {
    let source = read_text(file, FILE_BYTES, diagnostics).map_err(|problem| diagnostics.push(*problem)).ok()?;
    let mut selection = selection.clone();
    if selection.packs.is_empty() {
        selection.packs.extend(
            bundled_games().into_iter().find(|(_, engine)| engine == crate::fleet::NAME).map(|(id, _)| id.to_string()),
        );
    }
    let mut loader = Loader::default();
    // Settings may be meant for the scenario, which is not there yet.
    let mut loaded = loader.load(&Selection { settings: Vec::new(), ..selection.clone() });
    let Some(base) = loaded.game else {
        diagnostics.append(&mut loaded.diagnostics);
        return None;
    };
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let id = Some(to_kebab(&stem)).filter(|id| is_kebab(id)).unwrap_or("imported".into());
    let before = diagnostics.len();
    let root = fleet_json::convert(&source, &id, base.content(), diagnostics)?;
    let has_errors = diagnostics[before..].iter().any(Diagnostic::is_error);

    let packs = base.packs();
    let pack = (1..).map(|number| format!("import-{number}")).find(|pack| !packs.contains(pack))?;
    let manifest =
        scaffold::manifest(&pack, &base, &packs).and_then(|text| Files::from_texts(&pack, [(MANIFEST, text)])).ok()?;
    let yaml = to_yaml(&root, 0);
    let made = Made { manifest, document: Arc::new(Document::made(source, Ok(root))), yaml: yaml.clone() };
    let whole = loader.load_with(&selection, Some(made));
    // With a ship left out for a fault of its own, what is said of its side as a whole may be untrue.
    let follows = |problem: &Diagnostic| has_errors && matches!(problem.code, Code::BadScenario | Code::UnderFloor);
    diagnostics
        .extend(whole.diagnostics.into_iter().filter(|problem| problem.code != Code::ShadowedId && !follows(problem)));
    Some(Imported {
        game: whole.game.filter(|_| !has_errors)?,
        scenario: format!("{pack}:{id}"),
        yaml,
        base: (base, loaded.named),
    })
}

/// Writes the scenario into the pack in `folder`, which is made if need be. Gives its qualified id
/// there, and its file. Nothing is ever overwritten.
pub fn import_into(imported: &Imported, folder: &Path) -> Outcome<(String, PathBuf)> {
    let ((base, named), id) = (&imported.base, crate::pack::bare(&imported.scenario));
    let path = folder.join("scenarios").join(format!("{id}.yaml"));
    let own = base
        .content()
        .packs
        .packs
        .iter()
        .find(|pack| pack.files.location().is_some_and(|location| is_same_place(location, folder)));
    let pack = own.map_or_else(|| scaffold::id_of(folder), |pack| Ok(pack.id().to_string()))?;
    if path.exists() || base.scenarios().contains(&format!("{pack}:{id}")) {
        let problem =
            Diagnostic::error(Code::Unwritable, format!("`{}` already has a scenario `{id}`", folder.display()));
        return problem.help("remove that one, or give the file that you import another name").fail();
    }
    if own.is_none() {
        write_atomically(&folder.join(MANIFEST), scaffold::manifest(&pack, base, named)?.as_bytes())?;
    }
    write_atomically(&path, imported.yaml.as_bytes())?;
    Ok((format!("{pack}:{id}"), path))
}

fn is_same_place(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// As a person would write it: maps that hold no maps stay on one line.
fn to_yaml(map: &Node, depth: usize) -> String {
    fn flow(node: &Node) -> String {
        match &node.body {
            Body::Empty => "{}".into(),
            Body::Plain(text) => text.to_string(),
            Body::Quoted(text) => serde_json::json!(text).to_string(),
            Body::List(items) => format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", ")),
            Body::Map(pairs) => format!(
                "{{{}}}",
                pairs.iter().map(|pair| format!("{}: {}", pair.key, flow(&pair.value))).collect::<Vec<_>>().join(", ")
            ),
        }
    }
    let line = |pair: &crate::pack::yaml::Pair| match pair.value.pairs().iter().any(|inner| inner.value.is_map()) {
        true => format!("{}{}:\n{}", "  ".repeat(depth), pair.key, to_yaml(&pair.value, depth + 1)),
        false => format!("{}{}: {}\n", "  ".repeat(depth), pair.key, flow(&pair.value)),
    };
    map.pairs().iter().map(line).collect()
}
