//! The orders in a hint, and the reasons for one.

use battle::trying::{self, Reason};
use battle::{Command, Thing};
use content::diagnostic::Outcome;

use super::{Decision, Moment};
use crate::Battle;
use crate::act::Act;
use crate::kinds::Player;
use crate::players::planner::Planner;
use crate::players::tactical;
use crate::sequence::Phase;

impl Battle {
    /// A copy that has what the computer would have found out as the turn began.
    fn briefed(&self) -> Self {
        let mut copy = self.without_history();
        copy.find_capturers();
        copy
    }

    /// What would come before a plan, or in its place.
    fn decision_before(&self, plan: &[Act]) -> Outcome<Option<Decision>> {
        match (self.next_decision(Moment::Opening)?.0, plan.first().and_then(|act| act.unit())) {
            (Some(decision), _) => Ok(Some(decision)),
            (None, Some(unit)) => self.own_decision(unit),
            (None, None) => Ok(self.next_decision(Moment::Closing)?.0),
        }
    }

    /// As commands, the order that would come before a plan or in its place.
    pub(in crate::players) fn suggest_order(&self, plan: &[Act]) -> Outcome<Option<Vec<Command>>> {
        Ok(self.briefed().decision_before(plan)?.map(|decision| match decision {
            Decision::Give(verdict) => verdict.reason(self).commands,
            Decision::Hold(unit) => vec![self.command_of(Act::Wait { unit })],
        }))
    }

    /// The best few choices for a unit of the side in turn, or for what it would turn to next, as `tactical` scores them.
    pub(crate) fn give_reasons(&self, id: Option<&str>) -> Outcome<Vec<Reason>> {
        if self.state.phase != Phase::Playing {
            return Ok(Vec::new());
        }
        battle::begin_command();
        let (side, battle) = (self.state.side, self.briefed());
        let player = self.setup.sides[side].player;
        let givers: Vec<Thing> = if let Some(id) = id {
            vec![self.find_unit(id, Some(side))?.into()]
        } else {
            let plan = battle.plan(player)?;
            match battle.tries_orders(player).then(|| battle.decision_before(&plan)).transpose()?.flatten() {
                Some(Decision::Give(verdict)) => vec![verdict.order.to],
                Some(Decision::Hold(unit)) => vec![unit.into()],
                None if plan.is_empty() => battle.givers(Moment::Closing),
                None => plan[0].unit().map(Thing::from).into_iter().collect(),
            }
        };
        let (mut planner, mut verdicts, mut usual) = (Planner::new(&battle, Player::Tactical), Vec::new(), Vec::new());
        for giver in givers {
            match giver {
                Thing::Piece(unit) if self.unit(unit).side != side || !self.unit(unit).is_fielded() => continue,
                Thing::Piece(unit) if planner.is_ready(unit) => usual = tactical::options(&mut planner, unit)?,
                _ => {}
            }
            if battle.tries_orders(player) {
                verdicts.extend(battle.verdicts(&mut planner, giver, Moment::Activation)?);
            }
        }
        verdicts.sort_by(|a, b| b.score().total_cmp(&a.score()));
        usual.sort_by(|a, b| b.0.total_cmp(&a.0));
        let top = usual.first().map_or(0.0, |(score, _)| *score);
        let told =
            |(score, acts): (f64, Vec<Act>)| (score - top, acts.into_iter().map(|it| self.command_of(it)).collect());
        Ok(trying::reasons(self, &verdicts, usual.into_iter().map(told).collect()))
    }
}
