//! What the pointer and the keyboard do on the map.

use eframe::egui::{Key, Modifiers, PointerButton, Pos2, Response, Ui};

use super::camera::Lens;
use super::pieces::{self, Placed};
use super::scene::{BoardScene, Drag};
use super::tiling::{Cell, Tiling, heading};

/// In cells: how far a drag must go to point in a direction.
const LEAST_AIM: f32 = 0.3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pointed {
    pub cell: Cell,
    /// Its id. In a stack, the very one.
    pub piece: Option<String>,
    pub is_on_map: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Began,
    Moved,
    /// A press and a release in one frame are only this.
    Ended,
    Cancelled,
}

/// One frame of a drag that draws.
#[derive(Clone, Debug)]
pub struct Stroke {
    /// At the press.
    pub from: Pointed,
    pub to: Cell,
    /// The cells of the map that were entered since the last frame, with no gaps.
    pub crossed: Vec<Cell>,
    pub phase: Phase,
}

pub struct Input {
    pub response: Response,
    /// Under the pointer, or the cursor if that moved last.
    pub pointed: Option<Pointed>,
    pub clicked: Option<Pointed>,
    pub secondary_clicked: Option<Pointed>,
    pub stroke: Option<Stroke>,
    /// The facing from a stroke's first cell toward the pointer.
    pub heading: Option<i32>,
}

#[derive(Default)]
pub struct Hand {
    /// The keyboard's cell.
    pub cursor: Option<Cell>,
    /// Whether the cursor has moved since the pointer did.
    pub is_keyed: bool,
    /// How many times Enter has been pressed on the cursor's cell.
    presses: usize,
    /// Where a stroke began, and the cell that it has reached.
    stroke: Option<(Pointed, Cell)>,
    /// A stroke was cancelled, and the button is still down.
    is_spoilt: bool,
    /// The cell to outline.
    pub pointed: Option<Cell>,
}

impl Hand {
    pub fn put_cursor(&mut self, cell: Cell) {
        (self.cursor, self.presses) = (Some(cell), 0);
    }

    /// Moves the cursor by the arrow keys, from `start` if it is nowhere yet. Gives its cell if it moved.
    pub fn steer(&mut self, ui: &Ui, tiling: Tiling, start: Cell) -> Option<Cell> {
        let keys =
            [(Key::ArrowLeft, [-1, 0]), (Key::ArrowRight, [1, 0]), (Key::ArrowUp, [0, -1]), (Key::ArrowDown, [0, 1])];
        let mut moved = None;
        for (key, way) in keys {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
                let here = self.cursor.filter(|&cell| tiling.contains(cell)).unwrap_or(start);
                let there = Some(tiling.beside(here, way)).filter(|&cell| tiling.contains(cell)).unwrap_or(here);
                self.put_cursor(there);
                (self.is_keyed, moved) = (true, Some(there));
            }
        }
        moved
    }

    pub fn read(
        &mut self,
        ui: &Ui,
        response: Response,
        stage: &BoardScene<'_>,
        lens: Lens,
        placed: &[Placed<'_>],
        has_keys: bool,
    ) -> Input {
        let tiling = Tiling::of(&stage.view.board);
        let at = |pointer: Pos2| {
            let (place, cell) = (lens.to_map(pointer), tiling.cell_at(lens.to_map(pointer)));
            let piece = pieces::nearest(placed, place, cell, lens.scale);
            Pointed { cell, piece: piece.map(|piece| piece.id.clone()), is_on_map: tiling.contains(cell) }
        };
        if !stage.has_cursor || (response.hovered() && ui.input(|input| input.pointer.delta().length() > 0.0)) {
            self.is_keyed = false;
        }
        // Something that is dragged in from another widget points too.
        let is_crossed = response.contains_pointer() && ui.ctx().dragged_id().is_some();
        let carried = ui.input(|input| input.pointer.latest_pos()).filter(|_| is_crossed);
        let under = response.interact_pointer_pos().or(response.hover_pos()).or(carried);
        let given = |is_so: bool| under.filter(|_| is_so).map(at);
        let is_panning =
            response.dragged() && !(stage.drag == Drag::Draws && response.dragged_by(PointerButton::Primary));
        let mut input = Input {
            pointed: given(!is_panning),
            clicked: given(response.clicked_by(PointerButton::Primary)),
            secondary_clicked: given(response.secondary_clicked()),
            stroke: None,
            heading: None,
            response,
        };
        if let Some(clicked) = input.clicked.as_ref().filter(|clicked| clicked.is_on_map) {
            self.put_cursor(clicked.cell);
            self.is_keyed = false;
        }
        if let Some(cell) = self.cursor.filter(|_| self.is_keyed) {
            let stack: Vec<_> = stage.view.pieces.iter().filter(|piece| piece.at == cell).collect();
            let piece = stack.get(self.presses % stack.len().max(1)).map(|piece| piece.id.clone());
            input.pointed = Some(Pointed { cell, piece, is_on_map: true });
            if has_keys && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter)) {
                (input.clicked, self.presses) = (input.pointed.clone(), self.presses + 1);
            }
        }
        match stage.drag {
            Drag::Draws => input.stroke = self.draw(ui, &input.response, tiling, at),
            Drag::Pans => self.stroke = None,
        }
        if let (Some(stroke), Some(pointer)) = (&input.stroke, ui.input(|input| input.pointer.latest_pos())) {
            let way = lens.to_map(pointer) - tiling.centre(stroke.from.cell);
            let best = (0..6).max_by(|&one, &other| heading(one).dot(way).total_cmp(&heading(other).dot(way)));
            input.heading = best.filter(|_| way.length() >= LEAST_AIM);
        }
        self.pointed = input.pointed.as_ref().filter(|pointed| pointed.is_on_map).map(|pointed| pointed.cell);
        input
    }

    fn draw(&mut self, ui: &Ui, response: &Response, tiling: Tiling, at: impl Fn(Pos2) -> Pointed) -> Option<Stroke> {
        let (is_down, origin, latest) =
            ui.input(|input| (input.pointer.primary_down(), input.pointer.press_origin(), input.pointer.latest_pos()));
        let is_held = is_down && response.is_pointer_button_down_on();
        if self.is_spoilt {
            self.is_spoilt = is_down;
            return None;
        }
        let (is_new, (from, last)) = match self.stroke.take() {
            Some(stroke) => (false, stroke),
            None if is_held || response.clicked_by(PointerButton::Primary) => {
                let from = at(origin.filter(|_| is_held).or(response.interact_pointer_pos())?);
                (true, (from.clone(), from.cell))
            }
            None => return None,
        };
        let to = latest.map_or(last, |pointer| at(pointer).cell);
        let crossed =
            tiling.line(last, to).into_iter().skip(usize::from(!is_new)).filter(|&cell| tiling.contains(cell));
        let phase = match (is_down, is_new) {
            _ if ui.input(|input| input.key_pressed(Key::Escape)) => Phase::Cancelled,
            (false, _) => Phase::Ended,
            (true, true) => Phase::Began,
            (true, false) => Phase::Moved,
        };
        self.is_spoilt = phase == Phase::Cancelled && is_down;
        self.stroke = matches!(phase, Phase::Began | Phase::Moved).then(|| (from.clone(), to));
        Some(Stroke { from, to, crossed: crossed.collect(), phase })
    }
}
