//! One page that takes a faction from a name to its first fight.

mod looks;
mod roster;

use authoring::kinds::FACTIONS;
use authoring::{EntryId, Model};
use eframe::egui::{CentralPanel, Color32, Frame, Panel, ScrollArea, Ui, vec2};

use self::roster::Roster;
use crate::balance::FactionFigure;
use crate::command::{Command, MenuAction, Verb};
use crate::dialogs::FirstLine;
use crate::form::art::claim_drop;
use crate::form::{entry_choices, labelled};
use crate::scope::Scope;
use crate::theme::{DIALOG_WIDTH, GAP, Palette};
use crate::widgets::{heading, is_entered, main_button, opener, picker};

const SIDE_WIDTH: f32 = 310.0;

#[derive(Default)]
pub struct FactionPage {
    /// Without one, the page asks what a new one is called.
    pub faction: Option<EntryId>,
    name: FirstLine,
    roster: Roster,
    balance: FactionFigure,
}

fn colour_of(ui: &Ui, scope: Scope<'_>, faction: &EntryId) -> Color32 {
    let colour = scope.snapshot().and_then(|packs| packs.value(faction, &["colour".into()]));
    Palette::of(ui).adopt(battle::rgb_of(colour.as_ref().and_then(|colour| colour.as_str()).unwrap_or("grey")))
}

impl FactionPage {
    /// For `None`, a new one.
    pub fn open(&mut self, faction: Option<EntryId>) {
        *self = Self { faction, ..Self::default() };
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        MenuAction::keep_plain_keys(ui.ctx());
        let frame = Frame::NONE.inner_margin(vec2(1.5 * GAP, GAP * 0.75));
        let mut commands = Panel::top("faction's strip")
            .frame(frame)
            .show(ui, |ui| ui.horizontal(|ui| self.bar(ui, scope)).inner)
            .inner;
        let is_there = |faction: &EntryId| scope.listed(faction).is_some_and(|listed| !listed.is_deleted);
        let Some(faction) = self.faction.clone().filter(is_there) else {
            if scope.session.is_settled() {
                commands.extend(frame.inner_margin(4.0 * GAP).show(ui, |ui| self.ask_name(ui, scope)).inner);
            }
            return commands;
        };
        claim_drop(ui.ctx(), faction.clone());
        let (colour, scroll) = (colour_of(ui, scope, &faction), || ScrollArea::vertical().auto_shrink(false));
        Panel::left("faction's looks").frame(frame).resizable(false).exact_size(SIDE_WIDTH).show(ui, |ui| {
            scroll().show(ui, |ui| {
                heading(ui, "1. Name and looks");
                commands.extend(labelled(ui, scope, "Its name", &faction.field(&["name"])));
                commands.extend(labelled(ui, scope, "About it", &faction.field(&["description"])));
                commands.extend(looks::show(ui, scope, &faction, colour));
                ui.add_space(GAP);
                let more = ui.button("All its fields").on_hover_text("Its specials, and how the computer plays it");
                commands.extend(more.clicked().then(|| Command::inspect(&faction)));
            });
        });
        Panel::right("faction's fight").frame(frame).resizable(false).exact_size(SIDE_WIDTH).show(ui, |ui| {
            scroll().show(ui, |ui| commands.extend(self.fight(ui, scope, &faction)));
        });
        CentralPanel::default()
            .frame(frame)
            .show(ui, |ui| commands.extend(self.roster.show(ui, scope, &faction, colour)));
        commands
    }

    fn bar(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let mut commands: Vec<Command> =
            [MenuAction::Undo, MenuAction::Redo].into_iter().filter_map(|it| it.button(ui, scope)).collect();
        ui.separator();
        let title = self.faction.as_ref().filter(|it| scope.listed(it).is_some()).map(|faction| scope.title(faction));
        let button = opener(ui, "Which faction", Some(title.as_deref().unwrap_or("Open a faction")), 26.0 * GAP);
        if let Some(id) = picker(&button, || entry_choices(scope, FACTIONS, false)) {
            self.open(Some(EntryId::new(FACTIONS, &id)));
        }
        commands.extend(MenuAction::NewFaction.button(ui, scope));
        commands
    }

    fn ask_name(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        ui.set_width(DIALOG_WIDTH);
        ui.spacing_mut().item_spacing.y = GAP;
        heading(ui, "New faction");
        let Some(snapshot) = scope.snapshot().filter(|packs| packs.own().is_some()) else {
            ui.label("A faction needs a mod of your own to hold it.");
            return ui
                .add(main_button(ui, "Start a mod"))
                .clicked()
                .then_some(MenuAction::NewFaction.into())
                .into_iter()
                .collect();
        };
        ui.label("What is it called? Next you will choose its colour, its emblem and a few pieces, and see it fight.");
        let (field, name) = (self.name.show(ui, "Name"), self.name.text.trim());
        let is_asked = ui.add_enabled(!name.is_empty(), main_button(ui, "Create")).clicked() || is_entered(ui, &field);
        if name.is_empty() || !is_asked {
            return Vec::new();
        }
        let (faction, making) = snapshot.making(FACTIONS, name, Model::Blank);
        self.open(Some(faction));
        vec![Command::Edit(making)]
    }

    fn fight(&mut self, ui: &mut Ui, scope: Scope<'_>, faction: &EntryId) -> Vec<Command> {
        heading(ui, "3. Fight");
        if self.roster.is_empty() {
            ui.weak("Give it a piece or two first.");
            return Vec::new();
        }
        ui.label("A few of its pieces meet others of about their worth. Nothing is added to your mod.");
        let fights = ui.add_enabled(!scope.state.is_broken(), main_button(ui, "Watch it fight")).clicked();
        let commands = [Command::OnEntry(Verb::Try, faction.clone()), Command::inspect(faction)];
        ui.add_space(GAP);
        heading(ui, "4. Balance");
        ui.label("The computer plays it against each other faction, and again after every change.");
        commands.into_iter().filter(|_| fights).chain(self.balance.show(ui, scope, faction)).collect()
    }
}
