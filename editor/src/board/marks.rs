//! What a player's plans and a painter's tools put on the map.

use battle::view::{Area, Piece};
use eframe::egui::{Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::canvas::Canvas;
use super::ground::{self, SMALLEST_WRITING};
use super::labels::Labels;
use super::pieces::{self, Placed};
use super::tiling::Cell;
use super::{areas, effects};

/// In points.
const WAYPOINT_RADIUS: f32 = 8.0;

/// Colours are at full strength. The board says how much shows through.
#[derive(Clone, Debug)]
pub enum Mark {
    /// `strength` is from 0.1, faint, to 0.5, bold.
    Tint {
        cells: Vec<Cell>,
        colour: Color32,
        strength: f32,
    },
    /// Stripes, which can be read on top of a tint.
    Hatch {
        cells: Vec<Cell>,
        colour: Color32,
    },
    Outline {
        cells: Vec<Cell>,
        colour: Color32,
    },
    /// Its cells, drawn as that terrain.
    Terrain(Area),
    /// Small text in a cell, left out where there is no room.
    Figure {
        cell: Cell,
        text: String,
        colour: Color32,
    },
    /// Words on a plate near a cell.
    Label {
        cell: Cell,
        text: String,
        colour: Color32,
    },
    /// A line with an arrowhead.
    Path {
        cells: Vec<Cell>,
        colour: Color32,
    },
    /// Several may share a cell.
    Waypoint {
        cell: Cell,
        number: usize,
        note: String,
        colour: Color32,
    },
    /// Dashed.
    Line {
        from: Cell,
        to: Cell,
        colour: Color32,
    },
    Ghost(Piece),
    /// Small words on a plate under a cell, left out where there is no room.
    Name {
        cell: Cell,
        text: String,
    },
    /// A large arrow that points down at a cell.
    Pointer(Cell),
    Selected {
        piece: String,
    },
    Target {
        piece: String,
        colour: Color32,
    },
    Ring {
        piece: String,
        colour: Color32,
    },
}

/// Those that lie under the pieces.
pub fn paint_under(canvas: &Canvas<'_>, marks: &[Mark], placed: &[Placed<'_>]) {
    for mark in marks {
        match mark {
            Mark::Terrain(area) => ground::sample(canvas, area),
            Mark::Tint { cells, colour, strength } => areas::wash(canvas, cells, *colour, *strength),
            Mark::Hatch { cells, colour } => areas::hatch(canvas, cells, *colour),
            Mark::Outline { cells, colour } => areas::border(canvas, cells, &[Stroke::new(2.5, *colour)]),
            _ => {}
        }
    }
    for mark in marks {
        match mark {
            Mark::Figure { cell, text, colour } => figure(canvas, *cell, text, *colour),
            Mark::Path { cells, colour } => {
                let width = (canvas.lens.scale * 0.09).clamp(2.0, 5.0);
                let mut points: Vec<Pos2> = cells.iter().map(|&cell| canvas.centre(cell)).collect();
                let standing = placed.iter().find(|shown| cells.last() == Some(&shown.piece.at));
                // Its head would be lost under a piece.
                if let (Some(shown), [.., before, tip]) = (standing, points.as_mut_slice()) {
                    let (_, radius) = shown.on_screen(canvas.lens);
                    *tip -= (*tip - *before).normalized() * radius.min(0.6 * tip.distance(*before));
                }
                arrow(canvas, points, Stroke::new(width, *colour));
            }
            Mark::Line { from, to, colour } => {
                effects::dashes(canvas, [from, to].map(|&cell| canvas.centre(cell)), Stroke::new(1.5, *colour));
            }
            Mark::Name { cell, text }
                if canvas.lens.scale >= SMALLEST_WRITING && canvas.shows(canvas.tiling.centre(*cell)) =>
            {
                let foot = canvas.centre(*cell) + vec2(0.0, 0.5 * canvas.lens.scale);
                canvas.caption(foot, Align2::CENTER_TOP, text, canvas.palette.strong);
            }
            Mark::Ghost(piece) => pieces::ghost(canvas, piece),
            Mark::Selected { piece } => ring(canvas, placed, piece, Stroke::new(3.0, canvas.palette.strong)),
            Mark::Ring { piece, colour } => ring(canvas, placed, piece, Stroke::new(1.5, *colour)),
            _ => {}
        }
    }
}

