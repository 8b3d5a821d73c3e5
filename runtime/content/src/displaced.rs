//! A name that is newer than format 1 may be one that a pack has already declared for itself. The pack's declaration
//! then wins, for that pack and those that depend on it. The built-in kind or field goes on under a longer name, which
//! is what the other packs mean by the short one. A schema's `x-since` marks the names that may be displaced.

use super::{Content, Json, Kind};
use crate::pack::Name;

/// A built-in kind or field whose name a pack has taken.
pub(super) struct Displaced {
    /// The kind that has the field. `None` for the name of a kind.
    pub holder: Option<Name>,
    pub name: Name,
    pub pack: usize,
}

pub(super) fn may_be_displaced(schema: &Json) -> bool {
    schema.get("x-since").is_some()
}

pub(super) fn longer(name: &str) -> Name {
    Name::from_iter(["built-in-", name])
}

/// Has a built-in schema refer to a displaced kind by its longer name.
pub(super) fn follow(schema: &mut Json, kind: &str) {
    if schema["x-ref"] == kind {
        schema["x-ref"] = longer(kind).as_str().into();
    }
    schema.as_object_mut().into_iter().flatten().for_each(|(_, inner)| follow(inner, kind));
}

impl Content {
    /// What a pack means by the name of a kind, or of a field of `holder`.
    pub(super) fn meant(&self, pack: usize, holder: Option<&Name>, name: &Name) -> Name {
        let is_another =
            |it: &Displaced| it.holder.as_ref() == holder && it.name == *name && !self.packs.sees(pack, it.pack);
        if self.displaced.iter().any(is_another) { longer(name) } else { name.clone() }
    }

    /// The built-in kind of this name.
    pub fn built_in(&self, name: &str) -> Option<&Kind> {
        self.kind(name).filter(|kind| kind.spec.is_some()).or_else(|| self.kind(&longer(name)))
    }

    /// Makes an entry as its Rust type reads it: without the fields that packs have taken, and with the built-in ones
    /// under their own names.
    pub(super) fn undisplace(&self, kind: &Kind, entry: &mut Json) {
        let Some(fields) = entry.as_object_mut() else { return };
        for Displaced { name, .. } in self.displaced.iter().filter(|it| it.holder.as_ref() == Some(&kind.name)) {
            fields.shift_remove(name.as_str());
            let built_in = fields.shift_remove(longer(name).as_str());
            fields.extend(built_in.map(|value| (name.to_string(), value)));
        }
    }
}
