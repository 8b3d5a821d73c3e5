//! Keys that saves know things by, and that look renamed with no word of it in `renames`.

use content::pack::Name;
use content::{Content, Entry, Json, KeyRenames, Kind, Value};

use super::likeness::{heirs, traits};

/// In hundredths: how alike the only key that is gone and the only one that is new must be.
const ALIKE_ALONE: usize = 50;

pub struct LostKey {
    pub group: Name,
    pub old: Name,
    pub new: Name,
}

/// Those of one entry. A key that is gone with nothing like it in its place has been removed, which saves allow.
pub fn lost_keys(
    old: &Content,
    new: &Content,
    (kind, was): (&Kind, &Entry),
    (now, is): (&Kind, &Entry),
) -> Vec<LostKey> {
    let (before, after) = (old.saved_keys(kind, was.value()), new.saved_keys(now, is.value()));
    let (mut renames, mut lost): (KeyRenames, _) = (new.renamed_keys(&now.name, &is.id), Vec::new());
    for (group, keys) in &before {
        let group = renames.path(group);
        let Some(present) = after.get(&group) else { continue };
        let kept: Vec<Name> = keys.keys().map(|key| renames.of(&group, key)).collect();
        let gone: Vec<_> =
            keys.iter().zip(&kept).filter(|(_, key)| !present.contains_key(*key)).map(|(old, _)| old).collect();
        let fresh: Vec<_> = present.iter().filter(|(key, _)| !gone.is_empty() && !kept.contains(key)).collect();
        let old_traits = |value: &Value| traits(&new.with_new_ids(value.to_json()), &Json::Null, "");
        let heirs = heirs(
            gone.iter().map(|(_, value)| old_traits(value)).collect(),
            fresh.iter().map(|(key, value)| (key.as_str(), traits(&value.to_json(), &Json::Null, ""))).collect(),
            (gone.len() == 1 && fresh.len() == 1).then_some(ALIKE_ALONE),
        );
        for ((key, value), heir) in gone.into_iter().zip(heirs) {
            // A save knows a side by its place among the others.
            let in_its_place = || Some(present.get_index(keys.get_index_of(key)?)?.0).filter(|key| !kept.contains(key));
            let heir = if group == "sides" { in_its_place().cloned() } else { heir.map(Name::from) };
            let Some(heir) = heir else { continue };
            renames.add(&group, key, &heir);
            // What an entry inherits follows the renames of the one that it has it from.
            if was.is_author_of(&value.origin) {
                lost.push(LostKey { group: group.clone(), old: key.clone(), new: heir });
            }
        }
    }
    lost
}
