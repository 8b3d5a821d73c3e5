//! Keys for new pieces. A campaign takes two pieces of one key for the same piece, whichever maps they are on, and any
//! scenario may become a mission. So a new piece gets a key that no scenario or roster has.

use std::collections::BTreeSet;

use battle::story::answers_to;
use content::{Content, Definition, Entry, Json, SCENARIOS};

use crate::campaigns::CampaignSpec;

/// The fields whose keys are those of pieces.
const LISTS: [&str; 3] = ["pieces", "stored", "roster"];

/// The keys that are taken.
#[derive(Clone, Default)]
pub struct PieceKeys(BTreeSet<String>);

impl PieceKeys {
    pub fn of(content: &Content) -> Self {
        Self::among(content, |_| true)
    }

    /// Those of some of the scenarios and campaigns.
    pub fn among(content: &Content, counts: impl Fn(&&Entry) -> bool) -> Self {
        let entries = [SCENARIOS, CampaignSpec::KIND]
            .into_iter()
            .filter_map(|kind| content.kind(kind))
            .flat_map(|kind| kind.entries());
        entries.filter(counts).fold(Self::default(), |keys, entry| keys.and(&entry.value().to_json()))
    }

    /// With those anywhere in a value.
    pub fn and(mut self, value: &Json) -> Self {
        let lists = LISTS.iter().filter_map(|list| value.get(list)?.as_object());
        for (key, piece) in lists.flatten() {
            let count = piece["count"].as_u64().filter(|&count| count > 1).unwrap_or(0);
            self.0.extend((1..=count.min(content::limits::PIECES as u64)).map(|number| format!("{key}-{number}")));
            self.0.insert(key.clone());
        }
        let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
        fields.chain(value.as_array().into_iter().flatten()).fold(self, Self::and)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains(key)
    }

    /// The least number that a piece of this name has.
    pub fn first_number(&self, name: &str) -> Option<usize> {
        self.0
            .iter()
            .filter_map(|key| key.strip_prefix(name)?.strip_prefix('-')?.parse::<u16>().ok())
            .min()
            .map(usize::from)
    }

    /// Takes one for a single piece. It has a number, since an objective that names `frigate` means `frigate-2` too.
    pub fn numbered(&mut self, name: &str) -> String {
        let key = self.next(name);
        self.0.insert(key.clone());
        key
    }

    /// For pieces that are counted, or for a member of a roster: the name itself, if no piece answers to it.
    pub fn plain(&self, name: &str) -> String {
        if self.0.iter().any(|key| answers_to(key, name)) { self.next(name) } else { name.to_owned() }
    }

    fn next(&self, name: &str) -> String {
        (1_u64..).map(|number| format!("{name}-{number}")).find(|key| !self.0.contains(key)).unwrap_or_default()
    }
}
