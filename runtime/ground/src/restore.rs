//! A battle from a save. All that the rules take for granted is checked first, and no hook runs.

use std::collections::BTreeSet;
use std::sync::Arc;

use battle::board::Cell;
use battle::{Audit, COUNT, Census, Command, Engine, damaged};
use content::diagnostic::Outcome;
use serde::{Deserialize, Serialize};

use super::auction::Auction;
use super::history::History;
use super::sequence::Phase;
use super::unit::{NEUTRAL, Post, Unit};
use super::{Battle, State};

/// What a save holds as its `state`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Saved {
    position: State,
    /// The position before the first command of `undo`.
    anchor: Option<State>,
    /// The commands that can be taken back, the latest last.
    undo: Vec<Command>,
    /// Those that can be given again, the next last.
    redo: Vec<Command>,
}

impl Battle {
    pub(super) fn to_saved(&self) -> Saved {
        let History { anchor, done, undone } = self.history.clone();
        Saved {
            position: self.state.clone(),
            anchor: anchor.map(|anchor| anchor.state.clone()),
            undo: done,
            redo: undone,
        }
    }

    /// This battle's scenario, in the position of a save.
    pub(super) fn with_saved(&self, Saved { position, anchor, undo, redo }: Saved) -> Outcome<Self> {
        let audit = Audit("the battle");
        let is_final =
            |command: &Command| matches!(command, Command::Advance | Command::EndTurn | Command::Undo | Command::Redo);
        audit.that(!undo.iter().chain(&redo).any(is_final), "lists a command that cannot be taken back")?;
        audit.that(undo.is_empty() || anchor.is_some(), "has commands to undo, and no position before them")?;
        let anchor = anchor.map(|state| self.with_state(state).map(Arc::new)).transpose()?;
        Ok(Self { history: History { anchor, done: undo, undone: redo }, ..self.with_state(position)? })
    }

    fn with_state(&self, state: State) -> Outcome<Self> {
        let mut battle = Self { state, ..self.vacant() };
        battle
            .state
            .core
            .audit(&Census { sides: self.setup.sides.len(), mounts: vec![0; battle.state.units.len()] })?;
        battle.audit_turn()?;
        battle.audit_map()?;
        battle.state.auction.iter().try_for_each(|auction| battle.audit_auction(auction))?;
        battle.state.units.iter().try_for_each(|unit| battle.audit_unit(unit))?;
        battle.find_designs()?;
        battle::restore_wiring(&mut battle)?;

        let cells = |battle: &Self| battle.state.buildings.iter().map(|building| building.at).collect::<Vec<Cell>>();
        let listed = cells(&battle);
        // Until its bonuses hold again, a unit has another whole strength and another sight than it was saved with.
        let strengths: Vec<i32> = battle.state.units.iter().map(|unit| unit.strength).collect();
        let seen = (battle.state.explored.clone(), battle.state.buildings.clone());
        battle.lay_field();
        Audit("the battle").that(cells(&battle) == listed, "has other buildings than its map")?;
        battle::sentences::hold_bonuses(&mut battle);
        (battle.state.explored, battle.state.buildings) = seen;
        for (unit, strength) in battle.state.units.iter_mut().zip(strengths).filter(|(unit, _)| unit.is_alive()) {
            unit.strength = strength;
            Audit(format!("unit `{}`", unit.id)).within("strength", strength, 1..=unit.derived.whole)?;
        }
        Ok(battle)
    }

    /// A unit that is gone may be of a type that a live edit took away. Any other will then do.
    fn find_designs(&mut self) -> Outcome<()> {
        let designs = &self.setup.catalogue.designs;
        for unit in &mut self.state.units {
            let place = designs.get_index_of(&unit.kind).or((!unit.is_alive()).then_some(0));
            let Some((place, (_, design))) = place.and_then(|place| Some((place, designs.get_index(place)?))) else {
                return damaged(format!("its packs have no unit type `{}`", unit.kind));
            };
            Audit(format!("unit `{}`", unit.id)).within("strength", unit.strength, COUNT)?;
            unit.reckon(place, design);
        }
        Ok(())
    }

    fn audit_turn(&self) -> Outcome<()> {
        let (state, audit, sides) = (&self.state, Audit("the battle"), self.setup.sides.len());
        audit.that(state.is_out.len() == sides, "has other sides than its scenario")?;
        audit.that(self.is_over() || state.is_out.contains(&false), "goes on with every side out")?;
        audit.among("side", [state.side, state.first_side], sides)?;
        audit.among("active", state.active, state.units.len())?;
        state.queue.iter().try_for_each(|queue| queue.audit(state.units.len(), sides))?;
        audit.within("last-deed", state.last_deed, 0..=state.core.turn)?;
        state
            .last_seen_deeds
            .iter()
            .flatten()
            .try_for_each(|&turn| audit.within("last-seen-deeds", turn, 0..=state.core.turn))?;
        audit.within("steps", state.steps, 0..=COUNT.end().unsigned_abs())?;
        let is_in_phase = match state.phase {
            Phase::Opening | Phase::Playing => state.auction.is_none(),
            Phase::Bidding => state.auction.is_some(),
            Phase::Over => self.is_over(),
        };
        audit.that(is_in_phase, "is in a phase that the rest of it denies")?;
        let ids: BTreeSet<_> = state.units.iter().map(|unit| &unit.id).collect();
        audit.that(ids.len() == state.units.len(), "has two units with one id")
    }

