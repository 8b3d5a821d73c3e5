//! Specials as other entries attach them: the type of each parameter comes from the special.

use serde_json::json;

use super::apply::ValueWriter;
use super::references::Missing;
use super::schema::{Schema, Schemas};
use super::shape::ANY;
use super::value::{Value, ValueMap};
use super::{Content, Json, Report, SPECIALS, own_schema};
use crate::diagnostic::{Code, Diagnostic};
use crate::pack::yaml::Pair;
use crate::pack::{bad_id, is_kebab};

/// The field by which an attachment under another key names its special.
pub const SPECIAL: &str = "special";

impl Content {
    /// The parameters of the special that is attached under `key`.
    pub(super) fn params_of(&self, key: &str, attachment: Option<&Value>) -> Option<&Schema> {
        self.params.get(special_of(key, attachment)).map(|schema| &**schema)
    }

    /// Makes a schema of each special's `params`. A parameter without a default must be given.
    pub(super) fn compile_params(&mut self, schemas: &mut Schemas, report: &mut Report) {
        let Some(specials) = self.kinds.get(SPECIALS) else { return };
        let mut compiled = Vec::new();
        let mut faulty = Vec::new();
        for (index, entry) in specials.entries.values().enumerate().filter(|(_, entry)| !entry.merged.is_damaged) {
            let mut properties = entry.value.get("params").map_or(json!({}), Value::to_json);
            let declared = properties.as_object().into_iter().flatten();
            let required: Vec<String> =
                declared.filter(|(_, param)| param.get("default").is_none()).map(|(name, _)| name.clone()).collect();
            let before = report.diagnostics.len();
            if properties.get(SPECIAL).is_some() {
                let problem = Diagnostic::error(Code::BadSchema, "a parameter cannot be called `special`");
                report.push(
                    problem
                        .at(self.key_place(entry, &["params", SPECIAL]))
                        .help("an attachment names its special by that key"),
                );
            }
            properties[SPECIAL] = json!({"type": "string", "x-ref": SPECIALS});
            let schema = schemas.compile(json!({"type": "object", "properties": properties, "required": required}));
            let place = |path: &[String]| {
                self.place(
                    entry,
                    &["params"].into_iter().chain(path.iter().skip(1).map(String::as_str)).collect::<Vec<_>>(),
                )
            };
            own_schema::check(self, &schema, &place, report);
            if report.diagnostics.len() == before {
                compiled.push((entry.id.clone(), schema))
            } else {
                faulty.push(index)
            }
        }
        self.params.extend(compiled);
        for index in faulty {
            self.kinds[SPECIALS].entries[index].merged.is_damaged = true;
        }
    }
}

pub(super) fn special_of<'a>(key: &'a str, attachment: Option<&'a Value>) -> &'a str {
    attachment.and_then(|attachment| attachment.get(SPECIAL)).and_then(Value::text).map_or(key, |id| id)
}

/// The schema that text editors use for one attachment, whose special they cannot know.
pub(super) fn loose_schema() -> Json {
    let description = "The special to attach, when the key is a label of your own.";
    json!({"type": ["object", "null"], "properties": {SPECIAL: {"type": "string", "description": description}}})
}

impl ValueWriter<'_> {
    /// The key is a special's id, unless the attachment names its special, here or earlier.
    pub(super) fn merge_attachment(&mut self, pair: &Pair, table: &mut ValueMap) {
        let body = pair.value.get("$replace").unwrap_or(&pair.value);
        let named = body.get(SPECIAL).and_then(|node| Some(self.reference(SPECIALS, node.text()?, node.span)));
        let found = match named {
            Some(special) => special.map(|special| {
                let is_own_id = pair.key == special || pair.key == crate::pack::bare(&special);
                if !is_own_id && !is_kebab(&pair.key) {
                    self.fail(pair.key_span, bad_id(&pair.key));
                }
                (if is_own_id { special.clone() } else { pair.key.clone() }, special)
            }),
            None => match table.fields.get(&pair.key) {
                Some(earlier) => Ok((pair.key.clone(), special_of(&pair.key, Some(earlier)).into())),
                None if self.is_orphan() || table.excuses(&pair.key) => Err(Missing::Faulty),
                None => self.reference(SPECIALS, &pair.key, pair.key_span).map(|special| (special.clone(), special)),
            },
        };
        match found {
            Ok((key, special)) => {
                let shape = self.content.params.get(&special).map_or(&ANY, |params| &params.shape);
                if self.finds_target(&key, pair, shape, table) {
                    self.merge_into(key, pair, shape, table);
                }
            }
            Err(Missing::Absent) => {}
            Err(Missing::Faulty) => {
                self.failed();
                table.excused.push(pair.key.clone());
            }
        }
    }
}
