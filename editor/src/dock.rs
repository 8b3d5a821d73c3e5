//! Where each panel is docked.

use eframe::egui::{Color32, Frame, Id, RichText, Stroke, Style, Ui, Visuals, WidgetText};
use egui_tiles::{
    Behavior, Container, Linear, LinearDir, SimplificationOptions, TabState, Tile, TileId, Tiles, Tree, UiResponse,
};

use crate::command::{Command, MenuAction, Pane};
use crate::panes::Panels;
use crate::scope::Scope;
use crate::theme::{PANEL_MARGIN, Palette};

/// With the panels that have been asked for beside the wide or tall one that is in front.
pub struct Dock(Tree<Pane>, Vec<Pane>);

impl Default for Dock {
    fn default() -> Self {
        use Pane::*;
        let mut tiles = Tiles::default();
        let groups: [&[Pane]; 5] = [
            &[Content],
            &[Battle, Builder, Painter, Planner, Designer, Replay, Table, Source, Balance],
            &[Log, Problems, Console, Hooks],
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
        Self(Tree::new(Id::unique("dock"), root, tiles), Vec::new())
    }
}

impl Dock {
    /// A layout that cannot be read, or that lacks a panel, gives way to the first one.
    pub fn restore(layout: &serde_json::Value) -> Self {
        let is_whole = |tree: &Tree<Pane>| {
            let has = |pane| tree.tiles.find_pane(&pane).is_some();
            tree.root().is_some()
                && MenuAction::all().all(|action| !matches!(action, MenuAction::Show(pane) if !has(pane)))
        };
        serde_json::from_value(layout.clone())
            .ok()
            .filter(is_whole)
            .map_or_else(Self::default, |tree| Self(tree, Vec::new()))
    }

    pub fn layout(&self) -> serde_json::Value {
        serde_json::to_value(&self.0).unwrap_or_default()
    }

    /// Gives whether the user changed the layout too.
    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, scope: Scope<'_>) -> (Vec<Command>, bool) {
        let mut tabs = Tabs { panels, scope, palette: Palette::of(ui), commands: Vec::new(), is_edited: false };
        self.make_room();
        let was_narrowed = self.is_narrowed();
        self.0.ui(&mut tabs, ui);
        if was_narrowed != self.is_narrowed() {
            self.1.clear();
        }
        (tabs.commands, tabs.is_edited)
    }

    /// The panels that are at the front of their tabs, and their tiles.
    fn fronts(&self) -> impl Iterator<Item = (TileId, Pane)> {
        let panes = self
            .0
            .tiles
            .iter()
            .filter_map(|(&id, tile)| if let Tile::Pane(docked) = tile { Some((id, *docked)) } else { None });
        panes.filter(|(_, pane)| self.front_of(*pane) == Some(*pane))
    }

    /// Whether a wide panel is in front, for which the others make room.
    pub fn is_narrowed(&self) -> bool {
        self.fronts().any(|(_, pane)| pane.is_wide())
    }

    /// The tile whose other panels give way to this one.
    fn room_of(&self, tile: TileId, pane: Pane) -> Option<TileId> {
        let tiles = &self.0.tiles;
        let is_column = |holder: &TileId| matches!(tiles.get_container(*holder), Some(Container::Linear(own)) if own.dir == LinearDir::Vertical);
        match pane.is_wide() {
            true => self.0.root(),
            false => tiles.parent_of(tiles.parent_of(tile)?).filter(|holder| pane.is_tall() && is_column(holder)),
        }
    }

    fn make_room(&mut self) {
        let claims: Vec<_> = self.fronts().filter_map(|(tile, pane)| Some((tile, self.room_of(tile, pane)?))).collect();
        self.1.retain(|_| !claims.is_empty());
        let tiles = &self.0.tiles;
        let holders = |tile| std::iter::successors(Some(tile), |&tile| tiles.parent_of(tile));
        let kept = claims.iter().map(|(tile, _)| *tile).chain(self.1.iter().filter_map(|pane| tiles.find_pane(pane)));
        let kept: Vec<TileId> = kept.flat_map(holders).collect();
        let is_claimed = |tile| holders(tile).any(|holder| claims.iter().any(|(_, room)| *room == holder));
        let containers = tiles.iter().filter(|(_, tile)| tile.is_container());
        let sights: Vec<_> = containers.map(|(&tile, _)| (tile, kept.contains(&tile) || !is_claimed(tile))).collect();
        sights.into_iter().for_each(|(tile, is_visible)| self.0.tiles.set_visible(tile, is_visible));
    }

    /// Whether a panel is at the front of its tabs.
    pub fn shows(&self, pane: Pane) -> bool {
        self.0.tiles.find_pane(&pane).is_some_and(|tile| self.0.active_tiles().contains(&tile))
    }

    /// The panel at the front of the tabs that this one is among.
    pub fn front_of(&self, pane: Pane) -> Option<Pane> {
        let tiles = &self.0.tiles;
        let Container::Tabs(tabs) = tiles.get_container(tiles.parent_of(tiles.find_pane(&pane)?)?)? else {
            return None;
        };
        tiles.get_pane(&tabs.active?).copied()
    }

    /// Brings a panel to the front of its tabs.
    pub fn reveal(&mut self, pane: Pane) {
        let was_narrowed = self.is_narrowed();
        self.0.make_active(|_, tile| matches!(tile, Tile::Pane(own) if *own == pane));
        let starts_afresh = pane.is_wide() || was_narrowed != self.is_narrowed();
        self.1.retain(|other| *other != pane && !starts_afresh);
        self.1.push(pane);
        self.make_room();
    }
}

struct Tabs<'a> {
    panels: &'a mut Panels,
    scope: Scope<'a>,
    palette: &'static Palette,
    commands: Vec<Command>,
    is_edited: bool,
}

impl Behavior<Pane> for Tabs<'_> {
    fn pane_ui(&mut self, ui: &mut Ui, _: TileId, pane: &mut Pane) -> UiResponse {
        ui.painter().rect_filled(ui.max_rect(), 0.0, self.palette.panel);
        ui.shrink_clip_rect(ui.max_rect());
        let margin = if pane.is_wide() || matches!(pane, Pane::Battle | Pane::Source) { 0 } else { PANEL_MARGIN };
        Frame::NONE.inner_margin(margin).show(ui, |ui| self.panels.show(ui, *pane, self.scope, &mut self.commands));
        UiResponse::None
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
