//! What scripts can learn of a unit.

use battle::{Call, Datum, EngineBattle, Reply};
use content::number::Fixed;

use super::{Member, place, places, units};
use crate::Battle;
use crate::kinds::Domain;
use crate::legality::Arrival;
use crate::paths::{PathSearch, Unexplored};
use crate::routes::NO_WAY;
use crate::unit::Post;

/// Declares fields that are read straight from the unit.
macro_rules! fields {
    ($unit:ident: $($signature:literal, $doc:literal, $value:expr;)*) => {
        vec![$(Member::field($signature, $doc, |battle, call| {
            let $unit = battle.unit(call.this_piece());
            $value.into()
        }),)*]
    };
}

pub fn members() -> Vec<Member> {
    let mut members = fields! { unit:
        "at: Cell", "Its cell, or that of its carrier or building.", unit.at;
        "fielded: boolean", "Whether it is on the map: alive, and neither carried nor stored.", unit.is_fielded();
        "stored: boolean", "Whether it is inside a building.", unit.is_stored();
        "carrier: Unit?", "What carries it.", if let Post::Carried(carrier) = unit.post { Some(Datum::piece(carrier)) } else { None };
        "domain: \"ground\"|\"air\"", "That of its chassis.", if unit.derived.domain == Domain::Air { "air" } else { "ground" };
        "strength: integer", "What it has left.", unit.strength;
        "max_strength: integer", "What it has when whole.", unit.derived.whole;
        "experience: integer", "Its level.", unit.experience;
        "movement_left: integer", "The movement points that it has left this turn.", unit.points_left();
        "moved: boolean", "Whether it has moved since its side's turn began.", unit.used.has_moved;
        "attacks: integer", "How often it has attacked since then.", unit.used.attacks;
    };
    members.extend([
        Member::field("ready: boolean", "Whether it can be given a command now.", |battle, call| battle.is_ready(call.this_piece()).is_ok().into()),
        Member::query("neighbours(): Unit[]", "The units of any side in the cells beside it. None unless it is in the field.", |battle, call| {
            let unit = battle.unit(call.this_piece());
            Ok(units(battle.units_around(unit.at).filter(|_| unit.is_fielded())))
        }),
        Member::query("cargo(): Unit[]", "The units that it carries.", |battle, call| Ok(units(battle.passengers(call.this_piece())))),
        Member::query("can_stand(place: Place): boolean", "Whether the terrain there is open to it, and has room for it.", |battle, call| {
            Ok(battle.has_room(call.this_piece(), place(battle, call, call.argument(0))?).is_ok().into())
        }),
        Member::query("can_board(carrier: Unit): boolean", "Whether a carrier, wherever it is, has room and takes such units.", |battle, call| {
            Ok(battle.takes(call.piece(call.argument(0))?, call.this_piece(), true).into())
        }),
        Member::query("moves(): Cell[]", "Where it may move now, as far as its side knows.", |battle, call| {
            let known = battle.known_to(battle.side_of(call.this_piece()));
            Ok(known.moves(call.this_piece()).into_iter().map(|(cell, ..)| cell).collect())
        }),
        Member::query("exits(): Cell[]", "Where it may be deployed or unloaded now, as far as its side knows.", |battle, call| {
            Ok(battle.known_to(battle.side_of(call.this_piece())).exits(call.this_piece()).map(|(cell, _)| cell).collect())
        }),
        Member::query(
            "route(goals: Place[]): integer?",
            "The movement points to the nearest goal over any number of turns, by the terrain that its side knows. Nil if there is no way.",
            |battle, call| {
                let (unit, goals) = (call.this_piece(), places(battle, call, call.argument(0))?);
                let distance = battle.known_to(battle.side_of(unit)).distances(unit, goals)[battle.unit(unit).at];
                Ok((distance != NO_WAY).then_some(i64::from(distance)).into())
            },
        ),
        Member::query("toward(goals: Place[]): Cell?", "The move that brings it nearest to any goal. Nil if none brings it nearer.", toward),
        Member::query(
            "path(goals: Place[], options?: PathOptions): Cell[]?",
            "The cells of the cheapest way to the nearest goal over any number of turns, by what its side knows. It goes round the units that it could meet this turn. The goal is the last cell, and need not be open to it. Nil if there is no way.",
            path,
        ),
        Member::query("attacks_on(enemy: Unit): Attack[]", "Those of its `attacks` that reach another unit from where it stands.", |battle, call| {
            let (unit, enemy) = (call.this_piece(), call.piece(call.argument(0))?);
            Ok(battle.attacks_on(unit, battle.unit(unit).at, enemy).map(|attack| battle.attack_datum(Some(attack))).collect())
        }),
        Member::query(
            "estimate(enemy: Unit, with?: string): Estimate",
            "What an attack from where it stands would come to by the engine's own arithmetic. No hook is asked.",
            |battle, call| {
                let (unit, enemy) = (call.this_piece(), call.piece(call.argument(0))?);
                let arms = battle.arms(unit, enemy, super::chosen_attack(battle, call)?);
                let clash = battle.clash_with(unit, enemy, arms).settled(battle);
                let mean = |volley, strength| Datum::from(Fixed::from_f64(battle.mean_loss(volley, strength).0));
                let (attacker, other) = (clash.attacker, clash.defender);
                Ok(Datum::map([("dealt", mean(attacker.volley, other.strength)), ("taken", mean(other.volley, attacker.strength))]))
            },
        ),
    ]);
    members
}

fn path(battle: &Battle, call: &Call) -> Reply {
    let options = call.options(1, &["unexplored", "avoid", "within", "landing"])?;
    let search = PathSearch {
        goals: places(battle, call, call.argument(0))?,
        unexplored: Call::optional(options.field("unexplored"), |word| call.choice(word, Unexplored::NAMES))?
            .unwrap_or_default(),
        avoid: Call::optional(options.field("avoid"), |cells| places(battle, call, cells))?.unwrap_or_default(),
        within: Call::optional(options.field("within"), |points| call.integer(points, 0..=1_000_000))?,
        landing: Call::optional(options.field("landing"), |unit| call.piece(unit))?,
    };
    Ok(battle.path(call.this_piece(), &search).map(|path| path.into_iter().collect::<Datum>()).into())
}

/// It boards, or goes inside, only what is a goal.
fn toward(battle: &Battle, call: &Call) -> Reply {
    let (unit, goals) = (call.this_piece(), places(battle, call, call.argument(0))?);
    let known = battle.known_to(battle.side_of(unit));
    let (distances, here) = (known.distances(unit, goals), known.unit(unit).at);
    let ends = known
        .moves(unit)
        .into_iter()
        .filter(|&(cell, _, arrival)| distances[cell] == 0 || matches!(arrival, Arrival::Stand | Arrival::Capture));
    let nearest = ends.map(|(cell, cost, _)| (distances[cell], cost, cell)).min();
    Ok(nearest.filter(|(distance, ..)| *distance < distances[here]).map(|(.., cell)| cell).into())
}
