//! The way from one mission to the next.

use battle::story::objectives;
use battle::view::Status;
use battle::{SideId, refuse};
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::Name;

use super::progress::{Fought, MissionResult};
use super::{Campaign, Stage, unknown};
use crate::Battle;
use crate::campaigns::{Branch, CampaignSpec, ChoiceSpec, Gate, Mission, Occasion, POINTS};

/// What follows a mission.
enum AfterMission {
    To(Name),
    Stop(Stage),
}

impl Campaign {
    pub(super) fn is_open(&self, plan: &CampaignSpec, gate: &Gate) -> bool {
        let now = &self.progress.now;
        gate.needs.iter().all(|key| now.won.contains(key)) && now.variables.satisfies(&gate.condition, &plan.variables)
    }

    pub(super) fn choices<'a>(
        &'a self,
        plan: &'a CampaignSpec,
        mission: &'a Mission,
    ) -> impl Iterator<Item = (&'a Name, &'a ChoiceSpec)> {
        let is_done = |key: &Name| {
            self.progress.now.won.contains(key)
                && plan.missions.get(key).is_some_and(|mission| mission.scenario.is_some())
        };
        mission.choices.iter().filter(move |(_, choice)| !is_done(&choice.next) && self.is_open(plan, &choice.gate))
    }

    fn way_on(&self) -> Outcome<AfterMission> {
        let ((plan, mission), result) = (self.whereabouts()?, self.progress.result.as_ref());
        let is_victory = result.is_none_or(|result| result.is_victory);
        let is_met = |key: &Name| {
            result
                .iter()
                .flat_map(|result| &result.objectives)
                .any(|objective| objective.key == *key && objective.status == Status::Met)
        };
        let holds = |branch: &&Branch| {
            branch.after.admits(is_victory)
                && branch.met.as_ref().is_none_or(is_met)
                && self.progress.now.variables.satisfies(&branch.condition, &plan.variables)
        };
        Ok(match mission.branches.values().find(holds) {
            Some(branch) => AfterMission::To(branch.next.clone()),
            None if !is_victory => mission.defeat.clone().map_or(AfterMission::Stop(Stage::Lost), AfterMission::To),
            None if self.choices(&plan, mission).next().is_some() => AfterMission::Stop(Stage::Choice),
            None => mission.victory.clone().map_or(AfterMission::Stop(Stage::Won), AfterMission::To),
        })
    }

    /// Comes to a mission. An interlude shows its briefing with its choices, and one with neither is passed through.
    pub(super) fn enter(&mut self, mut key: Name) -> Outcome<()> {
        let game = self.game.clone();
        let plan = super::plan_of(&game, self.id())?;
        for _ in 0..=plan.missions.len() {
            let Some(mission) = plan.missions.get(&key) else { return unknown("mission", &key, plan.missions.keys()) };
            let progress = &mut self.progress;
            (progress.now.mission, progress.stage, progress.result) = (key.clone(), Stage::Briefing, None);
            if mission.scenario.is_some() {
                self.pick_by_rule()?;
                self.progress.before = Some(self.progress.now.clone());
                return self.happen(&self.to_player(Occasion::MissionStarts));
            }
            if progress.now.won.insert(key) {
                progress.now.variables.add(POINTS, mission.reward.into(), &plan.variables);
            }
            match self.way_on()? {
                AfterMission::To(next) if mission.briefing.is_none() => key = next,
                AfterMission::To(_) => return Ok(()),
                // In a war, the last words of a story are read before the map comes back.
                AfterMission::Stop(Stage::Won) if plan.war.is_some() && mission.briefing.is_some() => return Ok(()),
                AfterMission::Stop(stage) => return self.stop_at(stage),
            }
        }
        let problem =
            Diagnostic::error(Code::BadCampaign, format!("the interludes round `{key}` lead only to one another"));
        problem.at(game.content().key_place(plan.entry, &["missions", &key])).fail()
    }

    pub(super) fn go_on(&mut self) -> Outcome<()> {
        match self.way_on()? {
            AfterMission::To(next) => self.enter(next),
            AfterMission::Stop(stage) => self.stop_at(stage),
        }
    }

    /// What would end another campaign leads back to a war.
    fn stop_at(&mut self, stage: Stage) -> Outcome<()> {
        self.progress.stage = stage;
        if stage == Stage::Choice || self.progress.war.is_none() { Ok(()) } else { self.return_to_war() }
    }

    pub(super) fn choose(&mut self, key: &str) -> Outcome<()> {
        let before = self.clone();
        let (plan, mission) = before.whereabouts()?;
        let Some((_, choice)) = before.choices(&plan, mission).find(|(other, _)| *other == key) else {
            return unknown("open choice", key, before.choices(&plan, mission).map(|(key, _)| key));
        };
        let variables = &mut self.progress.now.variables;
        variables.set(&choice.set);
        choice.add.iter().for_each(|(name, &amount)| variables.add(name, amount.into(), &plan.variables));
        self.enter(choice.next.clone())
    }

    /// From a briefing to the mission's battle, or past an interlude.
    pub(super) fn set_out(&mut self) -> Outcome<()> {
        if self.whereabouts()?.1.scenario.is_none() {
            return self.go_on();
        }
        self.progress.battles = self.progress.battles.wrapping_add(1);
        (self.battle, self.progress.stage) = (Some(self.start_battle()?), Stage::Battle);
        Ok(())
    }

    pub(super) fn can_retry(&self) -> bool {
        let is_defeat = self.progress.result.as_ref().is_some_and(|result| !result.is_victory);
        (self.progress.before.is_some() || self.is_at_war()) && (is_defeat || self.stage() == Stage::Battle)
    }

    pub(super) fn retry(&mut self) -> Outcome<()> {
        (self.progress.now, self.battle) = (self.progress.before.take().unwrap_or_default(), None);
        self.enter(self.progress.now.mission.clone())
    }

    /// Takes back the battle as it now stands. One that is over moves the campaign to its debriefing, and one that has
    /// had a live edit moves the campaign onto the same packs.
    pub fn report(&mut self, battle: Battle) -> Outcome<()> {
        let mut next = Self { battle: None, ..self.clone() };
        if !battle.game().is(&self.game) {
            next.move_onto(battle.game().clone())?;
        }
        if self.stage() != Stage::Battle || next.scenario().map(Name::as_str) != Some(battle.scenario()) {
            return refuse(format!("the campaign is not fighting `{}`", battle.scenario()), None);
        }
        match battle.ending() {
            Some(_) if next.is_at_war() => next.conclude(&battle)?,
            Some(_) => next.debrief(&battle)?,
            None => next.battle = Some(battle),
        }
        *self = next;
        Ok(())
    }

    fn debrief(&mut self, battle: &Battle) -> Outcome<()> {
        let (before, side, winners) = (self.clone(), self.side().unwrap_or(0), battle.winners());
        let ((plan, mission), fight) = (before.whereabouts()?, battle.any_battle());
        let (is_victory, objectives) = (winners.contains(&side), objectives(fight, Some(SideId(side))));
        let fallen = self.take_back(&plan, mission, fight, SideId(side));

        self.take_variables(&plan, fight);
        let now = &mut self.progress.now;
        let met = objectives.iter().filter(|objective| objective.status == Status::Met);
        let bonuses = met.filter_map(|objective| mission.bonuses.get(objective.key.as_str()));
        let earned = bonuses.chain(is_victory.then_some(&mission.reward)).map(|&points| i64::from(points)).sum();
        now.variables.add(POINTS, earned, &plan.variables);
        now.won.extend(is_victory.then(|| now.mission.clone()));
        let earned = now.variables.number(POINTS, &plan.variables) - before.points(&plan);

        self.progress.history.push(Fought {
            id: now.mission.to_string(),
            scenario: battle.scenario().into(),
            winner: winners.first().copied(),
            allies: winners.iter().skip(1).copied().collect(),
            victory: is_victory,
            turns: battle.turn(),
            hash: battle.hash(),
        });
        (self.progress.result, self.progress.stage) =
            (Some(MissionResult { is_victory, objectives, earned, fallen }), Stage::Debriefing);
        let joined =
            self.progress.now.roster.iter().filter(|it| before.progress.now.roster.iter().all(|old| old.key != it.key));
        joined.map(|member| member.key.clone()).collect::<Vec<_>>().into_iter().try_for_each(|key| self.greet(key))?;
        self.happen(&self.to_player(if is_victory { Occasion::BattleWon } else { Occasion::BattleLost }))
    }
}
