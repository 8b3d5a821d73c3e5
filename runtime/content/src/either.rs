//! Fields of which a map has only one, such as a piece's `at` and `near`. The one that is written later wins.

use serde::Deserialize;

use super::apply::{MergeStage, ValueWriter};
use super::operators::only_uses;
use super::value::{Data, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::pack::yaml::{Node, Pair};
use crate::pack::{Name, Ordered};

/// What a type declares as `x-either`.
#[derive(Debug, Deserialize)]
pub struct Either {
    /// The alternatives, each with its fields.
    of: Vec<Vec<Name>>,
    /// Fields that mean nothing without one of some others, and are displaced when those are.
    #[serde(default)]
    with: Ordered<Vec<Name>>,
    /// The name of the code for two alternatives in one place.
    code: Name,
    help: String,
}

impl Either {
    fn alternative_of(&self, field: &str) -> Option<usize> {
        self.of.iter().position(|fields| fields.iter().any(|other| other == field))
    }

    fn are_rivals(&self, a: &str, b: &str) -> bool {
        self.alternative_of(a).zip(self.alternative_of(b)).is_some_and(|(a, b)| a != b)
    }

    /// Whether to give one field is to do without another.
    pub fn rules_out(&self, given: &str, field: &str) -> bool {
        match self.with.get(field) {
            Some(leaders) => leaders.iter().all(|leader| self.are_rivals(given, leader)),
            None => self.are_rivals(given, field),
        }
    }
}

impl ValueWriter<'_> {
    /// Whether this is an `$all` that only adjusts an alternative, in a map that has another.
    pub(super) fn passes_over(&self, either: &Either, pair: &Pair, fields: &Ordered<Value>) -> bool {
        self.stage == MergeStage::Sweep
            && !fields.contains_key(&pair.key)
            && only_uses(&pair.value, &["$add", "$mul", "$append", "$remove", "$delete"])
            && fields.keys().any(|field| either.are_rivals(field, &pair.key))
            && !self.content.is_first_edition(self.file)
    }

    /// Takes out of `map`, into which `node` has been merged, what the alternative that `node` gives displaces.
    pub(super) fn choose(&mut self, either: &Either, node: &Node, map: &mut Value) {
        let is_given = |pair: &&Pair| {
            let is_empty = |value: &Value| matches!(&value.data, Data::List(items) if items.is_empty());
            either.alternative_of(&pair.key).is_some() && map.get(&pair.key).is_some_and(|value| !is_empty(value))
        };
        let mut given = node.pairs().iter().filter(is_given);
        let Some(first) = given.next().filter(|_| !self.content.is_first_edition(self.file)) else { return };
        let second = given.find(|pair| either.are_rivals(&first.key, &pair.key));
        if let Some(second) = second {
            let code = Code::ALL.iter().find(|code| code.name() == either.code).unwrap_or(&Code::BadValue);
            let message = format!("{} has both `{}` and `{}`", self.spot(), first.key, second.key);
            // The entry is whole enough for its other mistakes to be looked for.
            let place = self.content.place_in(self.file, second.key_span);
            self.report.push(Diagnostic::error(*code, message).at(place).help(either.help.as_str()));
        }
        let is_displaced = |field: &&Name| either.rules_out(&first.key, field) && node.get(field).is_none();
        let displaced: Vec<Name> = map.fields().map(|(field, _)| field).filter(is_displaced).cloned().collect();
        for field in displaced {
            let old = map.table_mut().fields.shift_remove(&field).unwrap_or_default();
            self.path.push(field);
            self.warn_of_conflict(&old, first.key_span);
            self.path.pop();
        }
    }
}
