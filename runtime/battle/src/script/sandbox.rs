//! One Lua state, with the scripts that it has loaded.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic, Outcome, Place};
use content::limits::LUA_BYTES;
use content::pack::Name;
use mlua::debug::DebugEvent;
use mlua::{FromLuaMulti, Function, HookTriggers, IntoLuaMulti, Lua, LuaOptions, StdLib, Table, VmState};

use super::budget::{Budget, TICK};
use super::compile::Compiled;
use super::fault::locate;
use super::modules::Module;
use super::natives::natives;
use super::prelude::Prelude;
use super::{Fault, Library};

pub struct Sandbox {
    pub lua: Lua,
    pub library: Arc<Library>,
    pub(super) this: Weak<Sandbox>,
    pub(super) budget: Rc<Budget>,
    pub(super) prelude: Prelude,
    /// `None` while it loads.
    pub(super) modules: RefCell<HashMap<Name, Option<Module>>>,
    pub(super) chunks: RefCell<Vec<Arc<Compiled>>>,
    /// Lua has been made ready for this command, and the plain count started.
    is_ready: Cell<bool>,
    pub(super) depth: Cell<usize>,
    pub(super) loads: Cell<usize>,
    /// Where a script was when its work or its memory ran out. Lua's own errors do not say.
    last_seen: Rc<LastSeen>,
}

impl Sandbox {
    /// `host` adds the natives `random` and `fields_of`, which need to know of battles.
    pub fn new(library: Arc<Library>, host: impl FnOnce(&Lua, &Table) -> mlua::Result<()>) -> mlua::Result<Rc<Self>> {
        let libraries = StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8 | StdLib::OS;
        let lua = Lua::new_with(libraries, LuaOptions::default())?;
        lua.set_memory_limit(LUA_BYTES)?;
        // Nothing that a hook makes outlives it, so collecting only the young keeps the heap in the processor's cache.
        lua.gc_set_mode(mlua::state::GcMode::Generational(Default::default()));
        let budget = Rc::new(Budget::default());
        let natives = natives(&lua, &budget)?;
        host(&lua, &natives)?;
        let prelude = Prelude::new(&lua, &natives)?;
        let (last_seen, modules, chunks, is_ready, depth, loads) = Default::default();
        Ok(Rc::new_cyclic(|this| Self {
            lua,
            library,
            this: this.clone(),
            budget,
            prelude,
            modules,
            chunks,
            is_ready,
            depth,
            loads,
            last_seen,
        }))
    }

    pub fn begin_command(&self) {
        self.is_ready.set(false);
        self.budget.begin_command();
    }

    /// In Lua instructions, since the command began.
    pub fn work_done(&self) -> u64 {
        self.budget.work_done()
    }

    /// Counts work that Rust does for a script, in Lua instructions.
    pub fn charge(&self, work: u64) -> mlua::Result<()> {
        self.budget.charge(work)
    }

    /// Does work of the host's, whose Lua is not the script's to pay for.
    pub fn uncounted<T>(&self, work: impl FnOnce() -> mlua::Result<T>) -> mlua::Result<T> {
        self.lua.remove_global_hook();
        let result = work();
        self.arm().and(result)
    }

    /// Does work of the host's that has budgets of its own, however long it takes.
    pub fn off_the_clock<T>(&self, work: impl FnOnce() -> T) -> T {
        let result = work();
        self.budget.restart_clock();
        result
    }

    /// Makes Lua values of a bounded size. Under a memory limit `mlua` makes a protected call of
    /// every single step, so the limit is lifted meanwhile and tested afterwards.
    pub fn build<T>(&self, make: impl FnOnce() -> mlua::Result<T>) -> mlua::Result<T> {
        let limit = self.lua.set_memory_limit(0)?;
        let made = make();
        self.lua.set_memory_limit(limit)?;
        let is_over = || self.lua.used_memory() > LUA_BYTES;
        if is_over() && (self.lua.gc_collect().is_err() || is_over()) {
            Err(self.fatal(Fault::out_of_memory()))
        } else {
            made
        }
    }

    /// An error that `pcall` will not catch.
    pub fn fatal(&self, fault: Fault) -> mlua::Error {
        self.budget.is_fatal.set(true);
        fault.into()
    }

    /// Whether a file is being loaded, which must come out the same whatever battle is on.
    pub fn is_loading(&self) -> bool {
        self.loads.get() > 0
    }

    /// Makes a table read-only. `missing` answers for the keys that it lacks.
    pub fn freeze(&self, table: Table, missing: Option<Function>) -> mlua::Result<Table> {
        self.prelude.freeze.call((table, missing))
    }

