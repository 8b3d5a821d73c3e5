//! Saves, running battles and campaigns follow the renamed keys inside entries, and `diff` says when one is missing.

use sandtable::campaign::{Start, Step};
use sandtable::{Battle, Campaign, Command, Game, Loader, Save};
use serde_json::{Value, json};

use crate::campaigns::{SAGA, fight, go_on};
use crate::stories::moor;
use crate::workshop::{Workshop, play_turn};

/// Each key with an `@` has another ending in the second version.
const GROUND: &str = "
specials:
  count: {script: count.lua, state: {turns-seen@: 0}}
scenarios:
  pattern:
    abstract: true
    events:
      gift@: {when: {enters: {side: blue@, at: [0, 0], within: 9}}, do: [{say: Gift}, {add: {gifts@: 1}}]}
  field:
    extends: pattern
    rows: '. . . . . . . . . . . . . . . . . .'
    rules: {battle: {max-turns: 4}}
    specials: {tally@: {special: count}}
    sides:
      blue@: {pieces: {ann@: {type: scout, at: [0, 0], specials: {count: {}}}, vans@: {type: truck, count: 2}}, specials: {idle: {}}}
      red: {pieces: {ann: {type: scout, at: [17, 0]}}, specials: {idle: {}}}
    objectives:
      stay@: {hold: {at: [0, 0], turns: 3}, optional: true}
      guard: {survive: {pieces: [vans@, aid@]}, optional: true}
    events:
      help:
        when: {turn: 1}
        do:
          - reinforce: {side: blue@, pieces: {aid@: {type: scout, at: [5, 0]}}}
          - {ask: Well?, answers: {aye@: {text: Aye, set: {bold@: true}}}}
      cheer: {when: {answer: aye@}, if: {bold@: true, gifts@: 1}, do: [{say: Hurrah}]}
";

const COUNT: &str = "return { turn_started = function(self, battle)
  self.state.turns_seen@ = self.state.turns_seen@ + 1
  battle:log('Turn {n}', { n = self.state.turns_seen@ })
end }";

const GROUND_RENAMES: &str = "renames:
  specials.count.state: {turns-seen1: turns-seen2}
  scenarios.pattern.events: {gift1: gift2}
  scenarios.pattern.variables: {gifts1: gifts2}
  scenarios.field.specials: {tally1: tally2}
  scenarios.field.sides: {blue1: blue2}
  scenarios.field.sides.blue2.pieces: {ann1: ann2, vans1: vans2, aid1: aid2}
  scenarios.field.objectives: {stay1: stay2}
  scenarios.field.answers: {aye1: aye2}
  scenarios.field.variables: {bold1: bold2}
";

fn ground(ending: &str, renames: &str) -> Workshop {
    let manifest = format!("id: moor\nversion: 1.0.0\nformat: 1\nengine: ground\n{renames}");
    let workshop = moor(&GROUND.replace('@', ending)).file("moor/count.lua", &COUNT.replace('@', ending));
    workshop.file("moor/pack.yaml", &manifest)
}

fn after(game: &Game, scenario: &str, steps: usize) -> Battle {
    let mut battle = game.start(scenario, None).unwrap();
    for _ in 0..steps {
        battle.ending().is_none().then(|| battle.apply(&Command::Advance).unwrap());
    }
    battle
}

/// A battle that is saved at any step under `old` and moved to `new` is the one that `new` would have had.
#[track_caller]
fn assert_follows(old: &Game, new: &Game, scenario: &str, steps: usize) {
    for step in 1..steps {
        let (moved, twin) =
            (Save::of(&after(old, scenario, step), &[]).unwrap().open_on(new).unwrap(), after(new, scenario, step));
        assert_eq!(moved.facts(), twin.facts(), "at step {step}");
        let end = |battle: Battle| Save::of(&battle, &[]).unwrap().open().unwrap().fight().unwrap().facts();
        assert_eq!(end(moved), end(twin), "from step {step}");
    }
}

