//! YAML as a tree that remembers where everything was written. A scalar stays text until a schema
//! says what it should be, which is how `no` and `1.10` survive.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use granit_parser::{Event, Parser, ScalarStyle};
use platform::work;

use super::{Name, traps};
use crate::diagnostic::{Code, Diagnostic, Outcome, Source, Span};
use crate::limits::{EXPANDED_VALUES, NESTING};

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub span: Span,
    pub body: Body,
}

#[derive(Clone, Debug, Default)]
pub enum Body {
    /// Nothing was written, or `null` or `~`.
    #[default]
    Empty,
    /// Without quotes, so perhaps a number or a boolean.
    Plain(Name),
    Quoted(Name),
    List(Box<[Node]>),
    Map(Box<[Pair]>),
}

#[derive(Clone, Debug)]
pub struct Pair {
    pub key: Name,
    pub key_span: Span,
    pub value: Node,
}

impl Node {
    pub fn text(&self) -> Option<&Name> {
        match &self.body {
            Body::Plain(text) | Body::Quoted(text) => Some(text),
            _ => None,
        }
    }

    /// The pairs of a map. Anything else has none.
    pub fn pairs(&self) -> &[Pair] {
        if let Body::Map(pairs) = &self.body { pairs } else { &[] }
    }

    /// The items of a list. Anything else has none.
    pub fn items(&self) -> &[Node] {
        if let Body::List(items) = &self.body { items } else { &[] }
    }

    /// The items of a list, or else the node itself, for where one item needs no brackets.
    pub fn one_or_many(&self) -> &[Node] {
        if let Body::List(items) = &self.body { items } else { std::slice::from_ref(self) }
    }

    pub fn pair(&self, key: &str) -> Option<&Pair> {
        self.pairs().iter().find(|pair| pair.key == key)
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.pair(key).map(|pair| &pair.value)
    }

    /// A key with nothing after it counts as an empty map.
    pub fn is_map(&self) -> bool {
        matches!(self.body, Body::Map(_) | Body::Empty)
    }

    pub fn number(&self) -> Option<f64> {
        let Body::Plain(text) = &self.body else { return None };
        // Rust would also read `inf` and `nan`, which are words here.
        text.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit()).then(|| text.parse().ok())?
    }

    /// For where a boolean is expected, so `yes` and `off` count.
    pub fn boolean(&self) -> Option<bool> {
        let Body::Plain(text) = &self.body else { return None };
        let among = |words: [&str; 3]| words.iter().any(|word| text.eq_ignore_ascii_case(word));
        among(["true", "yes", "on"]).then_some(true).or(among(["false", "no", "off"]).then_some(false))
    }

    /// For where any type will do, so only `true` and `false` count.
    pub fn strict_boolean(&self) -> Option<bool> {
        self.boolean().filter(|_| self.text().is_some_and(|text| text.len() > 3))
    }

    /// What was written, for "but this is ...".
    pub fn describe(&self) -> String {
        match &self.body {
            Body::Empty => "empty".into(),
            Body::Plain(text) if self.number().is_some() => format!("the number {text}"),
            Body::Plain(text) | Body::Quoted(text) => format!("the text `{}`", &text[..text.floor_char_boundary(60)]),
            Body::List(_) => "a list".into(),
            Body::Map(_) => "a map".into(),
        }
    }

    /// The tree with each scalar's type guessed from its spelling.
    pub fn to_json(&self) -> serde_json::Value {
        match &self.body {
            Body::Empty => serde_json::Value::Null,
            Body::List(items) => items.iter().map(Node::to_json).collect(),
            Body::Map(pairs) => pairs.iter().map(|pair| (pair.key.to_string(), pair.value.to_json())).collect(),
            Body::Plain(text) | Body::Quoted(text) => match (self.number(), self.strict_boolean()) {
                (Some(number), _) if number.fract() == 0.0 && number.abs() < 9e15 => (number as i64).into(),
                (Some(number), _) => number.into(),
                (_, Some(boolean)) => boolean.into(),
                _ => text.as_str().into(),
            },
        }
    }

    /// How many values the tree holds, a long text counting as several, and how deep it goes.
    pub fn measure(&self) -> (usize, usize) {
        let children = self.items().iter().chain(self.pairs().iter().map(|pair| &pair.value));
        children
            .map(Node::measure)
            .fold((1 + self.text().map_or(0, |text| text.len() / 64), 0), |(size, depth), child| {
                (size + child.0, depth.max(child.1 + 1))
            })
    }
}

