//! The validator's complaints, in a modder's words.

use jsonschema::ValidationError;
use jsonschema::error::ValidationErrorKind as Fault;

use super::Json;
use super::shape::Shape;
use crate::diagnostic::{Code, Diagnostic, Help, counted, did_you_mean, suggestion};

/// `spot` is what was validated, in words.
pub(super) fn word(error: &ValidationError<'_>, spot: &str, shape: &Shape) -> Diagnostic {
    let plain = |json: &Json| json.as_str().map_or_else(|| json.to_string(), str::to_owned);
    let found = plain(error.instance());
    let found = &found[..found.floor_char_boundary(80)];
    let range = |need: String| Diagnostic::error(Code::OutOfRange, format!("{spot} must be {need}, but it is {found}"));
    let size = |need: &str, limit: &u64, noun: &str| {
        Diagnostic::error(Code::OutOfRange, format!("{spot} must have {need} {}", counted(limit, noun)))
    };
    let bad = |message: String| Diagnostic::error(Code::BadValue, message);
    let problem = match error.kind() {
        Fault::Minimum { limit } => range(format!("at least {limit}")),
        Fault::Maximum { limit } => range(format!("at most {limit}")),
        Fault::ExclusiveMinimum { limit } => range(format!("more than {limit}")),
        Fault::ExclusiveMaximum { limit } => range(format!("less than {limit}")),
        Fault::MultipleOf { multiple_of, .. } => range(format!("a multiple of {multiple_of}")),
        Fault::MinItems { limit } | Fault::MinProperties { limit } => size("at least", limit, "item"),
        Fault::MaxItems { limit } | Fault::MaxProperties { limit } => size("at most", limit, "item"),
        Fault::MinLength { limit } => size("at least", limit, "character"),
        Fault::MaxLength { limit } => size("at most", limit, "character"),
        Fault::Enum { options } => {
            let choices = options.as_array().into_iter().flatten().map(plain);
            return bad(format!("{spot} cannot be `{found}`")).maybe_help(suggestion(found, choices));
        }
        Fault::Constant { expected_value } => bad(format!("{spot} must be `{}`", plain(expected_value))),
        Fault::UniqueItems => bad(format!("{spot} has the same item twice")),
        Fault::Pattern { .. } if let Some(help) = did_you_mean(found, &shape.examples) => {
            return bad(format!("{spot} cannot be `{found}`")).help(help);
        }
        Fault::Pattern { pattern } => {
            bad(format!("{spot} cannot be `{found}`")).help(format!("it must fit the pattern `{pattern}`"))
        }
        Fault::AdditionalProperties { unexpected } | Fault::UnevaluatedProperties { unexpected } => Diagnostic::error(
            Code::UnknownField,
            format!("{spot} has no field {}", crate::diagnostic::quoted(unexpected)),
        ),
        Fault::AnyOf { context } | Fault::OneOfNotValid { context } => {
            // The branch that got furthest is the one that was meant.
            let fits_type = |branch: &&Vec<ValidationError<'_>>| {
                branch.iter().all(|error| !matches!(error.kind(), Fault::Type { .. }))
            };
            let mut near = context.iter().filter(fits_type);
            match (near.next().and_then(|branch| branch.first()), near.next()) {
                (Some(inner), None) => return word(inner, spot, shape),
                _ => bad(format!("{spot} fits none of the forms that it may take")),
            }
        }
        Fault::Custom { message, .. } => {
            Diagnostic::error(Code::UnknownReference, format!("{spot} is `{found}`, which is none of the {message}"))
        }
        Fault::Type { .. } => {
            Diagnostic::error(Code::WrongType, format!("{spot} is of the wrong type: {}", error.masked_with("it")))
        }
        _ => bad(format!("{spot} is not allowed: {}", error.masked_with("it"))),
    };
    problem.maybe_help(shape.description.as_deref().map(Help::from))
}
