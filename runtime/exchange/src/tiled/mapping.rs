//! `tiled.mapping`, in which a modder says what the tiles and objects are that a game does not know by name.

use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic, Source, listed, suggestion};
use content::pack::rewrite::{Tree, inline};
use content::pack::to_kebab;
use content::pack::yaml::Document;
use content::{Content, Entry, Kind};
use indexmap::IndexMap;

pub const FILE: &str = "tiled.mapping";
/// The key for cells that have no tile.
pub const EMPTY: &str = "empty cells";
const FORMAT: u32 = 1;
const IGNORE: &str = "ignore";

#[derive(Clone, Copy)]
pub enum Meaning<'a> {
    Terrain(&'a Entry),
    Piece(&'a Entry),
    Ignored,
}

pub struct Mapping<'a> {
    content: &'a Content,
    /// The kind that the engine's pieces are of.
    pieces: &'a str,
    given: IndexMap<String, Meaning<'a>>,
}

impl<'a> Mapping<'a> {
    /// Of every loaded pack that has one, the later ones winning.
    pub fn read(content: &'a Content, pieces: &'a str, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut mapping = Self { content, pieces, given: IndexMap::new() };
        content
            .packs
            .packs
            .iter()
            .filter_map(|pack| pack.files.text(FILE))
            .for_each(|source| mapping.add(source, diagnostics));
        mapping
    }

    fn add(&mut self, source: &Arc<Source>, diagnostics: &mut Vec<Diagnostic>) {
        let document = Document::parse(source.clone());
        diagnostics.extend(document.problems);
        let root = document.root.unwrap_or_default();
        if let Some(format) = root.get("format").filter(|format| format.number() > Some(FORMAT.into())) {
            let problem = Diagnostic::error(
                Code::NewerFormat,
                format!("this mapping was made for a later release; this one reads format {FORMAT}"),
            );
            return diagnostics.push(problem.at(source.place(format.span)));
        }
        for pair in root.pairs().iter().filter(|pair| pair.key != "format") {
            let is_tile = pair.key == EMPTY || pair.key.starts_with("tile ");
            if !is_tile && !pair.key.starts_with("object ") {
                let problem = Diagnostic::error(Code::UnknownField, format!("a mapping has no key `{}`", pair.key));
                let help = format!("a key is `tile SET/NUMBER`, `tile SET/NAME`, `object NAME` or `{EMPTY}`");
                diagnostics.push(problem.at(source.place(pair.key_span)).help(help));
                continue;
            }
            if pair.value.is_map() && pair.value.pairs().is_empty() {
                continue;
            }
            let name = pair.value.text().map_or("", |name| name);
            match self.by_name(name).or((name == IGNORE).then_some(Meaning::Ignored)) {
                Some(meaning) => drop(self.given.insert(pair.key.to_string(), meaning)),
                None => {
                    let problem =
                        Diagnostic::error(Code::UnknownReference, format!("there is no terrain or piece `{name}`"));
                    let known = self.entries("terrain").chain(self.entries(self.pieces)).map(Entry::bare_id);
                    diagnostics.push(problem.at(source.place(pair.value.span)).maybe_help(suggestion(name, known)));
                }
            }
        }
    }

    pub fn entries(&self, kind: &str) -> impl Iterator<Item = &'a Entry> + use<'a> {
        self.content.kind(kind).into_iter().flat_map(Kind::entries).filter(|entry| !entry.is_abstract())
    }

    /// By its id or its name, in any case and spacing, and in the plural too.
    pub fn entry(&self, kind: &str, name: &str) -> Option<&'a Entry> {
        let words = Some(to_kebab(name)).filter(|words| !words.is_empty() && name.is_ascii());
        let find = |id: &str| self.entries(kind).filter(|entry| entry.id == id || entry.bare_id() == id).last();
        let by_name = || self.entries(kind).find(|entry| entry.name().to_lowercase() == name.trim().to_lowercase());
        find(name)
            .or_else(|| find(words.as_ref()?))
            .or_else(by_name)
            .or_else(|| find(words.as_ref()?.strip_suffix('s')?))
    }

    fn by_name(&self, name: &str) -> Option<Meaning<'a>> {
        self.entry("terrain", name).map(Meaning::Terrain).or_else(|| self.entry(self.pieces, name).map(Meaning::Piece))
    }

    /// What the mapping says under one of `keys`, or else what the game calls by one of `names`.
    pub fn meaning(&self, keys: &[String], names: &[String]) -> Option<Meaning<'a>> {
        keys.iter()
            .find_map(|key| self.given.get(key).copied())
            .or_else(|| names.iter().find_map(|name| self.by_name(name)))
    }
}

/// The file, with a line to fill in for each of the keys that it lacks. Each comes with a remark. `None` if it lacks none.
pub fn extended(old: Option<&Arc<Source>>, wanted: &[(String, String)], content: &Content) -> Option<String> {
    let root = old.and_then(|old| Document::parse(old.clone()).root).unwrap_or_default();
    let line = |(key, remark): &(String, String)| {
        format!("{}:   # {}\n", inline(&Tree::Text(key.into()), false), remark.replace(['\n', '\r'], " "))
    };
    let lines: String = wanted.iter().filter(|(key, _)| root.get(key).is_none()).map(line).collect();
    let terrain = listed(
        content
            .kind("terrain")
            .into_iter()
            .flat_map(Kind::entries)
            .filter(|entry| !entry.is_abstract())
            .map(Entry::bare_id),
    );
    let opening = format!(
        "# What the tiles and objects of Tiled maps are in this game. After a colon, write the id of a terrain or of\n\
         # a piece's type, or `{IGNORE}`. Then import the map again.\n# The terrain: {terrain}.\nformat: {FORMAT}\n"
    );
    let start = old.map_or(opening, |old| format!("{}\n", old.text().trim_end()));
    (!lines.is_empty()).then(|| format!("{start}\n{lines}"))
}
