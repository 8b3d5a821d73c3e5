//! Packs, patches and paths.

use std::path::Path;

use sandtable::{Game, Loader, Selection};
use serde_json::{Value, json};

use super::player::{accepted, game_in, game_of, sample_games, try_out};
use super::{Dice, fuzz, mutate};
use crate::yard::{ROOT, Yard, files_in, zipped};

#[rustfmt::skip]
const KINDS: [&str; 15] = [
    "terrain", "factions", "specials", "maps", "scenarios", "campaigns", "studies", "weapons", "hulls", "ships", "fleets",
    "units", "chassis", "relics", "rules",
];

fn folders(packs: &[&str]) -> Selection {
    Selection::of(packs.iter().map(|pack| Path::new(ROOT).join(pack)))
}

#[test]
fn packs() {
    let games = sample_games();
    let mut loaders: Vec<Loader> = games.iter().map(|_| Loader::default()).collect();
    fuzz("packs", 20, |dice, yard| {
        let game = dice.below(games.len());
        let mut selection = folders(games[game]);
        let pack = dice.below(selection.packs.len());
        let mut files = files_in(selection.packs[pack].as_ref());
        files.retain(|path, _| !path.ends_with(".md"));
        let path = files.keys().filter(|path| !path.ends_with(".svg")).cloned().collect::<Vec<_>>();
        let path = dice.pick(&path).clone();
        files.insert(path.clone(), mutate::file(dice, &path, &files[&path]));
        let location = match dice.below(12) {
            0 => yard.write("pack.zip", mutate::bytes(dice, &zipped(&files))),
            _ => yard.write_all("pack", &files),
        };
        selection.packs[pack] = location.display().to_string();
        selection.with_tests = path.starts_with("tests/");
        let Some(game) = game_in(loaders[game].load(&selection)) else { return false };
        if selection.with_tests {
            game.packs().last().map(|id| game.test(id));
        }
        try_out(dice, &game, &path);
        true
    });
}

/// A game, with all of its merged content as one tree, defaults included.
struct Base {
    packs: &'static [&'static str],
    game: Game,
    tree: Value,
    loader: Loader,
}

fn bases() -> Vec<Base> {
    let base = |packs| {
        let (game, mut tree) = (game_of(packs), json!({}));
        for kind in KINDS {
            for id in game.list(kind).unwrap_or_default() {
                game.show(&format!("{kind}.{id}")).into_iter().for_each(|entry| tree[kind][&id] = entry);
            }
        }
        tree["rules"] = game.show("rules").unwrap();
        Base { packs, game, tree, loader: Loader::default() }
    };
    sample_games().into_iter().map(base).collect()
}

/// A change to the value at `keys`, which is plain or has an operator.
fn change(dice: &mut Dice, tree: &Value, keys: &[String]) -> Value {
    let value = mutate::altered(dice, tree, keys);
    match (dice.below(10), &value) {
        (0, _) => json!({"$delete": true}),
        (1, _) => json!({"$replace": value}),
        (2, _) => json!({*dice.pick(&["$add", "$mul", "$append", "$remove", "extends"]): value}),
        (3 | 4, Value::Number(_)) => json!({*dice.pick(&["$add", "$mul"]): value}),
        (3 | 4, Value::Array(_)) => json!({*dice.pick(&["$append", "$remove"]): value}),
        _ => value,
    }
}

