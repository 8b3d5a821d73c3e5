//! The checks that a schema cannot make. Each passes over entries whose mistakes are already reported.

mod attachments;
pub mod legality;
mod placement;
mod tables;
mod weapons;

use content::diagnostic::Diagnostic;
use content::{Content, Entry, RULES};
use platform::work;

use super::kinds::{Rules, Scenario};

pub fn lint(content: &Content, diagnostics: &mut Vec<Diagnostic>) {
    weapons::check(content, diagnostics);
    attachments::check(content, diagnostics);
    legality::check_fleets(content, diagnostics);
    placement::check_maps(content, diagnostics);
    if let Some(rules) = content.get::<Rules>(RULES).filter(|rules| rules.entry.is_sound()) {
        tables::check(content, rules.entry, &[], &rules, diagnostics);
    }
    let scenarios: Vec<_> = content.all::<Scenario>().collect();
    let check = |place: usize| check_scenario(content, scenarios[place].entry, &scenarios[place]);
    diagnostics.extend(work::map(scenarios.len(), 32, check).into_iter().flatten());
}

/// For a scenario, or for a test that sets up a battle as one does.
pub fn check_scenario(content: &Content, entry: &Entry, scenario: &Scenario) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    if entry.is_sound() {
        tables::check(content, entry, &[RULES], &scenario.rules.0, &mut diagnostics);
        placement::check_scenario(content, entry, scenario, &mut diagnostics);
    }
    diagnostics
}
