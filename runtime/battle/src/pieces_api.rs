//! What scripts can see and do with a piece, and with the battle's effects, in any engine.

use content::SPECIALS;
use content::number::Fixed;
use content::pack::Name;

use super::actions::moving;
use super::effects::{Bar, Effect, set_bar, set_effect, silence};
use super::script::Fault;
use super::{Call, CommonHook, Datum, Engine, Given, Member, Modifier, Named, Reply, Shown, Subject, Thing};

pub fn piece_members<E: Engine + Shown>() -> Vec<Member<E>> {
    questions().into_iter().chain(changes()).chain(effects()).collect()
}

fn questions<E: Engine>() -> Vec<Member<E>> {
    vec![
        Member::field("id: string", "As commands name it, such as `A-scout`.", |battle: &E, call| {
            battle.own_id(call.this_piece()).into()
        }),
        Member::field("name: string", "As narration calls it.", |battle: &E, call| {
            battle.name_of(call.this).as_str().into()
        }),
        Member::field(
            "type: table",
            "Its entry under `ships` or `units`, read-only. A ship's has its hull's fields.",
            |battle: &E, call| Datum::entry(E::PIECES, battle.type_of(call.this_piece())),
        ),
        Member::field("side: Side", "Its side. Nil for a unit inside a neutral building.", |battle: &E, call| {
            Some(battle.side_of(call.this_piece())).filter(|side| side.0 < battle.side_count()).into()
        }),
        Member::field("alive: boolean", "False once it is destroyed.", |battle: &E, call| {
            (!battle.is_gone(call.this)).into()
        }),
        Member::query("distance(to: Place): integer", "In steps, whatever is in the way.", |battle: &E, call| {
            Ok(battle.distance(battle.at(call.this_piece()), battle.read_place(call, call.argument(0))?.into()).into())
        }),
        Member::query("has_tag(tag: string): boolean", "Whether its type has a tag.", |battle: &E, call| {
            Ok(battle.actor(call.this_piece()).tags.contains(call.text(call.argument(0))?).into())
        }),
        Member::query(
            "has_status(status: Status): boolean",
            "Whether anything gives it that status.",
            |battle: &E, call| {
                Ok(battle.has_status(call.this_piece(), call.choice(call.argument(0), E::Status::ALL)?).into())
            },
        ),
        Member::query(
            "has_special(id: string): boolean",
            "Whether it has a special, from the start or as a gift.",
            |battle: &E, call| {
                Ok(super::has_special(battle, call.this_piece(), &special(battle, call, call.argument(0))?).into())
            },
        ),
        Member::inquiry(
            "ask(topic: string, value?: any): any",
            "Calls `asked` of every special that hears of this piece, and gives the last answer, or else the value. Unlike `send`, it works in a query.",
            |battle: &mut E, call| {
                let (topic, value) = (call.text(call.argument(0))?, call.argument(1).clone());
                Ok(super::hooks::inquire(battle, call.this_piece(), topic, value)?)
            },
        ),
        Member::query(
            "stat(stat: Stat): number",
            "A figure, with every change that does not depend on the enemy.",
            |battle: &E, call| Ok(battle.stat(call.this_piece(), call.choice(call.argument(0), E::Stat::ALL)?).into()),
        ),
    ]
}

fn special(battle: &impl Engine, call: &Call, datum: &Datum) -> Result<Name, Fault> {
    call.entry_id(battle, SPECIALS, call.text(datum)?)
}

/// An amount of structure or strength.
fn health<E: Engine>(call: &Call) -> Result<Fixed, Fault> {
    if E::HAS_WHOLE_HEALTH {
        call.integer(call.argument(0), 0..=1_000_000).map(Fixed::from)
    } else {
        call.amount(call.argument(0))
    }
}

