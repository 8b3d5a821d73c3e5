//! The kind `studies`: its checks, its bands, and its figures in the bundled games.

use serde_json::{Value, json};

use crate::sweeps::{COIN, toss};
use crate::workshop::Workshop;

fn column(rows: &Value, key: &str) -> Vec<f64> {
    rows.as_array().unwrap().iter().map(|row| row[key].as_f64().unwrap()).collect()
}

/// What `run` gives for a battle that a sweep names.
fn replay(workshop: &Workshop, battle: &Value, seed: &str) -> Value {
    let mut arguments = vec!["run", battle["scenario"].as_str().unwrap(), "--seed", seed, "--pack", "m"];
    arguments.extend(battle["set"].as_array().unwrap().iter().flat_map(|setting| ["--set", setting.as_str().unwrap()]));
    workshop.json("", &arguments, 0)
}

#[test]
fn a_study_that_cannot_be_fought_is_reported_at_its_line() {
    let studies = "
studies:
  mixed:
    scenarios: [proving-ground]
    factions: [earth, krelath]
    fleets: [earth-4, earth-18] # => bad-study
  poor:
    scenarios: [proving-ground]
    factions: [earth, krelath]
    budgets: [4, 1] # => bad-study
    players: [helmm] # => bad-study
    band: {min: 0.6, max: 0.4} # => bad-study
    dials:
      lost: {path: hulls.frigate.structur, min: 1, max: 9} # => bad-study
      wordy: {path: hulls.frigate.description, min: 1, max: 9} # => bad-study
  priced:
    scenarios: [nowhere] # => unknown-reference
  wall:
    scenarios: [proving-ground]
    price:
      hull: wall-ship
      lists:
        a: {with: zandrax-52, without: zandrax-plain-52, against: [earth-52]} # => bad-study
";
    Workshop::with(studies).check();
}

#[test]
fn a_pack_that_leaves_a_band_fails_its_tests() {
    let test = |band: &str, status| {
        let (band, certain) = (format!("studies.toss.{band}"), toss("chance=1"));
        Workshop::new().json("", &["test", COIN, "--set", &band, "--set", &certain], status)
    };
    assert_eq!(test("band={min: 0, max: 1}", 0)["passed"], 1);
    for band in ["band={min: 0.4, max: 1}", "pairing-band={min: 0.4, max: 1}"] {
        let failure = &test(band, 1)["tests"][0]["failure"];
        assert_eq!(failure["code"], "out-of-band");
        assert!(failure["message"].as_str().unwrap().contains("outside 40% to 100%: tails-1"), "{failure}");
    }
}

#[test]
fn the_bundled_studies_have_their_cells() {
    let small = ["--set", "rules.battle.max-turns=1", "--battles", "2"];
    let sweep = |study| Workshop::new().json("", &[&["sweep", study], &small[..]].concat(), 0);
    let factions = sweep("distant-sectors:factions");
    assert_eq!((&factions["battles"], column(&factions["cells"], "battles")), (&json!(72), vec![6.0; 24]));
    let shapes = sweep("distant-sectors:shapes");
    let gaps: Vec<f64> = column(&shapes["cells"], "rate").iter().map(|rate| (rate - 0.5).abs()).collect();
    assert_eq!((&shapes["battles"], gaps.len()), (&json!(56), 8));
    assert!((shapes["freedom"]["mean"].as_f64().unwrap() - gaps.iter().sum::<f64>() / 8.0).abs() < 1e-9);
}

