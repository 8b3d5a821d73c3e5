//! A war that is read from a file, or moved onto other packs.

use std::collections::{BTreeMap, BTreeSet};

use battle::{Audit, COUNT};
use content::KeyRenames;
use content::diagnostic::Outcome;
use content::limits::PIECES;
use content::pack::Name;

use super::state::{PlaceState, PowerState, Sighting, War};
use crate::campaign::moving::gone;
use crate::campaign::{Campaign, Stage, plan_of};

impl War {
    /// Every index of a place and of a power that it must keep. News and sightings are left out.
    fn indices(&mut self) -> (Vec<&mut usize>, Vec<&mut usize>) {
        let (mut places, mut powers) = (Vec::new(), vec![&mut self.first, &mut self.active]);
        powers.extend(self.player.iter_mut().chain(&mut self.winner));
        powers.extend(self.places.iter_mut().flat_map(|place| &mut place.owner));
        for troop in &mut self.troops {
            places.extend([&mut troop.at].into_iter().chain(&mut troop.to).chain(&mut troop.from));
            powers.extend(&mut troop.power);
        }
        if let Some(clash) = &mut self.clash {
            places.extend([&mut clash.place].into_iter().chain(clash.result.iter_mut().flat_map(|it| &mut it.refuge)));
            powers.extend(clash.powers.iter_mut().flatten());
        }
        (places, powers)
    }

    /// Gives news and sightings their new indices, and drops those that speak of what is gone.
    fn follow_memories(&mut self, places: &[Option<usize>], powers: &[Option<usize>]) {
        let follow = |index: &mut usize, moved: &[Option<usize>]| {
            moved.get(*index).copied().flatten().map(|new| *index = new).is_some()
        };
        self.news.retain_mut(|news| {
            let (place, named) = news.tidings.parts();
            place.is_none_or(|place| follow(place, places)) && named.into_iter().flatten().all(|it| follow(it, powers))
        });
        let is_kept =
            |seen: &mut Sighting| follow(&mut seen.place, places) && seen.power.iter_mut().all(|it| follow(it, powers));
        self.powers.iter_mut().for_each(|power| power.sightings.retain_mut(is_kept));
    }
}

impl Campaign {
    /// Checks all that the rules of a war take for granted.
    pub(in crate::campaign) fn audit_war(&self) -> Outcome<()> {
        let (audit, mut war, rules) = (Audit("the war"), self.progress.war.clone(), &self.theatre.rules);
        audit
            .that(war.places.iter().map(|it| &it.key).eq(rules.places.keys()), "has other places than its packs do")?;
        audit
            .that(war.powers.iter().map(|it| &it.key).eq(rules.powers.keys()), "has other powers than its packs do")?;
        let is_over = war.clash.as_ref().map(|clash| clash.result.is_some());
        let is_in_turn = war.player == Some(war.active) && !war.has_moved;
        let is_staged = match self.stage() {
            Stage::Orders | Stage::Waiting | Stage::Encounter if !self.is_at_war() => false,
            _ if !self.is_at_war() => is_over.is_none() && (war.is_none() || is_in_turn),
            Stage::Orders => is_over.is_none() && is_in_turn,
            Stage::Waiting | Stage::Won | Stage::Lost => is_over.is_none(),
            Stage::Encounter | Stage::Battle => is_over == Some(false) && self.side_in_clash().is_some(),
            Stage::Debriefing => is_over == Some(true),
            Stage::Briefing | Stage::Choice => false,
        };
        audit.that(is_staged, "is at a stage that it cannot be at")?;
        if war.is_none() {
            return audit.that(war.troops.is_empty() && war.player.is_none(), "has pieces, and no map");
        }
        let (place_count, power_count, plan) = (war.places.len(), war.powers.len(), plan_of(&self.game, self.id())?);
        audit.within("turn", war.turn, 1..=*COUNT.end())?;
        audit.within("troops", war.troops.len(), 0..=2 * PIECES)?;
        audit.that(
            war.missions.iter().all(|key| plan.missions.contains_key(key)),
            "waits for a mission that it lacks",
        )?;
        let (largest, mut keys) = (i64::from(content::LARGEST), BTreeSet::new());
        war.powers.iter().try_for_each(|power| audit.within("treasury", power.treasury, 0..=largest))?;
        for troop in &war.troops {
            audit.that(keys.insert(&troop.member.key), "has two pieces with one key")?;
            audit.within("paid", troop.paid.unwrap_or(0), 0..=largest)?;
            troop.member.audit(&self.game)?;
        }
        let sightings = || self.progress.war.powers.iter().flat_map(|power| &power.sightings);
        let results = self.progress.war.clash.iter().flat_map(|clash| &clash.result);
        let tallies = results.flat_map(|it| it.lost.iter().chain(&it.left)).chain(sightings().map(|seen| &seen.types));
        tallies
            .flat_map(BTreeMap::values)
            .try_for_each(|&count| audit.within("types", count as usize, 0..=2 * PIECES))?;
        sightings().try_for_each(|seen| audit.within("sightings", seen.turn, 0..=war.turn))?;
        let remembered = |war: &War| war.news.len() + war.powers.iter().map(|it| it.sightings.len()).sum::<usize>();
        let [places, powers] = [place_count, power_count].map(|count| Vec::from_iter((0..count).map(Some)));
        war.follow_memories(&places, &powers);
        audit.that(remembered(&war) == remembered(&self.progress.war), "remembers a place or a power that it lacks")?;
        let (places, powers) = war.indices();
        audit.among("places", places.into_iter().map(|index| *index), place_count)?;
        audit.among("powers", powers.into_iter().map(|index| *index), power_count)
    }

