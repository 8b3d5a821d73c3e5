//! The order of play, and how a battle ends.

use battle::sentences::{Turn, When, happen_in_turn};
use battle::{Ending, EngineBattle, PieceId, SideId, Subject, Thing, refuse, story};
use content::Text;
use content::diagnostic::{Outcome, phrase};
use content::text;
use serde::{Deserialize, Serialize};

use super::hooks::Hook;
use super::kinds::{KeepsSideAlive, OnTime};
use super::unit::Used;
use super::{Battle, tell};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Nothing has been told, and no hook has run.
    #[default]
    Opening,
    /// The sides bid for who moves second.
    Bidding,
    Playing,
    /// The result has been told.
    Over,
}

impl Battle {
    pub(super) fn begin(&mut self) -> Outcome<()> {
        let setup = self.setup.clone();
        tell!(self, Battle, "title", "{title}", title = &setup.title);
        for text in &setup.briefing {
            tell!(self, Battle, "briefing", "{text}", text = text);
        }
        self.announce(Hook::Refresh)?;
        for side in SideId::all(setup.sides.len()).filter(|_| self.journal.is_read).collect::<Vec<_>>() {
            self.call_roll(side);
        }
        if setup.rules.opening.compensated && self.open_auction() { Ok(()) } else { self.start_play() }
    }

    /// A side's hidden units have a line of their own, which its enemies do not miss.
    fn call_roll(&mut self, side: SideId) {
        let is_hidden = |unit: &PieceId| !self.is_foggy() && !self.is_known_to_all(*unit);
        let (hidden, shown): (Vec<PieceId>, Vec<PieceId>) = self.army(side).map(|(unit, _)| unit).partition(is_hidden);
        tell!(self, Battle, "side", "{side}: {units}.", side = side, units = self.roll_call(&shown));
        self.keep_to(side, self.is_foggy());
        if !hidden.is_empty() {
            let template = "{side}, hidden: {units}.";
            tell!(self, Battle, "hidden", template, side = side, units = self.roll_call(&hidden));
            self.keep_to(side, true);
        }
    }

    fn roll_call(&self, units: &[PieceId]) -> Text {
        let mut counts: indexmap::IndexMap<&Text, usize> = indexmap::IndexMap::new();
        units.iter().for_each(|&unit| *counts.entry(&self.design(unit).name).or_default() += 1);
        let count = |(name, count): (&Text, usize)| if count == 1 { name.to_owned() } else { text!("{count} {name}") };
        if counts.is_empty() { phrase("no units").into() } else { Text::listed(counts.into_iter().map(count)) }
    }

    pub(super) fn start_play(&mut self) -> Outcome<()> {
        (self.state.phase, self.state.auction, self.state.side) = (Phase::Playing, None, self.state.first_side);
        self.announce(Hook::BattleStarted)?;
        happen_in_turn(self, When::BattleStarts, Turn::All)?;
        self.start_round()?;
        if self.state.is_out[self.state.side] || self.state.queue.is_some() {
            self.pass_turn()
        } else {
            self.start_turn()
        }
    }

    fn start_round(&mut self) -> Outcome<()> {
        tell!(self, Turn, "turn", "Turn {turn}", turn = self.state.core.turn);
        self.announce(Hook::RoundStarted)?;
        happen_in_turn(self, When::TurnStarts, Turn::Round)?;
        self.line_up()
    }

    pub(super) fn clear_turn(&mut self) {
        (self.state.steps, self.state.is_turn_cut) = (0, false);
        self.state.foiled.clear();
        self.state.weighed.start_turn(self.state.core.turn);
    }

    /// After a command, passes the turns that a special has ended and those of units that can do no more. It stops
    /// after a whole round of such turns. A side's copy of the battle stays in its turn, as a forecast is of that alone.
    pub(super) fn pass_spent_turns(&mut self) -> Outcome<()> {
        let last = self.state.core.turn + 1;
        while (self.state.is_turn_cut || self.unit_in_turn().is_some_and(|unit| self.is_ready(unit).is_err()))
            && self.awaits(self.state.side)
            && self.state.core.turn <= last
            && self.state.core.knower.is_none()
            && story::question(self).is_none()
        {
            self.end_turn()?;
        }
        Ok(())
    }

