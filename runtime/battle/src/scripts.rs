//! Loads every special's script once, to check it and to learn which hooks it has.

use std::sync::Arc;

use content::Text;
use content::diagnostic::{Code, Diagnostic, Help, closest, suggestion};
use content::limits::NESTING;
use content::number::Fixed;
use content::pack::{Name, Ordered};
use content::{Content, Json, Typed};
use mlua::{Function, Value};

use super::actions::Action;
use super::kinds::{Hearing, Marking, Overlay};
use super::knowledge::Openness;
use super::runner::{Runner, unknown_field};
use super::sentences::{self, Sentences, Slot};
use super::specials::{Fields, StateStore};
use super::{Datum, Engine, OrderSpec, SpecialKind, Takes};
use crate::script::{Fault, Library, Mention, Sandbox, lua_name, yaml_name};

/// A special, ready to be attached.
#[derive(Default)]
pub struct Special {
    pub id: Name,
    /// What players see it called.
    pub name: Text,
    /// `pack:path`. Empty if it has none.
    pub script: Name,
    pub priority: i32,
    /// The hooks that it has, by their places in the engine's list, and then its [`Slot`]s.
    pub hooks: Vec<(usize, Hearing)>,
    pub state: Fields,
    pub piece_state: Fields,
    pub cell_state: Fields,
    pub orders: Ordered<OrderSpec>,
    pub gauges: Ordered<Marking>,
    pub overlays: Ordered<Overlay>,
    pub openness: Openness,
    pub sentences: Sentences,
    /// The parameters that have defaults.
    pub defaults: Json,
    /// To a piece that has it.
    pub worth: Option<Fixed>,
    pub component: Option<super::components::Component>,
    /// Set if a campaign's piece keeps it.
    pub lasts: Option<super::components::Lasting>,
}

impl Special {
    /// Words that its entry has.
    pub fn text(&self, words: &str) -> Text {
        Text::of(content::SPECIALS, &self.id, words)
    }

    /// All that its events and orders do.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let events = self.sentences.events.iter().map(|ready| &ready.event.items);
        let items = events.chain(self.orders.values().map(|order| &order.sentence.items));
        items.flatten().flat_map(|item| item.actions.iter())
    }

    pub fn declared(&self, store: StateStore) -> &Fields {
        match store {
            StateStore::Own => &self.state,
            StateStore::Piece(_) => &self.piece_state,
            StateStore::Cell(_) => &self.cell_state,
        }
    }
}

/// Content with its scripts.
pub struct Scripts {
    pub content: Arc<Content>,
    pub library: Arc<Library>,
    /// Those that work.
    pub specials: Ordered<Arc<Special>>,
    pub hook_count: usize,
    /// The engine's words, as [`Engine`] and [`super::Model`] give them.
    pub pieces: &'static str,
    pub energy: &'static str,
    pub figures: &'static [super::Figure],
}

impl Scripts {
    pub fn load<E: Engine>(
        content: Arc<Content>,
        library: Arc<Library>,
        tested: &[usize],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut specials = Ordered::default();
        match Runner::<E>::of_library(&library) {
            Ok(runner) => {
                diagnostics.extend(library.keys(tested).flat_map(|key| runner.sandbox.problems(&key)));
                for special in content.all::<SpecialKind>() {
                    let mut check = ScriptCheck { content: &content, sandbox: &runner.sandbox, special, diagnostics };
                    specials.extend(check.run::<E>().map(|special| (special.id.clone(), Arc::new(special))));
                }
            }
            Err(problem) => diagnostics.push(*problem),
        }
        let (hook_count, figures) = (E::api().hooks.len(), E::FIGURES);
        Self { content, library, specials, hook_count, pieces: E::PIECES, energy: E::ENERGY, figures }
    }
}

fn not_lua(content: &Content, special: Typed<'_, SpecialKind>, script: &str) -> Diagnostic {
    let problem = Diagnostic::error(Code::MissingFile, format!("`{script}` is not a Lua script"));
    problem.at(content.place(special.entry, &["script"])).help("a script's name ends in `.lua`")
}

/// A module's function of that name, itself or through tables that it takes after. No script runs.
pub fn hook_of(sandbox: &Sandbox, module: &Value, name: &str) -> mlua::Result<Option<Function>> {
    let mut holder = module.as_table().map(|table| sandbox.contents(table)).transpose()?;
    for _ in 0..NESTING {
        let Some(table) = holder else { break };
        if let Value::Function(function) = table.raw_get(name)? {
            return Ok(Some(function));
        }
        let parent = table.metatable().map(|meta| meta.raw_get::<Value>("__index")).transpose()?;
        holder = parent.as_ref().and_then(Value::as_table).map(|parent| sandbox.contents(parent)).transpose()?;
    }
    Ok(None)
}

