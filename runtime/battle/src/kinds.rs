//! The kinds, and the parts of kinds, that are the same for every engine.

use std::borrow::Cow;

use content::Text;
use content::number::Fixed;
use content::pack::{Name, Ordered};
use content::{Definition, Entry, FilePath, Json, Params, SPECIALS};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::sentences::{Bonus, OrderSentence, SpecialEvent};
use super::view::Rgb;

/// A rule, in sentences or in Lua, or in both.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct SpecialKind {
    /// Changes to figures that hold for as long as their conditions do, by names of your own.
    #[serde(default)]
    #[schemars(extend("default" = {}, "x-since" = 2, "x-translate" = "keys"))]
    pub bonuses: Ordered<Bonus>,
    /// What happens and when, by names of your own. Each happens every time, unless it has `uses` or a `cooldown`.
    #[serde(default)]
    #[schemars(extend("default" = {}, "x-since" = 2, "x-saved" = true, "x-translate" = "keys"))]
    pub events: Ordered<SpecialEvent>,
    /// A Lua file, from the pack's root, for what sentences cannot say. It returns a table of hooks.
    pub script: Option<FilePath>,
    /// The kinds that it can be attached to, such as `weapons`. Empty for any.
    #[serde(default)]
    pub attaches_to: Vec<Name>,
    /// Its parameters, each a JSON Schema such as `{type: integer, default: 3}`. One without a
    /// default must be given wherever the special is attached.
    #[serde(default)]
    pub params: Params,
    /// What each instance remembers, with the starting values: `self.state`.
    #[serde(default)]
    #[schemars(extend("x-saved" = true))]
    pub state: Ordered<Json>,
    /// What it remembers of each piece, with the starting values: `self:state_of(piece)`.
    #[serde(default)]
    #[schemars(extend("x-saved" = true))]
    pub piece_state: Ordered<Json>,
    /// What it remembers of each cell, with the starting values: `self:state_at(place)`.
    #[serde(default)]
    #[schemars(extend("x-saved" = true))]
    pub cell_state: Ordered<Json>,
    /// Who knows what it remembers, for forecasts and computer players. Without it, that follows from its gauges,
    /// overlays and hooks.
    #[serde(default)]
    #[schemars(extend("x-since" = 2))]
    pub state_seen_by: Option<SeenBy>,
    /// Whose events its hooks hear.
    #[serde(default)]
    pub hears: Hearing,
    /// Hooks that hear more or less than `hears` says, such as `{before-hit: side}`.
    #[serde(default)]
    pub hooks: Ordered<Hearing>,
    /// Of two specials that hear one event, the higher priority goes first.
    #[serde(default)]
    pub priority: i32,
    /// The orders that it adds.
    #[serde(default)]
    #[schemars(extend("default" = {}, "x-translate" = "keys"))]
    #[schemars(extend("x-saved" = true))]
    pub orders: Ordered<OrderSpec>,
    /// What computer players think a piece is the better for having been given it, in the points of ships or the value
    /// of units. Below 0, the worse. Without it, they play on a little to see.
    #[serde(default)]
    #[schemars(extend("x-since" = 2))]
    pub worth: Option<Fixed>,
    /// Makes it a component, such as a reactor: it takes some of a piece's `room`, has a price, and can be knocked out.
    #[serde(default)]
    #[schemars(extend("x-since" = 2))]
    pub component: Option<super::components::Component>,
    /// Has a piece of a campaign keep it, and its `state`, from battle to battle. A component always does.
    #[serde(default)]
    #[schemars(extend("x-since" = 2))]
    pub lasts: Option<super::components::Lasting>,
    /// The bars that its `show` hook may fill.
    #[serde(default)]
    pub gauges: Ordered<Marking>,
    /// The areas that its `show` hook may mark on the map.
    #[serde(default)]
    pub overlays: Ordered<Overlay>,
}

