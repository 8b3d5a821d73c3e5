//! Stamps, generated maps, regions, and the roster that a campaign brings to a map.

use authoring::{Sketch, StoryForm, Symmetry};
use battle::Command;

use crate::bench::{Bench, assert_sound, entry};

const LAND: &str = "\
chassis: {legs: {}}
terrain:
  grass: {symbol: '.', costs: {legs: 1}}
  lake: {symbol: '~'}
  wood: {symbol: w, costs: {legs: 1}}
units:
  walker: {chassis: legs, move: 3, value: 10}
  giant: {chassis: legs, value: 50, name: Hill Giant}
scenarios:
  field:
    rows: |
      ~.............
      ~~............
      ..............
      ..............
      ..............
      ..............
      ..............
      ..............
    sides:
      west: {pieces: {scout: {type: walker, at: [2, 4]}}}
      east: {pieces: {giant-1: {type: giant, at: [11, 3]}}}
";

fn land(more: &str) -> (Bench, Sketch) {
    let bench = Bench::with(&[
        ("pack.yaml", "id: mine\nversion: 1.0.0\nformat: 1\nengine: ground\n"),
        ("a.yaml", &format!("{LAND}{more}")),
    ]);
    assert_sound(bench.snapshot());
    let sketch = Sketch::read(bench.snapshot(), &entry("scenarios mine:field")).unwrap();
    (bench, sketch)
}

const LAKE: Option<usize> = Some(1);

#[test]
fn a_stamp_keeps_its_shape_on_hexes_in_an_odd_column() {
    let (_, mut sketch) = land("");
    // Each of these three touches the other two. It is held by the second.
    let stamp = sketch.copy(&[[0, 0], [0, 1], [1, 1]]).unwrap();
    sketch.stamp(&stamp, [5, 3], Symmetry::None);
    let lakes: Vec<_> =
        sketch.lattice().cells().filter(|&cell| cell[0] > 2 && sketch.terrain_at(cell) == LAKE).collect();
    // Odd columns are half a cell lower, so what lay below and to the right is a row further down.
    assert_eq!(lakes, [[5, 2], [5, 3], [6, 4]]);
}

#[test]
fn a_generated_map_is_the_same_for_both_sides_and_can_be_crossed() {
    let (_, blank) = land("");
    let mut maps = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let (mut sketch, lattice) = (blank.clone(), blank.lattice());
        sketch.generate(seed, Symmetry::HalfTurn).unwrap();
        let tiles: Vec<_> = lattice.cells().map(|cell| sketch.terrain_at(cell)).collect();
        assert!(tiles.iter().eq(tiles.iter().rev()) && tiles.iter().any(|tile| *tile != Some(0)), "{seed}");
        let mut reached = vec![[2, 4]];
        for _ in 0..40 {
            reached = reached
                .iter()
                .flat_map(|&cell| lattice.disc(cell, 1))
                .filter(|&cell| sketch.terrain_at(cell) != LAKE)
                .collect();
            reached.sort_unstable();
            reached.dedup();
        }
        assert!(reached.contains(&[11, 3]), "{seed}");
        maps.insert(tiles);
    }
    assert_eq!(maps.len(), 20);
}

