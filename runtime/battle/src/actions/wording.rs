//! Actions and choices of pieces, as a player reads them.

use content::number::Fixed;
use content::pack::{Name, Ordered};
use content::{Content, Json, SPECIALS, Text, text};

use super::scene::AmountName;
use super::{Action, ActionSpec, Amount, Choice, MinMax, Party, Place, PlayedBy, Relation, Stands};
use crate::sentences::name_in;
use crate::story::in_words;
use crate::{Scripts, Special, resources};

/// Puts the sentences of one special into words.
pub struct Speaker<'a> {
    pub scripts: &'a Scripts,
    pub special: &'a Special,
    /// As the special is attached.
    pub params: &'a Json,
}

/// "its lost health". `key` words any other field.
pub fn name_of_amount(name: &str, key: impl Fn(&str) -> Text) -> Text {
    let name = AmountName::of(name);
    let field = match name.field {
        "left" => text!("remaining health"),
        "lost" => text!("lost health"),
        "health" => text!("health in percent"),
        field => key(field),
    };
    let number = match (name.party, name.field) {
        (None, "dealt") => text!("the damage dealt"),
        (None, "target") => text!("the chosen amount"),
        (None | Some(Party::Own), _) => text!("its {field}"),
        (Some(Party::Other), _) => text!("the other's {field}"),
        (Some(Party::Target), _) => text!("the target's {field}"),
    };
    if name.is_negative { text!("minus {number}") } else { number }
}