    /// Follows the war into the packs that the campaign now has. New places and powers start as those have them.
    pub(in crate::campaign) fn move_war(&mut self, keys: &KeyRenames) -> Outcome<()> {
        let (game, theatre, war) = (self.game.clone(), self.theatre.clone(), &mut self.progress.war);
        let (rules, content) = (&theatre.rules, game.content());
        if war.is_none() != rules.places.is_empty() {
            return gone("the campaign has become a war, or is one no more".into());
        } else if war.is_none() {
            return Ok(());
        }
        let places =
            Vec::from_iter(war.places.iter().map(|it| rules.places.get_index_of(&keys.of("war.places", &it.key))));
        let powers =
            Vec::from_iter(war.powers.iter().map(|it| rules.powers.get_index_of(&keys.of("war.powers", &it.key))));
        let old_keys = (
            Vec::from_iter(war.places.iter().map(|it| it.key.clone())),
            Vec::from_iter(war.powers.iter().map(|it| it.key.clone())),
        );
        let is_gone = |place: &mut usize| places[*place].is_none();
        // Independents go with their place, and nobody is on the way to it any more.
        war.troops.retain(|troop| troop.power.is_some() || places[troop.at].is_some());
        for troop in &mut war.troops {
            troop.to.take_if(is_gone);
            troop.from.take_if(is_gone);
        }
        war.places.iter_mut().zip(&places).filter(|(_, new)| new.is_none()).for_each(|(place, _)| place.owner = None);
        war.follow_memories(&places, &powers);
        let (place_indices, power_indices) = war.indices();
        for (indices, moved, keys) in [(place_indices, &places, &old_keys.0), (power_indices, &powers, &old_keys.1)] {
            for index in indices {
                let Some(new) = moved[*index] else {
                    return gone(format!("`{}` is in this war, and is gone", keys[*index]));
                };
                *index = new;
            }
        }

        let (old_places, old_powers) = (std::mem::take(&mut war.places), std::mem::take(&mut war.powers));
        let kept = |index: usize, moved: &[Option<usize>]| moved.iter().position(|new| *new == Some(index));
        for (index, (key, power)) in rules.powers.iter().enumerate() {
            let fresh = || PowerState::new(key, power);
            war.powers.push(PowerState {
                key: key.clone(),
                ..kept(index, &powers).map_or_else(fresh, |old| old_powers[old].clone())
            });
        }
        for (index, key) in rules.places.keys().enumerate() {
            war.places.push(PlaceState {
                key: key.clone(),
                owner: kept(index, &places).and_then(|old| old_places[old].owner),
            });
        }
        let renamed = |types: &mut BTreeMap<Name, u32>| {
            *types = types
                .iter()
                .map(|(id, &count)| (content.renamed(game.any_engine().pieces(), id).clone(), count))
                .collect();
        };
        war.powers.iter_mut().flat_map(|power| &mut power.sightings).for_each(|seen| renamed(&mut seen.types));
        let results = war.clash.iter_mut().flat_map(|clash| &mut clash.result);
        results.flat_map(|result| result.lost.iter_mut().chain(&mut result.left)).for_each(renamed);
        war.troops.iter_mut().try_for_each(|troop| troop.member.follow(&game))?;
        let (plan, known) = (plan_of(&game, &self.progress.campaign)?, war.troops.len());
        war.missions = war
            .missions
            .iter()
            .map(|key| keys.of("missions", key))
            .filter(|it| plan.missions.contains_key(it))
            .collect();
        (0..rules.places.len())
            .filter(|&index| kept(index, &places).is_none())
            .for_each(|index| self.settle_place(index));
        let new = Vec::from_iter(self.progress.war.troops[known..].iter().map(|troop| troop.member.key.clone()));
        self.welcome(|troop| new.contains(&troop.member.key))
    }
}
