//! Paths such as `weapons.laser-cannon.bands.short`: what is there, who set it, and `--set`.

use serde::Serialize;

use super::merge::from_base;
use super::references::ambiguous;
use super::run::Run;
use super::value::Value;
use super::{Content, Entry, Json, Kind, RULES, TESTS};
use crate::diagnostic::{Code, Diagnostic, Fact, Outcome, Place, Source, Span, suggestion};
use crate::pack::bare;
use crate::pack::yaml::{Body, Document, Node, Pair};

/// One step in the history of a value.
#[derive(Clone, Debug, Serialize)]
pub struct Setter {
    /// The pack that wrote it, `--set`, or nothing for a default.
    pub pack: Option<String>,
    /// The file it is written in.
    pub file: Option<String>,
    /// The line it is written on.
    pub line: Option<usize>,
    /// The value after this step; null once deleted.
    pub value: Json,
    /// That line, as written.
    pub source: Option<String>,
}

fn bad_path(message: String) -> Diagnostic {
    Diagnostic::error(Code::BadPath, message)
}

impl Content {
    /// The kind that a user named.
    pub fn find_kind(&self, name: &str) -> Outcome<&Kind> {
        let names = self.kinds.keys().filter(|name| *name != TESTS);
        let unknown = || bad_path(format!("there is no kind `{name}`")).stating(Fact::UnknownKind);
        self.kind(name).ok_or_else(|| unknown().maybe_help(suggestion(name, names)).into())
    }

    /// The entry that a user named, by `pack:id` or by a bare id that only one pack has.
    pub fn find_entry<'a>(&self, kind: &'a Kind, id: &str) -> Outcome<&'a Entry> {
        let everyone = self.packs.packs.len();
        let mut candidates = self.candidates(kind, everyone, id);
        let deletion = candidates.first().and_then(|&index| kind.entries[index].merged.deleted);
        candidates.retain(|&index| kind.entries[index].exists());
        let missing = Diagnostic::error(Code::UnknownReference, format!("there is no {} `{id}`", kind.noun));
        match (candidates.as_slice(), deletion) {
            (&[only], _) => Ok(&kind.entries[only]),
            ([], Some((file, span))) => missing.related(self.place_in(file, span), "deleted here").fail(),
            ([], None) => missing.maybe_help(self.advise(kind, everyone, id)).fail(),
            (several, _) => ambiguous(kind, id, several).fail(),
        }
    }

    /// The merged value at a path, with its defaults.
    pub fn show(&self, path: &str) -> Outcome<Json> {
        match self.find_kind(path) {
            Ok(kind) if !kind.is_tree() => {
                Ok(kind.entries().map(|entry| (entry.id.to_string(), self.json(kind, entry))).collect())
            }
            _ => self.follow(path).map(|(.., value)| value),
        }
    }

    /// The same path, with every id in it qualified.
    pub fn full_path(&self, path: &str) -> Outcome<String> {
        let (kind, entry, keys, _) = self.follow(path)?;
        let start = [kind.name.as_str()].into_iter().chain((!kind.is_tree()).then_some(entry.id.as_str()));
        Ok(start.chain(keys.iter().map(String::as_str)).collect::<Vec<_>>().join("."))
    }

    /// The entry that a path leads into, the keys from there on as they are stored, and the value.
    fn follow(&self, path: &str) -> Outcome<(&Kind, &Entry, Vec<String>, Json)> {
        let mut steps = path.split('.');
        let kind = self.find_kind(steps.next().unwrap_or(""))?;
        let entry = match if kind.is_tree() {
            kind.entries.first().map(|(_, rules)| Ok(rules))
        } else {
            steps.next().map(|id| self.find_entry(kind, id))
        } {
            Some(entry) => entry?,
            None => {
                return bad_path(format!("`{path}` is a whole kind"))
                    .help(format!("add an id, as in `{path}.ID`"))
                    .fail();
            }
        };
        let whole = self.json(kind, entry);
        let (mut found, mut keys) = (&whole, Vec::new());
        for step in steps {
            let names: Vec<String> = match found {
                Json::Object(fields) => fields.keys().cloned().collect(),
                Json::Array(items) => (0..items.len()).map(|place| place.to_string()).collect(),
                _ => Vec::new(),
            };
            let fitting: Vec<&String> = names
                .iter()
                .filter(|name| if names.iter().any(|name| name == step) { *name == step } else { bare(name) == step })
                .collect();
            let &[key] = fitting.as_slice() else {
                let help = if fitting.is_empty() {
                    suggestion(step, names.iter().map(|name| bare(name)))
                } else {
                    suggestion("", &fitting)
                };
                return bad_path(format!("{} has no `{step}`", super::spot(&kind.subject(entry), &keys)))
                    .maybe_help(help)
                    .fail();
            };
            found = key.parse::<usize>().ok().and_then(|place| found.get(place)).unwrap_or_else(|| &found[key]);
            keys.push(key.clone());
        }
        let value = found.clone();
        Ok((kind, entry, keys, value))
    }

    /// Who set the value at a path, in order.
    pub fn explain(&self, path: &str) -> Outcome<Vec<Setter>> {
        let (kind, entry, keys, value) = self.follow(path)?;
        let mut history = self.history(kind, entry, &keys);
        for worked in entry.worked.iter().filter(|worked| keys == [worked.field.as_str()]) {
            let (origin, source) = (worked.value.origin, Some(worked.working.clone()));
            let setter = |place| Setter { source, ..self.setter(origin.file, &place, Some(&worked.value)) };
            history.extend(self.place_of(&origin, false).map(setter));
        }
        if history.last().is_none_or(|last| last.value.is_null() && !value.is_null()) {
            history.push(Setter { pack: None, file: None, line: None, value, source: None });
        }
        Ok(history)
    }

    fn history(&self, kind: &Kind, entry: &Entry, keys: &[String]) -> Vec<Setter> {
        let base = self.base_kind(kind).zip(entry.merged.base).map(|((_, bases), base)| (bases, &bases.entries[base]));
        let rules = self.kind(RULES).filter(|_| keys.first().is_some_and(|key| key == RULES) && !kind.is_tree());
        let beneath = match (base, rules) {
            (Some((bases, base)), _) if keys.first().is_some_and(|field| from_base(&base.value, field).is_some()) => {
                Some((bases, base, keys))
            }
            (_, Some(rules)) => rules.entries.first().map(|(_, tree)| (rules, tree, &keys[1..])),
            _ => None,
        };
        let mut history = beneath.map_or_else(Vec::new, |(kind, entry, keys)| self.history(kind, entry, keys));
        let mut last: Option<Value> = None;
        Run::retrace(self, kind, entry, &mut |file, node, value| {
            let now = value.at(keys);
            let (written, depth) = deepest(node, keys);
            let place = match (now, &last) {
                (Some(now), Some(last)) if now.is_untouched_since(last) => None,
                (Some(now), _) if now.table().is_some() => {
                    (depth == keys.len() || now.origin.file == file).then(|| self.place_in(file, written))
                }
                (Some(now), _) => self
                    .place_of(&now.origin, false)
                    .filter(|_| now.origin.file == file && depth > 0 && !is_inherited(now, beneath)),
                (None, _) => last.as_ref().map(|_| self.place_in(file, written)),
            };
            history.extend(place.map(|place| self.setter(file, &place, now)));
            last = now.cloned();
        });
        history
    }

    fn setter(&self, file: u32, place: &Place, value: Option<&Value>) -> Setter {
        Setter {
            pack: Some(self.pack_name(self.files[file as usize].pack).to_owned()),
            file: Some(place.file().to_owned()),
            line: Some(place.line()),
            value: value.map_or(Json::Null, Value::to_json),
            source: Some(place.excerpt().0.trim().to_owned()),
        }
    }
}