impl Speaker<'_> {
    fn content(&self) -> &Content {
        &self.scripts.content
    }

    /// A key or a tag, in words.
    pub fn key(&self, key: &str) -> Text {
        self.special.text(&key.replace('-', " "))
    }

    /// An amount, if it is the same wherever the special acts.
    pub fn fixed(&self, amount: &Amount) -> Option<Fixed> {
        match amount {
            Amount::Number(number) => Some(*number),
            Amount::Named(name) => {
                let name = AmountName::of(name);
                let number = Fixed::from_f64(self.params.get(name.field).filter(|_| name.party.is_none())?.as_f64()?)?;
                Some(if name.is_negative { -number } else { number })
            }
        }
    }

    pub fn amount(&self, amount: &Amount) -> Text {
        let (Amount::Named(name), None) = (amount, self.fixed(amount)) else {
            return Text::verbatim(self.fixed(amount).unwrap_or_default().to_string());
        };
        name_of_amount(name, |field| self.key(field))
    }

    /// "2 turns", for a noun that has plural forms.
    pub fn turns(&self, amount: &Amount) -> Text {
        self.fixed(amount).map_or_else(
            || text!("as many turns as {amount}", amount = self.amount(amount)),
            |turns| Text::counted(turns, "turn"),
        )
    }

    pub fn place(&self, place: Place) -> Text {
        match place {
            Place::Of(Party::Own) => text!("it"),
            Place::Of(Party::Other) => text!("the other"),
            Place::Of(Party::Target) => text!("the target"),
            Place::Cell([x, y]) => Text::verbatim(format!("[{x}, {y}]")),
        }
    }

    fn entry(&self, kind: &str, id: &Name) -> Text {
        if id == Party::Target.word() { text!("the chosen one") } else { name_in(self.content(), kind, id) }
    }

    fn side(&self, name: Option<&Name>) -> Text {
        match name.map(|name| Party::named(name).ok_or(name)) {
            None | Some(Ok(Party::Own)) => text!("its side"),
            Some(Ok(party)) => text!("the side of {piece}", piece = self.place(Place::Of(party))),
            Some(Err(key)) => self.special.text(&in_words(key)),
        }
    }

    fn bounds(&self, bounds: &MinMax) -> Option<Text> {
        match [&bounds.min, &bounds.max].map(|bound| bound.as_ref().map(|bound| self.amount(bound))) {
            [Some(min), Some(max)] => Some(text!("{min} to {max}")),
            [Some(min), None] => Some(text!("at least {min}")),
            [None, Some(max)] => Some(text!("at most {max}")),
            [None, None] => None,
        }
    }

    /// "within 3", "on Forest": each can follow a noun, or "is".
    pub fn qualities(&self, choice: &Choice) -> Vec<Text> {
        let (filter, content) = (&choice.filter, self.content());
        let from = |distance: Text| match choice.of.filter(|of| *of != Place::OWN) {
            Some(of) => text!("{distance} of {place}", place = self.place(of)),
            None => distance,
        };
        let names = Text::listed(filter.pieces.iter().map(|key| self.special.text(&in_words(key))));
        let qualities = [
            (!filter.pieces.is_empty()).then(|| text!("called {names}")),
            filter.side.as_ref().map(|side| text!("belonging to {side}", side = self.side(Some(side)))),
            filter
                .kind
                .as_ref()
                .map(|id| text!("of the type {name}", name = name_in(content, self.scripts.pieces, id))),
            filter.tag.as_ref().map(|tag| text!("of the sort {name}", name = self.key(tag))),
            choice.flying.map(|flies| if flies { text!("in the air") } else { text!("on the ground") }),
            choice.beyond.as_ref().map(|cells| from(text!("beyond {cells}", cells = self.amount(cells)))),
            choice.within.as_ref().map(|cells| from(text!("within {cells}", cells = self.amount(cells)))),
            choice.on.as_ref().map(|id| text!("on {terrain}", terrain = name_in(content, "terrain", id))),
            choice
                .health
                .as_ref()
                .and_then(|it| self.bounds(it))
                .map(|share| text!("left with {share}% of its health")),
            choice.experience.as_ref().and_then(|it| self.bounds(it)).map(|level| text!("at a level of {level}")),
            choice.height.as_ref().and_then(|it| self.bounds(it)).map(|level| text!("at a height of {level}")),
            choice.stands.map(|stands| match stands {
                Stands::Higher => text!("on higher ground"),
                Stands::Lower => text!("on lower ground"),
                Stands::Level => text!("on ground of the same height"),
            }),
            choice.covered.map(|is_so| if is_so { text!("behind cover") } else { text!("in the open") }),
            choice
                .in_line
                .map(|is_so| if is_so { text!("in the line of fire") } else { text!("out of the line of fire") }),
            choice.played_by.map(|player| match player {
                PlayedBy::Person => text!("played by a person"),
                PlayedBy::Computer => text!("played by the computer"),
            }),
            choice.has.as_ref().map(|id| text!("affected by {name}", name = name_in(content, SPECIALS, id))),
            choice.lacks.as_ref().map(|id| text!("free of {name}", name = name_in(content, SPECIALS, id))),
        ];
        qualities.into_iter().flatten().collect()
    }

    fn qualified(&self, noun: Text, choice: &Choice) -> Text {
        let qualities = self.qualities(choice);
        if qualities.is_empty() { noun } else { text!("{noun} {qualities}", qualities = Text::listed(qualities)) }
    }

    /// "each friend within 3".
    pub fn each(&self, choice: &Choice) -> Text {
        let count = choice.count.as_ref().and_then(|count| self.bounds(count));
        let noun = match (choice.party(), choice.are, count) {
            (Some(party), ..) if self.qualities(choice).is_empty() => self.place(party),
            (Some(party), ..) => {
                let qualities = Text::listed(self.qualities(choice));
                return text!("{piece} (if {qualities})", piece = self.place(party));
            }
            (_, Some(Relation::Friends), None) => text!("each friend"),
            (_, Some(Relation::Enemies), None) => text!("each enemy"),
            (_, _, None) => text!("each piece"),
            (_, Some(Relation::Friends), Some(count)) => text!("{count} of the friends"),
            (_, Some(Relation::Enemies), Some(count)) => text!("{count} of the enemies"),
            (_, _, Some(count)) => text!("{count} of the pieces"),
        };
        self.qualified(noun, choice)
    }

    /// "a friend within 3".
    pub fn one(&self, choice: &Choice) -> Text {
        let noun = match choice.are {
            Some(Relation::Friends) => text!("a friend"),
            Some(Relation::Enemies) => text!("an enemy"),
            Some(Relation::Any) | None => text!("a piece"),
        };
        self.qualified(noun, choice)
    }

    /// "20 Gold and 1 Wood".
    pub fn resources(&self, amounts: &Ordered<Amount>) -> Text {
        let each = |(id, amount): (&Name, &Amount)| match (self.fixed(amount), resources::name(self.content(), id)) {
            (Some(count), name) => text!("{count} {name}"),
            (None, name) => text!("{amount} in {name}", amount = self.amount(amount)),
        };
        Text::listed(amounts.iter().map(each))
    }

    /// What some items do, but for what is only for show. Each is an order to the game: "repair it by 5".
    pub fn items(&self, items: &[ActionSpec]) -> Text {
        let actions = items.iter().flat_map(|item| item.actions.iter().map(move |action| (item, action)));
        let is_plain = actions.clone().any(|(_, action)| !matches!(action, Action::Show(_)));
        let told = actions.filter(|(_, action)| !(is_plain && matches!(action, Action::Show(_))));
        Text::listed(told.map(|(item, action)| self.action(item, action)))
    }

    fn action(&self, item: &ActionSpec, action: &Action) -> Text {
        let to = item.to.as_ref().map_or_else(|| self.place(Place::OWN), |to| self.each(to));
        let (at, side) = (self.place(item.at.unwrap_or(Place::OWN)), self.side(item.side.as_ref()));
        let opposite =
            |amount: &Amount| self.fixed(amount).filter(|number| *number < Fixed::ZERO).map(|number| -number);
        match action {
            Action::Damage(amount) => text!("damage {to} by {amount}", amount = self.amount(amount)),
            Action::Hit(amount) => text!("hit {to} for {amount}", amount = self.amount(amount)),
            Action::Repair(amount) => text!("repair {to} by {amount}", amount = self.amount(amount)),
            Action::Give(id) => match (self.entry(SPECIALS, id), &item.turns) {
                (name, None) => text!("give {name} to {to}"),
                (name, Some(turns)) if self.fixed(turns) == Some(Fixed::ZERO) => {
                    text!("give {name} to {to} for this turn")
                }
                (name, Some(turns)) => text!("give {name} to {to} for {turns}", turns = self.turns(turns)),
            },
            Action::Take(id) => text!("take {name} from {to}", name = self.entry(SPECIALS, id)),
            Action::Push(cells) if let Some(cells) = opposite(cells) => text!("pull {to} toward {at} by {cells}"),
            Action::Push(cells) => text!("push {to} away from {at} by {cells}", cells = self.amount(cells)),
            Action::Teleport(place) => text!("teleport {to} to {place}", place = self.place(*place)),
            Action::Spawn(id) => match (self.entry(self.scripts.pieces, id), &item.count) {
                (name, None) => text!("bring in {name} next to {at}"),
                (name, Some(count)) => text!("bring in {count} x {name} next to {at}", count = self.amount(count)),
            },
            Action::Become(id) => text!("turn {to} into {name}", name = self.entry(self.scripts.pieces, id)),
            Action::Attack(enemies) => text!("have {to} attack {enemies}", enemies = self.each(enemies)),
            Action::Drain(amount) if let Some(amount) = opposite(amount) => {
                text!("add {amount} to the {energy} of {to}", energy = Text::from(self.scripts.energy))
            }
            Action::Drain(amount) => {
                let (amount, energy) = (self.amount(amount), Text::from(self.scripts.energy));
                text!("take {amount} from the {energy} of {to}")
            }
            Action::Ready(true) => text!("let {to} act again"),
            Action::Ready(false) => text!("leave {to} no more to do this turn"),
            Action::EndTurn(true) => text!("end the turn"),
            Action::EndTurn(false) => text!("let the turn go on"),
            Action::Experience(levels) if let Some(levels) = opposite(levels) => {
                text!("take {levels} experience from {to}")
            }
            Action::Experience(levels) => text!("give {levels} experience to {to}", levels = self.amount(levels)),
            Action::Capture(which) => text!("have {pieces} take the building there", pieces = self.each(which)),
            Action::Gain(amounts) => text!("give {amounts} to {side}", amounts = self.resources(amounts)),
            Action::Spend(amounts) => text!("take {amounts} from {side}", amounts = self.resources(amounts)),
            Action::Show(_) => text!("show it on the map"),
            Action::Say(_) => text!("say something"),
            Action::Point(_) => text!("point something out"),
            Action::Ask(_) => text!("put a question to {side}"),
            Action::Reinforce(wave) => text!("send reinforcements to {side}", side = self.side(Some(&wave.side))),
            Action::Remove(which) => text!("withdraw {pieces}", pieces = self.each(which)),
            Action::ChangeSide(change) => {
                text!("hand {pieces} to {side}", pieces = self.each(&change.which), side = self.side(Some(&change.to)))
            }
            Action::ChangeTerrain(change) => {
                let name = change
                    .terrain
                    .as_ref()
                    .map_or_else(|| text!("empty space"), |id| name_in(self.content(), "terrain", id));
                let old = change
                    .only
                    .as_ref()
                    .map_or_else(|| text!("the terrain"), |id| name_in(self.content(), "terrain", id));
                match (change.at.map(|at| self.place(at)), &change.within) {
                    (Some(at), Some(cells)) => {
                        text!("turn {old} within {cells} of {at} into {name}", cells = self.amount(cells))
                    }
                    (Some(at), None) => text!("turn {old} at {at} into {name}"),
                    (None, _) => text!("make part of the map {name}"),
                }
            }
            Action::Set(values) => {
                text!("set {names}", names = Text::listed(values.0.keys().map(|key| self.special.text(&in_words(key)))))
            }
            Action::Add(amounts) => text!(
                "add to {names}",
                names = Text::listed(amounts.keys().map(|key| self.special.text(&in_words(key))))
            ),
            Action::Objective(_) => text!("change the objectives"),
            Action::Win(side) => text!("have {side} win", side = self.side(Some(side))),
            Action::Lose(side) => text!("have {side} lose", side = self.side(Some(side))),
        }
    }
}
