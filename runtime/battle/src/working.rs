//! How a figure came to be what it is: the `modifiers` of an event. Nothing is noted unless the story is read.

use content::number::Fixed;
use content::pack::Name;

use super::sentences::Term;
use super::{Datum, EngineBattle, Journal, Modifier, Special};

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
    /// `source` is the special that it comes from, with the key of its sentence.
    fn push(&mut self, figure: &str, reason: Datum, source: Option<(&Name, Option<&Name>)>, add: Fixed) {
        if add != Fixed::ZERO {
            let (special, sentence) = source.unzip();
            let source = [("special", special.into()), ("sentence", sentence.flatten().into())];
            let fields = [("figure", figure.into()), ("reason", reason), ("add", add.into())];
            self.terms.push(Datum::map(fields.into_iter().chain(source)));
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
                self.push(&figure, special.name.as_str().into(), Some((&special.id, None)), new - old);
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
pub fn credit(battle: &mut impl EngineBattle, base: Fixed, terms: &[Term], sign: i32, is_cost: bool) {
    let Some(mut working) = battle.journal().working.take() else { return };
    let mut before = base;
    for (place, Term { instance, sentence, .. }) in terms.iter().enumerate().take(MOST_TERMS) {
        let count = if place + 1 == MOST_TERMS { terms.len() } else { place + 1 };
        let after = Modifier::combine(base, terms[..count].iter().map(|term| &term.modifier), is_cost);
        let special = &battle.wiring().attachments[*instance].special;
        working.push(
            working.figure,
            special.name.as_str().into(),
            Some((&special.id, sentence.as_ref())),
            (after - before) * sign,
        );
        sentence.iter().for_each(|key| super::sentences::note(battle, *instance, key, Ok(())));
        before = after;
    }
    battle.journal().working = Some(working);
}
