//! "Union must hold [4, 2] for 3 turns."

use battle::story::{Alternative, GoalKind};
use content::Json;
use serde_json::json;

use super::StoryForm;
use super::names::{LAST_TURN, count_option, place, place_options, side, which};
use super::sentence::{At, FieldEdit, Menu, MenuItem, Paragraph, Sentence, SentencePart, offer};

/// A goal's verb, and what it is for.
fn words(goal: GoalKind) -> (&'static str, &'static str) {
    match goal {
        GoalKind::Destroy => ("destroy", "enemy pieces"),
        GoalKind::Escort => ("escort", "pieces to a place, where they leave"),
        GoalKind::Reach => ("reach", "a place"),
        GoalKind::Hold => ("hold", "a place for some turns"),
        GoalKind::Survive => ("keep alive", "pieces, or survive for some turns"),
        GoalKind::Assault => ("assault", "a planet, with ships that carry troops"),
    }
}

const UNSAID: &str = "do what events decide";

impl StoryForm {
    /// An offer of each goal that the engine has, which `changes` carries out with its field and a value to start from.
    fn goals(&self, changes: impl Fn(&str, Json) -> Vec<FieldEdit>) -> Vec<MenuItem> {
        let exists = |goal: &str| self.has(&format!("/properties/objectives/additionalProperties/properties/{goal}"));
        let start = |goal| match goal {
            GoalKind::Destroy => json!({}),
            GoalKind::Survive => json!({"turns": 5}),
            GoalKind::Hold => json!({"at": self.landmark(), "turns": 3}),
            GoalKind::Escort | GoalKind::Reach | GoalKind::Assault => json!({"at": self.landmark()}),
        };
        let goals = GoalKind::ALL.iter().filter(|goal| exists(goal.field())).map(|&goal| (goal, words(goal)));
        goals.map(|(goal, (verb, note))| offer(verb, changes(goal.field(), start(goal))).noted(note)).collect()
    }

    /// A cell that is on the map, and a building's if the scenario lists one.
    pub(super) fn landmark(&self) -> Json {
        self.at("buildings").children().last().map_or(json!([0, 0]), |building| building.value()["at"].clone())
    }

    /// A scenario's objectives, and what adds one.
    pub fn objectives(&self) -> (Vec<Paragraph<'_>>, Menu<'_>) {
        let all = self.at("objectives");
        let adding = all.clone();
        let offers = move || self.goals(|goal, start| vec![adding.fresh(goal).set(json!({goal: start}))]);
        (all.children().iter().map(objective).collect(), all.menu("Add an objective…", offers))
    }
}

fn objective<'a>(at: &At<'a>) -> Paragraph<'a> {
    let (kind, goal) = at.alternative::<GoalKind>().unzip();
    let (goal, verb) = (goal.unwrap_or_else(|| at.child("goal")), kind.map_or(UNSAID, |kind| words(kind).0));
    let (spot, old) = (at.clone(), goal.clone());
    let others = move || {
        let mut offers = spot.story.goals(|goal, start| vec![old.clear(), spot.child(goal).set(start)]);
        offers.push(offer(UNSAID, [old.clear()]));
        offers
    };
    let is = |field: &str| *at.child(field).value() == true;
    let mut parts = vec![side(&at.child("side")), if is("optional") { "may" } else { "must" }.into()];
    parts.push(at.child("goal").menu(verb, others).into());
    let turns =
        |lead: &str, usual, least| [lead.into(), goal.child("turns").number(usual, least..=LAST_TURN), "turns".into()];
    match kind {
        Some(GoalKind::Destroy) => {
            parts.extend(which(&goal, "every", if goal.child("side").is_set() { "piece" } else { "enemy" }))
        }
        Some(GoalKind::Escort) => {
            parts.extend(which(&goal, "every", "piece").into_iter().chain(["to".into()]).chain(place(&goal)))
        }
        Some(GoalKind::Reach) => {
            parts.extend(place(&goal).into_iter().chain(["with".into()]).chain(which(&goal, "any", "piece")))
        }
        Some(GoalKind::Hold) => parts.extend(place(&goal).into_iter().chain(turns("for", 1, 0))),
        Some(GoalKind::Survive) => {
            parts.extend(which(&goal, "any", "piece"));
            parts.extend(turns("for", 1, 1).into_iter().filter(|_| goal.child("turns").is_set()));
        }
        Some(GoalKind::Assault) => {
            parts.extend(place(&goal));
            parts.extend(["with troops of strength".into(), goal.child("strength").number(1, 1..=1_000_000)]);
        }
        None => {}
    }
    if at.child("by-turn").is_set() {
        parts.extend(["by turn".into(), at.child("by-turn").number(1, 1..=LAST_TURN)]);
    }
    let spot = at.clone();
    let options = move || {
        let mut offers = vec![
            spot.child("by-turn").option(["Give it a last turn", "No last turn"], 10),
            spot.child("optional").option(["Make it optional", "Make it required"], true),
            spot.child("decisive").option(["Let it win by itself", "Do not let it win by itself"], true),
            spot.child("hidden").option(["Hide it until an event opens it", "Show it from the start"], true),
        ];
        offers.extend(place_options(&goal).into_iter().filter(|_| goal.child("at").schema().is_object()));
        let is_counted =
            matches!(kind, Some(GoalKind::Destroy | GoalKind::Escort | GoalKind::Reach | GoalKind::Survive));
        offers.extend(is_counted.then(|| count_option(&goal)));
        let lasting = ["Only for some turns", "For the whole battle"];
        offers.extend((kind == Some(GoalKind::Survive)).then(|| goal.child("turns").option(lasting, 5)));
        offers
    };
    let mut sentences = vec![Sentence::new(0, parts).with(at, options)];
    let notes = [("decisive", "Meeting it wins at once."), ("hidden", "It is hidden until an event opens it.")];
    sentences.extend(notes.into_iter().filter(|(field, _)| is(field)).map(|(_, note)| Sentence::new(1, [note.into()])));
    let text = at.child("text").text("the goal, put into words", SentencePart::LINE, false);
    sentences.push(Sentence::new(1, ["The player reads".into(), text]));
    let (story, old) = (at.story, at.key().to_owned());
    at.item(sentences, move |new| {
        let triggers = story
            .at("events")
            .children()
            .into_iter()
            .flat_map(|event| ["met", "failed"].map(|verb| event.child("when").child(verb)));
        let verdicts =
            story.actions().into_iter().map(|action| action.child("objective").child(&old)).filter(At::is_set);
        let triggers = triggers.filter(|trigger| trigger.words() == old).map(|trigger| trigger.set(new));
        triggers.chain(verdicts.map(|verdict| verdict.rekey(new, verdict.value().clone()))).collect()
    })
}
