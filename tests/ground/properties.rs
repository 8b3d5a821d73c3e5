//! What holds at every step of games of random legal commands.

use std::collections::BTreeSet;

use rand_core::Rng;
use rand_pcg::Pcg32;
use sandtable::{Battle, Code, Command, Game, Target};

use crate::packs::load;

const STEPS: usize = 120;

fn games() -> Vec<(Game, &'static str)> {
    let bidding = ["rules.opening.compensated=true", "rules.cargo.carriers-block=true"];
    vec![
        (load("marsh", &[]), "first-landing"),
        (load("marsh", &bidding), "first-landing"),
        (load("marsh", &[]), "crossing"),
        (load("marsh", &["rules.fog.enabled=true"]), "crossing"),
        (load("conquest", &[]), "strait"),
    ]
}

fn sort_of(command: &Command) -> String {
    serde_json::json!(command)["command"].as_str().unwrap().to_owned()
}

/// Plays random commands, each sort as likely as another, and shows `check` the battle before each
/// with the side in turn, its legal commands and the one that is chosen.
fn play(seeds: u64, mut check: impl FnMut(&Game, &Battle, usize, &[Command], &Command)) {
    let mut seen = BTreeSet::new();
    for (game, scenario) in games() {
        for seed in 0..seeds {
            let (mut random, mut battle) = (Pcg32::new(seed, 7), game.start(scenario, Some(seed.into())).unwrap());
            let mut below = |count: usize| random.next_u32() as usize % count;
            battle.apply(&Command::Advance).unwrap();
            for _ in 0..STEPS {
                let Some(side) = (0..8).find(|&side| battle.awaits(side)) else { break };
                let legal = battle.legal(side).unwrap();
                let sorts: BTreeSet<String> = legal.iter().map(sort_of).filter(|sort| sort != "advance").collect();
                let sort = sorts.iter().nth(below(sorts.len())).unwrap();
                let alike: Vec<&Command> = legal.iter().filter(|command| sort_of(command) == *sort).collect();
                let command = alike[below(alike.len())];
                check(&game, &battle, side, &legal, command);
                battle
                    .apply(command)
                    .unwrap_or_else(|problem| panic!("{scenario}, seed {seed}: {command:?}: {problem}"));
                seen.insert(sort.clone());
            }
        }
    }
    let all = ["attack", "bid", "deploy", "end-turn", "move", "orders", "orders-at", "redo", "undo", "unload", "wait"];
    assert_eq!(seen.iter().collect::<Vec<_>>(), all);
}

#[test]
fn a_command_is_taken_exactly_when_it_is_listed() {
    let (mut random, mut refusals) = (Pcg32::new(1, 1), 0);
    play(2, |_, battle, side, legal, _| {
        let view = battle.view(Some(side)).unwrap();
        let mut below = |count: usize| random.next_u32() as usize % count;
        for _ in 0..view.pieces.len().min(4) {
            let (piece, other) = (&view.pieces[below(view.pieces.len())], &view.pieces[below(view.pieces.len())]);
            let to = [piece.at[0] + below(7) as i32 - 3, piece.at[1] + below(7) as i32 - 3];
            let passenger = piece.cargo.first().map_or(&piece.id, |held| &held.id).clone();
            let commands = [
                Command::Move { piece: piece.id.clone(), to },
                Command::Attack { piece: piece.id.clone(), target: Target::Piece(other.id.clone()) },
                Command::Unload { piece: passenger, to },
            ];
            // To move to where it stands is taken, and does nothing.
            for command in commands.iter().filter(|command| to != piece.at && !legal.contains(command)) {
                let mut copy = battle.clone();
                assert_eq!(
                    copy.apply_in_place(command).map_err(|problem| problem.code),
                    Err(Code::IllegalCommand),
                    "{command:?}"
                );
                assert_eq!(copy.hash(), battle.hash(), "{command:?}");
                refusals += 1;
            }
        }
    });
    assert!(refusals > 1000);
}

#[test]
fn undo_and_redo_restore_everything() {
    let mut undone = 0;
    play(2, |_, before, side, _, command| {
        let mut battle = before.clone();
        let events = battle.apply(command).unwrap();
        let (after, may_undo) = (battle.clone(), battle.legal(side).unwrap().contains(&Command::Undo));
        if events.iter().any(|event| event.kind == "attack") || *command == Command::EndTurn {
            assert!(!may_undo, "{command:?}");
        } else if may_undo && *command != Command::Undo {
            for (step, expected) in [(Command::Undo, before), (Command::Redo, &after)] {
                battle.apply(&step).unwrap();
                assert_eq!(battle.hash(), expected.hash(), "{step:?} of {command:?}");
                assert_eq!(battle.view(Some(side)).unwrap(), expected.view(Some(side)).unwrap());
            }
            undone += 1;
        }
    });
    assert!(undone > 200);
}

