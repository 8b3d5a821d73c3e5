//! The designer: a ship's hull and mounts or a unit's figures, with what they come to beside another piece.

mod figures;
mod hull;
mod mounts;
mod passages;
mod ship;
mod unit;

use authoring::kinds::{FACTIONS, SHIPS, UNITS};
use authoring::{Edit, EntryId, FieldId, Snapshot};
use eframe::egui::{Button, Frame, Panel, ScrollArea, Ui, vec2};

use self::figures::Figures;
use self::hull::Hull;
use self::mounts::Mounts;
use self::passages::Passages;
use self::ship::DesignedShip;
use crate::balance::{MatchupsFigure, WorthFigure};
use crate::command::{Command, MenuAction, Question};
use crate::form::art::{claim_drop, preview};
use crate::form::{entry_choices, from_right};
use crate::panels::Excerpt;
use crate::scope::Scope;
use crate::theme::{GAP, Palette};
use crate::widgets::{heading, in_words, main_button, opener, picker};

/// Fields under their headings.
type Sections = &'static [(&'static str, &'static [&'static str])];

/// The ship's fields that are shown.
const SECTIONS: Sections = &[
    ("", &["points", "structure", "weight"]),
    ("Power", &["cores", "core-power", "impulse-power"]),
    ("Shields", &["shield-cap", "shield-cost", "point-defence", "screen"]),
    ("Engines", &["move-cost", "turn-rate"]),
    ("Guns", &["reach", "magazine", "crew-rating"]),
    ("", &["specials"]),
];

#[derive(Default)]
pub struct Designer {
    /// The ship, or the unit.
    pub ship: Option<EntryId>,
    /// The one chosen for comparison. Without one, the nearest in price.
    rival: Option<EntryId>,
    /// The ship's and the rival's, and the load that they are from.
    sheets: [Option<DesignedShip>; 2],
    load: Option<u64>,
    hull: Hull,
    mounts: Mounts,
    figures: Figures,
    worth: WorthFigure,
    matchups: MatchupsFigure,
    passages: Passages,
    excerpt: Excerpt,
}

/// Of the other pieces, the nearest in price or else in attack that moves alike, from another pack if there is one.
fn peer(snapshot: &Snapshot, piece: &EntryId) -> Option<EntryId> {
    let value = |entry, field: &str| snapshot.value(entry, &[field.into()]);
    let points =
        |entry| value(entry, "points").or(value(entry, "attack-ground")).and_then(|it| it.as_i64()).unwrap_or(0);
    let (cost, chassis) = (points(piece), value(piece, "chassis"));
    let nearest = snapshot.usable(&piece.kind).into_iter().min_by_key(|it| {
        (it.entry == *piece, it.is_own, value(&it.entry, "chassis") != chassis, points(&it.entry).abs_diff(cost))
    });
    nearest.map(|listed| listed.entry.clone())
}

fn sections(
    ui: &mut Ui,
    scope: Scope<'_>,
    excerpt: &mut Excerpt,
    form: &authoring::Field,
    all: Sections,
) -> Vec<Command> {
    let section = |(title, keys): &(&str, &[&str])| {
        if title.is_empty() {
            ui.add_space(GAP / 2.0)
        } else {
            heading(ui, *title)
        }
        excerpt.show(ui, scope, form, keys)
    };
    all.iter().flat_map(section).collect()
}

