//! An entry's card, which is the same in the handbook and wherever a piece is bought, built or pointed at.

use std::sync::Arc;

use eframe::egui::{Button, Grid, Id, Response, RichText, Ui, Vec2};
use game::handbook::{Card, Table};

use super::Handbook;
use crate::art::{Pose, UNOWNED};
use crate::panels;
use crate::play::telling::section;
use crate::scope::Scope;
use crate::theme::{GAP, HEADING_FONT, TOOLTIP_WIDTH};
use crate::words::tr;

const PICTURE_SIZE: f32 = 64.0;

/// It is made once for each load and each battle.
pub fn of(ui: &Ui, scope: Scope<'_>, kind: &str, id: &str) -> Option<Arc<Card>> {
    let (key, state) = (Id::unique(("card", kind, id)), scope.state);
    let stamp = Id::unique((state.loads, state.battles, &state.setup.packs, &state.setup.own));
    let kept = ui.data(|data| data.get_temp::<(Id, Arc<Card>)>(key)).filter(|(made, _)| *made == stamp);
    let card = kept.map(|(_, card)| card).or_else(|| scope.game()?.card(kind, id).map(Arc::new))?;
    ui.data_mut(|data| data.insert_temp(key, (stamp, card.clone())));
    Some(card)
}

/// All but its tables.
pub fn show(ui: &mut Ui, scope: Scope<'_>, card: &Card) {
    ui.horizontal_top(|ui| {
        if let Some(picture) = card.art.as_ref().and_then(|file| scope.picture(ui.ctx(), file)) {
            let colour =
                card.colour.map_or(UNOWNED, |[red, green, blue]| eframe::egui::Color32::from_rgb(red, green, blue));
            let (_, rect) = ui.allocate_space(Vec2::splat(PICTURE_SIZE));
            // Of a row of pictures, the first.
            let count = picture.variants() as f32;
            let centre = rect.center() + Vec2::X * PICTURE_SIZE * (count - 1.0) / 2.0;
            picture.paint(&ui.painter_at(rect), Pose::upright(centre, PICTURE_SIZE * count), colour);
        }
        ui.vertical(|ui| {
            ui.label(RichText::new(tr(&card.name)).font(HEADING_FONT).strong());
            (!card.description.is_empty()).then(|| ui.label(tr(&card.description)));
        });
    });
    figures(ui, card);
    card.rules.iter().for_each(|rule| panels::card::rule(ui, rule));
}

pub fn figures(ui: &mut Ui, card: &Card) {
    let width = ui.available_width().min(2.0 * TOOLTIP_WIDTH) / 2.0 - GAP;
    Grid::new(("figures", card.name.as_str())).striped(true).max_col_width(width).spacing([2.0 * GAP, 2.0]).show(
        ui,
        |ui| {
            for [caption, value] in &card.figures {
                ui.weak(tr(caption));
                ui.label(tr(value));
                ui.end_row();
            }
        },
    );
    card.traits.iter().for_each(|words| drop(ui.label(tr(words))));
}

pub fn table(ui: &mut Ui, table: &Table) {
    section(ui, tr(&table.title));
    Grid::new(table.title.as_str()).striped(true).spacing([2.0 * GAP, 2.0]).show(ui, |ui| {
        for (place, row) in table.rows.iter().enumerate() {
            row.iter().for_each(|words| drop(if place == 0 { ui.weak(tr(words)) } else { ui.label(tr(words)) }));
            ui.end_row();
        }
    });
}

/// Shows an entry's card while a widget is pointed at.
pub fn on_hover(response: Response, scope: Scope<'_>, kind: &str, id: &str) -> Response {
    response.on_hover_ui(|ui| {
        if let Some(card) = of(ui, scope, kind, id) {
            show(ui, scope, &card);
            card.tables.iter().take(1).for_each(|first| table(ui, first));
        }
    })
}

/// A small button that opens the handbook at an entry.
pub fn link(ui: &mut Ui, scope: Scope<'_>, kind: &str, id: &str, name: &str) {
    let button = ui.add(Button::new("?")).accessible_name(tr!("About {name}"));
    if on_hover(button, scope, kind, id).clicked() {
        Handbook::ask(ui, Some((kind.into(), id.into())));
    }
}
