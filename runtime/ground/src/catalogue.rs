//! The terrain and unit types of a set of packs, with names turned into indices.

use std::sync::Arc;

use battle::SideId;
use battle::view::Likeness;
use content::pack::{Name, Ordered};
use content::{Content, Definition, Entry, Ref, Text, Typed};

use super::arms::{self, Attack};
use super::climbing::Climbing;
use super::effects::Status;
use super::kinds::{Chassis, Domain, KeepsSideAlive, Terrain, UnitType};
use super::unit::NEUTRAL;

/// The ground of the cells just off the map, which nothing enters.
pub const VOID: u16 = 0;
/// The ground that a side plans with where it has not explored, which anything enters.
pub const UNEXPLORED: u16 = 1;

#[derive(Default)]
pub struct Ground {
    pub name: Text,
    pub terrain: Terrain,
    pub likeness: Likeness,
    pub layers: Vec<battle::view::Layer>,
}

/// What entering one terrain means for one type of unit.
#[derive(Clone, Copy, Default)]
pub struct TerrainEntry {
    /// 0 if it is closed.
    pub cost: u16,
    pub takes_all: bool,
    pub door: BuildingAccess,
    pub halts: bool,
    pub holds_one: bool,
}

/// Whose building a unit may enter.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum BuildingAccess {
    #[default]
    Anyones,
    NotEnemies,
    Own,
}

impl BuildingAccess {
    #[inline]
    pub fn admits(self, teams: &battle::Teams, side: SideId, owner: SideId) -> bool {
        self == Self::Anyones
            || owner == side
            || (self == Self::NotEnemies && (owner == NEUTRAL || !teams.is_enemy(side, owner)))
    }
}

/// The figures that specials can change.
#[derive(Clone, Copy, Default)]
pub struct Stats {
    /// When whole.
    pub strength: i32,
    pub movement: i32,
    /// By the domain of the target.
    pub attack: [i32; 2],
    /// The nearest and the furthest, by the domain of the target.
    pub range: [(i32, i32); 2],
    pub defence: i32,
    pub sight: i32,
    pub slots: i32,
    pub initiative: i32,
    /// A bit for each side whose team it is hidden from, whatever its statuses.
    pub hidden_from: u8,
    /// A bit for each [`Status`].
    pub statuses: u16,
}

pub struct Design {
    pub name: Text,
    pub class: Name,
    pub tags: Vec<Name>,
    pub domain: Domain,
    pub strength: i32,
    /// Of a unit with several attacks, the most that any of them does and reaches.
    pub stats: Stats,
    /// Empty unless it has `attacks`.
    pub attacks: Vec<Attack>,
    /// By ground.
    pub passages: Arc<[TerrainEntry]>,
    /// Unless it flies, or all terrain is level.
    pub climbing: Option<Climbing>,
    /// Its id, and those of the types that it extends.
    lineage: Vec<Name>,
    carries: Option<Vec<Name>>,
    carries_from_building: Vec<Name>,
    pub keeps_side_alive: KeepsSideAlive,
    /// Of a whole one.
    pub value: i32,
    /// Whether its pack says so. If not, it follows from its figures.
    pub is_value_given: bool,
}

impl Design {
    pub fn carries(&self, passenger: &Self, is_from_building: bool) -> bool {
        let lists = |listed: &Vec<Name>| passenger.lineage.iter().any(|id| listed.contains(id));
        self.carries.as_ref().map_or(passenger.domain == Domain::Ground, lists)
            || (is_from_building && lists(&self.carries_from_building))
    }
}

pub struct Catalogue {
    /// By id, after [`VOID`] and [`UNEXPLORED`].
    pub grounds: Ordered<Ground>,
    /// For each chassis, by ground.
    pub passages: Ordered<Arc<[TerrainEntry]>>,
    pub designs: Ordered<Design>,
    /// Whether any terrain can break a line of sight, and a line of fire.
    pub blocks: [bool; 2],
    pub has_cover: bool,
}

fn lineage<T: Definition>(content: &Content, entry: &Entry) -> Vec<Name> {
    content.lineage(T::KIND, entry).map(|entry| entry.id.clone()).collect()
}

fn ids<T>(references: &[Ref<T>]) -> Vec<Name> {
    references.iter().map(|reference| Name::clone(reference)).collect()
}

