//! Other programs' files.

use std::io::{Cursor, Read};
use std::path::Path;

use authoring::{Import, Setup, Workspace, export};

use super::player::{accepted, game_of, read, try_out};
use super::{Dice, fuzz, is_long, mutate};
use crate::yard::{Files, ROOT, Yard, files_in, zipped};

/// Imports a file into a new mod of the game in this folder of the repository, and plays what comes of it.
fn import(dice: &mut Dice, yard: &Yard, game: &str, file: &Path) -> bool {
    let id = game.rsplit('/').next().unwrap();
    yard.write("mod/pack.yaml", format!("id: mod\nversion: 1.0.0\nformat: 1\ndepends: {{{id}: '*'}}\n"));
    let setup = Setup { packs: vec![format!("{ROOT}/{game}")], own: Some(yard.path("mod")), home: None };
    let mut workspace = Workspace::open(setup.clone());
    let import = Import::of(file, &setup, workspace.snapshot());
    import.diagnostics.iter().take(50).for_each(read);
    assert_eq!(import.edit.is_none(), import.diagnostics.iter().any(|problem| problem.is_error()));
    let Some(_) = import.edit.and_then(|edit| accepted(workspace.apply(&edit))) else { return false };
    let game = workspace.snapshot().game().expect("an import that finds no error must leave none");
    import.scenario.into_iter().for_each(|scenario| try_out(dice, game, &scenario));
    true
}

fn unzipped(zip: &[u8]) -> Files {
    let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let file = |place| {
        let (mut entry, mut bytes) = (zip.by_index(place).ok()?, Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        Some((entry.name().unwrap().to_string(), bytes))
    };
    (0..).map_while(file).collect()
}

#[test]
fn spreadsheets() {
    let mut games = vec![
        ("tests/fixtures/format-1/tiny", ["weapons", "hulls", "ships", "rules"]),
        ("tests/fixtures/format-1/islet", ["units", "terrain", "chassis", "scenarios"]),
    ];
    games.extend(is_long().then_some(("packs/distant-sectors", ["weapons", "hulls", "factions", "fleets"])));
    let games: Vec<_> = games.into_iter().map(|(folder, kinds)| (folder, kinds, game_of(&[folder]))).collect();
    fuzz("spreadsheets", 8, |dice, yard| {
        let (folder, kinds, game) = dice.pick(&games);
        let (kind, ending) = (dice.pick(kinds).to_string(), *dice.pick(&["csv", "csv", "tsv", "xlsx", "xlsx"]));
        let file = yard.path(&format!("{kind}.{ending}"));
        export(game, &[kind], &file).unwrap();
        let old = std::fs::read(&file).unwrap();
        let new = match ending {
            "xlsx" if dice.one_in(8) => mutate::bytes(dice, &old),
            "xlsx" => {
                let mut parts = unzipped(&old);
                let wanted = *dice.pick(&["sheet1.xml", "sheet1.xml", "sheet1.xml", "Strings", "workbook", "styles"]);
                let some = parts.iter_mut().filter(|(name, _)| name.contains(wanted));
                some.take(1 + dice.below(2)).for_each(|(_, bytes)| *bytes = mutate::text(dice, bytes));
                zipped(&parts)
            }
            _ => mutate::text(dice, &old),
        };
        std::fs::write(&file, new).unwrap();
        import(dice, yard, folder, &file)
    });
}

#[test]
fn maps_and_levels() {
    let samples = files_in(&Path::new(ROOT).join("tests/hardening/samples/imports"));
    let (ground, fleet) = ("tests/fixtures/format-1/islet", "tests/fixtures/format-1/tiny");
    // The file that is imported, the one that is damaged, and the game.
    let mut cases = vec![
        ("squares.tmx", "squares.tmx", ground),
        ("squares.tmx", "set.tsx", ground),
        ("hexes.tmx", "hexes.tmx", ground),
        ("hexes.tmx", "hexes.tmx", fleet),
        ("hexes.tmj", "hexes.tmj", ground),
        ("hexes.tmj", "hexes.tmj", fleet),
    ];
    let levels = [("level.json", "packs/lunar-front"), ("scenario.json", "packs/distant-sectors")];
    cases.extend(levels.repeat(if is_long() { 3 } else { 1 }).into_iter().map(|(file, game)| (file, file, game)));
    fuzz("maps-and-levels", 6, |dice, yard| {
        let (file, damaged, game) = *dice.pick(&cases);
        yard.write_all("files", &samples);
        yard.write(&format!("files/{damaged}"), mutate::file(dice, damaged, &samples[damaged]));
        import(dice, yard, game, &yard.path("files").join(file))
    });
}
