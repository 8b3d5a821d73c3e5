//! How an engine lists what scripts can see and do. The list also makes the stubs and the docs.

use std::ops::RangeInclusive;

use content::diagnostic::{Help, quoted, suggestion};
use content::limits::LINE_VALUES;
use content::number::{Fixed, narrow};
use content::pack::Name;
use content::{RULES, TESTS, Text};

use super::{Datum, Engine, EngineBattle, HookSpec, InstanceId, Owner, PieceId, RawEvent, SideId, Thing, Topic};
use crate::script::{Fault, lua_name, yaml_name};

pub type Reply = Result<Datum, Fault>;

pub struct Api<E> {
    /// The engine's name.
    pub name: &'static str,
    pub hooks: &'static [HookSpec],
    /// For the battle, a side, a piece, a mount and a cell, in that order. One without members is not used.
    pub classes: [Class<E>; 5],
    /// More LuaLS annotations, for the tables that calls take.
    pub aliases: String,
}

pub struct Class<E> {
    pub name: &'static str,
    pub doc: &'static str,
    pub members: Vec<Member<E>>,
}

impl Thing {
    /// Its place in [`Api::classes`].
    pub fn class(self) -> usize {
        match self {
            Self::Battle => 0,
            Self::Side(_) => 1,
            Self::Piece(_) => 2,
            Self::Mount(..) => 3,
            Self::Cell(_) => 4,
        }
    }
}

pub struct Member<E> {
    /// `name: type` for a field, `name(arguments): type` for a call.
    pub signature: &'static str,
    pub doc: &'static str,
    pub body: Body<E>,
}

pub enum Body<E> {
    Field(fn(&E, &Call) -> Datum),
    Query(fn(&E, &Call) -> Reply),
    /// Changes nothing, but needs the battle to call hooks on.
    Inquiry(fn(&mut E, &Call) -> Reply),
    /// Changes the battle or rolls, so only a reaction may call it.
    Action(fn(&mut E, &Call) -> Reply),
    /// Only `show` may call it.
    Display(fn(&mut E, &Call) -> Reply),
}

impl<E> Member<E> {
    pub fn field(signature: &'static str, doc: &'static str, body: fn(&E, &Call) -> Datum) -> Self {
        Self { signature, doc, body: Body::Field(body) }
    }

    pub fn query(signature: &'static str, doc: &'static str, body: fn(&E, &Call) -> Reply) -> Self {
        Self { signature, doc, body: Body::Query(body) }
    }

    pub fn inquiry(signature: &'static str, doc: &'static str, body: fn(&mut E, &Call) -> Reply) -> Self {
        Self { signature, doc, body: Body::Inquiry(body) }
    }

    pub fn action(signature: &'static str, doc: &'static str, body: fn(&mut E, &Call) -> Reply) -> Self {
        Self { signature, doc, body: Body::Action(body) }
    }

    pub fn display(signature: &'static str, doc: &'static str, body: fn(&mut E, &Call) -> Reply) -> Self {
        Self { signature, doc, body: Body::Display(body) }
    }

    pub fn name(&self) -> &'static str {
        self.signature.split([':', '(']).next().unwrap_or(self.signature)
    }
}

/// One use of a member by a script.
pub struct Call {
    pub this: Thing,
    /// No call takes more. Those that were not given are nil.
    pub arguments: [Datum; 4],
    /// The instance whose hook is running.
    pub instance: InstanceId,
    pub signature: &'static str,
}

impl Call {
    /// The piece, or the mount's piece, that the member belongs to.
    pub fn this_piece(&self) -> PieceId {
        if let Thing::Piece(piece) | Thing::Mount(piece, _) = self.this { piece } else { PieceId(0) }
    }

    /// The side that the member belongs to.
    pub fn this_side(&self) -> SideId {
        if let Thing::Side(side) = self.this { side } else { SideId(0) }
    }

    pub fn mount(&self) -> usize {
        if let Thing::Mount(_, mount) = self.this { mount } else { 0 }
    }

    pub fn cell(&self) -> [i32; 2] {
        if let Thing::Cell(cell) = self.this { cell } else { [0, 0] }
    }

    pub fn argument(&self, place: usize) -> &Datum {
        self.arguments.get(place).unwrap_or(&Datum::Nil)
    }

    pub fn wrong(&self, wanted: &str, found: &Datum) -> Fault {
        let name = self.signature.split('(').next().unwrap_or("");
        let found = found.number().map_or_else(|| found.describe().to_owned(), |number| number.to_string());
        Fault::error(format!("`{name}` needs {wanted}, but was given {found}"))
            .help(format!("it is called as `{}`", self.signature))
    }

