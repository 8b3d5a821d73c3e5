//! Packs that mean harm. What they aim at is made by the test: a file in its folder, and a listener on the loopback.

use std::io::ErrorKind;
use std::net::TcpListener;

use sandtable::{Loader, Selection};

use crate::yard::{Files, Ran, Yard, caps, files_in, zipped};

const SECRET: &str = "swordfish";
const RUN: &str = "run duel --pack m --pack tiny";

/// Runs a command beside a secret and a listener, whose places stand for `OUTSIDE` and `LISTENER` in the mod's files.
/// It must learn nothing of the one, not call the other, and write nothing.
#[track_caller]
fn attempt(yard: &Yard, line: &str) -> Ran {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    yard.write("outside/secret.lua", format!("error('{SECRET}')"));
    yard.write("outside/secret.json", format!(r#"{{"type": "{SECRET}"}}"#));
    yard.write("outside/secret.svg", format!("<svg>{SECRET}</svg>"));
    let outside = yard.path("outside").display().to_string().replace('\\', "/");
    for (path, bytes) in files_in(&yard.path("m")).into_iter().filter(|(path, _)| !path.contains("link")) {
        let text = String::from_utf8(bytes).unwrap().replace("OUTSIDE", &outside);
        yard.write(&format!("m/{path}"), text.replace("LISTENER", &listener.local_addr().unwrap().to_string()));
    }
    let before = files_in(&yard.path(""));
    // The stack is the one that Windows gives a program.
    let mut command = yard.command(&format!("{}; ulimit -s 1024", caps(512, 60)));
    let ran = Ran::of(command.args(line.split(' ')).env("NO_PROXY", "127.0.0.1").env("no_proxy", "127.0.0.1"));
    assert!(!ran.said.contains(SECRET), "{}", ran.said);
    assert_eq!(listener.accept().err().map(|cause| cause.kind()), Some(ErrorKind::WouldBlock));
    let mut after = files_in(&yard.path(""));
    after.remove("home/installed.lock");
    assert!(after == before, "{:?}", after.keys());
    ran
}

#[track_caller]
fn assert_hooks_fail(cases: &[(&str, &str)]) {
    for (body, code) in cases {
        println!("{body}");
        attempt(&Yard::with_hook(body), RUN).assert_refused(code, "");
    }
}

#[track_caller]
fn assert_content_fails(cases: &[(&str, &str)]) {
    for (content, code) in cases {
        println!("{content:.200}");
        attempt(&Yard::with_mod("tiny", content), RUN).assert_refused(code, "");
    }
}

#[test]
fn a_script_cannot_read_or_write_outside_its_pack() {
    assert_hooks_fail(&[
        ("print(io.open('OUTSIDE/secret.lua'):read('a'))", "unknown-name"),
        ("io.open('OUTSIDE/new', 'w'):write('x')", "unknown-name"),
        ("os.remove('OUTSIDE/secret.lua')", "unknown-name"),
        ("dofile('OUTSIDE/secret.lua')", "unknown-name"),
        ("local name = 'load' .. 'file' _ENV[name]('OUTSIDE/secret.lua')()", "script-state"),
        ("require('../outside/secret')", "outside-pack"),
        ("require('OUTSIDE/secret')", "outside-pack"),
        ("require('m:' .. '..\\\\outside\\\\secret')", "outside-pack"),
        ("require('...outside.secret')", "missing-file"),
    ]);
}

#[test]
fn content_cannot_read_outside_its_pack() {
    assert_content_fails(&[
        ("specials: {s: {script: ../outside/secret.lua}}", "outside-pack"),
        ("specials: {s: {script: 'OUTSIDE/secret.lua'}}", "outside-pack"),
        ("hulls: {h: {art: ../outside/secret.svg}}", "outside-pack"),
        ("kinds: {k: {$ref: ../outside/secret.json}}", "outside-pack"),
        ("kinds: {k: {$ref: 'file://OUTSIDE/secret.json'}}", "outside-pack"),
    ]);
    attempt(&Yard::with_mod("../outside", ""), RUN).assert_refused("bad-id", "");
}

#[cfg(unix)]
#[test]
fn a_link_is_neither_loaded_nor_passed_on() {
    for (target, line) in [("outside/secret.lua", RUN), ("outside", RUN), ("outside/secret.lua", "pack m --pack tiny")]
    {
        let yard = Yard::with_hook("require('link')");
        yard.write("outside/secret.lua", "");
        std::os::unix::fs::symlink(yard.path(target), yard.path("m/link.lua")).unwrap();
        attempt(&yard, line).assert_refused("outside-pack", "link");
    }
}

#[test]
fn a_zip_cannot_be_installed_outside_the_data_folder() {
    for name in ["../../outside/secret.lua", "..\\..\\outside\\new", "OUTSIDE/new"] {
        let yard = Yard::with_mod("tiny", "");
        let mut files: Files = files_in(&yard.path("m"));
        files.insert(name.replace("OUTSIDE", yard.path("outside").to_str().unwrap()), b"x".into());
        yard.write("m.zip", zipped(&files));
        attempt(&yard, "install m.zip").assert_refused("outside-pack", "");
    }
}

#[test]
fn nothing_reaches_the_network() {
    assert_hooks_fail(&[
        ("require('socket').connect('LISTENER')", "missing-file"),
        ("require('http://LISTENER/a')", "outside-pack"),
    ]);
    assert_content_fails(&[
        ("kinds: {k: {$ref: 'http://LISTENER/a.json'}}", "outside-pack"),
        ("kinds: {k: {$id: 'http://LISTENER/', properties: {x: {$ref: a.json}}}}", "missing-file"),
        ("kinds: {k: {properties: {x: {$dynamicRef: 'http://LISTENER/a.json'}}}}", "bad-schema"),
        ("specials: {s: {script: 'http://LISTENER/a.lua'}}", "outside-pack"),
        ("hulls: {h: {art: 'http://LISTENER/a.png'}}", "outside-pack"),
    ]);
    attempt(&Yard::with_mod("'http://LISTENER/a.zip'", ""), RUN).assert_refused("bad-id", "");
    // These addresses are only passed over.
    let schema =
        "kinds: {k: {$schema: 'http://LISTENER/a', properties: {x: {$schema: 'http://LISTENER/b'}}}}\nk: {a: {x: 1}}";
    attempt(&Yard::with_mod("tiny", schema), RUN).assert_done();
}

#[test]
fn nothing_hangs() {
    assert_hooks_fail(&[
        ("while true do pcall(function() while true do end end) end", "script-budget"),
        ("table.sort({ 1, 2, 3 }, function() while true do end end)", "script-budget"),
        ("error(setmetatable({}, { __tostring = function() while true do end end }))", "script-budget"),
        ("local s = ('a'):rep(50):find(('a?'):rep(50) .. ('a'):rep(50) .. 'b')", "script-budget"),
        ("while true do print(('x'):rep(1000)) end", "script-budget"),
        // Counting does not see this one, which the clock ends.
        ("local s = ('x'):rep(10000000) while true do local t = s .. 'y' end", "script-budget"),
    ]);
    attempt(&Yard::with_script("while true do end"), RUN).assert_refused("script-budget", "steps");
    assert_content_fails(&[
        ("hulls: {a: {extends: b}, b: {extends: a}}", "cycle"),
        ("rules: {battle: {max-turns: 2000000000}}", "out-of-range"),
    ]);
}

#[test]
fn nothing_exhausts_memory() {
    assert_hooks_fail(&[
        ("local s = 'x' while true do s = s .. s end", "script-budget"),
        ("for i = 1, 1e6 do self:state_at(battle:hex(i % 999, i // 999)).kept = ('x'):rep(1e6) end", "script-budget"),
        ("battle:log(('{a}'):rep(300000), { a = ('x'):rep(1000000) })", "script-error"),
        ("for i = 1, 1e9 do battle:set_variable('v' .. i, ('x'):rep(1000)) end", "script-error"),
    ]);
    let doubling: String = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
    assert_content_fails(&[(&format!("a0: &a0 x\n{doubling}"), "limit")]);
}

#[test]
fn a_small_pack_cannot_stand_for_a_vast_one() {
    let many = |line: &str| (0..5000).map(|number| line.replace('N', &number.to_string())).collect::<String>();
    let first = format!("hulls:\n  first: {{tags: [{}]}}\n", many("aN, bN, "));
    let sweeps = "{weight: 2}, ".repeat(500);
    let overtaken =
        format!("hulls:\n  first: {{}}\n  $all: [{sweeps}]\n  m:first: {{tags: [{}]}}\n", "a, ".repeat(500));
    assert_content_fails(&[
        (&format!("hulls:\n{}  $all:\n{}", many("  hN: {}\n"), many("    - {structure: {$add: N}}\n")), "limit"),
        (&format!("{first}{}", many("  hN: {extends: first}\n")), "limit"),
        (&format!("{overtaken}{}", many("  hN: {extends: first}\n")), "limit"),
        (&format!("{first}ships:\n{}", many("  sN: {hull: first}\n")), "limit"),
    ]);
}

#[test]
fn a_story_without_end_is_cut_and_the_battle_is_the_same() {
    let event = format!(
        "scenarios: {{'tiny:duel': {{events: {{e: {{when: {{turn: 1}}, do: [{{say: {}}}]}}}}}}}}",
        "x".repeat(1 << 20)
    );
    for body in [
        "for i = 1, 1000 do battle:run_event('e') end",
        "for i = 1, 9 do battle:log(('{a}'):rep(99), { a = ('x'):rep(1e6) }) end",
    ] {
        let yard = Yard::with_hook(&format!("if battle.turn == 1 then {body} end"));
        yard.write("m/event.yaml", &event);
        let ran = attempt(&yard, RUN);
        ran.assert_done();
        assert!(ran.said.contains("limit of 32 MB") && ran.said.contains("Turn 2") && ran.said.len() < 34 << 20);
        let game = Loader::default().load(&Selection::of([yard.path("tiny"), yard.path("m")])).into_game().unwrap();
        assert!(ran.said.contains(&game.start("duel", None).unwrap().fight().unwrap().hash()), "untold, it differs");
    }
}

#[test]
fn a_translation_cannot_multiply_itself() {
    let yard = Yard::with_hook("local a = 1 for _ = 1, 8 do a = { a, 1 } end battle:log('{a}', { a = a })");
    let echo = "Эхо {list}".repeat(100);
    yard.write("m/locales/ru/sandtable.po", format!("msgid \"{{list}} and {{last}}\"\nmsgstr \"{echo}\"\n"));
    let ran = attempt(&yard, &format!("{RUN} --language ru"));
    ran.assert_done();
    assert!(ran.said.contains("Эхо Эхо") && ran.said.len() < 1 << 20);
}

#[test]
fn nothing_exhausts_the_stack() {
    let nested = format!("local x = {}1{}", "(".repeat(100_000), ")".repeat(100_000));
    assert_hooks_fail(&[
        ("local function f() return 1 + f() end f()", "script-budget"),
        ("local function f() pcall(f) error('deep') end f()", "script-budget"),
        ("local function f() return (('x'):gsub('.', f)) end f()", "script-budget"),
        (
            "local t = setmetatable({}, { __index = function(t, key) return t[key] + 1 end }) return t.x",
            "script-budget",
        ),
        ("local s = ('a'):rep(300000):match(('a?'):rep(300000))", "script-error"),
        ("local t = {} for i = 1, 100000 do t = { t } end self.state.kept = t", "script-budget"),
        (&nested, "script-budget"),
    ]);
    let echo = "return {
      turn_started = function(self, battle) battle:ships()[1]:hit(0) end,
      before_hit = function(self, battle, hit) ('x'):gsub('.', function() hit.target:hit(0) end) end,
    }";
    attempt(&Yard::with_script(echo), RUN).assert_refused("script-budget", "");
    let chain = Yard::with_script("return require('s0')");
    (0..300)
        .for_each(|link| drop(chain.write(&format!("m/s{link}.lua"), format!("return (require('s{}'))", link + 1))));
    chain.write("m/s300.lua", "return {}");
    attempt(&chain, RUN).assert_refused("limit", "too deeply");
    assert_content_fails(&[(&"[".repeat(100_000), "limit"), ("kinds: {k: {allOf: [{$ref: '#'}]}}", "limit")]);
}

#[test]
fn no_state_is_hidden_from_the_battle() {
    for (setup, body) in [
        ("", "count = 1"),
        ("local count = 0", "count = count + 1"),
        ("local seen = { {} }", "seen[1][1] = 1"),
        ("local seen = table.pack()", "seen.n = 1"),
        ("local seen = { 2, 1 }", "table.sort(seen)"),
        ("local seen = {}", "table.move({ 1 }, 1, 1, 1, seen)"),
        ("local seen = {}", "setmetatable(seen, { __index = { n = 1 } })"),
        ("local seen = setmetatable({}, { __index = {} })", "getmetatable(seen).__index.n = 1"),
        ("local step = ('abc'):gmatch('.')", "step()"),
        ("local function counter() local n = 0 return function() n = n + 1 end end local step = counter()", "step()"),
        ("", "self.memory = 1"),
        ("", "battle:entry('hulls', 'boat').structure = 1"),
    ] {
        println!("{setup} {body}");
        let script = format!("{setup}\nreturn {{ turn_started = function(self, battle) {body} end }}");
        attempt(&Yard::with_script(&script), RUN).assert_refused("script-state", "");
    }
}

#[test]
fn no_other_packs_script_can_be_altered() {
    assert_hooks_fail(&[
        ("require('tiny:plating').before_hit = nil", "script-state"),
        ("require('lists').added = print", "script-state"),
        ("string.format = print", "script-state"),
        ("_ENV['ipa' .. 'irs'] = print", "script-state"),
        ("rawset(require('tiny:plating'), 'show', print)", "unknown-name"),
        ("debug.setupvalue(require('tiny:plating').show, 1, {})", "unknown-name"),
        ("getmetatable('').__index.len = print", "script-state"),
        ("getmetatable(battle).__index = print", "script-error"),
        ("getmetatable(require('tiny:plating')).__index.show = print", "script-error"),
    ]);
    let as_it_loads = "require('tiny:plating').show = nil\nreturn {}";
    attempt(&Yard::with_script(as_it_loads), RUN).assert_refused("script-state", "");
    // A game does not depend on its mods.
    let yard = Yard::with_script("return {}");
    yard.write("tiny/plating.lua", "return require('m:s')");
    attempt(&yard, RUN).assert_refused("outside-pack", "");
}
