//! Which part of the map is in sight.

use battle::view::Status;
use eframe::egui::{Key, Modifiers, PointerButton, Pos2, Rect, Response, Ui, Vec2};

use super::playback::Playback;
use super::scene::{BoardScene, Drag};
use super::tiling::{Cell, Tiling};
use super::{areas, pieces};

/// Scales are in points for each cell.
const SMALLEST_SCALE: f32 = 0.5;
const LARGEST_SCALE: f32 = 160.0;
const LARGEST_FOLLOWING_SCALE: f32 = 72.0;
/// A map that fits whole at this scale has nothing to gain from following.
const ROOMY_SCALE: f32 = 36.0;
/// Where sides take turns, forces that fit only at a smaller scale than the first are followed at the second.
const ILLEGIBLE_SCALE: f32 = 16.0;
const LEGIBLE_SCALE: f32 = 30.0;
/// In cells: the room that the forces are given, and how little is left when they are framed again.
const MARGIN: f32 = 1.8;
const LEAST_MARGIN: f32 = 0.9;
/// The forces are framed again once they could be drawn this much larger.
const SLACK: f32 = 1.12;
/// The same, for a map that holds still.
const WIDE_SLACK: f32 = 1.45;
/// The part of its way that the camera still has to go after a second.
const LAG: f32 = 0.002;
const ZOOM_PER_KEY: f32 = 1.3;
const ZOOM_PER_SCROLL: f32 = 0.004;
/// In points. What covers the map this near its top or bottom takes a strip from the room for framing.
const NEAR_EDGE: f32 = 16.0;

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
    pub screen: Rect,
    centre: Pos2,
    pub scale: f32,
}

