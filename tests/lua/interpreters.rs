//! Runs the same files in the sandbox, as a pack's tests, and in a plain Lua state.

use std::cell::RefCell;
use std::rc::Rc;

use battle::script::set_console;
use mlua::{Function, Lua, Table};
use sandtable::{Diagnostic, Loader, Selection};

const SHOW: &str = include_str!("show.lua");

/// A file that does `loading` as it loads, and `running` when it is called. Both can use `show`.
pub fn file(loading: &str, running: &str) -> String {
    format!("local show = require('show') {loading}\n;return {{ run = function() {running}\nend }}")
}

/// What each file prints, or why it is refused. They are loaded together, so none may be wrong as it is written.
pub fn in_sandbox(files: &[String]) -> Vec<Result<Vec<String>, Diagnostic>> {
    let folder = tempfile::tempdir().unwrap();
    let write = |path: &str, text: &str| std::fs::write(folder.path().join(path), text).unwrap();
    std::fs::create_dir(folder.path().join("tests")).unwrap();
    write("pack.yaml", "id: m\nversion: 1.0.0\nformat: 1\ndepends: {lunar-front: '*'}\n");
    write("show.lua", SHOW);
    write("silent.lua", "");
    for (number, text) in files.iter().enumerate() {
        write(&format!("tests/{number:04}.lua"), &format!("print('#{number}') {text}"));
    }
    set_console(|_| {});
    let mut selection = Selection::of([folder.path()]);
    selection.with_tests = true;
    let game = match Loader::default().load(&selection).into_game() {
        Ok(game) => game,
        Err(problem) => return vec![Err(*problem); files.len()],
    };
    let printed = Rc::new(RefCell::new((0, vec![Vec::new(); files.len()])));
    let console = printed.clone();
    set_console(move |line| {
        let (current, lines) = &mut *console.borrow_mut();
        match line.strip_prefix('#') {
            Some(number) => *current = number.parse().unwrap(),
            None => lines[*current].push(line.to_owned()),
        }
    });
    let results = game.test("m");
    set_console(|_| {});
    assert_eq!(results.len(), files.len());
    results.into_iter().zip(printed.take().1).map(|(result, lines)| result.failure.map_or(Ok(lines), Err)).collect()
}

/// What the file with this number prints.
pub fn in_real_lua(number: usize, text: &str) -> Vec<String> {
    let (lua, printed) = (Lua::new(), Rc::new(RefCell::new(Vec::new())));
    let console = printed.clone();
    let print = move |_: &Lua, line: String| {
        console.borrow_mut().push(line);
        Ok(())
    };
    lua.globals().set("print", lua.create_function(print).unwrap()).unwrap();
    lua.preload_module("show", lua.load(SHOW).into_function().unwrap()).unwrap();
    lua.preload_module("silent", lua.load("").into_function().unwrap()).unwrap();
    let module = lua.load(text).set_name(format!("=m:tests/{number:04}.lua")).eval::<Table>();
    let ran = module.and_then(|module| module.get::<Function>("run")?.call::<()>(()));
    ran.unwrap_or_else(|error| panic!("{error}\n{text:.3000}"));
    printed.take()
}

/// What an expression is in the sandbox, as `show` writes it.
#[track_caller]
pub fn assert_values(cases: &[(&str, &str)]) {
    let files: Vec<_> = cases.iter().map(|(expression, _)| file("", &format!("show({expression})"))).collect();
    for ((expression, expected), found) in cases.iter().zip(in_sandbox(&files)) {
        assert_eq!(found.unwrap_or_else(|problem| panic!("{expression}\n{problem}")), [*expected], "{expression}");
    }
}
