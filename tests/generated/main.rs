//! Schemas, stubs and reference pages are generated, committed, and never stale.

mod program_texts;

use std::path::Path;

#[test]
fn generated_files_are_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut stale = Vec::new();
    let texts = [
        ("locales/sandtable.pot".to_owned(), program_texts::template_file(root)),
        ("docs/reference/commands.md".to_owned(), sandtable::cli::command_reference()),
    ];
    for (path, text) in game::generated_files().into_iter().chain(texts) {
        let file = root.join(&path);
        if std::env::var_os("SANDTABLE_REGENERATE").is_some() {
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(&file, &text).unwrap();
        }
        if std::fs::read_to_string(&file).ok().map(|found| found.replace("\r\n", "\n")) != Some(text) {
            stale.push(path);
        }
    }
    assert!(stale.is_empty(), "run `SANDTABLE_REGENERATE=1 cargo test --test generated` to update {stale:?}");
}