/// Those that lie over them. Gives what they say and where, for a screen reader.
pub fn paint_over(
    canvas: &Canvas<'_>,
    marks: &[Mark],
    placed: &[Placed<'_>],
    labels: &mut Labels,
) -> Vec<(String, Rect)> {
    let (mut said, mut stops): (_, Vec<Cell>) = (Vec::new(), Vec::new());
    let find = |id: &str| placed.iter().find(|shown| shown.piece.id == id).map(|shown| shown.on_screen(canvas.lens));
    for mark in marks {
        match mark {
            Mark::Pointer(cell) => {
                let tip = canvas.centre(*cell) - vec2(0.0, 0.3 * canvas.lens.scale);
                pointer(&canvas.painter, tip, Vec2::DOWN);
                let rect = Rect::from_min_max(tip - vec2(12.0, 36.0), tip + vec2(12.0, 0.0));
                labels.avoid(rect);
                said.push((format!("Arrow at {cell:?}"), rect));
            }
            Mark::Target { piece, colour } => {
                find(piece).into_iter().for_each(|(at, radius)| crosshairs(canvas, at, radius * 1.3 + 3.0, *colour));
            }
            Mark::Waypoint { cell, number, note, colour } => {
                let earlier = stops.iter().filter(|stop| *stop == cell).count() as f32;
                stops.push(*cell);
                let at = canvas.centre(*cell)
                    + vec2(0.32, -0.42) * canvas.lens.scale
                    + vec2(2.1 * WAYPOINT_RADIUS * earlier, 0.0);
                canvas.painter.circle(at, WAYPOINT_RADIUS, *colour, Stroke::new(1.5, canvas.palette.map));
                let ink = canvas.palette.ink_on(*colour);
                canvas.painter.text(at, Align2::CENTER_CENTER, number, FontId::proportional(12.0), ink);
                let disc = Rect::from_center_size(at, Vec2::splat(2.0 * WAYPOINT_RADIUS));
                labels.avoid(disc);
                said.push((format!("Waypoint {number} at {cell:?}: {note}"), disc));
            }
            _ => {}
        }
    }
    for mark in marks {
        match mark {
            Mark::Waypoint { cell, number, note, colour } if !note.is_empty() => {
                labels.write(canvas, &[*cell], &format!("{number}: {note}"), *colour);
            }
            Mark::Label { cell, text, colour } => {
                said.extend(labels.write(canvas, &[*cell], text, *colour).map(|plate| (text.clone(), plate)));
            }
            _ => {}
        }
    }
    said
}

fn ring(canvas: &Canvas<'_>, placed: &[Placed<'_>], piece: &str, stroke: Stroke) {
    if let Some(shown) = placed.iter().find(|shown| canvas.shows(shown.at) && shown.piece.id == piece) {
        let (at, radius) = shown.on_screen(canvas.lens);
        canvas.painter.circle_stroke(at, radius * 1.3 + 1.0, stroke);
    }
}

fn figure(canvas: &Canvas<'_>, cell: Cell, text: &str, colour: Color32) {
    let scale = canvas.lens.scale;
    if scale >= SMALLEST_WRITING && canvas.shows(canvas.tiling.centre(cell)) {
        let (at, font) = (
            canvas.centre(cell) + vec2(0.0, 0.24 * scale),
            FontId::proportional((scale * 0.3).round().clamp(10.0, 16.0)),
        );
        canvas.painter.text(at + Vec2::splat(1.0), Align2::CENTER_CENTER, text, font.clone(), canvas.palette.map);
        canvas.painter.text(at, Align2::CENTER_CENTER, text, font, colour);
    }
}

pub fn arrow(canvas: &Canvas<'_>, mut points: Vec<Pos2>, stroke: Stroke) {
    points.dedup();
    let [.., before, tip] = points.as_mut_slice() else { return };
    let (way, point) = ((*tip - *before).normalized() * (3.0 * stroke.width).min(tip.distance(*before)), *tip);
    *tip -= way;
    let head = vec![point, point - way - way.rot90() * 0.55, point - way + way.rot90() * 0.55];
    canvas.painter.add(Shape::line(points, stroke));
    canvas.painter.add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
}

/// The guide's arrow, which looks the same on the map and on a button.
pub fn pointer(painter: &eframe::egui::Painter, tip: Pos2, way: Vec2) {
    let at = |back: f32, aside: f32| tip - way * back + way.rot90() * aside;
    let (head, shaft) = (
        [at(0.0, 0.0), at(17.0, -13.0), at(17.0, 13.0)],
        [at(15.0, -5.0), at(34.0, -5.0), at(34.0, 5.0), at(15.0, 5.0)],
    );
    for stroke in [Stroke::new(4.0, Color32::BLACK), Stroke::NONE] {
        for corners in [head.to_vec(), shaft.to_vec()] {
            painter.add(Shape::convex_polygon(corners, Color32::GOLD, stroke));
        }
    }
}

fn crosshairs(canvas: &Canvas<'_>, at: Pos2, radius: f32, colour: Color32) {
    let stroke = Stroke::new(2.0, colour);
    canvas.painter.circle_stroke(at, radius, stroke);
    for way in [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT] {
        canvas.painter.line_segment([at + way * (radius - 4.0), at + way * (radius + 5.0)], stroke);
    }
}
