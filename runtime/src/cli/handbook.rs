//! `handbook`.

use std::path::Path;

use content::diagnostic::counted;
use serde_json::json;

use super::arguments::Packs;
use super::load;
use super::output::{Done, Output};

pub fn handbook(output: &mut Output, named: &[String], file: &Path, packs: &Packs) -> Done {
    let game = load(output, packs.selection(named, &[]))?;
    output.speak(|code| game.language(code))?;
    content::pack::write_output(file, game.handbook(&output.language).as_bytes())?;
    let cards: usize = game.chapters().iter().map(|chapter| chapter.entries.len()).sum();
    output.line(format!("Wrote {} to {}.", counted(cards, "card"), file.display()));
    output.result(|| json!({"file": file, "cards": cards}));
    Ok(())
}
