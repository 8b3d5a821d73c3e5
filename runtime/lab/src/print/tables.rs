//! The tables and sentences that every form of a report shares.

use content::Json;
use content::diagnostic::{capitalised, counted, listed};
use content::pack::bare;

use super::{Table, TableCell, change_in_words, percent, rate_in_words};
use crate::report::Price;
use crate::{Estimate, Findings, ReportCell, SweepReport};

/// A table with more rows and more columns than this has no room for intervals.
const MOST_COLUMNS: usize = 12;

fn rate(estimate: Estimate) -> TableCell {
    TableCell { text: rate_in_words(estimate), rate: estimate.rate }
}

fn row(first: impl Into<TableCell>, rest: impl IntoIterator<Item = impl Into<TableCell>>) -> Vec<TableCell> {
    [first.into()].into_iter().chain(rest.into_iter().map(Into::into)).collect()
}

fn table(title: impl Into<String>, heading: Vec<TableCell>, rows: impl IntoIterator<Item = Vec<TableCell>>) -> Table {
    Table { title: title.into(), rows: [heading].into_iter().chain(rows).collect() }
}

pub(super) fn value_in_words(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn share(part: i64, whole: i64) -> String {
    if whole > 0 { percent(part as f64 / whole as f64) } else { "-".into() }
}

impl SweepReport {
    /// Its title, and how much was fought.
    pub fn headline(&self) -> String {
        let battles =
            counted(self.all_findings().map(|findings| findings.battles).fold(0, i64::saturating_add), "battle");
        let shard = self.shard.iter().map(|shard| format!(", shard {} of {}", shard.shard.index, shard.shard.count));
        let stopped = if self.complete { "" } else { " (stopped early)" };
        format!("{}: {battles} from {}{}{stopped}", self.title, counted(self.seeds, "seed"), shard.collect::<String>())
    }

    /// The findings after a change, if it compares before with after, and otherwise its own.
    pub fn latest(&self) -> &Findings {
        self.variants.first().filter(|_| self.paths.is_empty()).map_or(&self.findings, |after| &after.findings)
    }

    /// The values that a path takes, each once.
    pub(super) fn values_of(&self, path: usize) -> Vec<String> {
        let values = self.variants.iter().filter_map(|variant| variant.values.get(path).map(value_in_words));
        values.collect::<indexmap::IndexSet<_>>().into_iter().collect()
    }

    /// A cell in the variant with these values, starred if its change is more than noise.
    fn varied(&self, cell: &ReportCell, values: &[&String]) -> TableCell {
        let has_them = |these: &[Json]| these.iter().map(value_in_words).eq(values.iter().map(|value| value.as_str()));
        let variant = self.variants.iter().find(|variant| has_them(&variant.values));
        let Some(now) = variant.and_then(|variant| variant.findings.cell(&cell.row, &cell.column)) else {
            return "-".into();
        };
        let star = if now.change.is_some_and(|change| !change.noise) { "*" } else { " " };
        TableCell { text: rate_in_words(now.estimate) + star, rate: now.estimate.rate }
    }

    pub(super) fn tables(&self) -> Vec<Table> {
        self.own_tables().into_iter().chain(self.players_table()).collect()
    }

    /// Each cell under the usual player and the stronger one.
    fn players_table(&self) -> Option<Table> {
        let (stronger, findings) = (self.stronger.as_ref()?, self.latest());
        let line = |cell: &ReportCell| {
            let other = stronger.cell(cell)?;
            let mark = if other.disagrees { "they disagree" } else { "" };
            Some(row(&cell.name, [rate(cell.estimate), rate(other.estimate), mark.into()]))
        };
        let heading = row("", [self.player.as_deref()?, &stronger.player, ""]);
        Some(table("By level of play", heading, findings.cells.iter().chain(&findings.totals).filter_map(line)))
    }

    fn own_tables(&self) -> Vec<Table> {
        let (findings, across) = (&self.findings, self.values_of(self.paths.len().saturating_sub(1)));
        let cells = || findings.cells.iter().chain(&findings.totals);
        match (&self.paths[..], self.variants.first()) {
            (_, None) => {
                [findings.rates_table()].into_iter().chain(findings.price.as_ref().map(Price::table)).collect()
            }
            ([], Some(after)) => {
                let line = |cell: &ReportCell| {
                    let before = findings.cell(&cell.row, &cell.column).map(|old| old.estimate).unwrap_or_default();
                    let change = change_in_words(cell.change.map(|change| change.estimate).unwrap_or_default());
                    let verdict = match cell.change {
                        None => "new",
                        Some(change) if change.unmeasured => "unmeasured",
                        Some(change) if change.noise => "only noise",
                        Some(change) if change.estimate.rate > Some(0.0) => "up",
                        Some(_) => "down",
                    };
                    row(&cell.name, [rate(before), rate(cell.estimate), change.into(), verdict.into()])
                };
                let lines = after.findings.cells.iter().chain(&after.findings.totals).map(line);
                let both =
                    table(format!("Win rates {}", after.name), row("", ["before", "after", "change", ""]), lines);
                [both].into_iter().chain(after.findings.price.as_ref().map(Price::table)).collect()
            }
            ([path], _) => {
                let line = |cell: &ReportCell| {
                    row(
                        &cell.name,
                        [rate(cell.estimate)].into_iter().chain(across.iter().map(|value| self.varied(cell, &[value]))),
                    )
                };
                vec![table(
                    format!("Win rates by {path}"),
                    row("", [&"as it is".to_owned()].into_iter().chain(&across)),
                    cells().map(line),
                )]
            }
            ([down, along, ..], _) => {
                let grid = |cell: &ReportCell| {
                    let line =
                        |first: &String| row(first, across.iter().map(|second| self.varied(cell, &[first, second])));
                    let title = format!(
                        "{}, now {}, by {down} (down) and {along} (across)",
                        cell.name,
                        rate_in_words(cell.estimate)
                    );
                    table(title, row("", &across), self.values_of(0).iter().map(line))
                };
                cells().map(grid).collect()
            }
        }
    }

    /// Whose play the figures hold for.
    pub fn level_of_play(&self) -> Option<String> {
        let player = bare(self.player.as_ref()?);
        let Some(stronger) = &self.stronger else {
            return Some(format!("The figures hold for the way that `{player}` plays."));
        };
        let cells = self.latest().cells.iter().filter(|cell| stronger.cell(cell).is_some_and(|it| it.disagrees));
        Some(match listed(cells.map(|cell| &cell.name)) {
            none if none.is_empty() => {
                format!("`{player}` and `{}` differ in no cell by more than noise.", stronger.player)
            }
            cells => format!("`{player}` and `{}` disagree about {cells}.", stronger.player),
        })
    }

    /// What there is to say beside the tables.
    pub fn remarks(&self) -> Vec<String> {
        let findings = self.latest();
        let mut remarks = vec![match self.paths.len() {
            0 => "In brackets are 95% intervals.".to_owned(),
            _ => "In brackets are 95% intervals. A * marks a change that is more than noise.".to_owned(),
        }];
        remarks.extend(self.level_of_play());
        remarks.extend(findings.remarks());
        let failed = self.all_findings().map(|findings| u64::from(findings.failed)).sum::<u64>();
        let seeds =
            || self.all_findings().flat_map(|findings| &findings.failures).map(|failure| failure.battle.seed.as_str());
        if failed > 0 {
            let seeds = listed(seeds().collect::<indexmap::IndexSet<_>>());
            remarks.push(format!(
                "A script failed in {}, which no figure counts. Seeds: {seeds}.",
                counted(failed, "battle")
            ));
        }
        remarks
    }
}

impl Findings {
    /// Whether most of its rows have a cell in most of its columns.
    pub fn is_grid(&self) -> bool {
        self.columns().len() > 1 && self.cells.len() * 3 > self.rows().len() * self.columns().len() * 2
    }

    fn rates_table(&self) -> Table {
        let (rows, mut columns) = (self.rows(), self.columns());
        if !self.is_grid() || rows.len() == 1 {
            let line = |cell: &ReportCell| {
                let turns = cell.turns.map_or("-".into(), |turns| format!("{turns:.1}"));
                row(&cell.name, [rate(cell.estimate), share(cell.draws, cell.battles).into(), turns.into()])
            };
            return table(
                "Win rates",
                row("", ["wins", "draws", "turns"]),
                self.cells.iter().chain(&self.totals).map(line),
            );
        }
        if rows.len().min(columns.len()) > MOST_COLUMNS {
            return self.numbered_table(&rows);
        }
        columns.extend(self.totals.first().map(|total| total.column.as_str()));
        let field = |name: &str, column: &str| self.cell(name, column).map_or("-".into(), |cell| rate(cell.estimate));
        let spread = |column: &str| {
            let found = self.spreads.iter().find(|spread| spread.column == column);
            TableCell::from(found.map_or(String::new(), |found| format!("{:.1}", found.spread * 100.0)))
        };
        // The longer way runs down the page.
        let line = |column: &&str| row(*column, rows.iter().map(|name| field(name, column)).chain([spread(column)]));
        match rows.len() > columns.len() {
            true => table(
                "Win rates",
                row("", columns.clone()),
                rows.iter().map(|name| row(*name, columns.iter().map(|column| field(name, column)))),
            ),
            false => table("Win rates", row("", rows.iter().copied().chain(["spread"])), columns.iter().map(line)),
        }
    }

    /// With the rates alone. A column that is also a row has that row's number.
    fn numbered_table(&self, rows: &[&str]) -> Table {
        let place = |name: &str| rows.iter().position(|row| *row == name);
        let mut columns = self.columns();
        columns.sort_by_key(|column| place(column));
        columns.extend(self.totals.first().map(|total| total.column.as_str()));
        let label = |column: &&str| place(column).map_or(column.to_string(), |place| (place + 1).to_string());
        let field = |name: &str, column: &str| {
            let rate = self.cell(name, column).and_then(|cell| cell.estimate.rate);
            TableCell { text: rate.map_or("-".into(), |rate| format!("{:.0}", rate * 100.0)), rate }
        };
        let line =
            |name: &&str| row(format!("{} {name}", label(name)), columns.iter().map(|column| field(name, column)));
        table("Win rates, in percent", row("", columns.iter().map(label)), rows.iter().map(line))
    }

    /// Unless the cells say it all.
    pub(super) fn pairings_table(&self) -> Option<Table> {
        let lines = self.pairings.iter().flat_map(|pairing| {
            pairing.entrants.iter().map(move |entrant| {
                let on_side = |side: usize| {
                    let rate =
                        || pairing.seatings.iter().filter(|seating| seating.sides.get(side) == Some(&entrant.name));
                    let battles = rate().map(|seating| seating.battles).fold(0, i64::saturating_add);
                    TableCell::from(share(
                        rate().filter_map(|seating| seating.wins.get(side).copied()).fold(0, i64::saturating_add),
                        battles,
                    ))
                };
                let drawn = share(pairing.draws, pairing.battles).into();
                let sides = (0..self.sides.len()).map(on_side);
                row(
                    &pairing.name,
                    [entrant.name.as_str().into(), rate(entrant.estimate)].into_iter().chain(sides).chain([drawn]),
                )
            })
        });
        let sides =
            ["as first side", "as second", "as third", "as fourth", "as fifth", "as sixth", "as seventh", "as eighth"];
        let heading =
            row("", ["", "wins"].into_iter().chain(sides.into_iter().take(self.sides.len())).chain(["draws"]));
        (!self.sides.is_empty()).then(|| table("Pairings", heading, lines))
    }

    /// A sentence for each faction and reason.
    fn purchases(&self) -> Vec<String> {
        let mut budgets: indexmap::IndexMap<_, Vec<i32>> = Default::default();
        self.bought
            .iter()
            .for_each(|it| budgets.entry((&it.row, &it.why, it.forces.is_empty())).or_default().push(it.budget));
        let words = |((row, why, sits_out), budgets)| match (sits_out, listed(budgets)) {
            (true, budgets) => format!("`{row}` sits out {budgets}: {why}, and its roster cannot spend that."),
            (false, budgets) => format!("At {budgets}, forces were bought for `{row}` from its roster: {why}."),
        };
        budgets.into_iter().map(words).collect()
    }

    /// Side bias, draws, what was bought, the freedom index, the fair price and the bands.
    pub fn remarks(&self) -> Vec<String> {
        let sides =
            self.sides.iter().enumerate().map(|(side, rate)| format!("side {} {}", side + 1, rate_in_words(*rate)));
        let mut remarks = vec![match listed(sides) {
            sides if sides.is_empty() => format!("Draws: {}.", share(self.draws, self.battles)),
            sides => format!("Draws: {}. Wins by side, whoever is on it: {sides}.", share(self.draws, self.battles)),
        }];
        remarks.extend(self.purchases().into_iter().chain(self.notes.iter().cloned()));
        remarks.extend(self.freedom.map(|freedom| {
            format!(
                "Freedom index: {:.1} points from even on average, and {:.1} at most.",
                freedom.mean * 100.0,
                freedom.max * 100.0
            )
        }));
        remarks.extend(self.price.as_ref().map(Price::verdict));
        let breaches = self.breaches();
        remarks.extend(breaches.iter().map(|breach| capitalised(&breach.words) + "."));
        let within = self.band.filter(|_| breaches.is_empty() && self.battles > 0);
        remarks.extend(within.map(|band| {
            format!("Every cell is within {} to {}.", percent(band.min.to_f64()), percent(band.max.to_f64()))
        }));
        remarks
    }
}

impl Price {
    /// The buy delta at each price.
    pub fn table(&self) -> Table {
        let line = |offer: &crate::report::OfferFigures| {
            row(offer.price.to_string(), [format!("{:.1}", offer.paid), change_in_words(offer.delta)])
        };
        table(
            format!("What buying `{}` adds to the win rate", bare(&self.hull)),
            row("price", ["paid", "buy delta"]),
            self.offers.iter().map(line),
        )
    }

    fn verdict(&self) -> String {
        let end = |end: Option<f64>, beyond: &str| end.map_or(beyond.to_owned(), |points| format!("{points:.1}"));
        let fair = match self.fair.points {
            Some(points) => {
                format!("is {points:.1} points ({} to {})", end(self.fair.low, "lower"), end(self.fair.high, "higher"))
            }
            None if self.offers.last().is_some_and(|offer| offer.delta.rate >= Some(0.0)) => {
                "is above all that were tried".into()
            }
            None => "is below all that were tried".into(),
        };
        format!("At {} points its buy delta is {}. Its fair price {fair}.", self.points, change_in_words(self.delta))
    }
}

impl ReportCell {
    /// Its record, in a sentence or two.
    pub fn summary(&self) -> String {
        let mut words = format!(
            "Won {} of {}, {}, and drew {}",
            self.wins,
            counted(self.battles, "battle"),
            rate_in_words(self.estimate),
            self.draws
        );
        words.extend(self.turns.map(|turns| format!(", in {turns:.1} turns on average")));
        words.extend(
            self.manoeuvre.map(|index| format!(". Manoeuvre index: {} of its hits came from behind", percent(index))),
        );
        words + "."
    }

    /// Its breakdown.
    pub fn tables(&self) -> Vec<Table> {
        let line = |name: &String, figures: &[f64]| row(name, figures.iter().map(|figure| format!("{figure:.2}")));
        let breakdown = &self.breakdown;
        let pieces =
            breakdown.pieces.iter().map(|it| line(&it.name, &[it.fielded, it.lost, it.kills, it.dealt, it.taken]));
        let weapons = breakdown.weapons.iter().map(|it| line(&it.name, &[it.hits, it.kills, it.dealt]));
        let tables = [
            table("Pieces, for each battle", row("", ["fielded", "lost", "kills", "dealt", "taken"]), pieces),
            table("Weapons, for each battle", row("", ["hits", "kills", "dealt"]), weapons),
            table(
                "Specials, for each battle",
                row("", ["amount"]),
                breakdown.specials.iter().map(|it| line(&it.name, &[it.amount])),
            ),
        ];
        tables.into_iter().filter(|table| table.rows.len() > 1).collect()
    }
}
