//! A ground unit's figures in groups, and beside another unit's.

use eframe::egui::{Grid, Label, RichText, Role, Ui, WidgetInfo, vec2};
use serde_json::Value as Json;

use super::Sections;
use super::ship::DesignedShip;
use crate::form::summary;
use crate::scope::Scope;
use crate::theme::{GAP, Palette};
use crate::widgets::in_words;

pub const SECTIONS: Sections = &[
    ("", &["name", "class", "value", "sound"]),
    ("Body", &["strength", "defence", "sight"]),
    ("Movement", &["chassis", "move", "cargo-slots"]),
    ("Against the ground", &["attack-ground", "range-ground-min", "range-ground-max"]),
    ("Against aircraft", &["attack-air", "range-air-min", "range-air-max"]),
    (
        "Abilities",
        &["captures", "indirect", "move-or-fire", "move-after-attack", "ignores-zones", "attacks", "specials"],
    ),
];

const COMPARED: [&str; 6] = ["strength", "defence", "move", "attack-ground", "attack-air", "sight"];

pub fn comparison(ui: &mut Ui, scope: Scope<'_>, own: &DesignedShip, rival: Option<&DesignedShip>) {
    let (inks, width) = ([Palette::of(ui).info, Palette::of(ui).warning], ui.available_width() / 3.0 - GAP);
    let units: Vec<_> =
        [own].into_iter().chain(rival).map(|it| (scope.title(&it.entry), it.form.value.as_ref())).zip(inks).collect();
    Grid::new("units' figures").striped(true).min_col_width(width).max_col_width(width).spacing(vec2(GAP, 1.0)).show(
        ui,
        |ui| {
            ui.label("");
            units
                .iter()
                .for_each(|((name, _), ink)| drop(ui.add(Label::new(RichText::new(name).color(*ink)).truncate())));
            ui.end_row();
            for field in COMPARED {
                ui.label(in_words(field));
                for ((name, value), ink) in &units {
                    let figure = summary(value.and_then(|value| value.get(field)).unwrap_or(&Json::Null));
                    let told = format!("{} of {name}: {figure}", in_words(field));
                    ui.colored_label(*ink, figure).widget_info(|| WidgetInfo::labeled(Role::Label, true, &told));
                }
                ui.end_row();
            }
        },
    );
}
