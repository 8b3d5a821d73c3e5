//! Icons, drawn as lines, since the fonts have none.

use eframe::egui::{Color32, Painter, Rect, Response, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

use crate::theme::{CORNER, ICON_SIZE, Palette};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Add,
    Remove,
    Revert,
    GoTo,
    Back,
    Table,
    Closed,
    Open,
    Up,
    Help,
}

impl Icon {
    /// In a square from -1 to 1.
    fn strokes(self) -> &'static [&'static [(f32, f32)]] {
        match self {
            Self::Add => &[&[(-1.0, 0.0), (1.0, 0.0)], &[(0.0, -1.0), (0.0, 1.0)]],
            Self::Remove => &[&[(-0.8, -0.8), (0.8, 0.8)], &[(-0.8, 0.8), (0.8, -0.8)]],
            Self::Revert => &[
                &[(-0.3, -1.1), (-1.0, -0.4), (-0.3, 0.3)],
                &[(-1.0, -0.4), (0.3, -0.4), (0.8, -0.2), (1.0, 0.3), (0.8, 0.8), (0.3, 1.0), (-0.3, 1.0)],
            ],
            Self::GoTo => &[&[(-1.0, 0.0), (1.0, 0.0)], &[(0.2, -0.8), (1.0, 0.0), (0.2, 0.8)]],
            Self::Back => &[&[(-1.0, 0.0), (1.0, 0.0)], &[(-0.2, -0.8), (-1.0, 0.0), (-0.2, 0.8)]],
            Self::Table => &[
                &[(-1.1, -0.9), (1.1, -0.9), (1.1, 0.9), (-1.1, 0.9), (-1.1, -0.9)],
                &[(-1.1, -0.2), (1.1, -0.2)],
                &[(-0.2, -0.9), (-0.2, 0.9)],
            ],
            Self::Closed => &[&[(-0.4, -0.8), (0.4, 0.0), (-0.4, 0.8)]],
            Self::Open => &[&[(-0.8, -0.4), (0.0, 0.4), (0.8, -0.4)]],
            Self::Help => &[
                &[(-0.7, -0.6), (-0.4, -1.1), (0.3, -1.1), (0.7, -0.7), (0.6, -0.3), (0.0, 0.1), (0.0, 0.5)],
                &[(0.0, 0.9), (0.0, 1.25)],
            ],
            Self::Up => &[&[(-0.8, 0.4), (0.0, -0.4), (0.8, 0.4)]],
        }
    }

    pub fn of_fold(is_open: bool) -> Self {
        if is_open { Self::Open } else { Self::Closed }
    }

    pub fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        for stroke in self.strokes() {
            let points = stroke.iter().map(|&(x, y)| rect.center() + vec2(x, y) * ICON_SIZE / 4.0);
            painter.add(Shape::line(points.collect(), Stroke::new(1.4, colour)));
        }
    }

    /// `name` is its tooltip, and what a screen reader says.
    pub fn button(self, ui: &mut Ui, name: &str) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(ICON_SIZE), Sense::click());
        self.dress(ui, rect, response, name)
    }

    /// A button over something that is already laid out.
    pub fn button_at(self, ui: &Ui, rect: Rect, name: &str) -> Response {
        self.dress(ui, rect, ui.interact(rect, ui.make_persistent_id(name), Sense::click()), name)
    }

    fn dress(self, ui: &Ui, rect: Rect, response: Response, name: &str) -> Response {
        let (palette, is_lit) = (Palette::of(ui), response.hovered() || response.has_focus());
        if is_lit {
            ui.painter().rect_filled(rect, CORNER, palette.tinted(palette.faint, 0.35));
        }
        let rest = if self == Self::Revert { palette.info } else { palette.faint };
        self.paint(ui.painter(), rect, if is_lit { palette.strong } else { rest });
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
        response.on_hover_text(name)
    }
}
