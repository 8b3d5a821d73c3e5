//! The bars that show what is left of uses, cooldowns and the time that a special was given for.

use content::pack::Name;
use content::{Text, text};

use super::Limits;
use crate::actions::Scene;
use crate::view::{Gauge, Rgb};
use crate::{Engine, InstanceId, OrderFor, Owner, SideId, Special, Thing};

const USES: Rgb = [0xE6, 0x9F, 0x00];
const COOLDOWN: Rgb = [0x66, 0xD8, 0xE8];
const TIME: Rgb = [0xA0, 0x78, 0xD8];

fn gauge(name: &Text, value: i32, max: i32, colour: Rgb, note: Text) -> Gauge {
    Gauge { name: name.clone(), value: value.into(), max: max.max(1).into(), colour, note }
}

fn limited(special: &Special) -> impl Iterator<Item = (&Name, &Limits)> {
    let events = special.sentences.events.iter().map(|ready| (&ready.key, &ready.event.limits));
    let orders = special.orders.iter().map(|(key, order)| (key, &order.sentence.limits));
    events.chain(orders).filter(|(_, limits)| limits.uses.is_some() || limits.cooldown.is_some())
}

/// The side that an instance works for, or every side.
fn sides_of(battle: &impl Engine, instance: InstanceId) -> impl Iterator<Item = Thing> {
    let own = battle.side_of_instance(instance);
    battle.sides().filter(move |&side| own.is_none_or(|own| own == side)).map(Thing::Side)
}

/// For a special whose first bonus comes round in a cycle, such as night: how long it has left, or has to wait.
fn cycle(battle: &impl Engine, id: InstanceId, special: &Special) -> Option<Gauge> {
    let ready = special.sentences.bonuses.first()?;
    let (during, scene) = (ready.bonus.conditions.during.as_ref()?, Scene::of(id, &ready.key, Thing::Battle));
    let (every, turn) = (scene.whole(battle, during.every.as_ref()?).clamp(1, 1000), battle.core().turn);
    let holds = |ahead: &i32| during.holds_in(turn + ahead, battle, &scene);
    let left = (1..every).find(|ahead| holds(ahead) != holds(&0))?;
    let (span, turns) = ((0..every).filter(holds).count() as i32, Text::counted(left, "turn"));
    let (left, note) = if holds(&0) { (left, text!("for {turns}")) } else { (0, text!("in {turns}")) };
    Some(gauge(&special.name, left, span, TIME, note))
}

/// Each with the piece, building or side that it is on. A special that many bear shows only on those that have used it.
pub fn gauges<E: Engine>(battle: &E, viewer: Option<SideId>) -> Vec<(Thing, Gauge)> {
    let mut gauges = Vec::new();
    for (id, instance) in InstanceId::each(&battle.core().instances).filter(|(_, instance)| !instance.is_silent) {
        let special = &battle.wiring().attachments[id].special;
        if let Some(turns) = instance.given.and_then(|given| given.turns) {
            let note = if turns == 0 { text!("this turn") } else { Text::counted(turns, "turn") };
            gauges.push((instance.owner, gauge(&special.name, turns.max(1), turns, TIME, note)));
        }
        if let Some(gauge) =
            matches!(instance.owner, Owner::Battle | Owner::Side(_)).then(|| cycle(battle, id, special)).flatten()
        {
            let is_seen = |&side: &Thing| viewer.is_none_or(|by| side == by.into());
            gauges.extend(sides_of(battle, id).filter(is_seen).map(|side| (side, gauge.clone())));
        }
        for (key, limits) in limited(special) {
            let bearers: Vec<Thing> = match instance.owner {
                _ if special.orders.get(key).is_some_and(|order| order.recipient == OrderFor::Side) => {
                    sides_of(battle, id).collect()
                }
                Owner::Piece(piece) | Owner::Mount(piece, _) => vec![piece.into()],
                _ => instance.counts.iter().filter(|count| count.key == *key).map(|count| count.bearer).collect(),
            };
            let name = if limited(special).count() > 1 {
                special.name.beside(&key.replace('-', " "))
            } else {
                special.name.clone()
            };
            for bearer in bearers
                .into_iter()
                .filter(|&it| viewer.is_none_or(|by| crate::knowledge::knows_count(battle, by, id, it)))
            {
                let scene = Scene::of(id, key, bearer);
                if let Some((left, uses)) = limits.uses_left(battle, &scene).zip(limits.uses.as_ref()) {
                    gauges.push((bearer, gauge(&name, left, scene.whole(battle, uses), USES, Text::default())));
                }
                let cooldown =
                    limits.cooldown.as_ref().map(|turns| scene.whole(battle, turns)).filter(|&turns| turns > 0);
                if let Some((wait, turns)) = limits.wait(battle, &scene).zip(cooldown) {
                    let note = if wait == 0 {
                        text!("ready")
                    } else {
                        text!("in {turns}", turns = Text::counted(wait, "turn"))
                    };
                    gauges.push((bearer, gauge(&name, turns - wait, turns, COOLDOWN, note)));
                }
            }
        }
    }
    gauges
}
