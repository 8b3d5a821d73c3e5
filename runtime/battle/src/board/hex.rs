//! Pointy-top hexes in axial coordinates, with `r` growing southward.

use std::fmt;
use std::ops::{Add, Neg, Sub};

use content::diagnostic::phrase;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Hex {
    pub q: i32,
    pub r: i32,
}

/// One of six, counter-clockwise from east.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i32", into = "i32")]
pub struct Direction(u8);

impl Direction {
    /// Turns from the smallest to the largest, counter-clockwise first. Ties between directions
    /// are broken in this order, never by the compass, so that a rotated battle is the same battle.
    pub const TURNS: [i32; 6] = [0, 1, -1, 2, -2, 3];

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Positive is counter-clockwise.
    #[inline]
    pub fn turned(self, hexsides: i32) -> Self {
        Self::from(i32::from(self.0) + hexsides % 6)
    }

    pub fn opposite(self) -> Self {
        Self(if self.0 < 3 { self.0 + 3 } else { self.0 - 3 })
    }

    /// Hexsides counter-clockwise from this direction to the other, 0 to 5.
    pub fn offset_to(self, other: Self) -> usize {
        usize::from(if other.0 >= self.0 { other.0 - self.0 } else { other.0 + 6 - self.0 })
    }

    /// The shortest turn, from -2 to 3.
    pub fn turn_to(self, other: Self) -> i32 {
        [0, 1, 2, 3, -2, -1][self.offset_to(other)]
    }

    /// The place of that turn in [`Self::TURNS`].
    #[inline]
    pub fn turn_rank(self, other: Self) -> u8 {
        [0, 1, 3, 5, 4, 2][self.offset_to(other)]
    }

    /// As far toward `other` as `most` hexsides go.
    pub fn toward(self, other: Self, most: i32) -> Self {
        self.turned(self.turn_to(other).clamp(-most.max(0), most.max(0)))
    }

    /// The direction closest in angle to a vector; on a seam, the counter-clockwise one.
    #[inline]
    pub fn of_vector(q: i64, r: i64) -> Option<Self> {
        let s = -q - r;
        let (a, b, c) = (q - r, r - s, s - q);
        let sectors =
            [a >= 0 && b > 0, b <= 0 && c < 0, c >= 0 && a > 0, a <= 0 && b < 0, b >= 0 && c > 0, c <= 0 && a < 0];
        sectors.iter().position(|&inside| inside).map(|index| Self(index as u8))
    }

    pub fn compass(self) -> &'static str {
        phrase(["east", "north-east", "north-west", "west", "south-west", "south-east"])[self.index()]
    }
}

impl From<i32> for Direction {
    #[inline]
    fn from(index: i32) -> Self {
        Self(index.rem_euclid(6) as u8)
    }
}

impl From<Direction> for i32 {
    fn from(direction: Direction) -> Self {
        direction.0.into()
    }
}

impl Hex {
    /// The middle of some hexes, if there are any.
    pub fn mean(hexes: impl Iterator<Item = Self>) -> Option<Self> {
        let (sum, count) = hexes.fold((Self::default(), 0), |(sum, count), hex| (sum + hex, count + 1));
        let mean = |total: i32| (2 * total + total.signum() * count) / (2 * count);
        (count > 0).then(|| Self::new(mean(sum.q), mean(sum.r)))
    }

    pub const fn new(q: i32, r: i32) -> Self {
        Self { q, r }
    }

    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        let Self { q, r } = other - self;
        (q.abs() + r.abs() + (q + r).abs()) / 2
    }

    pub fn step(self, direction: Direction) -> Self {
        self.ahead(direction, 1)
    }

    pub fn ahead(self, direction: Direction, hexes: i32) -> Self {
        let (q, r) = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)][direction.index()];
        Self::new(self.q + q * hexes, self.r + r * hexes)
    }

    /// `None` for the same hex.
    #[inline]
    pub fn bearing(self, other: Self) -> Option<Direction> {
        let Self { q, r } = other - self;
        Direction::of_vector(q.into(), r.into())
    }

    /// The hexes no further than `radius` away.
    pub fn within(self, radius: i32) -> impl Iterator<Item = Self> {
        let row =
            move |r: i32| ((-radius).max(-radius - r)..=radius.min(radius - r)).map(move |q| self + Self::new(q, r));
        (-radius..=radius).flat_map(row)
    }

    /// The hexes that a line touches between its ends. A point on an edge touches both hexes.
    pub fn between(self, other: Self) -> impl Iterator<Item = Self> {
        (1..self.distance(other)).flat_map(move |step| {
            let [first, second] = self.part_way(other, step);
            [Some(first), (second != first).then_some(second)].into_iter().flatten()
        })
    }

    /// The hex that a line to another is in after some steps, twice, or the two whose edge it is on.
    #[inline]
    pub(super) fn part_way(self, other: Self, steps: i32) -> [Self; 2] {
        let (Self { q, r }, length) = (other - self, i64::from(self.distance(other)));
        let (q, r, steps) = (i64::from(q), i64::from(r), i64::from(steps));
        let nearest = |total: i64, bias: i64| (2 * total * steps + length - bias).div_euclid(2 * length) as i32;
        // The longest axis is exact at every step, and the other two round opposite ways.
        [0, 1].map(|bias| {
            let r_bias = if q.abs() == length { bias } else { 1 - bias };
            self + Self::new(nearest(q, bias), nearest(r, r_bias))
        })
    }
}

impl Add for Hex {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.q + other.q, self.r + other.r)
    }
}

impl Sub for Hex {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.q - other.q, self.r - other.r)
    }
}

impl Neg for Hex {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.q, -self.r)
    }
}

impl From<[i32; 2]> for Hex {
    fn from([q, r]: [i32; 2]) -> Self {
        Self::new(q, r)
    }
}

impl From<Hex> for [i32; 2] {
    fn from(hex: Hex) -> Self {
        [hex.q, hex.r]
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.q, self.r)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const ORIGIN: Hex = Hex::new(0, 0);

    #[test]
    fn a_bearing_on_a_seam_is_the_counter_clockwise_one() {
        let bearings = [[5, -2], [2, -1], [1, 1], [-2, 1]].map(|to| ORIGIN.bearing(to.into()).unwrap().index());
        assert_eq!(bearings, [0, 1, 0, 4]);
        assert_eq!(ORIGIN.bearing(ORIGIN), None);
    }

    #[test]
    fn a_grazing_line_touches_both_hexes() {
        let touched: BTreeSet<Hex> = ORIGIN.between(Hex::new(2, -1)).collect();
        assert_eq!(touched, [Hex::new(1, 0), Hex::new(1, -1)].into());
    }

    #[test]
    fn a_line_touches_exactly_the_hexes_nearest_to_its_points() {
        for end in ORIGIN.within(8) {
            let n = ORIGIN.distance(end);
            let mut expected = BTreeSet::new();
            for point in 1..n {
                let gap = |hex: Hex| {
                    let (q, r) = (hex.q * n - end.q * point, hex.r * n - end.r * point);
                    q * q + q * r + r * r
                };
                let least = ORIGIN.within(9).map(gap).min().unwrap();
                expected.extend(ORIGIN.within(9).filter(|&hex| gap(hex) == least));
            }
            assert_eq!(ORIGIN.between(end).collect::<BTreeSet<_>>(), expected, "to {end}");
        }
    }
}
