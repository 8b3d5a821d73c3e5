//! Bought forces, `worth`, `exploit` and the tuning of one faction, on a game whose true prices are known.

use std::sync::Mutex;

use lab::{Answer, Baseline, Question, RunOptions, SweepQuestion, SweepRequest, TuneRequest};
use serde_json::{Value, json};

use crate::workshop::Workshop;

const SCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/packs/scales");

/// The game, with a mod.
struct Scales(Workshop);

impl Scales {
    fn with(content: &str) -> Self {
        Self(Workshop::new().pack("m", "depends: {scales: ^1.0}").file("m/content.yaml", content))
    }

    #[track_caller]
    fn run(&self, line: &str, status: i32) -> Value {
        let words: Vec<&str> = line.split(' ').chain(["--pack", SCALES, "--pack", "m"]).collect();
        self.0.json("", &words, status)
    }

    fn text(&self, line: &str) -> String {
        let output = self.0.run("", &line.split(' ').chain(["--pack", SCALES, "--pack", "m"]).collect::<Vec<_>>());
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    fn game(&self) -> sandtable::Game {
        let selection = sandtable::Selection::of([SCALES.into(), self.0.path("m")]);
        sandtable::Loader::default().load(&selection).into_game().unwrap()
    }
}

fn unmeasured(report: &Value) -> Vec<&str> {
    report["unmeasured"].as_array().unwrap().iter().map(|it| it["path"].as_str().unwrap()).collect()
}

#[track_caller]
fn assert_near(figure: &Value, truth: f64, reach: f64) {
    assert!((figure.as_f64().unwrap() - truth).abs() <= reach, "{figure} against {truth}");
}

#[test]
fn a_fleet_that_a_new_price_puts_over_its_budget_gives_way_to_forces_that_are_bought() {
    // Five boats as strong as brigs would win every battle, for 25 points.
    let found = Scales::with("ships: {scales:red-boat: {points: 5, structure: 50}}").run("sweep league", 0);
    assert_near(&found["cells"][0]["rate"], 0.5, 0.2);
    let [purchase] = &found["bought"].as_array().unwrap()[..] else { panic!("{}", found["bought"]) };
    assert_eq!((&purchase["row"], &purchase["why"]), (&json!("red"), &json!("`red-10` now costs 25")));
    let cost = |force: &Value| -> i64 {
        let price = |id: &str| if id == "scales:red-sloop" { 3 } else { 5 };
        force.as_object().unwrap().iter().map(|(id, count)| price(id) * count.as_i64().unwrap()).sum()
    };
    let costs: Vec<i64> = purchase["forces"].as_array().unwrap().iter().map(cost).collect();
    assert!(costs.len() > 1 && costs.iter().all(|cost| (9..=10).contains(cost)), "{purchase}");
    assert_eq!(found["battles"], 100);
}

#[test]
fn a_faction_is_measured_with_no_fleet_or_study_written_and_keeps_to_limits_and_floors() {
    let scales = Scales::with(
        "ships: {cog: {hull: boat}, rare: {hull: sloop, limit: 1}, flag: {hull: brig, min-fleet-points: 11}}
factions: {green: {roster: [cog, rare, flag]}, poor: {roster: [flag]}}",
    );
    let found = scales.run("sweep factions.green --battles 16", 0);
    assert_eq!((&found["cells"][0]["battles"], found["cells"].as_array().unwrap().len()), (&json!(32), 1));
    let forces = found["bought"][0]["forces"].as_array().unwrap();
    assert!(forces.iter().all(|force| force["m:flag"].is_null() && force["m:rare"].as_i64() <= Some(1)));
    assert_eq!(unmeasured(&found), ["ships.flag"]);
    let refusal = &scales.run("sweep factions.poor", 1)["diagnostics"][0]["message"];
    assert_eq!(refusal, "`poor` can spend none of the budgets");
}

#[test]
fn what_took_no_part_is_called_unmeasured_and_never_noise() {
    let scales = Scales::with(
        "specials: {late: {events: {toll: {when: destroyed, do: [{repair: 1}]}}}, spare: {}}
ships: {scales:red-boat: {specials: {late: {}}}}",
    );
    let roster = ["ships.red-sloop", "ships.red-brig", "ships.blue-boat", "ships.blue-sloop"];
    let specials = ["specials.spare", "specials.late.events.toll"];
    assert_eq!(unmeasured(&scales.run("sweep league --battles 2", 0)), [&roster[..], &specials].concat());
    assert_eq!(unmeasured(&scales.run("sweep league --battles 16 --buy", 0)), specials);

    let with = |setting: &str| format!("sweep scales --battles 4 --with {setting}");
    for (setting, why) in [
        ("ships.red-brig.structure=9", "it was fielded in no battle"),
        ("hulls.sloop.structure=9", "no piece that has it was fielded"),
        ("ships.red-boat.point-defence=3", "no battle went differently because of it"),
    ] {
        let text = scales.text(&with(setting));
        assert!(text.contains("warning[unmeasured]") && text.contains(why) && !text.contains("only noise"), "{text}");
    }
    let fielded = with("hulls.boat.structure=21");
    assert!(scales.text(&fielded).contains("only noise"));
    assert_eq!(unmeasured(&scales.run(&fielded, 0)), ["specials.late.events.toll"]);
}

#[test]
fn a_rule_that_a_scenario_sets_for_itself_is_varied_there_too() {
    let workshop = Workshop::with(
        "scenarios: {far: {rules: {battle: {max-turns: 4}, deployment: {start-distance: 190}, map: {width: 200}},
  sides: {west: {fleet: vraygon-4}, east: {fleet: vraygon-4}}}}",
    );
    let sweep =
        |more: &[&str]| workshop.json("", &[&["sweep", "far", "--pack", "m", "--battles", "1"], more].concat(), 0);
    let varied = sweep(&["--vary", "rules.battle.max-turns=1,2"]);
    let turns = [&varied, &varied["variants"][0], &varied["variants"][1]].map(|it| it["cells"][0]["turns"].clone());
    assert_eq!(turns, [4.0, 1.0, 2.0]);
    assert_eq!(sweep(&["--set", "rules.battle.max-turns=3"])["cells"][0]["turns"], 3.0);
    let both = ["--set", "scenarios.far.rules.battle.max-turns=1", "--set", "rules.battle.max-turns=3"];
    assert_eq!(sweep(&both)["cells"][0]["turns"], 1.0);
}

