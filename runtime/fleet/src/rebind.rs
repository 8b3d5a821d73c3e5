//! Ties a battle to content by id: when it starts, and again after a live edit.

use std::collections::BTreeSet;
use std::sync::Arc;

use battle::story::Renaming;
use battle::{Attachment, EngineBattle, InstanceId, Owner, PieceId, Subject, Thing, Wiring};
use content::diagnostic::Outcome;
use content::pack::Name;
use content::{Definition, SPECIALS};

use super::effects::Effect;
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
        let mut places: Vec<Vec<Option<usize>>> = Vec::new();
        for ship in &mut battle.state.ships {
            let content = &battle.setup.scripts.content;
            let design = match content.get::<ShipType>(&ship.kind) {
                Some(kind) => battle.setup.design(kind, ship.builder),
                None if ship.is_alive => {
                    return battle::refuse_loss(format!(
                        "{} is a `{}`, and that ship type is gone",
                        ship.name, ship.kind
                    ));
                }
                None => Arc::new(super::design::Design { structure: ship.design.structure, ..Default::default() }),
            };
            if ship.is_alive && !battle.setup.chart.contains(ship.at) {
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
            ship.effects.0.retain_mut(|(_, effect)| match (effect, places.last()) {
                (Effect::Held(mount) | Effect::FireWeight(mount, _), Some(places)) => {
                    places[*mount].map(|place| *mount = place).is_some()
                }
                _ => true,
            });
        }
        let moved = |thing| match thing {
            Thing::Mount(ship, mount) => places[ship][mount].map(|mount| Thing::Mount(ship, mount)),
            other => Some(other),
        };
        for instance in &mut battle.state.core.instances {
            // An owner that is gone matches no new instance.
            instance.owner = moved(instance.owner).unwrap_or(Owner::Cell(Default::default()));
            instance.values_mut().for_each(|value| value.map_things(&moved));
        }
        battle.rewire()?;
        if battle.state.phase != Phase::Opening {
            battle::begin_command();
            battle.announce(Hook::Refresh)?;
        }
        Ok(battle)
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

    /// The specials that the content calls for.
    pub(super) fn wanted(&self) -> Vec<(Owner, Arc<Attachment>)> {
        let ships = self.pieces().flat_map(|ship| self.specials_of(ship));
        self.setup.attachments.iter().cloned().chain(ships).collect()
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

    /// Makes the instances that the content calls for, and works out all that follows from it.
    pub(super) fn rewire(&mut self) -> Outcome<()> {
        let (wiring, mut instances, moved) =
            Wiring::connect(&self.setup.scripts, self.wanted(), &self.state.core.instances)?;
        let ships = &mut self.state.ships;
        for instance in &mut instances {
            instance.is_silent = match instance.owner {
                Owner::Piece(ship) => !ships[ship].is_alive,
                Owner::Mount(ship, mount) => !ships[ship].is_alive || ships[ship].mounts[mount].is_lost,
                _ => false,
            };
        }
        let follow = |instance: &mut InstanceId| moved[*instance].map(|place| *instance = place).is_some();
        self.state.bars.retain_mut(|bar| follow(&mut bar.instance));
        for ship in ships {
            ship.effects.0.retain_mut(|(instance, _)| follow(instance));
            ship.effects.0.sort_by_key(|(instance, _)| *instance);
            ship.reckon(&self.setup);
        }
        (self.wiring, self.state.core.instances) = (Arc::new(wiring), instances);
        self.update_contacts();
        Ok(())
    }

    pub(super) fn repair_mount(&mut self, index: PieceId, place: usize) -> Outcome<()> {
        let ship = &mut self.state.ships[index];
        if !ship.is_alive || !std::mem::take(&mut ship.mounts[place].is_lost) {
            return Ok(());
        }
        self.reckon(index);
        let owner = Owner::Mount(index, place);
        self.state
            .core
            .instances
            .iter_mut()
            .filter(|instance| instance.owner == owner)
            .for_each(|instance| instance.is_silent = false);
        let is_own =
            |battle: &Self, instance: InstanceId, _: &[_]| battle.state.core.instances[instance].owner == owner;
        battle::react_if(self, Hook::Refresh as usize, Subject::Everyone, &mut Vec::new(), is_own)
    }
}