#[test]
fn a_fleet_battle_replays_and_its_breakdown_agrees_with_its_story() {
    let workshop =
        Workshop::with("studies: {duel: {scenarios: [first-contact], fleets: [earth-18, krelath-18], battles: 2}}");
    let found = workshop.json("", &["sweep", "duel", "--pack", "m"], 0);
    let (mut destroyed, mut warps, mut turns) = (0, 0, 0.0);
    for seating in found["pairings"][0]["seatings"].as_array().unwrap() {
        let battle = replay(&workshop, seating, "1-1");
        assert_eq!(seating["wins"][battle["winner"].as_u64().unwrap() as usize], 1);
        let lines = || battle["log"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
        destroyed += lines().filter(|line| line.starts_with("earth-18") && line.ends_with("is destroyed!")).count();
        warps += lines().filter(|line| line.contains("warps to")).count();
        turns += battle["turns"].as_f64().unwrap() / 2.0;
    }
    let [earth, krelath] = [0, 1].map(|cell| &found["cells"][cell]["breakdown"]);
    let sum = |rows: &Value, key| column(rows, key).iter().sum::<f64>();
    assert_eq!((sum(&earth["pieces"], "fielded"), sum(&earth["pieces"], "lost")), (3.0, destroyed as f64 / 2.0));
    assert_eq!(krelath["specials"], json!([{"name": "warp-jump: jumps", "amount": warps as f64 / 2.0}]));
    assert!((sum(&krelath["pieces"], "dealt") - sum(&krelath["weapons"], "dealt")).abs() < 0.01);
    assert_eq!(found["cells"][0]["turns"], turns);
}

#[test]
fn the_manoeuvre_index_is_the_share_of_hits_from_behind() {
    let outposts = "
ships: {post: {hull: battleship, immobile: true, turn-rate: 0, mounts: {gun: {weapon: laser-cannon}}}}
scenarios:
  queue:
    rules: {to-hit: {needed: 1}, battle: {max-turns: 2}}
    sides:
      behind: {pieces: {one: {type: post, at: [0, 0], facing: 0}}}
      ahead: {pieces: {two: {type: post, at: [3, 0], facing: 0}}}
";
    let found = Workshop::with(outposts).json("", &["sweep", "queue", "--pack", "m", "--battles", "2"], 0);
    assert_eq!(column(&found["cells"], "manoeuvre"), [1.0, 0.0]);
}

#[test]
fn ground_players_are_compared_from_both_sides_of_each_scenario() {
    let content = "
scenarios:
  even:
    extends: islet:raid
  odd:
    extends: islet:raid
";
    let islet = format!("{COIN}/../islet");
    let workshop = Workshop::new().pack("m", "depends: {islet: ^1.0}").file("m/content.yaml", content);
    let arguments =
        ["sweep", "even", "odd", "--pack", &islet, "--pack", "m", "--ai", "classic,tactical", "--battles", "2"];
    let found = workshop.json("", &arguments, 0);
    let names: Value = found["cells"].as_array().unwrap().iter().map(|cell| cell["name"].clone()).collect();
    assert_eq!(names, json!(["even/classic", "even/tactical", "odd/classic", "odd/tactical"]));
    assert_eq!(column(&found["totals"], "battles"), [4.0, 4.0]);
    for (seating, players) in ["classic,tactical", "tactical,classic"].into_iter().enumerate() {
        let battle =
            workshop.json("", &["run", "even", "--pack", &islet, "--pack", "m", "--ai", players, "--seed", "1-1"], 0);
        let wins: Vec<_> = (0..2).map(|side| i32::from(battle["winner"] == side)).collect();
        assert_eq!(found["pairings"][0]["seatings"][seating]["wins"], json!(wins));
    }
    let [classic, tactical] = [0, 1].map(|cell| &found["cells"][cell]["breakdown"]["pieces"]);
    let dealt: f64 = column(classic, "dealt").iter().sum();
    assert!(dealt > 0.0 && dealt <= column(tactical, "taken").iter().sum());
}

/// The pair have 36 points against 4, and time runs out before anyone is in range.
const TEAMS: &str = "
scenarios:
  stand-off:
    rules: {battle: {max-turns: 1, rounds-per-turn: 1}, deployment: {start-distance: 100}, map: {width: 200, height: 200}}
    sides:
      west: {team: pair, fleet: earth-18}
      south: {fleet: earth-4}
      east: {team: pair, fleet: earth-18}
  melee:
    extends: stand-off
    sides: {east: {team: other}}
studies:
  turned: {scenarios: [stand-off], rotate-sides: true, battles: 6}
  paired: {scenarios: [stand-off], fleets: [earth-52, earth-4], battles: 6}
  threesome: {scenarios: [melee], fleets: [earth-52, earth-18, earth-4], battles: 6}
";

#[test]
fn a_side_wins_when_its_team_does_and_an_entrant_takes_a_whole_team() {
    let workshop = Workshop::with(TEAMS);
    let sweep = |subject| workshop.json("", &["sweep", subject, "--pack", "m", "--battles", "6"], 0);
    assert_eq!(column(&sweep("stand-off")["cells"], "rate"), [1.0, 0.0, 1.0]);

    let turned = sweep("turned");
    assert_eq!(column(&turned["cells"], "rate"), [1.0, 0.0, 1.0]);
    assert_eq!(turned["pairings"][0]["seatings"][1]["wins"], json!([0, 2, 2]));
    assert!(column(&turned["sides"], "rate").iter().all(|rate| (rate - 2.0 / 3.0).abs() < 1e-3));

    let paired = sweep("paired");
    assert_eq!(paired["pairings"][0]["seatings"][0]["sides"], json!(["earth-52", "earth-4", "earth-52"]));
    assert_eq!(column(&paired["cells"], "wins"), [6.0, 0.0]);

    // An even share is a third, and the rates are 1, 0 and 0.
    let freedom = &sweep("threesome")["freedom"];
    assert!((freedom["mean"].as_f64().unwrap() - 4.0 / 9.0).abs() < 1e-3, "{freedom}");
}
