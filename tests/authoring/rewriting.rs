//! The exact text that changes to YAML give.

use content::pack::rewrite::{Tree, YamlChange, YamlOperation, rewrite_text};
use sandtable::Code;
use serde_json::{Value, json};

fn at(path: &str, action: YamlOperation) -> YamlChange {
    YamlChange { path: path.split('.').map(Into::into).collect(), action }
}

fn set(path: &str, value: Value) -> YamlChange {
    at(path, YamlOperation::Set(Tree::of_json(&value)))
}

fn remove(path: &str) -> YamlChange {
    at(path, YamlOperation::Remove { keep: path.split('.').count() - 1 })
}

#[track_caller]
fn assert_gives(old: &str, change: YamlChange, new: &str) {
    assert_eq!(rewrite_text(old, &[change]).unwrap(), new);
}

#[test]
fn a_scalar_keeps_its_quotes_and_gains_them_only_when_it_must() {
    assert_gives("a: 'x' # why\n", set("a", json!("it's")), "a: 'it''s' # why\n");
    assert_gives("a: \"x\"\n", set("a", json!("y")), "a: \"y\"\n");
    assert_gives("a: red\n", set("a", json!("#cc7722")), "a: \"#cc7722\"\n");
    assert_gives("a: red\n", set("a", json!("no")), "a: \"no\"\n");
    assert_gives("a: [x]\n", set("a.0", json!("y, z")), "a: [\"y, z\"]\n");
    assert_gives("a: !!str 5\n", set("a", json!(6)), "a: 6\n");
    assert_gives(
        "a: >- # why\n    old\n    words\nb: 1\n",
        set("a", json!("new words")),
        "a: >- # why\n    new words\nb: 1\n",
    );
}

#[test]
fn new_lines_follow_the_files_indentation_spacing_and_line_ends() {
    assert_gives(
        "s:\r\n    a: 1\r\n\r\n    b: 2\r\n# the end",
        set("s.c.d.e", json!(3)),
        "s:\r\n    a: 1\r\n\r\n    b: 2\r\n\r\n    c:\r\n        d: {e: 3}\r\n# the end",
    );
    assert_gives("# only a comment", set("s.a.b", json!(1)), "# only a comment\ns:\n  a:\n    b: 1\n");
    assert_gives("s:\n  a: {} # empty\n", set("s.a.b", json!(1)), "s:\n  a: # empty\n    b: 1\n");
    assert_gives("a: {b: 1}\n", set("a.c", json!([2])), "a: {b: 1, c: [2]}\n");
    assert_gives(
        "a: [\n  x # one\n]\n",
        at("a.1", YamlOperation::Insert(Tree::Text("y".into()))),
        "a: [\n  x, # one\n  y\n]\n",
    );
}

#[test]
fn text_of_several_lines_is_written_as_a_block() {
    assert_gives("a: x # why\n", set("a", json!(". .\n . h\n")), "a: | # why\n  . .\n   . h\n");
    assert_gives("a:\n  b: 1\n", set("a.c.rows", json!("x\ny")), "a:\n  b: 1\n  c:\n    rows: |-\n      x\n      y\n");
}

#[test]
fn a_removal_takes_its_own_lines_and_the_parents_it_empties() {
    assert_gives("a: 1\n# about b\nb: 2 # two\nc: 3\n", remove("b"), "a: 1\n# about b\nc: 3\n");
    assert_gives("a: {b: 1, c: 2}\n", remove("a.b"), "a: {c: 2}\n");
    assert_gives("a: {b: 1, c: 2}\n", remove("a.c"), "a: {b: 1}\n");
    assert_gives("a: # why\n  - x\n", remove("a.0"), "a: [] # why\n");
    assert_gives("z: 0\n\na:\n  b: {c: 1}\n", at("a.b.c", YamlOperation::Remove { keep: 0 }), "z: 0\n");
    assert_gives("a: 1\n", remove("b.c"), "a: 1\n");
}