#[test]
fn a_ship_is_worth_its_true_price_whatever_it_and_its_escorts_cost() {
    // Its escorts are half as strong again as their price.
    let scales = Scales::with(
        "ships: {cog: {hull: boat, structure: 30}, bargain: {hull: brig, points: 1, structure: 80}}
factions: {green: {roster: [cog, bargain]}}",
    );
    let found = scales.run("worth ships.bargain --within 10", 0);
    assert_near(&found["worth"], 8.0, 0.8);
    assert!(found["low"].as_f64() < found["worth"].as_f64() && found["worth"].as_f64() < found["high"].as_f64());
    assert_eq!((&found["settled"], &found["faction"], &found["price"]), (&json!(true), &json!("m:green"), &json!(1)));
    let on = |jobs: &str| scales.run(&format!("worth ships.cog --battles 30 --jobs {jobs}"), 0);
    assert_eq!(on("1"), on("3"));
}

#[test]
fn a_special_is_worth_what_it_adds_to_its_bearer_and_one_that_never_acts_is_unmeasured() {
    let scales = Scales::with(
        "specials:
  leaky: {events: {leak: {when: battle-starts, do: [{damage: 20}]}}}
  late: {events: {toll: {when: destroyed, do: [{repair: 1}]}}}
ships: {hulk: {hull: brig, specials: {leaky: {}, late: {}}}}",
    );
    let leaky = scales.run("worth specials.leaky --battles 250", 0);
    assert_near(&leaky["worth"], -2.0, 0.7);
    assert_near(&leaky["special"]["without"], 5.0, 0.6);
    let late = scales.run("worth ships.hulk.specials.late --battles 24", 0);
    assert_eq!(
        (&late["worth"], unmeasured(&late)),
        (&json!(0.0), vec!["specials.late.events.toll", "ships.hulk.specials.late"])
    );
    for (path, words) in
        [("hulls.brig", "not something that has a worth"), ("specials.weighing", "none of the ships has")]
    {
        assert!(scales.text(&format!("worth {path}")).contains(words), "{path}");
    }
}

