//! Whatever a save holds, it is refused with a reason or it plays.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand_core::Rng;
use sandtable::{Battle, Command, Outcome, Save};
use serde_json::{Value, json};

use crate::saves::{FIXTURES, advance, islet, step};
use crate::workshop::Workshop;

/// It keeps every sort of value, sets every sort of effect, and reads them all back.
const HOARD: &str = "return {
  turn_started = function(self, battle)
    local ship = self.owner
    self.state.kept = { ship, ship.side, ship.at, ship:mounts()[1], { word = 'x' } }
    self:state_of(ship).n = 1
    self:state_at(ship.at).n = 1
    ship:modify('to_hit', { add = 1, group = 'g' })
    ship:advise({ range = 3, face = 2 })
    ship:mounts()[1]:hold(false)
    battle:bar({ { 1, 1 }, { 2, 1 } })
  end,
  round_ended = function(self, battle)
    for _, thing in pairs(self.state.kept) do battle:log('{thing}', { thing = thing }) end
    local ship = self.owner
    battle:log('{a} {b} {c}', { a = self:state_of(ship).n, b = self:state_at(ship.at).n, c = ship:order('mark') or 0 })
  end,
}";

const HOARDERS: &str = "
rules: {movement: {mode: momentum}}
specials:
  hoard:
    script: hoard.lua
    state: {kept: []}
    piece-state: {n: 0}
    cell-state: {n: 0}
    orders: {mark: {takes: piece}}
hulls: {tiny:boat: {specials: {hoard: {}}}}
scenarios:
  brawl:
    sides:
      west: {pieces: {a: {type: gunboat, at: [-3, 0], facing: 0}}}
      east: {pieces: {b: {type: gunboat, at: [3, 0], facing: 3}}}
";

/// A workshop, and a battle of a small game in it with orders given that can be taken back.
fn fleet_battle() -> (Workshop, Battle) {
    let workshop = Workshop::new().pack("m", "depends: [tiny]").file("m/a.yaml", HOARDERS).file("m/hoard.lua", HOARD);
    let mut selection = workshop.selection();
    selection.packs.push(format!("{FIXTURES}/tiny"));
    let mut battle = sandtable::Loader::default().load(&selection).into_game().unwrap().start("brawl", None).unwrap();
    advance(&mut battle, 2);
    let orders = json!({"plan": [{"forward": 1}], "target": "B-b", "reserve": 0.1, "mark": "B-b"});
    (0..2).for_each(|_| drop(battle.apply(&Command::Orders { piece: "a".into(), orders: orders.clone() }).unwrap()));
    (workshop, battle)
}

fn document(workshop: &Workshop, battle: &Battle) -> Value {
    Save::of(battle, &[0]).unwrap().write(&workshop.path("sound.json")).unwrap();
    serde_json::from_slice(&std::fs::read(workshop.path("sound.json")).unwrap()).unwrap()
}

fn open(workshop: &Workshop, sound: &Battle, document: &Value) -> Outcome<Battle> {
    workshop.write("damaged.json", document.to_string().as_bytes());
    Save::read(&workshop.path("damaged.json"))?.open_on(sound.game())
}

/// The JSON pointer of every value within `value`.
fn pointers(value: &Value, at: String, found: &mut Vec<String>) {
    let items = value.as_array().into_iter().flatten().enumerate().map(|(place, item)| (place.to_string(), item));
    for (key, inner) in items.chain(value.as_object().into_iter().flatten().map(|(key, inner)| (key.clone(), inner))) {
        pointers(inner, format!("{at}/{key}"), found);
    }
    found.push(at);
}

/// Mostly of the value's own type, so that it gets past the parser.
fn damage(value: &mut Value, other: Value, roll: usize) {
    let numbers = [0, 1, 2, 3, 9, -1, 99, 600, 1_000_000_000, i32::MAX.into(), i32::MIN.into(), i64::MAX];
    match value {
        _ if roll.is_multiple_of(8) => *value = other,
        Value::Number(_) | Value::Null => *value = numbers[roll / 8 % numbers.len()].into(),
        Value::Bool(flag) => *flag = !*flag,
        Value::String(_) if other.is_string() => *value = other,
        Value::String(text) => *text = "0".repeat(text.len()),
        Value::Array(items) => match roll % 4 {
            0 => items.clear(),
            1 => items.extend(items.first().cloned()),
            2 => items.reverse(),
            _ => drop(items.pop()),
        },
        Value::Object(_) => *value = Value::Null,
    }
}

/// Does all that a front end might. A command may be refused, and a script may fail.
fn exercise(mut battle: Battle) {
    let _ = battle.clone().edit(&battle.game().clone());
    for command in [Command::Redo, Command::Undo, Command::Undo] {
        let _ = battle.apply(&command);
    }
    for side in 0..battle.sides().len() {
        let _ = (battle.view(Some(side)), battle.legal(side));
    }
    // These battles last two turns, and one that is over refuses to advance.
    assert!((0..500).any(|_| battle.apply(&Command::Advance).is_err()), "the battle never ends");
    let _ = (battle.view(None), battle.hash(), battle.facts());
}

