//! JSON Schemas that packs write. Each `$ref` is replaced here by what it names, so the validator
//! never fetches anything and its work is bounded by the schema's size.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use jsonschema::ValidationError;
use jsonschema::error::ValidationErrorKind as Fault;

use super::flat_schema::REFERRED;
use super::schema::Schema;
use super::shape::{ANY, Form};
use super::validate::steps;
use super::wording::word;
use super::{Content, Json, Report};
use crate::diagnostic::{Code, Diagnostic, Help, Outcome, Place, Span, did_you_mean, suggestion};
use crate::limits::{EXPANDED_VALUES, NESTING};
use crate::pack::is_pack_path;
use crate::pack::yaml::{Body, Document, Node, Pair};

pub(super) const ONE_SCHEMA: [&str; 10] = [
    "items",
    "additionalProperties",
    "propertyNames",
    "contains",
    "not",
    "if",
    "then",
    "else",
    "unevaluatedItems",
    "unevaluatedProperties",
];
pub(super) const LIST_OF_SCHEMAS: [&str; 4] = ["allOf", "anyOf", "oneOf", "prefixItems"];
pub(super) const MAP_OF_SCHEMAS: [&str; 3] = ["properties", "patternProperties", "dependentSchemas"];
const DROPPED: [&str; 5] = ["$schema", "$id", "$comment", "$defs", "definitions"];
const PLAIN: [&str; 28] = [
    "type",
    "enum",
    "const",
    "default",
    "title",
    "description",
    "examples",
    "deprecated",
    "readOnly",
    "writeOnly",
    "format",
    "required",
    "dependentRequired",
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "minLength",
    "maxLength",
    "pattern",
    "minItems",
    "maxItems",
    "uniqueItems",
    "minContains",
    "maxContains",
    "minProperties",
    "maxProperties",
];
const TYPES: [&str; 7] = ["integer", "number", "string", "boolean", "array", "object", "null"];

/// Keywords that only describe. Beside a `$ref`, they take the place of those behind it.
const NOTES: [&str; 7] = ["default", "title", "description", "examples", "deprecated", "readOnly", "writeOnly"];
/// Keywords whose meaning depends on the others of their group in the same schema.
const GROUPS: [&[&str]; 4] = [
    &["properties", "patternProperties", "additionalProperties"],
    &["items", "prefixItems"],
    &["if", "then", "else"],
    &["contains", "minContains", "maxContains"],
];

/// Whether a key that starts with `$` is JSON Schema's, and so no operator.
pub(super) fn is_keyword(key: &str) -> bool {
    key == "$ref" || DROPPED.contains(&key)
}

/// The keywords of a schema together with `referred`, which its `$ref` names. What cannot stand beside them with its
/// meaning unchanged goes under `allOf`.
fn with_referred(mut pairs: Vec<Pair>, referred: Node, is_first_edition: bool) -> Vec<Pair> {
    let (span, is_written) = (referred.span, |key: &str| pairs.iter().any(|pair| pair.key == key));
    let gives_way = |key: &str| is_first_edition || key.starts_with("x-") || NOTES.contains(&key);
    let sees_all = referred.pairs().iter().any(|pair| pair.key.starts_with("unevaluated")) && !pairs.is_empty();
    let clashes = |key: &str| {
        let mut group = GROUPS.iter().filter(|group| group.contains(&key)).flat_map(|group| group.iter());
        !gives_way(key) && (is_written(key) || group.any(|key| is_written(key)) || (sees_all && !PLAIN.contains(&key)))
    };
    let kept = referred.pairs().iter().filter(|pair| !(gives_way(&pair.key) && is_written(&pair.key)));
    let (mut apart, beside): (Vec<Pair>, Vec<Pair>) = kept.cloned().partition(|pair| clashes(&pair.key));
    let pair = |key: &str, body| Pair { key: key.into(), key_span: span, value: Node { span, body } };
    let member = if apart.is_empty() {
        Some(referred.clone()).filter(|schema| schema.strict_boolean() == Some(false) && !is_first_edition)
    } else {
        apart.push(pair(REFERRED, Body::Plain("true".into())));
        Some(Node { span, body: Body::Map(apart.into()) })
    };
    pairs.splice(0..0, beside);
    match (member, pairs.iter_mut().find(|pair| pair.key == "allOf").map(|pair| &mut pair.value.body)) {
        (Some(member), Some(Body::List(members))) => *members = members.iter().cloned().chain([member]).collect(),
        (Some(member), None) => pairs.push(pair("allOf", Body::List([member].into()))),
        _ => {}
    }
    pairs
}

