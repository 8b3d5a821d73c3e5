//! The tools that paint terrain, and the palette.

use authoring::kinds::TERRAIN;
use authoring::{EntryId, Lattice, Sketch, Swatch, Symmetry};
use battle::view::Area;
use eframe::egui::{Button, Key, Rect, Response, Slider, Ui, Vec2, vec2};

use super::stamps::Stamps;
use super::{Painting, is_own, own_colour, pressed};
use crate::board::{self, Cell, Input, Mark, Phase};
use crate::command::{Command, Question};
use crate::form::art::claim_drop;
use crate::scope::Scope;
use crate::theme::{GAP, Palette, ROW_HEIGHT};
use crate::widgets::{ListRow, Query, text_field};

const LARGEST_BRUSH: i32 = 8;
/// In percent, until the user says.
const DENSITY: usize = 30;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Brush,
    Line,
    Fill,
    Erase,
    Scatter,
    Select,
    Stamp,
}

const TOOLS: [(Tool, &str, Key); 7] = [
    (Tool::Brush, "Brush", Key::B),
    (Tool::Line, "Line", Key::L),
    (Tool::Fill, "Fill", Key::G),
    (Tool::Erase, "Erase", Key::X),
    (Tool::Scatter, "Scatter", Key::D),
    (Tool::Select, "Select", Key::S),
    (Tool::Stamp, "Stamp", Key::C),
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
    density: Option<usize>,
    /// How many strokes and maps have been left to chance, so that each comes out differently.
    lots: u64,
    /// What the palette is searched for.
    typed: String,
    pub stamps: Stamps,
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
            Tool::Scatter => "Drag to sprinkle the terrain over some of the cells under the brush.",
            Tool::Select => "Drag a rectangle, and then copy it, cut it or clear it.",
            Tool::Stamp if self.stamps.is_empty() => "Select some cells and copy them first.",
            Tool::Stamp => "Click to put the copy down, as often as you like, on this map or another.",
        }
    }

    /// By its qualified id.
    pub fn take_up(&mut self, terrain: &str) {
        self.terrain = Some(terrain.to_owned());
        if matches!(self.tool, Tool::Erase | Tool::Select | Tool::Stamp) {
            self.tool = Tool::Brush;
        }
    }

    fn choose(&mut self, tool: Tool) {
        // A brush of one cell has nothing to scatter over.
        self.radius = self.radius.max(if tool == Tool::Scatter { 2 } else { 0 });
        self.radius = if self.tool == Tool::Scatter && tool != self.tool { 0 } else { self.radius };
        (self.tool, self.stamps.selection) = (tool, Vec::new());
    }

    /// Gives whether a tool was taken up.
    pub fn keys(&mut self, ui: &Ui, painting: &mut Painting) -> bool {
        let stamp = self.stamps.keys(ui, painting).then_some(Tool::Stamp);
        let step = i32::from(pressed(ui, Key::CloseBracket)) - i32::from(pressed(ui, Key::OpenBracket));
        self.radius = (self.radius + step).clamp(0, LARGEST_BRUSH - 1);
        TOOLS
            .into_iter()
            .find(|(.., key)| pressed(ui, *key))
            .map(|(tool, ..)| tool)
            .or(stamp)
            .map(|tool| self.choose(tool))
            .is_some()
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
        // One that has just been made may not be among the swatches yet.
        self.terrain = self.terrain.take().or(found.map(|(_, swatch)| swatch.look.likeness.id.clone()));
        found
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
            for (tool, name, key) in TOOLS {
                let button = Button::new(name).selected(self.tool == tool).min_size(vec2(9.5 * GAP, 0.0));
                if ui.add(button).on_hover_text(format!("Press {}", key.name())).clicked() {
                    self.choose(tool);
                    painting.note = None;
                }
            }
            let generate = ui.add(Button::new("Generate").min_size(vec2(9.5 * GAP, 0.0)));
            if generate
                .on_hover_text("Paint the whole map afresh, alike for each side. Press again for another.")
                .clicked()
            {
                self.generate(painting);
            }
        });
        self.options(ui, painting);
        ui.add_space(GAP / 2.0);
        text_field(ui, &mut self.typed, "Search the terrain");
        let (chosen, mut command) = (self.in_hand(painting).map(|(place, _)| place), None);
        let (query, mut swatches) =
            (Query::new(&self.typed), Vec::from_iter(painting.sketch.swatches().iter().enumerate()));
        swatches.retain(|(_, swatch)| query.matches(&[&swatch.look.name]));
        swatches.sort_by_key(|(_, swatch)| !is_own(scope, &swatch.look.likeness.id));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (place, swatch) in swatches {
                let is_in_hand =
                    Some(place) == chosen && !matches!(self.tool, Tool::Erase | Tool::Select | Tool::Stamp);
                let row = row(ui, scope, painting, swatch, is_in_hand);
                if row.hovered() {
                    claim_drop(ui.ctx(), EntryId::new(TERRAIN, &swatch.look.likeness.id));
                }
                if row.clicked() {
                    self.take_up(&swatch.look.likeness.id);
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

    fn options(&mut self, ui: &mut Ui, painting: &mut Painting) {
        match self.tool {
            Tool::Select if self.stamps.buttons(ui, painting) => self.choose(Tool::Stamp),
            Tool::Select => {}
            Tool::Stamp => self.stamps.list(ui),
            tool => {
                ui.horizontal(|ui| {
                    let (label, mut size) = (ui.label("Brush size"), self.radius + 1);
                    ui.add_enabled(tool != Tool::Fill, Slider::new(&mut size, 1..=LARGEST_BRUSH)).labelled_by(label.id);
                    self.radius = size - 1;
                });
            }
        }
        if self.tool == Tool::Scatter {
            ui.horizontal(|ui| {
                let label = ui.label("Density");
                ui.add(Slider::new(self.density.get_or_insert(DENSITY), 5..=95).suffix("%")).labelled_by(label.id);
            });
        }
    }

    /// Each side gets the same, by the symmetry in use or else by half a turn.
    fn generate(&mut self, painting: &mut Painting) {
        let symmetry = Some(painting.symmetry).filter(|it| *it != Symmetry::None).unwrap_or(Symmetry::HalfTurn);
        let name = painting.sketch.map().or(painting.sketch.scenario()).map_or("", |entry| &entry.id);
        let seed = content::number::digest(name.as_bytes()) ^ self.lots;
        self.lots += 1;
        painting.change("Generate terrain", |sketch| sketch.generate(seed, symmetry));
    }

    /// The cells that a path paints, with their images.
    fn cells(&self, painting: &Painting, path: &[Cell], is_body: bool) -> Vec<Cell> {
        let (lattice, radius) = (painting.sketch.lattice(), if is_body { 0 } else { self.radius });
        let density = if self.tool == Tool::Scatter && !is_body { self.density.unwrap_or(DENSITY) } else { 100 };
        let cells = Lattice::scatter(path.iter().flat_map(|&cell| lattice.disc(cell, radius)), density, self.lots);
        painting.symmetry.spread(lattice, cells)
    }

    /// For the tools that need no terrain in hand.
    fn handle(&mut self, ui: &Ui, input: &Input, painting: &mut Painting) -> Vec<Mark> {
        let keyed = input.clicked.as_ref().map(|click| (click.cell, click.cell, Phase::Ended));
        let stroke = input.stroke.as_ref().map(|stroke| (stroke.from.cell, stroke.to, stroke.phase)).or(keyed);
        if self.tool == Tool::Stamp {
            return self.stamps.listen(
                ui,
                painting,
                stroke.filter(|(.., phase)| *phase == Phase::Ended).map(|(_, to, _)| to),
            );
        }
        match stroke {
            _ if ui.input(|input| input.key_pressed(Key::Escape)) => self.stamps.selection.clear(),
            Some((from, to, _)) => self.stamps.selection = painting.sketch.lattice().between(from, to),
            None => {}
        }
        let (cells, colour) = (self.stamps.selection.clone(), Palette::of(ui).info);
        vec![Mark::Tint { cells: cells.clone(), colour, strength: 0.3 }, Mark::Outline { cells, colour }]
    }

    pub fn listen(&mut self, ui: &Ui, input: &Input, painting: &mut Painting) -> Vec<Mark> {
        if matches!(self.tool, Tool::Select | Tool::Stamp) {
            return self.handle(ui, input, painting);
        }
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
        (self.anchor, self.lots) = (None, self.lots + 1);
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
    let response = ListRow {
        name: &swatch.look.name,
        note: &note,
        margins,
        is_selected,
        colour: own_colour(ui, scope, &swatch.look.likeness.id),
        ..ListRow::default()
    }
    .show(ui);
    let square = Rect::from_min_size(response.rect.min + vec2(2.0, 0.0), Vec2::splat(ROW_HEIGHT));
    board::swatch(ui, scope, &painting.view, &swatch.look, square.shrink(1.0));
    response.on_hover_text("Double-click to change the terrain itself")
}
