//! Campaigns that are wars: powers that own places, build at yards and move their forces along routes.

mod battles;
mod intelligence;
mod keeping;
mod news;
mod purchases;
mod staff;
mod state;
mod theatre;
mod turns;
mod view;
mod yards;

pub(super) use self::state::War;
pub(super) use self::theatre::Theatre;
pub use self::view::{Encounter, Fitted, Force, NewsItem, Offer, Piece, Place, Power, WarView};