/// The schema without `$ref`s, or `None` with its mistakes reported.
pub(super) fn expand(content: &Content, file: u32, schema: &Node, report: &mut Report) -> Option<Node> {
    let mut expander = Expander { content, file, documents: HashMap::new(), size: 0, problems: Vec::new() };
    let expanded =
        expander.schema(schema, &RefScope { root: schema, path: "", written_at: None, is_referred: false, depth: 0 });
    let expanded =
        expanded.map_err(|problem| expander.problems.push(*problem)).ok().filter(|_| expander.problems.is_empty());
    report.diagnostics.append(&mut expander.problems);
    expanded
}

struct Expander<'a> {
    content: &'a Content,
    file: u32,
    documents: HashMap<String, Arc<Document>>,
    size: usize,
    problems: Vec<Diagnostic>,
}

#[derive(Clone, Copy)]
struct RefScope<'a> {
    /// What `#` stands for.
    root: &'a Node,
    /// The JSON file being read, or nothing for the YAML that holds the schema.
    path: &'a str,
    /// The `$ref` in the YAML that led into another file.
    written_at: Option<Span>,
    is_referred: bool,
    depth: usize,
}

impl Expander<'_> {
    fn place(&self, span: Span, scope: &RefScope<'_>) -> Place {
        self.documents
            .get(scope.path)
            .map_or_else(|| self.content.place_in(self.file, span), |document| document.source.place(span))
    }

    fn count(&mut self, size: usize, span: Span, scope: &RefScope<'_>) -> Outcome<()> {
        self.size += size;
        // What `$ref`s bring in is counted for the whole load, so that many small bombs are one.
        let referred =
            if scope.is_referred { self.content.referred.fetch_add(size, Ordering::Relaxed) + size } else { 0 };
        let limit = match () {
            () if self.size.max(referred) > EXPANDED_VALUES => {
                format!("stands for more than the limit of {EXPANDED_VALUES} values")
            }
            () if scope.depth > NESTING => format!("refers to itself, or is nested deeper than the limit of {NESTING}"),
            () => return Ok(()),
        };
        Diagnostic::error(Code::Limit, format!("with its `$ref`s, this schema {limit}"))
            .at(self.place(span, scope))
            .fail()
    }

    /// A copy whose spans all lie in the YAML file.
    fn copy(node: &Node, scope: &RefScope<'_>) -> Node {
        let Some(span) = scope.written_at else { return node.clone() };
        let pair = |pair: &Pair| Pair { key: pair.key.clone(), key_span: span, value: Self::copy(&pair.value, scope) };
        let body = match &node.body {
            Body::List(items) => Body::List(items.iter().map(|item| Self::copy(item, scope)).collect()),
            Body::Map(pairs) => Body::Map(pairs.iter().map(pair).collect()),
            scalar => scalar.clone(),
        };
        Node { span, body }
    }

    fn schema(&mut self, node: &Node, scope: &RefScope<'_>) -> Outcome<Node> {
        self.count(2, node.span, scope)?;
        if !node.is_map() {
            if node.strict_boolean().is_none() {
                let problem =
                    Diagnostic::error(Code::BadSchema, format!("a schema is a map, but this is {}", node.describe()));
                self.problems
                    .push(problem.at(self.place(node.span, scope)).help("for example `{type: integer, default: 3}`"));
            }
            return Ok(Self::copy(node, scope));
        }
        let deeper = RefScope { depth: scope.depth + 1, ..*scope };
        let mut pairs = Vec::new();
        for pair in node.pairs().iter().filter(|pair| !is_keyword(&pair.key)) {
            let value = self.keyword(pair, &deeper)?;
            pairs.push(Pair { key: pair.key.clone(), key_span: scope.written_at.unwrap_or(pair.key_span), value });
        }
        if let Some(reference) = node.get("$ref") {
            pairs = with_referred(pairs, self.follow(reference, &deeper)?, self.content.is_first_edition(self.file));
        }
        Ok(Node { span: scope.written_at.unwrap_or(node.span), body: Body::Map(pairs.into()) })
    }

    fn keyword(&mut self, pair: &Pair, scope: &RefScope<'_>) -> Outcome<Node> {
        let (key, node) = (pair.key.as_str(), &pair.value);
        let span = scope.written_at.unwrap_or(node.span);
        if ONE_SCHEMA.contains(&key) {
            return self.schema(node, scope);
        }
        match &node.body {
            Body::List(items) if LIST_OF_SCHEMAS.contains(&key) => {
                return Ok(Node {
                    span,
                    body: Body::List(items.iter().map(|item| self.schema(item, scope)).collect::<Outcome<_>>()?),
                });
            }
            Body::Map(pairs) if MAP_OF_SCHEMAS.contains(&key) => {
                let mut property = |pair: &Pair| {
                    Ok(Pair {
                        key: pair.key.clone(),
                        key_span: scope.written_at.unwrap_or(pair.key_span),
                        value: self.schema(&pair.value, scope)?,
                    })
                };
                return Ok(Node { span, body: Body::Map(pairs.iter().map(&mut property).collect::<Outcome<_>>()?) });
            }
            Body::Plain(name) | Body::Quoted(name) if key == "type" && !TYPES.contains(&name.as_str()) => {
                let problem = Diagnostic::error(Code::BadSchema, format!("JSON Schema has no type `{name}`"));
                self.problems.push(problem.at(self.place(node.span, scope)).maybe_help(suggestion(name, TYPES)));
            }
            _ => {}
        }
        let keywords = || PLAIN.iter().chain(&ONE_SCHEMA).chain(&LIST_OF_SCHEMAS).chain(&MAP_OF_SCHEMAS);
        if !key.starts_with("x-") && !keywords().any(|keyword| *keyword == key) {
            let shortened = keywords()
                .find(|keyword| key.len() >= 3 && keyword.starts_with(key))
                .map(|full| Help::spelling(key, full));
            let problem =
                Diagnostic::error(Code::BadSchema, format!("`{key}` is not a keyword that a pack's schema can use"));
            self.problems.push(
                problem
                    .at(self.place(pair.key_span, scope))
                    .maybe_help(shortened.or_else(|| did_you_mean(key, keywords()))),
            );
        }
        self.count(node.measure().0, node.span, scope)?;
        Ok(Self::copy(node, scope))
    }

    fn follow(&mut self, reference: &Node, scope: &RefScope<'_>) -> Outcome<Node> {
        let written = reference.text().map_or("", |text| text.as_str());
        let place = self.place(reference.span, scope);
        let (file, pointer) = written.split_once('#').unwrap_or((written, ""));
        let document = if file.is_empty() { None } else { Some(self.open(file, scope.path, &place)?) };
        let scope = match &document {
            Some((path, document)) => {
                let root = document.root.as_ref().unwrap_or(scope.root);
                RefScope { root, path, written_at: scope.written_at.or(Some(reference.span)), ..*scope }
            }
            None => *scope,
        };
        let step = |node: &'_ Node, key: String| -> Option<usize> {
            node.pairs().iter().position(|pair| pair.key == key).or(key.parse().ok())
        };
        let target = steps(pointer).try_fold(scope.root, |node, key| {
            let index = step(node, key)?;
            node.pairs().get(index).map(|pair| &pair.value).or(node.items().get(index))
        });
        match target.filter(|_| !written.is_empty() && (pointer.is_empty() || pointer.starts_with('/'))) {
            Some(target) => self.schema(target, &RefScope { is_referred: true, ..scope }),
            None => Diagnostic::error(Code::BadSchema, format!("the `$ref` `{written}` leads to nothing"))
                .at(place)
                .help("write `\"#/$defs/name\"`, in quotes, or the path of a `.json` file in the pack")
                .fail(),
        }
    }

    /// Reads a file of the pack, beside the file that names it or else from the pack's root.
    fn open(&mut self, file: &str, from: &str, place: &Place) -> Outcome<(String, Arc<Document>)> {
        let mut parts: Vec<&str> = from.split('/').collect();
        parts.pop();
        for part in file.split('/').filter(|part| *part != ".") {
            if part != ".." || parts.pop().is_none() {
                parts.push(part);
            }
        }
        let beside = parts.join("/");
        let pack = self.content.packs.packs.get(self.content.files[self.file as usize].pack);
        let Some(files) = pack.map(|pack| &pack.files).filter(|_| is_pack_path(&beside)) else {
            let problem = Diagnostic::error(Code::OutsidePack, format!("the `$ref` `{file}` leads out of the pack"));
            return problem.at(place.clone()).help("copy that schema into the pack, as a `.json` file").fail();
        };
        let Some((path, source)) =
            [beside.as_str(), file].into_iter().find_map(|path| Some((path.to_owned(), files.text(path)?)))
        else {
            let problem = Diagnostic::error(Code::MissingFile, format!("the pack has no schema `{beside}`"));
            return problem.at(place.clone()).maybe_help(did_you_mean(&beside, files.paths())).fail();
        };
        let document =
            self.documents.entry(path.clone()).or_insert_with(|| Arc::new(Document::parse(source.clone()))).clone();
        document.problems.first().map_or(Ok((path, document.clone())), |problem| problem.clone().fail())
    }
}

