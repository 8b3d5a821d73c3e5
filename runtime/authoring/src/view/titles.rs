//! What the modder sees things called: the names that they typed, or else ids and keys in words.

use battle::story::{answers_to, in_words, stem};
use content::pack::{LIBRARY_ID, MANIFEST, bare};
use content::{Entry, Json, Value};

use crate::subject::Subject;
use crate::trial::piece_kind;
use crate::{EntryId, FieldId, Snapshot};

pub fn title_of(entry: &Entry) -> String {
    let name = Some(entry.name()).filter(|name| entry.has_name() && !name.trim().is_empty());
    name.unwrap_or_else(|| in_words(&entry.id))
}

impl Snapshot {
    /// An entry's name, or else its id in words.
    pub fn title(&self, id: &EntryId) -> String {
        match self.content().kind(&id.kind).and_then(|kind| kind.any_entry(&id.id)) {
            Some(entry) => title_of(entry),
            None if id.kind == MANIFEST => self.pack_title(&id.id),
            None => in_words(&id.id),
        }
    }

    /// A pack's name, or else its id.
    pub fn pack_title(&self, id: &str) -> String {
        match self.content().packs.index_of(id).and_then(|pack| self.pack(pack)) {
            Some(pack) => pack.manifest.title().to_owned(),
            None if id == LIBRARY_ID => "ready-made".into(),
            None => id.to_owned(),
        }
    }

    /// "Lancer: Mounts / Nose / Weapon".
    pub fn describe(&self, field: &FieldId) -> String {
        let subject = Subject::find(self, &field.entry).ok();
        let step = |(depth, key): (usize, &String)| match &subject {
            Some(subject) => self.key_title(subject, &field.keys[..=depth]),
            None => in_words(key),
        };
        let steps: Vec<String> = field.keys.iter().enumerate().map(step).collect();
        let title = self.title(&field.entry);
        if steps.is_empty() { title } else { format!("{title}: {}", steps.join(" / ")) }
    }

    /// What the last of some keys is called.
    pub(super) fn key_title(&self, subject: &Subject<'_>, keys: &[String]) -> String {
        let Some((key, above)) = keys.split_last() else { return String::new() };
        let Some((outline, holder)) = subject.at(above) else { return in_words(key) };
        let value = holder.and_then(|holder| holder.get(key));
        match (outline.key_kind(), key.parse::<usize>()) {
            (Some(kind), _) if key.contains(':') => self.title(&EntryId::new(kind, key)),
            (_, Ok(place)) if holder.is_some_and(|holder| holder.table().is_none()) => (place + 1).to_string(),
            _ if outline.declares(key, subject.content) => in_words(key),
            _ => {
                let text = |field| value.and_then(|value| value.get(field)).and_then(Value::text).map(|it| it.as_str());
                self.placed_title(key, text("name"), text("type"))
            }
        }
    }

    /// What a piece under a key of a scenario or a roster is called.
    pub(crate) fn piece_title(&self, key: &str, piece: &Json) -> String {
        self.placed_title(key, piece["name"].as_str(), piece["type"].as_str())
    }

    /// A key that was made from the piece's type gives way to that type's name, and keeps its number.
    fn placed_title(&self, key: &str, name: Option<&str>, kind: Option<&str>) -> String {
        let by_type = || {
            let kind = kind.filter(|kind| self.is_key_of(key, kind))?;
            let number = stem(key).filter(|_| key != bare(kind)).and_then(|stem| key.get(stem.len() + 1..));
            let title = self.title(&EntryId::new(piece_kind(self)?, kind));
            Some(number.map_or(title.clone(), |number| format!("{title} {number}")))
        };
        name.map(str::to_owned).or_else(by_type).unwrap_or_else(|| in_words(key))
    }

    fn piece_type(&self, id: &str) -> Option<&Entry> {
        self.content().kind(piece_kind(self)?)?.entry(id)
    }

    /// What the key of a new piece is made from, so that a battle calls the piece by its type.
    pub(crate) fn key_stem<'a>(&'a self, kind: &'a str) -> &'a str {
        let hull = self.piece_type(kind).and_then(|entry| entry.value().get("hull")?.text());
        bare(hull.map_or(kind, |hull| hull.as_str()))
    }

    /// Whether a piece's key says nothing but its type.
    pub(crate) fn is_key_of(&self, key: &str, kind: &str) -> bool {
        self.piece_type(kind).is_some() && [bare(kind), self.key_stem(kind)].iter().any(|stem| answers_to(key, stem))
    }

    /// The `name` that a side needs if it is keyed by its faction's id, to be called as the modder typed that.
    pub(crate) fn side_name(&self, faction: &str) -> Option<String> {
        let is_own = faction.split_once(':').map(|(pack, _)| pack) == self.own();
        Some(self.title(&EntryId::new(crate::kinds::FACTIONS, faction)))
            .filter(|name| is_own && *name != in_words(faction))
    }
}