    /// What a table holds, whether or not it is read-only.
    pub fn contents(&self, table: &Table) -> mlua::Result<Table> {
        Ok(self.prelude.backing.raw_get::<Option<Table>>(table)?.unwrap_or_else(|| table.clone()))
    }

    /// Starts the count afresh, so that a script fails at the same instruction on every run.
    fn arm(&self) -> mlua::Result<()> {
        let (budget, last_seen) = (self.budget.clone(), self.last_seen.clone());
        self.lua.set_global_hook(HookTriggers::new().every_nth_instruction(TICK), move |lua, _| {
            tick(lua, &budget, &last_seen)
        })
    }

    /// Comes before a call that no other is waiting for.
    pub(super) fn begin_call(&self) -> mlua::Result<()> {
        self.budget.begin_call();
        self.last_seen.take();
        if self.is_ready.replace(true) { Ok(()) } else { self.uncounted(|| self.prelude.begin.call(())) }
    }

    /// Calls a script's function within the budgets. `what` is asked only if it fails.
    pub fn call<R: FromLuaMulti>(
        &self,
        function: &Function,
        arguments: impl IntoLuaMulti + Clone,
        what: impl FnOnce() -> String,
    ) -> Outcome<R> {
        let depth = self.depth.replace(self.depth.get() + 1);
        let begun = if depth == 0 { self.begin_call() } else { Ok(()) };
        let result = begun.and_then(|()| {
            function.call(arguments.clone()).inspect_err(|error| self.retrace(error, function, arguments))
        });
        self.depth.set(depth);
        result.map_err(|error| self.explain(&error, function, &what()))
    }

    /// Lua gives no line for running out of memory, so the function runs once more with every line
    /// noted. Whatever it changes is thrown away with the rest of the failed command.
    pub(super) fn retrace(&self, error: &mlua::Error, function: &Function, arguments: impl IntoLuaMulti) {
        if !matches!(error, mlua::Error::MemoryError(_)) {
            return;
        }
        let (budget, last_seen, line) = (self.budget.clone(), self.last_seen.clone(), Cell::new(None));
        let noted = self.lua.set_global_hook(
            HookTriggers::new().every_nth_instruction(TICK).every_line(),
            move |lua, debug| {
                if debug.event() == DebugEvent::Count {
                    return tick(lua, &budget, &last_seen);
                }
                if line.replace(debug.current_line()) != line.get() {
                    last_seen.replace(running_line(lua));
                }
                Ok(VmState::Continue)
            },
        );
        self.is_ready.set(false);
        self.budget.begin_call();
        if noted.and_then(|()| function.call::<()>(arguments)).is_ok() {
            self.last_seen.take();
        }
    }

    /// Words an error, at the innermost line of a pack's script.
    pub fn explain(&self, error: &mlua::Error, function: &Function, what: &str) -> Box<Diagnostic> {
        let (fault, trails) = Fault::of(error);
        if let Some(inner) = fault.inner {
            return inner;
        }
        let lines = trails.iter().flat_map(|trail| trail.lines()).filter_map(locate);
        let traced = lines.into_iter().find_map(|(chunk, line, _)| self.place(chunk, line));
        let last_seen = self.last_seen.take().filter(|_| fault.code == Code::ScriptBudget);
        let place = traced
            .or_else(|| last_seen.and_then(|(chunk, line)| self.place(&chunk, line)))
            .or_else(|| self.place_of(function));
        if fault.code == Code::ScriptBudget {
            // What the script left behind must not count against the next one. Failing to is harmless.
            let _ = self.lua.gc_collect();
        }
        Diagnostic::because(fault.code, &format!("{what} failed"), fault.message)
            .at(place)
            .maybe_help(fault.help)
            .into()
    }

    fn place(&self, chunk: &str, line: usize) -> Option<Place> {
        Some(self.chunks.borrow().iter().find(|compiled| compiled.chunk_name == chunk)?.source.place_of_line(line))
    }

    /// Where a function is defined.
    pub fn place_of(&self, function: &Function) -> Option<Place> {
        let info = function.info();
        self.place(&info.short_src?, info.line_defined?)
    }
}

/// A chunk's name and a line of it.
type LastSeen = RefCell<Option<(String, usize)>>;

/// The innermost line of a pack's script that is running.
fn running_line(lua: &Lua) -> Option<(String, usize)> {
    let frame =
        |level| lua.inspect_stack(level, |debug| Some((debug.source().short_src?.into_owned(), debug.current_line()?)));
    (0..8).map_while(frame).flatten().find(|(chunk, _)| chunk.ends_with(".lua"))
}

fn tick(lua: &Lua, budget: &Budget, last_seen: &LastSeen) -> mlua::Result<VmState> {
    budget.charge(TICK.into()).map(|()| VmState::Continue).inspect_err(|_| drop(last_seen.replace(running_line(lua))))
}
