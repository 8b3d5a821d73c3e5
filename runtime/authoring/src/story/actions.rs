//! What an event or an order does.

use battle::actions::ActionKind;
use battle::story::Alternative;
use content::Json;
use content::diagnostic::capitalised;
use game::piece_keys::PieceKeys;
use serde::Deserialize;
use serde_json::json;

use super::names::{MOST_PIECES, side};
use super::sentence::{At, Menu, MenuItem, Sentence, SentencePart, offer};
use super::{StoryForm, amounts, blanks, choices, variables};
use crate::EntryId;
use crate::plan::seed::unused;

impl StoryForm {
    /// A key for a piece of a type, which no other piece has, so that events and campaigns can tell it apart.
    fn piece_key(&self, kind: &str) -> String {
        PieceKeys::of(self.snapshot.content()).plain(self.snapshot.key_stem(kind))
    }

    /// A type that a side has already, or else that is on its faction's roster.
    fn usual_type(&self, side: &str) -> Option<String> {
        let first = self.pieces().into_iter().find(|(_, owner)| owner == side);
        let listed = || {
            let faction = EntryId::new("factions", self.at("sides").child(side).child("faction").value().as_str()?);
            Some(self.snapshot.value(&faction, &["roster".into()])?.get(0)?.as_str()?.to_owned())
        };
        first
            .map(|(piece, _)| piece.child("type").words().to_owned())
            .or_else(listed)
            .or(Some(self.types().first()?.0.clone()))
    }

    fn answer_key(&self, stem: &str) -> String {
        let answers = self.answers();
        unused(stem, |key| answers.iter().any(|(taken, _)| taken == key))
    }

    /// What the menu calls an action, and an item of `do` to start from. `None` if the story has nothing to do it with.
    fn sample(&self, item: &At<'_>, kind: ActionKind) -> Option<(&'static str, Json)> {
        let (first, second) = (self.side(0), self.side(1));
        let (label, value) = match kind {
            ActionKind::Say => ("say something", json!("")),
            ActionKind::Ask => {
                let answers = json!({self.answer_key("agree"): {"text": "Very well"}, self.answer_key("refuse"): {"text": "Never"}});
                return Some(("ask a question", json!({kind.field(): "", "answers": answers})));
            }
            ActionKind::Reinforce if !self.is_special() => {
                let kind = self.usual_type(&second)?;
                let late = json!({self.piece_key(&kind): {"type": kind}});
                ("bring in reinforcements", json!({"side": second, "pieces": late}))
            }
            ActionKind::ChangeSide => {
                let mut change = choices::as_map(&choices::opponent(item));
                change["to"] = first.into();
                ("hand pieces to another side", change)
            }
            ActionKind::ChangeTerrain if let Some((party, _)) = item.parties().pop() => {
                ("change terrain", json!({"type": self.entries("terrain").first()?.0, "at": party, "within": 0}))
            }
            ActionKind::ChangeTerrain => {
                ("change terrain", json!({"type": self.entries("terrain").first()?.0, "cells": [[0, 0]]}))
            }
            ActionKind::Objective => {
                ("open or settle an objective", json!({&self.objective_names().first()?.0: "open"}))
            }
            ActionKind::Win => ("a side wins", json!(first)),
            ActionKind::Lose => ("a side loses", json!(first)),
            // `set` and `add` are offered once for each variable.
            _ => return None,
        };
        Some((label, json!({kind.field(): value})))
    }
}

/// Whether its sentence is written here, and not made from its schema.
fn is_told_here(at: &At<'_>, kind: ActionKind) -> bool {
    use ActionKind::*;
    let is_own =
        matches!(kind, Say | Ask | Reinforce | ChangeSide | ChangeTerrain | Set | Add | Objective | Win | Lose);
    is_own && !at.child(kind.field()).schema().is_null()
}

/// An offer of each thing that an item of a `do` can be.
fn verbs(item: &At<'_>, typed: &str) -> Vec<MenuItem> {
    let list = item.parent();
    let put = |action: Json| if list.children().is_empty() { list.set(json!([action])) } else { item.set(action) };
    let offered = |&kind: &ActionKind| {
        if is_told_here(item, kind) {
            return item.story.sample(item, kind).map(|(label, action)| offer(label, [put(action)]));
        }
        let action = blanks::first_action(item, kind)?;
        let read = item
            .offer_of(action.clone(), |item| blanks::action(item, &item.child(kind.field()), &|words| words.into()));
        Some(offer(read.label, [put(action)]))
    };
    let write = |verb: ActionKind, name: &str, value| Some(put(json!({verb.field(): {name: value}})));
    // A scenario is mostly told with the verbs that are written here.
    let mut kinds = ActionKind::ALL.to_vec();
    kinds.sort_by_key(|&kind| !item.story.is_special() && !is_told_here(item, kind));
    kinds.iter().filter_map(offered).chain(variables::writings(item.story, typed, write)).collect()
}

