//! Buying a side's force.

use eframe::egui::{Button, Grid, ProgressBar, Ui};
use game::{Game, Occupant};

use super::DraftSkirmish;
use crate::play::handbook::card;
use crate::scope::Scope;
use crate::theme::{CORNER, GAP, Palette};
use crate::words::tr;

/// The computer spends a new budget by itself.
pub fn refill_if_unasked(game: &Game, draft: &mut DraftSkirmish, side: usize) {
    let Some(seat) = draft
        .skirmish
        .seats
        .get(side)
        .filter(|seat| seat.force.is_some() && seat.occupant != Occupant::Person)
        .cloned()
    else {
        return;
    };
    let budget = draft.budget;
    let force = draft.market(game, &seat.faction).fill(budget);
    draft.skirmish.seats.get_mut(side).into_iter().for_each(|seat| seat.force = Some(force.clone()));
}

pub fn show(ui: &mut Ui, scope: Scope<'_>, game: &Game, draft: &mut DraftSkirmish, side: usize) -> Option<()> {
    let (seat, budget, number) = (draft.skirmish.seats.get(side)?.clone(), draft.budget, side + 1);
    let (mut force, palette) = (seat.force?, Palette::of(ui));
    let market = draft.market(game, &seat.faction);
    let spent = market.price(&force);
    ui.horizontal(|ui| {
        if ui.button(tr("Buy for me")).clicked() {
            force = market.fill(budget);
        }
        if ui.button(tr("Sell all")).accessible_name(tr!("Sell all of side {number}")).clicked() {
            force.clear();
        }
        let fill = palette.tinted(if spent > budget { palette.error } else { palette.info }, 0.5);
        let bar = ProgressBar::new(spent as f32 / budget.max(1) as f32).corner_radius(CORNER).fill(fill);
        ui.add(bar.text(tr!("{spent} of {budget} spent")));
    });
    Grid::new("wares").striped(true).min_col_width(2.0 * GAP).show(ui, |ui| {
        for item in &market.items {
            let (count, name, price) = (force.entry(item.id.clone()).or_default(), tr(&item.name), item.price);
            let can_buy = spent + price <= budget && item.limit.is_none_or(|limit| i64::from(*count) < limit);
            let less = ui.add_enabled(*count > 0, Button::new("-")).accessible_name(tr!("Side {number} sells {name}"));
            ui.colored_label(if *count > 0 { palette.strong } else { palette.faint }, count.to_string());
            let more = ui.add_enabled(can_buy, Button::new("+")).accessible_name(tr!("Side {number} buys {name}"));
            *count += i32::from(more.clicked()) - i32::from(less.clicked());
            let kind = if game.engine_kind() == game::EngineKind::Fleet { "ships" } else { "units" };
            card::on_hover(ui.label(&name), scope, kind, &item.id);
            card::link(ui, scope, kind, &item.id, &name);
            let floor = item.floor;
            let terms = [
                Some(tr!("{price} each")),
                item.limit.map(|limit| tr!("{limit} at most")),
                (floor > price).then(|| tr!("in a force of {floor} or more")),
            ];
            ui.weak(terms.into_iter().flatten().collect::<Vec<_>>().join(", "));
            ui.end_row();
        }
    });
    force.retain(|_, count| *count > 0);
    draft.skirmish.seats.get_mut(side)?.force = Some(force);
    None
}
