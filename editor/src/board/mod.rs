//! Draws a view as a map, and says what the user does on it. It knows no piece, terrain or special by name.

mod areas;
mod camera;
mod canvas;
mod contour;
mod effects;
mod ground;
mod input;
mod labels;
mod land;
mod landmarks;
mod legend;
mod marks;
mod minimap;
mod pieces;
mod playback;
mod previews;
mod scene;
mod silhouettes;
mod stencil;
mod symbols;
mod terrain;
mod tiling;
mod timeline;
mod traces;

use battle::view::{Area, Gauge, Piece, View};
use eframe::egui::{
    self, Align, Button, Color32, Id, Layout, Pos2, Rect, Role, Sense, Shape, Ui, UiBuilder, Vec2, WidgetInfo,
};

pub use camera::{Camera, Framing};
pub use input::{Input, Phase, Pointed};
pub use landmarks::{cell_on_screen, piece_on_screen};
pub use legend::Legend;
pub use marks::{Mark, pointer};
pub use previews::Previews;
pub use scene::{BoardScene, Drag};
pub use tiling::{Cell, Tiling, heading};
pub use timeline::Noise;

use self::camera::Lens;
use self::canvas::Canvas;
use self::input::Hand;
use self::labels::Labels;
use self::land::Land;
use self::pieces::Placed;
use self::playback::Playback;
use crate::command::MenuAction;
use crate::scope::Scope;
use crate::theme::{GAP, Palette};
use crate::words::tr;

#[derive(Default)]
pub struct Board {
    pub camera: Camera,
    pub legend: Legend,
    /// The id of a piece to pick out.
    pub spotlight: Option<String>,
    land: Option<Land>,
    playback: Playback,
    hand: Hand,
    /// The widget's id and the tiling, as they were last sensed.
    sensed: Option<(Id, Tiling)>,
    /// What lay over the map in the last frame, and what does in this one so far.
    covered: [Vec<Rect>; 2],
    is_minimap_held: bool,
}

impl Board {
    /// One whose camera begins so, for each battle or map.
    pub fn framed(framing: Framing) -> Self {
        Self { camera: Camera::new(framing), ..Self::default() }
    }

    /// Takes the space that is left, moves the camera and the animation on, and says what the user did.
    pub fn sense(&mut self, ui: &mut Ui, stage: &BoardScene<'_>) -> Input {
        let response = ui.allocate_response(ui.available_size().max(Vec2::splat(1.0)), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, stage.name));
        let (view, tiling) = (stage.view, Tiling::of(&stage.view.board));
        if self.playback.advance(ui, stage) && self.sensed.is_some() {
            self.camera.reset();
            self.hand = Hand::default();
        }
        self.sensed = Some((response.id, tiling));
        self.legend.learn(view);
        let [last, current] = &mut self.covered;
        *last = std::mem::take(current);
        let has_keys = stage.has_cursor && !ui.ctx().egui_wants_keyboard_input();
        if has_keys {
            let start = self.hand.cursor.or_else(|| pieces::heart(view, view.active.unwrap_or(0))).unwrap_or_default();
            self.hand.steer(ui, tiling, start).into_iter().for_each(|cell| self.camera.reveal(cell));
            self.camera.take_keys(ui);
        }
        let lens = self.camera.update(ui, &response, stage, last, &self.playback);
        self.hand.read(ui, response, stage, lens, &pieces::place(&view.pieces, tiling), has_keys)
    }

    /// Draws in the space that [`Self::sense`] took.
    pub fn paint(&mut self, ui: &mut Ui, scope: Scope<'_>, stage: &BoardScene<'_>, marks: &[Mark]) {
        let (Some(lens), Some((id, _))) = (self.camera.lens(), self.sensed) else { return };
        let canvas = Canvas::new(ui.painter_at(lens.screen), lens, Palette::of(ui), scope, stage.view);
        let placed = self.playback.place(&stage.view.pieces, canvas.tiling);
        ground::paint(&canvas, &mut self.land);
        marks::paint_under(&canvas, marks, &placed);
        if let Some(cell) = self.hand.pointed {
            let (width, ink) =
                if self.hand.is_keyed { (3.0, canvas.palette.strong) } else { (1.5, canvas.palette.text) };
            canvas.painter.add(Shape::closed_line(canvas.outline(cell, 1.0), egui::Stroke::new(width, ink)));
        }
        let has_traces = stage.keeps_traces || self.playback.is_running();
        if has_traces {
            traces::paint_under(&canvas, &self.playback);
        }
        pieces::paint(&canvas, &placed, &self.legend, self.spotlight.as_deref());
        let [covered, _] = &self.covered;
        let mut labels = Labels::new(&canvas, &placed, covered);
        let said = marks::paint_over(&canvas, marks, &placed, &mut labels);
        labels.name_overlays(&canvas);
        traces::paint_flights(&canvas, &self.playback);
        if has_traces {
            traces::paint_over(&canvas, &self.playback);
        }
        landmarks::publish(ui, id, stage.name, &canvas, &placed, said);
        self.buttons(ui, scope, lens.screen);
    }

    fn buttons(&mut self, ui: &mut Ui, scope: Scope<'_>, screen: Rect) {
        let mut corner =
            ui.new_child(UiBuilder::new().max_rect(screen.shrink(GAP)).layout(Layout::right_to_left(Align::Min)));
        for (action, framing) in [(MenuAction::WholeMap, Framing::Map), (MenuAction::FollowForces, Framing::Forces)] {
            let (name, help) = action.words(Some(scope));
            let button =
                corner.add(Button::new(tr(name)).selected(self.camera.framing() == framing)).on_hover_text(tr(help));
            if button.clicked() {
                self.camera.frame(framing);
            }
            self.keep_clear(button.rect);
        }
        for (sign, name, steps) in [("+", tr("Zoom the map in"), 1), ("-", tr("Zoom the map out"), -1)] {
            let button = corner.add(Button::new(sign).min_size(Vec2::X * 3.0 * GAP)).accessible_name(name);
            if button.clicked() {
                self.camera.zoom(steps);
            }
            self.keep_clear(button.rect);
        }
    }

    /// Says that a widget lies over the map in this frame, so that labels and framing keep out from under it.
    pub fn keep_clear(&mut self, rect: Rect) {
        let [_, current] = &mut self.covered;
        current.push(rect);
    }

    /// Puts the keyboard's cursor on a cell, and brings that into sight.
    pub fn set_cursor(&mut self, cell: Cell) {
        self.hand.put_cursor(cell);
        self.camera.reveal(cell);
    }

    /// What is to be heard in this frame.
    pub fn noises(&self) -> &[Noise] {
        &self.playback.noises
    }

    /// Goes to the end of the animation.
    pub fn skip(&mut self) {
        self.playback.time = f32::INFINITY;
    }

    pub fn is_animating(&self) -> bool {
        self.playback.is_running()
    }
}

