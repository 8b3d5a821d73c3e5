//! Placing, dragging and turning pieces on the map.

use authoring::kinds::SPECIALS;
use authoring::{Landing, Sketch, StartingPiece};
use eframe::egui::{Key, Ui};

use super::forces::ForcesPage;
use super::{Painting, plate, pressed};
use crate::board::{Cell, Input, Mark, Phase, Pointed};
use crate::command::Command;
use crate::form::special_picker;
use crate::scope::Scope;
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
    fn of(figure: &StartingPiece) -> Self {
        Self { side: figure.side, key: figure.key.clone(), at: Some(figure.at) }
    }

    fn find<'a>(&self, sketch: &'a Sketch) -> Option<(usize, &'a StartingPiece)> {
        let is_it = |other: &StartingPiece| {
            other.side == self.side && other.key == self.key && self.at.is_none_or(|at| at == other.at)
        };
        sketch.figures().iter().enumerate().find(|(_, figure)| is_it(figure))
    }
}

/// A piece as it would be in a cell, and what would become of it there.
fn ghost(ui: &Ui, painting: &Painting, (side, kind): (usize, &str), cell: Cell, facing: Option<i32>) -> Vec<Mark> {
    let (palette, mut piece) = (Palette::of(ui), painting.sketch.model(side, kind));
    (piece.at, piece.facing) = (cell, piece.facing.and(facing.or(piece.facing)));
    let (words, colour) = match painting.sketch.landing(side, kind, cell) {
        Ok(Landing::Stands) => (None, palette.good),
        Ok(Landing::Boards(_)) => (Some("Goes aboard".into()), palette.good),
        Ok(Landing::Enters) => (Some("Goes inside".into()), palette.good),
        Err(refusal) => (Some(refusal), palette.error),
    };
    let marks = [Mark::Ghost(piece), Mark::Outline { cells: vec![cell], colour }];
    marks.into_iter().chain(words.map(|text| Mark::Label { cell, text, colour })).collect()
}

