//! What may come of an attack, before it is made.

use std::collections::BTreeMap;

use battle::{Command, Forecast};
use eframe::egui::{Grid, ProgressBar, RichText, Ui};
use serde_json::Value as Json;

use crate::background::BackgroundTask;
use crate::board::{Mark, figure};
use crate::play::game::scope::GameScope;
use crate::play::telling::{percent, perhaps, section};
use crate::theme::{CORNER, GAP, GAUGE_HEIGHT};
use crate::words::tr;

/// A blast that harms more pieces than this has the worst hit listed.
const MOST_PIECES: usize = 4;

/// The forecast of one attack, which is worked out off the window's thread.
#[derive(Default)]
pub struct AttackForecast {
    of: Vec<Command>,
    task: BackgroundTask<Result<Forecast, content::Text>>,
    forecast: Option<Result<Forecast, content::Text>>,
}

fn ids(figure: Option<&Json>) -> impl Iterator<Item = &str> {
    figure.and_then(Json::as_array).into_iter().flatten().filter_map(Json::as_str)
}

impl AttackForecast {
    /// Of the last of the commands, once the others are done. One task runs at a time.
    pub fn show(&mut self, ui: &mut Ui, game: GameScope<'_>, commands: Vec<Command>) {
        if let Some(forecast) = self.task.take() {
            self.forecast = Some(forecast);
        }
        if self.of != commands && !self.task.is_under_way() {
            let (queries, mut before) = (game.queries().clone(), commands.clone());
            let Some(last) = before.pop() else { return };
            (self.of, self.forecast) = (commands.clone(), None);
            self.task =
                BackgroundTask::start(ui.ctx(), move || queries.forecast(&before, &last).map_err(|error| error.text()));
        }
        match self.forecast.as_ref().filter(|_| self.of == commands) {
            Some(Ok(forecast)) => {
                figures(ui, game, forecast);
                odds(ui, game, forecast, commands.last());
            }
            Some(Err(message)) => drop(ui.colored_label(game.palette.error, tr(message))),
            None => drop(ui.weak(tr("Working out the odds…"))),
        }
    }

    /// Who supports each side, and the ring that surrounds the defender.
    pub fn marks(&self, game: GameScope<'_>) -> Vec<Mark> {
        let Some(Ok(Forecast { figures, .. })) = &self.forecast else { return Vec::new() };
        let sides = [("attack-supporters", game.palette.good), ("defence-supporters", game.palette.warning)];
        let labels = sides.into_iter().flat_map(|(key, colour)| {
            let supporters = ids(figures.get(key)).filter_map(move |id| game.piece(id));
            supporters.map(move |piece| Mark::Label { cell: piece.at, text: tr("supports"), colour })
        });
        let ring = figures.get("ring").filter(|_| figures.get("surrounded") == Some(&true.into()));
        let ring = ring.and_then(|cells| serde_json::from_value(cells.clone()).ok());
        labels.chain(ring.map(|cells| Mark::Outline { cells, colour: game.palette.good })).collect()
    }
}

/// The engine's own arithmetic, unless a special has taken the fight over.
fn figures(ui: &mut Ui, game: GameScope<'_>, Forecast { figures, .. }: &Forecast) {
    let number = |key: &str| figures.get(key).and_then(Json::as_f64).map(figure);
    let is = |key: &str| figures.get(key) == Some(&true.into());
    if number("attack").is_none() {
        return;
    }
    let answered = |key: &str| number(key).filter(|_| is("answered"));
    let terrain = |share: Option<String>| share.map(|share| format!("{share}%"));
    let rows = [
        (tr("Support"), number("attack-support"), number("defence-support")),
        (tr("Terrain"), terrain(answered("attacker-terrain")), terrain(number("terrain"))),
        (tr("Attack, in all"), number("attack"), answered("counterattack")),
        (tr("Defence, in all"), answered("attacker-defence"), number("defence")),
    ];
    Grid::new("figures").striped(true).min_col_width(ui.available_width() / 3.0 - GAP).show(ui, |ui| {
        [String::new(), tr("You"), tr("The enemy")].into_iter().for_each(|heading| drop(ui.weak(heading)));
        ui.end_row();
        for (name, own, other) in rows {
            ui.label(name);
            [own, other].into_iter().for_each(|value| drop(ui.label(value.unwrap_or("-".into()))));
            ui.end_row();
        }
    });
    match is("surrounded") {
        true => ui.colored_label(game.palette.good, tr("Surrounded: the enemy fights weakened.")),
        false => ui.weak(tr("The enemy is not surrounded.")),
    };
    if !is("answered") {
        ui.colored_label(game.palette.good, tr("It cannot answer."));
    }
}

fn odds(ui: &mut Ui, game: GameScope<'_>, forecast: &Forecast, attack: Option<&Command>) {
    let attacker = attack.and_then(Command::piece);
    let mut at_risk: Vec<_> = forecast.pieces.iter().collect();
    at_risk.sort_by(|one, other| {
        (Some(one.0.as_str()) == attacker)
            .cmp(&(Some(other.0.as_str()) == attacker))
            .then(other.1.mean_loss.total_cmp(&one.1.mean_loss))
    });
    for (note, chance) in &forecast.notes {
        ui.strong(perhaps(note, *chance));
    }
    if at_risk.is_empty() {
        ui.label(tr("Nobody loses any strength."));
    }
    for (id, risk) in at_risk.iter().take(MOST_PIECES) {
        let mut chances: BTreeMap<i32, f64> = BTreeMap::new();
        for outcome in &forecast.outcomes {
            *chances.entry(outcome.losses.get(*id).copied().unwrap_or(0)).or_default() += outcome.chance;
        }
        let (name, mean) = (game.name(id), figure(risk.mean_loss));
        let is_friend = game.find(id).and_then(|found| found.side).is_some_and(|side| !game.is_enemy(side));
        let colour = if is_friend { game.palette.error } else { game.palette.good };
        section(ui, tr!("{name} loses {mean} on average"));
        let worst = chances.keys().next_back().copied().filter(|_| risk.destroyed > 0.0);
        for (loss, chance) in chances {
            let odds = percent(chance);
            let text = match loss {
                _ if Some(loss) == worst => tr!("{odds}: destroyed"),
                0 => tr!("{odds}: unharmed"),
                _ => tr!("{odds}: loses {loss}"),
            };
            let bar = ProgressBar::new(chance as f32).desired_height(GAUGE_HEIGHT).corner_radius(CORNER);
            ui.add(bar.fill(game.palette.tinted(colour, 0.45)).text(RichText::new(text).small()));
        }
    }
    let others = at_risk.len().saturating_sub(MOST_PIECES);
    if others > 0 {
        ui.weak(tr!("More units at risk: {others}"));
    }
    let ending = forecast
        .outcomes
        .iter()
        .filter(|outcome| outcome.ending.is_some_and(|end| end.winner.is_some_and(|side| !game.is_enemy(side))));
    let winning: f64 = ending.map(|outcome| outcome.chance).sum();
    if winning > 0.0 {
        let odds = percent(winning);
        ui.colored_label(game.palette.good, tr!("{odds}: this wins the battle"));
    }
    if !forecast.exact {
        ui.weak(tr("These odds are from samples."));
    }
}
