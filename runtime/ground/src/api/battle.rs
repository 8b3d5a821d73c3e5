//! `battle` and its sides.

use battle::board::Cell;
use battle::script::Fault;
use battle::{Call, Datum, EngineBattle, PieceId, Reply, TextBudget, shared_members};
use content::Definition;

use super::{Member, place, places, terrain, units};
use crate::Battle;
use crate::kinds::{Faction, UnitType};
use crate::unit::{NEUTRAL, Post};

pub fn members() -> Vec<Member> {
    let mut members = shared_members();
    members.extend([
        Member::field("side: Side", "The side whose turn it is.", |battle, _| battle.state.side.into()),
        Member::field("unit_in_turn: Unit?", "Where units take turns by initiative, the one whose turn it is.", |battle, _| battle.unit_in_turn().into()),
Member::action("end_turn()", "Ends the turn of the side or the unit whose turn it is. No unit can act any more, and the turn passes once this command is over.", |battle, _| {
battle.state.is_turn_cut = true;
Ok(Datum::Nil)
}),
Member::field("width: integer", "Of the map, in cells.", |battle, _| battle.grid().width.into()),
        Member::field("height: integer", "Of the map, in cells.", |battle, _| battle.grid().height.into()),
        Member::query(
            "units(): Unit[]",
            "Every living unit, fielded, carried or stored, hidden or not.",
            |battle, _| Ok(units(battle.living().map(|(unit, _)| unit))),
        ),
        Member::query(
            "unit(id: string): Unit?",
            "The unit with an id such as `A-scout`, alive or not.",
            |battle, call| {
                Ok(battle.unit_called(call.text(call.argument(0))?, None).into())
            },
        ),
        Member::query(
            "units_near(place: Place, range: integer, options?: { carried: boolean }): Unit[]",
            "Every unit in the field within range, hidden or not, and with `carried` their passengers too.",
            |battle, call| {
                let (at, range) = (place(battle, call, call.argument(0))?, call.number(call.argument(1))?);
                let has_cargo = call.options(2, &["carried"])?.field("carried").is_true();
                let is_near = |unit: &crate::Unit| {
                    (unit.is_fielded() || (has_cargo && !unit.is_stored())) && range >= battle.grid().distance(at, unit.at).into()
                };
                Ok(units(battle.living().filter(|(_, unit)| is_near(unit)).map(|(unit, _)| unit)))
            },
        ),
        Member::query(
            "cell(x: integer, y: integer): Cell?",
            "A cell by its column and row, from 0. Nil off the map.",
            |battle, call| {
                let coordinate = |place| call.integer(call.argument(place), -1_000_000..=1_000_000);
                Ok(Some(Cell::new(coordinate(0)?, coordinate(1)?)).filter(|&cell| battle.grid().contains(cell)).into())
            },
        ),
        Member::query("buildings(): Cell[]", "Every building, in reading order.", |battle, _| {
            Ok(battle.state.buildings.iter().map(|building| building.at).collect())
        }),
        Member::action(
            "spawn(type: string, side: Side, place: Place, options?: SpawnOptions): Unit?",
            "Brings a new unit into the battle, and gives it. Nil if it could not stand there.",
            spawn,
        ),
        Member::action(
            "foretell(text: string, values?: table<string, any>)",
            "Adds a line, worded as for `log`, to a forecast that is being made. The forecast gives the chance of each such line.",
            foretell,
        ),
    ]);
    members
}

fn foretell(battle: &mut Battle, call: &Call) -> Reply {
    let (template, values) = (call.line(0)?, call.argument(1));
    // A forecast holds the lines of each of thousands of branches.
    const MOST_LINES: usize = 20;
    const LONGEST: usize = 500;
    if battle.foretold.as_ref().is_some_and(|lines| lines.len() < MOST_LINES) {
        let line =
            TextBudget::of(LONGEST)
                .fill(&call.words(battle, template), |name| Some(values.field(name)), &|thing| battle.name_of(thing));
        battle.foretold.get_or_insert_default().insert(line);
    }
    Ok(Datum::Nil)
}

