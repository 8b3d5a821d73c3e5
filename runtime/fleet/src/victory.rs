//! Who is still in the battle, and who wins it.

use std::cmp::Reverse;

use battle::story::StoryEngine;
use battle::{Datum, Ending, EngineBattle, PieceId, SideId, Thing};

use super::{Battle, tell};

impl Battle {
    pub(super) fn points(&self, side: SideId) -> i64 {
        self.fleet(side).map(|(_, ship)| i64::from(ship.design.points)).sum()
    }

    pub(super) fn has_ships(&self, side: SideId) -> bool {
        !self.positions(side).is_empty()
    }

    /// Whether no two enemies both have ships.
    pub(super) fn is_decided(&self) -> bool {
        !self.sides().any(|side| self.has_ships(side) && !self.enemy_positions(side).is_empty())
    }

    /// The sides that are still in the battle, and whose flagships are gone.
    pub(super) fn without_flagships(&self) -> impl Iterator<Item = SideId> {
        self.sides().filter(|side| !self.state.beaten.contains(side)).filter(|&side| {
            self.setup.sides[side].flagship.as_ref().is_some_and(|hull| {
                let departed = self.state.core.story.departed.iter().map(|&ship| &self.state.ships[ship]);
                let mut safe = self.fleet(side).map(|(_, ship)| ship).chain(departed);
                !safe.any(|ship| ship.builder == side && ship.design.hull == *hull)
            })
        })
    }

    pub(super) fn judge_flagships(&mut self) {
        let losers: Vec<SideId> = self.without_flagships().collect();
        for &side in &losers {
            tell!(self, Battle, "flagship-lost", "{side} has lost its flagship.", side = side);
        }
        self.put_out(&losers);
    }

    /// Takes sides out of the battle together. If others fight on, their ships leave the map.
    pub(super) fn put_out(&mut self, losers: &[SideId]) {
        let losers: Vec<SideId> = losers.iter().copied().filter(|side| !self.state.beaten.contains(side)).collect();
        if losers.is_empty() || self.state.core.ending.is_some() {
            return;
        }
        // Of two sides, the other wins even if it has just lost its last ship.
        let is_left = |side: &SideId| !losers.contains(side) && (self.has_ships(*side) || self.sides().len() == 2);
        let left: Vec<SideId> = self.sides().filter(is_left).collect();
        if left.iter().all(|&side| !self.setup.teams.is_enemy(side, left[0])) {
            return self.finish(left.first().copied());
        }
        for side in losers {
            self.state.beaten.push(side);
            tell!(self, Battle, "out", "{side} is out of the battle.", side = side, reason = "objective");
            let ships: Vec<PieceId> = self.fleet(side).map(|(ship, _)| ship).collect();
            ships.into_iter().for_each(|ship| self.dismiss(ship));
        }
    }

    /// The first side of each team, the best placed first. Ships that cost nothing still beat no ships at all.
    fn standings(&self) -> Vec<(SideId, (bool, i64))> {
        let teams = &self.setup.teams;
        let standing = |first: SideId| {
            let is_afloat = teams.allies(first).any(|side| self.has_ships(side));
            (first, (is_afloat, teams.allies(first).map(|side| self.points(side)).sum()))
        };
        let mut standings: Vec<_> = self.sides().filter(|&side| teams.first(side) == side).map(standing).collect();
        standings.sort_by_key(|&(_, standing)| Reverse(standing));
        standings
    }

    /// The team with the most points afloat wins, unless another has as many.
    pub(super) fn end_on_points(&mut self) {
        match self.standings()[..] {
            [(_, best), (_, next), ..] if best == next => self.finish(None),
            ref standings => self.finish(standings.first().map(|&(side, _)| side)),
        }
    }

    /// Sets the winners' points against the best of the rest or, in a draw, the best two against each other.
    pub(super) fn tell_result(&mut self, ending: Ending) {
        let (mut standings, winner) = (self.standings(), ending.winner.map(SideId));
        standings.sort_by_key(|&(side, _)| Some(side) != winner);
        standings.truncate(2);
        standings.sort_by_key(|&(side, _)| (Some(side) != winner, side));
        let points = |place: usize| standings.get(place).map_or(0, |&(_, (_, points))| points);
        let (points, against, turns) = (points(0), points(1), content::Text::counted(self.state.core.turn, "turn"));
        let template = match self.winners().len() {
            0 => "The battle is drawn after {turns}, with {points} points afloat against {against}.",
            1 => "{winner} wins after {turns}, with {points} points afloat against {against}.",
            _ => {
                let winners: Datum = self.winners().into_iter().map(Thing::Side).collect();
                return tell!(
                    self,
                    Battle,
                    "result",
                    "{winners} win after {turns}, with {points} points afloat against {against}.",
                    winner = winner,
                    winners = winners,
                    turns = turns,
                    points = points,
                    against = against
                );
            }
        };
        tell!(self, Battle, "result", template, winner = winner, turns = turns, points = points, against = against);
    }
}