impl ForcesPage {
    pub fn hint(&self, painting: &Painting) -> &'static str {
        match (&self.hand, painting.sketch.lattice().is_centred()) {
            (Some(Hand::New(_)), true) => "Click to place it, or press and drag to face it. Escape puts it away.",
            (Some(_), _) => "Click the map to place it. Escape puts it away.",
            (None, true) => "Drag a ship to move it, or with Shift to turn it. Pick one from the list to add it.",
            (None, false) => {
                "Drag a unit to move it, onto a carrier or into a building. Pick one from the list to add it."
            }
        }
    }

    fn selection(&self, painting: &Painting) -> Option<(usize, StartingPiece)> {
        self.selected.as_ref()?.find(&painting.sketch).map(|(place, figure)| (place, figure.clone()))
    }

    fn select(&mut self, side: usize, key: Option<String>) {
        (self.side, self.selected) = (side, key.map(|key| Chosen { side, key: Some(key), at: None }));
    }

    fn shift(&mut self, painting: &mut Painting, figure: &StartingPiece, cell: Option<Cell>) {
        if let Some(key) = painting.change(&painting.label("Move", &figure.kind), |sketch| sketch.shift(figure, cell)) {
            self.select(figure.side, key.filter(|_| cell.is_some()));
        }
    }

    fn turn(&mut self, painting: &mut Painting, figure: &StartingPiece, facing: i32) {
        if let Some(key) = painting.change(&painting.label("Turn", &figure.kind), |sketch| sketch.turn(figure, facing))
        {
            self.select(figure.side, Some(key));
        }
    }

    fn put_down(&mut self, painting: &mut Painting, cell: Cell, facing: Option<i32>) {
        let (side, symmetry) = (self.side, painting.symmetry);
        let loose = |painting: &Painting, kind: &str| {
            painting
                .sketch
                .figures()
                .iter()
                .find(|figure| figure.side == side && !figure.is_placed && figure.kind == kind)
                .cloned()
        };
        match self.hand.clone() {
            Some(Hand::New(kind)) => {
                let label = painting.label("Place", &kind);
                painting.change_mostly(&label, |sketch| sketch.place((side, &kind), cell, facing, symmetry));
            }
            Some(Hand::Loose(kind)) => {
                loose(painting, &kind).into_iter().for_each(|figure| self.shift(painting, &figure, Some(cell)));
                self.hand.take_if(|_| loose(painting, &kind).is_none());
            }
            None => {}
        }
    }

    pub fn listen(&mut self, ui: &Ui, input: &Input, painting: &mut Painting) -> Vec<Mark> {
        if input.secondary_clicked.is_some() || (input.stroke.is_none() && pressed(ui, Key::Escape)) {
            (self.hand, self.selected, painting.note) = (None, None, None);
        }
        if self.falling > 0 {
            self.falling = painting.pointed.map_or(self.falling - 1, |_| 0);
            painting.pointed.into_iter().for_each(|cell| self.put_down(painting, cell, None));
            self.hand.take_if(|_| self.falling == 0);
            ui.ctx().request_repaint();
        }
        // A key acts as a stroke of one cell.
        let keyed = input.clicked.as_ref().map(|click| (click, click.cell, Phase::Ended));
        let stroke = input.stroke.as_ref().map(|stroke| (&stroke.from, stroke.to, stroke.phase)).or(keyed);
        self.is_dragging = matches!(stroke, Some((.., Phase::Began | Phase::Moved)));
        let mut marks = match stroke.filter(|(.., phase)| *phase != Phase::Cancelled) {
            Some((from, to, phase)) => self.follow(ui, painting, (from, to, input.heading), phase == Phase::Ended),
            None => self.hover(ui, painting, None),
        };
        marks.extend(self.selection(painting).map(|(place, _)| Mark::Selected { piece: place.to_string() }));
        marks
    }

    /// What is in hand, under the pointer or at the cell where it was pressed.
    fn hover(&self, ui: &Ui, painting: &Painting, pressed: Option<(Cell, Option<i32>)>) -> Vec<Mark> {
        let spot = pressed.or(painting.pointed.map(|cell| (cell, None)));
        let Some((Hand::New(kind) | Hand::Loose(kind), (cell, facing))) = self.hand.as_ref().zip(spot) else {
            return Vec::new();
        };
        // The piece that has just been put down is not an obstacle to complain of.
        let is_just_placed = painting
            .sketch
            .figures()
            .iter()
            .any(|figure| (figure.side, &figure.kind, figure.at) == (self.side, kind, cell));
        if is_just_placed && pressed.is_none() {
            Vec::new()
        } else {
            ghost(ui, painting, (self.side, kind), cell, facing)
        }
    }

    fn follow(
        &mut self,
        ui: &Ui,
        painting: &mut Painting,
        stroke: (&Pointed, Cell, Option<i32>),
        is_over: bool,
    ) -> Vec<Mark> {
        let (from, to, heading) = stroke;
        let heading = heading.filter(|_| to != from.cell);
        let grabbed = from.piece.as_ref().and_then(|piece| painting.sketch.figure(piece)).cloned();
        // With a piece in hand, a click on another puts it down there, and a drag still moves the other.
        let Some(figure) = grabbed.filter(|_| self.hand.is_none() || to != from.cell) else {
            let cell = if painting.sketch.lattice().is_centred() { from.cell } else { to };
            if !is_over {
                return self.hover(ui, painting, Some((cell, heading)));
            }
            self.selected = None;
            self.put_down(painting, cell, heading);
            return Vec::new();
        };
        let facing = heading.filter(|_| figure.facing.is_some() && ui.input(|input| input.modifiers.shift));
        match facing {
            _ if to == from.cell => {
                self.hand.take_if(|_| self.side != figure.side);
                (self.side, self.selected) = (figure.side, Some(Chosen::of(&figure)));
            }
            Some(facing) if is_over => self.turn(painting, &figure, facing),
            None if is_over => self.shift(painting, &figure, Some(to)),
            Some(_) => return ghost(ui, painting, (figure.side, &figure.kind), from.cell, facing),
            None => return ghost(ui, painting, (figure.side, &figure.kind), to, figure.facing),
        }
        Vec::new()
    }

    /// What can be done to the selected piece.
    pub fn selection_card(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
        let Some((_, figure)) = self.selection(painting) else { return };
        let act = |ui: &mut Ui, name: &str, key: Key| {
            ui.button(name).on_hover_text(format!("Press {}", key.name())).clicked() || pressed(ui, key)
        };
        plate(ui).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.strong(painting.sketch.model(figure.side, &figure.kind).name.as_str());
                for (name, key, turn) in [("Turn left", Key::Q, 1), ("Turn right", Key::E, -1)] {
                    if let Some(facing) = figure.facing.filter(|_| act(ui, name, key)) {
                        self.turn(painting, &figure, facing + turn);
                    }
                }
                if figure.is_placed && act(ui, "To the tray", Key::T) {
                    self.shift(painting, &figure, None);
                }
                let is_passenger = |other: &&StartingPiece| {
                    other.side == figure.side && other.aboard.is_some() && other.aboard == figure.key
                };
                let passenger = painting.sketch.figures().iter().find(is_passenger).cloned();
                if let Some(passenger) = passenger.filter(|_| ui.button("Unload").clicked()) {
                    self.shift(painting, &passenger, None);
                }
                if act(ui, "Remove", Key::Delete) {
                    painting.change(&painting.label("Remove", &figure.kind), |sketch| sketch.dismiss(&figure));
                    self.selected = None;
                }
                let side_info = painting.sketch.sides().get(figure.side).zip(figure.key.as_ref());
                let field = painting.sketch.scenario().zip(side_info);
                let field =
                    field.map(|(scenario, (side_info, key))| scenario.field(&["sides", &side_info.key, "pieces", key]));
                if let Some(field) = &field {
                    painting.commands.extend(special_picker(
                        &ui.button("Give it a special…"),
                        scope,
                        &field.child(SPECIALS),
                    ));
                }
                let is_asked =
                    |_: &_| ui.button("More…").on_hover_text("Its name, its specials and the rest").clicked();
                painting.commands.extend(field.filter(is_asked).map(Command::Inspect));
            });
        });
    }
}
