//! A campaign as its player sees it, in terms that any front end can draw.

use battle::SideId;
use battle::story::{in_words, objectives, text_of};
use battle::view::{Likeness, Objective};
use content::diagnostic::Outcome;
use content::pack::Name;
use content::{Art, Definition, Entry, Json, SCENARIOS, Text};
use serde::Serialize;

use super::war::WarView;
use super::{Campaign, Member, Stage, plan_of};
use crate::Game;
use crate::campaigns::{CampaignSpec, Mission, POINTS};

/// A campaign at one moment. Pictures are given as `pack:path`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct View {
    /// The campaign's name.
    pub title: Text,
    /// What it is about.
    pub description: Text,
    /// The picture behind its map.
    pub art: Option<String>,
    /// The name of the difficulty in force.
    pub difficulty: Option<Text>,
    /// Where it stands.
    pub stage: Stage,
    /// The present mission's key.
    pub mission: String,
    /// The present mission's name.
    pub heading: Text,
    /// Its briefing or, after its battle, its debriefing.
    pub text: Text,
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
    pub fallen: Vec<Text>,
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
    /// What the campaign's specials have just said.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub said: Vec<Line>,
    /// Its war, if it is one. `mission` is then empty, but while one of the war's missions is played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub war: Option<WarView>,
}

/// Something that is said between battles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// Who says it.
    pub speaker: Option<Text>,
    /// What they say.
    pub text: Text,
}

/// A mission on the campaign map.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Front {
    /// Its key.
    pub key: String,
    /// What it is called.
    pub name: Text,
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
    pub text: Text,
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
    pub name: Text,
    /// What its type is called.
    pub type_name: Text,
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
    /// Whether a repair would do it any good.
    #[serde(rename = "damaged")]
    pub is_damaged: bool,
    /// What there is to read of its components, and of the specials that it keeps.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Text>,
}

/// A type of piece that is for sale.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Recruit {
    /// The type's qualified id.
    pub id: String,
    /// What it is called.
    pub name: Text,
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
    pub name: Text,
    /// What it changes.
    pub description: Text,
    /// Whether it is played unless another is chosen.
    #[serde(rename = "default")]
    pub is_default: bool,
}

