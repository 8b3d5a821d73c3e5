//! What may come of a command. It is run again for every way that the dice can fall, so the
//! answer is exact whatever the specials do.

use std::collections::{BTreeMap, BTreeSet};

use content::Json;
use content::Text;
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::limits::LUA_WORK_PER_COMMAND;
use serde::{Deserialize, Serialize};

use super::dice::Branch;
use super::runner::{begin_command, work_done};
use super::{Dice, Ending, Engine};

/// With more branches than this, as many are sampled instead.
const MOST_BRANCHES: usize = 10_000;
const MOST_WORK: u64 = 2 * LUA_WORK_PER_COMMAND;

/// What may come of a command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Forecast {
    /// False if the dice could fall in more than 10,000 ways, so that it is from samples.
    pub exact: bool,
    /// The joint distribution of losses, the likeliest first.
    pub outcomes: Vec<Prospect>,
    /// By id, each piece that may lose or gain strength, or leave the battle.
    pub pieces: BTreeMap<String, Risk>,
    /// For an attack, the data of its `attack` event: supports, surround, terrain and the like.
    pub figures: serde_json::Map<String, Json>,
    /// The lines that specials foretell, each with its chance from 0 to 1.
    #[serde(default)]
    pub notes: BTreeMap<Text, f64>,
}

/// One way that a command may come out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospect {
    /// From 0 to 1.
    pub chance: f64,
    /// The strength that each piece loses, by id. Those that lose none are left out.
    pub losses: BTreeMap<String, i32>,
    /// Set if it ends the battle.
    pub ending: Option<Ending>,
}

/// What one piece stands to lose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Risk {
    /// In strength.
    pub mean_loss: f64,
    /// The chance that it is destroyed, from 0 to 1.
    pub destroyed: f64,
}

/// Runs `play` on a copy of the battle for each way that the dice can fall. Gives each result with
/// its chance, and whether those are exact. The battle's own dice are never read.
pub fn branches<E: Engine, T: Ord>(
    battle: &E,
    play: impl Fn(&mut E) -> Outcome<T>,
) -> Outcome<(BTreeMap<T, f64>, bool)> {
    branches_up_to(MOST_BRANCHES, battle, play)
}

/// As [`branches`], with `most` samples if there are more ways than that.
pub fn branches_up_to<E: Engine, T: Ord>(
    most: usize,
    battle: &E,
    play: impl Fn(&mut E) -> Outcome<T>,
) -> Outcome<(BTreeMap<T, f64>, bool)> {
    // Each run has the budget of a command, and all of them together have twice that.
    let mut work = 0;
    let mut run = |dice: Dice| {
        let mut copy = battle.clone();
        copy.core_mut().dice = dice;
        begin_command();
        let result = play(&mut copy)?;
        work += work_done();
        if work > MOST_WORK {
            let message = format!("the hooks of one forecast took more than the limit of {MOST_WORK} steps");
            return Diagnostic::error(Code::ScriptBudget, message).help("do less in the hooks of an attack").fail();
        }
        Ok((result, std::mem::take(&mut copy.core_mut().dice)))
    };
    let (mut results, mut next) = (BTreeMap::new(), Some(Branch::default()));
    for _ in 0..most {
        let Some(branch) = next else { break };
        let (result, dice) = run(Dice::following(branch))?;
        let branch = dice.into_branch();
        *results.entry(result).or_default() += branch.chance();
        next = branch.next();
    }
    if next.is_none() {
        return Ok((results, true));
    }
    results.clear();
    let mut dice = Dice::default();
    for _ in 0..most {
        let result;
        (result, dice) = run(dice)?;
        *results.entry(result).or_default() += 1.0 / most as f64;
    }
    Ok((results, false))
}

/// A piece's id, the strength that it lost, and whether it was destroyed.
pub type Loss = (String, i32, bool);

/// The losses of one way that the dice fall, and the winner if it ended the battle.
type BranchResult = (Vec<Loss>, Option<Option<usize>>);

/// Sums of floats stray in their last places, where 0.25 should be 0.25.
fn tidy(chance: f64) -> f64 {
    (chance * 1e12).round() / 1e12
}

impl Forecast {
    /// Sums what [`branches`] found.
    #[doc(hidden)]
    pub fn of(results: BTreeMap<BranchResult, f64>, exact: bool) -> Self {
        let mut pieces: BTreeMap<String, Risk> = BTreeMap::new();
        let mut outcomes = Vec::new();
        for ((losses, winner), chance) in results {
            for (id, loss, is_destroyed) in &losses {
                let risk = pieces.entry(id.clone()).or_default();
                risk.mean_loss += chance * f64::from(*loss);
                risk.destroyed += if *is_destroyed { chance } else { 0.0 };
            }
            let losses = losses.into_iter().filter(|it| it.1 != 0 || it.2).map(|(id, loss, _)| (id, loss)).collect();
            outcomes.push(Prospect { chance: tidy(chance), losses, ending: winner.map(|winner| Ending { winner }) });
        }
        for risk in pieces.values_mut() {
            *risk = Risk { mean_loss: tidy(risk.mean_loss), destroyed: tidy(risk.destroyed) };
        }
        outcomes.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        Self { exact, outcomes, pieces, figures: serde_json::Map::new(), notes: BTreeMap::new() }
    }

    /// As [`Self::of`], where each result comes with the lines that were foretold on its way.
    #[doc(hidden)]
    pub fn with_notes(found: BTreeMap<(BranchResult, BTreeSet<Text>), f64>, exact: bool) -> Self {
        let (mut results, mut notes) = (BTreeMap::new(), BTreeMap::new());
        for ((result, lines), chance) in found {
            *results.entry(result).or_default() += chance;
            lines.into_iter().for_each(|line| *notes.entry(line).or_default() += chance);
        }
        Self {
            notes: notes.into_iter().map(|(line, chance)| (line, tidy(chance))).collect(),
            ..Self::of(results, exact)
        }
    }
}
