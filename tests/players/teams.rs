//! Every player knows an ally from an enemy.

use sandtable::Command;

use crate::stage::{PLAYERS, SEARCHERS, load, opened};

#[test]
fn every_player_passes_an_allys_base_and_weak_unit_to_take_the_enemys_base() {
    for player in PLAYERS.into_iter().chain(SEARCHERS) {
        let scenario = format!(
            "scenarios.skirmish={{$replace: {{rows: 'B - - - - - - - B M -', \
            buildings: {{near: {{at: [0, 0], owner: ally}}, far: {{at: [8, 0], owner: xenon}}}}, sides: {{\
            union: {{team: west, player: {player}, pieces: {{men: {{type: charlie, at: [2, 0]}}}}}}, \
            ally: {{team: west, specials: {{idle: {{}}}}, pieces: {{truck: {{type: mule, at: [3, 0], strength: 1}}}}}}, \
            xenon: {{specials: {{idle: {{}}}}, pieces: {{truck: {{type: mule, at: [10, 0]}}}}}}}}}}}}"
        );
        let battle = opened(&load(&[scenario]), "skirmish", 1).fight().unwrap();
        // Six hexes, at three a turn.
        assert_eq!((battle.winners(), battle.turn()), (vec![0, 1], 2), "{player}");
    }
}

#[test]
fn two_against_two_is_fought_to_its_end_with_no_shot_between_allies() {
    for (player, fog) in PLAYERS.into_iter().zip([true, false]) {
        let game = load(&[format!("rules.players.default={player}"), format!("rules.fog.enabled={fog}")]);
        let (mut battle, mut shots) = (opened(&game, "two-against-two", 1), 0);
        while battle.ending().is_none() {
            let pieces = battle.view(None).unwrap().pieces;
            for event in battle.apply(&Command::Advance).unwrap().iter().filter(|event| event.kind == "attack") {
                // The even sides are one team, and the odd sides the other.
                let team = |role: &str| pieces.iter().find(|piece| event.data[role] == piece.id).unwrap().side % 2;
                assert_ne!(team("attacker"), team("defender"), "{}", event.text);
                shots += 1;
            }
        }
        assert!(shots > 10, "{player}");
    }
}
