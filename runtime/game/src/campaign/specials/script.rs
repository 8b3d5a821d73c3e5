//! A campaign's specials in Lua. They run in a sandbox apart from the battles', and keep what they remember in the
//! campaign's variables.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use battle::script::{Fault, Library, Sandbox, lua_name, random, yaml_name};
use battle::story::{Alternative, VALUES};
use battle::{Datum, Scripts, hook_of, to_datum};
use content::diagnostic::{Code, Diagnostic, Outcome, suggestion};
use content::pack::{Name, bare};
use content::{Json, SPECIALS};
use mlua::{Lua, Table, Value};
use serde::Deserialize;
use serde_json::json;

use super::Happening;
use crate::campaign::veterans::KeptSpecial;
use crate::campaign::{Campaign, Member, plan_of};
use crate::campaigns::{CampaignActionKind, CampaignActionSpec, CampaignSpec, CampaignSpecial, Occasion};
use crate::testing::to_lua;

/// A call counts as this many Lua instructions, and as many again for each ten pieces in the campaign.
const CALL_WORK: u64 = 1_000;

type Call = fn(&mut Campaign, &Happening, &[Datum; 3]) -> Result<Json, Fault>;

/// What `campaign` has: each signature, what it does, and the doing of it.
const CALLS: [(&str, &str, Call); 7] = [
    ("variable(name: string): any", "One of the campaign's variables. A table is a copy.", variable),
    (
        "set_variable(name: string, value: boolean|integer|string|table)",
        "Sets one that the campaign declares.",
        set_variable,
    ),
    ("act(action: table)", "Does what one item of a special's `do` would, such as `{ gain = 5 }`.", act),
    ("pieces(): CampaignPiece[]", "The roster, and every piece in the war.", pieces),
    ("places(): CampaignPlace[]", "The places of the war.", places),
    ("powers(): CampaignPower[]", "The powers of the war.", powers),
    (
        "set_state(piece: string, special: string, fields: table)",
        "Sets what a special that `lasts` remembers of a piece.",
        set_state,
    ),
];

thread_local! {
    static SANDBOX: RefCell<Option<Rc<Sandbox>>> = const { RefCell::new(None) };
    /// The campaign, where Lua's calls find it for the length of a hook.
    static RUNNING: RefCell<Vec<(Campaign, Happening)>> = const { RefCell::new(Vec::new()) };
    static IS_INSIDE: Cell<bool> = const { Cell::new(false) };
}

/// Lends out the campaign of the innermost hook, with no borrow held, since the work may call more hooks.
fn with_running<T>(work: impl FnOnce(&mut Campaign, &Happening) -> Result<T, Fault>) -> mlua::Result<T> {
    let absent = || Fault::error("there is no campaign while a script loads").help("move this into a hook");
    let (mut campaign, happening) = RUNNING.with_borrow_mut(Vec::pop).ok_or_else(absent)?;
    let result = work(&mut campaign, &happening);
    RUNNING.with_borrow_mut(|running| running.push((campaign, happening)));
    Ok(result?)
}

fn broken(error: mlua::Error) -> Box<Diagnostic> {
    Diagnostic::error(Code::ScriptError, format!("Lua could not be started: {error}")).into()
}

fn sandbox(library: &Arc<Library>) -> Outcome<Rc<Sandbox>> {
    if let Some(kept) = SANDBOX.with_borrow(Clone::clone).filter(|kept| Arc::ptr_eq(&kept.library, library)) {
        return Ok(kept);
    }
    let roll = |_: &Lua, sides| with_running(|campaign, _| Ok(campaign.dice().roll("special", sides)));
    let fresh =
        Sandbox::new(library.clone(), |lua, natives| natives.set("random", random(lua, roll)?)).map_err(broken)?;
    SANDBOX.set(Some(fresh.clone()));
    Ok(fresh)
}

