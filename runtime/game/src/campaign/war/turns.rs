//! The sequence of a war: each power in turn draws its income, gives orders, moves, fights and takes places.

use std::cmp::Reverse;

use battle::refuse;
use content::diagnostic::Outcome;
use content::text;

use super::news::Tidings;
use super::state::{Clash, PlaceState, PowerState, Troop, War};
use crate::campaign::specials::Happening;
use crate::campaign::{Campaign, Stage, Start, Step, unknown};
use crate::campaigns::Occasion;

impl Campaign {
    /// Whether the player is at the war's map, as against in one of its missions or in no war.
    pub(in crate::campaign) fn is_at_war(&self) -> bool {
        !self.progress.war.is_none() && self.progress.now.mission.is_empty()
    }

    pub(in crate::campaign) fn begin_war(&mut self, start: &Start) -> Outcome<()> {
        let rules = &self.theatre.rules;
        let powers = rules.powers.iter().map(|(key, power)| PowerState::new(key, power)).collect();
        let places = vec![PlaceState::default(); rules.places.len()];
        self.progress.war = War { turn: 1, powers, places, ..War::default() };
        (0..self.progress.war.places.len()).for_each(|place| self.settle_place(place));
        let chosen = start.power.as_ref().map(|key| self.progress.war.power(key)).transpose()?;
        let player = Some(chosen.unwrap_or(0)).filter(|_| !start.is_unattended);
        // With nobody at the screen, no power always has the first move.
        let count = self.progress.war.powers.len() as i32;
        let first = player.unwrap_or_else(|| self.dice().roll("first", count) as usize - 1);
        let war = &mut self.progress.war;
        (war.player, war.first, war.active) = (player, first, first);
        let treasury = player.map(|player| std::mem::take(&mut war.powers[player].treasury));
        treasury.into_iter().for_each(|treasury| self.gain(player, treasury));
        for power in 0..self.progress.war.powers.len() {
            self.look(power);
            self.happen(&Happening { when: Occasion::CampaignStarts, power: Some(power), place: None, piece: None })?;
        }
        self.welcome(|_| true)?;
        start.mission.iter().for_each(|key| self.progress.war.queue_mission(&key.into()));
        if self.judge() { Ok(()) } else { self.begin_turn() }
    }

    /// Has a place be as it starts.
    pub(super) fn settle_place(&mut self, index: usize) {
        let theatre = self.theatre.clone();
        let Some((key, place)) = theatre.rules.places.get_index(index) else { return };
        let owner = place.owner.as_ref().and_then(|key| theatre.rules.powers.get_index_of(key));
        let owner = owner.filter(|&power| !self.progress.war.powers[power].is_out);
        self.progress.war.places[index] = PlaceState { key: key.clone(), owner };
        for (kind, &count) in &place.forces {
            (0..count).for_each(|_| drop(self.raise(kind, owner, index)));
        }
    }

    /// Tells the specials of pieces that have joined.
    pub(super) fn welcome(&mut self, is_new: impl Fn(&Troop) -> bool) -> Outcome<()> {
        let joins = |troop: &Troop| Happening {
            when: Occasion::PieceJoins,
            power: troop.power,
            place: Some(troop.at),
            piece: Some(troop.member.key.clone()),
        };
        let all: Vec<Happening> = self.progress.war.troops.iter().filter(|it| is_new(it)).map(joins).collect();
        all.iter().try_for_each(|happening| self.happen(happening))
    }

    pub(in crate::campaign) fn step_war(&mut self, step: &Step) -> Outcome<()> {
        let power = self.progress.war.active;
        match (step, self.stage()) {
            (Step::Continue, Stage::Orders) => self.march(),
            (Step::Continue, Stage::Waiting) => self.play_on(),
            (Step::Continue, Stage::Encounter) => {
                (self.battle, self.progress.stage) = (Some(self.start_battle()?), Stage::Battle);
                Ok(())
            }
            (Step::Continue, Stage::Debriefing) => {
                (self.progress.war.clash, self.progress.stage) = (None, Stage::Waiting);
                Ok(())
            }
            (Step::Settle, Stage::Encounter | Stage::Battle) => {
                let mut battle = self.battle.take().map_or_else(|| self.start_battle(), Ok)?;
                battle.set_held(&[]);
                self.conclude(&battle.fight()?)
            }
            (Step::Retry, Stage::Battle) => {
                (self.battle, self.progress.stage) = (None, Stage::Encounter);
                Ok(())
            }
            (Step::Send { pieces, to }, Stage::Orders) => self.send(power, pieces, to),
            (Step::Build { recruit, place }, Stage::Orders) => {
                let kind = self.find_type(power, recruit)?;
                self.build(power, &kind, self.progress.war.place(place)?)
            }
            (Step::Cancel { member }, Stage::Orders) => self.cancel(self.troop(power, member)?),
            (Step::Repair { member }, Stage::Orders) => self.mend(self.troop(power, member)?),
            (Step::Fit { member, component }, Stage::Orders) => self.fit(self.troop(power, member)?, component),
            (Step::Unfit { member, component }, Stage::Orders) => self.unfit(self.troop(power, member)?, component),
            (Step::Delegate, Stage::Orders) => {
                self.delegate(power);
                Ok(())
            }
            (_, stage) => refuse("that cannot be done now", Some(stage.advice().into())),
        }
    }

