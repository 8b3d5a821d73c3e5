//! A saved battle goes on as if it had never stopped.

use sandtable::{Battle, Command, Game, Loader, Recording, Save, Selection};
use serde_json::{Value, json};

use crate::workshop::{DUEL, Workshop, play_turn};

pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

pub fn bundled(pack: &str, settings: &[&str]) -> Game {
    let mut selection = Selection::of([pack]);
    selection.settings = settings.iter().map(ToString::to_string).collect();
    Loader::default().load(&selection).into_game().unwrap()
}

pub fn advance(battle: &mut Battle, steps: usize) {
    (0..steps).for_each(|_| drop(battle.apply(&Command::Advance).unwrap()));
}

pub fn reopened(battle: &Battle) -> Battle {
    Save::of(battle, &[]).unwrap().open_on(battle.game()).unwrap()
}

/// One battle is saved and opened again before every step, and its twin never is.
fn assert_unchanged_by_saving(game: &Game, scenario: &str) {
    let mut twin = game.start(scenario, Some(7.into())).unwrap();
    let mut saved = twin.clone();
    while twin.ending().is_none() {
        saved = reopened(&saved);
        assert_eq!(saved.apply(&Command::Advance).unwrap(), twin.apply(&Command::Advance).unwrap(), "{scenario}");
    }
    let saved = reopened(&saved);
    assert_eq!((saved.hash(), saved.facts()), (twin.hash(), twin.facts()), "{scenario}");
    assert_eq!(saved.view(Some(0)).unwrap(), twin.view(Some(0)).unwrap(), "{scenario}");
}

#[test]
fn a_fleet_battle_with_walls_and_cannon_can_be_saved_at_every_step() {
    assert_unchanged_by_saving(&bundled("distant-sectors", &["rules.battle.max-turns=5"]), "wall-and-cannon");
}

#[test]
fn a_fleet_battle_with_cloaks_and_momentum_can_be_saved_at_every_step() {
    let settings = ["rules.battle.max-turns=6", "rules.movement.mode=momentum", "rules.sensing.mode=finite"];
    assert_unchanged_by_saving(&bundled("distant-sectors", &settings), "ghosts");
}

#[test]
fn a_fleet_battle_with_mines_and_boarders_can_be_saved_at_every_step() {
    assert_unchanged_by_saving(&bundled("outer-rim", &["rules.battle.max-turns=6"]), "salvage-rights");
}

pub fn islet(settings: &[&str]) -> Game {
    bundled(&format!("{FIXTURES}/islet"), settings)
}

pub fn step(piece: &str, to: [i32; 2]) -> Command {
    Command::Move { piece: piece.into(), to }
}

#[test]
fn a_ground_battle_can_be_saved_at_every_step() {
    let settings = ["rules.battle.max-turns=8", "scenarios.first-landing.sides.union.player=classic"];
    assert_unchanged_by_saving(&bundled("lunar-front", &settings), "first-landing");
}

#[test]
fn a_ground_battle_with_fog_bids_and_specials_can_be_saved_at_every_step() {
    for player in ["rules.players.default=classic", "rules.players.default=tactical"] {
        let game = islet(&[player]);
        ["raid", "auction"].into_iter().for_each(|scenario| assert_unchanged_by_saving(&game, scenario));
    }
}

#[test]
fn a_ground_player_who_saves_between_commands_undo_and_redo_loses_nothing() {
    let mut dice = rand_pcg::Pcg32::new(1, 1);
    for (fog, scenario) in [("true", "raid"), ("false", "raid"), ("true", "auction")] {
        let mut twin = islet(&[&format!("rules.fog.enabled={fog}")]).start(scenario, None).unwrap();
        advance(&mut twin, 1);
        let (mut saved, mut redone) = (twin.clone(), 0);
        while let Some(side) = (0..2).find(|&side| twin.awaits(side)) {
            saved = reopened(&saved);
            let legal = twin.legal(side).unwrap();
            assert_eq!(saved.legal(side).unwrap(), legal);
            assert_eq!(saved.view(Some(side)).unwrap(), twin.view(Some(side)).unwrap());
            let roll = rand_core::Rng::next_u32(&mut dice) as usize;
            let history = [Command::Undo, Command::Redo, Command::Redo].into_iter().nth(roll % 4);
            let history = history.filter(|command| legal.contains(command));
            let command = history.unwrap_or(legal[roll / 4 % legal.len()].clone());
            redone += usize::from(command == Command::Redo);
            assert_eq!(saved.apply(&command).unwrap(), twin.apply(&command).unwrap());
        }
        assert!(twin.ending().is_some() && redone > 0);
        assert_eq!(saved.hash(), twin.hash());
    }
}