#[test]
fn a_ground_battle_follows_every_sort_of_key() {
    let (old, new) = (ground("1", "").game(), ground("2", GROUND_RENAMES).game());
    assert_follows(&old, &new, "field", 9);
    for step in 1..9 {
        let mut moved = after(&old, "field", step);
        moved.edit(&new).unwrap();
        assert_eq!(moved.hash(), after(&new, "field", step).hash(), "at step {step}");
    }
}

#[test]
fn diff_gives_the_lines_that_are_missing_and_then_has_no_complaint() {
    let (old, new) = (ground("1", ""), ground("2", ""));
    let saves =
        |new: &Workshop| new.json("", &["diff", old.path("moor").to_str().unwrap(), "moor"], 0)["saves"].clone();
    let found = saves(&new);
    assert_eq!(found["can-move"], false);
    let line = |lost: &Value| ["kind", "old", "new"].map(|part| lost[part].as_str().unwrap()).join(" ");
    let lines: Vec<String> = found["missing-renames"].as_array().unwrap().iter().map(line).collect();
    for expected in [
        "specials.count.state turns-seen1 turns-seen2",
        "scenarios.pattern.events gift1 gift2",
        "scenarios.pattern.variables gifts1 gifts2",
        "scenarios.field.specials tally1 tally2",
        "scenarios.field.sides blue1 blue2",
        "scenarios.field.sides.blue2.pieces ann1 ann2",
        "scenarios.field.sides.blue2.pieces vans1 vans2",
        "scenarios.field.sides.blue2.pieces aid1 aid2",
        "scenarios.field.objectives stay1 stay2",
        "scenarios.field.answers aye1 aye2",
        "scenarios.field.variables bold1 bold2",
    ] {
        assert!(lines.iter().any(|line| line == expected), "{expected}\n{lines:#?}");
    }
    assert_eq!(lines.len(), 11, "{lines:#?}");
    assert_eq!(saves(&ground("2", GROUND_RENAMES)), json!({"can-move": true, "breaks": [], "missing-renames": []}));

    let other =
        GROUND.replace('@', "1").replace("cheer: {when: {answer: aye1},", "jeer: {when: {turn: 3}, repeat: true,");
    let other =
        other.replace("bold1: true, gifts1: 1}, do: [{say: Hurrah}]", "bold1: false, gifts1: 0}, do: [{say: Boo}]");
    assert_eq!(saves(&ground("1", "").file("moor/content.yaml", &other))["can-move"], true);
}

#[test]
fn the_settings_of_a_save_follow_them() {
    let (old, new) = (ground("1", ""), ground("2", GROUND_RENAMES));
    let mut selection = old.selection();
    selection.settings = vec!["scenarios.field.sides.blue1.name=Teal".into()];
    let battle = after(&Loader::default().load(&selection).into_game().unwrap(), "field", 1);
    Save::of(&battle, &[]).unwrap().write(&new.path("save.json")).unwrap();
    let result = new.json("", &["run", "save.json", "--pack", "moor"], 0);
    assert!(result["log"].as_array().unwrap().contains(&json!("Teal answers: Aye")), "{result}");
}

#[test]
fn a_ship_follows_its_key_its_mounts_and_its_orders() {
    let content = "
specials:
  spy: {script: spy.lua, orders: {peek@: {}}}
ships:
  pike: {hull: frigate, mounts: {bow@: {weapon: laser-cannon}}, specials: {spy: {}}}
  heir: {extends: pike}
scenarios:
  duel:
    sides:
      blue: {pieces: {one@: {type: heir, at: [-20, 0], name: One}}}
      red: {pieces: {two: {type: earth-frigate, at: [20, 0]}}}
";
    let script = "return { turn_started = function(self, battle)
      local mount = self.owner:mounts()[1]
      if battle.turn == 1 then mount:destroy() end
      battle:log('{lost} {peek}', { lost = tostring(mount.lost), peek = tostring(self.owner:order('peek@')) })
    end }";
    let version = |ending: &str, manifest: &str| {
        Workshop::new()
            .pack("m", manifest)
            .file("m/content.yaml", &content.replace('@', ending))
            .file("m/spy.lua", &script.replace('@', ending))
            .game()
    };
    let renames = "renames:
  ships.pike.mounts: {bow1: bow2}
  specials.spy.orders: {peek1: peek2}
  scenarios.duel.sides.blue.pieces: {one1: one2}";
    let (old, new) = (version("1", ""), version("2", renames));
    let ordered = |game: &Game, ending: &str| {
        let mut battle = after(game, "duel", 1);
        play_turn(&mut battle).unwrap();
        let orders = json!({format!("peek{ending}"): true});
        battle.apply(&Command::Orders { piece: format!("one{ending}"), orders }).unwrap();
        battle
    };
    let mut moved = ordered(&old, "1");
    moved.edit(&new).unwrap();
    assert_eq!(moved.hash(), ordered(&new, "2").hash());
    assert_eq!(play_turn(&mut moved).unwrap(), ["true true"]);
}

