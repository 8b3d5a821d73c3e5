//! Finds a sheet's headings among its titles and notes, and works out what it is about.

use std::collections::HashMap;

use content::diagnostic::{Code, Diagnostic, Help, Outcome, quoted};
use content::limits::SHEET_CELLS;
use content::pack::to_kebab;
use content::{Content, Kind, RULES, TESTS};

use super::baseline::{self, Baseline};
use super::cell::find;
use super::column::{SheetColumn, layout};
use super::csv::too_many_cells;
use super::grid::{CellValue, Line, SheetCell, SheetGrid, cell_of};

pub const ID: &str = "id";
/// The rules have no entries, so their sheet has a row for each setting.
pub const SETTING: &str = "setting";
pub const VALUE: &str = "value";
pub const MEANING: &str = "# meaning";

fn is_called(text: &str, name: &str) -> bool {
    text.trim().trim_matches(['\u{feff}', '"']).eq_ignore_ascii_case(name)
}

/// Whether a row that has this cell is the headings.
pub fn is_heading(text: &str) -> bool {
    is_called(text, ID) || is_called(text, SETTING)
}

/// A row, with a cell for each of the sheet's titles.
pub struct Row {
    pub id: SheetCell,
    pub cells: Vec<SheetCell>,
}

/// A grid, less what is not its table.
pub struct Sheet {
    pub grid: SheetGrid,
    /// The headings, but for that of the ids.
    pub titles: Vec<SheetCell>,
    pub rows: Vec<Row>,
    /// The name of the export that it comes from, if it says.
    pub export: Option<String>,
    /// By the checksum of an entry's id.
    pub baselines: HashMap<u32, Baseline>,
    /// Whether its headings are those of an export, whose cells may be older than the pack's values though nobody
    /// chose them.
    pub is_exported: bool,
    is_rules: bool,
}

fn is_remark(cell: &SheetCell) -> bool {
    cell.datum.words().starts_with('#')
}

/// Gives a merged cell's value to all of the table's cells that it spans. One that runs across from an id is a title.
fn fill_merged(grid: &SheetGrid, lines: &mut [Line], heading: &Line, ids: usize) -> Outcome<()> {
    let is_field = |title: &&SheetCell| !is_remark(title);
    let (row_of, mut budget) = (|line: &Line| line.values().next().map_or(0, |cell| cell.row), SHEET_CELLS);
    for [rows, columns] in grid.merged.iter().filter(|area| area.iter().all(|range| !range.is_empty())) {
        let (left, first) = (*columns.start(), lines.partition_point(|line| row_of(line) < *rows.start()));
        if heading.get(&left).filter(is_field).is_none() || row_of(heading) >= *rows.start() {
            continue;
        }
        let top = lines.get(first).filter(|line| row_of(line) == *rows.start());
        let value = top.map(|line| cell_of(line, left)).unwrap_or_default();
        for line in lines[first..].iter_mut().take_while(|line| rows.contains(&row_of(line))) {
            for title in heading.range(columns.clone()).map(|(_, title)| title) {
                budget = budget
                    .checked_sub(1 + value.datum.words().len() / 64)
                    .ok_or_else(|| too_many_cells(grid.source.name()))?;
                if is_field(&title) && (title.column == ids) == (left == ids) {
                    line.insert(title.column, SheetCell { row: row_of(line), column: title.column, ..value.clone() });
                }
            }
        }
    }
    Ok(())
}

/// Takes the baselines out of their column. Each names its own entry, since a sort may have left that column behind.
fn take_baselines(lines: &mut Vec<Line>, column: usize) -> HashMap<u32, Baseline> {
    let mut baselines: HashMap<u32, Baseline> = HashMap::new();
    for (id, baseline) in lines.iter_mut().filter_map(|line| Baseline::read(&line.remove(&column)?.datum.words())) {
        baselines.entry(id).or_default().join(baseline);
    }
    lines.retain(|line| line.values().any(|cell| !cell.datum.is_blank()));
    baselines
}

