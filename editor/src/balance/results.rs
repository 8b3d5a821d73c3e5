//! A sweep's figures: the heat map, how far it has got, and one cell's breakdown.

use content::pack::free_name;
use eframe::egui::{ProgressBar, Ui};
use lab::SweepReport;

use super::figures::{STALE, warn};
use super::heat::heat_map;
use super::meter::Reading;
use super::table::table;
use super::{Balance, PICKER_WIDTH};
use crate::command::Command;
use crate::scope::{Scope, bare};
use crate::theme::Palette;
use crate::widgets::{self, heading, main_button};

/// "More battles" multiplies them by this.
const MORE: u32 = 4;

fn legend(report: &SweepReport, is_new: bool) -> String {
    let change = if is_new { "It is new, so no change is shown." } else { "A boxed change is more than noise." };
    let players = report.player.as_ref().zip(report.stronger.as_ref()).map(|(quick, stronger)| {
        format!("The large figure is {quick}'s, and the small one {}'s: framed if they disagree. ", stronger.player)
    });
    let players = players.unwrap_or_default();
    format!("{players}Each bar is a 95% interval, on a line from 0 to 100%. {change} Click a cell to see why it wins.")
}

impl Balance {
    pub(super) fn results(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        if let Some(problem) = self.meter.inquiry.trouble() {
            widgets::problem(ui, &problem);
            return None;
        }
        let Some(Reading { report, progress: [quick, stronger], is_new }) = &self.meter.reading else {
            ui.weak("Fighting the first battles…");
            return None;
        };
        let (findings, is_stale) = (report.latest(), self.meter.inquiry.is_stale);
        let is_filling_in = self.meter.inquiry.is_under_way() && self.is_stronger_wanted();
        let tiles = |ui: &mut Ui| {
            ui.multiply_opacity(if is_stale { STALE } else { 1.0 });
            heat_map(ui, findings, report.stronger.as_ref(), self.selected.as_ref())
        };
        let clicked = ui.scope(tiles).inner;
        self.selected = clicked.clone().or(self.selected.take());
        ui.horizontal_wrapped(|ui| {
            let bar = |ui: &mut Ui, share: f32, words: String| {
                ui.add(ProgressBar::new(share).text(words).desired_width(PICKER_WIDTH))
            };
            if is_stale {
                bar(ui, 0.0, "Measuring again…".into());
                return;
            } else if !report.complete {
                bar(ui, *quick, format!("Measuring: {:.0}%", quick * 100.0));
                return;
            }
            ui.label(format!("Measured in {} battles.", findings.battles));
            if ui.button("More battles").on_hover_text("Four times as many, which halves the intervals").clicked() {
                let fewest =
                    findings.pairings.iter().map(|pairing| pairing.battles).min().unwrap_or(1).clamp(1, 250_000);
                self.battles = Some(fewest as u32 * MORE);
            }
            if let Some(home) = scope.state.setup.home.as_ref().filter(|_| ui.button("Save report").clicked()) {
                let file = free_name(&home.join("reports").join(format!("{}.html", bare(&report.subject))));
                self.saved = Some(report.write_html(&file).map(|()| file));
            }
            if is_filling_in {
                bar(ui, *stronger, format!("Stronger play: {:.0}%", stronger * 100.0));
            }
        });
        match &self.saved {
            Some(Ok(file)) => drop(ui.weak(format!("Saved {}", file.display()))),
            Some(Err(problem)) => widgets::problem(ui, problem),
            None => {}
        }
        let mut command = None;
        if let Some(problem) = report.problems().first() {
            widgets::problem(ui, problem);
            ui.weak(format!("Scripts failed in {} battles, which no figure counts.", findings.failed));
            command = problem.place.clone().filter(|_| ui.button("Show the line").clicked()).map(Command::OpenPlace);
        }
        if let Some(cell) = self.selected.as_ref().and_then(|(row, column)| findings.cell(row, column)) {
            ui.separator();
            ui.horizontal_wrapped(|ui| {
                heading(ui, &cell.name);
                if let Some((battle, game)) = cell.typical.as_ref().zip(self.meter.inquiry.game())
                    && ui.add(main_button(ui, "Watch a typical battle")).clicked()
                {
                    command = Some(Command::Watch(game.clone(), battle.clone()));
                }
            });
            let summary = ui.label(cell.summary());
            clicked.iter().for_each(|_| summary.scroll_to_me(None));
            cell.tables().iter().for_each(|shown| table(ui, shown));
            ui.separator();
        } else {
            ui.colored_label(Palette::of(ui).faint, legend(report, *is_new));
        }
        if report.complete && !is_stale {
            warn(ui, &report.unmeasured);
            let has_budgets = findings.cells.iter().any(|cell| cell.column.parse::<i32>().is_ok());
            if has_budgets && !self.buys_all && report.unmeasured.iter().any(|it| it.path.starts_with("ships.")) {
                ui.weak("To have every ship of a roster fight, tick Buy all fleets.");
            }
        }
        report.level_of_play().into_iter().chain(findings.remarks()).for_each(|it| drop(ui.label(it.replace('`', ""))));
        findings.price.iter().for_each(|price| table(ui, &price.table()));
        command
    }
}