/// Checks that a pack's schema compiles, refers to kinds that exist, and allows its own defaults.
/// `place` finds where a path inside the schema is written.
pub(super) fn check(
    content: &Content,
    schema: &Schema,
    place: &dyn Fn(&[String]) -> Option<Place>,
    report: &mut Report,
) {
    for kind in schema.references.kinds.iter().filter(|kind| content.kind(kind).is_none()) {
        let problem =
            Diagnostic::error(Code::BadSchema, format!("an `x-ref` here names `{kind}`, which is not a kind"));
        report.push(problem.at(place(&[])).maybe_help(suggestion(kind, content.kinds.keys())));
    }
    let validator = match schema.validator() {
        Ok(validator) => validator,
        Err(error) => {
            let path: Vec<String> = steps(error.instance_path().as_str()).collect();
            let keyword = path.last().map_or("this schema", String::as_str);
            let problem = Diagnostic::error(Code::BadSchema, format!("`{keyword}` cannot have this value in a schema"));
            return report.push(problem.at(place(&path)).help(error.masked_with("the value").to_string()));
        }
    };
    let Form::Map(map) = &schema.shape.form else { return };
    let defaults: Json = map
        .fields
        .iter()
        .filter_map(|(name, field)| Some((name.to_string(), field.default.as_ref()?.to_json())))
        .collect();
    // What holds only under a condition may not hold of the defaults, as an entry sets more than those.
    let is_certain = |error: &ValidationError<'_>| {
        !matches!(error.kind(), Fault::Required { .. })
            && !steps(error.schema_path().as_str()).any(|key| key == "then" || key == "else")
    };
    for error in validator.iter_errors(&defaults).filter(is_certain) {
        if let Some(field) = steps(error.instance_path().as_str()).next() {
            let problem = word(&error, &format!("the default of `{field}`"), &ANY);
            report.push(problem.at(place(&["properties".into(), field, "default".into()])));
        }
    }
}
