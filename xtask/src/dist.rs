//! The downloads: for each system, one archive of both programs, the web player and the manual.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::tools::{self, Tree, in_root, printed, read, read_tree, root, run, rust, under, write};

const WINDOWS: &str = "x86_64-pc-windows-gnu";
const PROGRAMS: [&str; 2] = ["sandtable", "sandtable-editor"];

pub fn build(mut targets: Vec<String>, profile: &str, web: &Path) -> Result<()> {
    let host = printed(in_root("rustc").args(["--print", "host-tuple"])).context("cannot run `rustc`")?;
    if targets.is_empty() {
        targets.extend([host.clone()].into_iter().chain(cfg!(target_os = "linux").then(|| WINDOWS.into())));
    }
    let mut common = under("web", read_tree(web)?);
    let mut manual = read_tree(&root().join("docs"))?;
    manual.retain(|path, _| path.ends_with(".md") || path.starts_with("images/"));
    common.extend(under("docs", manual));
    // The manual links to the games' pages and scripts.
    common.extend(under("packs", read_tree(&root().join("packs"))?));
    for name in ["README.md", "CHANGELOG.md", "CREDITS.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        common.insert(name.into(), read(&root().join(name))?);
    }
    for triple in targets {
        let system = ["windows", "linux", "darwin"].into_iter().find(|system| triple.contains(system));
        let system = system.unwrap_or(&triple).replace("darwin", "macos");
        let processor = triple.split('-').next().unwrap_or_default();
        let name = format!("sandtable-{}-{system}-{processor}", env!("CARGO_PKG_VERSION"));
        let mut tree = common.clone();
        tree.extend(compile(&triple, triple == host, profile)?);
        let (tree, folder) = (under(&name, tree), tools::target().join("dist"));
        std::fs::create_dir_all(&folder)?;
        let path = folder.join(name + if system == "windows" { ".zip" } else { ".tar.gz" });
        if system == "windows" { zip(&tree, File::create(&path)?) } else { tar(&tree, File::create(&path)?) }?;
        println!("Wrote {}", path.display());
    }
    Ok(())
}

fn compile(triple: &str, is_host: bool, profile: &str) -> Result<Tree> {
    let cargo = |verb: &str| {
        let mut cargo = if is_host { in_root("cargo") } else { rust("cargo") };
        cargo.args([verb, "--locked", "--profile", profile]);
        cargo.env(format!("CARGO_PROFILE_{}_STRIP", profile.to_uppercase()), "true");
        if !is_host {
            cargo.args(["--target", triple]);
        }
        // A Rust that rustup did not install may have only the library's source.
        if !is_host && !tools::has_library(triple) {
            cargo.arg("-Zbuild-std=std,panic_unwind").env("RUSTC_BOOTSTRAP", "1");
        }
        if triple == WINDOWS {
            cargo.env("SANDTABLE_ICON", icon_object()?);
        }
        anyhow::Ok(cargo)
    };
    run(cargo("build")?.args(PROGRAMS.iter().flat_map(|program| ["--package", program])).arg("--bins"))?;
    let folder = tools::target().join(if is_host { "" } else { triple }).join(tools::profile_folder(profile));
    let names = PROGRAMS.map(|program| format!("{program}{}", if triple.contains("windows") { ".exe" } else { "" }));
    names.into_iter().map(|name| Ok((name.clone(), read(&folder.join(name))?))).collect()
}

/// The editor's icon, as something that the linker takes.
fn icon_object() -> Result<PathBuf> {
    let (picture, folder) = (read(&root().join("editor/icon.png"))?, tools::target().join("icon"));
    // A list of one picture, of 256 by 256 in 32 bits, with its length and where it starts.
    let head = [0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0];
    let place = [u32::try_from(picture.len())?, 22].map(u32::to_le_bytes).concat();
    write(&folder.join("icon.ico"), &[&head[..], &place, &picture].concat())?;
    write(&folder.join("icon.rc"), b"1 ICON \"icon.ico\"\n")?;
    let mut compiler = in_root(if cfg!(windows) { "windres" } else { "x86_64-w64-mingw32-windres" });
    run(compiler.current_dir(&folder).args(["icon.rc", "icon.o"]))
        .context("Windows needs Debian's package gcc-mingw-w64-x86-64-win32")?;
    Ok(folder.join("icon.o"))
}

fn zip(tree: &Tree, file: File) -> Result<()> {
    let mut zip = ZipWriter::new(file);
    for (path, bytes) in tree {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish().map(drop)?)
}

fn tar(tree: &Tree, file: File) -> Result<()> {
    let mut tar = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    let now = std::time::UNIX_EPOCH.elapsed()?.as_secs();
    for (path, bytes) in tree {
        let is_program = path.split_once('/').is_some_and(|(_, name)| PROGRAMS.contains(&name));
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mtime(now);
        header.set_mode(if is_program { 0o755 } else { 0o644 });
        tar.append_data(&mut header, path, bytes.as_slice())?;
    }
    Ok(tar.into_inner()?.finish().map(drop)?)
}
