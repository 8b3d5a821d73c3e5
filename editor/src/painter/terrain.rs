//! The tools that paint terrain, and the palette.

use authoring::kinds::TERRAIN;
use authoring::{Sketch, Swatch};
use battle::view::Area;
use eframe::egui::{Button, Key, Rect, Response, Slider, Ui, Vec2, vec2};

use super::{Painting, pressed};
use crate::board::{self, Cell, Input, Mark, Phase};
use crate::command::{Command, Question};
use crate::scope::Scope;
use crate::theme::{GAP, Palette, ROW_HEIGHT};
use crate::widgets::ListRow;

const LARGEST_BRUSH: i32 = 8;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Brush,
    Line,
    Fill,
    Erase,
}

const TOOLS: [(Tool, &str, Key); 4] = [
    (Tool::Brush, "Brush", Key::B),
    (Tool::Line, "Line", Key::L),
    (Tool::Fill, "Fill", Key::G),
    (Tool::Erase, "Erase", Key::X),
];

#[derive(Default)]
pub struct TerrainPage {
    tool: Tool,
    /// The qualified id of the terrain in hand.
    terrain: Option<String>,
    /// The rings of cells that the brush covers round its middle.
    radius: i32,
    /// The cells that the pointer has drawn through, while it is held.
    path: Option<Vec<Cell>>,
    /// Where a line that is drawn by two clicks began.
    anchor: Option<Cell>,
}

impl TerrainPage {
    pub fn is_painting(&self) -> bool {
        self.path.is_some()
    }

