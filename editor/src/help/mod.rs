//! The manual, in a window that floats over the work.

mod page;

use std::collections::HashMap;

use eframe::egui::{
    Align, Align2, Button, ColorImage, Context, Frame, Id, Image, Label, Layout, OpenUrl, Rect, RichText, ScrollArea,
    TextureHandle, TextureOptions, Ui, Window, vec2,
};

use self::page::{Block, Run};
use crate::theme::{CORNER, GAP, HEADING_FONT, HEADLINE_FONT, Palette};

const WIDTH: f32 = 520.0;
const CONTENTS: &str = "SUMMARY.md";

#[derive(Default)]
pub struct Help {
    /// The pages that have been read, the one in sight last. Empty while it is closed.
    trail: Vec<String>,
    blocks: Vec<Block>,
    /// The anchor that is yet to be scrolled to. An empty one is the top.
    sought: Option<String>,
    pictures: HashMap<String, Option<TextureHandle>>,
}

/// Gives the link that was clicked.
fn words(ui: &mut Ui, runs: &[Run]) -> Option<String> {
    let draw = |ui: &mut Ui, run: &Run| {
        let text = RichText::new(&run.text);
        let text = if run.is_strong { text.strong() } else { text };
        let text = if run.is_slanted { text.italics() } else { text };
        let text = if run.is_code { text.code() } else { text };
        let leads_on = |link: &&String| {
            link.starts_with("https://") || manual::file(link.split('#').next().unwrap_or(link)).is_some()
        };
        match run.link.as_ref().filter(leads_on) {
            Some(link) => ui.link(text).clicked().then(|| link.clone()),
            None => {
                ui.label(text);
                None
            }
        }
    };
    let line = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
        ui.set_row_height(2.0 * GAP);
        runs.iter().map(|run| draw(ui, run)).fold(None, Option::or)
    };
    ui.with_layout(Layout::left_to_right(Align::Min).with_main_wrap(true), line).inner
}

/// A column is wider the more words it has. A row that is out of sight only keeps its height.
fn table(ui: &mut Ui, rows: &[Vec<Vec<Run>>]) -> Option<String> {
    let letters = |cell: &Vec<Run>| cell.iter().map(|run| run.text.len()).sum::<usize>().clamp(8, 60) as f32;
    let share = |column: usize| rows.iter().take(20).filter_map(|row| row.get(column)).map(letters).fold(0.0, f32::max);
    let shares: Vec<f32> = (0..rows.first()?.len()).map(share).collect();
    let (room, mut clicked) = (ui.available_width() - GAP * (shares.len() + 1) as f32, None);
    for (place, row) in rows.iter().enumerate() {
        let id = ui.scope_id().with((std::ptr::from_ref(row), room as i32));
        let known = ui
            .data(|data| data.get_temp::<f32>(id))
            .map(|height| Rect::from_min_size(ui.cursor().min, vec2(room, height)));
        if let Some(rect) = known.filter(|rect| !ui.is_rect_visible(*rect)) {
            ui.advance_cursor_after_rect(rect);
            continue;
        }
        let fill = if place % 2 == 0 { Palette::of(ui).raised } else { Palette::of(ui).panel };
        let cells = |ui: &mut Ui| {
            for (cell, share) in row.iter().zip(&shares) {
                let width = room * share / shares.iter().sum::<f32>();
                let cell = |ui: &mut Ui| {
                    ui.set_width(width);
                    words(ui, cell)
                };
                clicked = ui
                    .allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), cell)
                    .inner
                    .or(clicked.take());
            }
        };
        let shown = Frame::NONE.fill(fill).inner_margin(GAP / 4.0).show(ui, |ui| ui.horizontal_top(cells));
        ui.data_mut(|data| data.insert_temp(id, shown.response.rect.height()));
    }
    clicked
}

fn texture(context: &Context, path: &str) -> Option<TextureHandle> {
    let pixels = image::load_from_memory(manual::file(path)?).ok()?.into_rgba8();
    let image = ColorImage::from_rgba_unmultiplied([pixels.width() as usize, pixels.height() as usize], &pixels);
    Some(context.load_texture(path, image, TextureOptions::LINEAR))
}

