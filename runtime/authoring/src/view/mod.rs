//! Reads a snapshot for showing: forms, lists, uses and problems.

mod control;
mod form;
mod indirect_uses;
mod listing;
mod problems;
mod specials;
mod uses;

pub use control::{Control, FieldOption};
pub use form::{Field, Provenance, Source};
pub use listing::{Column, KindInfo, Listed};
pub(super) use problems::problem;
pub use problems::{Fix, Problem};
pub use specials::{Attachable, Bearer};
pub use uses::Use;
pub(super) use uses::{Mention, Sense};
