//! What a computer player would do in the person's place.

use battle::Command;
use battle::trying::Reason;
use eframe::egui::{Context, Grid, Key, Ui};
use platform::errand::Sent;

use super::orders;
use super::scope::GameScope;
use crate::play::keys::key_button;
use crate::session::{Advice, Advise};
use crate::words::tr;

#[derive(Default)]
pub struct Hint {
    errand: Option<Sent<Advice>>,
    advice: Option<Result<Vec<Command>, content::Text>>,
    reasons: Vec<Reason>,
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

/// One of the computer's choices, in words.
fn choice(game: GameScope<'_>, reason: &Reason) -> String {
    let told = |command: &Command| match command {
        Command::Orders { piece, orders: given } => special(game, game.name(piece), given),
        Command::Wait { piece } if game.queries().is_planned() => {
            let ship = game.name(piece);
            tr!("Let {ship} fly and fire as usual.")
        }
        _ => told(game, command),
    };
    reason.commands.iter().map(told).collect::<Vec<_>>().join(" ")
}

fn show_reasons(ui: &mut Ui, game: GameScope<'_>, reasons: &[Reason]) {
    ui.label(tr("The best choices that the computer sees. The best without an order scores 0."));
    Grid::new("reasons").striped(true).show(ui, |ui| {
        let heads = [
            (tr("Choice"), tr("What it would do")),
            (tr("Score"), tr("The gain, less the two figures after it")),
            (tr("Gain"), tr("What the order brings, in the value of units or the points of ships")),
            (tr("Thrift"), tr("What is counted against using the order up")),
            (tr("Gives up"), tr("What the piece could have done instead")),
        ];
        let columns = if reasons.iter().any(|reason| reason.parts.is_some()) { heads.len() } else { 2 };
        heads.into_iter().take(columns).for_each(|(head, help)| drop(ui.strong(head).on_hover_text(help)));
        ui.end_row();
        for reason in reasons {
            ui.label(choice(game, reason));
            let figures = [reason.score].into_iter().chain(reason.parts.into_iter().flatten());
            // Adding 0 takes the sign off a zero.
            figures.for_each(|figure| drop(ui.label(format!("{:.1}", figure + 0.0))));
            ui.end_row();
        }
    });
}

impl Hint {
    pub fn ask(&mut self, context: &Context, game: GameScope<'_>) {
        let context = context.clone();
        let errand = Sent::new(Advise(game.queries().clone()), move || context.request_repaint());
        *self = Self { errand: Some(errand), ..Self::default() };
    }

    pub fn is_under_way(&self) -> bool {
        self.advice.is_none() && self.errand.as_ref().is_some_and(|errand| !errand.is_over())
    }

    pub fn commands(&self) -> &[Command] {
        self.advice.as_ref().and_then(|advice| advice.as_deref().ok()).unwrap_or_default()
    }

    /// Gives its commands if the player takes it.
    pub fn show(&mut self, ui: &mut Ui, game: GameScope<'_>) -> Option<Vec<Command>> {
        if let Some(Advice { commands, reasons }) = self.errand.as_mut().and_then(Sent::latest) {
            (self.advice, self.reasons) = (Some(commands), reasons);
        }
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
        if !self.reasons.is_empty() {
            ui.menu_button(tr("Why?"), |ui| show_reasons(ui, game, &self.reasons));
        }
        let commands = is_taken.then(|| self.commands().to_vec());
        if ui.button(tr("Dismiss")).clicked() || is_taken {
            *self = Self::default();
        }
        commands
    }
}
