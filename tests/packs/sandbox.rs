//! What a script cannot do, and how it is told.

use sandtable::{Command, Loader};

use crate::workshop::Workshop;

fn in_hook(body: &str) -> Workshop {
    Workshop::with_special(
        "state: {n: 0, list: []}",
        &format!("local s = {{}}\nfunction s.turn_started(self, battle)\n{body}\nend\nreturn s\n"),
    )
}

/// The script must fail as marked, at load or in the first turn.
#[track_caller]
fn assert_fails(workshop: &Workshop) {
    workshop.assert_marked(&[*workshop.first_turn().unwrap_err()]);
}

#[track_caller]
fn value_of(expression: &str) -> String {
    in_hook(&format!("battle:log('{{v}}', {{ v = tostring({expression}) }})")).first_turn().unwrap().concat()
}

#[test]
fn runaway_work_and_memory_end_at_their_line() {
    for body in [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "xpcall(function() while true do end end, function() while true do end end)",
        "local s = 'x' while true do s = s .. s end",
        "local t = {} local s = ('x'):rep(1000000) for i = 1, 1000 do t[i] = s .. i end",
        "pcall(function() local s = 'x' while true do s = s .. s end end)",
        "local s = string.rep('x', 1 << 40)",
        "local s = string.rep('', 1 << 40)",
        "local at = ('a'):rep(40):find(('a*'):rep(20) .. 'b')",
        "local at = ('a'):rep(1000000):find(('a'):rep(100000) .. 'b', 1, true)",
        "local s = ('a'):rep(5000):gsub('.-.-b', '')",
        "local t = {} for i = 1, 1000 do t[i] = battle:hex(i, 0):step(0, 900):within(100) end",
        "table.move({}, 1, 1 << 50, 2)",
        "table.insert(setmetatable({}, { __len = function() return 1 << 50 end }), 1, 0)",
        "local n = 0 table.insert(setmetatable({}, { __len = function() n = n + 1 return n << 50 end }), 1, 0)",
        "table.remove(setmetatable({}, { __len = function() return 1 << 50 end }), 1)",
        "pcall(function() local function deep() return 1 + deep() end deep() end)",
        "local function deep() return 1 + deep() end deep()",
        "local t = {} t[1] = t self.state.list = t",
    ] {
        assert_fails(&in_hook(&format!("{body} -- => script-budget")));
    }
}

#[test]
fn a_hook_that_sets_itself_off_names_its_line_and_its_hook() {
    let script = "local s = {}
function s.turn_started(self, battle) battle:ships()[1]:hit(0) end
function s.before_hit(self, battle, hit)
  pcall(function() hit.target:hit(0) end) -- => script-budget
end
return s";
    let workshop = Workshop::with_special("", script);
    assert_fails(&workshop);
    assert!(workshop.first_turn().unwrap_err().message.contains("`before_hit` of special `m:s`"));
}

#[test]
fn a_failed_command_leaves_the_battle_as_it_was() {
    let workshop = in_hook("self.state.n = battle:roll(100) battle:ships()[1]:damage(3) error('no')");
    let mut battle = workshop.load().into_game().unwrap().start("duel", None).unwrap();
    let (before, failure) = loop {
        let before = battle.facts();
        if let Err(failure) = battle.apply(&Command::Advance) {
            break (before, failure);
        }
    };
    assert_eq!(battle.facts(), before);
    assert_eq!(battle.apply(&Command::Advance).unwrap_err().to_string(), failure.to_string());
}

#[test]
fn check_finds_mistakes_without_a_battle() {
    for script in [
        "local s = {}\nfunction s.turn_started(self)\n  if self then\nend\nreturn s -- => script-syntax",
        "local s = {}\nfunction s.turn_startd(self) end -- => unknown-hook\nreturn s",
        "local s = {}\nfunction s.turn_started(self) end -- => script-error",
        "local count = 0\nreturn { turn_started = function()\n  count = count + 1 -- => script-state\nend }",
        "return { turn_started = function()\n  total = 1 -- => script-state\n  return total\nend }",
        "local function counter()\n  local n = 0\n  return function() n = n + 1 end -- => script-state\nend\nreturn { turn_started = counter() }",
        "return { turn_started = function(self, battle)\n  batle:roll(2) -- => unknown-name\nend }",
        "return { turn_started = function(self, battle)\n  battle:rol(2) -- => unknown-name\nend }",
        "return { turn_started = function(self)\n  return self.params.one_inn -- => unknown-name\nend }",
        "return { turn_started = function(self)\n  self.state.storm = 1 -- => unknown-name\nend }",
        "return { turn_started = function()\n  io.open('x') -- => unknown-name\nend }",
        "local other = require('../outside') -- => outside-pack\nreturn {}",
        "local other = require('nowhere') -- => missing-file\nreturn {}",
        "local other = require('s') -- => cycle\nreturn {}",
        "while true do end -- => script-budget",
        "math.random(6) -- => script-error\nreturn {}",
        "\u{1b}Lua -- => script-syntax",
        "local a, b, c = 0, 0, 0\npcall(function() a = 1 end)\nreturn { turn_started = function()\n  b = 1 -- => script-state\n  c = 1 -- => script-state\nend }",
        "local s = {}\nfunction s.turn_startd() -- => unknown-hook\n  x = 1 -- => script-state\nend\nreturn s",
    ] {
        Workshop::with_special("params: {one-in: {default: 3}}, state: {storms: 0}", script).check();
    }
}