#[test]
fn another_process_fights_on_from_a_save_to_the_same_end() {
    let workshop = Workshop::new();
    for (pack, scenario) in
        [("distant-sectors", "first-contact"), ("outer-rim", "salvage-rights"), ("lunar-front", "first-landing")]
    {
        let mut battle = bundled(pack, &["rules.battle.max-turns=7"]).start(scenario, Some(3.into())).unwrap();
        let unsaved = battle.clone().fight().unwrap();
        for steps in [0, 17, 24] {
            advance(&mut battle, steps);
            Save::of(&battle, &[]).unwrap().write(&workshop.path("save.json")).unwrap();
            let result = workshop.json("", &["run", "save.json"], 0);
            assert_eq!((&result["hash"], &result["seed"]), (&json!(unsaved.hash()), &json!("3")), "{scenario}");
        }
    }
}

const COUNTER: &str = "return {
  refresh = function(self) self.state.refreshed = self.state.refreshed + 1 end,
  turn_started = function(self, battle)
    self.state.n = self.state.n + self.params.step
    battle:log('{n}', { n = self.state.n })
    if self.params.retires then battle:retire() end
  end,
}";

/// A workshop whose `save.json` is of its duel after one turn.
fn saved_counter(settings: &[&str]) -> Workshop {
    let params = "params: {step: {default: 1}, retires: {default: false}}, state: {n: 0, refreshed: 0}";
    let workshop = Workshop::with_special(params, COUNTER);
    let mut selection = workshop.selection();
    selection.settings = settings.iter().map(ToString::to_string).collect();
    let mut battle = Loader::default().load(&selection).into_game().unwrap().start("duel", None).unwrap();
    play_turn(&mut battle).unwrap();
    Save::of(&battle, &[1]).unwrap().write(&workshop.path("save.json")).unwrap();
    workshop
}

#[test]
fn a_save_opens_with_its_settings_when_its_packs_are_gone_and_runs_no_hook() {
    let workshop = saved_counter(&["scenarios.duel.specials.s.step=5"]);
    std::fs::remove_dir_all(workshop.path("m")).unwrap();
    let save = Save::read(&workshop.path("save.json")).unwrap();
    assert_eq!(save.packs().collect::<Vec<_>>(), [("distant-sectors", "1.0.0"), ("m", "1.0.0")]);
    assert_eq!((save.scenario(), save.held()), ("m:duel", &[1][..]));
    let mut battle = save.open().unwrap();
    assert_eq!(battle.facts()["specials"]["s"], json!({"n": 5, "refreshed": 1}));
    assert_eq!(play_turn(&mut battle).unwrap(), ["10"]);
}

#[test]
fn a_special_that_retired_stays_retired() {
    let workshop = saved_counter(&["scenarios.duel.specials.s.retires=true"]);
    let mut battle = Save::read(&workshop.path("save.json")).unwrap().open().unwrap();
    assert_eq!(play_turn(&mut battle).unwrap(), [""; 0]);
}

#[test]
fn a_save_keeps_to_its_own_packs_unless_newer_ones_are_named() {
    let workshop = saved_counter(&[]).file("m/s.lua", &COUNTER.replace("'{n}'", "'now {n}'"));
    let has_line = |folder: &str, arguments: &[&str], line: &str| {
        workshop.json(folder, &[&["run"], arguments].concat(), 0)["log"].as_array().unwrap().contains(&json!(line))
    };
    assert!(has_line("m", &["../save.json"], "2"));
    assert!(has_line("", &["save.json", "--pack", "m"], "now 2"));
    assert!(has_line("", &["save.json", "--set", "scenarios.m:duel.specials.s.step=100"], "101"));

    let workshop = workshop.file("m/content.yaml", DUEL);
    let refusal = &workshop.json("", &["run", "save.json", "--pack", "m"], 1)["diagnostics"][0];
    assert_eq!(refusal["code"], "live-edit");
    assert!(refusal["help"].as_str().unwrap().contains("`renames`"), "{refusal}");
    assert_eq!(workshop.run("", &["run", "save.json", "--seed", "2"]).status.code(), Some(2));
}

#[test]
fn a_battle_that_took_a_live_edit_is_saved_with_the_new_content() {
    let workshop = saved_counter(&[]);
    let mut battle = Save::read(&workshop.path("save.json")).unwrap().open().unwrap();
    battle.edit(&workshop.file("m/s.lua", &COUNTER.replace("'{n}'", "'now {n}'")).game()).unwrap();
    battle.edit(&Workshop::with(DUEL).game()).unwrap_err();
    assert_eq!(play_turn(&mut Save::of(&battle, &[]).unwrap().open().unwrap()).unwrap(), ["now 2"]);
}

