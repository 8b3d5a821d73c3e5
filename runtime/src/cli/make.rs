//! `new`.

use std::path::{Path, PathBuf};

use exchange::{new_game, new_mod};
use game::Selection;
use serde_json::json;

use super::arguments::Packs;
use super::load_all;
use super::output::{Done, Failed, Output};

/// What is made elsewhere owes nothing to the pack in the current folder.
pub fn named_only(packs: &Packs, last: Option<String>) -> Selection {
    Selection { packs: packs.packs.iter().cloned().chain(last).collect(), ..packs.selection(&[], &[]) }
}

pub fn new(output: &mut Output, folder: &Path, from: &str, packs: &Packs) -> Done {
    let loaded = load_all(output, named_only(packs, Some(from.to_owned())));
    let (game, from) = loaded.game.zip(loaded.named.last()).ok_or(Failed::Reported)?;
    let (id, files) = new_mod(folder, &game, std::slice::from_ref(from))?;
    welcome(output, ("mod", "my-battle"), &id, &files)
}

pub fn game(output: &mut Output, folder: &Path, engine: &str) -> Done {
    let (id, files) = new_game(folder, engine)?;
    welcome(output, ("game", "first-battle"), &id, &files)
}

fn welcome(output: &mut Output, (noun, scenario): (&str, &str), id: &str, files: &[PathBuf]) -> Done {
    output.line(format!("Made the {noun} `{id}`:"));
    files.iter().for_each(|file| output.line(format!("  {}", file.display())));
    output.line("\nIn that folder:");
    let run = format!("sandtable run {scenario}");
    let hints = [
        (run.as_str(), "tells the story of a battle"),
        ("sandtable check", "finds mistakes"),
        ("sandtable-editor", "edits it in forms, beside the battle"),
    ];
    hints.iter().for_each(|(command, effect)| output.line(format!("  {command:0$}   {effect}", run.len())));
    output.result(|| json!({"id": id, "files": files.iter().map(|file| file.to_string_lossy()).collect::<Vec<_>>()}));
    Ok(())
}
