//! Sentences that are made from the schema, so that a new word needs no code here.
//!
//! A field's `x-reads` is its phrase: `*repair* {to} by {}`. `{}` is the blank for its own value, `{to}` that of a field
//! beside it, `{yes|no}` the two words of a switch, and `*…*` the menu that swaps the field for another. `x-start` is
//! the value that it is added with.

use battle::actions::ActionKind;
use battle::story::Alternative;
use content::Json;
use serde_json::json;

use super::names::side;
use super::sentence::{At, MenuItem, Named, SentencePart, offer};
use super::{amounts, choices};

/// What sort of blank a spot has.
#[derive(Clone, Copy, PartialEq)]
pub enum Sort<'a> {
    Amount,
    /// An amount of each of some entries of this kind.
    Amounts(&'a str),
    Pieces,
    Place,
    Side,
    /// One of some names.
    Name,
    Names,
    Switch,
    /// Fields that each have a phrase.
    Group,
    Text,
    Other,
}

impl<'a> Sort<'a> {
    pub fn of(at: &At<'a>) -> Self {
        let schema = at.schema();
        let has = |keyword: &str| schema.get(keyword).is_some();
        match schema["type"].as_str() {
            _ if has("x-amount") => Self::Amount,
            _ if has("x-place") => Self::Place,
            _ if let Some(kind) = schema["propertyNames"]["x-ref"].as_str() => Self::Amounts(kind),
            _ if schema["properties"].get("are").is_some() => Self::Pieces,
            _ if at.key() == "side" => Self::Side,
            _ if has("x-ref") || has("enum") || has("x-colour") || at.key() == "tag" => Self::Name,
            Some("array") if schema["items"].get("x-ref").is_some() => Self::Names,
            Some("number" | "integer") => Self::Amount,
            Some("boolean") => Self::Switch,
            Some("string") => Self::Text,
            _ if has("properties") => Self::Group,
            _ => Self::Other,
        }
    }
}

/// What a spot that holds a name can hold.
fn names(at: &At<'_>) -> Vec<Named> {
    let schema = at.schema().get("items").unwrap_or(at.schema());
    let plain = |word: &str| (word.to_owned(), word.replace('-', " "));
    match (schema["x-ref"].as_str(), schema["enum"].as_array().or(schema["examples"].as_array())) {
        (Some(kind), _) => {
            let is_chosen = schema.get("x-words").is_some() && (at.takes() == "choice" || at.words() == "target");
            let chosen = is_chosen.then(|| ("target".to_owned(), "the chosen one".to_owned()));
            let mut entries = at.story.entries(kind);
            entries.sort_by_key(|(id, _)| *id == at.story.entry.id);
            chosen.into_iter().chain(entries).collect()
        }
        (None, Some(words)) => words.iter().filter_map(Json::as_str).map(plain).collect(),
        (None, None) => at.story.tags().iter().map(|tag| plain(tag)).collect(),
    }
}

/// A value to add a field with. `None` if the engine lacks the field, or the packs have nothing for it to name.
pub fn start(at: &At<'_>) -> Option<Json> {
    let (story, first) = (at.story, || Some(Json::from(names(at).into_iter().next()?.0)));
    if let Some(value) = at.schema().get("x-start").filter(|value| story.is_special() || *value != "self") {
        return Some(value.clone());
    }
    match Sort::of(at) {
        Sort::Amount => Some(1.into()),
        Sort::Amounts(kind) => Some(json!({story.entries(kind).into_iter().next()?.0: 10})),
        Sort::Pieces => Some(choices::opponent(at)),
        Sort::Place => Some(at.parties().pop().map_or_else(|| story.landmark(), |(word, _)| word.into())),
        Sort::Side => Some(story.side(1).into()),
        Sort::Name => first(),
        Sort::Names => Some(json!([first()?])),
        Sort::Switch => Some(true.into()),
        Sort::Group | Sort::Text | Sort::Other => None,
    }
}

/// The blanks for a spot's value.
pub fn blank<'a>(at: &At<'a>) -> Vec<SentencePart<'a>> {
    vec![match Sort::of(at) {
        Sort::Amount => amounts::amount(at, ""),
        Sort::Amounts(kind) => return amounts::of_entries(at, kind),
        Sort::Pieces => return choices::pieces(at),
        Sort::Group => return at.children().iter().flat_map(member).collect(),
        Sort::Place if at.value().is_array() => at.cell(),
        Sort::Place => at.choice(at.parties(), (at.key() == "at" && !at.is_set()).then_some("it")),
        Sort::Side => side(at),
        Sort::Name => at.choice(names(at), None),
        Sort::Names => at.several(names(at), "nothing"),
        Sort::Switch => switch(at, "yes", "no"),
        Sort::Text => at.text("a name", SentencePart::SHORT, true),
        Sort::Other => SentencePart::Words(at.value().to_string().replace('"', "")),
    }]
}

fn switch<'a>(at: &At<'a>, yes: &'a str, no: &'a str) -> SentencePart<'a> {
    let (spot, shown) = (at.clone(), if *at.value() == false { no } else { yes });
    at.menu(shown, move || vec![offer(yes, [spot.set(true)]), offer(no, [spot.set(false)])]).into()
}

