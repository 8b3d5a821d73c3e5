//! Wars: their turns, battles and intelligence, what `check` finds in them, and how their progress is kept.

use sandtable::campaign::war::{Place, WarView};
use sandtable::campaign::{Stage, Start, Step};
use sandtable::{Campaign, Command, Game};
use serde_json::json;

use crate::stories::moor;
use crate::workshop::Workshop;

/// A ground war along a road: `west`, `ford`, `hill`, `east`. Only a scout takes a place, and a truck cannot fight.
pub const FEUD: &str = "
units:
  moor:scout: {value: 4}
  moor:truck: {value: 2}
  brute: {chassis: legs, move: 3, attack-ground: 90, defence: 60, value: 10}
scenarios:
  lea:
    rows: |
      . . . . . .
       . . . . . .
      . . . . . .
    sides:
      left: {pieces: {a: {type: scout, at: [1, 1]}}}
      right: {pieces: {b: {type: scout, at: [4, 1]}}}
campaigns:
  feud:
    war:
      battlefield: lea
      turns: 12
      taken-by: light
      powers:
        blue: {treasury: 10}
        red: {treasury: 0, caution: 500}
      places:
        west: {owner: blue, income: 3, yard: 1, routes: [ford], forces: {scout: 1, brute: 2}}
        ford: {income: 2, routes: [hill], forces: {truck: 1}}
        hill: {owner: red, income: 0, routes: [east]}
        east: {owner: red, income: 0, forces: {truck: 1}}
";

pub fn begin(game: &Game) -> Campaign {
    Campaign::start(game, "feud", &Start::default()).unwrap()
}

pub fn war(campaign: &Campaign) -> WarView {
    campaign.view().war.unwrap()
}

pub fn place(campaign: &Campaign, key: &str) -> Place {
    war(campaign).places.into_iter().find(|place| place.key == key).unwrap()
}

/// The keys of the player's pieces in a place whose type has `word` in its id.
pub fn pieces(campaign: &Campaign, at: &str, word: &str) -> Vec<String> {
    let all = place(campaign, at).pieces.into_iter().map(|piece| piece.veteran);
    all.filter(|piece| piece.likeness.id.contains(word)).map(|piece| piece.key).collect()
}

pub fn send(campaign: &mut Campaign, word: &str, from: &str, to: &str) {
    campaign.apply(&Step::Send { pieces: pieces(campaign, from, word), to: to.into() }).unwrap();
}

/// Ends the turn, or goes on with it, until there is something for the player to do.
pub fn go_on(campaign: &mut Campaign) -> Stage {
    campaign.apply(&Step::Continue).unwrap();
    while campaign.stage() == Stage::Waiting {
        campaign.apply(&Step::Continue).unwrap();
    }
    campaign.stage()
}

/// Ends the turn, and leaves its battles to the computer.
pub fn end_turn(campaign: &mut Campaign) {
    while go_on(campaign) == Stage::Encounter {
        campaign.apply(&Step::Settle).unwrap();
    }
}

fn seen(campaign: &Campaign, at: &str) -> Vec<String> {
    let types = place(campaign, at).forces.into_iter().flat_map(|force| force.types);
    types.map(|(name, count)| format!("{count} {name}")).collect()
}

#[test]
fn a_force_that_wins_takes_nothing_until_a_piece_that_can_take_places_comes() {
    let mut campaign = begin(&moor(FEUD).game());
    send(&mut campaign, "brute", "west", "ford");
    end_turn(&mut campaign);
    assert_eq!((pieces(&campaign, "ford", "").len(), seen(&campaign, "ford")), (2, vec![]));
    assert_eq!(place(&campaign, "ford").owner, None);
    send(&mut campaign, "scout", "west", "ford");
    end_turn(&mut campaign);
    assert_eq!((place(&campaign, "ford").owner, campaign.view().points), (Some(0), 10 + 3 + 5));
    // An order stands from turn to turn.
    send(&mut campaign, "", "ford", "east");
    while campaign.stage() == Stage::Orders {
        end_turn(&mut campaign);
    }
    assert_eq!((campaign.stage(), war(&campaign).winner, war(&campaign).turn), (Stage::Won, Some(0), 4));
}

#[test]
fn with_sieges_a_power_loses_a_place_only_to_a_piece_that_stays() {
    let mut campaign = begin(&moor(&FEUD.replace("turns: 12", "sieges: true")).game());
    send(&mut campaign, "", "west", "hill");
    let owners = [(); 3].map(|()| {
        end_turn(&mut campaign);
        ["ford", "hill"].map(|key| place(&campaign, key).owner)
    });
    assert_eq!(owners, [[Some(0), Some(1)], [Some(0), Some(1)], [Some(0), Some(0)]]);
}

