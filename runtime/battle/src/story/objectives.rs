//! When objectives are met or fail, and who wins by them.

use content::LARGEST;
use content::diagnostic::Outcome;
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::engine::{StoryPiece, answers_to, side_named};
use super::kinds::{Goal, ObjectiveSpec, PieceFilter, Several, VisitGoal};
use super::places::PlaceSpec;
use super::{announce, recount, speech, story_state, wording};
use crate::view::Status;
use crate::{Engine, EngineBattle, PieceId, SideId, Thing};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ObjectiveState {
    /// Without one, as the scenario has it start.
    status: Option<Status>,
    /// The pieces that have arrived, the turns held or the strength landed.
    pub progress: i32,
}

fn standing(battle: &(impl EngineBattle + ?Sized), key: &str) -> ObjectiveState {
    battle.core().story.objectives.get(key).copied().unwrap_or_default()
}

/// `None` if there is no such objective.
pub fn status_of(battle: &(impl EngineBattle + ?Sized), key: &str) -> Option<Status> {
    let start = if battle.story().objectives.get(key)?.hidden { Status::Hidden } else { Status::Open };
    Some(standing(battle, key).status.unwrap_or(start))
}

pub fn settle<E: Engine>(battle: &mut E, key: &Name, status: Status) -> Outcome<()> {
    let story = battle.story().clone();
    let Some(objective) = story.objectives.get(key).filter(|_| status_of(battle, key) != Some(status)) else {
        return Ok(());
    };
    story_state(battle).objectives.entry(key.clone()).or_default().status = Some(status);
    let template = match status {
        Status::Open => "{side} has a new objective: {text}",
        Status::Met => "{side} has met an objective: {text}",
        Status::Failed => "{side} has failed an objective: {text}",
        Status::Hidden => "{side} no longer has the objective: {text}",
    };
    let (side, text) = (Thing::Side(objective.side_in(battle)), wording::text_of(battle, key, objective));
    let values =
        [("side", side.into()), ("text", text.into()), ("objective", key.into()), ("status", status.name().into())];
    recount(battle, "objective", template, values);
    // A team's objectives are its own affair, until they decide the battle.
    let side = objective.side_in(battle);
    let is_decided = matches!(status, Status::Met | Status::Failed) && verdict(battle, side).is_some();
    battle.keep_to(side, !is_decided && battle.core().ending.is_none());
    announce(battle, crate::CommonHook::ObjectiveChanged, vec![key.into(), status.name().into()])
}

/// How many there are of something, and how many the objective needs.
pub struct ObjectiveCount {
    pub has: i32,
    pub needs: i32,
    /// Whether it can still get there.
    is_possible: bool,
}

impl Goal {
    pub fn place(&self) -> Option<&PlaceSpec> {
        match self {
            Self::Escort(visit) | Self::Reach(visit) => Some(&visit.place),
            Self::Hold(hold) => Some(&hold.place),
            Self::Assault(assault) => Some(&assault.place),
            Self::Destroy(_) | Self::Survive(_) => None,
        }
    }
}

impl ObjectiveSpec {
    pub fn goal(&self) -> Option<&Goal> {
        self.goals.first()
    }

    pub fn side_in(&self, battle: &(impl EngineBattle + ?Sized)) -> SideId {
        side_named(battle, self.side.as_ref())
    }

    /// Allies have their objectives in common.
    pub fn is_for(&self, battle: &(impl EngineBattle + ?Sized), side: SideId) -> bool {
        !battle.teams().is_enemy(side, self.side_in(battle))
    }

    /// Whether it only forbids a loss, and so cannot be met while the battle lasts.
    pub fn only_guards(&self) -> bool {
        matches!(self.goal(), Some(Goal::Survive(survive)) if survive.turns.is_none())
    }

    /// The pieces that it cannot be met without, and how many more of them may be lost.
    pub(super) fn spare(&self, battle: &(impl EngineBattle + ?Sized), key: &str) -> Option<(&PieceFilter, i32)> {
        let (side, teams) = (self.side_in(battle), battle.teams());
        let count = |several| PieceCount::of(battle, several, |piece| !teams.is_enemy(side, piece.side));
        let (several, count, done, needs) = match self.goal()? {
            Goal::Escort(VisitGoal { several, .. }) => {
                (several, count(several), standing(battle, key).progress, several.count.unwrap_or(i32::MAX))
            }
            Goal::Reach(VisitGoal { several, .. }) if !several.which.pieces.is_empty() => {
                (several, count(several), 0, several.count.unwrap_or(1))
            }
            Goal::Survive(survive) => {
                let (several, count) = (&survive.several, count(&survive.several));
                let (departed, least) = (count.departed, if several.which.pieces.is_empty() { 1 } else { count.all });
                (several, count, departed, several.count.unwrap_or(least))
            }
            Goal::Reach(_) | Goal::Destroy(_) | Goal::Hold(_) | Goal::Assault(_) => return None,
        };
        Some((&several.which, count.left + done - needs.min(count.all)))
    }

