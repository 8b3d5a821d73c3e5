//! A plan's battles, loaded and ready to be fought from any seed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use battle::DamageLedger;
use content::diagnostic::{Diagnostic, Outcome};
use content::pack::Name;
use content::{Json, SCENARIOS};
use game::{Battle, Game, Loader};
use serde_json::json;

use super::brief::{Brief, SweepRequest};
use super::draw::draw;
use super::plan::{Seating, SweepPlan};
use super::unmeasured::Suspect;

/// An arena that remembers holds no more battles than this.
const MOST_REMEMBERED: usize = 20_000;

pub(super) struct Fought {
    /// Its place in the pairing.
    pub seating: usize,
    /// The side.
    pub winner: Option<usize>,
    pub turns: i32,
    pub ledger: DamageLedger,
    /// Those that anything had.
    pub specials: BTreeSet<Name>,
    /// The hash of its last position.
    pub position: String,
}

impl Fought {
    fn of(seating: usize, (battle, ledger): (Battle, DamageLedger)) -> Self {
        let (winner, specials) =
            (battle.ending().and_then(|ending| ending.winner), battle.special_ids().cloned().collect());
        Self { seating, winner, turns: battle.turn(), ledger, specials, position: battle.hash() }
    }

    /// Whether it ended as another did, after the same blows.
    pub fn went_like(&self, other: &Self) -> bool {
        (self.winner, self.turns) == (other.winner, other.turns) && self.ledger.accounts == other.ledger.accounts
    }
}

/// One seed of one pairing: a battle for each seating or, if a script failed, that seating and why.
pub(super) type Meeting = Result<Vec<Fought>, (usize, Box<Diagnostic>)>;

/// One seed of every pairing.
pub(super) type Round = Vec<Meeting>;

/// Where one seating is fought.
pub(super) struct Stage {
    pub game: Game,
    pub scenario: String,
    /// In place of the scenario's own.
    fields: Option<Arc<Json>>,
}

impl Stage {
    fn start(&self, seed: &str) -> Outcome<Battle> {
        match &self.fields {
            Some(fields) => self.game.start_changed(&self.scenario, fields, seed),
            None => self.game.start(&self.scenario, Some(seed.into())),
        }
    }

    /// All those of its scenario.
    pub fn fields(&self) -> Outcome<Json> {
        self.game.show(&format!("{SCENARIOS}.{}", self.scenario))
    }
}

/// A request in one game.
pub struct Arena {
    pub(super) game: Game,
    pub(super) plan: SweepPlan,
    pub(super) subject: String,
    pub(super) title: String,
    pub(super) seed: String,
    pub(super) seeds: u32,
    /// The computer player of every side, if that is one and the same.
    pub(super) player: Option<String>,
    pub(super) suspects: Vec<Suspect>,
    /// For each seating of each pairing.
    pub(super) stages: Vec<Vec<Stage>>,
    memory: Option<Mutex<BTreeMap<u32, Arc<Round>>>>,
}

/// The seed of a sweep's battles, by their number from 1.
pub(super) fn seed_of(seed: &str, number: u32) -> String {
    format!("{seed}-{number}")
}

impl Arena {
    pub fn new(game: &Game, request: &SweepRequest, loader: &mut Loader) -> Outcome<Self> {
        let brief = request.brief(game)?;
        Self::of_plan(game, &brief, draw(game, &brief)?, loader)
    }

    /// Makes a scenario of each battle, so that each is checked as any other is.
    pub(super) fn of_plan(game: &Game, brief: &Brief, plan: SweepPlan, loader: &mut Loader) -> Outcome<Self> {
        let seatings = || plan.pairings.iter().flat_map(|pairing| &pairing.seatings).enumerate();
        let mut scenarios: BTreeMap<&[String], serde_json::Map<String, Json>> = BTreeMap::new();
        for (number, seating) in seatings() {
            let extension = || seating.sides.as_ref().map(|sides| json!({"extends": seating.scenario, "sides": sides}));
            let fields = seating.made_scenario().or_else(extension);
            let named = fields.map(|fields| (format!("battle-of-a-study-{number}"), fields));
            scenarios.entry(&seating.settings).or_default().extend(named);
        }
        let mut games = BTreeMap::new();
        for (settings, scenarios) in scenarios.into_iter().filter(|(set, made)| !set.is_empty() || !made.is_empty()) {
            let sections = (!scenarios.is_empty()).then(|| json!({"scenarios": scenarios}));
            games.insert(settings, game.amended(loader, settings, sections.as_ref())?);
        }
        let mut each = seatings().map(|(number, seating)| {
            let made = seating.sides.as_ref().map(|_| format!("{}:battle-of-a-study-{number}", Game::AMENDMENT));
            let game = games.get(&seating.settings[..]).unwrap_or(game).clone();
            Stage { game, scenario: made.unwrap_or(seating.scenario.clone()), fields: None }
        });
        let stages: Vec<Vec<Stage>> =
            plan.pairings.iter().map(|pairing| each.by_ref().take(pairing.seatings.len()).collect()).collect();
        let opening = stages.iter().flatten().next().and_then(|stage| stage.start("1").ok());
        let players = opening.iter().flat_map(|battle| (0..battle.sides().len()).map(|side| battle.player_of(side)));
        let mut players: BTreeSet<String> = players.collect();
        Ok(Self {
            game: game.clone(),
            subject: brief.subject.clone(),
            title: brief.title.clone(),
            seed: brief.seed(),
            seeds: plan.seeds_for(brief.fields.study.battles),
            player: players.pop_first().filter(|_| players.is_empty() && brief.fields.study.players.len() < 2),
            suspects: Suspect::standing(game, brief),
            plan,
            stages,
            memory: None,
        })
    }