/// Its picture, beside the fields that choose and fit that.
fn looks(ui: &mut Ui, scope: Scope<'_>, excerpt: &mut Excerpt, sheet: &DesignedShip) -> Vec<Command> {
    let (palette, faction) = (Palette::of(ui), sheet.blueprint.as_ref().and_then(|it| it.faction.as_ref()));
    let row = |ui: &mut Ui| {
        preview(ui, scope, &sheet.entry, faction.map_or(palette.info, |(_, colour)| palette.adopt(*colour)));
        let style = sheet.form.children.iter().find(|field| field.label == "art-style");
        let fields = |ui: &mut Ui| {
            let mut commands = excerpt.show(ui, scope, &sheet.form, &["art"]);
            commands.extend(
                style.into_iter().flat_map(|style| excerpt.show(ui, scope, style, &["scale", "turn", "team-colour"])),
            );
            commands
        };
        ui.vertical(fields).inner
    };
    ui.horizontal_top(row).inner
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
            [] if self.ship.as_ref().map_or([SHIPS, UNITS].contains(&&*entry.kind), |ship| ship.kind == entry.kind) => {
                self.open(entry)
            }
            [_, key] if self.sheets.iter().flatten().any(|sheet| sheet.mount_field(key).keys == keys) => {
                self.mounts.selected = Some(key.clone());
            }
            _ => {}
        }
    }

    fn catch_up(&mut self, scope: Scope<'_>, snapshot: &Snapshot, kind: &str) {
        let is_there = |ship: &EntryId| scope.listed(ship).is_some_and(|listed| !listed.is_deleted);
        // While the packs cannot be read, what is being designed may only seem to be gone.
        if !self.ship.as_ref().is_some_and(|ship| is_there(ship) || scope.state.is_broken()) {
            let first = || entry_choices(scope, kind, false).next().map(|choice| EntryId::new(kind, &choice.value));
            scope
                .selected
                .filter(|entry| entry.kind == kind && is_there(entry))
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
        let Some((snapshot, kind)) = scope.snapshot().and_then(|packs| Some((packs, packs.piece_kind()?))) else {
            return Vec::new();
        };
        MenuAction::keep_plain_keys(ui.ctx());
        self.catch_up(scope, snapshot, kind);
        let frame = Frame::NONE.inner_margin(vec2(GAP, GAP / 2.0));
        let top = Panel::top("ship").frame(frame).resizable(false);
        let mut commands = top.show(ui, |ui| ui.horizontal(|ui| self.bar(ui, scope, kind)).inner).inner;
        let [Some(sheet), rival] = &self.sheets else {
            let noun = scope.noun(kind);
            ui.centered_and_justified(|ui| {
                ui.weak(format!("There is no {noun} to show. Press New {noun}, or see Problems."))
            });
            return commands;
        };
        claim_drop(ui.ctx(), sheet.entry.clone());
        let (third, scroll) = (0.29 * ui.available_width(), || ScrollArea::vertical().auto_shrink(false));
        Panel::left("hull").frame(frame).default_size(third).show(ui, |ui| {
            scroll().show(ui, |ui| {
                if kind == SHIPS {
                    commands.extend(self.excerpt.show(ui, scope, &sheet.form, &["name", "hull"]));
                    commands.extend(self.hull.choice(ui, scope, sheet));
                    commands.extend(sections(
                        ui,
                        scope,
                        &mut self.excerpt,
                        self.hull.form().unwrap_or(&sheet.form),
                        SECTIONS,
                    ));
                } else {
                    commands.extend(sections(ui, scope, &mut self.excerpt, &sheet.form, unit::SECTIONS));
                }
                commands.extend(roster(ui, scope, sheet));
            });
        });
        Panel::right("figures").frame(frame).default_size(0.9 * third).show(ui, |ui| {
            commands.extend(crate::fitting::show(ui, scope, &sheet.entry));
            commands.extend(self.worth.show(ui, scope, &sheet.entry));
            commands.extend(self.matchups.show(ui, scope, &sheet.entry));
            ui.separator();
            let ships: Vec<_> = [sheet].into_iter().chain(rival).map_while(|sheet| sheet.blueprint.as_ref()).collect();
            scroll().show(ui, |ui| match ships.is_empty() {
                _ if kind != SHIPS => unit::comparison(ui, scope, sheet, rival.as_ref()),
                true => {
                    drop(ui.colored_label(Palette::of(ui).warning, "Its figures come back when the errors are mended."))
                }
                false => self.figures.show(ui, &ships),
            });
        });
        frame.show(ui, |ui| {
            scroll().show(ui, |ui| {
                commands.extend(looks(ui, scope, &mut self.excerpt, sheet));
                ui.separator();
                match kind {
                    SHIPS => commands.extend(self.mounts.show(ui, scope, sheet)),
                    _ => commands.extend(self.passages.show(ui, scope, sheet)),
                }
            })
        });
        commands
    }

    fn bar(&mut self, ui: &mut Ui, scope: Scope<'_>, kind: &str) -> Vec<Command> {
        let noun = scope.noun(kind);
        let choose = |ui: &mut Ui, purpose: &str, sheet: &Option<DesignedShip>| {
            let title = sheet.as_ref().map(|sheet| scope.title(&sheet.entry));
            let button = opener(ui, &format!("{} to {purpose}", in_words(&noun)), title.as_deref(), 26.0 * GAP);
            picker(&button, || entry_choices(scope, kind, false)).map(|id| EntryId::new(kind, &id))
        };
        let ([own, rival], mut commands) = (&self.sheets, Vec::new());
        commands.extend([MenuAction::Undo, MenuAction::Redo].into_iter().filter_map(|action| action.button(ui, scope)));
        ui.separator();
        ui.label(in_words(&noun));
        let ship = choose(ui, "design", own);
        if ui.button(format!("New {noun}…")).on_hover_text("A plain one, or one that starts from another").clicked() {
            commands.push(Command::Ask(Question::NewEntry(Some(kind.into()))));
        }
        let pair = own.as_ref().zip(rival.as_ref()).map(|(own, rival)| [own.entry.clone(), rival.entry.clone()]);
        let other = from_right(ui, |ui| {
            let buttons = [
                (false, Button::new("Watch a duel"), "The computer takes both sides"),
                (true, main_button(ui, "Duel"), "Command it against the other now. Nothing is added to your mod."),
            ];
            for (is_flown, button, help) in buttons {
                let button = ui.add_enabled(pair.is_some() && !scope.state.is_broken(), button).on_hover_text(help);
                if let Some(pair @ [own, _]) = pair.as_ref().filter(|_| button.clicked()) {
                    // Its form is beside the battle, to go on with.
                    commands.extend([Command::Duel(pair.clone(), is_flown), Command::inspect(own)]);
                }
            }
            let other = choose(ui, "compare", rival);
            ui.label("Compare with");
            other
        });
        if other.is_some() {
            (self.rival, self.load) = (other, None);
        }
        ship.into_iter().for_each(|ship| self.open(ship));
        commands
    }
}