    fn audit_map(&self) -> Outcome<()> {
        let (state, audit, sides) = (&self.state, Audit("the battle"), self.setup.sides.len());
        let (grid, catalogue) = (self.grid(), &self.setup.catalogue);
        audit.that(state.buildings.is_sorted_by(|a, b| a.at < b.at), "has buildings that are out of order")?;
        for building in &state.buildings {
            audit.among("owner", building.seen.iter().chain([&building.owner]).flatten().copied(), sides)?;
        }
        for (cell, id) in &state.changed_terrain {
            audit.that(grid.contains(*cell), "has changed terrain off the map")?;
            audit.that(catalogue.ground(id).is_some(), "has terrain that its packs do not")?;
        }
        audit.that(state.bars.len() <= state.core.instances.len(), "has more bars than specials")?;
        for bar in &state.bars {
            audit.among("bars", [bar.instance], state.core.instances.len())?;
            audit.among("except", bar.except, sides)?;
            audit.that(bar.cells.iter().all(|&cell| grid.contains(cell)), "has barred cells off the map")?;
        }
        let memories = state.explored.as_ref().map_or(&[][..], |explored| &explored.changed);
        audit.that(memories.is_sorted_by(|a, b| (a.side, a.at) < (b.side, b.at)), "remembers cells out of order")?;
        for memory in memories {
            audit.among("changed", memory.owner.into_iter().chain([memory.side]), sides)?;
            audit.that(grid.contains(memory.at), "remembers terrain off the map")?;
            audit.that(catalogue.ground(&memory.terrain).is_some(), "remembers terrain that its packs do not have")?;
        }
        for sighting in state.explored.iter().flat_map(|explored| &explored.sightings) {
            audit.among("sightings", [sighting.side], sides)?;
            audit.among("sightings", [sighting.unit], state.units.len())?;
            audit.that(grid.contains(sighting.at), "remembers an enemy off the map")?;
            audit.within("sightings", sighting.strength, COUNT)?;
            audit.within("sightings", sighting.turn, 0..=state.core.turn)?;
        }
        let explored = state.explored.as_ref().map(|explored| (explored.width, explored.sides.len()));
        let whole = self.rules().fog.enabled.then(|| (grid.width, grid.cells().count()));
        audit.that(explored == whole, "has fog that does not fit its map and rules")
    }

    fn audit_auction(&self, auction: &Auction) -> Outcome<()> {
        let (audit, packages) = (Audit("the bidding"), auction.packages.len());
        audit.that(self.setup.sides.len() == 2 && packages > 0, "needs two sides and a package")?;
        audit.that(auction.sites.iter().flatten().all(|&site| self.grid().contains(site)), "has a site off the map")?;
        let is_known = |kind| self.setup.catalogue.designs.contains_key(kind);
        audit.that(auction.packages.iter().flatten().all(is_known), "offers a unit that its packs do not have")?;
        auction
            .bids
            .iter()
            .flat_map(|bid| [bid.refused, bid.accepted])
            .try_for_each(|n| audit.within("bids", n, 0..=packages))
    }

    fn audit_unit(&self, unit: &Unit) -> Outcome<()> {
        let audit = Audit(format!("unit `{}`", unit.id));
        audit.that(self.grid().contains(unit.at), "is off the map")?;
        let may_be_neutral = matches!(unit.post, Post::Stored(_) | Post::Gone);
        audit.among(
            "side",
            Some(unit.side).filter(|&side| side != NEUTRAL || !may_be_neutral),
            self.setup.sides.len(),
        )?;
        match unit.post {
            // A carrier is on the map itself, so none can be inside its own passenger.
            Post::Carried(carrier) => {
                let holds = |other: &Unit| other.is_fielded() && (other.at, other.side) == (unit.at, unit.side);
                audit.that(
                    self.state.units.get(carrier.0).is_some_and(holds),
                    "is not with a carrier that is on the map",
                )?;
            }
            Post::Stored(_) => {
                audit.that(self.building_index(unit.at).is_some(), "is stored where there is no building")?
            }
            Post::Fielded | Post::Gone => {}
        }
        let highest = if unit.is_alive() { self.rules().experience.highest() } else { *COUNT.end() };
        audit.within("experience", unit.experience, 0..=highest)?;
        let used = unit.used;
        // An attack leaves a unit one move, which is one less than none where moves are not counted.
        audit.within("moves", used.moves, -1..=*COUNT.end())?;
        for (field, count) in [("points", used.points), ("attacks", used.attacks), ("transfers", used.transfers)] {
            audit.within(field, count, COUNT)?;
        }
        unit.effects.audit(&audit, self.state.core.instances.len())
    }
}
