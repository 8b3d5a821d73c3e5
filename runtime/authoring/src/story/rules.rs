//! A special's bonuses, events and orders. They have the blanks and the verbs of a scenario's events.

use battle::sentences::When;
use content::{Json, Text};
use serde::Deserialize;
use serde_json::json;

use super::amounts::amount;
use super::blanks::{Sort, phrase, start, worded};
use super::names::in_words;
use super::sentence::{At, FieldEdit, Menu, MenuItem, Paragraph, Sentence, offer};
use super::{StoryForm, actions, bonuses, choices, orders, variables};
use crate::examples::SECTIONS;
use crate::plan::seed::unused;

/// What a `while` is not offered for the owner: the first is among its usual ones, and the rest compare two pieces.
const NOT_OF_ITSELF: [&str; 6] = ["health", "within", "beyond", "stands", "covered", "in-line"];

impl StoryForm {
    /// A special's sentences and parameters, and what adds a sentence.
    pub fn rules(&self) -> (Vec<Paragraph<'_>>, Menu<'_>) {
        let mut paragraphs: Vec<Paragraph<'_>> =
            SECTIONS.iter().flat_map(|section| self.at(section).children()).map(|at| rule(&at)).collect();
        let params = self.at("params");
        let numbers: Vec<_> =
            params.children().into_iter().filter(|it| it.value()["default"].is_number()).map(|it| param(&it)).collect();
        paragraphs.extend((!numbers.is_empty()).then(|| params.paragraph("Numbers that each piece can set", numbers)));
        let is_taken = |key: &str| SECTIONS.iter().any(|section| self.at(section).child(key).is_set());
        let offers = move || {
            let add = |blank: crate::Example| {
                let (key, sentence) = blank.first_sentence()?;
                let spot = self.at(blank.section).child(unused(key, is_taken));
                Some(offer(&blank.name, [spot.set(sentence.clone())]))
            };
            self.snapshot.blank_specials().into_iter().filter_map(add).collect()
        };
        (paragraphs, self.at("sentences").menu("Add a sentence…", offers))
    }
}

fn param<'a>(at: &At<'a>) -> Sentence<'a> {
    let (name, removal) = (in_words(at.key()), at.clear());
    let parts = [name.as_str().into(), "is".into(), amount(&at.child("default"), ""), "unless the piece says".into()];
    Sentence::new(0, parts).with(at, move || vec![offer("Remove", [removal.clone()])])
}

/// Has the items of a sentence speak of the owner in place of a party that is no longer there.
pub fn without(sentence: &At<'_>, party: &str) -> Vec<FieldEdit> {
    let items = sentence.child("do").children();
    let spots = items.iter().flat_map(|item| [item.child("to"), item.child("at"), item.child("to").child("of")]);
    spots.filter(|spot| spot.words() == party).map(|spot| spot.set("self")).collect()
}

fn happening(when: When, is_to_another: bool) -> String {
    when.words(Text::verbatim(if is_to_another { "some piece" } else { "it" }), None).to_string()
}

/// An offer of each thing that can set a special's event off.
fn triggers(event: &At<'_>) -> Vec<MenuItem> {
    let (when, who) = (event.child("when"), event.child("who"));
    let has_buildings = !event.child("do").child(0).child("capture").schema().is_null();
    let known = when.schema()["enum"].as_array().into_iter().flatten();
    let known = known.filter_map(|word| Some((word, When::deserialize(word).ok()?)));
    let known =
        known.filter(|(_, trigger)| has_buildings || !matches!(trigger, When::Captures | When::Joined | When::Steps));
    let own = |(word, trigger): (&Json, When)| {
        let orphans = without(event, "other").into_iter().chain([event.child("against").clear()]);
        let changes = [when.set(word.clone()), who.clear()].into_iter().chain(orphans.filter(|_| !trigger.has_other()));
        offer(happening(trigger, false), changes)
    };
    let another = |(word, trigger): (&Json, When)| {
        let whom = (!who.is_set()).then(|| who.set(json!({"are": "enemies", "within": 2})));
        offer(happening(trigger, true), [when.set(word.clone())].into_iter().chain(whom))
    };
    known.clone().map(own).chain(known.filter(|(_, trigger)| trigger.happens_to_anyone()).map(another)).collect()
}

