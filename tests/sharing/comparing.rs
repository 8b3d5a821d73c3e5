//! `diff`.

use exchange::sharing::Diff;
use serde_json::json;

use crate::town::{GAME, Town, manifest, zipped};

fn between(town: &Town, old: &str, new: &str) -> Diff {
    town.data("al").diff(Some(old), new, &[]).unwrap()
}

#[test]
fn a_mod_is_told_against_what_it_depends_on() {
    let town = Town::with_game();
    let content = "
rules: {battle: {max-turns: 3}}
weapons:
  base:gun: {bands: {short: {damage: {$add: 1}}}}
  lance: {extends: gun, name: '*Lance* <b>', description: It is long.}
hulls: {base:boat: {structure: 20}}
ships: {base:gunboat: {mounts: {stern: {$delete: true}}, tags: [fast]}}
";
    town.publish("ashen", "1.0.0", "name: Ashen\ndepends: {base: ^1}", content);
    let diff = town.customer("al").diff(None, "ashen@1.0.0", &[]).unwrap();
    assert!(town.installed("al").is_empty());
    let text = diff.text();
    for part in [
        "Ashen 1.0.0: changes to base\n",
        "Weapons\n  Added *Lance* <b> (lance): It is long.\n  gun\n    bands.short.damage: 1 → 2\n",
        "Hulls\n  boat\n    structure: 12 → 20\n",
        "    mounts.stern: removed\n",
        "    tags: gains fast\n",
        "Saves made without this mod can move to it.",
    ] {
        assert!(text.contains(part), "{part}\n{text}");
    }
    assert_eq!((text.matches("structure").count(), text.matches("max-turns").count()), (1, 1), "{text}");
    assert!(diff.markdown().contains(
        "## Weapons\n\n- Added \\*Lance\\* \\<b\\> (`lance`): It is long.\n- `gun`\n  - `bands.short.damage`: 1 → 2"
    ));
    let document = json!(diff);
    let gunboat = document["entries"].as_array().unwrap().iter().find(|entry| entry["id"] == "base:gunboat").unwrap();
    let inherited = json!({"field": "structure", "old": 12, "new": 20, "inherited": true, "reordered": false});
    assert!(gunboat["fields"].as_array().unwrap().contains(&inherited));
}

#[test]
fn a_rename_is_guessed_until_it_is_declared_and_is_then_no_change_to_its_users() {
    let town = Town::with_game();
    let content = GAME.replace("gunboat", "cutter").replace("tug: {hull: boat, structure: 5}", "");
    let old = town.name("site/base-1.0.0.zip");
    let silent = json!(between(&town, &old, &town.publish("base", "1.1.0", "engine: fleet", &content)));
    assert_eq!(
        silent["saves"],
        json!({
            "can-move": false,
            "breaks": ["the ship `gunboat` is gone", "the ship `tug` is gone"],
            "missing-renames": [{"kind": "ships", "old": "gunboat", "new": "cutter"}, {"kind": "ships", "old": "tug", "new": null}],
        })
    );
    let declared =
        town.publish("base", "1.1.0", "engine: fleet\nrenames: {ships: {gunboat: cutter, tug: cutter}}", &content);
    let diff = between(&town, &old, &declared);
    assert!(
        json!(diff)["saves"]["can-move"] == true
            && diff.text().contains("Renamed gunboat to cutter")
            && !diff.text().contains("Scenarios")
    );
}

#[test]
fn a_smaller_map_and_retyped_state_stop_saves_and_a_new_firing_order_is_news() {
    let town = Town::new();
    let version = |number: &str, game: &str, state: &str| {
        let content = format!("{game}specials: {{storm: {{script: s.lua, state: {{{state}}}}}}}");
        let (base, script) = (manifest("base", number, "engine: fleet"), format!("return {{}} -- {number}"));
        town.write(&format!("{number}.zip"), zipped(&[("pack.yaml", &base), ("a.yaml", &content), ("s.lua", &script)]))
    };
    let swapped = GAME.replace("bow: {weapon: gun}, ", "").replace("faces: [5]}", "faces: [5]}, bow: {weapon: gun}");
    let old = version("1.0.0", GAME, "count: 0, dropped: 0");
    let diff =
        between(&town, &old, &version("1.1.0", &swapped.replace("width: 30", "width: 20"), "count: none, added: 0"));
    assert_eq!(
        json!(diff)["saves"]["breaks"],
        json!([
            "`count` of the special `storm` held a number, and is now a text",
            "in the scenario `duel`, its map was 30 by 10, and is now 20 by 10"
        ])
    );
    assert!(diff.text().contains("mounts: now in the order [stern, bow]") && diff.text().contains("Changed s.lua"));
}

#[test]
fn a_campaign_must_keep_its_difficulties_and_its_missions_or_their_scenarios() {
    let town = Town::new();
    let version = |number: &str, levels: &str, missions: &str| {
        let campaign =
            format!("campaigns: {{war: {{side: west, difficulties: {{{levels}}}, missions: {{{missions}}}}}}}");
        town.publish("base", number, "engine: fleet", &format!("{GAME}  rematch: {{extends: duel}}\n{campaign}"))
    };
    let missions =
        "one: {scenario: duel, victory: two}, two: {scenario: duel, victory: three}, three: {scenario: rematch}";
    let old = version("1.0.0", "easy: {}, hard: {}", missions);
    let new = version("1.1.0", "easy: {}", "first: {scenario: duel, victory: two}, two: {scenario: rematch}");
    let breaks =
        ["the difficulty `hard` is gone", "the mission `two` has another scenario", "the mission `three` is gone"];
    assert_eq!(
        json!(between(&town, &old, &new))["saves"]["breaks"],
        json!(breaks.map(|what| format!("in the campaign `war`, {what}")))
    );
}