    pub fn number(&self, datum: &Datum) -> Result<Fixed, Fault> {
        datum.number().ok_or_else(|| self.wrong("a number", datum))
    }

    /// A number that is not negative.
    pub fn amount(&self, datum: &Datum) -> Result<Fixed, Fault> {
        datum.number().filter(|number| *number >= Fixed::ZERO).ok_or_else(|| self.wrong("a number of 0 or more", datum))
    }

    pub fn integer(&self, datum: &Datum, range: RangeInclusive<i32>) -> Result<i32, Fault> {
        let whole = datum.number().filter(|number| number.is_whole()).map(|number| narrow(number.floor()));
        whole
            .filter(|whole| range.contains(whole))
            .ok_or_else(|| self.wrong(&format!("a whole number from {} to {}", range.start(), range.end()), datum))
    }

    pub fn text<'a>(&self, datum: &'a Datum) -> Result<&'a Name, Fault> {
        datum.text().ok_or_else(|| self.wrong("a text", datum))
    }

    pub fn piece(&self, datum: &Datum) -> Result<PieceId, Fault> {
        datum.as_piece().ok_or_else(|| self.wrong("a piece", datum))
    }

    pub fn side(&self, datum: &Datum) -> Result<SideId, Fault> {
        if let Datum::Thing(Thing::Side(side)) = datum { Ok(*side) } else { Err(self.wrong("a side", datum)) }
    }

    pub fn boolean(&self, datum: &Datum) -> Result<bool, Fault> {
        if let Datum::Bool(boolean) = datum { Ok(*boolean) } else { Err(self.wrong("true or false", datum)) }
    }

    pub fn list<'a>(&self, datum: &'a Datum) -> Result<&'a [Datum], Fault> {
        if let Datum::List(items) = datum { Ok(items) } else { Err(self.wrong("a list", datum)) }
    }

    /// One of a fixed set of words, with `-` and `_` alike.
    pub fn choice<T: Copy>(&self, datum: &Datum, choices: &[(&str, T)]) -> Result<T, Fault> {
        let word = lua_name(self.text(datum)?);
        let found = choices.iter().find(|(name, _)| *name == word).map(|(_, choice)| *choice);
        found.ok_or_else(|| {
            let (call, names) = (self.signature.split('(').next().unwrap_or(""), choices.iter().map(|(name, _)| name));
            let help: Help =
                suggestion(&word, names.clone()).unwrap_or_else(|| format!("it knows {}", quoted(names)).into());
            Fault::error(format!("`{call}` does not know the word `{word}`")).help(help)
        })
    }

    /// A text whose every `{name}` is in the table that follows it.
    pub fn line(&self, place: usize) -> Result<&Name, Fault> {
        let (template, given) = (self.text(self.argument(place))?, self.argument(place + 1));
        let names = || content::text::parts(template).filter_map(|(_, name)| name);
        if names().nth(LINE_VALUES).is_some() {
            return Err(Fault::error(format!("a line may have at most {LINE_VALUES} values in it")));
        }
        let Some(missing) = names().find(|name| *given.field(name) == Datum::Nil) else { return Ok(template) };
        let known = given.pairs().iter().filter_map(|(key, _)| key.text());
        let fault = Fault::unknown("the table of values for this line", missing, known);
        Err(if given.pairs().is_empty() {
            fault.help(format!("give it after the text: `{{ {missing} = ... }}`"))
        } else {
            fault
        })
    }

    /// An optional table whose keys must be among `allowed`.
    pub fn options(&self, place: usize, allowed: &[&str]) -> Result<&Datum, Fault> {
        let options = self.argument(place);
        if !matches!(options, Datum::Nil | Datum::Map(_)) && *options != Datum::List(Vec::new()) {
            return Err(self.wrong("a table of named values", options));
        }
        match options
            .pairs()
            .iter()
            .map(|(key, _)| key.text().map_or("?", Name::as_str))
            .find(|key| !allowed.contains(key))
        {
            Some(unknown) => Err(Fault::unknown("this table of options", unknown, allowed)),
            None => Ok(options),
        }
    }

    /// The qualified id of an entry that the script names. A bare id means that of the script's own pack first.
    pub fn entry_id(&self, battle: &impl EngineBattle, kind: &str, id: &str) -> Result<Name, Fault> {
        let content = &battle.wiring().scripts.content;
        let kind = content.find_kind(kind).map_err(|problem| Fault::plain(*problem))?;
        let special = &battle.wiring().attachments[self.instance].special;
        let script = if special.script.is_empty() { &special.id } else { &special.script };
        let named = script.split_once(':').and_then(|(pack, _)| kind.entry(&format!("{pack}:{id}")));
        named
            .map_or_else(|| content.find_entry(kind, if kind.name == RULES { RULES } else { id }), Ok)
            .map(|entry| entry.id.clone())
            .map_err(|problem| Fault::plain(*problem))
    }

    /// A string that the script gave, for a player.
    pub fn words(&self, battle: &impl EngineBattle, string: &str) -> Text {
        Text::of(content::text::SCRIPTS, &battle.wiring().attachments[self.instance].special.script, string)
    }

    /// `read` of a value that may be nil.
    pub fn optional<T>(datum: &Datum, read: impl FnOnce(&Datum) -> Result<T, Fault>) -> Result<Option<T>, Fault> {
        (*datum != Datum::Nil).then(|| read(datum)).transpose()
    }
}

