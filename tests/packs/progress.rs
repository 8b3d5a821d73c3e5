//! A player's progress never goes back unless they choose that, and no game's saves replace another's.

use std::io::Write;
use std::process::Stdio;

use game::campaign::Autosaves;
use sandtable::campaign::{Stage, Start, Step};
use sandtable::{Campaign, Game, Profile, Save};

use crate::campaigns::{SAGA, choose, go_on, start};
use crate::stories::moor;
use crate::workshop::Workshop;

fn begun() -> (Workshop, Game, Profile) {
    let workshop = moor(SAGA);
    let (game, profile) = (workshop.game(), Profile::named_in(&workshop.path("home"), "Ada").unwrap());
    profile.store(&start(&game)).unwrap();
    (workshop, game, profile)
}

fn resume(profile: &Profile, game: &Game) -> Campaign {
    profile.resume(game, "saga").unwrap().unwrap().0
}

fn saves(profile: &Profile) -> Vec<String> {
    let files = std::fs::read_dir(profile.saves()).into_iter().flatten();
    let mut names: Vec<String> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn saved_missions(profile: &Profile) -> Vec<String> {
    saves(profile).iter().map(|name| Campaign::read(&profile.saves().join(name)).unwrap().view().mission).collect()
}

#[test]
fn closing_an_idle_copy_or_an_old_save_changes_nothing() {
    let (workshop, game, profile) = begun();
    let (idle, mut played) = (resume(&profile, &game), resume(&profile, &game));
    played.write(&workshop.path("old.json")).unwrap();
    go_on(&mut played, "fight");
    profile.store(&played).unwrap();
    profile.store(&idle).unwrap();
    profile.store(&Campaign::read(&workshop.path("old.json")).unwrap()).unwrap();
    assert_eq!((resume(&profile, &game).view().mission.as_str(), saves(&profile).len()), ("crossroads", 0));
}

#[test]
fn a_game_that_is_behind_has_an_autosave_until_it_gets_further() {
    let (_workshop, game, profile) = begun();
    let (mut behind, mut ahead) = (resume(&profile, &game), resume(&profile, &game));
    go_on(&mut ahead, "fight");
    choose(&mut ahead, "left");
    profile.store(&ahead).unwrap();

    go_on(&mut behind, "fight");
    profile.store(&behind).unwrap();
    let mut behind = Campaign::read(&behind.autosave().unwrap()).unwrap();
    choose(&mut behind, "right");
    profile.store(&behind).unwrap();
    assert_eq!(
        (resume(&profile, &game).view().mission, saved_missions(&profile)),
        ("north".into(), vec!["south".into()])
    );

    go_on(&mut behind, "fight");
    profile.store(&behind).unwrap();
    assert_eq!((resume(&profile, &game).view(), saved_missions(&profile)), (behind.view(), vec!["north".into()]));
}

#[test]
fn trying_again_and_beginning_again_are_the_players_choices() {
    let (_workshop, game, profile) = begun();
    let mut campaign = resume(&profile, &game);
    go_on(&mut campaign, "fight");
    choose(&mut campaign, "left");
    for step in [Step::Continue, Step::Retry] {
        campaign.apply(&step).unwrap();
        profile.store(&campaign).unwrap();
    }
    assert_eq!((resume(&profile, &game).stage(), saves(&profile).len()), (Stage::Briefing, 0));
    profile.store(&start(&game)).unwrap();
    assert_eq!(
        (resume(&profile, &game).view().mission, saved_missions(&profile)),
        ("opening".into(), vec!["north".into()])
    );
}

#[test]
fn each_game_keeps_its_last_autosaves_and_only_its_own_go_when_it_ends() {
    let (_workshop, game, profile) = begun();
    let save =
        |seed: i32| Save::of(&game.start("field", Some(seed.to_string().as_str().into())).unwrap(), &[0]).unwrap();
    let (mut first, mut second) = (Autosaves::default(), Autosaves::default());
    (1..=6).for_each(|turn| first.keep(&profile, &save(turn), turn).unwrap());
    let own = ["", ".turn-3", ".turn-4", ".turn-5"].map(|end| format!("autosave-moor-field{end}.json"));
    assert_eq!(saves(&profile), own);
    let seed_in = |name: &str| Save::read(&profile.saves().join(name)).unwrap().open().unwrap().seed().to_string();
    assert_eq!(own.each_ref().map(|name| seed_in(name)), ["6", "3", "4", "5"]);

    (1..=2).for_each(|turn| second.keep(&profile, &save(10 + turn), turn).unwrap());
    assert_eq!((saves(&profile).len(), seed_in("autosave-moor-field.2.json")), (6, "12".into()));
    second.clear();
    assert_eq!(saves(&profile), own);

    // Another window goes on with the first game, so the window that began it must not touch it.
    let latest = profile.saves().join(&own[0]);
    Autosaves::after(&profile, &latest, &Save::read(&latest).unwrap(), 6).keep(&profile, &save(20), 6).unwrap();
    first.keep(&profile, &save(30), 6).unwrap();
    first.clear();
    assert_eq!((saves(&profile), seed_in(&own[0])), (own.to_vec(), "20".into()));
}

#[test]
fn a_save_under_the_usual_name_keeps_that_of_another_game() {
    let workshop = moor(SAGA);
    let usual = workshop.path("home/saves/moor-field.json");
    let play = |arguments: &[&str], requests: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sandtable"));
        command
            .arg("play")
            .args(arguments)
            .current_dir(workshop.path("moor"))
            .env("SANDTABLE_HOME", workshop.path("home"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(requests.as_bytes()).unwrap();
        assert!(child.wait().unwrap().success());
    };
    let (save, answer) = ("{\"command\": \"save\"}\n", "{\"command\": \"answer\", \"answer\": \"fight\"}\n");
    play(&["field", "--seed", "a"], &[save, answer, save].concat());
    play(&["field", "--seed", "b"], save);
    play(&[usual.to_str().unwrap()], &[answer, save].concat());
    let seed_in = |name: &str| Save::read(&usual.with_file_name(name)).unwrap().open().unwrap().seed().to_string();
    assert_eq!([seed_in("moor-field.json"), seed_in("moor-field-2.json")], ["b", "a"]);
    assert_eq!(std::fs::read_dir(workshop.path("home/saves")).unwrap().count(), 2);
}

const DRILL: &str = "
scenarios:
  drill:
    rows: '. . . . . . . . .'
    sides:
      blue: {pieces: {hero: {type: scout, at: [0, 0]}, friend: {type: scout, at: [1, 0]}, crew: {type: truck, count: 2}}}
      red: {pieces: {far: {type: truck, at: [8, 0]}}}
    events: {done: {when: {turn: 1}, do: [{win: blue}]}}
campaigns:
  school:
    roster: {hero: {type: scout, experience: 1}}
    missions:
      first: {scenario: drill, joins: [friend, crew], victory: second}
      second: {scenario: drill, joins: [crew], deploy: {max: 0}, victory: third}
      third: {scenario: drill}
    difficulties:
      easy: {player: {specials: {handicap: {experience: 1}}}}
      hard: {player: {specials: {handicap: {experience: -2}}}}
";

#[test]
fn a_handicap_is_the_same_in_every_mission_and_everyone_who_joins_is_kept() {
    let game = moor(DRILL).game();
    for (difficulty, levels) in [("easy", [2, 1]), ("hard", [0, 0])] {
        let mut start = Start::default();
        start.difficulty = Some(difficulty.into());
        let mut campaign = Campaign::start(&game, "school", &start).unwrap();
        for members in [4, 6, 6] {
            campaign.apply(&Step::Continue).unwrap();
            let battle = campaign.battle().unwrap().clone().fight().unwrap();
            assert_eq!(["A-hero", "A-friend"].map(|id| battle.facts()["pieces"][id]["experience"].clone()), levels);
            campaign.report(battle).unwrap();
            let roster = campaign.view().roster;
            assert_eq!((roster[0].experience, roster.len()), (1, members));
            campaign.apply(&Step::Continue).unwrap();
        }
    }
}
