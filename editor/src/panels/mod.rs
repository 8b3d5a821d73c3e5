//! The parts of the window. Each draws the session's state, and returns the commands that the user gave.

mod banner;
mod battle;
mod card;
mod forces;
mod log;
mod problems;
mod toolbar;

pub use banner::Banner;
pub use battle::battle;
pub use forces::forces;
pub use toolbar::Toolbar;

use crate::board::Board;

/// What the docked panels remember between frames.
#[derive(Default)]
pub struct Panels {
    pub board: Board,
    pub log: log::LogPanel,
    pub problems: problems::Problems,
}
