//! Makes up values for what a user adds without saying what it should be.

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::number::Fixed;
use content::{Content, Data, Entry, Form, Json, Outline, Shape, Value};
use serde_json::json;

/// A schema may ask for any number of items. Past this, the user is left to add them.
const MOST_MADE: usize = 256;

/// `stem`, or else the first of `stem-2`, `stem-3`... that is not taken.
pub fn unused(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2_u64..).map(|number| format!("{stem}-{number}"));
    std::iter::once(stem.to_owned()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

/// The entries that `pack` can use: its own, the newest first, and then the others.
pub fn usable<'a>(content: &'a Content, kind: &str, pack: Option<usize>) -> Vec<&'a Entry> {
    let is_usable =
        |entry: &&Entry| !entry.is_abstract() && pack.is_none_or(|pack| content.packs.sees(pack, entry.pack()));
    let all = content.kind(kind).into_iter().flat_map(|kind| kind.entries()).filter(is_usable);
    let (own, others): (Vec<&Entry>, Vec<&Entry>) = all.partition(|entry| Some(entry.pack()) == pack);
    own.into_iter().rev().chain(others).collect()
}

/// A key that a map does not have yet.
pub fn key(map: Outline<'_>, holder: Option<&Value>, content: &Content, pack: Option<usize>) -> Outcome<String> {
    let is_taken = |key: &str| holder.is_some_and(|holder| holder.get(key).is_some());
    let Some(kind) = map.key_kind() else {
        // A table that is keyed by numbers goes on with the next.
        let numbers: Option<Vec<u32>> =
            holder.into_iter().flat_map(Value::fields).map(|(key, _)| key.parse().ok()).collect();
        let last = numbers.and_then(|numbers| numbers.into_iter().max());
        return Ok(last.map_or_else(|| unused("new", is_taken), |last| (u64::from(last) + 1).to_string()));
    };
    let free = usable(content, kind, pack).into_iter().find(|entry| !is_taken(&entry.id));
    let none_left = || Diagnostic::error(Code::UnknownReference, format!("there are no more {kind} to add here"));
    free.map(|entry| entry.id.to_string()).ok_or_else(|| none_left().into())
}

/// The simplest value that the schema allows.
pub fn least(outline: Outline<'_>, content: &Content, pack: Option<usize>) -> Value {
    Value::from_json(&Seeder { content, pack, budget: MOST_MADE }.least(outline))
}

/// Values for a new key, in the order to try them: its sibling's essentials a step further, the same as
/// they are, and the least.
pub fn like(outline: Outline<'_>, sibling: Option<&Value>, content: &Content, pack: usize) -> Vec<Value> {
    let modelled = sibling.filter(|sibling| sibling.table().is_some()).map(|sibling| essentials(outline, sibling));
    let mut further = modelled.clone();
    for value in further.iter_mut().flat_map(|map| map.table_mut().fields.values_mut()) {
        if let Data::Number(number) = &mut value.data {
            *number += Fixed::ONE;
        }
    }
    let mut values: Vec<Value> =
        further.into_iter().chain(modelled).chain([least(outline, content, Some(pack))]).collect();
    if matches!(outline.shape.form, Form::Schema | Form::Any) {
        values.reverse();
    }
    values.dedup();
    values
}

/// The fields of `model` that the schema requires.
pub fn essentials(outline: Outline<'_>, model: &Value) -> Value {
    let mut value = model.clone();
    value.table_mut().fields.retain(|key, _| outline.required().any(|required| required == key));
    value
}

/// Values for a new item of a list, in the order to try them. The first is not in it yet, if that can be.
pub fn items(
    list: Outline<'_>,
    item: Outline<'_>,
    holder: Option<&Value>,
    content: &Content,
    pack: usize,
) -> Vec<Value> {
    let present = holder.map_or(&[][..], Value::items);
    let first = least(item, content, Some(pack));
    let choices: Vec<Json> = match (item.referred_kind(), item.schema["enum"].as_array(), first.number()) {
        (Some(kind), ..) => usable(content, kind, Some(pack)).iter().map(|entry| entry.id.as_str().into()).collect(),
        (_, Some(choices), _) => choices.clone(),
        (.., Some(start)) if list.schema["uniqueItems"] == true => {
            (0..=present.len() as i64).map(|step| (start + Fixed::whole(step)).to_json()).collect()
        }
        _ => Vec::new(),
    };
    let fresh = choices.iter().map(Value::from_json).find(|choice| !present.contains(choice));
    [fresh.unwrap_or(first)].into_iter().chain(present.last().cloned()).collect()
}

struct Seeder<'a> {
    content: &'a Content,
    pack: Option<usize>,
    /// How many more items and keys may be made.
    budget: usize,
}

impl Seeder<'_> {
    fn least(&mut self, outline: Outline<'_>) -> Json {
        let Outline { schema, shape } = outline;
        let stated = [schema.get("default"), schema.get("const"), schema["enum"].get(0), schema["examples"].get(0)];
        if let Some(value) = stated.into_iter().flatten().next() {
            return value.clone();
        }
        if let Some(first) = schema["oneOf"].get(0).or(schema["anyOf"].get(0)) {
            return self.least(Outline { schema: first, shape: &Shape::of(first) });
        }
        match &shape.form {
            Form::Bool => false.into(),
            Form::Number { .. } => number(schema).into(),
            Form::Text => {
                "text".chars().cycle().take(self.count(schema, "minLength").max(4)).collect::<String>().into()
            }
            Form::Reference(kind) => usable(self.content, kind, self.pack).first().map_or("", |entry| &entry.id).into(),
            Form::File => "".into(),
            Form::List { .. } => {
                (0..self.count(schema, "minItems")).map(|place| self.child(outline, &place.to_string())).collect()
            }
            Form::Map(_) => self.map(outline),
            Form::Attachments | Form::Rules => json!({}),
            Form::Schema => json!({"type": "integer", "default": 1, "minimum": 0, "maximum": 10}),
            Form::Any => 0.into(),
        }
    }

    fn count(&mut self, schema: &Json, keyword: &str) -> usize {
        let count = (schema[keyword].as_u64().unwrap_or(0) as usize).min(self.budget);
        self.budget -= count;
        count
    }

    fn child(&mut self, outline: Outline<'_>, key: &str) -> Json {
        self.least(outline.child(key, None, self.content).unwrap_or(Outline::ANY))
    }

    fn map(&mut self, outline: Outline<'_>) -> Json {
        let mut map: Json = outline.required().map(|field| (field, self.child(outline, field))).collect();
        for _ in outline.required().count()..self.count(outline.schema, "minProperties") {
            let Ok(key) = key(outline, Some(&Value::from_json(&map)), self.content, self.pack) else { break };
            map[&key] = self.child(outline, &key);
        }
        map
    }
}

/// One, or the nearest to it that is allowed.
fn number(schema: &Json) -> f64 {
    let bound = |inclusive: &str, exclusive: &str, step: f64| {
        schema[inclusive].as_f64().or(schema[exclusive].as_f64().map(|bound| bound + step))
    };
    let step = if schema["type"] == "integer" { 1.0 } else { 0.1 };
    let (least, most) = (bound("minimum", "exclusiveMinimum", step), bound("maximum", "exclusiveMaximum", -step));
    1.0_f64.min(most.unwrap_or(1.0)).max(least.unwrap_or(f64::MIN))
}