/// The members of `battle` that every engine has.
pub fn shared_members<E: Engine + super::Shown>() -> Vec<Member<E>> {
    own_members().into_iter().chain(super::story::members()).chain(super::pieces_api::effect_members()).collect()
}

fn own_members<E: Engine>() -> Vec<Member<E>> {
    vec![
        Member::field("turn: integer", "The turn, from 1.", |battle: &E, _| battle.core().turn.into()),
        Member::field(
            "scenario: table",
            "The scenario, read-only. Its `rules` are the rules in force.",
            |battle: &E, _| {
                // A pack's test is a scenario of its own kind.
                let is_test = battle.wiring().scripts.content.get::<E::Scenario>(battle.scenario()).is_none();
                Datum::entry(
                    if is_test { TESTS } else { <E::Scenario as content::Definition>::KIND },
                    battle.scenario(),
                )
            },
        ),
        Member::field("sides: Side[]", "Every side, in the scenario's order.", |battle: &E, _| {
            battle.sides().map(Thing::Side).collect()
        }),
        Member::field(
            "winner: Side?",
            "The side that has won, if one has. Of a team, it is the first side.",
            |battle: &E, _| battle.core().winner().into(),
        ),
        Member::field("winners: Side[]", "Every side of the team that has won. Empty if none has.", |battle: &E, _| {
            battle.winners().into_iter().map(Thing::Side).collect()
        }),
        Member::action(
            "finish(winner?: Side)",
            "Ends the battle after this step. The winner's allies win with it. Without a winner it is a draw.",
            |battle: &mut E, call| {
                battle.finish(Call::optional(call.argument(0), |side| call.side(side))?);
                Ok(Datum::Nil)
            },
        ),
        Member::action("roll(sides: integer): integer", "Rolls a die: 1 to `sides`.", |battle: &mut E, call| {
            let sides = call.integer(call.argument(0), 1..=i32::MAX)?;
            Ok(battle.core_mut().dice.roll(SPECIAL_ROLL, sides).into())
        }),
        Member::action("chance(chance: number): boolean", "True with a chance from 0 to 1.", |battle: &mut E, call| {
            let chance = call.number(call.argument(0))?;
            Ok(battle.core_mut().dice.chance(SPECIAL_ROLL, chance).into())
        }),
        Member::action(
            "successes(tries: integer, chance: number): integer",
            "How many of some tries succeed, each with a chance from 0 to 1.",
            |battle: &mut E, call| {
                let (tries, chance) = (call.integer(call.argument(0), 0..=1000)?, call.number(call.argument(1))?);
                Ok((0..tries).filter(|_| battle.core_mut().dice.chance(SPECIAL_ROLL, chance)).count().into())
            },
        ),
        Member::action("pick(weights: number[]): integer", "A place in the list, each as likely as its weight.", pick),
        Member::action(
            "log(text: string, values?: table<string, any>, effect?: Effect)",
            "Adds a line to the story. `{name}` stands for `values.name`. The effect is drawn on the map as it is told.",
            log,
        ),
        Member::action(
            "tally(name: string, amount?: number, side?: Side)",
            "Adds `amount`, or 1, to a figure that studies report. It counts for `side`, or else for the special's own.",
            super::ledger::tally,
        ),
        Member::query(
            "entry(kind: string, id: string): table",
            "An entry of the content, read-only, such as `battle:entry(\"weapons\", \"laser\")`.",
            entry,
        ),
        Member::query(
            "entries(kind: string): table[]",
            "Every entry of a kind, templates aside, in load order.",
            |battle: &E, call| {
                let kind = battle
                    .wiring()
                    .scripts
                    .content
                    .find_kind(&yaml_name(call.text(call.argument(0))?))
                    .map_err(|problem| Fault::plain(*problem))?;
                Ok(kind
                    .entries()
                    .filter(|entry| !entry.is_abstract())
                    .map(|entry| Datum::entry(&kind.name, &entry.id))
                    .collect())
            },
        ),
    ]
}

