//! The player's pieces between missions: repair them, buy more, and pick who fights.

use eframe::egui::{Button, Checkbox, Grid, ProgressBar, ScrollArea, Ui, Vec2};
use game::campaign::{Stage, Step, Veteran, View};

use crate::art::Pose;
use crate::scope::Scope;
use crate::theme::{CORNER, GAP, GAUGE_WIDTH, Palette, ROW_HEIGHT};
use crate::widgets::heading;
use crate::words::tr;

/// What it needs to show everything.
pub fn height(view: &View) -> f32 {
    (view.roster.len() + 3 + view.recruits.len().div_ceil(4)) as f32 * (ROW_HEIGHT + GAP / 2.0) + 2.0 * GAP
}

pub fn show(ui: &mut Ui, scope: Scope<'_>, view: &View) -> Option<Step> {
    let (points, is_open, mut step) = (view.points, view.stage == Stage::Briefing, None);
    let picked = view.roster.iter().filter(|member| member.deploys && !member.is_required).count();
    let can_pick = is_open && scope.state.mission_has_battle;
    ui.horizontal_wrapped(|ui| {
        heading(ui, tr("Your forces"));
        if points != 0 || !view.recruits.is_empty() {
            ui.colored_label(Palette::of(ui).good, tr!("Points to spend: {points}"));
        }
        view.most_deployed
            .filter(|_| can_pick)
            .map(|most| ui.label(tr!("Picked for this mission: {picked} of {most}")));
    });
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        if is_open && !view.recruits.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for recruit in &view.recruits {
                    let (name, price) = (tr(&recruit.name), recruit.price);
                    if ui.add_enabled(price <= points, Button::new(tr!("Buy {name} for {price}"))).clicked() {
                        step = Some(Step::Buy { recruit: recruit.id.clone() });
                    }
                    crate::play::handbook::card::link(ui, scope, &recruit.likeness.kind, &recruit.likeness.id, &name);
                }
            });
        }
        let has_room = view.most_deployed.is_none_or(|most| picked < most);
        Grid::new("members").striped(true).min_col_width(0.0).spacing([2.0 * GAP, GAP / 2.0]).show(ui, |ui| {
            for member in &view.roster {
                let may_change = can_pick && !member.is_required && (member.deploys || has_room);
                step = step.take().or(row(ui, scope, view, member, can_pick.then_some(may_change)));
                ui.end_row();
            }
        });
    });
    step
}

/// `may_change` is `None` while nobody is being picked.
fn row(ui: &mut Ui, scope: Scope<'_>, view: &View, member: &Veteran, may_change: Option<bool>) -> Option<Step> {
    let (palette, name, key) = (Palette::of(ui), tr(&member.name), member.key.clone());
    let (mut deploys, health, price, level) = (member.deploys, member.health, member.repair_price, member.experience);
    if let Some(may_change) = may_change {
        let words = if member.is_required { tr("must fight") } else { tr("fights") };
        ui.add_enabled(may_change, Checkbox::new(&mut deploys, words)).accessible_name(tr!("{name} fights"));
    }
    ui.horizontal(|ui| {
        if let Some(art) = member.likeness.art.as_ref().and_then(|file| scope.picture(ui.ctx(), file)) {
            let centre = ui.allocate_space(Vec2::splat(ROW_HEIGHT)).1.center();
            art.paint(ui.painter(), Pose::upright(centre, ROW_HEIGHT), palette.info);
        }
        ui.strong(&name);
    });
    ui.weak(tr(&member.type_name));
    let fill = palette.tinted(if health < 100 { palette.warning } else { palette.good }, 0.45);
    let bar = ProgressBar::new(health as f32 / 100.0).desired_width(GAUGE_WIDTH).corner_radius(CORNER).fill(fill);
    ui.add(bar.text(format!("{health}%"))).accessible_name(tr!("{name}: health {health}%"));
    ui.label(if level > 0 { tr!("experience {level}") } else { String::new() });
    ui.weak(Vec::from_iter(member.notes.iter().map(tr)).join(", "));
    let repair = (member.is_damaged && view.stage == Stage::Briefing).then(|| {
        ui.add_enabled(price <= view.points.max(0), Button::new(tr!("Repair for {price}")))
            .accessible_name(tr!("Repair {name}"))
    });
    match repair.is_some_and(|button| button.clicked()) {
        true => Some(Step::Repair { member: key }),
        false => (deploys != member.deploys).then_some(Step::Pick { member: key, deploys }),
    }
}
