//! The rule builder: a special as sentences to fill in, beside the battle that they act in.

mod gallery;

use authoring::kinds::SPECIALS;
use authoring::{Bearer, Edit, EntryId, Paragraph};
use battle::sentences::{Sentence, SentenceReport};
use content::diagnostic::counted;
use eframe::egui::{Button, RichText, ScrollArea, Ui};

use self::gallery::Gallery;
use crate::command::{Command, Question};
use crate::form::{from_right, labelled};
use crate::prose::{Prose, story_of};
use crate::scope::Scope;
use crate::theme::{GAP, Palette};
use crate::widgets::{Icon, PickerItem, main_button, picker};

/// Of those that have the special, so many are named.
const MOST_NAMED: usize = 6;

#[derive(Default)]
pub struct Builder {
    /// Without one, the gallery is shown.
    pub special: Option<EntryId>,
    gallery: Gallery,
    known: Known,
}

/// What has been worked out for one special and one load.
#[derive(Default)]
struct Known {
    of: Option<(u64, EntryId)>,
    bearers: Vec<Bearer>,
    sentences: Vec<Sentence>,
}

impl Builder {
    /// For `None`, the gallery.
    pub fn open(&mut self, special: Option<EntryId>) {
        (self.special, self.gallery) = (special, Gallery::default());
    }

    /// Whether it shows a special, as against the gallery.
    pub fn is_at_work(&self, scope: Scope<'_>) -> bool {
        let is_there = |special| scope.listed(special).is_some_and(|listed| !listed.is_deleted);
        self.special.as_ref().is_some_and(is_there)
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let special = self.special.clone().filter(|_| self.is_at_work(scope));
        let Some((story, snapshot)) = special.and_then(|special| story_of(scope, &special)).zip(scope.snapshot())
        else {
            return self.gallery.show(ui, scope).into_iter().collect();
        };
        let special = story.entry();
        let of = Some((scope.state.loads, special.clone()));
        if self.known.of != of {
            let sentences = snapshot.game().map(|game| game.sentences(&special.id)).unwrap_or_default();
            self.known = Known { of, bearers: snapshot.bearers(special), sentences };
        }
        let mut commands = Vec::from_iter(labelled(ui, scope, "Its name", &special.field(&["name"])));
        ui.horizontal(|ui| commands.extend(self.buttons(ui, scope, special)));
        ui.horizontal_wrapped(|ui| commands.extend(self.holders(ui, special)));
        ui.separator();
        let (mut prose, (paragraphs, adding)) = (Prose::new(scope, &story, None), story.rules());
        ScrollArea::vertical().id_salt(special).auto_shrink(false).show(ui, |ui| {
            for paragraph in &paragraphs {
                prose.paragraph_with(ui, paragraph, |ui| self.footer(ui, scope, paragraph));
            }
            ui.horizontal(|ui| prose.menu(ui, &adding, Button::new(&adding.shown), &adding.shown));
        });
        commands.into_iter().chain(prose.commands).collect()
    }

    fn buttons(&self, ui: &mut Ui, scope: Scope<'_>, special: &EntryId) -> Option<Command> {
        let trying = ui.add_enabled(!scope.state.is_broken(), main_button(ui, "Try it"));
        let trying =
            trying.on_hover_text("Start a small fight in which blue has this special. Nothing is added to your mod.");
        let giving = ui
            .button("Give it to…")
            .on_hover_text("Attach it to a type of piece, or to a weapon, a faction or a terrain");
        let choices = || {
            let is_fielded = |bearer: &Bearer| {
                let mut pieces = scope.state.scene.iter().flat_map(|scene| &scene.view.pieces);
                pieces.any(|piece| {
                    piece.likeness.id == bearer.field.entry.id && piece.likeness.kind == bearer.field.entry.kind
                })
            };
            let mut lacking: Vec<&Bearer> = self.known.bearers.iter().filter(|bearer| !bearer.has_it).collect();
            lacking.sort_by_cached_key(|bearer| !is_fielded(bearer));
            lacking.into_iter().map(move |bearer| PickerItem {
                name: bearer.name.clone(),
                note: if is_fielded(bearer) { "in this battle".into() } else { bearer.noun.clone() },
                value: Command::Edit(Edit::Add {
                    to: bearer.field.clone(),
                    key: Some(special.id.clone()),
                    value: None,
                }),
            })
        };
        let given = picker(&giving, choices).or(trying.clicked().then(|| Command::Rehearse(special.clone())));
        let other = from_right(ui, |ui| {
            let is_new = ui.button("Another special…").clicked();
            let form =
                ui.button("All its fields").on_hover_text("Show it as a form, where it can be given a script too");
            is_new
                .then(|| Command::Ask(Question::NewEntry(Some(SPECIALS.into()))))
                .or(form.clicked().then(|| Command::inspect(special)))
        });
        given.or(other)
    }

    fn holders(&self, ui: &mut Ui, special: &EntryId) -> Option<Command> {
        let holders: Vec<&Bearer> = self.known.bearers.iter().filter(|bearer| bearer.has_it).collect();
        ui.weak(if holders.is_empty() { "You have not given it to anything yet." } else { "Given to:" });
        let mut command = None;
        for Bearer { field, name, .. } in holders.iter().take(MOST_NAMED) {
            ui.label(name);
            if Icon::Remove.button(ui, &format!("Take it from {name}")).clicked() {
                command = Some(Command::Edit(Edit::Remove(field.child(&special.id))));
            }
        }
        if holders.len() > MOST_NAMED {
            ui.weak(format!("and {} more", holders.len() - MOST_NAMED));
        }
        command
    }

    /// How players read a sentence, and how it is faring.
    fn footer(&self, ui: &mut Ui, scope: Scope<'_>, paragraph: &Paragraph<'_>) {
        let [section, key] = paragraph.field.keys.as_slice() else { return };
        if let Some(sentence) = self.known.sentences.iter().find(|it| it.section == section && it.key == *key) {
            ui.separator();
            ui.label(RichText::new(format!("Players read: {}", sentence.text)).weak());
        }
        if let Some(report) = scope.state.reports.iter().find(|it| it.section == section && it.key == *key) {
            let palette = Palette::of(ui);
            let is_over = scope.state.scene.as_ref().is_some_and(|scene| scene.view.ending.is_some());
            ui.colored_label(
                if report.times > 0 || report.holders > 0 { palette.good } else { palette.warning },
                told(report, is_over),
            );
        }
        ui.add_space(GAP / 4.0);
    }
}

/// Once a battle is over, what would hold a sentence back no longer matters.
fn told(SentenceReport { section, times, holders, why_not, .. }: &SentenceReport, is_over: bool) -> String {
    let (often, pieces) = (counted(*times as usize, "time"), counted(*holders, "piece"));
    let so_far = match (*section, times, holders) {
        ("bonuses", 0, 0) => "It does not hold".into(),
        ("bonuses", 0, _) => format!("It holds for {pieces}"),
        ("bonuses", _, 0) => format!("It has counted {often}"),
        ("bonuses", _, _) => format!("It holds for {pieces}, and has counted {often}"),
        (_, 0, _) => "It has not fired".into(),
        _ => format!("It has fired {often}"),
    };
    match why_not {
        Some(why) if *times == 0 => format!("{so_far}: {why}."),
        Some(why) if !is_over => format!("{so_far}. Held back: {why}."),
        _ => format!("{so_far}."),
    }
}
