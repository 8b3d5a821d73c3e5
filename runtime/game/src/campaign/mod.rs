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
mod specials;
mod stored;
mod storing;
mod veterans;
mod view;
pub mod war;

use std::sync::{Arc, LazyLock, Mutex};

use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use self::autosaves::Autosaves;
pub use self::profile::Profile;
use self::progress::{CampaignState, Progress};
pub use self::progress::{Fought, Member, Stage};
pub(crate) use self::specials::{check_scripts, stubs};
pub use self::view::{Choice, Difficulty, Front, FrontStatus, Line, Recruit, Veteran, View};
use self::war::Theatre;
use battle::story::in_words;
use battle::{Seed, refuse};
use content::diagnostic::{Code, Diagnostic, Outcome, suggestion};
use content::pack::Name;
use content::{Definition, Json, Typed};

use crate::campaigns::{CampaignSpec, Mission, Occasion, SETTING};
use crate::{Battle, Game};

/// A campaign as one player has played it so far. It is a plain value: a clone plays on by itself.
#[derive(Clone)]
pub struct Campaign {
    /// With the difficulty in force.
    game: Game,
    /// Empty unless it is a war.
    theatre: Arc<Theatre>,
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
    /// In a war, the key of the power that the player takes. Without one, the first.
    pub power: Option<String>,
    /// In a war, whether the computer plays every power.
    pub is_unattended: bool,
}

/// What the player can do between battles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Step {
    /// From a briefing or an encounter to its battle, or from a debriefing to what follows. In a war it also ends the
    /// player's turn, and plays a little of the others'.
    Continue,
    /// Takes one of the choices on offer.
    Choose {
        /// Its key.
        choice: String,
    },
    /// Mends a member of the roster, or a piece that is at a yard, for points.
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
    /// In a war, sends pieces to a place. They go one route each turn. Sent to where they are, they stay.
    Send {
        /// Their keys.
        pieces: Vec<String>,
        /// The place's key.
        to: String,
    },
    /// In a war, builds a piece at a yard. It is ready when the turn ends.
    Build {
        /// The id of its type.
        recruit: String,
        /// The yard's key.
        place: String,
    },
    /// In a war, takes back the building of a piece in this turn.
    Cancel {
        /// Its key.
        member: String,
    },
    /// In a war, fits a component to a piece that is at a yard.
    Fit {
        /// The piece's key.
        member: String,
        /// The component's id.
        component: String,
    },
    /// In a war, takes off a component that a yard has fitted, for its price.
    Unfit {
        /// The piece's key.
        member: String,
        /// The component's key on that piece.
        component: String,
    },
    /// In a war, has the computer give the player's orders for this turn. They can still be changed.
    Delegate,
    /// In a war, has the computer fight the player's battle, or the rest of it.
    Settle,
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
        let mission = start.mission.as_deref().map(Name::from).or_else(|| plan.first().cloned());
        if let Some(mission) = mission.as_ref().filter(|key| !plan.missions.contains_key(*key)) {
            return unknown("mission", mission, plan.missions.keys());
        } else if let Some(power) = start.power.as_ref().filter(|_| plan.war.is_none()) {
            return refuse(format!("this campaign is not a war, so it has no power `{power}`"), None);
        }

        let mut standing = CampaignState::default();
        difficulty
            .iter()
            .filter_map(|key| plan.difficulties.get(key))
            .for_each(|level| standing.variables.set(&level.variables));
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

        let founders: Vec<String> = standing.roster.iter().map(|member| member.key.clone()).collect();
        let (id, seed) = (plan.entry.id.clone(), start.seed.clone().unwrap_or(1.into()));
        let mut campaign = Self::of(game.clone(), Progress::new(id, difficulty, seed, standing));
        start.variables.iter().try_for_each(|(name, value)| campaign.set_variable(name, value.clone()))?;
        campaign.progress.now.roster.iter().try_for_each(|member| member.audit(&game))?;
        if plan.war.is_some() {
            campaign.begin_war(start)?;
        } else {
            campaign.happen(&campaign.to_player(Occasion::CampaignStarts))?;
        }
        founders.into_iter().try_for_each(|key| campaign.greet(key))?;
        plan.war.is_none().then(|| campaign.enter(mission.unwrap_or_default())).transpose()?;
        campaign.audit().map(|()| campaign)
    }

    fn of(game: Game, progress: Progress) -> Self {
        let theatre = plan_of(&game, &progress.campaign).map(|plan| Theatre::of(&game, plan)).unwrap_or_default();
        Self { game, theatre: theatre.into(), progress, battle: None, kept: Arc::default() }
    }

    /// An empty one, which holds its place while it is lent to Lua.
    fn vacant(&self) -> Self {
        let progress = Progress::new(Name::default(), None, 1.into(), CampaignState::default());
        Self { game: self.game.clone(), theatre: self.theatre.clone(), progress, battle: None, kept: self.kept.clone() }
    }

    /// A member of the roster, or a piece in the war.
    fn any_member(&mut self, key: &str) -> Option<&mut Member> {
        let troops = self.progress.war.troops.iter_mut().map(|troop| &mut troop.member);
        self.progress.now.roster.iter_mut().chain(troops).find(|member| member.key == key)
    }

    /// Tells the specials that a member has joined the roster.
    fn greet(&mut self, key: String) -> Outcome<()> {
        self.happen(&specials::Happening { piece: Some(key), ..self.to_player(Occasion::PieceJoins) })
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

    /// The index of the player's side in the present mission, if that has a battle, or in a war's present battle.
    pub fn side(&self) -> Option<usize> {
        if self.is_at_war() {
            return self.side_in_clash();
        }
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
        if matches!(step, Step::Continue | Step::Choose { .. } | Step::Settle | Step::Retry)
            && self.stage() != Stage::Waiting
        {
            next.progress.said.clear();
        }
        match (step, self.stage()) {
            _ if self.is_at_war() => next.step_war(step)?,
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

    /// The id of the scenario that the present mission or the war's present battle is fought in.
    fn scenario(&self) -> Option<&Name> {
        self.battlefield().or_else(|| self.whereabouts().ok()?.1.scenario.as_ref())
    }

    /// The campaign's entry, and its present mission, which on a war's map is an empty one.
    fn whereabouts(&self) -> Outcome<(Typed<'_, CampaignSpec>, &Mission)> {
        static NO_MISSION: LazyLock<Mission> = LazyLock::new(Mission::default);
        let (plan, key) = (plan_of(&self.game, self.id())?, &self.progress.now.mission);
        if self.is_at_war() {
            return Ok((plan, &NO_MISSION));
        }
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