#[test]
fn a_yard_builds_what_can_be_paid_for_and_a_refused_step_changes_nothing() {
    let mut campaign = begin(&moor(FEUD).game());
    let build = |recruit: &str, place: &str| Step::Build { recruit: recruit.into(), place: place.into() };
    campaign.apply(&build("scout", "west")).unwrap();
    let (view, new) = (campaign.view(), pieces(&campaign, "west", "scout").pop().unwrap());
    for step in [
        build("truck", "west"),
        build("truck", "east"),
        build("trunk", "west"),
        Step::Send { pieces: vec![new.clone()], to: "ford".into() },
        Step::Send { pieces: vec!["red-1".into()], to: "west".into() },
        Step::Repair { member: new.clone() },
        Step::Settle,
    ] {
        assert!(campaign.apply(&step).is_err(), "{step:?}");
        assert_eq!(campaign.view(), view);
    }
    campaign.apply(&Step::Cancel { member: new }).unwrap();
    assert_eq!((view.points, campaign.view().points), (6, 10));
    campaign.apply(&build("brute", "west")).unwrap();
    end_turn(&mut campaign);
    assert_eq!(pieces(&campaign, "west", "brute").len(), 3);
    assert!(campaign.apply(&build("scout", "west")).unwrap_err().message.contains("you have 3"));
}

#[test]
fn a_power_sees_as_far_as_its_sensors_and_only_what_others_let_it() {
    let sight = |blue: &str, red: &str| {
        let text = FEUD.replace("treasury: 10", blue).replace("caution: 500", red);
        seen(&begin(&moor(&text.replace("0, forces: {truck: 1}", "0, forces: {truck: 1, scout: 2}")).game()), "east")
    };
    assert_eq!(sight("sensors: 2", "hidden: false"), [""; 0]);
    assert_eq!(sight("sensors: 3", "hidden: false"), ["2 Scout", "1 Truck"]);
    assert_eq!(sight("sensors: 3", "shows-only: light"), ["2 Scout"]);
    assert_eq!(sight("sensors: 3", "hidden: true"), [""; 0]);
}

#[test]
fn neither_the_view_nor_the_computers_orders_depend_on_what_is_hidden() {
    let planned = |is_hidden: bool, brutes: i32| {
        let text = FEUD.replace("caution: 500", &format!("hidden: {is_hidden}"));
        let text = text.replace("ford: {income: 2,", "ford: {owner: red,");
        let mut campaign = begin(&moor(&text.replacen("{truck: 1}", &format!("{{brute: {brutes}}}"), 1)).game());
        campaign.apply(&Step::Delegate).unwrap();
        let ways = place(&campaign, "west").pieces.into_iter().map(|piece| piece.way);
        (ways.collect::<Vec<_>>(), place(&campaign, "ford"))
    };
    assert_ne!(planned(false, 0).0, planned(false, 9).0);
    assert_eq!(planned(true, 0), planned(true, 9));
}

#[test]
fn a_war_goes_on_the_same_from_a_file_at_any_step_even_in_a_battle() {
    let workshop =
        moor(&FEUD.replace("treasury: 0, caution: 500", "treasury: 30").replace("0, forces", "4, yard: 1, forces"));
    let (mut kept, path) = (begin(&workshop.game()), workshop.path("war.json"));
    let (mut read, mut battles) = (kept.clone(), 0);
    while war(&kept).turn < 5 && !matches!(kept.stage(), Stage::Won | Stage::Lost) {
        battles += i32::from(kept.stage() == Stage::Battle);
        for campaign in [&mut kept, &mut read] {
            match campaign.stage() {
                Stage::Orders => [Step::Delegate, Step::Continue].iter().for_each(|it| campaign.apply(it).unwrap()),
                Stage::Battle => campaign.apply(&Step::Settle).unwrap(),
                _ => campaign.apply(&Step::Continue).unwrap(),
            }
            if let Some(mut battle) = campaign.battle().cloned() {
                battle.apply(&Command::Advance).unwrap();
                campaign.report(battle).unwrap();
            }
        }
        read.write(&path).unwrap();
        read = Campaign::read(&path).unwrap();
        assert_eq!(read.view(), kept.view());
    }
    assert!(battles > 0);
}

#[test]
fn a_war_follows_an_update_that_renames_adds_and_removes_places() {
    let mut campaign = begin(&moor(FEUD).game());
    send(&mut campaign, "", "west", "ford");
    end_turn(&mut campaign);
    let newer = FEUD.replace("ford", "bridge").replace("blue", "azure").replace("[east]", "[east, mill]");
    let newer = format!("{newer}        mill: {{forces: {{truck: 2}}}}\n");
    let manifest = "id: moor\nversion: 1.1.0\nformat: 1\nengine: ground\nrenames:
  campaigns.feud.war.places: {ford: bridge}
  campaigns.feud.war.powers: {blue: azure}";
    let before = campaign.view();
    assert!(campaign.edit(&moor(&newer).game()).is_err(), "the player's power is gone");
    assert_eq!(campaign.view(), before);
    campaign.edit(&moor(&newer).file("moor/pack.yaml", manifest).game()).unwrap();
    assert_eq!((place(&campaign, "bridge").owner, pieces(&campaign, "bridge", "").len()), (Some(0), 3));
    assert_eq!(war(&campaign).places.len(), 5);
    end_turn(&mut campaign);
}

