//! Where each panel is docked.

use eframe::egui::{CentralPanel, Color32, Frame, Id, Panel, RichText, Stroke, Style, Ui, Visuals, WidgetText, vec2};
use egui_tiles::{
    Behavior, Container, Linear, LinearDir, SimplificationOptions, TabState, Tile, TileId, Tiles, Tree, UiResponse,
};

use crate::command::{Command, MenuAction, Pane};
use crate::form::from_right;
use crate::panes::Panels;
use crate::scope::Scope;
use crate::theme::{GAP, PANEL_MARGIN, Palette};
use crate::widgets::Icon;

const GUEST_WIDTH: f32 = 360.0;

pub struct Dock {
    tree: Tree<Pane>,
    /// The wide panel that is in the tree's place.
    screen: Option<Pane>,
    /// The panels that have been asked for beside that, or beside a tall one.
    guests: Vec<Pane>,
}

impl Default for Dock {
    fn default() -> Self {
        use Pane::*;
        let mut tiles = Tiles::default();
        let groups: [&[Pane]; 5] = [
            &[Content],
            &[Battle, Table, Source, Balance],
            &[Log, Problems, History, Console, Hooks],
            &[Forces, Specials],
            &[Inspector],
        ];
        let [content, stage, story, forces, inspector] = groups.map(|panes| {
            let tabs = panes.iter().map(|&pane| tiles.insert_pane(pane)).collect();
            tiles.insert_tab_tile(tabs)
        });
        let below = tiles.insert_container(Linear::new_binary(LinearDir::Horizontal, [story, forces], 0.65));
        let middle = tiles.insert_container(Linear::new_binary(LinearDir::Vertical, [stage, below], 0.66));
        let mut columns = Linear::new(LinearDir::Horizontal, vec![content, middle, inspector]);
        for (column, share) in [(content, 0.55), (middle, 1.65), (inspector, 0.8)] {
            columns.shares.set_share(column, share);
        }
        let root = tiles.insert_container(columns);
        Self::of(Tree::new(Id::unique("dock"), root, tiles))
    }
}

impl Dock {
    fn of(tree: Tree<Pane>) -> Self {
        Self { tree, screen: None, guests: Vec::new() }
    }

    /// A layout that cannot be read, or that lacks a panel, gives way to the first one.
    pub fn restore(layout: &serde_json::Value) -> Self {
        let is_whole = |tree: &Tree<Pane>| {
            let has = |pane| tree.tiles.find_pane(&pane).is_some();
            tree.root().is_some()
                && MenuAction::all()
                    .all(|action| !matches!(action, MenuAction::Show(pane) if has(pane) == pane.is_wide()))
        };
        serde_json::from_value(layout.clone()).ok().filter(is_whole).map_or_else(Self::default, Self::of)
    }

    pub fn layout(&self) -> serde_json::Value {
        serde_json::to_value(&self.tree).unwrap_or_default()
    }

