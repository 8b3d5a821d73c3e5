//! Every picture and sound of the open packs, and what uses each.

use authoring::{Asset, Edit, EntryId};
use content::diagnostic::counted;
use eframe::egui::{CentralPanel, Frame, Panel, ScrollArea, TextEdit, Ui, Vec2, vec2};

use crate::art::{self, Pose};
use crate::command::{Command, MenuAction, Question};
use crate::form::art::{bearers, tiles};
use crate::form::from_right;
use crate::scope::{Scope, bare};
use crate::theme::{GAP, LIST_WIDTH, Palette};
use crate::widgets::{ListRow, Query, heading, main_button, picker};

const PREVIEW: f32 = 200.0;

#[derive(Default)]
pub struct ArtBrowser {
    typed: String,
    is_only_mine: bool,
    /// With the load that they are from.
    assets: Option<(u64, Vec<Asset>)>,
    /// By its `pack:path`, with the entries whose picture it is.
    selected: Option<(String, Vec<EntryId>)>,
}

fn users(scope: Scope<'_>, file: &str) -> Vec<EntryId> {
    let has_it = |entry: &EntryId| {
        scope.snapshot().and_then(|packs| packs.value(entry, &[art::FIELD.into()])).is_some_and(|art| art == file)
    };
    bearers(scope).map(|choice| choice.value).filter(has_it).collect()
}

impl ArtBrowser {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let Some(snapshot) = scope.snapshot() else { return Vec::new() };
        let (load, assets) = self.assets.take().filter(|(load, _)| *load == scope.state.loads).unwrap_or_else(|| {
            self.selected.iter_mut().for_each(|(file, entries)| *entries = users(scope, file));
            (scope.state.loads, snapshot.assets())
        });
        let frame = Frame::NONE.inner_margin(vec2(GAP, GAP * 0.75));
        let bar = Panel::top("art's strip").frame(frame);
        let mut commands = bar.show(ui, |ui| ui.horizontal(|ui| self.bar(ui, scope, &assets)).inner).inner;
        let side = Panel::right("chosen art").frame(frame).resizable(false).exact_size(LIST_WIDTH);
        commands.extend(side.show(ui, |ui| self.details(ui, scope, &assets)).inner);
        let query = Query::new(&self.typed);
        let is_shown = |asset: &&Asset| (asset.is_own || !self.is_only_mine) && query.matches(&[&asset.file]);
        let shown: Vec<&Asset> = assets.iter().filter(is_shown).collect();
        let selected = self.selected.as_ref().map(|(file, _)| file.as_str());
        let clicked = CentralPanel::default()
            .frame(frame)
            .show(ui, |ui| tiles(ui, scope, &shown, selected, ui.available_height()));
        self.selected =
            clicked.inner.map(|asset| (asset.file.clone(), users(scope, &asset.file))).or(self.selected.take());
        self.assets = Some((load, assets));
        commands
    }

    fn bar(&mut self, ui: &mut Ui, scope: Scope<'_>, assets: &[Asset]) -> Vec<Command> {
        let mut commands: Vec<Command> =
            [MenuAction::Undo, MenuAction::Redo].into_iter().filter_map(|it| it.button(ui, scope)).collect();
        ui.separator();
        let search = TextEdit::singleline(&mut self.typed).hint_text("Search").desired_width(26.0 * GAP);
        ui.add(search).accessible_name("Search the pictures and sounds");
        ui.selectable_value(&mut self.is_only_mine, false, "Everything");
        ui.selectable_value(&mut self.is_only_mine, true, "My mod");
        if ui.button("Add a file…").on_hover_text("A picture or a sound. You can also drop it on the window.").clicked()
        {
            commands.push(Command::Ask(Question::Picture(EntryId::rules().field(&[]))));
        }
        let unused: Vec<String> = assets.iter().filter(|it| it.is_unused).map(|it| bare(&it.file).to_owned()).collect();
        if !unused.is_empty() {
            let button =
                from_right(ui, |ui| ui.button(format!("Delete {} that nothing uses", counted(unused.len(), "file"))));
            let help = format!("{}\nThey are moved to the folder .deleted of your mod.", unused.join(", "));
            commands.extend(button.on_hover_text(help).clicked().then_some(Command::Discard(unused)));
        }
        commands
    }

    fn details(&self, ui: &mut Ui, scope: Scope<'_>, assets: &[Asset]) -> Option<Command> {
        let chosen =
            self.selected.as_ref().and_then(|(file, users)| Some((assets.iter().find(|it| it.file == *file)?, users)));
        let Some((Asset { file, title, is_sound, is_unused, .. }, users)) = chosen else {
            ui.weak("Click a picture to see what uses it, or to give it to something.");
            ui.weak("To bring in your own, drop a PNG or an SVG on a piece, or anywhere on the window.");
            return None;
        };
        let (palette, snapshot) = (Palette::of(ui), scope.snapshot()?);
        heading(ui, title);
        ui.weak(format!("{}, in {}", bare(file), snapshot.pack_title(file.split(':').next()?)));
        match (!is_sound).then(|| scope.gallery.get(ui.ctx(), snapshot, file)).flatten() {
            Some(Ok(picture)) => {
                let rect = ui.allocate_space(Vec2::splat(PREVIEW)).1;
                picture.paint(ui.painter(), Pose::upright(rect.center(), PREVIEW), palette.info);
            }
            Some(Err(flaw)) => drop(ui.colored_label(palette.error, format!("It cannot be drawn: {flaw}"))),
            None => {}
        }
        if *is_sound && ui.button("Listen").clicked() {
            let volume = f32::from(scope.settings.play.volume) / 100.0;
            snapshot.picture(file)?.read().into_iter().for_each(|bytes| platform::sound::play(&bytes, volume));
        }
        let giving = (!is_sound).then(|| picker(&ui.add(main_button(ui, "Give it to…")), || bearers(scope))).flatten();
        let mut command =
            giving.map(|to| Command::Edit(Edit::Set(vec![(to.field(&[art::FIELD]), file.as_str().into())])));
        if *is_unused {
            ui.colored_label(palette.warning, "Nothing uses it, so it stays out of the zip that you share.");
            command =
                command.or(ui.button("Delete it").clicked().then(|| Command::Discard(vec![bare(file).to_owned()])));
        }
        let list = |ui: &mut Ui| {
            let is_clicked = |user: &&EntryId| {
                ListRow { name: &scope.title(user), note: &scope.noun(&user.kind), ..ListRow::default() }
                    .show(ui)
                    .clicked()
            };
            users.iter().filter(is_clicked).reduce(|first, _| first).map(Command::inspect)
        };
        ScrollArea::vertical().show(ui, list).inner.or(command)
    }
}
