//! Trying an entry in battle.

use sandtable::unstable::authoring::{EntryId, trial};

use crate::bench::Bench;

#[test]
fn a_trial_keeps_to_the_limits_of_the_ships_that_it_fields() {
    let manifest = "id: mine\nversion: 1.0.0\nformat: 1\ndepends: {distant-sectors: ^1.0}\n";
    let mut bench = Bench::with(&[("pack.yaml", manifest)]);
    // The gunstar has a limit of one, and costs what a heavy cruiser does.
    let entries = [("ships", "earth-heavy-cruiser"), ("ships", "earth-gunstar-battlecruiser"), ("factions", "earth")];
    for (kind, id) in entries {
        let entry = EntryId::new(kind, &format!("distant-sectors:{id}"));
        let (scenario, edit) = trial(bench.snapshot(), &entry, None).unwrap();
        bench.workspace.apply(&edit.unwrap()).unwrap();
        bench.reopen();
        let game = bench.snapshot().game().unwrap_or_else(|| panic!("{id}:\n{}", bench.read("scenarios.yaml")));
        assert_eq!(game.start(&scenario, None).unwrap().sides().len(), 2);
    }
}
