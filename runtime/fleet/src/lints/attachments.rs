//! A special is attached only to the kinds that it says it fits.

use battle::misfits_of_kind as each;
use content::diagnostic::Diagnostic;
use content::{Content, Definition};

use crate::kinds::{Faction, Hull, Scenario, ShipType, Terrain, Weapon};

pub fn check(content: &Content, diagnostics: &mut Vec<Diagnostic>) {
    diagnostics.extend(each::<Weapon>(content, &[Weapon::KIND], |weapon| &weapon.specials));
    diagnostics.extend(each::<Hull>(content, PIECES, |hull| &hull.specials));
    diagnostics.extend(each::<ShipType>(content, PIECES, |ship| &ship.figures.specials));
    diagnostics.extend(each::<Faction>(content, &[Faction::KIND], |faction| &faction.specials));
    diagnostics.extend(each::<Terrain>(content, &[Terrain::KIND], |terrain| &terrain.specials));
    diagnostics.extend(each::<Scenario>(content, &[Scenario::KIND], |scenario| &scenario.specials));
}

/// Either makes a ship the owner, so a special that fits one fits the other.
pub const PIECES: &[&str] = &[Hull::KIND, ShipType::KIND];
