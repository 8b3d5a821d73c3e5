//! A report as one long table, a figure to a row, for a spreadsheet's pivot tables and for R.

use super::tables::value_in_words;
use crate::{Estimate, Findings, ReportCell, SweepReport};

const COLUMNS: [&str; 9] = ["table", "name", "row", "column", "item", "figure", "value", "low", "high"];

/// A negative number starts as a formula does, and must stay a number.
fn as_text(text: &str) -> String {
    if text.parse::<f64>().is_ok() { text.to_owned() } else { content::pack::guarded(text) }
}

struct CsvWriter {
    rows: Vec<Vec<String>>,
    /// The variant, and the values of its paths.
    variant: Vec<String>,
}

impl CsvWriter {
    fn estimate(&mut self, [table, name, row, column]: [&str; 4], item: &str, figure: &str, estimate: Estimate) {
        let texts =
            self.variant.iter().map(String::as_str).chain([table, name, row, column, item, figure]).map(as_text);
        let numbers = [estimate.rate, estimate.low, estimate.high]
            .map(|number| number.map_or(String::new(), |number| number.to_string()));
        self.rows.extend(estimate.rate.map(|_| texts.chain(numbers).collect()));
    }

    fn numbers(&mut self, place: [&str; 4], item: &str, figures: &[(&str, Option<f64>)]) {
        for &(figure, rate) in figures {
            self.estimate(place, item, figure, Estimate { rate, ..Estimate::default() });
        }
    }

    fn cell(&mut self, table: &str, cell: &ReportCell) {
        let place = |table| [table, cell.name.as_str(), cell.row.as_str(), cell.column.as_str()];
        self.estimate(place(table), "", "rate", cell.estimate);
        self.estimate(place(table), "", "change", cell.change.map(|change| change.estimate).unwrap_or_default());
        let [battles, wins, draws] = [cell.battles, cell.wins, cell.draws].map(|count| Some(count as f64));
        let figures = [
            ("battles", battles),
            ("wins", wins),
            ("draws", draws),
            ("turns", cell.turns),
            ("manoeuvre", cell.manoeuvre),
        ];
        self.numbers(place(table), "", &figures);
        let breakdown = &cell.breakdown;
        let some = |(name, figure)| (name, Some(figure));
        for it in &breakdown.pieces {
            let figures = [
                ("fielded", it.fielded),
                ("lost", it.lost),
                ("kills", it.kills),
                ("dealt", it.dealt),
                ("taken", it.taken),
            ];
            self.numbers(place("pieces"), &it.name, &figures.map(some));
        }
        for it in &breakdown.weapons {
            self.numbers(
                place("weapons"),
                &it.name,
                &[("hits", it.hits), ("kills", it.kills), ("dealt", it.dealt)].map(some),
            );
        }
        breakdown
            .specials
            .iter()
            .for_each(|it| self.numbers(place("specials"), &it.name, &[("amount", Some(it.amount))]));
    }

    fn findings(&mut self, findings: &Findings) {
        findings.cells.iter().for_each(|cell| self.cell("cells", cell));
        findings.totals.iter().for_each(|cell| self.cell("totals", cell));
        for (pairing, entrant) in
            findings.pairings.iter().flat_map(|pairing| pairing.entrants.iter().map(move |entrant| (pairing, entrant)))
        {
            self.estimate(["pairings", &pairing.name, "", ""], &entrant.name, "rate", entrant.estimate);
        }
        for (side, estimate) in findings.sides.iter().enumerate() {
            self.estimate(["sides", &(side + 1).to_string(), "", ""], "", "rate", *estimate);
        }
        let freedom = [
            ("mean", findings.freedom.map(|freedom| freedom.mean)),
            ("max", findings.freedom.map(|freedom| freedom.max)),
        ];
        self.numbers(["freedom", "", "", ""], "", &freedom);
        let Some(price) = &findings.price else { return };
        let place = ["price", &price.hull, "", ""];
        price.offers.iter().for_each(|offer| self.estimate(place, &offer.price.to_string(), "delta", offer.delta));
        self.estimate(
            place,
            "",
            "fair",
            Estimate { rate: price.fair.points, low: price.fair.low, high: price.fair.high },
        );
    }
}

impl SweepReport {
    /// As CSV in UTF-8, with a byte-order mark for spreadsheets.
    pub fn csv(&self) -> Vec<u8> {
        let heading = ["variant"].into_iter().chain(self.paths.iter().map(String::as_str)).chain(COLUMNS).map(as_text);
        let mut sheet = CsvWriter { rows: vec![heading.collect()], variant: vec![String::new(); self.paths.len() + 1] };
        sheet.numbers(["unfinished", "", "", ""], "", &[("seeds", (!self.complete).then(|| self.seeds.into()))]);
        sheet.findings(&self.findings);
        for (player, cell) in self.stronger.iter().flat_map(|it| it.cells.iter().map(|cell| (&it.player, cell))) {
            sheet.estimate(["stronger", &cell.name, &cell.row, &cell.column], player, "rate", cell.estimate);
        }
        for variant in &self.variants {
            sheet.variant =
                [variant.name.clone()].into_iter().chain(variant.values.iter().map(value_in_words)).collect();
            sheet.findings(&variant.findings);
        }
        let mut writer = csv::WriterBuilder::new().flexible(true).from_writer("\u{feff}".as_bytes().to_vec());
        // Writing to memory does not fail.
        sheet.rows.iter().for_each(|row| drop(writer.write_record(row)));
        writer.into_inner().unwrap_or_default()
    }
}
