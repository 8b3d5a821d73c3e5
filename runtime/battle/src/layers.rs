//! How a terrain is drawn together with its neighbours. No rule reads it.

use content::pack::Name;
use content::{Content, Definition};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Colour;
use super::view::{Form, Layer, Likeness};

/// How a terrain's cells join up when they are drawn.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Joins {
    /// The shape that its cells make together. Without one, only its picture is drawn over the terrain beneath.
    #[serde(rename = "as")]
    pub form: Option<Form>,
    /// The terrain that shows beneath it, the lowest first, such as `[plain, river]` for a bridge.
    #[schemars(length(max = 3))]
    #[schemars(extend("x-drops-deleted" = true, "items" = {"type": "string", "x-ref": "terrain"}))]
    pub over: Vec<Name>,
    /// Other terrain that it joins as if it were its own.
    #[schemars(extend("x-drops-deleted" = true, "items" = {"type": "string", "x-ref": "terrain"}))]
    pub with: Vec<Name>,
    /// The colour of its border, such as a beach. Without one, a darker shade of its own.
    pub edge: Option<Colour>,
}

/// What a cell of the terrain `id` is drawn from, the lowest first. `look` reads an engine's own kind of terrain.
pub fn layers<T: Definition>(content: &Content, id: &str, look: fn(&T) -> (&Colour, &Option<Joins>)) -> Vec<Layer> {
    let layer = |id: &str| {
        let (colour, joins) = look(content.get::<T>(id)?.fields);
        let Joins { form, with, edge, .. } = joins.clone().unwrap_or_default();
        let (likeness, with) = (Likeness::of::<T>(content, id), with.iter().map(Name::to_string).collect());
        Some(Layer { likeness, colour: colour.rgb(), form, edge: edge.as_ref().map(Colour::rgb), with })
    };
    let joins = content.get::<T>(id).and_then(|terrain| look(terrain.fields).1.as_ref());
    joins.into_iter().flat_map(|joins| joins.over.iter().map(Name::as_str).chain([id])).filter_map(layer).collect()
}
