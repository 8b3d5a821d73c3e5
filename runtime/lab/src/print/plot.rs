//! A report's plots, in SVG.

use super::html::escaped;
use crate::{Band, ReportCell, SweepReport};

const INK: &str = "#1f6fc4";
const FAINT: &str = "#8a929c";
const BAND: &str = "#e3f3e8";

fn figure(caption: &str, [width, height]: [f64; 2], marks: &str) -> String {
    let caption = escaped(caption);
    format!(
        "<figure><figcaption>{caption}</figcaption><svg role=\"img\" aria-label=\"{caption}\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\">{marks}</svg></figure>\n"
    )
}

fn line([x1, y1, x2, y2]: [f64; 4], colour: &str, width: f64) -> String {
    format!(
        "<line x1=\"{x1:.1}\" y1=\"{y1:.1}\" x2=\"{x2:.1}\" y2=\"{y2:.1}\" stroke=\"{colour}\" stroke-width=\"{width:.1}\"/>"
    )
}

fn dot(x: f64, y: f64, colour: &str) -> String {
    format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"3.5\" fill=\"{colour}\"/>")
}

fn label(x: f64, y: f64, anchor: &str, text: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{:.1}\" text-anchor=\"{anchor}\">{}</text>", y + 4.0, escaped(text))
}

/// Each cell's rate and interval on one scale, over the band, and in grey what it was before.
fn intervals(report: &SweepReport) -> String {
    let findings = report.latest();
    let margin = findings.cells.iter().map(|cell| cell.name.chars().count()).max().unwrap_or(0) as f64 * 7.0 + 16.0;
    let (x, bottom) = (|rate: f64| margin + rate * 520.0, findings.cells.len() as f64 * 20.0 + 8.0);
    let band = |band: Band| {
        let [min, max] = [band.min, band.max].map(|end| x(end.to_f64().max(0.0)));
        line([(min + max) / 2.0, 0.0, (min + max) / 2.0, bottom], BAND, max - min)
    };
    let mut marks = findings.band.map(band).unwrap_or_default();
    for tenth in 0..=10 {
        let at = x(f64::from(tenth) / 10.0);
        marks += &line([at, 0.0, at, bottom], FAINT, if tenth == 5 { 1.0 } else { 0.2 });
        marks += &label(at, bottom + 10.0, "middle", &format!("{}%", tenth * 10));
    }
    for (place, cell) in findings.cells.iter().enumerate() {
        let y = place as f64 * 20.0 + 14.0;
        marks += &label(margin - 8.0, y, "end", &cell.name);
        let before = cell.change.and_then(|_| report.findings.cell(&cell.row, &cell.column));
        for (cell, y, colour) in before.map(|old| (old, y - 6.0, FAINT)).into_iter().chain([(cell, y, INK)]) {
            let mark =
                |[rate, low, high]: [f64; 3]| line([x(low), y, x(high), y], colour, 2.0) + &dot(x(rate), y, colour);
            marks.extend(cell.estimate.figures().map(mark));
        }
    }
    let before = if std::ptr::eq(findings, &report.findings) { "" } else { "; grey is before" };
    figure(&format!("Win rates, with 95% intervals{before}"), [margin + 545.0, bottom + 24.0], &marks)
}

/// Labelled points, each `[x, value, low, high]`, between `least` and `most`, with a rule half way.
fn curve(caption: &str, points: &[(String, [f64; 4])], [least, most]: [f64; 2]) -> String {
    let ends = |pick: fn(f64, f64) -> f64| points.iter().map(|(_, point)| point[0]).reduce(pick).unwrap_or(0.0);
    let (left, right) = (ends(f64::min), ends(f64::max));
    let x = |at: f64| 60.0 + 250.0 * if right > left { (at - left) / (right - left) } else { 0.5 };
    let y = |value: f64| 170.0 - 160.0 * (value - least) / (most - least);
    let mut marks = String::new();
    for quarter in 0..=4 {
        let value = least + (most - least) * f64::from(quarter) / 4.0;
        marks += &line([45.0, y(value), 325.0, y(value)], FAINT, if quarter == 2 { 1.0 } else { 0.2 });
        marks += &label(40.0, y(value), "end", &format!("{:.0}%", value * 100.0));
    }
    for (place, (name, [at, value, low, high])) in points.iter().enumerate() {
        marks += &(line([x(*at), y(*low), x(*at), y(*high)], FAINT, 2.0) + &dot(x(*at), y(*value), INK));
        marks.extend((place % points.len().div_ceil(7) == 0).then(|| label(x(*at), 184.0, "middle", name)));
        marks
            .extend(points.get(place + 1).map(|(_, next)| line([x(*at), y(*value), x(next[0]), y(next[1])], INK, 1.5)));
    }
    figure(caption, [335.0, 196.0], &marks)
}

pub(super) fn all(report: &SweepReport) -> Vec<String> {
    let mut plots = Vec::new();
    if let [path] = &report.paths[..] {
        let of_cell = |cell: &ReportCell| {
            let points = report.variants.iter().enumerate().filter_map(|(place, variant)| {
                let (value, [rate, low, high]) =
                    (variant.values.first()?, variant.findings.cell(&cell.row, &cell.column)?.estimate.figures()?);
                Some((super::tables::value_in_words(value), [value.as_f64().unwrap_or(place as f64), rate, low, high]))
            });
            curve(&cell.name, &points.collect::<Vec<_>>(), [0.0, 1.0])
        };
        plots.push(format!("<h2>Win rates by {}</h2>\n", escaped(path)));
        plots.extend(report.findings.cells.iter().map(of_cell));
        return plots;
    }
    if let Some(price) = &report.latest().price {
        let points = price.offers.iter().filter_map(|offer| {
            let [delta, low, high] = offer.delta.figures()?;
            Some((offer.price.to_string(), [offer.paid, delta, low, high]))
        });
        let points: Vec<_> = points.collect();
        let reach = points.iter().map(|(_, point)| point[2].abs().max(point[3].abs())).fold(0.01, f64::max);
        let reach = (reach * 10.0).ceil() / 10.0;
        plots.push(curve("The buy delta, by price", &points, [-reach, reach]));
    }
    plots.push(intervals(report));
    plots
}
