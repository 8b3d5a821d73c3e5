//! The campaign map: every mission, the ways between them, and where the player stands.

use eframe::egui::{Align2, Color32, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2};
use game::campaign::{Front, FrontStatus, Step, View};

use crate::scope::Scope;
use crate::theme::{CORNER, GAP, MAP_FONT, Palette};
use crate::words::tr;

const RADIUS: f32 = 11.0;
const NAME_WIDTH: f32 = 130.0;

/// From 0 to 1. A mission with no place of its own takes the next on a path that winds down the map.
fn place_of(front: &Front, index: usize, count: usize) -> Vec2 {
    let columns = if count <= 5 { count } else { (count as f32).sqrt().ceil() as usize };
    let (row, column) = (index / columns, index % columns);
    let column = if row % 2 == 1 { columns - 1 - column } else { column };
    let winding = vec2((column as f32 + 0.5) / columns as f32, (row as f32 + 0.5) / count.div_ceil(columns) as f32);
    front.at.map_or(winding, |[x, y]| vec2(x as f32, y as f32) / 100.0)
}

/// Its colour, and its standing in words.
fn standing(status: FrontStatus, palette: &Palette) -> (Color32, String) {
    match status {
        FrontStatus::Won => (palette.good, tr("won")),
        FrontStatus::Lost => (palette.error, tr("lost")),
        FrontStatus::Current => (palette.info, tr("you are here")),
        FrontStatus::Open => (palette.warning, tr("click to go there")),
        _ => (palette.faint, String::new()),
    }
}

pub fn show(ui: &mut Ui, scope: Scope<'_>, view: &View) -> Option<Step> {
    let (whole, palette) = (ui.available_rect_before_wrap(), Palette::of(ui));
    let (painter, mut rect) = (ui.painter_at(whole), whole.shrink2(vec2(NAME_WIDTH / 3.0, 5.0 * GAP)));
    painter.rect_filled(whole, 0.0, palette.map);
    if let Some(art) = view.art.as_ref().and_then(|file| scope.picture(ui.ctx(), file)).map(|art| art.texture) {
        rect = Rect::from_center_size(whole.center(), art.size_vec2() * (whole.size() / art.size_vec2()).min_elem());
        painter.image(art.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    }
    let placed = view.missions.iter().enumerate();
    let placed: Vec<(&Front, Pos2)> =
        placed.map(|(index, front)| (front, rect.lerp_inside(place_of(front, index, view.missions.len())))).collect();
    for (front, from) in &placed {
        for (next, to) in placed.iter().filter(|(next, _)| front.leads_to.contains(&next.key)) {
            let is_trodden = front.status != FrontStatus::Ahead && next.status != FrontStatus::Ahead;
            match is_trodden {
                true => drop(painter.line_segment([*from, *to], Stroke::new(2.0, palette.text))),
                false => painter.extend(Shape::dashed_line(&[*from, *to], Stroke::new(1.0, palette.faint), 4.0, 5.0)),
            }
        }
    }
    let mut step = None;
    for (front, at) in placed {
        let ((colour, words), name) = (standing(front.status, palette), tr(&front.name));
        let choice = view.choices.iter().find(|choice| choice.next == front.key);
        let sense = if choice.is_some() { Sense::click() } else { Sense::hover() };
        let response = ui.interact(
            Rect::from_center_size(at, Vec2::splat(3.0 * RADIUS)),
            ui.make_persistent_id(&front.key),
            sense,
        );
        let caption = if words.is_empty() { name.clone() } else { format!("{name} ({words})") };
        response.widget_info(|| {
            WidgetInfo::labeled(if choice.is_some() { Role::Button } else { Role::Image }, true, &caption)
        });
        let fill = if front.status == FrontStatus::Ahead { palette.map } else { colour };
        painter.circle(at, RADIUS, fill, Stroke::new(2.0, colour));
        if matches!(front.status, FrontStatus::Current | FrontStatus::Open) {
            let width = if response.hovered() || response.has_focus() { 4.0 } else { 2.0 };
            painter.circle_stroke(at, RADIUS + 5.0, Stroke::new(width, colour));
        }
        let galley = painter.layout(format!("{name}\n{words}").trim_end().into(), MAP_FONT, colour, NAME_WIDTH);
        let plate = Align2::CENTER_TOP.anchor_size(at + vec2(0.0, RADIUS + GAP), galley.size());
        let plate =
            plate.translate(whole.shrink(GAP).clamp(plate.max) - plate.max + (whole.clamp(plate.min) - plate.min));
        painter.rect_filled(plate.expand(3.0), CORNER, palette.plate);
        painter.galley(plate.min, galley, colour);
        step = step.or(choice.filter(|_| response.clicked()).map(|choice| Step::Choose { choice: choice.key.clone() }));
    }
    step
}
