//! New mods and games, and the bundled packs under an editor.

use std::path::Path;

use authoring::{Control, Edit, EntryId, Field, Sample, Setup, Workspace, game_engines, shelf, start_game, start_mod};
use sandtable::Code;
use serde_json::{Value, json};

use crate::bench::assert_sound;

fn open(folder: &Path) -> Workspace {
    Workspace::open(Setup { own: Some(folder.to_owned()), ..Setup::default() })
}

/// An empty mod of each bundled game.
fn mods(folder: &Path) -> Vec<Workspace> {
    let start = |id: String| {
        let own = folder.join(format!("my-{id}"));
        start_mod(&own, &Setup { packs: vec![id], ..Setup::default() }, Sample::Without).unwrap();
        open(&own)
    };
    let mods: Vec<_> = shelf(None).into_iter().filter(|pack| pack.is_game).map(|game| start(game.id)).collect();
    assert!(!mods.is_empty());
    mods
}

#[test]
fn a_new_game_of_each_engine_fights_to_a_win() {
    let folder = tempfile::tempdir().unwrap();
    for engine in game_engines() {
        let game = folder.path().join(format!("My {engine}"));
        assert_eq!(start_game(&game, engine).unwrap(), format!("my-{engine}"));
        let workspace = open(&game);
        assert_sound(workspace.snapshot());
        let fought = workspace.game().unwrap().start("first-battle", None).unwrap().fight().unwrap();
        assert!(fought.ending().unwrap().winner.is_some());
        assert_eq!(start_game(&game, engine).unwrap_err().code, Code::Unwritable);
    }
    assert_eq!(start_game(&folder.path().join("x"), "flete").unwrap_err().help.unwrap(), "did you mean `fleet`?");
}

#[test]
fn a_mod_of_any_game_has_if_asked_a_sample_whose_test_passes() {
    let folder = tempfile::tempdir().unwrap();
    let new = game_engines().into_iter().map(|engine| {
        start_game(&folder.path().join(engine), engine).unwrap();
        folder.path().join(engine).to_string_lossy().into_owned()
    });
    let games = shelf(None).into_iter().filter(|pack| pack.is_game).map(|game| game.id).chain(new);
    for (number, game) in games.enumerate() {
        for (name, sample, files, tests) in [("full", Sample::With, 4, 1), ("bare", Sample::Without, 1, 0)] {
            let (of, own) = (
                Setup { packs: vec![game.clone()], ..Setup::default() },
                folder.path().join(format!("{name}-{number}")),
            );
            let id = start_mod(&own, &of, sample).unwrap();
            let workspace = Workspace::open(Setup { own: Some(own), ..of });
            assert_sound(workspace.snapshot());
            assert_eq!(workspace.snapshot().files().iter().filter(|file| file.is_own).count(), files);
            let results = workspace.game().unwrap().test(&id);
            assert_eq!(results.iter().filter(|result| result.failure.is_none()).count(), tests, "{results:?}");
        }
    }
}

#[test]
fn the_command_starts_a_game_and_names_a_battle_that_runs() {
    let folder = tempfile::tempdir().unwrap();
    let run = |place: &str, arguments: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sandtable"));
        let output = command.current_dir(folder.path().join(place)).args(arguments).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    assert!(run("", &["new", "hills", "--engine", "ground"]).1.contains("sandtable run first-battle"));
    assert_eq!(run("hills", &["run", "first-battle"]).0, 0);
    assert_eq!([run("", &["new", "x"]).0, run("", &["new", "x", "--engine", "air"]).0], [2, 2]);
}

#[test]
fn a_folder_is_opened_for_writing_and_an_id_for_reading() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(Setup::of(folder.path().to_str().unwrap()).own.as_deref(), Some(folder.path()));
    assert_eq!(Setup::of(folder.path().join("pack.yaml").to_str().unwrap()).own.as_deref(), Some(folder.path()));
    assert!(["distant-sectors", "somewhere/mod.zip"].iter().all(|name| Setup::of(name).packs == [*name]));
}

