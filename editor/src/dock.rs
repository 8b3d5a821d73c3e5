//! Which panels there are, and where each one is docked.

use eframe::egui::{Frame, RichText, Ui, WidgetText};
use egui_tiles::{Behavior, Linear, LinearDir, SimplificationOptions, Tile, TileId, Tiles, Tree, UiResponse};

use crate::command::Command;
use crate::panels::{self, Panels};
use crate::session::Session;
use crate::theme::{PANEL_MARGIN, Palette};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Map,
    Forces,
    Log,
    Problems,
}

pub struct Dock(Tree<Pane>);

impl Default for Dock {
    fn default() -> Self {
        let mut tiles = Tiles::default();
        let [map, forces, log, problems] =
            [Pane::Map, Pane::Forces, Pane::Log, Pane::Problems].map(|pane| tiles.insert_pane(pane));
        let mut split = |way, halves, share| tiles.insert_container(Linear::new_binary(way, halves, share));
        let below = split(LinearDir::Horizontal, [log, problems], 0.66);
        let left = split(LinearDir::Vertical, [map, below], 0.68);
        let root = split(LinearDir::Horizontal, [left, forces], 0.77);
        Self(Tree::new(eframe::egui::Id::unique("dock"), root, tiles))
    }
}

impl Dock {
    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, session: &Session) -> Vec<Command> {
        let mut tabs = Tabs { panels, session, palette: Palette::of(ui), commands: Vec::new() };
        self.0.ui(&mut tabs, ui);
        tabs.commands
    }

    /// Whether a panel is at the front of its tabs.
    pub fn shows(&self, pane: Pane) -> bool {
        self.0.tiles.find_pane(&pane).is_some_and(|tile| self.0.active_tiles().contains(&tile))
    }

    /// Brings a panel to the front of its tabs.
    pub fn reveal(&mut self, pane: Pane) {
        self.0.make_active(|_, tile| matches!(tile, Tile::Pane(own) if *own == pane));
    }
}

struct Tabs<'a> {
    panels: &'a mut Panels,
    session: &'a Session,
    palette: &'static Palette,
    commands: Vec<Command>,
}

impl Behavior<Pane> for Tabs<'_> {
    fn pane_ui(&mut self, ui: &mut Ui, _: TileId, pane: &mut Pane) -> UiResponse {
        let (Panels { board, log, problems }, state) = (&mut *self.panels, &self.session.state);
        ui.painter().rect_filled(ui.max_rect(), 0.0, self.palette.panel);
        let margin = if *pane == Pane::Map { 0 } else { PANEL_MARGIN };
        Frame::NONE.inner_margin(margin).show(ui, |ui| match pane {
            Pane::Map => self.commands.extend(panels::battle(ui, state, board)),
            Pane::Forces => panels::forces(ui, state, board),
            Pane::Log => log.show(ui, &self.session.log),
            Pane::Problems => problems.show(ui, state),
        });
        UiResponse::None
    }

    fn tab_title_for_pane(&mut self, pane: &Pane) -> WidgetText {
        let problems = || self.session.state.problems();
        match pane {
            Pane::Map => "Map".into(),
            Pane::Forces => "Forces".into(),
            Pane::Log => "Log".into(),
            Pane::Problems => match problems().next() {
                Some(worst) => {
                    let colour = if worst.is_error() { self.palette.error } else { self.palette.warning };
                    RichText::new(format!("Problems ({})", problems().count())).color(colour).into()
                }
                None => "Problems".into(),
            },
        }
    }

    fn simplification_options(&self) -> SimplificationOptions {
        SimplificationOptions { all_panes_must_have_tabs: true, ..SimplificationOptions::default() }
    }

    fn gap_width(&self, _: &eframe::egui::Style) -> f32 {
        3.0
    }
}
