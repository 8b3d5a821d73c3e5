//! Runs `snippets.txt`. A blank line ends a snippet, and `fails(...)` says whether a call fails.

use crate::interpreters::{file, in_real_lua, in_sandbox};

/// Before this line is what a snippet may do as its file loads, and so is read-only by the time that the rest runs.
const LATER: &str = "-- later\n";
const FAILS: &str = "local function fails(...) return not pcall(...) end ";

#[test]
fn every_snippet_does_what_it_does_in_lua() {
    let mut files = Vec::new();
    for snippet in include_str!("snippets.txt").split("\n\n") {
        files.extend([file(FAILS, snippet), file(&format!("{FAILS}{snippet}"), "")]);
        files.extend(snippet.split_once(LATER).map(|(first, rest)| file(&format!("{FAILS}{first}"), rest)));
    }
    let mut differences = Vec::new();
    for (number, (text, found)) in files.iter().zip(in_sandbox(&files)).enumerate() {
        let expected = in_real_lua(number, text);
        assert!(!expected.is_empty(), "this shows nothing:\n{text}");
        match found {
            Ok(found) if found == expected => {}
            Ok(found) => differences.push(format!("{text}\n    Lua: {expected:?}\nsandbox: {found:?}")),
            Err(problem) => differences.push(problem.to_string()),
        }
    }
    differences.dedup();
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
}

/// These move every jump, line and local of the compiled code, over distances that take several bytes to write.
#[test]
fn long_functions_keep_their_loops_their_lines_and_their_names() {
    let joins = "if i % 2 == 0 then s = i .. '' .. #s else s = s .. (i > 1 and 'x' or i) end\n".repeat(300);
    let gap = "\n".repeat(200);
    let text = file(
        "",
        &format!(
            "local s = ''
            for i = 1, 3 do {joins} end show(s)
            for _, i in ipairs({{ 4, 5 }}) do {joins}{gap} if i == 5 then break end end show(s)
            for i = 1, 0 do {joins} end show(s)
            show(pcall(function() local i = 2 {joins}{gap} local late return s .. late end))"
        ),
    );
    assert_eq!(in_sandbox(std::slice::from_ref(&text)).remove(0).unwrap(), in_real_lua(0, &text));
}
