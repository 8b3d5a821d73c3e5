//! The handbook: a card for each piece, weapon, terrain, faction and special, made from the packs as they are loaded.

mod html;
mod matchups;
mod ships;
mod units;

use battle::view::{Rgb, Rule};
use battle::{Attachment, rgb_of};
use content::diagnostic::phrase;
use content::{Attachments, Entry, Json, Kind, SPECIALS, Text, text};
use serde::Deserialize;

use super::{EngineKind, Game};

/// The kinds that have cards, with what their chapters are called.
const CHAPTERS: [(&str, &str); 6] = [
    ("ships", phrase("Ships")),
    ("units", phrase("Units")),
    ("weapons", phrase("Weapons")),
    ("terrain", phrase("Terrain")),
    ("factions", phrase("Factions")),
    (SPECIALS, phrase("Specials")),
];

/// The entries of one kind.
pub struct Chapter {
    pub kind: &'static str,
    pub title: Text,
    /// Each one's qualified id and name, in load order.
    pub entries: Vec<(String, Text)>,
}

/// All that a player is told of one entry.
#[derive(Clone, Default)]
pub struct Card {
    pub name: Text,
    pub description: Text,
    /// The `pack:path` of its picture.
    pub art: Option<String>,
    /// Its own, or its faction's.
    pub colour: Option<Rgb>,
    /// Each with its caption.
    pub figures: Vec<[Text; 2]>,
    /// What is so of it, such as "Takes buildings".
    pub traits: Vec<Text>,
    /// Its specials.
    pub rules: Vec<Rule>,
    pub tables: Vec<Table>,
}

#[derive(Clone)]
pub struct Table {
    pub title: Text,
    /// The first has the headings.
    pub rows: Vec<Vec<Text>>,
}

/// With one decimal at the most.
fn number(number: f64) -> Text {
    Text::verbatim(((number * 10.0).round() / 10.0 + 0.0).to_string())
}

/// An entry that a card is being made of.
struct Subject<'a> {
    game: &'a Game,
    kind: &'a Kind,
    entry: &'a Entry,
    fields: Json,
    card: Card,
}

