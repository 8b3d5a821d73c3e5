//! A special as a player reads it. The words are made from its sentences, so they cannot go stale.

use content::number::Fixed;
use content::pack::Name;
use content::{Json, Text, text};

use super::{AttackTags, Conditions, Limits, ModifierSpec, ReadyBonus, SpecialEvent, When};
use crate::actions::{Choice, Place, Speaker};
use crate::{Figure, OrderFor, OrderSpec, Scripts, Special, Takes};

/// One bonus, event or order in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    /// `bonuses`, `events` or `orders`.
    pub section: &'static str,
    pub key: String,
    pub text: Text,
}

/// The sentences of a special that has its default parameters.
pub fn describe_special(scripts: &Scripts, id: &str) -> Vec<Sentence> {
    scripts.specials.get(id).map(|special| describe(scripts, special, &special.defaults)).unwrap_or_default()
}

/// Its bonuses, its events, and the orders that do something by themselves.
pub fn describe(scripts: &Scripts, special: &Special, params: &Json) -> Vec<Sentence> {
    let speaker = Speaker { scripts, special, params };
    let sentence =
        |section, key: &Name, text: Text| Sentence { section, key: key.to_string(), text: text.capitalised() };
    let bonuses = special.sentences.bonuses.iter().map(|ready| sentence("bonuses", &ready.key, speaker.bonus(ready)));
    let events = special.sentences.events.iter().map(|it| sentence("events", &it.key, speaker.event(&it.event)));
    let orders = special.orders.iter().filter(|(_, order)| !order.sentence.items.is_empty());
    bonuses.chain(events).chain(orders.map(|(key, order)| sentence("orders", key, speaker.order(order)))).collect()
}

