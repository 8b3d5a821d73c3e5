//! What a scenario's sentences can name: its sides, pieces, objectives and answers, and places.

use std::collections::BTreeSet;

pub use battle::story::in_words;
use content::diagnostic::listed;
use serde_json::json;

use super::StoryForm;
use super::sentence::{At, Menu, MenuItem, Named, SentencePart, offer};
use crate::trial::piece_kind;

/// The furthest that a place reaches.
pub const WIDEST: i64 = 100;
pub const MOST_PIECES: i64 = content::limits::PIECES as i64;
pub const LAST_TURN: i64 = 10_000;

/// Each key of a map, called by the text under `field` or else by itself.
pub fn named(map: &At<'_>, field: &str) -> Vec<Named> {
    let name = |at: &At<'_>| at.value()[field].as_str().map_or_else(|| in_words(at.key()), str::to_owned);
    map.children().iter().map(|at| (at.key().to_owned(), name(at))).collect()
}

impl StoryForm {
    pub(super) fn sides(&self) -> Vec<Named> {
        if self.is_special() { vec![("self".into(), "its side".into())] } else { named(&self.at("sides"), "name") }
    }

    /// The key of a side, by its place.
    pub(super) fn side(&self, place: usize) -> String {
        let sides = self.sides();
        sides.get(place).or(sides.first()).map(|(key, _)| key.clone()).unwrap_or_default()
    }

    pub(super) fn actions(&self) -> Vec<At<'_>> {
        let doers = ["events", "orders"].into_iter().flat_map(|section| self.at(section).children());
        doers.flat_map(|doer| doer.child("do").children()).collect()
    }

    /// Those on the map, in buildings and yet to come, each with its side's key.
    pub(super) fn pieces(&self) -> Vec<(At<'_>, String)> {
        let sides = self.at("sides").children().into_iter().map(|side| (side.child("pieces"), side.key().to_owned()));
        let stores = self.at("buildings").children().into_iter();
        let stores = stores.map(|building| (building.child("stored"), building.child("owner").words().to_owned()));
        let late = self.actions().into_iter().map(|action| action.child("reinforce"));
        let late = late.map(|wave| (wave.child("pieces"), wave.child("side").words().to_owned()));
        let lists = sides.chain(stores).chain(late);
        lists.flat_map(|(list, side)| list.children().into_iter().map(move |piece| (piece, side.clone()))).collect()
    }

    pub(super) fn objective_names(&self) -> Vec<Named> {
        named(&self.at("objectives"), "")
    }

    pub(super) fn answers(&self) -> Vec<Named> {
        self.actions().iter().flat_map(|action| named(&action.child("answers"), "text")).collect()
    }

    /// The entries of a kind that can be used.
    pub(super) fn entries(&self, kind: &str) -> Vec<Named> {
        self.snapshot.usable(kind).into_iter().map(|listed| (listed.entry.id.clone(), listed.title.clone())).collect()
    }

    /// What the piece with a key is called.
    pub(super) fn piece_name(&self, key: &str) -> String {
        let pieces = self.pieces();
        let piece = pieces.iter().find(|(piece, _)| piece.key() == key);
        piece.map_or_else(|| in_words(key), |(piece, _)| self.snapshot.piece_title(key, piece.value()))
    }

    pub(super) fn type_name(&self, id: &str) -> String {
        self.snapshot.title(&crate::EntryId::new(piece_kind(&self.snapshot).unwrap_or_default(), id))
    }

    pub(super) fn side_name(&self, key: &str) -> String {
        self.sides().into_iter().find(|(other, _)| other == key).map_or_else(|| in_words(key), |(_, name)| name)
    }

    /// The key and the name of each of a scenario's regions.
    pub(super) fn regions(&self) -> Vec<Named> {
        named(&self.at("regions"), "name")
    }

    /// The types of ship or unit, each with its qualified id and its name.
    pub fn types(&self) -> Vec<(String, String)> {
        self.entries(piece_kind(&self.snapshot).unwrap_or_default())
    }

    pub(super) fn tags(&self) -> BTreeSet<String> {
        let kind = piece_kind(&self.snapshot).and_then(|kind| self.snapshot.content().kind(kind));
        kind.into_iter().flat_map(|kind| kind.entries()).flat_map(|entry| entry.tags()).map(Into::into).collect()
    }
}

/// A side that is the first unless it is given.
pub fn side<'a>(at: &At<'a>) -> SentencePart<'a> {
    let others = at.parties().into_iter().skip(1).map(|(word, name)| (word, format!("{name}'s side")));
    let mut part = at.choice(at.story.sides().into_iter().chain(others).collect(), None);
    if let (SentencePart::Menu(menu), Some((_, first)), false) = (&mut part, at.story.sides().first(), at.is_set()) {
        menu.shown.clone_from(first);
    }
    part
}

