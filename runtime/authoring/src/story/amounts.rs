//! The numbers of a sentence, and the names that can stand for them.

use battle::actions::{LIVE_FIELDS, name_of_amount};
use battle::sketching::fields;
use content::pack::bare;
use content::{Kind, LARGEST, Text};
use serde_json::json;

use super::names::in_words;
use super::sentence::{At, Figure, MenuItem, Named, SentencePart, offer};
use crate::trial::piece_kind;

const PARAMS: &str = "params";

fn words(name: &str) -> String {
    name_of_amount(name, |field| Text::verbatim(field.replace('-', " "))).to_string()
}

/// All that could stand for an amount of a special.
fn names(at: &At<'_>) -> Vec<String> {
    let (story, content) = (at.story, at.story.snapshot.content());
    let of_kind =
        |kind: Option<&str>| kind.and_then(|kind| content.kind(kind)).into_iter().flat_map(Kind::number_fields);
    let params = fields(&story.value[PARAMS]).filter(|(_, param)| param["default"].is_number());
    let mut names: Vec<String> = params.map(|(name, _)| name.clone()).collect();
    names.extend(at.trigger().filter(|when| when.has_dealt()).map(|_| "dealt".into()));
    names.extend(matches!(at.takes(), "number" | "integer").then(|| "target".into()));
    let listed = at.sentence().child("choices-from").value().as_str();
    names.extend(of_kind(listed).map(|field| format!("target.{field}")));
    for (party, _) in at.parties().into_iter().filter(|(party, _)| party != "target" || at.takes() == "piece") {
        let owner = if party == "self" { String::new() } else { format!("{party}.") };
        let figures = LIVE_FIELDS.into_iter().chain(of_kind(piece_kind(&story.snapshot)));
        names.extend(figures.map(|field| format!("{owner}{field}")));
    }
    names
}

fn offers(at: &At<'_>) -> Vec<MenuItem> {
    let param = at.story.at(PARAMS).fresh(&format!("{}-{}", at.sentence().key(), bare(at.key())));
    let first = match at.value().is_string() {
        true => offer("a number", [at.set(super::blanks::start(at).filter(|it| it.is_number()).unwrap_or(1.into()))]),
        false => {
            let declared = json!({"type": "number", "default": at.value().as_f64().map_or(&json!(0), |_| at.value())});
            offer("a number that each piece can set", [param.set(declared), at.set(param.key())])
        }
    };
    [first].into_iter().chain(names(at).into_iter().map(|name| offer(words(&name), [at.set(name)]))).collect()
}

/// `sign` is `+` for a number that is added, and `×` for one that multiplies.
pub fn amount<'a>(at: &At<'a>, sign: &'static str) -> SentencePart<'a> {
    let is_param = at.keys.first().is_some_and(|top| top == PARAMS);
    let (schema, spot) = (if is_param { at.parent().value() } else { at.schema() }, at.clone());
    if let Some(name) = at.value().as_str() {
        return at.menu(format!("{sign} {}", words(name)).trim(), move || offers(&spot)).into();
    }
    let (value, is_factor) = (at.value().as_f64().or(schema["default"].as_f64()).unwrap_or(0.0), sign == "×");
    let [least, most] = ["minimum", "maximum"].map(|it| schema[it].as_f64().filter(|it| it.abs() < f64::from(LARGEST)));
    let has_names = at.story.is_special() && schema.get("x-amount").is_some();
    SentencePart::Figure(Figure {
        keys: at.keys.clone(),
        value,
        bounds: [least.or(is_factor.then_some(0.0)), most],
        is_fine: is_factor || most == Some(1.0),
        sign: if value < 0.0 && !is_factor { "" } else { sign },
        names: has_names.then(|| at.child("name").menu("", move || offers(&spot))),
    })
}

/// "20 Gold and 1 Wood".
pub fn of_entries<'a>(map: &At<'a>, kind: &'a str) -> Vec<SentencePart<'a>> {
    let each = |at: At<'a>| {
        let (spot, entries) = (at.clone(), at.story.entries(kind));
        let name = entries.iter().find(|(id, _)| id == at.key()).map_or_else(|| in_words(at.key()), |it| it.1.clone());
        let others = move || {
            let (map, value) = (spot.parent(), spot.value());
            let unused = || entries.iter().filter(|(id, _)| !map.child(id).is_set());
            let swap = |(id, name): &Named| offer(name, [spot.rekey(id, value.clone())]);
            let add = |(id, name): &Named| offer(name, [map.child(id).set(value.clone())]).led_by("and");
            let removal = (map.children().len() > 1).then(|| offer("Leave this out", [spot.clear()]));
            unused().map(swap).chain(unused().map(add)).chain(removal).collect()
        };
        ["and".into(), amount(&at, ""), at.child("which").menu(name, others).into()]
    };
    map.children().into_iter().flat_map(each).skip(1).collect()
}
