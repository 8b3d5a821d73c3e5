//! The top of the game screen: whose turn it is, what to do next, and the buttons of the turn.

use battle::Command;
use eframe::egui::{Align, Frame, Key, Label, Layout, Modifiers, Panel, RichText, Ui, vec2};

use super::GameScreen;
use super::table::Table;
use crate::play::keys::{key_button, presses, way_on};
use crate::session::{Move, Stance, Trouble};
use crate::theme::{GAP, HEADLINE_FONT};
use crate::widgets::in_words;
use crate::words::tr;

/// Whose turn it is, with that side.
fn headline(table: Table<'_>) -> (String, Option<usize>) {
    let (view, sitting) = (table.view, table.sitting);
    let (name, phase) = (table.side_name(view.active.unwrap_or(sitting.side)), tr(&view.phase));
    let thinker = sitting.thinker.and_then(|side| Some((side, sitting.players.get(side)?.as_deref()?)));
    match (sitting.stance, thinker) {
        (Stance::Awaited, _) => (tr!("Your turn, {name}"), Some(sitting.side)),
        (Stance::Over, _) => (tr("The battle is over"), view.ending.and_then(|ending| ending.winner)),
        _ if !table.scope.state.is_playing => (tr("Paused"), None),
        (_, Some((side, player))) => {
            let (name, player) = (table.side_name(side), tr(&in_words(player)));
            (tr!("{name} ({player}) is thinking…"), Some(side))
        }
        (_, None) => (tr!("The turn is played out: {phase}"), None),
    }
}

impl GameScreen {
    pub(super) fn header(&mut self, ui: &mut Ui, table: Table<'_>) {
        let (words, side) = headline(table);
        let colour = side.map_or(table.palette.faint, |side| table.colour(side));
        let frame = Frame::NONE.fill(table.palette.tinted(colour, 0.2)).inner_margin(vec2(GAP, GAP / 2.0));
        Panel::top("whose turn").frame(frame).resizable(false).show(ui, |ui| {
            let (turn, last) = (table.view.turn, table.view.last_turn);
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.buttons(ui, table);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.label(tr!("Turn {turn} of {last}"));
                        if table.scope.state.is_playing {
                            ui.spinner();
                        }
                        ui.add(Label::new(RichText::new(words).font(HEADLINE_FONT).color(colour)).truncate());
                    });
                });
            });
            ui.horizontal(|ui| {
                ui.set_min_height(ui.spacing().interact_size.y + GAP / 2.0);
                self.advice(ui, table);
            });
        });
    }

    /// From the right.
    fn buttons(&mut self, ui: &mut Ui, table: Table<'_>) {
        let (is_awaited, is_planned) = (table.is_awaited(), table.counsel().is_planned());
        if table.sitting.stance == Stance::Watching {
            let help = tr("Play on with no pauses, until it is your turn");
            self.moves.extend(key_button(ui, true, &tr("Hurry"), Key::G, &help).then_some(Move::Hurry));
            return;
        }
        let may_end = is_awaited && table.view.offer.is_none();
        self.is_ending |= way_on(ui, may_end, tr("End turn"));
        let (name, has_any) = match is_planned {
            true => (tr("Next ship"), true),
            false => (tr("Next unit"), !self.field.ready().is_empty()),
        };
        if key_button(ui, may_end && has_any, &name, Key::N, &tr("Select the next that has something to do")) {
            self.select_next(table);
        }
        if key_button(
            ui,
            may_end && !self.hint.is_under_way() && self.hint.commands().is_empty(),
            &tr("Hint"),
            Key::H,
            &tr("Ask what a computer player would do"),
        ) {
            self.hint.ask(ui.ctx(), table);
        }
        let [can_undo, can_redo] = if is_awaited { table.counsel().undo_and_redo() } else { [false; 2] };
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
            if key_button(ui, is_enabled, &spoken, key, &help)
                || (is_enabled && !self.is_docked && presses(ui, Modifiers::COMMAND, key) > 0)
            {
                self.moves.push(Move::Give(vec![command]));
            }
        }
    }

    fn has_unread(&self, table: Table<'_>) -> bool {
        table.sitting.said.len() > self.read.get(&table.sitting.side).copied().unwrap_or(0)
    }

    /// The most pressing thing that there is to tell the player.
    fn advice(&mut self, ui: &mut Ui, table: Table<'_>) {
        let (state, palette, before) = (table.scope.state, table.palette, ui.cursor());
        self.moves.extend(self.hint.show(ui, table).map(Move::Give));
        if ui.cursor() != before {
            return;
        }
        let objection = self.bridge.objection.clone().or(self.field.objection.clone());
        let (text, colour) = match (&state.trouble, objection, &state.remark) {
            (Some(Trouble::ScriptFailed(problem)), ..) => {
                let cause = &problem.message;
                (tr!("A script of the mod failed, so the game is paused: {cause}"), palette.error)
            }
            (_, Some(objection), _) => (tr(&objection), palette.warning),
            (.., Some(remark)) => (tr(&remark.text), if remark.is_bad { palette.warning } else { palette.good }),
            _ if self.has_unread(table) => (tr("Read what is said under the map. Space goes on."), palette.strong),
            _ if table.view.question.is_some() => (tr("Answer the question under the map."), palette.strong),
            _ if !table.is_awaited() => (String::new(), palette.text),
            _ if table.counsel().is_planned() => (self.bridge.prompt(table), palette.strong),
            _ => (self.field.prompt(table), palette.strong),
        };
        ui.add(Label::new(RichText::new(text).color(colour)).truncate());
    }
}
