//! An entry as a tree of fields, each with its control, its value and who set it.

use content::diagnostic::Place;
use content::number::Fixed;
use content::pack::bare;
use content::pack::yaml::Node;
use content::{Form, Json, Outline, SPECIAL, Shape, Value};

use super::control::{self, Control};
use crate::subject::Subject;
use crate::{EntryId, FieldId, Snapshot};

/// Of more alternatives than this, a form shows only the one that is set.
const MOST_ALTERNATIVES: usize = 12;

const MOST_PEERS: usize = 200;

/// One row of a form.
#[derive(Clone, Debug)]
pub struct Field {
    /// What edits call it.
    pub id: FieldId,
    /// Its key without a pack, or its place in a list from 1.
    pub label: String,
    /// What the modder sees it called.
    pub title: String,
    /// Of a number: the least and the most that the entries of its kind have there, if they differ.
    pub peers: Option<[f64; 2]>,
    /// What the schema says of it.
    pub description: String,
    /// Of a file: the pattern that its name must match, if any.
    pub pattern: Option<String>,
    /// How it is edited.
    pub control: Control,
    /// Merged, with its defaults. `None` if it is not set.
    pub value: Option<Json>,
    /// What the schema gives it.
    pub default: Option<Json>,
    /// Whether it must have a value.
    pub is_required: bool,
    /// Where its value comes from.
    pub provenance: Provenance,
    /// The fields of a group, the keys of a map or the items of a list.
    pub children: Vec<Field>,
}

/// Who set a value.
#[derive(Clone, Debug)]
pub struct Provenance {
    /// How it reached the entry.
    pub source: Source,
    /// The pack that last wrote it, or for a map that made it.
    pub pack: Option<String>,
    /// Where that is written.
    pub place: Option<Place>,
    /// Its value if the own pack were not loaded.
    pub without_mod: Option<Json>,
    /// Whether the own pack writes something here for this entry, and the entry can do without.
    pub can_revert: bool,
}

/// How a value reached its entry.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// Nobody wrote it.
    Default,
    /// From this ancestor or base, or from the rules.
    Inherited(EntryId),
    /// In the entry's definition.
    Defined,
    /// By a patch or an `$all`.
    Patched,
}

impl Snapshot {
    /// The whole form of an entry.
    pub fn form(&self, entry: &EntryId) -> Option<Field> {
        self.field(&entry.field(&[]))
    }

    /// One part of a form. `None` if the entry has no such key.
    pub fn field(&self, field: &FieldId) -> Option<Field> {
        let subject = Subject::find(self, &field.entry).ok()?;
        let is_own = |pack| self.own_place() == Some(pack);
        let unmodded = self
            .unmodded()
            .kind(&field.entry.kind)
            .and_then(|kind| Some((kind.outline(), Some(kind.entry(&field.entry.id)?.value()))));
        let root = Row {
            id: field.entry.field(&[]),
            outline: subject.outline,
            value: Some(&subject.value),
            unmodded: unmodded
                .or((subject.entry.is_none() && !is_own(subject.pack))
                    .then_some((subject.outline, Some(&subject.value)))),
            written: subject.layers.iter().map(|layer| layer.node).collect(),
            is_required: true,
            is_item: false,
        };
        Builder { snapshot: self, subject: &subject }.build(root, &field.keys)
    }

    /// The keys of a map at the top of an entry.
    pub fn keys_of(&self, entry: &EntryId, field: &str) -> Vec<String> {
        let map = self.content().kind(&entry.kind).and_then(|kind| kind.entry(&entry.id)?.value().get(field));
        map.into_iter().flat_map(Value::fields).map(|(key, _)| key.to_string()).collect()
    }

    /// A field's value alone, with its defaults.
    pub fn value(&self, entry: &EntryId, keys: &[String]) -> Option<Json> {
        let subject = Subject::find(self, entry).ok()?;
        let (outline, value) = subject.at(keys)?;
        Some(outline.shape.complete(value?, self.content()))
    }
}

