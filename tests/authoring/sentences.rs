//! Objectives, events and missions as sentences: how they read, and what their blanks write.

use authoring::{Edit, FieldEdit, LinkKind, Menu, Paragraph, SentencePart, StoryForm};
use sandtable::Code;
use serde_json::json;

use crate::bench::{Bench, entry, field};
use crate::painting::{FIELD, on_land};

const FIGHT: &str = "scenarios mine:fight";
const SAGA: &str = "campaigns mine:saga";

const STORY: &str = "    variables: {alarm: false, kills: 0}
    objectives:
      depot: {hold: {at: [4, 1], within: 1, turns: 2}, by-turn: 9, optional: true}
    events:
      ambush:
        when: {enters: {pieces: [truck], at: [2, 1]}}
        if: {alarm: false, kills: {min: 1, max: 3}}
        do:
          - {say: Halt!, speaker: Sentry}
          - reinforce: {side: east, pieces: {late: {type: walker, count: 2, at: [4, 0]}}}
          - set: {alarm: true}
      relief:
        when: {met: depot}  # at last
        repeat: true
        do: [{add: {kills: 2}}, {change-side: {type: walker, side: east, to: west}}]
campaigns:
  saga:
    missions:
      first: {scenario: fight, victory: second, defeat: third}
      second:
        scenario: fight
        choices: {back: {next: third, needs: [second]}}
      third: {scenario: fight}
";

fn story(bench: &Bench, words: &str) -> StoryForm {
    StoryForm::read(bench.snapshot(), &entry(words), |_| None).unwrap()
}

fn read(paragraphs: &[Paragraph<'_>]) -> Vec<String> {
    paragraphs.iter().flat_map(|paragraph| &paragraph.sentences).map(ToString::to_string).collect()
}

/// Every menu of a scenario, of a special, or of a campaign and its first mission.
pub fn menus(story: &StoryForm) -> Vec<Menu<'_>> {
    let (paragraphs, mut menus) = match story.stops().first() {
        Some(stop) => (story.mission(&stop.key).into_iter().chain(story.settings()).collect(), Vec::new()),
        None if story.entry().kind == "specials" => (story.rules().0, vec![story.rules().1]),
        None => {
            let ((objectives, one), (events, other)) = (story.objectives(), story.events());
            (objectives.into_iter().chain(events).chain([story.declarations()]).collect::<Vec<_>>(), vec![one, other])
        }
    };
    for Paragraph { sentences, additions, handling, .. } in paragraphs {
        menus.extend(additions.into_iter().chain(handling.map(|(renaming, _)| renaming)));
        for sentence in sentences {
            let blanks = sentence.parts.into_iter().filter_map(|part| match part {
                SentencePart::Menu(menu) => Some(menu),
                SentencePart::Figure(figure) => figure.names,
                _ => None,
            });
            menus.extend(blanks.chain(sentence.more));
        }
    }
    menus
}

#[track_caller]
pub fn choose(bench: &mut Bench, words: &str, name: &str, typed: &str, label: &str) {
    let story = story(bench, words);
    let offers: Vec<_> =
        menus(&story).iter().filter(|menu| menu.name == name).flat_map(|menu| menu.offers(typed)).collect();
    let offer = offers.iter().find(|offer| offer.label == label).unwrap_or_else(|| panic!("{offers:#?}"));
    bench.workspace.apply(&story.edit(&offer.changes)).unwrap();
    assert!(bench.snapshot().game().is_some(), "{}", bench.snapshot().problems()[0].diagnostic);
}

#[test]
fn objectives_and_events_read_as_sentences() {
    let story = story(&on_land(&format!("{FIELD}{STORY}")), FIGHT);
    assert_eq!(read(&story.objectives().0)[0], "West may hold [4, 1] or within 1 of it for 2 turns by turn 9");
    let sentences = [
        "When Truck enters [2, 1]",
        "only if alarm is false",
        "and kills is at least 1",
        "and kills is at most 3",
        "Sentry says Halt!",
        "Bring in for East",
        "2 Walker at [4, 0]",
        "Set alarm to true",
        "Whenever the objective Depot is met",
        "Add 2 to kills",
        "Hand every Walker of East to West",
    ];
    assert_eq!(read(&story.events().0), sentences);
}

#[test]
fn a_side_to_destroy_is_the_owner_of_the_pieces_and_not_their_enemy() {
    for (goal, sentence) in
        [("{}", "West must destroy every enemy"), ("{side: east}", "West must destroy every piece of East")]
    {
        let story = story(&on_land(&format!("{FIELD}    objectives: {{main: {{destroy: {goal}}}}}\n")), FIGHT);
        assert_eq!(read(&story.objectives().0)[0], sentence);
    }
}