impl Catalogue {
    /// Entries that are unusable have been reported, and are left out.
    pub fn new(content: &Content) -> Self {
        let terrains: Vec<_> = content.all::<Terrain>().take(usize::from(u16::MAX - UNEXPLORED)).collect();
        let lineages: Vec<_> = terrains.iter().map(|terrain| lineage::<Terrain>(content, terrain.entry)).collect();
        let blank = |name: &str| (name.into(), Ground { name: Text::verbatim(name), ..Ground::default() });
        let ground = |terrain: &Typed<'_, Terrain>| {
            (
                terrain.entry.id.clone(),
                Ground {
                    name: content.name_of(Terrain::KIND, terrain.entry).capitalised(),
                    terrain: terrain.fields.clone(),
                    likeness: Likeness::of::<Terrain>(content, &terrain.entry.id),
                    layers: Terrain::layers(content, &terrain.entry.id),
                },
            )
        };
        let grounds = [blank("void"), blank("unexplored")].into_iter().chain(terrains.iter().map(ground)).collect();
        let passages_of = |chassis: Typed<'_, Chassis>| {
            let chassis_kin = lineage::<Chassis>(content, chassis.entry);
            let each =
                terrains.iter().zip(&lineages).map(|(terrain, kin)| passage(&chassis, &chassis_kin, terrain, kin));
            let unexplored = TerrainEntry { cost: 1, ..TerrainEntry::default() };
            (chassis.entry.id.clone(), [TerrainEntry::default(), unexplored].into_iter().chain(each).collect())
        };
        let passages: Ordered<Arc<[TerrainEntry]>> = content.all::<Chassis>().map(passages_of).collect();
        let heights: Arc<[Option<i32>]> =
            [None; 2].into_iter().chain(terrains.iter().map(|it| Some(it.height))).collect();
        let is_hilly = terrains.iter().any(|terrain| terrain.height != 0);
        let blocks = [terrains.iter().any(|it| it.blocks_sight), terrains.iter().any(|it| it.blocks_fire)];
        let design = |unit: Typed<'_, UnitType>| {
            let mut passages = passages.get(&*unit.chassis)?.clone();
            let barred = ids(&unit.figures.cannot_enter);
            for (ground, _) in lineages.iter().enumerate().filter(|(_, kin)| kin.iter().any(|id| barred.contains(id))) {
                Arc::make_mut(&mut passages)[ground + 2] = TerrainEntry::default();
            }
            let chassis = content.get::<Chassis>(&unit.chassis)?;
            let climbing =
                (is_hilly && chassis.domain == Domain::Ground).then(|| Climbing::of(&chassis, heights.clone()));
            Some((unit.entry.id.clone(), Design { climbing, ..design(content, unit, chassis.domain, passages) }))
        };
        let designs = content.all::<UnitType>().filter_map(design).collect();
        let has_cover = terrains.iter().any(|terrain| terrain.cover > 0);
        Self { grounds, passages, designs, has_cover, blocks: blocks.map(|blocks| blocks || is_hilly) }
    }

    pub fn ground(&self, id: &str) -> Option<u16> {
        self.grounds.get_index_of(id).and_then(|index| u16::try_from(index).ok()).filter(|&index| index > UNEXPLORED)
    }

    pub fn terrain(&self, ground: u16) -> &Terrain {
        &self.grounds[usize::from(ground)].terrain
    }
}

/// Each of the two comes with its own id and those of the entries that it extends. What is said of
/// the very pair comes first, the chassis's word before the terrain's.
fn passage(chassis: &Chassis, chassis_kin: &[Name], terrain: &Terrain, kin: &[Name]) -> TerrainEntry {
    let by_chassis = |ids: &[Name]| ids.iter().find_map(|id| chassis.costs.get(id));
    let by_terrain = |ids: &[Name]| ids.iter().find_map(|id| terrain.costs.get(id));
    let cost = by_chassis(&kin[..1]).or(by_terrain(&chassis_kin[..1])).or(by_chassis(kin)).or(by_terrain(chassis_kin));
    let lists = |listed: &[Ref<Chassis>]| listed.iter().any(|id| chassis_kin.contains(id));
    TerrainEntry {
        cost: u16::try_from(*cost.unwrap_or(&chassis.default_cost)).unwrap_or(0),
        takes_all: lists(&terrain.takes_all) && !chassis.costs.contains_key(&kin[0]),
        door: match () {
            () if lists(&terrain.owners_only) => BuildingAccess::Own,
            () if lists(&terrain.no_enemies) => BuildingAccess::NotEnemies,
            () => BuildingAccess::Anyones,
        },
        halts: lists(&terrain.halts),
        holds_one: lists(&terrain.one_of),
    }
}

fn design(content: &Content, unit: Typed<'_, UnitType>, domain: Domain, passages: Arc<[TerrainEntry]>) -> Design {
    let figures = &unit.figures;
    let abilities = [
        (figures.captures, Status::Captures),
        (figures.move_or_fire, Status::MoveOrFire),
        (figures.move_after_attack, Status::MoveAfterAttack),
        (figures.ignores_zones, Status::IgnoresZones),
        (figures.no_zone, Status::NoZone),
        (figures.infiltrates, Status::Infiltrates),
        (figures.indirect, Status::Indirect),
    ];
    let stats = Stats {
        strength: figures.strength,
        movement: figures.movement,
        attack: [figures.attack_ground, figures.attack_air],
        range: figures.ranges(),
        defence: figures.defence,
        sight: figures.sight,
        slots: figures.cargo_slots,
        initiative: figures.initiative,
        hidden_from: 0,
        statuses: abilities.iter().filter(|(has, _)| *has).map(|(_, status)| status.bit()).sum(),
    };
    let (attacks, stats) = arms::attacks_of(content, unit, stats);
    Design {
        attacks,
        name: content.name_of(UnitType::KIND, unit.entry).capitalised(),
        class: figures.class.clone(),
        domain,
        tags: unit.entry.tags(),
        strength: figures.strength,
        stats,
        passages,
        climbing: None,
        lineage: lineage::<UnitType>(content, unit.entry),
        carries: figures.carries.as_deref().map(ids),
        carries_from_building: ids(&figures.carries_from_factory),
        keeps_side_alive: figures.keeps_side_alive,
        is_value_given: figures.value.is_some(),
        value: figures.value.unwrap_or_else(|| super::players::appraise(&stats, domain, figures.strength)),
    }
}
