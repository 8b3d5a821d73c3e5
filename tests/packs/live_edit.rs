//! A running battle takes edited content, and a recording keeps all of it.

use sandtable::{Battle, Command, Recorder, Recording};
use serde_json::json;

use crate::workshop::{Workshop, play_turn};

const COUNTER: &str = "return { turn_started = function(self, battle)
  self.state.n = self.state.n + self.params.step
  battle:log('{n}', { n = self.state.n })
end }";

fn counter(step: i32, state: &str) -> Workshop {
    Workshop::with_special(&format!("params: {{step: {{default: {step}}}}}, state: {{{state}}}"), COUNTER)
}

fn after_a_turn(workshop: &Workshop) -> Battle {
    let mut battle = workshop.game().start("duel", None).unwrap();
    play_turn(&mut battle).unwrap();
    battle
}

#[test]
fn state_stays_while_figures_and_scripts_change() {
    let mut battle = after_a_turn(&counter(1, "n: 0"));
    let edited = counter(10, "fresh: 7, n: 500").file("m/s.lua", &COUNTER.replace("'{n}'", "'now {n}'"));
    battle.edit(&edited.game()).unwrap();
    assert_eq!(play_turn(&mut battle).unwrap(), ["now 11"]);
    assert_eq!(battle.facts()["specials"]["s"], json!({"fresh": 7, "n": 11}));
}

#[test]
fn an_edit_that_changes_nothing_changes_nothing() {
    let workshop = Workshop::with("");
    let (game, reloaded) = (workshop.game(), workshop.game());
    for scenario in ["wall-and-cannon", "first-contact", "into-the-veil", "ghosts"] {
        let mut battle = game.start(scenario, None).unwrap();
        let untouched = battle.clone().fight().unwrap();
        for step in 0.. {
            if step % 5 == 0 {
                battle.edit(&reloaded).unwrap();
            }
            battle.apply(&Command::Advance).unwrap();
            if battle.ending().is_some() {
                break;
            }
        }
        assert_eq!(battle.hash(), untouched.hash(), "{scenario}");
    }
}

#[test]
fn damage_taken_stays_and_an_edit_never_kills() {
    let wound = "return { battle_started = function(_, battle) battle:ships()[1]:damage(5) end }";
    let with_structure = |structure: i32| {
        Workshop::with_special("", wound)
            .file("m/hull.yaml", &format!("hulls: {{distant-sectors:frigate: {{structure: {structure}}}}}"))
            .game()
    };
    let mut battle = with_structure(8).start("duel", None).unwrap();
    battle.apply(&Command::Advance).unwrap();
    for (structure, left) in [(20, 15), (2, 1), (8, 3)] {
        battle.edit(&with_structure(structure)).unwrap();
        assert_eq!(battle.facts()["pieces"]["A-one"]["structure"], left);
    }
}

#[test]
fn a_special_can_be_attached_and_detached_mid_battle() {
    let plain = counter(1, "n: 0");
    let mut battle = after_a_turn(&plain);
    let mounts = "ships: {distant-sectors:earth-frigate: {mounts: {$replace: {big: {weapon: photonic-cannon}}}}}";
    battle.edit(&counter(1, "n: 0").file("m/ship.yaml", mounts).game()).unwrap();
    play_turn(&mut battle).unwrap();
    assert_eq!(battle.facts()["pieces"]["A-one"]["statuses"], json!(["immobile"]));
    battle.edit(&plain.game()).unwrap();
    assert_eq!(battle.facts()["pieces"]["A-one"]["statuses"], json!([]));
}

#[test]
fn what_is_gone_or_has_changed_type_is_refused_and_the_old_content_stays() {
    let mut battle = after_a_turn(&counter(1, "n: 0"));
    let other_ships = Workshop::with(&crate::workshop::DUEL.replace("duel", "other"));
    for (edited, reason) in
        [(counter(1, "n: text"), "`n`"), (Workshop::with(crate::workshop::DUEL), "`m:s`"), (other_ships, "`m:duel`")]
    {
        let refusal = battle.edit(&edited.game()).unwrap_err();
        assert!(refusal.code.name() == "live-edit" && refusal.message.contains(reason), "{refusal}");
    }
    assert_eq!(play_turn(&mut battle).unwrap(), ["2"]);
}

#[test]
fn a_recording_with_orders_and_a_live_edit_verifies_without_its_packs() {
    let workshop = counter(1, "n: 0");
    let mut recorder = Recorder::start(&workshop.game(), "duel", Some("any text".into())).unwrap();
    recorder
        .apply(&Command::Orders { piece: "A-one".into(), orders: json!({"plan": [{"turn": 1}], "reserve": 0.5}) })
        .unwrap();
    while recorder.battle().turn() == 1 {
        recorder.apply(&Command::Advance).unwrap();
    }
    recorder.edit(&counter(10, "n: 0").game()).unwrap();
    while recorder.battle().ending().is_none() {
        recorder.apply(&Command::Advance).unwrap();
    }
    recorder.finish().write(&workshop.path("battle.json")).unwrap();
    std::fs::remove_dir_all(workshop.path("m")).unwrap();
    let recording = Recording::read(&workshop.path("battle.json")).unwrap();
    assert!(recording.events().any(|event| event.text == "11"));
    recording.verify().unwrap();
}
