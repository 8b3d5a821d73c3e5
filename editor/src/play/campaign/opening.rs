//! The page on which a campaign is begun: what it is about, and how hard it is to be.

use authoring::EntryId;
use eframe::egui::{RichText, Ui, vec2};
use game::campaign::war::Power;
use game::campaign::{Campaign, Difficulty, Start};

use crate::play::keys::way_on;
use crate::play::telling::{description, entry_name, entry_text, picture, remark};
use crate::scope::Scope;
use crate::session::{Launch, fresh_seed};
use crate::theme::{Palette, TITLE_FONT};
use crate::widgets::{card, heading};
use crate::words::tr;

const PICTURE_HEIGHT: f32 = 300.0;

pub struct Opening {
    pub id: String,
    levels: Vec<Difficulty>,
    chosen: Option<String>,
    /// Those of a war, and the key of the one to be played.
    powers: Vec<Power>,
    power: Option<String>,
    /// Without one, each time has other dice.
    seed: Option<String>,
}

impl Opening {
    pub fn of(scope: Scope<'_>, id: &str, seed: Option<String>) -> Self {
        let game = scope.snapshot().and_then(|snapshot| snapshot.game());
        let levels = game.and_then(|game| Campaign::difficulties(game, id).ok()).unwrap_or_default();
        let chosen = levels.iter().find(|level| level.is_default).map(|level| level.key.clone());
        let powers = game.and_then(|game| Campaign::powers(game, id).ok()).unwrap_or_default();
        Self { id: id.into(), levels, chosen, power: powers.first().map(|power| power.key.clone()), powers, seed }
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, is_begun: bool) -> Option<Launch> {
        let (entry, palette) = (EntryId::new("campaigns", &self.id), Palette::of(ui));
        ui.label(
            RichText::new(entry_name(scope, &entry.kind, &entry.id).unwrap_or_default()).font(TITLE_FONT).strong(),
        );
        description(scope, &entry.kind, &entry.id).map(|about| ui.label(about));
        picture(ui, scope, entry_text(scope, &entry, &["art"]).as_deref(), vec2(ui.available_width(), PICTURE_HEIGHT));
        if !self.powers.is_empty() {
            heading(ui, tr("Your power"));
            card(ui, |ui| {
                for power in &self.powers {
                    ui.horizontal_wrapped(|ui| {
                        let name = RichText::new(tr(&power.name)).color(palette.adopt(power.colour));
                        ui.radio_value(&mut self.power, Some(power.key.clone()), name);
                        ui.weak(tr(&power.description));
                    });
                }
            });
        }
        if !self.levels.is_empty() {
            heading(ui, tr("Difficulty"));
            card(ui, |ui| {
                for level in &self.levels {
                    ui.horizontal_wrapped(|ui| {
                        ui.radio_value(&mut self.chosen, Some(level.key.clone()), tr(&level.name));
                        ui.weak(tr(&level.description));
                    });
                }
            });
        }
        if is_begun {
            ui.colored_label(
                palette.warning,
                tr("This profile has begun this campaign. If you begin again, that progress is kept among the saved games."),
            );
        }
        remark(ui, scope);
        way_on(ui, true, tr("Begin the campaign")).then(|| {
            let mut start = Start::default();
            start.difficulty.clone_from(&self.chosen);
            start.power.clone_from(&self.power);
            start.seed = Some(self.seed.clone().unwrap_or_else(|| fresh_seed("")).as_str().into());
            Launch::Campaign(self.id.clone(), start.into())
        })
    }
}
