//! Writes new YAML in the manner of the bundled packs, and of the file it goes into.

use super::layout::{FileLayout, Quoting};
use super::tree::{Tree, is_ambiguous};

/// The longest collection that is put in brackets.
const WIDEST: usize = 80;
/// Sections and entries have a line for each key, however short.
const FIELD_DEPTH: usize = 3;

fn needs_escape(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// Text, in the quotes asked for if it can do with them.
pub fn text(text: &str, quoting: Quoting, is_in_flow: bool) -> String {
    let is_simple = !text.contains(needs_escape);
    let can_be_bare = !is_ambiguous(text)
        && text.trim() == text
        && !text.starts_with(|c| "-?:,[]{}#&*!|>'\"%@`.<".contains(c))
        && !text.ends_with(':')
        && !text.contains(": ")
        && !text.contains(" #")
        && !(is_in_flow && text.contains([',', '[', ']', '{', '}', '?']));
    match quoting {
        Quoting::None | Quoting::Block if is_simple && can_be_bare => text.to_owned(),
        Quoting::Single if is_simple => format!("'{}'", text.replace('\'', "''")),
        _ => {
            let escape = |c: char| match c {
                '"' | '\\' => format!("\\{c}"),
                '\n' => "\\n".to_owned(),
                c if needs_escape(c) => format!("\\u{:04x}", u32::from(c)),
                c => c.to_string(),
            };
            format!("\"{}\"", text.chars().map(escape).collect::<String>())
        }
    }
}

pub fn key(key: &str, quoting: Quoting, is_in_flow: bool) -> String {
    let is_special = key == "<<" || key.parse::<usize>().is_ok();
    if is_special && quoting == Quoting::None { key.to_owned() } else { text(key, quoting, is_in_flow) }
}

/// A value on one line.
pub fn inline(value: &Tree, is_in_flow: bool) -> String {
    match value {
        Tree::Empty => "null".to_owned(),
        Tree::Plain(spelling) | Tree::Alias(spelling) => spelling.to_string(),
        Tree::Text(words) => text(words, Quoting::None, is_in_flow),
        Tree::List(items) => {
            format!("[{}]", items.iter().map(|item| inline(item, true)).collect::<Vec<_>>().join(", "))
        }
        Tree::Map(pairs) => {
            format!("{{{}}}", pairs.iter().map(|(name, value)| flow_pair(name, value)).collect::<Vec<_>>().join(", "))
        }
    }
}

pub fn flow_pair(name: &str, value: &Tree) -> String {
    format!("{}: {}", key(name, Quoting::None, true), inline(value, true))
}

/// Text that has several lines, such as the rows of a map.
pub fn lines_of(value: &Tree) -> Option<&str> {
    if let Tree::Text(words) = value { Some(words.as_str()).filter(|words| words.contains('\n')) } else { None }
}

/// Whether a value that is `depth` keys from the top reads best on one line.
pub fn fits_a_line(value: &Tree, depth: usize) -> bool {
    fn is_leaf(value: &Tree) -> bool {
        match value {
            Tree::List(items) => items.iter().all(|item| !matches!(item, Tree::Map(_)) && is_leaf(item)),
            Tree::Map(pairs) => pairs.iter().all(|(key, inner)| key.starts_with('$') && is_leaf(inner)),
            scalar => lines_of(scalar).is_none(),
        }
    }
    let is_flat = match value {
        // A map that is emptied or deleted stands among others that will need their own lines.
        Tree::Map(pairs) if depth >= FIELD_DEPTH => pairs.iter().all(|(_, inner)| {
            is_leaf(inner) && !matches!(inner, Tree::Map(pairs) if pairs.iter().all(|(key, _)| key == "$delete"))
        }),
        value => is_leaf(value),
    };
    !value.is_collection() || (is_flat && inline(value, false).len() <= WIDEST)
}

/// Writes values over several lines.
pub struct Printer {
    newline: &'static str,
    pub indent: usize,
}

impl Printer {
    pub fn of(layout: &FileLayout) -> Self {
        Self { newline: layout.text().newline(), indent: layout.indent() }
    }

    /// A line end, and the spaces up to `column`.
    pub fn line(&self, column: usize) -> String {
        format!("{}{}", self.newline, " ".repeat(column))
    }

    /// The children of a collection at `depth`, each after a line end.
    pub fn block(&self, value: &Tree, column: usize, depth: usize) -> String {
        let line = |key: Option<&str>, value| self.line(column) + &self.child(key, value, column, depth + 1);
        match value {
            Tree::Map(pairs) => pairs.iter().map(|(key, value)| line(Some(key), value)).collect(),
            Tree::List(items) => items.iter().map(|item| line(None, item)).collect(),
            _ => String::new(),
        }
    }

    /// The header and the lines of text under `style`, which is `|` or `>`, if it can be written so.
    pub fn text_block(&self, words: &str, style: char, column: usize) -> Option<(String, String)> {
        let (body, ending) = words.strip_suffix('\n').map_or((words, "-"), |body| (body, ""));
        let is_tidy = |line: &str| line.trim_end() == line && !line.contains(needs_escape);
        let style = if body.contains('\n') { '|' } else { style };
        let line = |line: &str| self.line(if line.is_empty() { 0 } else { column }) + line;
        (!body.is_empty() && body.trim() == body && body.split('\n').all(is_tidy))
            .then(|| (format!("{style}{ending}"), body.split('\n').map(line).collect()))
    }

    /// A pair, or without a key an item, that starts at `column`.
    pub fn child(&self, name: Option<&str>, value: &Tree, column: usize, depth: usize) -> String {
        let lead = name.map_or("-".to_owned(), |name| key(name, Quoting::None, false) + ":");
        match name {
            _ if let Some((header, lines)) =
                lines_of(value).and_then(|words| self.text_block(words, '|', column + self.indent)) =>
            {
                format!("{lead} {header}{lines}")
            }
            _ if fits_a_line(value, depth) => format!("{lead} {}", inline(value, false)),
            Some(_) => lead + &self.block(value, column + self.indent, depth),
            None => format!("- {}", self.block(value, column + 2, depth).trim_start()),
        }
    }
}
