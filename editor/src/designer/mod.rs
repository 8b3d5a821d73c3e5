//! The ship designer: a ship's hull, mounts and specials, with what they come to beside another ship.

mod figures;
mod mounts;
mod ship;

use authoring::kinds::{FACTIONS, SCENARIOS, SHIPS};
use authoring::{Edit, EntryId, FieldId, Snapshot, duel};
use eframe::egui::{Button, Frame, Panel, ScrollArea, Ui, vec2};

use self::figures::Figures;
use self::mounts::Mounts;
use self::ship::DesignedShip;
use crate::balance::{MatchupsFigure, WorthFigure};
use crate::command::{Command, MenuAction, Question, Verb};
use crate::form::{entry_choices, from_right};
use crate::panels::Excerpt;
use crate::scope::{Scope, bare};
use crate::session::Launch;
use crate::theme::{GAP, Palette};
use crate::widgets::{heading, in_words, main_button, opener, picker};

/// The ship's fields that are shown, under their headings.
const SECTIONS: [(&str, &[&str]); 6] = [
    ("Hull", &["name", "hull", "points", "structure"]),
    ("Power", &["cores", "core-power", "impulse-power"]),
    ("Shields", &["shield-cap", "shield-cost", "point-defence", "screen"]),
    ("Engines", &["move-cost", "turn-rate"]),
    ("Guns", &["reach", "magazine", "crew-rating"]),
    ("", &["specials"]),
];

#[derive(Default)]
pub struct Designer {
    ship: Option<EntryId>,
    /// The one chosen for comparison. Without one, the nearest in price.
    rival: Option<EntryId>,
    /// The ship's and the rival's, and the load that they are from.
    sheets: [Option<DesignedShip>; 2],
    load: Option<u64>,
    mounts: Mounts,
    figures: Figures,
    worth: WorthFigure,
    matchups: MatchupsFigure,
    excerpt: Excerpt,
    /// The bare id of a duel that is being made, and what for.
    duel: Option<(String, Duel)>,
}

#[derive(Clone, Copy)]
enum Duel {
    Flown,
    Watched,
}

/// Of the other ships, the nearest in price, from another pack if there is one.
fn peer(snapshot: &Snapshot, ship: &EntryId) -> Option<EntryId> {
    let points = |entry| snapshot.value(entry, &["points".into()]).and_then(|points| points.as_i64()).unwrap_or(0);
    let (cost, others) = (points(ship), snapshot.choices(SHIPS).into_iter().filter(|listed| !listed.is_abstract));
    let nearest =
        others.min_by_key(|listed| (listed.entry == *ship, listed.is_own, points(&listed.entry).abs_diff(cost)));
    nearest.map(|listed| listed.entry.clone())
}

impl Designer {
    pub fn open(&mut self, ship: EntryId) {
        if self.ship.as_ref() != Some(&ship) {
            *self = Self { ship: Some(ship), rival: self.rival.take(), ..Self::default() };
        }
    }

    /// Follows an edit that made or renamed something.
    pub fn take(&mut self, FieldId { entry, keys }: FieldId) {
        match keys.as_slice() {
            [] if entry.kind == SHIPS => self.open(entry),
            [_, key] if self.sheets.iter().flatten().any(|sheet| sheet.mount_field(key).keys == keys) => {
                self.mounts.selected = Some(key.clone());
            }
            _ => {}
        }
    }

