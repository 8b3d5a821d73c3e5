//! Guesses what has become of something that is gone.

use std::collections::BTreeSet;

use content::Json;

/// In hundredths: how many of two entries' telling values must agree, for one to be taken for the other renamed.
const ALIKE: usize = 60;
/// More pairs of entries than this are not searched for renames.
const MOST_PAIRS: usize = 250_000;

pub type Traits = BTreeSet<String>;

/// Each value that is not a default, with its path. Something that has none is known by `id`.
pub fn traits(json: &Json, defaults: &Json, id: &str) -> Traits {
    fn gather(json: &Json, defaults: &Json, path: &str, traits: &mut Traits) {
        match json {
            _ if json == defaults => {}
            Json::Object(fields) => {
                fields.iter().for_each(|(key, inner)| gather(inner, &defaults[key], &format!("{path}.{key}"), traits))
            }
            value => drop(traits.insert(format!("{path}={value}"))),
        }
    }
    let mut traits = Traits::new();
    gather(json, defaults, "", &mut traits);
    traits.extend(traits.is_empty().then(|| id.to_owned()));
    traits
}

/// For each that is gone, the new one that is most like it and that no other is more like. They must be as alike as
/// `least` says, or else as usual.
pub fn heirs(gone: Vec<Traits>, fresh: Vec<(&str, Traits)>, least: Option<usize>) -> Vec<Option<&str>> {
    let (mut pairs, mut heirs, mut taken) = (Vec::new(), vec![None; gone.len()], BTreeSet::new());
    for (place, old) in gone.iter().enumerate().take(MOST_PAIRS / fresh.len().max(1)) {
        let likeness = |new: &Traits| 200 * old.intersection(new).count() / (old.len() + new.len());
        pairs.extend(
            fresh.iter().map(|(id, new)| (likeness(new), place, *id)).filter(|pair| pair.0 >= least.unwrap_or(ALIKE)),
        );
    }
    pairs.sort_by_key(|&(likeness, ..)| std::cmp::Reverse(likeness));
    for (_, place, id) in pairs {
        if let Some(heir) = heirs.get_mut(place).filter(|heir| heir.is_none())
            && taken.insert(id)
        {
            *heir = Some(id);
        }
    }
    heirs
}
