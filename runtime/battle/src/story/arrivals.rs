//! The specials that events give the pieces that they bring in.

use std::collections::HashMap;
use std::sync::Arc;

use content::Attachments;
use content::pack::Name;
use serde::Deserialize;

use super::{Story, stem};
use crate::actions::Action;
use crate::{Attachment, Scripts};

/// By the pieces' keys. A battle finds them again by a piece's id, after a save or a live edit.
#[derive(Clone)]
pub struct Arrivals(HashMap<Name, Vec<Arc<Attachment>>>);

impl Arrivals {
    pub fn of(story: &Story, scenario: &Name, scripts: &Scripts) -> Self {
        let of_specials = scripts.content.all::<crate::SpecialKind>().flat_map(|special| special.fields.actions());
        let of_specials =
            of_specials.filter_map(|action| if let Action::Reinforce(wave) = action { Some(wave) } else { None });
        let placements = of_specials.chain(story.reinforcements()).flat_map(|reinforcement| &reinforcement.pieces);
        let specials = placements
            .filter_map(|(key, placement)| Some((key, Attachments::deserialize(placement.get("specials")?).ok()?)));
        Self(specials.map(|(key, specials)| (key.clone(), Attachment::all(&specials, scenario, scripts))).collect())
    }

    pub fn specials_of(&self, id: &str) -> &[Arc<Attachment>] {
        let key = id.get(2..).unwrap_or("");
        self.0.get(key).or_else(|| self.0.get(stem(key)?)).map_or(&[], Vec::as_slice)
    }
}
