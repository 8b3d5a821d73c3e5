//! Campaigns in progress, and the profiles that keep them.
//!
//! ```
//! use sandtable::campaign::{Stage, Start, Step};
//! use sandtable::{Campaign, Loader, Selection};
//!
//! let game = Loader::default().load(&Selection::of(["distant-sectors"])).into_game()?;
//! let mut campaign = Campaign::start(&game, &game.campaigns()[0], &Start::default())?;
//! campaign.apply(&Step::Continue)?;
//! if let Some(battle) = campaign.battle().cloned() {
//!     campaign.report(battle.fight()?)?;
//! }
//! assert_eq!(campaign.view().stage, Stage::Debriefing);
//! # Ok::<(), Box<sandtable::Diagnostic>>(())
//! ```

mod autosaves;
mod deployment;
mod moving;
mod next_mission;
mod profile;
mod progress;
mod roster;
mod stored;
mod storing;
mod view;

use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use self::autosaves::Autosaves;
pub use self::profile::Profile;
use self::progress::{CampaignState, Progress};
pub use self::progress::{Fought, Member, Stage};
pub use self::view::{Choice, Difficulty, Front, FrontStatus, Recruit, Veteran, View};
use battle::story::{in_words, is_value};
use battle::{Seed, refuse};
use content::diagnostic::{Code, Diagnostic, Outcome, suggestion};
use content::pack::Name;
use content::{Definition, Json, Typed};

use crate::campaigns::{CampaignSpec, Mission, POINTS, SETTING};
use crate::{Battle, Game};

/// A campaign as one player has played it so far. It is a plain value: a clone plays on by itself.
#[derive(Clone)]
pub struct Campaign {
    /// With the difficulty in force.
    game: Game,
    progress: Progress,
    /// Only in [`Stage::Battle`].
    battle: Option<Battle>,
    kept: Arc<Mutex<storing::Kept>>,
}

/// How to begin. What is left out is as the campaign has it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Start {
    /// The key of one of its difficulties.
    pub difficulty: Option<String>,
    /// Each battle's seed is made from this one. Without one, 1.
    pub seed: Option<Seed>,
    /// The key of the mission to begin with.
    pub mission: Option<String>,
    /// In place of its own roster.
    pub roster: Option<Vec<Member>>,
    /// Other starting values for its variables.
    pub variables: serde_json::Map<String, Json>,
}

/// What the player can do between battles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Step {
    /// From a briefing to its battle, or from a debriefing to what follows.
    Continue,
    /// Takes one of the choices on offer.
    Choose {
        /// Its key.
        choice: String,
    },
    /// Mends a member of the roster, for points.
    Repair {
        /// Its key.
        member: String,
    },
    /// Adds a piece to the roster, for points.
    Buy {
        /// The id of its type.
        recruit: String,
    },
    /// Says whether a member of the roster fights the coming battle.
    Pick {
        /// Its key.
        member: String,
        /// Whether it does.
        deploys: bool,
    },
    /// Goes back to the briefing of the battle that is being fought, or was just lost, with other dice.
    Retry,
}

impl Game {
    /// The qualified ids of the campaigns that can be played, in load order.
    pub fn campaigns(&self) -> Vec<String> {
        self.content().all::<CampaignSpec>().map(|plan| plan.entry.id.to_string()).collect()
    }
}

fn plan_of<'a>(game: &'a Game, id: &str) -> Outcome<Typed<'a, CampaignSpec>> {
    let content = game.content();
    let entry = content.find_entry(content.find_kind(CampaignSpec::KIND)?, id)?;
    let template = || Diagnostic::error(Code::AbstractReference, format!("`{}` is only a template", entry.id));
    content.get(&entry.id).ok_or_else(|| template().help("play one that extends it").into())
}

