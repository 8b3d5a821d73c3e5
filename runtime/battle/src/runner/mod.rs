//! Runs hooks. Each thread has a Lua state for each set of content, which holds nothing of any
//! battle between calls: the battle is moved in for the length of a hook, and then moved out.

mod console;
mod entries;
mod objects;
mod state;

use std::any::Any;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use foldhash::HashMap;
use mlua::{Function, Lua, Table, Value};

pub(super) use self::objects::thing_in;
use self::objects::{Handle, Objects};
use self::state::Lent;
pub(super) use self::state::unknown_field;
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::limits::HOOK_DEPTH;
use content::pack::{Name, bare};

use super::{Attachment, Datum, Engine, Owner, Scripts, Thing, Timing, to_datum};
use crate::InstanceId;
use crate::script::{Fault, Library, Sandbox, random};

/// A thread keeps the Lua states of this many sets of content, such as before and after an edit.
const KEPT: usize = 3;
/// What calling a hook counts as, in Lua instructions.
const CALL_WORK: u64 = 200;

struct KeptRunner {
    library: Arc<Library>,
    sandbox: Rc<Sandbox>,
    runner: Rc<dyn Any>,
}

thread_local! {
    static RUNNERS: RefCell<Vec<KeptRunner>> = const { RefCell::new(Vec::new()) };
}

/// Gives the hooks of the next command a fresh budget.
pub fn begin_command() {
    RUNNERS.with_borrow(|kept| kept.iter().for_each(|kept| kept.sandbox.begin_command()));
}

/// What the hooks of this command have taken so far, in Lua instructions.
pub fn work_done() -> u64 {
    RUNNERS.with_borrow(|kept| kept.iter().map(|kept| kept.sandbox.work_done()).sum())
}

/// A hook that is running.
struct HookFrame {
    hook: usize,
    instance: InstanceId,
    fields: Vec<Datum>,
}

/// The Lua side of an instance, kept for as long as the same thing stands at its place.
struct LuaInstance {
    attachment: Arc<Attachment>,
    owner: Owner,
    this: Table,
    hooks: Vec<Option<Function>>,
}

pub(super) struct Runner<E> {
    pub sandbox: Rc<Sandbox>,
    objects: Objects,
    /// The real battle while a hook runs, and otherwise a vacant one.
    battle: RefCell<Option<E>>,
    frames: RefCell<Vec<HookFrame>>,
    presences: RefCell<HashMap<InstanceId, LuaInstance>>,
    entries: RefCell<HashMap<(Name, Name), Table>>,
    lent: RefCell<Vec<Lent>>,
}

fn broken(error: &mlua::Error) -> Box<Diagnostic> {
    Diagnostic::error(Code::ScriptError, format!("Lua could not be started: {error}")).into()
}

impl<E: Engine> Runner<E> {
    pub fn of(scripts: &Scripts) -> Outcome<Rc<Self>> {
        Self::of_library(&scripts.library)
    }

    pub fn of_library(library: &Arc<Library>) -> Outcome<Rc<Self>> {
        let kept = RUNNERS.with_borrow(|kept| {
            kept.iter().rev().find(|kept| Arc::ptr_eq(&kept.library, library)).map(|kept| kept.runner.clone())
        });
        if let Some(runner) = kept.and_then(|runner| runner.downcast().ok()) {
            return Ok(runner);
        }
        let runner = Self::new(library).map_err(|error| broken(&error))?;
        RUNNERS.with_borrow_mut(|kept| {
            kept.drain(..kept.len().saturating_sub(KEPT - 1));
            kept.push(KeptRunner { library: library.clone(), sandbox: runner.sandbox.clone(), runner: runner.clone() });
        });
        Ok(runner)
    }

    fn new(library: &Arc<Library>) -> mlua::Result<Rc<Self>> {
        let sandbox = Sandbox::new(library.clone(), |lua, natives| {
            natives.set("random", random(lua, |lua, sides| Self::within(lua)?.roll(sides))?)?;
            natives.set("fields_of", lua.create_function(|lua, handle| Self::within(lua)?.fields_of(&handle))?)
        })?;
        let objects = Objects::new::<E>(&sandbox.lua)?;
        let (battle, frames, presences, entries, lent) = Default::default();
        let runner = Rc::new(Self { sandbox, objects, battle, frames, presences, entries, lent });
        runner.sandbox.lua.set_app_data(Rc::downgrade(&runner));
        Ok(runner)
    }

