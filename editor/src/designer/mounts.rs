//! The schematic, the list of mounts, and the weapon of the one that is selected.

use authoring::kinds::WEAPONS;
use authoring::{Edit, EntryId, Field, Model};
use content::diagnostic::with_article;
use eframe::egui::{Button, Key, Popup, Sense, TextEdit, Ui, Vec2};
use serde_json::json;

use super::ship::{DesignedShip, Mount, moved, numbers};
use crate::command::{Command, MenuAction, Purpose, Question};
use crate::form::{entry_choices, from_right};
use crate::panels::Excerpt;
use crate::scope::{Scope, bare};
use crate::theme::{GAP, ICON_SIZE, Palette, ROW_HEIGHT};
use crate::widgets::ship::{MountMark, Schematic, arc_rose};
use crate::widgets::{Icon, in_words, opener, picker};

const LARGEST_SCHEMATIC: f32 = 260.0;
/// Each kind of weapon, with its name and the fields that it uses.
const KINDS: [(&str, &str, &[&str]); 3] = [
    ("beam", "A new beam", &["max-power"]),
    ("missile", "A new missile launcher", &["arming-power", "damage"]),
    ("spinal", "A new spinal weapon", &["firing-power", "damage"]),
];

#[derive(Default)]
pub struct Mounts {
    /// A mount's key.
    pub selected: Option<String>,
    /// What the next new mount gets.
    weapon: Option<String>,
    /// The place of the mount whose row was pointed at.
    pointed: Option<usize>,
    /// What a new weapon is to be called.
    name: String,
    /// With the load that it was made from.
    form: Option<(u64, Field)>,
    excerpt: Excerpt,
}

/// With its arc as the user has just set it, so that quick clicks add up.
fn current(scope: Scope<'_>, sheet: &DesignedShip, mount: &Mount) -> Mount {
    let drafted = scope.session.drafted(&sheet.mount_field(&mount.key).child("faces"));
    Mount { faces: drafted.map_or_else(|| mount.faces.clone(), numbers), ..mount.clone() }
}

fn set_arc(sheet: &DesignedShip, mount: &Mount, faces: Vec<i32>) -> Command {
    Command::Edit(Edit::Set(vec![(sheet.mount_field(&mount.key).child("faces"), faces.into())]))
}

impl Mounts {
    fn add(&mut self, sheet: &DesignedShip, weapon: &str, faces: &[i32]) -> Command {
        let (key, edit) = sheet.mount(weapon, faces);
        self.selected = Some(key);
        Command::Edit(edit)
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, sheet: &DesignedShip) -> Vec<Command> {
        let mounts: Vec<Mount> = sheet.mounts.iter().map(|mount| current(scope, sheet, mount)).collect();
        if ui.input(|input| input.key_pressed(Key::Escape)) && !Popup::is_any_open(ui.ctx()) {
            self.selected = None;
        }
        let place = mounts.iter().position(|mount| Some(&mount.key) == self.selected.as_ref());
        let chosen = place.and_then(|place| mounts.get(place));
        self.weapon = chosen.map(|mount| mount.weapon.clone()).or(self.weapon.take());
        let known = |id: &String| scope.listed(&EntryId::new(WEAPONS, id)).is_some();
        let weapon = self.weapon.clone().filter(known).or_else(|| mounts.last().map(|mount| mount.weapon.clone()));
        let weapon = weapon.or_else(|| entry_choices(scope, WEAPONS, false).next().map(|choice| choice.value));
        let mut commands = Vec::new();
        ui.horizontal_top(|ui| {
            commands.extend(self.schematic(ui, sheet, &mounts, place, weapon.as_deref()));
            ui.vertical(|ui| commands.extend(self.list(ui, scope, sheet, &mounts)));
        });
        ui.weak(match (chosen, &weapon) {
            (Some(mount), _) => {
                format!(
                    "Click a face to turn it on or off in the arc of {}. Escape lets go of it.",
                    in_words(&mount.key)
                )
            }
            (None, Some(weapon)) => {
                format!(
                    "Click a face to mount {} there, or a mount to change it.",
                    with_article(&scope.title_of(WEAPONS, weapon))
                )
            }
            (None, None) => "There are no weapons yet: make one with + beside Weapons, in Content.".into(),
        });
        if let Some(mount) = chosen {
            if !ui.ctx().egui_wants_keyboard_input() && ui.input(|input| input.key_pressed(Key::Delete)) {
                commands.push(Command::Edit(Edit::Remove(sheet.mount_field(&mount.key))));
            }
            ui.separator();
            commands.extend(self.tools(ui, sheet, mount));
            commands.extend(self.armoury(ui, scope, sheet, mount));
        }
        commands
    }

