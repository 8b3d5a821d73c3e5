//! `classic`: a few fixed habits.

use crate::diagnostic::Outcome;
use crate::ground::Battle;
use crate::ground::act::Act;
use crate::ground::effects::Status;
use crate::ground::legality::Arrival;

pub fn plan(battle: &mut Battle) -> Outcome<Vec<Act>> {
    let side = battle.state.side;
    let ready = battle.army(side).map(|(unit, _)| unit).filter(|&unit| battle.is_ready(unit).is_ok());
    for unit in battle.state.active.into_iter().chain(ready).collect::<Vec<_>>() {
        if let Some((to, _)) = battle.exits(unit).find(|(_, arrival)| *arrival == Arrival::Stand) {
            return Ok(vec![Act::Exit { unit, to }]);
        }
        if let Some(&(at, target)) = battle.targets(unit, 1)?.first() {
            return Ok(vec![Act::Attack { unit, at, target }]);
        }
        let goals: Vec<_> = match battle.unit(unit).has(Status::Captures) {
            true => battle
                .state
                .buildings
                .iter()
                .filter(|building| building.owner != Some(side))
                .map(|building| building.at)
                .collect(),
            false => battle
                .living()
                .filter(|(_, other)| other.side != side && other.is_fielded())
                .map(|(_, other)| other.at)
                .collect(),
        };
        let distances = battle.distances(unit, goals);
        let ends =
            battle.moves(unit).into_iter().filter(|(.., arrival)| matches!(arrival, Arrival::Stand | Arrival::Capture));
        if let Some((to, ..)) = ends.min_by_key(|(to, ..)| distances[*to]) {
            return Ok(vec![Act::Move { unit, to }]);
        }
    }
    Ok(Vec::new())
}
