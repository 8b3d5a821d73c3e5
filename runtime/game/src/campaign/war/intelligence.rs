//! What each power knows of the others' forces. Who owns each place is known to all.

use std::collections::BTreeMap;

use super::state::{ClashResult, Sighting, Troop, tally};
use crate::campaign::Campaign;
use crate::campaigns::distances;

/// Pieces that were met, and that sensors do not show, are taken to be there for this many turns more.
const MEMORY: i32 = 2;

impl Campaign {
    /// The places that a power owns or has pieces in.
    fn presence(&self, power: usize) -> Vec<bool> {
        let war = &self.progress.war;
        let mut is_there: Vec<bool> = war.places.iter().map(|place| place.owner == Some(power)).collect();
        war.troops_of(Some(power)).for_each(|troop| is_there[troop.at] = true);
        is_there
    }

    /// For each place, whether a power's sensors reach it.
    pub(super) fn sight(&self, power: usize) -> Vec<bool> {
        let (presence, range) = (self.presence(power), self.theatre.rules.powers[power].sensors);
        let far = distances(&self.theatre.neighbours, (0..presence.len()).filter(|&place| presence[place]), |_| true);
        far.into_iter().map(|distance| distance.is_some_and(|distance| distance <= range)).collect()
    }

    /// Whether a power keeps any of its pieces from the sensors of others.
    pub(super) fn hides(&self, power: Option<usize>) -> bool {
        power.map(|power| &self.theatre.rules.powers[power]).is_some_and(|it| it.hidden || it.shows_only.is_some())
    }

    fn shows_from_afar(&self, troop: &Troop) -> bool {
        let has_tag = |tag| self.theatre.sorts.get(troop.member.kind.as_str()).is_some_and(|it| it.tags.contains(tag));
        let power = troop.power.map(|power| &self.theatre.rules.powers[power]);
        power.is_none_or(|power| !power.hidden && power.shows_only.as_ref().is_none_or(has_tag))
    }

    /// What a power sees now, and what it last saw where it does not.
    pub(super) fn sightings(&self, power: usize) -> Vec<Sighting> {
        let (war, presence, sight) = (&self.progress.war, self.presence(power), self.sight(power));
        let mut seen: BTreeMap<(usize, Option<usize>), Vec<&Troop>> = BTreeMap::new();
        for troop in war.troops.iter().filter(|troop| troop.power != Some(power) && sight[troop.at]) {
            if presence[troop.at] || self.shows_from_afar(troop) {
                seen.entry((troop.at, troop.power)).or_default().push(troop);
            }
        }
        let still_stands = |old: &&Sighting| {
            let is_hiding =
                old.power.is_some_and(|it| self.theatre.rules.powers[it].hidden) && war.turn <= old.turn + MEMORY;
            let is_gone = seen.keys().any(|(place, _)| *place == old.place) || presence[old.place];
            !is_gone && (!sight[old.place] || is_hiding)
        };
        let mut sightings: Vec<Sighting> = war.powers[power].sightings.iter().filter(still_stands).cloned().collect();
        sightings.extend(seen.into_iter().map(|((place, power), troops)| {
            let is_whole = presence[place] || !self.hides(power);
            Sighting { place, power, turn: war.turn, types: tally(troops), is_whole }
        }));
        sightings
    }

    /// Has a power note what it sees.
    pub(super) fn look(&mut self, power: usize) {
        self.progress.war.powers[power].sightings = self.sightings(power);
    }

    /// Each side of a battle knows what the other has left, and where.
    pub(super) fn remember_clash(&mut self, place: usize, powers: [Option<usize>; 2], result: &ClashResult) {
        let (war, loser) = (&mut self.progress.war, usize::from(result.is_attackers));
        for (side, enemy) in [(0, 1), (1, 0)] {
            let Some(sightings) = powers[side].map(|power| &mut war.powers[power].sightings) else { continue };
            let now = if enemy == loser { result.refuge } else { Some(place) };
            sightings.retain(|old| old.place != place && Some(old.place) != now);
            let (types, power) = (result.left[enemy].clone(), powers[enemy]);
            let now = now.filter(|_| !types.is_empty());
            sightings.extend(now.map(|place| Sighting {
                place,
                power,
                turn: war.turn,
                types,
                is_whole: enemy != loser,
            }));
        }
    }
}
