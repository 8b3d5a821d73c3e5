//! `check`, `test`, `list`, `show` and `explain`.

use content::diagnostic::{counted, listed};
use game::{Loaded, Selection};
use lab::{RunOptions, test_bands};
use serde_json::json;

use super::arguments::Packs;
use super::output::{Done, Failed, Output};
use super::{load, load_all, or_bundled, or_bundled_with};

fn load_with_tests(output: &mut Output, named: &[String], packs: &Packs) -> Vec<Loaded> {
    let selections = or_bundled(Selection { with_tests: true, with_difficulties: true, ..packs.selection(named, &[]) });
    selections.into_iter().map(|selection| load_all(output, selection)).collect()
}

pub fn check(output: &mut Output, named: &[String], packs: &Packs) -> Done {
    let loads = load_with_tests(output, named, packs);
    for loaded in &loads {
        let checked = loaded.content.packs.packs.iter().filter(|pack| loaded.named.iter().any(|id| id == pack.id()));
        output.report(checked.flat_map(|pack| exchange::assets::damaged(&pack.files)).collect());
    }
    let verdict = match output.tally() {
        tally if tally.is_empty() => "no problems".to_owned(),
        tally => tally,
    };
    let names = listed(loads.iter().flat_map(|loaded| &loaded.named));
    output.line(if names.is_empty() { verdict } else { format!("{names}: {verdict}") });
    if loads.iter().all(|loaded| loaded.game.is_some()) && !output.diagnostics.iter().any(|problem| problem.is_error())
    {
        Ok(())
    } else {
        Err(Failed::Reported)
    }
}

pub fn test(output: &mut Output, named: &[String], packs: &Packs, skip_studies: bool) -> Done {
    let mut results = Vec::new();
    for loaded in load_with_tests(output, named, packs) {
        let game = loaded.game.ok_or(Failed::Reported)?;
        // The packs that are only there to be loaded are not the ones under test.
        let mut tested = loaded.named[if named.is_empty() { 0 } else { loaded.named.len() - named.len() }..].to_vec();
        tested.dedup();
        results.extend(tested.iter().flat_map(|pack| game.test(pack)));
        if !skip_studies {
            results.extend(test_bands(&game, RunOptions { jobs: RunOptions::cores(), stop: &false.into() }));
        }
    }
    for result in &results {
        output.line(format!("{}  {}", if result.failure.is_some() { "FAILED" } else { "ok    " }, result.name));
        output.report(result.failure.iter().cloned().collect());
    }
    let failed = results.iter().filter(|result| result.failure.is_some()).count();
    let passed = results.len() - failed;
    output.line(format!("{}: {passed} passed, {failed} failed", counted(results.len(), "test")));
    let tests = results
        .iter()
        .map(|result| json!({"name": result.name, "passed": result.failure.is_none(), "failure": result.failure}));
    output.result(|| json!({"passed": passed, "failed": failed, "tests": tests.collect::<Vec<_>>()}));
    if failed == 0 { Ok(()) } else { Err(Failed::Reported) }
}

pub fn list(output: &mut Output, kind: &str, packs: &Packs) -> Done {
    let selection = packs.selection(&[], &[]);
    let mut lists = Vec::new();
    for choice in or_bundled(selection.clone()) {
        lists.extend(load(output, choice)?.list(kind).ok());
    }
    let ids = match lists.is_empty() {
        true => load(output, or_bundled_with(selection, |game| game.list(kind)))?.list(kind)?,
        false => lists.concat(),
    };
    ids.iter().for_each(|id| output.line(id));
    output.result(|| json!(ids));
    Ok(())
}

fn selection_for(path: &str, packs: &Packs) -> Selection {
    or_bundled_with(packs.selection(&[], path.split('.').nth(1).as_slice()), |game| game.show(path))
}

pub fn show(output: &mut Output, path: &str, packs: &Packs) -> Done {
    let value = load(output, selection_for(path, packs))?.show(path)?;
    output.line(
        value.as_str().map_or_else(|| serde_yaml::to_string(&value).unwrap_or_default(), str::to_owned).trim_end(),
    );
    output.result(|| value);
    Ok(())
}

pub fn explain(output: &mut Output, path: &str, packs: &Packs) -> Done {
    let history = load(output, selection_for(path, packs))?.explain(path)?;
    for setter in &history {
        let value = if setter.value.is_null() { "(deleted)".to_owned() } else { setter.value.to_string() };
        output.line(match (&setter.pack, &setter.file, setter.line, &setter.source) {
            (Some(pack), Some(file), Some(line), Some(source)) => {
                format!("{value}\n    set by {pack}, at {file}:{line}\n    {source}")
            }
            _ => format!("{value}\n    the default"),
        });
    }
    output.result(|| json!(history));
    Ok(())
}