/// Calls the special's hook for what has happened, if it has one.
pub(super) fn run(
    campaign: &mut Campaign,
    key: &Name,
    special: &CampaignSpecial,
    happening: &Happening,
) -> Outcome<()> {
    let Some(script) = &special.script else { return Ok(()) };
    let (sandbox, hook) = (sandbox(&campaign.game.scripts().library)?, Occasion::HOOKS[happening.when as usize]);
    let Some(function) = hook_of(&sandbox, &sandbox.module(&script.0)?, hook).map_err(broken)? else { return Ok(()) };
    let (war, lua) = (&campaign.progress.war, &sandbox.lua);
    let event = json!({
        "turn": war.turn,
        "power": happening.power.map(|power| &war.powers[power].key),
        "is-player": happening.power == war.player && (war.is_none() || war.player.is_some()),
        "place": happening.place.map(|place| &war.places[place].key),
        "piece": happening.piece,
        "mission": Some(&campaign.progress.now.mission).filter(|key| !key.is_empty()),
    });
    let arguments = || Ok((to_lua(lua, &json!({"params": special.params}))?, handle(&sandbox)?, to_lua(lua, &event)?));
    let arguments = arguments().map_err(broken)?;
    // A hook that another has set off shares its budget.
    let (was_inside, vacant) = (IS_INSIDE.replace(true), campaign.vacant());
    if !was_inside {
        sandbox.begin_command();
    }
    RUNNING.with_borrow_mut(|running| running.push((std::mem::replace(campaign, vacant), happening.clone())));
    let outcome = sandbox.call(&function, arguments, || format!("hook `{hook}` of the campaign's special `{key}`"));
    IS_INSIDE.set(was_inside);
    RUNNING.with_borrow_mut(Vec::pop).into_iter().for_each(|(lent, _)| *campaign = lent);
    outcome
}

fn handle(sandbox: &Rc<Sandbox>) -> mlua::Result<Table> {
    let table = sandbox.lua.create_table()?;
    for (signature, _, call) in CALLS {
        let weak: Weak<Sandbox> = Rc::downgrade(sandbox);
        let method = move |lua: &Lua, (this, first, second, third): (Value, Value, Value, Value)| {
            let sandbox = weak.upgrade().ok_or(mlua::Error::CallbackDestructed)?;
            if !this.as_table().is_some_and(|this| this.contains_key("act").unwrap_or(false)) {
                return Err(Fault::error("a call on `campaign` takes a colon, as in `campaign:pieces()`").into());
            }
            let size = with_running(|it, _| Ok(it.progress.now.roster.len() + it.progress.war.troops.len()))?;
            sandbox.charge(CALL_WORK * (1 + size as u64 / 10))?;
            let given = [to_datum(&sandbox, &first)?, to_datum(&sandbox, &second)?, to_datum(&sandbox, &third)?];
            to_lua(lua, &with_running(|campaign, happening| call(campaign, happening, &given))?)
        };
        table.set(signature.split('(').next(), sandbox.lua.create_function(method)?)?;
    }
    Ok(table)
}

/// A failure with no line of its own is shown at the call.
fn fault(problem: Box<Diagnostic>) -> Fault {
    if problem.place.is_some() { problem.into() } else { Fault::plain(*problem) }
}

fn text<'a>(given: &'a Datum, what: &str) -> Result<&'a Name, Fault> {
    given.text().ok_or_else(|| Fault::error(format!("{what} must be a text, and this is {}", given.describe())))
}

fn variable(campaign: &mut Campaign, _: &Happening, [name, ..]: &[Datum; 3]) -> Result<Json, Fault> {
    let (plan, name) = (plan_of(&campaign.game, campaign.id())?, yaml_name(text(name, "a variable's name")?));
    if !plan.keeps(&name) {
        return Err(Fault::unknown("this campaign's `variables`", &name, plan.variables.0.keys()));
    }
    Ok(campaign.progress.now.variables.get(&name, &plan.variables).cloned().unwrap_or(0.into()))
}

