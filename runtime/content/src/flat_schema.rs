//! A schema as merging and the editor see it, with all that holds unconditionally said in one place.
//!
//! It may allow more than the schema as written, which is the one that entries are validated by.

use serde_json::{Map, json};

use super::Json;

/// Marks the member of an `allOf` that stands for a `$ref`.
pub(super) const REFERRED: &str = "x-referred";

pub(super) fn flat(mut schema: Json) -> Json {
    flatten(&mut schema);
    schema
}

fn flatten(schema: &mut Json) {
    let Some(schema) = schema.as_object_mut() else { return };
    let mut members = take_members(schema);
    // Other fields than those listed are refused, unless the pack has composed the schema itself.
    let mut is_open = false;
    while let Some(member) = members.pop() {
        let Json::Object(mut member) = member else { continue };
        let is_referred = member.shift_remove(REFERRED).is_some();
        for mut inner in take_members(&mut member) {
            if let Some(inner) = inner.as_object_mut().filter(|_| !is_referred) {
                inner.shift_remove(REFERRED);
            }
            members.push(inner);
        }
        is_open |= !is_referred;
        member.into_iter().for_each(|(keyword, value)| absorb(schema, keyword, value, is_referred));
    }
    if is_open {
        schema.insert("allOf".into(), json!([]));
    }
    lift_optional_reference(schema);
    list_required(schema);
    for (keyword, inner) in schema {
        match keyword.as_str() {
            "properties" => inner.as_object_mut().into_iter().flat_map(Map::values_mut).for_each(flatten),
            "items" | "additionalProperties" | "propertyNames" => flatten(inner),
            _ => {}
        }
    }
}

/// The members of its `allOf`, the first last.
fn take_members(schema: &mut Map<String, Json>) -> Vec<Json> {
    match schema.shift_remove("allOf") {
        Some(Json::Array(members)) => members.into_iter().rev().collect(),
        _ => Vec::new(),
    }
}

/// Adds one keyword of a member to the schema.
fn absorb(schema: &mut Map<String, Json>, keyword: String, value: Json, is_referred: bool) {
    let add_member = |holder: &mut Json, mut member: Json| {
        if let Some(member) = member.as_object_mut().filter(|_| is_referred) {
            member.insert(REFERRED.into(), true.into());
        }
        if let Some(Json::Array(members)) =
            holder.as_object_mut().map(|holder| holder.entry("allOf").or_insert(json!([])))
        {
            members.push(member);
        }
    };
    match (keyword.as_str(), value) {
        ("properties", Json::Object(fields)) => {
            if let Some(known) = schema.entry(keyword).or_insert(json!({})).as_object_mut() {
                fields.into_iter().for_each(|(name, field)| add_member(known.entry(name).or_insert(json!({})), field));
            }
        }
        ("items" | "additionalProperties" | "propertyNames", inner @ Json::Object(_)) => {
            add_member(schema.entry(keyword).or_insert(json!({})), inner);
        }
        (_, value) => match (keyword.as_str(), schema.get_mut(&keyword), value) {
            ("required", Some(Json::Array(known)), Json::Array(names)) => {
                let new: Vec<Json> = names.into_iter().filter(|name| !known.contains(name)).collect();
                known.extend(new);
            }
            ("minimum", Some(known), value) if value.as_f64() > known.as_f64() => *known = value,
            ("maximum", Some(known), value) if value.as_f64() < known.as_f64() => *known = value,
            ("type", Some(known), value) if known == "number" && value == "integer" => *known = value,
            (_, None, value) => drop(schema.insert(keyword, value)),
            _ => {}
        },
    }
}

/// A choice between a reference and `null` is a reference.
fn lift_optional_reference(schema: &mut Map<String, Json>) {
    for keyword in ["anyOf", "oneOf"] {
        let Some([first, second]) = schema.get(keyword).and_then(Json::as_array).map(Vec::as_slice) else { continue };
        let is_it = |(reference, other): &(&Json, &Json)| {
            reference["x-ref"].is_string() && reference["type"] == "string" && other["type"] == "null"
        };
        let reference = [(first, second), (second, first)].into_iter().find(is_it);
        if let Some(kind) = reference.map(|(reference, _)| reference["x-ref"].clone()) {
            schema.extend([("x-ref".into(), kind), ("type".into(), json!(["string", "null"]))]);
            schema.shift_remove(keyword);
        }
    }
}

/// A field that is required can be written, even if `properties` leaves it out.
fn list_required(schema: &mut Map<String, Json>) {
    let dependent = schema.get("dependentRequired").and_then(Json::as_object).into_iter().flat_map(Map::values);
    let names = schema.get("required").into_iter().chain(dependent).filter_map(Json::as_array).flatten();
    let names: Vec<String> = names.filter_map(Json::as_str).map(Into::into).collect();
    if !schema.contains_key("additionalProperties")
        && let Some(Json::Object(fields)) = schema.get_mut("properties")
    {
        names.into_iter().for_each(|name| _ = fields.entry(name).or_insert(json!({})));
    }
}
