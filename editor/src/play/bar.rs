//! The bar above every page of play: leaving, saving, the speed, and news of the mod's files.

use battle::actions::Button as Pointed;
use eframe::egui::PopupCloseBehavior;
use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{Align, Button, Color32, Key, Layout, Modifiers, Slider, Ui, vec2};
use game::campaign::{Stage, Step};

use super::game::guide;
use super::handbook::Handbook;
use super::keys::{presses, shortcut};
use super::{Page, Pages};
use crate::command::{Command, MenuAction};
use crate::form::from_right;
use crate::panels;
use crate::replay::Replay;
use crate::scope::Scope;
use crate::session::{PlayerRequest, State, WaitingFor};
use crate::sound::{self, Cue};
use crate::theme::{GAP, NARROW_WIDTH, Palette};
use crate::widgets::tag;
use crate::words::tr;

/// What has become of an edit to the packs of a game in play.
fn news(state: &State, palette: &Palette) -> Option<(String, Color32)> {
    match (&state.refusal, &state.edited_at) {
        _ if state.is_broken() => {
            Some((tr("The mod's files have errors, so the game goes on as it was."), palette.warning))
        }
        (Some(_), _) => Some((tr("The mod has changed in a way that this game cannot take."), palette.warning)),
        (_, Some(_)) => Some((tr("The mod has changed, and this game has taken the change."), palette.good)),
        _ => None,
    }
}

fn options(ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
    let mut chosen = scope.settings.play;
    let slider = ui.add(Slider::new(&mut chosen.volume, 0..=100).suffix("%").text(tr("Volume")));
    if slider.drag_stopped() {
        sound::play(ui, scope, Cue::Order);
    }
    ui.checkbox(&mut chosen.is_muted, tr("Mute"));
    ui.separator();
    ui.checkbox(&mut chosen.has_close_ups, tr("Close-ups of attacks on the ground"));
    ui.checkbox(&mut chosen.is_at_once, tr("Fleets move all at once"));
    ui.checkbox(&mut chosen.has_minimap, tr("Minimap, while something is out of sight"));
    (chosen != scope.settings.play).then_some(Command::Prefer(chosen))
}

impl Pages {
    pub(super) fn bar(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let (state, mut commands) = (scope.state, Vec::new());
        let is_in_game = (state.is_launched || state.sitting.is_some()) && self.replay.is_none();
        if is_in_game {
            commands = self.game_buttons(ui, scope);
        } else if (self.replay.is_some() || !matches!(self.page, Page::Home))
            && (ui.button(tr("Back")).clicked() || presses(ui, Modifiers::ALT, Key::ArrowLeft) > 0)
            && self.replay.take().is_none()
        {
            self.page = Page::Home;
        }
        let is_narrow = ui.max_rect().width() < NARROW_WIDTH;
        let mut rest = |ui: &mut Ui| {
            if self.has_editor {
                let help = tr("A game goes on there, and takes your edits");
                let back = ui.button(tr("Open the editor")).on_hover_text(help);
                commands.extend(back.clicked().then_some(MenuAction::PlayPages.into()));
                commands.extend(state.sitting.as_ref().and_then(|_| panels::fire_event(ui, scope)));
            }
            ui.menu_button(tr("View"), |ui| commands.extend(panels::view_menu(ui, scope)));
            let menu = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
            MenuButton::new(tr("Options")).config(menu).ui(ui, |ui| commands.extend(options(ui, scope)));
            if guide::pointed(ui, scope, Pointed::Handbook, |ui| {
                ui.button(tr("Handbook")).on_hover_text("F1").clicked()
            }) {
                Handbook::ask(ui, None);
            }
            if is_in_game {
                let size = vec2(15.0 * GAP, ui.spacing().interact_size.y);
                let speed = |ui: &mut Ui| panels::speed(ui, state);
                commands.extend(ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), speed).inner);
                news(state, Palette::of(ui)).map(|(words, colour)| tag(ui, &words, colour));
            }
        };
        if is_narrow {
            rest(ui)
        } else {
            from_right(ui, rest)
        }
        commands
    }

    fn game_buttons(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let (state, mut commands) = (scope.state, Vec::new());
        let leave = ui.button(tr("Leave game")).on_hover_text(tr("It is saved, and Continue brings it back"));
        commands.extend(leave.clicked().then_some(Command::Move(PlayerRequest::Leave)));
        let is_on =
            state.sitting.as_ref().map_or(state.campaign.is_some(), |sitting| sitting.stance != WaitingFor::Over);
        let can_save = is_on && self.saves.profile.is_some();
        let save = ui.add_enabled(can_save, Button::new(tr("Save…"))).on_hover_text(shortcut(ui, Key::S));
        if save.clicked() || (can_save && presses(ui, Modifiers::COMMAND, Key::S) > 0) {
            self.saves.ask_for_name(scope);
        }
        let stage = state.campaign.as_ref().map(|campaign| campaign.stage);
        if stage == Some(Stage::Battle) {
            ui.menu_button(tr("Give up…"), |ui| {
                let is_war = state.campaign.as_ref().is_some_and(|campaign| campaign.mission.is_empty());
                if is_war && ui.button(tr("Let the computer fight the rest")).clicked() {
                    commands.push(Command::Move(PlayerRequest::Step(Step::Settle)));
                }
                let back =
                    if is_war { tr("Go back to before this battle") } else { tr("Go back to this mission's briefing") };
                let again = ui.button(back).clicked();
                commands.extend(again.then_some(Command::Move(PlayerRequest::Step(Step::Retry))));
            });
        }
        if state.can_advance() && stage.is_none_or(|stage| stage == Stage::Battle) {
            commands.extend(MenuAction::PlayOrPause.button(ui, scope));
        }
        if let Some(scene) = state.scene.as_ref().filter(|scene| scene.view.ending.is_some())
            && ui.button(tr("Watch it again")).clicked()
        {
            self.replay = Some(Replay::of_scene(ui.ctx(), scene.clone()));
        }
        commands
    }
}
