//! What holds for a whole campaign: whose it is, its roster and what can be bought.

use content::pack::bare;
use game::piece_keys::PieceKeys;
use serde_json::json;

use super::StoryForm;
use super::missions::{MOST_POINTS, carrying, gate, gate_offers};
use super::names::{in_words, named};
use super::sentence::{At, Named, Paragraph, Sentence, SentencePart, offer};

/// What a new recruit costs, until its author says.
const PRICE: i64 = 5;

fn member<'a>(at: &At<'a>) -> Sentence<'a> {
    let name = at.child("name").text(&in_words(at.key()), SentencePart::SHORT, false);
    let (parts, removal) =
        ([name, "is of the type".into(), at.child("type").choice(at.story.types(), None)], at.clear());
    Sentence::new(0, parts).with(at, move || vec![offer("Remove", [removal.clone()])])
}

impl StoryForm {
    /// Whether a campaign's pieces have levels.
    pub fn has_experience(&self) -> bool {
        self.has("/properties/carry/properties/experience")
    }

    /// A campaign's own settings.
    pub fn settings(&self) -> Vec<Paragraph<'_>> {
        vec![self.outline(), self.roster(), self.recruits(), self.declarations(), self.levels()]
    }

    /// The key, the type and the name of each member that a campaign starts with.
    pub fn founders(&self) -> Vec<(String, String, String)> {
        let founder = |(at, (key, name)): (At<'_>, Named)| (key, at.child("type").words().to_owned(), name);
        self.at("roster").children().into_iter().zip(named(&self.at("roster"), "name")).map(founder).collect()
    }

    /// The key and the type of each piece that would have joined the roster on some way to a mission.
    pub fn joiners_before(&self, mission: &str) -> Vec<(String, String)> {
        let (stops, mut earlier) = (self.stops(), vec![mission.to_owned()]);
        let leads_on = |earlier: &[String]| {
            let is_new = |stop: &&super::MissionNode| !earlier.contains(&stop.key);
            stops.iter().filter(is_new).find(|stop| stop.leads.iter().any(|lead| earlier.contains(&lead.to)))
        };
        while let Some(stop) = leads_on(&earlier) {
            earlier.push(stop.key.clone());
        }
        let mut joiners: Vec<(String, String)> = Vec::new();
        for stop in stops.iter().filter(|stop| stop.key != mission && earlier.contains(&stop.key)) {
            let Some(scenario) = stop.scenario.as_ref().and_then(|id| self.other(&id.kind, &id.id)) else {
                continue;
            };
            let pieces = scenario.pieces();
            let side = self.value["side"].as_str().map_or_else(|| scenario.side(0), str::to_owned);
            let survivors =
                pieces.iter().filter(|(_, owner)| self.value["carry"]["survivors"] == true && *owner == side);
            let named = self.at("missions").child(&stop.key).child("joins").children();
            for key in named.iter().map(At::words).chain(survivors.map(|(piece, _)| piece.key())) {
                let piece = pieces
                    .iter()
                    .find(|(piece, _)| piece.key() == key && joiners.iter().all(|(other, _)| other != key));
                joiners.extend(piece.map(|(piece, _)| (key.to_owned(), piece.child("type").words().to_owned())));
            }
        }
        joiners
    }

    /// The key and the name of each difficulty.
    pub fn difficulties(&self) -> Vec<(String, String)> {
        named(&self.at("difficulties"), "name")
    }

    fn outline(&self) -> Paragraph<'_> {
        let side = self.at("side");
        let spot = side.clone();
        let sides = move || {
            let mut sides: Vec<Named> = self.kin().iter().flat_map(Self::sides).collect();
            sides.sort();
            sides.dedup_by(|one, other| one.0 == other.0);
            let first = offer("the first side of each battle", [spot.clear()]);
            sides.into_iter().map(|(key, name)| offer(name, [spot.set(key)])).chain([first]).collect()
        };
        let shown = if side.is_set() {
            self.kin().first().map_or_else(|| in_words(side.words()), |kin| kin.side_name(side.words()))
        } else {
            "the first side of each battle".into()
        };
        let mut sentences = vec![
            Sentence::new(
                0,
                ["It is called".into(), self.at("name").text(&in_words(&self.entry.id), SentencePart::LINE, false)],
            ),
            Sentence::new(
                0,
                ["Description".into(), self.at("description").text("What it is about", SentencePart::LONG, false)],
            ),
            Sentence::new(0, ["The player is".into(), side.menu(shown, sides).into()]),
            Sentence::new(
                0,
                ["It starts with".into(), self.at("start").choice(self.mission_names(), Some("its first mission"))],
            ),
        ];
        if !self.pictures().is_empty() {
            sentences.push(Sentence::new(
                0,
                ["Behind its map is".into(), self.at("art").choice(self.pictures(), Some("no picture"))],
            ));
        }
        side.paragraph("Campaign", sentences)
    }

    fn roster(&self) -> Paragraph<'_> {
        let all = self.at("roster");
        let mut sentences: Vec<Sentence<'_>> = all.children().iter().map(member).collect();
        for field in ["damage", "experience"].into_iter().take(1 + usize::from(self.has_experience())) {
            let (at, words) = (self.at("carry").child(field), ["is kept", "is not kept"]);
            let (spot, shown) = (at.clone(), if *at.value() == false { words[1] } else { words[0] });
            let menu =
                at.menu(shown, move || vec![offer(words[0], [spot.set(true)]), offer(words[1], [spot.set(false)])]);
            sentences.push(Sentence::new(
                0,
                [SentencePart::Words(in_words(field)), menu.into(), "from battle to battle".into()],
            ));
        }
        sentences.push(Sentence::new(0, [carrying(&self.at("carry").child("survivors")), "join the roster".into()]));
        let cost = self.at("repair-cost").number(0, 0..=MOST_POINTS);
        sentences.push(Sentence::new(0, ["A whole repair costs".into(), cost, "points".into()]));
        let adding = all.clone();
        let members = move || {
            let keys = PieceKeys::of(self.snapshot.content());
            let enlist =
                |(id, name): Named| offer(name, [adding.child(keys.plain(bare(&id))).set(json!({"type": id}))]);
            self.types().into_iter().map(enlist).collect()
        };
        let additions = vec![all.menu("Add a member…", members)];
        Paragraph { additions, ..all.paragraph("Roster at the start", sentences) }
    }

    fn recruits(&self) -> Paragraph<'_> {
        let all = self.at("recruits");
        let mut sentences = Vec::new();
        for at in all.children() {
            let price = at.child("price").number(0, 0..=MOST_POINTS);
            let (parts, spot) = (
                [SentencePart::Words(format!("{} costs", self.type_name(at.key()))), price, "points".into()],
                at.clone(),
            );
            let more = at.child("more").open_menu("…", move |typed| gate_offers(&spot, typed));
            sentences.push(Sentence { more: Some(more), ..Sentence::new(0, parts) });
            sentences.extend(gate(&at));
        }
        let adding = all.clone();
        let offers = move || {
            let unlisted = self.types().into_iter().filter(|(id, _)| !adding.child(id).is_set());
            unlisted.map(|(id, name)| offer(name, [adding.child(id).set(json!({"price": PRICE}))])).collect()
        };
        Paragraph {
            additions: vec![all.menu("Put one on sale…", offers)],
            ..all.paragraph("On sale between missions", sentences)
        }
    }
}
