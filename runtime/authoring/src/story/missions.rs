//! One mission of a campaign: its battle, its words, where it leads and what it earns.

use battle::actions::ActionKind;
use battle::story::Alternative;
use content::SCENARIOS;

use super::graph::{LinkKind, MISSIONS};
use super::names::MOST_PIECES;
use super::sentence::{At, MenuItem, Named, Paragraph, Sentence, SentencePart, offer};
use super::{StoryForm, variables};

pub const MOST_POINTS: i64 = 1_000_000;

impl StoryForm {
    pub(super) fn pictures(&self) -> Vec<Named> {
        let files = self.snapshot.file_choices().into_iter().filter(|file| self.snapshot.picture(file).is_some());
        files.map(|file| (file.clone(), content::pack::bare(&file).to_owned())).collect()
    }

    /// All about a campaign's mission but its scenario's own objectives and events.
    pub fn mission(&self, key: &str) -> Vec<Paragraph<'_>> {
        let at = self.at(MISSIONS).child(key);
        let scenario = self.other(SCENARIOS, at.child("scenario").words());
        let objectives = scenario.as_ref().map(Self::objective_names).unwrap_or_default();
        let mut paragraphs = vec![setting(&at), ways(&at, &objectives)];
        paragraphs.extend(scenario.map(|scenario| spoils(&at, &scenario)));
        paragraphs
    }
}

fn setting<'a>(at: &At<'a>) -> Paragraph<'a> {
    let (story, scenario) = (at.story, at.child("scenario"));
    let passage =
        |lead: &str, at: At<'a>, hint| Sentence::new(0, [lead.into(), at.text(hint, SentencePart::LONG, false)]);
    let mut sentences = vec![
        Sentence::new(
            0,
            ["It is called".into(), at.child("name").text(&story.mission_name(at), SentencePart::LINE, false)],
        ),
        Sentence::new(
            0,
            ["Its battle is".into(), scenario.choice(story.entries(SCENARIOS), Some("none: an interlude"))],
        ),
        passage("Briefing", at.child("briefing"), "What the player reads first"),
    ];
    if scenario.is_set() {
        sentences.push(passage(
            "After a victory",
            at.child("debriefing").child("victory"),
            "What the player reads then",
        ));
        sentences.push(passage("After a defeat", at.child("debriefing").child("defeat"), "What the player reads then"));
    }
    if !story.pictures().is_empty() {
        sentences.push(Sentence::new(
            0,
            ["It shows".into(), at.child("picture").choice(story.pictures(), Some("no picture"))],
        ));
    }
    Paragraph { field: at.child("scenario").field(), ..at.paragraph("Story", sentences) }
}

/// When a choice or a recruit is on offer.
pub fn gate<'a>(at: &At<'a>) -> Vec<Sentence<'a>> {
    let needs = Some(at.child("needs")).filter(At::is_set).map(|needs| {
        Sentence::new(1, ["only after winning".into(), needs.several(at.story.mission_names(), "nothing")])
    });
    needs.into_iter().chain(variables::conditions(&at.child("if"), 1)).collect()
}

pub fn gate_offers(at: &At<'_>, typed: &str) -> Vec<MenuItem> {
    let first = at.story.mission_names().into_iter().next().map(|(key, _)| key);
    let needs =
        at.child("needs").option(["Only after a mission is won", "Whichever missions are won"], Vec::from_iter(first));
    [offer("Remove", [at.clear()]), needs]
        .into_iter()
        .chain(variables::testings(&at.child("if"), "only if ", typed))
        .collect()
}

fn choice<'a>(at: &At<'a>) -> Vec<Sentence<'a>> {
    let spot = at.clone();
    let offers = move |typed: &str| {
        let put = |verb: ActionKind, name: &str, value| Some(spot.child(verb.field()).child(name).set(value));
        gate_offers(&spot, typed).into_iter().chain(variables::writings(spot.story, typed, put)).collect()
    };
    let lead = ["The player may choose".into(), at.child("next").choice(at.story.mission_names(), None)];
    let first = Sentence { more: Some(at.child("more").open_menu("…", offers)), ..Sentence::new(0, lead) };
    let text = Sentence::new(
        1,
        ["which reads".into(), at.child("text").text("that mission's name", SentencePart::LINE, false)],
    );
    [first, text].into_iter().chain(gate(at)).chain(variables::effects(at, 1)).collect()
}

fn branch<'a>(at: &At<'a>, objectives: &[Named]) -> Vec<Sentence<'a>> {
    let results = [("defeat", "a defeat"), ("either", "either result"), ("victory", "a victory")];
    let results: Vec<Named> = results.map(|(value, words)| (value.to_owned(), words.to_owned())).into();
    let mut after = at.child("after").choice(results, None);
    if let (SentencePart::Menu(menu), false) = (&mut after, at.child("after").is_set()) {
        menu.shown = "a victory".into();
    }
    let met = objectives.iter().map(|(key, name)| (key.clone(), format!("with {name} met"))).collect();
    let parts = [
        "After".into(),
        after,
        at.child("met").choice(met, Some("whatever objectives were met")),
        "branch to".into(),
        at.child("next").choice(at.story.mission_names(), None),
    ];
    let spot = at.clone();
    let offers = move |typed: &str| {
        [offer("Remove", [spot.clear()])]
            .into_iter()
            .chain(variables::testings(&spot.child("if"), "only if ", typed))
            .collect()
    };
    let first = Sentence { more: Some(at.child("more").open_menu("…", offers)), ..Sentence::new(0, parts) };
    let is_bare = ["met", "if", "after"].iter().all(|field| !at.child(field).is_set());
    let warning =
        is_bare.then(|| Sentence::new(1, ["It is always taken, until it has an objective or a condition.".into()]));
    [first].into_iter().chain(warning).chain(variables::conditions(&at.child("if"), 1)).collect()
}