impl Sheet {
    /// `None` if it has no headings.
    pub fn of(mut grid: SheetGrid, diagnostics: &mut Vec<Diagnostic>) -> Outcome<Option<Self>> {
        let column_of =
            |line: &Line, name| line.values().find(|cell| is_called(&cell.datum.words(), name)).map(|cell| cell.column);
        let keys = |line: &Line| match column_of(line, ID) {
            Some(ids) => Some((ids, None)),
            None => Some((column_of(line, SETTING)?, Some(column_of(line, VALUE)?))),
        };
        let mut lines = std::mem::take(&mut grid.lines).into_iter();
        let Some(((ids, values), heading)) = lines.find_map(|line| Some((keys(&line)?, line))) else { return Ok(None) };
        let mut lines: Vec<Line> = lines.collect();
        fill_merged(&grid, &mut lines, &heading, ids)?;
        let export = heading.values().find_map(|title| {
            let words = title.datum.words().to_lowercase();
            Some((words.strip_prefix(baseline::HEADING)?.split_whitespace().next().unwrap_or("").into(), title.column))
        });
        let baselines = export.as_ref().map(|(_, column)| take_baselines(&mut lines, *column)).unwrap_or_default();
        let has = |name| column_of(&heading, name).is_some();
        let is_exported = export.is_some() || has(MEANING) || ["tags", "extends", "abstract"].into_iter().all(has);
        // Long sheets repeat their headings.
        let lines =
            lines.into_iter().filter(|line| keys(line) != Some((ids, values)) && !is_remark(&cell_of(line, ids)));
        let titles = heading.values().filter(|cell| cell.column != ids && !cell.datum.is_blank() && !is_remark(cell));
        let mut titles: Vec<SheetCell> = titles.cloned().collect();
        let (mut rows, mut has_warned_of_stray) = (Vec::new(), false);
        for line in lines {
            let (id, mut filled) = (cell_of(&line, ids), line.values().filter(|cell| !cell.datum.is_blank()));
            let is_alone = line.values().all(|cell| cell.column == ids || cell.datum.is_blank());
            if id.datum.is_blank() || (is_alone && id.datum.words().contains(' ')) {
                let problem = Diagnostic::warning(Code::Unsupported, "this row has no id, and is left out");
                diagnostics.push(grid.at(filled.next().unwrap_or(&id), problem));
                continue;
            }
            if let Some(stray) = filled.find(|cell| cell_of(&heading, cell.column).datum.is_blank()) {
                let problem = match heading.contains_key(&stray.column) || !grid.is_text {
                    true => Diagnostic::warning(Code::Unsupported, "this cell has no heading, and is left out"),
                    false => Diagnostic::error(Code::Syntax, "this row has more cells than there are headings")
                        .help("a cell with the sign that parts the cells in it must be between quotes"),
                };
                let is_news = problem.is_error() || !std::mem::replace(&mut has_warned_of_stray, true);
                diagnostics.extend(is_news.then(|| grid.at(stray, problem)));
            }
            let cells = values.map_or_else(
                || titles.iter().map(|title| cell_of(&line, title.column)).collect(),
                |column| vec![cell_of(&line, column)],
            );
            rows.push(Row { id, cells });
        }
        if values.is_some() {
            let (names, cells): (Vec<SheetCell>, Vec<Vec<SheetCell>>) =
                rows.into_iter().map(|row| (row.id, row.cells)).unzip();
            (titles, rows) = (
                names,
                vec![Row {
                    id: SheetCell { datum: CellValue::text(RULES), ..cell_of(&heading, ids) },
                    cells: cells.concat(),
                }],
            );
        }
        Ok(Some(Self {
            grid,
            titles,
            rows,
            export: export.map(|(name, _)| name),
            baselines,
            is_exported,
            is_rules: values.is_some(),
        }))
    }

