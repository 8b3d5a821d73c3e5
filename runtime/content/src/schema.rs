//! A JSON Schema, compiled.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use jsonschema::{PatternOptions, ValidationError, ValidationOptions, Validator};

use super::Json;
use super::conditional_refs::References;
use super::flat_schema::flat;
use super::shape::Shape;

pub struct Schema {
    /// As it is written, but for its `$ref`s. Values are validated by this.
    pub source: Json,
    /// Flat, for all else.
    pub json: Json,
    pub shape: Shape,
    pub(super) references: References,
    /// Compiled when first needed, since many kinds have no entries.
    validator: OnceLock<Result<Validator, ValidationError<'static>>>,
}

pub(super) fn options<'a>() -> ValidationOptions<'a> {
    // The `regex` engine cannot backtrack, so a pack's pattern cannot stall a load.
    jsonschema::draft202012::options().offline().with_pattern_options(PatternOptions::regex())
}

impl Schema {
    fn new(mut source: Json, is_shallow: bool) -> Self {
        let json = if is_shallow { source.clone() } else { flat(source.clone()) };
        let shape = Shape::of(&json);
        let references = References::of(&mut source, &shape, is_shallow);
        Self { source, json, shape, references, validator: OnceLock::new() }
    }

    pub fn validator(&self) -> Result<&Validator, &ValidationError<'static>> {
        self.validator.get_or_init(|| options().build(&self.source)).as_ref()
    }
}

/// Compiled schemas by their text, kept from one load to the next.
#[derive(Default)]
pub struct Schemas {
    earlier: HashMap<String, Arc<Schema>>,
    current: HashMap<String, Arc<Schema>>,
    /// Whether they are read as the first edition read them: merging looks into no `allOf` or `anyOf`.
    pub is_shallow: bool,
}

impl Schemas {
    /// Forgets those that the last load did not use.
    pub fn begin_load(&mut self, is_shallow: bool) {
        self.earlier = std::mem::take(&mut self.current);
        if std::mem::replace(&mut self.is_shallow, is_shallow) != is_shallow {
            self.earlier.clear();
        }
    }

    pub fn compile(&mut self, json: Json) -> Arc<Schema> {
        let text = json.to_string();
        let fresh = || Arc::new(Schema::new(json, self.is_shallow));
        self.current.entry(text).or_insert_with_key(|text| self.earlier.remove(text).unwrap_or_else(fresh)).clone()
    }
}
