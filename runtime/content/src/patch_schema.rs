//! The schema of a whole file as people write it, for text editors: every field may be left out or
//! be an operator, since any entry may be a patch.

use serde_json::{Map, json};

use super::{Json, KindSpec, RULES, attachments};

/// Keywords that hold only after merging.
const AFTER_MERGING: [&str; 3] = ["required", "minProperties", "propertyNames"];

/// The schema of a file that holds `sections`. `kinds` are all the kinds of the engine.
pub fn file_schema(title: &str, sections: &[KindSpec], kinds: &[KindSpec]) -> Json {
    let rules = kinds.iter().find(|kind| kind.name == RULES).map(|rules| patchable(&rules.schema()));
    let mut definitions = Map::from_iter([("operators".to_owned(), operators())]);
    definitions.extend(rules.map(|rules| (RULES.to_owned(), rules)));
    let mut properties = Map::new();
    for kind in sections {
        let (schema, entry) = (kind.schema(), json!({"$ref": format!("#/definitions/{}", kind.name)}));
        if kind.name == RULES {
            properties.insert(RULES.into(), entry);
            continue;
        }
        let mut patch = patchable(&schema);
        // Packs add fields of their own, which only `sandtable check` can know.
        patch["additionalProperties"] = true.into();
        definitions.insert(kind.name.into(), patch);
        let filter = json!({"type": "object", "description": "Only the entries whose fields are equal to these, or pass `$min`, `$max` or `$has`."});
        let sweep = json!({"allOf": [entry], "properties": {"$where": filter}});
        let all = json!({"description": "Patches for every entry of this pack and its dependencies.", "anyOf": [{"type": "array", "items": sweep}, sweep]});
        let section = json!({"description": schema["description"], "type": ["object", "null"], "properties": {"$all": all}, "additionalProperties": entry});
        properties.insert(kind.name.into(), section);
    }
    if sections.len() > 1 {
        let schemas = json!({"type": "object", "additionalProperties": {"type": "object"}});
        properties.insert("kinds".into(), json!({"description": "Kinds of this pack's own, each with the JSON Schema of one entry.", "allOf": [schemas]}));
        properties.insert("fields".into(), json!({"description": "Extra fields by kind, each with its JSON Schema.", "type": "object", "additionalProperties": schemas}));
    }
    json!({"$schema": "http://json-schema.org/draft-07/schema#", "title": title, "type": ["object", "null"], "properties": properties, "definitions": definitions})
}

fn operators() -> Json {
    json!({
        "type": "object",
        "minProperties": 1,
        "additionalProperties": false,
        "patternProperties": {"^[0-9]+$": {"description": "Changes one place in a list, counted from 0."}},
        "properties": {
            "$add": {"type": "number", "description": "Adds to the number."},
            "$mul": {"type": "number", "description": "Multiplies the number. Whole-number fields round halves up."},
            "$append": {"description": "Adds items to the end of the list."},
            "$remove": {"description": "Takes items out of the list, or keys out of the map."},
            "$replace": {"description": "Replaces the value whole, instead of merging into it."},
            "$delete": {"const": true, "description": "Deletes the value."},
        },
    })
}

fn patchable(schema: &Json) -> Json {
    let Some(mut patch) = schema.as_object().cloned() else { return schema.clone() };
    match schema["x-form"].as_str() {
        Some("rules") => {
            return json!({"description": schema["description"], "allOf": [{"$ref": format!("#/definitions/{RULES}")}]});
        }
        Some("attachments") => drop(patch.insert("additionalProperties".into(), attachments::loose_schema())),
        _ => {}
    }
    patch.retain(|keyword, _| !AFTER_MERGING.contains(&keyword.as_str()) && !keyword.starts_with("x-"));
    if schema["type"] != "object" {
        let notes: Map<String, Json> =
            ["description", "default"].iter().filter_map(|note| patch.shift_remove_entry(*note)).collect();
        if schema["type"] == "string" && schema.get("enum").is_none() {
            // `1.10` and `no` are text where text is expected.
            patch.insert("type".into(), json!(["string", "number", "boolean"]));
        }
        let choices = ("anyOf".to_owned(), json!([patch, {"$ref": "#/definitions/operators"}]));
        return notes.into_iter().chain([choices]).collect();
    }
    let mut fields: Map<String, Json> = schema["properties"]
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, field)| (name.clone(), patchable(field)))
        .collect();
    for operator in ["$delete", "$replace", "$remove"] {
        fields.insert(operator.into(), json!({"$ref": format!("#/definitions/operators/properties/{operator}")}));
    }
    patch.insert("type".into(), json!(["object", "null"]));
    patch.insert("properties".into(), fields.into());
    if let Some(others) = schema.get("additionalProperties") {
        patch.insert("additionalProperties".into(), patchable(others));
    }
    patch.shift_remove("default");
    patch.into()
}