impl Lens {
    /// With the place `centre` in the middle of `screen`.
    pub fn new(screen: Rect, centre: Pos2, scale: f32) -> Self {
        Self { screen, centre, scale }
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

/// The screen, and the part of it that nothing covers.
#[derive(Clone, Copy, PartialEq)]
struct Viewport {
    screen: Rect,
    open: Rect,
}

impl Viewport {
    fn new(screen: Rect, covered: &[Rect]) -> Self {
        let mut open = screen;
        for rect in covered.iter().filter(|rect| rect.height() < screen.height() / 5.0) {
            if rect.top() < screen.top() + NEAR_EDGE {
                open.min.y = open.min.y.max(rect.bottom());
            } else if rect.bottom() > screen.bottom() - NEAR_EDGE {
                open.max.y = open.max.y.min(rect.top());
            }
        }
        Self { screen, open }
    }

    fn about(self, place: Pos2, scale: f32) -> Lens {
        Lens::new(self.screen, place + (self.screen.center() - self.open.center()) / scale, scale)
    }

    fn fitting(self, part: Rect) -> Lens {
        let scale = (self.open.size() / part.size()).min_elem().clamp(SMALLEST_SCALE, LARGEST_FOLLOWING_SCALE);
        self.about(part.center(), scale)
    }

    fn sight(self, lens: Lens) -> Rect {
        Rect::from_min_max(lens.to_map(self.open.min), lens.to_map(self.open.max))
    }
}

#[derive(Default)]
pub struct Camera {
    framing: Framing,
    /// What it goes back to for another battle or map.
    habit: Framing,
    lens: Option<Lens>,
    /// Where it is going, and the room that that was chosen for.
    goal: Option<(Lens, Viewport)>,
    /// A cell to bring into sight.
    wanted: Option<Cell>,
}

impl Camera {
    pub(super) fn new(framing: Framing) -> Self {
        Self { framing, habit: framing, ..Self::default() }
    }

    pub fn framing(&self) -> Framing {
        self.framing
    }

    pub fn frame(&mut self, framing: Framing) {
        (self.framing, self.goal) = (framing, None);
    }

    /// Pans to a cell, unless it is in sight.
    pub fn reveal(&mut self, cell: Cell) {
        self.wanted = Some(cell);
    }

    /// Plus and minus zoom about the middle.
    pub(super) fn take_keys(&mut self, ui: &Ui) {
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as i32;
        self.zoom(presses(Key::Plus) + presses(Key::Equals) - presses(Key::Minus));
    }

    pub(super) fn go_to(&mut self, place: Pos2) {
        self.goal.iter_mut().for_each(|(goal, _)| goal.centre = place);
        self.framing = Framing::Free;
    }

    /// Leaves every cell where it is on the screen, though the screen has become wider or narrower.
    fn hold_still(&mut self, room: Viewport) {
        let Some((goal, old)) = self.goal.as_mut().filter(|(_, old)| old.open.y_range() == room.open.y_range()) else {
            return;
        };
        for lens in self.lens.iter_mut().chain([goal]) {
            *lens = Lens::new(room.screen, lens.to_map(room.screen.center()), lens.scale);
        }
        *old = room;
    }

    pub(super) fn zoom(&mut self, steps: i32) {
        if let Some((goal, _)) = self.goal.as_mut().filter(|_| steps != 0) {
            goal.scale = (goal.scale * ZOOM_PER_KEY.powi(steps)).clamp(SMALLEST_SCALE, LARGEST_SCALE);
            self.framing = Framing::Free;
        }
    }

    pub(super) fn lens(&self) -> Option<Lens> {
        self.lens
    }

    pub(super) fn reset(&mut self) {
        *self = Self { wanted: self.wanted, ..Self::new(self.habit) };
    }

    pub(super) fn update(
        &mut self,
        ui: &Ui,
        response: &Response,
        stage: &BoardScene<'_>,
        covered: &[Rect],
        playback: &Playback,
    ) -> Lens {
        let (room, tiling) = (Viewport::new(response.rect, covered), Tiling::of(&stage.view.board));
        if stage.holds_still {
            self.hold_still(room);
        }
        let mut goal = match (self.framing, self.goal, self.lens) {
            (Framing::Free, Some((lens, _)), _) | (Framing::Free, None, Some(lens)) => {
                Lens { screen: room.screen, ..lens }
            }
            _ => self.aim(room, stage, playback),
        };
        if let Some(place) = self.wanted.take().map(|cell| tiling.centre(cell)) {
            let sight = room.sight(goal);
            let sight = sight.shrink(0.5_f32.min(sight.size().min_elem() / 2.0));
            if !sight.contains(place) {
                let way = place - sight.clamp(place);
                (goal.centre, self.framing) = (goal.centre + way + way.normalized(), Framing::Free);
            }
        }
        let mut lens = Lens { screen: room.screen, ..self.lens.unwrap_or(goal) };
        let is_there =
            lens.centre.distance(goal.centre) * lens.scale < 1.0 && (lens.scale / goal.scale - 1.0).abs() < 0.003;
        if steer(&mut lens, ui, response, stage.drag) {
            lens.centre = tiling.bounds().clamp(lens.centre);
            (self.framing, goal) = (Framing::Free, lens);
        } else if ui.style().animation_time == 0.0 {
            lens = goal;
        } else if !is_there {
            let part = 1.0 - LAG.powf(ui.input(|input| input.stable_dt).min(0.25));
            lens.centre = lens.centre.lerp(goal.centre, part);
            lens.scale *= (goal.scale / lens.scale).powf(part);
            ui.ctx().request_repaint();
        }
        (self.lens, self.goal) = (Some(lens), Some((goal, room)));
        lens
    }

    /// It holds still for as long as the forces stay well framed, since a map that never rests is hard to read.
    fn aim(&self, room: Viewport, stage: &BoardScene<'_>, playback: &Playback) -> Lens {
        let (view, tiling) = (stage.view, Tiling::of(&stage.view.board));
        let whole = room.fitting(tiling.bounds().expand(0.3));
        let held = self.goal.filter(|(_, held_room)| *held_room == room).map(|(goal, _)| goal);
        let slack = if stage.holds_still { WIDE_SLACK } else { SLACK };
        // It is moved no further than it must be, to have the whole map in sight.
        let nudged = |goal: Lens| {
            let (sight, bounds) = (room.sight(goal), tiling.bounds().expand(0.3));
            let way = (bounds.max - sight.max).max(Vec2::ZERO) + (bounds.min - sight.min).min(Vec2::ZERO);
            Lens { centre: goal.centre + way, ..goal }
        };
        let fits = |goal: &Lens| stage.holds_still && (0.999..slack).contains(&(whole.scale / goal.scale));
        let whole = held.filter(fits).map_or(whole, nudged);
        let marks =
            view.overlays.iter().filter(|overlay| !areas::is_region(overlay)).flat_map(|overlay| &overlay.cells);
        // A building that takes orders is as much a side's force as a unit is.
        let works = view.buildings.iter().filter(|building| building.owner.is_some() && !building.orders.is_empty());
        let mut forces = Rect::NOTHING;
        for &cell in view.pieces.iter().map(|piece| &piece.at).chain(works.map(|building| &building.at)) {
            forces.extend_with(tiling.centre(cell));
        }
        if self.framing == Framing::Map || forces == Rect::NOTHING || whole.scale >= ROOMY_SCALE {
            return whole;
        }
        let goals = view.objectives.iter().filter(|goal| goal.status == Status::Open).flat_map(|goal| &goal.cells);
        marks.chain(goals).for_each(|&cell| forces.extend_with(tiling.centre(cell)));
        playback.wrecks().for_each(|wreck| forces.extend_with(wreck));
        let (action, best) = (playback.action(), room.fitting(forces.expand(MARGIN)));
        if best.scale < ILLEGIBLE_SCALE && tiling.is_rectangular() {
            let held = held.filter(|goal| goal.scale == LEGIBLE_SCALE);
            let has_own = |goal: Lens| {
                let mut own = view.pieces.iter().filter(|piece| view.active.is_none_or(|side| side == piece.side));
                own.any(|piece| room.sight(goal).contains(tiling.centre(piece.at)))
            };
            let serves = |goal: &Lens| match action {
                Some(place) => room.sight(*goal).shrink(LEAST_MARGIN).contains(place),
                None => has_own(*goal) || !stage.events.is_empty(),
            };
            return held.filter(serves).unwrap_or_else(|| {
                let heart = || pieces::heart(view, view.active.unwrap_or(0)).map(|cell| tiling.centre(cell));
                let (bounds, half) = (tiling.bounds().expand(0.3), room.open.size() / LEGIBLE_SCALE / 2.0);
                let centres = bounds.shrink2(half.min(bounds.size() / 2.0));
                room.about(
                    action.or_else(heart).unwrap_or(bounds.center()).min(centres.max).max(centres.min),
                    LEGIBLE_SCALE,
                )
            });
        }
        if best.scale <= whole.scale {
            return whole;
        }
        let serves = |goal: &Lens| {
            room.sight(*goal).contains_rect(forces.expand(LEAST_MARGIN)) && best.scale < goal.scale * slack
        };
        held.filter(serves).unwrap_or(best)
    }
}

/// Pans by dragging and zooms about the pointer. Gives whether the user did either.
fn steer(lens: &mut Lens, ui: &Ui, response: &Response, drag: Drag) -> bool {
    let draws = drag == Drag::Draws && response.dragged_by(PointerButton::Primary);
    let pan = if draws { Vec2::ZERO } else { response.drag_delta() };
    lens.centre -= pan / lens.scale;
    let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y * ZOOM_PER_SCROLL).exp());
    let Some(pointer) = response.hover_pos().filter(|_| zoom != 1.0) else {
        return pan != Vec2::ZERO;
    };
    let pinned = lens.to_map(pointer);
    lens.scale = (lens.scale * zoom).clamp(SMALLEST_SCALE, LARGEST_SCALE);
    lens.centre += pinned - lens.to_map(pointer);
    true
}
