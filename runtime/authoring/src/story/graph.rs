//! A campaign's missions and the ways between them, to draw, drag and connect.

use std::collections::BTreeMap;

use content::SCENARIOS;
use content::pack::bare;
use serde::Deserialize;
use serde_json::json;

use super::names::in_words;
use super::sentence::{At, FieldEdit, Named};
use super::{CAMPAIGNS, StoryForm};
use crate::{Edit, EntryId, Snapshot};

pub const MISSIONS: &str = "missions";
/// Missions without a place are laid out in so many columns, and then turn back.
const COLUMNS: usize = 5;

/// What takes the player from one mission to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// A victory.
    Victory,
    /// A defeat or a draw.
    Defeat,
    /// The player's choice.
    Choice,
    /// An objective met, or a condition.
    Branch,
}

/// A way on from a mission.
#[derive(Clone, Debug)]
pub struct MissionLink {
    /// Its sort.
    pub way: LinkKind,
    /// The key of the mission that it leads to.
    pub to: String,
    /// A few words for its arrow.
    pub label: String,
    /// What removes it.
    pub removal: FieldEdit,
}

/// A mission.
#[derive(Clone, Debug)]
pub struct MissionNode {
    /// Its key.
    pub key: String,
    /// What the player sees it called.
    pub name: String,
    /// `None` for an interlude.
    pub scenario: Option<EntryId>,
    /// Across and down, in percent: its own, or else one that suits its place in the campaign.
    pub at: [i32; 2],
    /// Whether the campaign begins with it.
    pub is_start: bool,
    /// Where it can lead.
    pub leads: Vec<MissionLink>,
}

fn leads(mission: &At<'_>) -> Vec<MissionLink> {
    let lead = |way, to: &At<'_>, whole: &At<'_>, label: String| {
        Some(MissionLink { way, to: to.value().as_str()?.to_owned(), label, removal: whole.clear() })
    };
    let plain = [(LinkKind::Victory, "victory"), (LinkKind::Defeat, "defeat")]
        .into_iter()
        .map(|(way, field)| lead(way, &mission.child(field), &mission.child(field), field.into()));
    let choices = mission.child("choices").children().into_iter().map(|choice| {
        lead(
            LinkKind::Choice,
            &choice.child("next"),
            &choice,
            choice.value()["text"].as_str().unwrap_or("choice").into(),
        )
    });
    let branches = mission.child("branches").children().into_iter().map(|branch| {
        let tested = branch.child("if").children().first().map(|variable| variable.key().to_owned());
        let cause = branch.value()["met"].as_str().map(str::to_owned).or(tested);
        lead(
            LinkKind::Branch,
            &branch.child("next"),
            &branch,
            cause.map_or("always".into(), |cause| format!("if {}", cause.replace('-', " "))),
        )
    });
    plain.chain(choices).chain(branches).flatten().collect()
}

/// Each mission's column is the fewest steps that lead to it.
fn lay_out(stops: &[MissionNode]) -> Vec<[i32; 2]> {
    let mut depths: BTreeMap<&str, usize> = BTreeMap::new();
    for first in stops.iter().filter(|stop| stop.is_start).chain(stops) {
        let mut waiting = std::collections::VecDeque::from([(first, 0)]);
        while let Some((stop, depth)) = waiting.pop_front() {
            if !depths.contains_key(stop.key.as_str()) {
                depths.insert(&stop.key, depth);
                let next = stops.iter().filter(|other| stop.leads.iter().any(|lead| lead.to == other.key));
                waiting.extend(next.map(|other| (other, depth + 1)));
            }
        }
    }
    let depth = |stop: &MissionNode| depths.get(stop.key.as_str()).copied().unwrap_or(0);
    let length = stops.iter().map(depth).max().unwrap_or(0) + 1;
    let (columns, bands) = (length.min(COLUMNS), length.div_ceil(COLUMNS));
    let place = |(index, stop): (usize, &MissionNode)| {
        let (band, step) = (depth(stop) / COLUMNS, depth(stop) % COLUMNS);
        let column = if band % 2 == 0 { step } else { columns - 1 - step };
        let peers = |others: &[MissionNode]| others.iter().filter(|other| depth(other) == depth(stop)).count();
        let (row, rows) = (peers(stops.get(..index).unwrap_or_default()), peers(stops));
        [(200 * column + 100) / (2 * columns), (100 * band + (200 * row + 100) / (2 * rows)) / bands]
            .map(|percent| percent as i32)
    };
    stops.iter().enumerate().map(place).collect()
}