    /// For each title, its column, or else a spelling to suggest.
    fn read_titles(&self, content: &Content, kind: &Kind) -> Vec<Result<SheetColumn, Option<Help>>> {
        let usual = std::cell::LazyCell::new(|| {
            let columns = layout(content, kind, &kind.entries().map(|entry| entry.value()).collect::<Vec<_>>());
            columns
                .into_iter()
                .map(|column| (to_kebab(&column.title(content, kind)), column))
                .collect::<HashMap<_, _>>()
        });
        let column = |title: &SheetCell| {
            let title = title.datum.words();
            // A unit may follow in brackets.
            let title = title.split(['(', '[']).next().unwrap_or("").trim();
            SheetColumn::named(title, content, kind).or_else(|help| usual.get(&to_kebab(title)).cloned().ok_or(help))
        };
        self.titles.iter().map(column).collect()
    }

    /// Each column that is a field, with its place among the titles.
    pub fn columns(
        &self,
        content: &Content,
        kind: &Kind,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<(SheetColumn, usize)> {
        let mut columns: Vec<(SheetColumn, usize)> = Vec::new();
        for (place, (title, column)) in self.titles.iter().zip(self.read_titles(content, kind)).enumerate() {
            let unknown = format!("the {} have no field `{}`", kind.name, title.datum.words());
            let overlaps = |column: &SheetColumn, other: &SheetColumn| {
                column == other || (column.0.starts_with(&other.0) && !other.holds_key())
            };
            let problem = match column {
                Ok(column) if columns.iter().any(|(other, _)| overlaps(&column, other) || overlaps(other, &column)) => {
                    Diagnostic::error(Code::DuplicateKey, format!("`{}` is in the sheet twice", title.datum.words()))
                }
                Ok(column) => {
                    columns.push((column, place));
                    continue;
                }
                Err(Some(help)) => Diagnostic::error(Code::UnknownField, unknown)
                    .help(format!("{help} A heading that starts with `#` is passed over")),
                Err(None) => Diagnostic::warning(Code::UnknownField, format!("{unknown}, so it is left out"))
                    .help("a heading that starts with `#` is passed over without this warning"),
            };
            diagnostics.push(self.grid.at(title, problem));
        }
        columns
    }

    /// How well it fits a kind: by its headings, then its ids, its name, and the fields that new entries need.
    pub fn fit(&self, content: &Content, kind: &Kind) -> (usize, usize, bool, bool) {
        let columns: Vec<SheetColumn> = self.read_titles(content, kind).into_iter().flatten().collect();
        let ids = self.rows.iter().take(50).filter(|row| find(content, &kind.name, &row.id.datum.words()).is_some());
        let is_whole = kind.outline().required().all(|field| columns.iter().any(|column| column.field() == field));
        (columns.len(), ids.count(), to_kebab(&self.grid.name).contains(kind.name.as_str()), is_whole)
    }

    pub fn kinds<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Kind> + use<'a> {
        let is_rules = self.is_rules;
        content.kinds().filter(move |kind| kind.name != TESTS && (kind.name == RULES) == is_rules)
    }

    pub fn kind<'a>(&self, content: &'a Content, wanted: Option<&str>) -> Outcome<&'a Kind> {
        if let Some(name) = wanted.filter(|_| !self.is_rules) {
            return content.find_kind(name);
        }
        let fits: Vec<_> = self.kinds(content).map(|kind| (self.fit(content, kind), kind)).collect();
        let best = fits.iter().map(|(fit, _)| *fit).max().unwrap_or_default();
        let kinds: Vec<&Kind> = fits.iter().filter(|(fit, _)| *fit == best).map(|(_, kind)| *kind).collect();
        let problem = match kinds.as_slice() {
            [only] if best.0 + best.1 > 0 => return Ok(only),
            _ if best.0 + best.1 == 0 => {
                Diagnostic::error(Code::UnknownField, "these headings are not the fields of any kind")
                    .command_help("start from a sheet that `sandtable export` has written")
            }
            _ => Diagnostic::error(
                Code::AmbiguousReference,
                format!("this sheet fits {} alike", quoted(kinds.iter().map(|kind| &kind.name))),
            )
            .command_help("name the sheet or its file for the kind, or say which with `--kind`"),
        };
        problem.at(self.grid.source.place(self.titles.first().map(|title| title.span).unwrap_or_default())).fail()
    }
}
