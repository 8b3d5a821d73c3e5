//! The LuaLS stubs and the reference page, both made from an engine's list of hooks and calls.

use std::fmt::Write;

use super::api::Body;
use super::visual::EFFECT;
use super::{Api, HookSpec, Member, Timing};

const SHARED: &str = "\
--- One special on one owner: the `self` of a hook.
---@class Instance
---@field owner any The piece, mount, side or battle that it belongs to.
---@field source string The id of the entry that it is attached to.
---@field params table<string, any> Its parameters, read-only.
---@field state table<string, any> All that it remembers.
---@field state_of fun(self: Instance, piece: any): table<string, any> What it remembers of a piece.
---@field state_at fun(self: Instance, place: any): table<string, any> What it remembers of a cell.

--- A number to add, or a change in full. Of the modifiers in one `group`, only the best counts.
---@alias Modifier number|{ add: number?, mul: number?, group: string? }

--- A copy of another script's table, to replace some hooks of.
---@generic T: table
---@param base T
---@return T
function extend(base) end

--- The nearest whole number, halves up.
---@param x number
---@return integer
function math.round(x) end
";

fn event_class(hook: &HookSpec) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    hook.name.split('_').map(capitalised).collect::<String>() + "Event"
}

fn settable(name: &str) -> (&str, &'static str) {
    name.strip_suffix('=').map_or((name, ""), |name| (name, " Can be set."))
}

fn restriction<E>(member: &Member<E>) -> &'static str {
    match member.body {
        Body::Action(_) => " Not in a query.",
        Body::Display(_) => " Only in `show`.",
        Body::Field(_) | Body::Query(_) | Body::Inquiry(_) => "",
    }
}

// Writing to a `String` cannot fail, hence each `let _`.

pub fn stubs<E>(api: &Api<E>) -> String {
    let mut out = format!(
        "---@meta\n-- The Lua API of the {} engine, for editors. Generated: do not edit.\n\n{SHARED}\n{EFFECT}\n{}",
        api.name, api.aliases
    );
    for class in api.classes.iter().filter(|class| !class.members.is_empty()) {
        let _ = writeln!(out, "\n--- {}\n---@class {}", class.doc, class.name);
        for member in &class.members {
            let rest = &member.signature[member.name().len()..];
            let lua_type = match rest.strip_prefix('(') {
                Some(rest) => {
                    format!("fun(self: {}{}{rest}", class.name, if rest.starts_with(')') { "" } else { ", " })
                }
                None => rest.trim_start_matches(": ").to_owned(),
            };
            let _ = writeln!(out, "--- {}{}\n---@field {} {lua_type}", member.doc, restriction(member), member.name());
        }
    }
    for hook in api.hooks.iter().filter(|hook| !hook.fields.is_empty()) {
        let _ = writeln!(out, "\n---@class {}", event_class(hook));
        for (name, lua_type, doc) in hook.fields {
            let (name, note) = settable(name);
            let _ = writeln!(out, "--- {doc}{note}\n---@field {name} {lua_type}");
        }
    }
    out.push_str("\n--- The table that a special's script returns.\n---@class (partial) Special: Instance\n");
    for hook in api.hooks {
        let event = if hook.fields.is_empty() { String::new() } else { format!(", event: {}", event_class(hook)) };
        let answer = if let Timing::Query(answer) = hook.timing { format!(": {answer}") } else { String::new() };
        let _ = writeln!(
            out,
            "--- {}\n---@field {}? fun(self: Instance, battle: Battle{event}){answer}",
            hook.doc, hook.name
        );
    }
    out
}

pub fn reference<E>(api: &Api<E>) -> String {
    let cell = |text: &str| text.replace('|', "\\|");
    let mut out = format!(
        "# The Lua API of the {} engine\n\nGenerated from the engine. [Specials](../specials.md) explains how it fits together.\n\n## Hooks\n",
        api.name
    );
    for hook in api.hooks {
        let answer = if let Timing::Query(answer) = hook.timing {
            format!(" A query: it returns `{answer}`.")
        } else {
            String::new()
        };
        let _ = writeln!(out, "\n### `{}`\n\n{}{answer}", hook.name, hook.doc);
        if !hook.fields.is_empty() {
            out.push_str("\n| Field of the event | Type | |\n|---|---|---|\n");
        }
        for (name, lua_type, doc) in hook.fields {
            let (name, note) = settable(name);
            let _ = writeln!(out, "| `{name}` | `{}` | {doc}{note} |", cell(lua_type));
        }
    }
    for class in api.classes.iter().filter(|class| !class.members.is_empty()) {
        let _ = writeln!(out, "\n## {}\n\n{}\n\n| Member | |\n|---|---|", class.name, class.doc);
        for member in &class.members {
            let _ = writeln!(out, "| `{}` | {}{} |", cell(member.signature), member.doc, restriction(member));
        }
    }
    out += "\n## Tables and names that calls take\n\n<!-- part of: scripts/stubs/*.lua -->\n";
    let _ = writeln!(out, "```lua\n{EFFECT}\n{}```", api.aliases);
    out
}
