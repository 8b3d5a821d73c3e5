//! What a `do` can hold, as a pack writes it in a scenario's event or a special's sentence.

use content::pack::{Name, Ordered};
use content::{Art, Json};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::choice::{Choice, Pieces};
use super::scene::{Amount, Place};
use crate::Colour;
use crate::casting::{PIECE_TYPE, PLACEMENTS};
use crate::story::Variables;
use crate::story::alternatives::{Alternative, Given, alternatives};
use crate::view::{Effect, Status};

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
#[schemars(extend("x-either" = {
    "of": ActionKind::groups(),
    "with": ActionKind::leaders(),
    "code": "bad-event",
    "help": "each item of `do` does one thing; start a line with `-` for each"
}))]
pub struct ActionSpec {
    #[serde(flatten)]
    pub actions: Given<Action>,
    /// The pieces that it is done to: `self`, `other`, `target` or a choice of pieces. In a special it is `self` unless
    /// it says otherwise.
    #[schemars(extend("x-reads" = "on {}"))]
    pub to: Option<Pieces>,
    /// Where it happens or comes from: `self`, which is the default, `other`, `target` or a cell.
    #[schemars(extend("x-reads" = "from {}"))]
    pub at: Option<Place>,
    /// The key of the side that is meant, or `other` for that piece's. Without one, the special's own or, in a scenario,
    /// the first.
    #[schemars(extend("x-reads" = "for {}"))]
    pub side: Option<Name>,
    /// For how many more of the bearer's turns. With 0, until this turn ends. Without it, for good.
    #[schemars(range(min = 0, max = 1000))]
    #[schemars(extend("x-reads" = "for {} turns", "x-start" = 2))]
    pub turns: Option<Amount>,
    /// How many.
    #[schemars(range(min = 0, max = 100))]
    #[schemars(extend("x-reads" = "numbering {}", "x-start" = 2))]
    pub count: Option<Amount>,
    /// What the new piece is called.
    #[schemars(extend("x-reads" = "called {}", "x-start" = "Newcomer"))]
    pub name: Option<String>,
    /// Specials that the new piece is given.
    #[schemars(extend("items" = {"type": "string", "x-ref": "specials"}))]
    #[schemars(extend("x-reads" = "with {}"))]
    pub with: Option<Vec<Name>>,
    /// A name such as `gold`, or `"#rrggbb"` in quotes.
    #[schemars(extend("x-reads" = "in {}"))]
    pub colour: Option<Colour>,
    /// Who says or asks it.
    #[schemars(extend("x-translate" = true))]
    pub speaker: Option<String>,
    /// A PNG or SVG to show with what is said or asked.
    pub picture: Option<Art>,
    /// The button of the window to point at.
    #[schemars(extend("x-reads" = "and at the button {}"))]
    pub button: Option<Button>,
    /// What can be answered, by names of your own. A computer player takes the first.
    #[schemars(extend("x-saved" = "answers"))]
    pub answers: Option<Ordered<AnswerSpec>>,
}

