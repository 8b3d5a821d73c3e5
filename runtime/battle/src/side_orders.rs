//! The orders that are given to a side as a whole. In any engine they are carried out at once.

use content::diagnostic::{Outcome, phrase, suggestion};
use content::pack::Name;
use content::{Json, text};
use serde_json::json;

use super::script::Fault;
use super::sentences::orders::{Offer, carry_out};
use super::view::Order;
use super::{
    Command, CommonHook, Datum, Engine, InstanceId, SideId, Subject, Takes, Thing, ask_if, is_refusal, order_fields,
    react_if, refuse,
};

/// Those of the side's own specials, of its pieces' and of the battle's.
pub fn offers(battle: &impl Engine, side: SideId) -> impl Iterator<Item = Offer<'_>> {
    super::offers(battle, side.into(), move |instance, _| {
        battle.side_of_instance(instance).is_none_or(|own| own == side)
    })
}

/// Only the side itself sees them.
pub fn views(battle: &impl Engine, viewer: Option<SideId>, side: SideId) -> Vec<Order> {
    offers(battle, side).filter(|_| viewer.is_none_or(|by| by == side)).map(|offer| offer.view(battle)).collect()
}

/// Asks the scripts of some instances whether an order may be given, by a hook that checks orders.
pub fn ask_scripts<E: Engine>(
    battle: &mut E,
    hook: usize,
    key: &str,
    event: &mut Vec<Datum>,
    instances: &[InstanceId],
) -> Outcome<()> {
    let read = |answer: &Datum| match answer {
        Datum::Nil | Datum::Bool(true) => Ok(None),
        Datum::Bool(false) => Ok(Some(phrase("it cannot be done now").into())),
        Datum::Text(reason) => Ok(Some(reason.clone())),
        other => {
            let name = E::api().hooks[hook].name;
            Err(Fault::error(format!("`{name}` returns `false`, a reason or nothing, not {}", other.describe())))
        }
    };
    let reasons: Vec<Name> = ask_if(battle, hook, Subject::Everyone, event, |it| instances.contains(&it), read)?;
    reasons.first().map_or(Ok(()), |reason| refuse(format!("the order `{key}` is refused: {reason}"), None))
}

/// The instance that would carry out an order. If several offer it, that is the first that can.
fn check<E: Engine>(battle: &mut E, side: SideId, key: &str, value: &Datum) -> Outcome<InstanceId> {
    let tried = offers(battle, side).filter(|offer| offer.key == key);
    let tried = tried.map(|offer| offer.allows(battle, value).map(|()| offer.instance)).min_by_key(Result::is_err);
    let instance = tried.unwrap_or(Err(super::sentences::Hindrance::While)).or_else(|hindrance| {
        let reason = hindrance.words(&battle.scripts().content);
        refuse(text!("the order `{key}` is refused: {reason}"), None)
    })?;
    let mut event = vec![side.into(), key.into(), value.clone()];
    ask_scripts(battle, CommonHook::CheckSideOrder as usize, key, &mut event, &[instance]).map(|()| instance)
}

/// Carries out one order. The engine reads a piece or a cell for the order with some key, with `thing`.
pub fn give<E: Engine>(
    battle: &mut E,
    side: SideId,
    json: &Json,
    thing: impl Fn(&E, &str, Takes, &Json) -> Outcome<Datum>,
) -> Outcome<()> {
    let [(key, json)] = order_fields(json, "the orders")?.collect::<Vec<_>>()[..] else {
        return refuse("a side is given one order at a time", None);
    };
    let Some(offer) = offers(battle, side).find(|offer| offer.key == key) else {
        let help = suggestion(key, offers(battle, side).map(|offer| offer.key));
        return refuse(format!("there is no order `{key}` for the side"), help);
    };
    let value = offer.spec.read(key, json, |takes, json| thing(battle, key, takes, json))?;
    let instance = check(battle, side, key, &value)?;
    let heard = carry_out(battle, Thing::Side(side), key, &value, &[instance])?;
    let (hook, mut event) = (CommonHook::SideOrderGiven as usize, vec![side.into(), key.as_str().into(), value]);
    react_if(battle, hook, Subject::Everyone, &mut event, |_, instance, _| heard.contains(&instance))
}

/// The orders that may be given now, of those whose values can be listed.
pub fn listed<E: Engine>(battle: &mut E, side: SideId) -> Outcome<Vec<Command>> {
    let mut found: Vec<(Name, Datum, Json)> = Vec::new();
    for offer in offers(battle, side) {
        let earlier = found.len();
        for value in offer.values(battle, side) {
            if !found[..earlier].iter().any(|(key, other, _)| key == offer.key && *other == value) {
                found.push((offer.key.clone(), value.clone(), offer.spec.written(battle, &value)));
            }
        }
    }
    let mut commands = Vec::new();
    for (key, value, written) in found {
        match check(battle, side, &key, &value) {
            Ok(_) => commands.push(Command::SideOrders { side: side.0, orders: json!({key.as_str(): written}) }),
            Err(problem) if is_refusal(&problem) => {}
            Err(problem) => return Err(problem),
        }
    }
    Ok(commands)
}
