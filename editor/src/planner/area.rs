//! How large the graph and its boxes are drawn, and where a place in percent is on the screen.

use authoring::MissionNode;
use eframe::egui::{Pos2, Rect, Vec2, vec2};

use crate::theme::GAP;

/// With a name and a note.
pub const BOX: Vec2 = vec2(128.0, 46.0);
/// With only a name, for a crowded graph.
const SMALL_BOX: Vec2 = vec2(84.0, 24.0);
/// The room round the outermost missions' centres.
const MARGIN: Vec2 = vec2(112.0, 56.0);
/// How much larger than its panel the graph may be drawn, to keep boxes apart.
const MOST_SPREAD: f32 = 3.0;

pub fn is_small(mission: Rect) -> bool {
    mission.height() < SMALL_BOX.y.midpoint(BOX.y)
}

#[derive(Clone, Copy)]
pub struct GraphArea(pub Rect);

impl GraphArea {
    pub fn point(self, [x, y]: [i32; 2]) -> Pos2 {
        self.0.lerp_inside(vec2(x as f32, y as f32) / 100.0)
    }

    pub fn percent(self, point: Pos2) -> [i32; 2] {
        let share = (self.0.clamp(point) - self.0.min) / self.0.size().max(Vec2::splat(1.0));
        [share.x, share.y].map(|part| (part * 100.0).round() as i32)
    }
}

#[derive(Clone, Copy)]
pub struct Scale {
    pub mission: Vec2,
    pub sheet: Vec2,
    /// The sheet with its margins, and never less than the panel.
    pub whole: Vec2,
}

/// The least growth of a sheet that leaves room for an arrow between any two boxes.
fn spread(stops: &[MissionNode], sheet: Vec2, mission: Vec2) -> f32 {
    let sheet = GraphArea(Rect::from_min_size(Pos2::ZERO, sheet));
    let need = |(one, other): (&MissionNode, &MissionNode)| {
        ((mission + Vec2::splat(2.0 * GAP)) / (sheet.point(one.at) - sheet.point(other.at)).abs()).min_elem()
    };
    let pairs = stops.iter().flat_map(|one| stops.iter().map(move |other| (one, other)));
    pairs.filter(|(one, other)| one.at != other.at).map(need).fold(1.0, f32::max).min(MOST_SPREAD)
}

impl Scale {
    /// The player's map keeps the shape of its `picture`, and places are shares of that.
    pub fn new(stops: &[MissionNode], panel: Vec2, picture: Option<Vec2>) -> Self {
        let room = (panel - 2.0 * MARGIN).max(MARGIN);
        let fitted = picture.map_or(room, |picture| picture * (room / picture).min_elem());
        let mission = if spread(stops, fitted, BOX) > 1.0 { SMALL_BOX } else { BOX };
        let sheet = fitted * spread(stops, fitted, mission);
        Self { mission, sheet, whole: (sheet + 2.0 * MARGIN).max(panel).floor() }
    }
}
