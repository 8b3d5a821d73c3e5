//! What stands over the game screen: the hand-over, the result, and the warning before a turn ends.

use eframe::egui::{Align2, Area, Frame, Id, Key, Modal, Rect, RichText, Ui};
use game::ByEngine;

use super::GameScreen;
use super::scope::GameScope;
use crate::board::winners;
use crate::command::{Command, MenuAction};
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

/// Over the top of the map, which can still be looked at.
pub fn result(ui: &Ui, game: GameScope<'_>, map: Rect) -> Option<Command> {
    let (ending, mut command) = (game.view.ending?, None);
    let mut seats = game.sitting.players.iter().enumerate();
    let is_one_team = !seats.any(|(side, player)| player.is_none() && game.is_enemy(side));
    let (name, turn, is_shared) =
        (winners(game.view).unwrap_or_default(), game.view.turn, game.view.winners().len() > 1);
    let (title, colour) = match ending.winner {
        None => (tr("A draw"), game.palette.text),
        Some(side) if is_one_team && !game.is_enemy(side) => (tr("Victory"), game.palette.good),
        Some(_) if is_one_team => (tr("Defeat"), game.palette.error),
        Some(side) if is_shared => (tr!("{name} win"), game.colour(side)),
        Some(side) => (tr!("{name} wins"), game.colour(side)),
    };
    let area =
        Area::new(Id::unique("result")).pivot(Align2::CENTER_TOP).fixed_pos(map.center_top() + [0.0, 5.0 * GAP].into());
    area.show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).inner_margin(2.0 * GAP).show(ui, |ui| {
            ui.label(RichText::new(title).font(TITLE_FONT).color(colour));
            if is_shared {
                ui.label(tr!("{name} have won, in turn {turn}."));
            } else if ending.winner.is_some() {
                ui.label(tr!("{name} has won, in turn {turn}."));
            }
            ui.add_space(GAP);
            ui.horizontal(|ui| {
                let is_mission = game.scope.state.campaign.is_some();
                let (name, request) = if is_mission {
                    (tr("Debriefing"), PlayerRequest::Debrief)
                } else {
                    (tr("Done"), PlayerRequest::Leave)
                };
                if way_on(ui, true, name) {
                    command = Some(Command::Move(request));
                }
                if !is_mission && ui.button(tr("Play again")).clicked() {
                    command = Some(MenuAction::Restart.into());
                }
            });
        });
    });
    command
}

impl GameScreen {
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
        let (mut is_sure, mut shows) = (idle.is_empty(), false);
        if !is_sure {
            let frame = Frame::popup(ui.style()).inner_margin(2.0 * GAP);
            let modal = Modal::new(Id::unique("ending")).frame(frame).show(ui.ctx(), |ui| {
                let count = idle.len();
                ui.set_width(DIALOG_WIDTH * 0.8);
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
                    ui.weak(tr("The computer will fly them for this turn."));
                }
                ui.add_space(GAP);
                ui.horizontal(|ui| {
                    is_sure = way_on(ui, true, tr("End the turn anyway"));
                    shows = ui.button(tr("Show me the next")).clicked();
                });
            });
            self.is_ending = !(shows || modal.should_close());
        }
        if shows {
            self.select_next(game);
        }
        if is_sure {
            self.is_ending = false;
            self.moves.push(PlayerRequest::Give(vec![battle::Command::EndTurn]));
        }
    }
}
