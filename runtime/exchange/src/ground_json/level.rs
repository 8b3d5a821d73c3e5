//! One level as a scenario: its notes, its map and its length.

use content::Typed;
use content::diagnostic::{Code, Diagnostic, counted, listed};
use content::limits::MAP_SIDE;
use content::pack::yaml::Node;
use ground::kinds::Terrain;

use super::{Converter, name_of};
use crate::json::given;
use crate::tree::{Fields, list, plain, text};

const PLAYED: [&str; 8] = ["name", "tags", "grid", "turnLimit", "buildings", "units", "balanceSpawns", "customUnits"];
/// The notes that make up the description, each with what leads it there.
const NOTES: [(&str, &str); 6] = [
    ("description", ""),
    ("blurb", ""),
    ("special", ""),
    ("author", "Author: "),
    ("source", "Source: "),
    ("pack", "Pack: "),
];
const MOST_TURNS: i32 = 10_000;

/// A level's terrain, by row and column. It has at least one cell, and its rows are of one length.
pub type Grid<'a> = Vec<Vec<Typed<'a, Terrain>>>;

impl<'a> Converter<'_, 'a> {
    pub(super) fn level(&mut self, level: &Node) -> Option<Node> {
        self.object(level, "a level", &[&PLAYED[..], &NOTES.map(|(key, _)| key)].concat())?;
        let name = given(level, "name").and_then(|name| self.json.text(name, "name"));
        let scenario = Fields::default()
            .with("name", name.filter(|_| name_of(level).is_some()))
            .with("description", self.description(level))
            .with("tags", self.tags(level))
            .with("rules", given(level, "turnLimit").and_then(|limit| self.rules(limit)));
        let rows = self.json.required(level, "grid", "a level")?;
        let grid = self.grid(rows)?;
        let drawn = |row: &Vec<Typed<'_, Terrain>>| {
            row.iter().filter_map(|terrain| terrain.fields.symbol.as_deref()).collect::<Vec<_>>().join(" ") + "\n"
        };
        let scenario = scenario.with("rows", text(&grid.iter().map(drawn).collect::<String>(), rows.span));
        let (buildings, sides) = self.forces(level, &grid, rows.span);
        Some(scenario.with("buildings", buildings).with("sides", sides).at(level.span))
    }

    fn description(&mut self, level: &Node) -> Option<Node> {
        let mut sentences: Vec<String> = Vec::new();
        for (note, key, lead) in NOTES.iter().filter_map(|(key, lead)| Some((given(level, key)?, key, lead))) {
            match note.text().map(|words| format!("{lead}{}", words.trim())) {
                Some(sentence) if sentence == *lead || sentences.contains(&sentence) => {}
                Some(sentence) => sentences.push(sentence),
                None => drop(self.leave_out(key, "a level", note.span)),
            }
        }
        (!sentences.is_empty()).then(|| text(&sentences.join("\n"), level.span))
    }

    fn tags(&mut self, level: &Node) -> Option<Node> {
        let (written, mut tags) = (given(level, "tags")?, Vec::new());
        for tag in written.one_or_many() {
            match tag.text() {
                Some(words) => tags.push(text(words, tag.span)),
                None => drop(self.leave_out("tags", "a level", tag.span)),
            }
        }
        (!tags.is_empty()).then(|| list(tags, written.span))
    }

    fn rules(&mut self, limit: &Node) -> Option<Node> {
        let turns = if limit.number().is_some_and(|turns| turns > MOST_TURNS.into()) {
            self.json.warn(limit.span, format!("a battle lasts at most {MOST_TURNS} turns, and so will this"), None);
            plain(MOST_TURNS, limit.span)
        } else {
            self.json.integer(limit, "turnLimit", 1, MOST_TURNS)?
        };
        Some(Fields::default().with("battle", Fields::default().with("max-turns", turns).at(limit.span)).at(limit.span))
    }

    fn grid(&mut self, written: &Node) -> Option<Grid<'a>> {
        let rows = self.json.list(written, "`grid`")?;
        let widths: Vec<_> = rows.iter().filter_map(Node::text).map(|row| row.chars().count()).collect();
        if widths.iter().chain([&rows.len()]).any(|&length| length > MAP_SIDE as usize) {
            let message = format!("this map is over the limit of {MAP_SIDE} by {MAP_SIDE} cells");
            return self.json.report(written.span, Diagnostic::error(Code::Limit, message));
        }
        // The odd rows out are the ones at fault, even if the first is among them.
        let width = widths.iter().rev().max_by_key(|&width| widths.iter().filter(|&other| other == width).count());
        if rows.is_empty() || width == Some(&0) {
            return self.json.report(written.span, Diagnostic::error(Code::BadMap, "`grid` has no cells"));
        }
        let mut unknown = Vec::new();
        let grid: Vec<_> = rows.iter().map(|row| self.row(row, width.copied().unwrap_or(0), &mut unknown)).collect();
        grid.into_iter().collect()
    }

    /// `unknown` holds the symbols that have been reported.
    fn row(&mut self, row: &Node, width: usize, unknown: &mut Vec<char>) -> Option<Vec<Typed<'a, Terrain>>> {
        let Some(symbols) = row.text() else { return self.json.wrong(row, "a row of `grid`", "text") };
        if symbols.chars().count() != width {
            let message =
                format!("this row has {}, and the others have {width}", counted(symbols.chars().count(), "cell"));
            return self.json.report(row.span, Diagnostic::error(Code::BadMap, message));
        }
        let content = self.json.content;
        let drawn = || content.all::<Terrain>().filter_map(|it| Some((it.fields.symbol.as_ref()?.chars().next()?, it)));
        let terrain = |(column, symbol): (usize, char)| {
            let found = drawn().find(|(drawn_as, _)| *drawn_as == symbol).map(|(_, terrain)| terrain);
            if found.is_none() && !unknown.contains(&symbol) {
                unknown.push(symbol);
                let known = drawn().map(|(symbol, terrain)| format!("`{symbol}` {}", terrain.entry.bare_id()));
                let message = format!("no terrain has the symbol `{symbol}`, which is in column {column}");
                let problem = Diagnostic::error(Code::BadMap, message);
                return self.json.report(row.span, problem.help(format!("the symbols are {}", listed(known))));
            }
            found
        };
        symbols.chars().enumerate().map(terrain).collect()
    }
}
