//! One Lua state, with the scripts that it has loaded.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use mlua::chunk::ChunkMode;
use mlua::debug::DebugEvent;
use mlua::{FromLuaMulti, Function, HookTriggers, IntoLuaMulti, Lua, LuaOptions, StdLib, Table, Value, VmState};

use super::budget::{Budget, TICK};
use super::bytecode::Access;
use super::compile::{Compiled, WITHHELD, hidden_state};
use super::fault::locate;
use super::natives::natives;
use super::{Fault, Library, Mention, escalate};
use crate::diagnostic::{Code, Diagnostic, Outcome, Place, Source};
use crate::limits::{LUA_BYTES, NESTING};
use crate::pack::Name;

/// What the Lua halves of the sandbox provide.
struct Prelude {
    globals: Table,
    global_names: Vec<String>,
    freeze: Function,
    load_module: Function,
    backing: Table,
}

pub struct Sandbox {
    pub lua: Lua,
    pub library: Arc<Library>,
    this: Weak<Sandbox>,
    budget: Rc<Budget>,
    prelude: Prelude,
    /// `None` while it loads.
    modules: RefCell<HashMap<Name, Option<Outcome<Value>>>>,
    chunks: RefCell<Vec<Arc<Compiled>>>,
    /// The chunk and first line of each function that has run since a file began to load.
    ran_loading: Rc<RefCell<BTreeSet<(String, usize)>>>,
    /// The plain count has been started for this command.
    is_armed: Cell<bool>,
    depth: Cell<usize>,
    loads: Cell<usize>,
    /// Where a script was when its work or its memory ran out. Lua's own errors do not say.
    last_seen: Rc<LastSeen>,
}

impl Sandbox {
    /// `host` adds the natives `random` and `fields_of`, which need to know of battles.
    pub fn new(library: Arc<Library>, host: impl FnOnce(&Lua, &Table) -> mlua::Result<()>) -> mlua::Result<Rc<Self>> {
        let lua = Lua::new_with(StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8, LuaOptions::default())?;
        lua.set_memory_limit(LUA_BYTES)?;
        // Nothing that a hook makes outlives it, so collecting only the young keeps the heap in the processor's cache.
        lua.gc_set_mode(mlua::state::GcMode::Generational(Default::default()));
        let budget = Rc::new(Budget::default());
        let natives = natives(&lua, &budget)?;
        host(&lua, &natives)?;
        let tables: Table = lua.load(include_str!("tables.lua")).set_name("=sandbox").call(&natives)?;
        lua.load(include_str!("globals.lua")).set_name("=sandbox").call::<()>((&natives, &tables))?;
        let globals: Table = tables.get("globals")?;
        let mut global_names =
            globals.pairs::<String, Value>().map(|pair| Ok(pair?.0)).collect::<mlua::Result<Vec<_>>>()?;
        global_names.push("require".into());
        global_names.sort();
        let prelude = Prelude {
            globals,
            global_names,
            freeze: tables.get("freeze")?,
            load_module: tables.get("load_module")?,
            backing: tables.get("backing")?,
        };
        let (last_seen, modules, chunks, ran_loading, is_armed, depth, loads) = Default::default();
        Ok(Rc::new_cyclic(|this| Self {
            lua,
            library,
            this: this.clone(),
            budget,
            prelude,
            modules,
            chunks,
            ran_loading,
            is_armed,
            depth,
            loads,
            last_seen,
        }))
    }

    pub fn begin_command(&self) {
        self.is_armed.set(false);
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
        self.is_armed.set(true);
        let (budget, last_seen) = (self.budget.clone(), self.last_seen.clone());
        self.lua.set_global_hook(HookTriggers::new().every_nth_instruction(TICK), move |lua, _| {
            tick(lua, &budget, &last_seen)
        })
    }