fn set_variable(campaign: &mut Campaign, _: &Happening, [name, value, _]: &[Datum; 3]) -> Result<Json, Fault> {
    let value = value.to_variable().ok_or_else(|| Fault::error(format!("a variable can only be {VALUES}")))?;
    campaign.set_variable(&yaml_name(text(name, "a variable's name")?), value).map(|()| Json::Null).map_err(fault)
}

fn act(campaign: &mut Campaign, happening: &Happening, [action, ..]: &[Datum; 3]) -> Result<Json, Fault> {
    let written = action.to_input(&|_| String::new());
    let known = || CampaignActionKind::ALL.iter().map(|kind| kind.field()).chain(CampaignActionSpec::EXTRAS);
    let mut keys = written.as_object().into_iter().flat_map(|fields| fields.keys());
    if let Some(key) = keys.find(|key| known().all(|known| known != *key)) {
        return Err(Fault::unknown("an action", &lua_name(key), known().map(lua_name)));
    }
    let item = CampaignActionSpec::deserialize(&written).ok().filter(|item| item.actions.len() == 1);
    let item = item.ok_or_else(|| Fault::error(format!("`{written}` is not one action, such as `{{ gain = 5 }}`")))?;
    campaign.act(&item, happening).map(|()| Json::Null).map_err(fault)
}

fn pieces(campaign: &mut Campaign, _: &Happening, _: &[Datum; 3]) -> Result<Json, Fault> {
    let war = &campaign.progress.war;
    let piece = |member: &Member, power: Option<usize>, place: Option<usize>| {
        let state = |kept: &KeptSpecial| {
            Json::from_iter(kept.state.iter().map(|(field, it)| (field.to_string(), it.to_json(&|_| String::new()))))
        };
        json!({
            "key": member.key, "name": member.name, "type": member.kind, "health": member.health,
            "experience": member.experience,
            "power": power.map(|power| &war.powers[power].key), "place": place.map(|place| &war.places[place].key),
            "specials": Json::from_iter(member.specials.iter().map(|(key, kept)| (bare(key), state(kept)))),
        })
    };
    let roster = campaign.progress.now.roster.iter().map(|member| piece(member, war.player, None));
    Ok(roster.chain(war.troops.iter().map(|troop| piece(&troop.member, troop.power, Some(troop.at)))).collect())
}

fn places(campaign: &mut Campaign, _: &Happening, _: &[Datum; 3]) -> Result<Json, Fault> {
    let (war, theatre) = (&campaign.progress.war, &campaign.theatre);
    let all = war.places.iter().zip(theatre.rules.places.values()).zip(&theatre.neighbours);
    Ok(Json::from_iter(all.map(|((place, spec), neighbours)| {
        json!({
            "key": place.key, "owner": place.owner.map(|power| &war.powers[power].key), "income": spec.income,
            "yard": spec.yard, "routes": Vec::from_iter(neighbours.iter().map(|&next| &war.places[next].key)),
        })
    })))
}

fn powers(campaign: &mut Campaign, _: &Happening, _: &[Datum; 3]) -> Result<Json, Fault> {
    let war = &campaign.progress.war;
    Ok(Json::from_iter(war.powers.iter().enumerate().map(|(index, power)| {
        json!({"key": power.key, "treasury": campaign.treasury(index), "is-player": war.player == Some(index)})
    })))
}

