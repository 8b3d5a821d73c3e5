//! What a computer player would do in the person's place.

use battle::Command;
use eframe::egui::{Context, Key, Ui};

use super::orders;
use super::scope::GameScope;
use crate::background::BackgroundTask;
use crate::play::keys::key_button;
use crate::words::tr;

#[derive(Default)]
pub struct Hint {
    task: BackgroundTask<Result<Vec<Command>, content::Text>>,
    advice: Option<Result<Vec<Command>, content::Text>>,
}

fn special(game: GameScope<'_>, whom: String, given: &serde_json::Value) -> String {
    let given = given.as_object().into_iter().flatten().map(|(key, value)| orders::told(game, key, value));
    let order = given.collect::<Vec<_>>().join(", ");
    tr!("Give {whom} the order {order}.")
}

fn told(game: GameScope<'_>, command: &Command) -> String {
    match command {
        Command::Move { piece, to } | Command::Deploy { piece, to } | Command::Unload { piece, to } => {
            let (unit, to) = (game.name(piece), format!("{to:?}"));
            tr!("Take {unit} to {to}.")
        }
        Command::Attack { piece, target } | Command::AttackWith { piece, target, .. } => {
            let unit = game.name(piece);
            let target = game.target_name(target);
            tr!("Attack {target} with {unit}.")
        }
        Command::Wait { piece } => {
            let unit = game.name(piece);
            tr!("Leave {unit} where it is.")
        }
        Command::Orders { .. } if game.queries().is_planned() => {
            tr("Follow the green courses, and fire in the other rounds.")
        }
        Command::Orders { piece, orders: given } => special(game, game.name(piece), given),
        Command::OrdersAt { at, orders: given } => special(game, format!("{at:?}"), given),
        Command::SideOrders { side, orders: given } => special(game, game.side_name(*side), given),
        Command::EndTurn => tr("End the turn."),
        _ => String::new(),
    }
}

impl Hint {
    pub fn ask(&mut self, context: &Context, game: GameScope<'_>) {
        let queries = game.queries().clone();
        *self = Self {
            task: BackgroundTask::start(context, move || queries.hint().map_err(|error| error.text())),
            advice: None,
        };
    }

    pub fn is_under_way(&self) -> bool {
        self.task.is_under_way()
    }

    pub fn commands(&self) -> &[Command] {
        self.advice.as_ref().and_then(|advice| advice.as_deref().ok()).unwrap_or_default()
    }

    /// Gives its commands if the player takes it.
    pub fn show(&mut self, ui: &mut Ui, game: GameScope<'_>) -> Option<Vec<Command>> {
        self.advice = self.task.take().or(self.advice.take());
        if self.is_under_way() {
            ui.spinner();
            ui.label(tr("Thinking of a hint…"));
        }
        let mut sentences: Vec<String> = match self.advice.as_ref()? {
            Ok(commands) if commands.is_empty() => vec![tr("The computer has no advice here.")],
            Ok(commands) => commands.iter().map(|command| told(game, command)).collect(),
            Err(message) => vec![tr(message)],
        };
        sentences.dedup();
        let advice = sentences.join(" ");
        ui.colored_label(game.palette.good, tr!("Hint: {advice}"));
        let is_taken = !self.commands().is_empty()
            && key_button(ui, true, &tr("Follow the hint"), Key::H, &tr("Give these commands"));
        let commands = is_taken.then(|| self.commands().to_vec());
        self.advice.take_if(|_| ui.button(tr("Dismiss")).clicked() || is_taken);
        commands
    }
}
