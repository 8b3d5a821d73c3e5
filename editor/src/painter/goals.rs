//! What the battle is fought for, how long it lasts, and what happens in it.

use eframe::egui::{Key, Ui};

use super::Painting;
use crate::board::{Cell, Input, Mark};
use crate::command::Command;
use crate::form::labelled;
use crate::prose::{Place, Prose, story_of};
use crate::scope::Scope;
use crate::theme::Palette;

#[derive(Default)]
pub struct GoalsPage {
    /// The keys of the blank that the next click on the map fills.
    pub pointing: Option<Vec<String>>,
    /// The cell that has been clicked for it.
    clicked: Option<Cell>,
    places: Vec<Place>,
}

impl GoalsPage {
    fn pointed(&self) -> Option<&Place> {
        self.places.iter().find(|place| Some(&place.keys) == self.pointing.as_ref())
    }

    pub fn hint(&self) -> &'static str {
        match self.pointed() {
            Some(Place { is_list: true, .. }) => {
                "Click cells to add them or take them out. Press Escape when that is done."
            }
            Some(_) => "Click the cell, or press Escape.",
            None => "Click any blue words to change them. The dots after a sentence offer more.",
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
        let Some(story) = painting.sketch.scenario().and_then(|scenario| story_of(scope, scenario)) else { return };
        let rows: [(&str, &[&str]); 3] = [
            ("Name", &["name"]),
            ("Told at the start", &["objective"]),
            ("Turn limit", &["rules", "battle", "max-turns"]),
        ];
        for (name, keys) in rows {
            painting.commands.extend(labelled(ui, scope, name, &story.entry().field(keys)));
        }
        let mut prose = Prose::new(scope, &story, self.pointing.take());
        prose.story(ui);
        painting.commands.append(&mut prose.commands);
        (self.places, self.pointing) = (prose.places, prose.pointing);
        if let Some((cell, place)) = self.clicked.take().zip(self.pointed().cloned()) {
            painting.commands.push(Command::Edit(story.edit(&[place.change(cell)])));
            self.pointing.take_if(|_| !place.is_list);
        }
    }

    pub fn listen(&mut self, ui: &Ui, input: &Input, painting: &mut Painting) -> Vec<Mark> {
        self.pointing.take_if(|_| ui.input(|input| input.key_pressed(Key::Escape)));
        self.clicked = input.clicked.as_ref().filter(|pointed| pointed.is_on_map).map(|pointed| pointed.cell);
        if self.clicked.is_some() {
            ui.ctx().request_repaint();
        }
        let (lattice, palette) = (painting.sketch.lattice(), Palette::of(ui));
        let marks = |place: &Place| {
            let colour = if Some(place) == self.pointed() { palette.strong } else { palette.warning };
            let on_map = place.cells.iter().copied().filter(|&cell| lattice.contains(cell));
            let label = on_map.clone().next().map(|cell| Mark::Label { cell, text: place.title.clone(), colour });
            let cells = on_map.flat_map(|cell| lattice.disc(cell, place.reach)).collect();
            [Mark::Tint { cells, colour, strength: 0.25 }].into_iter().chain(label)
        };
        let regions = painting.sketch.regions().into_iter().flat_map(|region| {
            let label = region.cells.first().map(|&cell| Mark::Label { cell, text: region.name, colour: palette.info });
            [Mark::Outline { cells: region.cells, colour: palette.info }].into_iter().chain(label)
        });
        self.places.iter().flat_map(marks).chain(regions).collect()
    }
}