    fn start_turn(&mut self) -> Outcome<()> {
        if self.is_over() {
            return Ok(());
        }
        let side = self.state.side;
        self.clear_turn();
        self.state.units.iter_mut().filter(|unit| unit.side == side).for_each(|unit| unit.used = Used::default());
        tell!(self, Round, "side-turn", "{side}", side = side);
        self.signal(Hook::TurnStarted, Subject::Side(side), |_| [side.into()])?;
        happen_in_turn(self, When::TurnStarts, Turn::Of(side))?;
        story::begin_turn(self)?;
        self.test_elimination()?;
        if self.state.is_out[side] && !self.is_over() { self.pass_turn() } else { Ok(()) }
    }

    pub(super) fn end_turn(&mut self) -> Outcome<()> {
        if self.state.phase != Phase::Playing || self.is_over() {
            return refuse("the battle is not being fought", None);
        }
        let side = self.state.side;
        self.state.active = None;
        if self.state.queue.is_some() {
            self.end_actors_turn()?;
        } else {
            self.signal(Hook::TurnEnded, Subject::Side(side), |_| [side.into()])?;
            happen_in_turn(self, When::TurnEnds, Turn::Of(side))?;
        }
        story::look(self)?;
        self.test_elimination()?;
        self.pass_turn()
    }

    /// To the next side that is still in the battle, or the next unit.
    fn pass_turn(&mut self) -> Outcome<()> {
        while !self.is_over() {
            let next = match self.state.queue.is_some() {
                true if self.start_next_in_queue()? => return Ok(()),
                true => self.state.first_side,
                false => SideId((self.state.side.0 + 1) % self.setup.sides.len()),
            };
            if next == self.state.first_side {
                self.end_round()?;
            }
            if self.state.queue.is_some() {
                continue;
            }
            if !self.is_over() {
                self.state.side = next;
            }
            if !self.state.is_out[next] {
                return self.start_turn();
            }
        }
        Ok(())
    }

    fn end_round(&mut self) -> Outcome<()> {
        self.announce(Hook::RoundEnded)?;
        happen_in_turn(self, When::TurnEnds, Turn::Round)?;
        story::end_turn(self, self.state.core.turn >= self.setup.last_turn())?;
        self.test_elimination()?;
        let (rules, turn) = (&self.rules().battle, self.state.core.turn);
        let is_quiet = rules.open_ended && turn - self.state.last_deed >= rules.quiet_turns;
        if self.is_over() {
            return Ok(());
        }
        if turn < self.setup.last_turn() && !is_quiet {
            self.state.core.turn += 1;
            return self.start_round();
        }
        let template = if is_quiet { "Nothing has been lost or taken for too long." } else { "Time has run out." };
        tell!(self, Battle, "time", template);
        self.finish(self.winner_on_time());
        Ok(())
    }

    /// The first side of the team that would win if time ran out now.
    pub(super) fn winner_on_time(&self) -> Option<SideId> {
        let (rules, teams) = (&self.rules().battle, self.teams());
        match rules.on_time {
            _ if rules.open_ended => None,
            OnTime::Draw => None,
            OnTime::LastSide => self.teams_left().max_by_key(|&first| teams.allies(first).last()),
            OnTime::MostBuildings => {
                let count = |first| teams.allies(first).flat_map(|side| self.holdings(side)).count();
                let most = self.teams_left().map(count).max();
                let mut leaders = self.teams_left().filter(|&first| Some(count(first)) == most);
                leaders.next().filter(|_| leaders.next().is_none())
            }
        }
    }

    /// The first side of each team that still has a side in the battle.
    fn teams_left(&self) -> impl Iterator<Item = SideId> {
        let teams = self.setup.teams;
        self.sides()
            .filter(move |&side| teams.first(side) == side && teams.allies(side).any(|ally| !self.state.is_out[ally]))
    }

    fn sides_left(&self) -> impl Iterator<Item = SideId> {
        self.sides().filter(|&side| !self.state.is_out[side])
    }

    #[inline]
    pub(super) fn test_elimination(&mut self) -> Outcome<()> {
        // In a copy of what one side knows, the others may only seem to have nothing left.
        let cannot_judge = self.state.core.knower.as_ref().is_some_and(|knower| knower.cannot_judge);
        if !std::mem::take(&mut self.state.is_unsettled) || cannot_judge {
            return Ok(());
        }
        self.put_out(&self.beaten(), "units")
    }

