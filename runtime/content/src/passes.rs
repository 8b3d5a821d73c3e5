//! The entries that passed their schemas in one load. Validating is nearly half of a reload's work,
//! and an entry that merges to the same value need not go through it again.

use std::any::Any;
use std::sync::Arc;

use super::schema::Schema;
use super::value::Value;
use super::{Content, Kind, KindSpec};
use crate::pack::Ordered;

/// An entry's Rust form.
pub(super) type Parsed = Arc<dyn Any + Send + Sync>;

#[derive(Default)]
pub(super) struct Passes {
    /// The defaults of these are part of any entry that has attachments.
    params: Ordered<Arc<Schema>>,
    kinds: Ordered<Passed>,
}

/// Those of one kind.
pub(super) struct Passed {
    schema: Arc<Schema>,
    spec: Option<KindSpec>,
    entries: Ordered<(Value, Parsed)>,
}

impl Passes {
    pub fn of(content: &Content) -> Self {
        let of_kind = |kind: &Kind| {
            let passed = kind
                .entries()
                .filter_map(|entry| Some((entry.id.clone(), (entry.value.clone(), entry.typed.clone()?))));
            (kind.name.clone(), Passed { schema: kind.schema.clone(), spec: kind.spec, entries: passed.collect() })
        };
        // What holds the rules changes with them, though its own value does not. So does what needs the ids there are.
        let stands_alone = |schema: &Schema| !schema.shape.holds_rules() && !schema.references.need_ids;
        let is_possible = content.params.values().all(|params| stands_alone(params));
        let kinds = content.kinds().filter(|kind| is_possible && stands_alone(&kind.schema));
        Self { params: content.params.clone(), kinds: kinds.map(of_kind).collect() }
    }

    /// `None` unless the kind is still judged as it was.
    pub fn for_kind(&self, kind: &Kind, content: &Content) -> Option<&Passed> {
        let is_same = |(id, old)| content.params.get(id).is_some_and(|new| Arc::ptr_eq(old, new));
        let form = |spec: Option<KindSpec>| spec.map(|spec| spec.form);
        self.kinds.get(&kind.name).filter(|passed| {
            Arc::ptr_eq(&passed.schema, &kind.schema)
                && form(passed.spec) == form(kind.spec)
                && self.params.len() == content.params.len()
                && self.params.iter().all(is_same)
        })
    }
}

impl Passed {
    pub fn find(&self, id: &str, value: &Value) -> Option<Parsed> {
        self.entries.get(id).filter(|(old, _)| old.is_identical_to(value)).map(|(_, parsed)| parsed.clone())
    }
}
