//! The orders that specials add.

use content::diagnostic::{Outcome, quoted};
use content::number::Fixed;
use content::pack::Name;
use content::{Content, Entry, Json};

use super::actions::{Amount, Speaker};
use super::sentences::Slot;
use super::sentences::orders::Offer;
use super::view::Order;
use super::{Datum, Engine, EngineBattle, InstanceId, OrderSpec, Owner, Per, Takes, Thing, refuse};

/// The orders for a piece or a building, of the instances that `serves` picks by their place and owner.
pub fn offers<'a>(
    battle: &'a impl EngineBattle,
    to: Thing,
    serves: impl Fn(InstanceId, Owner) -> bool + 'a,
) -> impl Iterator<Item = Offer<'a>> {
    let listeners =
        battle.wiring().slot(Slot::Orders).iter().filter(move |it| it.only.is_none_or(|only| to == only.into()));
    let is_serving = move |&id: &InstanceId| {
        let instance = &battle.core().instances[id];
        !instance.is_silent && serves(id, instance.owner)
    };
    listeners.map(|listener| listener.instance).filter(is_serving).flat_map(move |instance| {
        battle.wiring().attachments[instance].special.orders.iter().map(move |(key, spec)| Offer {
            instance,
            key,
            spec,
            to,
        })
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
    /// With the entries of `choices-from` among its choices, each by its bare id unless another has that too. An
    /// order for the turn that does something by itself is given once in it.
    pub fn ready(&self, content: &Content) -> Self {
        let mut order = self.clone();
        if order.per == Per::Turn && !order.sentence.items.is_empty() {
            order.sentence.limits.cooldown.get_or_insert(Amount::Number(Fixed::ONE));
        }
        let tag = self.sentence.target.as_ref().and_then(|target| target.filter.tag.as_ref());
        if let Some(kind) = self.choices_from.as_ref().and_then(|kind| content.kind(kind)) {
            let id = |entry: &Entry| match content.find_entry(kind, entry.bare_id()) {
                Ok(_) => entry.bare_id().into(),
                Err(_) => entry.id.clone(),
            };
            order.entries = kind
                .entries()
                .filter(|entry| !entry.is_abstract() && tag.is_none_or(|tag| entry.tags().contains(tag)))
                .map(|entry| [id(entry), entry.id.clone()])
                .collect();
            order.choices.extend(order.entries.iter().map(|[shown, _]| shown.clone()));
        }
        order
    }

    /// The value of one of its `choices`, which for an entry is the whole id.
    pub fn chosen<'a>(&'a self, choice: &'a Name) -> &'a Name {
        self.entries.iter().find(|[shown, _]| shown == choice).map_or(choice, |[_, id]| id)
    }

    /// A value as a player gives it.
    pub fn written(&self, battle: &impl EngineBattle, value: &Datum) -> Json {
        let shown = self.entries.iter().find(|[_, id]| value.text() == Some(id));
        shown.map_or_else(|| value.to_json(&|thing| battle.id_of(thing)), |[shown, _]| shown.as_str().into())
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
}

impl Offer<'_> {
    pub fn view(&self, battle: &impl Engine) -> Order {
        let (spec, scripts) = (self.spec, battle.scripts());
        let attachment = &battle.wiring().attachments[self.instance];
        let speaker = Speaker { scripts, special: &attachment.special, params: &attachment.params };
        let is_worded = spec.description.is_empty() && !spec.sentence.items.is_empty();
        Order {
            id: self.key.to_string(),
            description: if is_worded {
                speaker.order(spec).capitalised()
            } else {
                attachment.special.text(&spec.description)
            },
            per: spec.per,
            takes: spec.takes,
            choices: spec.choices.iter().map(ToString::to_string).collect(),
            range: [spec.min.to_f64(), spec.max.to_f64()],
            refusal: self.is_ready(battle).err().map(|hindrance| hindrance.words(&scripts.content)),
        }
    }
}
