//! The ground engine, as objectives, events and campaigns see it.

use std::sync::Arc;

use battle::board::Cell;
use battle::story::{Region, Story, StoryEngine, StoryPiece, answers_to};
use battle::{Owner, PieceId, SideId};
use content::Json;
use content::diagnostic::Outcome;
use content::number::Fixed;
use content::pack::{Name, Ordered};
use serde::Deserialize;

use super::Battle;
use super::kinds::Placement;
use super::unit::{Post, Unit};

impl StoryEngine for Battle {
    fn story(&self) -> &Arc<Story> {
        &self.setup.story
    }

    fn piece_count(&self) -> usize {
        self.state.units.len()
    }

    fn actor(&self, piece: PieceId) -> StoryPiece<'_> {
        let unit = self.unit(piece);
        let whole = unit.derived.whole.max(1);
        StoryPiece {
            id: unit.counted_id(),
            kind: &unit.kind,
            tags: &self.design(piece).tags,
            side: unit.side,
            at: unit.at.into(),
            is_alive: unit.is_alive(),
            damage: Fixed::from(whole - unit.strength) / whole.into(),
            experience: unit.experience.saturating_sub(unit.borrowed).clamp(0, self.rules().experience.highest()),
            assault: 0,
        }
    }

    fn is_removed(&self, piece: PieceId) -> bool {
        self.unit(piece).is_removed
    }

    fn distance(&self, from: [i32; 2], to: [i32; 2]) -> i32 {
        self.grid().distance(from.into(), to.into())
    }

    fn cells_of(&self, place: Region) -> Vec<[i32; 2]> {
        self.grid().within(place.at.into(), place.within).map(Into::into).collect()
    }

    fn owner_at(&self, cell: [i32; 2]) -> Option<Option<SideId>> {
        self.building_index(cell.into()).map(|building| self.state.buildings[building].owner)
    }

    fn reinforce(&mut self, side: SideId, pieces: &Ordered<Json>) -> Outcome<()> {
        let read = |(key, json)| Some((key, Placement::deserialize(json).ok()?));
        let mut wave: Vec<(&Name, Placement)> = pieces.iter().filter_map(read).collect();
        wave.sort_by_key(|(_, placement)| placement.aboard.is_some());
        for (key, placement) in wave {
            for _ in 0..if self.state.is_out[side] { 0 } else { placement.recruit.count } {
                self.bring_in(side, key, &placement)?;
            }
        }
        Ok(())
    }

    fn dismiss(&mut self, piece: PieceId) {
        self.remove(piece);
    }

    fn hand_over(&mut self, piece: PieceId, side: SideId) {
        if self.unit(piece).is_fielded() && !self.state.is_out[side] {
            self.alter(piece, |unit| unit.side = side);
            self.state.is_unsettled = true;
        }
    }

    fn repaint(&mut self, cells: &[[i32; 2]], terrain: Option<&Name>) -> Outcome<()> {
        let Some((id, ground)) = terrain.and_then(|id| Some((id, self.setup.catalogue.ground(id)?))) else {
            return Ok(());
        };
        cells.iter().try_for_each(|&cell| self.set_terrain(cell.into(), id.clone()))?;
        let is_new = |special: &&Arc<_>| !self.wiring.attachments.iter().any(|attached| Arc::ptr_eq(attached, special));
        let specials = self.setup.terrain_attachments[usize::from(ground)].0.iter().filter(is_new);
        battle::join(self, Vec::from_iter(specials.map(|special| (Owner::Battle, special.clone()))))
    }

    fn defeat(&mut self, sides: &[SideId]) -> Outcome<()> {
        self.put_out(sides, "objective")
    }
}

impl Battle {
    fn bring_in(&mut self, side: SideId, key: &Name, placement: &Placement) -> Outcome<()> {
        let (setup, recruit) = (self.setup.clone(), &placement.recruit);
        let Some((index, kind, design)) = setup.catalogue.designs.get_full(&*recruit.unit) else { return Ok(()) };
        // Where there is room is asked of a stand-in, as the tests are of a unit in the battle.
        self.state.units.push(Unit::new("".into(), kind, (index, design), side, Cell::default()));
        let berth = self.berth(PieceId(self.state.units.len() - 1), placement);
        self.state.units.pop();
        let Some((at, post)) = berth else { return Ok(()) };

        let unit = self.spawn((kind, Some((key, recruit.count))), side, at, post, |unit| {
            unit.label = recruit.name.clone().unwrap_or(unit.label.clone());
            unit.strength = recruit.strength.unwrap_or(design.strength).min(design.strength);
            unit.experience = recruit.experience.min(setup.rules.experience.highest());
        })?;
        battle::announce_arrival(self, unit)
    }

    /// Aboard its carrier, inside its side's building, or else on the nearest cell where it can stand.
    fn berth(&self, unit: PieceId, placement: &Placement) -> Option<(Cell, Post)> {
        let (side, grid) = (self.unit(unit).side, self.grid());
        let is_named = |piece: &Unit| {
            placement.aboard.as_ref().is_some_and(|key| answers_to(piece.counted_id().get(2..).unwrap_or(""), key))
        };
        let carriers = || self.army(side).filter(|(_, piece)| is_named(piece));
        if let Some((carrier, piece)) =
            carriers().find(|&(carrier, piece)| piece.is_fielded() && self.takes(carrier, unit, true))
        {
            return Some((piece.at, Post::Carried(carrier)));
        }
        let base = self
            .state
            .buildings
            .iter()
            .filter(|building| building.owner == Some(side))
            .min_by_key(|building| !building.is_decisive);
        let home = carriers().next().map(|(_, piece)| piece.at).or(base.map(|base| base.at));
        let home = home.or_else(|| self.army(side).find(|(other, _)| *other != unit).map(|(_, piece)| piece.at));
        let wanted = placement.at.map(Cell::from).filter(|&at| grid.contains(at));
        if let Some(at) = wanted.filter(|&at| self.terrain(at).stores && self.field.tiles[at].is_owned_by(side)) {
            return Some((at, Post::Stored(0)));
        }
        let centre = wanted.or(placement.near.map(Cell::from)).or(home).unwrap_or_default();
        let is_open = |&cell: &Cell| {
            (!self.terrain(cell).building || self.field.tiles[cell].is_owned_by(side) && !self.terrain(cell).stores)
                && self.has_room(unit, cell).is_ok()
        };
        let nearest =
            |radius| grid.within(centre, radius).filter(is_open).min_by_key(|&cell| grid.distance(centre, cell));
        [2, 16, grid.width + grid.height].into_iter().find_map(nearest).map(|cell| (cell, Post::Fielded))
    }
}
