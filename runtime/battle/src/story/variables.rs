//! Variables, and conditions on them. A value is true or false, a whole number, a text, or a list or a table of values.

use std::collections::BTreeMap;

use content::pack::{Name, Ordered};
use content::{Json, LARGEST};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The tests that a condition can make in place of naming a value.
pub const TESTS: [&str; 4] = ["min", "max", "not", "has"];
/// What a variable can be, for a message.
pub const VALUES: &str = "true, false, a whole number, a text, or a list or a table of up to 1000 of those";
const MOST_VALUES: usize = 1_000;

/// Values by the names of their variables, as a pack writes them.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(description = "", extend("additionalProperties" = {"x-form": "any"}, "x-variables" = "values"))]
pub struct Variables(pub Ordered<Json>);

/// What variables must be, such as `{alerted: true, kills: {min: 3}}`.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("additionalProperties" = {"x-form": "any"}, "x-variables" = "condition"))]
pub struct Condition(pub Ordered<Json>);

/// The variables of a battle or a campaign in progress.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct VariableValues(pub BTreeMap<Name, Json>);

pub fn is_value(value: &Json) -> bool {
    let (mut open, mut count) = (vec![value], 0);
    while let Some(value) = open.pop() {
        match value {
            _ if count > MOST_VALUES => return false,
            Json::Array(items) => open.extend(items),
            Json::Object(fields) => open.extend(fields.values()),
            Json::Bool(_) | Json::String(_) => {}
            _ if value.as_i64().is_some_and(|n| n.unsigned_abs() <= LARGEST as u64) => {}
            _ => return false,
        }
        count += 1;
    }
    true
}

/// Whether a list has an item, or a table a key.
fn has(value: &Json, wanted: &Json) -> bool {
    value
        .as_array()
        .map_or_else(|| wanted.as_str().is_some_and(|key| value.get(key).is_some()), |it| it.contains(wanted))
}

/// A variable that was never set is false, 0 and the empty text.
fn is_equal(value: Option<&Json>, wanted: &Json) -> bool {
    value.map_or(*wanted == false || *wanted == 0 || *wanted == "", |value| value == wanted)
}

impl VariableValues {
    pub fn get<'a>(&'a self, name: &str, starting: &'a Variables) -> Option<&'a Json> {
        self.0.get(name).or_else(|| starting.0.get(name))
    }

    pub fn number(&self, name: &str, starting: &Variables) -> i64 {
        self.get(name, starting).and_then(Json::as_i64).unwrap_or(0)
    }

    pub fn set(&mut self, values: &Variables) {
        self.0.extend(values.0.iter().map(|(name, value)| (name.clone(), value.clone())));
    }

    pub fn add(&mut self, name: &str, amount: i64, starting: &Variables) {
        let sum = self.number(name, starting).saturating_add(amount).clamp((-LARGEST).into(), LARGEST.into());
        self.0.insert(name.into(), sum.into());
    }

    pub fn satisfies(&self, condition: &Condition, starting: &Variables) -> bool {
        condition.holds(|name| self.get(name, starting))
    }
}

impl Condition {
    pub fn holds<'a>(&self, value_of: impl Fn(&str) -> Option<&'a Json>) -> bool {
        let number = |name| value_of(name).and_then(Json::as_i64).unwrap_or(0);
        self.0.iter().all(|(name, wanted)| match wanted.as_object() {
            None => is_equal(value_of(name), wanted),
            Some(tests) => tests.iter().all(|(test, bound)| match test.as_str() {
                "min" => Some(number(name)) >= bound.as_i64(),
                "max" => Some(number(name)) <= bound.as_i64(),
                "has" => value_of(name).is_some_and(|value| has(value, bound)),
                _ => !is_equal(value_of(name), bound),
            }),
        })
    }
}
