//! The web site: the program as WebAssembly, and the page that starts it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::tools::{self, Tree, in_root, printed, read, read_tree, root, run, rust, under, write};

const TRIPLE: &str = "wasm32-unknown-unknown";
const CLANG: &str = "clang-22";
const ARCHIVER: &str = "llvm-ar-22";
const HEADERS: &str = "/usr/include/wasm32-wasi";
const LIBRARIES: &str = "/usr/lib/wasm32-wasi";
/// The same as a thread that fights battles has on the desktop.
const STACK_BYTES: usize = 16 << 20;

/// Not `target`, where Cargo would take `web` for the folder of that profile.
fn workshop() -> PathBuf {
    tools::target().join("wasm")
}

/// Cargo, set up to compile Lua and to link its C library.
fn cargo() -> Result<Command> {
    ensure!(tools::has_library(TRIPLE), "Rust cannot build for browsers yet: run `rustup target add {TRIPLE}`");
    let has_c = [CLANG, ARCHIVER].iter().all(|tool| printed(Command::new(tool).arg("--version")).is_some());
    ensure!(has_c && Path::new(HEADERS).is_dir(), "Lua needs Debian's packages clang-22, llvm-22 and wasi-libc");
    let flags = ["--target=wasm32-wasip1", "-isystem", HEADERS, "-mexception-handling"];
    let (library, object) = (workshop().join("libsetjmp.a"), workshop().join("setjmp.o"));
    fs::create_dir_all(workshop())?;
    let exceptions = ["-mllvm", "-wasm-enable-sjlj", "-mllvm", "-wasm-use-legacy-eh=false"];
    run(in_root(CLANG).args(flags).args(exceptions).args(["-O2", "-c", "editor/web/c/setjmp.c", "-o"]).arg(&object))?;
    run(in_root(ARCHIVER).arg("crsD").args([&library, &object]))?;

    let linking = [
        format!("-Lnative={LIBRARIES}"),
        format!("-Lnative={}", workshop().display()),
        // A panic's message names its file, which is no business of a visitor's.
        format!("--remap-path-prefix={}=~", std::env::home_dir().unwrap_or_default().display()),
    ];
    let mut cargo = rust("cargo");
    cargo.args(["rustc", "--locked", "--package", "sandtable-web", "--target", TRIPLE, "--target-dir"]).arg(workshop());
    cargo.env("CARGO_ENCODED_RUSTFLAGS", linking.join("\x1f")).env("CC_SHELL_ESCAPED_FLAGS", "1");
    cargo.env(format!("CC_{TRIPLE}"), CLANG).env(format!("AR_{TRIPLE}"), ARCHIVER);
    cargo.env(format!("CFLAGS_{TRIPLE}"), format!("{} -I'{}'", flags.join(" "), root().join("editor/web/c").display()));
    Ok(cargo)
}

/// The program, and the JavaScript that calls it.
fn compile(profile: &str, lints: bool) -> Result<Tree> {
    let stack = format!("-Clink-arg=-zstack-size={STACK_BYTES}");
    let libraries = ["-Clink-arg=-lc", "-Clink-arg=-lwasi-emulated-process-clocks"];
    let mut cargo = cargo()?;
    if lints {
        cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "-Dwarnings");
    }
    run(cargo.args(["--profile", profile, "--", &stack]).args(libraries))?;
    let module = workshop().join(TRIPLE).join(tools::profile_folder(profile)).join("sandtable_web.wasm");
    let bound = workshop().join("bound");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("sandtable").web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(&bound)?;
    let mut tree = read_tree(&bound)?;
    tree.retain(|name, _| !name.ends_with(".ts"));
    // An import map would say this, but a Web Worker cannot have one.
    let glue = String::from_utf8(tree.remove("sandtable.js").context("wasm-bindgen wrote no JavaScript")?)?;
    let lines =
        glue.lines().map(|line| match line.contains("\"wasi_snapshot_preview1\"") && line.starts_with("import") {
            true => line.replace("* as ", "").replace("wasi_snapshot_preview1", "./wasi.js") + "\n",
            false => format!("{line}\n"),
        });
    tree.insert("sandtable.js".into(), lines.collect::<String>().into());
    Ok(tree)
}

/// Gives the site's folder.
pub fn build(profile: &str, lints: bool) -> Result<PathBuf> {
    let mut program = compile(profile, lints)?;
    program.extend(read_tree(&root().join("editor/web/page"))?);
    let platform = read_tree(&root().join("runtime/platform/src/browser"))?;
    program.extend(platform.into_iter().filter(|(name, _)| name.ends_with(".js")));
    program.insert("icon.png".into(), read(&root().join("editor/icon.png"))?);
    let mut site: Tree = ["index.html", "offline.js"].iter().filter_map(|name| program.remove_entry(*name)).collect();

    // Named by its contents, so that no cache can mix two versions.
    let digest = program.values().fold(Sha256::new(), Sha256::chain_update).finalize();
    let folder: String = digest.iter().take(6).map(|byte| format!("{byte:02x}")).collect();
    let folder = format!("program-{folder}");
    let page = site.get_mut("index.html").context("there is no page")?;
    *page = String::from_utf8_lossy(page).replace("PROGRAM", &folder).into();
    site.extend(under(&folder, program));
    let sizes: serde_json::Map<_, _> = site.iter().map(|(path, bytes)| (path.clone(), bytes.len().into())).collect();
    site.insert(
        "site.json".into(),
        format!("{:#}\n", json!({"kind": "sandtable-site", "format": 1, "player": sizes})).into(),
    );

    let out = tools::target().join("web");
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    site.iter().try_for_each(|(path, bytes)| write(&out.join(path), bytes))?;
    println!("Wrote {}", out.display());
    Ok(out)
}
