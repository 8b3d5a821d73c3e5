//! "When this, if that, do these."

use battle::story::{Alternative, TriggerKind};
use content::Json;
use serde_json::json;

use super::names::{LAST_TURN, count_option, place, place_options, side, which};
use super::sentence::{At, FieldEdit, Menu, MenuItem, Paragraph, Sentence, SentencePart, offer};
use super::{StoryForm, actions, variables};

impl StoryForm {
    /// An offer of each thing that can set an event off, which `changes` carries out with a stem for its key and its `when`.
    fn triggers(&self, changes: impl Fn(&str, Json) -> FieldEdit) -> Vec<MenuItem> {
        let objective = || Some(json!(self.objective_names().first()?.0));
        let exists =
            |field| self.has(&format!("/properties/events/additionalProperties/properties/when/properties/{field}"));
        let offered = TriggerKind::ALL.iter().filter(|kind| exists(kind.field())).filter_map(|kind| {
            let (stem, label, start) = match kind {
                TriggerKind::Turn => ("turn", "a turn starts", json!(2)),
                TriggerKind::Enters => {
                    ("arrival", "a piece enters a place", json!({"at": self.landmark(), "side": self.side(0)}))
                }
                TriggerKind::Lost => ("loss", "a piece is lost", json!({"side": self.side(0)})),
                TriggerKind::Damaged => ("damage", "a piece is damaged", json!({"side": self.side(0), "below": 50})),
                TriggerKind::Taken => ("capture", "a building is taken", json!({"at": self.landmark()})),
                TriggerKind::Met => ("success", "an objective is met", objective()?),
                TriggerKind::Failed => ("failure", "an objective fails", objective()?),
                TriggerKind::Answer => ("answer", "a question is answered", json!(self.answers().first()?.0)),
            };
            Some((stem, label, json!({kind.field(): start})))
        });
        let offered = offered.chain([("condition", "its conditions hold", json!({}))]);
        let entering = self.regions().into_iter().map(|(key, name)| {
            let when = json!({"enters": {"region": key, "side": self.side(0)}});
            offer(format!("when a piece enters {name}"), [changes(&key, when)])
        });
        offered
            .map(|(stem, label, when)| offer(format!("when {label}"), [changes(stem, when)]))
            .chain(entering)
            .collect()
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
    let (kind, trigger) = when.alternative::<TriggerKind>().unzip();
    let trigger = trigger.unwrap_or_else(|| when.child(""));
    let repeats = *event.child("repeat").value() == true;
    let mut parts: Vec<SentencePart<'a>> = vec![if repeats { "Whenever" } else { "When" }.into()];
    let objective = |words| ["the objective".into(), trigger.choice(story.objective_names(), None), verb(words)];
    match kind {
        Some(TriggerKind::Turn) => {
            let every = when.child("every");
            parts.extend([
                "turn".into(),
                trigger.number(every.value().as_i64().unwrap_or(1), 1..=LAST_TURN),
                verb("starts"),
            ]);
            let again = ["and every".into(), every.number(1, 1..=LAST_TURN), "turns after".into()];
            parts.extend(again.into_iter().filter(|_| every.is_set()));
        }
        Some(TriggerKind::Enters) => {
            parts.extend(which(&trigger, "any", "piece").into_iter().chain([verb("enters")]).chain(place(&trigger)))
        }
        Some(TriggerKind::Lost) => parts.extend(which(&trigger, "any", "piece").into_iter().chain([verb("is lost")])),
        Some(TriggerKind::Damaged) => {
            parts.extend(which(&trigger, "any", "piece"));
            parts.extend([
                verb("is damaged"),
                "to below".into(),
                trigger.child("below").number(100, 1..=100),
                "percent".into(),
            ]);
        }
        Some(TriggerKind::Taken) => parts.extend([
            side(&trigger.child("side")),
            verb("takes the building"),
            "at".into(),
            trigger.child("at").cell(),
        ]),
        Some(TriggerKind::Met) => parts.extend(objective("is met")),
        Some(TriggerKind::Failed) => parts.extend(objective("fails")),
        Some(TriggerKind::Answer) => parts.extend([verb("the answer is"), trigger.choice(story.answers(), None)]),
        None => parts.push(verb("its conditions hold")),
    }
    let repeat = event.child("repeat");
    let options = move || {
        let mut offers = vec![repeat.option(["Every time that it happens", "Only the first time"], true)];
        let again = || trigger.parent().child("every").option(["Again every few turns", "Only in that turn"], 2);
        offers.extend((kind == Some(TriggerKind::Turn)).then(again));
        offers.extend(place_options(&trigger).into_iter().filter(|_| kind == Some(TriggerKind::Enters)));
        let is_counted = matches!(kind, Some(TriggerKind::Enters | TriggerKind::Lost | TriggerKind::Damaged));
        offers.extend(is_counted.then(|| count_option(&trigger)));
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
