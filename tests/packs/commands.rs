//! The command line: results, streams and exit statuses.

use serde_json::json;

use crate::workshop::{DUEL, Workshop};

#[test]
fn the_bundled_packs_have_no_problems_and_pass_their_own_tests() {
    let packs = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/packs")).unwrap();
    for folder in packs.map(Result::unwrap) {
        let pack = folder.file_name().into_string().unwrap();
        assert_eq!(Workshop::new().json("", &["check", &pack], 0), json!({"diagnostics": []}));
        let passed = Workshop::new().json("", &["test", &pack, "--skip-studies"], 0)["passed"].as_u64().unwrap();
        assert_eq!(passed > 0, folder.path().join("tests").exists(), "{pack}");
    }
}

#[test]
fn the_showcase_tells_of_the_cannon_and_the_wall() {
    let story = String::from_utf8(Workshop::new().run("", &["run", "distant-sectors:wall-and-cannon"]).stdout).unwrap();
    for words in ["is charging its photonic cannon", "fires its photonic cannon", "The Wall absorbs"] {
        assert!(story.contains(words), "{words}");
    }
}

#[test]
fn a_new_mod_checks_runs_and_passes_its_test() {
    let workshop = Workshop::new();
    assert_eq!(workshop.json("", &["new", "My Mod", "--from", "distant-sectors"], 0)["id"], "my-mod");
    assert_eq!(workshop.json("My Mod", &["check"], 0), json!({"diagnostics": []}));
    assert_eq!(workshop.json("My Mod", &["test"], 0)["passed"], 1);
    assert!(workshop.json("My Mod", &["run", "my-battle"], 0)["turns"].as_u64().unwrap() > 0);
    assert_eq!(
        workshop.json("", &["new", "My Mod", "--from", "distant-sectors"], 1)["diagnostics"][0]["code"],
        "unwritable"
    );
    workshop.json("My Mod", &["new", "inner", "--from", "distant-sectors"], 1);
    workshop.json("", &["new", "second", "--from", "My Mod"], 0);
    assert_eq!(workshop.json("", &["test", "second", "--pack", "My Mod"], 0)["passed"], 1);
}

#[test]
fn a_new_ground_mod_works_and_each_mod_has_only_its_own_engines_stubs() {
    let workshop = Workshop::new();
    for (game, engine, other) in [("lunar-front", "ground", "fleet"), ("distant-sectors", "fleet", "ground")] {
        workshop.json("", &["new", engine, "--from", game], 0);
        let has = |file: String| workshop.path(&format!("{engine}/.sandtable/{file}")).exists();
        assert!(
            has(format!("stubs/{engine}.lua")) && has(format!("{engine}.json")) && has(format!("{engine}-tests.json"))
        );
        assert!(!has(format!("stubs/{other}.lua")) && !has(format!("{other}.json")));
    }
    assert_eq!(workshop.json("ground", &["check"], 0), json!({"diagnostics": []}));
    assert_eq!(workshop.json("ground", &["test"], 0)["passed"], 1);
    assert_eq!(workshop.json("ground", &["show", "units.charlie.move"], 0), 4);
    assert!(
        workshop.json("ground", &["show", "scenarios.my-battle.rows"], 0).as_str().unwrap().contains(". B . . . h")
    );
    assert!(workshop.json("ground", &["run", "my-battle"], 0)["turns"].as_u64().unwrap() > 1);
}

#[test]
fn a_replay_tells_the_same_story_and_verify_notices_a_change() {
    let workshop = Workshop::with(DUEL);
    let run = workshop.json("m", &["run", "duel", "--seed", "7", "--ai", "helm,helm", "--record", "../duel.json"], 0);
    assert_eq!(workshop.json("m", &["run", "m:duel", "--seed", "7"], 0), run);
    assert_eq!(workshop.json("", &["replay", "duel.json", "--verify"], 0), run);

    assert_eq!(
        workshop.json("m", &["run", "duel", "--record", "content.yaml"], 1)["diagnostics"][0]["code"],
        "unwritable"
    );

    let text = std::fs::read_to_string(workshop.path("duel.json")).unwrap();
    for (changed, plays, code) in [
        (text.replace("\"seed\":\"7\"", "\"seed\":\"8\""), 0, "bad-recording"),
        (text[..text.len() / 2].to_owned(), 1, "bad-recording"),
        (text.replacen("\"format\":2", "\"format\":3", 1), 1, "newer-format"),
    ] {
        workshop.write("changed.json", changed.as_bytes());
        workshop.json("", &["replay", "changed.json"], plays);
        assert_eq!(workshop.json("", &["replay", "changed.json", "--verify"], 1)["diagnostics"][0]["code"], code);
    }
}

