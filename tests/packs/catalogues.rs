//! A text is translated by the catalogue of the pack that wrote it, wherever it has been kept.

use sandtable::view::View;
use sandtable::{Game, Language, Recorder, Recording, Save};
use serde_json::{Value, json};

use crate::workshop::Workshop;

const GROUND: &str = "depends: {lunar-front: ^1.0}\n";
const BOMB: &str = "
units: {bomb: {extends: bison, name: Mine}}
scenarios:
  field:
    rows: '. m . .'
    sides:
      union: {pieces: {a: {type: bomb, at: [0, 0]}, b: {type: bomb, at: [2, 0]}}}
      xenon: {pieces: {c: {type: bison, at: [3, 0]}}}
";
const PIT: &str = "terrain: {pit: {extends: plain, name: Mine, symbol: m}}\n";
const LANDMINE: &str = "msgid \"Mine\"\nmsgstr \"Landmine\"\n";
const BERGWERK: &str = "msgid \"Mine\"\nmsgstr \"Bergwerk\"\n";

/// One mod has a unit called Mine, and another, which it depends on, a terrain.
fn two_mods(units: &str, terrain: &str) -> Workshop {
    let pit = Workshop::new().pack("pit", GROUND).file("pit/a.yaml", PIT).file("pit/locales/de.po", terrain);
    pit.pack("bomb", "depends: [lunar-front, pit]\n").file("bomb/a.yaml", BOMB).file("bomb/locales/de.po", units)
}

fn game(workshop: &Workshop) -> Game {
    workshop.load().into_game().unwrap()
}

/// The first unit's type and name, and the terrain's name.
fn mines(view: &View, language: &Language) -> [String; 3] {
    let pit = view.board.terrain.iter().find(|area| area.symbol == "m").unwrap();
    [&view.pieces[0].kind, &view.pieces[0].name, &pit.name].map(|text| language.translate(text))
}

fn mines_in_german(workshop: &Workshop) -> [String; 3] {
    let game = game(workshop);
    mines(&game.start("field", None).unwrap().view(None).unwrap(), &game.language("de").unwrap())
}

const BOTH: [&str; 3] = ["Landmine", "Union Landmine 1", "Bergwerk"];

#[test]
fn two_mods_translate_one_word_each_in_its_own_way() {
    assert_eq!(mines_in_german(&two_mods(LANDMINE, BERGWERK)), BOTH);
    assert_eq!(mines_in_german(&two_mods("", BERGWERK)), ["Mine", "Union Mine 1", "Bergwerk"]);
    assert_eq!(mines_in_german(&two_mods(LANDMINE, "")), ["Landmine", "Union Landmine 1", "Mine"]);
}

#[test]
fn a_context_tells_two_meanings_apart_in_one_pack_and_is_offered_to_other_languages() {
    let po =
        format!("{LANDMINE}\nmsgctxt \"terrain\"\n{BERGWERK}\nmsgctxt \"verb\"\nmsgid \"Mine\"\nmsgstr \"Graben\"\n");
    let workshop =
        Workshop::new().pack("m", GROUND).file("m/a.yaml", &format!("{BOMB}{PIT}")).file("m/locales/de.po", &po);
    assert_eq!(mines_in_german(&workshop), BOTH);
    let diagnostics = workshop.json("m", &["check"], 0)["diagnostics"].clone();
    let stale = diagnostics.as_array().unwrap().iter().filter(|problem| problem["code"] == "stale-translation");
    assert_eq!(stale.map(|problem| &problem["line"]).collect::<Vec<_>>(), [9]);
    for (language, file, words) in [("de", "de.po", "Bergwerk"), ("fr", "fr/m.po", "")] {
        workshop.json("m", &["translate", "--language", language], 0);
        let written = std::fs::read_to_string(workshop.path("m/locales").join(file)).unwrap();
        assert!(written.contains(&format!("\nmsgctxt \"terrain\"\nmsgid \"Mine\"\nmsgstr \"{words}\"")), "{written}");
    }
    assert_eq!(mines_in_german(&workshop), BOTH);
}

#[test]
fn a_name_that_a_mod_patches_in_is_that_mods_to_translate() {
    let renaming = "units: {'bomb:bomb': {name: Charge}}";
    let workshop = two_mods(LANDMINE, BERGWERK).pack("late", "depends: [bomb]\n").file("late/a.yaml", renaming);
    let workshop = workshop.file("late/locales/de.po", "msgid \"Charge\"\nmsgstr \"Ladung\"\n");
    assert_eq!(mines_in_german(&workshop), ["Ladung", "Union Ladung 1", "Bergwerk"]);
}

#[test]
fn one_file_may_still_hold_the_texts_of_other_packs() {
    let workshop = two_mods("", BERGWERK).pack("all", "depends: [bomb]\n").file("all/locales/de.po", LANDMINE);
    assert_eq!(mines_in_german(&workshop), BOTH);
}

#[test]
fn a_save_and_a_recording_are_told_as_the_battle_was() {
    let workshop = two_mods(LANDMINE, BERGWERK);
    let (game, file) = (game(&workshop), workshop.path("kept.json"));
    let (language, recorder) = (game.language("de").unwrap(), Recorder::start(&game, "field", None).unwrap());
    Save::of(recorder.battle(), &[]).unwrap().write(&file).unwrap();
    let saved = Save::read(&file).unwrap().open().unwrap();
    assert_eq!(mines(&saved.view(None).unwrap(), &language), BOTH);
    let file = workshop.path("recording.json");
    recorder.finish().write(&file).unwrap();
    assert_eq!(mines(&game::ReplayFrames::of(Recording::read(&file).unwrap()).unwrap().view(0), &language), BOTH);
}

#[test]
fn a_recording_of_format_1_is_shown_in_the_words_that_it_holds() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1/recording.json");
    let told = Workshop::new().json("", &["replay", file, "--language", "ru", "--pack", "distant-sectors-ru"], 0);
    assert!(told["log"].as_array().unwrap().contains(&json!("Turn 1")), "{told}");
}

#[test]
fn a_name_is_not_taken_for_a_label_of_the_programs_but_may_share_its_games_translation() {
    let scenario = "
scenarios:
  duel:
    rules: {battle: {max-turns: 1}}
    sides:
      left: {pieces: {one: {type: earth-frigate, name: Hurry, at: [-3, 0]}}}
      earth: {pieces: {two: {type: earth-frigate, name: Cold, at: [3, 0]}}}
";
    let workshop = Workshop::with(scenario);
    let battle = ["duel", "--pack", "m", "--pack", "distant-sectors-ru", "--language", "ru"];
    let greeting = workshop.run("", &[&["play"], &battle[..]].concat()).stdout;
    let view = serde_json::from_slice::<Value>(&greeting).unwrap()["view"].take();
    let names = |list: &str| view[list].as_array().unwrap().iter().map(|each| each["name"].clone()).collect::<Vec<_>>();
    assert_eq!(names("sides"), ["Left", "Земля"]);
    assert_eq!(names("pieces"), ["Hurry (Left)", "Cold (Земля)"]);
    let log = workshop.json("", &[&["run"], &battle[..]].concat(), 0)["log"].to_string();
    assert!(log.contains("Hurry (Left) ") && !log.contains("Быстрее") && !log.contains("Влево"), "{log}");
}