pub fn place<'a>(at: &At<'a>) -> Vec<SentencePart<'a>> {
    let reach = ["or within".into(), at.child("within").number(0, 0..=WIDEST), "of it".into()];
    let region = at.child("region");
    let centre = if region.is_set() { region.choice(at.story.regions(), None) } else { at.child("at").cell() };
    [centre].into_iter().chain(reach.into_iter().filter(|_| at.child("within").is_set())).collect()
}

pub fn place_options(at: &At<'_>) -> Vec<MenuItem> {
    let (cell, region) = (at.child("at"), at.child("region"));
    let regions = at.story.regions().into_iter().filter(|_| !region.is_set());
    let mut offers =
        vec![at.child("within").option(["Count the cells round it too", "Do not count the cells round it"], 1)];
    offers.extend(regions.map(|(key, name)| offer(format!("In the region {name}"), [cell.clear(), region.set(key)])));
    offers.extend(region.is_set().then(|| offer("In one cell", [region.clear(), cell.set(at.story.landmark())])));
    offers
}

pub fn count_option(at: &At<'_>) -> MenuItem {
    at.child("count").option(["Say how many pieces", "Do not count the pieces"], 2)
}

/// Which pieces are meant. `all` and `noun` word it when none is named, as "any" and "piece" do.
pub fn which<'a>(at: &At<'a>, all: &'static str, noun: &'static str) -> Vec<SentencePart<'a>> {
    let count = at.child("count");
    let counted = [count.number(1, 1..=MOST_PIECES), "of".into()].into_iter().filter(|_| count.is_set());
    counted.chain([filter(at, all, noun).into()]).collect()
}

/// The pieces of a scenario by their keys, type, tag and side.
pub fn filter<'a>(at: &At<'a>, all: &'static str, noun: &'static str) -> Menu<'a> {
    let (story, count) = (at.story, at.child("count"));
    let keys: Vec<String> = at.child("pieces").children().iter().map(|key| key.words().to_owned()).collect();
    let (kind, tag, side) = (at.child("type"), at.child("tag"), at.child("side"));
    let sort = if kind.is_set() { story.type_name(kind.words()) } else { noun.to_owned() };
    let mut shown = match keys.is_empty() {
        true => format!("{} {sort}", if count.value().is_number() { "any" } else { all }),
        false => listed(keys.iter().map(|key| story.piece_name(key))),
    };
    shown.extend(tag.is_set().then(|| format!(" tagged {}", tag.words())));
    shown.extend(side.is_set().then(|| format!(" of {}", story.side_name(side.words()))));
    let spot = at.clone();
    let offers = move || {
        let (named, kind, tag) = (spot.child("pieces"), spot.child("type"), spot.child("tag"));
        let only = |change| [named.clear(), kind.clear(), tag.clear()].into_iter().chain(change);
        let mut offers = vec![offer(format!("{all} {noun}"), only(None))];
        offers.extend(story.sides().into_iter().map(|(key, name)| offer(format!("of {name}"), [side.set(key)])));
        offers.extend(side.is_set().then(|| offer("of any side", [side.clear()])));
        let pieces = story.pieces();
        for (piece, owner) in &pieces {
            let note = format!("{}, {}", story.side_name(owner), story.type_name(piece.child("type").words()));
            let name = story.snapshot.piece_title(piece.key(), piece.value());
            // The same key may be on two sides, and a side that is not its own would leave none.
            let is_shared = pieces.iter().any(|(other, theirs)| other.key() == piece.key() && theirs != owner);
            let whose = if is_shared && !owner.is_empty() { side.set(owner.as_str()) } else { side.clear() };
            offers.push(offer(&name, only(Some(named.set(json!([piece.key()])))).chain([whose])).noted(&note));
            if !keys.is_empty() && !keys.iter().any(|key| key == piece.key()) {
                offers.push(offer(format!("and {name}"), [named.child(keys.len()).set(piece.key())]).noted(note));
            }
        }
        let of_type = |(id, name): Named| offer(format!("{all} {name}"), only(Some(kind.set(id)))).noted("type");
        let tagged = |label: String| offer(format!("{all} {noun} tagged {label}"), only(Some(tag.set(label))));
        offers
            .into_iter()
            .chain(story.types().into_iter().map(of_type))
            .chain(story.tags().into_iter().map(tagged))
            .collect()
    };
    at.child("which").menu(shown, offers)
}
