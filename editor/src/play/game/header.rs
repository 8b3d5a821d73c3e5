//! The top of the game screen: whose turn it is, what to do next, and the buttons of the turn.

use crate::words::tr_player;
use battle::Command;
use battle::actions::Button;
use eframe::egui::{Align, Frame, Key, Label, Layout, Modifiers, Panel, RichText, Ui, vec2};
use game::ByEngine;

use super::GameScreen;
use super::guide::pointed;
use super::scope::GameScope;
use crate::panels::card;
use crate::play::keys::{key_button, presses, way_on};
use crate::session::{PlayerRequest, Trouble, WaitingFor};
use crate::theme::{GAP, HEADLINE_FONT, NARROW_WIDTH};
use crate::widgets::in_words;
use crate::words::tr;

/// Whose turn it is, with that side.
fn headline(game: GameScope<'_>) -> (String, Option<usize>) {
    let (view, sitting) = (game.view, game.sitting);
    let (name, phase) = (game.side_name(view.active.unwrap_or(sitting.side)), tr(&view.phase));
    let thinker = sitting.thinker.and_then(|side| Some((side, sitting.players.get(side)?.as_deref()?)));
    match (sitting.stance, thinker) {
        (WaitingFor::Awaited, _) => (tr!("Your turn, {name}"), Some(sitting.side)),
        (WaitingFor::Over, _) => (tr("The battle is over"), view.ending.and_then(|ending| ending.winner)),
        _ if !game.scope.state.is_playing => (tr("Paused"), None),
        (_, Some((side, player))) => {
            let (name, player) = (game.side_name(side), tr_player(player, &in_words(player)));
            (tr!("{name} ({player}) is thinking…"), Some(side))
        }
        (_, None) => (tr!("The turn is played out: {phase}"), None),
    }
}

