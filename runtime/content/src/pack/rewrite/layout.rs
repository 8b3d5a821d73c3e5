//! A file as it is written: where each key, bracket and value lies, with aliases left as they are.

use std::ops::Range;
use std::sync::Arc;

use granit_parser::{Event, Parser, ScalarStyle, StructureStyle};

use super::text::Text;
use super::tree::Tree;
use crate::diagnostic::{Code, Diagnostic, Outcome, Place, Source, Span};
use crate::limits::NESTING;
use crate::pack::Name;
use crate::pack::yaml::Document;

pub struct FileLayout {
    pub source: Arc<Source>,
    /// A map, which holds the keys of all the parts between `---` lines.
    pub root: LayoutNode,
}

/// One value.
pub struct LayoutNode {
    /// Just after its `:` or `-`, and its anchor and tag.
    pub open: usize,
    pub span: Range<usize>,
    /// 0 without one.
    pub anchor: usize,
    pub tag: Option<Range<usize>>,
    /// Whether it stands inside brackets.
    pub is_in_flow: bool,
    pub body: Body,
}

pub enum Body {
    Scalar(Tree, Quoting),
    Alias(Name, usize),
    Collection { is_map: bool, is_flow: bool, children: Vec<Child> },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Quoting {
    None,
    Single,
    Double,
    /// After `|` or `>`.
    Block,
}

/// A pair of a map, or an item of a list, which has no key.
pub struct Child {
    pub start: usize,
    pub key: Name,
    pub key_span: Range<usize>,
    pub key_quoting: Quoting,
    pub value: LayoutNode,
}

impl Child {
    pub fn end(&self) -> usize {
        self.value.span.end
    }
}

impl LayoutNode {
    pub fn children(&self) -> &[Child] {
        if let Body::Collection { children, .. } = &self.body { children } else { &[] }
    }

    pub fn is_map(&self) -> bool {
        matches!(self.body, Body::Collection { is_map: true, .. })
    }

    pub fn is_list(&self) -> bool {
        matches!(self.body, Body::Collection { is_map: false, .. })
    }

    pub fn is_flow(&self) -> bool {
        matches!(self.body, Body::Collection { is_flow: true, .. })
    }

    /// The child that a path starts with. Of two with one key, that in which the path goes on.
    pub fn child(&self, path: &[Name]) -> Option<(usize, &Child)> {
        let (key, rest) = path.split_first()?;
        if self.is_list() {
            return key.parse().ok().and_then(|place| Some((place, self.children().get(place)?)));
        }
        let mut namesakes = self.children().iter().enumerate().filter(|(_, child)| child.key == *key).peekable();
        let first = namesakes.next()?;
        let is_repeated = namesakes.peek().is_some();
        namesakes.find(|(_, child)| is_repeated && child.value.child(rest).is_some()).or(Some(first))
    }

    pub fn tree(&self) -> Tree {
        let children = self.children().iter();
        match &self.body {
            Body::Scalar(value, _) => value.clone(),
            Body::Alias(name, _) => Tree::Alias(name.clone()),
            _ if self.is_list() => Tree::List(children.map(|child| child.value.tree()).collect()),
            _ => Tree::Map(children.map(|child| (child.key.clone(), child.value.tree())).collect()),
        }
    }

    /// The first part that passes, of this and all inside it, with its address from here.
    pub fn find(&self, passes: &impl Fn(&LayoutNode) -> bool) -> Option<(Vec<usize>, &LayoutNode)> {
        if passes(self) {
            return Some((Vec::new(), self));
        }
        self.children().iter().enumerate().find_map(|(place, child)| {
            let (mut address, found) = child.value.find(passes)?;
            address.insert(0, place);
            Some((address, found))
        })
    }
}

impl FileLayout {
    pub fn read(source: Arc<Source>) -> Outcome<Self> {
        let mut reader = LayoutReader { text: Text(source.text()), events: events(source.text()), has_aliases: false };
        let (root, has_aliases) = (reader.root(), reader.has_aliases);
        drop(reader);
        // The loader's reader has the words for what is wrong, and holds aliases to their limit.
        if root.is_none() || has_aliases {
            let document = Document::parse(source.clone());
            if let Some(problem) = document.problems.into_iter().next().filter(|_| document.root.is_none()) {
                return problem.fail();
            }
        }
        let not_a_map = || Diagnostic::error(Code::WrongType, "this file is not a map").at(source.place_of_line(1));
        Ok(Self { root: root.ok_or_else(not_a_map)?, source })
    }

