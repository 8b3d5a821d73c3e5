//! `$add`, `$mul`, `$append`, `$remove`, `$replace` and `$delete`.

use std::sync::Arc;

use super::apply::{Failed, MergeStage, ValueSlot, ValueWriter, WriteResult};
use super::shape::{Form, Shape};
use super::value::{Data, Value};
use crate::diagnostic::{Code, Diagnostic, Help, suggestion};
use crate::pack::bare;
use crate::pack::yaml::{Body, Node, Pair};

pub(super) const OPERATORS: [&str; 6] = ["$add", "$mul", "$append", "$remove", "$replace", "$delete"];

/// Whether a map says nothing but these operators, at whatever depth.
pub(super) fn only_uses(node: &Node, operators: &[&str]) -> bool {
    let is_one = |pair: &Pair| operators.contains(&pair.key.as_str()) || only_uses(&pair.value, operators);
    !node.pairs().is_empty() && node.pairs().iter().all(is_one)
}

impl ValueWriter<'_> {
    /// Carries out a map's operators, and merges its other keys, in the order written.
    pub(super) fn operate(&mut self, node: &Node, slot: &mut ValueSlot<'_>) -> WriteResult {
        let is_map = matches!(slot.shape.form, Form::Map(_) | Form::Attachments | Form::Rules | Form::Any);
        let mut applied = Ok(());
        for pair in node.pairs() {
            let step = match pair.key.as_str() {
                "$add" | "$mul" => self.arithmetic(pair, slot),
                "$append" => self.append(pair, slot),
                "$remove" => self.remove(pair, slot),
                "$replace" => self.replace(pair, slot),
                "$delete" => self.delete(pair, slot),
                // The filter of an `$all` has done its work.
                "$where" if self.stage == MergeStage::Sweep && self.path.is_empty() => Ok(()),
                key if is_map && !key.starts_with('$') => {
                    self.merge(node, std::slice::from_ref(pair), slot);
                    Ok(())
                }
                key => {
                    let help = match key {
                        "$where" => Some("`$where` belongs in an item of `$all`".into()),
                        "$min" | "$max" | "$has" => Some(
                            format!("`{key}` is a test of `$where`; what a pack's test expects has `min` and `max`")
                                .into(),
                        ),
                        "$all" => Some("`$all` belongs directly under a section, among its entries".into()),
                        _ => suggestion(key, OPERATORS),
                    };
                    let problem =
                        Diagnostic::error(Code::BadOperator, format!("`{key}` is not an operator that can stand here"));
                    Err(self.fail(pair.key_span, problem.maybe_help(help)))
                }
            };
            applied = applied.and(step);
        }
        applied
    }

    fn unsuited(&mut self, pair: &Pair, shape: &Shape, suits: &str) -> Failed {
        let is = if matches!(shape.form, Form::Any) {
            "something else".to_owned()
        } else {
            shape.form.describe(self.content)
        };
        let message = format!("`{}` works on {suits}, but {} is {is}", pair.key, self.spot());
        let help = match shape.form {
            Form::List { .. } => Some("a list takes `$append`, `$remove` and `$replace`"),
            Form::Number { .. } => Some("a number takes `$add` and `$mul`"),
            Form::Map(_) | Form::Attachments => Some("a map merges by itself: write the keys to add or change"),
            _ => None,
        };
        self.fail(pair.key_span, Diagnostic::error(Code::BadOperator, message).maybe_help(help.map(Help::from)))
    }

    /// A mistake in a named patch, but what an `$all` expects of some entries.
    fn unmatched(&mut self, span: crate::diagnostic::Span, problem: Diagnostic) -> WriteResult {
        match self.stage {
            MergeStage::Sweep => Ok(()),
            _ if self.is_orphan() => Err(self.failed()),
            _ => Err(self.fail(span, problem)),
        }
    }

    /// Stores a value worked out from the old one, which is no conflict and leaves its owner.
    fn adjust(&mut self, pair: &Pair, slot: &mut ValueSlot<'_>, data: Data) {
        let origin = self.origin(pair.value.span, slot.key).adjusting(slot.value.as_ref());
        *slot.value = Some(Value { data, origin });
        self.has_changed = true;
    }

    fn arithmetic(&mut self, pair: &Pair, slot: &mut ValueSlot<'_>) -> WriteResult {
        let is_whole = match slot.shape.form {
            Form::Number { is_whole } => is_whole,
            Form::Any if slot.current().is_none_or(|value| value.number().is_some()) => false,
            _ => return Err(self.unsuited(pair, slot.shape, "numbers")),
        };
        let Some(operand) = pair.value.number() else {
            let message = format!("`{}` takes a number, but this is {}", pair.key, pair.value.describe());
            return Err(self.fail(pair.value.span, Diagnostic::error(Code::WrongType, message)));
        };
        let operand = self.number(operand, &pair.value)?;
        let Some(old) = slot.current().and_then(Value::number) else {
            let problem = Diagnostic::error(
                Code::UnmatchedPatch,
                format!("{} has no value for `{}` to change", self.spot(), pair.key),
            );
            return self.unmatched(pair.key_span, problem.help("give it a plain number"));
        };
        let new = if pair.key == "$add" { old + operand } else { old * operand };
        let new = self.number(if is_whole { new.rounded() } else { new }.to_f64(), &pair.value)?;
        self.adjust(pair, slot, Data::Number(new));
        Ok(())
    }

    fn is_list(slot: &ValueSlot<'_>) -> bool {
        match slot.shape.form {
            Form::Any => slot.current().is_none_or(|value| matches!(value.data, Data::List(_))),
            ref form => matches!(form, Form::List { .. }),
        }
    }

    fn append(&mut self, pair: &Pair, slot: &mut ValueSlot<'_>) -> WriteResult {
        if !Self::is_list(slot) {
            return Err(self.unsuited(pair, slot.shape, "lists"));
        }
        let mut items = slot.current().map_or(&[][..], Value::items).to_vec();
        items.extend(self.list_items(pair.value.one_or_many(), slot.shape)?);
        self.adjust(pair, slot, Data::List(Arc::new(items)));
        Ok(())
    }

    fn remove(&mut self, pair: &Pair, slot: &mut ValueSlot<'_>) -> WriteResult {
        if matches!(slot.shape.form, Form::Map(_) | Form::Attachments)
            || slot.current().is_some_and(|value| value.table().is_some())
        {
            return self.remove_keys(pair, slot);
        }
        if !Self::is_list(slot) {
            return Err(self.unsuited(pair, slot.shape, "lists and maps"));
        }
        let mut items = slot.current().map_or(&[][..], Value::items).to_vec();
        let before = items.len();
        let mut applied = Ok(());
        for unwanted in self.list_items(pair.value.one_or_many(), slot.shape)? {
            // Two mods may well remove the same item; it is a mistake only if no mod could have.
            let is_patched = slot.current().is_some_and(|list| list.origin.is_patch && list.origin.file != self.file);
            if !items.iter().any(|item| self.kind.equates(item, &unwanted)) && !is_patched {
                let word = |value: &Value| {
                    value.text().map_or_else(|| value.to_json().to_string(), |text| bare(text).to_owned())
                };
                let problem = Diagnostic::error(
                    Code::UnmatchedPatch,
                    format!("{} has no `{}` to remove", self.spot(), word(&unwanted)),
                );
                applied = self.unmatched(
                    unwanted.origin.span,
                    problem.maybe_help(suggestion(&word(&unwanted), items.iter().map(word))),
                );
            }
            items.retain(|item| !self.kind.equates(item, &unwanted));
        }
        if items.len() < before {
            self.adjust(pair, slot, Data::List(Arc::new(items)));
        }
        applied
    }

    /// `$remove: [a, b]` on a map is a `$delete` of each.
    fn remove_keys(&mut self, pair: &Pair, slot: &mut ValueSlot<'_>) -> WriteResult {
        for key in pair.value.one_or_many() {
            let Some(name) = key.text() else {
                let message = format!("`$remove` on a map takes its keys, but this is {}", key.describe());
                return Err(self.fail(key.span, Diagnostic::error(Code::WrongType, message)));
            };
            let at = |body| Node { span: key.span, body };
            let delete = Pair { key: "$delete".into(), key_span: key.span, value: at(Body::Plain("true".into())) };
            self.merge(
                key,
                &[Pair { key: name.clone(), key_span: key.span, value: at(Body::Map([delete].into())) }],
                slot,
            );
        }
        Ok(())
    }

    fn replace(&mut self, pair: &Pair, slot: &mut ValueSlot<'_>) -> WriteResult {
        let mut new = self.fresh(&pair.value, slot.shape)?;
        new.origin.key = slot.key;
        self.set(slot, Some(new), pair.key_span);
        Ok(())
    }

    fn delete(&mut self, pair: &Pair, slot: &mut ValueSlot<'_>) -> WriteResult {
        if pair.value.boolean() != Some(true) {
            let problem = Diagnostic::error(
                Code::BadOperator,
                format!("`$delete` takes `true`, but this is {}", pair.value.describe()),
            );
            return Err(self.fail(pair.value.span, problem.help("to keep the value, leave `$delete` out")));
        }
        if !self.path.is_empty() {
            let is_there = slot.value.is_some();
            let has_changed = self.has_changed;
            self.set(slot, None, pair.key_span);
            self.has_changed &= is_there || has_changed;
        } else if self.stage == MergeStage::Definition || self.kind.is_tree() {
            let problem = Diagnostic::error(
                Code::UnmatchedPatch,
                format!("{} cannot be deleted where it is defined", self.spot()),
            );
            return Err(
                self.fail(pair.key_span, problem.help("to delete another pack's entry, write its id as `pack:id`"))
            );
        }
        // A whole entry keeps its value, so that what still uses it gives one message, not many.
        Ok(())
    }
}
