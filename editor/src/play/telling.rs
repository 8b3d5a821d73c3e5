//! What a player is told in a battle and between battles alike: packs' words and pictures, objectives and remarks.

use authoring::EntryId;
use battle::view::{Objective, Status};
use content::Text;
use eframe::egui::{Image, Response, RichText, Ui, Vec2};

use crate::scope::Scope;
use crate::theme::{GAP, Palette};
use crate::words::{tr, tr_of};

/// With a capital, and translated.
pub fn title(name: &Text) -> String {
    tr(&name.capitalised())
}

pub fn entry_name(scope: Scope<'_>, kind: &str, id: &str) -> Option<String> {
    scope.listed(&EntryId::new(kind, id)).map(|listed| title(&Text::of(kind, id, &listed.name)))
}

/// A text of an entry's, as it is written, unless it is empty.
pub fn entry_text(scope: Scope<'_>, entry: &EntryId, keys: &[&str]) -> Option<String> {
    let value = scope.snapshot()?.value(entry, &entry.field(keys).keys)?;
    Some(value.as_str()?.trim().to_owned()).filter(|text| !text.is_empty())
}

/// Translated.
pub fn description(scope: Scope<'_>, kind: &str, id: &str) -> Option<String> {
    entry_text(scope, &EntryId::new(kind, id), &["description"]).map(|text| tr_of(kind, id, &text))
}

/// The heading of one part of a panel.
pub fn section(ui: &mut Ui, title: String) -> Response {
    ui.add_space(GAP * 0.75);
    ui.label(RichText::new(title).strong())
}

/// Small print.
pub fn aside(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).small().weak());
}

/// A picture of a pack's, no larger than `most`.
pub fn picture(ui: &mut Ui, scope: Scope<'_>, file: Option<&str>, most: Vec2) {
    if let Some(picture) = file.and_then(|file| scope.picture(ui.ctx(), file)) {
        ui.add(Image::new(&picture.texture).fit_to_exact_size(most).alt_text(tr("A picture")));
    }
}

/// Under their heading, if there are any.
pub fn objectives<'a>(ui: &mut Ui, objectives: impl Iterator<Item = &'a Objective>) {
    for (place, objective) in objectives.enumerate() {
        if place == 0 {
            section(ui, tr("Objectives"));
        }
        let (words, colour) = self::objective(objective, Palette::of(ui));
        ui.colored_label(colour, words);
    }
}

/// With how it stands, in words and in a colour.
pub fn objective(objective: &Objective, palette: &Palette) -> (String, eframe::egui::Color32) {
    let mut text = tr(&objective.text);
    text.extend(objective.progress.map(|[done, all]| format!(" ({done}/{all})")));
    match objective.status {
        Status::Met => (tr!("Done: {text}"), palette.good),
        Status::Failed => (tr!("Failed: {text}"), palette.error),
        _ if objective.optional => (tr!("Optional: {text}"), palette.text),
        _ => (text, palette.warning),
    }
}

/// What came of the player's last move, if anything did.
pub fn remark(ui: &mut Ui, scope: Scope<'_>) {
    if let Some(remark) = &scope.state.remark {
        let palette = Palette::of(ui);
        ui.colored_label(if remark.is_bad { palette.warning } else { palette.good }, tr(&remark.text));
    }
}

/// A chance from 0 to 1. What is only nearly sure is not rounded to it.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".into(),
        100.0 if chance < 1.0 - 1e-9 => ">99%".into(),
        rounded => format!("{rounded}%"),
    }
}

/// Something that may happen, with its chance unless it is sure.
pub fn perhaps(note: &Text, chance: f64) -> String {
    if chance < 1.0 - 1e-9 { format!("{}: {}", percent(chance), tr(note)) } else { tr(note) }
}
