//! "When this, if that, do these."

use content::Json;
use serde_json::json;

use super::names::{LAST_TURN, count_option, place, place_option, side, which};
use super::sentence::{At, FieldEdit, Menu, MenuItem, Paragraph, Sentence, SentencePart, offer};
use super::{StoryForm, actions, variables};

impl StoryForm {
    /// An offer of each thing that can set an event off, which `changes` carries out with a stem for its key and its `when`.
    fn triggers(&self, changes: impl Fn(&str, Json) -> FieldEdit) -> Vec<MenuItem> {
        let (objective, answer) = (self.objective_names().into_iter().next(), self.answers().into_iter().next());
        let has_buildings = self.has("/properties/events/additionalProperties/properties/when/properties/taken");
        let all = [
            ("turn", "turn", "a turn starts", Some(json!(2))),
            ("enters", "arrival", "a piece enters a place", Some(json!({"at": self.landmark(), "side": self.side(0)}))),
            ("lost", "loss", "a piece is lost", Some(json!({"side": self.side(0)}))),
            ("damaged", "damage", "a piece is damaged", Some(json!({"side": self.side(0), "below": 50}))),
            ("taken", "capture", "a building is taken", has_buildings.then(|| json!({"at": self.landmark()}))),
            ("met", "success", "an objective is met", objective.clone().map(|(key, _)| key.into())),
            ("failed", "failure", "an objective fails", objective.map(|(key, _)| key.into())),
            ("answer", "answer", "a question is answered", answer.map(|(key, _)| key.into())),
        ];
        let offered =
            all.into_iter().filter_map(|(field, stem, label, start)| Some((stem, label, json!({field: start?}))));
        let offered = offered.chain([("condition", "its conditions hold", json!({}))]);
        offered.map(|(stem, label, when)| offer(format!("when {label}"), [changes(stem, when)])).collect()
    }

    /// A scenario's events, and what adds one.
    pub fn events(&self) -> (Vec<Paragraph<'_>>, Menu<'_>) {
        let all = self.at("events");
        let adding = all.clone();
        let start = move |stem: &str, when: Json| {
            let event = if when == json!({}) { json!({"do": []}) } else { json!({"when": when, "do": []}) };
            adding.fresh(&format!("on-{stem}")).set(event)
        };
        (all.children().iter().map(event).collect(), all.menu("Add an event…", move || self.triggers(&start)))
    }
}

fn trigger<'a>(event: &At<'a>) -> Sentence<'a> {
    let (story, when) = (event.story, event.child("when"));
    let verb = |words: &str| {
        let at = when.clone();
        SentencePart::from(when.menu(words, move || story.triggers(|_, new| at.set(new))))
    };
    let trigger = when.children().into_iter().find(|trigger| trigger.key() != "every");
    let trigger = trigger.unwrap_or_else(|| when.child(if when.child("every").is_set() { "turn" } else { "" }));
    let repeats = *event.child("repeat").value() == true;
    let mut parts: Vec<SentencePart<'a>> = vec![if repeats { "Whenever" } else { "When" }.into()];
    let objective = |words| ["the objective".into(), trigger.choice(story.objective_names(), None), verb(words)];
    match trigger.key() {
        "turn" => {
            let every = when.child("every");
            parts.extend([
                "turn".into(),
                trigger.number(every.value().as_i64().unwrap_or(1), 1..=LAST_TURN),
                verb("starts"),
            ]);
            let again = ["and every".into(), every.number(1, 1..=LAST_TURN), "turns after".into()];
            parts.extend(again.into_iter().filter(|_| every.is_set()));
        }
        "enters" => {
            parts.extend(which(&trigger, "any", "piece").into_iter().chain([verb("enters")]).chain(place(&trigger)))
        }
        "lost" => parts.extend(which(&trigger, "any", "piece").into_iter().chain([verb("is lost")])),
        "damaged" => {
            parts.extend(which(&trigger, "any", "piece"));
            parts.extend([
                verb("is damaged"),
                "to below".into(),
                trigger.child("below").number(100, 1..=100),
                "percent".into(),
            ]);
        }
        "taken" => parts.extend([
            side(&trigger.child("side")),
            verb("takes the building"),
            "at".into(),
            trigger.child("at").cell(),
        ]),
        "met" => parts.extend(objective("is met")),
        "failed" => parts.extend(objective("fails")),
        "answer" => parts.extend([verb("the answer is"), trigger.choice(story.answers(), None)]),
        _ => parts.push(verb("its conditions hold")),
    }
    let repeat = event.child("repeat");
    let options = move || {
        let mut offers = vec![repeat.option(["Every time that it happens", "Only the first time"], true)];
        let again = || trigger.parent().child("every").option(["Again every few turns", "Only in that turn"], 2);
        offers.extend((trigger.key() == "turn").then(again));
        offers.extend((trigger.key() == "enters").then(|| place_option(&trigger)));
        offers.extend(["enters", "lost", "damaged"].contains(&trigger.key()).then(|| count_option(&trigger)));
        offers
    };
    Sentence::new(0, parts).with(&when, options)
}

fn event<'a>(at: &At<'a>) -> Paragraph<'a> {
    let mut sentences = vec![trigger(at)];
    sentences.extend(variables::conditions(&at.child("if"), 1));
    sentences.extend(at.child("do").children().iter().flat_map(actions::action));
    let additions = vec![actions::adding(&at.child("do")), variables::adding_condition(&at.child("if"))];
    Paragraph { additions, ..at.item(sentences, |_| Vec::new()) }
}
