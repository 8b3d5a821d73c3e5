//! What stands over the game screen: the hand-over, and the warning before a turn ends.

use eframe::egui::{Frame, Id, Key, Modal, RichText, Ui};
use fleet::Duty;
use game::ByEngine;

use super::GameScreen;
use super::scope::GameScope;
use crate::play::keys::{is_pressed, way_on};
use crate::session::PlayerRequest;
use crate::theme::{DIALOG_WIDTH, GAP, TITLE_FONT};
use crate::widgets::{heading, main_button};
use crate::words::tr;

/// It takes the whole screen, so that neither person sees what the other knows.
pub fn hand_over(ui: &mut Ui, game: GameScope<'_>, side: usize) -> Option<PlayerRequest> {
    let (name, turn) = (game.side_name(side), game.view.turn);
    let page = |ui: &mut Ui| {
        ui.add_space(ui.available_height() / 3.0);
        ui.label(RichText::new(tr!("Pass the screen to {name}")).font(TITLE_FONT).color(game.colour(side)));
        ui.label(tr!("Turn {turn}. Everyone else, please look away."));
        ui.add_space(2.0 * GAP);
        ui.add(main_button(ui, tr!("I am {name}"))).on_hover_text("Enter").clicked()
    };
    (ui.vertical_centered(page).inner || is_pressed(ui, Key::Enter)).then_some(PlayerRequest::TakeSeat)
}

impl GameScreen {
    /// Ends one turn after another, for as long as there is nothing to do or to see.
    pub(super) fn skip_turns(&mut self, game: GameScope<'_>) {
        let has_stopped = game.view.question.is_some() || game.view.ending.is_some() || self.has_unread(game);
        self.is_skipping &= !has_stopped && game.scope.state.trouble.is_none() && game.scope.state.remark.is_none();
        if self.is_skipping && game.is_awaited() && game.scope.session.is_answered() {
            self.is_skipping = self.field.ready().is_empty();
            if self.is_skipping {
                self.moves.extend([PlayerRequest::Give(vec![battle::Command::EndTurn]), PlayerRequest::Hurry]);
            }
        }
    }
    /// Ends the turn that the player has asked to end, once they know what is left undone.
    pub(super) fn end_turn(&mut self, ui: &Ui, game: GameScope<'_>) {
        self.is_ending &= game.is_awaited();
        if !self.is_ending || !game.scope.session.is_answered() || !self.moves.is_empty() {
            return;
        }
        let is_planned = game.queries().is_planned();
        let idle: Vec<String> = match game.by_engine() {
            ByEngine::Fleet(fleet) => self.controls.unordered(fleet).into_iter().map(str::to_owned).collect(),
            // Where units take turns, only the one that is in hand can be passed over.
            ByEngine::Ground(_) if game.view.turn_order.is_some() => Vec::new(),
            ByEngine::Ground(_) => self.field.ready().to_vec(),
        };
        let (mut is_sure, mut shows, mut duty) = (idle.is_empty(), false, Duty::Hold);
        if !is_sure {
            let frame = Frame::popup(ui.style()).inner_margin(2.0 * GAP);
            let modal = Modal::new(Id::unique("ending")).frame(frame).show(ui.ctx(), |ui| {
                let count = idle.len();
                ui.set_width(DIALOG_WIDTH.min(ui.ctx().content_rect().width() - 6.0 * GAP));
                heading(
                    ui,
                    if is_planned {
                        tr!("Ships with no orders: {count}")
                    } else {
                        tr!("Units that can still act: {count}")
                    },
                );
                let names: Vec<String> = idle.iter().take(6).map(|id| game.name(id)).collect();
                ui.label(names.join(", ") + if count > names.len() { "…" } else { "" });
                if is_planned {
                    ui.weak(tr("They will hold their places and fire, until they are given other orders."));
                }
                ui.add_space(GAP);
                ui.horizontal_wrapped(|ui| {
                    is_sure = way_on(ui, true, tr("End the turn anyway"));
                    if is_planned && ui.button(tr("Let the computer fly them")).clicked() {
                        (is_sure, duty) = (true, Duty::Helm);
                    }
                    shows = ui.button(tr("Show me the next")).clicked();
                });
            });
            self.is_ending = !(shows || modal.should_close());
        }
        if shows {
            self.select_next(game);
        }
        if is_sure {
            self.read.insert(game.sitting.side, game.sitting.said.len());
            self.is_ending = false;
            let plan = fleet::ShipPlan { duty: Some(duty), ..Default::default() };
            let orders = idle.iter().filter(|_| is_planned).map(|ship| plan.command(ship));
            self.moves.push(PlayerRequest::AtOnce(is_planned && game.scope.settings.play.is_at_once));
            self.moves.push(PlayerRequest::Give(orders.chain([battle::Command::EndTurn]).collect()));
        }
    }
}
