//! A report as tables, and those as text, CSV or a web page.

mod csv;
mod html;
mod plot;
mod tables;

use super::{Estimate, SweepReport};

/// One place in a table.
#[derive(Clone, Default)]
pub struct TableCell {
    /// What it says.
    pub text: String,
    /// The win rate to colour it by.
    pub rate: Option<f64>,
}

impl<T: Into<String>> From<T> for TableCell {
    fn from(text: T) -> Self {
        Self { text: text.into(), rate: None }
    }
}

/// Figures to show together.
#[derive(Default)]
pub struct Table {
    /// What they are.
    pub title: String,
    /// The first is the heading, and the first field of each names it.
    pub rows: Vec<Vec<TableCell>>,
}

/// "52.5%".
pub fn percent(rate: f64) -> String {
    format!("{}%", (rate * 1e3).round() / 10.0)
}

/// "52.5% (48-57)".
pub fn rate_in_words(estimate: Estimate) -> String {
    let words = |[rate, low, high]: [f64; 3]| format!("{rate:.1}% ({low:.0}-{high:.0})");
    estimate.figures().map_or("-".into(), |figures| words(figures.map(|share| share * 100.0)))
}

/// "+3.1 (-1.0 to +7.2)", in percentage points.
pub fn change_in_words(estimate: Estimate) -> String {
    let words = |[change, low, high]: [f64; 3]| format!("{change:+.1} ({low:+.1} to {high:+.1})");
    estimate.figures().map_or("-".into(), |figures| words(figures.map(|share| share * 100.0)))
}

impl Table {
    /// Its title, and its rows with their columns lined up.
    pub fn text(&self) -> String {
        let width = |place: usize| self.rows.iter().filter_map(|row| Some(row.get(place)?.text.chars().count())).max();
        let widths: Vec<usize> = (0..).map_while(width).collect();
        let line = |row: &Vec<TableCell>| {
            let pad = |(place, (field, &width)): (usize, (&TableCell, &usize))| match (
                place,
                field.text.replace(['\n', '\t'], " "),
            ) {
                (0, text) => format!("{text:width$}"),
                (_, text) => format!("  {text:>width$}"),
            };
            format!("\n{}", row.iter().zip(&widths).enumerate().map(pad).collect::<String>().trim_end())
        };
        self.title.clone() + &self.rows.iter().map(line).collect::<String>()
    }
}

impl SweepReport {
    /// For a terminal. `is_full` adds each pairing, and each cell's breakdown.
    pub fn text(&self, is_full: bool) -> String {
        let mut parts = vec![self.headline()];
        parts.extend(self.tables().iter().map(Table::text));
        let findings = self.latest();
        parts.extend(
            (is_full || findings.pairings.len() == 1)
                .then(|| findings.pairings_table())
                .flatten()
                .map(|table| table.text()),
        );
        for cell in findings.cells.iter().filter(|_| is_full) {
            parts.push(format!("== {} ==\n{}", cell.name, cell.summary()));
            parts.extend(cell.tables().iter().map(Table::text));
            parts.extend(
                cell.typical
                    .iter()
                    .filter(|battle| !battle.command.is_empty())
                    .map(|battle| format!("A typical battle:\n{}", battle.command)),
            );
        }
        parts.push(self.remarks().join("\n"));
        parts.join("\n\n")
    }
}
