//! The orders that specials add.

use content::diagnostic::{Outcome, quoted};
use content::number::Fixed;
use content::pack::Name;
use content::{Content, Entry, Json};

use super::actions::{Amount, Speaker};
use super::sentences::Slot;
use super::sentences::orders::Offer;
use super::view::Order;
use super::{Datum, Engine, EngineBattle, InstanceId, OrderFor, OrderSpec, Owner, Per, Takes, Thing, refuse};

/// The orders for a piece, a building or a side, of the instances that `serves` picks by their place and owner.
pub fn offers<'a>(
    battle: &'a impl EngineBattle,
    to: Thing,
    serves: impl Fn(InstanceId, Owner) -> bool + 'a,
) -> impl Iterator<Item = Offer<'a>> {
    let is_for_side = matches!(to, Thing::Side(_));
    let listeners = battle.wiring().slot(Slot::Orders).iter();
    let listeners = listeners.filter(move |it| is_for_side || it.only.is_none_or(|only| to == only.into()));
    let is_serving = move |&id: &InstanceId| {
        let instance = &battle.core().instances[id];
        !instance.is_silent && serves(id, instance.owner)
    };
    listeners.map(|listener| listener.instance).filter(is_serving).flat_map(move |instance| {
        let orders = battle.wiring().attachments[instance].special.orders.iter();
        let orders = orders.filter(move |(_, spec)| (spec.recipient == OrderFor::Side) == is_for_side);
        orders.map(move |(key, spec)| Offer { instance, key, spec, to })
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

    /// All that it takes, in order.
    pub fn all_takes(&self) -> impl Iterator<Item = Takes> + Clone {
        [self.takes].into_iter().chain(self.also_takes.iter().copied())
    }

    pub fn has(&self, takes: Takes) -> bool {
        self.all_takes().any(|it| it == takes)
    }

    /// Whether its choices are whatever words `choices-among` has.
    pub(super) fn has_open_choices(&self) -> bool {
        self.choices.is_empty() && self.choices_from.is_none() && self.choices_among.is_some()
    }

    /// The value of one of its `choices`, which for an entry is the whole id.
    pub fn chosen<'a>(&'a self, choice: &'a Name) -> &'a Name {
        self.entries.iter().find(|[shown, _]| shown == choice).map_or(choice, |[_, id]| id)
    }

    /// A value as a player gives it.
    pub fn written(&self, battle: &impl EngineBattle, value: &Datum) -> Json {
        if let Datum::List(values) = value {
            return values.iter().map(|value| self.written(battle, value)).collect();
        }
        let shown = self.entries.iter().find(|[_, id]| value.text() == Some(id));
        shown.map_or_else(|| value.to_json(&|thing| battle.id_of(thing)), |[shown, _]| shown.as_str().into())
    }

    /// The value that a player gave. The engine reads a piece or a cell, with `thing`.
    pub fn read(&self, key: &str, json: &Json, thing: impl Fn(Takes, &Json) -> Outcome<Datum>) -> Outcome<Datum> {
        match json.as_array() {
            _ if self.also_takes.is_empty() => self.read_one(self.takes, key, json, &thing),
            Some(values) if values.len() == self.all_takes().count() => {
                self.all_takes().zip(values).map(|(takes, json)| self.read_one(takes, key, json, &thing)).collect()
            }
            _ => {
                let sorts = self.all_takes().map(|takes| format!("{takes:?}").to_uppercase()).collect::<Vec<_>>();
                refuse(format!("`{key}` must be a list, as `[{}]`, not `{json}`", sorts.join(", ")), None)
            }
        }
    }

    pub(super) fn read_one(
        &self,
        takes: Takes,
        key: &str,
        json: &Json,
        thing: &impl Fn(Takes, &Json) -> Outcome<Datum>,
    ) -> Outcome<Datum> {
        match takes {
            Takes::Nothing if *json == true => Ok(true.into()),
            Takes::Nothing => {
                refuse(format!("`{key}` can only be `true`"), Some("to do without it, leave it out".into()))
            }
            Takes::Number | Takes::Integer => {
                number_within(json, key, self.min, self.max, takes == Takes::Integer).map(Datum::from)
            }
            Takes::Choice
                if let Some([_, id]) = self.entries.iter().find(|ids| ids.iter().any(|id| json == id.as_str())) =>
            {
                Ok(id.into())
            }
            Takes::Choice if let Some(word) = json.as_str().filter(|_| self.has_open_choices()) => Ok(word.into()),
            Takes::Choice => match self.choices.iter().find(|choice| json == choice.as_str()) {
                Some(choice) => Ok(choice.into()),
                None => refuse(
                    format!("`{key}` cannot be {json}"),
                    Some(format!("the choices are {}", quoted(&self.choices))),
                ),
            },
            Takes::Piece | Takes::Cell => thing(takes, json),
        }
    }
}

impl Offer<'_> {
    pub fn view(&self, battle: &impl Engine) -> Order {
        let (spec, scripts) = (self.spec, battle.scripts());
        let attachment = &battle.wiring().attachments[self.instance];
        let speaker = Speaker { scripts, special: &attachment.special, params: &attachment.params };
        let is_worded = spec.description.is_empty() && !spec.sentence.items.is_empty();
        let choices = self.choices(battle);
        Order {
            id: self.key.to_string(),
            description: if is_worded {
                speaker.order(spec).capitalised()
            } else {
                attachment.special.text(&spec.description)
            },
            per: spec.per,
            takes: spec.takes,
            also_takes: spec.also_takes.clone(),
            choices: choices.iter().map(ToString::to_string).collect(),
            prices: self.prices(battle, &choices),
            range: [spec.min.to_f64(), spec.max.to_f64()],
            start: spec.start.map(Fixed::to_f64),
            refusal: self.is_ready(battle).err().map(|hindrance| hindrance.words(&scripts.content)),
        }
    }
}
