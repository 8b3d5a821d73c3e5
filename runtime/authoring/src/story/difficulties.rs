//! A campaign's levels of difficulty: other starting values, and specials for one side or the other.

use content::pack::{bare, to_kebab};
use content::{SCENARIOS, SPECIALS};
use serde_json::json;

use super::missions::MOST_POINTS;
use super::names::in_words;
use super::sentence::{At, Paragraph, Sentence, SentencePart, offer};
use super::{StoryForm, variables};
use crate::{Attachable, EntryId};

/// Each field that patches sides, and whose it is.
const SIDES: [(&str, &str); 2] = [("player", "the player's side"), ("enemies", "each enemy side")];
const USUAL: [&str; 3] = ["normal", "easy", "hard"];

impl StoryForm {
    fn specials_of_sides(&self) -> Vec<Attachable> {
        self.snapshot.attachables(&EntryId::new(SCENARIOS, "").field(&["sides", "", SPECIALS]))
    }

    pub(super) fn levels(&self) -> Paragraph<'_> {
        let all = self.at("difficulties");
        let mut sentences: Vec<_> = all.children().iter().flat_map(level).collect();
        if all.children().len() > 1 {
            let usual = self.at("default-difficulty").choice(self.difficulties(), Some("the first"));
            sentences.push(Sentence::new(0, ["Unless the player chooses, it is".into(), usual]));
        }
        let adding = all.clone();
        let offers = move |typed: &str| {
            let keys = USUAL.map(str::to_owned).into_iter().chain([to_kebab(typed)]);
            let keys = keys.filter(|key| !key.is_empty() && !adding.child(key).is_set());
            keys.map(|key| offer(in_words(&key), [adding.child(key).set(json!({}))])).collect()
        };
        Paragraph {
            additions: vec![all.open_menu("Add a difficulty…", offers)],
            ..all.paragraph("Difficulties", sentences)
        }
    }
}

fn level<'a>(at: &At<'a>) -> Vec<Sentence<'a>> {
    let (story, spot) = (at.story, at.clone());
    let offers = move || {
        let usual = Some(story.at("default-difficulty")).filter(|usual| usual.words() == spot.key());
        let mut offers = vec![offer("Remove", usual.map(|usual| usual.clear()).into_iter().chain([spot.clear()]))];
        for special in story.specials_of_sides() {
            let key = if special.is_ready_made { bare(&special.id) } else { &special.id };
            let give = |(field, whose)| {
                let attachment = Some(spot.child(field).child(SPECIALS).child(key)).filter(|field| !field.is_set())?;
                Some(
                    offer(format!("{} for {whose}", special.name), [attachment.set(json!({}))])
                        .noted(&special.description),
                )
            };
            offers.extend(SIDES.into_iter().filter_map(give));
        }
        let starts = story.variables().into_iter().map(|(name, start)| (spot.child("variables").child(name), start));
        let starts = starts.filter(|(field, _)| !field.is_set());
        offers.extend(
            starts.map(|(field, start)| offer(format!("Another start for {}", field.key()), [field.set(start)])),
        );
        offers
    };
    let description = at.child("description").text("what it changes, for the player", SentencePart::LINE, false);
    let mut sentences =
        vec![Sentence::new(0, [SentencePart::Words(format!("{}:", in_words(at.key()))), description]).with(at, offers)];
    let starts = at.child("variables").children();
    sentences.extend(starts.iter().map(|field| Sentence { depth: 1, ..variables::declaration(field) }));
    for (field, whose) in SIDES {
        sentences.extend(at.child(field).child(SPECIALS).children().iter().map(|child| attachment(child, whose)));
    }
    sentences.extend(
        at.child("patch").is_set().then(|| Sentence::new(1, ["It has a patch too, which its form shows.".into()])),
    );
    sentences
}

/// With those of its parameters that are whole numbers.
fn attachment<'a>(at: &At<'a>, whose: &str) -> Sentence<'a> {
    let special = at
        .story
        .specials_of_sides()
        .into_iter()
        .find(|special| special.id == at.key() || bare(&special.id) == at.key());
    let mut parts = vec![SentencePart::Words(format!("{whose} has {}", in_words(at.key())))];
    for (key, usual) in special
        .iter()
        .flat_map(|special| &special.params)
        .filter_map(|(key, usual)| Some((key, usual.as_ref()?.as_i64()?)))
    {
        parts.extend([
            SentencePart::Words(key.replace('-', " ")),
            at.child(key).number(usual, -MOST_POINTS..=MOST_POINTS),
        ]);
    }
    let removal = at.clear();
    Sentence::new(1, parts).with(at, move || vec![offer("Remove", [removal.clone()])])
}