#[test]
fn every_kind_of_every_bundled_game_can_be_created_and_duplicated_without_an_error() {
    let folder = tempfile::tempdir().unwrap();
    for mut workspace in mods(folder.path()) {
        for kind in workspace.snapshot().kinds().into_iter().filter(|kind| kind.name != "rules") {
            let original = workspace.snapshot().entries(&kind.name).last().map(|listed| listed.entry.clone());
            let create = Edit::Create { kind: kind.name, id: "fresh".into(), fields: Value::Null };
            for edit in [create].into_iter().chain(original.map(|entry| Edit::Duplicate { entry, id: "copy".into() })) {
                workspace.preview(&edit).unwrap();
                let errors = workspace.snapshot().problems().iter().filter(|problem| problem.diagnostic.is_error());
                assert_eq!(errors.map(|error| error.diagnostic.to_string()).collect::<String>(), "", "{edit:?}");
            }
        }
    }
}

#[test]
fn every_ready_made_special_can_be_copied_with_its_script_or_derived_from() {
    for engine in game_engines() {
        let folder = tempfile::tempdir().unwrap();
        let own = folder.path().join("mine");
        start_game(&own, engine).unwrap();
        let mut workspace = Workspace::open(Setup { own: Some(own.clone()), ..Setup::default() });
        let specials = workspace.snapshot().entries("specials").iter().filter(|listed| listed.pack == "sandtable");
        let both = |entry: &EntryId| {
            let (entry, id) = (entry.clone(), entry.id.replace("sandtable:", "my-"));
            [Edit::Derive { entry: entry.clone(), id: format!("{id}-variant") }, Edit::Duplicate { entry, id }]
        };
        let edits = specials.flat_map(|listed| both(&listed.entry)).collect();
        workspace.apply(&Edit::Together { label: "Copy".into(), edits }).unwrap();
        assert_sound(workspace.snapshot());
        let original = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("scripts/library/{engine}/aura.lua"));
        assert_eq!(std::fs::read(own.join("scripts/my-aura.lua")).unwrap(), std::fs::read(original).unwrap());
    }
}

#[test]
fn every_number_of_every_bundled_game_can_be_set_and_set_back() {
    fn numbers(field: Field, found: &mut Vec<Field>) {
        let is_number = matches!(field.control, Control::Number { .. }) && field.value.is_some();
        field
            .children
            .iter()
            .filter(|child| !matches!(child.control, Control::List { .. }))
            .for_each(|child| numbers(child.clone(), found));
        found.extend(is_number.then_some(field));
    }
    let folder = tempfile::tempdir().unwrap();
    for mut workspace in mods(folder.path()) {
        let (snapshot, mut fields) = (workspace.snapshot().clone(), Vec::new());
        for listed in snapshot.kinds().iter().filter_map(|kind| snapshot.entries(&kind.name).last()) {
            numbers(snapshot.form(&listed.entry).unwrap(), &mut fields);
        }
        assert!(fields.len() > 50);
        let plus = |more: f64| {
            fields
                .iter()
                .map(move |field| (field.id.clone(), json!(field.value.as_ref().unwrap().as_f64().unwrap() + more)))
        };
        workspace.apply(&Edit::Set(plus(1.0).collect())).unwrap();
        for (field, wanted) in plus(1.0) {
            let value = workspace.snapshot().value(&field.entry, &field.keys).unwrap();
            assert!((value.as_f64().unwrap() - wanted.as_f64().unwrap()).abs() < 1e-9, "{field}: {value}");
        }
        workspace.apply(&Edit::Revert(plus(0.0).map(|(field, _)| field).collect())).unwrap();
        let own: Vec<_> =
            workspace.snapshot().files().iter().filter(|file| file.is_own).map(|file| file.text()).collect();
        assert_eq!(own.len(), 1, "{own:?}");
    }
}
