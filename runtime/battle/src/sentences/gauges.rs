//! The bars that show what is left of uses, cooldowns and the time that a special was given for.

use content::pack::Name;
use content::{Text, text};

use super::Limits;
use crate::actions::Scene;
use crate::view::{Gauge, Rgb};
use crate::{Engine, InstanceId, Owner, SideId, Special, Thing};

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

/// Each with the piece or building that it is on. A special that many bear shows only on those that have used it.
pub fn gauges<E: Engine>(battle: &E, viewer: Option<SideId>) -> Vec<(Thing, Gauge)> {
    let mut gauges = Vec::new();
    for (id, instance) in InstanceId::each(&battle.core().instances).filter(|(_, instance)| !instance.is_silent) {
        let special = &battle.wiring().attachments[id].special;
        if let Some(turns) = instance.given.and_then(|given| given.turns) {
            let note = if turns == 0 { text!("this turn") } else { Text::counted(turns, "turn") };
            gauges.push((instance.owner, gauge(&special.name, turns.max(1), turns, TIME, note)));
        }
        for (key, limits) in limited(special) {
            let bearers: Vec<Thing> = match instance.owner {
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
                if let Some((wait, turns)) = limits.wait(battle, &scene).zip(limits.cooldown.as_ref()) {
                    let turns = scene.whole(battle, turns).max(1);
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
