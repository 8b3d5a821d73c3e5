//! Where a value came from: as a mark, which differs in shape as well as colour, and in words.

use authoring::{Control, Field, Provenance, Source};
use eframe::egui::{Color32, Pos2, Shape, Stroke, Ui, vec2};

use super::summary;
use crate::command::Command;
use crate::scope::Scope;
use crate::theme::Palette;

const RADIUS: f32 = 3.2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Default,
    Inherited,
    Defined,
    Patched,
}

impl Origin {
    pub const MARKED: [(Self, &str); 3] =
        [(Self::Defined, "set here"), (Self::Inherited, "inherited"), (Self::Patched, "patched")];

    pub fn of(field: &Field) -> Self {
        match field.provenance.source {
            Source::Default => Self::Default,
            Source::Inherited(_) => Self::Inherited,
            Source::Defined => Self::Defined,
            Source::Patched => Self::Patched,
        }
    }

    pub fn paint(self, ui: &Ui, at: Pos2, colour: Color32) {
        let diamond = [(0.0, -1.4), (1.4, 0.0), (0.0, 1.4), (-1.4, 0.0)].map(|(x, y)| at + vec2(x, y) * RADIUS);
        ui.painter().add(match self {
            Self::Default => Shape::Noop,
            Self::Inherited => Shape::circle_stroke(at, RADIUS - 0.4, Stroke::new(1.1, colour)),
            Self::Defined => Shape::circle_filled(at, RADIUS, colour),
            Self::Patched => Shape::convex_polygon(diamond.to_vec(), colour, Stroke::NONE),
        });
    }
}

/// Whether the user's own mod gave the field its value, or something inside it.
pub fn is_mine(scope: Scope<'_>, field: &Field) -> bool {
    let Provenance { can_revert, pack, source, .. } = &field.provenance;
    *can_revert || (matches!(source, Source::Defined) && pack.is_some() && pack.as_deref() == scope.state.own())
}

pub fn colour(scope: Scope<'_>, field: &Field, palette: &Palette) -> Color32 {
    if is_mine(scope, field) { palette.info } else { palette.faint }
}

fn story(scope: Scope<'_>, field: &Field) -> String {
    let pack = scope
        .snapshot()
        .zip(field.provenance.pack.as_ref())
        .map_or("its pack".into(), |(packs, id)| packs.pack_title(id));
    match &field.provenance.source {
        Source::Default if field.value.is_none() => "Not set.".into(),
        Source::Default => "The default.".into(),
        Source::Inherited(parent) => format!("Inherited from {}, set by {pack}.", scope.title(parent)),
        Source::Defined => format!("Set here, by {pack}."),
        Source::Patched => format!("Patched by {pack}."),
    }
}

fn range(field: &Field) -> Option<String> {
    let Control::Number { min, max, .. } = field.control else { return None };
    match (min, max) {
        (Some(min), Some(max)) => Some(format!("From {min} to {max}.")),
        (Some(min), None) => Some(format!("At least {min}.")),
        (None, max) => Some(format!("At most {}.", max?)),
    }
}

/// What a field means and where its value came from, with a link to that line.
pub fn explain(ui: &mut Ui, scope: Scope<'_>, field: &Field) -> Option<Command> {
    let peers = field.peers.map(|[least, most]| format!("Others of its kind have from {least} to {most}."));
    let meaning =
        format!("{} {}", field.description.replace('`', ""), peers.or_else(|| range(field)).unwrap_or_default());
    if !meaning.trim().is_empty() {
        ui.label(meaning.trim());
    }
    let origins = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x /= 2.0;
        ui.colored_label(colour(scope, field, Palette::of(ui)), story(scope, field));
        let place = field.provenance.place.as_ref();
        let clicked = place.filter(|at| {
            let line = format!("{}:{}", scope.short_name(at.file()), at.line());
            ui.link(if scope.settings.shows_ids { &line } else { "Show in Source" }).on_hover_text(&line).clicked()
        });
        if let Some(value) = field.provenance.without_mod.as_ref().filter(|&value| Some(value) != field.value.as_ref())
        {
            ui.label(format!("Without your mod: {}", summary(value)));
        }
        clicked.cloned().map(Command::OpenPlace)
    };
    ui.horizontal_wrapped(origins).inner
}
