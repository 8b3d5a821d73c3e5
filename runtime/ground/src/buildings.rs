//! Owning, taking and storing.

use battle::board::Cell;
use battle::sentences::{Happening, When, happen};
use battle::{Datum, EngineBattle, PieceId, SideId, Subject};
use content::diagnostic::Outcome;
use serde::{Deserialize, Serialize};

use super::hooks::Hook;
use super::unit::{MOST_SIDES, NEUTRAL, Post, Used};
use super::{Battle, tell};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Building {
    pub at: Cell,
    pub owner: Option<SideId>,
    /// Whether taking it puts its owner out or, if it has none, wins.
    pub is_decisive: bool,
    /// Where there is fog, its owner as each side last saw it.
    #[serde(default, skip_serializing_if = "is_unseen")]
    pub seen: [Option<SideId>; MOST_SIDES],
}

pub fn is_unseen<T>(seen: &[Option<T>; MOST_SIDES]) -> bool {
    seen.iter().all(Option::is_none)
}

impl Battle {
    pub(super) fn building_index(&self, cell: Cell) -> Option<usize> {
        self.state.buildings.binary_search_by_key(&cell, |building| building.at).ok()
    }

    /// The cells of a side's buildings, in reading order.
    pub(super) fn holdings(&self, side: SideId) -> impl Iterator<Item = Cell> {
        self.state.buildings.iter().filter(move |building| building.owner == Some(side)).map(|building| building.at)
    }

    /// Brings the list of buildings into line with the terrain.
    pub(super) fn lay_buildings(&mut self) {
        let building = |at| {
            let known = self.building_index(at).map(|building| self.state.buildings[building].clone());
            known.unwrap_or(Building { at, ..Building::default() })
        };
        self.state.buildings = self.grid().cells().filter(|&cell| self.terrain(cell).building).map(building).collect();
        for building in 0..self.state.buildings.len() {
            let Building { at, owner, .. } = self.state.buildings[building];
            self.field.tiles[at].owner = owner.unwrap_or(NEUTRAL).0 as u8;
            self.watch_from(owner.map(|side| (side, at, self.terrain(at).sight, false)), 1);
        }
    }

    /// The units inside the building at a cell, the first stored first.
    pub(super) fn stored_at(&self, cell: Cell) -> Vec<PieceId> {
        let order = |(index, unit): (PieceId, &super::unit::Unit)| match unit.post {
            Post::Stored(order) if unit.at == cell => Some((order, index)),
            _ => None,
        };
        let mut stored: Vec<_> = PieceId::each(&self.state.units).filter_map(order).collect();
        stored.sort_unstable();
        stored.into_iter().map(|(_, unit)| unit).collect()
    }

    /// Hands over a building and the units inside, which are then ready.
    pub(super) fn set_owner(&mut self, building: usize, owner: Option<SideId>) -> Outcome<()> {
        let at = self.state.buildings[building].at;
        let (sight, old) =
            (self.terrain(at).sight, std::mem::replace(&mut self.state.buildings[building].owner, owner));
        self.field.tiles[at].owner = owner.unwrap_or(NEUTRAL).0 as u8;
        self.watch_from(owner.map(|side| (side, at, sight, false)), 1);
        for side in SideId::all(self.field.watchers.len()).filter(|&side| self.sees(side, at)).collect::<Vec<_>>() {
            self.explore(side, at);
        }
        self.note_action(|battle, side| battle.sees(side, at));
        self.watch_from(old.map(|side| (side, at, sight, false)), -1);
        for unit in self.state.units.iter_mut().filter(|unit| unit.is_stored() && unit.at == at && old != owner) {
            (unit.side, unit.used) = (owner.unwrap_or(NEUTRAL), Used::default());
        }
        self.state.is_unsettled |= self.rules().victory.after_capture;
        if old != owner {
            self.signal(Hook::OwnerChanged, Subject::Everyone, |_| [at.into(), old.into()])?;
        }
        Ok(())
    }

    /// A unit takes the building that it stands on.
    pub(super) fn capture(&mut self, unit: PieceId) -> Outcome<()> {
        let (at, side) = (self.unit(unit).at, self.unit(unit).side);
        let Some(building) = self.building_index(at) else { return Ok(()) };
        let Building { owner, is_decisive, .. } = self.state.buildings[building];
        // In fog, whoever watches is not to learn what is inside.
        let inside = (self.journal.is_read && !self.is_foggy()).then(|| self.stored_at(at).len());
        self.set_owner(building, Some(side))?;
        self.gain_experience(unit, self.terrain(at).capture_experience);
        self.spend(unit);
        let template = match inside.unwrap_or(0) {
            0 => "{unit} takes the {building} at {at}.",
            1 => "{unit} takes the {building} at {at}, with the unit inside.",
            _ => "{unit} takes the {building} at {at}, with the {inside} units inside.",
        };
        tell!(
            self,
            Movement,
            "capture",
            template,
            unit = unit,
            building = self.terrain_name(at).lowered(),
            at = at,
            inside = inside,
            from = owner
        );
        self.signal(Hook::BuildingCaptured, Subject::Everyone, |_| [Datum::piece(unit), at.into(), owner.into()])?;
        happen(self, Happening::to(When::Captures, unit))?;
        if is_decisive { self.lose_base(at, owner, side) } else { Ok(()) }
    }

