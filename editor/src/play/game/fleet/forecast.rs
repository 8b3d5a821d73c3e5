//! What a ship can expect to do to each enemy in reach, and each of those to it.

use eframe::egui::{RichText, Ui};
use fleet::{Exchange, Salvo, ShipPlan};
use game::ByEngine;

use crate::background::BackgroundTask;
use crate::board::figure;
use crate::play::game::scope::FleetScope;
use crate::play::telling::{aside, percent, section};
use crate::widgets::choice_card;
use crate::words::{tr, tr_engine};

/// The target and the nearest are listed.
const MOST_LISTED: usize = 3;

/// A ship's id, and its plan.
type Asked = (String, ShipPlan);

/// For one turn.
#[derive(Default)]
pub struct FireForecast {
    asked: Option<Asked>,
    task: BackgroundTask<Vec<Exchange>>,
    exchanges: Option<Vec<Exchange>>,
}

fn told(salvo: &Salvo) -> String {
    let (shots, chance, damage, face) =
        (salvo.shots, percent(salvo.chance), figure(salvo.damage), tr_engine(salvo.face));
    match salvo.destroyed > 0.0 {
        true => tr!(
            "{shots} × {chance} to hit, {damage} damage on the {face}, {odds} to destroy",
            odds = percent(salvo.destroyed)
        ),
        false => tr!("{shots} × {chance} to hit, {damage} damage on the {face}"),
    }
}

impl FireForecast {
    /// Gives the enemy that is clicked.
    pub fn show(&mut self, ui: &mut Ui, game: FleetScope<'_>, ship: &str, plan: &ShipPlan) -> Option<String> {
        self.exchanges = self.task.take().or(self.exchanges.take());
        let wanted = (ship.to_owned(), plan.clone());
        if self.asked.as_ref() != Some(&wanted) && !self.task.is_under_way() {
            // While one ship's plan changes, its last figures stay, so that the panel does not jump.
            self.exchanges.take_if(|_| self.asked.as_ref().is_none_or(|(last, _)| last != ship));
            let (queries, (ship, plan)) = (game.queries().clone(), self.asked.insert(wanted).clone());
            self.task = BackgroundTask::start(ui.ctx(), move || match queries.by_engine() {
                ByEngine::Fleet(fleet) => fleet.exchanges(&ship, &plan).unwrap_or_default(),
                ByEngine::Ground(_) => Vec::new(),
            });
        }
        section(ui, tr("Forecast, if the enemy stays where it is"));
        let Some(exchanges) = &self.exchanges else {
            aside(ui, tr("Working out the odds…"));
            return None;
        };
        let mut near: Vec<&Exchange> = exchanges.iter().filter(|it| it.dealt.is_some() || it.taken.is_some()).collect();
        near.sort_by_key(|exchange| plan.target.as_ref() != Some(&exchange.enemy));
        let mut chosen = None;
        for Exchange { enemy, range, dealt, taken } in near.iter().take(MOST_LISTED) {
            let name = game.name(enemy);
            let row = choice_card(ui, &tr!("Aim at {name}"), |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(tr!("{name}, at range {range}"));
                let [dealt, taken] = [dealt, taken].map(|salvo| salvo.as_ref().map_or_else(|| tr("nothing"), told));
                ui.label(RichText::new(tr!("Deals: {dealt}")).small().color(game.palette.good));
                ui.label(RichText::new(tr!("Takes: {taken}")).small().color(game.palette.error));
            });
            chosen = chosen.or(row.clicked().then(|| enemy.clone()));
        }
        let (count, damage) =
            (near.iter().flat_map(|it| &it.taken).count(), near.iter().flat_map(|it| &it.taken).map(|it| it.damage));
        match count {
            _ if near.is_empty() => aside(ui, tr("No enemy is in reach, and none can reach it.")),
            2.. => aside(
                ui,
                tr!(
                    "Enemies that can reach it: {count}. Their damage adds up to {damage}.",
                    damage = figure(damage.sum())
                ),
            ),
            _ => {}
        }
        chosen
    }
}
