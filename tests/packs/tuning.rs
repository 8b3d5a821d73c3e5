//! `tune`, on a game whose true win rates are known.

use serde_json::Value;

use crate::sweeps::{COIN, toss};
use crate::workshop::Workshop;

fn tune(workshop: &Workshop, arguments: &[&str], status: i32) -> Value {
    workshop.json("", &[&["tune", "toss", "--pack", COIN, "--band", "0.35..0.65"], arguments].concat(), status)
}

#[test]
fn tuning_moves_only_what_helps_and_little_further_than_it_must() {
    let (workshop, certain) = (Workshop::new(), toss("chance=0.9"));
    let (chance, idle) = (toss("chance=0..1:0.02"), toss("idle=0..5"));
    let found = tune(
        &workshop,
        &["--battles", "300", "--max-battles", "3000", "--set", &certain, "--vary", &chance, "--vary", &idle],
        0,
    );
    let [change] = &found["changes"].as_array().unwrap()[..] else { panic!("{}", found["changes"]) };
    assert!((0.46..=0.65).contains(&change["to"].as_f64().unwrap()), "{change}");
    assert!(found["confirmation"]["seed"].as_str().unwrap().starts_with("s-confirm-"));
    assert_eq!(workshop.json("", &["show", &toss("chance"), "--pack", COIN, "--pack", "toss-tuned"], 0), change["to"]);
}

#[test]
fn tuning_that_cannot_succeed_says_why_and_is_the_same_on_any_threads() {
    let (certain, idle, first) = (toss("chance=1"), toss("idle=0..5"), toss("first=0..0.1"));
    let found = tune(&Workshop::new(), &["--set", &certain, "--vary", &idle], 1);
    assert_eq!(found["obstacles"][0], "heads-1: no dial changes its battles.");
    let on = |jobs| {
        tune(&Workshop::new(), &["--set", &certain, "--vary", &first, "--max-battles", "300", "--jobs", jobs], 1)
    };
    assert_eq!(on("1"), on("3"));
}

#[test]
fn tuning_refuses_before_it_searches() {
    let workshop = Workshop::new().file("busy/notes.txt", "mine");
    let refusal =
        |arguments: &[&str]| tune(&workshop, arguments, 1)["diagnostics"][0]["message"].as_str().unwrap().to_owned();
    assert!(refusal(&[]).contains("no values that may move"));
    assert!(refusal(&["--vary", &toss("chance=0..0.5")]).contains("outside its range"));
    assert!(refusal(&["--vary", &toss("chance=0..1"), "--into", "busy"]).contains("already in use"));
    assert!(!workshop.path("toss-tuned").exists());
}
