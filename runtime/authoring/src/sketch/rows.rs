//! Reads and writes the rows of symbols that a map is drawn in.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use battle::sketching::fields;
use content::limits::MAP_SIDE;
use ground::sketching::Sketcher;
use serde::Deserialize;

use super::drawings::spare_symbol;
use super::land::Tile;
use super::{Engine, Lattice, MergedEntry, Refusal, Sketch, table};

impl Sketch {
    /// The entry that has the rows.
    fn drawing(&self) -> Option<&MergedEntry> {
        self.map.as_ref().or(self.scenario.as_ref())
    }

    /// What each symbol means in the rows, if the pack at `writer` has written them.
    fn meanings(&self, hand: &Sketcher, writer: usize) -> HashMap<char, u16> {
        let mut meanings = hand.symbols(self.content(), writer);
        let legend = self.drawing().into_iter().flat_map(|sheet| fields(&sheet.value["legend"]));
        meanings.extend(legend.filter_map(|(symbol, id)| Some((symbol.chars().next()?, self.kit.swatch_of(id)?))));
        meanings
    }

    /// For rows that the own pack writes, each terrain's symbol. Of several, the least.
    pub(super) fn spellings(&self, hand: &Sketcher) -> BTreeMap<u16, char> {
        let writer = self.kit.snapshot.own_place().unwrap_or(usize::MAX);
        let meanings: BTreeMap<char, u16> = self.meanings(hand, writer).into_iter().collect();
        meanings.into_iter().rev().map(|(symbol, terrain)| (terrain, symbol)).collect()
    }

    /// Short rows are made up with the plain terrain, so that the first stroke mends a ragged map.
    pub(super) fn read_rows(&self, hand: &Sketcher) -> Result<(Lattice, Arc<Vec<Tile>>), Refusal> {
        let drawing = self.drawing().and_then(|sheet| Some((sheet, sheet.value["rows"].as_str()?)));
        let (sheet, text) = drawing.ok_or("It has no map that can be read. Give it a map, or rows of its own.")?;
        let writer = self.entry_of(sheet).map_or(usize::MAX, |entry| self.content().writer(entry, &["rows"]));
        let meanings = self.meanings(hand, writer);
        let tile = |symbol: char| meanings.get(&symbol).map_or(Tile::Unknown(symbol), |&terrain| Tile::Of(terrain));
        let row = |line: &str| line.chars().filter(|symbol| !symbol.is_whitespace()).map(tile).collect::<Vec<_>>();
        let rows: Vec<Vec<Tile>> = text.lines().map(row).filter(|row| !row.is_empty()).collect();
        let (width, height) = (rows.iter().map(Vec::len).max().unwrap_or(1), rows.len().max(1));
        if width.max(height) > MAP_SIDE as usize {
            return Err(format!("Its map is {width} by {height}, over the limit of {MAP_SIDE} by {MAP_SIDE} cells."));
        }
        let whole = |row: Vec<Tile>| row.into_iter().chain(std::iter::repeat(self.plain())).take(width);
        let mut tiles: Vec<Tile> = rows.into_iter().flat_map(whole).collect();
        tiles.resize(width * height, self.plain());
        let layout = Some(Deserialize::deserialize(&sheet.value["grid"]).unwrap_or_default());
        Ok((Lattice { layout, width: width as i32, height: height as i32 }, tiles.into()))
    }

    /// Puts the drawn cells into `rows`, spaced as those were. A terrain that has no symbol gets one in the legend.
    pub(super) fn write_rows(&mut self) {
        let kit = self.kit.clone();
        let Engine::Ground(hand) = &kit.engine else { return };
        let mut spellings = self.spellings(hand);
        let mut taken: Vec<char> = self.meanings(hand, usize::MAX).into_keys().collect();
        taken.extend(kit.swatches.iter().filter_map(|swatch| swatch.look.symbol.chars().next()));
        taken.extend(
            self.drawn.iter().filter_map(|tile| if let Tile::Unknown(symbol) = tile { Some(*symbol) } else { None }),
        );
        let Some(sheet) = self.map.as_mut().or(self.scenario.as_mut()) else { return };
        let old = sheet.value["rows"].as_str().unwrap_or("");
        let (is_spaced, ends_line) = (old.lines().any(|row| row.trim().contains(' ')), old.ends_with('\n'));
        let mut text = String::new();
        for (place, tile) in self.drawn.iter().enumerate() {
            text.extend(match place % self.lattice.width as usize {
                0 => (place > 0).then_some('\n'),
                _ => is_spaced.then_some(' '),
            });
            text.push(match *tile {
                Tile::Empty => '.',
                Tile::Unknown(symbol) => symbol,
                Tile::Of(terrain) => *spellings.entry(terrain).or_insert_with(|| {
                    let id = kit.swatches.get(usize::from(terrain)).map_or("", |swatch| &swatch.look.likeness.id);
                    let symbol = spare_symbol(id, |symbol| taken.contains(&symbol));
                    taken.push(symbol);
                    table(&mut sheet.value, "legend")[symbol.to_string()] = id.into();
                    symbol
                }),
            });
        }
        text.extend(ends_line.then_some('\n'));
        sheet.value["rows"] = text.into();
    }
}