#[test]
fn a_moved_key_takes_its_comments_along() {
    assert_gives(
        "m:\n  a: 1 # one\n  # two\n  b:\n    c: 2\n",
        at("m.b", YamlOperation::Move(0)),
        "m:\n  # two\n  b:\n    c: 2\n  a: 1 # one\n",
    );
}

#[test]
fn setting_a_collection_keeps_what_the_old_one_shares_with_it() {
    assert_gives(
        "l:\n  - 'a' # first\n  - b\n  - c # last\n",
        set("l", json!(["a", "c"])),
        "l:\n  - 'a' # first\n  - c # last\n",
    );
}

#[test]
fn a_change_reaches_nothing_that_shares_its_value_through_an_anchor() {
    let file = "a: &it {x: 1, y: 2}\nb: *it\nc: {<<: *it}\n";
    assert_gives(file, set("a.x", json!(5)), "a: &it {x: 5, y: 2}\nb:\n  x: 1\n  y: 2\nc: {<<: *it, x: 1}\n");
    assert_gives("a: &n 1\nb: *n\n", set("a", json!(5)), "a: &n 5\nb: 1\n");
    assert_gives("a: &it {x: 1}\nc: {<<: *it, x: 2}\n", set("a.x", json!(5)), "a: &it {x: 5}\nc: {<<: *it, x: 2}\n");
    assert_gives("a: &it {x: 1}\nc: {<<: [*it]}\n", set("a.y", json!(5)), "a: &it {x: 1, y: 5}\nc: {x: 1}\n");
    assert_gives("a: &it {x: 1, y: 2}\nc: {<<: *it}\n", remove("a.x"), "a: &it {y: 2}\nc: {<<: *it, x: 1}\n");
    // The keys that `<<` gives come first, so `n` is copied too, and stays after `m`.
    assert_gives(
        "a: &it {m: {x: 1}, n: {x: 2}}\nc: {<<: *it}\n",
        set("c.m.x", json!(5)),
        "a: &it {m: {x: 1}, n: {x: 2}}\nc: {<<: *it, m: {x: 5}, n: {x: 2}}\n",
    );
    assert_gives(file, set("b.x", json!(5)), "a: &it {x: 1, y: 2}\nb:\n  x: 5\n  y: 2\nc: {<<: *it}\n");
    assert_gives(file, set("c.x", json!(5)), "a: &it {x: 1, y: 2}\nb: *it\nc: {<<: *it, x: 5}\n");
    assert_gives(file, remove("c.x"), "a: &it {x: 1, y: 2}\nb: *it\nc: {y: 2}\n");
    assert_gives("a: &n 1\nb: *n\n", remove("a"), "b: 1\n");
}

#[test]
fn the_parts_between_dashes_are_one_file() {
    let file = "s:\n  a: 1\n---\ns:\n  b: 2\n";
    assert_gives(file, set("s.b", json!(3)), "s:\n  a: 1\n---\ns:\n  b: 3\n");
    assert_gives(file, set("t", json!(3)), "s:\n  a: 1\n---\ns:\n  b: 2\nt: 3\n");
}

#[test]
fn what_cannot_be_done_is_refused_at_its_line() {
    let refusal = |text: &str, change| {
        let problem = rewrite_text(text, &[change]).unwrap_err();
        (problem.code, problem.place.unwrap().line())
    };
    assert_eq!(refusal("a: 1\nb: c: d\n", set("a", json!(2))), (Code::Syntax, 2));
    assert_eq!(refusal("- a\n", set("a", json!(2))), (Code::WrongType, 1));
    assert_eq!(refusal("a: 1\nb: [x]\n", set("b.4", json!(2))), (Code::BadPath, 2));
    assert_eq!(refusal("a: 1\nb: 2\n", at("b", YamlOperation::Rename("a".into()))), (Code::BadPath, 2));
    // A pair without braces has no room for a second.
    assert_eq!(refusal("z: 0\na: [b: 1]\n", set("a.0.c", json!(2))), (Code::Unwritable, 2));
}
