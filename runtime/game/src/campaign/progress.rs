//! All that changes in a campaign. Files hold it, so a field keeps its name and a new one needs a default.

use std::collections::{BTreeMap, BTreeSet};

use battle::story::{VariableValues, in_words};
use battle::{Seed, view};
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::veterans::KeptSpecial;
use super::war::War;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Progress {
    pub campaign: Name,
    pub difficulty: Option<Name>,
    pub seed: Seed,
    pub stage: Stage,
    pub now: CampaignState,
    /// As it was when the last battle's briefing began, for trying again.
    pub before: Option<CampaignState>,
    /// Of the present mission's battle, once that is over.
    pub result: Option<MissionResult>,
    pub history: Vec<Fought>,
    /// How many battles have been begun.
    pub battles: u32,
    /// What specials have said that the player has yet to go on from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub said: Vec<Said>,
    #[serde(default, skip_serializing_if = "War::is_none")]
    pub(super) war: War,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Said {
    pub speaker: Option<String>,
    pub text: String,
}

impl Progress {
    pub fn new(campaign: Name, difficulty: Option<Name>, seed: Seed, now: CampaignState) -> Self {
        let (before, result, history, battles, said, war) = Default::default();
        Self { campaign, difficulty, seed, stage: Stage::Briefing, now, before, result, history, battles, said, war }
    }

    /// How far it has come: the turn of its war, and the missions won.
    pub fn headway(&self) -> (i32, usize) {
        (self.war.turn, self.now.won.len())
    }
}

/// Where the player is, and with what.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct CampaignState {
    pub mission: Name,
    /// Those that have been set. The others have their starting values.
    pub variables: VariableValues,
    pub roster: Vec<Member>,
    /// The keys of the members that have been lost.
    pub fallen: BTreeSet<Name>,
    /// The missions that have been won, and the interludes that have been passed.
    pub won: BTreeSet<Name>,
    /// How many pieces have been bought.
    pub bought: u32,
    /// How often each of the campaign's specials has happened.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub uses: BTreeMap<Name, i32>,
    /// How often dice have been rolled between battles.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub rolls: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct MissionResult {
    pub is_victory: bool,
    pub objectives: Vec<view::Objective>,
    pub earned: i64,
    /// The names of the members that it cost.
    pub fallen: Vec<String>,
}

/// Where a campaign stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stage {
    /// Before a mission. The roster can be repaired, added to and picked from.
    Briefing,
    /// Its battle is being fought.
    Battle,
    /// Its battle is over.
    Debriefing,
    /// The player picks what comes next.
    Choice,
    /// The campaign is over, and won.
    Won,
    /// The campaign is over, unless the last battle is tried again.
    Lost,
    /// In a war, it is the player's turn to give orders.
    Orders,
    /// In a war, forces are moving or it is another power's turn. Each [`Step::Continue`](super::Step::Continue) plays a little more of that.
    Waiting,
    /// In a war, the player's forces have met others, and a battle must be fought or settled.
    Encounter,
}

impl Stage {
    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::Briefing => "this is a briefing: `repair`, `buy`, `pick` or `continue`",
            Self::Battle => "a battle is being fought: finish it, or `retry`",
            Self::Debriefing => "this is a debriefing: `continue`",
            Self::Choice => "there is a choice to make: `choose`",
            Self::Won => "the campaign has been won",
            Self::Lost => "the campaign has been lost: `retry` its last battle",
            Self::Orders => "this is your turn: `send`, `build`, `repair`, `fit`, `delegate`, or `continue` to end it",
            Self::Waiting => "the others are playing: `continue`",
            Self::Encounter => "forces have met: `continue` to fight the battle, or `settle` it",
        }
    }
}

/// One of the player's pieces, from mission to mission.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Member {
    /// As a key under a scenario's `pieces`.
    pub key: String,
    /// What the player sees it called.
    pub name: String,
    /// The id of its type.
    #[serde(rename = "type")]
    pub kind: String,
    /// What it has left of its whole, from 1 to 100 percent.
    pub health: i32,
    /// Its level, in an engine that has experience.
    pub experience: i32,
    /// Whether the player has picked it for the coming battle.
    pub deploys: bool,
    /// What it has been given, and what its specials remember, by their keys.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) specials: BTreeMap<Name, KeptSpecial>,
}

impl Member {
    /// A whole piece of the type with this id, named after its key.
    pub fn new(key: &str, kind: &str) -> Self {
        let (name, specials) = (in_words(key), BTreeMap::new());
        Self { key: key.into(), name, kind: kind.into(), health: 100, experience: 0, deploys: true, specials }
    }
}

/// A battle that was fought to its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Fought {
    /// Its mission's key.
    pub id: String,
    /// The qualified id of its scenario.
    pub scenario: String,
    /// The index of the winning side, which of a team is its first, or `None` for a draw.
    pub winner: Option<usize>,
    /// The other sides of its team.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) allies: Vec<usize>,
    /// Whether the player's side was among the winners.
    pub victory: bool,
    /// How long it lasted.
    pub turns: i32,
    /// Of its final position.
    pub hash: String,
}

impl Fought {
    /// The indices of all the sides of the winning team.
    pub fn winners(&self) -> Vec<usize> {
        self.winner.iter().chain(&self.allies).copied().collect()
    }
}
