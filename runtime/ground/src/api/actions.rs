//! What scripts can do with a unit: the commands of a player, and changes by fiat.

use battle::script::Fault;
use battle::{Call, Command, Datum, EngineBattle, Reply, is_refusal};
use content::diagnostic::Outcome;

use super::{Member, place, places};
use crate::Battle;
use crate::act::Act;
use crate::orders::Recipient;
use crate::unit::Post;

/// Whether a command was taken. A refusal is an answer, and any other failure is the script's.
/// `worded` is the same command as a person would give it.
pub fn command(
    battle: &mut Battle,
    worded: impl FnOnce(&Battle) -> Command,
    give: impl FnOnce(&mut Battle) -> Outcome<()>,
) -> Reply {
    // What specials command in answer to it is no part of a hint.
    let overheard = battle.overheard.take().map(|earlier| (earlier, worded(battle)));
    let outcome = give(battle);
    battle.overheard = overheard.map(|(mut earlier, command)| {
        earlier.extend(outcome.is_ok().then_some(command));
        earlier
    });
    match outcome {
        Err(problem) if is_refusal(&problem) => Ok(false.into()),
        outcome => Ok(outcome.map(|()| true.into())?),
    }
}

fn act(battle: &mut Battle, act: Act) -> Reply {
    command(battle, |battle| battle.command_of(act), |battle| battle.perform(act))
}

pub fn members() -> Vec<Member> {
    commands().into_iter().chain(fiats()).collect()
}

fn commands() -> Vec<Member> {
    vec![
        Member::action(
            "targets(): (Unit|Cell)[]",
            "What it may attack now: enemies, and empty cells that a special allows.",
            |battle, call| {
                Ok(battle
                    .targets(call.this_piece(), usize::MAX)?
                    .into_iter()
                    .map(|(at, unit)| unit.map_or(at.into(), Datum::piece))
                    .collect())
            },
        ),
        Member::action(
            "move(to: Place): boolean",
            "Moves it as a player would, and says whether that was legal.",
            |battle, call| {
                let to = place(battle, call, call.argument(0))?;
                act(battle, Act::Move { unit: call.this_piece(), to })
            },
        ),
        Member::action(
            "follow(path: Place[]): boolean",
            "Moves it along a path, such as `unit:path` gives, as far as its points and what it meets allow. False if it could not take a step.",
            follow,
        ),
        Member::action(
            "attack(target: Place, with?: string): boolean",
            "Attacks an enemy or a cell as a player would, with one of its `attacks` or with its best, and says whether that was legal.",
            |battle, call| {
                let (at, target) = (place(battle, call, call.argument(0))?, call.argument(0).as_piece());
                let plain = Act::Attack { unit: call.this_piece(), at, target };
                act(battle, super::chosen_attack(battle, call)?.map_or(plain, |with| plain.with(with)))
            },
        ),
        Member::action(
            "deploy(to: Place): boolean",
            "Deploys or unloads it as a player would, and says whether that was legal.",
            |battle, call| {
                let to = place(battle, call, call.argument(0))?;
                act(battle, Act::Exit { unit: call.this_piece(), to })
            },
        ),
        Member::action(
            "wait(): boolean",
            "Ends its turn as a player would, and says whether it was ready.",
            |battle, call| act(battle, Act::Wait { unit: call.this_piece() }),
        ),
        Member::action(
            "give_orders(orders: table<string, any>): boolean",
            "Gives it its specials' orders as a player would, and says whether they were taken.",
            |battle, call| {
                let orders = call.argument(0).to_input(&|thing| battle.id_of(thing));
                let worded =
                    |battle: &Battle| Command::Orders { piece: battle.id_of(call.this), orders: orders.clone() };
                command(battle, worded, |battle| battle.give_orders(Recipient::Unit(call.this_piece()), &orders))
            },
        ),
    ]
}