/// What is known on reaching a field.
#[derive(Clone)]
struct Row<'a> {
    id: FieldId,
    outline: Outline<'a>,
    value: Option<&'a Value>,
    unmodded: Option<(Outline<'a>, Option<&'a Value>)>,
    /// What each of the subject's layers writes here.
    written: Vec<&'a Node>,
    is_required: bool,
    is_item: bool,
}

struct Builder<'a> {
    snapshot: &'a Snapshot,
    subject: &'a Subject<'a>,
}

impl Builder<'_> {
    /// The field that `keys` lead to from the row.
    fn build(&self, row: Row<'_>, keys: &[String]) -> Option<Field> {
        let content = self.subject.content;
        let forms = control::forms(row.outline.schema);
        let chosen = control::chosen(&forms, row.value);
        let declaration = matches!(row.outline.shape.form, Form::Schema).then(|| control::declaration(row.value));
        let stand_in = declaration.as_ref().or(forms.get(chosen)).map(|schema| (schema, Shape::of(schema)));
        let outline = stand_in.as_ref().map_or(row.outline, |(schema, shape)| Outline { schema, shape });
        let child = |key: &str, keys| self.build(self.child(&row, outline, key)?, keys);
        if let [key, deeper @ ..] = keys {
            return child(key, deeper);
        }
        let control = Control::of(outline, row.value, content);
        let children = self
            .keys(&row, outline)
            .iter()
            .filter(|_| control.has_children())
            .filter_map(|key| child(key, &[]))
            .collect();
        let key = row.id.keys.last().unwrap_or(&row.id.entry.id);
        let place = key.parse::<usize>().ok().filter(|_| row.is_item);
        Some(Field {
            label: place.map_or_else(|| bare(key).to_owned(), |place| (place + 1).to_string()),
            title: self.snapshot.key_title(self.subject, &row.id.keys),
            peers: matches!(control, Control::Number { .. }).then(|| self.peers(&row.id.keys)).flatten(),
            description: self.description(&row),
            pattern: outline.schema["pattern"].as_str().filter(|_| control == Control::File).map(str::to_owned),
            control: if forms.is_empty() { control } else { Control::one_of(&forms, chosen, control, content) },
            value: row.value.map(|value| row.outline.shape.complete(value, content)),
            default: row.outline.schema.get("default").cloned(),
            is_required: row.is_required,
            provenance: self.provenance(&row),
            children,
            id: row.id,
        })
    }

    fn peers(&self, keys: &[String]) -> Option<[f64; 2]> {
        let entries = self.subject.entry?.0.entries().take(MOST_PEERS);
        let numbers =
            entries.filter_map(|entry| keys.iter().try_fold(entry.value(), |value, key| value.get(key))?.number());
        let (least, most) = numbers.fold(None, |so_far: Option<(Fixed, Fixed)>, number| {
            Some(so_far.map_or((number, number), |(least, most)| (least.min(number), most.max(number))))
        })?;
        (least < most).then(|| [least.to_f64(), most.to_f64()])
    }

    /// The schema's fields in its order, and then the value's other keys.
    fn keys(&self, row: &Row<'_>, outline: Outline<'_>) -> Vec<String> {
        let content = self.subject.content;
        let is_set = |key: &str| row.value.is_some_and(|value| value.get(key).is_some());
        let is_attachment =
            outline.schema["properties"][SPECIAL].as_object().is_some_and(|field| !field.contains_key("description"));
        let declared = outline.fields(content).filter(|&key| key != SPECIAL || !is_attachment || is_set(key));
        // Of the dozens of things that an item of `do` can be, only the one that it is, with what goes with that.
        let either = &outline.schema["x-either"];
        let verbs = || either["of"].as_array().into_iter().flatten().filter_map(|group| group[0].as_str());
        let verb = verbs().find(|verb| is_set(verb)).filter(|_| verbs().count() > MOST_ALTERNATIVES);
        let goes_with =
            |key: &str, verb: &str| either["with"][key].as_array().is_some_and(|it| it.contains(&verb.into()));
        let declared = declared.filter(|key| is_set(key) || verb.is_none_or(|verb| goes_with(key, verb)));
        let others = row.value.into_iter().flat_map(Value::fields).map(|(key, _)| key.as_str());
        let places = (0..row.value.map_or(0, |value| value.items().len())).map(|place| place.to_string());
        declared.chain(others.filter(|key| !outline.declares(key, content))).map(str::to_owned).chain(places).collect()
    }

    fn child<'r>(&'r self, row: &Row<'r>, outline: Outline<'r>, key: &str) -> Option<Row<'r>> {
        let (subject, content) = (self.subject, self.subject.content);
        let (inner, value) = outline.step(row.value, key, content)?;
        let written =
            |node: &&'r Node| Some(&subject.pair_in(node.get("$replace").unwrap_or(node), outline, key)?.value);
        let is_item = row.value.is_some_and(|value| !value.items().is_empty());
        (value.is_some() || outline.declares(key, content)).then(|| Row {
            id: row.id.child(key),
            outline: inner,
            value,
            unmodded: row
                .unmodded
                .and_then(|(outline, value)| outline.step(value, key, self.snapshot.unmodded()))
                .filter(|_| row.unmodded.is_some_and(|(_, value)| value.is_some()) || row.value.is_none()),
            written: row.written.iter().filter(|_| !is_item).filter_map(written).collect(),
            is_required: outline.required().any(|required| required == key),
            is_item,
        })
    }

    /// An attachment, or any key that is a reference, is described by what it names.
    fn description(&self, row: &Row<'_>) -> String {
        let named = || {
            let (key, above) = row.id.keys.split_last()?;
            let kind = self.subject.content.kind(self.subject.at(above)?.0.key_kind()?)?;
            let id = row.value.and_then(|value| value.get(SPECIAL)?.text()).map_or(key.as_str(), |id| id);
            Some(kind.entry(id)?.description().to_owned())
        };
        named().unwrap_or_else(|| control::description(row.outline.schema))
    }

    fn provenance(&self, row: &Row<'_>) -> Provenance {
        let Self { snapshot, subject } = *self;
        let (source, writer) = match (subject.entry, row.value) {
            (Some((kind, entry)), Some(value)) if let Some(writer) = subject.content.writer_of(value) => {
                let source = match subject.content.author_of(kind, entry, value) {
                    Some((kind, author)) if !std::ptr::eq(author, entry) => {
                        Source::Inherited(EntryId::new(&kind.name, &author.id))
                    }
                    _ if value.origin.is_patch => Source::Patched,
                    _ => Source::Defined,
                };
                (source, Some(writer))
            }
            (None, Some(_)) if let Some(layer) = subject.layers.first() => (
                Source::Defined,
                Some((subject.pack, layer.source.place(row.written.first().unwrap_or(&layer.node).span))),
            ),
            _ => (Source::Default, None),
        };
        let defines = subject.layers.iter().any(|layer| layer.is_definition);
        let is_needed = defines
            && row.is_required
            && (row.id.keys.is_empty() || subject.entry.is_none_or(|(_, entry)| !entry.inherits()));
        Provenance {
            source,
            pack: writer.as_ref().and_then(|(pack, _)| Some(snapshot.pack(*pack)?.id().to_string())),
            place: writer.map(|(_, place)| place),
            without_mod: row
                .unmodded
                .and_then(|(outline, value)| Some(outline.shape.complete(value?, snapshot.unmodded()))),
            can_revert: snapshot.own_place() == Some(subject.pack) && !row.written.is_empty() && !is_needed,
        }
    }
}