impl Definition for SpecialKind {
    const KIND: &'static str = SPECIALS;
    const NOUN: &'static str = "special";
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Hearing {
    /// Only what concerns its owner.
    #[default]
    Owner,
    /// What concerns the pieces of its owner's side, and of its allies.
    Side,
    /// Everything.
    Everyone,
}

/// An order that a special adds.
#[derive(Clone, SmartDefault, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct OrderSpec {
    /// What it does, for the player. Without one, its `do` is put into words.
    pub description: String,
    /// When it is given.
    pub per: Per,
    /// Who is given it.
    #[serde(rename = "for")]
    pub recipient: OrderFor,
    /// What its value is.
    pub takes: Takes,
    /// What more the player chooses, such as `[cell]` after a choice of unit. Its value is then a list of them all.
    #[schemars(length(max = 3))]
    pub also_takes: Vec<Takes>,
    /// The words that it may be, if it takes a choice.
    #[schemars(extend("x-translate" = true))]
    pub choices: Vec<Name>,
    /// A kind, such as `units`. Its entries are choices too, whichever pack adds them. The script is given the whole id.
    pub choices_from: Option<Name>,
    /// The name of a list that the choices must be in: a field of the special's `state`, one of its `params`, a field of
    /// the piece's type, or one of its side's faction, such as `roster`.
    pub choices_among: Option<Name>,
    /// A number of those entries, such as `cost`, for players to see beside each choice.
    pub choices_show: Option<Name>,
    /// Those entries, each by the id that a player is shown and by its whole one.
    #[serde(skip)]
    pub entries: Vec<[Name; 2]>,
    /// The least that it may be, if it takes a number.
    pub min: Fixed,
    /// The most that it may be, if it takes a number.
    #[default(Fixed::whole(1000))]
    pub max: Fixed,
    /// The number that a player is offered at first. Without it, 1.
    pub start: Option<Fixed>,
    /// Whether computer players try it. They never do if the special's script has `choose_action` or `plan_turn`.
    #[default(true)]
    pub tried: bool,
    #[serde(flatten)]
    pub sentence: OrderSentence,
}

/// Who is given an order.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum OrderFor {
    /// Each piece or building that has the special.
    #[default]
    Piece,
    /// The side as a whole. It is carried out at once, and takes no piece's turn.
    Side,
}

/// When an order is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Per {
    /// It takes no action. One with a `do` can be given once a turn. A ship has a script's order for the whole turn; a unit or a building carries that out each time that it is given, unless it has a `cooldown`.
    #[default]
    Turn,
    /// As an action of its own.
    Action,
    /// For a ship, along with a move, after it. For a unit it is the same as `action`.
    Move,
}

/// What an order's value is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Takes {
    /// Only `true`.
    #[default]
    Nothing,
    /// A number from `min` to `max`.
    Number,
    /// A whole number from `min` to `max`.
    Integer,
    /// One of `choices`.
    Choice,
    /// The id of a piece.
    Piece,
    /// A place on the map.
    Cell,
}

/// What a gauge or an overlay is called, its colour, and who sees it.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Marking {
    /// What the player sees it called. Without one, its key is shown in words.
    pub name: Option<String>,
    /// A name such as `gold`, or `"#rrggbb"` in quotes. Without one, the side's colour.
    pub colour: Option<Colour>,
    /// Who sees it.
    pub seen_by: SeenBy,
}

