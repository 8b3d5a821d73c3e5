//! The heat map: a tile for each cell, with its rate, its interval and its change.

use eframe::egui::{
    Align2, Color32, Grid, Label, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};
use lab::{Band, Findings, ReportCell, Stronger, change_in_words, rate_in_words};

use crate::theme::{CORNER, GAP, HEADING_FONT, MAP_FONT, Palette};
use crate::widgets::in_words;

const TILE_HEIGHT: f32 = 38.0;
/// Where the stronger player's figure stands in a tile.
const SECOND_LINE: f32 = 21.0;
const TILE_WIDTHS: [f32; 2] = [72.0, 260.0];
const LABEL_WIDTHS: [f32; 2] = [56.0, 190.0];
const SEAM: f32 = 2.0;
/// A tile has all its colour at this distance from an even rate.
const FULL_HEAT: f32 = 0.35;

/// A cell's row and column, which last from one reading to the next.
pub type HeatCell = (String, String);

fn change_of(cell: &ReportCell) -> Option<(f64, bool)> {
    cell.change.and_then(|change| Some((change.estimate.rate? * 100.0, change.noise)))
}

/// What a tile says, in full.
fn words(cell: &ReportCell, band: Option<Band>, stronger: Option<&Stronger>) -> String {
    let mut words = format!("{}: {}", cell.name, rate_in_words(cell.estimate));
    words.extend((cell.draws * 10 > cell.battles).then(|| format!(", and {} of {} drawn", cell.draws, cell.battles)));
    words.extend(cell.change.map(|change| {
        if change.unmeasured {
            return ", and no battle went differently".into();
        }
        format!(
            ", changed by {}{}",
            change_in_words(change.estimate),
            if change.noise { ", which may be only noise" } else { "" }
        )
    }));
    words.extend(is_outside(cell, band).then_some(", outside the band"));
    if let Some((player, other)) = stronger.and_then(|it| Some((&it.player, it.cell(cell)?))) {
        words += &format!(
            ". Under {player}: {}{}",
            rate_in_words(other.estimate),
            if other.disagrees { ", which disagrees" } else { "" }
        );
    }
    words
}

fn is_outside(cell: &ReportCell, band: Option<Band>) -> bool {
    band.zip(cell.estimate.rate).is_some_and(|(band, rate)| !band.holds(rate))
}

fn tile(
    ui: &mut Ui,
    cell: &ReportCell,
    band: Option<Band>,
    stronger: Option<&Stronger>,
    width: f32,
    is_selected: bool,
) -> Response {
    let height = TILE_HEIGHT + if stronger.is_some() { 2.0 * GAP } else { 0.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, words(cell, band, stronger)));
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let Some([rate, low, high]) = cell.estimate.figures().map(|figures| figures.map(|share| share as f32)) else {
        painter.rect_filled(rect, CORNER, palette.raised);
        return response;
    };
    let heat = 0.55 * ((rate - 0.5).abs() / FULL_HEAT).min(1.0);
    painter.rect_filled(
        rect,
        CORNER,
        palette.raised.lerp_to_gamma(if rate < 0.5 { palette.info } else { palette.arc }, heat),
    );
    let inner = rect.shrink2(vec2(GAP * 0.75, GAP / 2.0));
    let mark = if is_outside(cell, band) { "!" } else { "" };
    painter.text(
        inner.left_top(),
        Align2::LEFT_TOP,
        format!("{:.0}%{mark}", rate * 100.0),
        HEADING_FONT,
        palette.strong,
    );
    if let Some((change, is_noise)) = change_of(cell).filter(|(change, _)| change.abs() >= 0.5) {
        let ink = if is_noise { palette.faint } else { palette.panel };
        let text = painter.layout_no_wrap(format!("{change:+.0}"), MAP_FONT, ink);
        let place = Align2::RIGHT_TOP.anchor_size(inner.right_top() + vec2(0.0, 3.0), text.size());
        painter.rect_filled(
            place.expand2(vec2(2.0, 1.0)),
            CORNER,
            if is_noise { Color32::TRANSPARENT } else { palette.strong },
        );
        painter.galley(place.min, text, ink);
    }
    let other = stronger.and_then(|stronger| stronger.cell(cell));
    if let Some((other, rate)) = other.and_then(|other| Some((other, other.estimate.rate?))) {
        let ink = if other.disagrees { palette.strong } else { palette.text };
        let place = painter.text(
            inner.left_top() + vec2(2.0, SECOND_LINE),
            Align2::LEFT_TOP,
            format!("{:.0}%", rate * 100.0),
            MAP_FONT,
            ink,
        );
        let frame = Stroke::new(1.5, if other.disagrees { palette.warning } else { Color32::TRANSPARENT });
        painter.rect_stroke(place.expand2(vec2(3.0, 1.0)), CORNER, frame, StrokeKind::Middle);
    }
    let (x, y) = (|share: f32| inner.left() + inner.width() * share, inner.bottom() - 3.0);
    painter.hline(inner.x_range(), y, Stroke::new(1.0, palette.faint.gamma_multiply(0.6)));
    painter.vline(x(0.5), y - 4.0..=y + 4.0, Stroke::new(1.0, palette.faint));
    painter.rect_filled(Rect::from_min_max(pos2(x(low), y - 1.5), pos2(x(high), y + 1.5)), 1.0, palette.strong);
    if is_selected || response.hovered() || response.has_focus() {
        painter.rect_stroke(
            rect,
            CORNER,
            Stroke::new(if is_selected { 2.0 } else { 1.0 }, palette.strong),
            StrokeKind::Inside,
        );
    }
    response.on_hover_ui(|ui| drop(ui.label(words(cell, band, stronger))))
}

