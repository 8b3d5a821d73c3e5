//! The kind `campaigns`, as packs write it. The module `campaign` plays them.

mod difficulty;
mod lints;
mod specials;
mod variables;
mod war;
mod war_lints;

use schemars::JsonSchema;
use serde::Deserialize;
use smart_default::SmartDefault;

pub use self::difficulty::{SETTING, check_difficulties, overlays};
pub use self::lints::lint;
pub use self::specials::{
    ANY, CampaignAction, CampaignActionKind, CampaignActionSpec, CampaignSpecial, Occasion, PLAYER,
};
pub use self::war::{PlaceSpec, PowerSpec, WarSpec, distances};
use battle::Engine;
use battle::story::{Condition, Variables};
use battle::{PIECE_TYPE, cast};
use content::pack::{Name, Ordered};
use content::{Art, Attachments, Definition, Json, KindSpec, SCENARIOS, schema_of};

/// The variable that holds what the player has to spend.
pub const POINTS: &str = "points";

pub fn kind<E: Engine>() -> KindSpec {
    KindSpec::of::<CampaignSpec>().with_schema(|| {
        let mut schema = schema_of::<CampaignSpec>().try_into().unwrap_or_default();
        cast::<E>(&mut schema);
        schema.to_value()
    })
}

/// Missions that lead to one another, or a war, and what the player takes from each battle to the next.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct CampaignSpec {
    /// The key of the player's side, which each mission's scenario must have. Without one, the first side of each.
    pub side: Option<Name>,
    /// A PNG or SVG to draw behind the campaign map.
    pub art: Option<Art>,
    /// The key of the first mission. Without one, the first that is written.
    pub start: Option<Name>,
    /// The missions, by names of your own. In a war, its specials `begin` them.
    #[serde(default)]
    #[schemars(extend("minProperties" = 1))]
    #[schemars(extend("x-saved" = true))]
    pub missions: Ordered<Mission>,
    /// The variables that last from mission to mission, with their starting values. `points` is always one: it is what the player has to spend.
    #[serde(default)]
    #[schemars(extend("x-saved" = true))]
    pub variables: Variables,
    /// The player's pieces at the start, by names of your own.
    #[serde(default)]
    #[schemars(extend("default" = {}))]
    #[schemars(extend("x-saved" = true))]
    pub roster: Ordered<StartingMember>,
    /// What the roster keeps from a battle.
    #[serde(default)]
    #[schemars(extend("default" = {}))]
    pub carry: Carry,
    /// The points that it takes to mend a piece from nothing to whole. Less damage costs its share, rounded up.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub repair_cost: i32,
    /// What the player can buy before a mission, by type.
    #[serde(default)]
    #[schemars(extend("default" = {}, "propertyNames" = {"x-ref": PIECE_TYPE}))]
    pub recruits: Ordered<RecruitSpec>,
    /// Its levels of difficulty, by names of your own.
    #[serde(default)]
    #[schemars(extend("default" = {}))]
    #[schemars(extend("x-saved" = true))]
    pub difficulties: Ordered<DifficultySpec>,
    /// The key of the difficulty that is played unless another is chosen. Without one, the first.
    pub default_difficulty: Option<Name>,
    /// Makes it a war: powers that build forces, and move them over a map of places.
    #[schemars(extend("x-since" = 2))]
    pub war: Option<WarSpec>,
    /// Rules that act between battles, by names of your own.
    #[serde(default)]
    #[schemars(extend("default" = {}, "x-saved" = true, "x-since" = 2))]
    pub specials: Ordered<CampaignSpecial>,
    /// Specials that every member of the roster, and every piece in a war, has in battle.
    #[serde(default)]
    #[schemars(extend("x-since" = 2))]
    pub piece_specials: Attachments,
}

impl Definition for CampaignSpec {
    const KIND: &'static str = "campaigns";
    const NOUN: &'static str = "campaign";
}

