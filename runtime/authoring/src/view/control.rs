//! Which widget suits a schema.

use battle::actions::Party;
use content::number::Fixed;
use content::{Content, Data, Form, Json, LARGEST, Outline, Shape, Value};
use serde_json::json;

use crate::plan::seed;

/// What a description may give as a number's unit, as in "How far it sees, in hexes."
const UNITS: [&str; 6] = ["hexes", "cells", "turns", "rounds", "points", "degrees"];

/// How a field is edited.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Control {
    /// True or false.
    Toggle,
    /// The bounds are those that the schema means, and are allowed themselves.
    Number { is_whole: bool, min: Option<f64>, max: Option<f64>, unit: Option<String> },
    /// Words.
    Text,
    /// Text that is meant to have several lines.
    Lines,
    /// One of these values.
    Choice(Vec<FieldOption>),
    /// The qualified id of an entry of this kind.
    Reference { kind: String },
    /// One of the names, or `#rrggbb`.
    Colour { names: Vec<String> },
    /// `pack:path`.
    File,
    /// Fields that the schema names.
    Group,
    /// Keys of the user's choosing, which are references if they have a kind.
    Map { key_kind: Option<String> },
    /// With so many items, each edited by `item`.
    List { min: usize, max: Option<usize>, item: Box<Control> },
    /// One of several forms, each with a value to start from. `control` is that of the `chosen` one.
    OneOf { forms: Vec<FieldOption>, chosen: usize, control: Box<Control> },
    /// Nothing says what it is.
    Any,
}

/// One of the values that a field may be given.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldOption {
    /// What to set.
    pub value: Json,
    /// What to call it.
    pub label: String,
    /// What it means, if the schema says.
    pub description: String,
}

fn words(json: &Json) -> String {
    json.as_str().map_or_else(|| json.to_string(), str::to_owned)
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap_or("")
}

fn branches(schema: &Json) -> &[Json] {
    schema["oneOf"].as_array().or(schema["anyOf"].as_array()).map_or(&[], Vec::as_slice)
}

/// A built-in choice ends its description with "`value`: meaning" for each value.
fn meanings(schema: &Json) -> Vec<(usize, usize)> {
    let (description, values) = (text(&schema["description"]), schema["enum"].as_array().into_iter().flatten());
    let find = |value: &Json| {
        let lead = format!("`{}`: ", words(value));
        description.rfind(&lead).map(|start| (start, start + lead.len()))
    };
    values.map(find).collect::<Option<_>>().unwrap_or_default()
}

/// A description is written for those who type YAML. This leaves out how to spell a value there.
fn without_spelling(description: &str) -> String {
    let plain = |sentence: &str| match sentence.find("such as `{").or(sentence.find("such as `[")) {
        _ if sentence.contains("in quotes") => None,
        Some(example) => Some(format!("{}. ", sentence[..example].trim_end_matches([',', ' ']))),
        None => Some(sentence.replace(", by names of your own", "").replace(", as `[q, r]`", "")),
    };
    description.split_inclusive(". ").filter_map(plain).collect::<String>().trim().to_owned()
}

/// Without the meanings of its choices, or advice on YAML.
pub fn description(schema: &Json) -> String {
    let whole = text(&schema["description"]);
    without_spelling(meanings(schema).first().and_then(|&(end, _)| whole.get(..end)).unwrap_or(whole))
}

fn choices(schema: &Json) -> Option<Vec<FieldOption>> {
    let choice = |value: &Json, label: &Json, description: &str| FieldOption {
        value: value.clone(),
        label: words(if label.is_string() { label } else { value }),
        description: description.trim().to_owned(),
    };
    if let Some(values) = schema["enum"].as_array() {
        let (whole, meanings) = (text(&schema["description"]), meanings(schema));
        let meaning = |place: usize| {
            whole.get(meanings.get(place)?.1..meanings.get(place + 1).map_or(whole.len(), |next| next.0))
        };
        return Some(
            values
                .iter()
                .enumerate()
                .map(|(place, value)| choice(value, value, meaning(place).unwrap_or("")))
                .collect(),
        );
    }
    let options = if branches(schema).is_empty() { std::slice::from_ref(schema) } else { branches(schema) };
    options
        .iter()
        .map(|option| Some(choice(option.get("const")?, &option["title"], text(&option["description"]))))
        .collect()
}