#[test]
fn a_ship_at_half_its_price_is_found_and_one_at_twice_its_price_is_in_no_good_force() {
    let scales =
        Scales::with("ships: {scales:red-brig: {structure: 100}, scales:red-sloop: {points: 8, structure: 5}}");
    let found = scales.run("exploit red --budget 10 --battles 60 --record best.json", 0);
    let lists = found["lists"].as_array().unwrap();
    assert_eq!((&lists[0]["pieces"], &found["favourite"]), (&json!({"scales:red-brig": 2}), &json!("scales:red-brig")));
    assert!(lists[0]["low"].as_f64() > Some(0.8) && lists[lists.len() - 1]["high"].as_f64() < Some(0.2));
    assert!(found["unused"].as_array().unwrap().contains(&json!("scales:red-sloop")));
    assert!(
        lists.iter().any(|list| list["written"] == true)
            && !lists[0]["typical"]["seed"].as_str().unwrap().contains("search")
    );
    let story = String::from_utf8(scales.0.run("", &["replay", "best.json", "--verify"]).stdout).unwrap();
    assert!(story.contains("red wins") && story.contains("Verified"), "{story}");
}

#[test]
fn tuning_one_faction_moves_only_its_own_figures() {
    let scales = Scales::with(
        "ships: {giant: {hull: brig, structure: 80}}
factions: {green: {roster: [giant]}}
studies: {scales:league: {factions: {$append: [green]}}}",
    );
    let found = scales.run("tune league --only green --max-battles 2500 --into fair", 0);
    assert!(found["changes"].as_array().unwrap().iter().all(|it| it["path"].as_str().unwrap().contains(".m:")));
    assert_eq!((&found["predicted"][0]["name"], found["predicted"].as_array().unwrap().len()), (&json!("green-10"), 1));
    let figure = |path: &str| scales.run(&format!("show {path} --pack fair"), 0).as_f64().unwrap();
    let might = figure("ships.giant.structure") * figure("factions.green.multipliers.structure");
    assert_near(&json!(might), 50.0, 3.0);
    assert!(scales.text("tune league --only gren").contains("did you mean `green`"));
}

#[test]
fn each_piece_meets_each_other_in_numbers_that_cost_the_same() {
    let found =
        Scales::with("ships: {gem: {hull: brig, structure: 200, limit: 1}}").run("sweep ships.gem --battles 4", 0);
    let cells = found["cells"].as_array().unwrap();
    assert_eq!(cells.len(), 6);
    assert!(
        cells.iter().all(|cell| cell["rate"] == 1.0) && cells.iter().any(|cell| cell["name"] == "2 gem v 5 blue-boat")
    );
}

#[test]
fn the_arena_on_the_ground_favours_no_side_so_a_copy_is_even_with_its_original() {
    let game = "
chassis: {legs: {}, keel: {}}
terrain:
  grass: {symbol: '.', costs: {legs: 1}}
  wood: {symbol: w, defence: 30, costs: {legs: 2}}
  sea: {symbol: '~', costs: {keel: 1}}
units:
  guard: {chassis: legs, attack-ground: 90, defence: 10, strength: 2}
  twin: {extends: guard}
  barge: {chassis: keel, attack-ground: 90, defence: 10, strength: 2}
scenarios:
  rout: {rows: '....w~', sides: {west: {pieces: {many: {type: guard, count: 3}}}, east: {pieces: {one: {type: guard}}}}}
";
    let workshop = Workshop::new().pack("m", "engine: ground\ndepends: {}").file("m/content.yaml", game);
    let found = workshop.json(
        "",
        &["sweep", "units.twin", "--pack", "m", "--battles", "16", "--stronger", "--ai", "classic"],
        0,
    );
    // The second battle of a seed is the first with the names exchanged.
    let [cell] = &found["cells"].as_array().unwrap()[..] else { panic!("{}", found["cells"]) };
    assert_eq!(2 * cell["wins"].as_i64().unwrap() + cell["draws"].as_i64().unwrap(), 16);
    assert!(cell["wins"].as_i64() > Some(0) && found["notes"][1].as_str().unwrap().contains("barge"));
    assert_eq!((&found["player"], &found["stronger"]["player"]), (&json!("classic"), &json!("tactical")));
    let rows = cell["typical"]["made"]["rows"].as_str().unwrap().replace('\n', "");
    assert!(rows.chars().eq(rows.chars().rev()));
}

