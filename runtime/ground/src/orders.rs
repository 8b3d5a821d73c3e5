//! The orders that specials offer to units and buildings, which are carried out at once.

use battle::board::Cell;
use battle::sentences::orders::{Offer, carry_out};
use battle::{
    Command, Datum, InstanceId, Owner, Per, PieceId, SideId, Subject, Takes, Thing, order_fields, refuse, side_orders,
};
use content::Json;
use content::diagnostic::{Outcome, suggestion};
use content::pack::Name;
use serde::Deserialize;
use serde_json::json;

use super::Battle;
use super::hooks::Hook;
use super::sequence::Phase;

#[derive(Clone, Copy)]
pub enum Recipient {
    Unit(PieceId),
    Building(Cell),
}

impl From<Recipient> for Thing {
    fn from(recipient: Recipient) -> Self {
        match recipient {
            Recipient::Unit(unit) => Self::Piece(unit),
            Recipient::Building(at) => Self::Cell(at.into()),
        }
    }
}

impl Battle {
    /// The orders that specials offer a unit.
    pub(super) fn offers(&self, unit: PieceId) -> impl Iterator<Item = Offer<'_>> {
        self.offers_to(Recipient::Unit(unit))
    }

    /// A terrain's specials serve its buildings, and all others serve units.
    pub(super) fn offers_to(&self, recipient: Recipient) -> impl Iterator<Item = Offer<'_>> {
        let is_among = |instance: InstanceId, attachments: &[std::sync::Arc<battle::Attachment>]| {
            attachments.iter().any(|attachment| std::sync::Arc::ptr_eq(attachment, &self.wiring.attachments[instance]))
        };
        battle::offers(self, recipient.into(), move |instance, owner| match (recipient, owner) {
            (Recipient::Building(at), _) => {
                is_among(instance, &self.setup.terrain_attachments[usize::from(self.field.tiles[at].ground)].0)
            }
            (Recipient::Unit(unit), Owner::Piece(own)) => own == unit,
            (Recipient::Unit(unit), Owner::Side(side)) => side == self.unit(unit).side,
            (Recipient::Unit(_), _) => {
                !self.setup.terrain_attachments.iter().any(|(attached, _)| is_among(instance, attached))
            }
        })
    }

    /// Whether an order is something that a unit could still do with its turn.
    pub(super) fn is_action(&self, offer: &Offer<'_>) -> bool {
        offer.spec.per != Per::Turn && (offer.spec.sentence.items.is_empty() || offer.is_ready(self).is_ok())
    }

    fn takes_orders(&self, recipient: Recipient, per: Per) -> Outcome<()> {
        let side = self.state.side;
        match recipient {
            _ if self.state.phase != Phase::Playing || self.is_over() => refuse("the battle is not being fought", None),
            _ if self.state.foiled.contains(&recipient.into()) => {
                refuse("it has lost its turn to something unseen", None)
            }
            Recipient::Building(at) if self.grid().contains(at) && self.field.tiles[at].is_owned_by(side) => Ok(()),
            Recipient::Building(at) => refuse(content::text!("the side in turn has no building at {at}"), None),
            // A standing order can be changed after the unit has had its turn.
            Recipient::Unit(unit)
                if per == Per::Turn
                    && self.unit(unit).is_alive()
                    && self.unit(unit).side == side
                    && self.is_in_turn(unit) =>
            {
                Ok(())
            }
            Recipient::Unit(unit) => {
                self.is_ready(unit).or_else(|refusal| self.turn_down(unit, &content::text!("take orders"), refusal))
            }
        }
    }

    /// The unit, the cell, the order's key and its value: the event of both hooks.
    pub(super) fn order_event(&self, recipient: Recipient, key: &str, value: Datum) -> Vec<Datum> {
        match recipient {
            Recipient::Unit(unit) => vec![Datum::piece(unit), self.unit(unit).at.into(), key.into(), value],
            Recipient::Building(at) => vec![Datum::Nil, at.into(), key.into(), value],
        }
    }

    /// Checks one order, and gives its value and the instances that offer it.
    pub(super) fn read_order(
        &mut self,
        recipient: Recipient,
        key: &str,
        json: &Json,
    ) -> Outcome<(Per, Datum, Vec<InstanceId>)> {
        self.takes_orders(recipient, Per::Turn)?;
        let offered = || self.offers_to(recipient).filter(|offer| offer.key == key);
        let Some(Offer { spec: order, .. }) = offered().next() else {
            let help = suggestion(key, self.offers_to(recipient).map(|offer| offer.key));
            return refuse(format!("there is no order `{key}` for it"), help);
        };
        self.takes_orders(recipient, order.per)?;
        let value = order.read(key, json, |takes, json| self.read_aim(key, takes, json))?;
        let (per, instances): (_, Vec<InstanceId>) = (
            order.per,
            offered().filter(|offer| offer.allows(self, &value).is_ok()).map(|offer| offer.instance).collect(),
        );
        if let Some(Err(hindrance)) =
            offered().next().filter(|_| instances.is_empty()).map(|offer| offer.allows(self, &value))
        {
            return refuse(
                content::text!(
                    "the order `{key}` is refused: {reason}",
                    reason = hindrance.words(&self.setup.scripts.content)
                ),
                None,
            );
        }
        let mut event = self.order_event(recipient, key, value.clone());
        side_orders::ask_scripts(self, Hook::CheckOrder as usize, key, &mut event, &instances)?;
        Ok((per, value, instances))
    }

    fn read_aim(&self, key: &str, takes: Takes, json: &Json) -> Outcome<Datum> {
        match takes {
            Takes::Piece => self.find_unit(json.as_str().unwrap_or(""), Some(self.state.side)).map(Datum::piece),
            _ => self.read_cell(json, key).map(Datum::from),
        }
    }

    pub(super) fn give_side_orders(&mut self, side: SideId, json: &Json) -> Outcome<()> {
        match self.state.phase {
            Phase::Playing if self.state.foiled.contains(&side.into()) => {
                return refuse("it has lost its turn to something unseen", None);
            }
            Phase::Playing if self.state.side == side && !self.is_over() => {}
            _ => return refuse("a side is given orders in its own turn", None),
        }
        side_orders::give(self, side, json, Self::read_aim)?;
        self.conclude(None)
    }

    /// Whether none of some orders would be refused.
    pub(super) fn allows_orders(&mut self, recipient: Recipient, json: &Json) -> Outcome<bool> {
        match order_fields(json, "the orders")?
            .try_for_each(|(key, value)| self.read_order(recipient, key, value).map(drop))
        {
            Err(problem) if battle::is_refusal(&problem) => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }

    pub(super) fn read_cell(&self, json: &Json, key: &str) -> Outcome<Cell> {
        let cell = Cell::deserialize(json).ok().filter(|&cell| self.grid().contains(cell));
        cell.map_or_else(|| refuse(format!("`{key}` must be a cell of the map, as `[x, y]`, not `{json}`"), None), Ok)
    }

    pub(super) fn give_orders(&mut self, recipient: Recipient, json: &Json) -> Outcome<()> {
        let mut orders = Vec::new();
        for (key, value) in order_fields(json, "the orders")? {
            orders.push((key, self.read_order(recipient, key, value)?));
        }
        let unit = if let Recipient::Unit(unit) = recipient { Some(unit) } else { None };
        match (orders.len(), orders.iter().filter(|(_, (per, ..))| *per != Per::Turn).count(), unit) {
            (0, ..) => return refuse("no order was given", None),
            (_, 2.., Some(_)) => {
                return refuse("each of these orders takes the unit's turn, so only one can be given", None);
            }
            (_, 1, Some(unit)) => {
                self.activate(unit);
                self.spend(unit);
            }
            _ => {}
        }
        for (key, (_, value, instances)) in orders {
            let instances = carry_out(self, recipient.into(), key, &value, &instances)?;
            let mut event = self.order_event(recipient, key, value);
            battle::react_if(self, Hook::OrderGiven as usize, Subject::Everyone, &mut event, |_, instance, _| {
                instances.contains(&instance)
            })?;
        }
        self.conclude(unit)
    }

    /// The orders that may be given now, of those whose values can be listed.
    pub(super) fn listed_orders(&mut self, recipient: Recipient) -> Outcome<Vec<Command>> {
        let values = |offer: Offer<'_>| -> Vec<(Name, Json)> {
            let mut values = offer.values(self, self.state.side);
            let unit = |value: &Datum| offer.scene(value).targets().iter().find_map(Datum::as_piece);
            values.sort_by_key(|value| unit(value).and_then(|unit| self.shown_order(self.state.side, unit)));
            values.iter().map(|value| (offer.key.clone(), offer.spec.written(self, value))).collect()
        };
        let mut commands = Vec::new();
        for (key, value) in self.offers_to(recipient).flat_map(values).collect::<Vec<_>>() {
            match self.read_order(recipient, &key, &value) {
                Err(problem) if problem.code != content::diagnostic::Code::IllegalCommand => return Err(problem),
                Err(_) => continue,
                Ok(_) => {}
            }
            let orders = json!({key: value});
            commands.push(match recipient {
                Recipient::Unit(unit) => Command::Orders { piece: self.unit(unit).id.to_string(), orders },
                Recipient::Building(at) => Command::OrdersAt { at: at.into(), orders },
            });
        }
        Ok(commands)
    }
}