fn set_state(campaign: &mut Campaign, _: &Happening, [piece, id, fields]: &[Datum; 3]) -> Result<Json, Fault> {
    let (game, piece) = (campaign.game.clone(), text(piece, "a piece's key")?);
    let (plan, content) = (plan_of(&game, campaign.id())?, game.content());
    let id = &content.find_entry(content.find_kind(SPECIALS)?, text(id, "a special's id")?).map_err(fault)?.id;
    let absent = || Fault::error(format!("there is no piece `{piece}` with a special `{}` that `lasts`", bare(id)));
    let member = campaign.any_member(piece).ok_or_else(absent)?.clone();
    let mut specials = campaign.specials_of(&plan, &member).into_iter();
    let (key, special) =
        specials.find(|(_, special)| special.id == *id && special.lasts.is_some()).ok_or_else(absent)?;
    let fresh = || KeptSpecial { special: id.clone(), ..KeptSpecial::default() };
    let kept = campaign.any_member(piece).ok_or_else(absent)?.specials.entry(key).or_insert_with(fresh);
    for (field, value) in fields.pairs() {
        let (field, names) = (text(field, "a field's name")?, special.state.iter().map(|(name, _)| name));
        match special.state.iter().find(|(name, _)| name == field) {
            None => return Err(Fault::unknown(&format!("the `state` of `{}`", bare(id)), field, names)),
            Some((_, starting)) if !starting.admits(value) => {
                return Err(Fault::error(format!("`{field}` holds {}, not {}", starting.describe(), value.describe())));
            }
            Some((_, starting)) if starting == value => kept.state.remove(field),
            Some(_) => kept.state.insert(field.clone(), value.clone()),
        };
    }
    Ok(Json::Null)
}

/// Loads the script of every campaign's special, to see that it is a table of hooks that there are.
pub(crate) fn check_scripts(scripts: &Scripts, diagnostics: &mut Vec<Diagnostic>) {
    let content = &scripts.content;
    for plan in content.all::<CampaignSpec>() {
        for (key, script) in plan.specials.iter().filter_map(|(key, special)| Some((key, &special.script.as_ref()?.0)))
        {
            let place = || content.place(plan.entry, &["specials", key, "script"]);
            let mut check = || -> Outcome<()> {
                let (sandbox, unfit) =
                    (sandbox(&scripts.library)?, "this is not a script that returns a table of hooks");
                let module = scripts.library.source(script).map(|_| sandbox.module(script)).transpose()?;
                let Some(Value::Table(module)) = module else {
                    return Diagnostic::error(Code::ScriptError, unfit).at(place()).fail();
                };
                let hooks = sandbox.contents(&module).map_err(broken)?;
                let hooks = hooks.pairs::<String, mlua::Function>().flatten();
                for (name, hook) in
                    hooks.filter(|(name, _)| !name.starts_with('_') && !Occasion::HOOKS.contains(&&**name))
                {
                    let problem = Diagnostic::error(Code::UnknownHook, format!("a campaign has no hook `{name}`"));
                    let help = suggestion(&name, Occasion::HOOKS);
                    diagnostics.push(problem.at(sandbox.place_of(&hook).or_else(place)).maybe_help(help));
                }
                Ok(())
            };
            let failure = check().err();
            diagnostics.extend(failure.map(|problem| *problem));
        }
    }
}

/// The API, for editors.
pub(crate) fn stubs() -> String {
    let call = |(signature, about, _): (&str, &str, Call)| {
        let (name, rest) = signature.split_once('(').unwrap_or_default();
        format!("---@field {name} fun(self: Campaign{}{rest} {about}\n", if rest.starts_with(')') { "" } else { ", " })
    };
    let hook = |name| format!("---@field {name}? fun(self: CampaignRule, campaign: Campaign, event: CampaignEvent)\n");
    format!(
        "{}\n---@class Campaign\n{}\n---@class CampaignRule\n---@field params table\n\n---@class (partial) CampaignSpecial: CampaignRule\n{}",
        STUBS,
        CALLS.map(call).concat(),
        Occasion::HOOKS.map(hook).concat()
    )
}

const STUBS: &str = "---@meta
-- The API of a campaign's specials in Lua, for editors. Generated: do not edit.

--- What has happened. Each of `power`, `place`, `piece` and `mission` is a key, if there is one.
---@alias CampaignEvent { turn: integer, is_player: boolean, power: string?, place: string?, piece: string?, mission: string? }
---@alias CampaignPiece { key: string, name: string, type: string, health: integer, experience: integer, power: string?, place: string?, specials: table<string, table> }
---@alias CampaignPlace { key: string, owner: string?, income: integer, yard: integer, routes: string[] }
---@alias CampaignPower { key: string, treasury: integer, is_player: boolean }
";