#[test]
fn wrong_usage_is_2_and_faulty_input_is_1() {
    let workshop = Workshop::new();
    for usage in [
        &["fly"][..],
        &["run"],
        &["check", "--set", "nonsense"],
        &["check", "--mute", "nonsense"],
        &["run", "first-contact", "--ai", "helm,helm,helm"],
    ] {
        assert_eq!(workshop.run("", usage).status.code(), Some(2), "{usage:?}");
    }
    for (input, code, help) in [
        (&["run", "distant-sectors:first-contcat"][..], "unknown-reference", "first-contact"),
        (&["run", "distant-sector:first-contact"], "missing-pack", "distant-sectors"),
        (&["run", "first-contact", "--ai", "helm,hlem"], "unknown-reference", "helm"),
        (&["list", "wepons"], "bad-path", "weapons"),
        (&["show", "weapons.laser-cannon.max-powr"], "bad-path", "max-power"),
        (&["check", "--set", "weapons.laser-canon.spread=1"], "unmatched-patch", "laser-cannon"),
        (&["check", "--set", "rules.to-hit.neded=1"], "unknown-field", "needed"),
    ] {
        let diagnostics = &workshop.json("", input, 1)["diagnostics"];
        assert_eq!(
            (diagnostics.as_array().unwrap().len(), &diagnostics[0]["code"]),
            (1, &json!(code)),
            "{diagnostics}"
        );
        assert!(diagnostics[0]["help"].as_str().unwrap().contains(help), "{diagnostics}");
    }
}

#[test]
fn a_warning_leaves_the_status_0_and_can_be_muted() {
    let workshop = Workshop::with("hulls: {frigate: {}}");
    let warning = &workshop.json("m", &["check"], 0)["diagnostics"][0];
    assert_eq!(
        json!([warning["severity"], warning["file"], warning["line"], warning["column"]]),
        json!(["warning", "content.yaml", 1, 9])
    );
    assert_eq!(workshop.json("m", &["check", "--mute", "shadowed-id"], 0), json!({"diagnostics": []}));
}

#[test]
fn an_installed_mod_applies_only_when_named() {
    let manifest = "id: tough\nversion: 1.0.0\nformat: 1\ndepends: {distant-sectors: ^1}";
    let workshop = Workshop::new()
        .file("home/packs/tough/pack.yaml", manifest)
        .file("home/packs/tough/a.yaml", "hulls: {distant-sectors:frigate: {structure: 99}}");
    assert_eq!(workshop.json("", &["show", "hulls.frigate.structure"], 0), 8);
    assert_eq!(workshop.json("", &["show", "hulls.frigate.structure", "--pack", "tough"], 0), 99);
}

#[test]
fn print_goes_to_standard_error_and_no_control_code_reaches_the_terminal() {
    let workshop = Workshop::with_special(
        "",
        "return { battle_started = function(_, battle) print('noted', 1) battle:log('\\27[2Jhello') end }",
    );
    let output = workshop.run("m", &["run", "duel"]);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "noted\t1\n");
    assert!(String::from_utf8_lossy(&output.stdout).contains("hello") && !output.stdout.contains(&27));
}

#[test]
fn a_failing_test_is_shown_at_its_expectation() {
    let yaml = "tests:
  passes: {scenario: duel, steps: [{hit: {one: {damage: 7}}}, {expect: {one: {structure: 5}}}]}
  fails:
    scenario: duel
    steps:
      - hit: {one: {damage: 7}}
      - expect:
          one:
            structure: {min: 6}
";
    let lua = "return {
  passes = function(t) local battle = t:start('duel') battle:advance('turn') assert(battle:get('turn') == 2) end,
  fails = function(t)
    t:start('duel'):expect({ two = { hexes_moved = 1 } })
  end,
}";
    let report =
        Workshop::with(DUEL).file("m/tests/a.yaml", yaml).file("m/tests/b.lua", lua).json("", &["test", "m"], 1);
    assert_eq!(json!([report["passed"], report["failed"]]), json!([2, 2]));
    let failures =
        report["tests"].as_array().unwrap().iter().map(|test| &test["failure"]).filter(|failure| !failure.is_null());
    assert_eq!(
        failures.map(|failure| json!([failure["file"], failure["line"]])).collect::<Vec<_>>(),
        [json!(["m/tests/a.yaml", 9]), json!(["m/tests/b.lua", 4])]
    );
}

#[test]
fn a_recording_of_format_1_plays() {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1/recording.json");
    let replay = Workshop::new().json("", &["replay", fixture], 0);
    assert_eq!((&replay["scenario"], &replay["log"][0]), (&json!("tiny:duel"), &json!("Duel")));
}

#[test]
fn a_pack_of_format_1_loads_and_passes_its_test() {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1/tiny");
    assert_eq!(Workshop::new().json("", &["test", fixture], 0)["passed"], 1);
}
