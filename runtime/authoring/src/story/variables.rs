//! Variables: declaring, setting and testing them. A name that is typed for the first time is declared by itself.

use battle::actions::ActionKind;
use battle::sketching::fields;
use content::pack::to_kebab;
use content::{Json, LARGEST, SCENARIOS};
use serde_json::json;

use super::sentence::{At, FieldEdit, Menu, MenuItem, Paragraph, Sentence, SentencePart, offer};
use super::{CAMPAIGNS, StoryForm};

const VARIABLES: &str = "variables";
/// The variable that every campaign has.
const POINTS: &str = "points";
/// Each test's field, and its words. The first is that of a plain value.
const TESTS: [(&str, &str); 4] = [("", "is"), ("not", "is not"), ("min", "is at least"), ("max", "is at most")];
const NUMBERS: std::ops::RangeInclusive<i64> = -(LARGEST as i64)..=LARGEST as i64;

/// A variable that a blank can name.
struct Known {
    name: String,
    start: Json,
    is_new: bool,
}

/// What a variable that holds such values is before it is set.
fn blank(value: &Json) -> Json {
    match value {
        Json::Number(_) => 0.into(),
        Json::String(_) => "".into(),
        _ => false.into(),
    }
}

impl StoryForm {
    /// The variables that it declares or writes, each with its starting value.
    pub fn variables(&self) -> Vec<(String, Json)> {
        let written = self.actions().into_iter().flat_map(|action| {
            let answers = action.child("answers").children().into_iter().map(|answer| answer.child("set"));
            answers.chain([action.child("set"), action.child("add")])
        });
        let written =
            written.flat_map(|declared| fields(declared.value())).map(|(name, value)| (name.clone(), blank(value)));
        let purse = Self::is_campaign(&self.entry.kind).then(|| (POINTS.to_owned(), json!(0)));
        let mut all: Vec<_> =
            fields(&self.value[VARIABLES]).map(|(name, value)| (name.clone(), value.clone())).collect();
        let params = fields(&self.value["params"]).map(|(name, param)| (name.clone(), param["default"].clone()));
        for (name, start) in params.chain(written).chain(purse) {
            if all.iter().all(|(known, _)| *known != name) {
                all.push((name, start));
            }
        }
        all
    }

    /// The scenarios of a campaign, or the campaigns that have a scenario.
    pub(super) fn kin(&self) -> Vec<Self> {
        let scenarios = |story: &Self| {
            let missions = story.at("missions").children();
            missions.iter().map(|mission| mission.child("scenario").words().to_owned()).collect::<Vec<_>>()
        };
        if Self::is_campaign(&self.entry.kind) {
            return scenarios(self).iter().filter_map(|id| self.other(SCENARIOS, id)).collect();
        }
        let campaigns =
            self.snapshot.choices(CAMPAIGNS).into_iter().filter_map(|choice| self.other(CAMPAIGNS, &choice.entry.id));
        campaigns.filter(|campaign| scenarios(campaign).contains(&self.entry.id)).collect()
    }

    /// Its own, those of its kin and, if `typed` is none of them, a new one of each sort.
    fn known(&self, typed: &str) -> Vec<Known> {
        let mut all: Vec<Known> = Vec::new();
        for (name, start) in self.variables().into_iter().chain(self.kin().iter().flat_map(Self::variables)) {
            if all.iter().all(|known| known.name != name) {
                all.push(Known { name, start, is_new: false });
            }
        }
        let name = to_kebab(typed.strip_prefix("set ").or(typed.strip_prefix("add to ")).unwrap_or(typed));
        let name = if name.is_empty() && all.is_empty() { "flag".into() } else { name };
        if !name.is_empty() && all.iter().all(|known| known.name != name) {
            all.extend([json!(false), json!(0), json!("")].map(|start| Known {
                name: name.clone(),
                start,
                is_new: true,
            }));
        }
        all
    }

    /// The starting values, and what adds one.
    pub fn declarations(&self) -> Paragraph<'_> {
        let all = self.at(VARIABLES);
        let offers = move |typed: &str| {
            let undeclared =
                self.known(typed).into_iter().filter(|known| !self.at(VARIABLES).child(&known.name).is_set());
            undeclared
                .map(|known| {
                    known.offer(self, &known.name, self.at(VARIABLES).child(&known.name).set(known.start.clone()))
                })
                .collect()
        };
        let sentences = all.children().iter().map(declaration).collect();
        Paragraph {
            additions: vec![all.open_menu("Add a variable…", offers)], ..all.paragraph("Variables", sentences)
        }
    }
}

impl Known {
    /// Makes a change that uses the variable, and declares that if it is not yet.
    fn offer(&self, story: &StoryForm, label: &str, change: FieldEdit) -> MenuItem {
        let declared = story.at(VARIABLES).child(&self.name);
        let sort = match self.start {
            Json::Number(_) => "number",
            Json::String(_) => "text",
            _ => "true or false",
        };
        let declaring = (!declared.is_set() && !story.is_special()).then(|| declared.set(self.start.clone()));
        offer(label, declaring.into_iter().chain([change])).noted(if self.is_new {
            format!("new: {sort}")
        } else {
            sort.into()
        })
    }

    /// A value that is worth setting or testing for.
    fn telling(&self) -> Json {
        match &self.start {
            Json::Number(_) => 1.into(),
            Json::String(_) => "something".into(),
            start => (*start != true).into(),
        }
    }
}

pub fn declaration<'a>(at: &At<'a>) -> Sentence<'a> {
    let (parts, removal) = ([at.key().into(), "starts as".into(), value(at)], at.clear());
    Sentence::new(0, parts).with(at, move || vec![offer("Remove", [removal.clone()])])
}

