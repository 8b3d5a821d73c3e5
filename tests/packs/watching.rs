//! What a front end needs to show a battle: the terms of its figures, effects, recordings at any step, and designs.

use game::ReplayFrames;
use sandtable::{Command, Event, Game, Recorder, Recording};
use serde_json::{Value as Json, json};

use crate::saves::{FIXTURES, bundled};
use crate::workshop::{DUEL, Workshop};

/// The events of so many steps.
fn story(game: &Game, scenario: &str, steps: usize) -> Vec<Event> {
    let mut battle = game.start(scenario, None).unwrap();
    let mut step = || battle.ending().is_none().then(|| battle.apply(&Command::Advance).unwrap());
    (0..steps).map_while(|_| step()).flatten().collect()
}

fn first<'a>(events: &'a [Event], kind: &str) -> &'a Event {
    events.iter().find(|event| event.kind == kind).unwrap_or_else(|| panic!("there is no `{kind}`"))
}

/// Each term of a figure: its special's id or else its reason, and what it adds.
fn terms<'a>(event: &'a Event, figure: &str) -> Vec<(&'a str, f64)> {
    let all = event.data["modifiers"].as_array().unwrap().iter().filter(|term| term["figure"] == figure);
    let source = |term: &'a Json| term.get("special").unwrap_or(&term["reason"]).as_str().unwrap();
    all.map(|term| (source(term), term["add"].as_f64().unwrap())).collect()
}

fn total(event: &Event, figure: &str) -> f64 {
    terms(event, figure).iter().map(|(_, add)| add).sum()
}

#[test]
fn the_terms_of_a_shot_and_its_hit_name_the_special_behind_each() {
    let content = "
weapons: {pin: {max-power: 2, bands: {short: {to: 40, damage: 1, to-hit: 10}}}}
ships:
  post: {hull: frigate, immobile: true, crew-rating: 1, mounts: {only: {weapon: pin}}}
  butt: {hull: frigate, immobile: true}
specials:
  sight: {script: sight.lua}
  luck: {script: luck.lua}
  plate: {script: plate.lua}
scenarios:
  duel:
    sides:
      blue: {pieces: {one: {type: post, at: [-3, 0], specials: {sight: {}, luck: {}}}}}
      red: {pieces: {two: {type: butt, at: [3, 0], specials: {plate: {}}}}}
";
    let sight = "return { battle_started = function(self) self.owner:modify('to_hit', 3) end,
        before_shot = function(_, _, shot) shot.damage = shot.damage * 3 end }";
    let workshop = Workshop::with(content)
        .file("m/sight.lua", sight)
        .file("m/luck.lua", "return { to_hit = function() return { mul = 0.5 } end }")
        .file("m/plate.lua", "return { before_hit = function(_, _, hit) hit.damage = hit.damage - 4 end }");
    let events = story(&workshop.game(), "duel", 12);
    let (shot, hit) = (first(&events, "shot"), first(&events, "hit"));
    assert_eq!(
        terms(shot, "to-hit"),
        [("range band", 10.0), ("ship's own aim", 1.0), ("m:sight", 3.0), ("m:luck", -7.0)]
    );
    assert_eq!(terms(shot, "damage"), [("power put in", 2.0), ("range band", 1.0), ("m:sight", 6.0)]);
    assert_eq!(terms(hit, "damage"), [("as it lands", 9.0), ("m:plate", -4.0)]);
    // The firer lies to the west of it.
    assert_eq!((&hit.data["at"], &hit.data["bearing"]), (&json!([3, 0]), &json!(3)));
}

#[test]
fn in_the_bundled_games_every_figure_is_the_sum_of_its_terms_and_every_missile_arrives_somewhere() {
    let mut events = story(&bundled("distant-sectors", &[]), "wall-and-cannon", 300);
    events.extend(story(&bundled("lunar-front", &[]), "first-landing", 25));
    for event in &events {
        let number = |key: &str| event.data[key].as_f64().unwrap();
        let adds_up = |figure: &str| (total(event, figure) - number(figure)).abs() < 1e-6;
        match event.kind.as_str() {
            "shot" => {
                assert!((total(event, "to-hit") - number("modifier")).abs() < 1.0 && adds_up("damage"), "{event:?}")
            }
            "hit" | "launch" => assert!(adds_up("damage"), "{event:?}"),
            "arrival" => assert!(event.data["from"].is_array() && event.data["to"].is_array()),
            "attack" if event.data["surrounded"] == false && number("attack") < 100.0 && number("defence") < 100.0 => {
                assert!(adds_up("attack") && adds_up("defence"), "{event:?}");
            }
            _ => {}
        }
    }
    let _ = ["shot", "hit", "launch", "arrival", "attack"].map(|kind| first(&events, kind));
}

fn with_effect(effect: &str) -> Workshop {
    let hook = format!("local one, two = table.unpack(battle:ships()) battle:log('Zap', {{}}, {effect})");
    Workshop::with_special("", &format!("return {{ turn_started = function(_, battle) {hook} end }}"))
}

#[test]
fn a_line_of_a_special_carries_the_effect_that_it_picked() {
    let workshop = with_effect("{ effect = 'tether', from = one, at = two.at, colour = '#ff8000' }");
    let events = story(&workshop.game(), "duel", 3);
    let data = &first(&events, "log").data;
    let found = ["effect", "effect-from", "effect-at", "effect-colour"].map(|key| data[key].clone());
    assert_eq!(found, [json!("tether"), json!("A-one"), json!([3, 0]), json!([255, 128, 0])]);
}

