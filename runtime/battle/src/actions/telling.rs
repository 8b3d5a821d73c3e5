//! The lines that actions add to the story.

use content::pack::Name;

use super::Scene;
use crate::story::in_words;
use crate::{Datum, Engine, RawEvent, Topic};

/// Adds a line whose `{cause}` is the special, or the scenario's event. A side does not learn by it the name of a special
/// that it does not know of.
pub fn tell<E: Engine, const N: usize>(
    battle: &mut E,
    scene: &Scene<'_>,
    kind: &'static str,
    template: &'static str,
    values: impl FnOnce(&E) -> [(&'static str, Datum); N],
) {
    if scene.instance.is_none() {
        let disclosures = &mut battle.core_mut().story.disclosures;
        *disclosures = disclosures.wrapping_add(1);
    }
    if !battle.journal().is_read {
        return;
    }
    let special = scene.instance.map(|instance| &battle.wiring().attachments[instance].special);
    let cause =
        special.map_or_else(|| battle.scenario_text(&in_words(scene.key)), |special| special.name.capitalised());
    let source = [
        ("cause", cause.into()),
        ("special", special.map(|special| &special.id).into()),
        ("sentence", scene.key.into()),
        ("owner", scene.piece().into()),
    ];
    let values = values(battle).into_iter().chain(source).filter(|(_, value)| *value != Datum::Nil);
    let values = values.map(|(name, value)| (Name::new_static(name), value)).collect();
    let template = Name::new_static(template);
    battle.log(RawEvent { kind, topic: Topic::Special, template, script: None, values, hidden_from: Vec::new() });
}
