//! The handbook's page of keys, and of what the marks on the map mean.

use eframe::egui::{Grid, Key, KeyboardShortcut, Modifiers, Ui};
use game::EngineKind;

use crate::play::telling::section;
use crate::theme::{GAP, Palette};
use crate::widgets::heading;
use crate::words::tr;

fn list(ui: &mut Ui, title: String, rows: &[(String, String)]) {
    section(ui, title.clone());
    let grid = Grid::new(title).striped(true).max_col_width(ui.available_width() * 0.65).spacing([2.0 * GAP, 2.0]);
    grid.show(ui, |ui| {
        for (keys, deed) in rows {
            ui.strong(keys);
            ui.label(deed);
            ui.end_row();
        }
    });
}

pub fn show(ui: &mut Ui, engine: EngineKind) {
    let (context, palette) = (ui.ctx().clone(), Palette::of(ui));
    let with = |modifiers, key| context.format_shortcut(&KeyboardShortcut::new(modifiers, key));
    heading(ui, tr("Keys"));
    ui.label(tr("Everything can also be done by clicking or by touch."));
    let everywhere = [
        (with(Modifiers::COMMAND, Key::Enter), tr("End the turn, or go on from any page")),
        (tr("Arrows, Enter"), tr("Point at a cell, and choose it")),
        ("N".into(), tr("Select the next that has something to do")),
        ("Esc".into(), tr("Cancel, or select nothing")),
        ("Z, Y".into(), tr("Undo and redo")),
        ("H".into(), tr("Ask what a computer player would do")),
        ("+, -".into(), tr("Zoom the map")),
        ("F, M".into(), tr("Frame the forces, or fit the whole map")),
        ("L".into(), tr("Show or hide the last turn")),
        ("G, [, ]".into(), tr("Hurry to your turn; slower, faster")),
        (with(Modifiers::COMMAND, Key::S), tr("Save this game")),
        ("F1".into(), tr("Handbook")),
    ];
    list(ui, tr("Any battle"), &everywhere);
    let (own, marks) = match engine {
        EngineKind::Fleet => (
            vec![
                ("X".into(), tr("Select all your ships")),
                (tr("Shift and a click"), tr("Add a ship to those selected")),
                ("1, 2, 3".into(), tr("Choose the round to plan")),
                ("Q, E, W, S".into(), tr("Turn left, turn right, one hex more, one hex less")),
                ("Backspace".into(), tr("Hold and fire in this round")),
                ("T".into(), tr("Choose a target")),
                (format!("R, {}", with(Modifiers::SHIFT, Key::R)), tr("Keep more or less power for shields")),
                ("A".into(), tr("Show each weapon's arc in turn")),
                ("I".into(), tr("Look at the ship that is pointed at")),
            ],
            [(tr("Blue: move, with its cost in power"), palette.info), (tr("Orange: firing arc"), palette.arc)],
        ),
        EngineKind::Ground => (
            vec![
                ("W".into(), tr("Leave it as it is for this turn")),
                ("O".into(), tr("Make the attack from another cell")),
                ("A".into(), tr("Choose another of its attacks")),
                ("T".into(), tr("Stripe every cell that a known enemy could attack next turn")),
                ("K".into(), tr("End turns until something happens")),
            ],
            [(tr("Blue: move, with its cost"), palette.info), (tr("Yellow stripes: zone of control"), palette.warning)],
        ),
    };
    list(ui, tr("This game"), &own);
    section(ui, tr("On the map"));
    marks.into_iter().for_each(|(words, colour)| drop(ui.colored_label(colour, words)));
}