/// A canvas on which the cell `[0, 0]` fills a rectangle.
fn miniature<'a>(ui: &Ui, scope: Scope<'a>, view: &'a View, rect: Rect) -> Canvas<'a> {
    let lens = Lens::new(rect, Pos2::ZERO, rect.size().min_elem() * 0.86);
    Canvas::new(ui.painter_at(rect), lens, Palette::of(ui), scope, view)
}

/// A piece of the view's sides, as the board draws it.
pub fn portrait(ui: &Ui, scope: Scope<'_>, view: &View, piece: &Piece, rect: Rect) {
    let canvas = miniature(ui, scope, view, rect);
    let (placed, shapes) = (Placed::alone(piece, canvas.tiling), silhouettes::of_sides(&view.sides));
    pieces::body(&canvas, &placed, &shapes, rect.center(), 0.4 * rect.size().min_elem());
}

/// A terrain, as the board draws it on the view's map.
pub fn swatch(ui: &Ui, scope: Scope<'_>, view: &View, area: &Area, rect: Rect) {
    let mut area = area.clone();
    area.cells = vec![[0, 0]];
    ground::sample(&miniature(ui, scope, view, rect), &area);
}

/// The names of the sides that have won, if any has.
pub fn winners(view: &View) -> Option<String> {
    let sides = view.winners().into_iter().filter_map(|side| view.sides.get(side));
    let names: Vec<String> = sides.map(|side| crate::words::tr(&side.name)).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

/// Of a side in a view.
pub fn colour_of(scope: Scope<'_>, view: &View, side: usize, palette: &Palette) -> Color32 {
    let safe = palette.sides.get(side).filter(|_| scope.settings.has_safe_colours);
    view.sides.get(side).map_or(palette.faint, |shown| safe.copied().unwrap_or_else(|| palette.adopt(shown.colour)))
}

/// With one decimal at the most.
pub fn figure(number: f64) -> String {
    // Adding zero turns -0 into 0.
    ((number * 10.0).round() / 10.0 + 0.0).to_string()
}

/// From 0 to 1.
pub fn fullness(gauge: &Gauge) -> f32 {
    if gauge.max > 0.0 { (gauge.value / gauge.max).clamp(0.0, 1.0) as f32 } else { 0.0 }
}
