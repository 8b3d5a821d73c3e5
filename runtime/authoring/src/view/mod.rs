//! Reads a snapshot for showing: forms, lists, uses and problems.

mod assets;
mod control;
mod form;
mod indirect_uses;
mod listing;
mod problems;
mod specials;
mod titles;
mod uses;

pub use assets::Asset;
pub use control::{Control, FieldOption};
pub use form::{Field, Provenance, Source};
pub use listing::{Column, KindInfo, Listed};
pub(super) use problems::problem;
pub use problems::{Fix, Problem};
pub use specials::{Attachable, Bearer};
pub use uses::Use;
pub(super) use uses::{Mention, Sense};