#[test]
fn nothing_lasts_outside_the_battle() {
    for script in [
        "local seen = {}\nreturn { turn_started = function()\n  seen.x = 1 -- => script-state\nend }",
        "local seen = { inner = { n = 0 } }\nreturn { turn_started = function()\n  seen.inner.n = 1 -- => script-state\nend }",
        "local seen = {}\nreturn { turn_started = function()\n  table.insert(seen, 1) -- => script-state\nend }",
        "local s = {}\nfunction s.turn_started()\n  s.count = 1 -- => script-state\nend\nreturn s",
        "local words = ('a b'):gmatch('%a')\nreturn { turn_started = function()\n  words() -- => script-state\nend }",
        "local base = require('distant-sectors:scripts/hypershield-wall')\nbase.show = nil -- => script-state\nreturn {}",
    ] {
        assert_fails(&Workshop::with_special("", script));
    }
    for body in [
        "string.rep = nil",
        "math.pi = 3",
        "self.memory = 1",
        "self.params.x = 1",
        "battle.turn = 1",
        "battle.scenario.rules.map.width = 1",
        "setmetatable(math, {})",
    ] {
        let failure = in_hook(body).first_turn().unwrap_err();
        assert!(matches!(failure.code.name(), "script-state" | "unknown-name"), "{failure}");
    }
}

#[test]
fn misuse_is_an_error_and_never_a_silent_nil() {
    for body in [
        "local p = self.state local x = p.m -- => unknown-name",
        "local x = battle:ships()[1].strcture -- => unknown-name",
        "local x = battle:ships()[1].type.wieght -- => unknown-name",
        "battle.roll(6) -- => script-error",
        "battle:roll(0) -- => script-error",
        "battle:log('{n}') -- => unknown-name",
        "self.state.n = 'text' -- => script-error",
        "self.state.n = 0 / 0 -- => script-error",
        "self.state.list = { print } -- => script-error",
        "error({}) -- => script-error",
        "local t = setmetatable({}, { __gc = print }) -- => script-error",
        "local t = setmetatable({}, { __mode = 'k' }) -- => script-error",
        "for _ in pairs({ [{}] = 1 }) do end -- => script-error",
        "local s = ('%p'):format({}) -- => script-error",
    ] {
        assert_fails(&in_hook(body));
    }
}

#[test]
fn the_language_is_the_same_on_every_run() {
    for (expression, expected) in [
        ("io == nil and os == nil and debug == nil and load == nil and string.dump == nil", "true"),
        ("{}", "table"),
        ("('%s %s'):format({}, print)", "table function"),
        (
            "(function() local s = '' for k in pairs({ b = 1, a = 1, [2] = 1, c = 1, 1 }) do s = s .. k end return s end)()",
            "12abc",
        ),
        ("next({ b = 1, a = 2 }, 'a')", "b"),
        (
            "(function() local t = { 'bb', 'c', 'aa', 'a' } table.sort(t, function(x, y) return #x < #y end) return table.concat(t, ' ') end)()",
            "c a bb aa",
        ),
        (
            "math.round(0.35 * 90) .. ' ' .. math.floor(0.1 * 3 * 10 - 0.0000001) .. ' ' .. math.ceil(0.1 * 3 * 10)",
            "32 3 3",
        ),
        ("select(2, pcall(error, 'caught'))", "caught"),
        ("math.random(4, 4)", "4"),
        ("(pcall(math.random, 2.5))", "false"),
        ("select(2, pairs(self.state)).n", "0"),
    ] {
        assert_eq!(value_of(expression), expected, "{expression}");
    }
}

#[test]
fn a_helper_that_no_special_loads_is_checked_for_state_too() {
    let helper = "local count = 0\nreturn function()\n  count = count + 1 -- => script-state\nend";
    Workshop::with_special("", "return {}").file("m/helper.lua", helper).check();
}

#[test]
fn patterns_match_as_luas_own_do() {
    let subjects =
        ["", "hello world from Lua", "key = value, k2=v2", "f(a(b)c) x]-", "aaab abab", "  THE (quick) fox 12.5  "];
    let patterns = [
        "",
        "o",
        "%w+",
        "%a*",
        "(%w+)%s*=%s*(%w+)",
        "^%s*(.-)%s*$",
        "%b()",
        "%f[%w]%w+",
        "(a)(b)%1%2",
        "a-b",
        "a?a?b",
        "()o()",
        "[^%s]+",
        "[%]-]",
        "[a-f]+",
        "%d+%.?%d*",
        ".",
        "$",
        "^h",
        "%u%l*",
        "x*",
    ];
    let program = format!(
        "local out = {{}}
        local function note(...) for i = 1, select('#', ...) do out[#out + 1] = tostring((select(i, ...))) end out[#out + 1] = '|' end
        for _, s in ipairs({{ '{}' }}) do for _, p in ipairs({{ '{}' }}) do
          note(s:find(p)) note(s:find(p, -4)) note(s:find(p, 2, true)) note(s:match(p)) note(s:gsub(p, '<%0%1%%>')) note(s:gsub(p, {{ o = 0 }}, 2))
          for a, b in s:gmatch(p) do note(a, b) end
        end end
        return table.concat(out, ',')",
        subjects.join("', '"),
        patterns.join("', '"),
    );
    let native: String = mlua::Lua::new().load(&program).eval().unwrap();
    assert_eq!(value_of(&format!("(function() {program} end)()")), native);
}

#[test]
fn a_script_fails_alike_whatever_ran_before_it() {
    let workshop = in_hook("for i = 1, 1e9 do\n local n = i + 1\n local a = n\n local b = a\n end");
    let game = Loader::default().load(&workshop.selection()).into_game().unwrap();
    let fail = |game: &sandtable::Game| game.start("duel", None).unwrap().fight().err().unwrap().to_string();
    assert_eq!(fail(&game), fail(&game));
}
