//! Links in the icon that `cargo xtask dist` makes for Windows.

fn main() {
    println!("cargo::rerun-if-env-changed=SANDTABLE_ICON");
    if let Ok(object) = std::env::var("SANDTABLE_ICON") {
        println!("cargo::rustc-link-arg-bins={object}");
    }
}