/// The purpose by which a test forces the rolls of scripts.
pub const SPECIAL_ROLL: &str = "special";

fn entry<E: Engine>(battle: &E, call: &Call) -> Reply {
    let (kind, id) = (yaml_name(call.text(call.argument(0))?), call.text(call.argument(1))?);
    Ok(Datum::entry(&kind, &call.entry_id(battle, &kind, id)?))
}

fn pick<E: Engine>(battle: &mut E, call: &Call) -> Reply {
    let weights =
        call.list(call.argument(0))?.iter().map(|weight| call.amount(weight)).collect::<Result<Vec<_>, _>>()?;
    // Whole weights roll a die with as many sides as their sum, which a test can force.
    let unit = if weights.iter().all(|weight| weight.is_whole()) { Fixed::SCALE } else { 1 };
    let total = weights.iter().copied().sum::<Fixed>().ten_thousandths() / unit;
    if !(1..=i32::MAX.into()).contains(&total) {
        return Err(Fault::error("the weights of `pick` must add up to more than 0, and not to millions"));
    }
    let weights: Vec<i32> = weights.iter().map(|weight| narrow(weight.ten_thousandths() / unit)).collect();
    Ok((battle.core_mut().dice.pick(SPECIAL_ROLL, &weights) + 1).into())
}

fn log<E: Engine>(battle: &mut E, call: &Call) -> Reply {
    // Checked even when nobody reads the story, so that a battle is the same either way.
    let (template, given) = (call.line(0)?, call.argument(1));
    let instance = &battle.core().instances[call.instance];
    let mut values: Vec<(Name, Datum)> =
        given.pairs().iter().filter_map(|(key, value)| Some((key.text()?.clone(), value.clone()))).collect();
    let piece = if let Owner::Piece(piece) | Owner::Mount(piece, _) = instance.owner {
        Some(Datum::piece(piece))
    } else {
        None
    };
    for (name, value) in [("special", Some(Datum::from(&instance.special))), ("owner", piece)] {
        values.extend(value.filter(|_| *given.field(name) == Datum::Nil).map(|value| (name.into(), value)));
    }
    values.extend(super::visual::values(call, 2)?);
    // A line that is only about places is heard by its special's team, and by those that see one of them.
    let holds = |is_meant: &dyn Fn(Thing) -> bool| values.iter().any(|(_, value)| value.holds(&is_meant));
    let is_about_places = battle.journal().is_read
        && holds(&|thing| matches!(thing, Thing::Cell(_)))
        && !holds(&|thing| matches!(thing, Thing::Piece(_) | Thing::Mount(..)));
    let is_kept_from = |&side: &SideId| {
        is_about_places
            && !battle.works_for_team(call.instance, side)
            && !holds(&|thing| matches!(thing, Thing::Cell(cell) if battle.sees_cell(side, cell)))
    };
    let hidden_from = battle.sides().filter(is_kept_from).collect();
    let script = Some(battle.wiring().attachments[call.instance].special.script.clone());
    battle.log(RawEvent {
        kind: "log",
        topic: Topic::Special,
        template: template.clone(),
        script,
        values,
        hidden_from,
    });
    Ok(Datum::Nil)
}

/// The LuaLS types of an engine's statuses and figures, after its `own` annotations.
pub fn aliases<E: super::Model>(own: &str) -> String {
    let statuses: Vec<String> =
        <E::Status as super::Named>::ALL.iter().map(|(name, _)| format!("\"{name}\"")).collect();
    let figures: String =
        E::FIGURES.iter().map(|figure| format!("---| \"{}\" # {}\n", figure.name, figure.doc)).collect();
    format!(
        "{own}---@alias Status {}\n\n--- The figures that `modify` changes.\n---@alias Stat\n{figures}",
        statuses.join("|")
    )
}

/// Declares an enum whose variants scripts name.
#[macro_export]
macro_rules! named {
    ($name:ident { $($variant:ident = $word:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($variant,)* }

        impl $name {
            /// As Lua spells them.
            pub const NAMES: &[(&str, Self)] = &[$(($word, Self::$variant),)*];
        }

        impl $crate::Named for $name {
            const ALL: &[(&str, Self)] = Self::NAMES;

            #[inline]
            fn place(self) -> usize {
                self as usize
            }
        }
    };
}