fn spawn(battle: &mut Battle, call: &Call) -> Reply {
    let kind = call.entry_id(battle, UnitType::KIND, call.text(call.argument(0))?)?;
    let (side, at) = (call.side(call.argument(1))?, place(battle, call, call.argument(2))?);
    let options = call.options(3, &["strength", "experience", "stored", "spent", "name", "specials"])?;
    let name = Call::optional(options.field("name"), |name| call.text(name).cloned())?;
    let setup = battle.setup.clone();
    let (index, _, design) = setup
        .catalogue
        .designs
        .get_full(&kind)
        .ok_or_else(|| Fault::error(format!("unit `{kind}` is only a template")))?;
    let strength = Call::optional(options.field("strength"), |strength| call.integer(strength, 1..=design.strength))?;
    let experience =
        Call::optional(options.field("experience"), |level| call.integer(level, 0..=setup.rules.experience.highest()))?;
    let is_stored = options.field("stored").is_true();

    // Whether there is room is asked of a stand-in, as the test is of a unit in the battle.
    battle.state.units.push(crate::Unit::new("".into(), &kind, (index, design), side, at));
    let has_room = battle.has_room(PieceId(battle.state.units.len() - 1), at).is_ok();
    battle.state.units.pop();
    if battle.state.is_out[side] || !(if is_stored { battle.field.tiles[at].is_owned_by(side) } else { has_room }) {
        return Ok(Datum::Nil);
    }
    let unit =
        battle.spawn((&kind, None), side, at, if is_stored { Post::Stored(0) } else { Post::Fielded }, |unit| {
            (unit.strength, unit.experience) = (strength.unwrap_or(unit.strength), experience.unwrap_or(0));
            unit.used.is_spent = options.field("spent").is_true();
        })?;
    if let Some(name) = name {
        battle.state.units[unit].label = name;
    }
    battle::give_listed(battle, call, unit, options)?;
    battle::announce_arrival(battle, unit)?;
    Ok(Datum::piece(unit))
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
        Member::field("out: boolean", "Whether it is out of the battle.", |battle, call| {
            battle.state.is_out[call.this_side()].into()
        }),
        Member::query("units(): Unit[]", "Its living units: fielded, carried and stored.", |battle, call| {
            Ok(units(battle.army(call.this_side()).map(|(unit, _)| unit)))
        }),
        Member::query("enemies(): Unit[]", "The enemies in the field that it knows of.", |battle, call| {
            let is_foe = |unit: &crate::Unit| {
                unit.is_fielded() && battle.teams().is_enemy(call.this_side(), unit.side) && unit.side != NEUTRAL
            };
            Ok(units(
                battle
                    .living()
                    .filter(|(index, unit)| is_foe(unit) && battle.knows(call.this_side(), *index))
                    .map(|(unit, _)| unit),
            ))
        }),
        Member::query("buildings(): Cell[]", "Those that it owns, in reading order.", |battle, call| {
            Ok(battle.holdings(call.this_side()).collect())
        }),
        Member::query(
            "owner_of(place: Place): Side?",
            "Who owned a building when it last saw that.",
            |battle, call| Ok(battle.owner_as_seen(call.this_side(), place(battle, call, call.argument(0))?).into()),
        ),
        Member::query(
            "terrain_of(place: Place): table?",
            "A cell's entry under `terrain` when it last saw that cell. Nil if it never has.",
            |battle, call| {
                Ok(terrain(battle, battle.ground_as_seen(call.this_side(), place(battle, call, call.argument(0))?)))
            },
        ),
        Member::query(
            "sees(place: Place): boolean",
            "Whether it has a cell in sight. Without fog it sees all.",
            |battle, call| Ok(battle.sees(call.this_side(), place(battle, call, call.argument(0))?).into()),
        ),
        Member::query("has_explored(place: Place): boolean", "Whether it has ever seen a cell.", |battle, call| {
            Ok(battle.has_explored(call.this_side(), place(battle, call, call.argument(0))?).into())
        }),
        Member::action(
            "give_orders(orders: table<string, any>): boolean",
            "Gives it one of the orders `for: side` as a player would, and says whether it was taken.",
            |battle, call| {
                let (side, orders) = (call.this_side(), call.argument(0).to_input(&|thing| battle.id_of(thing)));
                let worded = |_: &Battle| ::battle::Command::SideOrders { side: side.0, orders: orders.clone() };
                super::actions::command(battle, worded, |battle| battle.give_side_orders(side, &orders))
            },
        ),
        Member::action(
            "reveal(cells: Place[])",
            "Shows it and its allies the terrain and the owners of cells.",
            |battle, call| {
                for cell in places(battle, call, call.argument(0))? {
                    let teams = battle.teams();
                    let is_news =
                        !teams.is_enemy(call.this_side(), battle.state.side) && !battle.sees(call.this_side(), cell);
                    teams.allies(call.this_side()).for_each(|side| battle.explore(side, cell));
                    battle.field.revelations = battle.field.revelations.wrapping_add(is_news.into());
                }
                Ok(Datum::Nil)
            },
        ),
        Member::action(
            "eliminate(others?: Side[])",
            "Puts it out of the battle, together with any others. Its allies fight on, and the last team left wins. If several fight on, its units are removed and its buildings become neutral.",
            |battle, call| {
                let others = if *call.argument(0) == Datum::Nil { &[] } else { call.list(call.argument(0))? };
                let mut sides = others.iter().map(|side| call.side(side)).collect::<Result<Vec<_>, _>>()?;
                sides.push(call.this_side());
                sides.sort_unstable();
                sides.dedup();
                Ok(battle.put_out(&sides, "special")?.into())
            },
        ),
    ]
}
