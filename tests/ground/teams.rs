//! Teams, beyond the single rules in `packs/lunar-front/tests/teams.yaml`.

use game::Skirmish;
use sandtable::{Battle, Command, Game, Loader, Recorder, Recording, Selection};
use serde_json::json;

use crate::secrets::{FOG, NO_FOG, game, go};

fn lunar_front(settings: &[&str]) -> sandtable::Loaded {
    let mut selection = Selection::of(["lunar-front"]);
    selection.settings = settings.iter().map(|setting| setting.to_string()).collect();
    Loader::default().load(&selection)
}

fn two_against_two(setting: &str) -> Game {
    lunar_front(&[&format!("scenarios.two-against-two.{setting}")]).into_game().unwrap()
}

const MINERS_WIN: &str = "events.relief={when: {turn: 1}, do: [{win: miners}]}";

#[test]
fn sides_that_are_all_in_one_team_are_an_error() {
    let loaded = lunar_front(&["scenarios.two-against-two.sides={xenon: {team: west}, garrison: {team: west}}"]);
    assert!(loaded.game.is_none());
    assert_eq!(
        loaded.diagnostics[0].message,
        "every side of `two-against-two` is in the same team, so there is nobody to fight"
    );
}

#[test]
fn a_recording_and_its_views_name_every_winner() {
    let mut recorder = Recorder::start(&two_against_two(MINERS_WIN), "two-against-two", None).unwrap();
    assert!(recorder.battle().winners().is_empty());
    recorder.apply(&Command::Advance).unwrap();
    let view = recorder.battle().view(Some(1)).unwrap();
    assert_eq!((view.ending.unwrap().winner, view.winners()), (Some(0), vec![0, 2]));
    assert_eq!(json!(view.sides[3])["team"], "east");
    let recording: Recording = serde_json::from_value(json!(recorder.finish())).unwrap();
    assert_eq!((recording.summary().winner, &recording.summary().winners), (Some(0), &vec![0, 2]));
    recording.verify().unwrap();
}

/// The first side has a third for an ally or for an enemy, with a hidden unit, secret mines and an objective.
fn beside(fog: &str, team: &str) -> Battle {
    let third = format!(
        "sides.c={{team: {team}, specials: {{secret-mines: {{x: 3}}}}, pieces: {{secret: {{type: ghost, at: [11, 1]}}}}}}"
    );
    let objective = "objectives.go={side: c, reach: {at: [5, 0]}}";
    let mut battle = game(&[fog, "sides.a.team=ours", &third, objective]).start("watch", None).unwrap();
    battle.apply(&Command::Advance).unwrap();
    battle
}

#[test]
fn a_side_knows_its_allys_secrets_and_not_its_enemys() {
    for (fog, team, known) in [(FOG, "ours", 1), (NO_FOG, "ours", 1), (FOG, "theirs", 0), (NO_FOG, "theirs", 0)] {
        let battle = beside(fog, team);
        let secrets = |side| {
            let view = battle.view(Some(side)).unwrap();
            [view.pieces.iter().filter(|piece| piece.id == "C-secret").count(), view.objectives.len()]
        };
        assert_eq!((secrets(0), secrets(1)), ([known; 2], [0; 2]), "{fog}, {team}");
        // These mines spare nobody, so a side that knows of them expects a loss.
        let forecast = battle.forecast(&go("A-car", [3, 0])).unwrap();
        assert_eq!(forecast.outcomes[0].losses.len(), known, "{fog}, {team}");
    }
}

#[test]
fn a_skirmish_can_change_the_teams_and_a_live_edit_cannot() {
    let game = two_against_two(MINERS_WIN);
    let mut skirmish = Skirmish::of(&game, "two-against-two").unwrap();
    (skirmish.seats[0].team, skirmish.seats[1].team) = (None, Some("west".into()));
    let battle = skirmish.start(&game).unwrap();
    assert_eq!(battle.clone().edit(&game).unwrap_err().code, sandtable::Code::LiveEdit);
    assert_eq!(battle.fight().unwrap().winners(), [1, 2]);
}