#[test]
fn narration_and_a_live_edit_to_the_same_content_change_nothing() {
    play(2, |game, battle, side, _, command| {
        if matches!(command, Command::Undo | Command::Redo) {
            return;
        }
        let (mut told, mut silent) = (battle.clone(), battle.clone());
        told.apply(command).unwrap();
        silent.apply_in_place(command).unwrap();
        assert_eq!(told.hash(), silent.hash(), "{command:?}");
        // A live edit works everything out afresh, so this also checks what is kept up step by step.
        silent.edit(game).unwrap();
        assert_eq!(told.hash(), silent.hash(), "{command:?}");
        assert_eq!(told.view(Some(side)).unwrap(), silent.view(Some(side)).unwrap(), "{command:?}");
    });
}

#[test]
fn what_happens_in_an_attack_is_among_what_was_forecast() {
    let mut attacks = 0;
    play(2, |_, battle, _, _, command| {
        let Command::Attack { .. } = command else { return };
        let (forecast, mut after) = (battle.forecast(command).unwrap(), battle.clone());
        let events = after.apply(command).unwrap();
        let losses =
            events.iter().filter(|event| matches!(&*event.kind, "loss" | "destroyed") && event.hidden_from.is_empty());
        for loss in losses {
            let (unit, lost) = (loss.data["unit"].as_str().unwrap(), loss.data["lost"].as_i64().unwrap() as i32);
            assert!(
                forecast.outcomes.iter().any(|outcome| outcome.losses.get(unit) == Some(&lost)),
                "{loss:?} in {forecast:?}"
            );
        }
        assert!(
            forecast.exact && (forecast.outcomes.iter().map(|outcome| outcome.chance).sum::<f64>() - 1.0).abs() < 1e-9
        );
        attacks += 1;
    });
    assert!(attacks > 10);
}

#[test]
fn a_side_learns_nothing_of_what_it_cannot_see() {
    let piece = |at| format!("scenarios.strait.sides.east.pieces.secret={{type: fighter, at: {at}}}");
    let setting = "scenarios.strait.sides.west.pieces.plane={type: fighter, at: [0, 1]}";
    let knowledge = |settings: &[&str], seed: u64| {
        let mut battle = load("conquest", settings).start("strait", Some(seed.into())).unwrap();
        let events = battle.apply(&Command::Advance).unwrap();
        let heard: Vec<_> = events.into_iter().filter(|event| !event.hidden_from.contains(&0)).collect();
        (heard, battle.view(Some(0)).unwrap(), battle.legal(0).unwrap(), battle.hint().unwrap())
    };
    let alone = knowledge(&[setting], 1);
    assert_eq!(
        knowledge(&[setting, &piece("[3, 1]"), "scenarios.strait.terrain.rock={type: land, at: [4, 1]}"], 2),
        alone
    );
    assert_ne!(knowledge(&[setting, &piece("[1, 2]")], 1), alone);
}

#[test]
fn a_script_that_meddles_in_every_hook_leaves_a_sound_position() {
    let mut steps = 0;
    for fog in ["rules.fog.enabled=false", "rules.fog.enabled=true"] {
        let game = load("marsh", &["scenarios.crossing.specials.chaos={}", fog]);
        for seed in 0..12 {
            let (mut random, mut battle) = (Pcg32::new(seed, 3), game.start("crossing", Some(seed.into())).unwrap());
            let sound = |problem| panic!("seed {seed}, {fog}: {problem}");
            battle.apply(&Command::Advance).map_or_else(sound, drop);
            while let Some(side) = (0..2).find(|&side| battle.awaits(side) && battle.turn() < 9) {
                let mut legal = battle.legal(side).unwrap();
                legal.retain(|command| *command != Command::Advance);
                let attack = legal.iter().find(|command| matches!(command, Command::Attack { .. }));
                battle
                    .apply(attack.unwrap_or(&legal[random.next_u32() as usize % legal.len()]))
                    .map_or_else(sound, drop);
                // A save is checked as it is made, and a live edit works everything out afresh.
                sandtable::Save::of(&battle, &[]).map_or_else(sound, drop);
                let mut afresh = battle.clone();
                afresh.edit(&game).map_or_else(sound, drop);
                let seen = |battle: &Battle| {
                    let view = battle.view(Some(side)).unwrap();
                    let pieces: Vec<_> =
                        view.pieces.iter().map(|piece| (piece.id.clone(), piece.cargo.len())).collect();
                    (battle.hash(), pieces, view.unseen)
                };
                assert_eq!(seen(&afresh), seen(&battle), "seed {seed}, {fog}");
                steps += 1;
            }
        }
    }
    assert!(steps > 300, "{steps}");
}
