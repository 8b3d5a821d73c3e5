//! The parts of the window. Each draws what its scope holds, and returns the commands that the user gave.

pub mod arithmetic;
mod banner;
mod battle;
mod browser;
pub mod card;
mod forces;
mod inspector;
mod log;
mod notices;
mod problems;
mod scripts;
mod source;
mod table;
mod toolbar;

use eframe::egui::Ui;

pub use banner::Banner;
pub use battle::{battle, inspection};
pub use inspector::Excerpt;
pub use log::Bookmark;
pub use log::LogPanel;
pub use notices::notices;
pub use source::SourceTarget;
pub use toolbar::{Toolbar, menus, speed, view_menu};

use crate::board::Board;
use crate::command::{Command, Pane};
use crate::play::{self, GameScreen};
use crate::scope::Scope;

/// What the docked panels remember between frames.
#[derive(Default)]
pub struct Panels {
    pub board: Board,
    pub browser: browser::Browser,
    pub game: GameScreen,
    pub designer: crate::designer::Designer,
    pub replay: crate::replay::Replay,
    pub inspector: inspector::Inspector,
    pub painter: crate::painter::Painter,
    pub planner: crate::planner::Planner,
    pub source: source::SourcePanel,
    pub table: table::TablePanel,
    pub balance: crate::balance::Balance,
    console: scripts::Console,
    pub log: log::LogPanel,
    problems: problems::Problems,
    states: scripts::States,
    trace: scripts::Trace,
}

impl Panels {
    pub fn show(&mut self, ui: &mut Ui, pane: Pane, scope: Scope<'_>, commands: &mut Vec<Command>) {
        match pane {
            Pane::Content => commands.extend(self.browser.show(ui, scope)),
            Pane::Inspector => commands.extend(self.inspector.show(ui, scope)),
            Pane::Battle if play::is_under_way(scope.state) => {
                commands.extend(play::ongoing(ui, scope, &mut self.game, &mut self.board, true))
            }
            Pane::Battle => commands.extend(battle::battle(ui, scope, &mut self.board)),
            Pane::Painter => commands.extend(self.painter.show(ui, scope)),
            Pane::Planner => commands.extend(self.planner.show(ui, scope)),
            Pane::Designer => commands.extend(self.designer.show(ui, scope)),
            Pane::Replay => commands.extend(self.replay.show(ui, scope)),
            Pane::Table => commands.extend(self.table.show(ui, scope)),
            Pane::Balance => commands.extend(self.balance.show(ui, scope)),
            Pane::Source => commands.extend(self.source.show(ui, scope)),
            Pane::Problems => commands.extend(self.problems.show(ui, scope)),
            Pane::Log => self.log.show(ui, &scope.session.log),
            Pane::Forces => commands.extend(forces::forces(ui, scope, &mut self.board)),
            Pane::Console => commands.extend(self.console.show(ui, scope)),
            Pane::Specials => self.states.show(ui, scope),
            Pane::Hooks => self.trace.show(ui, scope),
        }
    }
}
