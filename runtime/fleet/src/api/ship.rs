//! Ships.

use battle::effects::set_effect;
use battle::script::{Fault, yaml_name};
use battle::{Call, Datum, EngineBattle, Model, PieceId, Reply, Thing};
use content::number::Fixed;

use super::{Member, direction, place, ships};
use crate::Battle;
use crate::damage::Hit;
use crate::effects::{Advice, Effect, LARGEST, ShipEffect};
use crate::face::Face;
use crate::fire::FireTarget;
use crate::kinds::WeaponKind;
use crate::movement::Course;
use crate::ship::Ship;

const WEAPON_KINDS: &[(&str, WeaponKind)] =
    &[("beam", WeaponKind::Beam), ("missile", WeaponKind::Missile), ("spinal", WeaponKind::Spinal)];

pub fn own<'a>(battle: &'a Battle, call: &Call) -> &'a Ship {
    &battle.state.ships[call.this_piece()]
}

fn face(call: &Call, datum: &Datum) -> Result<Face, Fault> {
    Ok(Face::numbered(call.integer(datum, 1..=6)?).unwrap_or(Face::BOW))
}

/// Declares fields that are read straight from the ship.
macro_rules! fields {
    ($ship:ident: $($signature:literal, $doc:literal, $value:expr;)*) => {
        vec![$(Member::field($signature, $doc, |battle, call| {
            let $ship = own(battle, call);
            $value.into()
        }),)*]
    };
}

pub fn members() -> Vec<Member> {
    let mut members = fields! { ship:
        "at: Hex", "Its hex.", ship.at;
        "facing: integer", "0 is east, and the rest go counter-clockwise.", i32::from(ship.facing);
        "weight: integer", "Its hull's weight.", ship.design.weight;
        "class: \"light\"|\"heavy\"|\"battle_line\"", "What its weight makes it.", ship.design.class.name();
        "structure: number", "What it has left.", ship.structure();
        "max_structure: number", "What it has undamaged.", ship.stats().structure;
        "power: number", "Its pool now.", ship.pool;
        "spendable: number", "Its pool less its reserve.", ship.spendable();
        "full_power: number", "What its pool refills to.", ship.full_pool();
        "max_power: number", "What its pool refills to undamaged.", ship.design.core_power * ship.design.cores + ship.design.stats.power;
        "cores: integer", "Those that it has left.", ship.cores();
        "magazine: integer", "The missiles that it has left.", ship.magazine();
        "hexes_moved: integer", "This turn.", ship.hexes_moved;
        "sensors: integer", "Its sensor rating now.", ship.stats().sensors;
        "turn_rate: integer", "Its turn rate now.", ship.stats().turn_rate;
        "move_cost: number", "Its cost for a hex now.", ship.stats().move_cost;
        "reach: integer", "The longest range of its working beams and loaded launchers.", ship.derived.reach;
        "preferred_range: integer", "The range that the helm likes to fight at.", ship.derived.preferred_range;
        "known: boolean", "Whether any enemy knows of it.", ship.seen_with.is_some();
        "ordered: boolean", "Whether a player gave it orders this turn. If not, the helm flies it.", ship.is_ordered();
        "target: Ship?", "Its ordered target.", ship.orders.as_ref().and_then(|orders| orders.target).map(Thing::Piece);
    };
    members.extend(battle::piece_members());
    members.extend(questions());
    members.extend(actions());
    members.extend(effects());
    members
}

/// Nearest first, by the same ties as the engine's own choices.
pub fn in_order(battle: &Battle, index: PieceId, others: impl Iterator<Item = PieceId>) -> Datum {
    let mut marks: Vec<FireTarget> = others.map(|other| battle.mark(index, other)).collect();
    marks.sort_by_key(FireTarget::order);
    ships(marks.iter().map(|mark| mark.ship))
}

fn within(battle: &Battle, call: &Call) -> Result<impl Fn(&(PieceId, &Ship)) -> bool + use<>, Fault> {
    let (at, range) = (own(battle, call).at, Call::optional(call.argument(0), |range| call.number(range))?);
    Ok(move |(_, other): &(PieceId, &Ship)| range.is_none_or(|range| range >= at.distance(other.at).into()))
}

