//! `battle` and its sides.

use battle::script::Fault;
use battle::story::StoryEngine;
use battle::{Call, Datum, EngineBattle, PieceId, Reply, shared_members};
use content::Definition;

use super::{Member, line, place, ships};
use crate::Battle;
use crate::kinds::{Faction, ShipType, Terrain};

pub fn members() -> Vec<Member> {
    let mut members = shared_members();
    members.extend([
        Member::field("round: integer", "The round, from 1; 0 before the turn's first.", |battle, _| {
            battle.state.round.into()
        }),
        Member::query("ships(): Ship[]", "Every ship afloat, hidden or not, in canonical order.", |battle, _| {
            Ok(ships(battle.living().map(|(ship, _)| ship)))
        }),
        Member::query(
            "ship(id: string): Ship?",
            "The ship with an id such as `A-frigate-2`, afloat or not.",
            |battle, call| Ok(battle.find_ship(call.text(call.argument(0))?).ok().into()),
        ),
        Member::query(
            "ships_near(place: Place, range: integer): Ship[]",
            "Every ship afloat within range, hidden or not, in canonical order.",
            |battle, call| {
                let (at, range) = (place(battle, call, call.argument(0))?, call.number(call.argument(1))?);
                Ok(ships(
                    battle.living().filter(|(_, ship)| range >= ship.at.distance(at).into()).map(|(ship, _)| ship),
                ))
            },
        ),
        Member::query("hex(q: integer, r: integer): Hex", "A hex by its coordinates.", |battle, call| {
            Ok(place(battle, call, &Datum::List(vec![call.argument(0).clone(), call.argument(1).clone()]))?.into())
        }),
        Member::query("on_map(place: Place): boolean", "Whether the map has that hex.", |battle, call| {
            Ok(battle.setup.chart.contains(place(battle, call, call.argument(0))?).into())
        }),
        Member::query(
            "terrain(place: Place): table?",
            "The terrain there, read-only, or nil for empty space.",
            |battle, call| {
                Ok(battle
                    .setup
                    .chart
                    .ground(place(battle, call, call.argument(0))?)
                    .map(|ground| Datum::entry(Terrain::KIND, &ground.id))
                    .into())
            },
        ),
        Member::query(
            "line(from: Place, to: Place): Hex[]",
            "The hexes that a line touches between its ends.",
            |battle, call| line(battle, call).map(|(from, to)| from.between(to).collect()),
        ),
        Member::query(
            "crosses(from: Place, to: Place, hexes?: Place[]): boolean",
            "Whether a line touches any of the hexes between its ends. Without hexes, any that this special has barred.",
            |battle, call| {
                let (from, to) = line(battle, call)?;
                let mut given = Call::optional(call.argument(2), |hexes| battle::read_places(battle, call, hexes))?;
                given.iter_mut().for_each(|hexes| hexes.sort_unstable());
                let barred = || battle.state.bars.iter().find(|bar| bar.instance == call.instance).map(|bar| &bar.cells);
                let is_crossed = |hexes: &Vec<_>| from.between(to).any(|hex| hexes.binary_search(&hex).is_ok());
                Ok(given.as_ref().or_else(barred).is_some_and(is_crossed).into())
            },
        ),
        Member::query(
            "has_line(from: Place, to: Place): boolean",
            "Whether terrain allows a shot from one to the other.",
            |battle, call| line(battle, call).map(|(from, to)| battle.setup.chart.is_visible(from, to).into()),
        ),
        Member::action(
            "spawn(type: string, side: Side, place: Place, options?: { facing: integer?, name: string?, specials: string[]? }): Ship?",
            "Brings a new ship into the battle, there or in the nearest hex that is free, and gives it.",
            spawn,
        ),
        Member::action(
            "set_terrain(place: Place, id?: string)",
            "Lays terrain round a hex or, without an id, clears that hex. Ships stay where they are.",
            |battle, call| {
                let at = place(battle, call, call.argument(0))?;
                let id = Call::optional(call.argument(1), |id| call.entry_id(battle, Terrain::KIND, call.text(id)?))?;
                if !battle.setup.chart.contains(at) {
                    return Err(Fault::error(format!("{at} is off the map")));
                }
                Ok(battle.repaint(&[at.into()], id.as_ref())?.into())
            },
        ),
    ]);
    members
}

fn spawn(battle: &mut Battle, call: &Call) -> Reply {
    let (kind, side) =
        (call.entry_id(battle, ShipType::KIND, call.text(call.argument(0))?)?, call.side(call.argument(1))?);
    let (at, options) =
        (<[i32; 2]>::from(place(battle, call, call.argument(2))?), call.options(3, &["facing", "name", "specials"])?);
    let facing = Call::optional(options.field("facing"), |facing| super::direction(call, facing))?.map(i32::from);
    let name = Call::optional(options.field("name"), |name| call.text(name).cloned())?;
    let (placement, first) =
        (serde_json::json!({"type": kind, "at": at, "facing": facing, "name": name}), battle.piece_count());
    battle.reinforce(side, &[(content::pack::bare(&kind).into(), placement)].into_iter().collect())?;
    let ship = (battle.piece_count() > first).then_some(PieceId(first));
    ship.map(|ship| battle::give_listed(battle, call, ship, options)).transpose()?;
    Ok(ship.into())
}

pub fn side_members() -> Vec<Member> {
    vec![
        Member::field("faction: table?", "Its faction, read-only.", |battle, call| {
            battle.setup.sides[call.this_side()]
                .faction
                .as_ref()
                .map(|faction| Datum::entry(Faction::KIND, faction))
                .into()
        }),
        Member::field(
            "enemy: Side",
            "The other side or, of several enemies, the first that has ships.",
            |battle, call| {
                let enemies = battle.sides().filter(|&side| battle.setup.teams.is_enemy(side, call.this_side()));
                enemies.min_by_key(|&side| !battle.has_ships(side)).into()
            },
        ),
        Member::field("points: integer", "The points of its ships afloat.", |battle, call| {
            battle.points(call.this_side()).into()
        }),
        Member::action(
            "give_orders(orders: table<string, any>): boolean",
            "Gives it one of the orders `for: side` while the turn is planned, and says whether it was taken.",
            |battle, call| {
                let orders = call.argument(0).to_input(&|thing| battle.id_of(thing));
                match battle.give_side_orders(call.this_side(), &orders) {
                    Err(problem) if ::battle::is_refusal(&problem) => Ok(false.into()),
                    outcome => Ok(outcome.map(|()| true.into())?),
                }
            },
        ),
        Member::query("ships(): Ship[]", "Its ships afloat, in canonical order.", |battle, call| {
            Ok(ships(battle.fleet(call.this_side()).map(|(ship, _)| ship)))
        }),
    ]
}
