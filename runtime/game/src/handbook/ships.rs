//! The cards of the fleet engine.

use content::diagnostic::phrase;
use content::{Text, text};
use fleet::kinds::{ShipType, Weapon, WeaponKind};

use super::{Subject, number};

/// By a face's number, less one.
const FACES: [&str; 6] = [
    phrase("front left"),
    phrase("bow"),
    phrase("front right"),
    phrase("rear right"),
    phrase("stern"),
    phrase("rear left"),
];
/// A table of firepower has about so many ranges.
const RANGES: usize = 4;

impl Subject<'_> {
    pub(super) fn ship(&mut self) {
        let (game, id) = (self.game, &self.entry.id);
        let Some((ship, built)) = game.content().get::<ShipType>(id).zip(game.blueprint(id)) else { return };
        self.figure(phrase("Points"), number(built.points.into()));
        self.figure(phrase("Structure"), number(built.structure));
        self.figure(phrase("Power each turn"), number(built.power));
        self.figure(phrase("Power to fire everything"), number(built.gun_power));
        built.speed.into_iter().for_each(|hexes| self.figure(phrase("Most hexes in a turn"), number(hexes as f64)));
        self.fields(&[
            ("turn-rate", phrase("Turn rate")),
            ("shield-cap", phrase("A shield stops, each round")),
            ("point-defence", phrase("Point defence")),
            ("screen", phrase("Screen")),
            ("sensors", phrase("Sensors")),
            ("assault", phrase("Troops")),
            ("immobile", phrase("Never leaves its hex")),
        ]);
        if game.has_launcher(&ship) {
            self.fields(&[("magazine", phrase("Missiles"))]);
        }
        let mut counts = indexmap::IndexMap::<&str, usize>::new();
        ship.mounts.values().for_each(|mount| *counts.entry(mount.weapon.as_str()).or_default() += 1);
        let weapons =
            counts.into_iter().map(|(id, count)| text!("{count} x {name}", name = game.name_in("weapons", id)));
        self.card.traits.extend(weapons);

        let longest = built.firepower.iter().map(Vec::len).max().unwrap_or(0);
        let ranges: Vec<usize> = (1..longest + 1).rev().step_by(longest.div_ceil(RANGES).max(1)).rev().collect();
        let through = |(face, damage): (&&'static str, &Vec<f64>)| {
            let at = ranges.iter().map(|range| number(damage.get(range - 1).copied().unwrap_or(0.0)));
            [Text::from(*face).capitalised()].into_iter().chain(at).collect()
        };
        let rows = FACES.iter().zip(&built.firepower).filter(|_| longest > 0).map(through).collect();
        let heads = [text!("Range")].into_iter().chain(ranges.iter().map(|&range| number(range as f64))).collect();
        self.table(text!("Mean damage in a turn, before shields"), heads, rows);
    }

    pub(super) fn weapon(&mut self) {
        let Some(weapon) = self.game.content().get::<Weapon>(&self.entry.id) else { return };
        let (sort, power, damage) = match weapon.kind {
            WeaponKind::Beam => (text!("A beam"), weapon.max_power.into(), weapon.max_power.into()),
            WeaponKind::Missile => (text!("A missile, which arrives next turn"), weapon.arming_power, weapon.damage),
            WeaponKind::Spinal => (text!("A spinal weapon"), weapon.firing_power, weapon.damage),
        };
        self.card.traits.push(sort);
        self.figure(phrase("Power for a full shot"), number(power.to_f64()));
        self.fields(&[("bypasses-shields", phrase("Ignores shields"))]);
        let mut bands: Vec<_> = weapon.bands.iter().collect();
        bands.sort_by_key(|(_, band)| band.to);
        let rows = bands.into_iter().map(|(key, band)| {
            let aim =
                if weapon.kind == WeaponKind::Missile { "-".into() } else { format!("{:+}", band.to_hit.to_f64()) };
            let damage = number((damage + band.damage).to_f64().max(0.0));
            vec![self.key(key), number(band.to.into()), damage, Text::verbatim(aim)]
        });
        let (heads, rows) = (vec![text!("Range"), text!("Out to"), text!("Damage"), text!("To hit")], rows.collect());
        self.table(text!("By range, before a hull's reach"), heads, rows);
    }

    pub(super) fn space(&mut self) {
        if self.fields["passable"] == false {
            self.card.traits.push(text!("No ship can enter it"));
        } else if self.fields["move-cost-multiplier"].as_f64() != Some(1.0) {
            self.fields(&[("move-cost-multiplier", phrase("Times the power to move"))]);
        }
        self.fields(&[
            ("to-hit", phrase("To hit")),
            ("visibility", phrase("Seen into from at most")),
            ("disables-shields", phrase("Shields do not work in it")),
        ]);
    }
}