/// A form for each type of a sentence's amount, place or choice of pieces.
fn forms_by_type(schema: &Json) -> Option<Vec<Json>> {
    let mark = ["x-amount", "x-place", "x-words"].into_iter().find(|mark| schema.get(mark).is_some())?;
    let form = |sort: &Json| {
        let (title, mut form, kept): (_, _, &[&str]) = match (text(sort), mark) {
            ("number", _) => ("number", json!({}), &["minimum", "maximum", "x-unit"]),
            ("string", "x-amount") => ("name", json!({"examples": ["lost"]}), &[]),
            ("string", _) => ("one", json!({"enum": Party::WORDS}), &[]),
            ("array", _) => ("cell", json!({}), &["items", "minItems", "maxItems"]),
            _ => ("fields", json!({}), &["properties", "additionalProperties"]),
        };
        (form["type"], form["title"]) = (sort.clone(), title.into());
        for keyword in kept.iter().filter(|keyword| schema.get(keyword).is_some()) {
            form[keyword] = schema[keyword].clone();
        }
        form
    };
    Some(schema["type"].as_array()?.iter().map(form).collect())
}

/// The schemas of the forms that a value may take, each with what they have in common.
pub fn forms(schema: &Json) -> Vec<Json> {
    if let Some(forms) = forms_by_type(schema) {
        return forms;
    }
    let whole = |branch: &Json| {
        let mut whole = schema.as_object().cloned().unwrap_or_default();
        whole.retain(|keyword, _| !matches!(keyword.as_str(), "oneOf" | "anyOf" | "default" | "title" | "description"));
        for (keyword, value) in branch.as_object().into_iter().flatten() {
            match (whole.get_mut(keyword), value) {
                (Some(Json::Object(shared)), Json::Object(own)) => shared.extend(own.clone()),
                (Some(Json::Array(shared)), Json::Array(own)) if keyword == "required" => shared.extend(own.clone()),
                _ => drop(whole.insert(keyword.clone(), value.clone())),
            }
        }
        Json::Object(whole)
    };
    if choices(schema).is_some() { Vec::new() } else { branches(schema).iter().map(whole).collect() }
}

/// The place of the form that a value is nearest to.
pub fn chosen(forms: &[Json], value: Option<&Value>) -> usize {
    fn fit(schema: &Json, value: &Json) -> i32 {
        let has_type = match text(&schema["type"]) {
            "integer" => value.is_i64(),
            "number" => value.is_number(),
            "string" => value.is_string(),
            "boolean" => value.is_boolean(),
            "array" => value.is_array(),
            "null" => value.is_null(),
            other => value.is_object() || (other != "object" && schema.get("properties").is_none()),
        };
        let is_allowed = choices(schema).is_none_or(|choices| choices.iter().any(|choice| choice.value == *value));
        let fields = value.as_object().into_iter().flatten();
        let known: i32 = fields.filter_map(|(key, inner)| Some(1 + fit(schema["properties"].get(key)?, inner))).sum();
        if has_type && is_allowed { known } else { -1_000 }
    }
    let value = value.map(Value::to_json);
    let score = |place: &usize| value.as_ref().zip(forms.get(*place)).map(|(value, form)| fit(form, value));
    (0..forms.len()).rev().max_by_key(score).unwrap_or(0)
}

/// A parameter's declaration is a schema itself. This is the schema of that, as far as a form helps.
pub fn declaration(value: Option<&Value>) -> Json {
    let declared = value.map_or(json!({}), Value::to_json);
    let mut default = declared.as_object().cloned().unwrap_or_default();
    default.shift_remove("default");
    default.insert("description".into(), "Its value where an attachment does not give one.".into());
    let types = ["integer", "number", "boolean", "string", "array", "object"];
    let mut fields = json!({
        "type": {"enum": types, "description": "What sort of value it is."},
        "description": {"type": "string", "description": "What it does, for those who attach the special."},
        "default": default,
    });
    if let Some(number @ ("integer" | "number")) = declared["type"].as_str() {
        fields["minimum"] = json!({"type": number, "description": "The least that it may be."});
        fields["maximum"] = json!({"type": number, "description": "The most that it may be."});
        fields["x-unit"] = json!({"type": "string", "description": "What it counts, such as `hexes`."});
    }
    json!({"type": "object", "properties": fields, "additionalProperties": true})
}