fn changes<E: Engine>() -> Vec<Member<E>> {
    vec![
        Member::action(
            "damage(amount: number, attacker?: Piece)",
            "Takes structure or strength from it directly: nothing shields it, and no system is hit.",
            |battle: &mut E, call| {
                let by = Call::optional(call.argument(1), |by| call.piece(by))?;
                Ok(battle.harm(call.this_piece(), health::<E>(call)?, by)?.into())
            },
        ),
        Member::action(
            "repair(amount: number): number",
            "Gives back structure or strength, up to its whole, and says how much. What is destroyed stays so.",
            |battle: &mut E, call| Ok(battle.mend(call.this_piece(), health::<E>(call)?).into()),
        ),
        Member::action(
            "give(special: string, options?: { turns: integer?, by: Piece? }): boolean",
            "Gives it a special, for good or for some more of its turns, and says whether that is new to it.",
            |battle: &mut E, call| {
                let options = call.options(1, &["turns", "by"])?;
                let turns = Call::optional(options.field("turns"), |turns| call.integer(turns, 0..=1_000_000))?;
                let by = Call::optional(options.field("by"), |by| call.piece(by))?;
                give(battle, call, call.this_piece(), call.argument(0), Given { turns, by })
            },
        ),
        Member::action(
            "take(special: string): boolean",
            "Takes a special from it, and says whether it had that.",
            |battle: &mut E, call| {
                let special = special(battle, call, call.argument(0))?;
                Ok(super::take(battle, call.this_piece(), &special).into())
            },
        ),
        Member::action(
            "become(type: string)",
            "Changes its type. It keeps its id, its share of health and what it has been given. A ship changes once the step is over.",
            |battle: &mut E, call| {
                let kind = call.entry_id(battle, E::PIECES, call.text(call.argument(0))?)?;
                if battle
                    .scripts()
                    .content
                    .kind(E::PIECES)
                    .and_then(|all| all.entry(&kind))
                    .is_none_or(content::Entry::is_abstract)
                {
                    return Err(Fault::error(format!("`{kind}` is only a template")));
                }
                Ok(battle.transform(call.this_piece(), &kind)?.into())
            },
        ),
        Member::action(
            "push(cells: integer, from: Place): boolean",
            "Pushes it straight away from a place or, by less than 0, pulls it, as far as there is room. False if it stays.",
            |battle: &mut E, call| {
                let (cells, from) =
                    (call.integer(call.argument(0), -100..=100)?, battle.read_place(call, call.argument(1))?);
                let to = moving::pushed(battle, call.this_piece(), from.into(), cells);
                to.map(|to| battle.put(call.this_piece(), to)).transpose()?;
                Ok(to.is_some().into())
            },
        ),
        Member::action(
            "strike(enemy: Piece)",
            "Has it attack an enemy out of turn, if its weapons reach.",
            |battle: &mut E, call| Ok(battle.strike_at(call.this_piece(), call.piece(call.argument(0))?)?.into()),
        ),
        Member::action(
            "change_side(side: Side)",
            "Hands it to a side, with what it carries, if it is on the map. It keeps its figures and its own specials.",
            |battle: &mut E, call| {
                battle.hand_over(call.this_piece(), call.side(call.argument(0))?);
                Ok(Datum::Nil)
            },
        ),
        Member::action(
            "send(topic: string, value?: any): any",
            "Calls `message` of every special that hears of this piece, and gives the value as they leave it.",
            |battle: &mut E, call| {
                let mut message = vec![call.this.into(), call.text(call.argument(0))?.into(), call.argument(1).clone()];
                super::react(battle, CommonHook::Message as usize, Subject::Piece(call.this_piece()), &mut message)?;
                Ok(message.pop().unwrap_or_default())
            },
        ),
    ]
}

fn give(battle: &mut impl Engine, call: &Call, piece: super::PieceId, id: &Datum, given: Given) -> Reply {
    let id = special(battle, call, id)?;
    let params = battle.scripts().content.get::<super::SpecialKind>(&id).map(|special| &special.fields.params.0);
    match params.map(|params| params.iter().find(|(_, param)| param.get("default").is_none())) {
        None => Err(Fault::error(format!("special `{id}` is only a template"))),
        Some(Some((name, _))) => {
            Err(Fault::error(format!("special `{id}` cannot be given: its `{name}` has no default")))
        }
        Some(None) => Ok(super::give(battle, piece, &id, given)?.into()),
    }
}

/// Gives a piece that a script has spawned the `specials` among the options of its call.
pub fn give_listed(battle: &mut impl Engine, call: &Call, piece: super::PieceId, options: &Datum) -> Result<(), Fault> {
    let listed = Call::optional(options.field("specials"), |specials| call.list(specials).map(<[_]>::to_vec))?;
    listed.iter().flatten().try_for_each(|id| give(battle, call, piece, id, Given::default()).map(drop))
}