alternatives! {
    /// One thing that an event or an order does. The editor words it by its `x-reads`, and starts it at its `x-start`.
    enum Action, ActionKind, ActionFields {
        /// Takes this much structure or strength. Shields and armour do not help.
        #[schemars(range(min = 0))]
        #[schemars(extend("x-reads" = "*damage* {to} by {}", "x-start" = 2))]
        Damage(Amount) = "damage",
        /// Hits for this much as a weapon would, so shields help and systems may be lost.
        #[schemars(range(min = 0), extend("x-engine" = "fleet"))]
        #[schemars(extend("x-reads" = "*hit* {to} for {}", "x-start" = 4))]
        Hit(Amount) = "hit",
        /// Gives back this much structure or strength.
        #[schemars(range(min = 0))]
        #[schemars(extend("x-reads" = "*repair* {to} by {}", "x-start" = 2))]
        Repair(Amount) = "repair",
        /// Gives a special, for good or for some `turns`. `target` is the one that an order has chosen.
        #[schemars(extend("x-ref" = "specials", "x-words" = ["target"]))]
        #[schemars(extend("x-reads" = "*give* {} to {to}"))]
        Give(Name) = "give",
        /// Takes a special away.
        #[schemars(extend("x-ref" = "specials", "x-words" = ["target"]))]
        #[schemars(extend("x-reads" = "*take* {} from {to}"))]
        Take(Name) = "take",
        /// Pushes this many cells straight away from `at`, as far as there is room. Below 0, it pulls.
        #[schemars(range(min = -100, max = 100))]
        #[schemars(extend("x-reads" = "*push* {to} by {} away from {at}"))]
        Push(Amount) = "push",
        /// Moves to this place, or the nearest with room, without crossing what lies between.
        #[schemars(extend("x-reads" = "*teleport* {to} to {}"))]
        Teleport(Place) = "teleport",
        /// Brings a new piece of this type to `at`, or the nearest cell with room. It acts from its next turn.
        #[schemars(extend("x-ref" = PIECE_TYPE, "x-words" = ["target"]))]
        #[schemars(extend("x-reads" = "*bring in* {} next to {at}"))]
        Spawn(Name) = "spawn",
        /// Changes to this type, keeping its share of health.
        #[schemars(extend("x-ref" = PIECE_TYPE, "x-words" = ["target"]))]
        #[schemars(extend("x-reads" = "*turn* {to} into {}"))]
        Become(Name) = "become",
        /// Attacks these enemies out of turn, where its weapons reach.
        #[schemars(extend("x-reads" = "have {to} *attack* {}"))]
        Attack(Pieces) = "attack",
        /// Takes this much of a ship's power, or of a unit's movement points, for this turn. Below 0, it adds.
        #[schemars(extend("x-reads" = "*drain* {to} by {}", "x-start" = 2))]
        Drain(Amount) = "drain",
        /// Gives a unit its turn back or, if false, ends that turn.
        #[schemars(extend("x-engine" = "ground"))]
        #[schemars(extend("x-reads" = "*leave* {to} {able to act again|with no more to do}"))]
        Ready(bool) = "ready",
        /// Ends the turn of the side, or the unit, whose turn it is.
        #[schemars(extend("x-engine" = "ground"))]
        #[schemars(extend("x-reads" = "*end the turn*"))]
        EndTurn(bool) = "end-turn",
        /// Adds this much experience. Below 0, it takes some away.
        #[schemars(range(min = -1000, max = 1000), extend("x-engine" = "ground"))]
        #[schemars(extend("x-reads" = "*add* {} experience to {to}"))]
        Experience(Amount) = "experience",
        /// Has these units take the buildings that they stand on.
        #[schemars(extend("x-engine" = "ground"))]
        #[schemars(extend("x-reads" = "have {} *take the building* there", "x-start" = "self"))]
        Capture(Pieces) = "capture",
        /// Adds to a side's resources.
        #[schemars(extend("propertyNames" = {"x-ref": "resources"}))]
        #[schemars(extend("x-reads" = "*gain* {}"))]
        Gain(Ordered<Amount>) = "gain",
        /// Takes from a side's resources, as far as it has them.
        #[schemars(extend("propertyNames" = {"x-ref": "resources"}))]
        #[schemars(extend("x-reads" = "*spend* {}"))]
        Spend(Ordered<Amount>) = "spend",
        /// Draws an effect on the map, from `at` to each piece of `to`.
        #[schemars(extend("x-reads" = "*show* {} at {to}", "x-start" = "pulse"))]
        Show(Effect) = "show",
        /// A line of dialogue.
        #[schemars(extend("x-translate" = true))]
        Say(String) = "say",
        /// A question, which has `answers`. The battle waits for one.
        #[schemars(extend("x-translate" = true))]
        Ask(String) = "ask",
        /// Guides the player. These words stay on the screen until the next `point`, with an arrow at the pieces of `to`,
/// the cell `at` or a `button`. Empty words end it.
#[schemars(extend("x-translate" = true))]
#[schemars(extend("x-reads" = "*point* at {to} with the words {}", "x-start" = "Look here."))]
Point(String) = "point",
/// Brings pieces into the battle.
        Reinforce(Reinforcement) = "reinforce",
        /// Has pieces leave the battle. They do not count as lost.
        #[schemars(extend("x-reads" = "*withdraw* {}"))]
        Remove(Pieces) = "remove",
        /// Hands pieces to another side.
        ChangeSide(SideChange) = "change-side",
        /// Changes the terrain of cells.
        ChangeTerrain(TerrainChange) = "change-terrain",
        /// Gives variables new values.
        #[schemars(extend("x-saved" = "variables"))]
        Set(Variables) = "set",
        /// Adds to variables that are numbers.
        #[schemars(extend("x-saved" = "variables"))]
        Add(Ordered<i32>) = "add",
        /// Opens, hides or settles objectives, by their keys.
        Objective(Ordered<Status>) = "objective",
        /// The side with this key wins. In a special, `self` is its own.
        Win(Name) = "win",
        /// The side with this key loses. In a special, `self` is its own.
        Lose(Name) = "lose",
    }
}

