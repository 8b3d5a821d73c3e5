//! Fits the schemas that all engines share to one of them.

use content::{Json, KindSpec, schema_of};
use schemars::Schema;

use super::script::yaml_name;
use super::sentences::ModifierSpec;
use super::{Engine, Named, SpecialKind};

/// In a schema, these stand for what only an engine can say. [`cast`] fills them in.
pub const PIECE_TYPE: &str = "@piece";
pub const PLACEMENTS: &str = "@placements";
pub const FIGURES: &str = "@figures";
pub const STATUSES: &str = "@statuses";

/// Gives a schema an engine's kind of piece, its way of placing one, its figures and statuses, and only the fields that
/// it has.
pub fn cast<E: Engine>(schema: &mut Schema) {
    let mut json = std::mem::take(schema).to_value();
    fit::<E>(&mut json);
    *schema = json.try_into().unwrap_or_default();
}

/// The kind `specials`, as an engine has it.
pub fn special_kind<E: Engine>() -> KindSpec {
    KindSpec::of::<SpecialKind>().with_schema(|| {
        let mut schema = schema_of::<SpecialKind>();
        fit::<E>(&mut schema);
        schema
    })
}

fn fit<E: Engine>(schema: &mut Json) {
    let Some(fields) = schema.as_object_mut() else { return };
    fields.retain(|_, field| field.get("x-engine").is_none_or(|engine| engine == E::api().name));
    fields.shift_remove("x-engine");
    fields.values_mut().for_each(|inner| match inner {
        Json::Array(branches) => branches.iter_mut().for_each(fit::<E>),
        inner => fit::<E>(inner),
    });
    if fields.get("x-ref").is_some_and(|kind| kind == PIECE_TYPE) {
        fields.insert("x-ref".into(), E::PIECES.into());
    }
    if fields.get("enum").is_some_and(|names| names == STATUSES) {
        fields.insert("enum".into(), E::Status::ALL.iter().map(|(name, _)| yaml_name(name)).collect());
    }
    match fields.get("additionalProperties").and_then(|form| form["x-form"].as_str()) {
        Some(PLACEMENTS) => fields["additionalProperties"] = schema_of::<E::Placement>(),
        Some(FIGURES) => {
            let figure = |figure: &super::Figure| (yaml_name(figure.name), ModifierSpec::schema(figure));
            fields.insert("properties".into(), E::FIGURES.iter().map(figure).collect());
            fields["additionalProperties"] = false.into();
            fields.shift_remove("x-keys");
        }
        _ => {}
    }
}
