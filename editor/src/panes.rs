//! Every panel that can be docked, and which of them draws each pane.

use eframe::egui::Ui;

use crate::board::Board;
use crate::command::{Command, Pane};
use crate::panels;
use crate::play::{self, GameScreen};
use crate::scope::Scope;

/// What the docked panels remember between frames.
#[derive(Default)]
pub struct Panels {
    pub board: Board,
    pub browser: panels::Browser,
    pub game: GameScreen,
    pub designer: crate::designer::Designer,
    pub replay: crate::replay::Replay,
    pub inspector: panels::Inspector,
    pub painter: crate::painter::Painter,
    pub planner: crate::planner::Planner,
    pub source: panels::SourcePanel,
    pub table: panels::TablePanel,
    pub balance: crate::balance::Balance,
    console: panels::Console,
    pub log: panels::LogPanel,
    problems: panels::Problems,
    states: panels::States,
    trace: panels::Trace,
}

impl Panels {
    pub fn show(&mut self, ui: &mut Ui, pane: Pane, scope: Scope<'_>, commands: &mut Vec<Command>) {
        match pane {
            Pane::Content => commands.extend(self.browser.show(ui, scope)),
            Pane::Inspector => commands.extend(self.inspector.show(ui, scope)),
            Pane::Battle if play::is_under_way(scope.state) => {
                commands.extend(play::ongoing(ui, scope, &mut self.game, &mut self.board, true))
            }
            Pane::Battle => commands.extend(panels::battle(ui, scope, &mut self.board)),
            Pane::Painter => commands.extend(self.painter.show(ui, scope)),
            Pane::Planner => commands.extend(self.planner.show(ui, scope)),
            Pane::Designer => commands.extend(self.designer.show(ui, scope)),
            Pane::Replay => commands.extend(self.replay.show(ui, scope)),
            Pane::Table => commands.extend(self.table.show(ui, scope)),
            Pane::Balance => commands.extend(self.balance.show(ui, scope)),
            Pane::Source => commands.extend(self.source.show(ui, scope)),
            Pane::Problems => commands.extend(self.problems.show(ui, scope)),
            Pane::Log => self.log.show(ui, &scope.session.log),
            Pane::Forces => commands.extend(panels::forces(ui, scope, &mut self.board)),
            Pane::Console => commands.extend(self.console.show(ui, scope)),
            Pane::Specials => self.states.show(ui, scope),
            Pane::Hooks => self.trace.show(ui, scope),
        }
    }
}
