//! One line that says what became of the last save, and what to do next.

use eframe::egui::{Color32, Frame, Label, Panel, RichText, Ui, vec2};
use sandtable::Code;

use crate::command::Command;
use crate::session::{State, Trouble};
use crate::theme::{BANNER_HEIGHT, FLASH_TIME, GAP, Palette};

#[derive(Default)]
pub struct Banner {
    reloads: u64,
    /// The time of the last save, so that two saves with the same outcome can be told apart.
    saved: Option<f64>,
}

struct News {
    colour: Color32,
    headline: String,
    detail: String,
    offer: Offer,
}

enum Offer {
    Nothing,
    Button(&'static str, Command),
    /// What to type in a terminal.
    Terminal(String),
}

impl Banner {
    pub fn show(&mut self, ui: &mut Ui, state: &State, are_problems_in_sight: bool) -> Option<Command> {
        let palette = Palette::of(ui);
        let News { colour, headline, detail, offer } = news(state, palette);
        let fill = palette.tinted(colour, 0.14 + 0.4 * self.glow(ui, state));
        let contents = |ui: &mut Ui| {
            ui.set_min_height(BANNER_HEIGHT);
            ui.label(RichText::new(headline).color(colour).strong());
            match offer {
                Offer::Nothing => drop(ui.add(Label::new(detail).truncate())),
                Offer::Button(_, Command::ShowProblems) if are_problems_in_sight => {
                    drop(ui.add(Label::new(detail).truncate()))
                }
                Offer::Button(name, command) => {
                    let room = (ui.available_width() - 24.0 * GAP).max(0.0);
                    ui.scope(|ui| {
                        ui.set_max_width(room);
                        ui.add(Label::new(detail).truncate());
                    });
                    return ui.button(name).clicked().then_some(command);
                }
                Offer::Terminal(line) => {
                    ui.label(detail);
                    if ui.button("Copy").clicked() {
                        ui.ctx().copy_text(line.clone());
                    }
                    ui.add(Label::new(RichText::new(line).monospace().color(palette.strong)).truncate());
                }
            }
            None
        };
        let panel = Panel::top("banner").exact_size(BANNER_HEIGHT + GAP);
        let panel = panel.frame(Frame::NONE.fill(fill).inner_margin(vec2(GAP, GAP / 2.0 - 1.0)));
        panel.show(ui, |ui| ui.horizontal_centered(contents).inner).inner
    }

    /// From 1 at a save down to 0.
    fn glow(&mut self, ui: &Ui, state: &State) -> f32 {
        let now = ui.input(|input| input.time);
        if std::mem::replace(&mut self.reloads, state.reloads) != state.reloads {
            self.saved = Some(now);
        }
        let glow = self.saved.map_or(0.0, |saved| 1.0 - (now - saved) as f32 / FLASH_TIME).max(0.0);
        if glow > 0.0 {
            ui.ctx().request_repaint();
        }
        glow
    }
}

/// The most pressing thing that there is to say.
fn news(state: &State, palette: &Palette) -> News {
    let say = |colour, headline: &str, detail: &str, offer| News {
        colour,
        headline: headline.into(),
        detail: detail.into(),
        offer,
    };
    let problem =
        |headline, detail| say(palette.error, headline, detail, Offer::Button("Show problems", Command::ShowProblems));
    let restart = || Offer::Button("Restart with my edit", Command::Restart);
    let pack = &state.pack;
    match (&state.trouble, &state.refusal, &state.edited_at) {
        (Some(Trouble::Crashed), ..) => {
            let detail = "The fault is not yours, and your files are untouched. Please open the editor again.";
            say(palette.error, "Sandtable has failed.", detail, Offer::Nothing)
        }
        _ if pack.is_empty() && !state.is_broken => say(palette.info, "Loading…", "", Offer::Nothing),
        _ if state.is_broken && state.scene.is_some() => problem(
            "Your edit has errors.",
            "See Problems. Until you mend them and save, the battle goes on as it was.",
        ),
        _ if state.is_broken => {
            problem("The pack has errors.", "See Problems. Mend them and save, and the battle will begin.")
        }
        (_, Some(refusal), _) if refusal.code == Code::LiveEdit => {
            say(palette.warning, "This battle cannot take your edit:", &refusal.message, restart())
        }
        (_, Some(_), _) => problem(
            "A script failed on your edit.",
            "See Problems. Until you mend it and save, the battle goes on as it was.",
        ),
        (Some(Trouble::ScriptFailed(_)), ..) => problem(
            "A script failed, so the battle is paused.",
            "See Problems. Mend it and save, and the battle can go on from here.",
        ),
        (Some(Trouble::CannotStart(cause)), ..) => problem("The battle cannot start:", &cause.message),
        _ if state.scene.is_none() => {
            say(palette.warning, "There is no battle to fight.", "Add one under `scenarios:` and save.", Offer::Nothing)
        }
        _ if state.unwatched.is_some() => {
            let reload = Offer::Button("Reload pack", Command::Reload);
            say(palette.warning, "Saves cannot be noticed.", "Reload the pack after each one.", reload)
        }
        _ if state.watched.is_empty() => {
            let line = format!("sandtable new my-mod --from {pack} && sandtable-editor my-mod");
            let detail = "To change it, start a mod of your own from a terminal:";
            say(palette.info, "This game is built in.", detail, Offer::Terminal(line))
        }
        (_, _, Some(_)) if !state.can_advance() => {
            say(palette.good, "Your edit is loaded.", "This battle is over.", restart())
        }
        (_, _, Some(moment)) => {
            let detail = format!("It took effect at {moment}. Line-ups and starting places change on a restart.");
            say(palette.good, "Your edit is in the battle.", &detail, Offer::Nothing)
        }
        _ => {
            let detail = "Save any of its YAML or Lua files in a text editor, and this battle changes as it runs.";
            say(palette.info, &format!("Watching {pack}."), detail, Offer::Nothing)
        }
    }
}
