//! Kinds and their entries, for a browser or a table.

use content::pack::{LIBRARY_ID, Ordered, to_kebab};
use content::{Content, Entry, Kind, Outline, RULES, Value};

use super::control::{self, Control};
use crate::{EntryId, Snapshot};

/// The keys that a kind's maps commonly have are judged by this many entries.
const SAMPLE: usize = 200;
const MOST_COLUMNS: usize = 120;

/// One section that packs may have.
#[derive(Clone, Debug)]
pub struct KindInfo {
    /// As in a file.
    pub name: String,
    /// What one entry is called.
    pub noun: String,
    /// What its schema says of it.
    pub description: String,
    /// How many entries there are.
    pub count: usize,
}

/// One line of a browser.
#[derive(Clone, Debug)]
pub struct Listed {
    /// What forms and edits call it.
    pub entry: EntryId,
    /// The pack that defines it. The rules have none.
    pub pack: String,
    /// What players see it called.
    pub name: String,
    /// What the modder sees it called: its name, and its id too if an earlier entry has that name.
    pub title: String,
    /// Whether the own pack defines it.
    pub is_own: bool,
    /// Whether the own pack patches it by its id.
    pub is_patched: bool,
    /// Whether it is only a template.
    pub is_abstract: bool,
    /// Whether the own pack deletes it. What others delete is not listed.
    pub is_deleted: bool,
}

/// A field that a table of a kind can show.
#[derive(Clone, Debug)]
pub struct Column {
    /// The way to it in each entry.
    pub keys: Vec<String>,
    /// What the schema says of it.
    pub description: String,
    /// It has no children.
    pub control: Control,
}

impl Snapshot {
    /// The engine's kinds, and then those that packs declare.
    pub fn kinds(&self) -> Vec<KindInfo> {
        let describe = |kind: &Kind| KindInfo {
            name: kind.name.to_string(),
            noun: kind.noun.to_string(),
            description: control::description(kind.outline().schema),
            count: kind.entries().count(),
        };
        self.content().kinds().map(describe).collect()
    }

    /// A kind's entries in load order. The list is made once.
    pub fn entries(&self, kind: &str) -> &[Listed] {
        let (content, own) = (self.content(), self.own_place());
        let list = |entry: &Entry| {
            let deleter = content.deleter_of(entry);
            (deleter.is_none() || deleter == own).then(|| Listed {
                entry: EntryId::new(kind, &entry.id),
                pack: entry.id.split_once(':').map_or("", |(pack, _)| pack).to_owned(),
                name: entry.name(),
                title: super::titles::title_of(entry),
                is_own: kind != RULES && own == Some(entry.pack()),
                is_patched: own.is_some_and(|own| content.is_patched_by(own, entry)),
                is_abstract: entry.is_abstract(),
                is_deleted: deleter.is_some(),
            })
        };
        let all = || {
            let mut all: Vec<Listed> =
                content.kind(kind).into_iter().flat_map(Kind::every_entry).filter_map(list).collect();
            let mut titles = foldhash::HashSet::default();
            for listed in all.iter_mut().filter(|listed| !listed.is_abstract) {
                let words = battle::story::in_words(&listed.entry.id);
                if !titles.insert(listed.title.clone()) && !words.eq_ignore_ascii_case(&listed.title) {
                    listed.title = format!("{} ({words})", listed.title);
                }
            }
            all
        };
        self.listing(kind).map_or(&[], |listing| listing.get_or_init(all))
    }

    /// The entries that the own pack may refer to.
    pub fn choices(&self, kind: &str) -> Vec<&Listed> {
        let is_seen = |listed: &&Listed| {
            listed.pack == LIBRARY_ID || self.content().packs.index_of(&listed.pack).is_some_and(|pack| self.sees(pack))
        };
        self.entries(kind).iter().filter(|listed| !listed.is_deleted).filter(is_seen).collect()
    }

    /// An id like `wanted` that no entry of the kind has.
    pub fn free_id(&self, kind: &str, wanted: &str) -> String {
        let (content, pack) = (self.content(), self.own_place().unwrap_or(usize::MAX));
        let stem = Some(to_kebab(wanted)).filter(|stem| !stem.is_empty()).unwrap_or("new".into());
        crate::plan::seed::unused(&stem, |id| content.kind(kind).is_some_and(|kind| content.is_taken(kind, pack, id)))
    }

    /// The kind's single values: those that its schema names, and those under keys that most entries have.
    pub fn columns(&self, kind: &str) -> Vec<Column> {
        let mut columns = Vec::new();
        if let Some(kind) = self.content().kind(kind) {
            let sample: Vec<&Value> = kind.entries().take(SAMPLE).map(Entry::value).collect();
            add_columns(self.content(), kind.outline(), &sample, &[], &mut columns);
        }
        columns
    }
}

fn add_columns(content: &Content, outline: Outline<'_>, sample: &[&Value], keys: &[String], columns: &mut Vec<Column>) {
    let control = Control::of(outline, sample.first().copied(), content);
    if columns.len() >= MOST_COLUMNS || !control::forms(outline.schema).is_empty() {
        return;
    }
    if !control.has_children() {
        return columns.push(Column {
            keys: keys.to_vec(),
            description: control::description(outline.schema),
            control,
        });
    }
    let mut counts = Ordered::<usize>::default();
    sample.iter().flat_map(|value| value.fields()).for_each(|(key, _)| *counts.entry(key.clone()).or_default() += 1);
    let common = counts.iter().filter(|(key, count)| **count * 2 >= sample.len() && !outline.declares(key, content));
    // A scenario's copy of all the rules would crowd out its own fields.
    let declared = outline.fields(content).filter(|_| std::ptr::eq(outline.actual(content).shape, outline.shape));
    for key in declared.chain(common.map(|(key, _)| key.as_str())) {
        let inner: Vec<&Value> = sample.iter().filter_map(|value| value.get(key)).collect();
        if let Some(child) = outline.child(key, inner.first().copied(), content) {
            add_columns(content, child, &inner, &[keys, &[key.to_owned()]].concat(), columns);
        }
    }
}
