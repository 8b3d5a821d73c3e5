//! A plan's battles, loaded and ready to be fought from any seed.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use battle::{DamageLedger, Seed};
use content::Json;
use content::diagnostic::{Diagnostic, Outcome};
use game::{Game, Loader};
use serde_json::json;

use super::brief::SweepRequest;
use super::draw::draw;
use super::plan::{Seating, SweepPlan};

/// An arena that remembers holds no more battles than this.
const MOST_REMEMBERED: usize = 20_000;

pub(super) struct Fought {
    /// The side.
    pub winner: Option<usize>,
    pub turns: i32,
    pub ledger: DamageLedger,
}

/// One seed of one pairing: a battle for each seating or, if a script failed, that seating and why.
pub(super) type Meeting = Result<Vec<Fought>, (usize, Box<Diagnostic>)>;

/// One seed of every pairing.
pub(super) type Round = Vec<Meeting>;

/// A request in one game.
pub struct Arena {
    pub(super) game: Game,
    pub(super) plan: SweepPlan,
    pub(super) subject: String,
    pub(super) title: String,
    pub(super) seed: String,
    pub(super) seeds: u32,
    /// For each seating of each pairing, a game and the scenario in it.
    stages: Vec<Vec<(Game, String)>>,
    memory: Option<Mutex<BTreeMap<u32, Arc<Round>>>>,
}

/// The seed of a sweep's battles, by their number from 1.
pub(super) fn seed_of(seed: &str, number: u32) -> String {
    format!("{seed}-{number}")
}

impl Arena {
    /// Makes a scenario of each battle, so that each is checked as any other is.
    pub fn new(game: &Game, request: &SweepRequest, loader: &mut Loader) -> Outcome<Self> {
        let brief = request.brief(game)?;
        let plan = draw(game, &brief)?;
        let seatings = || plan.pairings.iter().flat_map(|pairing| &pairing.seatings).enumerate();
        let mut scenarios: BTreeMap<&[String], serde_json::Map<String, Json>> = BTreeMap::new();
        for (number, Seating { scenario, sides, settings, .. }) in
            seatings().filter(|(_, seating)| seating.sides.is_some())
        {
            let fields = json!({"extends": scenario, "sides": sides});
            scenarios.entry(settings).or_default().insert(format!("battle-of-a-study-{number}"), fields);
        }
        let mut games = BTreeMap::new();
        for (settings, scenarios) in scenarios {
            games.insert(settings, game.amended(loader, settings, Some(&json!({"scenarios": scenarios})))?);
        }
        let mut each = seatings().map(|(number, seating)| match games.get(&seating.settings[..]) {
            Some(game) if seating.sides.is_some() => {
                (game.clone(), format!("{}:battle-of-a-study-{number}", Game::AMENDMENT))
            }
            _ => (game.clone(), seating.scenario.clone()),
        });
        let stages = plan.pairings.iter().map(|pairing| each.by_ref().take(pairing.seatings.len()).collect()).collect();
        let study = &brief.fields.study;
        let (seed, seeds) = (study.seed.as_ref().map_or("1".into(), Seed::to_string), plan.seeds_for(study.battles));
        Ok(Self {
            game: game.clone(),
            plan,
            subject: brief.subject,
            title: brief.title,
            seed,
            seeds,
            stages,
            memory: None,
        })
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

    /// The final positions of one seed of a pairing.
    pub(super) fn positions(&self, pairing: usize, seed: &str) -> Vec<Option<String>> {
        let fight = |(game, scenario): &(Game, String)| {
            Some(game.start(scenario, Some(seed.into())).ok()?.fight().ok()?.hash())
        };
        self.stages.get(pairing).into_iter().flatten().map(fight).collect()
    }

    /// Fights a pairing from each seed, unless it is stopped. One seating is fought from all of them
    /// before the next, so that Lua meets the same specials again.
    pub(super) fn meet(&self, pairing: usize, seeds: &[String], stop: &AtomicBool) -> Option<Vec<Meeting>> {
        let mut meetings: Vec<Meeting> = seeds.iter().map(|_| Ok(Vec::new())).collect();
        for (seating, (game, scenario)) in self.stages.get(pairing)?.iter().enumerate() {
            for (seed, meeting) in seeds.iter().zip(&mut meetings) {
                let Ok(battles) = meeting else { continue };
                if stop.load(Ordering::Relaxed) {
                    return None;
                }
                match game.start(scenario, Some(seed.as_str().into())).and_then(|battle| battle.fight_with_ledger()) {
                    Ok((battle, ledger)) => {
                        let winner = battle.ending().and_then(|ending| ending.winner);
                        battles.push(Fought { winner, turns: battle.turn(), ledger });
                    }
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
        let seeds: Vec<String> = wanted.map(|(&number, _)| seed_of(seed, number)).collect();
        let mut fresh: Vec<Round> = seeds.iter().map(|_| Vec::new()).collect();
        for pairing in 0..self.stages.len() {
            fresh.iter_mut().zip(self.meet(pairing, &seeds, stop)?).for_each(|(round, meeting)| round.push(meeting));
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
