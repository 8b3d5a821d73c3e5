//! `sweep` and `merge`, mostly on a game that one roll decides.

use std::sync::Arc;

use lab::{Arena, Estimate, RunOptions, Sweep, SweepRequest};
use sandtable::{Loader, Selection};
use serde_json::{Value, json};

use crate::workshop::Workshop;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");
pub const COIN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1/coin");

/// A parameter of the toss, as a path with what follows it.
pub fn toss(rest: &str) -> String {
    format!("factions.heads.specials.toss.{rest}")
}

#[track_caller]
fn sweep(arguments: &[&str], status: i32) -> Value {
    Workshop::new().json("", &[&["sweep", "--pack", COIN], arguments].concat(), status)
}

#[track_caller]
fn assert_covers(figure: &Value, truth: f64) {
    let [low, high] = ["low", "high"].map(|end| figure[end].as_f64().unwrap());
    assert!(low <= truth && truth <= high && high - low < 0.2, "{truth} against {low} to {high}");
}

/// Both battles of a seed hang on the same roll, so intervals that took them as independent would cover 83 times in 100.
#[test]
fn intervals_cover_the_true_rate_and_the_true_change_about_95_times_in_100() {
    const TRIALS: usize = 200;
    let arena = |settings: &[&str]| {
        let mut selection = Selection::of([COIN]);
        selection.settings = settings.iter().map(|setting| toss(setting)).collect();
        let game = Loader::default().load(&selection).into_game().unwrap();
        let request = SweepRequest { battles: Some(TRIALS as u32 * 50), ..SweepRequest::of("toss") };
        Arc::new(Arena::new(&game, &request, &mut Loader::default()).unwrap())
    };
    let mut sweep = Sweep::new(arena(&["chance=0.7"]), &[]);
    sweep.compare("biased", Vec::new(), arena(&["chance=0.45", "first=0.3"]), &[]);
    let (mut covered, mut widths) = ([0; 3], [0.0; 3]);
    for trial in 1..=TRIALS {
        let shard = format!("{trial}/{TRIALS}").parse().ok();
        let report = sweep.run(shard, RunOptions { jobs: 1, stop: &false.into() }, |_| {}).report();
        let after = &report.variants[0].findings.cells[0];
        let figures: [(Estimate, f64); 3] =
            [(report.findings.cells[0].estimate, 0.7), (after.estimate, 0.45), (after.change.unwrap().estimate, -0.25)];
        for (place, (estimate, truth)) in figures.into_iter().enumerate() {
            let [_, low, high] = estimate.figures().unwrap();
            covered[place] += usize::from(low <= truth && truth <= high);
            widths[place] += (high - low) / TRIALS as f64;
        }
    }
    // 190 is expected, with a standard deviation of 3.
    assert!(covered.iter().all(|covered| (182..=198).contains(covered)), "{covered:?}");
    // A seed's score has the variance 0.21, 0.0975 and 0.0875.
    for (width, variance) in widths.into_iter().zip([0.21_f64, 0.0975, 0.0875]) {
        let expected = 2.0 * 1.96 * (variance / 25.0).sqrt();
        assert!((0.9..1.2).contains(&(width / expected)), "{width} against {expected}");
    }
}

#[test]
fn draws_and_side_bias_are_shown_and_a_scenario_is_fought_as_written() {
    let set =
        ["--set", &toss("chance=0.5"), "--set", &toss("first=0.2"), "--set", &toss("draws=0.1"), "--battles", "600"];
    let study = sweep(&[&["toss"], &set[..]].concat(), 0);
    assert_eq!(
        (&study["battles"], &study["seeds"], &study["cells"][1]["name"]),
        (&json!(600), &json!(300), &json!("tails-1"))
    );
    assert_covers(&study["cells"][0], 0.5);
    assert_covers(&study["cells"][1], 0.4);
    // First, heads wins 70% and tails 60%. Second, they win 30% and 20%.
    assert_covers(&study["sides"][0], 0.65);
    assert_covers(&study["sides"][1], 0.25);
    assert!((40..=80).contains(&study["draws"].as_i64().unwrap()));
    assert_eq!(study["cells"][0]["breakdown"]["specials"], json!([{"name": "toss: tosses", "amount": 1.0}]));
    assert_eq!(study["cells"][1]["breakdown"]["specials"], json!([]));

    let scenario = sweep(&[&["table"], &set[..]].concat(), 0);
    assert_eq!((&scenario["seeds"], &scenario["cells"][0]["name"]), (&json!(600), &json!("west")));
    assert_covers(&scenario["cells"][0], 0.7);
}

#[test]
fn a_change_is_told_from_noise_and_ranges_give_a_curve_or_a_grid() {
    let change =
        |setting: &str| sweep(&["toss", "--with", &toss(setting)], 0)["variants"][0]["cells"][0]["change"].clone();
    let idle = change("idle=1");
    assert_eq!((&idle["rate"], &idle["noise"]), (&json!(0.0), &json!(true)));
    assert_eq!(change("chance=0.1")["noise"], false);

    let grid = sweep(&["toss", "--vary", &toss("chance=0..1:1"), "--vary", &toss("first=0,2")], 0);
    let points =
        grid["variants"].as_array().unwrap().iter().map(|point| json!([point["values"], point["cells"][0]["rate"]]));
    assert_eq!(points.collect::<Value>(), json!([[[0, 0], 0.0], [[0, 2], 0.5], [[1, 0], 1.0], [[1, 2], 0.5]]));
}

