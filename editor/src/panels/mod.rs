//! The parts of the window. Each draws what its scope holds, and returns the commands that the user gave.

pub mod arithmetic;
mod art;
mod banner;
mod battle;
mod browser;
pub mod card;
mod forces;
mod history;
mod inspector;
mod log;
mod notices;
mod problems;
mod scripts;
mod source;
mod table;
mod toolbar;

pub use art::ArtBrowser;
pub use banner::Banner;
pub use battle::{battle, inspection};
pub use browser::Browser;
pub use forces::forces;
pub use history::history;
pub use inspector::{Excerpt, Inspector};
pub use log::{Bookmark, LogPanel};
pub use notices::notices;
pub use problems::Problems;
pub use scripts::{Console, States, Trace};
pub use source::{SourcePanel, SourceTarget};
pub use table::TablePanel;
pub use toolbar::{Toolbar, fire_event, menus, speed, view_menu};