/// One parsed file.
#[derive(Debug)]
pub struct Document {
    pub source: Arc<Source>,
    /// `None` if the file does not parse.
    pub root: Option<Node>,
    pub problems: Vec<Diagnostic>,
    /// The values that its anchors and aliases stand for.
    copied: usize,
}

impl Document {
    /// A tree that was not read from its source as it stands.
    pub fn made(source: Arc<Source>, root: Outcome<Node>) -> Self {
        match root {
            Ok(root) => Self { source, root: Some(root), problems: Vec::new(), copied: 0 },
            Err(problem) => Self { source, root: None, problems: vec![*problem], copied: 0 },
        }
    }

    pub fn parse(source: Arc<Source>) -> Self {
        Self::parse_among(source, &AtomicUsize::new(0))
    }

    /// `copied_by_all` is shared by the files of one load, so that many small bombs are one.
    fn parse_among(source: Arc<Source>, copied_by_all: &AtomicUsize) -> Self {
        let mut reader = YamlReader::new(&source, copied_by_all);
        match reader.read() {
            Ok(root) => {
                let YamlReader { problems, copied, .. } = reader;
                Self { source, root: Some(root), problems, copied }
            }
            failed => Self::made(source, failed),
        }
    }
}

/// A list or map whose end has not been read yet.
struct Open {
    is_map: bool,
    start: Span,
    anchor: usize,
    /// Where its children begin in [`YamlReader::nodes`].
    first: usize,
}

struct YamlReader<'a> {
    source: &'a Arc<Source>,
    open: Vec<Open>,
    /// The children of everything open; a map's keys and values alternate.
    nodes: Vec<Node>,
    anchors: HashMap<usize, (Node, (usize, usize))>,
    copied: usize,
    copied_by_all: &'a AtomicUsize,
    problems: Vec<Diagnostic>,
}

impl<'a> YamlReader<'a> {
    fn new(source: &'a Arc<Source>, copied_by_all: &'a AtomicUsize) -> Self {
        Self {
            source,
            copied_by_all,
            open: Vec::new(),
            nodes: Vec::new(),
            anchors: HashMap::new(),
            copied: 0,
            problems: Vec::new(),
        }
    }

    fn problem(&self, code: Code, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(code, message).at(self.source.place(span))
    }

    fn read(&mut self) -> Outcome<Node> {
        let mut options = granit_parser::Options::default();
        options.set_emit_comments(false);
        for item in Parser::new_from_str_with_options(self.source.text(), options) {
            let (event, span) = item.map_err(|error| traps::explain(self.source, &error, self.open_bracket()))?;
            let span = Span::of(span.byte_range().unwrap_or(0..0));
            if let Some(tag) = event.tag().filter(|tag| !tag.is_yaml_core_schema()) {
                let message = format!("YAML reads `{}` as a tag, which packs do not use", tag.original());
                return self
                    .problem(Code::Syntax, span, message)
                    .help("put text that starts with `!` in quotes")
                    .fail();
            }
            match event {
                Event::Scalar { value, style, anchor_id, tag, .. } => {
                    let is_text = !matches!(style, ScalarStyle::Plain { .. })
                        || tag.is_some_and(|tag| tag.is_yaml_core_schema_tag("str"));
                    let body = match &*value {
                        text if is_text => Body::Quoted(text.into()),
                        "" | "~" | "null" | "Null" | "NULL" => Body::Empty,
                        text => Body::Plain(text.into()),
                    };
                    self.finish(Node { span, body }, anchor_id)?;
                }
                Event::Alias { anchor_id, .. } => self.alias(anchor_id, span)?,
                Event::SequenceStart { anchor_id, .. } => self.begin(false, span, anchor_id)?,
                Event::MappingStart { anchor_id, .. } => self.begin(true, span, anchor_id)?,
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.end(span)?,
                _ => {}
            }
        }
        self.join_documents()
    }