/// Whether a value was only copied from what lies beneath the entry.
fn is_inherited(value: &Value, beneath: Option<(&Kind, &Entry, &[String])>) -> bool {
    beneath.and_then(|(_, entry, keys)| entry.value.at(keys)).is_some_and(|below| below.origin == value.origin)
}

/// Follows keys into what a layer says: the last key reached, and how many were.
fn deepest(mut node: &Node, keys: &[String]) -> (Span, usize) {
    let mut span = node.span;
    for (depth, key) in keys.iter().enumerate() {
        let body = node.get("$replace").unwrap_or(node);
        let Some(pair) = body.pairs().iter().find(|pair| pair.key == key || pair.key == bare(key)) else {
            return (span, depth.max(usize::from(node.get("$replace").is_some())));
        };
        (node, span) = (&pair.value, pair.key_span);
    }
    (span, keys.len())
}

/// Turns `PATH=VALUE` into the file that would say the same.
pub(super) fn parse_setting(number: usize, setting: &str) -> Document {
    let source = Source::new(if number == 0 { "--set".to_owned() } else { format!("--set {}", number + 1) }, setting);
    let refuse = |problem: Diagnostic| Document::made(source.clone(), problem.fail());
    let is_path = |path: &str| (2..=crate::limits::NESTING).contains(&path.split('.').count());
    let Some((path, value)) = setting.split_once('=').filter(|(path, _)| is_path(path)) else {
        let problem =
            bad_path("`--set` takes a path, `=` and a value".into()).at(source.place(Span::of(0..setting.len())));
        return refuse(problem.command_help("for example `--set rules.battle.max-turns=10`"));
    };
    let value_span = Span::of(path.len() + 1..setting.len());
    // Blanking the path keeps the value's offsets. What YAML cannot read is taken as text.
    let parsed = Document::parse(Source::new("", " ".repeat(path.len() + 1) + value)).root;
    let is_structure = value.trim_start().starts_with(['{', '[']);
    let mut node = match parsed {
        Some(node) if is_structure || node.text().is_some() => node,
        _ if value.trim().is_empty() => Node { span: value_span, body: Body::Empty },
        _ if is_structure => {
            return refuse(
                Diagnostic::error(Code::Syntax, "this value is not valid YAML")
                    .at(source.place(value_span))
                    .help("check its brackets and commas"),
            );
        }
        _ => Node { span: value_span, body: Body::Quoted(value.into()) },
    };
    let mut end = path.len();
    for key in path.rsplit('.') {
        let key_span = Span::of(end - key.len()..end);
        node =
            Node { span: key_span, body: Body::Map([Pair { key: key.trim().into(), key_span, value: node }].into()) };
        end = end.saturating_sub(key.len() + 1);
    }
    Document::made(source, Ok(node))
}
