//! Ties a battle to content by id: when it starts, and again after a live edit.

use std::collections::BTreeSet;
use std::sync::Arc;

use battle::story::Renaming;
use battle::{Attachment, Datum, EngineBattle, InstanceId, Model, Owner, PieceId, Thing};
use content::diagnostic::Outcome;
use content::number::Fixed;
use content::pack::Name;
use content::{Definition, SPECIALS};

use super::effects::{Effect, ShipEffect};
use super::hooks::Hook;
use super::kinds::ShipType;
use super::sequence::Phase;
use super::ship::MountState;
use super::{Battle, Setup};

impl Battle {
    /// The same position under new content. What is spent and lost stays so.
    pub(super) fn with_setup(&self, setup: Arc<Setup>) -> Outcome<Self> {
        if (setup.sides.len(), setup.teams) != (self.setup.sides.len(), self.setup.teams) {
            return battle::refuse_edit("the scenario's sides or their teams have changed".into());
        }
        let mut battle = Self { setup: Setup::repainted(&setup, &self.state.changed_terrain), ..self.clone() };
        battle.follow_renames();
        // A special that has retired comes back.
        for (id, instance) in InstanceId::each(&mut battle.state.core.instances) {
            let has_retired = !instance.is_taken && !self.is_gone(self.state.core.instances[id].owner);
            instance.is_silent &= !(has_retired && battle.setup.scripts.specials.contains_key(&instance.special));
        }
        battle.refit()?;
        if battle.state.phase != Phase::Opening {
            battle::begin_command();
            battle.announce(Hook::Refresh)?;
        }
        Ok(battle)
    }

    /// Gives each ship the design of its type, and the specials that go with that.
    fn refit(&mut self) -> Outcome<()> {
        let mut places: Vec<Vec<Option<usize>>> = Vec::new();
        for ship in &mut self.state.ships {
            let content = &self.setup.scripts.content;
            let design = match content.get::<ShipType>(&ship.kind) {
                Some(kind) => self.setup.design(kind, ship.builder),
                None if ship.is_alive => {
                    return battle::refuse_loss(format!(
                        "{} is a `{}`, and that ship type is gone",
                        ship.name, ship.kind
                    ));
                }
                None => super::design::Design::of_wreck(ship.design.stats.structure),
            };
            if ship.is_alive && !self.setup.chart.contains(ship.at) {
                return battle::refuse_edit(format!("{} is at {}, which is off the new map", ship.name, ship.at));
            }
            let kept = |id: &Name| {
                ship.mounts
                    .iter()
                    .find(|old| old.id == *id)
                    .cloned()
                    .unwrap_or(MountState { id: id.clone(), ..MountState::default() })
            };
            let mounts = design.mounts.iter().map(|mount| kept(&mount.id)).collect();
            places.push(
                ship.mounts.iter().map(|old| design.mounts.iter().position(|mount| mount.id == old.id)).collect(),
            );
            (ship.mounts, ship.design) = (mounts, design);
            ship.effects.retain(|_, effect| match (effect, places.last()) {
                (Effect::Own(ShipEffect::Held(mount) | ShipEffect::FireWeight(mount, _)), Some(places)) => {
                    places[*mount].map(|place| *mount = place).is_some()
                }
                _ => true,
            });
        }
        let moved = |thing| match thing {
            Thing::Mount(ship, mount) => places[ship][mount].map(|mount| Thing::Mount(ship, mount)),
            other => Some(other),
        };
        for instance in &mut self.state.core.instances {
            // An owner that is gone matches no new instance.
            instance.owner = moved(instance.owner).unwrap_or(Owner::Cell(Default::default()));
            instance.counts.iter_mut().for_each(|count| count.bearer = moved(count.bearer).unwrap_or(Thing::Battle));
            instance.values_mut().for_each(|value| value.map_things(&moved));
        }
        battle::rewire(self)
    }