impl Speaker<'_> {
    /// A sentence, with its conditions before it and its limits after.
    fn whole(&self, heart: Text, conditions: &Conditions, notes: Vec<Text>) -> Text {
        let conditions = self.conditions(conditions);
        let heart = if conditions.is_empty() {
            heart
        } else {
            text!("{conditions}: {heart}", conditions = Text::listed(conditions))
        };
        if notes.is_empty() { text!("{heart}.") } else { text!("{heart} ({notes}).", notes = Text::joined(&notes)) }
    }

    fn state(&self, state: &Choice) -> Text {
        match (state.count.is_some(), state.looks_about()) {
            (true, _) => text!("while there are {pieces}", pieces = self.each(state)),
            (_, true) => text!("while there is {piece}", piece = self.one(state)),
            _ => {
                let (piece, qualities) =
                    (self.place(state.of.unwrap_or(Place::OWN)), Text::listed(self.qualities(state)));
                text!("while {piece} is {qualities}")
            }
        }
    }

    fn conditions(&self, conditions: &Conditions) -> Vec<Text> {
        let state =
            conditions.state.as_deref().filter(|state| state.looks_about() || !self.qualities(state).is_empty());
        let variables = conditions.variables.iter().flat_map(|condition| &condition.0).map(|(name, wanted)| {
            let name = self.key(name);
            match wanted {
                Json::Bool(true) => text!("if {name}"),
                Json::Bool(false) => text!("unless {name}"),
                Json::Object(_) => text!("if {name} allows"),
                _ => text!(
                    "if {name} is {value}",
                    value = wanted.as_str().map_or_else(|| wanted.to_string(), str::to_owned)
                ),
            }
        });
        let during = conditions.during.as_ref().and_then(|during| {
            let turns = match [&during.from, &during.to].map(|turn| turn.as_ref().map(|turn| self.amount(turn))) {
                [Some(from), Some(to)] => text!("in turns {from} to {to}"),
                [Some(from), None] => text!("from turn {from}"),
                [None, Some(to)] => text!("up to turn {to}"),
                [None, None] => text!("in the last turn"),
            };
            let cycle =
                during.every.as_ref().map(|every| text!("{turns} of every {every}", every = self.amount(every)));
            cycle.or((during.from.is_some() || during.to.is_some()).then_some(turns))
        });
        during.into_iter().chain(variables).chain(state.map(|state| self.state(state))).collect()
    }

    pub fn limits(&self, limits: &Limits) -> Vec<Text> {
        let chance = |chance| match self.fixed(chance) {
            Some(chance) => text!("{percent}% chance", percent = chance * 100),
            None => text!("with {chance} as its chance", chance = self.amount(chance)),
        };
        let cooldown = |turns| match self.fixed(turns) {
            Some(Fixed::ONE) => text!("once a turn"),
            _ => text!("once in {turns}", turns = self.turns(turns)),
        };
        let uses = |uses| match self.fixed(uses) {
            Some(Fixed::ONE) => text!("once a battle"),
            _ => text!("{uses} times a battle", uses = self.amount(uses)),
        };
        let notes = [
            limits.chance.as_ref().map(chance),
            limits.uses.as_ref().map(uses),
            limits.cooldown.as_ref().filter(|turns| self.fixed(turns) != Some(Fixed::ZERO)).map(cooldown),
            limits.cost.as_ref().map(|cost| text!("costs {cost}", cost = self.resources(cost))),
            limits.power.as_ref().map(|power| text!("costs {power} power", power = self.amount(power))),
        ];
        notes.into_iter().flatten().collect()
    }

    fn change(&self, figure: &Figure, modifier: &ModifierSpec) -> Vec<Text> {
        let (figure, (add, mul, _)) = (Text::from(figure.words), modifier.parts());
        let signed = |number: Fixed| if number < Fixed::ZERO { number.to_string() } else { format!("+{number}") };
        let add = add.map(|add| match self.fixed(add) {
            Some(add) => text!("{change} {figure}", change = signed(add)),
            None => text!("{figure} plus {amount}", amount = self.amount(add)),
        });
        let mul = mul.map(|mul| match self.fixed(mul) {
            Some(mul) => text!("{change}% {figure}", change = signed((mul - Fixed::ONE) * 100)),
            None => text!("{figure} times {amount}", amount = self.amount(mul)),
        });
        add.into_iter().chain(mul).collect()
    }

    /// Some words, with the attacks that they count for.
    fn with_attacks(&self, words: Text, attacks: &AttackTags) -> Text {
        let words =
            attacks.with.iter().fold(words, |words, tag| text!("{words} with {sort} attacks", sort = self.key(tag)));
        let facing = |words, tag: &content::pack::Name| text!("{words} against {sort} attacks", sort = self.key(tag));
        attacks.against_attack.iter().fold(words, facing)
    }

    fn bonus(&self, ready: &ReadyBonus) -> Text {
        let bonus = &ready.bonus;
        let changes = ready.figures.iter().zip(bonus.modify.values());
        let changes = changes.flat_map(|(&figure, modifier)| self.change(&self.scripts.figures[figure], modifier));
        let status = bonus.status.as_ref().map(|status| {
            let name = self.key(status);
            match &bonus.seen_by {
                Some(spotter) => {
                    text!("the status {name} (but not to a side that has {piece})", piece = self.one(spotter))
                }
                None => text!("the status {name}"),
            }
        });
        let (to, changes) = (
            bonus.to.as_ref().map_or_else(|| self.place(Place::OWN), |to| self.each(to)),
            Text::listed(changes.chain(status)),
        );
        let heart = match &bonus.against {
            Some(against) => text!("{to} has {changes} against {enemy}", enemy = self.one(against)),
            None => text!("{to} has {changes}"),
        };
        let is_grouped = bonus.modify.values().any(|modifier| modifier.parts().2.is_some());
        self.whole(
            self.with_attacks(heart, &bonus.attacks),
            &bonus.conditions,
            is_grouped.then(|| text!("only the best of its kind counts")).into_iter().collect(),
        )
    }

    fn event(&self, event: &SpecialEvent) -> Text {
        let piece = event.who.as_ref().map_or_else(|| self.place(Place::OWN), |who| self.one(who));
        let other = event.against.as_ref().filter(|_| event.who.is_none()).map(|it| self.one(it));
        let happening = self.with_attacks(event.when.words(piece, other), &event.attacks);
        let heart = text!("when {happening}, {actions}", actions = self.items(&event.items));
        self.whole(heart, &event.conditions, self.limits(&event.limits))
    }

    pub fn order(&self, order: &OrderSpec) -> Text {
        let sentence = &order.sentence;
        let chosen = |takes| {
            let (within, beyond) = (sentence.within.clone(), sentence.beyond.clone());
            let target = Choice { within, beyond, ..order.target_of(takes) };
            match takes {
                Takes::Nothing => None,
                Takes::Piece => Some(self.one(&target)),
                Takes::Cell if self.qualities(&target).is_empty() => Some(text!("a cell")),
                Takes::Cell => Some(text!("a cell {qualities}", qualities = Text::listed(self.qualities(&target)))),
                Takes::Choice => Some(text!("one from a list")),
                Takes::Number | Takes::Integer => {
                    Some(text!("an amount from {min} to {max}", min = order.min, max = order.max))
                }
            }
        };
        let (chosen, actions) = (Text::listed(order.all_takes().filter_map(chosen)), self.items(&sentence.items));
        let heart = match (order.takes, order.recipient) {
            (Takes::Nothing, OrderFor::Piece) => text!("on an order, {actions}"),
            (_, OrderFor::Piece) => text!("on an order, choose {chosen}, and {actions}"),
            (Takes::Nothing, OrderFor::Side) => text!("on an order to the whole side, {actions}"),
            (_, OrderFor::Side) => text!("on an order to the whole side, choose {chosen}, and {actions}"),
        };
        let line = (sentence.in_line == Some(true)).then(|| text!("needs a clear line"));
        self.whole(heart, &sentence.conditions, line.into_iter().chain(self.limits(&sentence.limits)).collect())
    }
}

impl When {
    /// "it is hit by an enemy". `other` is what the second piece must be like, if anything says.
    pub fn words(self, piece: Text, other: Option<Text>) -> Text {
        let (is_told, other) = (other.is_some(), other.unwrap_or_else(|| text!("another")));
        match self {
            Self::BattleStarts => text!("the battle starts"),
            Self::TurnStarts => text!("its turn starts"),
            Self::TurnEnds => text!("its turn ends"),
            Self::Moves => text!("{piece} moves"),
            Self::Steps => text!("{piece} takes a step"),
            Self::Attacks => text!("{piece} attacks {other}"),
            Self::IsAttacked => text!("{piece} is attacked by {other}"),
            Self::Hits => text!("{piece} hits {other}"),
            Self::IsHit => text!("{piece} is hit by {other}"),
            Self::Kills => text!("{piece} destroys {other}"),
            Self::Damaged if is_told => text!("{piece} is damaged by {other}"),
            Self::Damaged => text!("{piece} is damaged"),
            Self::Destroyed if is_told => text!("{piece} is destroyed by {other}"),
            Self::Destroyed => text!("{piece} is destroyed"),
            Self::Captures => text!("{piece} takes a building"),
            Self::Joined => text!("{piece} is joined by {other}"),
            Self::Arrives => text!("{piece} joins the battle"),
            Self::Given => text!("it is given this"),
            Self::Expires => text!("this wears off"),
        }
    }
}