    /// The sides that are still in the battle, and have nothing left to keep them there.
    pub(super) fn beaten(&self) -> Vec<SideId> {
        let counts = |(index, unit): (PieceId, &super::unit::Unit)| match self.design(index).keeps_side_alive {
            KeepsSideAlive::Always => true,
            KeepsSideAlive::UnlessStored => !unit.is_stored(),
            KeepsSideAlive::Never => false,
        };
        let is_housed = |side| self.rules().victory.buildings_keep_alive && self.holdings(side).next().is_some();
        let is_beaten = |&side: &SideId| !is_housed(side) && !self.army(side).any(counts);
        self.sides_left().filter(|_| self.rules().victory.elimination).filter(is_beaten).collect()
    }

    /// Takes sides out of the battle together. If others fight on, their units leave the map and
    /// their buildings become neutral.
    pub(super) fn put_out(&mut self, sides: &[SideId], reason: &'static str) -> Outcome<()> {
        let sides: Vec<SideId> = sides.iter().copied().filter(|&side| !self.state.is_out[side]).collect();
        if sides.is_empty() || self.is_over() {
            return Ok(());
        }
        for &side in &sides {
            self.state.is_out[side] = true;
            let template = match reason {
                "units" => "{side} has nothing left to fight with.",
                "base" => "{side} has lost the base.",
                _ => "{side} is out of the battle.",
            };
            tell!(self, Battle, "out", template, side = side, reason = reason);
        }
        if self.teams_left().count() <= 1 {
            let tie_break = sides.iter().copied().max().filter(|_| self.rules().victory.last_side_wins_ties);
            let winner = self.teams_left().next().or(tie_break);
            self.finish(winner);
            return Ok(());
        }
        for side in sides {
            let army: Vec<PieceId> = self.army(side).map(|(unit, _)| unit).collect();
            army.into_iter().for_each(|unit| self.remove(unit));
            // By their cells, as a special that hears of one may change the list.
            for at in self.holdings(side).collect::<Vec<_>>() {
                if let Some(building) = self.building_index(at) {
                    self.cease_to_be_base(at);
                    self.set_owner(building, None)?;
                }
            }
        }
        Ok(())
    }

    /// Takes a unit and its passengers out of the battle, without a word to anyone.
    pub(super) fn remove(&mut self, unit: PieceId) {
        let leaving: Vec<PieceId> = self.passengers(unit).chain([unit]).collect();
        for &unit in &leaving {
            self.alter(unit, |unit| unit.post = super::unit::Post::Gone);
            self.spend(unit);
        }
        battle::silence(self, |_, owner| matches!(owner, Thing::Piece(unit) if leaving.contains(&unit)));
        self.state.is_unsettled = true;
    }

    /// As [`Self::remove`], so that they do not count as lost.
    pub(super) fn remove_unharmed(&mut self, unit: PieceId) {
        for leaving in Vec::from_iter(self.passengers(unit).chain([unit])) {
            self.state.units[leaving].is_removed |= self.unit(leaving).is_alive();
        }
        self.remove(unit);
    }

    /// The strength that a unit has, or that it left the battle with if it was not lost.
    pub(super) fn strength_kept(&self, index: PieceId) -> i32 {
        let unit = self.unit(index);
        if unit.is_alive() || unit.is_removed || self.state.core.story.departed.contains(&index) {
            unit.strength
        } else {
            0
        }
    }

    /// Ends a command, and tells the result if it has brought one.
    pub(super) fn close(&mut self) -> Outcome<()> {
        self.pass_spent_turns()?;
        let Some(Ending { winner }) = self.state.core.ending.filter(|_| self.state.phase != Phase::Over) else {
            return Ok(());
        };
        let winner = winner.map(|side| Thing::Side(SideId(side)));
        (self.state.phase, self.state.active) = (Phase::Over, None);
        story::close(self)?;
        self.announce(Hook::BattleEnded)?;
        if self.journal.is_read && self.winners().len() > 1 {
            let winners: battle::Datum = self.winners().into_iter().map(Thing::Side).collect();
            let turns = Text::counted(self.state.core.turn, "turn");
            tell!(
                self,
                Battle,
                "result",
                "{winners} win after {turns}.",
                winner = winner,
                winners = winners,
                turns = turns
            );
            return Ok(());
        }
        let template =
            if winner.is_some() { "{winner} wins after {turns}." } else { "The battle is drawn after {turns}." };
        tell!(self, Battle, "result", template, winner = winner, turns = Text::counted(self.state.core.turn, "turn"));
        Ok(())
    }
}
