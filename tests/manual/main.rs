//! The manual and the READMEs: every example runs, and every link leads somewhere.
//! `docs/contributing.md` says how a page marks its examples.

#[cfg(unix)]
mod examples;
mod links;

use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Every page, by its path from the top of the repository.
fn pages() -> Vec<(String, String)> {
    fn under(path: PathBuf) -> Vec<PathBuf> {
        match path.read_dir() {
            Ok(entries) => entries.flat_map(|entry| under(entry.unwrap().path())).collect(),
            Err(_) => vec![path],
        }
    }
    let files =
        ["README.md", "CREDITS.md", "docs", "packs"].into_iter().flat_map(|top| under(Path::new(ROOT).join(top)));
    let page = |path: PathBuf| {
        let name = path.strip_prefix(ROOT).unwrap().to_str().unwrap().replace('\\', "/");
        (name, std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"))
    };
    files.filter(|path| path.extension().is_some_and(|extension| extension == "md")).map(page).collect()
}
