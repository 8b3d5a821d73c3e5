//! Pieces that are painted on different maps are different pieces, in a campaign too.

use authoring::{Sketch, Symmetry};
use sandtable::Campaign;
use sandtable::campaign::{Start, Step};
use serde_json::json;

use crate::bench::{Bench, entry};
use crate::painting::on_land;

const TWO_MAPS: &str = "\
scenarios:
  one:
    rows: '. . . . . .'
    sides: {west: {}, east: {pieces: {foe: {type: truck, at: [5, 0]}}}}
    events: {done: {when: {turn: 1}, do: [{win: west}]}}
  two:
    rows: '. . . . . .'
    sides: {west: {}, east: {pieces: {foe: {type: truck, at: [5, 0]}}}}
";

/// Gives the keys of the first side's pieces.
fn paint(bench: &mut Bench, scenario: &str, change: impl FnOnce(&mut Sketch)) -> Vec<String> {
    let before = Sketch::read(bench.snapshot(), &entry(scenario)).unwrap();
    let mut after = before.clone();
    change(&mut after);
    bench.apply(after.edit_since(&before, "Paint").unwrap());
    after.figures().iter().filter(|figure| figure.side == 0).filter_map(|figure| figure.key.clone()).collect()
}

#[test]
fn a_piece_that_is_carried_on_fights_beside_those_painted_on_the_next_map() {
    let mut bench = on_land(TWO_MAPS);
    let two_walkers = |sketch: &mut Sketch| {
        sketch.place((0, "mine:walker"), [0, 0], None, Symmetry::None).unwrap();
        sketch.buy(0, "mine:walker").unwrap();
    };
    let first = paint(&mut bench, "scenarios mine:one", two_walkers);
    paint(&mut bench, "scenarios mine:two", two_walkers);
    let missions = json!({"a": {"scenario": "one", "joins": [first[0]], "victory": "b"}, "b": {"scenario": "two"}});
    bench.write("b.yaml", json!({"campaigns": {"war": {"missions": missions}}}).to_string());
    bench.reopen();

    let mut campaign = Campaign::start(bench.workspace.game().unwrap(), "war", &Start::default()).unwrap();
    campaign.apply(&Step::Continue).unwrap();
    campaign.report(campaign.battle().unwrap().clone().fight().unwrap()).unwrap();
    assert_eq!(campaign.view().roster.len(), 1, "naming one walker does not name the other");
    [Step::Continue, Step::Continue].iter().for_each(|step| campaign.apply(step).unwrap());
    let pieces = campaign.battle().unwrap().view(None).unwrap().pieces;
    assert_eq!(pieces.iter().filter(|piece| piece.side == 0).count(), 3);
}