impl Campaign {
    /// The levels of difficulty of one of a game's campaigns.
    pub fn difficulties(game: &Game, id: &str) -> Outcome<Vec<Difficulty>> {
        let plan = plan_of(game, id)?;
        let text = |words: &str| Text::of(CampaignSpec::KIND, &plan.entry.id, words);
        let levels = plan.difficulties.iter().map(|(key, level)| Difficulty {
            key: key.to_string(),
            name: text(&level.name.clone().unwrap_or_else(|| in_words(key))),
            description: text(level.description.as_deref().unwrap_or("")),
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
                text: choice.text.as_ref().map_or_else(|| name(&choice.next), |text| self.text(text)),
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
            title: entry
                .map(|entry| self.game.content().name_of(CampaignSpec::KIND, entry).capitalised())
                .unwrap_or_default(),
            description: self.text(entry.map_or("", Entry::description).trim()),
            art: plan.art.as_ref().map(|art| art.path().into()),
            difficulty: level.map(|(key, level)| self.text(&level.name.clone().unwrap_or_else(|| in_words(key)))),
            stage: progress.stage,
            mission: progress.now.mission.to_string(),
            heading: name(&progress.now.mission),
            text,
            picture: picture.map(|picture| picture.path().into()),
            is_victory: result.map(|result| result.is_victory),
            objectives: result
                .map_or_else(|| self.objectives(mission), |result| self.reworded(mission, &result.objectives)),
            points: self.points(plan),
            earned: result.map_or(0, |result| result.earned),
            fallen: result.map(|result| result.fallen.iter().map(|name| self.text(name)).collect()).unwrap_or_default(),
            missions: plan.missions.iter().map(front).collect(),
            roster: progress.now.roster.iter().map(|member| self.veteran(plan, member)).collect(),
            most_deployed: self.most_picked(),
            recruits: self.offers(plan).map(recruit).collect(),
            variables: plan.variables.0.keys().map(Name::as_str).chain([POINTS]).filter_map(variable).collect(),
            can_retry: self.can_retry(),
            choices,
            said: (progress.said.iter())
                .map(|said| Line {
                    speaker: said.speaker.as_ref().map(|it| self.text(it)),
                    text: self.text(&said.text),
                })
                .collect(),
            war: self.war_view(plan),
        }
    }

    /// Words that the campaign has, or that it has kept from a battle.
    pub(super) fn text(&self, words: &str) -> Text {
        Text::of(CampaignSpec::KIND, self.id(), words)
    }

    /// A saved campaign has only the words of its last battle's objectives, so they are worded again.
    fn reworded(&self, mission: &Mission, objectives: &[Objective]) -> Vec<Objective> {
        let scenario =
            mission.scenario.as_ref().filter(|_| objectives.iter().any(|goal| goal.text.message().is_none()));
        let opening = scenario.and_then(|id| self.game.start(id, None).ok());
        let text = |objective: &Objective| {
            let battle = opening.as_ref()?.any_battle();
            let text = text_of(battle, &objective.key, battle.story().objectives.get(objective.key.as_str())?);
            (text == objective.text).then_some(text)
        };
        objectives.iter().map(|old| Objective { text: text(old).unwrap_or(old.text.clone()), ..old.clone() }).collect()
    }

    fn scenario_of(&self, mission: &Mission) -> Option<&Entry> {
        self.game.content().kind(SCENARIOS)?.entry(mission.scenario.as_ref()?)
    }

    /// A scenario that several missions share would name them all alike, so those go by their keys.
    fn name_of(&self, plan: &CampaignSpec, key: &Name) -> Text {
        let mission = plan.missions.get(key);
        let is_sole = |mission: &&Mission| {
            plan.missions.values().filter(|other| other.scenario == mission.scenario).nth(1).is_none()
        };
        let scenario = || {
            self.scenario_of(mission.filter(is_sole)?)
                .filter(|entry| entry.has_name())
                .map(|entry| self.game.content().name_of(SCENARIOS, entry))
        };
        let own = mission.and_then(|mission| Some(self.text(mission.name.as_ref()?)));
        own.or_else(scenario).unwrap_or_else(|| self.text(&in_words(key)))
    }

    fn words<'a>(&'a self, mission: &'a Mission) -> (Text, Option<&'a Art>) {
        let Some(result) = &self.progress.result else {
            let usual = || Some(self.game.content().description_of(SCENARIOS, self.scenario_of(mission)?));
            let text = mission.briefing.as_ref().map(|text| self.text(text.trim())).or_else(usual);
            return (text.unwrap_or_default(), mission.picture.as_ref());
        };
        let debriefing = mission.debriefing.as_ref();
        let text = debriefing
            .and_then(|words| if result.is_victory { words.victory.as_deref() } else { words.defeat.as_deref() });
        (self.text(text.unwrap_or("").trim()), debriefing.and_then(|words| words.picture.as_ref()))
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

    pub(super) fn likeness(&self, id: &str) -> Likeness {
        let kind = self.game.any_engine().pieces();
        Likeness::of_entry(kind, id, self.game.content().kind(kind).and_then(|kind| kind.entry(id)))
    }

    pub(super) fn veteran(&self, plan: &CampaignSpec, member: &Member) -> Veteran {
        Veteran {
            key: member.key.clone(),
            name: self.text(&member.name),
            type_name: self.type_name(&member.kind),
            likeness: self.likeness(&member.kind),
            health: member.health,
            experience: member.experience,
            repair_price: self.repair_price(plan, member),
            deploys: member.deploys,
            is_required: self.is_required(member),
            is_damaged: member.wear(&self.game) > 0,
            notes: self.notes(plan, member),
        }
    }
}
