//! What the symbols of every drawn map mean, whatever mistakes the packs have.

use std::collections::{BTreeMap, BTreeSet};

use content::pack::bare;
use content::{Content, Entry, SCENARIOS, TESTS, Value};
use ground::sketching::symbols_for;

use crate::EntryId;
use crate::kinds::{MAPS, TERRAIN};

pub const ROWS: &str = "rows";
pub const LEGEND: &str = "legend";
pub const SYMBOL: &str = "symbol";

/// What a terrain that needs a symbol is given, after the letters of its id.
const SPARE_SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// The id of the terrain that each symbol stands for.
pub type Meanings<'a> = BTreeMap<char, &'a str>;

/// A map, or a scenario or a test that has rows of its own.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    content: &'a Content,
    kind: &'a str,
    pub entry: &'a Entry,
    pub rows: &'a str,
}

impl<'a> Drawing<'a> {
    pub fn all(content: &'a Content) -> impl Iterator<Item = Self> {
        let kinds = [MAPS, SCENARIOS, TESTS].into_iter().filter(|_| has_symbols(content));
        let kinds = kinds.filter_map(|kind| content.kind(kind));
        kinds.flat_map(move |kind| kind.entries().filter_map(move |entry| Self::of(content, &kind.name, entry)))
    }

    pub fn find(content: &'a Content, id: &EntryId) -> Option<Self> {
        let kind = content.kind(&id.kind).filter(|kind| [MAPS, SCENARIOS, TESTS].contains(&kind.name.as_str()))?;
        Self::of(content, &kind.name, kind.entry(&id.id)?)
    }

    fn of(content: &'a Content, kind: &'a str, entry: &'a Entry) -> Option<Self> {
        Some(Self { content, kind, entry, rows: entry.value().get(ROWS)?.text()? })
    }

    pub fn id(self) -> EntryId {
        EntryId::new(self.kind, &self.entry.id)
    }

    pub fn legend(self) -> Meanings<'a> {
        let pairs = self.entry.value().get(LEGEND).into_iter().flat_map(Value::fields);
        pairs.filter_map(|(symbol, id)| Some((symbol.chars().next()?, id.text()?.as_str()))).collect()
    }

    /// The place in the load order of the pack that wrote the rows.
    pub fn writer(self) -> usize {
        self.content.writer(self.entry, &[ROWS])
    }

    /// Whether the rows are written under its id, as against inherited.
    pub fn has_own_rows(self) -> bool {
        self.content.writes(self.entry, ROWS)
    }

    /// If the pack at `writer` has written the rows.
    pub fn meanings(self, writer: usize) -> Meanings<'a> {
        meanings_for(self.content, writer).into_iter().chain(self.legend()).collect()
    }

    /// Of the symbols that it is painted with.
    pub fn paint(self) -> Meanings<'a> {
        let mut meanings = self.meanings(self.writer());
        meanings.retain(|symbol, _| self.rows.contains(*symbol));
        meanings
    }
}

/// Whether the game's terrain is drawn with symbols.
pub fn has_symbols(content: &Content) -> bool {
    content.kind(TERRAIN).is_some_and(|kind| kind.outline().declares(SYMBOL, content))
}

/// Without any legend, in the rows that the pack at `writer` writes.
pub fn meanings_for(content: &Content, writer: usize) -> Meanings<'_> {
    let only = |(symbol, ids): (char, Vec<_>)| Some((symbol, <[&str; 1]>::try_from(ids).ok()?[0]));
    symbols_for(content, writer).into_iter().filter(|(symbol, _)| !symbol.is_whitespace()).filter_map(only).collect()
}

/// Every symbol that a terrain, a legend or any rows have.
pub fn symbols_in_use(content: &Content) -> BTreeSet<char> {
    let terrains = content.kind(TERRAIN).into_iter().flat_map(|kind| kind.entries());
    let mut used: BTreeSet<char> =
        terrains.filter_map(|terrain| terrain.value().get(SYMBOL)?.text()?.chars().next()).collect();
    Drawing::all(content).for_each(|drawing| used.extend(drawing.rows.chars().chain(drawing.legend().into_keys())));
    used
}

/// A symbol for a terrain: a letter of its id, if one is not taken.
pub fn spare_symbol(id: &str, is_taken: impl Fn(char) -> bool) -> char {
    let letters = bare(id).chars().filter(char::is_ascii_alphabetic).chain(SPARE_SYMBOLS.chars());
    letters.chain(('À'..).filter(|letter| letter.is_alphabetic())).find(|&symbol| !is_taken(symbol)).unwrap_or('?')
}
