//! A pack's text stays text, in a terminal and in a report.

use crate::yard::{Ran, Yard, caps};

/// In YAML's or JSON's spelling: it clears the screen in two ways, sets the title, and goes back over its line.
const CODES: &str = r"MARK\u001b[2J\u009b2J\u001b]0;x\u0007\r\u0008\u007f";
const IN_LUA: &str = r"MARK\27[2J\u{9b}2J\27]0;x\7\r\8\127";
const MARKUP: &str = "=MARK<img src=x onerror=y>[link](x)";

/// A mod of `coin` in which everything that can have words has these.
fn worded(yaml: &str, lua: &str) -> Yard {
    let content = r#"
hulls: {"coin:boat": {name: "TEXT", description: "TEXT"}}
ships: {"coin:boat": {name: "TEXT"}, raft: {hull: boat, name: "TEXT"}}
factions: {"coin:heads": {name: "TEXT"}, "coin:tails": {name: "TEXT too"}}
specials: {s: {script: s.lua, name: "TEXT"}}
studies: {"coin:toss": {name: "TEXT", description: "TEXT", seed: "TEXT", battles: 4}}
scenarios:
  coin:table: {name: "TEXT", description: "TEXT", seed: "TEXT", specials: {s: {}}}
campaigns:
  tour: {name: "TEXT", missions: {only: {name: "TEXT", scenario: table, briefing: "TEXT"}}}
"#;
    let yard = Yard::with_mod("coin", &content.replace("TEXT", yaml));
    let manifest =
        r#"{id: m, version: 1.0.0, format: 1, depends: [coin], name: "TEXT", description: "TEXT", authors: ["TEXT"]}"#;
    yard.write("m/pack.yaml", manifest.replace("TEXT", yaml));
    let script = "return { battle_started = function(self, battle)
      print('TEXT') battle:log('TEXT') battle:say('TEXT', { speaker = 'TEXT' }) battle:tally('TEXT')
    end }";
    yard.write("m/s.lua", script.replace("TEXT", lua));
    yard
}

/// The command must show the text, and no control code but those of its own colours.
#[track_caller]
fn assert_harmless(yard: &Yard, line: &str, status: i32) {
    let mut command = yard.command(&caps(1024, 60));
    let Ran { said, status: found } =
        Ran::of(command.args(line.split(' ')).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"));
    assert!(found == Some(status) && said.contains("MARK"), "{line}: {said}");
    let is_colour = |after: &str| after.trim_start_matches(|c: char| "[;0123456789".contains(c)).starts_with('m');
    assert!(said.split('\u{1b}').skip(1).all(is_colour), "{line}: {said:?}");
    assert!(!said.contains(|c: char| c.is_control() && !"\n\t\u{1b}".contains(c)), "{line}: {said:?}");
}

#[test]
fn no_control_code_reaches_a_terminal_from_a_battle_or_a_table() {
    let yard = worded(CODES, IN_LUA);
    for line in [
        "run table --record battle.json",
        "run table --json",
        "run tour",
        "play table",
        "show hulls.boat",
        "show hulls.boat.name --json",
        "explain hulls.boat.name",
        "sweep toss --breakdown",
        "sweep toss --json",
    ] {
        assert_harmless(&yard, &format!("{line} --pack coin --pack m"), 0);
    }
    assert_harmless(&yard, "replay battle.json", 0);
}

#[test]
fn no_control_code_reaches_a_terminal_from_a_shared_pack() {
    let yard = worded(CODES, IN_LUA);
    ["install coin", "pack m -o site/m.zip", "index site"].iter().for_each(|line| yard.run(1024, line).assert_done());
    for line in ["diff m", "diff m --markdown", "search --index site", "search --index site --json"] {
        assert_harmless(&yard, line, 0);
    }
}

#[test]
fn no_control_code_reaches_a_terminal_from_a_diagnostic() {
    let raw: String = serde_json::from_str(&format!("\"{CODES}\"")).unwrap();
    let yard = Yard::with_mod("tiny", &format!("hulls: {{a: {{\"{CODES}\": 1, extends: \"{CODES}\"}}}}"));
    yard.write("m/raw.lua", format!("local = -- {raw}"));
    if cfg!(unix) {
        yard.write(&format!("m/{raw}.yaml"), "[");
    }
    assert_harmless(&yard, "check m tiny", 1);
    assert_harmless(&yard, "check m tiny --json", 1);
    assert_harmless(&Yard::with_hook(&format!("error('{IN_LUA}')")), "run duel --pack m --pack tiny", 1);
    let tested = Yard::with_mod("tiny", "");
    tested.write("m/tests/a.lua", format!("return {{ ['{IN_LUA}'] = function() error('{IN_LUA}') end }}"));
    assert_harmless(&tested, "test m --pack tiny", 1);
}

#[test]
fn no_markup_or_formula_reaches_a_report() {
    let yard = worded(MARKUP, MARKUP);
    yard.run(1024, "sweep toss --pack coin --pack m --breakdown --html a.html --csv a.csv").assert_done();
    yard.run(1024, "export hulls --pack coin --pack m -o b.csv").assert_done();
    let read = |file: &str| std::fs::read_to_string(yard.path(file)).unwrap();
    assert!(read("a.html").contains("MARK&lt;img") && !read("a.html").contains("<img"));
    for sheet in ["a.csv", "b.csv"].map(read) {
        let mut cells = sheet.split([',', '\n']).map(|cell| cell.trim_start_matches('"'));
        assert!(sheet.contains("MARK") && !cells.any(|cell| cell.starts_with('=')), "{sheet}");
    }
    // In Markdown, what is between backticks or after a backslash is only text.
    let markdown = yard.run(1024, "diff m --pack coin --markdown").said;
    let prose = markdown.split('`').step_by(2).collect::<String>().replace("\\<", "").replace("\\[", "");
    assert!(markdown.contains("MARK") && !prose.contains("<img") && !prose.contains("[link]"), "{markdown}");
}
