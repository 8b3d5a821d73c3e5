//! The battles that one seed of a study takes, and the figures that they go into.

use content::Json;
use game::study::Band;
use serde::{Deserialize, Serialize};

use super::shop::Pieces;

/// A shard holds it, so that `merge` needs no packs.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct SweepPlan {
    pub pairings: Vec<Pairing>,
    pub cells: Vec<Pool>,
    /// Each row, over all columns.
    pub totals: Vec<Pool>,
    /// Whether entrants change places, so that what one place wins over another is bias.
    pub is_swapped: bool,
    /// Whether its cells are field rates, of which a freedom index can be made.
    pub is_field: bool,
    pub band: Option<Band>,
    pub pairing_band: Option<Band>,
    pub market: Option<PricedHull>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bought: Vec<Purchase>,
    /// What else a reader should know of how it is fought, in sentences.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// The forces that stand in for a faction's written fleet.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Purchase {
    pub row: String,
    pub budget: i32,
    pub why: String,
    /// Empty if it cannot spend the budget, and sits it out.
    pub forces: Vec<Pieces>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Pairing {
    pub name: String,
    pub entrants: Vec<String>,
    /// The battles of one seed or, with several line-ups, those of the first, then of the second and so on.
    pub seatings: Vec<Seating>,
    /// If its forces or its maps vary, how many ways it has of lining up. Its seeds go round them.
    #[serde(default, rename = "line-ups", skip_serializing_if = "Option::is_none")]
    pub line_ups: Option<usize>,
}

impl Pairing {
    pub fn line_ups(&self) -> usize {
        self.line_ups.unwrap_or(1).max(1)
    }

    pub fn battles_a_seed(&self) -> usize {
        self.seatings.len() / self.line_ups()
    }

    /// The places of the seatings of the seed with this number.
    pub fn seatings_of(&self, seed: u32) -> std::ops::Range<usize> {
        let first = seed.saturating_sub(1) as usize % self.line_ups() * self.battles_a_seed();
        first..first + self.battles_a_seed()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Seating {
    pub scenario: String,
    /// The entrant on each side.
    pub seats: Vec<usize>,
    /// The sides that have an ally before them, each with the first side of its team.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allies: Vec<(usize, usize)>,
    /// A patch of the scenario's `sides`, unless it is fought as written.
    pub sides: Option<Json>,
    /// What else differs from the game, as `PATH=VALUE`.
    pub settings: Vec<String>,
    /// In the arena, the fields but `sides` of a scenario that stands in for `scenario`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made: Option<Json>,
}

impl Seating {
    /// The sides that win a battle with this `winner`.
    pub fn winners(&self, winner: Option<usize>) -> impl Iterator<Item = usize> {
        let allies = self.allies.iter().filter(move |(_, first)| Some(*first) == winner);
        winner.into_iter().chain(allies.map(|(side, _)| *side))
    }

    /// Whether an entrant is on one of those sides.
    pub fn is_won_by(&self, winner: Option<usize>, entrant: usize) -> bool {
        self.winners(winner).any(|side| self.seats.get(side) == Some(&entrant))
    }

    /// All the fields of its scenario, if no pack has that.
    pub fn made_scenario(&self) -> Option<Json> {
        let mut fields = self.made.as_ref()?.as_object()?.clone();
        fields.insert("sides".into(), self.sides.clone()?);
        Some(fields.into())
    }

    /// The `--set`s with which `run` fights it.
    pub fn as_settings(&self) -> Vec<String> {
        let sides = self
            .sides
            .iter()
            .filter(|_| self.made.is_none())
            .map(|sides| format!("scenarios.{}.sides={sides}", self.scenario));
        self.settings.iter().cloned().chain(sides).collect()
    }
}

/// A pairing, and one of its entrants.
pub(super) type PairingEntrant = (usize, usize);

/// Battles whose wins are counted together.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Pool {
    pub name: String,
    pub row: String,
    pub column: String,
    pub parts: Vec<PairingEntrant>,
}

/// A hull at several prices.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct PricedHull {
    pub hull: String,
    pub points: i32,
    pub band: Option<Band>,
    pub without: Vec<PairingEntrant>,
    /// The cheapest first.
    pub offers: Vec<PricePoint>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct PricePoint {
    pub price: i32,
    /// The price with the points that were left unspent, on average.
    pub paid: content::number::Fixed,
    pub with: Vec<PairingEntrant>,
}

impl SweepPlan {
    pub fn battles_a_seed(&self) -> usize {
        self.pairings.iter().map(Pairing::battles_a_seed).sum()
    }

    /// The win rate of a cell's entrant if all were equally strong, and none drew.
    pub fn even_rate(&self, cell: &Pool) -> f64 {
        let pairings = cell.parts.iter().filter_map(|&(pairing, _)| self.pairings.get(pairing));
        let (wins, battles) = pairings.fold((0.0, 0), |(wins, battles), pairing| {
            let seatings = pairing.battles_a_seed();
            (wins + seatings as f64 / pairing.entrants.len().max(1) as f64, battles + seatings)
        });
        wins / battles.max(1) as f64
    }

    /// The seeds that give every pairing so many battles.
    pub fn seeds_for(&self, battles: u32) -> u32 {
        let fewest = self.pairings.iter().map(Pairing::battles_a_seed).min();
        battles.div_ceil(fewest.unwrap_or(1).max(1) as u32)
    }
}
