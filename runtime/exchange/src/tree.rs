//! The tree of a pack's content that an importer builds, and its text as YAML.

use std::collections::HashMap;

use content::diagnostic::Span;
use content::pack::rewrite::{Tree, inline};
use content::pack::yaml::{Body, Node, Pair};

/// The entries that a foreign file comes to, by their bare ids.
#[derive(Default)]
pub struct Converted {
    pub scenarios: Fields,
    pub units: Fields,
    pub maps: Fields,
    pub terrain: Fields,
    /// The sections that hold its ship designs.
    pub designs: Fields,
    /// The keys that a mapping lacks, each with a remark.
    pub unmapped: Vec<(String, String)>,
    /// Whether its map was given a quarter turn.
    pub is_turned: bool,
}

impl Converted {
    pub fn tree(&self, span: Span) -> Node {
        let kinds =
            [("terrain", &self.terrain), ("units", &self.units), ("maps", &self.maps), ("scenarios", &self.scenarios)];
        let section = |sections: Fields, (kind, entries): (&str, &Fields)| {
            sections.with(kind, entries.clone().unless_empty(span))
        };
        kinds.into_iter().fold(self.designs.clone(), section).at(span)
    }
}

/// The fields of a map that is being built.
#[derive(Clone, Default)]
pub struct Fields(pub Vec<Pair>);

impl Fields {
    pub fn add(&mut self, key: &str, value: impl Into<Option<Node>>) {
        self.0.extend(value.into().map(|value| Pair { key: key.into(), key_span: value.span, value }));
    }

    pub fn with(mut self, key: &str, value: impl Into<Option<Node>>) -> Self {
        self.add(key, value);
        self
    }

    pub fn at(self, span: Span) -> Node {
        Node { span, body: Body::Map(self.0.into()) }
    }

    pub fn unless_empty(self, span: Span) -> Option<Node> {
        (!self.0.is_empty()).then(|| self.at(span))
    }
}

pub fn plain(value: impl ToString, span: Span) -> Node {
    Node { span, body: Body::Plain(value.to_string().into()) }
}

/// It stays text, however it is spelt.
pub fn text(words: &str, span: Span) -> Node {
    Node { span, body: Body::Quoted(words.into()) }
}

pub fn list(items: impl IntoIterator<Item = Node>, span: Span) -> Node {
    Node { span, body: Body::List(items.into_iter().collect()) }
}

/// Gives keys such as `moon-1`, then `moon-2`.
#[derive(Default)]
pub struct Numbering(HashMap<String, usize>);

impl Numbering {
    pub fn next(&mut self, stem: &str) -> String {
        self.next_from(stem, 1)
    }

    pub fn next_from(&mut self, stem: &str, first: usize) -> String {
        let count = self.0.entry(stem.to_owned()).or_insert(first.saturating_sub(1));
        *count += 1;
        format!("{stem}-{count}")
    }
}

/// As a person would write it: an entry has a line for each field, a map within it that holds no maps
/// stays on one line, and a drawing is a block.
pub fn to_yaml(sections: &Node) -> String {
    block(sections, 0)
}

fn block(map: &Node, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let line = |Pair { key, value, .. }: &Pair| {
        let is_tall = value.pairs().iter().any(|inner| depth < 2 || inner.value.is_map());
        let key = &inline(&Tree::Text(key.clone()), false);
        match value.text().filter(|_| key == "rows") {
            Some(rows) => {
                rows.lines().fold(format!("{indent}{key}: |\n"), |drawn, row| format!("{drawn}{indent}  {row}\n"))
            }
            None if is_tall => format!("{indent}{key}:\n{}", block(value, depth + 1)),
            None => format!("{indent}{key}: {}\n", inline(&Tree::of_node(value), false)),
        }
    };
    map.pairs().iter().map(line).collect()
}
