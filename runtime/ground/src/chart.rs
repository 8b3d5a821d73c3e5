//! Reads the rows of a map.

use std::collections::HashMap;

use battle::board::{Cell, Grid, Layer, Layout};
use content::diagnostic::{Code, Diagnostic, Place, Span, counted, listed, quoted};
use content::limits::MAP_SIDE;
use content::pack::Ordered;
use content::{Content, Definition, Entry, Ref, Typed};

use super::catalogue::{Catalogue, VOID};
use super::kinds::{Map, Scenario, Terrain};

#[derive(Clone, Default)]
pub struct Chart {
    pub grid: Grid,
    /// Each cell's place in the catalogue.
    pub grounds: Layer<u16>,
}

/// The rows of a map, or of a scenario that has its own.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    entry: &'a Entry,
    rows: &'a str,
    grid: Layout,
    legend: &'a Ordered<Ref<Terrain>>,
}

impl<'a> Drawing<'a> {
    pub fn of_map(map: Typed<'a, Map>) -> Self {
        Self { entry: map.entry, rows: &map.fields.rows, grid: map.grid, legend: &map.fields.legend }
    }

    pub fn of_scenario(content: &'a Content, entry: &'a Entry, scenario: &'a Scenario) -> Option<Self> {
        let own =
            scenario.rows.as_deref().map(|rows| Self { entry, rows, grid: scenario.grid, legend: &scenario.legend });
        own.or_else(|| content.get(scenario.map.as_ref()?).map(Self::of_map))
    }
}

/// The terrain that each symbol may stand for, to the pack that writes the rows. Its own comes first.
pub fn symbols_for<'a>(content: &'a Content, writer: usize) -> HashMap<char, Vec<&'a str>> {
    let mut found: HashMap<char, Vec<(bool, bool, &str)>> = HashMap::new();
    // One that has a mistake keeps its symbol meanwhile.
    let terrains = content.kind(Terrain::KIND).into_iter().flat_map(|kind| kind.entries());
    for terrain in terrains.filter(|terrain| !terrain.is_abstract() && content.packs.sees(writer, terrain.pack())) {
        // Terrain that only inherits its symbol does not take it from its parent.
        let claim = (content.writes(terrain, "symbol"), terrain.pack() == writer, terrain.id.as_str());
        if let Some(symbol) = terrain.value().get("symbol").and_then(|symbol| symbol.text()?.chars().next()) {
            found.entry(symbol).or_default().push(claim);
        }
    }
    let best = |(symbol, claims): (char, Vec<(bool, bool, &'a str)>)| {
        let top = claims.iter().map(|claim| (claim.0, claim.1)).max();
        (symbol, claims.iter().filter(|claim| Some((claim.0, claim.1)) == top).map(|claim| claim.2).collect())
    };
    found.into_iter().map(best).collect()
}

/// With those of the map's legend.
fn symbols<'a>(content: &'a Content, map: Drawing<'a>) -> HashMap<char, Vec<&'a str>> {
    let own = map.legend.iter().filter_map(|(symbol, id)| Some((symbol.chars().next()?, vec![id.as_str()])));
    symbols_for(content, content.writer(map.entry, &["rows"])).into_iter().chain(own).collect()
}

/// Finds the rows in the text that they were read from, so that a problem is shown at its symbol.
struct Finder {
    whole: Option<Place>,
    /// Where each row starts, as far as they could be found.
    starts: Vec<usize>,
}

impl Finder {
    fn new(whole: Option<Place>, rows: &[&str]) -> Self {
        let mut starts = Vec::new();
        if let Some(place) = &whole {
            let text = place.source.text().get(..place.span.end as usize).unwrap_or("");
            let mut from = place.span.start as usize;
            if text.get(from..).is_some_and(|rest| rest.starts_with('|')) {
                from += text[from..].find('\n').unwrap_or(0);
            }
            for row in rows {
                let Some(offset) = text.get(from..).and_then(|rest| rest.find(row)) else { break };
                starts.push(from + offset);
                from += offset + row.len();
            }
        }
        Self { whole, starts }
    }

    fn place(&self, row: usize, bytes: std::ops::Range<usize>) -> Option<Place> {
        let whole = self.whole.as_ref()?;
        let within = |start: &usize| whole.source.place(Span::of(start + bytes.start..start + bytes.end));
        Some(self.starts.get(row).map_or_else(|| whole.clone(), within))
    }
}