    /// `None` for one without a goal.
    pub fn score(&self, battle: &(impl EngineBattle + ?Sized), key: &str) -> Option<ObjectiveCount> {
        let (side, progress) = (self.side_in(battle), standing(battle, key).progress);
        let is_possible = self.spare(battle, key).is_none_or(|(_, spare)| spare >= 0);
        let score = |has, needs| ObjectiveCount { has, needs, is_possible };
        let teams = battle.teams();
        let is_friend = |piece: &StoryPiece<'_>| !teams.is_enemy(side, piece.side);
        Some(match self.goal()? {
            Goal::Destroy(destroy) => {
                let count =
                    PieceCount::of(battle, destroy, |piece| !is_friend(piece) && piece.side.0 < battle.side_count());
                score(count.all - count.left - count.departed, destroy.count.unwrap_or(count.all.max(1)))
            }
            Goal::Escort(VisitGoal { several, .. }) => {
                score(progress, several.count.unwrap_or(PieceCount::of(battle, several, is_friend).all.max(1)))
            }
            Goal::Reach(VisitGoal { several, place }) => {
                let there =
                    several.which.among(battle).filter(|(_, piece)| is_friend(piece) && place.holds(battle, piece));
                score(there.count() as i32, several.count.unwrap_or(1))
            }
            Goal::Survive(survive) => score(progress, survive.turns.unwrap_or(LARGEST)),
            Goal::Hold(hold) if hold.turns == 0 => score(is_held(battle, &hold.place, side).into(), 1),
            Goal::Hold(hold) => score(progress, hold.turns),
            Goal::Assault(assault) => score(progress, assault.strength),
        })
    }
}

/// The pieces that an objective is about.
#[derive(Default)]
struct PieceCount {
    /// Those that are named count here even after they change sides.
    all: i32,
    left: i32,
    departed: i32,
}

