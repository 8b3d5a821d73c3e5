//! Empire, as a whole. Its single rules are tested in `packs/empire/tests`.

use std::collections::BTreeSet;

use sandtable::{Battle, Command, Game, Loader, Selection};
use serde_json::json;

use crate::packs::assert_passes;

pub fn load(pack: &str, with_tests: bool) -> Game {
    let mut selection = Selection::of([pack]);
    selection.with_tests = with_tests;
    let loaded = Loader::default().load(&selection);
    assert!(loaded.diagnostics.is_empty(), "{}", loaded.diagnostics[0]);
    loaded.game.unwrap()
}

pub fn opened(game: &Game, scenario: &str, seed: u64) -> Battle {
    let mut battle = game.start(scenario, Some(seed.into())).unwrap();
    battle.apply(&Command::Advance).unwrap();
    battle
}

fn cells(battle: &Battle, terrain: &str) -> BTreeSet<[i32; 2]> {
    let view = battle.view(None).unwrap();
    view.board.terrain.iter().filter(|area| area.name == terrain).flat_map(|area| area.cells.clone()).collect()
}

fn around([x, y]: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
    (-1..=1).flat_map(move |across| (-1..=1).map(move |down| [x + across, y + down]))
}

#[test]
fn empire_keeps_its_rules() {
    assert_passes(&load("empire", true), "empire");
}

#[test]
fn a_seed_makes_a_world_in_which_each_side_has_a_port_on_an_island_of_its_own() {
    let game = load("empire", false);
    let worlds = [1, 2].map(|seed| opened(&game, "four-empires", seed));
    assert_eq!(worlds[0].hash(), opened(&game, "four-empires", 1).hash());
    assert_ne!(cells(&worlds[0], "Land"), cells(&worlds[1], "Land"));
    for world in &worlds {
        let (sea, buildings) = (cells(world, "Sea"), world.view(None).unwrap().buildings);
        let capitals: Vec<_> = buildings.iter().filter(|city| city.owner.is_some()).map(|city| city.at).collect();
        assert!(capitals.len() == 4 && buildings.len() >= 16, "{capitals:?} among {}", buildings.len());
        for &capital in &capitals {
            assert!(around(capital).any(|cell| sea.contains(&cell)), "{capital:?} is no port");
            let (mut island, mut edge) = (BTreeSet::from([capital]), vec![capital]);
            while let Some(cell) = edge.pop() {
                edge.extend(around(cell).filter(|next| !sea.contains(next) && island.insert(*next)));
            }
            assert_eq!(capitals.iter().filter(|other| island.contains(*other)).count(), 1);
        }
    }
}

#[test]
fn a_hint_is_what_the_packs_own_player_would_do_and_following_hints_ends_the_turn() {
    let mut battle = opened(&load("empire", false), "beachhead", 1);
    let mut hints = Vec::new();
    while battle.awaits(0) && hints.len() < 60 {
        hints.extend(battle.hint().unwrap());
        battle.apply(hints.last().unwrap()).unwrap();
    }
    // The engine's own players would not start with the aircraft, and this one always does.
    assert!(matches!(&hints[0], Command::Move { piece, .. } if piece == "A-scout"), "{}", json!(hints));
    assert_eq!(hints.last(), Some(&Command::EndTurn));
}