#[test]
fn cells_are_marked_where_a_stronger_player_disagrees() {
    // The helm keeps all its power for shields and so never fires. The captain chooses its own reserve.
    let workshop = Workshop::with(
        "factions: {timid: {extends: earth, reserve-fraction: 1}}
scenarios:
  close:
    rules: {deployment: {start-distance: 4}, reserve: {engaged-floor: 1}, battle: {max-turns: 6}}
    sides:
      timid: {faction: timid, pieces: {a: {type: earth-frigate, count: 3}}}
      bold: {faction: vraygon, pieces: {b: {type: vraygon-frigate, count: 1}, c: {type: vraygon-frigate, damage: 0.9}}}
",
    );
    let found = workshop.json("", &["sweep", "close", "--pack", "m", "--battles", "60", "--stronger"], 0);
    let (quick, stronger) = (&found["cells"][1], &found["stronger"]["cells"][1]);
    assert_eq!((&found["stronger"]["player"], &found["stronger"]["battles"]), (&json!("captain"), &json!(20)));
    assert_eq!(stronger["disagrees"], true, "{} against {}", quick["rate"], stronger["rate"]);
}

/// Every answer that a question is given, each after a journey as JSON.
fn ask(game: &sandtable::Game, question: &Question) -> Vec<Answer> {
    let (told, question) = (Mutex::new(Vec::new()), serde_json::from_value(json!(question)).unwrap());
    let tell = |answer| told.lock().unwrap().push(serde_json::from_str(&json!(answer).to_string()).unwrap());
    lab::answer(game, &question, RunOptions { jobs: 1, stop: &false.into() }, &tell);
    told.into_inner().unwrap()
}

#[test]
fn questions_and_answers_travel_as_json_and_the_parts_of_a_sweep_merge_into_the_whole() {
    let game = Scales::with("ships: {scales:red-boat: {structure: 40}}").game();
    let request = SweepRequest { battles: Some(20), ..SweepRequest::of("league") };
    let before = Some(Baseline::Without("m".into()));
    let whole =
        Question::Sweep(SweepQuestion { request: request.clone(), before, stronger: true, ..Default::default() });
    let last = |question: &Question| ask(&game, question).pop().unwrap();
    let report = |answer| if let Answer::Sweep(it) = answer { json!(it.report()) } else { panic!("it is no sweep") };
    let merged = report(Answer::merge(whole.split(3).iter().map(last)).unwrap());
    assert_eq!(merged, report(last(&whole)));
    assert_eq!([&merged["complete"], &merged["stronger"]["complete"]], [true; 2]);
    assert_eq!(merged["variants"][0]["cells"][0]["change"]["noise"], false);

    let study = SweepRequest { only: Some("red".into()), ..request };
    let dials = Vec::from_iter("ships.red-boat.structure=20..40".parse::<lab::Scale>().unwrap().dial());
    let tuning = ask(&game, &Question::Tune(TuneRequest { study, dials, max_battles: Some(100), band: None }));
    assert!(matches!(tuning[..], [Answer::Tuning(_), .., Answer::Tuned(_)]));
    let Answer::Refused(refusal) = last(&Question::Worth(lab::WorthRequest::of("ships.red-bot"))) else { panic!() };
    assert_eq!(refusal.problem().help.unwrap(), "did you mean `red-boat`?");
}
