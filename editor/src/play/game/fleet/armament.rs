//! A ship's shields, and its weapons with their arcs. Both are drawn turned as the ship is on the map.

use battle::view::Piece;
use eframe::egui::{Response, Ui, vec2};
use fleet::{MountSheet, ShipSheet};

use super::FleetControls;
use crate::board::figure;
use crate::play::game::scope::FleetScope;
use crate::play::telling::{aside, section};
use crate::theme::ROW_HEIGHT;
use crate::widgets::ListRow;
use crate::widgets::ship::{FACE_NAMES, MountMark, Schematic, ShieldHexagon, arc_rose};
use crate::words::tr;

pub const SHIELDS_SIZE: f32 = 84.0;
const SCHEMATIC_SIZE: f32 = 132.0;

pub fn shields(ui: &mut Ui, game: FleetScope<'_>, ship: &Piece, facing: Option<i32>) {
    if ship.shields.is_empty() {
        return aside(ui, tr("Your sensors cannot tell its shields."));
    }
    // A view lists shields by direction on the map.
    let of_face = |face: i32| ship.shields.get((ship.facing.unwrap_or(0) + 2 - face).rem_euclid(6) as usize);
    let soundness = [1, 2, 3, 4, 5, 6].map(|face| of_face(face).copied().unwrap_or(0));
    ShieldHexagon { soundness, figures: None, facing, colour: game.colour(ship.side), size: SHIELDS_SIZE }.show(ui);
    aside(ui, tr("Shields"));
}

impl FleetControls {
    pub(super) fn weapons(
        &mut self,
        ui: &mut Ui,
        game: FleetScope<'_>,
        ship: &Piece,
        sheet: &ShipSheet,
        facing: Option<i32>,
    ) {
        let names: Vec<String> = sheet.mounts.iter().map(|mount| tr(&mount.weapon)).collect();
        let mounts = sheet.mounts.iter().zip(&names);
        let mounts: Vec<_> = mounts
            .map(|(mount, name)| MountMark { name, faces: &mount.faces, is_working: mount.fault.is_none() })
            .collect();
        let (lit, colour) = (self.pointed.or(self.pinned), game.colour(ship.side));
        section(ui, tr("Weapons: point at one, or press A, for its arc"));
        let both = |ui: &mut Ui| {
            let mut touch =
                Schematic { mounts: &mounts, lit, facing, colour, size: SCHEMATIC_SIZE, picks_faces: false }.show(ui);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (place, mount) in sheet.mounts.iter().enumerate() {
                    let row = mount_row(ui, game, (place, mount), facing, lit == Some(place));
                    touch.pointed = touch.pointed.or((row.hovered() || row.has_focus()).then_some(place));
                    touch.clicked = touch.clicked.or(row.clicked().then_some(place));
                }
            });
            touch
        };
        let touch = ui.horizontal_top(both).inner;
        if let Some(mount) = lit.and_then(|place| sheet.mounts.get(place)) {
            let faces = (1..).zip(FACE_NAMES).filter(|(face, _)| mount.faces.contains(face));
            let (faces, power) = (faces.map(|(_, name)| tr(name)).collect::<Vec<_>>().join(", "), figure(mount.power));
            aside(ui, tr!("For {power} power, it fires through: {faces}."));
        }
        if std::mem::replace(&mut self.pointed, touch.pointed) != touch.pointed {
            ui.ctx().request_repaint();
        }
        if let Some(place) = touch.clicked {
            self.pinned = Some(place).filter(|_| self.pinned != Some(place));
        }
    }
}

fn mount_row(
    ui: &mut Ui,
    game: FleetScope<'_>,
    (place, mount): (usize, &MountSheet),
    facing: Option<i32>,
    is_selected: bool,
) -> Response {
    let (name, range) = (format!("{} {}", place + 1, tr(&mount.weapon)), mount.bands.last().map_or(0, |band| band.to));
    let note = mount.fault.map_or_else(|| tr!("range {range}"), tr);
    let (note_colour, margins) = (mount.fault.map(|_| game.palette.warning), [0.85 * ROW_HEIGHT, 0.0]);
    let row = ListRow { name: &name, note: &note, note_colour, margins, is_selected, ..ListRow::default() }.show(ui);
    let colour = if mount.fault.is_none() { game.palette.arc } else { game.palette.faint };
    let centre = row.rect.left_center() + vec2(0.45 * ROW_HEIGHT, 0.0);
    arc_rose(ui.painter(), centre, 0.43 * ROW_HEIGHT, &mount.faces, facing, colour);
    row
}
