//! The fleet engine, through the library's public face. Single rules are tested in YAML, in
//! `packs/distant-sectors/tests/rules` and, where they need ships of their own, in the mod `hulks`.

mod fairness;
mod oracles;
mod orders;
mod scenarios;
mod secrets;
mod sensing;
mod standing;
mod teams;