fn questions() -> Vec<Member> {
    vec![
        Member::query("mounts(): Mount[]", "In firing order, lost ones included.", |battle, call| {
            Ok((0..own(battle, call).mounts.len()).map(|mount| Thing::Mount(call.this_piece(), mount)).collect())
        }),
        Member::query(
            "working_mounts(kind?: \"beam\"|\"missile\"|\"spinal\"): Mount[]",
            "Those that are neither lost nor out of missiles, of one kind or of all.",
            |battle, call| {
                let kind = Call::optional(call.argument(0), |kind| call.choice(kind, WEAPON_KINDS))?;
                let working = own(battle, call).working_mounts();
                let wanted = working.filter(|(_, mount, _)| kind.is_none_or(|kind| kind == mount.kind));
                Ok(wanted.map(|(mount, ..)| Thing::Mount(call.this_piece(), mount)).collect())
            },
        ),
        Member::query(
            "enemies(range?: integer): Ship[]",
            "The enemies that its side knows of, nearest first.",
            |battle, call| {
                Ok(in_order(
                    battle,
                    call.this_piece(),
                    battle.contacts(own(battle, call).side).filter(within(battle, call)?).map(|(enemy, _)| enemy),
                ))
            },
        ),
        Member::query(
            "friends(range?: integer): Ship[]",
            "The other ships of its side and of its allies, nearest first.",
            |battle, call| {
                let fleets = battle.setup.teams.allies(own(battle, call).side).flat_map(|side| battle.fleet(side));
                let friends = fleets.filter(within(battle, call)?).map(|(friend, _)| friend);
                Ok(in_order(battle, call.this_piece(), friends.filter(|&friend| friend != call.this_piece())))
            },
        ),
        Member::query("nearest_enemy(): Ship?", "The first of `enemies()`.", |battle, call| {
            let ship = own(battle, call);
            let marks = battle
                .nearest_contacts(ship.side, ship.at, 0)
                .map(|enemy| battle.mark(call.this_piece(), enemy.ship()));
            Ok(marks.min_by_key(FireTarget::order).map(|mark| Thing::Piece(mark.ship)).into())
        }),
        Member::query(
            "face_toward(place: Place): integer",
            "The face that it shows that way, 1 to 6.",
            |battle, call| Ok(own(battle, call).face_toward(place(battle, call, call.argument(0))?).number().into()),
        ),
        Member::query(
            "best_heading(target: Place, from?: Place): integer",
            "The facing that brings the most unfired weapons to bear.",
            |battle, call| {
                let (ship, from) =
                    (own(battle, call), Call::optional(call.argument(1), |from| place(battle, call, from))?);
                let stance = (from.unwrap_or(ship.at), ship.facing);
                Ok(i32::from(battle.best_heading(
                    call.this_piece(),
                    stance,
                    place(battle, call, call.argument(0))?,
                    false,
                ))
                .into())
            },
        ),
        Member::query(
            "sees(other: Ship): boolean",
            "Whether range and terrain let its sensors reach a ship. Always, in open sensing.",
            |battle, call| {
                Ok(battle.sees(own(battle, call), &battle.state.ships[call.piece(call.argument(0))?]).into())
            },
        ),
        Member::query("can_fire(): boolean", "Whether any mount has a target and the power.", |battle, call| {
            Ok(battle.can_fire(call.this_piece()).into())
        }),
        Member::query(
            "can_land(place: Place): boolean",
            "Whether the hex is on the map, passable, not barred to it and free of enemies.",
            |battle, call| Ok(battle.can_land(call.this_piece(), place(battle, call, call.argument(0))?).into()),
        ),
        Member::query(
            "is_barred(to: Place): boolean",
            "Whether the line from it to a place touches a hex that is barred to it, the last included.",
            |battle, call| {
                let (ship, to) = (own(battle, call), place(battle, call, call.argument(0))?);
                Ok((!battle.state.bars.is_empty()
                    && ship.at.between(to).chain([to]).any(|hex| battle.is_barred(hex, ship.side)))
                .into())
            },
        ),
        Member::query(
            "point_defence(): integer",
            "Its rating together with those of the friends near enough to help.",
            |battle, call| Ok(battle.point_defence(call.this_piece()).into()),
        ),
        Member::query(
            "shield(face: integer): \"up\"|\"damaged\"|\"down\"",
            "The state of one face's shield.",
            |battle, call| {
                let hole = own(battle, call).derived.hole[face(call, call.argument(0))?];
                Ok(["up", "damaged", "down"][(hole * 2).floor() as usize].into())
            },
        ),
        Member::query(
            "hits_on(system: string): integer",
            "How often one of the rules' `inert` systems has been hit.",
            |battle, call| {
                let system = yaml_name(call.text(call.argument(0))?);
                Ok(own(battle, call)
                    .inert_hits
                    .iter()
                    .find(|(name, _)| *name == system)
                    .map_or(0, |(_, hits)| *hits)
                    .into())
            },
        ),
        Member::query(
            "order(name: string): any",
            "The value of one of this special's orders for the turn, or nil if it was not given.",
            |battle, call| {
                let (name, declared) =
                    (yaml_name(call.text(call.argument(0))?), &battle.wiring.attachments[call.instance].special.orders);
                if !declared.contains_key(name.as_str()) {
                    return Err(Fault::unknown("this special's `orders`", &name, declared.keys()));
                }
                let mut standing = own(battle, call).orders.iter().flat_map(|orders| &orders.standing);
                Ok(standing.find(|(key, _)| *key == name).map(|(_, value)| value.clone()).unwrap_or_default())
            },
        ),
    ]
}