impl Help {
    /// By its path under `docs/`, perhaps with the anchor of a heading.
    pub fn open(&mut self, link: &str) {
        let (page, anchor) = link.split_once('#').unwrap_or((link, ""));
        if let Some(blocks) = page::read(page) {
            (self.blocks, self.sought) = (blocks, Some(anchor.to_owned()));
            self.trail.pop_if(|last| last == link);
            self.trail.push(link.to_owned());
        }
    }

    pub fn show(&mut self, context: &Context) {
        let (mut is_open, whole) = (!self.trail.is_empty(), context.content_rect());
        let window = Window::new("Manual").id(Id::unique("manual")).open(&mut is_open).collapsible(false);
        let window = window.pivot(Align2::RIGHT_TOP).default_pos(whole.right_top() + vec2(-GAP, 5.0 * GAP));
        let shown = window.default_size(vec2(WIDTH, 0.8 * whole.height())).show(context, |ui| {
            let turned = ui.horizontal(|ui| self.bar(ui)).inner;
            ui.separator();
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.page(ui)).inner.or(turned)
        });
        match shown.and_then(|shown| shown.inner).flatten() {
            _ if !is_open => self.trail.clear(),
            Some(link) if link.starts_with("https://") => context.open_url(OpenUrl::new_tab(link)),
            Some(link) => self.open(&link),
            None => {}
        }
    }

    fn bar(&mut self, ui: &mut Ui) -> Option<String> {
        let back = ui.add_enabled(self.trail.len() > 1, Button::new("Back")).accessible_name("The page before");
        let earlier = back.clicked().then(|| self.trail.pop().and(self.trail.pop())).flatten();
        earlier.or(ui.button("Contents").clicked().then(|| CONTENTS.to_owned()))
    }

    fn page(&mut self, ui: &mut Ui) -> Option<String> {
        ui.set_width(ui.available_width() - GAP);
        ui.spacing_mut().item_spacing.y = GAP * 0.75;
        let (sought, mut clicked) = (self.sought.take_if(|_| !ui.is_sizing_pass()), None);
        for (place, block) in self.blocks.iter().enumerate() {
            match block {
                Block::Heading(level, anchor, words) => {
                    ui.add_space(if place == 0 { 0.0 } else { GAP });
                    let font = if *level == 1 { HEADLINE_FONT } else { HEADING_FONT };
                    let heading = ui.label(RichText::new(words).font(font).strong());
                    if sought.as_ref().is_some_and(|sought| sought == anchor || (sought.is_empty() && place == 0)) {
                        heading.scroll_to_me(Some(Align::Min));
                    }
                }
                Block::Words(depth, bullet, runs) => {
                    let item = |ui: &mut Ui| {
                        if *depth > 0 {
                            let size = vec2(2.2 * GAP * *depth as f32, 2.0 * GAP);
                            let margin = ui.allocate_space(size).1;
                            ui.place(margin.with_min_x(margin.right() - 2.2 * GAP), Label::new(bullet));
                        }
                        ui.vertical(|ui| words(ui, runs)).inner
                    };
                    clicked = ui.horizontal_top(item).inner.or(clicked);
                }
                Block::Code(text) => {
                    let frame = Frame::NONE.fill(Palette::of(ui).well).corner_radius(CORNER).inner_margin(GAP);
                    let code = Label::new(RichText::new(text).monospace()).selectable(true).extend();
                    frame.show(ui, |ui| {
                        ScrollArea::horizontal().id_salt(place).auto_shrink([false, true]).show(ui, |ui| ui.add(code))
                    });
                }
                Block::Table(rows) => clicked = table(ui, rows).or(clicked),
                Block::Picture(path) => {
                    if let Some(picture) = self.pictures.entry(path.clone()).or_insert_with(|| texture(ui.ctx(), path))
                    {
                        ui.add(
                            Image::new(&*picture)
                                .max_width(ui.available_width())
                                .corner_radius(CORNER)
                                .alt_text("A picture of the window"),
                        );
                    }
                }
            }
        }
        clicked
    }
}
