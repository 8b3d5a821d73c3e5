//! Reads a written scalar or list as the type that its schema wants.

use std::sync::Arc;

use super::Entry;
use super::apply::{Failed, ValueWriter};
use super::references::Missing;
use super::shape::{ANY, Form, Shape};
use super::value::{Data, Value, ValueMap};
use crate::diagnostic::{Code, Diagnostic, Help, did_you_mean};
use crate::number::Fixed;
use crate::pack::Name;
use crate::pack::yaml::{Body, Node, comment_hint};

impl ValueWriter<'_> {
    pub(super) fn literal(&mut self, node: &Node, shape: &Shape) -> Result<Data, Failed> {
        let source = &self.content.files[self.file as usize].document.source;
        match (&shape.form, &node.body, node.number()) {
            (_, Body::Plain(word) | Body::Quoted(word), _) if shape.words.contains(word) => {
                return Ok(Data::Text(word.clone()));
            }
            (Form::Number { is_whole: true }, _, Some(number)) if number.fract() != 0.0 && number.is_finite() => {}
            (Form::Number { .. } | Form::Any, _, Some(number)) => return self.number(number, node).map(Data::Number),
            (Form::Text, Body::Plain(text) | Body::Quoted(text), _) => return Ok(Data::Text(text.clone())),
            (Form::Any, Body::Plain(text) | Body::Quoted(text), _) => {
                return Ok(node.strict_boolean().map_or_else(|| Data::Text(text.clone()), Data::Bool));
            }
            (form, Body::Empty, _)
                if (matches!(form, Form::Any) || shape.is_nullable) && comment_hint(source, node).is_none() =>
            {
                return Ok(Data::Null);
            }
            (Form::Bool, ..) if node.boolean().is_some() => return Ok(Data::Bool(node.boolean() == Some(true))),
            (Form::Reference(kind), Body::Plain(id) | Body::Quoted(id), _) => {
                return self.reference(kind, id, node.span).map(Data::Text).map_err(|missing| match missing {
                    Missing::Absent => self.fail(node.span, needs_absent_pack(id)),
                    Missing::Faulty => Failed,
                });
            }
            (Form::File, Body::Plain(path) | Body::Quoted(path), _) => {
                return self
                    .content
                    .resolve_file(self.pack(), path)
                    .map(Data::Text)
                    .map_err(|problem| self.fail(node.span, *problem));
            }
            (Form::List { .. }, Body::Empty, _) | (Form::List { .. } | Form::Any, Body::List(_), _) => {
                return Ok(Data::List(Arc::new(self.list_items(node.items(), shape)?)));
            }
            _ => {}
        }
        let words: String = shape.words.iter().map(|word| format!("`{word}`, ")).collect();
        let or = if words.is_empty() { "" } else { "or " };
        let (form, found) = (shape.form.describe(self.content), node.describe());
        let message = format!("{} must be {words}{or}{form}, but this is {found}", self.spot());
        let is_field =
            |entry: &Entry| self.path.is_empty() && shape.child(entry.bare_id(), None, self.content).is_some();
        let help = match self.entry.filter(|entry| is_field(entry)) {
            Some(entry) => Some(format!("`{}` is a field: indent it further, under its entry", entry.bare_id())),
            None => matches!(node.body, Body::Empty).then(|| comment_hint(source, node)).flatten(),
        };
        let help = help.map(Help::from).or_else(|| did_you_mean(node.text()?, &shape.words));
        Err(self.fail(
            node.span,
            Diagnostic::error(Code::WrongType, message).maybe_help(help.or_else(|| type_help(node, shape))),
        ))
    }

    /// A tree as it is written, operators and all.
    pub(super) fn verbatim(&mut self, node: &Node) -> Result<Data, Failed> {
        let mut inner =
            |node: &Node, key| Ok(Value { data: self.verbatim(node)?, origin: self.origin(node.span, key) });
        Ok(match &node.body {
            Body::List(items) => {
                Data::List(Arc::new(items.iter().map(|item| inner(item, item.span)).collect::<Result<_, _>>()?))
            }
            Body::Map(pairs) => {
                let fields = pairs.iter().map(|pair| Ok((pair.key.clone(), inner(&pair.value, pair.key_span)?)));
                Data::Map(Arc::new(ValueMap { fields: fields.collect::<Result<_, _>>()?, ..ValueMap::default() }))
            }
            _ => self.literal(node, &ANY)?,
        })
    }

    pub fn number(&mut self, number: f64, node: &Node) -> Result<Fixed, Failed> {
        Fixed::from_f64(number).ok_or_else(|| {
            let problem = Diagnostic::error(Code::OutOfRange, format!("{} is too large", self.spot()));
            self.fail(node.span, problem.help(format!("no number may be beyond {}", Fixed::LIMIT)))
        })
    }

    /// Reads every item, even after one fails. What an absent optional pack has is left out.
    pub fn list_items(&mut self, nodes: &[Node], list: &Shape) -> Result<Vec<Value>, Failed> {
        let shape = list.child("", None, self.content).unwrap_or(&ANY);
        let is_reference = matches!(shape.form, Form::Reference(_));
        let (mut items, mut is_whole) = (Vec::with_capacity(nodes.len()), true);
        for (place, node) in nodes.iter().enumerate() {
            let owner = node.text().filter(|_| is_reference).and_then(|id| id.split_once(':'));
            if owner.is_some_and(|(owner, _)| self.content.packs.is_absent_option(self.pack(), owner)) {
                continue;
            }
            self.path.push(smol_str::format_smolstr!("{place}"));
            match self.fresh(node, shape) {
                Ok(item) => items.push(item),
                Err(Failed) => is_whole = false,
            }
            self.path.pop();
        }
        if is_whole { Ok(items) } else { Err(Failed) }
    }
}

