//! The fleet engine, as objectives, events and campaigns see it.

use std::sync::Arc;

use battle::board::Hex;
use battle::story::{Region, Story, StoryEngine, StoryPiece, stem};
use battle::{Model, Owner, PieceId, SideId};
use content::Json;
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::limits::PIECES;
use content::number::Fixed;
use content::pack::{Name, Ordered};
use serde::Deserialize;

use super::forces::starting_ships;
use super::kinds::{Placement, Side};
use super::ship::Ship;
use super::{Battle, Setup};

/// A ship whose hex is taken looks this far for another.
const SEARCH: i32 = 30;

impl StoryEngine for Battle {
    fn story(&self) -> &Arc<Story> {
        &self.setup.story
    }

    fn piece_count(&self) -> usize {
        self.state.ships.len()
    }

    fn actor(&self, piece: PieceId) -> StoryPiece<'_> {
        let ship = &self.state.ships[piece];
        StoryPiece {
            id: ship.counted_id(),
            kind: &ship.kind,
            tags: &ship.design.tags,
            side: ship.side,
            at: ship.at.into(),
            is_alive: ship.is_alive,
            damage: (ship.damage / ship.stats().structure.max(Fixed::ONE)).min(Fixed::ONE),
            experience: 0,
            assault: ship.design.assault,
        }
    }

    fn distance(&self, from: [i32; 2], to: [i32; 2]) -> i32 {
        Hex::from(from).distance(to.into())
    }

    fn cells_of(&self, place: Region) -> Vec<[i32; 2]> {
        Hex::from(place.at).within(place.within).filter(|&hex| self.setup.chart.contains(hex)).map(Into::into).collect()
    }

    fn owner_at(&self, _: [i32; 2]) -> Option<Option<SideId>> {
        None
    }

    fn reinforce(&mut self, side: SideId, pieces: &Ordered<Json>) -> Outcome<()> {
        if self.state.beaten.contains(&side) {
            return Ok(());
        }
        let read = |(key, json): (&Name, &Json)| Some((key.clone(), Placement::deserialize(json).ok()?));
        let (setup, wave) =
            (self.setup.clone(), Side { pieces: pieces.iter().filter_map(read).collect(), ..Side::default() });
        if self.state.ships.len() + wave.pieces.values().map(|placement| placement.count as usize).sum::<usize>()
            > PIECES
        {
            return Diagnostic::error(Code::Limit, format!("the battle would be over the limit of {PIECES} pieces"))
                .fail();
        }
        let recruits = starting_ships(&setup.scripts.content, &wave, setup.zones[side], &setup.rules);
        for recruit in &recruits {
            let is_free = |&hex: &Hex| self.entry_cost(hex, side).is_ok() && !self.holds_enemy(hex, side);
            let mut rings = (0..=SEARCH)
                .flat_map(|ring| recruit.at.within(ring).filter(move |hex| hex.distance(recruit.at) == ring));
            let Some(at) = rings.find(is_free) else { continue };
            let mut ship = Ship { at, ..setup.launch(recruit, &recruits, side, setup.design(recruit.ship, side)) };
            let ids = || self.state.ships.iter().flat_map(|other| [&other.id, other.counted_id()]);
            let mut uncounted = None;
            if ids().any(|id| *id == ship.id) {
                let plain =
                    stem(&ship.id).filter(|_| recruit.placement.is_some_and(|(_, placement)| placement.count > 1));
                let noun = ship.name.trim_end_matches(|c: char| plain.is_some() && c.is_ascii_digit()).trim_end();
                let stem = plain.unwrap_or(&ship.id);
                let numbered =
                    |number| (Name::from(format!("{stem}-{number}")), Name::from(format!("{noun} {number}")));
                let counted = (2..).map(numbered).find(|(new, _)| ids().all(|id| id != new)).unwrap_or_default();
                let number = self.state.core.uncounted_number(at.into(), stem, ids().chain([&counted.0]));
                let names = self.state.ships.iter().filter(|other| other.is_alive).map(|other| &other.name);
                uncounted = Some((numbered(number).0, battle::Core::uncounted_name(noun, number, names)));
                (ship.id, ship.name) = counted;
            }
            ship.reckon(&setup);
            let index = PieceId(self.state.ships.len());
            self.state.ships.push(ship);
            self.lay_plot();
            self.update_contacts();
            battle::join(self, self.specials_of(index))?;
            let is_unseen = self.is_sensing_finite() || self.state.ships[index].seen_with.is_none();
            if let Some((id, name)) = uncounted.filter(|_| is_unseen && !self.state.core.is_tested) {
                let ship = &mut self.state.ships[index];
                (ship.serial, ship.name) = (Some(std::mem::replace(&mut ship.id, id)), name);
            }
            battle::announce_arrival(self, index)?;
        }
        Ok(())
    }

    fn dismiss(&mut self, piece: PieceId) {
        let ship = &mut self.state.ships[piece];
        (ship.is_alive, ship.orders) = (false, None);
        self.state.missiles.retain(|missile| missile.target != piece);
        self.lay_plot();
        battle::silence(self, |_, owner| matches!(owner, Owner::Piece(own) | Owner::Mount(own, _) if own == piece));
        self.update_contacts();
    }

    fn hand_over(&mut self, piece: PieceId, side: SideId) {
        if self.state.beaten.contains(&side) {
            return;
        }
        let ship = &mut self.state.ships[piece];
        (ship.side, ship.orders) = (side, None);
        self.reckon(piece);
        self.update_contacts();
    }

    fn repaint(&mut self, cells: &[[i32; 2]], terrain: Option<&Name>) -> Outcome<()> {
        let changes: Vec<_> = cells.iter().map(|&cell| (Hex::from(cell), terrain.cloned())).collect();
        self.state.changed_terrain.retain(|change| !changes.contains(change));
        self.state.changed_terrain.extend(changes.iter().cloned());
        let known = self.setup.attachments.len();
        self.setup = Setup::repainted(&self.setup, &changes);
        self.update_contacts();
        battle::join(self, self.setup.attachments[known..].to_vec())
    }

    fn defeat(&mut self, sides: &[SideId]) -> Outcome<()> {
        self.put_out(sides);
        Ok(())
    }
}