fn unknown<T>(noun: &str, key: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Outcome<T> {
    let problem = Diagnostic::error(Code::UnknownReference, format!("this campaign has no {noun} `{key}`"));
    problem.maybe_help(suggestion(key, known)).fail()
}

/// The game with a difficulty in force, and no other.
fn at_difficulty(game: &Game, plan: Typed<'_, CampaignSpec>, level: Option<&Name>) -> Outcome<Game> {
    let mut settings: Vec<String> =
        game.settings().iter().filter(|setting| !setting.starts_with(SETTING)).cloned().collect();
    if let Some(key) = level {
        let Some(level) = plan.difficulties.get(key) else {
            return unknown("difficulty", key, plan.difficulties.keys());
        };
        settings.extend(level.has_patches().then(|| format!("{SETTING}{}={key}", plan.entry.id)));
    }
    game.under_settings(settings)
}

impl Campaign {
    /// The campaign with this id, at the briefing of its first mission.
    pub fn start(game: &Game, id: &str, start: &Start) -> Outcome<Self> {
        let plan = plan_of(game, id)?;
        let difficulty = start.difficulty.as_deref().map(Name::from).or_else(|| plan.usual_difficulty().cloned());
        let game = at_difficulty(game, plan, difficulty.as_ref())?;
        let plan = plan_of(&game, &plan.entry.id)?;
        let mission = start.mission.as_deref().map(Name::from).or_else(|| plan.first().cloned()).unwrap_or_default();
        if !plan.missions.contains_key(&mission) {
            return unknown("mission", &mission, plan.missions.keys());
        }

        let mut standing = CampaignState::default();
        difficulty
            .iter()
            .filter_map(|key| plan.difficulties.get(key))
            .for_each(|level| standing.variables.set(&level.variables));
        for (name, value) in &start.variables {
            if !plan.keeps(name) {
                return unknown("variable", name, plan.variables.0.keys().map(Name::as_str).chain([POINTS]));
            } else if !is_value(value) {
                return refuse(format!("a variable is true, false, a whole number or a text, not `{value}`"), None);
            }
            standing.variables.0.insert(name.into(), value.clone());
        }
        let founders = plan.roster.iter().map(|(key, member)| Member {
            name: member.name.clone().unwrap_or_else(|| in_words(key)),
            experience: member.experience,
            ..Member::new(key, &member.kind)
        });
        standing.roster = start.roster.clone().unwrap_or_else(|| founders.collect());
        let types = game.content().find_kind(game.any_engine().pieces())?;
        for member in &mut standing.roster {
            member.kind = game.content().find_entry(types, &member.kind)?.id.to_string();
        }

        let (id, seed) = (plan.entry.id.clone(), start.seed.clone().unwrap_or(1.into()));
        let mut campaign =
            Self { progress: Progress::new(id, difficulty, seed, standing), game, battle: None, kept: Arc::default() };
        campaign.enter(mission)?;
        campaign.audit().map(|()| campaign)
    }

    /// The qualified id of the campaign that it plays.
    pub fn id(&self) -> &str {
        &self.progress.campaign
    }

    /// Its packs, with its difficulty in force.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where it stands.
    pub fn stage(&self) -> Stage {
        self.progress.stage
    }

    /// The battles that have been fought to their ends, the first first. Those that were tried again are among them.
    pub fn history(&self) -> &[Fought] {
        &self.progress.history
    }

    /// The battle that is being fought. Play on with a clone of it, and [`Self::report`] that.
    pub fn battle(&self) -> Option<&Battle> {
        self.battle.as_ref()
    }

    /// The index of the player's side in the present mission, if that has a battle.
    pub fn side(&self) -> Option<usize> {
        let (plan, mission) = self.whereabouts().ok()?;
        self.side_in(&plan, mission.scenario.as_ref()?).map(|(side, _)| side)
    }

    /// The scenario of each mission, with the index of the player's side in it.
    #[doc(hidden)]
    pub fn scenarios(&self) -> std::collections::BTreeMap<Name, usize> {
        let Ok((plan, _)) = self.whereabouts() else { return Default::default() };
        let ids = plan.fields.missions.values().filter_map(|mission| mission.scenario.as_ref());
        ids.filter_map(|id| Some((id.clone(), self.side_in(&plan, id)?.0))).collect()
    }

    /// Takes a step. If it is refused, the campaign is as it was.
    pub fn apply(&mut self, step: &Step) -> Outcome<()> {
        let mut next = self.clone();
        match (step, self.stage()) {
            (Step::Continue, Stage::Briefing) => next.set_out()?,
            (Step::Continue, Stage::Debriefing) => next.go_on()?,
            (Step::Choose { choice }, Stage::Choice) => next.choose(choice)?,
            (Step::Repair { member }, Stage::Briefing) => next.repair(member)?,
            (Step::Buy { recruit }, Stage::Briefing) => next.buy(recruit)?,
            (Step::Pick { member, deploys }, Stage::Briefing) => next.pick(member, *deploys)?,
            (Step::Retry, _) if self.can_retry() => next.retry()?,
            (_, stage) => return refuse("that cannot be done now", Some(stage.advice().into())),
        }
        *self = next;
        Ok(())
    }

    /// The campaign's entry, and its present mission. A campaign is only ever made with both.
    fn whereabouts(&self) -> Outcome<(Typed<'_, CampaignSpec>, &Mission)> {
        let (plan, key) = (plan_of(&self.game, self.id())?, &self.progress.now.mission);
        plan.fields
            .missions
            .get(key)
            .map_or_else(|| unknown("mission", key, plan.missions.keys()), |mission| Ok((plan, mission)))
    }

    /// The index and the key of the player's side in a scenario.
    fn side_in(&self, plan: &CampaignSpec, scenario: &str) -> Option<(usize, &Name)> {
        let sides = self.game.content().kind(content::SCENARIOS)?.entry(scenario)?.value().get("sides")?;
        sides
            .fields()
            .map(|(key, _)| key)
            .enumerate()
            .find(|(_, key)| plan.side.as_ref().is_none_or(|side| side == *key))
    }
}