struct ScriptCheck<'a> {
    content: &'a Content,
    sandbox: &'a Sandbox,
    special: Typed<'a, SpecialKind>,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl ScriptCheck<'_> {
    /// The table of hooks that its script returns.
    fn module<E: Engine>(&mut self, key: &Name, names: &[&str]) -> Option<Value> {
        let special = self.special;
        let Some(source) = self.sandbox.library.source(key) else {
            self.diagnostics.push(not_lua(self.content, special, key));
            return None;
        };
        if special.entry.is_sound() {
            self.diagnostics.extend(self.sandbox.check_mentions(key, |mention| self.judge::<E>(mention)));
        }
        let module = match self.sandbox.module(key) {
            Ok(module @ Value::Table(_)) => module,
            Ok(_) => {
                let problem = Diagnostic::error(Code::ScriptError, "this script does not return its table of hooks");
                let last = source.place_of_line(source.line_of(source.text().trim_end().len()));
                self.diagnostics.push(
                    problem
                        .at(last)
                        .help("start with `local special = {}`, add hooks to it, and end with `return special`"),
                );
                return None;
            }
            Err(problem) => {
                self.diagnostics.push(*problem);
                // What is wrong with its lines need not hide what is wrong with its hooks' names.
                self.diagnostics.extend(self.sandbox.check_mentions(key, |mention| misspelt_hook(mention, names)));
                return None;
            }
        };
        self.unknown_hooks(&module, names);
        Some(module)
    }

    fn run<E: Engine>(&mut self) -> Option<Special> {
        let (special, script) = (self.special, self.special.fields.script.as_ref().map(|script| &script.0));
        let names: Vec<&str> = E::api().hooks.iter().map(|hook| hook.name).collect();
        self.declarations(&names);
        sentences::lint::<E>(self.content, special, self.diagnostics);
        let module = script.map_or(Some(Value::Nil), |script| self.module::<E>(script, &names))?;
        let sentences = Sentences::of::<E>(special.fields);
        let default = |(name, param): (&String, &Json)| Some((name.clone(), param.get("default")?.clone()));
        let hears = |name: &str| special.hooks.get(yaml_name(name).as_str()).copied().unwrap_or(special.hears);
        let has = |name: &str| hook_of(self.sandbox, &module, name).is_ok_and(|function| function.is_some());
        let fields = |declared: &Ordered<Json>| {
            declared.iter().map(|(name, value)| (lua_name(name).into(), Datum::from_json(value))).collect()
        };
        let hooks: Vec<_> = names.iter().filter(|name| has(name)).map(|&name| (name, hears(name))).collect();
        let decides = has("choose_action") || has("plan_turn");
        let ready = |order: &OrderSpec| OrderSpec { tried: order.tried && !decides, ..order.ready(self.content) };
        let orders: Ordered<OrderSpec> = special.orders.iter().map(|(id, order)| (id.clone(), ready(order))).collect();
        let offering = [(Slot::Orders, !orders.is_empty()), (Slot::Tried, orders.values().any(|order| order.tried))];
        let offering = offering.into_iter().filter(|(_, is_in)| *is_in).map(|(slot, _)| (slot, Hearing::Owner));
        let slots =
            sentences.slots().into_iter().chain(offering).map(|(slot, hears)| (names.len() + slot.place(), hears));
        Some(Special {
            worth: special.worth,
            component: special.component.clone(),
            lasts: special.lasts.clone().or_else(|| special.component.as_ref().map(|_| Default::default())),
            id: special.entry.id.clone(),
            name: self.content.name_of(content::SPECIALS, special.entry),
            script: script.cloned().unwrap_or_default(),
            priority: special.priority,
            hooks: hooks
                .iter()
                .filter_map(|(hook, hears)| Some((names.iter().position(|name| name == hook)?, *hears)))
                .chain(slots)
                .collect(),
            defaults: Json::Object(special.params.0.iter().filter_map(default).collect()),
            sentences,
            openness: Openness::of(special.fields, &hooks),
            state: fields(&special.state),
            piece_state: fields(&special.piece_state),
            cell_state: fields(&special.cell_state),
            orders,
            gauges: special.gauges.clone(),
            overlays: special.overlays.clone(),
        })
    }

    /// What the YAML says of hooks, kinds and orders.
    fn declarations(&mut self, hooks: &[&str]) {
        let (content, special) = (self.content, self.special);
        for hook in special.hooks.keys().filter(|hook| !hooks.contains(&lua_name(hook).as_str())) {
            let problem = Diagnostic::error(Code::UnknownHook, format!("there is no hook `{hook}`"))
                .at(content.key_place(special.entry, &["hooks", hook]));
            self.diagnostics.push(problem.maybe_help(suggestion(hook, hooks.iter().map(|hook| yaml_name(hook)))));
        }
        for kind in special.attaches_to.iter().filter_map(|kind| content.find_kind(kind).err()) {
            self.diagnostics
                .push(Diagnostic { code: Code::BadValue, ..*kind }.at(content.place(special.entry, &["attaches-to"])));
        }
        let (mended, place) = (special.lasts.iter().flat_map(|lasts| &lasts.mended), ["lasts", "mended"]);
        let spot = super::story::EntryPlace::of(content, special.entry).along(&place.map(String::from));
        self.diagnostics
            .extend(mended.filter_map(|name| spot.unknown("field of its `state`", name, special.state.keys())));
        for (id, order) in &special.orders {
            if let Some(Err(problem)) = order.choices_from.as_ref().map(|kind| content.find_kind(kind)) {
                let place = content.place(special.entry, &["orders", id, "choices-from"]);
                self.diagnostics.push(Diagnostic { code: Code::BadValue, ..*problem }.at(place));
            }
            let has_choices =
                !order.choices.is_empty() || order.choices_from.is_some() || order.choices_among.is_some();
            let complaint = match order.has(Takes::Choice) {
                _ if matches!(id.as_str(), "plan" | "target" | "reserve" | "turn" | "forward") => {
                    "has a name that the engine uses itself"
                }
                true if !has_choices => "takes a choice, but has no `choices`",
                false if has_choices => "has `choices`, so it needs `takes: choice`",
                _ if order.min > order.max => "has a `min` above its `max`",
                _ => continue,
            };
            self.diagnostics.push(
                Diagnostic::error(Code::BadValue, format!("the order `{id}` {complaint}"))
                    .at(content.key_place(special.entry, &["orders", id])),
            );
        }
    }

    fn judge<E: Engine>(&self, mention: &Mention) -> Option<Fault> {
        let (names, section): (Vec<String>, _) = match mention.holder {
            "self.params" => (self.special.params.0.keys().map(|name| lua_name(name)).collect(), "params"),
            "self.state" => (self.special.state.keys().map(|name| lua_name(name)).collect(), "state"),
            "battle" => (E::api().classes[0].members.iter().map(|member| member.name().to_owned()).collect(), ""),
            _ => return None,
        };
        (!names.contains(&mention.member)).then(|| match section {
            "" => Fault::unknown("`battle`", &mention.member, &names),
            _ => unknown_field(
                &format!("`{}` of `{}`", mention.holder, self.special.entry.bare_id()),
                &mention.member,
                section,
                names.iter(),
            ),
        })
    }

    /// Every function in the table is meant for a hook, unless its name starts with `_`.
    fn unknown_hooks(&mut self, module: &Value, hooks: &[&str]) {
        let Some(Ok(table)) = module.as_table().map(|table| self.sandbox.contents(table)) else { return };
        for (name, value) in table.pairs::<String, Value>().flatten().filter(|(name, _)| !name.starts_with('_')) {
            let problem = match (value.is_function(), hooks.contains(&name.as_str())) {
                (true, false) => unknown_hook(&name, hooks),
                (false, true) => Fault::new(Code::UnknownHook, format!("the hook `{name}` must be a function")),
                _ => continue,
            };
            let place = value.as_function().and_then(|function| self.sandbox.place_of(function));
            let place = place.or_else(|| self.content.place(self.special.entry, &["script"]));
            self.diagnostics.push(Diagnostic::error(problem.code, problem.message).at(place).maybe_help(problem.help));
        }
    }
}

fn unknown_hook(name: &str, hooks: &[&str]) -> Fault {
    let name_without_prefix = name.trim_start_matches("on_");
    let help = match closest(name_without_prefix, hooks) {
        Some(near) => Help::spelling(name, near),
        None => {
            format!("make a helper a `local function`; the hooks are {}", content::diagnostic::quoted(hooks)).into()
        }
    };
    Fault::new(Code::UnknownHook, format!("there is no hook `{name}`")).help(help)
}

fn misspelt_hook(mention: &Mention, hooks: &[&str]) -> Option<Fault> {
    let is_slip = mention.holder == "function"
        && !hooks.contains(&mention.member.as_str())
        && closest(&mention.member, hooks).is_some();
    is_slip.then(|| unknown_hook(&mention.member, hooks))
}