fn number(schema: &Json, is_whole: bool) -> Control {
    let step = if is_whole { 1.0 } else { 1.0 / Fixed::SCALE as f64 };
    let bound = |inclusive: &str, exclusive: &str, step: f64| {
        let bound = schema[inclusive].as_f64().or_else(|| Some(schema[exclusive].as_f64()? + step));
        bound.filter(|bound| bound.abs() != f64::from(LARGEST))
    };
    let description = text(&schema["description"]);
    let is_named =
        |unit: &&str| description.starts_with(&format!("In {unit}")) || description.contains(&format!(", in {unit}"));
    let unit = schema["x-unit"].as_str().or_else(|| UNITS.into_iter().find(is_named)).map(str::to_owned);
    Control::Number {
        is_whole,
        min: bound("minimum", "exclusiveMinimum", step),
        max: bound("maximum", "exclusiveMaximum", -step),
        unit,
    }
}

impl Control {
    /// Where the schema is silent, the value decides.
    pub fn of(outline: Outline<'_>, value: Option<&Value>, content: &Content) -> Self {
        let Outline { schema, shape } = outline.actual(content);
        let count = |keyword: &str| schema[keyword].as_u64().map(|count| count as usize);
        let list = || {
            let first = value.and_then(|list| list.items().first());
            let item = outline.child("0", first, content).map_or(Self::Any, |item| Self::of(item, first, content));
            Self::List { min: count("minItems").unwrap_or(0), max: count("maxItems"), item: Box::new(item) }
        };
        if let Some(choices) = choices(schema) {
            return Self::Choice(choices);
        }
        match (&shape.form, value.map(|value| &value.data)) {
            _ if schema["x-colour"] == true => {
                Self::Colour { names: shape.examples.iter().map(ToString::to_string).collect() }
            }
            (Form::Reference(kind), _) => Self::Reference { kind: kind.to_string() },
            (Form::File, _) => Self::File,
            (&Form::Number { is_whole }, _) => number(schema, is_whole),
            (Form::Any, Some(Data::Number(_))) => number(schema, schema["type"] == "integer"),
            (Form::Bool, _) | (Form::Any, Some(Data::Bool(_))) => Self::Toggle,
            (Form::Text, _) if schema["x-multiline"] == true => Self::Lines,
            (Form::Text, _) | (Form::Any, Some(Data::Text(_))) => Self::Text,
            (Form::List { .. }, _) | (Form::Any, Some(Data::List(_))) => list(),
            (Form::Any, None | Some(Data::Null)) => Self::Any,
            _ if schema.get("properties").is_some() => Self::Group,
            _ => Self::Map { key_kind: outline.key_kind().map(str::to_owned) },
        }
    }

    pub(super) fn one_of(forms: &[Json], chosen: usize, control: Self, content: &Content) -> Self {
        let choice = |(place, schema): (usize, &Json)| {
            let tag = schema["properties"].as_object().into_iter().flatten().find_map(|(_, field)| field.get("const"));
            let label =
                [schema.get("title"), tag, schema.get("const"), schema.get("type")].into_iter().flatten().next();
            FieldOption {
                value: seed::least(Outline { schema, shape: &Shape::of(schema) }, content, None).to_json(),
                label: label.map_or_else(|| format!("form {}", place + 1), words),
                description: description(schema),
            }
        };
        Self::OneOf { forms: forms.iter().enumerate().map(choice).collect(), chosen, control: Box::new(control) }
    }

    pub(super) fn has_children(&self) -> bool {
        matches!(self, Self::Group | Self::Map { .. } | Self::List { .. })
    }
}