#[test]
fn a_mistake_in_an_effect_is_explained() {
    for (effect, words) in [
        ("{ effect = 'explossion', at = one }", "did you mean `explosion`?"),
        ("{ effect = 'beam', to = one }", "has no `to`"),
        ("{ effect = 'beam' }", "a piece or a place for its effect's `at`"),
        ("{ at = one }", "must name its `effect`"),
        ("{ effect = 'beam', at = one, colour = 'gren' }", "did you mean `green`?"),
        ("'beam'", "a table of named values"),
    ] {
        let problem = with_effect(effect).first_turn().unwrap_err().to_string();
        assert!(problem.contains(words), "{effect}: {problem}");
    }
}

#[test]
fn a_view_gives_an_overlays_style_and_the_names_of_a_pieces_specials() {
    let content = "
specials:
  fence: {name: Fence, script: s.lua, overlays: {line: {style: wall}}}
scenarios: {m:duel: {sides: {red: {pieces: {two: {specials: {fence: {}}}}}}}}
";
    let script = "return { show = function(self, battle) battle:overlay('line', { self.owner }) end }";
    let game = Workshop::with(DUEL).file("m/more.yaml", content).file("m/s.lua", script).game();
    let view = game.start("duel", None).unwrap().view(None).unwrap();
    assert_eq!(view.overlays[0].style, sandtable::view::Style::Wall);
    assert_eq!(view.pieces.iter().map(|piece| piece.specials.join("")).collect::<Vec<_>>(), ["", "Fence"]);
}

#[test]
fn any_step_of_a_recording_shows_and_resumes_the_battle_as_it_then_stood() {
    for (pack, scenario, steps) in [("outer-rim", "salvage-rights", 120), ("lunar-front", "first-landing", 30)] {
        let mut recorder = Recorder::start(&bundled(pack, &[]), scenario, None).unwrap();
        let mut seen = vec![(recorder.view().clone(), recorder.battle().hash())];
        while seen.len() <= steps && recorder.battle().ending().is_none() {
            recorder.apply(&Command::Advance).unwrap();
            seen.push((recorder.view().clone(), recorder.battle().hash()));
        }
        let frames = ReplayFrames::of(recorder.finish()).unwrap();
        assert_eq!(frames.recording().battle_at(17).unwrap().hash(), seen[17].1);
        for (step, (mut view, _)) in seen.into_iter().enumerate().rev() {
            let mut shown = frames.view(step);
            [&mut view, &mut shown].into_iter().for_each(|view| view.pieces.sort_by_key(|piece| piece.id.clone()));
            assert_eq!(shown, view, "step {step} of {scenario}");
        }
    }
}

#[test]
fn a_recording_of_format_1_can_be_watched_unless_it_is_damaged() {
    let path = std::path::Path::new(FIXTURES).join("recording.json");
    let frames = ReplayFrames::of(Recording::read(&path).unwrap()).unwrap();
    assert!(frames.view(0).ending.is_none() && frames.view(frames.last()).ending.is_some());
    let whole: Json = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    for (pointer, value, words) in [
        ("/opening/board/width", json!(2_000_000_000), "step 0 of this recording is damaged"),
        ("/steps/1/changes", json!({"view": {"turn": "two"}}), "step 2 of this recording is damaged"),
    ] {
        let mut damaged = whole.clone();
        *damaged.pointer_mut(pointer).unwrap() = value;
        let problem = ReplayFrames::of(serde_json::from_value(damaged).unwrap()).err().unwrap();
        assert!(problem.message.contains(words), "{problem}");
    }
}

#[test]
fn a_blueprint_shares_a_ships_power_among_the_mounts_that_bear() {
    let content = "
weapons:
  ray: {max-power: 6, bands: {short: {to: 3, damage: 1}, long: {to: 6, to-hit: -2}}}
  rocket: {kind: missile, arming-power: 2, damage: 8, bands: {short: {to: 4}}}
hulls:
  shell: {core-power: 10, impulse-power: 0, move-cost: 1, shield-cost: 0.5, magazine: 1, crew-rating: 0.5}
ships:
  dart:
    hull: shell
    mounts:
      a: {weapon: ray, faces: [2]}
      b: {weapon: ray, faces: [2, 3]}
      c: {weapon: rocket, faces: [2]}
      d: {weapon: rocket, faces: [2]}
factions: {slow: {roster: [dart], multipliers: {move-cost: 2}}}
";
    let ship = Workshop::with(content).game().blueprint("m:dart").unwrap();
    assert_eq!((ship.gun_power, ship.speed, ship.fighting_speed, ship.shielding), (14.0, Some(5), Some(0), Some(20)));
    let hundredths = |face: usize, range: usize| (ship.firepower[face - 1][range - 1] * 100.0).round();
    // Close in, the one missile does 8, and the beams hit 55 times in 100 for 6 + 1 and for the 2 + 1 that is left.
    assert_eq!([hundredths(2, 1), hundredths(3, 1), hundredths(5, 1)], [1350.0, 385.0, 0.0]);
    // Past the missile's range they have all 10 power, and hit 35 times in 100.
    assert_eq!((hundredths(2, 5), ship.firepower[1].len()), (350.0, 6));
}
