//! New mods and games, and the bundled packs under an editor.

use std::path::Path;

use sandtable::Code;
use sandtable::unstable::authoring::{
    Control, Edit, Field, Sample, Setup, Workspace, game_engines, shelf, start_game, start_mod,
};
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
fn a_new_game_of_each_engine_fights_and_can_be_modded() {
    let folder = tempfile::tempdir().unwrap();
    for engine in game_engines() {
        let (game, its_mod) = (folder.path().join(format!("My {engine}")), folder.path().join(format!("{engine}-mod")));
        assert_eq!(start_game(&game, engine).unwrap(), format!("my-{engine}"));
        let workspace = open(&game);
        assert_sound(workspace.snapshot());
        let fought = workspace.game().unwrap().start("my-battle", None).unwrap().fight().unwrap();
        assert!(fought.ending().unwrap().winner.is_some());
        assert_eq!(start_game(&game, engine).unwrap_err().code, Code::Unwritable);

        let packs = vec![game.to_string_lossy().into_owned()];
        start_mod(&its_mod, &Setup { packs: packs.clone(), ..Setup::default() }, Sample::Without).unwrap();
        assert_sound(Workspace::open(Setup { packs, own: Some(its_mod), home: None }).snapshot());
    }
    assert_eq!(start_game(&folder.path().join("x"), "flete").unwrap_err().help.unwrap(), "did you mean `fleet`?");
}

#[test]
fn a_mod_comes_with_a_sample_only_if_asked() {
    let folder = tempfile::tempdir().unwrap();
    let of = Setup { packs: vec!["distant-sectors".into()], ..Setup::default() };
    for (name, sample, files) in [("full", Sample::With, 4), ("bare", Sample::Without, 1)] {
        start_mod(&folder.path().join(name), &of, sample).unwrap();
        let workspace = open(&folder.path().join(name));
        assert_sound(workspace.snapshot());
        assert_eq!(workspace.snapshot().files().iter().filter(|file| file.is_own).count(), files);
    }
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
