//! Brings a file of another program's into a pack, on disk or only in memory.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic, Help, Outcome, quoted};
use content::pack::yaml::{Document, Node};
use content::pack::{Files, MANIFEST, Pack, StoredText, bare, is_kebab, to_kebab, write_new};
use game::{EngineKind, Game, Loader, Made, Selection};
use platform::storage;
use sha2::{Digest, Sha256};

use super::foreign::{Foreign, Format};
use super::ground_json::{self, Levels};
use super::json::JsonReader;
use super::tiled::{self, mapping};
use super::tree::{Fields, to_yaml};
use super::{fleet_json, scaffold};

/// What the first line of a file that may be imported again begins with. A checksum of the rest follows.
const STAMP: &str = "# From Tiled. Importing the map again replaces this file, unless you have changed it. ";

pub struct Imported {
    /// With the imported entries in it.
    pub game: Game,
    /// The qualified ids of the scenarios there, in the file's order. Only a map or a ship design may have none.
    pub scenarios: Vec<String>,
    /// The bare ids of the ships that it has designs for.
    pub ships: Vec<String>,
    /// The bare id of the map, if the file is one.
    pub map: Option<String>,
    /// Whether that was given a quarter turn, as its hexes pointed the other way.
    pub is_turned: bool,
    /// What a pack holds them in: each file's path from the pack's root, and its text.
    files: Vec<(String, String)>,
    /// What a mapping should have a line for, each with a remark.
    unmapped: Vec<(String, String)>,
    /// The game without them, and the packs that they need.
    base: (Game, Vec<String>),
}