impl Chart {
    pub fn read(content: &Content, catalogue: &Catalogue, map: Drawing<'_>) -> Result<Self, Vec<Diagnostic>> {
        let rows: Vec<&str> = map.rows.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
        let finder = Finder::new(content.place(map.entry, &["rows"]), &rows);
        let grid = measure(map, &rows, &finder)?;
        let (symbols, mut grounds) = (symbols(content, map), Layer::new(&grid, VOID));
        let (mut problems, mut reported) = (Vec::new(), Vec::new());
        for (y, row) in rows.iter().enumerate() {
            for (x, (offset, symbol)) in cells(row).enumerate() {
                let cell = Cell::new(x as i32, y as i32);
                match symbols.get(&symbol).map_or(&[][..], Vec::as_slice) {
                    [only] if let Some(ground) = catalogue.ground(only) => grounds[cell] = ground,
                    _ if reported.contains(&symbol) || reported.len() >= 100 => {}
                    meanings => {
                        reported.push(symbol);
                        let problem = unknown_symbol(content, symbol, meanings, &symbols);
                        problems.extend(problem.map(|it| it.at(finder.place(y, offset..offset + symbol.len_utf8()))));
                    }
                }
            }
        }
        if reported.is_empty() { Ok(Self { grid, grounds }) } else { Err(problems) }
    }
}

fn cells(row: &str) -> impl Iterator<Item = (usize, char)> {
    row.char_indices().filter(|(_, symbol)| !symbol.is_whitespace())
}

fn measure(map: Drawing<'_>, rows: &[&str], finder: &Finder) -> Result<Grid, Vec<Diagnostic>> {
    let fail = |code, message: String, help: &str| {
        Err(vec![Diagnostic::error(code, message).at(finder.whole.clone()).help(help)])
    };
    let (id, widths) = (map.entry.bare_id(), rows.iter().map(|row| cells(row).count()).collect::<Vec<_>>());
    let (height, widest) = (rows.len(), widths.iter().copied().max().unwrap_or(0));
    if height.max(widest) > MAP_SIDE as usize {
        let message = format!("map `{id}` is {widest} by {height}, over the limit of {MAP_SIDE} by {MAP_SIDE} cells");
        return fail(Code::Limit, message, "split it into smaller maps");
    }
    // The odd rows out are the ones at fault, even if the first is among them.
    let votes = |width: &&usize| widths.iter().filter(|other| other == width).count();
    let Some(&width) = widths.iter().rev().max_by_key(votes) else {
        return fail(
            Code::BadMap,
            format!("map `{id}` has no rows"),
            "write `rows: |`, and a line of symbols for each row",
        );
    };
    let is_folded = |place: &Place| {
        let written = place.source.text().get(place.span.start as usize..place.span.end as usize).unwrap_or("");
        written.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('|')).count() > 1
    };
    if height == 1 && finder.whole.as_ref().is_some_and(is_folded) {
        return fail(
            Code::BadMap,
            format!("YAML has joined the rows of map `{id}` into one"),
            "write `rows: |` above them",
        );
    }
    let ragged = widths.iter().enumerate().filter(|(_, row_width)| **row_width != width).map(|(y, row_width)| {
        let message = format!("this row of map `{id}` has {}, and the others have {width}", counted(row_width, "cell"));
        Diagnostic::error(Code::BadMap, message).at(finder.place(y, 0..rows[y].len()))
    });
    match ragged.collect::<Vec<_>>() {
        problems if problems.is_empty() => Ok(Grid { layout: map.grid, width: width as i32, height: height as i32 }),
        problems => Err(problems),
    }
}

/// `None` if it may follow from a mistake in some terrain, which has been reported.
fn unknown_symbol(
    content: &Content,
    symbol: char,
    meanings: &[&str],
    symbols: &HashMap<char, Vec<&str>>,
) -> Option<Diagnostic> {
    if meanings.len() > 1 {
        let problem =
            Diagnostic::error(Code::AmbiguousReference, format!("`{symbol}` is the symbol of {}", quoted(meanings)));
        return Some(
            problem.help(format!("say which in an entry under `maps`: `legend: {{\"{symbol}\": {}}}`", meanings[0])),
        );
    }
    let mut terrains = content.kind("terrain")?.entries();
    if !meanings.is_empty() || terrains.any(|terrain| !terrain.is_sound() && !terrain.is_abstract()) {
        return None;
    }
    let mut known: Vec<_> =
        symbols.iter().map(|(symbol, ids)| format!("`{symbol}` {}", content::pack::bare(ids[0]))).collect();
    known.sort();
    let help = if known.is_empty() {
        "give each terrain a `symbol`".into()
    } else {
        format!("the symbols are {}", listed(known))
    };
    Some(Diagnostic::error(Code::BadMap, format!("no terrain has the symbol `{symbol}`")).help(help))
}