/// In the order in which they are tried.
fn ways<'a>(at: &At<'a>, objectives: &[Named]) -> Paragraph<'a> {
    let (story, is_battle) = (at.story, at.child("scenario").is_set());
    let mut sentences: Vec<_> = at.child("branches").children().iter().flat_map(|at| branch(at, objectives)).collect();
    sentences.extend(at.child("choices").children().iter().flat_map(choice));
    let lead = match (sentences.is_empty(), is_battle) {
        (true, true) => "A victory leads to",
        (false, true) => "Failing those, a victory leads to",
        (true, false) => "It leads to",
        (false, false) => "Failing those, it leads to",
    };
    let next = |field: &str, end| at.child(field).choice(story.mission_names(), Some(end));
    sentences.push(Sentence::new(0, [lead.into(), next("victory", "winning the campaign")]));
    if is_battle {
        sentences.push(Sentence::new(0, ["A defeat leads to".into(), next("defeat", "losing the campaign")]));
    }
    let adding = |(field, words, way): (&str, &str, LinkKind)| {
        let from = at.key().to_owned();
        let to = move |(key, name): Named| offer(name, [story.connect(&from, way, &key)]);
        at.child(field).menu(words, move || story.mission_names().into_iter().map(&to).collect())
    };
    let additions =
        [("choices", "Add a choice…", LinkKind::Choice), ("branches", "Add a branch…", LinkKind::Branch)].map(adding);
    Paragraph {
        additions: additions.into(),
        field: at.child("choices").field(),
        ..at.paragraph("What follows", sentences)
    }
}

/// The choice of who goes on from a battle, at `carry.survivors`.
pub fn carrying<'a>(at: &At<'a>) -> SentencePart<'a> {
    let (spot, words) = (at.clone(), ["All survivors", "Only the survivors that a mission names"]);
    let shown = if *at.value() == true { words[0] } else { words[1] };
    at.menu(shown, move || vec![offer(words[0], [spot.set(true)]), offer(words[1], [spot.set(false)])]).into()
}

fn spoils<'a>(at: &At<'a>, scenario: &StoryForm) -> Paragraph<'a> {
    let points = |at: &At<'a>| [at.number(0, -MOST_POINTS..=MOST_POINTS), "points".into()];
    let mut sentences =
        vec![Sentence::new(0, ["A victory earns".into()].into_iter().chain(points(&at.child("reward"))))];
    for (key, name) in scenario.objective_names() {
        let lead = SentencePart::Words(format!("Meeting {name} earns"));
        sentences.push(Sentence::new(0, [lead].into_iter().chain(points(&at.child("bonuses").child(key)))));
    }
    let side = at.story.value["side"].as_str().map_or_else(|| scenario.side(0), str::to_owned);
    let pieces = |is_own: bool| -> Vec<Named> {
        let all = scenario.pieces().into_iter().filter(|(_, owner)| (*owner == side) == is_own);
        all.map(|(piece, _)| (piece.key().to_owned(), scenario.piece_name(piece.key()))).collect()
    };
    // Another side's piece joins only if it changes sides, which nothing but an event brings about for sure.
    let can_defect = scenario.actions().iter().any(|action| action.child("change-side").is_set());
    let is_listed = |key: &String| at.child("joins").children().iter().any(|joiner| joiner.words() == key);
    let defectors = pieces(false).into_iter().filter(|(key, _)| can_defect || is_listed(key));
    let joiners =
        pieces(true).into_iter().chain(defectors.map(|(key, name)| (key, format!("{name}, if it changes sides"))));
    let survivors = at.story.at("carry").child("survivors");
    sentences.push(match *survivors.value() == true {
        true => Sentence::new(0, [carrying(&survivors), "join the roster".into()]),
        false => {
            let SentencePart::Menu(menu) = at.child("joins").several(joiners.collect(), "none") else {
                return at.paragraph("", sentences);
            };
            let everyone = move || vec![offer("all survivors, in every mission", [survivors.set(true)])];
            Sentence::new(0, ["Survivors who join the roster:".into(), menu.and(everyone).into()])
        }
    });
    let (most, stand_ins) = (at.child("deploy").child("max"), at.child("deploy").child("stand-ins"));
    let parts = match most.is_set() {
        true => vec!["The player deploys up to".into(), most.number(0, 0..=MOST_PIECES), "of the roster".into()],
        false => vec!["The player may deploy all of the roster".into()],
    };
    sentences.push(
        Sentence::new(0, parts).with(&at.child("deploy"), move || vec![most.option(["Set a limit", "No limit"], 4)]),
    );
    sentences.push(Sentence::new(1, ["in the places of".into(), stand_ins.several(pieces(true), "no piece")]));
    Paragraph { field: at.child("joins").field(), ..at.paragraph("Points and roster", sentences) }
}