/// Reads a foreign file against the selected packs, or else the bundled game that it is for.
/// Every problem is shown at its line in the foreign file.
pub fn read_foreign(
    file: &Path,
    levels: Levels<'_>,
    selection: &Selection,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Imported> {
    let before = diagnostics.len();
    let foreign = Foreign::read(file, levels, diagnostics)?;
    let (Foreign { source, root, format, .. }, mut selection) = (&foreign, selection.clone());
    if selection.packs.is_empty() {
        selection.packs.extend(foreign.bundled_game());
    }
    let mut loader = Loader::default();
    // Settings may be meant for a scenario, which is not there yet.
    let mut loaded = loader.load(&Selection { settings: Vec::new(), ..selection.clone() });
    let Some(base) = loaded.game else {
        diagnostics.append(&mut loaded.diagnostics);
        return None;
    };
    if let Some(engine) = foreign.engine().filter(|engine| *engine != base.engine_kind()) {
        let (packs, engine, other) = (quoted(&loaded.named), engine.name(), base.engine());
        let message =
            format!("this file is for the {engine} engine, and cannot go with {packs}, on the {other} engine");
        let help =
            foreign.bundled_game().map(|id| format!("use it with `{id}` or a mod of that, or with no pack at all"));
        diagnostics.push(
            Diagnostic::error(Code::Engine, message).at(source.place(root.span)).maybe_help(help.map(Help::from)),
        );
        return None;
    }

    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let id = Some(to_kebab(&stem)).filter(|id| is_kebab(id)).unwrap_or("imported".into());
    let mut reader = JsonReader { source, content: base.content(), diagnostics };
    let mut converted = match format {
        Format::GroundLevels => ground_json::convert(&mut reader, root, &id, levels),
        Format::FleetScenario => fleet_json::convert(&mut reader, root, &id),
        Format::ShipDesigns => super::drydock::convert(&mut reader, root, &id),
        Format::Tiled => tiled::convert(&mut reader, root, &id, file, base.engine_kind()),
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
    if base.engine_kind() == EngineKind::Ground
        && ground_json::excuse_misplaced(&mut converted, &whole.diagnostics, diagnostics)
    {
        whole = load(converted.tree(root.span))?;
    }
    // With a ship left out for a fault of its own, what is said of its side as a whole may be untrue.
    let follows = |problem: &Diagnostic| has_errors && matches!(problem.code, Code::BadScenario | Code::UnderFloor);
    diagnostics
        .extend(whole.diagnostics.into_iter().filter(|problem| problem.code != Code::ShadowedId && !follows(problem)));
    diagnostics.retain(|problem| problem.is_error() || !selection.muted.contains(&problem.code));

    let file = |kind: &str, name: &str, entries: Fields| {
        let yaml = to_yaml(&Fields::default().with(kind, entries.at(root.span)).at(root.span));
        let is_redrawn = *format == Format::Tiled && kind != "terrain";
        (format!("{kind}/{name}.yaml"), if is_redrawn { stamped(&yaml) } else { yaml })
    };
    let singly = [("maps", &converted.maps), ("scenarios", &converted.scenarios), ("terrain", &converted.terrain)];
    let entries = singly.into_iter().flat_map(|(kind, entries)| entries.0.iter().map(move |entry| (kind, entry)));
    let mut files: Vec<_> = entries.map(|(kind, entry)| file(kind, &entry.key, Fields(vec![entry.clone()]))).collect();
    files.extend((!converted.units.0.is_empty()).then(|| file("units", &id, converted.units)));
    let ships = converted.designs.0.iter().filter(|section| section.key == "ships").flat_map(|it| it.value.pairs());
    let ships = ships.map(|ship| ship.key.to_string()).collect();
    let designs = converted.designs.unless_empty(root.span);
    files.extend(
        designs.map(|sections| (format!("designs/{}.yaml", id.trim_end_matches("-drydock")), to_yaml(&sections))),
    );
    Some(Imported {
        ships,
        game: whole.game.filter(|_| !has_errors)?,
        scenarios: converted.scenarios.0.iter().map(|scenario| format!("{pack}:{}", scenario.key)).collect(),
        map: converted.maps.0.first().map(|map| map.key.to_string()),
        is_turned: converted.is_turned,
        files,
        unmapped: converted.unmapped,
        base: (base, loaded.named),
    })
}

fn stamped(yaml: &str) -> String {
    let sum: String = Sha256::digest(yaml).iter().take(4).map(|byte| format!("{byte:02x}")).collect();
    format!("{STAMP}{sum}\n{yaml}")
}

fn is_as_imported(text: &str) -> bool {
    let text = text.replace("\r\n", "\n");
    text.split_once('\n').is_some_and(|(_, yaml)| stamped(yaml) == text)
}

impl Imported {
    /// The ids that its scenarios have in the pack with this id.
    pub fn scenarios_in(&self, pack: &str) -> Vec<String> {
        self.scenarios.iter().map(|id| format!("{pack}:{}", bare(id))).collect()
    }

    /// The texts that put it into `own`, or else into a new pack, by their paths. They replace nothing but what an
    /// earlier import wrote, and if one cannot be added then none is.
    pub fn texts_for(&self, own: Option<&Pack>) -> Outcome<Vec<(String, String)>> {
        let content = self.base.0.content();
        let taken = |own: &Pack, path: &str| {
            let (kind, id) = path.strip_suffix(".yaml")?.split_once('/')?;
            let entry = content
                .kind(kind)
                .filter(|_| kind != "units")
                .and_then(|kind| Some((kind, kind.entry(&format!("{}:{id}", own.id()))?)));
            match own.files.text(path) {
                Some(old) if is_as_imported(old.text()) => None,
                Some(old) if old.text().starts_with(STAMP) => {
                    Some(format!("a file `{path}`, which has been changed since it was imported"))
                }
                old => {
                    entry.map(|(kind, _)| format!("a {} `{id}`", kind.noun)).or(old.map(|_| format!("a file `{path}`")))
                }
            }
        };
        let ship_taken = |own: &Pack| {
            let is_there = |id: &&String| {
                content.kind("ships").is_some_and(|it| it.entry(&format!("{}:{id}", own.id())).is_some())
            };
            self.ships.iter().find(is_there).map(|id| format!("a ship `{id}`"))
        };
        let any_taken = |own| self.files.iter().find_map(|(path, _)| taken(own, path)).or_else(|| ship_taken(own));
        if let Some((own, taken)) = own.and_then(|own| Some((own, any_taken(own)?))) {
            return already_has(own.files.label(), &taken).fail();
        }
        let mapping = mapping::extended(own.and_then(|own| own.files.text(mapping::FILE)), &self.unmapped, content);
        Ok(self.files.iter().cloned().chain(mapping.map(|text| (mapping::FILE.to_owned(), text))).collect())
    }
}

fn already_has(pack: &str, taken: &str) -> Diagnostic {
    Diagnostic::error(Code::Unwritable, format!("`{pack}` already has {taken}"))
        .help("remove that one, or give the file that you import another name")
}

/// Writes it into the pack in `folder`, which is made if need be. Gives that pack's id, and the files.
pub fn import_into(imported: &Imported, folder: &Path, is_for_real: bool) -> Outcome<(String, Vec<PathBuf>)> {
    let (base, named) = &imported.base;
    let packs = &base.content().packs.packs;
    let own = packs.iter().find(|pack| pack.files.location().is_some_and(|location| is_same_place(location, folder)));
    let pack = own.map_or_else(|| scaffold::id_of(folder), |pack| Ok(pack.id().to_string()))?;
    let texts = imported.texts_for(own)?;
    if let Some((path, _)) = texts.iter().find(|(path, _)| own.is_none() && storage::exists(&folder.join(path))) {
        return already_has(&folder.display().to_string(), &format!("a file `{path}`")).fail();
    }
    let manifest = own.is_none().then(|| scaffold::manifest(&pack, base, named)).transpose()?;
    if is_for_real {
        manifest.map(|manifest| write_new(&folder.join(MANIFEST), manifest.as_bytes())).transpose()?;
        for (path, text) in &texts {
            let stored = StoredText::read(&folder.join(path))?;
            let read = own.and_then(|own| own.files.text(path));
            if stored.text.as_ref().map(|now| now.text()) != read.map(|read| read.text()) {
                return already_has(&folder.display().to_string(), &format!("a newer file `{path}`")).fail();
            }
            stored.replace(Some(text))?;
        }
    }
    Ok((pack, texts.iter().map(|(path, _)| folder.join(path)).collect()))
}

fn is_same_place(a: &Path, b: &Path) -> bool {
    storage::real_path(a).is_ok_and(|a| storage::real_path(b).is_ok_and(|b| a == b))
}
