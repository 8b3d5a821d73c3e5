//! A reload reuses what it can, and must still come to what a first load would.

use authoring::{Snapshot, Workspace};

use crate::bench::Bench;

const BASE: &str = "\
specials:
  herald: {script: herald.lua, params: {call: {type: integer, default: 1}}}
hulls:
  game:boat: {specials: {herald: {}}}
ships:
  game:gunboat: {mounts: {$replace: {bow: {weapon: gun}, stern: {weapon: big-gun}}}}
";

/// The problems or, without errors, the story of the duel.
fn outcome(snapshot: &Snapshot) -> Vec<String> {
    let mut lines: Vec<String> = snapshot.problems().iter().map(|problem| problem.diagnostic.to_string()).collect();
    if let Some(game) = snapshot.game() {
        let battle = game.start("duel", None).unwrap();
        battle.narrate(|events| lines.extend(events.iter().map(|event| event.text.to_string()))).unwrap();
    }
    lines
}

#[test]
fn a_change_reaches_entries_whose_own_values_it_leaves_equal() {
    let script = "return { turn_started = function(self, battle) battle:log('{n}', { n = self.params.call }) end }\n";
    let mut bench = Bench::with(&[("a.yaml", BASE), ("herald.lua", script)]);
    let first = outcome(bench.snapshot());
    let edits = [
        BASE.replace("default: 1", "default: 2"),
        BASE.replace("bow: {weapon: gun}, stern: {weapon: big-gun}", "stern: {weapon: big-gun}, bow: {weapon: gun}"),
        format!("{BASE}rules:\n  deployment: {{start-distance: 2}}\n  to-hit: {{needed: 20}}\n"),
        format!("{BASE}weapons:\n  game:big-gun: {{abstract: true}}\n"),
        format!("{BASE}fields:\n  weapons:\n    heat: {{type: integer, minimum: 5, default: 1}}\n"),
    ];
    for text in edits {
        for text in [BASE, &text] {
            bench.write("a.yaml", text);
            bench.workspace.refresh();
        }
        let reloaded = outcome(bench.snapshot());
        assert_ne!(reloaded, first, "{text}");
        assert_eq!(reloaded, outcome(Workspace::open(bench.setup()).snapshot()), "{text}");
    }
}