fn trigger<'a>(event: &At<'a>) -> Sentence<'a> {
    let shown = event.trigger().map_or("choose one".into(), |when| happening(when, event.child("who").is_set()));
    let spot = event.clone();
    Sentence::new(0, ["When".into(), event.child("when").menu(shown, move || triggers(&spot)).into()])
}

/// The fields of a sentence that have a line to themselves: its conditions, and then its limits.
fn clauses<'a>(at: &At<'a>) -> (Vec<At<'a>>, Vec<At<'a>>) {
    let is_in_heading = |field: &At<'_>| field.key() == "status" || orders::AIMS.contains(&field.key());
    let lines = worded(at).into_iter().filter(|field| !is_in_heading(field));
    lines.partition(|field| !matches!(Sort::of(field), Sort::Amount | Sort::Amounts(_)))
}

fn clause<'a>(at: &At<'a>) -> Sentence<'a> {
    let orphans = without(&at.sentence(), "other").into_iter();
    let loses_other = at.key() == "who" && !at.trigger().is_some_and(When::has_other);
    let removal = offer("Remove", orphans.filter(|_| loses_other).chain([at.clear()]));
    Sentence::new(1, phrase(at)).with(at, move || vec![removal.clone()])
}

/// The ways to start a condition that is not there yet.
fn conditions(field: &At<'_>) -> Vec<MenuItem> {
    let tests = |field: &At<'_>| {
        let tests = worded(field).into_iter().filter(|test| !["of", "count", "side"].contains(&test.key()));
        tests.filter_map(|test| Some(json!({test.key(): start(&test)?}))).collect::<Vec<Json>>()
    };
    let has_other = field.trigger().is_none() || field.parties().len() > 1;
    match field.key() {
        "who" => Vec::new(),
        "seen-by" if field.sentence().child("status").words() != "hidden" => Vec::new(),
        "with" | "against-attack"
            if !field.trigger().map_or(field.sentence().parent().key() == "bonuses", When::is_of_a_fight) =>
        {
            Vec::new()
        }
        "against" if !has_other => Vec::new(),
        "against" => tests(field).into_iter().map(|test| field.offer_of(test, phrase)).collect(),
        "while" => {
            let usual = choices::usual(field).into_iter().map(|item| item.led_by("while"));
            let rest = tests(field).into_iter().filter(|it| NOT_OF_ITSELF.iter().all(|key| it[key].is_null()));
            usual.chain(rest.map(|test| field.offer_of(test, phrase))).collect()
        }
        _ => start(field).map(|value| field.offer_of(value, phrase)).into_iter().collect(),
    }
}

fn rule<'a>(at: &At<'a>) -> Paragraph<'a> {
    let (heading, adding) = match at.parent().key() {
        "bonuses" => bonuses::heading(at),
        "events" => (trigger(at), actions::adding(&at.child("do"))),
        _ => (orders::heading(at), actions::adding(&at.child("do"))),
    };
    let (mut terms, limits) = clauses(at);
    let lines = |fields: &[At<'a>]| fields.iter().filter(|field| field.is_set()).map(clause).collect::<Vec<_>>();
    let mut sentences = vec![heading];
    sentences.extend(lines(&terms).into_iter().chain(variables::conditions(&at.child("if"), 1)));
    sentences.extend(at.child("do").children().iter().flat_map(actions::action).chain(lines(&limits)));

    terms.sort_by_key(|field| field.key() != "while");
    let unset = |fields: &[At<'_>]| fields.iter().filter(|it| !it.is_set()).flat_map(conditions).collect::<Vec<_>>();
    let tested = at.child("if");
    let only_if = at.child("conditions").open_menu("Only if…", move |typed| {
        let variables = variables::testings(&tested, "if ", typed).into_iter().filter(|it| !it.note.starts_with("new"));
        unset(&terms).into_iter().chain(variables).collect()
    });
    let limiting = (!limits.is_empty()).then(|| at.child("limits").menu("Limit it…", move || unset(&limits)));
    Paragraph {
        additions: [adding, only_if].into_iter().chain(limiting).collect(),
        ..at.item(sentences, |_| Vec::new())
    }
}
