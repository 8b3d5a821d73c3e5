//! Instances, hearing, order, queries and state.

use sandtable::Command;
use serde_json::json;

use crate::workshop::{DUEL, Workshop, play_turn};

#[test]
fn hooks_run_by_priority_then_owner_then_id() {
    let content = "
specials:
  b: {script: s.lua, params: {label: {type: string}}}
  a: {extends: b}
  urgent: {extends: b, priority: 1}
weapons: {distant-sectors:laser-cannon: {specials: {a: {label: mount}}}}
hulls: {distant-sectors:frigate: {specials: {b: {label: b}, a: {label: a}}}}
factions: {f: {roster: [earth-frigate], specials: {a: {label: side}}}}
scenarios:
  m:duel:
    specials: {a: {label: battle}}
    sides: {red: {faction: f, pieces: {two: {specials: {urgent: {label: urgent}}}}}}
";
    let script = "return { turn_started = function(self, battle) battle:log('{l}: {o}', { l = self.params.label, o = self.owner }) end }";
    let lines = Workshop::with(DUEL).file("m/more.yaml", content).file("m/s.lua", script).first_turn().unwrap();
    let expected = [
        "urgent: Red two",
        "battle: Duel",
        "side: Red",
        "a: Blue one",
        "b: Blue one",
        "mount: laser cannon",
        "a: Red two",
        "b: Red two",
        "mount: laser cannon",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_hook_hears_its_owner_its_side_or_everyone() {
    let content = "
specials:
  own: {script: ear.lua, state: {heard: 0}}
  side: {extends: own, hears: side}
  all: {extends: own, hooks: {before-hit: everyone}}
  blows: {script: blows.lua}
scenarios:
  m:duel:
    specials: {blows: {}}
    sides: {blue: {pieces: {one: {specials: {own: {}, side: {}, all: {}}}, mate: {type: earth-frigate}}}}
";
    let workshop = Workshop::with(DUEL)
        .file("m/more.yaml", content)
        .file("m/ear.lua", "return { before_hit = function(self) self.state.heard = self.state.heard + 1 end }")
        .file("m/blows.lua", "return { battle_started = function(_, battle) for _, ship in ipairs(battle:ships()) do ship:hit(1) end end }");
    let mut battle = workshop.game().start("duel", None).unwrap();
    battle.apply(&Command::Advance).unwrap();
    assert_eq!(
        battle.facts()["pieces"]["A-one"]["specials"],
        json!({"all": {"heard": 3}, "own": {"heard": 1}, "side": {"heard": 2}})
    );
}

#[test]
fn answers_are_added_then_multiplied_with_the_best_of_a_group() {
    let content = "
specials:
  s: {script: s.lua, params: {answer: {}}}
scenarios:
  m:duel:
    specials:
      a: {special: s, answer: {mul: 2}}
      b: {special: s, answer: 1}
      c: {special: s, answer: {add: 3, group: aura}}
      d: {special: s, answer: {add: 5, group: aura}}
";
    let workshop = Workshop::with(DUEL)
        .file("m/more.yaml", content)
        .file("m/s.lua", "return { to_hit = function(self) return self.params.answer end }");
    let mut battle = workshop.game().start("duel", None).unwrap();
    battle.apply(&Command::Orders { piece: "one".into(), orders: json!({}) }).unwrap();
    battle.apply(&Command::Orders { piece: "two".into(), orders: json!({}) }).unwrap();
    let shot = std::iter::from_fn(|| battle.apply(&Command::Advance).ok())
        .flatten()
        .find(|event| event.kind == "shot")
        .unwrap();
    // Range 6 is a frigate's second band, at +1.
    assert_eq!(shot.data["modifier"], (1 + 1 + 5) * 2);
}

#[test]
fn a_query_can_neither_write_nor_roll() {
    for body in
        ["self.state.n = 1", "battle:roll(2)", "math.random()", "battle:log('x')", "table.insert(self.state.list, 1)"]
    {
        let script = format!("return {{ to_hit = function(self, battle) {body} end }} -- => script-state");
        let workshop = Workshop::with_special("state: {n: 0, list: []}", &script);
        workshop.assert_marked(&[*workshop.first_turn().unwrap_err()]);
    }
}

#[test]
fn state_holds_nested_tables_and_pieces_and_belongs_to_its_battle() {
    let script = "return { turn_started = function(self, battle)
      local ship = battle:ships()[1]
      table.insert(self.state.log, 1, { turn = battle.turn, ship = ship, third = 1 / 3 })
      self:state_of(ship).marks = self:state_of(ship).marks + 1
      self:state_at(battle:hex(1, 2)).mined = true
      local oldest = self.state.log[#self.state.log]
      battle:log('{n} {same} {third} {marks} {other} {mined}', { n = #self.state.log, same = oldest.ship == ship, third = oldest.third,
        marks = self:state_of(ship).marks, other = self:state_of(battle:ships()[2]).marks, mined = self:state_at(battle:hex(1, 2)).mined })
    end }";
    let game =
        Workshop::with_special("state: {log: []}, piece-state: {marks: 10}, cell-state: {mined: false}", script).game();
    let mut battle = game.start("duel", None).unwrap();
    assert_eq!(play_turn(&mut battle).unwrap(), ["1 true 0.3333 11 10 true"]);
    let mut twin = battle.clone();
    assert_eq!(play_turn(&mut battle).unwrap(), ["2 true 0.3333 12 10 true"]);
    assert_eq!(play_turn(&mut twin).unwrap(), ["2 true 0.3333 12 10 true"]);
    assert_eq!(play_turn(&mut game.start("duel", None).unwrap()).unwrap(), ["1 true 0.3333 11 10 true"]);
}

#[test]
fn a_mod_replaces_one_hook_of_another_packs_script_and_keeps_the_rest() {
    for copy in ["extend(base)", "setmetatable({}, { __index = base })"] {
        let script = format!(
            "local base = require('distant-sectors:scripts/hypershield-wall')
            local wall = {copy}
            function wall.turn_started(self, battle)
              base.turn_started(self, battle)
              battle:log('Mine')
            end
            return wall"
        );
        let content = "specials: {distant-sectors:hypershield-wall: {script: wall.lua}}\nships: {distant-sectors:earth-frigate: {specials: {hypershield-wall: {width: 7}}}}";
        let game = Workshop::with(DUEL).file("m/more.yaml", content).file("m/wall.lua", &script).game();
        let mut battle = game.start("duel", None).unwrap();
        assert_eq!(
            play_turn(&mut battle).unwrap()[..2],
            ["Blue one raises the Hypershield Wall, at a strength of 20.", "Mine"]
        );
        assert_eq!(battle.view(None).unwrap().overlays[0].cells.len(), 7);
    }
}

#[test]
fn a_gauge_for_its_own_side_is_not_in_the_enemys_view() {
    let content = "specials: {s: {script: s.lua, gauges: {fuel: {seen-by: side}}}}\nscenarios: {m:duel: {sides: {blue: {pieces: {one: {specials: {s: {}}}}}}}}";
    let workshop = Workshop::with(DUEL)
        .file("m/more.yaml", content)
        .file("m/s.lua", "return { show = function(self) self.owner:gauge('fuel', 1, 2) end }");
    let battle = workshop.game().start("duel", None).unwrap();
    let shows_fuel = |side| battle.view(side).unwrap().pieces[0].gauges.iter().any(|gauge| gauge.name == "fuel");
    assert_eq!([None, Some(0), Some(1)].map(shows_fuel), [true, true, false]);
}