    pub fn text(&self) -> Text<'_> {
        Text(self.source.text())
    }

    pub fn at(&self, address: &[usize]) -> Option<&LayoutNode> {
        address.iter().try_fold(&self.root, |part, &place| Some(&part.children().get(place)?.value))
    }

    /// What an alias stands for. Anything else stands for itself.
    pub fn meaning<'a>(&'a self, part: &'a LayoutNode) -> &'a LayoutNode {
        match part.body {
            Body::Alias(_, anchor) => self.root.find(&|other| other.anchor == anchor).map_or(part, |(_, found)| found),
            _ => part,
        }
    }

    /// The last key of the path that is there.
    pub fn place(&self, mut path: &[Name]) -> Place {
        let (mut part, mut span) = (&self.root, 0..0);
        while let (Some((_, child)), [_, rest @ ..]) = (part.child(path), path) {
            (part, span, path) = (&child.value, child.key_span.clone(), rest);
        }
        self.source.place(Span::of(span))
    }

    /// Whether a `|` or `>` runs to the end of the file with no line end, on which readers disagree.
    pub fn ends_inside_a_block(&self) -> bool {
        let last = std::iter::successors(Some(&self.root), |part| Some(&part.children().last()?.value)).last();
        last.is_some_and(|last| {
            matches!(last.body, Body::Scalar(_, Quoting::Block)) && last.span.end == self.text().0.len()
        })
    }

    /// How far the file indents a map under a key.
    pub fn indent(&self) -> usize {
        let step = |child: &Child| {
            let inner = child.value.children().first().filter(|_| child.value.is_map() && !child.value.is_flow())?;
            self.text().column(inner.start).checked_sub(self.text().column(child.start))
        };
        self.root.children().iter().find_map(step).unwrap_or(2).max(1)
    }
}

type Spanned<'a> = (Event<'a>, Range<usize>);

/// It ends early at a mistake.
fn events(text: &str) -> impl Iterator<Item = Spanned<'_>> {
    let mut options = granit_parser::Options::default();
    options.set_emit_comments(false);
    let parser = Parser::new_from_str_with_options(text, options);
    parser.map_while(Result::ok).map(|(event, span)| (event, span.byte_range().unwrap_or(0..0)))
}

fn quoting(style: &ScalarStyle) -> Quoting {
    match style {
        ScalarStyle::Plain { .. } => Quoting::None,
        ScalarStyle::SingleQuoted { .. } => Quoting::Single,
        ScalarStyle::DoubleQuoted { .. } => Quoting::Double,
        _ => Quoting::Block,
    }
}

struct LayoutReader<'a, E> {
    text: Text<'a>,
    events: E,
    has_aliases: bool,
}

