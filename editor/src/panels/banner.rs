//! One line that says what became of the last edit, and what to do next.

use content::diagnostic::Code;
use eframe::egui::Ui;

use super::notices::Strip;
use crate::command::{Command, MenuAction, Pane};
use crate::session::{State, Trouble};
use crate::theme::{FLASH_TIME, Palette};

#[derive(Default)]
pub struct Banner {
    loads: u64,
    /// The time of the last edit, so that two with the same outcome can be told apart.
    edited: Option<f64>,
}

impl Banner {
    pub fn show(&mut self, ui: &mut Ui, state: &State, are_problems_in_sight: bool) -> Option<Command> {
        let mut strip = news(state, Palette::of(ui));
        let is_needless =
            |command: &Command| matches!(command, Command::Act(MenuAction::Show(_))) && are_problems_in_sight;
        strip.offers.retain(|(_, command)| !is_needless(command));
        let glow = self.glow(ui, state);
        strip.show(ui, "/banner", glow)
    }

    /// From 1 at an edit down to 0.
    fn glow(&mut self, ui: &Ui, state: &State) -> f32 {
        let now = ui.input(|input| input.time);
        if std::mem::replace(&mut self.loads, state.loads) != state.loads && state.loads > 1 {
            self.edited = Some(now);
        }
        let glow = self.edited.map_or(0.0, |edited| 1.0 - (now - edited) as f32 / FLASH_TIME).max(0.0);
        if glow > 0.0 {
            ui.ctx().request_repaint();
        }
        glow
    }
}

/// The most pressing thing that there is to say.
fn news(state: &State, palette: &Palette) -> Strip {
    let say = |colour, headline: &str, detail: &str, offer: Option<(&'static str, MenuAction)>| Strip {
        colour,
        headline: headline.into(),
        detail: detail.into(),
        offers: offer.into_iter().map(|(name, action)| (name, action.into())).collect(),
    };
    let problem = |headline, detail| {
        say(palette.error, headline, detail, Some(("Show problems", MenuAction::Show(Pane::Problems))))
    };
    let restart = Some(("Restart with my edit", MenuAction::Restart));
    match (&state.trouble, &state.refusal, &state.edited_at, state.own()) {
        (Some(Trouble::Crashed), ..) => {
            let detail = "The fault is not yours, and your work is kept. Please open the editor again.";
            say(palette.error, "Sandtable has failed.", detail, None)
        }
        _ if state.snapshot.is_none() => say(palette.info, "Loading…", "", None),
        _ if state.is_broken() && state.scene.is_some() => {
            problem("Your edit has errors.", "Until you mend them or undo it, the battle goes on as it was.")
        }
        _ if state.is_broken() => problem("The pack has errors.", "Mend them, and the battle will begin."),
        (_, Some(refusal), ..) if refusal.code == Code::LiveEdit => {
            say(palette.warning, "This battle cannot take your edit:", &refusal.message, restart)
        }
        (_, Some(_), ..) => {
            problem("A script failed on your edit.", "Until you mend it or undo it, the battle goes on as it was.")
        }
        (Some(Trouble::ScriptFailed(_)), ..) => {
            problem("A script failed, so the battle is paused.", "Mend it, and the battle can go on from here.")
        }
        (Some(Trouble::CannotStart(cause)), ..) => problem("The battle cannot start:", &cause.message),
        _ if state.scene.is_none() => say(
            palette.warning,
            "There is no battle to fight.",
            "Paint a map to fight on.",
            Some(("New map…", MenuAction::NewMap)),
        ),
        (.., None) => {
            let detail = "Change anything, and a mod of your own is started to hold it.";
            say(
                palette.info,
                "You are watching the game as it comes.",
                detail,
                Some(("Start a mod", MenuAction::StartMod)),
            )
        }
        (_, _, Some(_), _) if state.scene.as_ref().is_some_and(|scene| scene.view.ending.is_some()) => {
            say(palette.good, "Your edit is loaded.", "This battle is over.", restart)
        }
        (_, _, Some(moment), _) => {
            let detail = format!("It took effect at {moment}. Line-ups and starting places change on a restart.");
            say(palette.good, "Your edit is in the battle.", &detail, None)
        }
        (.., Some(own)) => {
            let detail = "Change anything here, or save one of its files in a text editor, and the battle follows.";
            let name = state.snapshot.as_ref().map(|packs| packs.pack_title(own)).unwrap_or_default();
            say(palette.info, &format!("Editing {name}."), detail, None)
        }
    }
}
