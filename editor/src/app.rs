//! The window: draws the panels, and carries out their commands.

use eframe::egui::{CentralPanel, Context, Frame, Ui, ViewportCommand};

use crate::board::Framing;
use crate::command::Command;
use crate::dock::{Dock, Pane};
use crate::panels::{Banner, Panels, Toolbar};
use crate::session::{Opening, Request, Session};
use crate::theme;

/// The editor, for eframe to run.
pub struct Editor {
    session: Session,
    toolbar: Toolbar,
    banner: Banner,
    dock: Dock,
    panels: Panels,
    title: String,
}

impl Editor {
    /// Starts to load in the background. It fails only if no thread can be started.
    pub fn new(context: &Context, opening: Opening) -> std::io::Result<Self> {
        theme::install(context);
        let context = context.clone();
        Ok(Self {
            session: Session::open(opening, move || context.request_repaint())?,
            toolbar: Toolbar::default(),
            banner: Banner::default(),
            dock: Dock::default(),
            panels: Panels::default(),
            title: String::new(),
        })
    }

    fn perform(&mut self, context: &Context, command: Command) {
        let session = &self.session;
        match command {
            Command::Reload => session.request(Request::Reload),
            Command::Quit => context.send_viewport_cmd(ViewportCommand::Close),
            Command::PlayOrPause => session.request(Request::PlayOrPause),
            Command::Step => {
                session.request(Request::Pause);
                session.request(Request::Step);
            }
            Command::Restart => session.request(Request::Restart),
            Command::NewSeed => session.request(Request::NewSeed),
            Command::Faster => session.request(Request::Faster),
            Command::Slower => session.request(Request::Slower),
            Command::SetSpeed(speed) => session.request(Request::Speed(speed)),
            Command::SetSeed(seed) => session.request(Request::Seed(seed)),
            Command::SetScenario(scenario) => {
                session.request(Request::Scenario(scenario));
                self.panels.board.camera.frame(Framing::Forces);
            }
            Command::FollowForces => self.panels.board.camera.frame(Framing::Forces),
            Command::WholeMap => self.panels.board.camera.frame(Framing::Map),
            Command::Theme(theme) => context.set_theme(theme),
            Command::ResetLayout => self.dock = Dock::default(),
            Command::ShowProblems => self.dock.reveal(Pane::Problems),
        }
        context.request_repaint();
    }
}

impl eframe::App for Editor {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.session.receive();
        if self.title != self.session.state.pack {
            self.title.clone_from(&self.session.state.pack);
            context.send_viewport_cmd(ViewportCommand::Title(format!("{} - Sandtable", self.title)));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let mut commands = Command::pressed(ui.ctx(), &self.session.state);
        commands.extend(self.toolbar.show(ui, &self.session.state));
        commands.extend(self.banner.show(ui, &self.session.state, self.dock.shows(Pane::Problems)));
        let docked = |ui: &mut Ui| self.dock.show(ui, &mut self.panels, &self.session);
        commands.extend(CentralPanel::default().frame(Frame::NONE).show(ui, docked).inner);
        for command in commands {
            self.perform(ui.ctx(), command);
        }
    }
}