pub(super) fn needs_absent_pack(id: &str) -> Diagnostic {
    Diagnostic::error(Code::UnknownReference, format!("`{id}` belongs to an optional pack that is not loaded"))
        .help("an entry cannot do without it, so name that pack under `depends`")
}

/// The cure for the usual ways of writing the wrong type.
fn type_help(node: &Node, shape: &Shape) -> Option<Help> {
    let text = node.text().map_or("", Name::as_str);
    let is_number = |text: &str| text.trim().parse::<f64>().is_ok_and(f64::is_finite);
    let operator =
        node.pairs().first().and_then(|pair| did_you_mean(&format!("${}", pair.key), super::operators::OPERATORS));
    match (&shape.form, &node.body) {
        (Form::Number { .. }, Body::Quoted(_)) if is_number(text) => Some("remove the quotes".into()),
        (Form::Number { .. }, Body::Plain(_)) if text.contains(',') && is_number(&text.replace(',', "")) => {
            Some("write a decimal with a point, and a large number without separators".into())
        }
        (Form::Number { .. }, _) if text.strip_suffix('%').is_some_and(is_number) => {
            Some("write a share as a fraction: 0.25 for 25%".into())
        }
        (Form::Number { .. } | Form::List { .. }, Body::Map(_)) if operator.is_some() => operator,
        (Form::List { .. }, Body::Plain(_) | Body::Quoted(_)) => Some(format!("put it in brackets: `[{text}]`").into()),
        (Form::Map(_) | Form::Attachments, Body::List(_)) => {
            Some("give each item a key instead of a `-`, as in `{first: {}, second: {}}`".into())
        }
        (Form::Attachments, Body::Plain(_)) => Some(format!("write `{{{text}: {{}}}}`").into()),
        (Form::Map(_), Body::Plain(_)) if text.contains(':') => Some("put a space after the colon".into()),
        (Form::Text, Body::Map(_) | Body::List(_)) => {
            Some("put text that holds `: ` or starts with a bracket in quotes".into())
        }
        _ => shape.description.as_deref().map(Help::from),
    }
}
