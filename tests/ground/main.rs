//! The ground engine, through the library's public face. Single rules are tested in YAML: in
//! `packs/lunar-front/tests`, in the mod `marsh` for specials, and in the game `conquest` for what
//! Lunar Front does not use.

mod oracles;
mod packs;
mod properties;