    pub fn hint(&self) -> &'static str {
        match self.tool {
            Tool::Brush => "Drag to paint. Right-click takes up a cell's terrain. Scroll zooms, and a right drag pans.",
            Tool::Line if self.anchor.is_some() => "Click the line's other end, or press Escape.",
            Tool::Line => "Drag from one end of the line to the other, or click each.",
            Tool::Fill => "Click a cell to fill all of its terrain that is joined to it.",
            Tool::Erase => "Drag to erase terrain. Click a piece to remove it.",
        }
    }

    /// Gives whether a tool was taken up.
    pub fn keys(&mut self, ui: &Ui) -> bool {
        let step = i32::from(pressed(ui, Key::CloseBracket)) - i32::from(pressed(ui, Key::OpenBracket));
        self.radius = (self.radius + step).clamp(0, LARGEST_BRUSH - 1);
        TOOLS.into_iter().find(|(.., key)| pressed(ui, *key)).map(|(tool, ..)| self.tool = tool).is_some()
    }

    /// At first, one that shows on the map as it is.
    fn in_hand<'a>(&mut self, painting: &'a Painting) -> Option<(usize, &'a Swatch)> {
        let swatches = || painting.sketch.swatches().iter().enumerate();
        let chosen = swatches().find(|(_, swatch)| Some(&swatch.look.likeness.id) == self.terrain.as_ref());
        let commonest =
            painting.view.board.terrain.iter().max_by_key(|area| area.cells.len()).map(|area| &area.likeness);
        let is_telling = |(_, swatch): &(usize, &Swatch)| {
            Some(&swatch.look.likeness) != commonest && swatch.radius == 0 && !swatch.look.solid
        };
        let found = chosen.or_else(|| swatches().find(is_telling)).or(swatches().next());
        self.terrain = found.map(|(_, swatch)| swatch.look.likeness.id.clone());
        found
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
        ui.horizontal(|ui| {
            for (tool, name, key) in TOOLS {
                let button = Button::new(name).selected(self.tool == tool).min_size(vec2(7.5 * GAP, 0.0));
                if ui.add(button).on_hover_text(format!("Press {}", key.name())).clicked() {
                    (self.tool, painting.note) = (tool, None);
                }
            }
        });
        ui.horizontal(|ui| {
            let (label, mut size) = (ui.label("Brush size"), self.radius + 1);
            ui.add_enabled(self.tool != Tool::Fill, Slider::new(&mut size, 1..=LARGEST_BRUSH)).labelled_by(label.id);
            self.radius = size - 1;
        });
        ui.add_space(GAP / 2.0);
        let (chosen, mut command) = (self.in_hand(painting).map(|(place, _)| place), None);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (place, swatch) in painting.sketch.swatches().iter().enumerate() {
                let row = row(ui, scope, painting, swatch, Some(place) == chosen && self.tool != Tool::Erase);
                if row.clicked() {
                    self.terrain = Some(swatch.look.likeness.id.clone());
                    self.tool = if self.tool == Tool::Erase { Tool::Brush } else { self.tool };
                }
                if row.double_clicked() {
                    command = Command::inspect_likeness(&swatch.look.likeness);
                }
            }
        });
        ui.add_space(GAP / 2.0);
        if let Some((_, swatch)) = self.in_hand(painting).filter(|(_, swatch)| !swatch.description.is_empty()) {
            ui.weak(&swatch.description);
        }
        let is_asked = ui.button("New terrain…").clicked();
        painting.commands.extend(command.or(is_asked.then(|| Command::Ask(Question::NewEntry(Some(TERRAIN.into()))))));
        super::size::sharing(ui, scope, painting);
    }

    /// The cells that a path paints, with their images.
    fn cells(&self, painting: &Painting, path: &[Cell], is_body: bool) -> Vec<Cell> {
        let (lattice, radius) = (painting.sketch.lattice(), if is_body { 0 } else { self.radius });
        painting.symmetry.spread(lattice, path.iter().flat_map(|&cell| lattice.disc(cell, radius)))
    }

    pub fn listen(&mut self, ui: &Ui, input: &Input, painting: &mut Painting) -> Vec<Mark> {
        let picked = input.secondary_clicked.as_ref().and_then(|pointed| painting.sketch.terrain_at(pointed.cell));
        if let Some(swatch) = picked.and_then(|terrain| painting.sketch.swatches().get(terrain)) {
            self.terrain = Some(swatch.look.likeness.id.clone());
        }
        if self.tool != Tool::Line || ui.input(|input| input.key_pressed(Key::Escape)) {
            self.anchor = None;
        }
        let held =
            self.in_hand(painting).filter(|_| self.tool != Tool::Erase).map(|(place, swatch)| (place, swatch.clone()));
        let (lattice, body) = (painting.sketch.lattice(), held.as_ref().map_or(0, |(_, swatch)| swatch.radius));
        // A key acts as a stroke of one cell.
        let keyed = input.clicked.as_ref().map(|click| (click, click.cell, &[][..], Phase::Ended));
        let stroke =
            input.stroke.as_ref().map(|stroke| (&stroke.from, stroke.to, &stroke.crossed[..], stroke.phase)).or(keyed);
        let mut path = self.path.take().unwrap_or_default();
        match (stroke, self.tool) {
            (Some((.., Phase::Cancelled)), _) | (None, _) => path.clear(),
            (Some((from, to, ..)), Tool::Line) => path = lattice.line(self.anchor.unwrap_or(from.cell), to),
            (Some((_, to, ..)), Tool::Fill) => path = vec![to],
            (Some((from, _, crossed, _)), _) => {
                path.extend(path.is_empty().then_some(&from.cell).into_iter().chain(crossed))
            }
        }
        match stroke {
            Some((from, to, _, Phase::Ended)) => {
                let is_click = from.cell == to && path.iter().all(|cell| *cell == to);
                let piece = from.piece.as_ref().and_then(|piece| painting.sketch.figure(piece)).cloned();
                match (self.tool, piece.filter(|_| is_click)) {
                    (Tool::Erase, Some(figure)) => {
                        _ = painting.change("Remove a piece", |sketch| sketch.dismiss(&figure))
                    }
                    (Tool::Line, _) if is_click && self.anchor.is_none() => self.anchor = Some(to),
                    _ => self.finish(painting, &path, held.as_ref()),
                }
                path.clear();
            }
            Some((.., Phase::Began | Phase::Moved)) => self.path = Some(path.clone()),
            _ => {
                path.extend(self.anchor.zip(painting.pointed).into_iter().flat_map(|(from, to)| lattice.line(from, to)))
            }
        }
        let widen = |cells: Vec<Cell>| cells.into_iter().flat_map(|cell| lattice.disc(cell, body)).collect::<Vec<_>>();
        let (is_single, colour) = (body > 0 || self.tool == Tool::Fill, Palette::of(ui).strong);
        let cells = widen(self.cells(painting, &path, is_single));
        let brush = widen(self.cells(painting, painting.pointed.as_slice(), is_single));
        let preview = match held {
            Some((_, Swatch { look: mut area, .. })) => {
                area.cells = cells;
                Mark::Terrain(area)
            }
            None => Mark::Hatch { cells, colour: Palette::of(ui).error },
        };
        vec![preview, Mark::Outline { cells: brush, colour }]
    }

    fn finish(&mut self, painting: &mut Painting, path: &[Cell], held: Option<&(usize, Swatch)>) {
        let cells = match self.tool {
            Tool::Fill => {
                let region = path.iter().flat_map(|&cell| painting.sketch.region(cell));
                painting.symmetry.spread(painting.sketch.lattice(), region)
            }
            _ => self.cells(painting, path, held.is_some_and(|(_, swatch)| swatch.radius > 0)),
        };
        let label = held.map_or("Erase".into(), |(_, swatch)| format!("Paint {}", swatch.look.name.to_lowercase()));
        painting.change_mostly(&label, |sketch: &mut Sketch| Ok(sketch.paint(&cells, held.map(|(place, _)| *place))));
        self.anchor = None;
    }
}

fn row(ui: &mut Ui, scope: Scope<'_>, painting: &Painting, swatch: &Swatch, is_selected: bool) -> Response {
    let note = match swatch {
        Swatch { is_building: true, .. } => "building".into(),
        Swatch { radius: 1.., .. } => format!("{} across", 2 * swatch.radius + 1),
        Swatch { look: Area { solid: true, .. }, .. } => "impassable".into(),
        _ => String::new(),
    };
    let margins = [ROW_HEIGHT + GAP / 2.0, GAP];
    let response =
        ListRow { name: &swatch.look.name, note: &note, margins, is_selected, ..ListRow::default() }.show(ui);
    let square = Rect::from_min_size(response.rect.min + vec2(2.0, 0.0), Vec2::splat(ROW_HEIGHT));
    board::swatch(ui, scope, &painting.view, &swatch.look, square.shrink(1.0));
    response.on_hover_text("Double-click to change the terrain itself")
}