#[test]
fn a_hull_is_priced_where_it_adds_as_much_as_the_ships_that_it_displaces() {
    // A barge adds 0.25, and each boat of 1 point 0.05.
    let set = ["--set", &toss("chance=0"), "--set", &toss("per-ship=0.05"), "--set", &toss("per-barge=0.2")];
    let price = &sweep(&[&["barge", "--battles", "200"], &set[..]].concat(), 0)["price"];
    assert_covers(&price["delta"], 0.05);
    assert_covers(&price["offers"][3], -0.15);
    assert!((price["fair"]["points"].as_f64().unwrap() - 5.0).abs() < 0.7, "{price}");
}

#[test]
fn a_battle_whose_script_fails_is_not_counted_and_can_be_seen_again() {
    let fails = toss("fails=0.25");
    let found = sweep(&["table", "--battles", "40", "--set", &fails], 1);
    let (failed, seed) = (found["failed"].as_i64().unwrap(), found["failures"][0]["seed"].as_str().unwrap());
    assert!((4..=18).contains(&failed));
    assert_eq!((&found["battles"], &found["cells"][0]["battles"]), (&json!(40 - failed), &json!(40 - failed)));
    let again = Workshop::new().json("", &["run", "table", "--pack", COIN, "--set", &fails, "--seed", seed], 1);
    assert_eq!(again["diagnostics"][0], found["failures"][0]["diagnostic"]);
}

#[test]
fn shards_merge_into_exactly_the_whole_and_only_if_they_are_all_of_it() {
    let workshop = Workshop::new();
    let (with, fails) = (toss("first=0.2"), toss("fails=0.1"));
    let fight = |more: &[&str]| {
        workshop
            .run("", &[&["sweep", "toss", "--pack", COIN, "--json", "--with", &with, "--set", &fails], more].concat())
            .stdout
    };
    for index in 1..=3 {
        workshop.write(&format!("{index}.json"), &fight(&["--shard", &format!("{index}/3"), "--jobs", "1"]));
    }
    let merged = workshop.run("", &["merge", "3.json", "1.json", "2.json", "--json"]).stdout;
    assert_eq!(String::from_utf8(merged).unwrap(), String::from_utf8(fight(&["--jobs", "5"])).unwrap());

    workshop.write("content.json", &fight(&["--shard", "3/3", "--set", &toss("idle=1")]));
    workshop.write("seed.json", &fight(&["--shard", "3/3", "--seed", "other"]));
    workshop.write("whole.json", &fight(&[]));
    let third = std::fs::read_to_string(workshop.path("3.json")).unwrap();
    workshop.write("newer.json", third.replace("\"format\": 1", "\"format\": 2").as_bytes());
    workshop.write("cut.json", &third.as_bytes()[..third.len() / 2]);
    let refusals = [
        (None, "missing: 3/3"),
        (Some("2.json"), "both shard 2"),
        (Some("content.json"), "packs or `--set`s differ"),
        (Some("seed.json"), "seeds differ"),
        (Some("whole.json"), "not a shard"),
        (Some("newer.json"), "format 2"),
        (Some("cut.json"), "not a whole"),
    ];
    for (file, words) in refusals {
        let refusal = workshop.json("", &[&["merge", "1.json", "2.json"], file.as_slice()].concat(), 1);
        assert!(refusal["diagnostics"][0]["message"].as_str().unwrap().contains(words), "{refusal}");
    }
}

/// They were fought with `chance=2` and `first=1.5`, so heads won all 20 on the first side.
#[test]
fn shards_of_the_first_format_still_merge() {
    let shards = [1, 2].map(|index| format!("{FIXTURES}/shard-{index}.json"));
    let merged = Workshop::new().json("", &["merge", &shards[0], &shards[1]], 0);
    assert_eq!((&merged["battles"], &merged["pairings"][0]["seatings"][0]["wins"]), (&json!(40), &json!([20, 0])));
}

#[test]
fn a_stopped_sweep_gives_the_whole_seeds_that_it_had() {
    let game = Loader::default().load(&Selection::of([COIN])).into_game().unwrap();
    let request = SweepRequest { battles: Some(1_000_000), ..SweepRequest::of("toss") };
    let (sweep, stop) =
        (Sweep::new(Arc::new(Arena::new(&game, &request, &mut Loader::default()).unwrap()), &[]), false.into());
    let options = RunOptions { jobs: 1, stop: &stop };
    let report = sweep.run(None, options, |_| stop.store(true, std::sync::atomic::Ordering::Relaxed)).report();
    assert_eq!((report.complete, report.seeds, report.findings.battles), (false, 1, 2));
}

#[test]
fn reports_keep_a_users_text_as_text() {
    let workshop = Workshop::new();
    let arguments =
        ["sweep", "toss", "--pack", COIN, "--csv", "a.csv", "--html", "a.html", "--set", "studies.toss.name=<b>&"];
    workshop.json("", &[&arguments[..], &["--vary", "hulls.boat.name==1+1,<i>"]].concat(), 0);
    let [csv, html] = ["a.csv", "a.html"].map(|file| std::fs::read_to_string(workshop.path(file)).unwrap());
    assert!(csv.contains(",'=1+1,cells,heads-1,heads,1,,rate,") && !csv.contains(",=1"), "{csv}");
    assert!(html.contains("<h1>&lt;b&gt;&amp;</h1>") && html.contains("<th>&lt;i&gt;</th>") && html.contains("<svg"));
    assert!(!html.contains("http") && !html.contains("<script"));

    workshop.write("notes.yaml", b"mine");
    workshop.json("", &["sweep", "toss", "--pack", COIN, "--html", "notes.yaml"], 1);
    assert_eq!(std::fs::read(workshop.path("notes.yaml")).unwrap(), b"mine");
}
