//! The repository's folders, and other programs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// Files' bytes, by their paths with `/`.
pub type Tree = BTreeMap<String, Vec<u8>>;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().map(Path::to_owned).unwrap_or_default()
}

pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The folder that a profile is built in.
pub fn profile_folder(profile: &str) -> &str {
    if profile == "dev" { "debug" } else { profile }
}

/// A program of the Rust that builds for other systems: the one in `SANDTABLE_CROSS_RUST`, or else the usual one.
pub fn rust(program: &str) -> Command {
    let Some(folder) = env::var_os("SANDTABLE_CROSS_RUST").map(|folder| PathBuf::from(folder).join("bin")) else {
        return in_root(program);
    };
    let mut command = in_root(folder.join(program));
    let usual = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([folder.clone()].into_iter().chain(env::split_paths(&usual))).unwrap_or(usual);
    command.env("PATH", path).env("CARGO", folder.join("cargo")).env_remove("LD_LIBRARY_PATH");
    command
}

pub fn in_root(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    command
}

pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run `{name}`"))?;
    ensure!(status.success(), "`{name}` failed");
    Ok(())
}

/// What a command prints, if it runs.
pub fn printed(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// Whether the standard library for that system is installed.
pub fn has_library(triple: &str) -> bool {
    printed(rust("rustc").args(["--print", "target-libdir", "--target", triple]))
        .is_some_and(|folder| Path::new(&folder).is_dir())
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read `{}`", path.display()))
}

pub fn read_tree(folder: &Path) -> Result<Tree> {
    let mut tree = Tree::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read `{}`", folder.display()))? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_dir() {
            tree.extend(under(&name, read_tree(&path)?));
        } else {
            tree.insert(name, read(&path)?);
        }
    }
    Ok(tree)
}

pub fn under(folder: &str, tree: Tree) -> Tree {
    tree.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)).collect()
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes).with_context(|| format!("cannot write `{}`", path.display()))
}