#[test]
fn a_campaign_follows_them_at_every_stage() {
    let renamed =
        [("ann", "anne"), ("prize", "booty"), ("fights", "battles"), ("hard", "cruel"), ("crossroads", "fork")];
    let mut newer = renamed.iter().fold(SAGA.to_owned(), |text, (old, new)| text.replace(old, new));
    newer = newer.replace("bonus:", "extra:").replace("met: bonus", "met: extra");
    let manifest = "id: moor\nversion: 1.1.0\nformat: 1\nengine: ground\nrenames:
  campaigns.saga.roster: {ann: anne}
  campaigns.saga.variables: {fights: battles}
  campaigns.saga.difficulties: {hard: cruel}
  campaigns.saga.missions: {crossroads: fork}
  scenarios.field.sides.red.pieces: {prize: booty}
  scenarios.field.objectives: {bonus: extra}";
    let (old, new) = (moor(SAGA).game(), moor(&newer).file("moor/pack.yaml", manifest).game());
    let begin = |game: &Game, difficulty: &str| {
        let mut start = Start::default();
        start.difficulty = Some(difficulty.into());
        Campaign::start(game, "saga", &start).unwrap()
    };
    let standing = |campaign: &Campaign| {
        let view = campaign.view();
        json!([
            view.mission,
            view.difficulty,
            view.variables,
            view.roster.iter().map(|member| &member.key).collect::<Vec<_>>()
        ])
    };

    let mut chosen = begin(&old, "hard");
    go_on(&mut chosen, "fight");
    chosen.edit(&new).unwrap();
    assert_eq!(standing(&chosen), json!(["fork", "Cruel", {"battles": 1, "points": 4}, ["anne", "booty"]]));

    let mut debriefed = begin(&old, "hard");
    fight(&mut debriefed, "excel");
    debriefed.edit(&new).unwrap();
    debriefed.apply(&Step::Continue).unwrap();
    assert_eq!(debriefed.view().mission, "parade");

    let mut fighting = begin(&old, "hard");
    fighting.apply(&Step::Continue).unwrap();
    let mut battle = fighting.battle().unwrap().clone();
    battle.apply(&Command::Advance).unwrap();
    fighting.report(battle).unwrap();
    fighting.edit(&new).unwrap();
    let mut battle = fighting.battle().unwrap().clone();
    for command in [Command::Answer { answer: "fight".into() }, Command::EndTurn, Command::EndTurn] {
        battle.ending().is_none().then(|| battle.apply(&command).unwrap());
    }
    fighting.report(battle).unwrap();
    fighting.apply(&Step::Continue).unwrap();
    assert_eq!(standing(&fighting), standing(&chosen));
}

#[test]
fn each_mistake_in_them_is_reported_at_its_line() {
    let renames = "renames:
  scenario.field.events: {a: help}       # => bad-path
  scenarios.field: {a: help}             # => bad-path
  scenarios.feild.events: {a: help}      # => unknown-reference
  scenarios.field.event: {a: help}       # => unmatched-patch
  scenarios.field.events:
    first: second
    second: help
    third: hlep                          # => unmatched-patch
    cheer: help                          # => unmatched-patch
    round: round                         # => unmatched-patch
  scenarios.absent:field.events: {a: b}
optional: [absent]
";
    ground("1", renames).check();
}