impl<'a, E: Iterator<Item = Spanned<'a>>> LayoutReader<'a, E> {
    fn root(&mut self) -> Option<LayoutNode> {
        let (mut root, mut from): (Option<LayoutNode>, usize) = (None, 0);
        loop {
            let part = match self.events.next()? {
                (Event::StreamEnd { .. }, _) => break,
                (Event::DocumentStart { explicit, .. }, span) => {
                    from = if explicit { span.end } else { span.start };
                    continue;
                }
                (Event::StreamStart { .. } | Event::DocumentEnd { .. }, _) => continue,
                event => self.part(event, from, false, 0)?,
            };
            match (&mut root, part) {
                (_, LayoutNode { body: Body::Scalar(Tree::Empty, _), .. }) => {}
                (_, part) if !part.is_map() => return None,
                (
                    Some(LayoutNode { body: Body::Collection { children, .. }, .. }),
                    LayoutNode { body: Body::Collection { children: more, .. }, .. },
                ) => children.extend(more),
                (_, part) => root = Some(part),
            }
        }
        let end = self.text.0.len();
        let body = Body::Collection { is_map: true, is_flow: false, children: Vec::new() };
        root.or(Some(LayoutNode { open: end, span: end..end, anchor: 0, tag: None, is_in_flow: false, body }))
    }

    /// Reads the value whose `:` or `-` ends at `from`.
    fn part(&mut self, (event, span): Spanned<'a>, from: usize, is_in_flow: bool, depth: usize) -> Option<LayoutNode> {
        let text = self.text;
        let anchor = match event {
            Event::Scalar { anchor_id, .. }
            | Event::SequenceStart { anchor_id, .. }
            | Event::MappingStart { anchor_id, .. } => anchor_id,
            _ => 0,
        };
        let (mut open, mut tag) = (from, None);
        for _ in 0..usize::from(anchor != 0) + usize::from(event.tag().is_some()) {
            let start = text.after_gap(open);
            open = text.word_end(start);
            if text.from(start).starts_with('!') {
                tag = Some(start..open);
            }
        }
        let start = text.after_gap(open);
        let (span, body) = match &event {
            Event::Scalar { value, style, .. } => {
                let quoting = quoting(style);
                let is_text =
                    quoting != Quoting::None || event.tag().is_some_and(|tag| tag.is_yaml_core_schema_tag("str"));
                let is_unwritten = quoting == Quoting::None && (span.is_empty() || value.is_empty());
                let end = start + text.slice(start..span.end).trim_end_matches([' ', '\r', '\n']).len();
                let value = if is_text { Tree::Text((&**value).into()) } else { Tree::unquoted(value) };
                (if is_unwritten { open..open } else { start..end }, Body::Scalar(value, quoting))
            }
            Event::Alias { anchor_id, .. } => {
                self.has_aliases = true;
                (span.clone(), Body::Alias(text.slice(span).into(), *anchor_id))
            }
            Event::SequenceStart { style, .. } | Event::MappingStart { style, .. } if depth < NESTING => {
                let (is_map, is_flow) =
                    (matches!(event, Event::MappingStart { .. }), matches!(style, StructureStyle::Flow));
                let (children, end) = self.children(start, is_map, is_flow, depth + 1)?;
                (start..end, Body::Collection { is_map, is_flow, children })
            }
            _ => return None,
        };
        Some(LayoutNode { open, span, anchor, tag, is_in_flow, body })
    }

    /// Gives them, and where the collection ends.
    fn children(&mut self, start: usize, is_map: bool, is_flow: bool, depth: usize) -> Option<(Vec<Child>, usize)> {
        let text = self.text;
        // A pair in a list needs no braces.
        let has_brackets = is_flow && text.from(start).starts_with(['[', '{']);
        let (mut children, mut end) = (Vec::new(), start + usize::from(has_brackets));
        loop {
            let mut start = text.after_gap(end);
            if is_flow && text.from(start).starts_with(',') {
                start = text.after_gap(start + 1);
            }
            let (key, key_span, key_quoting, first, from) = match self.events.next()? {
                (Event::SequenceEnd { .. } | Event::MappingEnd { .. }, _) => {
                    return Some((children, if has_brackets { start + 1 } else { end }));
                }
                first if !is_map => {
                    (Name::default(), start..start, Quoting::None, first, start + usize::from(!is_flow))
                }
                (key, span) => {
                    let (key, quoting) = match key {
                        Event::Scalar { value, style, .. } => ((&*value).into(), quoting(&style)),
                        Event::Alias { .. } => (text.slice(span.clone()).into(), Quoting::None),
                        _ => return None,
                    };
                    let colon = text.after_gap(span.end);
                    let from = if text.from(colon).starts_with(':') { colon + 1 } else { span.end };
                    (key, span, quoting, self.events.next()?, from)
                }
            };
            let value = self.part(first, from, is_flow, depth)?;
            end = value.span.end;
            children.push(Child { start, key, key_span, key_quoting, value });
        }
    }
}