fn effects<E: Engine + Shown>() -> Vec<Member<E>> {
    vec![
        Member::action(
            "set_status(status: Status, on: boolean)",
            "Gives it a status on this special's account, or takes that back.",
            |battle: &mut E, call| {
                let (status, is_on) = (call.choice(call.argument(0), E::Status::ALL)?, call.boolean(call.argument(1))?);
                set_effect(battle, call.this_piece(), call.instance, Effect::Status(status), is_on);
                Ok(Datum::Nil)
            },
        ),
        Member::action(
            "hide_from(side: Side, on: boolean)",
            "Hides it from one enemy side and its allies on this special's account, or takes that back.",
            |battle: &mut E, call| {
                let (side, is_on) = (call.side(call.argument(0))?, call.boolean(call.argument(1))?);
                set_effect(battle, call.this_piece(), call.instance, Effect::HiddenFrom(side), is_on);
                Ok(Datum::Nil)
            },
        ),
        Member::action(
            "modify(stat: Stat, modifier: Modifier?)",
            "Sets this special's standing change to a figure. Nil lifts it.",
            |battle: &mut E, call| {
                let (stat, modifier) =
                    (call.choice(call.argument(0), E::Stat::ALL)?, Modifier::read(call.argument(1))?);
                let is_on = modifier.is_some();
                set_effect(
                    battle,
                    call.this_piece(),
                    call.instance,
                    Effect::Modifier(stat, modifier.unwrap_or(Modifier::NONE)),
                    is_on,
                );
                Ok(Datum::Nil)
            },
        ),
        Member::display(
            "gauge(name: string, value: number, max: number, note?: string)",
            "Shows one of the special's `gauges` on it.",
            |battle: &mut E, call| battle.show_gauge(call).map(Datum::from),
        ),
        Member::display(
            "offer(order: string, how: boolean|{ min: number?, max: number?, start: number? })",
            "Keeps one of the special's `orders` off its panel, by `false`, or narrows the number that a player is offered.",
            |battle: &mut E, call| battle.show_offer(call).map(Datum::from),
        ),
    ]
}

/// The places in a list.
pub fn read_places<E: Engine>(battle: &E, call: &Call, datum: &Datum) -> Result<Vec<E::Cell>, Fault> {
    call.list(datum)?.iter().map(|item| battle.read_place(call, item)).collect()
}

/// The members of `battle` for what a special leaves standing and shows.
pub(super) fn effect_members<E: Engine + Shown>() -> Vec<Member<E>> {
    vec![
        Member::action(
            "bar(places: Place[], options?: { everyone: boolean })",
            "Closes places to the owner's enemies, or to everyone, in place of those that this special closed before.",
            |battle: &mut E, call| {
                let cells = read_places(battle, call, call.argument(0))?;
                let is_for_all = call.options(1, &["everyone"])?.field("everyone").is_true();
                let except = battle.side_of_instance(call.instance).filter(|_| !is_for_all);
                set_bar(battle, Bar { instance: call.instance, cells, except });
                Ok(Datum::Nil)
            },
        ),
        Member::action(
            "retire()",
            "Takes this special out of the battle: it hears nothing, offers no orders, and its effects are lifted. In a fleet battle, a live edit brings it back.",
            |battle: &mut E, call| {
                silence(battle, |instance, _| instance == call.instance);
                Ok(Datum::Nil)
            },
        ),
        Member::display(
            "overlay(name: string, places: Place[])",
            "Marks places with one of the special's `overlays`.",
            |battle: &mut E, call| {
                let cells = read_places(battle, call, call.argument(1))?.into_iter().map(Into::into);
                battle.show_overlay(call, cells.filter(|&at| battle.is_on_map(at)).collect()).map(Datum::from)
            },
        ),
    ]
}

/// The members of a side that every engine has.
pub fn side_members<E: Engine + Shown>() -> Vec<Member<E>> {
    let own = [
        Member::field("id: string", "Its key in the scenario.", |battle: &E, call| {
            battle.side_key(call.this_side()).into()
        }),
        Member::field(
            "held: boolean",
            "Whether a person, or a program through `play`, plays it now.",
            |battle: &E, call| battle.core().is_held(call.this_side()).into(),
        ),
        Member::field("name: string", "As narration calls it.", |battle: &E, call| {
            battle.name_of(Thing::Side(call.this_side())).as_str().into()
        }),
        Member::display(
            "gauge(name: string, value: number, max: number, note?: string)",
            "Shows one of the special's `gauges` for the whole side.",
            |battle: &mut E, call| battle.show_gauge(call).map(Datum::from),
        ),
    ];
    own.into_iter().chain(super::teams::team_members()).chain(super::resources::members()).collect()
}