    /// The fields of each seating's scenario, for [`Self::under`]. `None` if one needs more than the game has.
    pub(super) fn scenarios(&self) -> Option<Vec<Arc<Json>>> {
        let mut seatings = self.plan.pairings.iter().flat_map(|pairing| &pairing.seatings);
        seatings.all(|seating| seating.settings.is_empty() && seating.made.is_none()).then_some(())?;
        self.stages.iter().flatten().map(|stage| stage.fields().ok().map(Arc::new)).collect()
    }

    /// The same battles in a game that differs in nothing that a scenario holds, and in no price. It loads nothing.
    pub(super) fn under(&self, game: &Game, scenarios: &[Arc<Json>]) -> Self {
        let mut scenarios = scenarios.iter().cloned();
        let mut stage =
            |it: &Seating| Stage { game: game.clone(), scenario: it.scenario.clone(), fields: scenarios.next() };
        Self {
            game: game.clone(),
            plan: self.plan.clone(),
            subject: self.subject.clone(),
            title: self.title.clone(),
            seed: self.seed.clone(),
            seeds: self.seeds,
            player: self.player.clone(),
            suspects: Vec::new(),
            stages: self
                .plan
                .pairings
                .iter()
                .map(|pairing| pairing.seatings.iter().map(&mut stage).collect())
                .collect(),
            memory: None,
        }
    }

    /// Has it keep its results, for when it is compared with one game after another.
    pub fn remembering(self) -> Self {
        Self { memory: Some(Mutex::default()), ..self }
    }

    /// The game that it measures.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn blame(&self, pairing: usize, seating: usize, seed: &str, problem: Diagnostic) -> Diagnostic {
        let pairing = &self.plan.pairings[pairing];
        let battle =
            super::SampleBattle::new(&self.game.names(), self.game.settings(), &pairing.seatings[seating], seed.into());
        battle.blame(problem, &pairing.name)
    }

    /// The final positions of the seed of a pairing that has this number.
    pub(super) fn positions(&self, pairing: usize, seed: &str, number: u32) -> Vec<Option<String>> {
        let fight = |stage: &Stage| Some(stage.start(&seed_of(seed, number)).ok()?.fight().ok()?.hash());
        self.stages[pairing][self.plan.pairings[pairing].seatings_of(number)].iter().map(fight).collect()
    }

    /// Fights a pairing from the seeds with these numbers, unless it is stopped. One seating is fought from all of them
    /// before the next, so that Lua meets the same specials again.
    pub(super) fn meet(&self, pairing: usize, seed: &str, numbers: &[u32], stop: &AtomicBool) -> Option<Vec<Meeting>> {
        let mut meetings: Vec<Meeting> = numbers.iter().map(|_| Ok(Vec::new())).collect();
        for (seating, stage) in self.stages.get(pairing)?.iter().enumerate() {
            let has_it = |number: u32| self.plan.pairings[pairing].seatings_of(number).contains(&seating);
            for (&number, meeting) in numbers.iter().zip(&mut meetings).filter(|(number, _)| has_it(**number)) {
                let (Ok(battles), seed) = (&mut *meeting, seed_of(seed, number)) else { continue };
                if stop.load(Ordering::Relaxed) {
                    return None;
                }
                match stage.start(&seed).and_then(|battle| battle.fight_with_ledger()) {
                    Ok(fought) => battles.push(Fought::of(seating, fought)),
                    Err(problem) => *meeting = Err((seating, problem)),
                }
            }
        }
        Some(meetings)
    }

    /// The rounds with these numbers, unless it is stopped.
    pub(super) fn rounds(&self, seed: &str, numbers: &[u32], stop: &AtomicBool) -> Option<Vec<Arc<Round>>> {
        let memory =
            || Some(self.memory.as_ref().filter(|_| seed == self.seed)?.lock().unwrap_or_else(PoisonError::into_inner));
        let known: Vec<Option<Arc<Round>>> = numbers.iter().map(|number| memory()?.get(number).cloned()).collect();
        let wanted = numbers.iter().zip(&known).filter(|(_, known)| known.is_none());
        let wanted: Vec<u32> = wanted.map(|(&number, _)| number).collect();
        let mut fresh: Vec<Round> = wanted.iter().map(|_| Vec::new()).collect();
        for pairing in 0..self.stages.len() {
            fresh
                .iter_mut()
                .zip(self.meet(pairing, seed, &wanted, stop)?)
                .for_each(|(round, meeting)| round.push(meeting));
        }
        let mut fresh = fresh.into_iter().map(Arc::new);
        let rounds: Vec<Arc<Round>> = known.into_iter().filter_map(|known| known.or_else(|| fresh.next())).collect();
        if let Some(mut memory) = memory().filter(|memory| memory.len() * self.plan.battles_a_seed() < MOST_REMEMBERED)
        {
            memory.extend(numbers.iter().copied().zip(rounds.iter().cloned()));
        }
        Some(rounds)
    }
}