    fn select(&mut self, mount: &Mount) {
        self.selected = Some(mount.key.clone()).filter(|key| Some(key) != self.selected.as_ref());
    }

    fn schematic(
        &mut self,
        ui: &mut Ui,
        sheet: &DesignedShip,
        mounts: &[Mount],
        place: Option<usize>,
        weapon: Option<&str>,
    ) -> Option<Command> {
        let marks = mounts.iter().map(|mount| MountMark { name: &mount.key, faces: &mount.faces, is_working: true });
        let (palette, faction) =
            (Palette::of(ui), sheet.blueprint.as_ref().and_then(|blueprint| blueprint.faction.as_ref()));
        let schematic = Schematic {
            mounts: &marks.collect::<Vec<_>>(),
            lit: self.pointed.take().or(place),
            facing: None,
            colour: faction.map_or(palette.info, |(_, colour)| palette.adopt(*colour)),
            size: (0.5 * ui.available_width()).clamp(ROW_HEIGHT, LARGEST_SCHEMATIC),
            picks_faces: true,
        };
        let touch = schematic.show(ui);
        touch.clicked.and_then(|place| mounts.get(place)).into_iter().for_each(|mount| self.select(mount));
        let face = touch.face?;
        let Some(mount) = place.and_then(|place| mounts.get(place)) else {
            return Some(self.add(sheet, weapon?, &[face]));
        };
        let faces: Vec<i32> = (1..=6).filter(|other| mount.faces.contains(other) != (*other == face)).collect();
        (!faces.is_empty()).then(|| set_arc(sheet, mount, faces))
    }

    fn list(&mut self, ui: &mut Ui, scope: Scope<'_>, sheet: &DesignedShip, mounts: &[Mount]) -> Option<Command> {
        let (palette, mut command) = (Palette::of(ui), None);
        ui.weak(if mounts.is_empty() { "It has no mounts yet." } else { "Its mounts, in the order that they fire" });
        for (place, mount) in mounts.iter().enumerate() {
            let field = sheet.mount_field(&mount.key);
            let row = |ui: &mut Ui| {
                if Icon::Remove.button(ui, &format!("Remove mount {}", mount.key)).clicked() {
                    command = Some(Command::Edit(Edit::Remove(field.clone())));
                }
                if place == 0 {
                    ui.allocate_space(Vec2::splat(ICON_SIZE));
                } else if Icon::Up.button(ui, &format!("Fire {} sooner", mount.key)).clicked() {
                    command = Some(Command::Edit(Edit::Move { field: field.clone(), to: place.saturating_sub(1) }));
                }
                let (rose, _) = ui.allocate_exact_size(Vec2::splat(ROW_HEIGHT - 2.0), Sense::hover());
                arc_rose(ui.painter(), rose.center(), rose.width() / 2.0, &mount.faces, None, palette.arc);
                let words =
                    format!("{}  {}: {}", place + 1, in_words(&mount.key), scope.title_of(WEAPONS, &mount.weapon));
                let button =
                    Button::selectable(self.selected.as_ref() == Some(&mount.key), words).right_text("").truncate();
                ui.add_sized(Vec2::new(ui.available_width(), ROW_HEIGHT - 2.0), button)
            };
            let response = ui.horizontal(|ui| from_right(ui, row)).inner;
            self.pointed = self.pointed.or(response.hovered().then_some(place));
            if response.clicked() {
                self.select(mount);
            }
        }
        let button = ui.button("Add a mount…").on_hover_text("Choose its weapon. It starts on the three front faces.");
        command
            .or(picker(&button, || entry_choices(scope, WEAPONS, false))
                .map(|weapon| self.add(sheet, &weapon, &[1, 2, 3])))
    }

