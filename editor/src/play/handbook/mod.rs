//! The handbook in the window: every card of the game, to search and to read, and the keys.

pub mod card;
mod controls;

use eframe::egui::{Frame, Id, Key, Modal, ScrollArea, Ui, vec2};
use game::Game;
use game::handbook::{Chapter, Table};

use super::keys::is_pressed;
use super::telling::section;
use crate::background::BackgroundTask;
use crate::form::from_right;
use crate::scope::Scope;
use crate::theme::{GAP, NARROW_WIDTH, PAGE_WIDTH};
use crate::widgets::{ListRow, Query, heading, text_field};
use crate::words::tr;

const INDEX_WIDTH: f32 = 220.0;

/// An entry's kind and id, or `None` for the keys.
type Page = Option<(String, String)>;

#[derive(Default)]
pub struct Handbook {
    is_open: bool,
    page: Page,
    /// On a narrow screen, whether the index is shown in place of the page.
    shows_index: bool,
    search: String,
    chapters: Vec<Chapter>,
    /// The count of loads that those were listed at.
    loads: Option<u64>,
    /// The matchups of the page, once they have been asked for.
    weighing: Option<BackgroundTask<Option<Table>>>,
    matchups: Option<Table>,
}

impl Handbook {
    /// Has it open, from anywhere in the window.
    pub fn ask(ui: &Ui, page: Page) {
        ui.data_mut(|data| data.insert_temp(Id::unique("handbook page"), page));
        ui.ctx().request_repaint();
    }

    fn turn_to(&mut self, page: Page) {
        (self.page, self.shows_index, self.weighing, self.matchups) = (page, false, None, None);
    }

    pub fn show(&mut self, ui: &Ui, scope: Scope<'_>) {
        let asked = ui.data_mut(|data| data.remove_temp::<Page>(Id::unique("handbook page")));
        if let Some(page) = asked.or_else(|| is_pressed(ui, Key::F1).then_some(None)) {
            *self = Self { is_open: true, shows_index: page.is_none(), page, ..Self::default() };
        }
        let Some(game) = scope.game().filter(|_| self.is_open) else { return };
        if self.loads.replace(scope.state.loads) != self.loads {
            (self.chapters, self.weighing) = (game.chapters(), None);
        }
        let size = (ui.ctx().content_rect().size() - vec2(5.0, 8.0) * GAP).min(vec2(PAGE_WIDTH, PAGE_WIDTH));
        let frame = Frame::popup(ui.style()).inner_margin(1.5 * GAP);
        let modal = Modal::new(Id::unique("handbook")).frame(frame).show(ui.ctx(), |ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            let is_narrow = size.x < NARROW_WIDTH;
            ui.horizontal(|ui| {
                heading(ui, tr("Handbook"));
                from_right(ui, |ui| {
                    self.is_open = !(ui.button(tr("Close")).clicked() || is_pressed(ui, Key::F1));
                    is_narrow.then(|| ui.toggle_value(&mut self.shows_index, tr("Contents")));
                });
            });
            ui.separator();
            let height = ui.available_height();
            ui.horizontal_top(|ui| {
                let (has_index, has_page) = (self.shows_index || !is_narrow, !self.shows_index || !is_narrow);
                let width = if is_narrow { size.x } else { INDEX_WIDTH };
                has_index.then(|| ui.allocate_ui(vec2(width, height), |ui| ui.vertical(|ui| self.index(ui))));
                let area = ScrollArea::vertical().id_salt(&self.page).auto_shrink(false).min_scrolled_height(height);
                has_page.then(|| ui.vertical(|ui| area.max_height(height).show(ui, |ui| self.read(ui, scope, game))));
            });
        });
        self.is_open &= !modal.should_close();
    }

    fn index(&mut self, ui: &mut Ui) {
        text_field(ui, &mut self.search, &tr("Search the handbook"));
        let (query, mut chosen) = (Query::new(&self.search), None);
        ScrollArea::vertical().id_salt("index").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut row = |ui: &mut Ui, name: &str, page: Page| {
                if (ListRow { name, is_selected: self.page == page, ..ListRow::default() }).show(ui).clicked() {
                    chosen = Some(page);
                }
            };
            row(ui, &tr("Keys"), None);
            for chapter in &self.chapters {
                let entries = chapter.entries.iter().map(|(id, name)| (id, tr(name)));
                for (place, (id, name)) in entries.filter(|(_, name)| query.matches(&[name])).enumerate() {
                    (place == 0).then(|| section(ui, tr(&chapter.title)));
                    row(ui, &name, Some((chapter.kind.into(), id.clone())));
                }
            }
        });
        chosen.into_iter().for_each(|page| self.turn_to(page));
    }

    fn read(&mut self, ui: &mut Ui, scope: Scope<'_>, game: &Game) {
        let Some((kind, id)) = self.page.clone() else { return controls::show(ui, game.engine_kind()) };
        let Some(shown) = card::of(ui, scope, &kind, &id) else { return };
        card::show(ui, scope, &shown);
        let game = game.clone();
        let start = || BackgroundTask::start(ui.ctx(), move || game.matchups(&kind, &id));
        if let Some(table) = self.weighing.get_or_insert_with(start).take() {
            self.matchups = table;
        }
        for table in shown.tables.iter().chain(&self.matchups) {
            ScrollArea::horizontal().id_salt(table.title.as_str()).show(ui, |ui| card::table(ui, table));
        }
    }
}
