//! All that a sentence speaks of, each with the path that it is written at. Checks and the rules both read this.

use content::Params;
use content::pack::{Name, Ordered};

use super::scene::AmountName;
use super::{Action, ActionSpec, Amount, Choice, MinMax, Party, Place};

pub enum Mention<'a> {
    Amount(&'a Amount),
    /// A party or a cell, and what is wanted of it. It is not written if it is only the default.
    Place {
        place: Place,
        need: Need,
        is_written: bool,
    },
    /// The key of a side, or a party for its side.
    Side(&'a Name),
    /// The id of an entry, or `target`.
    Entry(&'a Name),
    Choice(&'a Choice),
}

/// What `self` must be for a sentence to make sense.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    #[default]
    Nothing,
    Side,
    Place,
    Piece,
}

#[derive(Default)]
pub struct Mentions<'a>(pub Vec<(Vec<String>, Mention<'a>)>);

fn under(path: &[&str], more: &[&str]) -> Vec<String> {
    path.iter().chain(more).map(|&key| key.to_owned()).collect()
}

impl<'a> Mentions<'a> {
    pub fn amount(&mut self, path: &[&str], amount: Option<&'a Amount>) {
        self.0.extend(amount.map(|amount| (under(path, &[]), Mention::Amount(amount))));
    }

    pub fn amounts(&mut self, path: &[&str], amounts: &'a Ordered<Amount>) {
        amounts.iter().for_each(|(key, amount)| self.amount(&[path, &[key]].concat(), Some(amount)));
    }

    pub fn place(&mut self, path: &[&str], place: Option<Place>, need: Need) {
        let (place, is_written) = (place.unwrap_or(Place::OWN), place.is_some());
        self.0.push((under(path, &[]), Mention::Place { place, need, is_written }));
    }

    pub fn choice(&mut self, path: &[&str], choice: Option<&'a Choice>) {
        let Some(choice) = choice else { return };
        let field = |field| [path, &[field]].concat();
        self.0.push((under(path, &[]), Mention::Choice(choice)));
        self.0.extend(choice.filter.side.as_ref().map(|side| (under(path, &["side"]), Mention::Side(side))));
        self.amount(&field("within"), choice.within.as_ref());
        self.amount(&field("beyond"), choice.beyond.as_ref());
        for (name, bounds) in [
            ("health", &choice.health),
            ("experience", &choice.experience),
            ("height", &choice.height),
            ("count", &choice.count),
        ] {
            let Some(MinMax { min, max }) = bounds else { continue };
            self.amount(&[path, &[name, "min"]].concat(), min.as_ref());
            self.amount(&[path, &[name, "max"]].concat(), max.as_ref());
        }
        match choice.party() {
            Some(party) => self.place(&field("of"), Some(party), Need::Piece),
            None if choice.has_distance() || choice.is_relative() || choice.of.is_some() => {
                self.place(&field("of"), choice.of, Need::Place)
            }
            None if choice.are.is_some() => self.place(&field("are"), None, Need::Side),
            None => {}
        }
    }

    /// One item of a `do`, at a path.
    pub fn item(&mut self, path: &[&str], item: &'a ActionSpec) {
        let field = |field| [path, &[field]].concat();
        self.choice(&field("to"), item.to.as_deref());
        self.amount(&field("turns"), item.turns.as_ref());
        self.amount(&field("count"), item.count.as_ref());
        self.0.extend(item.side.as_ref().map(|side| (under(path, &["side"]), Mention::Side(side))));
        for action in item.actions.iter() {
            let (extras, verb) = (action.kind().extras(), field(action.field()));
            if matches!(action, Action::Point(_)) {
                item.at.into_iter().for_each(|at| self.place(&field("at"), Some(at), Need::Place));
                continue;
            }
            let is_show = matches!(action, Action::Show(_));
            if extras.contains(&"to") && item.to.is_none() && !is_show {
                self.place(&field("to"), None, Need::Piece);
            }
            if extras.contains(&"at") && !(is_show && item.to.is_some() && item.at.is_none()) {
                self.place(&field("at"), item.at, Need::Place);
            }
            if extras.contains(&"side") && item.side.is_none() {
                self.place(&field("side"), None, Need::Side);
            }
            self.action(&verb, action);
        }
    }

    fn action(&mut self, path: &[&str], action: &'a Action) {
        match action {
            Action::Damage(amount) | Action::Hit(amount) | Action::Repair(amount) => self.amount(path, Some(amount)),
            Action::Push(amount) | Action::Drain(amount) | Action::Experience(amount) => {
                self.amount(path, Some(amount))
            }
            Action::Give(id) | Action::Take(id) | Action::Spawn(id) | Action::Become(id) => {
                self.0.push((under(path, &[]), Mention::Entry(id)));
            }
            Action::Teleport(place) => self.place(path, Some(*place), Need::Place),
            Action::Attack(pieces) | Action::Capture(pieces) | Action::Remove(pieces) => {
                self.choice(path, Some(pieces))
            }
            Action::Gain(amounts) | Action::Spend(amounts) => self.amounts(path, amounts),
            Action::Reinforce(wave) => self.0.push((under(path, &["side"]), Mention::Side(&wave.side))),
            Action::ChangeSide(change) => {
                self.choice(path, Some(&change.which));
                self.0.push((under(path, &["to"]), Mention::Side(&change.to)));
            }
            Action::ChangeTerrain(change) => {
                change.at.into_iter().for_each(|at| self.place(&[path, &["at"]].concat(), Some(at), Need::Place));
                self.amount(&[path, &["within"]].concat(), change.within.as_ref());
            }
            Action::Win(side) | Action::Lose(side) => self.0.push((under(path, &[]), Mention::Side(side))),
            Action::Ready(_) | Action::EndTurn(_) | Action::Show(_) | Action::Say(_) | Action::Ask(_) => {}
            Action::Point(_) | Action::Set(_) | Action::Add(_) | Action::Objective(_) => {}
        }
    }

    pub fn items(&mut self, items: &'a [ActionSpec]) {
        items.iter().enumerate().for_each(|(place, item)| self.item(&["do", &place.to_string()], item));
    }

    pub fn need(&self, params: &Params) -> Need {
        let need = |(_, mention): &(_, Mention<'_>)| match mention {
            Mention::Place { place: Place::Of(Party::Own), need, .. } => *need,
            Mention::Side(name) if Party::named(name) == Some(Party::Own) => Need::Side,
            Mention::Amount(Amount::Named(name)) => match AmountName::of(name) {
                AmountName { party: None, field, .. } if params.0.contains_key(field) => Need::Nothing,
                AmountName { party: None | Some(Party::Own), .. } => Need::Piece,
                _ => Need::Nothing,
            },
            _ => Need::Nothing,
        };
        self.0.iter().map(need).max().unwrap_or_default()
    }
}