    fn tools(&mut self, ui: &mut Ui, sheet: &DesignedShip, mount: &Mount) -> Option<Command> {
        let row = |ui: &mut Ui| {
            ui.strong(in_words(&mount.key));
            let mut is_clicked = |name: &str, help: &str| ui.button(name).on_hover_text(help).clicked();
            let clicks = [
                is_clicked("Rename mount…", "Give it another name"),
                is_clicked("Swing left", "Turn its whole arc by one face"),
                is_clicked("Swing right", "Turn its whole arc by one face"),
                is_clicked("Add a twin", "Add the same mount on the other side of the ship"),
            ];
            Some(match clicks.iter().position(|&is_so| is_so)? {
                0 => Command::Ask(Question::Name(Purpose::RenameKey(sheet.mount_field(&mount.key)))),
                1 => set_arc(sheet, mount, moved(&mount.faces, |face| face - 1)),
                2 => set_arc(sheet, mount, moved(&mount.faces, |face| face + 1)),
                _ => self.add(sheet, &mount.weapon, &moved(&mount.faces, |face| 4 - face)),
            })
        };
        ui.horizontal_wrapped(row).inner
    }

    /// The mount's weapon: which it is, and its figures.
    fn armoury(&mut self, ui: &mut Ui, scope: Scope<'_>, sheet: &DesignedShip, mount: &Mount) -> Vec<Command> {
        let (weapon, mut commands) = (EntryId::new(WEAPONS, &mount.weapon), Vec::new());
        let fit = |weapon: String| Edit::Set(vec![(sheet.mount_field(&mount.key).child("weapon"), weapon.into())]);
        ui.horizontal(|ui| {
            ui.label("Weapon");
            let button = opener(ui, "Weapon", Some(&scope.title(&weapon)), 0.45 * ui.available_width());
            commands.extend(picker(&button, || entry_choices(scope, WEAPONS, false)).map(|id| Command::Edit(fit(id))));
            let popup = Popup::menu(&ui.button("New weapon…"))
                .close_behavior(eframe::egui::PopupCloseBehavior::CloseOnClickOutside);
            commands.extend(popup.show(|ui| self.forge(ui, scope, &weapon, fit)).and_then(|shown| shown.inner));
        });
        if self.form.as_ref().is_none_or(|(load, form)| *load != scope.state.loads || form.id.entry != weapon) {
            self.form = scope.snapshot().and_then(|packs| packs.form(&weapon)).map(|form| (scope.state.loads, form));
        }
        let Some((_, form)) = &self.form else { return commands };
        if scope.listed(&weapon).is_some_and(|listed| !listed.is_own) {
            ui.weak("A change below is to every ship that has this weapon. For this ship alone, make a new weapon.");
        }
        let kind = form.value.as_ref().and_then(|value| value.get("kind")?.as_str());
        let kind_fields = KINDS.iter().find(|(name, ..)| Some(*name) == kind).map_or(&[][..], |(.., fields)| fields);
        let keys = [kind_fields, &["bands", "spread", "bypasses-shields", "specials"]].concat();
        commands.extend(ui.push_id("weapon", |ui| self.excerpt.show(ui, scope, form, &keys)).inner);
        commands
    }

    /// Asks what a new weapon is, makes it, and has `fit` put it on the mount.
    fn forge(
        &mut self,
        ui: &mut Ui,
        scope: Scope<'_>,
        model: &EntryId,
        fit: impl Fn(String) -> Edit,
    ) -> Option<Command> {
        let Some(snapshot) = scope.snapshot().filter(|packs| packs.own().is_some()) else {
            ui.label("A new weapon needs a mod to hold it.");
            return MenuAction::StartMod.button(ui, scope).inspect(|_| ui.close());
        };
        let field = TextEdit::singleline(&mut self.name).hint_text("What is it called?").desired_width(28.0 * GAP);
        let field = ui.add(field).accessible_name("The new weapon's name");
        if self.name.is_empty() && !ui.is_sizing_pass() {
            field.request_focus();
        }
        let (name, is_named) = (self.name.trim().to_owned(), !self.name.trim().is_empty());
        let (made, variant) = snapshot.making(WEAPONS, &name, Model::Variant(&model.id));
        let blank = |(kind, words, _): (&str, &str, _)| {
            let fields = json!({"name": name, "kind": kind});
            (words.to_owned(), Edit::Create { kind: WEAPONS.into(), id: bare(&made.id).into(), fields })
        };
        let ways = [(format!("A variant of {}", scope.title(model)), variant)].into_iter().chain(KINDS.map(blank));
        let (_, making) = ways
            .filter(|(words, _)| ui.add_enabled(is_named, Button::new(words)).clicked())
            .reduce(|first, _| first)?;
        let edits = vec![making, fit(made.id)];
        self.name.clear();
        ui.close();
        Some(Command::Edit(Edit::Together { label: format!("Make {name}"), edits }))
    }
}
