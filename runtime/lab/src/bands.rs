//! Holds studies to the bands that they state.

use std::sync::Arc;

use content::Entry;
use content::diagnostic::{Code, Diagnostic, Outcome, listed};
use game::{Game, Loader, TestResult};

use super::{
    Arena, Band, Estimate, Findings, RunOptions, STUDIES, Sweep, SweepRequest, change_in_words, percent, rate_in_words,
};

/// A band that is left, and what leaves it.
pub struct Breach {
    /// Where the study states it.
    path: &'static [&'static str],
    pub names: Vec<String>,
    pub words: String,
}

impl Findings {
    /// Each band that its figures do not keep to.
    pub fn breaches(&self) -> Vec<Breach> {
        let breach = |path, band: Option<Band>, figures: Vec<(String, Estimate)>, words: fn(Estimate) -> String| {
            let band = band?;
            let outside = figures.iter().filter(|(_, figure)| figure.rate.is_some_and(|rate| !band.holds(rate)));
            let names = outside.clone().map(|(name, _)| name.clone()).collect();
            let outside = listed(outside.map(|(name, estimate)| format!("{name} at {}", words(*estimate))));
            let [min, max] = [band.min, band.max].map(|end| percent(end.to_f64()));
            (!outside.is_empty()).then(|| Breach { path, names, words: format!("outside {min} to {max}: {outside}") })
        };
        let cells = self.cells.iter().map(|cell| (cell.name.clone(), cell.estimate)).collect();
        let entrants = self.pairings.iter().flat_map(|pairing| {
            pairing.entrants.iter().map(|entrant| (format!("{} in {}", entrant.name, pairing.name), entrant.estimate))
        });
        let delta = self.price.iter().map(|price| ("the buy delta".to_owned(), price.delta)).collect();
        let breaches = [
            breach(&["band"][..], self.band, cells, rate_in_words),
            breach(&["pairing-band"], self.pairing_band, entrants.collect(), rate_in_words),
            breach(&["price", "band"], self.price.as_ref().and_then(|price| price.band), delta, change_in_words),
        ];
        breaches.into_iter().flatten().collect()
    }
}

fn hold(game: &Game, study: &Entry, options: RunOptions<'_>) -> Outcome<()> {
    let arena = Arena::new(game, &SweepRequest::of(&study.id), &mut Loader::default())?;
    let report = Sweep::new(Arc::new(arena), &game.names()).run(None, options, |_| {}).report();
    if let Some(problem) = report.problems().into_iter().next() {
        return problem.fail();
    }
    let breaches = report.findings.breaches();
    let Some(first) = breaches.first() else { return Ok(()) };
    let words: Vec<&str> = breaches.iter().map(|breach| breach.words.as_str()).collect();
    Diagnostic::error(Code::OutOfBand, format!("study `{}` is {}", study.bare_id(), words.join("; and ")))
        .at(game.content().place(study, first.path))
        .command_help(format!(
            "`sandtable sweep {0}` shows every figure, and `sandtable tune {0}` looks for a mend",
            study.id
        ))
        .fail()
}

/// Runs every study of a game that states a band, whichever pack it is from.
pub fn test_bands(game: &Game, options: RunOptions<'_>) -> Vec<TestResult> {
    let has_band = |study: &&Entry| {
        let (written, price) = (study.value(), study.value().get("price"));
        written.get("band").or(written.get("pairing-band")).or(price.and_then(|price| price.get("band"))).is_some()
    };
    let studies = game.content().kind(STUDIES).into_iter().flat_map(|studies| studies.entries());
    let test = |study: &Entry| TestResult {
        name: format!("study {}", study.bare_id()),
        failure: hold(game, study, options).err().map(|failure| *failure),
    };
    studies.filter(|study| !study.is_abstract()).filter(has_band).map(test).collect()
}
