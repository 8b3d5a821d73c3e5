//! Placing, dragging and turning pieces on the map.

use authoring::kinds::SPECIALS;
use authoring::{Figure, Landing, Sketch};
use eframe::egui::{Key, Ui};

use super::forces::ForcesPage;
use super::{Easel, plate, pressed};
use crate::board::{Cell, Input, Mark, Phase, Pointed};
use crate::command::Command;
use crate::form::special_picker;
use crate::scope::{Scope, bare};
use crate::theme::Palette;

/// What the next click puts down. Each has the qualified id of a type.
#[derive(Clone, PartialEq)]
pub enum Hand {
    New(String),
    /// One from the tray.
    Loose(String),
}

/// A piece that is known again after the files have been read again.
#[derive(Clone, PartialEq)]
pub struct Chosen {
    side: usize,
    key: Option<String>,
    at: Option<Cell>,
}

impl Chosen {
    fn of(figure: &Figure) -> Self {
        Self { side: figure.side, key: figure.key.clone(), at: Some(figure.at) }
    }

    fn find<'a>(&self, sketch: &'a Sketch) -> Option<(usize, &'a Figure)> {
        let is_it =
            |own: &Figure| own.side == self.side && own.key == self.key && self.at.is_none_or(|at| at == own.at);
        sketch.figures().iter().enumerate().find(|(_, figure)| is_it(figure))
    }
}

/// A piece as it would be in a cell, and what would become of it there.
fn ghost(ui: &Ui, easel: &Easel, (side, kind): (usize, &str), cell: Cell, facing: Option<i32>) -> Vec<Mark> {
    let (palette, mut piece) = (Palette::of(ui), easel.sketch.model(side, kind));
    (piece.at, piece.facing) = (cell, piece.facing.and(facing.or(piece.facing)));
    let (words, colour) = match easel.sketch.landing(side, kind, cell) {
        Ok(Landing::Stands) => (None, palette.good),
        Ok(Landing::Boards(_)) => (Some("Goes aboard".into()), palette.good),
        Ok(Landing::Enters) => (Some("Goes inside".into()), palette.good),
        Err(refusal) => (Some(refusal), palette.error),
    };
    let marks = [Mark::Ghost(piece), Mark::Outline { cells: vec![cell], colour }];
    marks.into_iter().chain(words.map(|text| Mark::Label { cell, text, colour })).collect()
}