    fn open_bracket(&self) -> Option<Span> {
        let is_bracket = |span: &Span| {
            self.source.text().get(span.start as usize..).is_some_and(|text| text.starts_with(['[', '{']))
        };
        self.open.last().map(|open| open.start).filter(is_bracket)
    }

    /// The parts of a file between `---` lines read as one.
    fn join_documents(&mut self) -> Outcome<Node> {
        let mut documents = std::mem::take(&mut self.nodes);
        documents.retain(|node| !matches!(node.body, Body::Empty));
        if documents.len() < 2 {
            return Ok(documents.pop().unwrap_or_default());
        }
        match documents.iter().find(|node| !node.is_map()) {
            Some(node) => self.problem(Code::Syntax, node.span, "each part between `---` lines must be a map").fail(),
            None => Ok(Node {
                span: Span::default(),
                body: Body::Map(documents.iter().flat_map(Node::pairs).cloned().collect()),
            }),
        }
    }

    fn within_nesting(&self, depth: usize, span: Span) -> Outcome<()> {
        if self.open.len() + depth > NESTING {
            return self
                .problem(Code::Limit, span, format!("this is nested deeper than the limit of {NESTING}"))
                .fail();
        }
        Ok(())
    }

    fn count_copy(&mut self, size: usize, span: Span) -> Outcome<()> {
        self.copied += size;
        if self.copied_by_all.fetch_add(size, Ordering::Relaxed) + size > EXPANDED_VALUES {
            let message = format!("anchors and aliases stand for more than the limit of {EXPANDED_VALUES} values");
            return self.problem(Code::Limit, span, message).fail();
        }
        Ok(())
    }

    fn begin(&mut self, is_map: bool, start: Span, anchor: usize) -> Outcome<()> {
        self.within_nesting(1, start)?;
        self.open.push(Open { is_map, start, anchor, first: self.nodes.len() });
        Ok(())
    }

    fn alias(&mut self, anchor: usize, span: Span) -> Outcome<()> {
        let Some(&(_, (size, depth))) = self.anchors.get(&anchor) else {
            return self.problem(Code::Syntax, span, "this alias stands inside the value that it names").fail();
        };
        self.within_nesting(depth, span)?;
        self.count_copy(size, span)?;
        self.nodes.extend(self.anchors.get(&anchor).map(|(node, _)| node.clone()));
        Ok(())
    }

    fn finish(&mut self, node: Node, anchor: usize) -> Outcome<()> {
        if anchor != 0 {
            let measure = node.measure();
            self.count_copy(measure.0, node.span)?;
            self.anchors.insert(anchor, (node.clone(), measure));
        }
        self.nodes.push(node);
        Ok(())
    }

    fn end(&mut self, end: Span) -> Outcome<()> {
        let Some(open) = self.open.pop() else { return Ok(()) };
        let body = if open.is_map {
            Body::Map(self.take_pairs(open.first)?)
        } else {
            Body::List(self.nodes.drain(open.first..).collect())
        };
        self.finish(Node { span: Span { start: open.start.start, end: end.end }, body }, open.anchor)
    }

