//! Moves a campaign onto other content: after a live edit, or when its packs have been updated.

use battle::story::{ROSTER, renamed_in_campaign, renamed_piece};
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::Name;
use content::{Definition, SCENARIOS};

use super::progress::CampaignState;
use super::war::Theatre;
use super::{Campaign, Member, Stage, at_difficulty, plan_of};
use crate::Game;
use crate::campaigns::CampaignSpec;

pub(super) fn gone<T>(message: String) -> Outcome<T> {
    let help =
        "what has only a new name belongs under `renames` in `pack.yaml`; the campaign goes on with its own packs";
    Diagnostic::error(Code::LiveEdit, message).help(help).fail()
}

impl Member {
    /// Takes the ids that its type and its specials have in a game.
    pub(super) fn follow(&mut self, game: &Game) -> Outcome<()> {
        let (content, types) = (game.content(), game.content().find_kind(game.any_engine().pieces())?);
        self.kind = content.renamed(&types.name, &self.kind.as_str().into()).to_string();
        self.follow_specials(content);
        match types.entry(&self.kind).is_none_or(|entry| entry.is_abstract()) {
            true => gone(format!("{} is a `{}`, and that type is gone", self.name, self.kind)),
            false => Ok(()),
        }
    }
}

impl Campaign {
    /// Moves the campaign, and any battle of it, onto other packs, following their `renames`. If something that it
    /// needs is gone, it keeps its old content and the error says why.
    pub fn edit(&mut self, game: &Game) -> Outcome<()> {
        let Ok(plan) = plan_of(game, game.content().renamed(CampaignSpec::KIND, &self.progress.campaign)) else {
            return gone(format!("the campaign `{}` is gone", self.id()));
        };
        let keys = renamed_in_campaign(game.content(), plan.entry);
        let difficulty = self.progress.difficulty.as_ref().map(|level| keys.of("difficulties", level));
        let level = difficulty.as_ref();
        if let Some(level) = level.filter(|level| !plan.difficulties.contains_key(*level)) {
            return gone(format!("the difficulty `{level}` is gone"));
        }
        let (mut next, game) = (self.clone(), at_difficulty(game, plan, level)?);
        next.battle.iter_mut().try_for_each(|battle| battle.edit(&game).map(drop))?;
        next.move_onto(game)?;
        if next.battle.as_ref().is_some_and(|battle| Some(battle.scenario()) != next.scenario().map(Name::as_str)) {
            return gone(match next.is_at_war() {
                true => "the battle that is being fought has another battlefield now".into(),
                false => {
                    format!("mission `{}`, which is being fought, has another scenario now", next.progress.now.mission)
                }
            });
        }
        *self = next;
        Ok(())
    }

    /// Moves all but the battle. It is left half way if it fails.
    pub(super) fn move_onto(&mut self, game: Game) -> Outcome<()> {
        let old_game = std::mem::replace(&mut self.game, game.clone());
        let (old, content) = (plan_of(&old_game, self.id())?, game.content());
        self.progress.campaign = content.renamed(CampaignSpec::KIND, &self.progress.campaign).clone();
        let new = plan_of(&game, self.id())?;
        let keys = renamed_in_campaign(content, new.entry);
        self.progress.difficulty.iter_mut().for_each(|level| *level = keys.of("difficulties", level));
        // A mission whose key has changed with no word in `renames` is known by its scenario.
        let follow = |key: &Name| {
            let scenario = || Some(content.renamed(SCENARIOS, old.missions.get(key)?.scenario.as_ref()?));
            let mut heirs = new.missions.iter().filter(|(key, _)| !old.missions.contains_key(*key));
            let heir = || heirs.find(|(_, heir)| heir.scenario.is_some() && heir.scenario.as_ref() == scenario());
            new.missions.get_key_value(&keys.of("missions", key)).or_else(heir).map(|(key, _)| key.clone())
        };
        let moved = |standing: &CampaignState| -> Outcome<CampaignState> {
            let on_the_map = Some(Name::default()).filter(|_| standing.mission.is_empty());
            let Some(mission) = on_the_map.or_else(|| follow(&standing.mission)) else {
                return gone(format!("mission `{}` is gone", standing.mission));
            };
            let mut moved =
                CampaignState { mission, won: standing.won.iter().filter_map(follow).collect(), ..standing.clone() };
            keys.follow("variables", &mut moved.variables.0);
            keys.follow("specials", &mut moved.uses);
            let member_key = |key: &str| {
                let is_free = |new: &Name| standing.roster.iter().all(|other| other.key != *new);
                renamed_piece(&keys, ROSTER, key).filter(is_free).unwrap_or_else(|| key.into())
            };
            moved.fallen = standing.fallen.iter().map(|key| member_key(key)).collect();
            for member in &mut moved.roster {
                member.key = member_key(&member.key).into();
                member.follow(&game)?;
            }
            Ok(moved)
        };
        let progress = &mut self.progress;
        (progress.now, progress.before) =
            (moved(&progress.now)?, progress.before.as_ref().and_then(|before| moved(before).ok()));
        if let Some(scenario) = new.missions.get(&progress.now.mission).and_then(|mission| mission.scenario.as_ref()) {
            let keys = content.renamed_keys(SCENARIOS, scenario);
            for objective in progress.result.iter_mut().flat_map(|result| &mut result.objectives) {
                objective.key = keys.of("objectives", &objective.key).into();
            }
        }
        for fought in &mut progress.history {
            fought.id = follow(&fought.id.as_str().into()).map_or(fought.id.clone(), Into::into);
        }
        self.theatre = Theatre::of(&game, new).into();
        self.move_war(&keys)?;
        match self.stage() {
            _ if self.is_at_war() => Ok(()),
            // Its choices, or its end, may be others now.
            Stage::Choice | Stage::Won | Stage::Lost => self.go_on(),
            Stage::Briefing if !self.is_picked_soundly() => self.pick_by_rule(),
            _ => Ok(()),
        }
    }

    fn is_picked_soundly(&self) -> bool {
        let (needed, free): (Vec<_>, Vec<_>) =
            self.progress.now.roster.iter().partition(|member| self.is_required(member));
        let picked = free.iter().filter(|member| member.deploys).count();
        needed.iter().all(|member| member.deploys) && self.most_picked().is_none_or(|most| picked <= most)
    }
}
