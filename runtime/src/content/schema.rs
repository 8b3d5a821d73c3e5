//! A JSON Schema, compiled.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use jsonschema::{PatternOptions, ValidationError, Validator};

use super::Json;
use super::shape::Shape;

pub struct Schema {
    pub json: Json,
    pub shape: Shape,
    /// Compiled when first needed, since many kinds have no entries.
    validator: OnceLock<Result<Validator, ValidationError<'static>>>,
}

impl Schema {
    pub fn validator(&self) -> Result<&Validator, &ValidationError<'static>> {
        // The `regex` engine cannot backtrack, so a pack's pattern cannot stall a load.
        let compile = || {
            jsonschema::draft202012::options().offline().with_pattern_options(PatternOptions::regex()).build(&self.json)
        };
        self.validator.get_or_init(compile).as_ref()
    }
}

/// Compiled schemas by their text, kept from one load to the next.
#[derive(Default)]
pub struct Schemas {
    earlier: HashMap<String, Arc<Schema>>,
    current: HashMap<String, Arc<Schema>>,
}

impl Schemas {
    /// Forgets those that the last load did not use.
    pub fn begin_load(&mut self) {
        self.earlier = std::mem::take(&mut self.current);
    }

    pub fn compile(&mut self, json: Json) -> Arc<Schema> {
        let text = json.to_string();
        let fresh = || Arc::new(Schema { shape: Shape::of(&json), json, validator: OnceLock::new() });
        self.current.entry(text).or_insert_with_key(|text| self.earlier.remove(text).unwrap_or_else(fresh)).clone()
    }
}
