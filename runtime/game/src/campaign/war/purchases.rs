//! How the computer gives a power's orders, and spends its treasury.

use content::pack::Name;

use crate::campaign::Campaign;
use crate::campaigns::distances;

/// The share of its forces' price that the computer keeps in pieces that can take places, in percent.
const TAKERS: i64 = 45;
/// It saves up for a piece for no more turns than this.
const PATIENCE: i64 = 2;

impl Campaign {
    /// Gives all of a power's orders for this turn. It reads nothing that the power does not know.
    pub(super) fn delegate(&mut self, power: usize) {
        let own = |campaign: &Self| {
            let troops = &campaign.progress.war.troops;
            Vec::from_iter((0..troops.len()).filter(|&index| troops[index].power == Some(power)))
        };
        for index in own(self) {
            let troop = &self.progress.war.troops[index];
            if troop.member.wear(&self.game) > 0 && self.has_yard(Some(power), troop.at) {
                // What cannot be paid for is passed over.
                self.mend(index).ok();
            }
        }
        let staff = self.staff(power);
        let (rally, moves) = (staff.rally(), staff.moves());
        for (index, to) in moves {
            let troop = &mut self.progress.war.troops[index];
            troop.to = Some(to).filter(|&to| to != troop.at);
        }
        if !self.build_for(power, rally) {
            own(self).into_iter().for_each(|index| self.refit_for(index));
        }
    }

    /// Builds at the yards nearest to the front. Says whether it is saving up.
    fn build_for(&mut self, power: usize, front: Option<usize>) -> bool {
        let (theatre, mut dice) = (self.theatre.clone(), self.dice());
        let far = distances(&theatre.neighbours, front, |_| true);
        let mut yards: Vec<usize> = self.progress.war.places_of(power).collect();
        yards.sort_by_key(|&place| far[place].unwrap_or(i32::MAX));
        let (favourites, (income, upkeep)) = (&theatre.rules.powers[power].favours, self.income(power));
        while let Some(&yard) = yards.iter().find(|&&place| self.slips_left(power, place) > 0) {
            let budget = self.treasury(power) + PATIENCE * (income - upkeep).max(0);
            let is_wanted = |id: &&Name| {
                (favourites.is_empty() || favourites.contains(id))
                    && theatre.price(id) <= budget
                    && self.objection(power, id).is_none()
            };
            let wanted: Vec<&Name> = theatre.rosters[power].iter().filter(is_wanted).collect();
            let own = self.progress.war.troops_of(Some(power)).map(|troop| &troop.member.kind);
            let (all, takers) = (own.clone(), own.filter(|kind| theatre.takes_places(kind)));
            let [all, takers] =
                [all.map(|it| theatre.price(it)).sum::<i64>(), takers.map(|it| theatre.price(it)).sum()];
            let lacks_takers = takers * 100 <= all * TAKERS;
            let needed: Vec<&Name> =
                wanted.iter().copied().filter(|id| theatre.takes_places(id) == lacks_takers).collect();
            if needed.is_empty() && takers == 0 && theatre.rosters[power].iter().any(|id| theatre.takes_places(id)) {
                return true;
            }
            let choices = if needed.is_empty() { wanted } else { needed };
            let weights: Vec<i32> = choices.iter().map(|id| theatre.price(id).clamp(1, 10_000) as i32).collect();
            let Some(&kind) = (!choices.is_empty()).then(|| choices.get(dice.pick("build", &weights))).flatten() else {
                return false;
            };
            if self.build(power, kind, yard).is_err() {
                return true;
            }
        }
        false
    }

    /// With nothing more to build, what is left goes on components.
    fn refit_for(&mut self, index: usize) {
        let (theatre, troop) = (self.theatre.clone(), &self.progress.war.troops[index]);
        let room = theatre.room_left(&troop.member);
        if room > 0 && self.has_yard(troop.power, troop.at) {
            let fits = |id: &&Name| theatre.components.get(*id).is_some_and(|(needed, _)| (1..=room).contains(needed));
            let choices: Vec<&Name> = theatre.rules.refits.iter().filter(fits).collect();
            if let Some(id) = self.dice().choose("refit", &choices) {
                self.fit(index, id).ok();
            }
        }
    }
}