/// Gives the cell that was clicked. Cells that make no grid are listed.
pub fn heat_map(
    ui: &mut Ui,
    findings: &Findings,
    stronger: Option<&Stronger>,
    selected: Option<&HeatCell>,
) -> Option<HeatCell> {
    let mut columns = Vec::new();
    let lines: Vec<(&str, Vec<Option<&ReportCell>>)> = if findings.is_grid() {
        let mut rows = findings.rows();
        columns = findings.columns();
        columns.extend(findings.totals.first().map(|total| total.column.as_str()));
        // A table of all against all has its columns in the order of its rows.
        columns.sort_by_key(|column| rows.iter().position(|row| row == column).unwrap_or(usize::MAX));
        let is_turned = columns.len() > 8 && rows.len() + 1 < columns.len();
        if is_turned {
            std::mem::swap(&mut rows, &mut columns);
        }
        let cell = |row, column| if is_turned { findings.cell(column, row) } else { findings.cell(row, column) };
        rows.into_iter().map(|row| (row, columns.iter().map(|column| cell(row, column)).collect())).collect()
    } else {
        findings.cells.iter().chain(&findings.totals).map(|cell| (cell.name.as_str(), vec![Some(cell)])).collect()
    };
    let longest = lines.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let margin = (longest as f32 * 7.0 + GAP).clamp(LABEL_WIDTHS[0], LABEL_WIDTHS[1]);
    let width = ((ui.available_width() - margin - GAP) / columns.len().max(1) as f32 - SEAM)
        .clamp(TILE_WIDTHS[0], TILE_WIDTHS[1]);
    let mut clicked = None;
    Grid::new("heat map").spacing([SEAM; 2]).min_col_width(0.0).show(ui, |ui| {
        if !columns.is_empty() {
            ui.label("");
            for column in &columns {
                ui.add_sized([width, 2.0 * GAP], Label::new(RichText::new(in_words(column)).weak()).truncate());
            }
            ui.end_row();
        }
        for (name, cells) in lines {
            ui.horizontal(|ui| {
                ui.set_width(margin);
                ui.add(Label::new(in_words(name)).truncate());
            });
            for cell in cells {
                let Some(cell) = cell else {
                    ui.label("");
                    continue;
                };
                let spot = (cell.row.clone(), cell.column.clone());
                let band = findings.band.filter(|_| !findings.totals.iter().any(|total| std::ptr::eq(total, cell)));
                clicked = tile(ui, cell, band, stronger, width, selected == Some(&spot))
                    .clicked()
                    .then_some(spot)
                    .or(clicked.take());
            }
            ui.end_row();
        }
    });
    clicked
}
