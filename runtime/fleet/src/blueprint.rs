//! What a ship type comes to in battle, for whoever is designing it.

use battle::view::Rgb;
use battle::{Named, Scripts};
use content::RULES;
use content::number::Fixed;

use super::design::{Design, MountDesign};
use super::effects::{Effect, Stat};
use super::face::Face;
use super::kinds::{Faction, Rules, ShipType, WeaponKind};

/// An undamaged ship's figures under the game's rules, as the first faction to have it on its roster builds it.
/// What its components always do is counted. Other specials are left out, since only a battle can tell what they do.
#[derive(Clone, Debug, PartialEq)]
pub struct Blueprint {
    /// Its `name`, or else its id in words.
    pub name: String,
    /// The qualified id and the colour of that faction.
    pub faction: Option<(String, Rgb)>,
    /// Its price.
    pub points: i32,
    /// The damage that destroys it.
    pub structure: f64,
    /// What it has each turn.
    pub power: f64,
    /// What it costs to fire every mount at full power.
    pub gun_power: f64,
    /// The hexes that it can move in a turn on all of its power. `None` if moving is free.
    pub speed: Option<i64>,
    /// The same, on what is left after firing every mount.
    pub fighting_speed: Option<i64>,
    /// The hexsides that it can turn in a round.
    pub turn_rate: i32,
    /// The most that one face's shield stops in a round.
    pub shield_cap: i32,
    /// The damage that all of its power would stop. `None` if shields are free.
    pub shielding: Option<i64>,
    /// For faces 1 to 6, and for each range from 1 to its longest: the mean damage of a turn's fire, with all its
    /// power, at a ship of its own size that stands still and stops no missile.
    pub firepower: [Vec<f64>; 6],
}

impl Blueprint {
    pub fn of(scripts: &Scripts, id: &str) -> Option<Self> {
        let content = &scripts.content;
        let (ship, rules) = (content.get::<ShipType>(id)?, content.get::<Rules>(RULES)?.fields);
        let faction = content.all::<Faction>().find(|faction| faction.roster.iter().any(|id| **id == ship.entry.id));
        let mut design = Design::new(ship, faction.map(|faction| faction.fields), rules, scripts, &rules.helm);
        let changes = design.attachments.iter().flat_map(|attachment| attachment.fixed_changes());
        let changes = changes.map(|(figure, change)| Effect::Modifier(Stat::ALL[figure].1, change));
        design.stats = design.stats.under(&changes.collect());
        let (stats, power) = (design.stats, (design.core_power * design.cores + design.stats.power).max(Fixed::ZERO));
        let guns = loaded(&design, |_| true).map(|mount| mount.power).sum::<Fixed>();
        let buys = |power: Fixed, cost: Fixed| cost.is_positive().then(|| power.max(Fixed::ZERO).buys(cost));
        let speed = |power| if design.is_immobile { Some(0) } else { buys(power, stats.move_cost) };
        let longest =
            design.mounts.iter().map(|mount| mount.range).max().unwrap_or(0).min(2 * content::limits::MAP_SIDE);
        let through = |face: Option<Face>| {
            (1..=longest).filter_map(|range| Some(volley(&design, rules, power, face?, range))).collect()
        };
        Some(Self {
            name: ship.entry.name(),
            faction: faction.map(|faction| (faction.entry.id.to_string(), faction.colour.rgb())),
            points: design.points,
            structure: stats.structure.to_f64(),
            power: power.to_f64(),
            gun_power: guns.to_f64(),
            speed: speed(power),
            fighting_speed: speed(power - guns),
            turn_rate: stats.turn_rate,
            shield_cap: stats.shield_cap,
            shielding: buys(power, stats.shield_cost),
            firepower: [1, 2, 3, 4, 5, 6].map(|number| through(Face::numbered(number))),
        })
    }
}

/// The mounts that `bear`, less the launchers that the magazine has no missile for.
fn loaded(design: &Design, bears: impl Fn(&MountDesign) -> bool) -> impl Iterator<Item = &MountDesign> {
    let mut missiles = 0..design.magazine;
    design
        .mounts
        .iter()
        .filter(move |mount| bears(mount) && (mount.kind != WeaponKind::Missile || missiles.next().is_some()))
}

/// Spinal weapons are paid for first, and beams share what the launchers leave.
fn volley(design: &Design, rules: &Rules, mut power: Fixed, face: Face, range: i32) -> f64 {
    let (mut total, rules) = (0.0, &rules.to_hit);
    let chance = |modifier: i64| {
        ((i64::from(rules.die - rules.needed) + 1 + modifier) as f64 / f64::from(rules.die)).clamp(0.0, 1.0)
    };
    for kind in [WeaponKind::Spinal, WeaponKind::Missile, WeaponKind::Beam] {
        for mount in loaded(design, |mount| mount.kind == kind && mount.arc[face] && range <= mount.range) {
            let spent = mount.power.min(power);
            let Some(band) = mount.band(range).filter(|_| spent >= mount.least_power()) else { continue };
            let (damage, aim) =
                (if kind == WeaponKind::Beam { spent } else { mount.damage }, band.to_hit + design.stats.to_hit);
            let pip = aim.fraction().to_f64();
            let hits = (1.0 - pip) * chance(aim.floor()) + pip * chance(aim.floor() + 1);
            total +=
                (damage + band.damage).max(Fixed::ZERO).to_f64() * if kind == WeaponKind::Missile { 1.0 } else { hits };
            power -= spent;
        }
    }
    total
}