    /// The index of one of a power's pieces. Those of others are as unknown as those that there are not.
    fn troop(&self, power: usize, key: &str) -> Outcome<usize> {
        let war = &self.progress.war;
        let found = war.troops.iter().position(|troop| troop.power == Some(power) && troop.member.key == key);
        found.map_or_else(|| unknown("piece of yours", key, war.troops_of(Some(power)).map(|it| &it.member.key)), Ok)
    }

    /// The way that a power's pieces take: through its own places if they can.
    pub(super) fn route(&self, power: usize, from: usize, to: usize) -> Option<Vec<usize>> {
        let is_own = |place: usize| self.progress.war.places[place].owner == Some(power);
        self.theatre.way(from, to, is_own).or_else(|| self.theatre.way(from, to, |_| true))
    }

    fn send(&mut self, power: usize, pieces: &[String], to: &str) -> Outcome<()> {
        let to = self.progress.war.place(to)?;
        for key in pieces {
            let index = self.troop(power, key)?;
            let Troop { at, paid, member, .. } = &self.progress.war.troops[index];
            if paid.is_some() && *at != to {
                return refuse(text!("{name} is still being built", name = self.piece_name(member)), None);
            } else if self.route(power, *at, to).is_none() {
                return refuse(text!("no route leads to {place}", place = self.theatre.place_names[to]), None);
            }
            self.progress.war.troops[index].to = Some(to).filter(|to| to != at);
        }
        Ok(())
    }

    /// Ends the orders of the power in turn: what it has built is ready, and its pieces go one route on their ways.
    fn march(&mut self) -> Outcome<()> {
        let power = self.progress.war.active;
        self.welcome(|troop| troop.paid.is_some())?;
        for index in 0..self.progress.war.troops.len() {
            let troop = &self.progress.war.troops[index];
            let to = troop.to.filter(|_| troop.power == Some(power));
            let next = to.and_then(|to| self.route(power, troop.at, to)?.first().copied());
            let troop = &mut self.progress.war.troops[index];
            (troop.paid, troop.from) = (None, next.map(|next| std::mem::replace(&mut troop.at, next)));
            troop.to.take_if(|to| *to == troop.at);
        }
        (self.progress.war.has_moved, self.progress.stage) = (true, Stage::Waiting);
        Ok(())
    }

    /// Goes on by one slice, in which there is at most one battle.
    pub(in crate::campaign) fn play_on(&mut self) -> Outcome<()> {
        let (war, power) = (&self.progress.war, self.progress.war.active);
        if !war.has_moved {
            self.delegate(power);
            return self.march();
        }
        let mut is_held = vec![false; war.places.len()];
        war.troops_of(Some(power)).for_each(|troop| is_held[troop.at] = true);
        let met = war.troops.iter().filter(|troop| troop.power != Some(power) && is_held[troop.at]);
        let Some((place, defender)) = met.map(|troop| (troop.at, troop.power)).min() else { return self.end_turn() };
        let is_players = war.player.is_some() && (war.player == defender || war.player == Some(power));
        self.progress.war.clash = Some(Clash { place, powers: [Some(power), defender], result: None });
        if is_players {
            self.progress.stage = Stage::Encounter;
            return Ok(());
        }
        self.conclude(&self.start_battle()?.fight()?)
    }

