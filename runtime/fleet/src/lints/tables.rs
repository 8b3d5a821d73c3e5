//! The damage tables name faces, tables and systems that exist, and sensor ratings are numbers.

use content::diagnostic::{Code, Diagnostic, Help, suggestion};
use content::{Content, Entry};

use crate::face::Face;
use crate::kinds::Rules;
use crate::setup::System;

/// `prefix` leads from the entry to its rules.
pub fn check(content: &Content, entry: &Entry, prefix: &[&str], rules: &Rules, diagnostics: &mut Vec<Diagnostic>) {
    let mut report = |path: &[&str], message: String, help: Option<Help>| {
        diagnostics.push(
            Diagnostic::error(Code::BadValue, message)
                .at(content.place(entry, &[prefix, path].concat()))
                .maybe_help(help),
        );
    };
    let damage = &rules.damage;
    for (face, table) in &damage.table_for_face {
        if face.parse().ok().and_then(Face::numbered).is_none() {
            report(
                &["damage", "table-for-face", face],
                format!("there is no face `{face}`"),
                Some("faces are numbered from 1 to 6".into()),
            );
        } else if !damage.tables.contains_key(table) {
            report(
                &["damage", "table-for-face", face],
                format!("there is no damage table `{table}`"),
                suggestion(table, damage.tables.keys()),
            );
        }
    }
    for (table, systems) in &damage.tables {
        for (place, system) in systems
            .iter()
            .enumerate()
            .filter(|(_, name)| System::named(name) == System::Inert && !damage.inert.contains(name))
        {
            let shields = (1..=6).map(|face| format!("shield-{face}"));
            let known = ["core", "weapon-mount", "sensors"]
                .map(String::from)
                .into_iter()
                .chain(shields)
                .chain(damage.inert.iter().map(ToString::to_string));
            report(
                &["damage", "tables", table, &place.to_string()],
                format!("there is no system `{system}`"),
                suggestion(system, known),
            );
        }
    }
    for rating in rules.sensing.radius_by_rating.keys().filter(|rating| rating.parse::<i32>().is_err()) {
        report(
            &["sensing", "radius-by-rating", rating],
            format!("a sensor rating is a whole number, not `{rating}`"),
            None,
        );
    }
}