#[test]
fn a_new_name_is_declared_and_a_renamed_objective_takes_its_events_along() {
    let mut bench = on_land(&format!("{FIELD}{STORY}"));
    choose(&mut bench, FIGHT, "events.ambush.do", "Bridge down", "set bridge-down");
    assert_eq!(bench.value("scenarios mine:fight variables.bridge-down"), false);
    assert!(bench.read("a.yaml").contains("          - set: {alarm: true}\n          - set: {bridge-down: true}\n"));
    choose(&mut bench, FIGHT, "objectives.depot", "Supplies", "Supplies");
    assert!(bench.read("a.yaml").contains("when: {met: supplies}  # at last\n"));
    assert!(
        bench.read("pack.yaml").contains("scenarios.fight.objectives:\n    depot: supplies\n"),
        "{}",
        bench.read("pack.yaml")
    );
    choose(&mut bench, SAGA, "missions.first.branches", "", "Third");
    assert_eq!(bench.value("campaigns mine:saga missions.first.branches.third.met"), "supplies");
    choose(&mut bench, SAGA, "missions.first.branches.third.more", "", "only if bridge-down");
    assert_eq!(bench.value("campaigns mine:saga variables.bridge-down"), false, "or it would not reach the branch");
}

#[test]
fn missions_are_laid_out_by_depth_and_one_that_goes_takes_its_arrows_along() {
    let mut bench = on_land(&format!("{FIELD}{STORY}"));
    let saga = story(&bench, SAGA);
    assert_eq!(saga.stops().iter().map(|stop| stop.at).collect::<Vec<_>>(), [[25, 50], [75, 25], [75, 75]]);
    let changes: Vec<FieldEdit> = saga
        .remove_mission("second")
        .unwrap()
        .into_iter()
        .chain([saga.connect("third", LinkKind::Defeat, "first")])
        .collect();
    bench.workspace.apply(&saga.edit(&changes)).unwrap();
    let missions = "      first: {scenario: fight, defeat: third}\n      third: {scenario: fight, defeat: first}\n";
    assert!(bench.read("a.yaml").ends_with(missions), "{}", bench.read("a.yaml"));
}

/// Each offer may leave a name to be mended, as a user's own writing may, but never a value of the wrong shape.
#[test]
fn whatever_is_chosen_the_files_keep_to_their_schema() {
    let space = "scenarios:\n  fight: {extends: duel}\ncampaigns:\n  saga: {missions: {first: {scenario: fight}}}\n";
    let mut dice = 7_usize;
    let mut roll = |sides: usize| {
        dice = dice.wrapping_mul(1_103_515_245).wrapping_add(12_345) % (1 << 31);
        (dice >> 8) % sides.max(1)
    };
    let steps = std::env::var("SANDTABLE_SEEDS").map_or(30, |steps| steps.parse().unwrap());
    for mut bench in [on_land(&format!("{FIELD}{STORY}")), Bench::of(space)] {
        for step in 0..steps {
            let story = story(&bench, if step % 4 == 3 { SAGA } else { FIGHT });
            let menus = menus(&story);
            let menu = &menus[roll(menus.len())];
            let offers = menu.offers(["", "", "fresh"][roll(3)]);
            let Some(offer) = offers.get(roll(offers.len())) else { continue };
            let what = format!("{} of {}", offer.label, menu.name);
            bench.workspace.apply(&story.edit(&offer.changes)).unwrap_or_else(|refusal| panic!("{what}: {refusal}"));
            let misshapen = [Code::UnknownField, Code::MissingField, Code::WrongType, Code::OutOfRange, Code::Syntax];
            let found = bench.snapshot().problems().iter().find(|problem| misshapen.contains(&problem.diagnostic.code));
            assert!(found.is_none(), "{what}: {}", found.unwrap().diagnostic);
        }
    }
}

#[test]
fn only_the_specials_that_fit_are_offered_and_a_ready_made_one_attaches() {
    let mut bench = on_land(FIELD);
    let offered = |bench: &Bench, at: &str| {
        bench.snapshot().attachables(&field(at)).into_iter().map(|special| special.id).collect::<Vec<_>>()
    };
    assert_eq!(offered(&bench, "terrain mine:rock specials"), ["sandtable:hazard"]);
    let piece = "scenarios mine:fight sides.west.pieces.truck.specials";
    assert_eq!(offered(&bench, piece), offered(&bench, "units mine:truck specials"));
    assert!(offered(&bench, piece).contains(&"sandtable:aura".into()));
    let key = Some("sandtable:aura".into());
    bench.apply(Edit::Add { to: field(piece), key, value: None });
    assert_eq!(bench.value(&format!("{piece}.sandtable:aura.radius")), json!(2));
}