pub fn adding<'a>(list: &At<'a>) -> Menu<'a> {
    let next = list.child(list.children().len());
    list.open_menu("Do something…", move |typed| verbs(&next, typed))
}

/// Moving an item of a list, and removing it.
fn shuffles(at: &At<'_>) -> Vec<MenuItem> {
    let (items, place) = (at.parent().value().as_array().cloned().unwrap_or_default(), at.key().parse().unwrap_or(0));
    let swap = |(label, other): (&str, Option<usize>)| {
        let (other, mut items) = (other.filter(|other| (*other).max(place) < items.len())?, items.clone());
        items.swap(place, other);
        Some(offer(label, [at.parent().set(items)]))
    };
    let moves = [("Move up", usize::checked_sub(place, 1)), ("Move down", Some(place + 1))];
    moves.into_iter().filter_map(swap).chain([offer("Remove", [at.clear()])]).collect()
}

pub fn action<'a>(at: &At<'a>) -> Vec<Sentence<'a>> {
    let (kind, body) = at.alternative::<ActionKind>().unzip();
    let (story, body) = (at.story, body.unwrap_or_else(|| at.child("")));
    let verb = |words: &str| {
        let spot = at.clone();
        SentencePart::from(at.open_menu(words, move |typed| verbs(&spot, typed)))
    };
    let speech = |words, hint| {
        let speaker = at.child("speaker").text("Someone", SentencePart::SHORT, false);
        vec![speaker, verb(words), body.text(hint, SentencePart::LINE, true)]
    };
    let mut below = Vec::new();
    let parts = match kind {
        Some(ActionKind::Say) => speech("says", "what is said"),
        Some(ActionKind::Ask) => {
            below.extend(at.child("answers").children().iter().flat_map(answer));
            speech("asks", "the question")
        }
        Some(ActionKind::Reinforce) => {
            below.extend(body.child("pieces").children().iter().map(arrival));
            vec![verb("Bring in"), "for".into(), side(&body.child("side"))]
        }
        Some(ActionKind::ChangeSide) => {
            let whom = ["to".into(), side(&body.child("to"))];
            [verb("Hand")].into_iter().chain(choices::pieces(&body)).chain(whom).collect()
        }
        Some(ActionKind::ChangeTerrain) => {
            let (cells, may_be_empty) = (body.child("cells"), !story.has("/properties/rows"));
            let chosen = Deserialize::deserialize(cells.value()).unwrap_or_default();
            let terrain = body.child("type").choice(story.entries("terrain"), may_be_empty.then_some("empty space"));
            let (centre, reach) = (body.child("at"), body.child("within"));
            let mut parts = vec![verb("Turn")];
            if centre.is_set() {
                parts.extend(["the map within".into(), amounts::amount(&reach, ""), "of".into()]);
                parts.extend(blanks::blank(&centre));
            } else {
                parts.push(SentencePart::Cells { keys: cells.keys, cells: chosen, reach: 0, is_list: true });
            }
            parts.into_iter().chain(["into".into(), terrain]).collect()
        }
        Some(ActionKind::Set) => [verb("Set")].into_iter().chain(variables::settings(&body)).collect(),
        Some(ActionKind::Add) => [verb("Add")].into_iter().chain(variables::additions(&body)).collect(),
        Some(ActionKind::Objective) => {
            [verb("Mark")].into_iter().chain(body.children().iter().flat_map(verdict)).collect()
        }
        Some(ActionKind::Win) => vec![side(&body), verb("wins")],
        Some(ActionKind::Lose) => vec![side(&body), verb("loses")],
        Some(_) => blanks::action(at, &body, &|words| {
            // In a scenario each line starts a sentence, unless it starts with "have".
            let is_first = body.schema()["x-reads"].as_str().is_none_or(|words| words.starts_with('*'));
            verb(&if is_first && !story.is_special() { capitalised(words) } else { words.to_owned() })
        }),
        None => vec![verb("Do nothing")],
    };
    if at.child("side").is_set() && kind == Some(ActionKind::Ask) {
        below.insert(0, Sentence::new(2, ["It is asked of".into(), side(&at.child("side"))]));
    }
    if at.child("picture").is_set() {
        below.insert(
            0,
            Sentence::new(2, ["It shows".into(), at.child("picture").choice(story.pictures(), Some("no picture"))]),
        );
    }
    let spot = at.clone();
    let options = move || {
        let generic = kind.filter(|&kind| !is_told_here(&spot, kind));
        let mut offers = generic.map(|kind| blanks::extras(&spot, kind)).unwrap_or_default();
        if kind == Some(ActionKind::Ask) {
            offers
                .push(offer("Add an answer", [spot.child("answers").child(story.answer_key("answer")).set(json!({}))]));
            offers.push(spot.child("side").option(["Ask another side", "Ask the first side"], story.side(1)));
        }
        let picture =
            story.pictures().into_iter().next().filter(|_| matches!(kind, Some(ActionKind::Say | ActionKind::Ask)));
        offers.extend(picture.map(|(file, _)| spot.child("picture").option(["Show a picture", "No picture"], file)));
        let kind = story.usual_type(body.child("side").words()).filter(|_| kind == Some(ActionKind::Reinforce));
        let another = |kind: String| body.child("pieces").child(story.piece_key(&kind)).set(json!({"type": kind}));
        offers.extend(kind.map(|kind| offer("Add more pieces", [another(kind)])));
        offers.into_iter().chain(shuffles(&spot)).collect()
    };
    [Sentence::new(1, parts).with(at, options)].into_iter().chain(below).collect()
}

