//! The `$where` of an `$all`.

use super::apply::{Failed, ValueWriter};
use super::shape::{ANY, Form, Shape};
use super::value::Value;
use super::{Content, Kind, attachments};
use crate::diagnostic::{Code, Diagnostic, suggestion};
use crate::number::Fixed;
use crate::pack::Name;
use crate::pack::yaml::{Body, Node, Pair};

/// Tests that must all pass, each on the value at a path.
#[derive(Default)]
pub(super) struct Filter(Vec<(Vec<Name>, FilterTest)>);

enum FilterTest {
    Equals(Value),
    AtLeast(Fixed),
    AtMost(Fixed),
    /// An item of a list, or a key of a map.
    Has(Value),
}

impl Filter {
    pub fn compile(writer: &mut ValueWriter<'_>, node: &Node, shape: &Shape) -> Option<Self> {
        let mut filter = Self::default();
        if !node.is_map() {
            let message = format!("`$where` must be a map of fields to test, but this is {}", node.describe());
            writer.fail(
                node.span,
                Diagnostic::error(Code::WrongType, message).help("for example `$where: {weight: {$min: 16}}`"),
            );
        }
        node.pairs().iter().for_each(|pair| filter.add(writer, pair, shape));
        (!writer.has_failed).then_some(filter)
    }

    fn add(&mut self, writer: &mut ValueWriter<'_>, pair: &Pair, shape: &Shape) {
        let content = writer.content;
        let shape = shape.actual(content);
        if pair.key.starts_with('$') {
            let tests = Self::operator(writer, pair, shape).unwrap_or_default();
            return self.0.extend(tests.into_iter().map(|test| (writer.path.clone(), test)));
        }
        let Some(key) = shape
            .key_kind()
            .map_or(Some(pair.key.clone()), |kind| writer.reference(kind, &pair.key, pair.key_span).ok())
        else {
            writer.failed();
            return;
        };
        let Some(inner) = shape.child(&key, None, content) else {
            match &shape.form {
                Form::Map(map) => writer.unknown_field(pair, map),
                _ => drop(writer.fail(pair.key_span, unknown_test(&pair.key))),
            }
            return;
        };
        writer.path.push(key);
        if let Body::Map(pairs) = &pair.value.body {
            pairs.iter().for_each(|pair| self.add(writer, pair, inner));
        } else if let Ok(value) = writer.fresh(&pair.value, inner) {
            self.0.push((writer.path.clone(), FilterTest::Equals(value)));
        }
        writer.path.pop();
    }

    fn operator(writer: &mut ValueWriter<'_>, pair: &Pair, shape: &Shape) -> Option<Vec<FilterTest>> {
        let of_form = |form| Shape { form, ..Shape::default() };
        let wanted = pair.value.one_or_many();
        let tests: Result<Vec<FilterTest>, Failed> = match (pair.key.as_str(), &shape.form) {
            (bound @ ("$min" | "$max"), Form::Number { .. } | Form::Any) => {
                let limit = writer.fresh(&pair.value, &of_form(Form::Number { is_whole: false })).ok()?.number()?;
                Ok(vec![if bound == "$min" { FilterTest::AtLeast(limit) } else { FilterTest::AtMost(limit) }])
            }
            ("$has", Form::List { item, .. }) => {
                wanted.iter().map(|node| writer.fresh(node, item).map(FilterTest::Has)).collect()
            }
            ("$has", Form::Any) => wanted.iter().map(|node| writer.fresh(node, &ANY).map(FilterTest::Has)).collect(),
            ("$has", Form::Map(_) | Form::Attachments) => {
                let key = of_form(shape.key_kind().map_or(Form::Text, |kind| Form::Reference(kind.into())));
                wanted.iter().map(|node| writer.fresh(node, &key).map(FilterTest::Has)).collect()
            }
            (test @ ("$min" | "$max" | "$has"), form) => {
                let message =
                    format!("`{test}` cannot test {}, which is {}", writer.spot(), form.describe(writer.content));
                Err(writer.fail(pair.key_span, Diagnostic::error(Code::BadOperator, message)))
            }
            (other, _) => Err(writer.fail(pair.key_span, unknown_test(other))),
        };
        tests.ok()
    }

    /// Whether an entry passes, counting its base's values and the defaults.
    pub fn admits(&self, value: &Value, base: Option<&Value>, kind: &Kind, content: &Content) -> bool {
        self.0.iter().all(|(path, test)| {
            let (mut found, mut shape, mut base) = (value, &kind.schema.shape, base);
            for key in path {
                let inner = found.get(key).or_else(|| super::merge::from_base(base?, key));
                shape = shape.child(key, inner, content).unwrap_or(&ANY);
                let Some(inner) = inner.or_else(|| shape.default_value(content)) else { return false };
                (found, base) = (inner, None);
            }
            match test {
                FilterTest::Equals(wanted) => kind.equates(found, wanted),
                FilterTest::AtLeast(least) => found.number().is_some_and(|number| number >= *least),
                FilterTest::AtMost(most) => found.number().is_some_and(|number| number <= *most),
                FilterTest::Has(wanted) => {
                    let is_key = |(key, inner): (&Name, &Value)| {
                        wanted.text().is_some_and(|text| text == attachments::special_of(key, Some(inner)))
                    };
                    found.items().iter().any(|item| kind.equates(item, wanted)) || found.fields().any(is_key)
                }
            }
        })
    }
}

fn unknown_test(key: &str) -> Diagnostic {
    Diagnostic::error(Code::BadOperator, format!("`$where` has no test `{key}`"))
        .maybe_help(suggestion(key, ["$min", "$max", "$has"]))
}