    /// The runner that a Lua state belongs to.
    fn within(lua: &Lua) -> mlua::Result<Rc<Self>> {
        lua.app_data_ref::<Weak<Self>>().and_then(|runner| runner.upgrade()).ok_or(mlua::Error::CallbackDestructed)
    }

    /// Calls one instance's hook. `read` makes something of what it returns.
    pub fn run<T>(
        &self,
        battle: &mut E,
        hook: usize,
        instance: InstanceId,
        fields: &mut Vec<Datum>,
        read: impl Fn(&Datum) -> Result<Option<T>, Fault>,
    ) -> Outcome<Option<T>> {
        let (spec, special) = (&E::api().hooks[hook], battle.core().instances[instance].special.clone());
        let what = || format!("hook `{}` of special `{special}`", spec.name);
        let (function, this) = self.presence(battle, instance, hook)?;
        let explain = |error: mlua::Error| self.sandbox.explain(&error, &function, &what());
        let depth = self.frames.borrow().len();
        if depth > 0 {
            self.sandbox.charge(CALL_WORK).map_err(explain)?;
        }
        if depth >= HOOK_DEPTH {
            let cause = format!("hooks set off one another more than the limit of {HOOK_DEPTH} deep");
            return Diagnostic::because(Code::ScriptBudget, &format!("{} failed", what()), cause)
                .help("a hook probably does the very thing that it hears of; test for that first")
                .fail();
        }
        let arguments =
            (|| Ok((this, self.object(Handle::Thing(Thing::Battle))?, self.object(Handle::Event(depth))?)))()
                .map_err(explain)?;

        if spec.timing != Timing::Display {
            super::probe::note_run(battle, spec, instance, fields, depth);
        }
        self.exchange(battle);
        let may_have_changed = self.running().1 == Timing::Reaction;
        let ready = if spec.timing == Timing::Reaction { Ok(()) } else { self.take_back_state(may_have_changed) };
        self.frames.borrow_mut().push(HookFrame { hook, instance, fields: std::mem::take(fields) });
        let answer = ready.map_err(explain).and_then(|()| self.sandbox.call::<Value>(&function, arguments, what));
        let answer = answer.and_then(|answer| self.finish(&answer, spec.timing, depth, read).map_err(explain));
        *fields = self.frames.borrow_mut().pop().map(|frame| frame.fields).unwrap_or_default();
        if depth == 0 {
            self.lent.borrow_mut().clear();
        }
        self.exchange(battle);
        answer
    }

    fn finish<T>(
        &self,
        answer: &Value,
        timing: Timing,
        depth: usize,
        read: impl Fn(&Datum) -> Result<Option<T>, Fault>,
    ) -> mlua::Result<Option<T>> {
        if depth == 0 || timing != Timing::Reaction {
            self.take_back_state(timing == Timing::Reaction)?;
        }
        if matches!(timing, Timing::Query(_)) { Ok(read(&to_datum(&self.sandbox, answer)?)?) } else { Ok(None) }
    }

    /// Swaps the caller's battle with the one that Lua sees.
    fn exchange(&self, battle: &mut E) {
        std::mem::swap(self.battle.borrow_mut().get_or_insert_with(|| battle.vacant()), battle);
    }

    /// Reads the battle that the running hook was given.
    fn read<T>(&self, read: impl FnOnce(&E) -> T) -> mlua::Result<T> {
        let battle = self.battle.borrow();
        let battle = battle.as_ref().filter(|_| !self.frames.borrow().is_empty() && !self.sandbox.is_loading());
        battle
            .map(read)
            .ok_or_else(|| Fault::error("there is no battle while a script loads").help("move this into a hook").into())
    }

    fn change<T>(&self, change: impl FnOnce(&mut E) -> Result<T, Fault>) -> mlua::Result<T> {
        self.with_battle(|battle| {
            battle.core_mut().calls += 1;
            change(battle)
        })
    }

