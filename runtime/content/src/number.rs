//! Exact fractions, so that a battle comes out the same on every machine.

use std::borrow::Cow;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A whole number of ten-thousandths. Arithmetic rounds halves up, and saturates.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(i64);

impl Fixed {
    /// Ten-thousandths in one.
    pub const SCALE: i64 = 10_000;
    /// The largest size that survives a trip through a float, and so through Lua and JSON.
    pub const LIMIT: i64 = 100_000_000_000;
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(Self::SCALE);

    pub const fn whole(n: i64) -> Self {
        Self(n.saturating_mul(Self::SCALE))
    }

    pub const fn percent(n: i64) -> Self {
        Self(n * 100)
    }

    pub const fn ten_thousandths(self) -> i64 {
        self.0
    }

    /// The nearest value, or `None` for what is not a number or is beyond [`Self::LIMIT`].
    pub fn from_f64(x: f64) -> Option<Self> {
        // The nudge lifts a half that floating point stored a hair low, such as 0.00015.
        (x.abs() <= Self::LIMIT as f64).then(|| Self((x * Self::SCALE as f64 + 0.500_001).floor() as i64))
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::SCALE as f64
    }

    pub const fn floor(self) -> i64 {
        self.0.div_euclid(Self::SCALE)
    }

    pub const fn ceil(self) -> i64 {
        self.0.saturating_add(Self::SCALE - 1).div_euclid(Self::SCALE)
    }

    pub const fn round(self) -> i64 {
        self.0.saturating_add(Self::SCALE / 2).div_euclid(Self::SCALE)
    }

    /// The nearest whole value, halves up.
    pub const fn rounded(self) -> Self {
        Self::whole(self.round())
    }

    /// What lies above the floor, so never negative.
    pub const fn fraction(self) -> Self {
        Self(self.0.rem_euclid(Self::SCALE))
    }

    pub const fn is_whole(self) -> bool {
        self.0 % Self::SCALE == 0
    }

    pub const fn is_positive(self) -> bool {
        self.0 > 0
    }

    /// How many whole things this pays for at `price` each. What is free is unlimited.
    pub const fn buys(self, price: Self) -> i64 {
        if price.0 <= 0 { i32::MAX as i64 } else { self.0.div_euclid(price.0) }
    }

    /// `self / divisor`, rounded up from the exact quotient. Division by zero gives zero.
    pub fn div_ceil(self, divisor: Self) -> i64 {
        if divisor.0 <= 0 { 0 } else { self.0.saturating_add(divisor.0 - 1).div_euclid(divisor.0) }
    }

    /// The nearest JSON number, without a decimal point when whole.
    pub fn to_json(self) -> serde_json::Value {
        if self.is_whole() { self.floor().into() } else { self.to_f64().into() }
    }

    fn ratio(numerator: i128, denominator: i128) -> Self {
        let (n, d) = if denominator < 0 { (-numerator, -denominator) } else { (numerator, denominator) };
        let quotient = (n + d / 2).checked_div_euclid(d).unwrap_or(0);
        Self(quotient.clamp(i64::MIN.into(), i64::MAX.into()) as i64)
    }
}

impl From<i32> for Fixed {
    fn from(n: i32) -> Self {
        Self(i64::from(n) * Self::SCALE)
    }
}

impl Add for Fixed {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Fixed {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Fixed {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl Mul for Fixed {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        match self.0.checked_mul(other.0) {
            Some(product) => Self(product.saturating_add(Self::SCALE / 2).div_euclid(Self::SCALE)),
            None => Self::ratio(i128::from(self.0) * i128::from(other.0), Self::SCALE.into()),
        }
    }
}

impl Mul<i32> for Fixed {
    type Output = Self;
    fn mul(self, count: i32) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }
}

/// Division by zero gives zero.
impl Div for Fixed {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        match self.0.checked_mul(Self::SCALE) {
            Some(scaled) if other.0 > 0 => Self(scaled.saturating_add(other.0 / 2).div_euclid(other.0)),
            _ => Self::ratio(i128::from(self.0) * i128::from(Self::SCALE), other.0.into()),
        }
    }
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Fixed {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Fixed {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, scale) = (self.0.unsigned_abs(), Self::SCALE.unsigned_abs());
        write!(f, "{}{}", if self.0 < 0 { "-" } else { "" }, size / scale)?;
        match size % scale {
            0 => Ok(()),
            rest => write!(f, ".{}", format!("{rest:04}").trim_end_matches('0')),
        }
    }
}

impl fmt::Debug for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Fixed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_whole() { serializer.serialize_i64(self.floor()) } else { serializer.serialize_f64(self.to_f64()) }
    }
}

impl<'de> Deserialize<'de> for Fixed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_f64(f64::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("the number is too large"))
    }
}

impl JsonSchema for Fixed {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Number".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "number"})
    }
}

/// Narrows a count, saturating.
pub fn narrow(n: i64) -> i32 {
    n.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// A 64-bit digest that is the same on every machine and in every release: FNV-1a, then the
/// finaliser of SplitMix64, so that near inputs give unrelated results.
pub fn digest(bytes: &[u8]) -> u64 {
    let hash = bytes
        .iter()
        .fold(0xCBF2_9CE4_8422_2325_u64, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3));
    let hash = (hash ^ hash >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let hash = (hash ^ hash >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    hash ^ hash >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fixed(x: f64) -> Fixed {
        Fixed::from_f64(x).unwrap()
    }

    #[test]
    fn halves_round_up_where_floating_point_would_round_down() {
        assert_eq!((fixed(0.35) * fixed(90.0)).round(), 32);
        assert_eq!(fixed(-2.5).round(), -2);
        assert_eq!(fixed(0.0001) * fixed(0.5), fixed(0.0001));
        assert_eq!(fixed(0.00015), fixed(0.0002));
    }

    #[test]
    fn numbers_print_without_trailing_zeros() {
        assert_eq!([3.0, 0.46, -0.5, 0.0595].map(|x| fixed(x).to_string()), ["3", "0.46", "-0.5", "0.0595"]);
    }

    #[test]
    fn overflow_and_division_by_zero_do_not_panic() {
        let huge = Fixed::whole(Fixed::LIMIT);
        assert!(huge * huge * huge > huge);
        assert_eq!(huge / Fixed::ZERO, Fixed::ZERO);
        assert_eq!(Fixed::from_f64(f64::NAN), None);
    }
}
