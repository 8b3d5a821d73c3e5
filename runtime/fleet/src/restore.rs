//! A battle from a save. All that the rules take for granted is checked first, and no hook runs.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use battle::board::Hex;
use battle::{Audit, COUNT, Census, Engine, damaged};
use content::diagnostic::Outcome;
use content::limits::{MAP_SIDE, PIECES};
use content::number::Fixed;

use super::design::Design;
use super::effects::{LARGEST, ShipEffect};
use super::helm::duty::{self, Duty};
use super::kinds::ShipType;
use super::missiles::Missile;
use super::orders::Orders;
use super::sequence::Phase;
use super::ship::Ship;
use super::{Battle, Setup, State};

/// The most rounds that the rules let a turn have. A live edit may have lowered their own figure.
const MOST_ROUNDS: i32 = 10;
/// A missile's scale after flying through that many: the factorial of 11.
const LARGEST_SCALE: i64 = 39_916_800;
const DISTANCE: RangeInclusive<i32> = 0..=1_000_000;
const AMOUNT: RangeInclusive<Fixed> = Fixed::ZERO..=Fixed::whole(Fixed::LIMIT);

/// A wreck may lie off a map that a live edit has shrunk, but not off every map.
fn is_on_some_map(hex: Hex) -> bool {
    [hex.q, hex.r].iter().all(|along| (-MAP_SIDE..=MAP_SIDE).contains(along))
}

impl Battle {
    /// This battle's scenario, in the position of a save.
    pub(super) fn with_state(&self, state: State) -> Outcome<Self> {
        let mut battle = Self { state, ..self.vacant() };
        let changes = &battle.state.changed_terrain;
        Audit("the battle").that(changes.iter().all(|(hex, _)| is_on_some_map(*hex)), "has terrain off the map")?;
        battle.setup = Setup::repainted(&self.setup, changes);
        let mounts = battle.state.ships.iter().map(|ship| ship.mounts.len()).collect();
        let census = Census { sides: self.setup.sides.len(), mounts };
        if battle.state.stances.is_empty() {
            battle.state.stances.resize(census.sides, Default::default());
        }
        battle.state.core.audit(&census)?;
        battle.audit_turn(&census)?;
        battle.state.ships.iter().try_for_each(|ship| battle.audit_ship(ship, &census))?;
        battle.find_designs()?;
        battle::restore_wiring(&mut battle)?;
        battle.state.ships.iter_mut().for_each(|ship| ship.reckon(&self.setup));
        battle.lay_plot();
        battle::sentences::hold_bonuses(&mut battle);
        Ok(battle)
    }

    fn find_designs(&mut self) -> Outcome<()> {
        let mut designs = BTreeMap::new();
        for ship in &mut self.state.ships {
            ship.design = match self.setup.scripts.content.get::<ShipType>(&ship.kind) {
                Some(kind) => designs
                    .entry((ship.kind.clone(), ship.builder))
                    .or_insert_with(|| self.setup.design(kind, ship.builder))
                    .clone(),
                None if ship.is_alive => return damaged(format!("its packs have no ship type `{}`", ship.kind)),
                None => Design::of_wreck(ship.damage.max(Fixed::ONE)),
            };
            let are_alike =
                ship.mounts.iter().map(|mount| &mount.id).eq(ship.design.mounts.iter().map(|mount| &mount.id));
            Audit(format!("ship `{}`", ship.id)).that(are_alike, "does not have the mounts of its type")?;
        }
        Ok(())
    }

    fn audit_turn(&self, census: &Census) -> Outcome<()> {
        let (state, battle, ships) = (&self.state, Audit("the battle"), self.state.ships.len());
        let is_in_round = matches!(state.phase, Phase::Action | Phase::RoundEnd);
        battle.within("round", state.round, is_in_round.into()..=MOST_ROUNDS)?;
        let lists = [state.is_engaged.len(), state.stances.len()];
        battle.that(lists == [census.sides; 2], "does not have the sides of its scenario")?;
        battle.among("beaten", state.beaten.iter().copied(), census.sides)?;
        let ids: BTreeSet<_> = state.ships.iter().map(|ship| &ship.id).collect();
        battle.that(ids.len() == ships, "has two ships with one id")?;
        battle.that(state.queue.len().max(state.wrecks.len()) <= ships, "lists more ships than it has")?;
        battle.among("queue", state.queue.iter().copied(), ships)?;
        battle.among("wrecks", state.wrecks.iter().map(|wreck| wreck.ship), ships)?;
        battle.that(state.bars.len() <= state.core.instances.len(), "has more bars than specials")?;
        for bar in &state.bars {
            battle.among("bars", [bar.instance], state.core.instances.len())?;
            battle.among("except", bar.except, census.sides)?;
            battle.that(bar.cells.is_sorted(), "has barred hexes that are out of order")?;
        }
        for earlier in state.undo.iter().chain(&state.redo) {
            battle.among("undo", [earlier.ship], ships)?;
            earlier.orders.iter().try_for_each(|orders| audit_orders(orders, census))?;
        }
        state.missiles.iter().try_for_each(|missile| audit_missile(missile, census))
    }

