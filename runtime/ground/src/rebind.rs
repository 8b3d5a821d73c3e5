//! Ties a battle to content by id: when it starts, as units join it, and after a live edit.

use std::sync::Arc;

use battle::board::Cell;
use battle::story::Renaming;
use battle::{Attachment, EngineBattle, Owner, PieceId, SideId, Thing, side_letter};
use content::Definition;
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::Name;

use super::hooks::Hook;
use super::kinds::{Terrain, UnitType};
use super::sequence::Phase;
use super::unit::{Post, Unit};
use super::{Battle, Setup};

impl Battle {
    /// The same position under new content. What is spent and lost stays so, and can no longer be undone.
    pub(super) fn with_setup(&self, setup: Arc<Setup>) -> Outcome<Self> {
        let renaming = Renaming::of(&setup.scripts.content, &setup.scenario);
        if !setup.sides.iter().map(|side| side.key.clone()).eq(self
            .setup
            .sides
            .iter()
            .map(|side| renaming.side(&side.key)))
        {
            return battle::refuse_edit("the scenario's sides have changed".into());
        }
        if setup.teams != self.setup.teams {
            return battle::refuse_edit("the scenario's teams have changed".into());
        }
        let mut battle = Self { setup, journal: self.journal.clone(), ..self.without_history() };
        battle.follow_renames();
        let ids = battle.state.units.iter_mut().flat_map(|unit| unit.serial.iter_mut().chain([&mut unit.id]));
        renaming.follow(&mut battle.state.core, ids);
        let catalogue = &battle.setup.catalogue;
        let memories = battle.state.explored.iter_mut().map(|explored| &mut explored.changed);
        memories.for_each(|memories| memories.retain(|memory| catalogue.ground(&memory.terrain).is_some()));
        battle.retype(self)?;
        let (grid, catalogue) = (battle.grid(), &battle.setup.catalogue);
        battle.state.changed_terrain.retain(|(cell, _)| grid.contains(*cell));
        battle.state.bars.iter_mut().for_each(|bar| bar.cells.retain(|&cell| grid.contains(cell)));
        if let Some((cell, id)) = battle.state.changed_terrain.iter().find(|(_, id)| catalogue.ground(id).is_none()) {
            return battle::refuse_loss(format!("{cell} is `{id}`, and that terrain is gone"));
        }
        let is_unsound = |auction: &super::Auction| {
            auction.sites.iter().flatten().any(|&site| !grid.contains(site))
                || auction.packages.iter().flatten().any(|kind| !catalogue.designs.contains_key(kind))
        };
        if battle.state.auction.as_deref().is_some_and(is_unsound) {
            return battle::refuse_edit("the sides are bidding for units or cells that are gone".into());
        }
        battle::rewire(&mut battle)?;
        if let Some((_, unit)) = battle.living().find(|(_, unit)| unit.is_stored() && !battle.terrain(unit.at).building)
        {
            return battle::refuse_loss(format!("{} is inside the building at {}, which is gone", unit.label, unit.at));
        }
        if battle.state.phase != Phase::Opening {
            battle::begin_command();
            battle.announce(Hook::Refresh)?;
        }
        Ok(battle)
    }

    fn follow_renames(&mut self) {
        let (content, state) = (&self.setup.scripts.content, &mut self.state);
        let on_offer = state.auction.iter_mut().flat_map(|auction| auction.packages.iter_mut().flatten());
        for kind in state.units.iter_mut().map(|unit| &mut unit.kind).chain(on_offer) {
            *kind = content.renamed(UnitType::KIND, kind).clone();
        }
        let memories = state.explored.iter_mut().flat_map(|explored| &mut explored.changed);
        let changed = state.changed_terrain.iter_mut().map(|(_, terrain)| terrain);
        for terrain in changed.chain(memories.map(|memory| &mut memory.terrain)) {
            *terrain = content.renamed(Terrain::KIND, terrain).clone();
        }
    }

