//! `sandtable new`: a mod or a game that already works.

use std::path::{Path, PathBuf};

use content::diagnostic::{Code, Diagnostic, Outcome, suggestion};
use content::pack::{FORMAT, MANIFEST, bad_id, is_kebab, to_kebab, write_new};
use game::{EngineKind, Game, generated_files};
use platform::storage;
use serde_json::json;

use super::sample::Sample;

/// Where a mod keeps the schemas and stubs for text editors. Loading passes over it.
const SUPPORT: &str = ".sandtable";
const CONTENT: &str = "content.yaml";

/// The id that its folder's name gives a new pack.
pub(super) fn id_of(folder: &Path) -> Outcome<String> {
    let whole = storage::whole_path(folder);
    let is_inside = |outer: &&Path| {
        storage::is_file(&outer.join(MANIFEST)) && !whole.strip_prefix(outer).is_ok_and(|rest| rest.starts_with(".."))
    };
    if let Some(outer) = whole.ancestors().skip(1).find(is_inside) {
        let message = format!(
            "`{}` is inside the pack `{}`, which would read its files as its own",
            folder.display(),
            outer.display()
        );
        return Diagnostic::error(Code::Unwritable, message).help("choose a folder beside that pack").fail();
    }
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    Some(to_kebab(&name)).filter(|id| is_kebab(id)).ok_or_else(|| bad_id(&name).into())
}

/// A manifest that depends on `parents`, in the versions that `game` has.
pub(super) fn manifest(id: &str, game: &Game, parents: &[String]) -> Outcome<String> {
    let packs = &game.content().packs;
    if packs.index_of(id).is_some() {
        let problem = Diagnostic::error(
            Code::PackConflict,
            format!("a mod cannot have the id `{id}`, as a pack that it depends on has"),
        );
        return problem.help("choose another name for the folder").fail();
    }
    let mut text = format!("id: {id}\nversion: 0.1.0\nformat: {FORMAT}\ndepends:\n");
    for parent in
        packs.packs.iter().filter(|pack| parents.iter().any(|parent| pack.id() == parent)).map(|pack| &pack.manifest)
    {
        let version = &parent.version;
        let range = if version.pre.is_empty() && version.major + version.minor > 0 {
            format!("{}.{}", version.major, version.minor)
        } else {
            version.to_string()
        };
        text += &format!("  {}: ^{range}\n", parent.id);
    }
    Ok(text)
}

/// The manifest of a new mod of `parents` in this folder.
pub fn manifest_for(folder: &Path, game: &Game, parents: &[String]) -> Outcome<String> {
    manifest(&id_of(folder)?, game, parents)
}

/// A new pack's id, and the files that are its author's to edit.
type Started = (String, Vec<PathBuf>);

/// The comment that points text editors to a schema, from a file that is `up` from the pack's root.
fn schema(name: &str, up: &str) -> String {
    format!("# yaml-language-server: $schema={up}{SUPPORT}/{name}.json\n")
}

/// Starts a mod of the packs `parents`, with an example to build on.
pub fn new_mod(folder: &Path, game: &Game, parents: &[String]) -> Outcome<Started> {
    let engine = game.engine();
    let files = Sample::for_game(game).map(|Sample { content, special, script, test }| {
        vec![
            (CONTENT.to_owned(), schema(engine, "") + &content),
            (format!("scripts/{special}.lua"), script.to_owned()),
            (format!("tests/{special}.yaml"), schema(&format!("{engine}-tests"), "../") + test),
        ]
    });
    new_pack(folder, engine, |id| manifest(id, game, parents), files.unwrap_or_default())
}

/// Starts a mod of the packs `parents` that changes nothing yet.
pub fn new_empty_mod(folder: &Path, game: &Game, parents: &[String]) -> Outcome<Started> {
    new_pack(folder, game.engine(), |id| manifest(id, game, parents), Vec::new())
}

/// The engines that a new game can be started on.
pub fn game_engines() -> Vec<&'static str> {
    EngineKind::ALL.map(EngineKind::name).into()
}

/// Starts a game that depends on nothing, and has the scenario `first-battle`.
pub fn new_game(folder: &Path, engine: &str) -> Outcome<Started> {
    let content = match EngineKind::named(engine) {
        Some(EngineKind::Fleet) => include_str!("templates/fleet-game.yaml"),
        Some(EngineKind::Ground) => include_str!("templates/ground-game.yaml"),
        None => {
            let problem = Diagnostic::error(Code::Engine, format!("this release has no engine `{engine}`"));
            return problem.maybe_help(suggestion(engine, game_engines())).fail();
        }
    };
    let manifest = |id: &str| Ok(format!("id: {id}\nversion: 0.1.0\nformat: {FORMAT}\nengine: {engine}\n"));
    new_pack(folder, engine, manifest, vec![(CONTENT.to_owned(), schema(engine, "") + content)])
}

fn new_pack(
    folder: &Path,
    engine: &str,
    manifest: impl Fn(&str) -> Outcome<String>,
    mut files: Vec<(String, String)>,
) -> Outcome<Started> {
    let is_visible = |entry: PathBuf| !entry.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".");
    if storage::is_file(folder) || storage::entries(folder).any(is_visible) {
        let problem = Diagnostic::error(Code::Unwritable, format!("`{}` is already in use", folder.display()));
        return problem.help("choose a folder that is empty, or does not exist yet").fail();
    }
    let id = id_of(folder)?;
    files.insert(0, (MANIFEST.to_owned(), schema("pack", "") + &manifest(&id)?));
    let wanted = [
        "pack.json",
        &format!("{engine}.json"),
        &format!("{engine}-tests.json"),
        &format!("stubs/{engine}.lua"),
        "stubs/tests.lua",
    ];
    let supporting = |(path, text): (String, String)| {
        Some((format!("{SUPPORT}/{}", path.split_once('/').filter(|(_, name)| wanted.contains(name))?.1), text))
    };
    let mut support: Vec<(String, String)> = generated_files().into_iter().filter_map(supporting).collect();
    support.extend(
        content::pack::library_scripts().map(|(name, text)| (format!("{SUPPORT}/library/{name}"), text.to_owned())),
    );
    let luarc = json!({"runtime.version": "Lua 5.4", "workspace.library": [format!("{SUPPORT}/stubs"), format!("{SUPPORT}/library")]});
    support.push((".luarc.json".into(), format!("{luarc:#}\n")));
    for (path, text) in support.iter().filter(|(path, _)| !storage::exists(&folder.join(path))) {
        write_new(&folder.join(path), text.as_bytes())?;
    }
    let paths =
        files.iter().map(|(path, text)| write_new(&folder.join(path), text.as_bytes()).map(|()| folder.join(path)));
    Ok((id, paths.collect::<Outcome<_>>()?))
}