/// Which factions have it, and a way to give it to another.
fn roster(ui: &mut Ui, scope: Scope<'_>, sheet: &DesignedShip) -> Option<Command> {
    ui.add_space(GAP);
    match sheet.blueprint.as_ref().map(|blueprint| &blueprint.faction) {
        Some(Some((faction, _))) => {
            drop(ui.weak(format!("Its figures are as {} builds it.", scope.title_of(FACTIONS, faction))))
        }
        Some(None) => drop(ui.weak("It is on no faction's roster, so no fleet can buy it.")),
        None => {}
    }
    let enlist = |faction: String| {
        let to = EntryId::new(FACTIONS, &faction).field(&["roster"]);
        Command::Edit(Edit::Add { to, key: None, value: Some(sheet.entry.id.as_str().into()) })
    };
    // A ground faction with no roster has every unit, and would lose all the others by gaining one.
    let lacks_it = |faction: &str| {
        let roster =
            scope.snapshot().and_then(|packs| packs.value(&EntryId::new(FACTIONS, faction), &["roster".into()]));
        let pieces = roster.as_ref().and_then(|roster| roster.as_array()).map_or(&[][..], Vec::as_slice);
        !pieces.contains(&sheet.entry.id.as_str().into()) && (sheet.entry.kind == SHIPS || !pieces.is_empty())
    };
    let row = |ui: &mut Ui| {
        let choices = || entry_choices(scope, FACTIONS, false).filter(|choice| lacks_it(&choice.value));
        let chosen = choices().next().and_then(|_| picker(&ui.button("Add to a roster…"), choices)).map(enlist);
        chosen.or(ui.button("All its fields").clicked().then(|| Command::inspect(&sheet.entry)))
    };
    ui.horizontal_wrapped(row).inner
}