    /// Hands over a building by fiat. A base that goes to an enemy is lost as it is by capture.
    pub(super) fn cede(&mut self, building: usize, to: Option<SideId>) -> Outcome<()> {
        let Building { at, owner, is_decisive, .. } = self.state.buildings[building];
        let taker = to.filter(|&side| is_decisive && !self.is_team_building(side, at));
        self.set_owner(building, to)?;
        taker.map_or(Ok(()), |side| self.lose_base(at, owner, side))
    }

    /// Its owner is out or, if it had none, all the taker's enemies are.
    fn lose_base(&mut self, at: Cell, owner: Option<SideId>, taker: SideId) -> Outcome<()> {
        self.cease_to_be_base(at);
        let loses = |&side: &SideId| owner.map_or(self.setup.teams.is_enemy(taker, side), |owner| side == owner);
        self.put_out(&Vec::from_iter(self.sides().filter(loses)), "base")
    }

    pub(super) fn cease_to_be_base(&mut self, at: Cell) {
        if let Some(building) = self.building_index(at) {
            self.remember(at);
            self.state.buildings[building].is_decisive = false;
        }
    }

    /// What its side's building does for a unit that has come to rest on it.
    pub(super) fn take_in(&mut self, unit: PieceId) -> Outcome<()> {
        let at = self.unit(unit).at;
        let (stores, repairs) = (self.terrain(at).stores, self.terrain(at).repairs);
        if !(stores || repairs) || !self.field.tiles[at].is_owned_by(self.unit(unit).side) {
            return Ok(());
        }
        let guests: Vec<PieceId> = [unit].into_iter().chain(self.passengers(unit)).collect();
        for &guest in &guests {
            let mended = if repairs { self.unit(guest).derived.whole - self.unit(guest).strength } else { 0 };
            self.state.units[guest].strength += mended;
            if stores {
                self.store(guest, at);
                self.spend(guest);
            }
            let template = match (stores, mended) {
                (true, 0) => "{unit} goes into the {building} at {at}.",
                (true, _) => "{unit} goes into the {building} at {at}, and is repaired.",
                (false, 0) => continue,
                (false, _) => "{unit} is repaired in the {building} at {at}.",
            };
            tell!(
                self,
                Movement,
                "shelter",
                template,
                unit = guest,
                building = self.terrain_name(at).lowered(),
                at = at,
                repaired = mended
            );
        }
        for guest in guests.into_iter().filter(|_| stores) {
            self.signal(Hook::UnitStored, Subject::Piece(guest), |_| [Datum::piece(guest), at.into()])?;
        }
        Ok(())
    }

    pub(super) fn store(&mut self, unit: PieceId, at: Cell) {
        self.state.stored = self.state.stored.saturating_add(1);
        let post = Post::Stored(self.state.stored);
        self.alter(unit, |unit| (unit.at, unit.post) = (at, post));
    }

    /// Changes a cell's terrain. A building that this removes takes the units inside with it.
    pub(super) fn set_terrain(&mut self, cell: Cell, id: content::pack::Name) -> Outcome<()> {
        let Some(ground) = self.setup.catalogue.ground(&id) else { return Ok(()) };
        self.state.changed_terrain.retain(|(at, _)| *at != cell);
        self.state.changed_terrain.push((cell, id));
        self.remember(cell);
        let owner = self.building_index(cell).and_then(|building| self.state.buildings[building].owner);
        let outlook = |battle: &Self| owner.map(|side| (side, cell, battle.terrain(cell).sight, false));
        let (before, is_building) = (outlook(self), self.setup.catalogue.terrain(ground).building);
        self.change_ground(cell, ground);
        let place = self.state.buildings.binary_search_by_key(&cell, |building| building.at);
        match place {
            Err(place) if is_building => {
                self.state.buildings.insert(place, Building { at: cell, ..Building::default() })
            }
            Ok(_) if is_building => self.watch_from(outlook(self), 1),
            Ok(place) => {
                self.state.buildings.remove(place);
                self.field.tiles[cell].owner = NEUTRAL.0 as u8;
            }
            Err(_) => {}
        }
        self.watch_from(before, -1);
        if place.is_ok() && !is_building {
            let inside = self.stored_at(cell);
            let wounds: Vec<_> = inside.into_iter().map(|unit| (unit, self.unit(unit).strength, None)).collect();
            self.wound(&wounds)?;
        }
        Ok(())
    }
}