impl ActionKind {
    /// The fields of an item that may go with it.
    pub fn extras(self) -> &'static [&'static str] {
        match self {
            Self::Damage | Self::Repair | Self::Take | Self::Teleport | Self::Become | Self::Attack => &["to"],
            Self::Drain | Self::Ready | Self::Experience => &["to"],
            Self::Hit | Self::Push => &["to", "at"],
            Self::Give => &["to", "turns"],
            Self::Spawn => &["at", "side", "count", "name", "with"],
            Self::Gain | Self::Spend => &["side"],
            Self::Show => &["to", "at", "colour"],
            Self::Say => &["speaker", "picture"],
            Self::Point => &["to", "at", "button"],
            Self::Ask => &["speaker", "picture", "side", "answers"],
            Self::Capture | Self::Reinforce | Self::Remove | Self::ChangeSide | Self::ChangeTerrain => &[],
            Self::EndTurn | Self::Set | Self::Add | Self::Objective | Self::Win | Self::Lose => &[],
        }
    }

    /// For each of those fields, the actions that it goes with.
    pub fn leaders() -> Ordered<Vec<&'static str>> {
        let mut leaders: Ordered<Vec<_>> = Ordered::default();
        for kind in Self::ALL {
            kind.extras().iter().for_each(|&extra| leaders.entry(extra.into()).or_default().push(kind.field()));
        }
        leaders
    }
}

impl ActionSpec {
    /// Which of the fields that go with actions it has.
    pub fn extras(&self) -> impl Iterator<Item = &'static str> {
        let Self { actions: _, to, at, side, turns, count, name, with, colour, speaker, picture, button, answers } =
            self;
        let given = [
            ("to", to.is_some()),
            ("at", at.is_some()),
            ("side", side.is_some()),
            ("turns", turns.is_some()),
            ("count", count.is_some()),
            ("name", name.is_some()),
            ("with", with.is_some()),
            ("colour", colour.is_some()),
            ("speaker", speaker.is_some()),
            ("picture", picture.is_some()),
            ("button", button.is_some()),
            ("answers", answers.is_some()),
        ];
        given.into_iter().filter(|(_, is_given)| *is_given).map(|(field, _)| field)
    }
}

/// A button of the battle screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Button {
    /// End turn.
    EndTurn,
    /// Next ship, or Next unit.
    Next,
    /// Hint.
    Hint,
    /// Undo.
    Undo,
    /// All ships.
    All,
    /// Handbook.
    Handbook,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct AnswerSpec {
    /// What the player reads. Without it, its key is shown in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Variables that giving it sets.
    #[schemars(extend("x-saved" = "variables"))]
    pub set: Variables,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Reinforcement {
    /// The key of the side that they join. In a special, `self` is its own.
    pub side: Name,
    /// As under a side's `pieces`. One whose cell is taken arrives in the nearest that is free.
    #[schemars(extend("additionalProperties" = {"x-form": PLACEMENTS}))]
    #[schemars(extend("x-saved" = "sides.{side}.pieces"))]
    pub pieces: Ordered<Json>,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct SideChange {
    #[serde(flatten)]
    pub which: Box<Choice>,
    /// The key of the side that gets them. In a special, `self` is its own.
    pub to: Name,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct TerrainChange {
    /// The new terrain. In a fleet battle it may be left out, for empty space.
    #[serde(rename = "type")]
    #[schemars(extend("x-ref" = "terrain"))]
    pub terrain: Option<Name>,
    /// The cells.
    #[schemars(length(min = 1))]
    pub cells: Option<Vec<[i32; 2]>>,
    /// In place of `cells`: `self`, `other`, `target` or a cell.
    pub at: Option<Place>,
    /// How many cells round `at` change too.
    #[schemars(range(min = 0, max = 100))]
    pub within: Option<Amount>,
    /// Only the cells that have this terrain change.
    #[schemars(extend("x-ref" = "terrain"))]
    pub only: Option<Name>,
}
