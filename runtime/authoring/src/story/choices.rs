//! A choice of pieces: "friends within 3".

use battle::sentences::When;
use content::Json;
use serde::Deserialize;
use serde_json::json;

use super::blanks::{phrase, start, toggle, worded};
use super::names::filter;
use super::sentence::{At, Menu, MenuItem, Named, SentencePart, offer};

/// With any of these, a choice looks among the pieces, and does not only test one.
const SEARCHES: [&str; 4] = ["are", "within", "beyond", "count"];
/// What a scenario's menu of pieces says by itself.
const FILTERS: [&str; 4] = ["pieces", "side", "type", "tag"];

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// Those that something is done to.
    Each,
    /// What one piece must be like.
    One,
    /// What must be so.
    State,
}

impl<'a> At<'a> {
    /// The bonus, event or order that it is in.
    pub fn sentence(&self) -> Self {
        Self { story: self.story, keys: self.keys.iter().take(2).cloned().collect() }
    }

    /// What sets off the special's event that it is in.
    pub fn trigger(&self) -> Option<When> {
        When::deserialize(self.sentence().child("when").value()).ok()
    }

    /// What the order that it is in takes.
    pub fn takes(&self) -> &'a str {
        self.sentence().child("takes").words()
    }

    /// Those of `self`, `other` and `target` that stand for something here, in that order.
    pub fn parties(&self) -> Vec<Named> {
        let has_other = self.trigger().is_some_and(When::has_other) || self.sentence().child("who").is_set();
        let are_there = [self.story.is_special(), has_other, matches!(self.takes(), "piece" | "cell")];
        let parties = ["self", "other", "target"].into_iter().zip(are_there).filter(|(_, is_there)| *is_there);
        parties.map(|(word, _)| (word.to_owned(), party_name(word).to_owned())).collect()
    }

    fn role(&self) -> Role {
        match self.key() {
            "while" => Role::State,
            "against" | "who" | "seen-by" | "target" => Role::One,
            _ => Role::Each,
        }
    }

    fn wants_none(&self) -> bool {
        self.role() == Role::State && *self.child("count").value() == json!({"max": 0})
    }

    /// The one party that a choice means, if it means one.
    fn party(&self) -> Option<&'a str> {
        let named = self.value().as_str().or(self.child("of").value().as_str());
        let is_own = !self.is_set() || self.role() == Role::State;
        named.or(is_own.then_some("self")).filter(|_| SEARCHES.iter().all(|field| !self.child(field).is_set()))
    }
}

fn party_name(word: &str) -> &'static str {
    match word {
        "other" => "the other",
        "target" => "the target",
        _ => "it",
    }
}

/// The likeliest pieces to do something to.
pub fn opponent(at: &At<'_>) -> Json {
    match at.parties().pop() {
        None => json!({"side": at.story.side(1)}),
        Some(_) if at.role() == Role::One => json!({"are": "enemies"}),
        Some((party, _)) if party == "self" => json!({"are": "enemies", "within": 2}),
        Some((party, _)) => party.into(),
    }
}

/// A choice that may be only a word, as a map that can take more fields.
pub fn as_map(choice: &Json) -> Json {
    if choice.is_object() { choice.clone() } else { json!({"of": choice.as_str().unwrap_or("self")}) }
}

pub fn pieces<'a>(at: &At<'a>) -> Vec<SentencePart<'a>> {
    let (spot, head) = (at.clone(), if at.story.is_special() { head(at) } else { filter(at, "every", "piece") });
    let is_told = |quality: &At<'_>| quality.is_set() && !(quality.key() == "count" && at.wants_none());
    let told = qualities(at).into_iter().filter(is_told).flat_map(|quality| phrase(&quality));
    [head.and(move || narrowings(&spot)).into()].into_iter().chain(told).collect()
}

