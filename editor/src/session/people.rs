//! The people at the screen: which sides they hold, whose eyes the window has, and what each has been told.

use std::collections::BTreeMap;
use std::sync::Arc;

use battle::Event;
use battle::view::View;
use content::Json;
use game::{Battle, SideQueries};
use serde::{Deserialize, Serialize};

use super::preview::Preview;

/// A save keeps so many of the latest events for each person.
const MOST_NOTED: usize = 200;

/// What a save holds for the window.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Note {
    preview: Preview,
    /// For each person's side, its guide and what has just happened.
    told: Vec<(usize, Vec<Event>)>,
}

/// What a person's game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaitingFor {
    /// The commands of the side that is shown.
    Awaited,
    /// Another person, who plays this side, to take the seat.
    HandOver(usize),
    /// The computer, or the playing out of a planned turn.
    Watching,
    Over,
}

/// By id, the health that each piece of a view lacks. One whose health is only reported is left out.
pub fn damage_in(view: &View) -> BTreeMap<String, f64> {
    let healths = view.pieces.iter().filter_map(|piece| Some((&piece.id, piece.gauges.first()?)));
    healths.filter(|(_, it)| it.note.is_empty()).map(|(id, it)| (id.clone(), it.max - it.value)).collect()
}

/// A person's game, as the window needs it.
pub struct Sitting {
    /// The side whose knowledge is shown.
    pub side: usize,
    pub stance: WaitingFor,
    /// For each side, its computer player, or `None` for a person.
    pub players: Arc<[Option<String>]>,
    /// The side whose computer player the battle is waiting for.
    pub thinker: Option<usize>,
    /// What the side has seen since it last ended a turn, up to its first command of this one.
    pub recap: Vec<Event>,
    /// Where turns are planned, what it saw as it ended that turn. No event tells what a script does to a ship.
    pub before: Option<Arc<View>>,
    /// What it has seen since that command.
    pub deeds: Vec<Event>,
    /// The `point` that stands.
    pub guide: Option<Event>,
    /// Whether it has given that command.
    pub has_acted: bool,
    /// Every line of dialogue that it has heard.
    pub said: Vec<Event>,
    pub queries: SideQueries,
}

#[derive(Clone)]
pub struct People {
    players: Arc<[Option<String>]>,
    pub side: usize,
    /// Where sides plan at once, those that have finished.
    ready: Vec<usize>,
    /// The events of each step, secret or not.
    story: Vec<Arc<[Event]>>,
    /// For each side, the steps of its recap. They run to the end of the story until it gives a command.
    recaps: Vec<(usize, Option<usize>)>,
    /// By side.
    before: BTreeMap<usize, Arc<View>>,
}

impl People {
    /// `None` if no person holds a side.
    pub fn new(battle: &Battle, held: &[usize]) -> Option<Self> {
        let player = |side| (!held.contains(&side)).then(|| battle.player_of(side));
        let players: Arc<[Option<String>]> = (0..battle.sides().len()).map(player).collect();
        let (side, recaps) = (players.iter().position(Option::is_none)?, vec![(0, None); players.len()]);
        let mut people = Self { players, side, ready: Vec::new(), story: Vec::new(), recaps, before: BTreeMap::new() };
        let note = battle.note.as_deref().and_then(|note| Note::deserialize(note).ok()).unwrap_or_default();
        for (side, mut events) in note.told {
            let others: Vec<usize> = (0..people.players.len()).filter(|other| *other != side).collect();
            events.truncate(MOST_NOTED + 1);
            events.iter_mut().for_each(|event| event.hidden_from.clone_from(&others));
            people.hear(&events);
        }
        Some(people)
    }

