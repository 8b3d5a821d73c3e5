//! Loads scripts, each of them once, and refuses one that could remember anything.

use std::collections::BTreeSet;
use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic, Outcome, Source};
use content::limits::NESTING;
use content::pack::Name;
use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, Table, Value};

use super::compile::Compiled;
use super::rewrite::{MARK, NOTE, POWER};
use super::withheld::withheld_global;
use super::{Fault, Mention, Sandbox, escalate};

/// What came of loading a script.
#[derive(Clone)]
pub struct Module {
    value: Outcome<Value>,
    /// The locals that could still change, if it ran to its end.
    hidden_state: Option<Vec<Diagnostic>>,
}

impl Sandbox {
    fn compiled(&self, key: &str) -> Outcome<Arc<Compiled>> {
        let compiled =
            self.library.compiled(key, |source| Compiled::new(&self.lua, key, source, &self.prelude.global_names));
        compiled.ok_or_else(|| {
            Diagnostic::error(Code::MissingFile, format!("`{key}` is not a Lua script"))
                .help("a script's name ends in `.lua`")
                .into()
        })
    }

    /// The mistakes that show without a battle. A script is run only if that may clear it of keeping state.
    pub fn problems(&self, key: &Name) -> Vec<Diagnostic> {
        let Ok(compiled) = self.compiled(key) else { return Vec::new() };
        let (mut problems, suspected) = (self.written_problems(key, &compiled), compiled.assigned_file_locals());
        if !suspected.is_empty() {
            problems.extend(self.loaded(key).ok().and_then(|module| module.hidden_state).unwrap_or(suspected));
        }
        problems
    }

    /// The mistakes that show without running a script.
    fn written_problems(&self, key: &str, compiled: &Compiled) -> Vec<Diagnostic> {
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
        self.loaded(key)?.value
    }

    fn loaded(&self, key: &Name) -> Outcome<Module> {
        match self.modules.borrow().get(key) {
            Some(Some(module)) => return Ok(module.clone()),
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
        let module = self.load(key).unwrap_or_else(|problem| Module { value: Err(problem), hidden_state: None });
        self.budget.call.set(spent);
        self.loads.set(self.loads.get() - 1);
        self.modules.borrow_mut().insert(key.clone(), Some(module.clone()));
        Ok(module)
    }

    fn load(&self, key: &Name) -> Outcome<Module> {
        let compiled = self.compiled(key)?;
        if let Some(problem) = self.written_problems(key, &compiled).into_iter().next() {
            return problem.fail();
        }
        self.chunks.borrow_mut().push(compiled.clone());
        let load_module = &self.prelude.load_module;
        let run = || -> mlua::Result<(Value, BTreeSet<(String, usize)>)> {
            if self.depth.get() == 0 && self.loads.get() == 1 {
                self.begin_command();
                self.begin_call()?;
            }
            let arguments = (self.function(&compiled, key)?, key.as_str());
            let (value, marks): (Value, Table) =
                load_module.call(arguments.clone()).inspect_err(|error| self.retrace(error, load_module, arguments))?;
            let read = |mark: Table| Ok((mark.raw_get(1)?, mark.raw_get(2)?));
            Ok((value, marks.pairs::<Table, bool>().map(|pair| read(pair?.0)).collect::<mlua::Result<_>>()?))
        };
        let (value, marks) = run().map_err(|error| {
            let problem = self.explain(&error, load_module, &format!("loading `{key}`"));
            Box::new(Diagnostic { place: problem.place.clone().or(Some(compiled.source.place_of_line(1))), ..*problem })
        })?;
        let hidden_state: Vec<_> =
            marks.iter().filter_map(|(script, mark)| self.compiled(script).ok()?.hidden_state(*mark)).collect();
        let value = hidden_state.first().map_or(Ok(value), |problem| problem.clone().fail());
        Ok(Module { value, hidden_state: Some(hidden_state) })
    }

    /// A line that the user typed, as a function of `parameters` that gives its value if it has one.
    /// It reaches what the script `key` does.
    pub fn line(&self, key: &Name, parameters: &str, line: &str) -> Outcome<Function> {
        let compile = |lead: &str| {
            let source = Source::new("console", format!("local {parameters} = ...\n{lead}{line}"));
            Compiled::new(&self.lua, "console", source, &self.prelude.global_names)
        };
        let compiled =
            Some(compile("return ")).filter(|value| !value.bytecode.is_empty()).unwrap_or_else(|| compile(""));
        if let Some(problem) = compiled.problems.first() {
            return problem.clone().at(None).fail();
        }
        let function = self.uncounted(|| self.function(&compiled, key));
        function.map_err(|error| self.explain(&error, &self.prelude.load_module, "the line"))
    }

    /// Compiled code, with the globals of the script `key`.
    fn function(&self, compiled: &Compiled, key: &Name) -> mlua::Result<Function> {
        let chunk = self.lua.load(&compiled.bytecode[..]).set_mode(ChunkMode::Binary);
        chunk.set_environment(self.environment(key)?).into_function()
    }

    /// A script's globals: the shared ones, and a `require` that knows whose it is.
    fn environment(&self, key: &Name) -> mlua::Result<Table> {
        let environment = self
            .lua
            .create_table_from(self.prelude.globals.pairs::<Value, Value>().collect::<mlua::Result<Vec<_>>>()?)?;
        let (this, from) = (self.this.clone(), key.clone());
        let require = move |_: &Lua, name: String| {
            let sandbox = this.upgrade().ok_or(mlua::Error::CallbackDestructed)?;
            let module = sandbox.module(&sandbox.library.resolve(&from, &name)?);
            let module = module.map_err(|problem| match problem.place {
                Some(_) => sandbox.fatal(escalate(problem)),
                None => sandbox.fatal(Fault::plain(*problem)),
            })?;
            Ok(if module.is_nil() { Value::Boolean(true) } else { module })
        };
        environment.raw_set("require", self.lua.create_function(require)?)?;
        let missing = |_: &Lua, name: String| match withheld_global(&name) {
            Some(_) => Ok(()),
            None => Err(Fault::new(Code::UnknownName, format!("there is no `{name}` here")).into()),
        };
        let environment = self.freeze(environment, Some(self.lua.create_function(missing)?))?;
        // No script can name these, so they need no guard.
        environment.raw_set(NOTE, &self.prelude.note)?;
        environment.raw_set(POWER, &self.prelude.power)?;
        environment.raw_set(MARK, self.prelude.marker.call::<Function>(key.as_str())?)?;
        Ok(environment)
    }
}