impl GameScreen {
    pub(super) fn header(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        let (words, side) = headline(game);
        let colour = side.map_or(game.palette.faint, |side| game.colour(side));
        let frame = Frame::NONE.fill(game.palette.tinted(colour, 0.2)).inner_margin(vec2(GAP, GAP / 2.0));
        Panel::top("whose turn").frame(frame).resizable(false).show(ui, |ui| {
            let (turn, last) = (game.view.turn, game.view.last_turn);
            let standing = |ui: &mut Ui| {
                ui.label(tr!("Turn {turn} of {last}"));
                card::resources(ui, game.view.sides.get(game.sitting.side));
                if game.scope.state.is_playing {
                    ui.spinner();
                }
                ui.add(Label::new(RichText::new(words).font(HEADLINE_FONT).color(colour)).truncate());
            };
            if ui.available_width() < 1.4 * NARROW_WIDTH {
                ui.horizontal_wrapped(standing);
                ui.horizontal_wrapped(|ui| self.buttons(ui, game));
            } else {
                ui.horizontal(|ui| {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        self.buttons(ui, game);
                        ui.with_layout(Layout::left_to_right(Align::Center), standing);
                    });
                });
            }
            ui.horizontal_wrapped(|ui| {
                ui.set_min_height(ui.spacing().interact_size.y + GAP / 2.0);
                self.advice(ui, game);
            });
        });
        Panel::top("terms").resizable(false).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| self.terms(ui, game));
            self.side(ui, game);
        });
    }

    /// From the right.
    fn buttons(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        let (is_awaited, scope) = (game.is_awaited(), game.scope);
        if self.is_skipping {
            self.is_skipping = !key_button(ui, true, &tr("Stop skipping"), Key::K, &tr("Stop at your next turn"));
            return;
        }
        if game.sitting.stance == WaitingFor::Watching {
            if key_button(ui, true, &tr("Hurry"), Key::G, &tr("Play on with no pauses, until it is your turn")) {
                self.has_hurried = true;
                self.moves.push(PlayerRequest::Hurry);
            }
            return;
        }
        let may_end = is_awaited && game.view.offer.is_none();
        self.is_ending |= pointed(ui, scope, Button::EndTurn, |ui| way_on(ui, may_end, tr("End turn")));
        let (name, has_any) = match game.by_engine() {
            ByEngine::Fleet(_) => (tr("Next ship"), true),
            ByEngine::Ground(_) => (tr("Next unit"), !self.field.ready().is_empty()),
        };
        let help = tr("Select the next that has something to do");
        if may_end && !has_any && game.view.turn_order.is_none() {
            self.is_skipping =
                key_button(ui, true, &tr("Skip quiet turns"), Key::K, &tr("End turns until something happens"));
            self.is_skipping.then(|| ui.ctx().request_repaint());
        } else if pointed(ui, scope, Button::Next, |ui| key_button(ui, may_end && has_any, &name, Key::N, &help)) {
            self.select_next(game);
        }
        let help = tr("Select all your ships");
        if let ByEngine::Fleet(fleet) = game.by_engine()
            && pointed(ui, scope, Button::All, |ui| key_button(ui, may_end, &tr("All ships"), Key::X, &help))
        {
            self.controls.select_all(fleet);
        }
        let may_ask = may_end && !self.hint.is_under_way() && self.hint.commands().is_empty();
        let help = tr("Ask what a computer player would do");
        if pointed(ui, scope, Button::Hint, |ui| key_button(ui, may_ask, &tr("Hint"), Key::H, &help)) {
            self.hint.ask(ui.ctx(), game);
        }
        let [can_undo, can_redo] = if is_awaited { game.queries().undo_and_redo() } else { [false; 2] };
        let history = [
            (Command::Redo, can_redo, tr("Redo"), Key::Y, tr("Give that command again")),
            (
                Command::Undo,
                can_undo,
                tr("Undo"),
                Key::Z,
                tr("Take back your last command, unless it rolled dice or revealed something"),
            ),
        ];
        for (command, is_enabled, name, key, help) in history {
            let spoken = if self.is_docked { tr!("{name} move") } else { name };
            let button = |ui: &mut Ui| key_button(ui, is_enabled, &spoken, key, &help);
            let is_clicked =
                if command == Command::Undo { pointed(ui, scope, Button::Undo, button) } else { button(ui) };
            if is_clicked || (is_enabled && !self.is_docked && presses(ui, Modifiers::COMMAND, key) > 0) {
                self.moves.push(PlayerRequest::Give(vec![command]));
            }
        }
    }

    pub(super) fn has_unread(&self, game: GameScope<'_>) -> bool {
        game.sitting.said.len() > self.read.get(&game.sitting.side).copied().unwrap_or(0)
    }

    /// The most pressing thing that there is to tell the player.
    fn advice(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        let (state, palette, before) = (game.scope.state, game.palette, ui.cursor());
        self.moves.extend(self.hint.show(ui, game).map(PlayerRequest::Give));
        if ui.cursor() != before {
            return;
        }
        let objection = self.controls.objection.clone().or(self.field.objection.clone());
        let (text, colour) = match (&state.trouble, objection, &state.remark) {
            (Some(Trouble::ScriptFailed(problem)), ..) => {
                let cause = &problem.message;
                (tr!("A script of the mod failed, so the game is paused: {cause}"), palette.error)
            }
            _ if let Some(picking) = &self.picking => (super::orders::prompt(picking), palette.strong),
            (_, Some(objection), _) => (objection, palette.warning),
            (.., Some(remark)) => (tr(&remark.text), if remark.is_bad { palette.warning } else { palette.good }),
            _ if self.has_unread(game) => (tr("Read what is said under the map. Space goes on."), palette.strong),
            _ if game.view.question.is_some() => (tr("Answer the question under the map."), palette.strong),
            _ if !game.is_awaited() => (String::new(), palette.text),
            _ => match game.by_engine() {
                ByEngine::Fleet(fleet) => (self.controls.prompt(fleet), palette.strong),
                ByEngine::Ground(_) => (self.field.prompt(game), palette.strong),
            },
        };
        ui.colored_label(colour, text);
        if (self.picking.is_some() || self.controls.is_picking() || self.field.is_picking())
            && ui.button(tr("Cancel")).clicked()
        {
            self.picking = None;
            self.controls.stop_picking();
            self.field.stop_picking();
        }
    }
}
