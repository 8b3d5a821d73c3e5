//! "It has +1 to hit."

use content::Json;
use serde_json::json;

use super::amounts::amount;
use super::blanks::{phrase, toggle};
use super::choices::pieces;
use super::sentence::{At, Menu, MenuItem, Sentence, SentencePart, offer};

fn title(figure: &At<'_>) -> String {
    figure.schema()["title"].as_str().unwrap_or(figure.key()).to_owned()
}

fn unused<'a>(modify: &At<'a>) -> impl Iterator<Item = At<'a>> {
    modify.declared().into_iter().filter(|figure| !figure.is_set())
}

/// What else can be done with a change to a figure.
fn alternatives(at: &At<'_>) -> Vec<MenuItem> {
    let whole = if at.value().is_object() { at.value().clone() } else { json!({"add": at.value()}) };
    let only = |field: &str, value: Json| {
        let group = whole.get("group").map(|group| ("group", group.clone()));
        at.set([(field, value)].into_iter().chain(group).collect::<Json>())
    };
    let way = match whole.get("mul") {
        Some(_) => offer("Add to it, in place of multiplying", [only("add", 1.into())]),
        None => offer("Multiply it, in place of adding", [only("mul", 1.5.into())]),
    };
    let grouping = ["Let only the best of a group count", "Let it add up with others"];
    let group = at.child("group").option(grouping, at.key()).after([at.set(whole.clone())]);
    let is_spare = at.parent().children().len() > 1 || at.sentence().child("status").is_set();
    let modify = at.parent();
    let others = unused(&modify).map(|other| offer(title(&other), [at.rekey(other.key(), at.value().clone())]));
    others.chain([way, group]).chain(is_spare.then(|| offer("Leave this out", [at.clear()]))).collect()
}

fn change<'a>(at: &At<'a>) -> Vec<SentencePart<'a>> {
    let (spot, group) = (at.clone(), at.child("group"));
    let add = if at.value().is_object() { at.child("add") } else { at.clone() };
    let amounts = [(add, "+"), (at.child("mul"), "×")].into_iter().filter(|(spot, _)| spot.is_set());
    let mut parts = vec!["and".into()];
    parts.extend(amounts.map(|(spot, sign)| amount(&spot, sign)));
    parts.push(at.child("which").menu(title(at), move || alternatives(&spot)).into());
    if group.is_set() {
        parts.extend(["if that is the best in the group".into(), group.text("a name", SentencePart::SHORT, true)]);
    }
    parts
}

/// A bonus's first line, and what adds to that.
pub fn heading<'a>(at: &At<'a>) -> (Sentence<'a>, Menu<'a>) {
    let (to, modify, status) = (at.child("to"), at.child("modify"), at.child("status"));
    let mut changes: Vec<SentencePart<'a>> = modify.children().iter().flat_map(change).collect();
    changes.extend(status.is_set().then(|| ["and".into()].into_iter().chain(phrase(&status))).into_iter().flatten());
    let verb = if to.value().is_object() && !to.child("of").is_set() { "have" } else { "has" };
    let parts = pieces(&to).into_iter().chain([verb.into()]).chain(changes.into_iter().skip(1));
    let adding = modify.clone().menu("Change more…", move || {
        let figures = unused(&modify).map(|figure| offer(title(&figure), [figure.set(1)]));
        figures.chain(toggle(&status, ["give", "do not give"])).collect()
    });
    (Sentence::new(0, parts), adding)
}