    /// Finds each unit's type in the catalogue. It keeps the strength that it has lost, but lives.
    fn retype(&mut self, old: &Self) -> Outcome<()> {
        let (setup, highest) = (&self.setup, self.setup.rules.experience.highest());
        for (index, unit) in PieceId::each(&mut self.state.units) {
            let name = || old.name_of(Thing::Piece(index));
            let found = match setup.catalogue.designs.get_full(&unit.kind) {
                Some((place, _, design)) => Some((place, design)),
                None if unit.is_alive() => {
                    return battle::refuse_loss(format!("{} is a `{}`, and that unit type is gone", name(), unit.kind));
                }
                None => setup.catalogue.designs.first().map(|(_, design)| (0, design)),
            };
            let Some((place, design)) = found else {
                return battle::refuse_edit("the game has no unit types left".into());
            };
            match setup.chart.grid.contains(unit.at) {
                false if unit.is_alive() => {
                    return battle::refuse_edit(format!("{} is at {}, which is off the new map", name(), unit.at));
                }
                false => unit.at = Cell::default(),
                true => unit.experience = unit.experience.min(highest),
            }
            unit.reckon(place, design);
        }
        Ok(())
    }

    /// The specials that the content calls for.
    pub(super) fn wanted(&self) -> Vec<(Owner, Arc<Attachment>)> {
        let setup = &self.setup;
        let sources = || self.state.core.instances.iter().filter_map(|instance| instance.source.as_ref());
        let mut wanted = setup.attachments.clone();
        for ((id, _), (specials, is_on_map)) in setup.catalogue.grounds.iter().zip(&setup.terrain_attachments) {
            let was_in_play = || sources().any(|source| setup.scripts.content.renamed(Terrain::KIND, source) == id);
            if !specials.is_empty()
                && (*is_on_map || self.state.changed_terrain.iter().any(|(_, terrain)| terrain == id) || was_in_play())
            {
                wanted.extend(specials.iter().map(|attachment| (Owner::Battle, attachment.clone())));
            }
        }
        for (index, unit) in PieceId::each(&self.state.units) {
            let is_typed = setup.catalogue.designs.contains_key(&unit.kind);
            wanted.extend(
                setup
                    .specials_of(unit)
                    .into_iter()
                    .filter(|_| is_typed)
                    .map(|attachment| (Owner::Piece(index), attachment)),
            );
        }
        wanted
    }

    /// Makes a new unit, which is whole and ready unless `adjust` says otherwise. It is named by its type, or by the
    /// `key` of an event's placement, which has so many units.
    pub(super) fn spawn(
        &mut self,
        (kind, key): (&Name, Option<(&Name, i32)>),
        side: SideId,
        at: Cell,
        post: Post,
        adjust: impl FnOnce(&mut Unit),
    ) -> Outcome<PieceId> {
        self.has_room_for(1)?;
        let setup = self.setup.clone();
        let Some((place, kind, design)) = setup.catalogue.designs.get_full(kind) else {
            return Diagnostic::error(Code::AbstractReference, format!("unit `{kind}` is only a template")).fail();
        };
        let is_alike = |unit: &&Unit| unit.kind == *kind && (unit.side == side || unit.side == super::unit::NEUTRAL);
        let count = self.state.units.iter().filter(is_alike).count() + 1;
        let stem = format!("{}-{}", side_letter(side), key.map_or(content::pack::bare(kind), |(key, _)| key));
        let id = |number: usize| if number == 0 { Name::from(&stem) } else { format!("{stem}-{number}").into() };
        let is_free = |id: Name| self.state.units.iter().all(|unit| unit.id != id && *unit.counted_id() != id);
        let mut numbers = key.map_or(count, |(_, several)| usize::from(several > 1))..;
        let number = numbers.find(|&number| is_free(id(number))).unwrap_or_default();
        let label = Name::from(format!("{} {}", design.name, if key.is_some() { count } else { number }));
        let mut unit = Unit { post, label: label.clone(), ..Unit::new(id(number), kind, (place, design), side, at) };
        adjust(&mut unit);
        let (specials, index) = (setup.specials_of(&unit), self.enlist(unit));
        if matches!(post, Post::Stored(_)) {
            self.store(index, at);
        }
        battle::join(self, specials.into_iter().map(|special| (index.into(), special)))?;
        // An event's first wave has the ids that its scenario gives it, which count nothing.
        let is_written = key.is_some_and(|(_, several)| number == 0 || (several > 1 && number <= several as usize));
        let noun = (self.unit(index).label == label).then_some(design.name.as_str());
        self.hide_count(index, &stem, !is_written, noun);
        Ok(index)
    }
}