    fn follow_renames(&mut self) {
        let (content, state) = (&self.setup.scripts.content, &mut self.state);
        Renaming::of(content, &self.setup.scenario).follow(
            &mut state.core,
            state.ships.iter_mut().flat_map(|ship| ship.serial.iter_mut().chain([&mut ship.id])),
        );
        for ship in &mut state.ships {
            ship.kind = content.renamed(ShipType::KIND, &ship.kind).clone();
            let keys = content.renamed_keys(ShipType::KIND, &ship.kind);
            ship.mounts.iter_mut().for_each(|mount| mount.id = keys.of("mounts", &mount.id));
        }
        let specials: BTreeSet<&Name> = state.core.instances.iter().map(|instance| &instance.special).collect();
        for keys in specials.into_iter().map(|id| content.renamed_keys(SPECIALS, content.renamed(SPECIALS, id))) {
            let earlier = state.undo.iter_mut().chain(&mut state.redo).map(|earlier| &mut earlier.orders);
            for orders in state.ships.iter_mut().map(|ship| &mut ship.orders).chain(earlier).flatten() {
                keys.follow("orders", &mut orders.standing);
                orders.plan.iter_mut().for_each(|action| keys.follow("orders", &mut action.specials));
            }
        }
    }

    /// Those of a ship and its mounts.
    pub(super) fn specials_of(&self, index: PieceId) -> Vec<(Owner, Arc<Attachment>)> {
        let (ship, setup) = (&self.state.ships[index], &self.setup);
        let extra = setup
            .piece_attachments
            .get(ship.counted_id())
            .map_or_else(|| setup.arrivals.specials_of(ship.counted_id()), Vec::as_slice);
        let own = Attachment::overlay(&ship.design.attachments, extra)
            .into_iter()
            .map(|attached| (Owner::Piece(index), attached));
        let mounts = ship.design.mounts.iter().enumerate();
        own.chain(mounts.flat_map(|(place, mount)| {
            mount.attachments.iter().map(move |attachment| (Owner::Mount(index, place), attachment.clone()))
        }))
        .collect()
    }

    /// Gives the ships that are to change their types their new ones.
    pub(super) fn finish_becoming(&mut self) -> Outcome<()> {
        let becoming = std::mem::take(&mut self.state.becoming);
        for (index, kind) in &becoming {
            // The lines of this step are not worded yet, and are of the weapons that it had.
            let mut events = std::mem::take(&mut self.journal.events);
            for (_, value) in events.iter_mut().flat_map(|event| &mut event.values) {
                if let Datum::Thing(mount @ Thing::Mount(ship, _)) = *value
                    && ship == *index
                {
                    *value = self.name_of(mount).into();
                }
            }
            self.journal.events = events;
            let (ship, content) = (&mut self.state.ships[*index], &self.setup.scripts.content);
            let Some(new) = content.get(kind).filter(|_| ship.is_alive).map(|it| self.setup.design(it, ship.builder))
            else {
                continue;
            };
            ship.damage = ship.damage * new.stats.structure / ship.design.stats.structure.max(Fixed::ONE);
            ship.kind = kind.clone();
        }
        if becoming.is_empty() {
            return Ok(());
        }
        self.refit()?;
        let owners: Vec<Owner> = self.state.core.instances.iter().map(|instance| instance.owner).collect();
        let is_changed = |owner| matches!(owner, Some(&(Owner::Piece(ship) | Owner::Mount(ship, _))) if becoming.iter().any(|it| it.0 == ship));
        battle::refresh(self, |instance| is_changed(owners.get(instance.0)))
    }

    pub(super) fn repair_mount(&mut self, index: PieceId, place: usize) -> Outcome<()> {
        let ship = &mut self.state.ships[index];
        if !ship.is_alive || !std::mem::take(&mut ship.mounts[place].is_lost) {
            return Ok(());
        }
        self.reckon(index);
        let owner = Owner::Mount(index, place);
        let own = InstanceId::each(&mut self.state.core.instances).filter(|(_, it)| it.owner == owner && !it.is_taken);
        let own: Vec<InstanceId> = own.map(|(id, instance)| (id, instance.is_silent = false).0).collect();
        battle::refresh(self, |instance| own.contains(&instance))
    }
}
