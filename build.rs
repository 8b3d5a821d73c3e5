//! Rebuilds when a file is added to the embedded folders, which `include_dir!` cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=packs");
    println!("cargo::rerun-if-changed=scripts");
}
