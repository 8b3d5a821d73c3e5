//! A weapon's bands are in order, and it sets only the figures that its kind uses.

use content::diagnostic::{Code, Diagnostic};
use content::{Content, Typed};

use crate::kinds::{Weapon, WeaponKind};

const BANDS: [&str; 4] = ["short", "medium", "long", "extreme"];

pub fn check(content: &Content, diagnostics: &mut Vec<Diagnostic>) {
    for weapon in content.all::<Weapon>().filter(|weapon| weapon.entry.is_sound()) {
        diagnostics.extend(band_order(content, weapon));
        let (kind, unused, help): (_, &[&str], _) = match weapon.kind {
            WeaponKind::Beam => (
                "beam",
                &["damage", "arming-power", "firing-power"],
                "a beam costs and does its `max-power`, plus its band's `damage`",
            ),
            WeaponKind::Missile => {
                ("missile", &["max-power", "firing-power"], "a missile costs its `arming-power` and does its `damage`")
            }
            WeaponKind::Spinal => (
                "spinal weapon",
                &["max-power", "arming-power"],
                "a spinal weapon costs its `firing-power` and does its `damage`",
            ),
        };
        for field in unused.iter().filter(|field| content.writes(weapon.entry, field)) {
            let problem = Diagnostic::warning(
                Code::UnusedField,
                format!("`{field}` does nothing for `{}`, which is a {kind}", weapon.entry.bare_id()),
            );
            diagnostics.push(problem.at(content.key_place(weapon.entry, &[field])).help(help));
        }
    }
}

fn band_order(content: &Content, weapon: Typed<'_, Weapon>) -> Option<Diagnostic> {
    let named: Vec<(&str, i32)> = BANDS.iter().filter_map(|&name| Some((name, weapon.bands.get(name)?.to))).collect();
    let &[(near, near_to), (far, far_to)] = named.array_windows().find(|[near, far]| near.1 >= far.1)?;
    let place = content.latest_place(&[(weapon.entry, &["bands", far, "to"]), (weapon.entry, &["bands", near, "to"])]);
    let message = format!(
        "the `{far}` band of `{}` ends at {far_to}, but its `{near}` band already reaches {near_to}",
        weapon.entry.bare_id()
    );
    Some(
        Diagnostic::error(Code::BadWeapon, message)
            .at(place)
            .help("each band must end further out than the one before"),
    )
}
