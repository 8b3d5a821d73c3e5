//! Scripts beside the real Lua 5.4: they do the same, or are refused with a reason.

mod differences;
mod interpreters;
mod random;
mod snippets;
mod systems;
