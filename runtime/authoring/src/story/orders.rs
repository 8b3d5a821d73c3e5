//! "As its action, choose a cell within 8."

use content::Json;
use serde_json::json;

use super::amounts::amount;
use super::blanks::{phrase, start, toggle};
use super::rules::without;
use super::sentence::{At, FieldEdit, MenuItem, Sentence, SentencePart, offer};
use crate::trial::piece_kind;

const PERS: [(&str, &str); 3] =
    [("turn", "Once a turn, as well as acting,"), ("action", "As its action,"), ("move", "After a move,")];
const TAKES: [(&str, &str); 6] = [
    ("nothing", "nothing"),
    ("piece", "a piece"),
    ("cell", "a cell"),
    ("choice", "one from a list"),
    ("integer", "a whole number"),
    ("number", "a number"),
];
/// What says where an order may be aimed.
pub const AIMS: [&str; 4] = ["target", "within", "beyond", "in-line"];

/// The first of the words is that of a field that is not set.
fn words_of(at: &At<'_>, all: &[(&str, &'static str)]) -> String {
    let found = all.iter().find(|(word, _)| *word == at.words() || !at.is_set());
    found.map_or(at.words(), |(_, words)| words).to_owned()
}

/// Has an order take something else, and leaves it with only the fields that go with that.
fn taking(order: &At<'_>, takes: &str) -> Vec<FieldEdit> {
    let is_aimed = matches!(takes, "piece" | "cell");
    let stale =
        ["target", "choices", "choices-from", "min", "max"].into_iter().chain(AIMS.into_iter().filter(|_| !is_aimed));
    let mut changes = vec![order.child("takes").set(takes)];
    changes.extend(stale.map(|field| order.child(field).clear()));
    let (field, value): (_, Option<Json>) = match takes {
        _ if is_aimed => ("within", start(&order.child("within")).filter(|_| !order.child("within").is_set())),
        "choice" => ("choices-from", piece_kind(&order.story.snapshot).map(Json::from)),
        "nothing" => ("takes", None),
        _ => ("max", Some(json!(10))),
    };
    changes.extend(value.map(|value| order.child(field).set(value)));
    changes.extend(without(order, "target").into_iter().filter(|_| !is_aimed));
    changes
}

/// What can be asked of an order's value, each in the field that says it.
fn demands<'a>(order: &At<'a>) -> Vec<At<'a>> {
    let [target, aims @ ..] = AIMS.map(|field| order.child(field));
    match order.takes() {
        "piece" => [target].into_iter().chain(aims).collect(),
        "cell" => [target.child("on")].into_iter().chain(aims).collect(),
        "choice" => vec![target.child("tag")],
        _ => Vec::new(),
    }
}

/// An order's first line.
pub fn heading<'a>(at: &At<'a>) -> Sentence<'a> {
    let (per, takes, order) = (at.child("per"), at.child("takes"), at.clone());
    let pers = PERS.map(|(word, words)| offer(words, [per.set(word)]));
    let others = move || {
        let others = TAKES.into_iter().filter(|(word, _)| *word != order.takes());
        others.map(|(word, words)| offer(words, taking(&order, word))).collect()
    };
    let mut parts: Vec<SentencePart<'a>> = vec![
        per.menu(words_of(&per, &PERS), move || pers.to_vec()).into(),
        "choose".into(),
        takes.menu(words_of(&takes, &TAKES), others).into(),
    ];
    if at.child("for").words() == "side" {
        parts.splice(..1, ["Once a turn, for the whole side,".into()]);
    }
    match at.takes() {
        "number" | "integer" => {
            parts.extend(["from".into(), amount(&at.child("min"), ""), "to".into(), amount(&at.child("max"), "")]);
        }
        "choice" if at.child("choices-from").is_set() => {
            let kinds = at.story.snapshot.content().kinds().map(|kind| (kind.name.to_string(), kind.name.to_string()));
            parts.extend(["of".into(), at.child("choices-from").choice(kinds.collect(), None)]);
        }
        "choice" => parts.extend(["of".into(), at.child("choices").several(Vec::new(), "nothing")]),
        _ => {}
    }
    parts.extend(demands(at).iter().filter(|demand| demand.is_set()).flat_map(phrase));
    let options: Vec<MenuItem> = demands(at).iter().filter_map(|it| toggle(it, ["Add:", "Leave out:"])).collect();
    let sentence = Sentence::new(0, parts);
    if options.is_empty() { sentence } else { sentence.with(&takes, move || options.clone()) }
}
