//! The orders that specials add.

use content::diagnostic::{Outcome, quoted};
use content::number::Fixed;
use content::pack::Name;
use content::{Content, Entry, Json};

use super::view::Order;
use super::{Datum, EngineBattle, InstanceId, OrderSpec, Owner, Takes, refuse};

/// The orders of the instances that `serves` picks by their place and owner, each with its instance.
pub fn offers<'a>(
    battle: &'a impl EngineBattle,
    serves: impl Fn(InstanceId, Owner) -> bool + 'a,
) -> impl Iterator<Item = (InstanceId, &'a Name, &'a OrderSpec)> {
    let instances = InstanceId::each(battle.core().instances.iter().zip(&battle.wiring().attachments));
    instances
        .filter(|(_, (instance, attachment))| !instance.is_silent && !attachment.special.orders.is_empty())
        .filter(move |(place, (instance, _))| serves(*place, instance.owner))
        .flat_map(|(place, (_, attachment))| {
            attachment.special.orders.iter().map(move |(key, order)| (place, key, order))
        })
}

/// The pairs of a map of orders, which may be left out.
pub fn order_fields<'a>(json: &'a Json, what: &str) -> Outcome<impl Iterator<Item = (&'a String, &'a Json)>> {
    if json.is_object() || json.is_null() {
        Ok(json.as_object().into_iter().flatten())
    } else {
        refuse(format!("{what} must be a map, not `{json}`"), None)
    }
}

pub fn number_within(json: &Json, key: &str, least: Fixed, most: Fixed, is_whole: bool) -> Outcome<Fixed> {
    match json.as_f64().and_then(Fixed::from_f64) {
        Some(number) if (least..=most).contains(&number) && (number.is_whole() || !is_whole) => Ok(number),
        _ => refuse(
            format!(
                "`{key}` must be a {}number from {least} to {most}, not `{json}`",
                if is_whole { "whole " } else { "" }
            ),
            None,
        ),
    }
}

impl OrderSpec {
    /// With the entries of `choices-from` among its choices, each by its bare id unless another has that too.
    pub fn with_choices(&self, content: &Content) -> Self {
        let mut order = self.clone();
        if let Some(kind) = self.choices_from.as_ref().and_then(|kind| content.kind(kind)) {
            let id = |entry: &Entry| match content.find_entry(kind, entry.bare_id()) {
                Ok(_) => entry.bare_id().into(),
                Err(_) => entry.id.clone(),
            };
            order.entries = kind
                .entries()
                .filter(|entry| !entry.is_abstract())
                .map(|entry| [id(entry), entry.id.clone()])
                .collect();
            order.choices.extend(order.entries.iter().map(|[shown, _]| shown.clone()));
        }
        order
    }

    /// The value that a player gave. The engine reads a piece or a cell, with `thing`.
    pub fn read(&self, key: &str, json: &Json, thing: impl FnOnce(Takes) -> Outcome<Datum>) -> Outcome<Datum> {
        match self.takes {
            Takes::Nothing if *json == true => Ok(true.into()),
            Takes::Nothing => {
                refuse(format!("`{key}` can only be `true`"), Some("to do without it, leave it out".into()))
            }
            Takes::Number | Takes::Integer => {
                number_within(json, key, self.min, self.max, self.takes == Takes::Integer).map(Datum::from)
            }
            Takes::Choice
                if let Some([_, id]) = self.entries.iter().find(|ids| ids.iter().any(|id| json == id.as_str())) =>
            {
                Ok(id.into())
            }
            Takes::Choice => match self.choices.iter().find(|choice| json == choice.as_str()) {
                Some(choice) => Ok(choice.into()),
                None => refuse(
                    format!("`{key}` cannot be {json}"),
                    Some(format!("the choices are {}", quoted(&self.choices))),
                ),
            },
            Takes::Piece | Takes::Cell => thing(self.takes),
        }
    }

    pub fn view(&self, key: &str, special: &super::Special) -> Order {
        Order {
            id: key.to_owned(),
            description: special.text(&self.description),
            per: self.per,
            takes: self.takes,
            choices: self.choices.iter().map(ToString::to_string).collect(),
            range: [self.min.to_f64(), self.max.to_f64()],
        }
    }
}