    fn take_pairs(&mut self, first: usize) -> Outcome<Box<[Pair]>> {
        let mut pairs = Vec::with_capacity((self.nodes.len() - first) / 2);
        let mut merged = Vec::new();
        let mut nodes = self.nodes.drain(first..);
        while let (Some(key), Some(mut value)) = (nodes.next(), nodes.next()) {
            let key_span = key.span;
            if value.span.is_empty() {
                value.span = key_span;
            }
            match key.body {
                Body::Plain(key) if key == "<<" => merged.push(value),
                Body::Plain(key) | Body::Quoted(key) => pairs.push(Pair { key, key_span, value }),
                Body::Empty if !key_span.is_empty() => pairs.push(Pair { key: "null".into(), key_span, value }),
                _ => {
                    return Diagnostic::error(Code::Syntax, "a key must be a word")
                        .at(self.source.place(key_span))
                        .fail();
                }
            }
        }
        drop(nodes);
        self.drop_repeats(&mut pairs);
        if !merged.is_empty() {
            pairs = self.merge_keys(&merged, pairs)?;
        }
        Ok(pairs.into())
    }

    fn drop_repeats(&mut self, pairs: &mut Vec<Pair>) {
        let is_first = |index: usize| pairs[..index].iter().all(|earlier| earlier.key != pairs[index].key);
        if pairs.len() <= 16 && (1..pairs.len()).all(is_first) {
            return;
        }
        let mut seen = BTreeMap::new();
        pairs.retain(|pair| {
            let Some(&first) = seen.get(&pair.key) else {
                return seen.insert(pair.key.clone(), pair.key_span).is_none();
            };
            let problem =
                self.problem(Code::DuplicateKey, pair.key_span, format!("`{}` is written twice here", pair.key));
            self.problems.push(
                problem.related(self.source.place(first), "first written here").help("keep one, or join the two"),
            );
            false
        });
    }

    /// YAML's `<<`: the map's own keys win, then those of the earlier map.
    fn merge_keys(&self, merged: &[Node], written: Vec<Pair>) -> Outcome<Vec<Pair>> {
        let mut seen: HashSet<Name> = written.iter().map(|pair| pair.key.clone()).collect();
        let mut pairs = Vec::new();
        for node in merged {
            for map in if node.is_map() { std::slice::from_ref(node) } else { node.items() } {
                pairs.extend(map.pairs().iter().filter(|pair| seen.insert(pair.key.clone())).cloned());
            }
            if node.text().is_some() || node.items().iter().any(|item| !item.is_map()) {
                return self.problem(Code::Syntax, node.span, "`<<` takes a map, or a list of maps").fail();
            }
        }
        pairs.extend(written);
        Ok(pairs)
    }
}

/// The parses of the last load, kept so that a reload parses only what changed.
#[derive(Default)]
pub struct Parses(HashMap<String, Arc<Document>>);

impl Parses {
    /// Parses in parallel, and forgets the files that are not among `sources`.
    pub fn parse_all(&mut self, sources: &[Arc<Source>]) -> Vec<Arc<Document>> {
        let copied = AtomicUsize::new(0);
        // A file that failed may have done so for the sake of others, so it is read again.
        let parse = |source: &Arc<Source>| match self
            .0
            .get(source.name())
            .filter(|kept| kept.root.is_some() && kept.source.text() == source.text())
        {
            Some(kept)
                if copied.fetch_add(kept.copied, Ordering::Relaxed) + kept.copied <= EXPANDED_VALUES
                    || kept.copied == 0 =>
            {
                kept.clone()
            }
            _ => Arc::new(Document::parse_among(source.clone(), &copied)),
        };
        let documents: Vec<_> = work::map(sources.len(), 1, |place| parse(&sources[place]));
        self.0 = documents.iter().map(|document| (document.source.name().to_owned(), document.clone())).collect();
        documents
    }
}

/// How to keep a value that YAML took for a comment, if that is why `empty` is empty.
pub fn comment_hint(source: &Source, empty: &Node) -> Option<String> {
    let rest = source.text().get(empty.span.end as usize..)?.trim_start_matches([':', ' ', '\t']);
    traps::hash_word(rest).map(traps::hash_help)
}
