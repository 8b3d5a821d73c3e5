//! Every panel that can be docked, and which of them draws each pane.

use eframe::egui::{CentralPanel, Frame, Panel, Ui};

use crate::board::Board;
use crate::command::{Command, Pane};
use crate::panels;
use crate::play::{self, GameScreen};
use crate::scope::Scope;
use crate::theme::{PANEL_MARGIN, Palette};

const BUILDER_WIDTH: f32 = 640.0;
const NARROW_BUILDER_WIDTH: f32 = 420.0;
const LOG_HEIGHT: f32 = 170.0;

/// What the docked panels remember between frames.
#[derive(Default)]
pub struct Panels {
    pub board: Board,
    pub browser: panels::Browser,
    pub builder: crate::builder::Builder,
    pub game: GameScreen,
    pub designer: crate::designer::Designer,
    pub faction: crate::faction::FactionPage,
    art: panels::ArtBrowser,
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
            Pane::Builder if self.builder.is_at_work(scope) => {
                let frame = Frame::NONE.fill(Palette::of(ui).panel).inner_margin(PANEL_MARGIN);
                // A person's battle needs more room, and has its own log.
                let is_played = play::is_under_way(scope.state);
                let page = if is_played { Panel::left("narrow builder") } else { Panel::left("builder") };
                let page = page.default_size(if is_played { NARROW_BUILDER_WIDTH } else { BUILDER_WIDTH }).frame(frame);
                page.show(ui, |ui| commands.extend(self.builder.show(ui, scope)));
                if !is_played {
                    let log = Panel::bottom("builder's log").default_size(LOG_HEIGHT).resizable(true).frame(frame);
                    log.show(ui, |ui| self.show(ui, Pane::Log, scope, commands));
                }
                CentralPanel::default().frame(Frame::NONE).show(ui, |ui| self.show(ui, Pane::Battle, scope, commands));
            }
            Pane::Builder => commands.extend(self.builder.show(ui, scope)),
            Pane::Painter => commands.extend(self.painter.show(ui, scope)),
            Pane::Planner => commands.extend(self.planner.show(ui, scope)),
            Pane::Designer => commands.extend(self.designer.show(ui, scope)),
            Pane::Faction => commands.extend(self.faction.show(ui, scope)),
            Pane::Art => commands.extend(self.art.show(ui, scope)),
            Pane::History => commands.extend(panels::history(ui, scope)),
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
