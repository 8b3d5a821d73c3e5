//! Lists the manual's pages and its small pictures, for `lib.rs` to include.

use std::path::{Path, PathBuf};

/// The pictures of the whole window are left out, since a reader has the window itself.
const FOLDERS: [(&str, &str); 3] = [("", "md"), ("reference/", "md"), ("images/steps/", "png")];

fn main() -> std::io::Result<()> {
    // In the repository it is at the top. The link beside this file puts a copy of it into the package.
    let here = std::env::current_dir()?;
    let is_packaged = here.join("docs").symlink_metadata().is_ok_and(|found| found.is_dir());
    let docs = here.join(if is_packaged { "docs" } else { "../../docs" });
    println!("cargo::rerun-if-changed={}", docs.display());
    let mut table = String::new();
    for (folder, ending) in FOLDERS {
        let mut paths: Vec<PathBuf> =
            docs.join(folder).read_dir().into_iter().flatten().flatten().map(|it| it.path()).collect();
        paths.sort();
        for path in paths.iter().filter(|path| path.extension().is_some_and(|own| own == ending)) {
            let name = format!("{folder}{}", path.file_name().unwrap_or_default().to_string_lossy());
            table += &format!("({name:?}, include_bytes!({path:?})),\n");
        }
    }
    let out = std::env::var_os("OUT_DIR").unwrap_or_default();
    std::fs::write(Path::new(&out).join("files.rs"), format!("&[{table}]"))
}
