//! A campaign's `war`, as packs write it.

use battle::{Colour, PIECE_TYPE};
use content::pack::{Name, Ordered};
use content::{Art, SCENARIOS, SPECIALS};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// Places joined by routes, and the powers that fight over them.
#[derive(Clone, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
#[schemars(extend("required" = ["battlefield", "powers", "places"]))]
pub struct WarSpec {
    /// The scenario in which forces that meet fight, unless their place has its own. The attackers take the place of its first side, and the defenders of its second.
    #[schemars(extend("x-ref" = SCENARIOS))]
    pub battlefield: Option<Name>,
    /// After this many turns, the power with the most places wins.
    #[schemars(range(min = 1, max = 1000), extend("x-unit" = "turns"))]
    #[default = 30]
    pub turns: i32,
    /// A power that owns this many places wins at once. Without it, a power must put all the others out.
    #[schemars(range(min = 1, max = 200))]
    pub places_to_win: Option<i32>,
    /// Only a piece whose type has this tag can take a place. Without it, any can.
    pub taken_by: Option<Name>,
    /// Whether a place that a power owns is taken only by a piece that has stayed there since the turn before.
    pub sieges: bool,
    /// What it costs to mend a piece from nothing to whole, in percent of its price.
    #[schemars(range(min = 0, max = 200), extend("x-unit" = "%"))]
    #[default = 50]
    pub repair_share: i32,
    /// What a piece takes from its power's income each turn, in percent of its price.
    #[schemars(range(min = 0, max = 100), extend("x-unit" = "%"))]
    pub upkeep: i32,
    /// The most pieces that one side brings to a battle. The strongest fight, and the rest share their fate.
    #[schemars(range(min = 1, max = 200))]
    #[default = 24]
    pub battle_size: i32,
    /// The income of the powers that the computer plays, in percent of what their places give.
    #[schemars(range(min = 0, max = 500), extend("x-unit" = "%"))]
    #[default = 100]
    pub computer_income: i32,
    /// The components that yards can fit.
    #[schemars(extend("items" = {"type": "string", "x-ref": SPECIALS}, "x-drops-deleted" = true))]
    pub refits: Vec<Name>,
    /// From two to eight powers in turn order, by names of your own. The player may take any.
    #[schemars(extend("x-saved" = true, "x-translate" = "keys", "minProperties" = 2, "maxProperties" = 8))]
    pub powers: Ordered<PowerSpec>,
    /// The places, by names of your own.
    #[schemars(extend("x-saved" = true, "x-translate" = "keys", "minProperties" = 2, "maxProperties" = 200))]
    pub places: Ordered<PlaceSpec>,
}

#[derive(Clone, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct PowerSpec {
    /// What the player sees it called. Without one, its faction's name, or its key in words.
    pub name: Option<String>,
    /// What it is like to play.
    pub description: Option<String>,
    /// Its faction, whose `roster` its yards build.
    #[schemars(extend("x-ref" = "factions"))]
    pub faction: Option<Name>,
    /// A name such as `gold`, or `"#rrggbb"` in quotes. Without one, its faction's.
    pub colour: Option<Colour>,
    /// What it has to spend at the start.
    #[schemars(range(min = 0), extend("x-unit" = "points"))]
    pub treasury: i32,
    /// How many routes away from its places and its pieces it sees the forces of others.
    #[schemars(range(min = 0, max = 10))]
    #[default = 1]
    pub sensors: i32,
    /// Whether others see its forces only by meeting them.
    pub hidden: bool,
    /// From afar, others see only those of its pieces whose type has this tag.
    pub shows_only: Option<Name>,
    /// The types that the computer builds for it. Empty for all that it can.
    #[schemars(extend("items" = {"type": "string", "x-ref": PIECE_TYPE}, "x-drops-deleted" = true))]
    pub favours: Vec<Name>,
    /// The strength that the computer wants before it attacks, in percent of the defenders'. It asks less as the war goes on.
    #[schemars(range(min = 50, max = 500), extend("x-unit" = "%"))]
    #[default = 140]
    pub caution: i32,
}

#[derive(Clone, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct PlaceSpec {
    /// What the player sees it called. Without one, its key is shown in words.
    pub name: Option<String>,
    /// What the player reads of it.
    pub description: Option<String>,
    /// Where it is on the map, as `[across, down]` in percent.
    #[schemars(inner(range(min = 0, max = 100)))]
    #[default([50, 50])]
    pub at: [i32; 2],
    /// The keys of the places that a route joins it to. A route goes both ways, and takes one turn.
    pub routes: Vec<Name>,
    /// The key of the power that owns it at the start. Without one it is independent.
    pub owner: Option<Name>,
    /// What it gives its owner each turn.
    #[schemars(range(min = 0, max = 10000), extend("x-unit" = "points"))]
    #[default = 1]
    pub income: i32,
    /// How many pieces it can build in a turn. With any, it repairs and refits too.
    #[schemars(range(min = 0, max = 20))]
    pub yard: i32,
    /// The pieces there at the start, such as `{lancer: 2}`. They are its owner's, or else independent.
    #[schemars(extend(
        "propertyNames" = {"x-ref": PIECE_TYPE},
        "additionalProperties" = {"type": "integer", "minimum": 0, "maximum": 200}
    ))]
    pub forces: Ordered<i32>,
    /// The scenario in which battles there are fought, in place of the war's.
    #[schemars(extend("x-ref" = SCENARIOS))]
    pub battlefield: Option<Name>,
    /// A PNG or SVG to draw it as.
    pub art: Option<Art>,
}

impl WarSpec {
    /// For each place, those that a route joins it to, in order.
    pub fn neighbours(&self) -> Vec<Vec<usize>> {
        let mut neighbours = vec![std::collections::BTreeSet::new(); self.places.len()];
        for (from, place) in self.places.values().enumerate() {
            for to in place.routes.iter().filter_map(|key| self.places.get_index_of(key)).filter(|&to| to != from) {
                neighbours[from].insert(to);
                neighbours[to].insert(from);
            }
        }
        neighbours.into_iter().map(Vec::from_iter).collect()
    }

    /// The ids of the scenarios that its battles are made from.
    pub fn battlefields(&self) -> impl Iterator<Item = &Name> {
        self.battlefield.iter().chain(self.places.values().filter_map(|place| place.battlefield.as_ref()))
    }
}

/// How many routes each place is from the nearest of `starts`, by ways that lead only through what `is_open`.
pub fn distances(
    neighbours: &[Vec<usize>],
    starts: impl IntoIterator<Item = usize>,
    is_open: impl Fn(usize) -> bool,
) -> Vec<Option<i32>> {
    let (mut found, mut open) = (vec![None; neighbours.len()], std::collections::VecDeque::new());
    for start in starts {
        open.extend(found[start].replace(0).is_none().then_some((start, 0)));
    }
    while let Some((place, distance)) = open.pop_front() {
        for &next in &neighbours[place] {
            if found[next].is_none() {
                found[next] = Some(distance + 1);
                open.extend(is_open(next).then_some((next, distance + 1)));
            }
        }
    }
    found
}