impl CampaignSpec {
    pub fn first(&self) -> Option<&Name> {
        self.start.as_ref().or(self.missions.keys().next())
    }

    /// The keys of the missions that its specials' sentences begin.
    pub fn begun(&self) -> impl Iterator<Item = &Name> {
        let actions = self.specials.values().flat_map(|special| &special.items).flat_map(|item| item.actions.iter());
        actions.filter_map(|action| if let CampaignAction::Begin(key) = action { Some(key) } else { None })
    }

    /// The ids of the scenarios of its missions and its battlefields.
    pub fn scenarios(&self) -> impl Iterator<Item = &Name> {
        let battlefields = self.war.iter().flat_map(WarSpec::battlefields);
        self.missions.values().filter_map(|mission| mission.scenario.as_ref()).chain(battlefields)
    }

    pub fn usual_difficulty(&self) -> Option<&Name> {
        self.default_difficulty.as_ref().or(self.difficulties.keys().next())
    }

    /// Whether a variable lasts from mission to mission.
    pub fn keeps(&self, variable: &str) -> bool {
        variable == POINTS || self.variables.0.contains_key(variable)
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct StartingMember {
    /// Its type.
    #[serde(rename = "type")]
    #[schemars(extend("x-ref" = PIECE_TYPE))]
    pub kind: Name,
    /// What the player sees it called. Without one, its key is shown in words.
    pub name: Option<String>,
    /// Its level.
    #[serde(default)]
    #[schemars(range(min = 0), extend("x-engine" = "ground"))]
    pub experience: i32,
    /// Specials that it has in every battle.
    #[serde(default)]
    pub specials: Attachments,
}

#[derive(SmartDefault, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Carry {
    /// Whether damage stays until it is repaired. A ship keeps its lost structure; its shields and mounts are mended.
    #[default = true]
    pub damage: bool,
    /// Whether experience stays.
    #[default = true]
    #[schemars(extend("x-engine" = "ground"))]
    pub experience: bool,
    /// Whether all of the player's pieces that survive a mission join the roster, as if its `joins` named them.
    pub survivors: bool,
}

#[derive(Deserialize, JsonSchema)]
pub struct RecruitSpec {
    /// In points.
    #[schemars(range(min = 0))]
    pub price: i32,
    #[serde(flatten)]
    pub gate: Gate,
}

#[derive(Deserialize, JsonSchema)]
pub struct Gate {
    /// It is offered only once the missions with these keys have been won.
    #[serde(default)]
    pub needs: Vec<Name>,
    /// It is offered only while the variables are so.
    #[serde(default, rename = "if")]
    pub condition: Condition,
}

#[derive(Deserialize, JsonSchema)]
pub struct DifficultySpec {
    /// What the player sees it called. Without one, its key is shown in words.
    pub name: Option<String>,
    /// What it changes, for the player.
    pub description: Option<String>,
    /// Other starting values for the campaign's variables.
    #[serde(default)]
    pub variables: Variables,
    /// Sections as a mod writes them, such as `{rules: {battle: {max-turns: {$add: 3}}}}`. They hold for every side.
    #[schemars(with = "Option<Verbatim>")]
    pub patch: Option<Json>,
    /// A patch of the player's side in each scenario, such as `{specials: {handicap: {}}}`.
    #[schemars(with = "Option<Verbatim>")]
    pub player: Option<Json>,
    /// A patch of each other side in each scenario.
    #[schemars(with = "Option<Verbatim>")]
    pub enemies: Option<Json>,
}

impl DifficultySpec {
    pub fn has_patches(&self) -> bool {
        self.patch.is_some() || self.player.is_some() || self.enemies.is_some()
    }
}

#[derive(JsonSchema)]
#[schemars(extend("x-form" = "patch", "additionalProperties" = true, "x-keys" = "any"))]
struct Verbatim {}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Mission {
    /// Its battle. Without one it is an interlude, which has only a briefing and choices.
    #[schemars(extend("x-ref" = SCENARIOS))]
    pub scenario: Option<Name>,
    /// What the player sees it called. Without one, its scenario's name.
    pub name: Option<String>,
    /// What the player reads before it. Without one, its scenario's description.
    #[schemars(extend("x-translate" = true, "x-multiline" = true))]
    pub briefing: Option<String>,
    /// A PNG or SVG to show with the briefing.
    pub picture: Option<Art>,
    /// What the player reads after it.
    pub debriefing: Option<Debriefing>,
    /// Its place on the campaign map, as `[across, down]` in percent.
    #[schemars(inner(range(min = 0, max = 100)))]
    pub at: Option<[i32; 2]>,
    /// The key of the mission that follows a victory. Without it, or a branch or a choice, the campaign is won.
    pub victory: Option<Name>,
    /// The key of the mission that follows a defeat or a draw. Without it the campaign is lost, unless the player tries again.
    pub defeat: Option<Name>,
    /// Other ways on, by names of your own. The first that holds is taken, before any choice.
    #[schemars(extend("default" = {}))]
    pub branches: Ordered<Branch>,
    /// What the player can pick from after a victory, by names of your own. One that leads to a battle already won is not offered.
    #[schemars(extend("default" = {}))]
    pub choices: Ordered<ChoiceSpec>,
    /// The points that a victory earns.
    pub reward: i32,
    /// The points that each of the scenario's objectives earns if it is met, by its key.
    pub bonuses: Ordered<i32>,
    /// Keys of the scenario's pieces. Those that end the battle alive on the player's side join the roster.
    pub joins: Vec<Name>,
    /// Which of the roster fight. A piece of the scenario that has a member's key is always that member.
    #[schemars(extend("default" = {}))]
    pub deploy: Deploy,
}

impl Mission {
    /// The keys of the missions that it can lead to.
    pub fn successors(&self) -> impl Iterator<Item = &Name> {
        let branches = self.branches.values().map(|branch| &branch.next);
        branches.chain(self.choices.values().map(|choice| &choice.next)).chain(&self.victory).chain(&self.defeat)
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct Debriefing {
    /// After a victory.
    #[schemars(extend("x-translate" = true, "x-multiline" = true))]
    pub victory: Option<String>,
    /// After a defeat or a draw.
    #[schemars(extend("x-translate" = true, "x-multiline" = true))]
    pub defeat: Option<String>,
    /// A PNG or SVG to show with it.
    pub picture: Option<Art>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Branch {
    /// The key of the mission that it leads to.
    pub next: Name,
    /// The result that it follows.
    #[serde(default)]
    #[schemars(extend("default" = "victory"))]
    pub after: After,
    /// It holds only if the scenario's objective with this key was met.
    pub met: Option<Name>,
    /// It holds only if the variables are so.
    #[serde(default, rename = "if")]
    pub condition: Condition,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum After {
    /// Only a victory.
    #[default]
    Victory,
    /// Only a defeat or a draw.
    Defeat,
    /// Any.
    Either,
}

impl After {
    pub fn admits(self, is_victory: bool) -> bool {
        self == Self::Either || (self == Self::Victory) == is_victory
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct ChoiceSpec {
    /// The key of the mission that it leads to.
    pub next: Name,
    /// What the player reads. Without it, that mission's name.
    pub text: Option<String>,
    #[serde(flatten)]
    pub gate: Gate,
    /// Variables that it sets.
    #[serde(default)]
    pub set: Variables,
    /// Variables that it adds to.
    #[serde(default)]
    pub add: Ordered<i32>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Deploy {
    /// How many other members the player may pick. Without it, all.
    #[schemars(range(min = 0, max = 5000))]
    pub max: Option<i32>,
    /// Keys of the player's pieces that are there only when the scenario is played by itself. Members take their places.
    pub stand_ins: Vec<Name>,
}