impl Subject<'_> {
    /// Words for a key that the entry has.
    fn key(&self, key: &str) -> Text {
        Text::of(&self.kind.name, &self.entry.id, &key.replace('-', " ")).capitalised()
    }

    fn figure(&mut self, caption: &'static str, value: Text) {
        self.card.figures.push([caption.into(), value]);
    }

    /// Those of some fields that are not 0 or false, each with its caption.
    fn fields(&mut self, captions: &[(&str, &'static str)]) {
        captions.iter().for_each(|(field, caption)| self.field(field, (*caption).into()));
    }

    fn field(&mut self, field: &str, caption: Text) {
        if self.fields[field] == true {
            self.card.traits.push(caption);
        } else if self.fields[field].as_f64().is_some_and(|number| number != 0.0) {
            let value = self.game.figure(&self.kind.name, &self.entry.id, field);
            self.card.figures.extend(value.map(|value| [caption, value]));
        }
    }

    /// The fields that packs have added, where the entry sets them and they are not `x-hidden`.
    fn added_fields(&mut self) {
        let (content, kind) = (self.game.content(), self.kind);
        for field in kind.field_names().filter(|field| content.is_added_field(&kind.name, field)) {
            let is_hidden = kind.outline().child(field, None, content).is_some_and(|it| it.schema["x-hidden"] == true);
            if !is_hidden && self.entry.value().get(field).is_some() {
                self.field(field, self.key(field));
            }
        }
    }

    fn table(&mut self, title: Text, heads: Vec<Text>, rows: Vec<Vec<Text>>) {
        self.card.tables.extend((!rows.is_empty()).then(|| Table { title, rows: [vec![heads], rows].concat() }));
    }

    fn faction(&mut self) {
        let pieces = self.game.any_engine().pieces();
        let roster = self.fields["roster"].as_array().into_iter().flatten().filter_map(Json::as_str);
        let names: Vec<Text> = roster.map(|id| self.game.name_in(pieces, id)).collect();
        self.card.traits.extend((!names.is_empty()).then(|| text!("Fields {pieces}", pieces = Text::listed(names))));
    }
}

impl Game {
    /// The handbook's chapters. Computer players, and ready-made specials, are left out.
    #[doc(hidden)]
    pub fn chapters(&self) -> Vec<Chapter> {
        let content = self.content();
        let is_told = |kind: &str, entry: &Entry| {
            let is_player = || self.scripts().specials.get(&entry.id).is_none_or(|it| self.any_engine().is_player(it));
            !entry.is_abstract() && (kind != SPECIALS || !(entry.pack() == content.packs.library() || is_player()))
        };
        let chapter = |(kind, title): (&'static str, &'static str)| {
            let entries = content.built_in(kind)?.entries().filter(|entry| is_told(kind, entry));
            let entries: Vec<_> = entries.map(|it| (it.id.to_string(), self.name_in(kind, &it.id))).collect();
            (!entries.is_empty()).then(|| Chapter { kind, title: title.into(), entries })
        };
        CHAPTERS.into_iter().filter_map(chapter).collect()
    }

    /// The card of an entry of any kind, by its qualified id. Its [matchups](Self::matchups) take longer.
    #[doc(hidden)]
    pub fn card(&self, kind: &str, id: &str) -> Option<Card> {
        let content = self.content();
        let (kind, entry) = content.kind(kind).and_then(|kind| Some((kind, kind.entry(id)?)))?;
        let fields = content.json(kind, entry);
        let attached = Attachments::deserialize(&fields["specials"]).unwrap_or_default();
        let attached = Attachment::all(&attached, &entry.id, self.scripts());
        let card = Card {
            name: self.name_in(&kind.name, id),
            description: content.description_of(&kind.name, entry),
            art: entry.art().map(str::to_owned),
            colour: fields["colour"].as_str().map(rgb_of).or_else(|| self.faction_colour(id)),
            rules: attached.iter().filter_map(|attachment| self.rule_of(attachment)).collect(),
            ..Card::default()
        };
        let mut subject = Subject { game: self, kind, entry, fields, card };
        match (self.engine_kind(), kind.name.as_str()) {
            (EngineKind::Fleet, "ships") => subject.ship(),
            (EngineKind::Fleet, "weapons") => subject.weapon(),
            (EngineKind::Fleet, "terrain") => subject.space(),
            (EngineKind::Ground, "units") => subject.unit(),
            (EngineKind::Ground, "terrain") => subject.ground(),
            (_, "factions") => subject.faction(),
            (_, SPECIALS) => {
                let sentences = battle::sentences::describe_special(self.scripts(), id);
                subject.card.traits = sentences.into_iter().map(|sentence| sentence.text).collect();
            }
            _ => {}
        }
        subject.added_fields();
        Some(subject.card)
    }

    /// A special in words: its sentences and, if they do not say all, its description. `None` for a computer player.
    pub(crate) fn rule_of(&self, attachment: &Attachment) -> Option<Rule> {
        let (special, content) = (&attachment.special, self.content());
        let mut rule = attachment.rule(self.scripts()).clone();
        let about = content.description_of(SPECIALS, content.kind(SPECIALS)?.entry(&special.id)?);
        if !about.is_empty() && (rule.sentences.is_empty() || !special.script.is_empty()) {
            rule.sentences.insert(0, about);
        }
        (!self.any_engine().is_player(special)).then_some(rule)
    }

    /// A number of an entry's, with its unit.
    pub(crate) fn figure(&self, kind: &str, id: &str, field: &str) -> Option<Text> {
        let content = self.content();
        let count = content.number(kind, id, field)?;
        Some(match content.kind(kind)?.outline().child(field, None, content)?.schema["x-unit"].as_str() {
            Some("%") => Text::verbatim(format!("{count}%")),
            Some("turns") => Text::counted(count, "turn"),
            _ => Text::verbatim(count.to_string()),
        })
    }

    /// What an entry is called, with a capital.
    #[doc(hidden)]
    pub fn name_in(&self, kind: &str, id: &str) -> Text {
        battle::sentences::name_in(self.content(), kind, id).capitalised()
    }

    /// That of the first faction to have a piece on its roster.
    fn faction_colour(&self, piece: &str) -> Option<Rgb> {
        let (content, factions) = (self.content(), self.content().kind("factions")?);
        let has_it =
            |it: &&Entry| content.words("factions", &it.id, "roster").is_some_and(|ids| ids.contains(&piece.into()));
        Some(rgb_of(factions.entries().find(has_it)?.value().get("colour")?.text()?))
    }
}
