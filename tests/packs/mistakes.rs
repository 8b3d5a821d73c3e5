//! Every mistake is reported at its line, once. The expected code stands beside each.

use crate::workshop::Workshop;

fn help_for(content: &str) -> String {
    let problem = Workshop::with(content).check().remove(0);
    problem.help.clone().unwrap_or_else(|| panic!("{problem}"))
}

#[test]
fn a_diagnostic_shows_its_line_and_the_intended_spelling() {
    let workshop = Workshop::with("weapons:\n  pulse-laser:\n    extends: laser-cannon\n    max-powr: 3\n");
    let output = workshop.run("", &["check", "m"]);
    let expected = "\
error[unknown-field]: weapon `pulse-laser` has no field `max-powr`
 --> m/content.yaml:4:5
  |
4 |     max-powr: 3
  |     ^^^^^^^^
  = help: did you mean `max-power`?
";
    assert_eq!(String::from_utf8_lossy(&output.stderr).trim_end(), expected.trim_end());
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn all_mistakes_come_in_one_run_and_none_cascades() {
    Workshop::with(
        "
weapons:
  base: {abstract: true, max-power: lots} # => wrong-type
  child: {extends: base, max-power: 2, bands: {short: {to: 3}}}
  weak: {extends: laser-cannon, max-power: 0} # => out-of-range
  weaker: {extends: weak}
  odd: {extends: laser-cannon, kind: misile} # => bad-value
  bare: {kind: beam} # => missing-field
  barer: {extends: bare}
  lost: {extends: laser-canon, bands: {short: {damage: {$add: 1}}}} # => unknown-reference
  slip: {extnds: laser-cannon} # => unknown-field
  twice: {extends: laser-cannon, spread: 1, spread: 2} # => duplicate-key
  Big Gun: {extends: laser-cannon} # => bad-id
  folded: {extends: laser-cannon, bands: {long: {to: 2}}} # => bad-weapon
  hopeful: {extends: laser-cannon, damage: 9} # => unused-field
  huge: {extends: laser-cannon, max-power: 5000000000} # => out-of-range
  half: {extends: laser-cannon, max-power: 2.5} # => wrong-type
  distant-sectors:lazer-cannon: {spread: 1} # => unmatched-patch
  distant-sectors:heavy-blaster:
    bands: {shrot: {damage: {$add: 1}}} # => unmatched-patch
    spread: {$sum: 1} # => bad-operator
    description: {$add: 1} # => bad-operator
hulls:
  a: {extends: b} # => cycle
  b: {extends: a}
ships:
  uses-broken: {hull: frigate, mounts: {a: {weapon: weak}, b: {weapon: in-broken-file}, c: {weapon: in-misspelt-section}}}
  template: {hull: frigate, mounts: {a: {weapon: base}}} # => abstract-reference
  hull-less: {mounts: {}} # => missing-field
  arcs: {hull: frigate, mounts: {a: {weapon: laser-cannon, faces: [1, 7]}}} # => out-of-range
  slipped: {hull: frigate, mounts: {a: {wepon: laser-cannon}}} # => unknown-field
  stormy: {hull: frigate, specials: {storm: {}}} # => unknown-reference
  walled: {hull: frigate, specials: {hypershield-wall: {widht: 3}}} # => unknown-field
  narrow: {hull: frigate, specials: {hypershield-wall: {width: 0}}} # => out-of-range
  gunned: {hull: frigate, specials: {photonic-cannon: {}}} # => bad-attachment
factions:
  pale: {colour: blu} # => bad-value
  distant-sectors:earth: {roster: {$remove: [krelath-carrier]}} # => unmatched-patch
specials:
  gone: {script: scripts/gone.lua} # => missing-file
  away: {script: ../../secret.lua} # => outside-pack
rules:
  to-hit: {neded: 5} # => unknown-field
wepons: # => unknown-section
  in-misspelt-section: {}
",
    )
    .file("m/deep/er/broken.yml", "weapons:\n  in-broken-file:\n    tags: [a, b # => syntax\n    spread: 1\n")
    .file("m/z.yaml", "weapons:\n  weak: {} # => duplicate-id\n")
    .file("m/.hidden/a.yaml", "{{{")
    .file("m/locales/a.yaml", "{{{")
    .check();
}

#[test]
fn an_error_in_the_rules_is_one_error_however_many_scenarios_there_are() {
    Workshop::with("rules:\n  to-hit: {die: 0} # => out-of-range\n").check();
    Workshop::with("rules:\n  damage: {tables: {rear: [core, shild-5]}} # => bad-value\n").check();
}

#[test]
fn a_range_is_checked_after_merging_at_the_line_that_supplied_the_value() {
    let workshop = Workshop::with(
        "hulls:\n  a: {structure: -5}\n  m:a: {structure: {$add: 10}}\n  b: {structure: 5}\n  m:b:\n    structure: {$add: -10} # => out-of-range\n",
    );
    workshop.check();
}

#[test]
fn fleets_and_scenarios_keep_to_the_games_rules() {
    Workshop::with(
        "
fleets:
  foreign: {faction: earth, ships: {krelath-frigate: 1}} # => not-on-roster
  greedy: {faction: earth, ships: {earth-gunstar-battlecruiser: 4}} # => over-limit
  small: {faction: earth, ships: {earth-gunstar-battlecruiser: 1}} # => under-floor
maps:
  crowded:
    terrain:
      a: {type: planet, at: [0, 0]}
      b: {type: moon, at: [1, 0]} # => bad-placement
      c: {type: planet, at: [36, 0]} # => bad-placement
scenarios:
  reuses:
    map: crowded
    sides:
      a: {fleet: greedy}
      b: {faction: earth, fleet: krelath-4} # => not-on-roster
  placed:
    terrain: {rock: {type: moon, at: [0, 0]}}
    sides:
      a:
        flagship: destroyer # => bad-scenario
        pieces:
          inside: {type: earth-frigate, at: [0, 0]} # => bad-placement
          outside: {type: earth-frigate, at: [0, 21]} # => bad-placement
      b: {} # => bad-scenario
  lonely:
    sides: {a: {fleet: earth-4}} # => bad-scenario
  swarm:
    sides: {a: {fleet: earth-4}, b: {pieces: {x: {type: earth-frigate, count: 4999}}}} # => limit
",
    )
    .check();
}

#[test]
fn a_missed_floor_is_only_a_warning_in_a_scenario() {
    let content = "scenarios:\n  s:\n    sides:\n      a: {fleet: earth-4}\n      b: {faction: earth, pieces: {x: {type: earth-gunstar-battlecruiser}}} # => under-floor\n";
    Workshop::with(content).game().start("s", None).unwrap();
}

#[test]
fn a_mod_that_breaks_the_games_own_fleets_is_blamed_at_its_own_line() {
    Workshop::with("factions:\n  distant-sectors:vraygon: {roster: {$remove: [vraygon-monitor]}} # => not-on-roster\n")
        .check();
    Workshop::with("hulls:\n  distant-sectors:destroyer: {limit: 1} # => over-limit\n").check();
    Workshop::with("rules:\n  map: {width: 20} # => bad-placement\n").check();
    Workshop::with("rules:\n  map: {width: 40, height: 24}\n").game();
    Workshop::with("hulls:\n  distant-sectors:frigate: {points: 1} # => under-floor\n").game();
}

#[test]
fn each_trap_of_yaml_has_its_own_hint() {
    assert!(help_for("hulls:\n\ta: {} # => syntax\n").contains("spaces"));
    assert!(help_for("hulls:\n  a:\n    weight: 1\n\tpoints: 1 # => syntax\n").contains("spaces"));
    assert!(help_for("factions:\n  a:\n    colour: #cc7722 # => wrong-type\n").contains("\"#cc7722\""));
    assert!(help_for("factions:\n  a: {colour: #cc7722, roster: []} # => syntax\n  b: {}\n").contains("\"#cc7722\""));
    assert!(help_for("hulls:\n  a:\n    name: Mark: two # => syntax\n").contains("quotes"));
    assert!(help_for("hulls:\n  a:\n    name: \"Mark # => syntax\n    weight: 1\n").contains("quote"));
    assert!(help_for("hulls:\n  a:\n    weight:1 # => syntax\n    points: 1\n").contains("space"));
    assert!(help_for("hulls:\n  a:\n    weight: 1\n   points: 1 # => syntax\n").contains("column"));
    assert!(help_for("hulls:\n  a:\n    reach: 0,8 # => wrong-type\n").contains("point"));
    assert!(help_for("hulls:\n  distant-sectors: frigate: # => syntax\n    weight: 1\n").contains("without a space"));
    assert!(help_for("hulls:\n  a:\n    points: 1\n  weight: 1 # => wrong-type\n").contains("indent"));
    assert!(help_for("factions:\n  a: {colour: purpel} # => bad-value\n").contains("purple"));
    assert!(
        help_for("hulls:\n  a:\n    points: 1\n    weight:\u{a0}1 # => syntax\n    screen: 1\n")
            .contains("type the space")
    );
    for (range, quoted) in [(">=1.0", "\">=1.0\""), ("*", "\"*\"")] {
        for depends in [
            format!("depends:\n  distant-sectors: {range} # => syntax\n"),
            format!("depends: {{distant-sectors: {range}}} # => syntax\n"),
        ] {
            let problems =
                Workshop::new().pack("m", &depends).file("m/a.yaml", "ships: {a: {hull: frigate}}").load().diagnostics;
            // Inside braces YAML may take `>=1.0` as plain text, which is just as good.
            if !(problems.is_empty() && depends.contains("{distant-sectors: >")) {
                assert_eq!(problems.len(), 1, "{depends}");
                assert!(problems[0].help.as_ref().unwrap().contains(quoted), "{}", problems[0]);
            }
        }
    }
}

#[test]
fn a_faulty_manifest_is_one_message() {
    let ship = "ships: {a: {hull: frigate}}";
    for manifest in [
        "depends: {distant-sector: ^1.0} # => missing-pack",
        "depends: {distant-sectors: ^2.0} # => version-mismatch",
        "depends: {distant-sectors: latest} # => bad-version",
        "depnds: {distant-sectors: ^1.0} # => unknown-field",
        "conflicts: {distant-sectors: '*'} # => pack-conflict",
        "engine: ground # => engine",
        "mute: [shadow-id] # => bad-value",
    ] {
        Workshop::new().pack("m", manifest).file("m/a.yaml", ship).check();
    }
    let with_manifest = |text: &str| Workshop::with(ship).file("m/pack.yaml", text).check();
    with_manifest("id: m # => engine\nversion: 1.0.0\nformat: 1\n");
    with_manifest("id: m\nversion: 1.0 # => bad-version\nformat: 1\ndepends: {distant-sectors: ^1}\n");
    with_manifest("id: m\nversion: 1.0.0\nformat: 2 # => newer-format\nnovelty: 1\n");
    Workshop::new()
        .pack("a", "depends: {b: '*'}")
        .pack("b", "depends: {a: '*', distant-sectors: ^1} # => cycle")
        .check();
}

#[test]
fn bombs_of_aliases_and_nesting_are_refused_by_name() {
    let levels: String =
        (1..30).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}, *a{0}, *a{0}]\n", level - 1)).collect();
    for text in [
        format!("a0: &a0 [x]\n{levels}"),
        format!("hulls: {}", "[".repeat(100_000)),
        format!("hulls: {}1{}", "{a: ".repeat(64), "}".repeat(64)),
    ] {
        let problems = Workshop::with(&text).load().diagnostics;
        assert_eq!(problems.iter().map(|problem| problem.code.name()).collect::<Vec<_>>(), ["limit"]);
    }
}

#[test]
fn aliases_are_counted_across_files_and_by_the_length_of_their_text() {
    let file = |number| {
        format!("hulls: {{h{number}: {{description: &a {}, tags: [{}]}}}}", "x".repeat(64_000), ["*a"; 600].join(", "))
    };
    let workshop = Workshop::with(&file(1));
    workshop.check();
    assert!(
        workshop.file("m/more.yaml", &file(2)).load().diagnostics.iter().any(|problem| problem.code.name() == "limit")
    );
}

#[test]
fn games_of_two_engines_together_are_one_mistake() {
    let problems = &Workshop::new().json("", &["check", "distant-sectors", "lunar-front"], 1)["diagnostics"];
    let codes: Vec<_> = problems.as_array().unwrap().iter().map(|problem| &problem["code"]).collect();
    assert_eq!(codes, ["engine"]);
}
