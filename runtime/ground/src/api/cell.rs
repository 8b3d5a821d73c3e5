//! Cells, and the buildings on them.

use battle::board::Cell;
use battle::script::Fault;
use battle::story::StoryEngine;
use battle::{Call, Command, Datum, EngineBattle, Shown};
use content::Definition;

use super::actions::command;
use super::{Member, place, side, terrain, units};
use crate::Battle;
use crate::kinds::Terrain;
use crate::lines::Line;
use crate::orders::Recipient;

fn own(battle: &Battle, call: &Call) -> Result<Cell, Fault> {
    place(battle, call, &call.this.into())
}

pub fn members() -> Vec<Member> {
    vec![
        Member::field("x: integer", "Its column, from 0 at the left.", |_, call| call.cell()[0].into()),
        Member::field("y: integer", "Its row, from 0 at the top.", |_, call| call.cell()[1].into()),
        Member::field("terrain: table", "Its entry under `terrain`, read-only.", |battle, call| {
            own(battle, call).map_or(Datum::Nil, |cell| terrain(battle, battle.field.tiles[cell].ground))
        }),
        Member::field("owner: Side?", "The side that owns its building.", |battle, call| {
            own(battle, call).map_or(Datum::Nil, |cell| side(battle.field.tiles[cell].owner()))
        }),
        Member::query("distance(to: Place): integer", "In steps, whatever is in the way.", |battle, call| {
            Ok(battle.grid().distance(own(battle, call)?, place(battle, call, call.argument(0))?).into())
        }),
        Member::query(
            "neighbours(): Cell[]",
            "The cells that touch it, clockwise from the north-west.",
            |battle, call| Ok(battle.grid().neighbours(own(battle, call)?).collect()),
        ),
        Member::query(
            "within(radius: integer): Cell[]",
            "The cells no further away, itself among them.",
            |battle, call| {
                Ok(battle.grid().within(own(battle, call)?, call.integer(call.argument(0), 0..=100)?).collect())
            },
        ),
        Member::query(
            "line(to: Place): Cell[]",
            "The cells that a straight line to a place crosses, without its ends. Where it runs along an edge it has the cells on both sides.",
            |battle, call| {
                let steps = battle.grid().steps_between(own(battle, call)?, place(battle, call, call.argument(0))?);
                let cells = steps.flat_map(|[a, b]| [Some(a.min(b)), (a != b).then_some(a.max(b))]).flatten();
                Ok(cells.filter(|&cell| battle.grid().contains(cell)).collect())
            },
        ),
        Member::query(
            "in_sight(to: Place): boolean",
            "Whether terrain lets a place be seen from here, however far.",
            |battle, call| {
                Ok(battle.is_clear(Line::Sight, own(battle, call)?, place(battle, call, call.argument(0))?).into())
            },
        ),
        Member::query(
            "in_line(to: Place): boolean",
            "Whether terrain lets a shot pass from here to a place.",
            |battle, call| {
                Ok(battle.is_clear(Line::Fire, own(battle, call)?, place(battle, call, call.argument(0))?).into())
            },
        ),
        Member::query(
            "cover(from: Place): integer",
            "What the terrain beside it adds to a ground unit's defence here, against fire from a place.",
            |battle, call| Ok(battle.cover_at(own(battle, call)?, place(battle, call, call.argument(0))?).into()),
        ),
        Member::query("units(): Unit[]", "The units in the field here, hidden or not.", |battle, call| {
            Ok(units(battle.units_at(own(battle, call)?)))
        }),
        Member::query("stored(): Unit[]", "The units inside its building, the first stored first.", |battle, call| {
            Ok(battle.stored_at(own(battle, call)?).into_iter().map(Datum::piece).collect())
        }),
        Member::action(
            "set_owner(side?: Side)",
            "Hands its building, and the units inside, to a side or to nobody. A base that goes to an enemy is lost as it is by capture.",
            |battle, call| {
                let (cell, owner) = (own(battle, call)?, Call::optional(call.argument(0), |side| call.side(side))?);
                let building = battle
                    .building_index(cell)
                    .ok_or_else(|| Fault::error(format!("there is no building at {cell}")))?;
                Ok(battle.cede(building, owner)?.into())
            },
        ),
        Member::action(
            "set_terrain(id: string)",
            "Changes its terrain. Units in the field stay; those inside a building that this removes are destroyed.",
            |battle, call| {
                let (cell, id) =
                    (own(battle, call)?, call.entry_id(battle, Terrain::KIND, call.text(call.argument(0))?)?);
                battle
                    .setup
                    .catalogue
                    .ground(&id)
                    .ok_or_else(|| Fault::error(format!("terrain `{id}` is only a template")))?;
                Ok(battle.repaint(&[cell.into()], Some(&id))?.into())
            },
        ),
        Member::action(
            "give_orders(orders: table<string, any>): boolean",
            "Gives its building orders, as a player would, and says whether they were taken.",
            |battle, call| {
                let (cell, orders) = (own(battle, call)?, call.argument(0).to_input(&|thing| battle.id_of(thing)));
                let worded = |_: &Battle| Command::OrdersAt { at: cell.into(), orders: orders.clone() };
                command(battle, worded, |battle| battle.give_orders(Recipient::Building(cell), &orders))
            },
        ),
        Member::display(
            "gauge(name: string, value: number, max: number, note?: string)",
            "Shows one of the special's `gauges` on its building. One that is `seen-by: side` is seen by that building's owner.",
            |battle, call| battle.show_gauge(call).map(Datum::from),
        ),
        Member::display(
            "label(name: string)",
            "Gives its building a name, which all who know of it see.",
            |battle, call| battle.show_label(call).map(Datum::from),
        ),
    ]
}
