//! How a hit came about: each term of each figure, with the special behind it.

use crate::words::{tr_engine, tr_of};
use battle::{Event, Topic};
use eframe::egui::{Align, Layout, RichText, Ui};
use serde_json::Value as Json;

use crate::theme::{CARD_WIDTH, GAP, Palette};
use crate::words::{phrase, tr};

/// How many lines apart a shot and what it did may be.
const REACH: usize = 12;
/// What a hit can be caused by that is told of as a shot or an arrival.
const FIRED: [&str; 3] = ["beam", "spinal", "missile"];

struct Term {
    reason: String,
    is_special: bool,
    add: f64,
}

/// One figure, worked out.
struct Sum {
    heading: String,
    terms: Vec<Term>,
    result: String,
    is_share: bool,
}

fn is_fire(event: &Event) -> bool {
    matches!(event.kind.as_str(), "shot" | "launch" | "arrival" | "attack")
}

fn is_blow(event: &Event) -> bool {
    matches!(event.kind.as_str(), "hit" | "damage")
}

/// The shot and the hit that the event at a place is part of. `at` gives the event at any place.
pub fn exchange<'a>(at: impl Fn(usize) -> Option<&'a Event>, place: usize) -> Vec<&'a Event> {
    let is_between = |event: &&Event| matches!(event.topic, Topic::Damage | Topic::Special) && !is_blow(event);
    let is_fired = |blow: &Event| blow.data.get("cause").is_none_or(|cause| FIRED.iter().any(|name| cause == name));
    let has_landed = |fire: &Event| fire.kind == "attack" || fire.data.get("hit").is_some_and(|hit| *hit == true);
    let before = |place: usize| {
        (1..=REACH.min(place))
            .filter_map(|back| Some((place - back, at(place - back)?)))
            .find(|(_, event)| !is_between(event))
    };
    match at(place) {
        Some(fire) if is_fire(fire) => {
            let next = (place + 1..place + REACH).filter_map(&at).find(|event| !is_between(event));
            [fire].into_iter().chain(next.filter(|blow| has_landed(fire) && is_blow(blow) && is_fired(blow))).collect()
        }
        Some(blow) if is_blow(blow) => {
            let fire =
                before(place).map(|(_, fire)| fire).filter(|fire| is_fire(fire) && has_landed(fire) && is_fired(blow));
            fire.into_iter().chain([blow]).collect()
        }
        Some(outcome) if outcome.topic == Topic::Damage => {
            before(place).filter(|(_, blow)| is_blow(blow)).map(|(place, _)| exchange(at, place)).unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

fn rounded(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (number * 100.0).round() / 100.0 + 0.0
}

struct Reading<'a>(&'a Event);

impl Reading<'_> {
    fn number(&self, key: &str) -> f64 {
        rounded(self.0.data.get(key).and_then(Json::as_f64).unwrap_or(0.0))
    }

    fn is(&self, key: &str) -> bool {
        self.0.data.get(key).is_some_and(|value| *value == true)
    }

    fn terms(&self, figure: &str) -> Vec<Term> {
        let all = self.0.data.get("modifiers").and_then(Json::as_array).into_iter().flatten();
        let term = |term: &Json| {
            let (reason, special) = (term.get("reason")?.as_str()?, term.get("special").and_then(Json::as_str));
            let reason = special.map_or_else(|| tr_engine(reason), |id| tr_of(content::SPECIALS, id, reason));
            let reason = match special.zip(term.get("sentence").and_then(Json::as_str)) {
                Some((id, key)) => format!("{reason}: {}", tr_of(content::SPECIALS, id, &key.replace('-', " "))),
                None => reason,
            };
            Some(Term { reason, is_special: special.is_some(), add: term.get("add")?.as_f64()? })
        };
        all.filter(|term| term.get("figure").is_some_and(|name| name == figure)).filter_map(term).collect()
    }

    /// With whatever else it takes to make the total, put down to `rest`.
    fn terms_to(&self, figure: &str, total: f64, rest: &'static str) -> Vec<Term> {
        let mut terms = self.terms(figure);
        let left = rounded(total - terms.iter().map(|term| term.add).sum::<f64>());
        let reason = if terms.is_empty() && !self.0.data.contains_key("modifiers") { phrase("in all") } else { rest };
        terms.extend((left.abs() > 0.011).then(|| plain(reason, left)));
        terms
    }

    fn damage(&self) -> Sum {
        let damage = self.number("damage");
        sum(tr("Damage"), self.terms_to("damage", damage, phrase("kept within the limits")), damage.to_string())
    }

    fn shot(&self) -> Vec<Sum> {
        let (roll, modifier, needed) = (self.number("roll"), self.number("modifier"), self.number("needed"));
        let mut terms = vec![plain(phrase("the roll"), roll)];
        terms.extend(self.terms_to("to-hit", modifier, phrase("the fraction, settled by a roll")));
        let total = roll + modifier;
        let result = match self.is("hit") {
            true => tr!("{total}, and {needed} is needed: a hit"),
            false => tr!("{total}, and {needed} is needed: a miss"),
        };
        [sum(tr("To hit"), terms, result)].into_iter().chain(self.is("hit").then(|| self.damage())).collect()
    }

    fn arrival(&self) -> Sum {
        let terms = self.terms("interception");
        let result = format!("{}%", rounded(100.0 * terms.iter().map(|term| term.add).sum::<f64>().clamp(0.0, 1.0)));
        Sum { is_share: true, ..sum(tr("Chance of being shot down"), terms, result) }
    }

    fn hit(&self) -> Sum {
        let mut terms = self.terms_to("damage", self.number("damage"), phrase("kept within the limits"));
        terms.push(plain(phrase("stopped by the shield"), -self.number("absorbed")));
        let (face, through) = (self.number("face"), self.number("internal"));
        sum(tr!("On face {face}"), terms, tr!("{through} gets through"))
    }

    fn attack(&self) -> Vec<Sum> {
        let figures = [
            (phrase("Attack"), "attack", false),
            (phrase("Defence"), "defence", true),
            (phrase("Counterattack"), "counterattack", true),
            (phrase("Attacker's defence"), "attacker-defence", false),
        ];
        let figure = |(heading, key, is_defenders): (&'static str, &str, bool)| {
            let rest = if is_defenders && self.is("surrounded") {
                phrase("surrounded")
            } else {
                phrase("kept within the limits")
            };
            sum(tr(heading), self.terms_to(key, self.number(key), rest), self.number(key).to_string())
        };
        let volley = |heading: &'static str, keys: [&str; 5]| {
            let [attack, defence, skill, strength, volley] = keys.map(|key| self.number(key));
            let open = (100.0 - defence).max(0.0);
            let words =
                tr!("{attack} × {open}% past the defence × {skill}% for experience × {strength} strong = {volley}");
            self.0.data.contains_key("skill").then(|| sum(tr(heading), Vec::new(), words))
        };
        let [attack, defence, counterattack, guard] = figures.map(figure);
        let first = volley(phrase("Damage on a roll of 10"), ["attack", "defence", "skill", "strength", "volley"]);
        let keys = ["counterattack", "attacker-defence", "counter-skill", "counter-strength", "counter-volley"];
        let answer = [Some(counterattack), Some(guard), volley(phrase("Damage on a roll of 10"), keys)];
        [Some(attack), Some(defence), first]
            .into_iter()
            .chain(answer.into_iter().filter(|_| self.is("answered")))
            .flatten()
            .collect()
    }

    fn losses(&self) -> Vec<Sum> {
        let loss = |heading: &'static str, figure: &str, [roll, damage]: [&str; 2]| {
            let (terms, damage) = (self.terms(figure), self.number(damage));
            let (roll, lost) = (self.0.data.get(roll)?.as_f64()?, rounded(terms.iter().map(|term| term.add).sum()));
            let terms = if terms.iter().any(|term| term.is_special) { terms } else { Vec::new() };
            Some(sum(tr(heading), terms, tr!("A roll of {roll} does {damage} damage: it loses {lost}")))
        };
        let defender = loss(phrase("The defender's loss"), "defender-loss", ["roll", "dealt"]);
        let attacker = loss(phrase("The attacker's loss"), "attacker-loss", ["counter-roll", "taken"]);
        defender.into_iter().chain(attacker).filter(|_| self.0.data.contains_key("modifiers")).collect()
    }

    fn sums(&self) -> Vec<Sum> {
        match self.0.kind.as_str() {
            "shot" => self.shot(),
            "launch" => vec![self.damage()],
            "arrival" => vec![self.arrival()],
            "hit" => vec![self.hit()],
            "attack" => self.attack(),
            _ => self.losses(),
        }
    }
}

