//! The arrows between missions.

use authoring::LinkKind;
use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::theme::{CORNER, MAP_FONT, Palette};

const SEGMENTS: u8 = 40;
const HEAD: f32 = 9.0;
/// How far apart the middles of arrows between the same missions are.
const BEND: f32 = 24.0;
/// The most letters of an arrow's label.
const LONGEST_LABEL: usize = 18;

/// Each way, its name, and what it is for.
pub const WAYS: [(LinkKind, &str, &str); 4] = [
    (LinkKind::Victory, "victory", "what follows a victory"),
    (LinkKind::Defeat, "defeat", "what follows a defeat"),
    (LinkKind::Choice, "choice", "one that the player may choose"),
    (LinkKind::Branch, "branch", "what follows if an objective is met, or a condition holds"),
];

pub fn colour(way: LinkKind, palette: &Palette) -> Color32 {
    match way {
        LinkKind::Victory => palette.good,
        LinkKind::Defeat => palette.error,
        LinkKind::Choice => palette.info,
        LinkKind::Branch => palette.warning,
    }
}

/// A curve from the edge of one box to the edge of another, or round the top of the same.
pub struct Arrow(Vec<Pos2>);

impl Arrow {
    /// It is the `rank`th between these two, and bends further if that keeps it clear of `others`.
    pub fn new(from: Rect, to: Rect, rank: usize, others: &[Rect]) -> Self {
        let (start, end, rank) = (from.center(), to.center(), rank as f32);
        let curve = |first: Vec2, second: Vec2| {
            let point = |step: u8| {
                let (part, rest) = (f32::from(step) / f32::from(SEGMENTS), 1.0 - f32::from(step) / f32::from(SEGMENTS));
                start.lerp(end, part) + (first * rest + second * part) * 4.0 * part * rest
            };
            (0..=SEGMENTS).map(point).filter(|&at| !from.contains(at) && !to.expand(2.0).contains(at)).collect()
        };
        if from == to {
            let lift = from.height() + rank * BEND;
            return Self(curve(vec2(-2.0 * lift, -lift), vec2(2.0 * lift, -lift)));
        }
        let aside = (end - start).normalized().rot90();
        let bent = |extra: f32| -> Vec<Pos2> { curve(aside * (rank * BEND + extra), aside * (rank * BEND + extra)) };
        let is_clear = |points: &Vec<Pos2>| {
            others
                .iter()
                .filter(|rect| **rect != from && **rect != to)
                .all(|rect| points.iter().all(|&point| !rect.expand(4.0).contains(point)))
        };
        Self(
            [0.0, 2.0, -2.0, 4.0, -4.0]
                .map(|steps| bent(steps * BEND))
                .into_iter()
                .find(is_clear)
                .unwrap_or_else(|| bent(0.0)),
        )
    }

    /// A defeat's is dashed, so that colour is not all that tells it from a victory's.
    pub fn paint(&self, painter: &Painter, way: LinkKind, stroke: Stroke) {
        let [.., before, tip] = self.0[..] else { return };
        match way {
            LinkKind::Defeat => painter.extend(Shape::dashed_line(&self.0, stroke, 6.0, 4.0)),
            _ => drop(painter.add(Shape::line(self.0.clone(), stroke))),
        }
        let back = (before - tip).normalized() * HEAD;
        let head = vec![tip, tip + back + back.rot90() / 2.0, tip + back - back.rot90() / 2.0];
        painter.add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
    }

    /// Writes on its middle, and gives where.
    pub fn label(&self, painter: &Painter, words: &str, colour: Color32, palette: &Palette) -> Option<Rect> {
        let mut short: String = words.chars().take(LONGEST_LABEL).collect();
        short.extend((short != words).then_some('…'));
        let galley = painter.layout_no_wrap(short, MAP_FONT, colour);
        let plate = Align2::CENTER_CENTER.anchor_size(*self.0.get(self.0.len() / 2)?, galley.size());
        if !words.is_empty() {
            painter.rect_filled(plate.expand(2.0), CORNER, palette.map);
            painter.galley(plate.min, galley, colour);
        }
        Some(plate)
    }
}
