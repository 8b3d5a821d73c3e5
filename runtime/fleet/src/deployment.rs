//! Where ships start, unless the scenario places them.

use battle::board::{Direction, Hex};
use battle::{SideId, Teams};

use super::forces::StartingShip;
use super::kinds::Deployment;

const WEST: i32 = 3;
/// The room between two teams on the ring, where a side takes 1.
const GAP: i32 = 2;

/// Where a side deploys.
#[derive(Clone, Copy)]
pub enum Zone {
    West,
    East,
    Ring(Sector),
}

impl Zone {
    /// One for each side.
    pub fn all(sides: usize, teams: Teams) -> Vec<Self> {
        match sides {
            ..=2 => vec![Self::West, Self::East],
            _ => SideId::all(sides).map(|side| Self::Ring(Sector::of(side, sides, teams))).collect(),
        }
    }
}

/// A ship's place in its side's line.
struct Station {
    /// 0 is the front.
    rank: i32,
    file: i32,
    /// How many ships its rank has.
    files: i32,
}

/// Puts a side's ships, which are in canonical order, in a line with the heaviest in the middle, dealt into ranks.
pub fn deploy(recruits: &mut [StartingShip<'_>], zone: Zone, rules: &Deployment) {
    let count = recruits.len();
    let line = (0..count).filter(|index| index % 2 == 1).rev().chain((0..count).step_by(2));
    let ranks = count.div_ceil(rules.rank_width.unsigned_abs() as usize);
    let ranks = if let Zone::Ring(sector) = zone { sector.ranks(count, rules).max(ranks) } else { ranks };
    for (place, index) in line.enumerate() {
        let rank = place % ranks;
        let station =
            Station { rank: rank as i32, file: (place / ranks) as i32, files: (count - rank).div_ceil(ranks) as i32 };
        let recruit = &mut recruits[index];
        let placement = recruit.placement.map(|(_, placement)| placement);
        let (at, facing) = placement.map_or((None, None), |placement| (placement.at, placement.facing));
        recruit.at = match (at, zone) {
            (Some(at), _) => at.into(),
            (None, Zone::Ring(sector)) => sector.hex(&station, rules),
            (None, Zone::West) => in_the_west(&station, rules),
            (None, Zone::East) => -in_the_west(&station, rules),
        };
        let inward = || match zone {
            Zone::Ring(_) => recruit.at.bearing(Hex::default()).unwrap_or_default(),
            Zone::West => Direction::default(),
            Zone::East => WEST.into(),
        };
        recruit.facing = facing.map_or_else(inward, Direction::from);
    }
}

/// The first of two sides. The second is the first turned half-way round.
fn in_the_west(station: &Station, rules: &Deployment) -> Hex {
    let r = (station.file - (station.files - 1) / 2) * rules.spacing;
    Hex::new(-rules.start_distance / 2 - r.div_euclid(2) - rules.rank_gap * station.rank, r)
}

/// A side's part of the ring on which three or more sides stand. Allies are side by side, the first team in the west
/// and the others counter-clockwise from it.
#[derive(Clone, Copy)]
pub struct Sector {
    /// Its middle, in half parts from the west.
    middle: i32,
    /// How many parts the ring has.
    parts: i32,
}

impl Sector {
    fn of(side: SideId, count: usize, teams: Teams) -> Self {
        let sides = SideId::all(count);
        let firsts = sides.clone().filter(|&other| teams.first(other) == other);
        let sides_before = sides.filter(|&other| (teams.first(other), other) < (teams.first(side), side)).count();
        let teams_before = firsts.clone().filter(|&first| first < teams.first(side)).count();
        Self {
            middle: 2 * (sides_before as i32 + GAP * teams_before as i32)
                - (teams.allies(SideId(0)).count() as i32 - 1),
            parts: count as i32 + GAP * firsts.count() as i32,
        }
    }

    /// As many as its ships need, but no deeper than half the ring's radius, so that they stay on the map.
    fn ranks(&self, ships: usize, rules: &Deployment) -> usize {
        let radius = rules.start_distance / 2;
        let files = (6 * radius / self.parts / rules.spacing.max(1)).max(1);
        ships.div_ceil(files as usize).min((1 + radius / 2 / rules.rank_gap.max(1)) as usize)
    }

    /// Ships close up if their rank has no room for the usual spacing.
    fn hex(&self, station: &Station, rules: &Deployment) -> Hex {
        let radius = (rules.start_distance / 2 + rules.rank_gap * station.rank).max(1);
        let width = (station.files * rules.spacing).min(6 * radius / self.parts);
        let aside = ((station.file - (station.files - 1) / 2) * width).div_euclid(station.files);
        let along = ((3 * radius * self.middle).div_euclid(self.parts) + aside).rem_euclid(6 * radius);
        let corner = Direction::from(WEST).turned(along / radius);
        Hex::default().ahead(corner, radius).ahead(corner.turned(2), along % radius)
    }
}