#[test]
fn patches() {
    let mut bases = bases();
    fuzz("patches", 20, |dice, yard| {
        let base = dice.below(bases.len());
        let Base { packs, game, tree, loader } = &mut bases[base];
        let depends: Value = game.packs().into_iter().map(|id| (id, json!("*"))).collect();
        let (mut selection, mut hint) = (folders(packs), String::new());
        for id in (0..dice.few()).map(|number| format!("mod-{number}")) {
            let mut keys = mutate::way_down(dice, tree);
            // A patch cannot speak of one item of a list.
            let list = (0..keys.len()).find(|&end| tree.pointer(&mutate::pointer(&keys[..end])).unwrap().is_array());
            keys.truncate(list.unwrap_or(keys.len()));
            hint = keys.join(".");
            let nest = |inner, keys: &[String]| keys.iter().rfold(inner, |inner, key| json!({key: inner}));
            let change = change(dice, tree, &keys);
            let patch = match (dice.below(6), &keys[..]) {
                (0, [kind, entry, inner @ ..]) if kind != "rules" => {
                    let (mut patch, written) = (nest(change, inner), &tree[kind][entry]);
                    let tested = mutate::way_down(dice, written);
                    let test = json!({*dice.pick(&["$min", "$max", "$has"]): mutate::altered(dice, written, &tested)});
                    if let Some(patch) = patch.as_object_mut().filter(|_| dice.one_in(2)) {
                        patch.insert("$where".into(), nest(test, &tested));
                    }
                    json!({kind: {"$all": [patch]}})
                }
                (1, [kind, entry, inner @ ..]) if kind != "rules" && !inner.is_empty() => {
                    let mut child = nest(change, inner);
                    child["extends"] = json!(entry);
                    hint = format!("{kind}.child");
                    json!({kind: {"child": child}})
                }
                _ => nest(change, &keys),
            };
            let manifest = json!({"id": id, "version": "1.0.0", "format": 1, "depends": depends});
            yard.write(&format!("{id}/pack.yaml"), manifest.to_string());
            yard.write(&format!("{id}/patch.yaml"), patch.to_string());
            selection.packs.push(yard.path(&id).display().to_string());
        }
        game_in(loader.load(&selection)).map(|game| try_out(dice, &game, &hint)).is_some()
    });
}

/// Sets many numbers as high or as low as they may be, which it learns from the refusals.
fn at_extremes(
    dice: &mut Dice,
    yard: &Yard,
    tree: &Value,
    loader: &mut Loader,
    mut selection: Selection,
) -> Option<Game> {
    let mut wanted = Vec::new();
    for _ in 0..*dice.pick(&[8, 30, 120]) {
        let keys = mutate::way_down(dice, tree);
        let is_number = tree.pointer(&mutate::pointer(&keys)).is_some_and(Value::is_number);
        let value = *dice.pick(&["1000000000", "1000000000", "-1000000000", "0", "1"]);
        wanted.extend(is_number.then(|| (keys.join("."), value.to_owned())));
    }
    for _ in 0..5 {
        selection.settings = wanted.iter().map(|(path, value)| format!("{path}={value}")).collect();
        yard.write("settings", selection.settings.join("\n"));
        let loaded = loader.load(&selection);
        if loaded.game.is_some() {
            return game_in(loaded);
        }
        for problem in loaded.diagnostics.iter().filter(|problem| problem.is_error()) {
            let number = problem.place.as_ref().and_then(|place| place.file().strip_prefix("--set"));
            let place =
                number.map_or_else(|| dice.below(wanted.len()), |number| number.trim().parse().unwrap_or(1) - 1);
            let bound = problem.message.split_once(", but").and_then(|(rule, _)| rule.rsplit(' ').next());
            let bound = bound.filter(|bound| number.is_some() && bound.parse::<f64>().is_ok());
            wanted.get_mut(place).into_iter().for_each(|(_, value)| *value = bound.unwrap_or_default().into());
        }
        wanted.retain(|(_, value)| !value.is_empty());
    }
    None
}

#[test]
fn paths() {
    let mut bases = bases();
    fuzz("paths", 10, |dice, yard| {
        let base = dice.below(bases.len());
        let Base { packs, game, tree, loader } = &mut bases[base];
        let damaged =
            |dice: &mut Dice, text: String| String::from_utf8_lossy(&mutate::text(dice, text.as_bytes())).into();
        for _ in 0..20 {
            let path = mutate::way_down(dice, tree).join(".");
            let path: String = damaged(dice, path);
            yard.write("path", &path);
            drop((accepted(game.show(&path)), accepted(game.explain(&path)), accepted(game.list(&path))));
        }
        let mut selection = folders(packs);
        if dice.one_in(2) {
            let loaded = at_extremes(dice, yard, tree, loader, selection);
            return loaded.map(|game| (0..3).for_each(|_| try_out(dice, &game, ""))).is_some();
        }
        for _ in 0..dice.few() {
            let keys = mutate::way_down(dice, tree);
            let setting = format!("{}={}", keys.join("."), change(dice, tree, &keys));
            selection.settings.push(if dice.one_in(4) { damaged(dice, setting) } else { setting });
        }
        yard.write("settings", selection.settings.join("\n"));
        game_in(loader.load(&selection)).map(|game| try_out(dice, &game, &selection.settings[0])).is_some()
    });
}
