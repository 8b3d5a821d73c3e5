//! The fleet engine's searching player.

use sandtable::{Battle, Command, Save};

use crate::workshop::{DUEL, Workshop, play_turn};

fn duel(player: &str, blue: &str) -> Workshop {
    // The enemy is in range from the start, and does nothing.
    let seat = format!(
        "scenarios:
  m:duel:
    rules: {{battle: {{max-turns: 3}}}}
    sides:
      blue: {{player: {player}, {blue}}}
      red: {{specials: {{idle: {{}}}}, pieces: {{two: {{at: [1, 0]}}}}}}"
    );
    Workshop::with(DUEL).file("m/seat.yaml", &seat)
}

fn start(workshop: &Workshop, seed: u64) -> Battle {
    workshop.game().start("duel", Some(seed.into())).unwrap()
}

#[test]
fn it_holds_its_fire_where_a_special_would_make_that_fatal() {
    let script = "return { after_shot = function(_, battle, event)
      if battle.turn == 1 and battle.round == 1 then event.ship:damage(1000) end
    end }";
    let survives = |player: &str| {
        let workshop = duel(player, "pieces: {one: {specials: {backfire: {}}}}")
            .file("m/backfire.yaml", "specials: {backfire: {script: backfire.lua}}")
            .file("m/backfire.lua", script);
        let mut battle = start(&workshop, 1);
        play_turn(&mut battle).unwrap();
        battle.facts()["pieces"]["A-one"]["alive"] == true
    };
    assert_eq!([survives("helm"), survives("admiral")], [false, true]);
}

#[test]
fn a_special_hears_whom_its_own_moves_close_on() {
    let script = "return { ship_moved = function(_, battle, move)
      if battle.round == 1 and move.reason == 'close' and move.hexes == 1 and move.wanted == 3 then
        move.target:damage(1000)
      end
    end }";
    let workshop = duel("admiral", "pieces: {one: {specials: {lunge: {}}}}")
        .file("m/lunge.yaml", "specials: {lunge: {script: lunge.lua}}")
        .file("m/lunge.lua", script);
    let mut battle = start(&workshop, 1);
    let lines = play_turn(&mut battle).unwrap();
    assert_eq!(battle.winners(), [0], "{lines:#?}");
}

#[test]
fn it_cannot_tell_how_the_dice_will_fall() {
    // Firing at once is fatal on half of the rolls. One who saw them would fire on the others alone.
    let script = "return { after_shot = function(_, battle, event)
      if battle.turn == 1 and battle.round == 1 and event.mount == event.ship:mounts()[1] then
        battle:log('Gambled')
        if battle:roll(2) == 1 then event.ship:damage(1000) end
      end
    end }";
    let gambles = |player: &str| {
        let workshop = duel(player, "pieces: {one: {specials: {gamble: {}}}}")
            .file("m/gamble.yaml", "specials: {gamble: {script: gamble.lua}}")
            .file("m/gamble.lua", script)
            .file("m/rules.yaml", "rules: {admiral: {action-samples: 12, stance-samples: 0}}");
        let game = workshop.game();
        let turn = |seed: u64| play_turn(&mut game.start("duel", Some(seed.into())).unwrap()).unwrap();
        (0..6).filter(|&seed| turn(seed).iter().any(|line| line == "Gambled")).count()
    };
    assert_eq!([gambles("helm"), gambles("admiral")], [6, 0]);
}

#[test]
fn a_seed_fixes_its_battle_on_any_number_of_threads_and_across_a_save() {
    let workshop = duel("admiral", "");
    let (mut battle, pool) = (start(&workshop, 4), start(&workshop, 4).fight().unwrap().hash());
    for _ in 0..5 {
        battle.apply(&Command::Advance).unwrap();
    }
    assert_eq!(Save::of(&battle, &[]).unwrap().open().unwrap().fight().unwrap().hash(), pool);

    let alone = std::process::Command::new(env!("CARGO_BIN_EXE_sandtable"))
        .args(["run", "duel", "--seed", "4", "--json"])
        .current_dir(workshop.path("m"))
        .env("RAYON_NUM_THREADS", "1")
        .output();
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&alone.unwrap().stdout).unwrap()["hash"], pool);
}

#[test]
fn it_stops_waiting_for_an_enemy_who_never_comes() {
    // The enemy is out of range and does nothing, and to move at all is costly.
    let script = "return { turn_ended = function(self)
      if self.owner.hexes_moved > 0 then self.owner:damage(1000) end
    end }";
    let turns = |patience: u32| {
        let seat = format!(
            "specials: {{fragile: {{script: fragile.lua}}}}
scenarios:
  m:duel:
    rules: {{battle: {{max-turns: 5}}, admiral: {{patience: {patience}}}}}
    sides:
      blue: {{player: admiral, pieces: {{one: {{at: [-10, 0], specials: {{fragile: {{}}}}}}}}}}
      red: {{specials: {{idle: {{}}}}, pieces: {{two: {{at: [20, 0]}}}}}}"
        );
        let workshop = Workshop::with(DUEL).file("m/seat.yaml", &seat).file("m/fragile.lua", script);
        start(&workshop, 1).fight().unwrap().turn()
    };
    assert_eq!([turns(2), turns(100)], [3, 5]);
}