    fn audit_ship(&self, ship: &Ship, census: &Census) -> Outcome<()> {
        let audit = Audit(format!("ship `{}`", ship.id));
        audit.among("side", [ship.side, ship.builder], census.sides)?;
        audit.among("seen-less", ship.seen_less.iter().map(|(side, _)| *side), census.sides)?;
        audit.that(
            is_on_some_map(ship.at) && (!ship.is_alive || self.setup.chart.contains(ship.at)),
            "is off the map",
        )?;
        audit.within("damage", ship.damage, AMOUNT)?;
        audit.within("hexes-moved", ship.hexes_moved, 0..=i32::MAX)?;
        audit.within("momentum", ship.momentum.map_or(0, |momentum| momentum.speed), DISTANCE)?;
        let counts = [
            ("cores-lost", ship.cores_lost),
            ("missiles-launched", ship.missiles_launched),
            ("sensor-hits", ship.sensor_hits),
            ("regroupings", ship.regroupings),
        ];
        let by_face = [ship.shield_hits.0.map(|hits| ("shield-hits", hits)), ship.absorbed.0.map(|n| ("absorbed", n))];
        let inert = ship.inert_hits.iter().map(|(_, hits)| ("inert-hits", *hits));
        for (field, count) in counts.into_iter().chain(by_face.into_iter().flatten()).chain(inert) {
            audit.within(field, count, COUNT)?;
        }
        ship.orders.iter().try_for_each(|orders| audit_orders(orders, census))?;

        for effect in ship.effects.own() {
            match effect {
                ShipEffect::Held(mount) | ShipEffect::FireWeight(mount, _) => {
                    audit.among("effects", [*mount], ship.mounts.len())?
                }
                ShipEffect::Advice(advice) => audit.within("range", advice.range.unwrap_or(0), DISTANCE)?,
            }
        }
        ship.effects.audit(&audit, self.state.core.instances.len())
    }
}

fn audit_orders(orders: &Orders, census: &Census) -> Outcome<()> {
    let audit = Audit("a ship's orders");
    audit.among("target", orders.target, census.mounts.len())?;
    audit.within("reserve", orders.reserve.unwrap_or_default(), Fixed::ZERO..=Fixed::ONE)?;
    audit.fields(&orders.standing, census)?;
    match orders.duty {
        Some(Duty::Escort(ward)) => audit.among("duty", [ward], census.mounts.len())?,
        Some(Duty::KeepRange(range)) => audit.within("duty", range, 1..=duty::FURTHEST)?,
        Some(Duty::Go { to, pace }) => {
            audit.within("duty", pace, 1..=duty::FURTHEST)?;
            audit.that(is_on_some_map(to.into()), "lead off the map")?;
        }
        Some(Duty::Hold | Duty::Close | Duty::HoldFire | Duty::Helm) | None => {}
    }
    for action in &orders.plan {
        audit.within("turn", action.turn, -DISTANCE.end()..=*DISTANCE.end())?;
        audit.within("forward", action.forward, DISTANCE)?;
        audit.within("specials", action.specials.len(), 0..=PIECES)?;
        audit.fields(&action.specials, census)?;
    }
    Ok(())
}

fn audit_missile(missile: &Missile, census: &Census) -> Outcome<()> {
    let audit = Audit("a missile");
    audit.among("launcher", [missile.launcher], census.mounts.len())?;
    audit.among("target", [missile.target], census.mounts.len())?;
    audit.among("side", [missile.side], census.sides)?;
    audit.within("damage", missile.damage, Fixed::ZERO..=LARGEST)?;
    audit.within("scale", missile.scale, 1..=LARGEST_SCALE)?;
    let reach = missile.scale * i64::from(MAP_SIDE);
    audit.that(
        is_on_some_map(missile.origin) && missile.at.iter().all(|n| (-reach..=reach).contains(n)),
        "is off the map",
    )
}
