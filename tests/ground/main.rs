//! The ground engine, through the library's public face. Single rules are tested in YAML: in
//! `packs/lunar-front/tests`, in the mod `marsh` for specials, and in the game `conquest` for what
//! Lunar Front does not use. `packs/empire/tests` has those of a total conversion. The game `secrets` has all that
//! can be kept from a side, and `ridge` has lines, heights and turns by initiative.

mod discoveries;
mod empire;
mod hamlet;
mod oracles;
mod packs;
mod properties;
mod ridge;
mod secrets;
mod teams;