impl StoryForm {
    /// The edit that makes a campaign, with one mission to begin with.
    pub fn new_campaign(snapshot: &Snapshot, name: &str, scenario: Option<&str>) -> Edit {
        let id = snapshot.free_id(CAMPAIGNS, name);
        let mut mission: serde_json::Value = scenario.iter().map(|scenario| ("scenario", *scenario)).collect();
        mission["at"] = json!([10, 50]);
        let fields =
            json!({"name": name, "carry": {"survivors": true}, MISSIONS: {scenario.map_or("prologue", bare): mission}});
        Edit::Create { kind: CAMPAIGNS.into(), id, fields }
    }

    pub(super) fn mission_name(&self, mission: &At<'_>) -> String {
        let scenario =
            self.snapshot.content().kind(SCENARIOS).and_then(|kind| kind.entry(mission.child("scenario").words()));
        let named = mission.value()["name"].as_str().map(str::to_owned);
        named
            .or(scenario.map(|entry| self.snapshot.title(&EntryId::new(SCENARIOS, &entry.id))))
            .unwrap_or_else(|| in_words(mission.key()))
    }

    /// Missions of one name are told apart by their keys.
    pub(super) fn mission_names(&self) -> Vec<Named> {
        let all: Vec<Named> =
            self.at(MISSIONS).children().iter().map(|at| (at.key().to_owned(), self.mission_name(at))).collect();
        let distinct = |(key, name): &Named| match all.iter().filter(|(_, other)| other == name).count() {
            1 => (key.clone(), name.clone()),
            _ => (key.clone(), in_words(key)),
        };
        all.iter().map(distinct).collect()
    }

    /// A campaign's missions, in the order written.
    pub fn stops(&self) -> Vec<MissionNode> {
        let (missions, start) = (self.at(MISSIONS).children(), self.value["start"].as_str());
        let stop = |(place, (at, (key, name))): (usize, (&At<'_>, Named))| MissionNode {
            scenario: at.value()["scenario"].as_str().map(|id| EntryId::new(SCENARIOS, id)),
            at: [0, 0],
            is_start: start.map_or(place == 0, |start| start == key),
            leads: leads(at),
            key,
            name,
        };
        let mut stops: Vec<MissionNode> = missions.iter().zip(self.mission_names()).enumerate().map(stop).collect();
        let places = lay_out(&stops);
        for ((stop, mission), usual) in stops.iter_mut().zip(&missions).zip(places) {
            stop.at =
                <[i32; 2]>::deserialize(&mission.value()["at"]).unwrap_or(usual).map(|percent| percent.clamp(0, 100));
        }
        stops
    }

    /// Puts a mission in another place.
    pub fn move_mission(&self, key: &str, at: [i32; 2]) -> FieldEdit {
        self.at(MISSIONS).child(key).child("at").set(json!(at.map(|percent| percent.clamp(0, 100))))
    }

    /// Adds a battle or, without a scenario, an interlude. Gives its key too.
    pub fn add_mission(&self, scenario: Option<&str>, at: [i32; 2]) -> (String, Vec<FieldEdit>) {
        let mission = self.at(MISSIONS).fresh(scenario.map_or("interlude", bare));
        let naming = scenario.map(|scenario| mission.child("scenario").set(scenario));
        (mission.key().to_owned(), naming.into_iter().chain([self.move_mission(mission.key(), at)]).collect())
    }

    /// A new branch holds if the first objective that may be left undone is met.
    pub fn connect(&self, from: &str, way: LinkKind, to: &str) -> FieldEdit {
        let mission = self.at(MISSIONS).child(from);
        match way {
            LinkKind::Victory => mission.child("victory").set(to),
            LinkKind::Defeat => mission.child("defeat").set(to),
            LinkKind::Choice => mission.child("choices").fresh(to).set(json!({"next": to})),
            LinkKind::Branch => {
                let scenario = self.other(SCENARIOS, mission.child("scenario").words());
                let objectives = scenario.iter().flat_map(|scenario| scenario.at("objectives").children());
                let mut branch = json!({"next": to});
                if let Some(objective) = objectives.min_by_key(|objective| objective.value()["optional"] != true) {
                    branch["met"] = objective.key().into();
                }
                mission.child("branches").fresh(to).set(branch)
            }
        }
    }

    /// Removes a mission, and all that names it. `None` for the only one.
    pub fn remove_mission(&self, key: &str) -> Option<Vec<FieldEdit>> {
        let missions = Some(self.at(MISSIONS).children()).filter(|missions| missions.len() > 1)?;
        let choices = missions.iter().flat_map(|mission| mission.child("choices").children());
        let gates = choices.chain(self.at("recruits").children()).flat_map(|gate| gate.child("needs").children());
        let names = gates.chain([self.at("start")]).filter(|at| at.words() == key).map(|at| at.clear());
        let ways = missions.iter().flat_map(leads).filter(|lead| lead.to == key).map(|lead| lead.removal);
        Some(names.chain(ways).chain([self.at(MISSIONS).child(key).clear()]).collect())
    }
}