#[test]
fn the_computer_makes_for_a_painted_region_and_its_event_happens_there() {
    let (mut bench, before) = land("");
    let mut sketch = before.clone();
    let key = sketch.add_region("The Old Ford").unwrap();
    sketch.paint_region(&key, &[[6, 7], [7, 7], [13, 7]], true).unwrap();
    bench.apply(sketch.edit_since(&before, "").unwrap());
    let reach = serde_json::json!({"cross": {"reach": {"region": key}}});
    bench.set("scenarios mine:field objectives", reach);
    let story = StoryForm::read(bench.snapshot(), &entry("scenarios mine:field"), |_| None).unwrap();
    let offer =
        story.events().1.offers("").into_iter().find(|it| it.label == "when a piece enters The Old Ford").unwrap();
    bench.apply(story.edit(&offer.changes));
    bench.set("scenarios mine:field events.on-the-old-ford.do", serde_json::json!([{"say": "Wet feet."}]));

    let mut battle = bench.snapshot().game().unwrap().start("field", None).unwrap();
    assert_eq!(battle.view(None).unwrap().objectives[0].text.as_str(), "Reach The Old Ford with any piece.");
    assert!(
        battle.clone().run_event("on-the-old-ford").unwrap().iter().any(|event| event.text.as_str() == "Wet feet.")
    );
    let mut told = Vec::new();
    while battle.ending().is_none() {
        told.extend(battle.apply(&Command::Advance).unwrap().into_iter().map(|event| event.text.to_string()));
    }
    let at = battle.view(None).unwrap().pieces.iter().find(|piece| piece.side == 0).unwrap().at;
    assert!([[6, 7], [7, 7]].contains(&at) && told.contains(&"Wet feet.".to_owned()), "{told:#?}");
    assert!(Sketch::read(bench.snapshot(), &entry("scenarios mine:field")).unwrap().remove_region(&key).is_err());
}

#[test]
fn a_place_is_one_cell_or_one_region_that_exists() {
    for (place, complaint) in
        [("{}", "needs a place"), ("{region: frod}", "no region `frod`"), ("{at: [1, 2], region: ford}", "not both")]
    {
        let more = format!(
            "{LAND}    regions: {{ford: {{cells: [[3, 3]]}}}}\n    objectives: {{cross: {{reach: {place}}}}}\n"
        );
        let bench =
            Bench::with(&[("pack.yaml", "id: mine\nversion: 1.0.0\nformat: 1\nengine: ground\n"), ("a.yaml", &more)]);
        let problems: Vec<_> = bench.snapshot().problems().iter().map(|it| &it.diagnostic.message).collect();
        assert!(problems.len() == 1 && problems[0].contains(complaint), "{problems:?}");
    }
}

const MARCH: &str = "  ford:
    rows: '......'
    sides: {west: {pieces: {pioneer: {type: walker, at: [0, 0]}}}, east: {pieces: {troll: {type: giant, at: [5, 0]}}}}
    events: {rout: {when: {turn: 1}, do: [{win: west}]}}
campaigns:
  march:
    carry: {survivors: true}
    roster: {hero: {type: giant}}
    missions: {ford: {scenario: ford, victory: field}, field: {scenario: field}}
";

#[test]
fn the_roster_and_the_survivors_of_earlier_missions_show_on_a_later_map_with_their_worth() {
    let (_, sketch) = land(MARCH);
    let carried = sketch.carried().unwrap();
    assert_eq!(carried.figures.iter().map(|it| it.key.as_deref().unwrap()).collect::<Vec<_>>(), ["hero", "pioneer"]);
    assert_eq!((sketch.points(0), carried.points), (10, 60));
}

#[test]
fn no_enemy_is_offered_to_join_the_roster() {
    let (bench, _) = land(&MARCH.replace("true", "false"));
    let story = StoryForm::read(bench.snapshot(), &entry("campaigns mine:march"), |_| None).unwrap();
    let paragraphs = story.mission("ford");
    let mut parts = paragraphs.iter().flat_map(|it| &it.sentences).flat_map(|it| &it.parts);
    let offers = parts.find_map(|part| match part {
        authoring::SentencePart::Menu(menu) if menu.name == "missions.ford.joins" => Some(menu.offers("")),
        _ => None,
    });
    assert_eq!(
        offers.unwrap().iter().map(|it| &it.label).collect::<Vec<_>>(),
        ["Pioneer", "all survivors, in every mission"]
    );
}

#[test]
fn all_of_the_players_survivors_carry_on_and_no_others() {
    use game::campaign::{Campaign, Start, Step};
    let (bench, _) = land(MARCH);
    let mut campaign = Campaign::start(bench.snapshot().game().unwrap(), "march", &Start::default()).unwrap();
    campaign.apply(&Step::Continue).unwrap();
    campaign.report(campaign.battle().unwrap().clone().fight().unwrap()).unwrap();
    assert_eq!(campaign.view().roster.iter().map(|it| it.key.as_str()).collect::<Vec<_>>(), ["hero", "pioneer"]);
}