    fn catch_up(&mut self, scope: Scope<'_>, snapshot: &Snapshot) {
        let is_there = |ship: &EntryId| scope.listed(ship).is_some_and(|listed| !listed.is_deleted);
        // While the packs cannot be read, what is being designed may only seem to be gone.
        if !self.ship.as_ref().is_some_and(|ship| is_there(ship) || scope.state.is_broken()) {
            let first = || entry_choices(scope, SHIPS, false).next().map(|choice| EntryId::new(SHIPS, &choice.value));
            scope
                .selected
                .filter(|entry| entry.kind == SHIPS && is_there(entry))
                .cloned()
                .or_else(first)
                .into_iter()
                .for_each(|ship| self.open(ship));
        }
        if self.load.replace(scope.state.loads) != Some(scope.state.loads) {
            let rival = self.rival.clone().filter(is_there).or_else(|| peer(snapshot, self.ship.as_ref()?));
            self.sheets = [self.ship.clone(), rival].map(|entry| DesignedShip::read(snapshot, &entry?));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let Some(snapshot) = scope.snapshot() else { return Vec::new() };
        if snapshot.kinds().iter().all(|kind| kind.name != SHIPS) {
            ui.centered_and_justified(|ui| {
                ui.weak("This game has no ships. Its units are made in Content and the Inspector.")
            });
            return Vec::new();
        }
        MenuAction::keep_plain_keys(ui.ctx());
        self.catch_up(scope, snapshot);
        let frame = Frame::NONE.inner_margin(vec2(GAP, GAP / 2.0));
        let top = Panel::top("ship").frame(frame).resizable(false);
        let mut commands = top.show(ui, |ui| ui.horizontal(|ui| self.bar(ui, scope)).inner).inner;
        commands.extend(self.launch(scope).into_iter().flatten());
        let [Some(sheet), rival] = &self.sheets else {
            ui.centered_and_justified(|ui| ui.weak("There is no ship to show. Press New ship, or see Problems."));
            return commands;
        };
        let (third, scroll) = (0.29 * ui.available_width(), || ScrollArea::vertical().auto_shrink(false));
        Panel::left("hull").frame(frame).default_size(third).show(ui, |ui| {
            scroll().show(ui, |ui| {
                for (title, keys) in SECTIONS {
                    if title.is_empty() {
                        ui.add_space(GAP)
                    } else {
                        heading(ui, title)
                    }
                    commands.extend(self.excerpt.show(ui, scope, &sheet.form, keys));
                }
                commands.extend(roster(ui, scope, sheet));
            });
        });
        Panel::right("figures").frame(frame).default_size(0.9 * third).show(ui, |ui| {
            commands.extend(self.worth.show(ui, scope, &sheet.entry));
            commands.extend(self.matchups.show(ui, scope, &sheet.entry));
            ui.separator();
            let ships: Vec<_> = [sheet].into_iter().chain(rival).map_while(|sheet| sheet.blueprint.as_ref()).collect();
            scroll().show(ui, |ui| match ships.is_empty() {
                true => {
                    drop(ui.colored_label(Palette::of(ui).warning, "Its figures come back when the errors are mended."))
                }
                false => self.figures.show(ui, &ships),
            });
        });
        frame.show(ui, |ui| scroll().show(ui, |ui| commands.extend(self.mounts.show(ui, scope, sheet))));
        commands
    }

    fn bar(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let choose = |ui: &mut Ui, name: &str, sheet: &Option<DesignedShip>| {
            let button = opener(ui, name, sheet.as_ref().map(|sheet| bare(&sheet.entry.id)), 26.0 * GAP);
            picker(&button, || entry_choices(scope, SHIPS, false)).map(|id| EntryId::new(SHIPS, &id))
        };
        let ([own, rival], mut commands) = (&self.sheets, Vec::new());
        commands.extend([MenuAction::Undo, MenuAction::Redo].into_iter().filter_map(|action| action.button(ui, scope)));
        ui.separator();
        ui.label("Ship");
        let ship = choose(ui, "Ship to design", own);
        if ui.button("New ship…").on_hover_text("On a bare hull, or starting from another ship").clicked() {
            commands.push(Command::Ask(Question::NewEntry(Some(SHIPS.into()))));
        }
        let is_ready = own.as_ref().is_some_and(|sheet| sheet.blueprint.is_some()) && rival.is_some();
        let (last_duel, other) = from_right(ui, |ui| {
            let buttons = [
                (Duel::Watched, Button::new("Watch a duel"), "The computer flies both ships"),
                (Duel::Flown, main_button(ui, "Duel"), "Fly it against that ship now. Your mod keeps the scenario."),
            ];
            let clicks = buttons.map(|(last_duel, button, help)| {
                ui.add_enabled(is_ready, button).on_hover_text(help).clicked().then_some(last_duel)
            });
            let other = choose(ui, "Ship to compare", rival);
            ui.label("Compare with");
            (clicks.into_iter().flatten().next(), other)
        });
        if let (Some(snapshot), Some(ship), Some(rival), Some(last_duel)) = (scope.snapshot(), own, rival, last_duel) {
            let (id, making) = duel(snapshot, &ship.entry, &rival.entry);
            commands.extend(making.map(Command::Edit));
            self.duel = Some((id, last_duel));
        }
        if other.is_some() {
            (self.rival, self.load, self.duel) = (other, None, None);
        }
        ship.into_iter().for_each(|ship| self.open(ship));
        commands
    }

    /// Starts the duel that was asked for, once its scenario is there, with the ship's form beside it.
    fn launch(&mut self, scope: Scope<'_>) -> Option<[Command; 2]> {
        let ready = self.duel.as_ref().filter(|_| scope.session.is_settled()).and_then(|(id, _)| find_duel(scope, id));
        let (scenario, (_, last_duel)) = (ready?, self.duel.take()?);
        let start = match last_duel {
            Duel::Flown => Command::Play(Launch::Scenario(scenario.id)),
            Duel::Watched => Command::OnEntry(Verb::Try, scenario),
        };
        Some([Command::inspect(self.ship.as_ref()?), start])
    }
}

/// The mod's own scenario of that name.
fn find_duel(scope: Scope<'_>, id: &str) -> Option<EntryId> {
    let scenario = EntryId::new(SCENARIOS, &format!("{}:{id}", scope.state.own()?));
    scope.listed(&scenario).map(|_| scenario)
}

/// Which faction builds it, or a way to give it to one.
fn roster(ui: &mut Ui, scope: Scope<'_>, sheet: &DesignedShip) -> Option<Command> {
    ui.add_space(GAP);
    match &sheet.blueprint.as_ref()?.faction {
        Some((faction, _)) => ui.weak(format!("Its figures are as {} builds it.", in_words(faction))),
        None => ui.weak("It is on no faction's roster, so no fleet can buy it."),
    };
    let enlist = |faction: String| {
        let to = EntryId::new(FACTIONS, &faction).field(&["roster"]);
        Command::Edit(Edit::Add { to, key: None, value: Some(sheet.entry.id.as_str().into()) })
    };
    let lacks_it = |faction: &str| {
        let roster =
            scope.snapshot().and_then(|packs| packs.value(&EntryId::new(FACTIONS, faction), &["roster".into()]));
        !roster
            .as_ref()
            .and_then(|roster| roster.as_array())
            .is_some_and(|ships| ships.contains(&sheet.entry.id.as_str().into()))
    };
    let row = |ui: &mut Ui| {
        let choices = || entry_choices(scope, FACTIONS, false).filter(|choice| lacks_it(&choice.value));
        let chosen = picker(&ui.button("Add to a roster…"), choices).map(enlist);
        chosen.or(ui.button("All its fields").clicked().then(|| Command::inspect(&sheet.entry)))
    };
    ui.horizontal_wrapped(row).inner
}
