//! A special is attached only to the kinds that it says it fits.

use crate::battle::SpecialKind;
use crate::content::{Attachments, Content, Definition, Entry};
use crate::diagnostic::{Code, Diagnostic, quoted};
use crate::fleet::kinds::{Faction, Hull, Scenario, ShipType, Terrain, Weapon};

pub fn check(content: &Content, diagnostics: &mut Vec<Diagnostic>) {
    fn each<T: Definition>(content: &Content, kinds: &[&str], of: fn(&T) -> &Attachments) -> Vec<Diagnostic> {
        content.all::<T>().flat_map(|found| misfits(content, found.entry, &[], kinds, of(found.fields))).collect()
    }
    diagnostics.extend(each::<Weapon>(content, &[Weapon::KIND], |weapon| &weapon.specials));
    diagnostics.extend(each::<Hull>(content, PIECES, |hull| &hull.specials));
    diagnostics.extend(each::<ShipType>(content, PIECES, |ship| &ship.figures.specials));
    diagnostics.extend(each::<Faction>(content, &[Faction::KIND], |faction| &faction.specials));
    diagnostics.extend(each::<Terrain>(content, &[Terrain::KIND], |terrain| &terrain.specials));
    diagnostics.extend(each::<Scenario>(content, &[Scenario::KIND], |scenario| &scenario.specials));
}

/// Either makes a ship the owner, so a special that fits one fits the other.
pub const PIECES: &[&str] = &[Hull::KIND, ShipType::KIND];

pub fn misfits(
    content: &Content,
    entry: &Entry,
    path: &[&str],
    kinds: &[&str],
    attachments: &Attachments,
) -> Vec<Diagnostic> {
    let misfit = |(key, special, _): (&crate::pack::Name, &str, _)| {
        let special = content.get::<SpecialKind>(special)?;
        let is_known = special.attaches_to.iter().all(|kind| content.kind(kind).is_some());
        if special.attaches_to.is_empty()
            || !is_known
            || special.attaches_to.iter().any(|kind| kinds.contains(&kind.as_str()))
        {
            return None;
        }
        let message =
            format!("special `{}` attaches only to {}", special.entry.bare_id(), quoted(&special.attaches_to));
        let help = special
            .attaches_to
            .iter()
            .any(|kind| kind == Weapon::KIND)
            .then(|| "to give it to a ship, mount a weapon that has it".to_owned());
        Some(
            Diagnostic::error(Code::BadAttachment, message)
                .at(content.key_place(entry, &[path, &["specials", key]].concat()))
                .maybe_help(help),
        )
    };
    attachments.iter().filter_map(misfit).collect()
}
