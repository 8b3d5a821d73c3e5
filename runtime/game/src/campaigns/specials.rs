//! A campaign's own specials, which act between its battles, as packs write them.

use battle::PIECE_TYPE;
use battle::story::alternatives::{Alternative, Given, alternatives};
use battle::story::{Condition, Variables};
use content::number::Fixed;
use content::pack::{Name, Ordered};
use content::{FilePath, Json, SPECIALS};
use schemars::JsonSchema;
use serde::Deserialize;

/// In a special's `power`, these stand for the player's, and for any.
pub const PLAYER: &str = "player";
pub const ANY: &str = "any";

/// A rule that acts between battles: a sentence, a script, or both.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct CampaignSpecial {
    /// What it is for.
    pub description: Option<String>,
    /// What sets it off.
    pub when: Option<Occasion>,
    /// In a war, whom that must happen to: the key of a power, or `any`. Without it, the player.
    pub power: Option<Name>,
    /// In a war, the key of the place where it must happen.
    pub place: Option<Name>,
    /// The key of the mission in which it must happen.
    pub mission: Option<Name>,
    /// In a war, the turn in which it must happen or, with `every`, the first such turn.
    #[schemars(range(min = 1, max = 1000))]
    pub turn: Option<i32>,
    /// In a war, it happens only once in this many turns.
    #[schemars(range(min = 1, max = 1000), extend("x-unit" = "turns"))]
    pub every: Option<i32>,
    /// What the variables must be.
    #[serde(default, rename = "if")]
    pub condition: Condition,
    /// How likely it is to happen, from 0 to 1.
    #[schemars(range(min = 0, max = 1))]
    pub chance: Option<Fixed>,
    /// How often it can happen in the campaign. Without it, every time.
    #[schemars(range(min = 0, max = 1000))]
    pub uses: Option<i32>,
    /// What happens, in order. Each item does one thing.
    #[serde(default, rename = "do")]
    pub items: Vec<CampaignActionSpec>,
    /// A Lua file, from the pack's root, for what a sentence cannot say. It returns a table of hooks, named as `when` is.
    pub script: Option<FilePath>,
    /// Values of your own for the script, which has them as `self.params`.
    #[serde(default)]
    #[schemars(extend("additionalProperties" = {"x-form": "any"}))]
    pub params: Ordered<Json>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    /// The campaign begins.
    CampaignStarts,
    /// The briefing of a mission with a battle begins.
    MissionStarts,
    /// A battle has been won.
    BattleWon,
    /// A battle has been lost or drawn.
    BattleLost,
    /// A piece has joined the roster, or a power's forces.
    PieceJoins,
    /// A power's turn starts, in a war.
    TurnStarts,
    /// A power has taken a place, in a war.
    PlaceTaken,
    /// A power has lost a place, in a war.
    PlaceLost,
}

impl Occasion {
    /// The hooks, in the order of the cases.
    pub const HOOKS: [&str; 8] = [
        "campaign_starts",
        "mission_starts",
        "battle_won",
        "battle_lost",
        "piece_joins",
        "turn_starts",
        "place_taken",
        "place_lost",
    ];

    pub fn needs_a_war(self) -> bool {
        matches!(self, Self::TurnStarts | Self::PlaceTaken | Self::PlaceLost)
    }
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
#[schemars(extend("x-either" = {
    "of": CampaignActionKind::groups(),
    "code": "bad-event",
    "help": "each item of `do` does one thing; start a line with `-` for each"
}))]
pub struct CampaignActionSpec {
    #[serde(flatten)]
    pub actions: Given<CampaignAction>,
    /// In a war, the key of the power that it is done to, or `player`. Without it, the one that set it off.
    pub power: Option<Name>,
    /// In a war, the key of the place where it is done. Without it, where it was set off, if that was in one place.
    pub place: Option<Name>,
    /// It is done only to the piece with this key. Without it, to the one that set it off, if one did.
    pub piece: Option<Name>,
    /// It is done only to the pieces whose type has this tag.
    pub tag: Option<Name>,
    /// Who says it.
    #[schemars(extend("x-translate" = true))]
    pub speaker: Option<String>,
}

impl CampaignActionSpec {
    /// The fields that go with an action.
    pub const EXTRAS: [&str; 5] = ["power", "place", "piece", "tag", "speaker"];
}

alternatives! {
    /// One thing that a campaign's special does.
    enum CampaignAction, CampaignActionKind, CampaignActionFields {
        /// A line that the player reads.
        #[schemars(extend("x-translate" = true))]
        Say(String) = "say",
        /// Gives variables new values.
        Set(Variables) = "set",
        /// Adds to variables that are numbers.
        Add(Ordered<i32>) = "add",
        /// Adds an item to the end of variables that are lists.
        Append(Variables) = "append",
        /// Adds to the points, or to a power's treasury. Below 0, it takes some away.
        Gain(i32) = "gain",
        /// Gives pieces back this much of their health, in percent.
        #[schemars(range(min = 0, max = 100), extend("x-unit" = "%"))]
        Repair(i32) = "repair",
        /// Takes this much of their health from pieces, in percent. It destroys none.
        #[schemars(range(min = 0, max = 100), extend("x-unit" = "%"))]
        Damage(i32) = "damage",
        /// Gives pieces a special, for good.
        #[schemars(extend("x-ref" = SPECIALS))]
        Give(Name) = "give",
        /// Takes from pieces a special that they were given.
        #[schemars(extend("x-ref" = SPECIALS))]
        Take(Name) = "take",
        /// Adds a piece of this type. In a war it arrives at the `place`, or else at its power's largest yard.
        #[schemars(extend("x-ref" = PIECE_TYPE))]
        Recruit(Name) = "recruit",
        /// In a war, gives the power the place with this key.
        HandOver(Name) = "hand-over",
        /// In a war, has the player play the mission with this key, and those that it leads to.
        Begin(Name) = "begin",
        /// The power wins the war.
        Win(bool) = "win",
    }
}

impl CampaignAction {
    pub fn needs_a_war(&self) -> bool {
        matches!(self, Self::HandOver(_) | Self::Begin(_) | Self::Win(_))
    }
}
