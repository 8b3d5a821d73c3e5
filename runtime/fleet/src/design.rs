//! A ship type as a faction builds it, with every reference followed and every figure worked out.

use std::sync::Arc;

use battle::{Attachment, Scripts};
use content::number::{Fixed, narrow};
use content::pack::Name;
use content::{Content, Typed};
use content::{Definition, Text};

use super::effects::Stats;
use super::face::{Face, PerFace};
use super::kinds::{Band, Faction, Helm, Hull, Rules, ShipType, Weapon, WeaponKind};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Class {
    #[default]
    Light,
    Heavy,
    BattleLine,
}

impl Class {
    pub fn is_light(self) -> bool {
        self == Self::Light
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Heavy => "heavy",
            Self::BattleLine => "battle_line",
        }
    }
}

#[derive(Default)]
pub struct Design {
    /// The ship type's `name`, or else its hull's.
    pub name: Text,
    pub hull: Name,
    pub tags: Vec<Name>,
    pub points: i32,
    pub weight: i32,
    pub class: Class,
    pub cores: i32,
    pub core_power: Fixed,
    pub magazine: i32,
    pub assault: i32,
    pub is_immobile: bool,
    pub preferred_range: Option<i32>,
    pub stats: Stats,
    pub mounts: Vec<MountDesign>,
    pub attachments: Vec<Arc<Attachment>>,
    /// The ship without damage or effects, which is all that finite sensing tells its enemy.
    pub as_built: std::sync::OnceLock<super::ship::Derived>,
}

impl Design {
    /// For a wreck whose type is gone.
    pub fn of_wreck(structure: Fixed) -> Arc<Self> {
        Arc::new(Self { stats: Stats { structure, ..Stats::default() }, ..Self::default() })
    }
}

pub struct MountDesign {
    pub id: Name,
    pub weapon: Name,
    pub weapon_name: Text,
    pub kind: WeaponKind,
    pub arc: PerFace<bool>,
    /// Nearest first, with their limits scaled by the hull's reach.
    pub bands: Vec<Band>,
    pub range: i32,
    /// What a shot costs; for a beam, at the most.
    pub power: Fixed,
    /// Of a full shot, before the band's.
    pub damage: Fixed,
    pub spread: i32,
    pub bypasses_shields: bool,
    /// How much the helm thinks of it.
    pub fire_weight: Fixed,
    pub attachments: Vec<Arc<Attachment>>,
}

/// A type without a name goes by its hull's.
pub fn label(content: &Content, ship: Typed<'_, ShipType>) -> Text {
    let hull = content.get::<Hull>(&ship.hull).filter(|_| !ship.entry.has_name());
    hull.map_or_else(|| content.name_of(ShipType::KIND, ship.entry), |hull| content.name_of(Hull::KIND, hull.entry))
}

impl MountDesign {
    pub fn band(&self, range: i32) -> Option<&Band> {
        self.bands.iter().find(|band| band.to >= range)
    }

    /// The least spendable power that it can fire with.
    pub fn least_power(&self) -> Fixed {
        if self.kind == WeaponKind::Beam { Fixed::ONE } else { self.power }
    }

    fn new(id: &Name, faces: &[i32], weapon: Typed<'_, Weapon>, reach: Fixed, helm: &Helm, scripts: &Scripts) -> Self {
        let scaled = |band: &Band| Band { to: narrow((reach * band.to).round()).max(1), ..*band };
        let mut bands: Vec<Band> = weapon.bands.values().copied().collect();
        bands.sort_by_key(|band| band.to);
        let bands: Vec<Band> = bands.iter().map(scaled).collect();
        let (power, damage) = match weapon.kind {
            WeaponKind::Beam => (weapon.max_power.into(), weapon.max_power.into()),
            WeaponKind::Missile => (weapon.arming_power, weapon.damage),
            WeaponKind::Spinal => (weapon.firing_power, weapon.damage),
        };
        Self {
            id: id.clone(),
            weapon: weapon.entry.id.clone(),
            weapon_name: scripts.content.name_of(Weapon::KIND, weapon.entry),
            kind: weapon.kind,
            arc: PerFace(Face::ALL.map(|face| faces.contains(&face.number()))),
            range: bands.last().map_or(0, |band| band.to),
            bands,
            power,
            damage,
            spread: weapon.spread,
            bypasses_shields: weapon.bypasses_shields,
            fire_weight: if weapon.kind == WeaponKind::Beam { damage } else { damage / helm.missile_weight_divisor },
            attachments: Attachment::all(&weapon.specials, &weapon.entry.id, scripts),
        }
    }
}

impl Design {
    pub fn new(
        ship: Typed<'_, ShipType>,
        faction: Option<&Faction>,
        rules: &Rules,
        scripts: &Scripts,
        helm: &Helm,
    ) -> Self {
        let (content, figures) = (&scripts.content, &ship.fields.figures);
        let multipliers = faction.filter(|_| !figures.ignores_multipliers).map(|it| it.multipliers).unwrap_or_default();
        let mount = |(id, mount): (&Name, &super::kinds::Mount)| {
            Some(MountDesign::new(id, &mount.faces, content.get(&mount.weapon)?, figures.reach, helm, scripts))
        };
        Self {
            name: label(content, ship),
            hull: Name::clone(&ship.hull),
            tags: ship.entry.tags(),
            points: figures.points,
            weight: figures.weight,
            class: match figures.weight {
                weight if weight >= rules.weight_classes.battle_line_from => Class::BattleLine,
                weight if weight >= rules.weight_classes.heavy_from => Class::Heavy,
                _ => Class::Light,
            },
            cores: figures.cores,
            core_power: figures.core_power,
            magazine: figures.magazine,
            assault: figures.assault,
            is_immobile: figures.immobile,
            preferred_range: figures.preferred_range,
            stats: Stats {
                to_hit: rules.to_hit.crew_rating + figures.crew_rating,
                evasion: Fixed::ZERO,
                structure: (multipliers.structure * figures.structure).rounded().max(Fixed::ONE),
                power: figures.impulse_power,
                move_cost: figures.move_cost * multipliers.move_cost,
                shield_cost: figures.shield_cost * multipliers.shield_cost,
                explosion_yield: figures.explosion_yield,
                shield_cap: figures.shield_cap,
                turn_rate: figures.turn_rate,
                screen: figures.screen,
                point_defence: figures.point_defence,
                sensors: figures.sensors,
            },
            mounts: ship.mounts.iter().filter_map(mount).collect(),
            attachments: Attachment::all(&figures.specials, &ship.entry.id, scripts),
            as_built: std::sync::OnceLock::new(),
        }
    }
}
