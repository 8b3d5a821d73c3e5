//! A campaign as its player sees it, in terms that any front end can draw.

use battle::SideId;
use battle::story::{in_words, objectives};
use battle::view::{Likeness, Objective};
use content::diagnostic::{Outcome, capitalised};
use content::pack::Name;
use content::{Art, Entry, Json, SCENARIOS};
use serde::Serialize;

use super::roster::repair_price;
use super::{Campaign, Member, Stage, plan_of};
use crate::Game;
use crate::campaigns::{CampaignSpec, Mission, POINTS};

/// A campaign at one moment. Pictures are given as `pack:path`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct View {
    /// The campaign's name.
    pub title: String,
    /// What it is about.
    pub description: String,
    /// The picture behind its map.
    pub art: Option<String>,
    /// The name of the difficulty in force.
    pub difficulty: Option<String>,
    /// Where it stands.
    pub stage: Stage,
    /// The present mission's key.
    pub mission: String,
    /// The present mission's name.
    pub heading: String,
    /// Its briefing or, after its battle, its debriefing.
    pub text: String,
    /// What goes with that.
    pub picture: Option<String>,
    /// How its battle went, once that is over.
    #[serde(rename = "victory")]
    pub is_victory: Option<bool>,
    /// The player's objectives in it.
    pub objectives: Vec<Objective>,
    /// What the player has to spend.
    pub points: i64,
    /// What its battle added to that.
    pub earned: i64,
    /// The names of the members that its battle cost.
    pub fallen: Vec<String>,
    /// Every mission, for the map.
    pub missions: Vec<Front>,
    /// What can be chosen now.
    pub choices: Vec<Choice>,
    /// The player's pieces.
    pub roster: Vec<Veteran>,
    /// How many of them may be picked beside those that are required, if there is a limit.
    #[serde(rename = "max-deployed")]
    pub most_deployed: Option<usize>,
    /// What is for sale.
    pub recruits: Vec<Recruit>,
    /// The variables that it keeps.
    pub variables: serde_json::Map<String, Json>,
    /// Whether the battle can be tried again.
    pub can_retry: bool,
}

/// A mission on the campaign map.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Front {
    /// Its key.
    pub key: String,
    /// What it is called.
    pub name: String,
    /// In percent, across and down.
    pub at: Option<[i32; 2]>,
    /// How the player stands to it.
    pub status: FrontStatus,
    /// The keys of the missions that can follow it.
    pub leads_to: Vec<String>,
}

/// How the player stands to a mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FrontStatus {
    /// It has been won, or passed.
    Won,
    /// It has been fought, and not won.
    Lost,
    /// The player is there.
    Current,
    /// A choice leads to it now.
    Open,
    /// It has not been come to.
    Ahead,
}

/// A way on that the player can take.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// Its key.
    pub key: String,
    /// What the player reads.
    pub text: String,
    /// The key of the mission that it leads to.
    pub next: String,
}

/// A member of the roster.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Veteran {
    /// Its key.
    pub key: String,
    /// What it is called.
    pub name: String,
    /// What its type is called.
    pub type_name: String,
    /// Its type.
    pub likeness: Likeness,
    /// In percent.
    pub health: i32,
    /// Its level.
    pub experience: i32,
    /// What it costs to make it whole.
    pub repair_price: i64,
    /// Whether it fights the present mission.
    pub deploys: bool,
    /// Whether it must.
    #[serde(rename = "required")]
    pub is_required: bool,
}

/// A type of piece that is for sale.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Recruit {
    /// The type's qualified id.
    pub id: String,
    /// What it is called.
    pub name: String,
    /// Its entry.
    pub likeness: Likeness,
    /// In points.
    pub price: i64,
}

/// One of a campaign's levels of difficulty.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Difficulty {
    /// Its key.
    pub key: String,
    /// What it is called.
    pub name: String,
    /// What it changes.
    pub description: String,
    /// Whether it is played unless another is chosen.
    #[serde(rename = "default")]
    pub is_default: bool,
}

impl Campaign {
    /// The levels of difficulty of one of a game's campaigns.
    pub fn difficulties(game: &Game, id: &str) -> Outcome<Vec<Difficulty>> {
        let plan = plan_of(game, id)?;
        let levels = plan.difficulties.iter().map(|(key, level)| Difficulty {
            key: key.to_string(),
            name: level.name.clone().unwrap_or_else(|| in_words(key)),
            description: level.description.clone().unwrap_or_default(),
            is_default: plan.usual_difficulty() == Some(key),
        });
        Ok(levels.collect())
    }