fn actions() -> Vec<Member> {
    vec![
        Member::action(
            "spend(power: number, options?: { reserve: boolean }): boolean",
            "Pays in full or not at all, from the reserve too if told to.",
            |battle, call| {
                let (power, may_use_reserve) =
                    (call.amount(call.argument(0))?, call.options(1, &["reserve"])?.field("reserve").is_true());
                let ship = &mut battle.state.ships[call.this_piece()];
                let is_paid = power <= if may_use_reserve { ship.pool } else { ship.spendable() };
                ship.drain(if is_paid { power } else { Fixed::ZERO });
                Ok(is_paid.into())
            },
        ),
        Member::action(
            "draw(power: number): number",
            "Takes up to that much from the pool, reserve and all, and gives what it got.",
            |battle, call| {
                let ship = &mut battle.state.ships[call.this_piece()];
                let power = call.amount(call.argument(0))?.min(ship.pool);
                ship.drain(power);
                Ok(power.into())
            },
        ),
        Member::action("gain(power: number)", "Adds to the pool, for this turn.", |battle, call| {
            let ship = &mut battle.state.ships[call.this_piece()];
            ship.pool = (ship.pool + call.amount(call.argument(0))?).min(LARGEST.max(ship.pool));
            Ok(Datum::Nil)
        }),
        Member::action(
            "turn_toward(direction: integer, most?: integer)",
            "Turns by at most that many hexsides, or all the way.",
            |battle, call| {
                let most = Call::optional(call.argument(1), |most| call.integer(most, 0..=1_000_000))?;
                let facing = own(battle, call).facing.toward(direction(call, call.argument(0))?, most.unwrap_or(3));
                Ok(battle
                    .travel(call.this_piece(), Course { heading: facing, facing, ..Course::new("special") })?
                    .into())
            },
        ),
        Member::action(
            "advance(hexes: integer, options?: { free: boolean?, direction: integer? }): integer",
            "Goes straight ahead, or that way, as far as the rules of movement allow, and gives how far.",
            advance,
        ),
        Member::action(
            "place(to: Place, facing?: integer): boolean",
            "Puts it down in a hex, if `can_land`. It crosses nothing, and nothing is told.",
            |battle, call| {
                let (to, facing) = (
                    place(battle, call, call.argument(0))?,
                    Call::optional(call.argument(1), |facing| direction(call, facing))?,
                );
                let can_land = own(battle, call).is_alive && battle.can_land(call.this_piece(), to);
                if can_land {
                    battle.jump(call.this_piece(), to, facing.unwrap_or(own(battle, call).facing))?;
                }
                Ok(can_land.into())
            },
        ),
        Member::action(
            "hit(damage: number, options?: HitOptions): number",
            "Hits it as a weapon would, and gives what got past its shields.",
            hit,
        ),
        Member::action("repair_shield(face: integer)", "Makes one face's shield whole.", |battle, call| {
            battle.state.ships[call.this_piece()].shield_hits[face(call, call.argument(0))?] = 0;
            battle.reckon(call.this_piece());
            Ok(Datum::Nil)
        }),
        Member::action(
            "give_orders(orders: Orders)",
            "Gives it orders for the turn, as a player would, in `plan_turn`.",
            |battle, call| {
                let orders = call.argument(0).to_input(&|thing| battle.id_of(thing));
                battle.give_orders(&battle.id_of(call.this), &orders).map_err(|refusal| Fault::plain(*refusal))?;
                Ok(Datum::Nil)
            },
        ),
        Member::action(
            "obey(order: string, value?: any): boolean",
            "Gives it one special's order and leaves the rest to the computer, and says whether it could be given. Give an order for the turn in `plan_turn`, and any other in `choose_action`.",
            |battle, call| {
                let value = if *call.argument(1) == Datum::Nil { &Datum::Bool(true) } else { call.argument(1) };
                let (key, value) = (yaml_name(call.text(call.argument(0))?), value.to_input(&|it| battle.id_of(it)));
                Ok(battle.obey_script(call.this_piece(), &key, &value)?.into())
            },
        ),
        Member::action(
            "fire(): boolean",
            "Fires every mount that can, as a fire action does, and says whether any did.",
            |battle, call| Ok((own(battle, call).is_alive && battle.fire(call.this_piece())?).into()),
        ),
    ]
}

