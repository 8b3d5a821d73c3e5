//! What a scenario's sentences can name: its sides, pieces, objectives and answers, and places.

use std::collections::BTreeSet;

use content::diagnostic::{capitalised, listed};
use content::pack::bare;
use serde_json::json;

use super::StoryForm;
use super::sentence::{At, Menu, MenuItem, Named, SentencePart, offer};
use crate::trial::piece_kind;

/// The furthest that a place reaches.
pub const WIDEST: i64 = 100;
pub const MOST_PIECES: i64 = content::limits::PIECES as i64;
pub const LAST_TURN: i64 = 10_000;

/// `Second wave` for `second-wave`.
pub fn in_words(key: &str) -> String {
    capitalised(&bare(key).replace('-', " "))
}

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
        let mut usable = self.snapshot.choices(kind);
        usable.retain(|listed| !listed.is_abstract);
        usable.sort_by_key(|listed| !listed.is_own);
        usable.into_iter().map(|listed| (listed.entry.id.clone(), capitalised(&listed.name))).collect()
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
    [at.child("at").cell()].into_iter().chain(reach.into_iter().filter(|_| at.child("within").is_set())).collect()
}

pub fn place_option(at: &At<'_>) -> MenuItem {
    at.child("within").option(["Count the cells round it too", "Only that one cell"], 1)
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
    let sort = if kind.is_set() { in_words(kind.words()) } else { noun.to_owned() };
    let mut shown = match keys.is_empty() {
        true => format!("{} {sort}", if count.value().is_number() { "any" } else { all }),
        false => listed(keys.iter().map(|key| in_words(key))),
    };
    shown.extend(tag.is_set().then(|| format!(" tagged {}", tag.words())));
    shown.extend(side.is_set().then(|| format!(" of {}", in_words(side.words()))));
    let spot = at.clone();
    let offers = move || {
        let (named, kind, tag) = (spot.child("pieces"), spot.child("type"), spot.child("tag"));
        let only = |change| [named.clear(), kind.clear(), tag.clear()].into_iter().chain(change);
        let mut offers = vec![offer(format!("{all} {noun}"), only(None))];
        offers.extend(story.sides().into_iter().map(|(key, name)| offer(format!("of {name}"), [side.set(key)])));
        offers.extend(side.is_set().then(|| offer("of any side", [side.clear()])));
        let pieces = story.pieces();
        for (piece, owner) in &pieces {
            let note = format!("{} {}", in_words(owner), bare(piece.child("type").words()));
            // The same key may be on two sides, and a side that is not its own would leave none.
            let is_shared = pieces.iter().any(|(other, theirs)| other.key() == piece.key() && theirs != owner);
            let whose = if is_shared && !owner.is_empty() { side.set(owner.as_str()) } else { side.clear() };
            offers.push(
                offer(in_words(piece.key()), only(Some(named.set(json!([piece.key()])))).chain([whose])).noted(&note),
            );
            if !keys.is_empty() && !keys.iter().any(|key| key == piece.key()) {
                offers.push(
                    offer(format!("and {}", in_words(piece.key())), [named.child(keys.len()).set(piece.key())])
                        .noted(note),
                );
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
