//! A faction's colour and its emblem, each one click away.

use authoring::{Control, Edit, Emblem, EntryId};
use eframe::egui::{Button, Color32, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

use crate::command::Command;
use crate::form::art::preview;
use crate::form::labelled;
use crate::scope::Scope;
use crate::theme::{CORNER, GAP, Palette, ROW_HEIGHT};

const EMBLEM_SIZE: f32 = 40.0;

fn emblem_button(ui: &mut Ui, emblem: Emblem, colour: Color32) -> bool {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(EMBLEM_SIZE), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{} emblem", emblem.name)));
    let (painter, scale) = (ui.painter(), EMBLEM_SIZE / 64.0);
    if response.hovered() || response.has_focus() {
        painter.rect_filled(rect, CORNER, Palette::of(ui).selection);
    }
    painter.circle_filled(rect.center(), f32::from(Emblem::RADIUS) * scale, colour);
    for polygon in emblem.polygons {
        let corners = polygon.iter().map(|&[x, y]| rect.min + vec2(x.into(), y.into()) * scale).collect();
        painter.add(Shape::convex_polygon(corners, Color32::WHITE, Stroke::NONE));
    }
    response.on_hover_text(emblem.name).clicked()
}

pub fn show(ui: &mut Ui, scope: Scope<'_>, faction: &EntryId, colour: Color32) -> Vec<Command> {
    let (field, art, mut commands) = (faction.field(&["colour"]), faction.field(&[crate::art::FIELD]), Vec::new());
    ui.add_space(GAP);
    commands.extend(labelled(ui, scope, "Colour", &field));
    if let Some(Control::Colour { names }) = scope.snapshot().and_then(|packs| packs.field(&field)).map(|it| it.control)
    {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            for name in names {
                let swatch = Button::new("")
                    .fill(Palette::of(ui).adopt(battle::rgb_of(&name)))
                    .min_size(Vec2::splat(ROW_HEIGHT));
                if ui.add(swatch).accessible_name(format!("Make it {name}")).on_hover_text(&name).clicked() {
                    commands.push(Command::Edit(Edit::Set(vec![(field.clone(), name.into())])));
                }
            }
        });
    }
    ui.add_space(GAP);
    commands.extend(labelled(ui, scope, "Emblem", &art));
    ui.horizontal_top(|ui| {
        preview(ui, scope, faction, colour);
        ui.vertical(|ui| {
            for row in Emblem::ALL.chunks(4) {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = GAP / 2.0;
                    let chosen = row.iter().filter(|emblem| emblem_button(ui, **emblem, colour));
                    commands.extend(chosen.map(|emblem| Command::Emblem(art.clone(), *emblem)));
                });
            }
        });
    });
    commands
}
