//! The same figures under a stronger computer player, since each holds only for a level of play.

use serde::{Deserialize, Serialize};

use super::{Arena, Estimate, ReportCell, SweepReport, SweepRequest};

/// A stronger player is slower, so it fights this many times fewer battles.
const FEWER: u32 = 3;
/// Two players disagree only if their rates are this far apart, and further than chance would put them.
const LEAST_GAP: f64 = 0.05;

/// A sweep's cells under another player.
#[derive(Clone, Serialize, Deserialize)]
pub struct Stronger {
    pub player: String,
    pub battles: i64,
    pub complete: bool,
    pub cells: Vec<StrongerCell>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StrongerCell {
    pub name: String,
    pub row: String,
    pub column: String,
    #[serde(flatten)]
    pub estimate: Estimate,
    /// Whether it differs from the quick player's by more than noise.
    pub disagrees: bool,
}

impl Stronger {
    pub fn cell(&self, of: &ReportCell) -> Option<&StrongerCell> {
        self.cells.iter().find(|cell| cell.row == of.row && cell.column == of.column)
    }
}

/// By Newcombe's interval for the difference of two rates.
fn disagree(first: Estimate, second: Estimate) -> bool {
    let is_above = |[high, floor, _]: [f64; 3], [low, _, ceiling]: [f64; 3]| {
        high - low > libm::hypot(high - floor, ceiling - low).max(LEAST_GAP)
    };
    first.figures().zip(second.figures()).is_some_and(|(a, b)| is_above(a, b) || is_above(b, a))
}

impl Arena {
    /// The request that it was made from, for the engine's next player. `None` if its own has no next, or it has several.
    pub fn stronger(&self, request: &SweepRequest) -> Option<SweepRequest> {
        let ladders: [&[&str]; 2] = [&fleet::kinds::Player::NAMES, &ground::kinds::Player::NAMES];
        let step =
            ladders.iter().flat_map(|names| names.windows(2)).find(|step| Some(step[0]) == self.player.as_deref())?;
        let each = self.plan.pairings.iter().map(|pairing| pairing.battles_a_seed()).min()? as u32;
        let battles = Some(self.seeds.div_ceil(FEWER).saturating_mul(each));
        Some(SweepRequest { players: vec![step[1].into()], battles, ..request.clone() })
    }
}

impl SweepReport {
    /// Sets the figures of a sweep by a stronger player beside its latest own.
    pub fn set_beside(&mut self, other: &Self) {
        let own = self.latest();
        let cell = |cell: &ReportCell| StrongerCell {
            name: cell.name.clone(),
            row: cell.row.clone(),
            column: cell.column.clone(),
            estimate: cell.estimate,
            disagrees: own.cell(&cell.row, &cell.column).is_some_and(|own| disagree(own.estimate, cell.estimate)),
        };
        self.stronger = Some(Stronger {
            player: other.player.clone().unwrap_or_default(),
            battles: other.findings.battles,
            complete: other.complete,
            cells: other.findings.cells.iter().chain(&other.findings.totals).map(cell).collect(),
        });
    }
}
