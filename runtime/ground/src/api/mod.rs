//! What scripts can see and do in a ground battle.

mod actions;
mod battle;
mod cell;
mod unit;

use std::sync::LazyLock;

use ::battle::board::Cell;
use ::battle::script::Fault;
use ::battle::{Api, Call, Class, Datum, PieceId, SideId, Thing, read_places as places};
use content::Definition;

use super::Battle;
use super::catalogue::UNEXPLORED;
use super::hooks::HOOKS;
use super::kinds::Terrain;
use super::unit::NEUTRAL;

type Member = ::battle::Member<Battle>;

const ALIASES: &str = "\
---@alias Piece Unit

--- A cell of the map, a unit for the cell that it is in, or `{ x, y }`.
---@alias Place Cell|Unit|integer[]

---@class SpawnOptions
---@field strength? integer Without it, the unit is whole.
---@field experience? integer Its level.
---@field stored? boolean True to put it inside the side's building there.
---@field spent? boolean True if it has had this turn.
---@field name? string What it is called.
---@field specials? string[] Specials that it is given.

---@class PathOptions
---@field unexplored? \"open\"|\"closed\"|\"goal\" What a cell counts as that its side has not seen. Without it, `open`.
---@field avoid? Place[] Cells to keep out of.
---@field within? integer The most movement points that the way may take.
---@field landing? Unit A passenger. The path is then the carrier's, to where that one best walks off to a goal.

---@class Attack
---@field id string Its key under the unit's `attacks`.
---@field tags table<string, boolean> True for each of its tags.

---@class Estimate
---@field dealt number The strength that the enemy would lose, on average.
---@field taken number The strength that the unit would lose, on average.

--- `immobile` cannot move. `hidden` is unknown to enemies. `inactive` takes no command. `disarmed` cannot fire.
--- `resting` is passed over when a player is shown the units that wait for orders.
--- The others give it the ability that has that name under `units`.
";

pub static API: LazyLock<Api<Battle>> = LazyLock::new(|| Api {
    name: super::NAME,
    hooks: HOOKS,
    classes: [
        Class { name: "Battle", doc: "The battle: the second argument of every hook.", members: battle::members() },
        Class {
            name: "Side",
            doc: "One of the sides.",
            members: ::battle::side_members().into_iter().chain(battle::side_members()).collect(),
        },
        Class {
            name: "Unit",
            doc: "A unit: in the field, carried, stored or destroyed.",
            members: ::battle::piece_members().into_iter().chain(unit::members()).chain(actions::members()).collect(),
        },
        Class { name: "Mount", doc: "", members: Vec::new() },
        Class {
            name: "Cell",
            doc: "A cell of the map. Two with the same coordinates are equal.",
            members: cell::members(),
        },
    ],
    aliases: ::battle::aliases::<Battle>(ALIASES),
});

/// A cell that a special has remembered may since have been edited off the map.
pub fn place(battle: &Battle, call: &Call, datum: &Datum) -> Result<Cell, Fault> {
    let cell = match datum {
        Datum::Thing(Thing::Cell(cell)) => Cell::from(*cell),
        Datum::Thing(Thing::Piece(unit)) => battle.unit(*unit).at,
        Datum::List(pair) if pair.len() == 2 => {
            Cell::new(call.integer(&pair[0], -1000..=1000)?, call.integer(&pair[1], -1000..=1000)?)
        }
        _ => return Err(call.wrong("a cell, a unit or `{ x, y }`", datum)),
    };
    if battle.grid().contains(cell) {
        return Ok(cell);
    }
    Err(Fault::error(format!("{cell} is off the map")).help("`battle:cell(x, y)` gives nil for such a place"))
}

/// The one of a unit's attacks that a call names second, if it names one.
fn chosen_attack(battle: &Battle, call: &Call) -> Result<Option<::battle::AttackId>, Fault> {
    Call::optional(call.argument(1), |key| {
        let (unit, key) = (call.this_piece(), call.text(key)?);
        let keys = battle.design(unit).attacks.iter().map(|attack| &attack.key);
        battle.attack_called(unit, key).map_err(|_| Fault::unknown("this unit's `attacks`", key, keys))
    })
}

/// In canonical order.
fn units(indices: impl IntoIterator<Item = PieceId>) -> Datum {
    let mut indices: Vec<PieceId> = indices.into_iter().collect();
    indices.sort_unstable();
    indices.into_iter().map(Thing::Piece).collect()
}

/// What a side has not explored is terrain that no pack has, and nil.
fn terrain(battle: &Battle, ground: u16) -> Datum {
    let id = battle.setup.catalogue.grounds.get_index(ground.into()).filter(|_| ground > UNEXPLORED);
    id.map(|(id, _)| Datum::entry(Terrain::KIND, id)).into()
}

/// Nil for the neutral side.
fn side(index: SideId) -> Datum {
    (index != NEUTRAL).then_some(Thing::Side(index)).into()
}
