//! A campaign in progress lasts: through files, updates of its packs, and a process that is killed.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use sandtable::campaign::{Stage, Step};
use sandtable::{Campaign, Code, Command, Profile};
use serde_json::{Value, json};

use crate::campaigns::{SAGA, choose, go_on, start};
use crate::stories::moor;
use crate::workshop::Workshop;

/// In the first turn of `north`, with a wounded `ann` and the `prize`.
fn half_way(workshop: &Workshop) -> Campaign {
    let mut campaign = start(&workshop.game());
    go_on(&mut campaign, "fight");
    choose(&mut campaign, "left");
    campaign.apply(&Step::Continue).unwrap();
    let mut battle = campaign.battle().unwrap().clone();
    battle.apply(&Command::Advance).unwrap();
    campaign.report(battle).unwrap();
    campaign
}

#[test]
fn a_campaign_opens_in_the_middle_of_a_battle_with_its_packs_gone() {
    let workshop = moor(SAGA);
    let (campaign, file) = (half_way(&workshop), workshop.path("saga.json"));
    campaign.write(&file).unwrap();
    std::fs::remove_dir_all(workshop.path("moor")).unwrap();
    let opened = Campaign::read(&file).unwrap();
    assert_eq!(opened.view(), campaign.view());
    let end = |campaign: &Campaign| campaign.battle().unwrap().clone().fight().unwrap().hash();
    assert_eq!(end(&opened), end(&campaign));
}

#[test]
fn a_profile_follows_an_update_by_its_renames_or_else_keeps_its_own_packs() {
    let workshop = moor(SAGA);
    let profile = Profile::named_in(&workshop.path("home"), "Ada").unwrap();
    profile.store(&half_way(&workshop)).unwrap();

    let renamed = |text: &str| text.replace("scout", "ranger").replace("saga:", "epic:").replace("north", "tundra");
    let update = |renames: &str| {
        let newer =
            moor(&renamed(SAGA)).file("moor/game.yaml", &renamed(crate::stories::MOOR).replace("move: 3", "move: 5"));
        newer
            .file(
                "moor/pack.yaml",
                &format!("id: moor\nversion: 1.1.0\nformat: 1\nengine: ground\nrenames: {renames}\n"),
            )
            .game()
    };
    let speed = |campaign: &Campaign| campaign.battle().unwrap().facts()["pieces"]["A-ann"]["move"].clone();

    let (moved, reason) =
        profile.resume(&update("{campaigns: {saga: epic}, units: {scout: ranger}}"), "epic").unwrap().unwrap();
    assert!(reason.is_none(), "{reason:?}");
    assert_eq!(
        (moved.view().mission.as_str(), moved.view().roster[0].type_name.as_str(), speed(&moved)),
        ("tundra", "Ranger", json!(5))
    );

    let (kept, reason) = profile.resume(&update("{campaigns: {saga: epic}}"), "epic").unwrap().unwrap();
    assert!(reason.unwrap().message.contains("`moor:scout`"));
    assert_eq!((kept.view().mission.as_str(), speed(&kept)), ("north", json!(3)));
}

#[test]
fn any_text_is_a_profiles_name_and_stays_inside_the_data_folder() {
    let home = tempfile::tempdir().unwrap();
    let names = ["../../up", "CON", "Åsa", "Øsa", "日本"];
    for name in names {
        let profile = Profile::named_in(home.path(), name).unwrap();
        assert_eq!(profile.folder().parent(), Some(home.path().join("profiles").as_path()));
    }
    assert_eq!(Profile::named_in(home.path(), " con ").unwrap().name(), "CON");
    assert_eq!(Profile::all_in(home.path()).iter().map(Profile::name).collect::<Vec<_>>(), names);
    assert!(Profile::named_in(home.path(), "  ").is_err());
}

#[test]
fn a_damaged_or_newer_file_is_refused_and_never_panics() {
    let workshop = moor(SAGA);
    let file = workshop.path("saga.json");
    half_way(&workshop).write(&file).unwrap();
    let whole: Value = serde_json::from_str(&std::fs::read_to_string(&file).unwrap()).unwrap();
    for (pointer, value, code) in [
        ("/format", json!(2), Code::NewerFormat),
        ("/progress/campaign", json!("moor:other"), Code::BadSave),
        ("/progress/now/mission", json!("parade"), Code::BadSave),
        ("/progress/now/roster/0/health", json!(0), Code::BadSave),
        ("/progress/now/roster/0/type", json!("moor:grass"), Code::BadSave),
        ("/progress/now/variables/fights", json!([1.5]), Code::BadSave),
        ("/state/position/core/story/questions/0/side", json!(7), Code::BadSave),
        ("/state/position/core/story/departed", json!([99]), Code::BadSave),
        ("/state", Value::Null, Code::BadSave),
    ] {
        let mut damaged = whole.clone();
        *damaged.pointer_mut(pointer).unwrap() = value;
        std::fs::write(&file, damaged.to_string()).unwrap();
        assert_eq!(Campaign::read(&file).err().map(|problem| problem.code), Some(code), "{pointer}");
    }
}

#[test]
fn play_goes_on_from_a_profile_after_being_killed_at_any_step() {
    let workshop = moor(SAGA);
    let battle = [
        json!({"command": "continue"}),
        json!({"command": "answer", "answer": "excel"}),
        json!({"command": "end-turn"}),
    ];
    // What is said before each kill, and the stage that the next process must then greet with.
    let evenings: [(&[Value], Value); 4] = [
        (&battle[..1], json!("briefing")),
        (&battle[1..], Value::Null),
        (&battle[..1], json!("debriefing")),
        (&[], json!("won")),
    ];
    for (requests, stage) in evenings {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sandtable"));
        command.args(["play", "saga", "--profile", "Ada"]).current_dir(workshop.path("moor"));
        let mut child = command
            .env("SANDTABLE_HOME", workshop.path("home"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut reply = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
        assert_eq!(reply()["campaign"]["stage"], stage);
        for request in requests {
            writeln!(child.stdin.as_ref().unwrap(), "{request}").unwrap();
            assert_eq!(reply()["ok"], true, "{request}");
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
}

#[test]
fn a_profile_of_format_1_opens_with_its_campaign() {
    let profiles = Profile::all_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1/home"));
    let campaign = Campaign::read(&profiles[0].campaigns()[0]).unwrap();
    let view = campaign.view();
    assert_eq!(
        (profiles[0].name(), view.stage, view.mission.as_str(), view.points),
        ("Ada", Stage::Battle, "north", 105)
    );
    assert_eq!((view.roster[0].name.as_str(), view.roster[0].health), ("Annie", 75));
    assert_eq!(campaign.battle().unwrap().view(Some(0)).unwrap().question.unwrap().text, "What now?");
}