fn advance(battle: &mut Battle, call: &Call) -> Reply {
    let (most, options) = (call.integer(call.argument(0), 0..=1_000_000)?, call.options(1, &["free", "direction"])?);
    let (ship, is_free) = (own(battle, call), options.field("free").is_true());
    let (from, facing) = (ship.at, ship.facing);
    let heading = Call::optional(options.field("direction"), |way| direction(call, way))?.unwrap_or(facing);
    let hexes = battle.plot(call.this_piece(), heading, is_free, |_, _, hexes| hexes < most && ship.is_alive).hexes;
    battle.travel(call.this_piece(), Course { heading, hexes, facing, is_free, ..Course::new("special") })?;
    Ok(own(battle, call).at.distance(from).min(hexes).into())
}

fn hit(battle: &mut Battle, call: &Call) -> Reply {
    let options = call.options(1, &["from", "attacker", "kind", "spread", "bypasses_shields", "screened"])?;
    let attacker = Call::optional(options.field("attacker"), |attacker| call.piece(attacker))?;
    let from = Call::optional(options.field("from"), |from| place(battle, call, from))?;
    let origin = from.unwrap_or(battle.state.ships[attacker.unwrap_or(call.this_piece())].at);
    let plain = Hit::new("special", attacker, call.this_piece(), call.amount(call.argument(0))?.min(LARGEST), origin);
    let hit = Hit {
        kind: Call::optional(options.field("kind"), |kind| call.text(kind).cloned())?.unwrap_or(plain.kind.clone()),
        spread: Call::optional(options.field("spread"), |spread| call.integer(spread, 0..=1_000_000))?.unwrap_or(0),
        bypasses_shields: options.field("bypasses_shields").is_true(),
        source: content::pack::bare(&battle.state.core.instances[call.instance].special).replace('-', " ").into(),
        can_be_screened: options.field("screened").is_true(),
        ..plain
    };
    Ok(battle.hit(hit)?.into())
}

fn effects() -> Vec<Member> {
    vec![Member::action(
        "advise(advice: Advice?)",
        "Sets this special's standing advice to the helm. Nil lifts it.",
        |battle, call| {
            let given = call.options(0, &["face", "range", "withdraws", "evades", "oblique_until", "group"])?;
            let integer = |name, range| Call::optional(given.field(name), |value| call.integer(value, range));
            let flag = |name| Call::optional(given.field(name), |value| Ok(value.is_true()));
            let advice = Advice {
                face: integer("face", 1..=6)?,
                range: integer("range", 0..=1000)?,
                withdraws: flag("withdraws")?,
                evades: flag("evades")?,
                oblique_until: integer("oblique_until", -1000..=1000)?,
                group: integer("group", 0..=1_000_000)?,
            };
            set_effect(
                battle,
                call.this_piece(),
                call.instance,
                Effect::Own(ShipEffect::Advice(advice)),
                advice != Advice::default(),
            );
            Ok(Datum::Nil)
        },
    )]
}
