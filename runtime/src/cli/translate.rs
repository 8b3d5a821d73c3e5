//! `translate`.

use battle::locale::write_for_translators;
use content::diagnostic::{Code, Diagnostic, counted};
use content::text::PROGRAM;
use game::Selection;
use serde_json::json;

use super::arguments::Packs;
use super::load_all;
use super::output::{Done, Failed, Output};

pub fn translate(output: &mut Output, folder: Option<String>, subjects: &[String], packs: &Packs) -> Done {
    let own = folder.unwrap_or_else(|| ".".into());
    let needed = subjects.iter().filter(|id| *id != PROGRAM).cloned().collect();
    let named = packs.packs.iter().cloned().chain([own]).collect();
    let loaded = load_all(output, Selection { packs: named, needed, ..packs.selection(&[], &[]) });
    let (game, id) = loaded.game.zip(loaded.named.last()).ok_or(Failed::Reported)?;
    let content = game.content();
    let is_seen = |other: &String| {
        let places = content.packs.index_of(id).zip(content.packs.index_of(other));
        places.is_none_or(|(own, other)| content.packs.sees(own, other))
    };
    if let Some(unseen) = subjects.iter().find(|subject| !is_seen(subject)) {
        let problem = Diagnostic::error(Code::MissingPack, format!("`{id}` does not depend on `{unseen}`"));
        return Err(Box::new(problem.help("name it under `depends` or `optional` in `pack.yaml`")).into());
    }
    let language = output.wanted_language.clone();
    let files = write_for_translators(content, id, language.as_deref(), subjects)?;
    for file in &files {
        let progress = match (&language, file.fuzzy) {
            (None, _) => String::new(),
            (Some(_), 0) => format!(", {} translated", file.translated),
            (Some(_), fuzzy) => format!(", {} translated, {fuzzy} marked `fuzzy` to look over", file.translated),
        };
        output.line(format!("{}: {}{progress}", file.file.display(), counted(file.texts, "text")));
    }
    if language.is_none() {
        output.line("\nTo start a translation, or bring one up to date, add its code: `--language fr`.");
    }
    output.result(|| json!({"files": files}));
    Ok(())
}