    /// Calls a script's function within the budgets. `what` is asked only if it fails.
    pub fn call<R: FromLuaMulti>(
        &self,
        function: &Function,
        arguments: impl IntoLuaMulti + Clone,
        what: impl FnOnce() -> String,
    ) -> Outcome<R> {
        let depth = self.depth.replace(self.depth.get() + 1);
        let armed = if depth == 0 {
            self.budget.begin_call();
            self.last_seen.take();
            if self.is_armed.get() { Ok(()) } else { self.arm() }
        } else {
            Ok(())
        };
        let result = armed.and_then(|()| {
            function.call(arguments.clone()).inspect_err(|error| self.retrace(error, function, arguments))
        });
        self.depth.set(depth);
        result.map_err(|error| self.explain(&error, function, &what()))
    }

    /// Lua gives no line for running out of memory, so the function runs once more with every line
    /// noted. Whatever it changes is thrown away with the rest of the failed command.
    fn retrace(&self, error: &mlua::Error, function: &Function, arguments: impl IntoLuaMulti) {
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
        self.is_armed.set(false);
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
        Diagnostic::error(fault.code, format!("{what} failed: {}", fault.message))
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

    fn compiled(&self, key: &str) -> Outcome<Arc<Compiled>> {
        let compiled =
            self.library.compiled(key, |source| Compiled::new(&self.lua, key, source, &self.prelude.global_names));
        compiled.ok_or_else(|| {
            Diagnostic::error(Code::MissingFile, format!("`{key}` is not a Lua script"))
                .help("a script's name ends in `.lua`")
                .into()
        })
    }

    /// The mistakes that show without running a script.
    pub fn problems(&self, key: &str) -> Vec<Diagnostic> {
        let Ok(compiled) = self.compiled(key) else { return Vec::new() };
        let unreachable = compiled.requires.iter().filter_map(|(name, span)| {
            let fault = self.library.resolve(key, name).err()?;
            Some(Diagnostic::error(fault.code, fault.message).at(compiled.source.place(*span)).maybe_help(fault.help))
        });
        compiled.problems.iter().cloned().chain(unreachable).collect()
    }

    /// Shows `judge` each member that a script names outright, and gives back what it objects to.
    pub fn check_mentions(&self, key: &str, judge: impl Fn(&Mention) -> Option<Fault>) -> Vec<Diagnostic> {
        let Ok(compiled) = self.compiled(key) else { return Vec::new() };
        let mut seen = BTreeSet::new();
        let objection = |mention: &Mention| {
            let fault = judge(mention)?;
            Some(
                Diagnostic::error(fault.code, fault.message)
                    .at(compiled.source.place(mention.span))
                    .maybe_help(fault.help),
            )
        };
        compiled
            .mentions
            .iter()
            .filter(|mention| seen.insert((mention.holder, &mention.member)))
            .filter_map(objection)
            .collect()
    }

    /// What a script returns. It runs once, and what it made is read-only from then on.
    pub fn module(&self, key: &Name) -> Outcome<Value> {
        match self.modules.borrow().get(key) {
            Some(Some(module)) => return module.clone(),
            Some(None) => {
                return Diagnostic::error(
                    Code::Cycle,
                    format!("`{key}` requires itself, directly or through other scripts"),
                )
                .fail();
            }
            None if self.loads.get() >= NESTING / 2 => {
                return Diagnostic::error(Code::Limit, "scripts require one another too deeply").fail();
            }
            None => {}
        }
        self.modules.borrow_mut().insert(key.clone(), None);
        self.loads.set(self.loads.get() + 1);
        // A load is not charged to the hook that happened to need it first.
        let spent = self.budget.call.take();
        let module = self.load(key);
        self.budget.call.set(spent);
        self.loads.set(self.loads.get() - 1);
        self.modules.borrow_mut().insert(key.clone(), Some(module.clone()));
        module
    }

    fn load(&self, key: &Name) -> Outcome<Value> {
        let compiled = self.compiled(key)?;
        if let Some(problem) = self.problems(key).into_iter().next() {
            return problem.fail();
        }
        self.chunks.borrow_mut().push(compiled.clone());
        let what = format!("loading `{key}`");
        let run = || -> mlua::Result<Value> {
            let chunk = self
                .lua
                .load(&compiled.bytecode[..])
                .set_mode(ChunkMode::Binary)
                .set_environment(self.environment(key)?)
                .into_function()?;
            self.note_calls()?;
            self.prelude
                .load_module
                .call(&chunk)
                .inspect_err(|error| self.retrace(error, &self.prelude.load_module, &chunk))
        };
        if self.depth.get() == 0 && self.loads.get() == 1 {
            self.budget.begin_command();
            self.budget.begin_call();
        }
        if self.loads.get() == 1 {
            self.ran_loading.take();
        }
        let module = run().map_err(|error| self.explain(&error, &self.prelude.load_module, &what));
        let module = module.map_err(|problem| {
            Box::new(Diagnostic { place: problem.place.clone().or(Some(compiled.source.place_of_line(1))), ..*problem })
        })?;
        self.refuse_hidden_state().map(|()| module)
    }

    /// A line that the user typed, as a function of `parameters` that gives its value if it has one.
    /// It reaches what the script `key` does.
    pub fn line(&self, key: &Name, parameters: &str, line: &str) -> Outcome<Function> {
        let compile = |lead: &str| {
            let source = Source::new("console", format!("local {parameters} = ...\n{lead}{line}"));
            Compiled::new(&self.lua, "console", source, &self.prelude.global_names)
        };
        let compiled = Some(compile("return ")).filter(|own| !own.bytecode.is_empty()).unwrap_or_else(|| compile(""));
        if let Some(problem) = compiled.problems.into_iter().next() {
            return problem.at(None).fail();
        }
        let chunk = self.lua.load(&compiled.bytecode[..]).set_mode(ChunkMode::Binary);
        let function = self.uncounted(|| chunk.set_environment(self.environment(key)?).into_function());
        function.map_err(|error| self.explain(&error, &self.prelude.load_module, "the line"))
    }

    /// Counts work as usual, and also notes each function that runs.
    fn note_calls(&self) -> mlua::Result<()> {
        self.is_armed.set(false);
        let (budget, last_seen, ran) = (self.budget.clone(), self.last_seen.clone(), self.ran_loading.clone());
        self.lua.set_global_hook(HookTriggers::new().every_nth_instruction(TICK).on_calls(), move |lua, debug| {
            if debug.event() == DebugEvent::Count {
                tick(lua, &budget, &last_seen)?;
            } else {
                let source = debug.source();
                ran.borrow_mut().extend(source.short_src.map(Into::into).zip(source.line_defined));
            }
            Ok(VmState::Continue)
        })
    }

    /// The locals of a function that ran as a file loaded last as long as the file's own.
    fn refuse_hidden_state(&self) -> Outcome<()> {
        let ran = self.ran_loading.take();
        for compiled in self.chunks.borrow().iter() {
            let has_run = |access: &Access| matches!(*access, Access::WritesOuter(line) if ran.contains(&(compiled.chunk_name.clone(), line)));
            if let Some(write) = compiled.outer_writes.iter().find(|write| has_run(&write.access)) {
                return hidden_state(&write.name).at(compiled.source.place_of_line(write.line)).fail();
            }
        }
        Ok(())
    }

    /// A script's globals: the shared ones, and a `require` that knows whose it is.
    fn environment(&self, key: &Name) -> mlua::Result<Table> {
        let environment = self
            .lua
            .create_table_from(self.prelude.globals.pairs::<Value, Value>().collect::<mlua::Result<Vec<_>>>()?)?;
        let (this, from) = (self.this.clone(), key.clone());
        let require = move |_: &Lua, name: String| {
            let sandbox = this.upgrade().ok_or(mlua::Error::CallbackDestructed)?;
            sandbox.module(&sandbox.library.resolve(&from, &name)?).map_err(|problem| match problem.place {
                Some(_) => sandbox.fatal(escalate(problem)),
                None => sandbox.fatal(Fault::plain(*problem)),
            })
        };
        environment.raw_set("require", self.lua.create_function(require)?)?;
        let missing = |_: &Lua, name: String| match WITHHELD.contains(&name.as_str()) {
            true => Ok(()),
            false => Err(Fault::new(Code::UnknownName, format!("there is no `{name}` here")).into()),
        };
        self.freeze(environment, Some(self.lua.create_function(missing)?))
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