impl ForcesPage {
    pub fn hint(&self, easel: &Easel) -> &'static str {
        match (&self.hand, easel.sketch.lattice().is_centred()) {
            (Some(Hand::New(_)), true) => "Click to place it, or press and drag to face it. Escape puts it away.",
            (Some(_), _) => "Click the map to place it. Escape puts it away.",
            (None, true) => "Drag a ship to move it, or with Shift to turn it. Pick one from the list to add it.",
            (None, false) => {
                "Drag a unit to move it, onto a carrier or into a building. Pick one from the list to add it."
            }
        }
    }

    fn selection(&self, easel: &Easel) -> Option<(usize, Figure)> {
        self.selected.as_ref()?.find(&easel.sketch).map(|(place, figure)| (place, figure.clone()))
    }

    fn select(&mut self, side: usize, key: Option<String>) {
        (self.side, self.selected) = (side, key.map(|key| Chosen { side, key: Some(key), at: None }));
    }

    fn shift(&mut self, easel: &mut Easel, figure: &Figure, cell: Option<Cell>) {
        if let Some(key) = easel.change(&format!("Move {}", bare(&figure.kind)), |own| own.shift(figure, cell)) {
            self.select(figure.side, key.filter(|_| cell.is_some()));
        }
    }

    fn turn(&mut self, easel: &mut Easel, figure: &Figure, facing: i32) {
        if let Some(key) = easel.change(&format!("Turn {}", bare(&figure.kind)), |own| own.turn(figure, facing)) {
            self.select(figure.side, Some(key));
        }
    }

    fn put_down(&mut self, easel: &mut Easel, cell: Cell, facing: Option<i32>) {
        let (side, symmetry) = (self.side, easel.symmetry);
        let loose = |easel: &Easel, kind: &str| {
            easel.sketch.figures().iter().find(|own| own.side == side && !own.is_placed && own.kind == kind).cloned()
        };
        match self.hand.clone() {
            Some(Hand::New(kind)) => {
                let label = format!("Place {}", bare(&kind));
                easel.change_mostly(&label, |sketch| sketch.place((side, &kind), cell, facing, symmetry));
            }
            Some(Hand::Loose(kind)) => {
                loose(easel, &kind).into_iter().for_each(|figure| self.shift(easel, &figure, Some(cell)));
                self.hand.take_if(|_| loose(easel, &kind).is_none());
            }
            None => {}
        }
    }

    pub fn listen(&mut self, ui: &Ui, input: &Input, easel: &mut Easel) -> Vec<Mark> {
        if input.secondary_clicked.is_some() || (input.stroke.is_none() && pressed(ui, Key::Escape)) {
            (self.hand, self.selected, easel.note) = (None, None, None);
        }
        if self.falling > 0 {
            self.falling = easel.pointed.map_or(self.falling - 1, |_| 0);
            easel.pointed.into_iter().for_each(|cell| self.put_down(easel, cell, None));
            self.hand.take_if(|_| self.falling == 0);
            ui.ctx().request_repaint();
        }
        // A key acts as a stroke of one cell.
        let keyed = input.clicked.as_ref().map(|own| (own, own.cell, Phase::Ended));
        let stroke = input.stroke.as_ref().map(|own| (&own.from, own.to, own.phase)).or(keyed);
        self.is_dragging = matches!(stroke, Some((.., Phase::Began | Phase::Moved)));
        let mut marks = match stroke.filter(|(.., phase)| *phase != Phase::Cancelled) {
            Some((from, to, phase)) => self.follow(ui, easel, (from, to, input.heading), phase == Phase::Ended),
            None => self.hover(ui, easel, None),
        };
        marks.extend(self.selection(easel).map(|(place, _)| Mark::Selected { piece: place.to_string() }));
        marks
    }

    /// What is in hand, under the pointer or at the cell where it was pressed.
    fn hover(&self, ui: &Ui, easel: &Easel, pressed: Option<(Cell, Option<i32>)>) -> Vec<Mark> {
        let spot = pressed.or(easel.pointed.map(|cell| (cell, None)));
        let Some((Hand::New(kind) | Hand::Loose(kind), (cell, facing))) = self.hand.as_ref().zip(spot) else {
            return Vec::new();
        };
        // The piece that has just been put down is not an obstacle to complain of.
        let is_just_placed =
            easel.sketch.figures().iter().any(|own| (own.side, &own.kind, own.at) == (self.side, kind, cell));
        if is_just_placed && pressed.is_none() { Vec::new() } else { ghost(ui, easel, (self.side, kind), cell, facing) }
    }

    fn follow(
        &mut self,
        ui: &Ui,
        easel: &mut Easel,
        stroke: (&Pointed, Cell, Option<i32>),
        is_over: bool,
    ) -> Vec<Mark> {
        let (from, to, heading) = stroke;
        let heading = heading.filter(|_| to != from.cell);
        let grabbed = from.piece.as_ref().and_then(|piece| easel.sketch.figure(piece)).cloned();
        // With a piece in hand, a click on another puts it down there, and a drag still moves the other.
        let Some(figure) = grabbed.filter(|_| self.hand.is_none() || to != from.cell) else {
            let cell = if easel.sketch.lattice().is_centred() { from.cell } else { to };
            if !is_over {
                return self.hover(ui, easel, Some((cell, heading)));
            }
            self.selected = None;
            self.put_down(easel, cell, heading);
            return Vec::new();
        };
        let facing = heading.filter(|_| figure.facing.is_some() && ui.input(|input| input.modifiers.shift));
        match facing {
            _ if to == from.cell => {
                self.hand.take_if(|_| self.side != figure.side);
                (self.side, self.selected) = (figure.side, Some(Chosen::of(&figure)));
            }
            Some(facing) if is_over => self.turn(easel, &figure, facing),
            None if is_over => self.shift(easel, &figure, Some(to)),
            Some(_) => return ghost(ui, easel, (figure.side, &figure.kind), from.cell, facing),
            None => return ghost(ui, easel, (figure.side, &figure.kind), to, figure.facing),
        }
        Vec::new()
    }

    /// What can be done to the selected piece.
    pub fn selection_card(&mut self, ui: &mut Ui, scope: Scope<'_>, easel: &mut Easel) {
        let Some((_, figure)) = self.selection(easel) else { return };
        let act = |ui: &mut Ui, name: &str, key: Key| {
            ui.button(name).on_hover_text(format!("Press {}", key.name())).clicked() || pressed(ui, key)
        };
        plate(ui).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.strong(easel.sketch.model(figure.side, &figure.kind).name);
                for (name, key, turn) in [("Turn left", Key::Q, 1), ("Turn right", Key::E, -1)] {
                    if let Some(facing) = figure.facing.filter(|_| act(ui, name, key)) {
                        self.turn(easel, &figure, facing + turn);
                    }
                }
                if figure.is_placed && act(ui, "To the tray", Key::T) {
                    self.shift(easel, &figure, None);
                }
                let is_passenger =
                    |own: &&Figure| own.side == figure.side && own.aboard.is_some() && own.aboard == figure.key;
                let passenger = easel.sketch.figures().iter().find(is_passenger).cloned();
                if let Some(passenger) = passenger.filter(|_| ui.button("Unload").clicked()) {
                    self.shift(easel, &passenger, None);
                }
                if act(ui, "Remove", Key::Delete) {
                    easel.change(&format!("Remove {}", bare(&figure.kind)), |sketch| sketch.dismiss(&figure));
                    self.selected = None;
                }
                let camp = easel.sketch.camps().get(figure.side).zip(figure.key.as_ref());
                let field = easel.sketch.scenario().zip(camp);
                let field = field.map(|(scenario, (camp, key))| scenario.field(&["sides", &camp.key, "pieces", key]));
                if let Some(field) = &field {
                    easel.commands.extend(special_picker(
                        &ui.button("Give it a special…"),
                        scope,
                        &field.child(SPECIALS),
                    ));
                }
                let is_asked =
                    |_: &_| ui.button("More…").on_hover_text("Its name, its specials and the rest").clicked();
                easel.commands.extend(field.filter(is_asked).map(Command::Inspect));
            });
        });
    }
}