    /// Works on the battle with no borrow held, since the work may call more hooks.
    fn with_battle<T>(&self, work: impl FnOnce(&mut E) -> Result<T, Fault>) -> mlua::Result<T> {
        let mut battle = self.read(E::vacant)?;
        self.exchange(&mut battle);
        let result = work(&mut battle);
        self.exchange(&mut battle);
        result.map_err(|fault| match fault.inner {
            // A failure with no line of its own is shown at the call that led to it.
            Some(inner) if inner.place.is_none() => {
                self.sandbox.fatal(Fault { help: inner.whole_help(), ..Fault::new(inner.code, inner.cause()) })
            }
            Some(_) => self.sandbox.fatal(fault),
            None => fault.into(),
        })
    }

    /// The instance whose hook is running, and what that hook may do.
    fn running(&self) -> (InstanceId, Timing) {
        self.frames
            .borrow()
            .last()
            .map_or((InstanceId(0), Timing::Reaction), |frame| (frame.instance, E::api().hooks[frame.hook].timing))
    }

    fn expect_reaction(&self, action: impl FnOnce() -> String) -> mlua::Result<()> {
        if self.running().1 == Timing::Reaction {
            return Ok(());
        }
        let fault =
            Fault::new(Code::ScriptState, format!("this hook only answers a question, so it cannot {}", action()));
        Err(fault.help("it may be asked any number of times; do this in a hook that reacts to an event").into())
    }

    fn roll(&self, sides: i32) -> mlua::Result<i32> {
        self.expect_reaction(|| "roll".into())?;
        self.change(|battle| Ok(battle.core_mut().dice.roll(super::api::SPECIAL_ROLL, sides)))
    }

    /// An instance's function for a hook, and its `self`.
    fn presence(&self, battle: &E, instance: InstanceId, hook: usize) -> Outcome<(Function, Table)> {
        let (attachment, owner) = (&battle.wiring().attachments[instance], battle.core().instances[instance].owner);
        let is_current =
            |presence: &LuaInstance| Arc::ptr_eq(&presence.attachment, attachment) && presence.owner == owner;
        if !self.presences.borrow().get(&instance).is_some_and(is_current) {
            let module = self.sandbox.module(&attachment.special.script)?;
            let presence = self
                .sandbox
                .uncounted(|| self.introduce(&module, attachment, owner, instance))
                .map_err(|error| broken(&error))?;
            self.presences.borrow_mut().insert(instance, presence);
        }
        let found = self
            .presences
            .borrow()
            .get(&instance)
            .and_then(|presence| Some((presence.hooks[hook].clone()?, presence.this.clone())));
        found.ok_or_else(|| {
            Diagnostic::error(Code::ScriptError, format!("special `{}` has lost a hook", attachment.special.id)).into()
        })
    }

    fn introduce(
        &self,
        module: &Value,
        attachment: &Arc<Attachment>,
        owner: Owner,
        instance: InstanceId,
    ) -> mlua::Result<LuaInstance> {
        let (lua, id) = (&self.sandbox.lua, bare(&attachment.special.id));
        let mut hooks = vec![None; E::api().hooks.len()];
        for &(hook, _) in attachment.special.hooks.iter().filter(|(hook, _)| *hook < E::api().hooks.len()) {
            hooks[hook] = super::scripts::hook_of(&self.sandbox, module, E::api().hooks[hook].name)?;
        }
        let this = lua.create_table()?;
        this.set("owner", self.object(Handle::Thing(owner))?)?;
        this.set("source", attachment.source.as_str())?;
        this.set(
            "params",
            self.strict(&Datum::from_json(&attachment.params), format!("`self.params` of `{id}`"), Vec::new())?,
        )?;
        this.set("state", self.object(Handle::State(instance, super::specials::StateStore::Own))?)?;
        this.set(
            "state_of",
            lua.create_function(move |lua, (_, of): (Value, Value)| Self::within(lua)?.state_of(instance, &of, true))?,
        )?;
        this.set(
            "state_at",
            lua.create_function(move |lua, (_, at): (Value, Value)| Self::within(lua)?.state_of(instance, &at, false))?,
        )?;
        let this = self.close(this, "`self`".into(), Vec::new())?;
        Ok(LuaInstance { attachment: attachment.clone(), owner, this, hooks })
    }
}
