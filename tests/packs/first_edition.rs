//! Files of the first edition open as they were saved, though today's rules would merge their packs otherwise, or
//! refuse them. The two in `tests/fixtures/first-edition` were written by that release, and are never made again.

use std::path::{Path, PathBuf};

use sandtable::{Battle, Campaign, Command, Save};
use serde_json::{Value, json};

use crate::saves::{FIXTURES, bundled};
use crate::workshop::Workshop;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/first-edition").join(name)
}

#[track_caller]
fn assert_as_it_was(battle: &Battle) {
    assert_eq!(battle.view(None).unwrap().board.width, 10);
    let shown = |path: &str| battle.game().show(path).unwrap();
    let attacks = ["scout", "plus", "keen", "own"].map(|unit| shown(&format!("units.{unit}.attack-ground")));
    assert_eq!(attacks, [40, 50, 40, 10]);
    assert_eq!(shown("things.faulty.gun"), "no-such-unit");
}

#[test]
fn a_save_opens_as_it_was_and_stays_so_when_it_is_saved_again_or_gains_a_mod() {
    let battle = Save::read(&fixture("save.json")).unwrap().open().unwrap();
    assert_as_it_was(&battle);
    assert_as_it_was(&Save::of(&battle, &[]).unwrap().open().unwrap());

    let workshop = Workshop::new().pack("m", "depends: [heath]").file("m/a.yaml", "rules: {battle: {max-turns: 2}}");
    let result = workshop.json("", &["run", fixture("save.json").to_str().unwrap(), "--pack", "m"], 0);
    assert_eq!(result["turns"], 2);
}

#[test]
fn a_campaign_opens_in_its_battle_and_under_its_difficulty() {
    let campaign = Campaign::read(&fixture("campaign.json")).unwrap();
    let battle = campaign.battle().unwrap();
    assert_as_it_was(battle);
    let is_handicapped =
        |side: &str| battle.game().show(&format!("scenarios.wider.sides.{side}.specials.handicap")).is_ok();
    assert_eq!(["red", "green"].map(is_handicapped), [true, false]);
}

#[test]
fn a_save_whose_packs_come_out_the_same_needs_no_live_edit_to_open_on_them() {
    let save = Save::read(format!("{FIXTURES}/ground-turn.json").as_ref()).unwrap();
    let mut battle = save.open_on(&bundled(&format!("{FIXTURES}/islet"), &[])).unwrap();
    let workshop = Workshop::new();
    Save::of(&battle, &[]).unwrap().write(&workshop.path("again.json")).unwrap();
    let again: Value = serde_json::from_slice(&std::fs::read(workshop.path("again.json")).unwrap()).unwrap();
    assert_eq!(again["content"]["packs"][0]["edition"], json!(2));
    battle.apply(&Command::Undo).unwrap();
}