fn plain(reason: &'static str, add: f64) -> Term {
    Term { reason: tr(reason), is_special: false, add }
}

fn sum(heading: String, terms: Vec<Term>, result: String) -> Sum {
    Sum { heading, terms, result, is_share: false }
}

/// `events` are an [`exchange`].
pub fn show(ui: &mut Ui, events: &[&Event]) {
    let palette = Palette::of(ui);
    ui.set_width(1.3 * CARD_WIDTH);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 0.0;
    for Sum { heading, terms, result, is_share } in events.iter().flat_map(|event| Reading(event).sums()) {
        let line = |ui: &mut Ui, left: RichText, right: RichText| {
            ui.horizontal(|ui| {
                ui.label(left);
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| ui.label(right));
            });
        };
        if terms.is_empty() && result.len() > heading.len() {
            ui.strong(heading);
            ui.label(result);
        } else {
            line(ui, RichText::new(heading).strong(), RichText::new(result).strong());
        }
        for Term { reason, is_special, add } in terms {
            let figure = if is_share { format!("{:+}%", rounded(100.0 * add)) } else { format!("{:+}", rounded(add)) };
            let (colour, reason) =
                if is_special { (palette.special, tr!("{reason} (a special)")) } else { (palette.text, reason) };
            line(ui, RichText::new(format!("   {reason}")).color(colour), RichText::new(figure).color(colour));
        }
        ui.add_space(GAP / 2.0);
    }
}