    /// Gives whether the user changed the layout too.
    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, scope: Scope<'_>) -> (Vec<Command>, bool) {
        let mut tabs = Tabs { panels, scope, palette: Palette::of(ui), commands: Vec::new(), is_edited: false };
        let Some(screen) = self.screen else {
            self.make_room();
            self.tree.ui(&mut tabs, ui);
            return (tabs.commands, tabs.is_edited);
        };
        if let Some(&guest) = self.guests.last() {
            Panel::right("guest").frame(Frame::NONE).default_size(GUEST_WIDTH).show(ui, |ui| {
                let title = |ui: &mut Ui| {
                    ui.strong(guest.words().0);
                    from_right(ui, |ui| Icon::Remove.button(ui, &format!("Close {}", guest.words().0)).clicked())
                };
                let bar = Frame::NONE.fill(tabs.palette.raised).inner_margin(vec2(GAP, GAP / 2.0));
                if Panel::top("guest's title").frame(bar).show(ui, |ui| ui.horizontal(title).inner).inner {
                    self.guests.clear();
                }
                CentralPanel::default().frame(Frame::NONE).show(ui, |ui| tabs.fill(ui, guest));
            });
        }
        CentralPanel::default().frame(Frame::NONE).show(ui, |ui| ui.push_id(screen as u8, |ui| tabs.fill(ui, screen)));
        (tabs.commands, tabs.is_edited)
    }

    /// The panels that are at the front of their tabs, and their tiles.
    fn fronts(&self) -> impl Iterator<Item = (TileId, Pane)> {
        let panes = self
            .tree
            .tiles
            .iter()
            .filter_map(|(&id, tile)| if let Tile::Pane(docked) = tile { Some((id, *docked)) } else { None });
        panes.filter(|(_, pane)| self.front_of(*pane) == Some(*pane))
    }

    /// Whether a wide panel is in front, for which the others make room.
    pub fn is_narrowed(&self) -> bool {
        self.screen.is_some()
    }

    /// The screen that is in front, or else the panel in the middle of the dock.
    pub fn stage(&self) -> Pane {
        self.screen.or(self.front_of(Pane::Battle)).unwrap_or(Pane::Battle)
    }

    /// The tile whose other panels give way to this one.
    fn room_of(&self, tile: TileId, pane: Pane) -> Option<TileId> {
        let tiles = &self.tree.tiles;
        let is_column = |holder: &TileId| matches!(tiles.get_container(*holder), Some(Container::Linear(own)) if own.dir == LinearDir::Vertical);
        tiles.parent_of(tiles.parent_of(tile)?).filter(|holder| pane.is_tall() && is_column(holder))
    }

    fn make_room(&mut self) {
        let claims: Vec<_> = self.fronts().filter_map(|(tile, pane)| Some((tile, self.room_of(tile, pane)?))).collect();
        self.guests.retain(|_| self.screen.is_some() || !claims.is_empty());
        let tiles = &self.tree.tiles;
        let holders = |tile| std::iter::successors(Some(tile), |&tile| tiles.parent_of(tile));
        let kept =
            claims.iter().map(|(tile, _)| *tile).chain(self.guests.iter().filter_map(|pane| tiles.find_pane(pane)));
        let kept: Vec<TileId> = kept.flat_map(holders).collect();
        let is_claimed = |tile| holders(tile).any(|holder| claims.iter().any(|(_, room)| *room == holder));
        let containers = tiles.iter().filter(|(_, tile)| tile.is_container());
        let sights: Vec<_> = containers.map(|(&tile, _)| (tile, kept.contains(&tile) || !is_claimed(tile))).collect();
        sights.into_iter().for_each(|(tile, is_visible)| self.tree.tiles.set_visible(tile, is_visible));
    }

    /// Whether a panel is at the front of its tabs.
    pub fn shows(&self, pane: Pane) -> bool {
        match self.screen {
            Some(screen) => screen == pane || self.guests.last() == Some(&pane),
            None => self.tree.tiles.find_pane(&pane).is_some_and(|tile| self.tree.active_tiles().contains(&tile)),
        }
    }

    /// The panel at the front of the tabs that this one is among.
    pub fn front_of(&self, pane: Pane) -> Option<Pane> {
        let tiles = &self.tree.tiles;
        let Container::Tabs(tabs) = tiles.get_container(tiles.parent_of(tiles.find_pane(&pane)?)?)? else {
            return None;
        };
        tiles.get_pane(&tabs.active?).copied()
    }

    /// Brings a panel into sight. One that is usually at the side of the dock goes beside a screen too.
    pub fn reveal(&mut self, pane: Pane) {
        let is_stage = pane.is_wide() || matches!(pane, Pane::Battle | Pane::Table | Pane::Source | Pane::Balance);
        if is_stage {
            self.screen = Some(pane).filter(|pane| pane.is_wide());
        }
        self.guests.retain(|other| *other != pane && !is_stage);
        self.guests.extend((!is_stage).then_some(pane));
        self.tree.make_active(|_, tile| matches!(tile, Tile::Pane(own) if *own == pane));
        self.make_room();
    }

    /// Goes back from a screen to the dock as it was.
    pub fn leave_screen(&mut self) {
        (self.screen, self.guests) = (None, Vec::new());
    }
}

struct Tabs<'a> {
    panels: &'a mut Panels,
    scope: Scope<'a>,
    palette: &'static Palette,
    commands: Vec<Command>,
    is_edited: bool,
}

impl Tabs<'_> {
    fn fill(&mut self, ui: &mut Ui, pane: Pane) {
        ui.painter().rect_filled(ui.max_rect(), 0.0, self.palette.panel);
        ui.shrink_clip_rect(ui.max_rect());
        let margin = if pane.is_wide() || matches!(pane, Pane::Battle | Pane::Source) { 0 } else { PANEL_MARGIN };
        Frame::NONE.inner_margin(margin).show(ui, |ui| self.panels.show(ui, pane, self.scope, &mut self.commands));
    }
}

impl Behavior<Pane> for Tabs<'_> {
    fn pane_ui(&mut self, ui: &mut Ui, _: TileId, pane: &mut Pane) -> UiResponse {
        self.fill(ui, *pane);
        UiResponse::None
    }

    fn top_bar_right_ui(&mut self, tiles: &Tiles<Pane>, ui: &mut Ui, _: TileId, tabs: &egui_tiles::Tabs, _: &mut f32) {
        let Some(pane) = tabs.active.and_then(|tile| tiles.get_pane(&tile)) else { return };
        ui.add_space(GAP / 4.0);
        let is_asked = Icon::Help.button(ui, &format!("The manual on {}", pane.words().0)).clicked();
        self.commands.extend(is_asked.then_some(Command::Read(pane.page())));
    }

    fn tab_title_for_pane(&mut self, pane: &Pane) -> WidgetText {
        let (state, title) = (self.scope.state, pane.words().0);
        match (pane, state.problems().next()) {
            (Pane::Problems, Some((worst, _))) => RichText::new(format!("{title} ({})", state.problems().count()))
                .color(self.palette.of_problem(worst))
                .into(),
            _ => title.into(),
        }
    }

    fn tab_bar_color(&self, _: &Visuals) -> Color32 {
        self.palette.beyond_map
    }

    fn tab_outline_stroke(&self, _: &Visuals, _: &Tiles<Pane>, _: TileId, _: &TabState) -> Stroke {
        Stroke::NONE
    }

    fn tab_text_color(&self, _: &Visuals, _: &Tiles<Pane>, _: TileId, state: &TabState) -> Color32 {
        if state.active { self.palette.strong } else { self.palette.faint }
    }

    fn on_edit(&mut self, _: egui_tiles::EditAction) {
        self.is_edited = true;
    }

    fn simplification_options(&self) -> SimplificationOptions {
        SimplificationOptions { all_panes_must_have_tabs: true, ..SimplificationOptions::default() }
    }

    fn gap_width(&self, _: &Style) -> f32 {
        3.0
    }
}
