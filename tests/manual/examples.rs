//! Each page becomes a shell script, which runs in an empty folder with an empty data folder.

use std::path::Path;
use std::process::{Command, Stdio};

use rayon::prelude::*;

use crate::{ROOT, pages};

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// The block below the keys of a path such as `scenarios.ambush`.
fn nested(block: &str, path: &str) -> String {
    let keys: Vec<&str> = path.split('.').filter(|key| !key.is_empty()).collect();
    let heads = keys.iter().enumerate().map(|(depth, key)| format!("{}{key}:\n", "  ".repeat(depth)));
    heads.chain(block.lines().map(|line| format!("{}{line}\n", "  ".repeat(keys.len())))).collect()
}

/// The file that a block's first line names in a comment.
fn named_file(block: &str) -> Option<&str> {
    let name = block.lines().next()?.trim_start_matches(['#', '-']).trim();
    (!name.contains(' ') && (name.ends_with(".yaml") || name.ends_with(".lua"))).then_some(name)
}

/// The commands that try one fenced block, given the comment above it.
fn trial(language: &str, block: &str, mark: Option<(&str, &str)>) -> Result<String, String> {
    let write = |file: &str, text: &str| format!("mkdir -p $(dirname {file}); printf %s {} >> {file}\n", quoted(text));
    Ok(match (mark, named_file(block)) {
        (Some(("not run", _)), _) => String::new(),
        (Some(("file", place)), _) => {
            let (file, path) = place.split_once(" under ").unwrap_or((place, ""));
            write(file, &nested(block, path))
        }
        (Some(("prints", command)), _) => format!("shows {} \"$({command} 2>&1)\"\n", quoted(block)),
        (Some(("part of", files)), _) => format!("shows {} \"$(cd \"$ROOT\"; cat {files})\"\n", quoted(block)),
        (Some((unknown, _)), _) => return Err(format!("`{unknown}` is no mark")),
        (None, _) if language == "sh" => block.to_owned(),
        (None, Some(file)) => write(file, block),
        (None, None) => return Err(format!("nothing says how to try this example:\n{block}")),
    })
}

fn script(page: &str) -> Result<String, String> {
    let (mut script, mut mark, mut lines) = (String::new(), None, page.lines());
    while let Some(line) = lines.next() {
        if let Some(language) = line.trim_start().strip_prefix("```") {
            let block = lines.by_ref().take_while(|line| line.trim() != "```").map(|line| line.to_owned() + "\n");
            script += &trial(language, &block.collect::<String>(), mark.take())?;
        } else if let Some(comment) = line.strip_prefix("<!-- ").and_then(|rest| rest.strip_suffix(" -->")) {
            match comment.split_once(": ") {
                Some(("before", commands)) => script += &format!("{commands}\n"),
                other => mark = other,
            }
        }
    }
    Ok(script)
}

fn follow(page: &str) -> Result<(), String> {
    let script = format!("source \"$ROOT/tests/manual/reader.sh\"\n{}\nfinish\n", script(page)?);
    let folder = tempfile::tempdir().unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_sandtable")).parent().unwrap();
    let mut shell = Command::new("bash");
    shell.args(["-c", &script]).current_dir(&folder).stdin(Stdio::null()).env("ROOT", ROOT).env("PROGRAMS", programs);
    let output = shell.env("SANDTABLE_HOME", folder.path().join(".home")).output().unwrap();
    output.status.success().then_some(()).ok_or_else(|| String::from_utf8_lossy(&output.stderr).into_owned())
}

/// `SANDTABLE_PAGE=sharing` tries only the pages with that in their path.
#[test]
fn every_example_works() {
    let wanted = std::env::var("SANDTABLE_PAGE").unwrap_or_default();
    let pages: Vec<_> = pages().into_iter().filter(|(name, _)| name.contains(&wanted)).collect();
    let fault = |(name, text): &(String, String)| follow(text).err().map(|why| format!("==== {name}\n{why}\n"));
    let faults: String = pages.par_iter().with_max_len(1).filter_map(fault).collect();
    assert!(!pages.is_empty() && faults.is_empty(), "\n{faults}");
}

#[test]
fn a_faulty_example_is_noticed() {
    let in_a_mod = "<!-- before: start distant-sectors -->\n";
    for (page, why) in [
        ("```sh\nsandtable run\n```".to_owned(), "required"),
        ("```sh\nsandtable-editor --pley\n```".into(), "--pley"),
        ("```yaml\nweapons: {}\n```".into(), "nothing says"),
        ("<!-- prints: echo one -->\n```text\ntwo\n```".into(), "two"),
        (format!("{in_a_mod}```yaml\n# more.yaml\nwepons: {{}}\n```"), "wepons"),
    ] {
        assert!(follow(&page).is_err_and(|fault| fault.contains(why)), "{page}");
    }
}
