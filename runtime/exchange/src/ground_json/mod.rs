//! The level JSON of the game that the ground engine follows, as a pack's tree.

mod custom_units;
mod forces;
mod level;

use std::collections::HashSet;

use self::custom_units::CustomUnit;
pub use self::forces::excuse_misplaced;
use content::diagnostic::{Code, Diagnostic, Help, Span, closest, listed};
use content::pack::yaml::{Body, Node};
use content::pack::{Ordered, to_kebab};

use super::json::{JsonReader, given};
use super::tree::{Converted, Fields};

/// An id is also a file's name, so a long title is cut to this many letters.
const LONGEST_NAME: usize = 48;

/// Which levels of a file to read.
#[derive(Clone, Copy)]
pub enum Levels<'a> {
    All,
    /// With a warning, if there are others.
    First,
    /// By its number from 1, or its name.
    Chosen(&'a str),
}

pub fn is_its_format(root: &Node) -> bool {
    matches!(root.body, Body::List(_)) || root.get("grid").is_some() || root.get("levels").is_some()
}

struct Converter<'r, 'a> {
    json: &'r mut JsonReader<'a>,
    /// Those of the whole file, in the order that they are written.
    custom_units: Vec<CustomUnit<'r>>,
    /// Each key that is not carried over, in words, with where it is first written.
    left_out: Ordered<Span>,
    /// The first of those that looks like a slip, in words.
    slip: Option<String>,
}

/// A file of one level gives it the id `stem`. In a file of several, each id begins with that.
pub fn convert<'r>(json: &'r mut JsonReader<'_>, root: &'r Node, stem: &str, wanted: Levels<'_>) -> Option<Converted> {
    let mut converter = Converter { json, custom_units: Vec::new(), left_out: Ordered::default(), slip: None };
    let (levels, collection) = converter.levels(root)?;
    let (ids, chosen) = (level_ids(levels, stem), converter.choose(levels, wanted)?);
    let definers = collection.map(|root| (root, stem)).into_iter().chain(levels.iter().zip(ids.iter().map(|id| &**id)));
    definers.for_each(|(definer, id)| converter.gather_custom_units(definer, stem, id));

    let (units, mut scenarios) = (converter.custom_unit_entries(), Fields::default());
    for index in chosen {
        scenarios.add(&ids[index], converter.level(&levels[index]));
    }
    converter.report_left_out();
    (!scenarios.0.is_empty()).then_some(Converted { scenarios, units, ..Converted::default() })
}

fn name_of(level: &Node) -> Option<&str> {
    level.get("name")?.text().map(|name| name.trim()).filter(|name| !name.is_empty())
}

/// The part of an id that a name gives, which is none if it has no Latin letter or digit.
fn id_part(name: &str) -> Option<String> {
    let mut part = to_kebab(name);
    part.truncate(LONGEST_NAME);
    Some(part.trim_end_matches('-').to_owned()).filter(|part| !part.is_empty())
}

/// `wanted`, or else that with the first number that makes it free.
fn free_id(wanted: String, is_taken: impl Fn(&str) -> bool) -> String {
    let mut numbered = (2..).map(|number| format!("{wanted}-{number}"));
    if is_taken(&wanted) { numbered.find(|id| !is_taken(id)).unwrap_or_default() } else { wanted }
}

fn level_ids(levels: &[Node], stem: &str) -> Vec<String> {
    let mut taken = HashSet::new();
    let id = |(index, level): (usize, &Node)| {
        let id = match name_of(level).and_then(id_part) {
            _ if levels.len() == 1 => stem.to_owned(),
            Some(name) if !taken.contains(&format!("{stem}-{name}")) => format!("{stem}-{name}"),
            _ => free_id(format!("{stem}-{}", index + 1), |id| taken.contains(id)),
        };
        taken.insert(id.clone());
        id
    };
    levels.iter().enumerate().map(id).collect()
}

impl Converter<'_, '_> {
    /// The levels, and the object that lists them if one does.
    fn levels<'n>(&mut self, root: &'n Node) -> Option<(&'n [Node], Option<&'n Node>)> {
        let (levels, collection) = match root.get("levels").filter(|_| given(root, "grid").is_none()) {
            Some(levels) => {
                (self.json.list(levels, "`levels`")?, self.object(root, "the file", &["levels", "customUnits"]))
            }
            None => (root.one_or_many(), None),
        };
        if levels.is_empty() {
            return self.json.report(root.span, Diagnostic::error(Code::MissingField, "this file has no levels"));
        }
        Some((levels, collection))
    }

    fn choose(&mut self, levels: &[Node], wanted: Levels<'_>) -> Option<std::ops::Range<usize>> {
        let titles = levels.iter().zip(1..).map(|(level, number)| match name_of(level) {
            Some(name) => format!("{number} `{name}`"),
            None => format!("{number}"),
        });
        let (help, first) =
            (Help::command(format!("`--level` takes a number or a name: {}", listed(titles))), levels.first()?.span);
        let choice = match wanted {
            Levels::First if levels.len() > 1 => {
                let message = format!("this file has {} levels, and only the first is fought", levels.len());
                self.json.warn(first, message, Some(help));
                return Some(0..1);
            }
            Levels::All | Levels::First => return Some(0..levels.len()),
            Levels::Chosen(choice) => choice,
        };
        let by_number = choice.parse::<usize>().ok().filter(|number| (1..=levels.len()).contains(number));
        let is_named = |level: &Node| name_of(level).is_some_and(|name| name.to_lowercase() == choice.to_lowercase());
        let index = by_number.map(|number| number - 1).or_else(|| levels.iter().position(is_named));
        index.map(|index| index..index + 1).or_else(|| {
            let problem = Diagnostic::error(Code::UnknownReference, format!("this file has no level `{choice}`"));
            self.json.report(first, problem.help(help))
        })
    }

    /// An object, whose keys beyond those `known` are left out.
    fn object<'n>(&mut self, node: &'n Node, what: &str, known: &[&str]) -> Option<&'n Node> {
        for pair in self.json.object(node, what)?.pairs().iter().filter(|pair| !known.contains(&pair.key.as_str())) {
            if self.leave_out(&pair.key, what, pair.key_span) && self.slip.is_none() && pair.key.len() > 3 {
                let meant = closest(&pair.key, known.iter().filter(|key| node.get(key).is_none()));
                self.slip = meant.map(|meant| format!("did you mean `{meant}` for `{}`?", pair.key));
            }
        }
        Some(node)
    }

    /// Says whether it is the first such key.
    fn leave_out(&mut self, key: &str, what: &str, span: Span) -> bool {
        let before = self.left_out.len();
        self.left_out.entry(format!("`{key}` of {what}").into()).or_insert(span);
        self.left_out.len() > before
    }

    /// Editors and tools add many keys of their own, so one warning names them all.
    fn report_left_out(&mut self) {
        self.left_out.sort_by(|_, a, _, b| a.start.cmp(&b.start));
        if let Some((_, &first)) = self.left_out.first() {
            let keys: Vec<&str> = self.left_out.keys().map(|key| key.as_str()).collect();
            self.json.warn(first, format!("not carried over: {}", keys.join(", ")), self.slip.take().map(Help::from));
        }
    }
}