/// A field of a group, such as the `max` of a pair of bounds.
fn member<'a>(at: &At<'a>) -> Vec<SentencePart<'a>> {
    reading(at, &|words| {
        let spot = at.clone();
        let offers = move || {
            let mut offers = Vec::new();
            for other in spot.parent().declared().into_iter().filter(|other| !other.is_set()) {
                let added = other.offer_of(spot.value().clone(), phrase);
                offers.extend([
                    offer(&added.label, [spot.rekey(other.key(), spot.value().clone())]),
                    added.led_by("and"),
                ]);
            }
            offers.extend((spot.parent().children().len() > 1).then(|| offer("Leave this out", [spot.clear()])));
            offers
        };
        at.child("which").menu(words, offers).into()
    })
}

/// A field's phrase. `verb` makes the part for its words between stars.
fn reading<'a>(at: &At<'a>, verb: &dyn Fn(&str) -> SentencePart<'a>) -> Vec<SentencePart<'a>> {
    let Some(template) = at.schema()["x-reads"].as_str() else {
        return [verb(&at.key().replace('-', " "))].into_iter().chain(blank(at)).collect();
    };
    let mut parts = Vec::new();
    for (place, stretch) in template.split(['{', '}']).enumerate() {
        match (place % 2 == 1, stretch.split_once('|')) {
            (true, Some((yes, no))) => parts.push(switch(at, yes, no)),
            (true, None) => {
                parts.extend(blank(&if stretch.is_empty() { at.clone() } else { at.parent().child(stretch) }))
            }
            (false, _) => {
                let runs = stretch.split('*').map(str::trim).enumerate().filter(|(_, words)| !words.is_empty());
                parts.extend(runs.map(|(place, words)| if place % 2 == 1 { verb(words) } else { words.into() }));
            }
        }
    }
    parts
}

/// A field's phrase, with plain words round its blanks.
pub fn phrase<'a>(at: &At<'a>) -> Vec<SentencePart<'a>> {
    reading(at, &|words| words.into())
}

/// The fields of a map that have a phrase.
pub fn worded<'a>(map: &At<'a>) -> Vec<At<'a>> {
    map.declared().into_iter().filter(|field| field.schema().get("x-reads").is_some()).collect()
}

/// The offer to add a field, or else to leave it out. `leads` are the words before its phrase in each.
pub fn toggle(at: &At<'_>, [adding, dropping]: [&str; 2]) -> Option<MenuItem> {
    if at.is_set() {
        return Some(offer(at.offer_of(at.value().clone(), phrase).led_by(dropping).label, [at.clear()]));
    }
    Some(at.offer_of(start(at)?, phrase).led_by(adding))
}

/// The fields that go with an action, and that its phrase has no blank for.
fn spare_extras<'a>(item: &At<'a>, kind: ActionKind) -> Vec<At<'a>> {
    let template = item.child(kind.field()).schema()["x-reads"].as_str().unwrap_or("");
    kind.extras().iter().filter(|extra| !template.contains(&format!("{{{extra}}}"))).map(|it| item.child(it)).collect()
}

/// An item of a `do`, whose `body` is the field of its verb.
pub fn action<'a>(item: &At<'a>, body: &At<'a>, verb: &dyn Fn(&str) -> SentencePart<'a>) -> Vec<SentencePart<'a>> {
    let extras = item.alternative().into_iter().flat_map(|(kind, _)| spare_extras(item, kind)).filter(At::is_set);
    reading(body, verb).into_iter().chain(extras.flat_map(|extra| phrase(&extra))).collect()
}

pub fn extras(item: &At<'_>, kind: ActionKind) -> Vec<MenuItem> {
    spare_extras(item, kind).iter().filter_map(|extra| toggle(extra, ["Add:", "Leave out:"])).collect()
}

/// An item of a `do` to start from. It keeps the pieces that the item is now done to.
pub fn first_action(item: &At<'_>, kind: ActionKind) -> Option<Json> {
    let (story, takes) = (item.story, |extra: &str| kind.extras().contains(&extra));
    let mut action = json!({kind.field(): start(&item.child(kind.field()))?});
    let is_hostile = matches!(kind, ActionKind::Damage | ActionKind::Hit | ActionKind::Push | ActionKind::Drain);
    let kept = Some(item.child("to").value().clone()).filter(|to| !to.is_null());
    let fresh = || (is_hostile || item.takes() == "piece" || !story.is_special()).then(|| choices::opponent(item));
    // In a special, it is the owner that attacks or jumps.
    let is_own = story.is_special() && matches!(kind, ActionKind::Attack | ActionKind::Teleport);
    if let Some(to) = kept.or_else(fresh).filter(|_| takes("to") && !is_own) {
        action["to"] = to;
    }
    if takes("at") && (!story.is_special() || (kind == ActionKind::Spawn && item.takes() == "cell")) {
        action["at"] = start(&item.child("at"))?;
    }
    Some(action)
}
