//! The files that are made from the Rust kinds and the Lua API, and committed beside them.

use std::fmt::Write;

use content::diagnostic::Code;
use content::pack::Manifest;
use content::{Json, KindSpec, TESTS, file_schema, schema_of};

use super::engines::EngineKind;

/// Each file's path from the root of the repository, and its text.
pub fn generated_files() -> Vec<(String, String)> {
    let pretty = |json: Json| format!("{json:#}\n");
    let mut files = vec![
        ("schemas/pack.json".to_owned(), pretty(manifest_schema())),
        ("scripts/stubs/tests.lua".to_owned(), super::testing::stubs()),
        ("scripts/stubs/campaign.lua".to_owned(), super::campaign::stubs()),
        ("docs/reference/diagnostics.md".to_owned(), codes_page()),
    ];
    for engine in EngineKind::ALL.map(EngineKind::rules) {
        let (name, kinds) = (engine.name(), engine.kinds());
        let (tests, content): (Vec<KindSpec>, Vec<KindSpec>) = kinds.iter().partition(|kind| kind.name == TESTS);
        let schema =
            |what: &str, held| pretty(file_schema(&format!("A file of {what} for the {name} engine"), held, &kinds));
        files.extend([
            (format!("schemas/{name}.json"), schema("a pack", &content)),
            (format!("schemas/{name}-tests.json"), schema("tests", &tests)),
            (format!("scripts/stubs/{name}.lua"), engine.stubs()),
            (format!("docs/reference/{name}-lua.md"), engine.reference()),
            (format!("docs/reference/{name}-kinds.md"), kinds_page(name, &kinds)),
        ]);
        files.extend(kinds.iter().map(|kind| (format!("schemas/{name}/{}.json", kind.name), pretty(kind.schema()))));
    }
    files
}

fn manifest_schema() -> Json {
    let mut schema = schema_of::<Manifest>();
    for field in ["depends", "optional", "conflicts"] {
        schema["properties"][field]["additionalProperties"]["type"] = serde_json::json!(["string", "number"]);
    }
    schema
}

// Writing to a `String` cannot fail, hence each `let _`.

fn codes_page() -> String {
    let mut page = "# Diagnostic codes\n\nGenerated from the source. A code never changes its name. A warning can be muted by its code, under `mute` in `pack.yaml` or with `--mute`.\n\n| Code | Meaning |\n|---|---|\n".to_owned();
    for code in Code::ALL {
        let _ = writeln!(page, "| `{}` | {} |", code.name(), code.meaning());
    }
    page
}

fn kinds_page(engine: &str, kinds: &[KindSpec]) -> String {
    const COMMON: [&str; 5] = ["name", "description", "tags", "extends", "abstract"];
    let mut page = format!(
        "# The kinds of the {engine} engine\n\nGenerated from the schemas. Every entry may also have {}: see [Packs](../packs.md). `*` stands for a key of your own. A number without a range may be up to a million either way.\n",
        content::diagnostic::quoted(COMMON)
    );
    let mut listed = serde_json::Map::new();
    for kind in kinds {
        let mut schema = kind.schema();
        let _ = writeln!(
            page,
            "\n## `{}`\n\n{}\n\n| Field | Type | Default | |\n|---|---|---|---|",
            kind.name,
            schema["description"].as_str().unwrap_or("")
        );
        let properties = schema["properties"].clone();
        let base = kind.base().and_then(|field| listed.get(properties[field]["x-ref"].as_str()?));
        if let Some(fields) = schema["properties"].as_object_mut() {
            fields.retain(|field, _| {
                !COMMON.contains(&field.as_str()) && base.is_none_or(|base: &Json| base.get(field).is_none())
            });
        }
        rows(&mut page, "", &schema, &Json::Null);
        listed.insert(kind.name.into(), properties);
    }
    page
}

fn rows(page: &mut String, prefix: &str, schema: &Json, defaults: &Json) {
    for (name, field) in schema["properties"].as_object().into_iter().flatten() {
        let default = defaults.get(name).unwrap_or(&field["default"]);
        let is_required =
            schema["required"].as_array().is_some_and(|required| required.iter().any(|required| required == name));
        let shown = match default {
            _ if is_required => "required".to_owned(),
            Json::Null | Json::Object(_) => String::new(),
            value => format!(
                "`{}`",
                value
                    .as_str()
                    .map_or_else(|| value.to_string(), |text| if text.is_empty() { "\"\"" } else { text }.to_owned())
            ),
        };
        let _ = writeln!(
            page,
            "| `{prefix}{name}` | {} | {shown} | {} |",
            type_words(field),
            field["description"].as_str().unwrap_or("")
        );
        rows(page, &format!("{prefix}{name}."), field, default);
        rows(
            page,
            &format!("{prefix}{name}.*."),
            field.get("items").unwrap_or(&field["additionalProperties"]),
            &Json::Null,
        );
    }
}

fn type_words(schema: &Json) -> String {
    let bound = |keyword: &str| schema[keyword].as_f64().filter(|bound| bound.abs() < 1e6);
    let range = match (bound("minimum"), bound("maximum")) {
        (Some(least), Some(most)) => format!(", {least} to {most}"),
        (Some(least), None) => format!(", from {least}"),
        _ => String::new(),
    };
    match (schema["x-ref"].as_str(), schema["type"].as_str()) {
        (Some(kind), _) => format!("id of `{kind}`"),
        (_, Some("integer")) => format!("whole number{range}"),
        (_, Some("number")) => format!("number{range}"),
        (_, Some("array")) => format!("list of {}", type_words(&schema["items"])),
        (_, Some("string")) => "text".into(),
        (_, Some("boolean")) => "true or false".into(),
        (_, Some(_)) => "map".into(),
        (_, None) => "any".into(),
    }
}