/// An overlay.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Overlay {
    #[serde(flatten)]
    pub marking: Marking,
    /// How it is drawn.
    pub style: super::view::Style,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum SeenBy {
    /// Every side.
    #[default]
    Everyone,
    /// Only its owner's side.
    Side,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Tutorial {
    /// Its heading.
    pub title: String,
    /// Its paragraphs.
    #[schemars(extend("x-translate" = true))]
    pub steps: Vec<String>,
}

/// The paragraphs that are told at the start of a scenario.
pub fn briefing(scenario: &Entry, objective: Option<&str>, tutorial: Option<&Tutorial>) -> Vec<Text> {
    let advice = tutorial.into_iter().flat_map(|tutorial| [&tutorial.title].into_iter().chain(&tutorial.steps));
    let texts = [scenario.description()].into_iter().chain(objective).chain(advice.map(String::as_str));
    texts.filter(|text| !text.is_empty()).map(|text| Text::of(content::SCENARIOS, &scenario.id, text.trim())).collect()
}

/// Chosen to stay apart for colour-blind players, on a dark board and on a light one.
const COLOURS: [(&str, Rgb); 12] = [
    ("blue", [0x4A, 0x9E, 0xF0]),
    ("gold", [0xE8, 0xC5, 0x30]),
    ("red", [0xE8, 0x5A, 0x3A]),
    ("green", [0x2F, 0xBF, 0x8F]),
    ("orange", [0xE6, 0x9F, 0x00]),
    ("yellow", [0xF0, 0xE4, 0x42]),
    ("purple", [0xA0, 0x78, 0xD8]),
    ("pink", [0xE0, 0x8A, 0xBC]),
    ("cyan", [0x66, 0xD8, 0xE8]),
    ("brown", [0x9A, 0x78, 0x55]),
    ("grey", [0x99, 0x9F, 0xA8]),
    ("white", [0xEE, 0xEE, 0xEE]),
];

/// A colour's name, or `#rgb` or `#rrggbb`.
#[derive(Clone, SmartDefault, Serialize, Deserialize)]
pub struct Colour(#[default("grey".into())] Name);

impl Colour {
    /// One that a script gave, or else the names that there are.
    pub fn read(text: &Name) -> Result<Self, Vec<&'static str>> {
        let is_code = |digits: &str| matches!(digits.len(), 3 | 6) && digits.bytes().all(|b| b.is_ascii_hexdigit());
        let names = COLOURS.map(|(name, _)| name);
        let is_known = names.contains(&text.as_str()) || text.strip_prefix('#').is_some_and(is_code);
        if is_known { Ok(Self(text.clone())) } else { Err(names.into()) }
    }

    pub fn rgb(&self) -> Rgb {
        let named = COLOURS.iter().find(|(name, _)| *name == self.0).map(|(_, rgb)| *rgb);
        named.unwrap_or_else(|| {
            let digits: Vec<u8> =
                self.0.chars().filter_map(|digit| digit.to_digit(16)).map(|digit| digit as u8).collect();
            match digits[..] {
                [r, g, b] => [r * 17, g * 17, b * 17],
                [r1, r2, g1, g2, b1, b2] => [r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2],
                _ => [0; 3],
            }
        })
    }

    /// `wanted` or, if that is among `taken`, the first of the named colours that is not.
    pub fn unlike(wanted: Option<&Self>, taken: &[Rgb]) -> Rgb {
        wanted
            .map(Self::rgb)
            .into_iter()
            .chain(COLOURS.map(|(_, rgb)| rgb))
            .find(|rgb| !taken.contains(rgb))
            .unwrap_or_default()
    }
}

/// What a colour that is written as a name, or as `#rrggbb`, looks like.
pub fn rgb_of(colour: &str) -> Rgb {
    Colour(colour.into()).rgb()
}

impl JsonSchema for Colour {
    fn schema_name() -> Cow<'static, str> {
        "Colour".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let names = COLOURS.map(|(name, _)| name);
        let pattern = format!("^(#[0-9a-fA-F]{{3}}|#[0-9a-fA-F]{{6}}|{})$", names.join("|"));
        json_schema!({"type": "string", "pattern": pattern, "examples": names, "x-colour": true})
    }
}

/// Declares groups of settings, each as `name: type = default` with an optional `[least, most]`.
#[macro_export]
macro_rules! settings {
    ($($(#[doc = $about:literal])+ $group:ident {
        $($(#[doc = $doc:literal])+ $field:ident: $type:ty $(= $default:expr)? $(; [$min:literal, $max:literal])?,)*
    })*) => {$(
        $(#[doc = $about])+
        #[derive(Clone, smart_default::SmartDefault, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(default, rename_all = "kebab-case")]
        pub struct $group {
            $($(#[doc = $doc])+ $(#[default($default)])? $(#[schemars(range(min = $min, max = $max))])? pub $field: $type,)*
        }
    )*};
}