/// The fields that are told after the first words.
fn qualities<'a>(at: &At<'a>) -> Vec<At<'a>> {
    let is_in_head = |field: &At<'_>| match at.story.is_special() {
        true => field.key() == "of" && at.party().is_some(),
        false => FILTERS.contains(&field.key()),
    };
    worded(at).into_iter().filter(|field| !is_in_head(field)).collect()
}

/// The offers to ask one more thing of the pieces, or one less.
fn narrowings(at: &At<'_>) -> Vec<MenuItem> {
    let has_distance = at.child("within").is_set() || at.child("beyond").is_set();
    let is_apt = |field: &At<'_>| match field.key() {
        _ if field.is_set() => true,
        "of" => has_distance && at.parties().len() > 1,
        "within" | "beyond" => at.key() != "target",
        "count" => at.role() != Role::One && (at.key() != "to" || at.keys.len() > 3),
        // A special is written for any scenario, so it does not know their keys.
        "side" => false,
        _ => true,
    };
    let narrowing = |field: &At<'_>| {
        let is_bare = !at.value().is_object() && at.role() == Role::Each && at.story.is_special();
        let is_adrift = matches!(field.key(), "within" | "beyond") && !at.story.is_special() && !has_distance;
        let centre = start(&at.child("of")).filter(|_| is_adrift).map(|cell| at.child("of").set(cell));
        let before = is_bare.then(|| at.set(as_map(at.value()))).into_iter().chain(centre);
        Some(toggle(field, ["only if", "whether or not"])?.after(before))
    };
    qualities(at).iter().filter(|field| is_apt(field)).filter_map(narrowing).collect()
}

/// The first words of a special's choice.
fn head<'a>(at: &At<'a>) -> Menu<'a> {
    let [each, one] = match at.child("are").words() {
        "friends" => ["friends", "a friend"],
        "enemies" => ["enemies", "an enemy"],
        _ => ["all pieces", "a piece"],
    };
    let shown = match (at.role(), at.party()) {
        (Role::One, _) => one.to_owned(),
        (Role::Each, party) => party.map_or(each, party_name).to_owned(),
        (Role::State, Some(party)) => format!("{} is", party_name(party)),
        (Role::State, None) if at.wants_none() => format!("there is no {}", one.rsplit(' ').next().unwrap_or(one)),
        (Role::State, None) if at.child("count").is_set() => format!("there are {}", each.trim_start_matches("all ")),
        (Role::State, None) => format!("there is {one}"),
    };
    let spot = at.clone();
    at.child("which").menu(shown, move || usual(&spot))
}

/// The choices that most rules want.
pub fn usual(at: &At<'_>) -> Vec<MenuItem> {
    let (are, parties) = (at.child("are"), at.parties());
    let near = |whose: &str, within: i32| json!({"are": whose, "within": within});
    let mut values = Vec::new();
    match at.role() {
        Role::One => {
            let whose = [("an enemy", "enemies"), ("a friend", "friends"), ("a piece", "any")];
            return whose.map(|(label, word)| offer(label, [are.set(word)])).into();
        }
        Role::State => {
            values.extend(start(&at.child("health")).map(|health| json!({"health": health})));
            values.extend([near("enemies", 2), near("friends", 2)]);
            values.push(json!({"are": "enemies", "within": 2, "count": {"max": 0}}));
        }
        Role::Each => {
            // `change-side` has its choice among its own fields.
            let is_bare = at.schema().get("x-words").is_some();
            values.extend(parties.iter().map(|(word, _)| if is_bare { json!(word) } else { json!({"of": word}) }));
            values.extend([near("friends", 3), near("enemies", 3), json!({"within": 1})]);
            for (party, _) in parties.iter().skip(1) {
                values.extend([json!({"within": 1, "of": party}), json!({"are": "enemies", "within": 1, "of": party})]);
            }
            values.extend([json!({"are": "friends"}), json!({"are": "enemies"})]);
        }
    }
    let keeping_side = |mut value: Json| {
        at.value().get("to").into_iter().for_each(|side| value["to"] = side.clone());
        at.offer_of(value, pieces)
    };
    values.into_iter().map(keeping_side).collect()
}