    /// What its player sees.
    pub fn view(&self) -> View {
        let (progress, blank) = (&self.progress, (CampaignSpec::default(), Mission::default()));
        let (entry, plan, mission) = match self.whereabouts() {
            Ok((plan, mission)) => (Some(plan.entry), plan.fields, mission),
            Err(_) => (None, &blank.0, &blank.1),
        };
        let (text, picture) = self.words(mission);
        let (result, name) = (progress.result.as_ref(), |key: &Name| self.name_of(plan, key));
        let open = self.choices(plan, mission).filter(|_| progress.stage == Stage::Choice);
        let choices: Vec<Choice> = open
            .map(|(key, choice)| Choice {
                key: key.to_string(),
                text: choice.text.clone().unwrap_or_else(|| name(&choice.next)),
                next: choice.next.to_string(),
            })
            .collect();
        let front = |(key, mission): (&Name, &Mission)| Front {
            key: key.to_string(),
            name: name(key),
            at: mission.at,
            status: self.status_of(key, &choices),
            leads_to: mission
                .successors()
                .map(Name::to_string)
                .collect::<indexmap::IndexSet<_>>()
                .into_iter()
                .collect(),
        };
        let recruit = |(id, offer): (&Name, &crate::campaigns::RecruitSpec)| Recruit {
            id: id.to_string(),
            name: self.type_name(id),
            likeness: self.likeness(id),
            price: offer.price.into(),
        };
        let variable = |name: &str| Some((name.to_owned(), progress.now.variables.get(name, &plan.variables)?.clone()));
        let level = progress.difficulty.as_ref().and_then(|key| plan.difficulties.get_key_value(key));
        View {
            title: entry.map(|entry| capitalised(&entry.name())).unwrap_or_default(),
            description: entry.map_or("", Entry::description).trim().into(),
            art: plan.art.as_ref().map(|art| art.path().into()),
            difficulty: level.map(|(key, level)| level.name.clone().unwrap_or_else(|| in_words(key))),
            stage: progress.stage,
            mission: progress.now.mission.to_string(),
            heading: name(&progress.now.mission),
            text: text.trim().into(),
            picture: picture.map(|picture| picture.path().into()),
            is_victory: result.map(|result| result.is_victory),
            objectives: result.map_or_else(|| self.objectives(mission), |result| result.objectives.clone()),
            points: self.points(plan),
            earned: result.map_or(0, |result| result.earned),
            fallen: result.map(|result| result.fallen.clone()).unwrap_or_default(),
            missions: plan.missions.iter().map(front).collect(),
            roster: progress.now.roster.iter().map(|member| self.veteran(plan, member)).collect(),
            most_deployed: self.most_picked(),
            recruits: self.offers(plan).map(recruit).collect(),
            variables: plan.variables.0.keys().map(Name::as_str).chain([POINTS]).filter_map(variable).collect(),
            can_retry: self.can_retry(),
            choices,
        }
    }

    fn scenario_of(&self, mission: &Mission) -> Option<&Entry> {
        self.game.content().kind(SCENARIOS)?.entry(mission.scenario.as_ref()?)
    }

    /// A scenario that several missions share would name them all alike, so those go by their keys.
    fn name_of(&self, plan: &CampaignSpec, key: &Name) -> String {
        let mission = plan.missions.get(key);
        let is_sole = |mission: &&Mission| {
            plan.missions.values().filter(|other| other.scenario == mission.scenario).nth(1).is_none()
        };
        let scenario = || self.scenario_of(mission.filter(is_sole)?).filter(|entry| entry.has_name()).map(Entry::name);
        mission.and_then(|mission| mission.name.clone()).or_else(scenario).unwrap_or_else(|| in_words(key))
    }

    fn words<'a>(&'a self, mission: &'a Mission) -> (&'a str, Option<&'a Art>) {
        let Some(result) = &self.progress.result else {
            let text = mission.briefing.as_deref().or_else(|| self.scenario_of(mission).map(Entry::description));
            return (text.unwrap_or(""), mission.picture.as_ref());
        };
        let debriefing = mission.debriefing.as_ref();
        let text = debriefing
            .and_then(|words| if result.is_victory { words.victory.as_deref() } else { words.defeat.as_deref() });
        (text.unwrap_or(""), debriefing.and_then(|words| words.picture.as_ref()))
    }

    fn objectives(&self, mission: &Mission) -> Vec<Objective> {
        let opening = || self.game.start(mission.scenario.as_ref()?, None).ok();
        let battle = self.battle.clone().or_else(opening);
        battle.map(|battle| objectives(battle.any_battle(), self.side().map(SideId))).unwrap_or_default()
    }

    fn status_of(&self, key: &Name, choices: &[Choice]) -> FrontStatus {
        let progress = &self.progress;
        match () {
            () if choices.iter().any(|choice| choice.next == *key) => FrontStatus::Open,
            () if progress.now.mission == *key && !matches!(progress.stage, Stage::Won | Stage::Lost) => {
                FrontStatus::Current
            }
            () if progress.now.won.contains(key) => FrontStatus::Won,
            () if progress.history.iter().any(|fought| fought.id == *key) => FrontStatus::Lost,
            () => FrontStatus::Ahead,
        }
    }

    fn likeness(&self, id: &str) -> Likeness {
        let kind = self.game.any_engine().pieces();
        let art = self.game.content().kind(kind).and_then(|kind| kind.entry(id)?.art()).map(str::to_owned);
        Likeness { kind: kind.into(), id: id.into(), art }
    }

    fn veteran(&self, plan: &CampaignSpec, member: &Member) -> Veteran {
        Veteran {
            key: member.key.clone(),
            name: member.name.clone(),
            type_name: self.type_name(&member.kind),
            likeness: self.likeness(&member.kind),
            health: member.health,
            experience: member.experience,
            repair_price: repair_price(plan, member),
            deploys: member.deploys,
            is_required: self.is_required(member),
        }
    }
}