#[test]
fn a_damaged_war_is_refused_or_plays_on() {
    let (workshop, mut damaged) = (moor(FEUD), 0);
    let (mut campaign, path) = (begin(&workshop.game()), workshop.path("war.json"));
    send(&mut campaign, "", "west", "hill");
    go_on(&mut campaign);
    campaign.write(&path).unwrap();
    let whole: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let mut open = vec!["/progress/war".to_owned()];
    while let Some(pointer) = open.pop() {
        match whole.pointer(&pointer).unwrap() {
            serde_json::Value::Object(fields) => {
                open.extend(fields.keys().map(|key| format!("{pointer}/{}", key.replace('/', "~1"))))
            }
            serde_json::Value::Array(items) => open.extend((0..items.len().min(2)).map(|at| format!("{pointer}/{at}"))),
            leaf => {
                let mut copy = whole.clone();
                *copy.pointer_mut(&pointer).unwrap() = if leaf.is_string() { json!("what") } else { json!(i32::MAX) };
                std::fs::write(&path, copy.to_string()).unwrap();
                let Ok(mut campaign) = Campaign::read(&path) else { continue };
                for step in [Step::Settle, Step::Continue, Step::Continue, Step::Continue, Step::Continue] {
                    damaged += usize::from(campaign.apply(&step).is_ok());
                    campaign.view();
                }
            }
        }
    }
    assert!(damaged > 0);
}

#[test]
fn check_finds_a_place_that_nobody_can_reach_and_what_is_misnamed() {
    let text = format!("{FEUD}        isle: {{income: 9}}  # => unreachable\n");
    moor(&text).check();
    let text = FEUD.replace("[east]}", "[eest, east]}  # => unknown-reference");
    let text = text.replace("taken-by: light", "taken-by: lite  # => unknown-reference");
    moor(&format!("{text}        mill: {{owner: green, routes: [west]}}  # => unknown-reference\n")).check();
}

#[test]
fn the_command_line_runs_a_war_and_sweeps_many() {
    let workshop = moor(FEUD);
    let run = || workshop.json("moor", &["run", "feud", "--seed", "one"], 0);
    assert_eq!(run(), run());
    let sweep = |jobs| workshop.json("moor", &["sweep", "feud", "--battles", "6", "-j", jobs], 0);
    let powers = sweep("1")["powers"].clone();
    assert_eq!((&powers[0]["rate"], &powers[1]["rate"]), (&json!(1.0), &json!(0.0)));
    assert_eq!(sweep("2")["powers"], powers);
}

#[test]
fn in_the_sector_war_damage_and_crews_last_and_a_yard_fits_components() {
    let game = Workshop::with("").game();
    let mut campaign = Campaign::start(&game, "sector-war", &Start::default()).unwrap();
    assert_eq!((war(&campaign).places.len(), war(&campaign).powers.len(), war(&campaign).turns), (24, 4, 48));
    let (member, points) = (pieces(&campaign, "sol", "heavy").pop().unwrap(), campaign.view().points);
    let fit = Step::Fit { member, component: "distant-sectors:fire-director".into() };
    campaign.apply(&fit).unwrap();
    assert_eq!(campaign.view().points, points - 2);
    send(&mut campaign, "", "sol", "halcyon");
    end_turn(&mut campaign);
    assert!(campaign.apply(&fit).unwrap_err().message.contains("not at one of your yards"));
    send(&mut campaign, "", "new-geneva", "halcyon");
    end_turn(&mut campaign);
    let ships = Vec::from_iter(place(&campaign, "halcyon").pieces.into_iter().map(|piece| piece.veteran));
    let notes =
        |ship: &sandtable::campaign::Veteran| Vec::from_iter(ship.notes.iter().map(ToString::to_string)).join("; ");
    assert!(ships.iter().all(|ship| notes(ship).contains("Captain ") && !notes(ship).contains("Nobody")));
    let hurt = ships.iter().find(|ship| ship.health < 100).unwrap();
    assert!(!notes(hurt).contains("crew 100%"), "{}", notes(hurt));
    campaign.apply(&Step::Repair { member: hurt.key.clone() }).unwrap();
    let mended = place(&campaign, "halcyon").pieces.into_iter().find(|piece| piece.veteran.key == hurt.key).unwrap();
    assert!(mended.veteran.health == 100 && notes(&mended.veteran).contains("crew 100%"));
}