    /// For a save, with the view of the side that is shown.
    pub fn note(&self, battle: &Battle, view: &View) -> Json {
        let told = |side: usize| {
            let Sitting { recap, deeds, guide, .. } = Self { side, ..self.clone() }.sitting(battle);
            let mut events = [recap, deeds].concat();
            events.retain(|event| !matches!(event.kind.as_str(), "say" | "point"));
            events.drain(..events.len().saturating_sub(MOST_NOTED));
            events.iter_mut().for_each(|event| drop(event.data.shift_remove("modifiers")));
            (side, guide.into_iter().chain(events).collect())
        };
        let mut preview = Preview::of(view);
        if self.held().len() > 1 && SideQueries::new(battle.clone(), self.side).has_secrets() {
            (preview.rows, preview.dots) = Default::default();
        }
        let note = Note { preview, told: self.held().into_iter().map(told).collect() };
        content::text::with_messages(|| serde_json::json!(note))
    }

    pub fn held(&self) -> Vec<usize> {
        self.players.iter().enumerate().filter(|(_, player)| player.is_none()).map(|(side, _)| side).collect()
    }

    /// The person's side that the battle is waiting for.
    pub fn awaited(&self, battle: &Battle) -> Option<usize> {
        self.held().into_iter().find(|side| battle.awaits(*side) && !self.ready.contains(side))
    }

    pub fn stance(&self, battle: &Battle) -> WaitingFor {
        match self.awaited(battle) {
            _ if battle.ending().is_some() => WaitingFor::Over,
            Some(side) if side == self.side => WaitingFor::Awaited,
            Some(side) => WaitingFor::HandOver(side),
            None => WaitingFor::Watching,
        }
    }

    pub fn knows(&self, event: &Event) -> bool {
        !event.hidden_from.contains(&self.side)
    }

    /// All that the shown side has been told.
    pub fn told(&self) -> impl Iterator<Item = &Event> {
        self.story.iter().flat_map(|step| step.iter()).filter(|event| self.knows(event))
    }

    pub fn hear(&mut self, events: &[Event]) {
        self.story.extend((!events.is_empty()).then(|| events.into()));
    }

    /// The shown side is about to give a command.
    pub fn close_recap(&mut self) {
        if let Some((_, end)) = self.recaps.get_mut(self.side) {
            end.get_or_insert(self.story.len());
        }
    }

    /// The shown side is about to end its turn or, if it `is_planned`, its planning.
    pub fn finish(&mut self, battle: &Battle, is_planned: bool) {
        if is_planned && let Ok(view) = battle.view(Some(self.side)) {
            self.before.insert(self.side, view.into());
        }
        if let Some(recap) = self.recaps.get_mut(self.side) {
            *recap = (self.story.len(), None);
        }
        self.ready.extend(is_planned.then_some(self.side));
    }

    /// The battle has moved on from the planning.
    pub fn advance(&mut self) {
        self.ready.clear();
    }

    /// Turns to the next person at once, if nothing need be kept from the last.
    pub fn turn_openly(&mut self, battle: &Battle) {
        if let WaitingFor::HandOver(side) = self.stance(battle)
            && !SideQueries::new(battle.clone(), side).has_secrets()
        {
            self.side = side;
        }
    }

    pub fn sitting(&self, battle: &Battle) -> Sitting {
        let (start, end) = self.recaps.get(self.side).copied().unwrap_or_default();
        let known = |steps: std::ops::Range<usize>| {
            let events = self.story.get(steps).unwrap_or_default().iter().flat_map(|step| step.iter());
            events.filter(|event| self.knows(event)).cloned().collect()
        };
        let acted = end.unwrap_or(self.story.len());
        Sitting {
            side: self.side,
            stance: self.stance(battle),
            players: self.players.clone(),
            thinker: (0..self.players.len()).find(|side| battle.awaits(*side) && !self.held().contains(side)),
            recap: known(start..acted),
            deeds: known(acted..self.story.len()),
            guide: self.told().filter(|event| event.kind == "point").last().filter(|it| !it.text.is_empty()).cloned(),
            before: self.before.get(&self.side).cloned(),
            has_acted: end.is_some(),
            said: self.told().filter(|event| event.kind == "say").cloned().collect(),
            queries: SideQueries::new(battle.clone(), self.side),
        }
    }
}