fn follow(battle: &mut Battle, call: &Call) -> Reply {
    let (unit, path) = (call.this_piece(), places(battle, call, call.argument(0))?);
    let mut steps = [battle.unit(unit).at].into_iter().chain(path.iter().copied()).zip(&path);
    if let Some((from, to)) = steps.find(|&(from, to)| battle.grid().distance(from, *to) != 1) {
        let fault = Fault::error(format!("this path jumps from {from} to {to}"));
        return Err(fault.help("each cell must touch the one before, and the first must touch the unit's"));
    }
    let Ok(path) = battle.plan_steps(unit, &path) else { return Ok(false.into()) };
    let to = path.last().copied().unwrap_or_default();
    command(battle, |battle| battle.command_of(Act::Move { unit, to }), |battle| battle.follow(unit, path))
}

fn fiats() -> Vec<Member> {
    vec![
        Member::action("destroy(attacker?: Unit)", "Destroys it, with all that it carries.", |battle, call| {
            Ok(battle.destroy(call.this_piece(), Call::optional(call.argument(0), |by| call.piece(by))?)?.into())
        }),
        Member::action(
            "remove()",
            "Takes it and all that it carries out of the battle, with no event and no hook. They are not lost, and no objective counts them.",
            |battle, call| {
                battle.remove_unharmed(call.this_piece());
                Ok(Datum::Nil)
            },
        ),
        Member::action(
            "gain_experience(levels: integer)",
            "Adds to its experience, or takes from it.",
            |battle, call| {
                battle.gain_experience(call.this_piece(), call.integer(call.argument(0), -1_000_000..=1_000_000)?);
                Ok(Datum::Nil)
            },
        ),
        Member::action(
            "borrow_experience(levels: integer)",
            "As `gain_experience`, but for this battle only: a campaign does not carry these levels on.",
            |battle, call| {
                let (unit, before) = (call.this_piece(), battle.unit(call.this_piece()).experience);
                battle.gain_experience(unit, call.integer(call.argument(0), -1_000_000..=1_000_000)?);
                let unit = &mut battle.state.units[unit];
                unit.borrowed = unit.borrowed.saturating_add(unit.experience - before);
                Ok(Datum::Nil)
            },
        ),
        Member::action(
            "spend(points?: integer)",
            "Uses up movement points or, without a number, ends its turn.",
            |battle, call| {
                match Call::optional(call.argument(0), |points| call.integer(points, 0..=1_000_000))? {
                    Some(points) => {
                        battle.state.units[call.this_piece()].used.points +=
                            points.min(battle.unit(call.this_piece()).points_left())
                    }
                    None => battle.spend(call.this_piece()),
                }
                Ok(Datum::Nil)
            },
        ),
        Member::action("reactivate()", "Gives it its whole turn back.", |battle, call| {
            battle.reactivate(call.this_piece());
            Ok(Datum::Nil)
        }),
        Member::action(
            "place(to: Place): boolean",
            "Puts it in the field there, at no cost and with no hook, if it can stand there.",
            put,
        ),
        Member::action(
            "board(carrier: Unit): boolean",
            "Puts it aboard a carrier anywhere, if that has room and takes such units.",
            |battle, call| {
                let (unit, carrier) = (call.this_piece(), call.piece(call.argument(0))?);
                let fits = battle.unit(unit).is_alive() && battle.takes(carrier, unit, true);
                fits.then(|| battle.board(unit, carrier)).transpose()?;
                Ok(fits.into())
            },
        ),
    ]
}

fn put(battle: &mut Battle, call: &Call) -> Reply {
    let (unit, to) = (call.this_piece(), place(battle, call, call.argument(0))?);
    let fits = battle.unit(unit).is_alive()
        && battle.side_of(unit).0 < battle.side_count()
        && battle.has_room(unit, to).is_ok();
    if fits {
        battle.alter(unit, |unit| (unit.at, unit.post) = (to, Post::Fielded));
    }
    Ok(fits.into())
}
