//! Has a story, and the ids of its pieces, follow the keys that packs have renamed.

use std::collections::BTreeSet;

use content::pack::Name;
use content::{Content, Entry, KeyRenames, SCENARIOS, Value, joined};

use super::{StoryState, stem};
use crate::{Core, SideId, side_letter};

const CAMPAIGNS: &str = "campaigns";
const VARIABLES: &str = "variables";
/// The group of a campaign's members.
pub const ROSTER: &str = "roster";

fn under<'a>(value: &'a Value, field: &str) -> impl Iterator<Item = (&'a Name, &'a Value)> + use<'a> {
    value.get(field).into_iter().flat_map(Value::fields)
}

/// The renamed keys of a campaign. A member that joined in a mission follows the key of its piece there.
pub fn renamed_in_campaign(content: &Content, campaign: &Entry) -> KeyRenames {
    let mut renames = content.renamed_keys(CAMPAIGNS, &campaign.id);
    for (_, mission) in under(campaign.value(), "missions") {
        let Some((scenario, joins)) = mission.get("scenario").and_then(Value::text).zip(mission.get("joins")) else {
            continue;
        };
        let joins = |key: &Name| joins.items().iter().filter_map(Value::text).any(|name| super::answers_to(name, key));
        let pieces = content.renamed_keys(SCENARIOS, scenario);
        for (_, old, new) in pieces.iter().filter(|(group, _, new)| group.ends_with("pieces") && joins(new)) {
            renames.add(ROSTER, old, new);
        }
    }
    renames
}

/// The key that a piece has now, if it has another. `trucks-2` follows `trucks`.
pub fn renamed_piece(renames: &KeyRenames, group: &str, key: &str) -> Option<Name> {
    renames.get(group, key).cloned().or_else(|| {
        let stem = stem(key).filter(|_| !renames.has(group, key))?;
        Some(Name::from_iter([renames.get(group, stem)?, &key[stem.len()..]]))
    })
}

/// The renamed keys of a scenario, with those that the campaigns in which it is fought bring to it.
pub struct Renaming {
    keys: KeyRenames,
    sides: Vec<Name>,
}

impl Renaming {
    pub fn of(content: &Content, scenario: &Name) -> Self {
        let entry = content.kind(SCENARIOS).and_then(|kind| kind.entry(scenario));
        let sides: Vec<Name> =
            entry.into_iter().flat_map(|entry| under(entry.value(), "sides")).map(|(key, _)| key.clone()).collect();
        let mut keys = content.renamed_keys(SCENARIOS, scenario);
        let has_it = |campaign: &&Entry| {
            under(campaign.value(), "missions")
                .any(|(_, mission)| mission.get("scenario").and_then(Value::text) == Some(scenario))
        };
        let campaigns = content.kind(CAMPAIGNS).filter(|_| content.has_renames());
        for campaign in campaigns.into_iter().flat_map(|kind| kind.entries()).filter(has_it) {
            let player = campaign.value().get("side").and_then(Value::text).or(sides.first());
            for (group, old, new) in renamed_in_campaign(content, campaign).iter() {
                match (group.as_str(), player) {
                    (VARIABLES, _) => keys.add(VARIABLES, old, new),
                    (ROSTER, Some(side)) => keys.add(&pieces_of(side), old, new),
                    _ => {}
                }
            }
        }
        Self { keys, sides }
    }

    /// The key that a side has now.
    pub fn side(&self, key: &str) -> Name {
        self.keys.of("sides", key)
    }

    /// Changes the keys in a battle's story, and `ids`, which are those of all its pieces.
    pub fn follow<'a>(&self, core: &mut Core, ids: impl Iterator<Item = &'a mut Name>) {
        self.follow_story(&mut core.story);
        let ids: Vec<&mut Name> = ids.collect();
        let mut taken: BTreeSet<Name> = ids.iter().map(|id| Name::clone(id)).collect();
        let mut changed = std::collections::BTreeMap::new();
        for id in ids {
            if let Some(new) = self.piece(id).filter(|new| taken.insert(new.clone())) {
                changed.insert(std::mem::replace(id, new.clone()), new);
            }
        }
        if !changed.is_empty() {
            let remembered = core.instances.iter_mut().flat_map(|instance| instance.values_mut());
            remembered.for_each(|value| value.map_texts(&|text| changed.get(text)));
        }
    }

    fn piece(&self, id: &str) -> Option<Name> {
        let (letter, key) = id.split_once('-')?;
        let side = SideId::each(&self.sides).find(|(side, _)| side_letter(*side) == letter);
        let group = side.map_or("pieces".into(), |(_, side)| pieces_of(side));
        Some(Name::from_iter([letter, "-", &renamed_piece(&self.keys, &group, key)?]))
    }

    fn follow_story(&self, story_state: &mut StoryState) {
        let keys = &self.keys;
        keys.follow(VARIABLES, &mut story_state.variables.0);
        keys.follow("events", &mut story_state.tallies);
        story_state.happened = story_state.happened.iter().map(|key| keys.of("events", key)).collect();
        keys.follow("objectives", &mut story_state.objectives);
        keys.follow("answers", &mut story_state.answers);
        for asked in &mut story_state.questions {
            keys.follow("answers", &mut asked.answers);
            asked.answers.values_mut().for_each(|answer| keys.follow(VARIABLES, &mut answer.set.0));
        }
    }
}

fn pieces_of(side: &str) -> Name {
    joined(&joined("sides", side), "pieces")
}
