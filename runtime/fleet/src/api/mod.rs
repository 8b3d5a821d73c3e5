//! What scripts can see and do in a fleet battle.

mod battle;
mod mount;
mod ship;

use std::sync::LazyLock;

use ::battle::board::{Direction, Hex};
use ::battle::script::Fault;
use ::battle::{Api, Call, Class, Datum, PieceId, Thing};

use super::Battle;
use super::hooks::HOOKS;

type Member = ::battle::Member<Battle>;

const ALIASES: &str = "\
---@alias Piece Ship

--- A hex, a ship for the hex that it is in, or `{ q, r }`.
---@alias Place Hex|Ship|integer[]

---@class Advice
---@field face? integer The face to keep toward the enemy.
---@field range? integer The least range to prefer.
---@field withdraws? boolean Whether to open the range when inside it, whatever the stern battery.
---@field evades? boolean False never to sidestep a stronger battery.
---@field oblique_until? integer Close one hexside off the direct bearing until this near.
---@field group? integer Escorts stay only with ships of their own group.

--- A special's orders go in by their keys: for the turn here, and otherwise in an action.
---@class Orders
---@field plan? table[] For each round, `{ turn = hexsides, forward = hexes }`, or `{}` to hold and fire.
---@field target? Ship The enemy to fire at, where a mount can.
---@field reserve? number The share of the pool to keep for shields.
---@field [string] any

---@class HitOptions
---@field from? Place Where it comes from. Without it, the attacker's hex, or else the bow.
---@field attacker? Ship Who deals it.
---@field kind? string What hooks hear it called. Without it, `special`.
---@field spread? integer As a weapon's.
---@field bypasses_shields? boolean As a weapon's.
---@field screened? boolean True to let an escort take it instead.

--- `immobile` cannot leave its hex. `hidden` is unknown to the enemy. `inactive` takes no action.
--- `disarmed` cannot fire. `out_of_formation` is never leashed, and is no part of its fleet's centre.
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
        Class { name: "Ship", doc: "A ship, afloat or destroyed.", members: ship::members() },
        Class { name: "Mount", doc: "A weapon on a ship.", members: mount::members() },
        Class { name: "Hex", doc: "A place. Two hexes with the same coordinates are equal.", members: hex_members() },
    ],
    aliases: ::battle::aliases::<Battle>(ALIASES),
});

pub fn place(battle: &Battle, call: &Call, datum: &Datum) -> Result<Hex, Fault> {
    match datum {
        Datum::Thing(Thing::Cell(hex)) => Ok((*hex).into()),
        Datum::Thing(Thing::Piece(ship)) => Ok(battle.state.ships[*ship].at),
        Datum::List(pair) if pair.len() == 2 => {
            Ok(Hex::new(call.integer(&pair[0], -1000..=1000)?, call.integer(&pair[1], -1000..=1000)?))
        }
        _ => Err(call.wrong("a hex, a ship or `{ q, r }`", datum)),
    }
}

/// Any whole number is a direction, so that scripts can add to one freely.
fn direction(call: &Call, datum: &Datum) -> Result<Direction, Fault> {
    call.integer(datum, -1_000_000..=1_000_000).map(Direction::from)
}

/// The two ends of a line, which must not be so long that following it is a burden.
fn line(battle: &Battle, call: &Call) -> Result<(Hex, Hex), Fault> {
    let (from, to) = (place(battle, call, call.argument(0))?, place(battle, call, call.argument(1))?);
    if from.distance(to) > 2_000 { Err(Fault::error("this line is longer than any map")) } else { Ok((from, to)) }
}

fn ships(indices: impl IntoIterator<Item = PieceId>) -> Datum {
    indices.into_iter().map(Thing::Piece).collect()
}

fn hex_members() -> Vec<Member> {
    fn own(call: &Call) -> Hex {
        call.cell().into()
    }
    vec![
        Member::field("q: integer", "Grows eastward.", |_, call| own(call).q.into()),
        Member::field("r: integer", "Grows southward.", |_, call| own(call).r.into()),
        Member::query("distance(to: Place): integer", "In hexes.", |battle, call| {
            Ok(own(call).distance(place(battle, call, call.argument(0))?).into())
        }),
        Member::query(
            "bearing(to: Place): integer?",
            "The nearest direction: 0 is east, and the rest go counter-clockwise. Nil for the same hex.",
            |battle, call| Ok(own(call).bearing(place(battle, call, call.argument(0))?).map(i32::from).into()),
        ),
        Member::query(
            "step(direction: integer, hexes?: integer): Hex",
            "The hex that far that way, one hex by default. Directions wrap round.",
            |_, call| {
                let hexes = Call::optional(call.argument(1), |hexes| call.integer(hexes, -1000..=1000))?;
                Ok(own(call).ahead(direction(call, call.argument(0))?, hexes.unwrap_or(1)).into())
            },
        ),
        Member::query(
            "within(radius: integer): Hex[]",
            "The hexes no further away, itself among them, on the map or not.",
            |_, call| Ok(own(call).within(call.integer(call.argument(0), 0..=100)?).collect()),
        ),
    ]
}
