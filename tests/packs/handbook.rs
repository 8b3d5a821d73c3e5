//! The handbook, and the first missions that themes name.

use sandtable::{Command, Loader, Selection};

use crate::workshop::Workshop;

const GAMES: [&str; 5] = ["distant-sectors", "lunar-front", "empire", "hamlet", "breach"];

/// One shooter takes a tenth of its attack, less the target's defence, with no luck and no answer.
const RANGE: &str = "
fields: {units: {weight: {type: integer, default: 0}, knack: {type: integer, default: 0, x-hidden: true}}}
rules: {combat: {luck: {$replace: {10: 1}}}}
units:
  archer: {extends: fighter, name: '<b>Archer</b>', strength: 9, attack-ground: 50, range-ground-max: 3, weight: 7, knack: 8}
  dummy: {extends: fighter, strength: 20, defence: 40, range-ground-max: 0}
";

fn range() -> Workshop {
    Workshop::new().pack("m", "depends: {breach: '*'}\n").file("m/content.yaml", RANGE)
}

#[test]
fn a_card_has_a_packs_own_fields_and_matchups_by_the_real_rules() {
    let game = range().game();
    let figures = game.card("units", "m:archer").unwrap().figures;
    let value = |caption: &str| figures.iter().find(|[name, _]| name.as_str() == caption).map(|[_, it]| it.to_string());
    assert_eq!((value("Weight"), value("Knack")), (Some("7".into()), None));
    let rows = game.matchups("units", "m:archer").unwrap().rows;
    let row = rows.iter().find(|row| row[0].as_str() == "Dummy").unwrap();
    assert_eq!([row[1].as_str(), row[2].as_str()], ["3", "0"]);
    assert!(game.matchups("units", "m:dummy").is_none());
}

#[test]
fn the_command_writes_one_page_in_which_a_packs_words_stay_words() {
    let workshop = range();
    assert!(workshop.run("", &["handbook", "m", "-o", "book.html"]).status.success());
    let page = std::fs::read_to_string(workshop.path("book.html")).unwrap();
    assert!(page.contains("&lt;b&gt;Archer&lt;/b&gt;") && !page.contains("<b>Archer"));
    assert!(["Trooper", "Crate", "Grenade", "data:image/svg+xml;base64,"].iter().all(|words| page.contains(words)));
}

#[test]
fn every_game_has_a_first_mission_that_guides_and_that_can_be_won() {
    for id in GAMES {
        let game = Loader::default().load(&Selection::of([id])).into_game().unwrap();
        let mut battle = game.start(&game.theme().first_mission.unwrap(), None).unwrap();
        let mut steps = 0;
        while battle.ending().is_none() {
            steps += battle.apply(&Command::Advance).unwrap().iter().filter(|event| event.kind == "point").count();
        }
        assert!(battle.winners() == [0] && steps >= 2, "{id}: {:?} after {steps} steps", battle.winners());
    }
}

#[test]
fn a_sound_that_is_missing_or_of_another_type_is_an_error() {
    for (file, is_sound) in [("pew.wav", true), ("pow.wav", false), ("pew.mp3", false)] {
        let content = format!("weapons: {{distant-sectors:laser-cannon: {{sound: {file}}}}}");
        let workshop = Workshop::with(&content).file("m/pew.wav", "RIFF").file("m/pew.mp3", "");
        assert_eq!(workshop.load().diagnostics.is_empty(), is_sound, "{file}");
    }
}

#[test]
fn in_empires_quick_start_an_enemy_is_seen_by_turn_ten() {
    let game = Loader::default().load(&Selection::of(["empire"])).into_game().unwrap();
    for seed in ["1", "2", "3"] {
        let mut battle = game.start("quick-start", Some(seed.into())).unwrap();
        while battle.view(Some(0)).unwrap().pieces.iter().all(|piece| piece.side == 0) {
            battle.apply(&Command::Advance).unwrap();
            assert!(battle.turn() <= 10, "seed {seed}");
        }
    }
}
