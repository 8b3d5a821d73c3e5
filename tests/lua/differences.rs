//! Where the sandbox does not follow Lua, it says why.

use crate::interpreters::{file, in_sandbox};

#[track_caller]
fn assert_refused(cases: &[(&str, &str, &str)]) {
    for (loading, running, reason) in cases {
        let problem = in_sandbox(&[file(loading, running)]).remove(0).expect_err(loading);
        let said = format!("{} {}", problem.message, problem.help.as_deref().unwrap_or(""));
        assert!(said.contains(reason) && problem.place.is_some(), "{loading} {running}\n{problem}");
    }
}

#[test]
fn what_is_withheld_is_refused_with_its_reason() {
    assert_refused(&[
        ("", "rawset({}, 1, 1)", "read-only tables"),
        ("local rawget = rawget", "rawget({}, 1)", "read-only tables"),
        ("", "coroutine.wrap(print)", "a save could not hold"),
        ("", "string.pack('i', 1)", "differ between systems"),
        ("", "math.randomseed(1)", "the battle's seed"),
        ("", "math.random(6)", "a test is outside any battle"),
        ("", "os.setlocale('C')", "cannot reach"),
        ("", "__sandbox_note = nil", "cannot use"),
        ("local meta = {} setmetatable({}, meta) meta.__mode = 'k'", "", "no `__gc`, `__mode`"),
    ]);
}

#[test]
fn an_error_that_nothing_catches_keeps_its_words() {
    assert_refused(&[
        ("", "error('stack overflow')", "failed: stack overflow"),
        ("", "error('id: 0x12')", "failed: id: 0x12"),
        ("", "error(setmetatable({}, { __tostring = function() return 'mine' end }))", "failed: mine"),
        ("", "error(setmetatable({}, {}))", "not a text"),
        ("local named = setmetatable({}, { __name = 'Ship' })", "error(named)", "not a text"),
        ("", "error(print)", "not a text"),
    ]);
}

#[test]
fn a_local_that_can_still_change_after_its_file_has_loaded_is_refused() {
    const COUNTER: &str = "local function counter() local n = 0 return function() n = n + 1 end end";
    const KEEPS: &str = "`n` would keep its value";
    assert_refused(&[
        (&format!("{COUNTER} local step = counter()"), "step()", KEEPS),
        (&format!("{COUNTER} local steps = {{ {{ [counter()] = 1 }} }}"), "show(steps)", KEEPS),
        (&format!("{COUNTER} local t = setmetatable({{}}, {{ __call = counter() }})"), "t()", KEEPS),
        (&format!("{COUNTER} local _, step = pcall(error, counter())"), "step()", KEEPS),
        ("local n = 0 local function maker() return function() n = 1 end end", "maker()()", KEEPS),
        ("local n, kept = 0, {} table.insert(kept, function() n = 1 end)", "kept[1]()", KEEPS),
        ("local function f(n) return function() n = 1 end end local step = f()", "step()", KEEPS),
        ("local kept = {} for n = 1, 2 do kept[n] = function() n = 0 end end", "kept[1]()", KEEPS),
        ("local n = 0", "n = 1", KEEPS),
    ]);
}

#[test]
fn a_metatable_is_no_place_to_keep_state() {
    assert_refused(&[
        ("local store = {} local t = setmetatable({}, { __newindex = store })", "t.x = 1", "read-only"),
        ("local Class = {} Class.__index = Class", "Class.__index = {}", "read-only"),
        ("local Class = {}", "Class.__index = Class", "read-only"),
        ("local t = setmetatable({}, {})", "getmetatable(t).__index = print", "read-only"),
        ("local t = setmetatable({ 1 }, {})", "table.insert(t, 1, 2)", "read-only"),
        ("", "getmetatable('').__add = print", "read-only"),
    ]);
}

#[test]
fn a_table_never_becomes_weak() {
    let running = "local meta = {} local t = setmetatable({ {} }, meta) meta['__' .. 'mode'] = 'v'
        for _ = 1, 200 do local _ = ('x'):rep(500000) end show(#t)";
    assert_eq!(in_sandbox(&[file("", running)]).remove(0).unwrap(), ["1"]);
}