/// Damages the battle's save in one or two places, `trials` times over. More can be asked for with
/// `SANDTABLE_MUTATIONS`.
fn assert_withstands_damage(workshop: &Workshop, battle: &Battle, trials: usize) {
    battle.clone().fight().unwrap();
    let (sound, mut places) = (document(workshop, battle), Vec::new());
    pointers(&sound["state"], "/state".into(), &mut places);
    let trials = std::env::var("SANDTABLE_MUTATIONS").map_or(trials, |count| count.parse().unwrap());
    let (mut dice, mut opened) = (rand_pcg::Pcg32::new(places.len() as u64, 1), 0);
    let mut roll = || dice.next_u32() as usize;
    for trial in 0..trials {
        let (mut damaged, mut changes) = (sound.clone(), Vec::new());
        for _ in 0..=trial % 2 {
            let (place, other) = (&places[roll() % places.len()], &places[roll() % places.len()]);
            if let Some(value) = damaged.pointer_mut(place) {
                damage(value, sound.pointer(other).unwrap().clone(), roll());
                changes.push(format!("{place} = {value}"));
            }
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| open(workshop, battle, &damaged).map(exercise)));
        match outcome.unwrap_or_else(|_| panic!("a panic after {changes:?}")) {
            Ok(()) => opened += 1,
            Err(refusal) => assert_eq!(refusal.code.name(), "bad-save", "{changes:?}: {refusal}"),
        }
    }
    assert!((trials / 20..trials * 19 / 20).contains(&opened), "{opened} of {trials} opened");
}

#[test]
fn no_damage_to_a_fleet_save_causes_a_panic() {
    let (workshop, mut battle) = fleet_battle();
    assert_withstands_damage(&workshop, &battle, 150);
    while battle.view(None).unwrap().markers.is_empty() {
        advance(&mut battle, 1);
    }
    assert_withstands_damage(&workshop, &battle, 450);
}

/// In its first turn, with one command to undo and one to redo.
fn ground_battle() -> Battle {
    let mut battle = islet(&["rules.battle.max-turns=2"]).start("raid", None).unwrap();
    let deploy = Command::Deploy { piece: "reserve".into(), to: [1, 3] };
    for command in [Command::Advance, step("walker", [1, 2]), deploy, Command::Undo] {
        battle.apply(&command).unwrap();
    }
    battle
}

#[test]
fn no_damage_to_a_ground_save_causes_a_panic() {
    assert_withstands_damage(&Workshop::new(), &ground_battle(), 600);
    let mut bidding = islet(&["rules.battle.max-turns=1"]).start("auction", None).unwrap();
    advance(&mut bidding, 2);
    assert_withstands_damage(&Workshop::new(), &bidding, 150);
}

#[track_caller]
fn assert_refused(workshop: &Workshop, battle: &Battle, cases: &[(&str, Value, &str)]) {
    for (place, value, reason) in cases {
        let mut damaged = document(workshop, battle);
        *damaged.pointer_mut(place).unwrap_or_else(|| panic!("no {place}")) = value.clone();
        let refusal = open(workshop, battle, &damaged).err().unwrap_or_else(|| panic!("{place} was let through"));
        assert!(refusal.message.contains(reason), "{place}: {refusal}");
    }
}

#[test]
fn a_refusal_names_what_is_damaged() {
    let (workshop, battle) = fleet_battle();
    let kept = json!({"list": [{"thing": {"mount": [0, 2]}}]});
    let cases = [
        ("/state/ships/0/at", json!([400, 0]), "ship `A-a` is off the map"),
        ("/state/ships/1/side", json!(2), "`side` of ship `B-b`"),
        ("/state/ships/1/id", json!("A-a"), "two ships with one id"),
        ("/state/ships/0/type", json!("tiny:raft"), "no ship type `tiny:raft`"),
        ("/state/phase", json!("action"), "`round` of the battle is 0"),
        ("/state/core/dice", json!("0".repeat(32)), "dice"),
        ("/state/core/instances/0/state/0/1", kept, "special `m:hoard` refers to something that is not in"),
        ("/state/core/instances/0/state", json!([]), "special `m:hoard` has other state"),
        ("/state/core/instances", json!([]), "is missing"),
        ("/held", json!([2]), "`held` of the save"),
        ("/scenario", json!("m:other"), "names a scenario"),
        ("/engine", json!("ground"), "another engine"),
        ("/format", json!(2), "format 2"),
        ("/kind", json!("sandtable-recording"), "is not a save"),
        ("/content/packs/0/files/game.yaml", json!("["), "in the packs inside"),
    ];
    assert_refused(&workshop, &battle, &cases);
}

#[test]
fn a_refusal_names_what_is_damaged_on_the_ground() {
    let cases = [
        ("/state/position/units/0/post", json!({"carried": 1}), "unit `A-truck` is not with a carrier"),
        ("/state/position/units/1/post", json!({"carried": 1}), "unit `A-rider` is not with a carrier"),
        ("/state/position/units/2/post", json!({"stored": 1}), "unit `A-walker` is stored where there is no"),
        ("/state/position/units/2/strength", json!(9), "`strength` of unit `A-walker` is 9, and must be from 1 to 8"),
        ("/state/anchor/units/2/at", json!([10, 0]), "unit `A-walker` is off the map"),
        ("/state/anchor", Value::Null, "no position before them"),
        ("/state/position/phase", json!("bidding"), "phase"),
        ("/state/position/is-out", json!([true, true]), "every side out"),
        ("/state/position/explored/width", json!(-1), "fog"),
        ("/state/position/buildings/0/at", json!([1, 0]), "other buildings than its map"),
        ("/state/undo/0", json!({"command": "advance"}), "cannot be taken back"),
    ];
    assert_refused(&Workshop::new(), &ground_battle(), &cases);
}

#[test]
fn a_save_that_is_cut_short_is_reported_as_one() {
    let (workshop, battle) = fleet_battle();
    workshop.write("half.json", &document(&workshop, &battle).to_string().as_bytes()[..2000]);
    let problem = &workshop.json("", &["run", "half.json"], 1)["diagnostics"][0];
    assert_eq!((&problem["code"], &problem["file"]), (&json!("bad-save"), &json!("half.json")));
}
