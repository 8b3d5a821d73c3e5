//! How a figure came to be what it is: the `modifiers` of an event. Nothing is noted unless the story is read.

use content::number::Fixed;
use content::pack::Name;

use super::{Datum, EngineBattle, InstanceId, Journal, Modifier, Special};

/// Past so many modifiers of one figure, the last stands for all the rest.
const MOST_TERMS: usize = 32;

/// The terms of the figures that an event is about to tell of.
#[derive(Clone, Default)]
pub struct Working {
    /// The figure that is being worked out.
    figure: &'static str,
    terms: Vec<Datum>,
}

impl Working {
    fn push(&mut self, figure: &str, reason: Datum, special: Option<&Name>, add: Fixed) {
        if add != Fixed::ZERO {
            let fields =
                [("figure", figure.into()), ("reason", reason), ("special", special.into()), ("add", add.into())];
            self.terms.push(Datum::map(fields));
        }
    }

    /// What a special's hook did to the numbers of its event, whose `fields` are as the hook's list names them.
    pub(super) fn note_changes<'a>(
        &mut self,
        special: &Special,
        fields: impl Iterator<Item = &'a str>,
        before: &[Datum],
        after: &[Datum],
    ) {
        for (field, (old, new)) in fields.zip(before.iter().zip(after)) {
            if let (Some(old), Some(new)) = (old.number(), new.number()) {
                let figure = crate::script::yaml_name(field.trim_end_matches('='));
                self.push(&figure, special.name.as_str().into(), Some(&special.id), new - old);
            }
        }
    }
}

impl Journal {
    /// Begins to note terms, the first of which are of `figure`.
    pub fn explain(&mut self, figure: &'static str) {
        if self.is_read {
            self.working = Some(Working { figure, terms: Vec::new() });
        }
    }

    /// Goes on to another figure, if terms are being noted.
    pub fn explain_next(&mut self, figure: &'static str) {
        if let Some(working) = &mut self.working {
            working.figure = figure;
        }
    }

    /// A term that the engine's own rules give.
    pub fn note(&mut self, reason: &'static str, add: Fixed) {
        if let Some(working) = &mut self.working {
            working.push(working.figure, reason.into(), None, add);
        }
    }

    /// The terms since [`Self::explain`], after which no more are noted.
    pub fn modifiers(&mut self) -> Datum {
        Datum::List(self.working.take().map(|working| working.terms).unwrap_or_default())
    }
}

/// Notes what each of the instances' modifiers adds to those before it, so that the terms add up to the figure
/// whatever is multiplied or grouped. A `sign` of -1 is for a figure that is taken off the one being worked out.
pub fn credit(battle: &mut impl EngineBattle, base: Fixed, modifiers: &[(InstanceId, Modifier)], sign: i32) {
    let Some(mut working) = battle.journal().working.take() else { return };
    let mut before = base;
    for (place, (instance, _)) in modifiers.iter().enumerate().take(MOST_TERMS) {
        let count = if place + 1 == MOST_TERMS { modifiers.len() } else { place + 1 };
        let after = Modifier::combine(base, modifiers[..count].iter().map(|(_, modifier)| modifier), false);
        let special = &battle.wiring().attachments[*instance].special;
        working.push(working.figure, special.name.as_str().into(), Some(&special.id), (after - before) * sign);
        before = after;
    }
    battle.journal().working = Some(working);
}
