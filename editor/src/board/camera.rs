//! Which part of the map is in sight.

use eframe::egui::{Pos2, Rect, Response, Ui, Vec2};
use sandtable::view::View;

use super::ground;
use super::tiling::Tiling;

/// Scales are in points for each cell.
const SMALLEST_SCALE: f32 = 0.5;
const LARGEST_SCALE: f32 = 160.0;
const LARGEST_FOLLOWING_SCALE: f32 = 56.0;
/// A map that fits whole at this scale has nothing to gain from following.
const ROOMY_SCALE: f32 = 36.0;
/// In cells: the room that the forces are given, and how little is left when they are framed again.
const MARGIN: f32 = 1.8;
const LEAST_MARGIN: f32 = 0.9;
/// The forces are framed again once they could be drawn this much larger.
const SLACK: f32 = 1.12;
/// The part of its way that the camera still has to go after a second.
const LAG: f32 = 0.002;
const ZOOM_PER_SCROLL: f32 = 0.004;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Framing {
    #[default]
    Forces,
    Map,
    /// Wherever the user has dragged and zoomed to.
    Free,
}

/// Turns places on the map into places on the screen.
#[derive(Clone, Copy)]
pub struct Lens {
    screen: Rect,
    centre: Pos2,
    pub scale: f32,
}

impl Lens {
    fn fitting(screen: Rect, part: Rect) -> Self {
        let scale = (screen.size() / part.size()).min_elem().clamp(SMALLEST_SCALE, LARGEST_FOLLOWING_SCALE);
        Self { screen, centre: part.center(), scale }
    }

    pub fn to_screen(self, place: Pos2) -> Pos2 {
        self.screen.center() + (place - self.centre) * self.scale
    }

    pub fn to_map(self, place: Pos2) -> Pos2 {
        self.centre + (place - self.screen.center()) / self.scale
    }

    /// The part of the map that shows.
    pub fn sight(self) -> Rect {
        Rect::from_center_size(self.centre, self.screen.size() / self.scale)
    }
}

#[derive(Default)]
pub struct Camera {
    framing: Framing,
    lens: Option<Lens>,
    /// Where it is going.
    goal: Option<Lens>,
}

impl Camera {
    pub fn framing(&self) -> Framing {
        self.framing
    }

    pub fn frame(&mut self, framing: Framing) {
        (self.framing, self.goal) = (framing, None);
    }

    pub(super) fn update(&mut self, ui: &Ui, response: &Response, view: &View) -> Lens {
        let screen = response.rect;
        let goal = self.aim(screen, view);
        let mut lens = Lens { screen, ..self.lens.unwrap_or(goal) };
        if steer(&mut lens, ui, response) {
            self.framing = Framing::Free;
            lens.centre = Tiling::of(&view.board).bounds().clamp(lens.centre);
        } else if self.framing != Framing::Free {
            let is_there =
                lens.centre.distance(goal.centre) * lens.scale < 1.0 && (lens.scale / goal.scale - 1.0).abs() < 0.003;
            if !is_there {
                let part = 1.0 - LAG.powf(ui.input(|input| input.stable_dt).min(0.25));
                lens.centre = lens.centre.lerp(goal.centre, part);
                lens.scale *= (goal.scale / lens.scale).powf(part);
                ui.ctx().request_repaint();
            }
        }
        (self.lens, self.goal) = (Some(lens), Some(goal));
        lens
    }

    /// It holds still for as long as the forces stay well framed, since a map that never rests is hard to read.
    fn aim(&self, screen: Rect, view: &View) -> Lens {
        let tiling = Tiling::of(&view.board);
        let whole = Lens::fitting(screen, tiling.bounds().expand(LEAST_MARGIN));
        if self.framing == Framing::Map || view.pieces.is_empty() || whole.scale >= ROOMY_SCALE {
            return whole;
        }
        let mut forces = Rect::NOTHING;
        let marks =
            view.overlays.iter().filter(|overlay| !ground::is_region(overlay)).flat_map(|overlay| &overlay.cells);
        view.pieces
            .iter()
            .map(|piece| &piece.at)
            .chain(marks)
            .for_each(|&cell| forces.extend_with(tiling.centre(cell)));
        let best = Lens::fitting(screen, forces.expand(MARGIN));
        let still_serves = |goal: &Lens| {
            goal.screen == screen
                && goal.sight().contains_rect(forces.expand(LEAST_MARGIN))
                && best.scale < goal.scale * SLACK
        };
        self.goal.filter(still_serves).unwrap_or(best)
    }
}

/// Pans by dragging and zooms about the pointer. Gives whether the user did either.
fn steer(lens: &mut Lens, ui: &Ui, response: &Response) -> bool {
    lens.centre -= response.drag_delta() / lens.scale;
    let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y * ZOOM_PER_SCROLL).exp());
    let Some(pointer) = response.hover_pos().filter(|_| zoom != 1.0) else {
        return response.drag_delta() != Vec2::ZERO;
    };
    let pinned = lens.to_map(pointer);
    lens.scale = (lens.scale * zoom).clamp(SMALLEST_SCALE, LARGEST_SCALE);
    lens.centre += pinned - lens.to_map(pointer);
    true
}
