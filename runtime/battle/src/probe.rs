//! Looking into a battle's scripts: what each special remembers, which hooks run, and a line of Lua.

use std::cell::RefCell;
use std::sync::Arc;

use content::Json;
use content::diagnostic::Outcome;
use content::pack::Name;

use super::runner::Runner;
use super::specials::Fields;
use super::{
    Attachment, Datum, Engine, EngineBattle, HookSpec, Instance, InstanceId, Owner, Special, Thing, begin_command,
};

/// A trace keeps this many hooks, so that one that is asked without end cannot fill the memory.
const MOST_TRACED: usize = 1_000;

/// One special on one owner, in words.
#[derive(Clone, Debug, PartialEq)]
pub struct LiveSpecial {
    /// The qualified id of its entry.
    pub special: String,
    /// What its owner is called.
    pub owner: String,
    /// Each field of its state, then those that it keeps for pieces and cells.
    pub state: Vec<(String, String)>,
}

/// One call of a hook.
#[derive(Clone, Debug, PartialEq)]
pub struct HookRun {
    /// As Lua spells it.
    pub hook: &'static str,
    /// The qualified id of the special.
    pub special: String,
    /// What its owner is called.
    pub owner: String,
    /// The fields of its event, in words.
    pub event: String,
    /// How many hooks were running already.
    pub depth: usize,
}

thread_local! {
    static TRACE: RefCell<Option<Vec<HookRun>>> = const { RefCell::new(None) };
}

/// Does `work`, and also gives the hooks that it ran on this thread, up to a thousand.
pub fn traced<T>(work: impl FnOnce() -> T) -> (T, Vec<HookRun>) {
    let outer = TRACE.replace(Some(Vec::new()));
    (work(), TRACE.replace(outer).unwrap_or_default())
}

/// Does `work` that only looks ahead, so that its hooks are not traced and do not `print`.
pub fn unheard<T>(work: impl FnOnce() -> T) -> T {
    let outer = TRACE.take();
    let result = crate::script::without_console(work);
    TRACE.set(outer);
    result
}

pub(super) fn note_run(
    battle: &dyn EngineBattle,
    hook: &HookSpec,
    instance: InstanceId,
    fields: &[Datum],
    depth: usize,
) {
    TRACE.with_borrow_mut(|trace| {
        let Some(trace) = trace.as_mut().filter(|trace| trace.len() < MOST_TRACED) else { return };
        let Instance { special, owner, .. } = &battle.core().instances[instance];
        let field = |((name, ..), value): (&(&str, &str, &str), &Datum)| {
            format!("{} = {}", name.trim_end_matches('='), words(battle, value))
        };
        let event = hook.fields.iter().zip(fields).map(field).collect::<Vec<_>>().join(", ");
        trace.push(HookRun {
            hook: hook.name,
            special: special.to_string(),
            owner: owner_name(battle, *owner),
            event,
            depth,
        });
    });
}

fn owner_name(battle: &dyn EngineBattle, owner: Owner) -> String {
    match owner {
        Owner::Mount(piece, _) => format!("{} of {}", battle.name_of(owner), battle.name_of(Thing::Piece(piece))),
        _ => battle.name_of(owner).into(),
    }
}

/// Much as Lua would write it.
pub(super) fn words(battle: &dyn EngineBattle, datum: &Datum) -> String {
    let braced = |parts: Vec<String>| format!("{{{}}}", parts.join(", "));
    match datum {
        Datum::Nil => "nil".into(),
        Datum::List(items) => braced(items.iter().map(|item| words(battle, item)).collect()),
        Datum::Map(pairs) => braced(
            pairs.iter().map(|(key, value)| format!("{} = {}", words(battle, key), words(battle, value))).collect(),
        ),
        _ => datum.to_words(&|thing| battle.name_of(thing).into()),
    }
}

/// Every instance, in the order that their hooks run.
pub fn live_specials(battle: &dyn EngineBattle) -> Vec<LiveSpecial> {
    let describe = |instance: &Instance| {
        let mut state = Vec::new();
        let mut add = |of: Option<Thing>, fields: &Fields| {
            let suffix = of.map(|thing| format!(" of {}", battle.name_of(thing))).unwrap_or_default();
            state.extend(fields.iter().map(|(name, value)| (format!("{name}{suffix}"), words(battle, value))));
        };
        add(None, &instance.state);
        instance.piece_state.iter().for_each(|(&piece, fields)| add(Some(Thing::Piece(piece)), fields));
        instance.cell_state.iter().for_each(|(&cell, fields)| add(Some(Thing::Cell(cell)), fields));
        LiveSpecial { special: instance.special.to_string(), owner: owner_name(battle, instance.owner), state }
    };
    battle.core().instances.iter().map(describe).collect()
}

/// Runs a line of Lua as a hook of `instance` or, without one, of a special of the battle's own.
/// Gives its values, in words.
pub fn evaluate<E: Engine>(battle: &mut E, line: &str, instance: Option<InstanceId>) -> Outcome<Vec<String>> {
    let count = battle.core().instances.len();
    let instance = instance.filter(|&instance| instance.0 < count).unwrap_or_else(|| {
        attach_console(battle);
        InstanceId(count)
    });
    begin_command();
    Runner::of(&battle.wiring().scripts)?.evaluate(battle, instance, line)
}

/// Whatever a script does is done in some instance's name, so the console is given one with no hooks.
fn attach_console(battle: &mut dyn EngineBattle) {
    let pack = battle.wiring().scripts.content.packs.packs.last().map_or("", |pack| pack.id());
    let id = Name::from_iter([pack, ":console"]);
    let defaults = Json::Object(Default::default());
    let special = Arc::new(Special { id: id.clone(), script: id.clone(), defaults, ..Special::default() });
    let (wiring, core) = battle.wiring_and_core();
    wiring.join(Owner::Battle, &Attachment::given(&special, &id), &mut core.instances);
}
