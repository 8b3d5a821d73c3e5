//! The keys by which saves and profiles know things inside an entry: its events, its pieces, its mounts and so on.
//!
//! They come in groups, each named by a path such as `events` or `sides.union.pieces`.

use super::shape::{Form, Shape};
use super::{Content, Json, Kind, SPECIAL, Value};
use crate::pack::{Name, Ordered};

/// For each group, its keys and their values. A group comes before those inside it.
pub type SavedKeys<'a> = Ordered<Ordered<&'a Value>>;

/// What a map declares as `x-saved`.
#[derive(Debug)]
pub enum Saved {
    /// `true`: its keys are a group, named by its path.
    Here,
    /// They belong to a group elsewhere. In its path, `{side}` stands for the field `side` beside the map. If there is
    /// no such field, only the end of the path counts.
    In(Name),
}

impl Saved {
    pub(super) fn of(schema: &Json) -> Option<Self> {
        schema.get("x-saved").map(|saved| saved.as_str().map_or(Self::Here, |group| Self::In(group.into())))
    }

    /// `holder` has the map, at `path`.
    fn group(&self, path: Name, holder: &Value) -> Name {
        let Self::In(group) = self else { return path };
        let Some((start, (field, end))) = group.split_once('{').and_then(|(a, b)| Some((a, b.split_once("}.")?)))
        else {
            return group.clone();
        };
        holder.get(field).and_then(Value::text).map_or(end.into(), |key| Name::from_iter([start, key, ".", end]))
    }
}

/// `sides.union`, of `sides` and `union`.
pub fn joined(path: &str, key: &str) -> Name {
    if path.is_empty() { key.into() } else { Name::from_iter([path, ".", key]) }
}

impl Content {
    /// Those of `value`, which is that of an entry of the kind.
    pub fn saved_keys<'a>(&self, kind: &Kind, value: &'a Value) -> SavedKeys<'a> {
        let mut groups = SavedKeys::default();
        self.gather_keys(value, &kind.schema.shape, "", &mut groups);
        groups.sort_by_cached_key(|group, _| group.split('.').count());
        groups
    }

    fn gather_keys<'a>(&self, value: &'a Value, shape: &Shape, path: &str, groups: &mut SavedKeys<'a>) {
        if let Form::List { item, .. } = &shape.form {
            return value.items().iter().for_each(|inner| self.gather_keys(inner, item, path, groups));
        }
        for (field, map) in value.fields() {
            let Some(shape) = shape.child(field, Some(map), self) else { continue };
            let saved = match &shape.form {
                Form::Map(map) => map.saved.as_ref(),
                Form::Attachments => Some(&Saved::Here),
                Form::List { .. } | Form::Rules => None,
                _ => continue,
            };
            let Some(group) = saved.map(|saved| saved.group(joined(path, field), value)) else {
                self.gather_keys(map, shape, &joined(path, field), groups);
                continue;
            };
            // An attachment without a label goes by its special's id.
            let is_label = |key: &Name, inner: &Value| !key.contains(':') && inner.get(SPECIAL).is_some();
            let is_key =
                |(key, inner): &(&Name, &Value)| !matches!(shape.form, Form::Attachments) || is_label(key, inner);
            groups.entry(group.clone()).or_default();
            for (key, inner) in map.fields().filter(is_key) {
                groups[&group].entry(key.clone()).or_insert(inner);
                if let Some(shape) = shape.child(key, Some(inner), self) {
                    self.gather_keys(inner, shape, &joined(&group, key), groups);
                }
            }
        }
    }
}
