//! Mistakes in ground packs, and live edits of ground battles.

use sandtable::{Battle, Code, Command};

use crate::workshop::Workshop;

fn ground(content: &str) -> Workshop {
    Workshop::new().pack("m", "depends: {lunar-front: ^1.0}\n").file("m/content.yaml", content)
}

#[test]
fn a_mistake_in_a_map_is_shown_at_its_symbol() {
    let content = "
terrain:
  bog: {symbol: '~'}
  fen: {symbol: '~'}
  mire: {extends: waste}
maps:
  typo:
    rows: |
      . . w .
      . . X .
  named: {legend: {'~': fen}, rows: '~ w'}
  unsure:
    rows: '. ~' # => ambiguous-reference
  folded:
    rows: >- # => bad-map
      . . .
      . . .
  ragged:
    rows: |
      . . . .
      . . .
      . . .
";
    for text in [content.to_owned(), format!("\u{feff}{}", content.replace('\n', "\r\n"))] {
        let problems = ground(&text).load().diagnostics;
        let found: Vec<_> = problems.iter().map(|it| (it.code, it.place.as_ref().unwrap().line())).collect();
        assert_eq!(found[..2], [(Code::BadMap, 10), (Code::AmbiguousReference, 13)], "{problems:#?}");
        assert_eq!((found.len(), found[2].0, found[3]), (4, Code::BadMap, (Code::BadMap, 20)));
        assert_eq!(problems[0].place.as_ref().unwrap().column(), 11);
    }
}

#[test]
fn a_unit_where_it_could_not_stand_is_reported_at_its_line() {
    let workshop = ground(
        "
scenarios:
  s:
    rows: |
      M F F B
      . w . .
    buildings:
      own: {at: [1, 0], owner: blue}
      field: {at: [0, 1]} # => bad-placement
      again: {at: [1, 0]} # => bad-placement
      base: {at: [3, 0], owner: bleu} # => unknown-reference
    sides:
      blue:
        pieces:
          climber: {type: bison, at: [0, 0]} # => bad-placement
          heavy: {type: giant, at: [1, 1]} # => bad-placement
          lodger: {type: bison, at: [1, 0]} # => bad-placement
          guest: {type: eagle, at: [2, 0]} # => bad-placement
          lost: {type: bison, at: [4, 0]} # => bad-placement
          truck: {type: mule, at: [0, 1], strength: 9} # => out-of-range
          rider: {type: charlie, aboard: truck}
          second: {type: charlie, aboard: truck} # => bad-placement
          stray: {type: charlie, aboard: lorry} # => unknown-reference
          meant: {type: bison, at: [0, 0], anywhere: true}
      red:
        pieces:
          sharer: {type: charlie, at: [0, 1]} # => bad-placement
          squatter: {type: bison, at: [3, 0]}
  lonely:
    map: landing-field
    sides: {blue: {}} # => bad-scenario
  nowhere: # => missing-field
    sides: {blue: {}, red: {}}
",
    );
    let problems = workshop.check();
    assert!(
        problems.iter().any(|problem| problem.message == "`climber` cannot stand at [0, 0]: it cannot enter mountain")
    );
}

#[test]
fn figures_that_cannot_work_together_are_reported() {
    ground(
        "
rules:
  combat: {luck: {high: 3}} # => bad-value
chassis:
  sledge: {}
terrain:
  shed: {stores: true} # => unused-field
units:
  lunar-front:hadrian:
    range-ground-max: 1 # => bad-unit
  dud: {chassis: treads, attack-air: 50, range-air-max: 0} # => unused-field
  bus: {chassis: wheels, carries: [charlie]} # => unused-field
  stuck: {chassis: sledge} # => bad-unit
  misspelt: {chassis: treds} # => unknown-reference
",
    )
    .check();
}

const DUEL: &str = "
units:
  tank: {extends: bison}
scenarios:
  duel:
    rows: '- - - - - - - - - F'
    buildings: {store: {at: [9, 0], stored: {prize: {type: lenet}}}}
    sides:
      blue: {pieces: {one: {type: tank, at: [0, 0], strength: 3}}}
      red: {pieces: {two: {type: polar, at: [8, 0]}}}
";

fn edited(changes: &[(&str, &str)]) -> (Battle, sandtable::Outcome<()>) {
    let mut battle = ground(DUEL).game().start("duel", None).unwrap();
    battle.apply(&Command::Move { piece: "one".into(), to: [2, 0] }).unwrap();
    let content = changes.iter().fold(DUEL.to_owned(), |content, (old, new)| content.replace(old, new));
    let outcome = battle.edit(&ground(&content).game()).map(drop);
    (battle, outcome)
}

#[test]
fn a_live_edit_keeps_places_and_losses_and_brings_new_figures_and_terrain() {
    let (battle, outcome) =
        edited(&[("extends: bison", "extends: bison, strength: 10, move: 2"), ("'- - -", "'- - h")]);
    outcome.unwrap();
    let facts = &battle.facts()["pieces"]["A-one"];
    assert_eq!((&facts["at"], &facts["strength"], &facts["move"]), (&serde_json::json!([2, 0]), &5.into(), &2.into()));
    assert!(battle.view(None).unwrap().board.terrain.iter().any(|area| area.name == "Hill" && area.cells == [[2, 0]]));

    let (battle, outcome) = edited(&[("extends: bison", "extends: bison, strength: 4")]);
    assert_eq!((outcome.is_ok(), &battle.facts()["pieces"]["A-one"]["strength"]), (true, &1.into()));
}

#[test]
fn a_live_edit_is_refused_if_something_in_play_is_gone() {
    let unchanged = edited(&[]).0.hash();
    let no_store = ("    buildings: {store: {at: [9, 0], stored: {prize: {type: lenet}}}}\n", "");
    for changes in [
        &[("tank", "panzer")][..],
        &[(" red:", " green:")],
        &[(" F'", " -'"), no_store],
        &[("- - - - - - - - - F", "- -"), ("[8, 0]", "[1, 0]"), no_store],
    ] {
        let (battle, outcome) = edited(changes);
        assert_eq!((outcome.unwrap_err().code, battle.hash()), (Code::LiveEdit, unchanged.clone()), "{changes:?}");
    }
}

/// The first block of a language that follows a heading in a page of the manual.
fn example(page: &'static str, heading: &str, language: &str) -> &'static str {
    let after = page.split_once(heading).unwrap().1;
    after.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_manuals_examples_work_and_both_players_use_the_hovercraft() {
    let (guide, testing) = (include_str!("../../docs/ground.md"), include_str!("../../docs/testing.md"));
    let workshop = ground(example(guide, "## A mod", "yaml"))
        .file("m/field-repair.lua", example(guide, "## A mod", "lua"))
        .file("m/tests/hill.yaml", example(testing, "## Ground battles", "yaml"));
    assert_eq!(workshop.json("m", &["check"], 0)["diagnostics"], serde_json::json!([]));
    assert_eq!(workshop.json("m", &["test"], 0)["passed"], 1);
    for players in ["classic,classic", "tactical,tactical"] {
        let log = workshop.json("m", &["run", "swamp-crossing", "--ai", players], 0)["log"].to_string();
        assert!(log.contains("Union Hovercraft 1 attacks") || log.contains("Union Hovercraft 2 attacks"), "{log}");
    }
}
