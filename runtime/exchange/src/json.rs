//! Reads another program's JSON. Every value keeps its span, so that each problem, and each that the
//! ordinary checks find in what is made of it, is shown at its line in that file.

use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic, Help, Source, Span, did_you_mean, suggestion};
use content::pack::Name;
use content::pack::yaml::{Body, Document, Node};
use content::{Content, Definition, Entry, Typed};

use super::tree::{plain, text};

/// JSON, or Tiled's XML.
pub fn parse_either(source: &Arc<Source>, diagnostics: &mut Vec<Diagnostic>) -> Option<Node> {
    match source.text().trim_start().starts_with('<') {
        true => super::tiled::xml::parse(source).map_err(|problem| diagnostics.push(*problem)).ok(),
        false => parse(source, diagnostics),
    }
}

fn parse(source: &Arc<Source>, diagnostics: &mut Vec<Diagnostic>) -> Option<Node> {
    if let Err(cause) = serde_json::from_str::<serde::de::IgnoredAny>(source.text()) {
        let problem = Diagnostic::of_json(Code::Syntax, "this is not valid JSON", source, &cause);
        diagnostics.push(problem.help("a scenario in YAML belongs in a pack, and is run by its id"));
        return None;
    }
    // JSON is YAML, once its tabs, which can only be spacing, are spaces.
    let document = Document::parse(Source::new(source.name(), source.text().replace('\t', " ")));
    diagnostics.extend(document.problems);
    document.root
}

/// A field that is there and not null.
pub fn given<'a>(node: &'a Node, key: &str) -> Option<&'a Node> {
    node.get(key).filter(|value| !matches!(value.body, Body::Empty))
}

/// Reads values of the kinds that are wanted, and reports those that are not.
pub struct JsonReader<'a> {
    pub source: &'a Arc<Source>,
    /// The game that the file is read against.
    pub content: &'a Content,
    pub diagnostics: &'a mut Vec<Diagnostic>,
}

impl<'a> JsonReader<'a> {
    pub fn report<T>(&mut self, span: Span, problem: Diagnostic) -> Option<T> {
        self.diagnostics.push(problem.at(self.source.place(span)));
        None
    }

    /// Says that something is not carried over as it was written.
    pub fn warn(&mut self, span: Span, message: String, help: Option<Help>) {
        self.report::<()>(span, Diagnostic::warning(Code::Unsupported, message).maybe_help(help));
    }

    pub fn wrong<T>(&mut self, node: &Node, what: &str, wanted: &str) -> Option<T> {
        let message = format!("{what} must be {wanted}, but this is {}", node.describe());
        self.report(node.span, Diagnostic::error(Code::WrongType, message))
    }

    pub fn object<'n>(&mut self, node: &'n Node, what: &str) -> Option<&'n Node> {
        if matches!(node.body, Body::Map(_)) { Some(node) } else { self.wrong(node, what, "an object") }
    }

    /// An object, with a warning for each key that the format does not have.
    pub fn only<'n>(&mut self, node: &'n Node, what: &str, known: &[&str]) -> Option<&'n Node> {
        for pair in self.object(node, what)?.pairs().iter().filter(|pair| !known.contains(&pair.key.as_str())) {
            self.warn(
                pair.key_span,
                format!("`{}` of {what} is not carried over", pair.key),
                did_you_mean(&pair.key, known),
            );
        }
        Some(node)
    }

    pub fn required<'n>(&mut self, node: &'n Node, key: &str, what: &str) -> Option<&'n Node> {
        given(node, key)
            .or_else(|| self.report(node.span, Diagnostic::error(Code::MissingField, format!("{what} needs `{key}`"))))
    }

    pub fn list<'n>(&mut self, node: &'n Node, what: &str) -> Option<&'n [Node]> {
        if matches!(node.body, Body::List(_)) { Some(node.items()) } else { self.wrong(node, what, "a list") }
    }

    /// The items of a list that may be left out.
    pub fn items<'n>(&mut self, object: &'n Node, key: &str) -> &'n [Node] {
        given(object, key).and_then(|list| self.list(list, &format!("`{key}`"))).unwrap_or_default()
    }

    pub fn whole(&mut self, node: &Node, key: &str, least: i32, most: i32) -> Option<i32> {
        match node.number().filter(|number| number.fract() == 0.0) {
            Some(number) if (least.into()..=most.into()).contains(&number) => Some(number as i32),
            Some(number) => {
                let message = format!("`{key}` must be from {least} to {most}, but it is {number}");
                self.report(node.span, Diagnostic::error(Code::OutOfRange, message))
            }
            None => self.wrong(node, &format!("`{key}`"), "a whole number"),
        }
    }

    pub fn integer(&mut self, node: &Node, key: &str, least: i32, most: i32) -> Option<Node> {
        self.whole(node, key, least, most).map(|number| plain(number, node.span))
    }

    pub fn text(&mut self, node: &Node, key: &str) -> Option<Node> {
        node.text().map(|words| text(words, node.span)).or_else(|| self.wrong(node, &format!("`{key}`"), "text"))
    }

    /// The entry that the file means by a name: one of those that `names` gives, or its bare id.
    pub fn entry<T: Definition>(&mut self, node: &Node, names: fn(&T) -> Vec<&Name>) -> Option<Typed<'a, T>> {
        let (content, wanted) = (self.content, node.text().map_or("", Name::as_str));
        let by_name = || content.all::<T>().find(|found| names(found).iter().any(|name| *name == wanted));
        self.find(wanted).or_else(by_name).or_else(|| {
            let known = content
                .all::<T>()
                .flat_map(|found| names(found.fields).into_iter().map(Name::as_str).chain([found.entry.bare_id()]));
            let problem = Diagnostic::error(Code::UnknownReference, format!("there is no {} `{wanted}`", T::NOUN));
            self.report(node.span, problem.maybe_help(suggestion(wanted, known)))
        })
    }

    /// The first entry with this bare id, in any case and with `_` for `-`. To find none is no problem.
    pub fn find<T: Definition>(&self, id: &str) -> Option<Typed<'a, T>> {
        let id = id.to_lowercase().replace('_', "-");
        self.content.all::<T>().find(|found| found.entry.bare_id() == id)
    }

    /// What a person would call an entry: its bare id, unless another has that too.
    pub fn reference<T: Definition>(&self, found: Typed<'_, T>, span: Span) -> Node {
        self.id_of(T::KIND, found.entry, span)
    }

    /// As [`Self::reference`], for an entry of any kind.
    pub fn id_of(&self, kind: &str, entry: &Entry, span: Span) -> Node {
        let all = self.content.kind(kind).into_iter().flat_map(|kind| kind.entries());
        let is_shared = all.filter(|other| other.bare_id() == entry.bare_id()).count() > 1;
        text(if is_shared { entry.id.as_str() } else { entry.bare_id() }, span)
    }
}
