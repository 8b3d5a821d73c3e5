//! A game's title screen: go on with a game, or choose what to play.

use eframe::egui::{Align, Color32, FontId, Image, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::campaign::Opening;
use super::telling::{description, entry_name, remark};
use super::{Page, Pages};
use crate::command::Command;
use crate::scope::Scope;
use crate::session::Launch;
use crate::session::preview::Preview;
use crate::theme::{CORNER, GAP, NARROW_WIDTH, Palette};
use crate::widgets::{card, heading, main_button};
use crate::words::tr;

/// In points, with room for a title and a description on a narrow screen.
const LEAST_BANNER_HEIGHT: f32 = 170.0;
const USUAL_COLOUR: [u8; 3] = [0x3F, 0x6F, 0xB0];

/// The theme's picture, or its colour, under the game's name.
fn banner(ui: &mut Ui, scope: Scope<'_>) {
    let (width, theme) = (ui.available_width(), scope.theme());
    let (_, rect) = ui.allocate_space(vec2(width, (width / 4.0).max(LEAST_BANNER_HEIGHT)));
    let [red, green, blue] = theme.colour.map_or(USUAL_COLOUR, |colour| colour.rgb());
    ui.painter().rect_filled(
        rect,
        2.0 * CORNER,
        Color32::from_rgb(red, green, blue).lerp_to_gamma(Color32::BLACK, 0.6),
    );
    let is_narrow = width < NARROW_WIDTH;
    if let Some(art) = theme.art.and_then(|art| scope.picture(ui.ctx(), art.path())) {
        // It fills the banner, and loses some of its left if it must.
        let whole = art.texture.size_vec2();
        let part = rect.size() / (whole * (rect.size() / whole).max_elem());
        let shown = Rect::from_min_size([1.0 - part.x, (1.0 - part.y) / 2.0].into(), part);
        let tint = Color32::from_gray(if is_narrow { 110 } else { 255 });
        Image::new(&art.texture).uv(shown).tint(tint).corner_radius(2.0 * CORNER).paint_at(ui, rect);
        // The words must be read on any picture.
        let mut shade = eframe::egui::Mesh::default();
        shade.add_colored_rect(rect.with_max_x(rect.lerp_inside([0.6, 0.0]).x), Color32::TRANSPARENT);
        shade.vertices.iter_mut().step_by(2).for_each(|corner| corner.color = Color32::from_black_alpha(150));
        ui.painter().add(shade);
    }
    let [name, about] = scope.game().map_or(["Sandtable".into(), String::new()], |game| game.title().map(|it| tr(&it)));
    let words = rect.with_max_x(rect.left() + width * if is_narrow { 1.0 } else { 0.47 }).shrink(2.5 * GAP);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(words));
    ui.set_clip_rect(rect.intersect(ui.clip_rect()));
    ui.label(RichText::new(name).font(FontId::proportional(if is_narrow { 30.0 } else { 42.0 })).color(Color32::WHITE));
    ui.label(RichText::new(about).size(14.0).color(Color32::WHITE));
}

impl Pages {
    pub(super) fn home(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let (palette, mut commands) = (Palette::of(ui), Vec::new());
        banner(ui, scope);
        remark(ui, scope);
        self.saves.failure.as_ref().map(|failure| ui.colored_label(palette.error, failure));
        if scope.snapshot().is_none() {
            ui.weak(tr("Loading…"));
            return commands;
        }
        commands.extend(ui.horizontal_wrapped(|ui| self.ways_in(ui, scope)).inner);
        let mut column = |ui: &mut Ui, is_first: bool| {
            if is_first {
                commands.extend(self.campaigns(ui, scope));
                if !self.is_published {
                    heading(ui, tr("Games and mods"));
                    commands.extend(card(ui, |ui| self.library.show(ui, scope)));
                }
                return;
            }
            heading(ui, tr("Saved games"));
            commands.extend(ui.horizontal_wrapped(|ui| self.saves.profile_row(ui)).inner);
            commands.extend(self.saved_games(ui));
        };
        match ui.available_width() < NARROW_WIDTH {
            true => [true, false].into_iter().for_each(|is_first| column(ui, is_first)),
            false => ui.columns_const(|[new, old]| {
                [(new, true), (old, false)].into_iter().for_each(|(ui, it)| column(ui, it))
            }),
        }
        commands
    }