/// The offer to remove one of a map's keys, unless it is the last.
fn spare(at: &At<'_>) -> Option<MenuItem> {
    (at.parent().children().len() > 1).then(|| offer("Remove", [at.clear()]))
}

fn answer<'a>(at: &At<'a>) -> Vec<Sentence<'a>> {
    let spot = at.clone();
    let offers = move |typed: &str| {
        let put = |verb, name: &str, value| (verb == ActionKind::Set).then(|| spot.child("set").child(name).set(value));
        let offers = variables::writings(spot.story, typed, put);
        spare(&spot).into_iter().chain(offers).collect()
    };
    let text = at.child("text").text(&super::names::in_words(at.key()), SentencePart::LINE, false);
    let first =
        Sentence { more: Some(at.child("more").open_menu("…", offers)), ..Sentence::new(2, ["Answer".into(), text]) };
    [first].into_iter().chain(variables::effects(at, 3)).collect()
}

fn arrival<'a>(at: &At<'a>) -> Sentence<'a> {
    let (story, kind, piece) = (at.story, at.child("type"), at.clone());
    // A key that only says the type follows it, unless something names that key.
    let retype = move |(id, name): (String, String)| {
        let (quoted, mut value) = (format!("\"{}\"", piece.key()), piece.value().clone());
        let mentions = |form: &StoryForm| form.value.to_string().matches(&quoted).count();
        let is_named =
            mentions(story) > 1 || story.kin().iter().any(|other| other.entry != story.entry && mentions(other) > 0);
        let follows = story.snapshot.is_key_of(piece.key(), piece.child("type").words())
            && !story.snapshot.is_key_of(piece.key(), &id);
        value["type"] = id.as_str().into();
        offer(name, [if follows && !is_named { piece.rekey(&story.piece_key(&id), value) } else { piece.set(value) }])
    };
    let kind = kind.menu(story.type_name(kind.words()), move || story.types().into_iter().map(&retype).collect());
    let mut parts = vec![at.child("count").number(1, 1..=MOST_PIECES), kind.into()];
    match ["at", "near"].into_iter().find(|field| at.child(field).is_set()) {
        Some(field) => parts.extend([field.into(), at.child(field).cell()]),
        None => parts.push("where the game deploys them".into()),
    }
    let spot = at.clone();
    let placing = ["Choose their cell", "Let the game deploy them"];
    Sentence::new(2, parts).with(at, move || {
        let cell = spot.child(if spot.child("near").is_set() { "near" } else { "at" });
        [cell.option(placing, json!([0, 0]))].into_iter().chain(spare(&spot)).collect()
    })
}

fn verdict<'a>(at: &At<'a>) -> [SentencePart<'a>; 4] {
    let spot = at.clone();
    let others = move || {
        let rekey = |(key, name): (String, String)| offer(name, [spot.rekey(&key, spot.value().clone())]);
        spot.story.objective_names().into_iter().map(rekey).collect()
    };
    let statuses = ["open", "met", "failed", "hidden"].map(|status| (status.to_owned(), status.to_owned()));
    let objective = at.child("objective").menu(super::names::in_words(at.key()), others);
    ["the objective".into(), objective.into(), "as".into(), at.choice(statuses.into(), None)]
}