impl PieceCount {
    fn of(
        battle: &(impl EngineBattle + ?Sized),
        several: &Several,
        is_meant: impl Fn(&StoryPiece<'_>) -> bool,
    ) -> Self {
        let (mut count, which) = (Self::default(), &several.which);
        for (piece, actor) in which.among(battle) {
            let is_named = which.pieces.iter().any(|name| answers_to(actor.key(), name));
            count.all += i32::from(is_named || is_meant(&actor));
            count.left += i32::from(is_meant(&actor) && actor.is_alive);
            count.departed += i32::from(is_meant(&actor) && battle.core().story.departed.contains(&piece));
        }
        count
    }
}

fn present<'a>(battle: &'a (impl EngineBattle + ?Sized), place: &'a PlaceSpec) -> impl Iterator<Item = StoryPiece<'a>> {
    let actors = battle.pieces().map(|piece| battle.actor(piece));
    actors.filter(move |actor| actor.side.0 < battle.side_count() && place.holds(battle, actor))
}

fn is_clear(battle: &(impl EngineBattle + ?Sized), place: &PlaceSpec, side: SideId) -> bool {
    present(battle, place).all(|actor| !battle.teams().is_enemy(side, actor.side))
}

/// A building in the middle of a place must be owned, and not only stood on.
fn is_held(battle: &(impl EngineBattle + ?Sized), place: &PlaceSpec, side: SideId) -> bool {
    let is_friend = |owner: Option<SideId>| owner.is_some_and(|owner| !battle.teams().is_enemy(side, owner));
    let is_there =
        place.at.and_then(|at| battle.owner_at(at)).map_or_else(|| present(battle, place).next().is_some(), is_friend);
    is_there && is_clear(battle, place, side)
}

fn open_keys(battle: &impl EngineBattle) -> Vec<usize> {
    let is_open = |key: &Name, objective: &ObjectiveSpec| {
        status_of(battle, key) == Some(Status::Open) && is_judged(battle, objective.side_in(battle))
    };
    let objectives = battle.story().objectives.iter().enumerate();
    objectives.filter(|(_, (key, objective))| is_open(key, objective)).map(|(place, _)| place).collect()
}

/// A copy of what one side knows has no enemy's objectives.
fn is_judged(battle: &impl EngineBattle, side: SideId) -> bool {
    battle.core().knower.as_ref().is_none_or(|knower| !battle.teams().is_enemy(knower.side, side))
}

/// Whether the position meets an objective that is still open.
pub fn seems_met(battle: &impl EngineBattle) -> bool {
    let open = open_keys(battle).into_iter().filter_map(|place| battle.story().objectives.get_index(place));
    open.filter_map(|(key, objective)| objective.score(battle, key)).any(|score| score.has >= score.needs)
}

/// Settles the objectives that the position decides, and says whether there were any.
pub fn judge<E: Engine>(battle: &mut E) -> Outcome<bool> {
    let (story, mut has_changed) = (battle.story().clone(), false);
    for (key, objective) in open_keys(battle).into_iter().filter_map(|place| story.objectives.get_index(place)) {
        if let Some(Goal::Escort(VisitGoal { several, place })) = objective.goal() {
            let (side, teams) = (objective.side_in(battle), battle.teams());
            let there = several
                .which
                .among(battle)
                .filter(|(_, piece)| !teams.is_enemy(side, piece.side) && place.holds(battle, piece));
            let arrivals: Vec<PieceId> = there.map(|(piece, _)| piece).collect();
            if !arrivals.is_empty() {
                story_state(battle).objectives.entry(key.clone()).or_default().progress += arrivals.len() as i32;
                arrivals.into_iter().for_each(|piece| speech::withdraw(battle, piece));
            }
        }
        let status = match objective.score(battle, key) {
            Some(score) if !score.is_possible => Status::Failed,
            Some(score) if score.has >= score.needs => Status::Met,
            _ => continue,
        };
        has_changed = true;
        settle(battle, key, status)?;
    }
    Ok(has_changed)
}

/// Counts a turn's end toward the objectives that need time, and fails those that are out of it.
pub fn count_turn<E: Engine>(battle: &mut E, is_last: bool) -> Outcome<()> {
    let (story, turn) = (battle.story().clone(), battle.core().turn);
    let open = |battle: &E| open_keys(battle).into_iter().filter_map(|place| story.objectives.get_index(place));
    for (key, objective) in open(battle) {
        let (side, before) = (objective.side_in(battle), standing(battle, key).progress);
        let progress = match objective.goal() {
            Some(Goal::Hold(hold)) if is_held(battle, &hold.place, side) => before + 1,
            Some(Goal::Hold(_)) => 0,
            Some(Goal::Assault(assault)) if is_clear(battle, &assault.place, side) => {
                present(battle, &assault.place).fold(before, |sum, actor| (sum + actor.assault).min(LARGEST))
            }
            Some(Goal::Survive(survive)) if survive.turns.is_some() => turn,
            Some(Goal::Destroy(_) | Goal::Escort(_) | Goal::Reach(_) | Goal::Survive(_) | Goal::Assault(_)) | None => {
                continue;
            }
        };
        story_state(battle).objectives.entry(key.clone()).or_default().progress = progress;
    }
    super::look(battle)?;
    for (key, objective) in open(battle) {
        let is_late = objective.by_turn.is_some_and(|last| turn >= last) || (is_last && !objective.only_guards());
        if is_late && battle.core().ending.is_none() {
            settle(battle, key, Status::Failed)?;
        }
    }
    Ok(())
}

/// Whether a side's team has won by its objectives, or lost, if they say either. It loses when a required one fails, and
/// wins when it has met them all or a decisive one.
fn verdict(battle: &impl EngineBattle, side: SideId) -> Option<bool> {
    let shown = || {
        let objectives = battle.story().objectives.iter().filter(|(_, objective)| objective.is_for(battle, side));
        let is_shown = |status: &Status| *status != Status::Hidden;
        objectives.filter_map(move |(key, objective)| Some((objective, status_of(battle, key).filter(is_shown)?)))
    };
    let tasks = || shown().filter(|(objective, _)| !objective.optional && !objective.only_guards());
    if shown().any(|(objective, status)| !objective.optional && status == Status::Failed) {
        return Some(false);
    }
    let has_won = shown().any(|(objective, status)| objective.decisive && status == Status::Met)
        || (tasks().next().is_some() && tasks().all(|(_, status)| status == Status::Met));
    has_won.then_some(true)
}

pub fn decide<E: Engine>(battle: &mut E) -> Outcome<()> {
    let (mut losers, mut winner) = (Vec::new(), None);
    for side in battle.sides().filter(|&side| is_judged(battle, side)) {
        match verdict(battle, side) {
            Some(false) => losers.push(side),
            Some(true) => winner = winner.or(Some(side)),
            None => {}
        }
    }
    // What a question decides may be what is left to do.
    if battle.core().ending.is_some() || !battle.core().story.questions.is_empty() {
        return Ok(());
    }
    if winner.is_some() {
        battle.finish(winner);
    }
    if losers.is_empty() { Ok(()) } else { battle.defeat(&losers) }
}

/// Has a side lose, and its allies with it.
pub fn defeat_team(battle: &mut impl EngineBattle, side: SideId) -> Outcome<()> {
    battle.defeat(&battle.teams().allies(side).collect::<Vec<_>>())
}

/// A winner has survived, and has done what it was required to do without a goal.
pub fn close<E: Engine>(battle: &mut E) -> Outcome<()> {
    super::look(battle)?;
    let (story, winner) = (battle.story().clone(), battle.core().winner());
    for (key, objective) in open_keys(battle).into_iter().filter_map(|place| story.objectives.get_index(place)) {
        let goes_with_victory = objective.goal().map_or(!objective.optional, |goal| matches!(goal, Goal::Survive(_)));
        if goes_with_victory && winner.is_some_and(|side| objective.is_for(battle, side)) {
            settle(battle, key, Status::Met)?;
        }
    }
    super::look(battle)
}
