//! A ship's mounts.

use battle::effects::set_effect;
use battle::{Call, Datum};
use content::Definition;

use super::Member;
use super::ship::{in_order, own};
use crate::Battle;
use crate::design::MountDesign;
use crate::effects::{Effect, LARGEST, ShipEffect};
use crate::kinds::{Weapon, WeaponKind};

fn mount<'a>(battle: &'a Battle, call: &Call) -> &'a MountDesign {
    &own(battle, call).design.mounts[call.mount()]
}

pub fn members() -> Vec<Member> {
    vec![
        Member::field("id: string", "Its key under the ship's `mounts`.", |battle, call| {
            (&mount(battle, call).id).into()
        }),
        Member::field("ship: Ship", "Its ship.", |_, call| Datum::piece(call.this_piece())),
        Member::field("weapon: table", "Its entry under `weapons`, read-only.", |battle, call| {
            Datum::entry(Weapon::KIND, &mount(battle, call).weapon)
        }),
        Member::field("kind: \"beam\"|\"missile\"|\"spinal\"", "Its weapon's kind.", |battle, call| {
            match mount(battle, call).kind {
                WeaponKind::Beam => "beam".into(),
                WeaponKind::Missile => "missile".into(),
                WeaponKind::Spinal => "spinal".into(),
            }
        }),
        Member::field("range: integer", "Its longest range on this hull.", |battle, call| {
            mount(battle, call).range.into()
        }),
        Member::field("lost: boolean", "Whether it has been destroyed.", |battle, call| {
            own(battle, call).mounts[call.mount()].is_lost.into()
        }),
        Member::field("fired: boolean", "Whether it has fired this turn.", |battle, call| {
            own(battle, call).mounts[call.mount()].has_fired.into()
        }),
        Member::query(
            "targets(): Ship[]",
            "The enemies in its range and arc, with a line of fire, nearest first.",
            |battle, call| {
                let mount = mount(battle, call);
                let marks = battle.marks(call.this_piece(), mount.range);
                Ok(in_order(
                    battle,
                    call.this_piece(),
                    marks.iter().filter(|mark| mark.is_legal_for(mount)).map(|mark| mark.ship),
                ))
            },
        ),
        Member::query("arc(): Hex[]", "The hexes of the map in its range and arc, out to 60 hexes.", |battle, call| {
            let (ship, mount) = (own(battle, call), mount(battle, call));
            Ok(ship
                .at
                .within(mount.range.min(60))
                .filter(|&hex| hex != ship.at && mount.arc[ship.face_toward(hex)] && battle.setup.chart.contains(hex))
                .collect())
        }),
        Member::action(
            "hold(on: boolean)",
            "Keeps it from firing on this special's account, or frees it.",
            |battle, call| {
                set_effect(
                    battle,
                    call.this_piece(),
                    call.instance,
                    Effect::Own(ShipEffect::Held(call.mount())),
                    call.argument(0).is_true(),
                );
                Ok(Datum::Nil)
            },
        ),
        Member::action(
            "advise(fire_weight: number?)",
            "Tells the helm to think of it as a beam of that power. Nil lifts that.",
            |battle, call| {
                let weight = Call::optional(call.argument(0), |weight| call.amount(weight))?;
                let effect = Effect::Own(ShipEffect::FireWeight(call.mount(), weight.unwrap_or_default().min(LARGEST)));
                set_effect(battle, call.this_piece(), call.instance, effect, weight.is_some());
                Ok(Datum::Nil)
            },
        ),
        Member::action("destroy()", "Destroys it, even if it is the last.", |battle, call| {
            Ok(battle.lose_mount(call.this_piece(), call.mount())?.into())
        }),
        Member::action("repair()", "Makes it work again. Its specials hear `refresh`.", |battle, call| {
            Ok(battle.repair_mount(call.this_piece(), call.mount())?.into())
        }),
    ]
}