#[test]
fn a_recording_of_a_save_begins_there_and_verifies() {
    let workshop = saved_counter(&[]);
    workshop.json("", &["run", "save.json", "--record", "rest.json"], 0);
    let recording = Recording::read(&workshop.path("rest.json")).unwrap();
    assert_eq!(recording.events().next().unwrap().text, "Turn 2");
    recording.verify().unwrap();
}

#[test]
fn a_save_replaces_a_save_and_no_other_file() {
    let workshop = saved_counter(&[]);
    workshop.json("", &["run", "save.json", "--record", "recording.json"], 0);
    let save = Save::read(&workshop.path("save.json")).unwrap();
    let text = std::fs::read_to_string(workshop.path("save.json")).unwrap();
    let mut sorted: Value = serde_json::from_str(&text).unwrap();
    sorted.sort_all_objects();
    workshop.write("sorted.json", format!("\u{feff}{sorted:#}").replace('\n', "\r\n").as_bytes());
    assert_eq!(workshop.json("", &["run", "sorted.json"], 0), workshop.json("", &["run", "save.json"], 0));
    save.write(&workshop.path("sorted.json")).unwrap();
    assert_eq!(std::fs::read_to_string(workshop.path("sorted.json")).unwrap(), text);

    for other in ["m/content.yaml", "recording.json", "m"] {
        let before = std::fs::read(workshop.path(other)).ok();
        assert_eq!(save.write(&workshop.path(other)).unwrap_err().code.name(), "unwritable");
        assert_eq!(std::fs::read(workshop.path(other)).ok(), before);
    }
}

#[test]
fn a_save_does_not_hold_the_saves_that_lie_in_its_pack() {
    let workshop = saved_counter(&[]);
    std::fs::rename(workshop.path("save.json"), workshop.path("m/earlier.json")).unwrap();
    Save::of(&workshop.game().start("duel", None).unwrap(), &[]).unwrap().write(&workshop.path("save.json")).unwrap();
    assert_eq!(std::fs::read_to_string(workshop.path("save.json")).unwrap().matches("sandtable-save").count(), 1);
}

fn fixture(name: &str) -> Battle {
    Save::read(format!("{FIXTURES}/{name}.json").as_ref()).unwrap().open().unwrap()
}

#[test]
fn fleet_saves_of_format_1_open_and_play_on() {
    // Saved in turn 2, after a ship was given two sets of orders and the second was taken back.
    let mut battle = fixture("fleet-orders");
    assert_eq!((battle.scenario(), battle.turn()), ("tiny:duel", 2));
    for command in [Command::Redo, Command::Undo, Command::Undo] {
        battle.apply(&command).unwrap();
    }
    battle.apply(&Command::Undo).unwrap_err();
    assert!(battle.fight().unwrap().ending().is_some());

    // Saved within a round, with a rocket in flight and specials that tell what they have kept.
    let mut battle = fixture("fleet-round");
    assert_eq!(battle.view(None).unwrap().markers[0].name, "rocket");
    assert_eq!(play_turn(&mut battle).unwrap()[..4], ["West a", "West", "[-3, 0]", "gun"]);
    assert!(battle.fight().unwrap().ending().is_some());
}

#[test]
fn ground_saves_of_format_1_open_and_play_on() {
    // Saved in turn 1, after the walker went from [2, 2] to [1, 2], and the reserve's deployment was taken back.
    let mut battle = fixture("ground-turn");
    let cell = |battle: &Battle, id: &str| {
        battle.view(Some(0)).unwrap().pieces.iter().find(|unit| unit.id == id).map(|unit| unit.at)
    };
    assert_eq!((cell(&battle, "A-walker"), cell(&battle, "A-reserve")), (Some([1, 2]), None));
    assert_eq!(cell(&battle, "B-guard"), None);
    battle.apply(&Command::Redo).unwrap();
    assert_eq!(cell(&battle, "A-reserve"), Some([1, 3]));
    (0..2).for_each(|_| drop(battle.apply(&Command::Undo).unwrap()));
    assert_eq!(cell(&battle, "A-walker"), Some([2, 2]));
    assert!(battle.fight().unwrap().ending().is_some());

    // Saved when the first side had sealed its bid.
    let battle = fixture("ground-bidding");
    assert!(battle.awaits(1) && battle.view(Some(1)).unwrap().offer.is_some());
    assert!(battle.fight().unwrap().ending().is_some());
}
