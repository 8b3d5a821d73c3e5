//! An item of `$all` that changes an entry whose ancestors have patches of a later turn.
//!
//! Those patches come after the `$all`, and the entry follows them. Where one sets a value that the entry inherits, it
//! makes an exception for the entry too. Where one adjusts such a value, it adjusts what the `$all` made of it.

use std::collections::BTreeMap;

use super::Entry;
use super::steps::Turn;
use super::value::Value;
use crate::pack::Name;

pub(super) struct Overtaken<'a> {
    /// The sweep's.
    turn: Turn,
    lineage: &'a [&'a Entry],
    /// Gives the swept entry, with the later patches of those from a place in the lineage on.
    patch: &'a mut dyn FnMut(usize) -> Value,
    /// What that has given.
    patched: BTreeMap<usize, Value>,
    path: Vec<Name>,
}

fn are_same(a: Option<&Value>, b: Option<&Value>) -> bool {
    a.zip(b).map_or(a.is_none() == b.is_none(), |(a, b)| a.is_untouched_since(b))
}

impl<'a> Overtaken<'a> {
    pub fn new(turn: Turn, lineage: &'a [&'a Entry], patch: &'a mut dyn FnMut(usize) -> Value) -> Self {
        Self { turn, lineage, patch, patched: BTreeMap::new(), path: Vec::new() }
    }

    /// The sweep has made `swept` of `before`. `whole` is `before` with the later patches, and gets the sweep's changes.
    pub fn carry(&mut self, before: &Value, swept: &Value, whole: &mut Value) {
        let removed = before.fields().filter(|(key, _)| swept.get(key).is_none());
        for (key, _) in swept.fields().chain(removed).filter(|(key, _)| !are_same(before.get(key), swept.get(key))) {
            let (before, swept, fields) = (before.get(key), swept.get(key), &mut whole.table_mut().fields);
            let is_merged =
                |swept: &&Value| swept.table().is_some() && before.is_none_or(|old| old.origin == swept.origin);
            self.path.push(key.clone());
            match (swept.filter(is_merged), fields.get_mut(key)) {
                (Some(swept), Some(inner)) if inner.table().is_some() => {
                    self.carry(before.unwrap_or(&Value::default()), swept, inner);
                }
                (_, now) if self.is_excepted(before, now.as_deref()) => {}
                _ => match self.adjusted(before, swept) {
                    Some(value) => drop(fields.insert(key.clone(), value)),
                    None => drop(fields.shift_remove(key)),
                },
            }
            self.path.pop();
        }
    }

    /// Whether a later patch has set or deleted the value.
    fn is_excepted(&self, before: Option<&Value>, now: Option<&Value>) -> bool {
        !are_same(before, now) && now.is_none_or(|now| now.origin.set_in > self.turn)
    }

    /// The swept value, after the later patches that reach it: not those of the ancestors of the entry that set it.
    fn adjusted(&mut self, before: Option<&Value>, swept: Option<&Value>) -> Option<Value> {
        let owner = before.filter(|old| old.origin.set_in.is_by_id()).map(|old| old.origin.owner);
        let depth = self.lineage.iter().position(|entry| Some(entry.serial) == owner).unwrap_or(0);
        let patched = self.patched.entry(depth).or_insert_with(|| (self.patch)(depth)).at(&self.path)?;
        Some(Value { origin: swept.unwrap_or(patched).origin, ..patched.clone() })
    }
}
