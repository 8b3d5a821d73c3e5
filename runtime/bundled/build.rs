//! Says where the embedded folders are, and rebuilds when a file is added to one, which `include_dir!` cannot notice.

use std::path::Path;

fn main() {
    // In the repository they are at the top. The links beside this file put copies of them into the package.
    let here = std::env::current_dir().unwrap_or_default();
    let is_packaged = here.join("packs").symlink_metadata().is_ok_and(|found| found.is_dir());
    let root = here.join(Path::new(if is_packaged { "." } else { "../.." }));
    println!("cargo::rustc-env=SANDTABLE_BUNDLED={}", root.display());
    for folder in ["packs", "scripts/library", "locales"] {
        println!("cargo::rerun-if-changed={}", root.join(folder).display());
    }
}