    /// The large buttons. The first is the one that most will want.
    fn ways_in(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        let mut is_first = true;
        let mut is_clicked = |name: String, help: String| {
            let words = RichText::new(name).size(17.0);
            let button =
                if std::mem::take(&mut is_first) { main_button(ui, words) } else { eframe::egui::Button::new(words) };
            ui.add(button.min_size(vec2(20.0, 5.0) * GAP)).on_hover_text(help).clicked()
        };
        let last = self
            .saves
            .games
            .iter()
            .find(|game| !game.is_foreign)
            .filter(|last| is_clicked(tr("Continue"), last.name.clone()));
        let mut launch = last.map(|last| Launch::Save(last.path.clone()));
        if let Some(id) = scope.theme().first_mission
            && is_clicked(tr("Learn to play"), description(scope, "scenarios", &id).unwrap_or_default())
        {
            launch = Some(Launch::Scenario(id.to_string()));
        }
        let help = tr("One battle, set up as you like, against the computer or a friend at this screen.");
        if is_clicked(tr("Set up a skirmish"), help) {
            self.page = Page::Skirmish;
        }
        launch.map(|launch| self.launch(launch))
    }

    fn campaigns(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        let game = scope.snapshot()?.game()?;
        let (mut ids, packs, mut command) = (game.campaigns(), game.packs(), None);
        // A mod's own come before its game's.
        ids.sort_by_key(|id| packs.iter().rev().position(|pack| id.split(':').next() == Some(pack)));
        if !ids.is_empty() {
            heading(ui, tr("Campaigns"));
        }
        for id in ids {
            let (name, progress) =
                (entry_name(scope, "campaigns", &id).unwrap_or_default(), self.saves.progress_in(&id));
            card(ui, |ui| {
                ui.strong(&name);
                description(scope, "campaigns", &id).map(|about| ui.label(about));
                ui.horizontal(|ui| {
                    let begin = match progress {
                        Some(path) => {
                            let resume =
                                ui.add(main_button(ui, tr("Continue"))).accessible_name(tr!("Continue {name}"));
                            command = command.take().or(resume.clicked().then(|| self.launch(Launch::Save(path))));
                            ui.button(tr("Begin again…"))
                        }
                        None => ui.add(main_button(ui, tr("Begin…"))),
                    };
                    if begin.accessible_name(tr!("Begin {name}")).clicked() {
                        self.page = Page::Campaign(Opening::of(scope, &id, self.seed.clone()));
                    }
                });
            });
        }
        command
    }

    fn saved_games(&mut self, ui: &mut Ui) -> Option<Command> {
        if self.saves.games.is_empty() {
            ui.weak(tr("A game is saved here each turn, and whenever you ask."));
        }
        ui.spacing_mut().item_spacing.y = GAP / 4.0;
        let (mut chosen, mut doomed) = (None, None);
        for game in &self.saves.games {
            let (name, path) = (&game.name, &game.path);
            let row = |ui: &mut Ui| {
                let menu = ui.menu_button("×", |ui| ui.button(tr("Delete this save for good")).clicked());
                menu.response.accessible_name(tr!("Delete {name}"));
                doomed = doomed.take().or(menu.inner.filter(|is_sure| *is_sure).map(|_| path.clone()));
                let version = (path.clone(), game.time);
                if ui
                    .vertical(|ui| self.previews.row(ui, version, Preview::of_save, [name, &game.age()]))
                    .inner
                    .clicked()
                {
                    chosen = Some(Launch::Save(path.clone()));
                }
            };
            ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Min), row));
        }
        if let Some(path) = doomed {
            self.saves.delete(&path);
        }
        chosen.map(|launch| self.launch(launch))
    }
}
