//! Where a ship's power goes.

use eframe::egui::{Align2, Rect, RichText, Role, Sense, TextStyle, Ui, WidgetInfo, vec2};
use fleet::{PlanOutcome, ShipPlan};

use crate::board::figure;
use crate::theme::{CORNER, Palette, ROW_HEIGHT};
use crate::words::tr;

/// The reserve, as a share of what specials leave in the pool.
pub fn share_kept(passage: &PlanOutcome) -> f64 {
    let pool = passage.power - passage.drawn;
    if pool > 0.0 { passage.reserve / pool } else { 0.0 }
}

/// One bar, split between specials, movement, guns and the reserve. The guns have all that the others leave.
pub fn bar(ui: &mut Ui, plan: &ShipPlan, passage: &PlanOutcome) {
    let (palette, mut moving, mut special) = (Palette::of(ui), 0.0, passage.drawn.max(0.0));
    for (action, leg) in plan.actions.iter().zip(&passage.legs).filter(|(action, _)| !super::is_fire(action)) {
        *if action.forward > 0 { &mut moving } else { &mut special } += leg.cost.max(0.0);
    }
    let runs = passage.legs.iter().filter(|leg| super::is_on_duty(plan) && leg.from.0 != leg.to.0);
    moving += runs.map(|leg| leg.cost.max(0.0)).sum::<f64>();
    let whole = passage.power - passage.drawn.min(0.0);
    let reserve = passage.reserve.min(whole - special - moving).max(0.0);
    let parts = [
        (tr("Specials"), special, palette.special),
        (tr("Movement"), moving, palette.info),
        (tr("Guns"), (whole - special - moving - reserve).max(0.0), palette.arc),
        (tr("Reserve"), reserve, palette.good),
    ];
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT * 0.8), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, tr("Power")));
    ui.painter().rect_filled(rect, CORNER, palette.well);
    let mut left = rect.left();
    for (_, amount, colour) in parts.iter().filter(|(_, amount, _)| *amount > 0.0) {
        let part = Rect::from_x_y_ranges(left..=left + rect.width() * (amount / whole) as f32, rect.y_range());
        ui.painter().rect_filled(part.shrink2(vec2(0.5, 0.0)), CORNER, *colour);
        if part.width() > 26.0 {
            let font = TextStyle::Small.resolve(ui.style());
            ui.painter().text(part.center(), Align2::CENTER_CENTER, figure(*amount), font, palette.ink_on(*colour));
        }
        left = part.right();
    }
    ui.horizontal_wrapped(|ui| {
        for (name, amount, colour) in parts.iter().skip(usize::from(special == 0.0)) {
            ui.label(RichText::new(format!("{name} {}", figure(*amount))).color(*colour));
        }
    });
}
