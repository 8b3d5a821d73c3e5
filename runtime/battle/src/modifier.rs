//! Changes to a figure, from queries and from specials' standing effects.

use content::number::Fixed;
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::Datum;
use crate::script::Fault;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Modifier {
    pub add: Fixed,
    pub mul: Fixed,
    /// Of the modifiers in one group, only the best counts.
    pub group: Option<Name>,
}

impl Modifier {
    /// No modified figure is larger, so that rules cannot overflow.
    pub const LARGEST: Fixed = Fixed::whole(1_000_000);
    pub const NONE: Self = Self { add: Fixed::ZERO, mul: Fixed::ONE, group: None };

    /// Reads a number to add, or `{add = , mul = , group = }`. Nil is no modifier.
    pub fn read(datum: &Datum) -> Result<Option<Self>, Fault> {
        let mut modifier = Self::NONE;
        let wrong = || {
            Fault::error(format!(
                "a modifier is a number or a table of `add`, `mul` and `group`, not {}",
                datum.describe()
            ))
        };
        match datum {
            Datum::Nil => return Ok(None),
            Datum::Number(add) => modifier.add = *add,
            Datum::List(empty) if empty.is_empty() => {}
            Datum::Map(pairs) => {
                for (key, value) in pairs {
                    match (key.text().ok_or_else(wrong)?.as_str(), value) {
                        ("add", Datum::Number(add)) => modifier.add = *add,
                        ("mul", Datum::Number(mul)) => modifier.mul = *mul,
                        ("group", Datum::Text(group)) => modifier.group = Some(group.clone()),
                        (key @ ("add" | "mul" | "group"), _) => {
                            return Err(Fault::error(format!("a modifier's `{key}` cannot be {}", value.describe())));
                        }
                        (key, _) => return Err(Fault::unknown("a modifier", key, ["add", "mul", "group"])),
                    }
                }
            }
            _ => return Err(wrong()),
        }
        Ok(Some(modifier))
    }

    /// Adds them all, then multiplies by them all. For a cost, the best of a group is the lowest.
    pub fn combine<'a>(base: Fixed, modifiers: impl Iterator<Item = &'a Self> + Clone, is_cost: bool) -> Fixed {
        let merit = |(place, modifier): (usize, &Self)| {
            let alone = (base + modifier.add) * modifier.mul;
            (if is_cost { -alone } else { alone }, std::cmp::Reverse(place))
        };
        let all = modifiers.enumerate();
        let is_best = |&modifier: &(usize, &Self)| {
            modifier.1.group.is_none()
                || all.clone().all(|other| other.1.group != modifier.1.group || merit(other) <= merit(modifier))
        };
        let counted = all.clone().filter(is_best).map(|(_, modifier)| modifier);
        let sum = base + counted.clone().map(|modifier| modifier.add).sum();
        counted.fold(sum, |value, modifier| value * modifier.mul)
    }
}
