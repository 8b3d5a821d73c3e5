//! Turns a side's fleet and pieces into numbered ships in their starting places.

use std::cmp::Reverse;
use std::collections::HashSet;

use battle::board::{Direction, Hex};
use content::pack::{Name, bare};
use content::{Content, Typed};

use super::deployment::{Zone, deploy};
use super::kinds::{Fleet, Placement, Rules, ShipType, Side};

/// One ship of a side, before the battle.
pub struct StartingShip<'a> {
    /// Unique on its side, such as `frigate-2`.
    pub label: Name,
    pub ship: Typed<'a, ShipType>,
    /// Its key under `pieces` and what is there, unless it comes from the fleet.
    pub placement: Option<(&'a Name, &'a Placement)>,
    pub at: Hex,
    pub facing: Direction,
}

/// Each ship type that a side fields, with how many, whether or not the type is usable.
pub fn lists<'a>(content: &'a Content, side: &'a Side) -> impl Iterator<Item = (&'a Name, i32)> {
    let fleet = side.fleet.as_ref().and_then(|fleet| content.get::<Fleet>(fleet));
    let listed = fleet.into_iter().flat_map(|fleet| &fleet.fields.ships).map(|(ship, count)| (ship, *count));
    listed.chain(side.pieces.values().map(|placement| (&*placement.ship, placement.count)))
}

/// `frigate-10` sorts after `frigate-9`.
fn natural(label: &str) -> (&str, u64) {
    label.rsplit_once('-').and_then(|(stem, number)| Some((stem, number.parse().ok()?))).unwrap_or((label, 0))
}

/// The side's ships in canonical order, which owes nothing to the order they were written in.
pub fn starting_ships<'a>(content: &'a Content, side: &'a Side, zone: Zone, rules: &Rules) -> Vec<StartingShip<'a>> {
    let mut taken: HashSet<Name> =
        side.pieces.iter().filter(|(_, placement)| placement.count == 1).map(|(key, _)| key.clone()).collect();
    let mut recruits = Vec::new();
    let mut enlist = |stem: &str, count: i32, ship, placement: Option<(&'a Name, &'a Placement)>| {
        let mut numbered =
            (1..).map(|number| Name::from(format!("{stem}-{number}"))).filter(|label| taken.insert(label.clone()));
        for _ in 0..count {
            let label =
                if count == 1 && placement.is_some() { stem.into() } else { numbered.next().unwrap_or_default() };
            recruits.push(StartingShip { label, ship, placement, at: Hex::default(), facing: Direction::default() });
        }
    };
    let mut pieces: Vec<_> = side.pieces.iter().collect();
    pieces.sort_by_key(|(key, _)| *key);
    for (key, placement) in pieces {
        content
            .get(&placement.ship)
            .into_iter()
            .for_each(|ship| enlist(key, placement.count, ship, Some((key, placement))));
    }
    let mut listed: Vec<_> = side
        .fleet
        .iter()
        .filter_map(|fleet| content.get::<Fleet>(fleet))
        .flat_map(|fleet| &fleet.fields.ships)
        .collect();
    listed.sort();
    for (ship, &count) in listed {
        content.get::<ShipType>(ship).into_iter().for_each(|ship| enlist(bare(&ship.hull), count, ship, None));
    }
    recruits.sort_by(|a, b| {
        fn key<'r>(recruit: &'r StartingShip<'_>) -> impl Ord + 'r {
            (Reverse(recruit.ship.figures.weight), bare(&recruit.ship.hull), natural(&recruit.label), &recruit.label)
        }
        key(a).cmp(&key(b))
    });
    deploy(&mut recruits, zone, &rules.deployment);
    recruits
}