    fn end_turn(&mut self) -> Outcome<()> {
        let (theatre, power) = (self.theatre.clone(), self.progress.war.active);
        let war = &self.progress.war;
        let must_wait = |it: &Troop| theatre.rules.sieges && it.from.is_some() && war.places[it.at].owner.is_some();
        let takers = war.troops_of(Some(power)).filter(|it| theatre.takes_places(&it.member.kind) && !must_wait(it));
        for place in takers.map(|troop| troop.at).collect::<std::collections::BTreeSet<_>>() {
            let loser = self.progress.war.places[place].owner;
            if loser != Some(power) {
                self.progress.war.hand_over(place, power);
                let taken =
                    Happening { when: Occasion::PlaceTaken, power: Some(power), place: Some(place), piece: None };
                self.happen(&taken)?;
                loser
                    .map(|_| self.happen(&Happening { when: Occasion::PlaceLost, power: loser, ..taken }))
                    .transpose()?;
            }
        }
        (0..self.progress.war.powers.len()).for_each(|power| self.look(power));
        while !self.judge() {
            let war = &mut self.progress.war;
            let next = (war.active + 1) % war.powers.len();
            if next == war.first && war.turn >= theatre.rules.turns {
                self.end_on_places();
                return Ok(());
            }
            (war.active, war.turn) = (next, war.turn + i32::from(next == war.first));
            if !war.powers[next].is_out {
                return self.begin_turn();
            }
        }
        Ok(())
    }

    fn begin_turn(&mut self) -> Outcome<()> {
        let power = self.progress.war.active;
        (self.progress.war.has_moved, self.progress.stage) = (false, Stage::Waiting);
        if self.progress.war.turn > 1 {
            let (income, upkeep) = self.income(power);
            self.gain(Some(power), (income - upkeep).max(0));
        }
        self.happen(&Happening { when: Occasion::TurnStarts, power: Some(power), place: None, piece: None })?;
        if self.progress.war.player == Some(power) { self.return_to_war() } else { Ok(()) }
    }

    /// Gives the player their turn, after any mission that waits for it.
    pub(in crate::campaign) fn return_to_war(&mut self) -> Outcome<()> {
        let progress = &mut self.progress;
        (progress.now.mission, progress.before, progress.result) = Default::default();
        progress.stage = Stage::Orders;
        if self.judge() || self.progress.war.missions.is_empty() {
            return Ok(());
        }
        let key = self.progress.war.missions.remove(0);
        self.enter(key)
    }

    /// Puts out the powers that have no places, and says whether the war is over.
    fn judge(&mut self) -> bool {
        let (war, wanted) = (&mut self.progress.war, self.theatre.rules.places_to_win);
        for power in 0..war.powers.len() {
            if !war.powers[power].is_out && war.places_of(power).next().is_none() {
                war.powers[power].is_out = true;
                war.troops.retain(|troop| troop.power != Some(power));
                war.powers.iter_mut().for_each(|other| other.sightings.retain(|seen| seen.power != Some(power)));
                war.tell(Tidings::Out { power });
            }
        }
        let left: Vec<usize> = (0..war.powers.len()).filter(|&power| !war.powers[power].is_out).collect();
        let has_won =
            |&power: &usize| left.len() == 1 || wanted.is_some_and(|it| war.places_of(power).count() >= it as usize);
        war.winner = war.winner.or(left.iter().copied().find(has_won));
        let is_over = war.winner.is_some() || left.is_empty() || war.player.is_some_and(|it| war.powers[it].is_out);
        is_over.then(|| self.close_war()).is_some()
    }

    /// The power with the most places wins or, of several, the one whose places give the most.
    fn end_on_places(&mut self) {
        let (war, places) = (&self.progress.war, &self.theatre.rules.places);
        let standing =
            |power| (war.places_of(power).count(), war.places_of(power).map(|it| places[it].income).sum::<i32>());
        let mut standings: Vec<_> = (0..war.powers.len()).map(|power| (Reverse(standing(power)), power)).collect();
        standings.sort();
        if let [(best, power), (next, _), ..] = standings[..] {
            self.progress.war.winner = (best != next).then_some(power);
        }
        self.close_war();
    }

    fn close_war(&mut self) {
        let war = &self.progress.war;
        let is_won = war.winner.is_some() && war.player.is_none_or(|player| war.winner == Some(player));
        self.progress.stage = if is_won { Stage::Won } else { Stage::Lost };
    }

    /// Has the computer play a war in which nobody has a power to its end.
    #[doc(hidden)]
    pub fn fight_war(mut self) -> Outcome<Self> {
        while self.stage() == Stage::Waiting {
            self.play_on()?;
        }
        Ok(self)
    }
}