fn value<'a>(at: &At<'a>) -> SentencePart<'a> {
    let spot = at.clone();
    match at.value() {
        Json::Number(_) => at.number(0, NUMBERS),
        Json::String(_) => at.text("nothing", SentencePart::SHORT, true),
        other => at
            .menu(other.to_string(), move || {
                [true, false].map(|value| offer(value.to_string(), [spot.set(value)])).into()
            })
            .into(),
    }
}

/// The key of `at`, which can be swapped for another variable's.
fn name<'a>(at: &At<'a>, must_count: bool) -> SentencePart<'a> {
    let spot = at.clone();
    let offers = move |typed: &str| {
        let fit = spot.story.known(typed).into_iter().filter(|known| !must_count || known.start.is_number());
        fit.map(|known| known.offer(spot.story, &known.name, spot.rekey(&known.name, known.telling()))).collect()
    };
    at.child("variable").open_menu(at.key(), offers).into()
}

/// The offers to set each variable and to add to each number, which `put` carries out if it can.
pub fn writings(
    story: &StoryForm,
    typed: &str,
    put: impl Fn(ActionKind, &str, Json) -> Option<FieldEdit>,
) -> Vec<MenuItem> {
    let each = |known: Known| {
        let write = |verb, label: &str| {
            Some(known.offer(story, &format!("{label} {}", known.name), put(verb, &known.name, known.telling())?))
        };
        [write(ActionKind::Set, "set"), write(ActionKind::Add, "add to").filter(|_| known.start.is_number())]
    };
    story.known(typed).into_iter().flat_map(each).flatten().collect()
}

fn joined<'a>(map: &At<'a>, each: impl Fn(&At<'a>) -> [SentencePart<'a>; 3]) -> Vec<SentencePart<'a>> {
    map.children().iter().flat_map(|at| ["and".into()].into_iter().chain(each(at))).skip(1).collect()
}

/// "alerted to true and mood to angry".
pub fn settings<'a>(map: &At<'a>) -> Vec<SentencePart<'a>> {
    joined(map, |at| [name(at, false), "to".into(), value(at)])
}

/// "2 to points".
pub fn additions<'a>(map: &At<'a>) -> Vec<SentencePart<'a>> {
    joined(map, |at| [at.number(1, NUMBERS), "to".into(), name(at, true)])
}

/// What an answer or a choice does to variables.
pub fn effects<'a>(holder: &At<'a>, depth: usize) -> Vec<Sentence<'a>> {
    let (set, add) = (holder.child("set"), holder.child("add"));
    let sentence = |(lead, parts, at): (&str, Vec<SentencePart<'a>>, At<'a>)| {
        let spot = at.clone();
        let removal = |at: &At<'_>| offer(format!("Leave {} alone", at.key()), [at.clear()]);
        let removals = move || spot.children().iter().map(removal).collect();
        (!parts.is_empty()).then(|| Sentence::new(depth, [lead.into()].into_iter().chain(parts)).with(&at, removals))
    };
    [("which sets", settings(&set), set), ("which adds", additions(&add), add)]
        .into_iter()
        .filter_map(sentence)
        .collect()
}

/// A sentence for each test of a condition.
pub fn conditions<'a>(condition: &At<'a>, depth: usize) -> Vec<Sentence<'a>> {
    let tests = |variable: At<'a>| if variable.value().is_object() { variable.children() } else { vec![variable] };
    let all = condition
        .children()
        .into_iter()
        .flat_map(|child| tests(child.clone()).into_iter().map(move |test| (child.clone(), test)));
    let sentence = |(place, (variable, test)): (usize, (At<'a>, At<'a>))| {
        let is_alone = test.keys == variable.keys || variable.children().len() == 1;
        let field = if test.keys == variable.keys { "" } else { test.key() };
        let words = TESTS.into_iter().find(|(name, _)| *name == field).map_or(field, |(_, words)| words);
        let (whole, tested) = (variable.clone(), test.clone());
        let others = move || {
            let bound = tested.value().clone();
            let fit = TESTS.into_iter().take(if bound.is_number() { TESTS.len() } else { 2 });
            let change = |field: &str| match field {
                "" => whole.set(bound.clone()),
                _ if is_alone => whole.set(json!({field: bound})),
                _ => tested.rekey(field, bound.clone()),
            };
            fit.map(|(field, words)| offer(words, [change(field)])).collect()
        };
        let mut subject = name(&variable, false);
        if let (SentencePart::Menu(menu), false) = (&mut subject, is_alone) {
            menu.name.push_str(field);
        }
        let lead = if place == 0 { "only if" } else { "and" };
        let parts = [lead.into(), subject, test.child("test").menu(words, others).into(), value(&test)];
        let removal = if is_alone { variable.clear() } else { test.clear() };
        Sentence::new(depth, parts).with(&test, move || vec![offer("Remove", [removal.clone()])])
    };
    all.enumerate().map(sentence).collect()
}

/// The offers to test each variable that a condition does not test yet.
pub fn testings(condition: &At<'_>, lead: &str, typed: &str) -> Vec<MenuItem> {
    let untested = condition.story.known(typed).into_iter().filter(|known| !condition.child(&known.name).is_set());
    let testing = |known: Known| {
        let wanted = if known.start.is_number() { json!({"min": 1}) } else { known.telling() };
        known.offer(condition.story, &format!("{lead}{}", known.name), condition.child(&known.name).set(wanted))
    };
    untested.map(testing).collect()
}

pub fn adding_condition<'a>(condition: &At<'a>) -> Menu<'a> {
    let at = condition.clone();
    condition.open_menu("Only if…", move |typed| testings(&at, "", typed))
}
