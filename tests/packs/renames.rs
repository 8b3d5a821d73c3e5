//! Saves and running battles follow the `renames` of a manifest.

use sandtable::{Battle, Command, Loader, Save};
use serde_json::json;

use crate::saves::{FIXTURES, bundled};
use crate::workshop::{Workshop, play_turn};

/// Every id has the same ending, which a new version changes.
const CONTENT: &str = "
ships:
  pike@: {extends: earth-frigate, specials: {count@: {}}}
terrain:
  reef@: {specials: {count@: {step: 10}}}
specials:
  count@: {script: count.lua, params: {step: {default: 1}}, state: {n: 0, seen: {}}}
scenarios:
  duel@:
    terrain: {a: {type: reef@, at: [0, 5]}}
    specials: {label: {special: count@, step: 100}}
    sides:
      blue: {pieces: {one: {type: pike@, at: [-20, 0]}}}
      red: {pieces: {two: {type: earth-frigate, at: [20, 0]}}}
";

const COUNT: &str = "return { turn_started = function(self, battle)
  local kind = battle:ship('one').type.id
  self.state.n = self.state.n + self.params.step
  self.state.seen[kind] = (self.state.seen[kind] or 0) + 1
  battle:log('{n}/{turns}', { n = self.state.n, turns = self.state.seen[kind] })
end }";

/// The version whose ids end in the last of `endings`, renamed from each before it to the next.
fn version(endings: &[&str]) -> Workshop {
    let kind = |(kind, id): (&str, &str)| {
        let links: Vec<String> = endings.windows(2).map(|pair| format!("{id}{}: {id}{}", pair[0], pair[1])).collect();
        format!("  {kind}: {{{}}}\n", links.join(", "))
    };
    let renames = [("ships", "pike"), ("terrain", "reef"), ("specials", "count"), ("scenarios", "duel")].map(kind);
    Workshop::new()
        .pack("m", &format!("renames:\n{}", renames.concat()))
        .file("m/content.yaml", &CONTENT.replace('@', endings[endings.len() - 1]))
        .file("m/count.lua", COUNT)
}

fn after_a_turn() -> Battle {
    let mut battle = version(&["-a"]).game().start("duel-a", None).unwrap();
    play_turn(&mut battle).unwrap();
    battle
}

#[track_caller]
fn assert_remembers_a_turn(mut battle: Battle) {
    let mut told = play_turn(&mut battle).unwrap();
    told.sort();
    assert_eq!(told, ["2/2", "20/2", "200/2"]);
}

#[test]
fn a_running_battle_keeps_what_is_renamed() {
    let mut battle = after_a_turn();
    assert_eq!(battle.edit(&version(&["-b"]).game()).unwrap_err().code.name(), "live-edit");
    battle.edit(&version(&["-a", "-b"]).game()).unwrap();
    assert_eq!(battle.scenario(), "m:duel-b");
    battle.edit(&version(&["-a", "-b", "-c"]).game()).unwrap();
    assert_remembers_a_turn(Save::of(&battle, &[]).unwrap().open().unwrap());
}

#[test]
fn a_save_follows_a_chain_of_renames() {
    let battle = Save::of(&after_a_turn(), &[]).unwrap().open_on(&version(&["-a", "-b", "-c"]).game()).unwrap();
    assert_eq!(battle.scenario(), "m:duel-c");
    assert_remembers_a_turn(battle);
}

#[test]
fn the_settings_of_a_save_follow_renames() {
    let (old, new) = (version(&["-a"]), version(&["-a", "-b"]));
    let mut selection = old.selection();
    selection.settings =
        vec!["scenarios.duel-a.rules.battle.max-turns=2".into(), "ships.m:pike-a.specials.m:count-a.step=7".into()];
    let mut battle = Loader::default().load(&selection).into_game().unwrap().start("duel-a", None).unwrap();
    play_turn(&mut battle).unwrap();
    Save::of(&battle, &[]).unwrap().write(&new.path("save.json")).unwrap();
    let result = new.json("", &["run", "save.json", "--pack", "m"], 0);
    assert_eq!((&result["scenario"], &result["turns"]), (&json!("m:duel-b"), &json!(2)));
    assert!(result["log"].as_array().unwrap().contains(&json!("14/2")), "{result}");
}

#[test]
fn each_mistake_in_renames_is_reported_once_at_its_line() {
    let renames = "renames:
  ship: {a: b, c: d}       # => unknown-section
  rules: {a: b}            # => unknown-section
  hulls: [a, b]            # => wrong-type
  ships:
    first: second
    second: pyke           # => unknown-reference
    pike: earth-frigate    # => duplicate-id
    Old Pike: pike         # => bad-id
    empty:                 # => wrong-type
    loop: loop             # => cycle
    plan: pattern          # => abstract-reference
    retired: earth-frigate
    former-pack:pike: pike
    extra: absent:ship
optional: [absent]
";
    let ships = "ships: {pike: {extends: earth-frigate}, pattern: {abstract: true}}";
    let problems = Workshop::new().pack("m", renames).file("m/content.yaml", ships).check();
    let helps: Vec<&str> = problems.iter().filter_map(|problem| problem.help.as_deref()).collect();
    assert!(helps.contains(&"did you mean `ships`?") && helps.contains(&"did you mean `pike`?"), "{helps:?}");
}

#[test]
fn a_mod_may_delete_what_another_pack_renamed() {
    let workshop = Workshop::new()
        .pack("m", "renames: {ships: {old: pike}}")
        .file("m/content.yaml", "ships: {pike: {extends: earth-frigate}}")
        .pack("n", "depends: [m]")
        .file("n/content.yaml", "ships: {m:pike: {$delete: true}}");
    assert!(!workshop.game().list("ships").unwrap().contains(&"m:pike".to_owned()));
}

#[test]
fn a_ground_save_follows_its_units_terrain_and_the_packages_on_offer() {
    let workshop = Workshop::new();
    let renames = "renames: {units: {scout: ranger}, terrain: {ditch: trench}}\n";
    for file in ["pack.yaml", "game.yaml", "digger.lua", "tally.lua"] {
        let text = std::fs::read_to_string(format!("{FIXTURES}/islet/{file}")).unwrap();
        let text = text.replace("scout", "ranger").replace("ditch", "trench");
        workshop.write(file, (text + if file == "pack.yaml" { renames } else { "" }).as_bytes());
    }
    let newer = bundled(workshop.path("").to_str().unwrap(), &[]);
    let moved = |name: &str| Save::read(format!("{FIXTURES}/{name}.json").as_ref()).unwrap().open_on(&newer).unwrap();

    let mut battle = moved("ground-turn");
    let view = battle.view(None).unwrap();
    assert_eq!(view.pieces.iter().find(|unit| unit.id == "A-walker").unwrap().kind, "Ranger");
    assert!(view.board.terrain.iter().any(|area| area.name == "Trench" && area.cells == [[4, 3]]));
    // The trench's special counted the walker's move before the save.
    let events = battle.apply(&Command::Wait { piece: "truck".into() }).unwrap();
    assert!(events.iter().any(|event| event.text == "Command 2"), "{events:?}");
    assert_eq!(moved("ground-bidding").view(None).unwrap().offer.unwrap().packages[1], ["Ranger"]);
}
