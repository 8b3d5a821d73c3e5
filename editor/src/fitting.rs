//! The components of a ship or a unit: those that it has, those that can be dragged on, and what they come to.

use authoring::kinds::SPECIALS;
use authoring::{Edit, EntryId};
use battle::SpecialKind;
use eframe::egui::{
    Align2, Button, DragAndDrop, Frame, Label, LayerId, Order, ProgressBar, RichText, ScrollArea, Sense, Stroke, Ui,
};
use game::{Fitting, Game};
use serde_json::json;

use crate::command::Command;
use crate::scope::{Scope, bare};
use crate::theme::{CORNER, GAP, HEADING_FONT, Palette};
use crate::widgets::{heading, in_words};

const SHELF_HEIGHT: f32 = 130.0;

/// A component on its way to the piece.
struct Dragged(String);

struct Part {
    id: String,
    name: String,
    description: String,
    room: i64,
    price: i32,
}

fn parts(game: &Game) -> Vec<Part> {
    let part = |special: content::Typed<'_, SpecialKind>| {
        let component = special.fields.component.as_ref()?;
        let sentences =
            || Vec::from_iter(game.sentences(&special.entry.id).iter().map(|it| it.text.to_string())).join(" ");
        Some(Part {
            id: special.entry.id.to_string(),
            name: content::diagnostic::capitalised(&special.entry.name()),
            description: Some(special.entry.description().trim().to_owned())
                .filter(|it| !it.is_empty())
                .unwrap_or_else(sentences),
            room: component.room.into(),
            price: component.price,
        })
    };
    game.content().all::<SpecialKind>().filter_map(part).collect()
}

/// A second component of one sort goes under a label of its own.
fn fit(scope: Scope<'_>, piece: &EntryId, id: &str) -> Command {
    let taken = scope.snapshot().and_then(|snapshot| snapshot.value(piece, &[SPECIALS.into()])).unwrap_or_default();
    let labels = (2_u64..).map(|number| format!("{}-{number}", bare(id)));
    let key = [id.to_owned()].into_iter().chain(labels).find(|key| taken.get(key).is_none());
    let value = Some(json!({"special": id})).filter(|_| key.as_deref() != Some(id));
    Command::Edit(Edit::Add { to: piece.field(&[SPECIALS]), key, value })
}

/// Shows nothing in a game that has no components, or while the packs have errors.
pub fn show(ui: &mut Ui, scope: Scope<'_>, piece: &EntryId) -> Option<Command> {
    let game = scope.snapshot()?.game()?;
    let (fitting, parts, palette) = (Fitting::of(game.content(), &piece.id)?, parts(game), Palette::of(ui));
    if parts.is_empty() {
        return None;
    }
    let (left, mut command) = (fitting.room - fitting.used, None);
    heading(ui, "Components");
    ui.horizontal_wrapped(|ui| {
        let words = format!("Room {} of {}", fitting.used, fitting.room);
        let bar = ProgressBar::new(fitting.used as f32 / fitting.room.max(1) as f32).desired_width(15.0 * GAP);
        ui.add(bar.corner_radius(CORNER).fill(palette.tinted(palette.info, 0.45)).text(&words)).accessible_name(words);
        game.blueprint(&piece.id)
            .map(|ship| ui.label(format!("Power {}, of which its guns take {}.", ship.power, ship.gun_power)));
        let (field, price) = ["points", "value"]
            .into_iter()
            .find_map(|it| Some((it, game.content().number(&piece.kind, &piece.id, it)?)))?;
        let working = game
            .explain(&format!("{}.{}.{field}", piece.kind, piece.id))
            .ok()
            .filter(|_| !fitting.components.is_empty());
        let working = working.and_then(|mut steps| Some(steps.pop()?.source?.rsplit_once(" = ")?.1.to_owned()));
        Some(ui.strong(working.map_or(format!("Price {price}"), |working| format!("Price {price} ({working})"))))
    });

    let is_wanted = DragAndDrop::has_payload_of_type::<Dragged>(ui.ctx());
    let frame =
        Frame::NONE.stroke(Stroke::new(1.0, if is_wanted { palette.info } else { palette.line })).corner_radius(CORNER);
    let bay = frame.fill(palette.well).inner_margin(GAP).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_wrapped(|ui| {
            for (key, id) in &fitting.components {
                let name =
                    parts.iter().find(|part| part.id == *id).map_or_else(|| in_words(id), |part| part.name.clone());
                if ui
                    .add(Button::new(&name).right_text("×"))
                    .accessible_name(format!("Take off {}", bare(key)))
                    .clicked()
                {
                    command = Some(Command::Edit(Edit::Remove(piece.field(&[SPECIALS, key]))));
                }
            }
            let hint = if fitting.room == 0 {
                "It has no room for any. Set its Room under All its fields."
            } else {
                "Drag a component here, or click one."
            };
            fitting.components.is_empty().then(|| ui.weak(hint));
        });
    });
    let dropped = ui.interact(bay.response.rect, ui.make_persistent_id("bay"), Sense::hover());
    command = command.or(dropped.dnd_release_payload::<Dragged>().map(|part| fit(scope, piece, &part.0)));
    ScrollArea::vertical().id_salt("components").max_height(SHELF_HEIGHT).auto_shrink([false, true]).show(ui, |ui| {
        for part in &parts {
            let is_clicked = ui.horizontal(|ui| offer(ui, part, part.room <= left && scope.session.is_settled())).inner;
            command = command.take().or(is_clicked.then(|| fit(scope, piece, &part.id)));
        }
    });
    command
}

/// Says whether it was clicked.
fn offer(ui: &mut Ui, part: &Part, is_open: bool) -> bool {
    let button = Button::new(&part.name).sense(Sense::click_and_drag());
    let response = ui.add_enabled(is_open, button).accessible_name(format!("Fit {}", part.name));
    response.dnd_set_drag_payload(Dragged(part.id.clone()));
    if let Some(at) = response.interact_pointer_pos().filter(|_| response.dragged()) {
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, response.id));
        painter.text(at, Align2::CENTER_BOTTOM, &part.name, HEADING_FONT, Palette::of(ui).info);
    }
    let words = format!("Room {}, price {}. {}", part.room, part.price, part.description);
    ui.add(Label::new(RichText::new(words).small().weak()).wrap());
    response.clicked()
}
