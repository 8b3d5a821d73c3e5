//! The packs that are here, each with a tick that switches it on.

use eframe::egui::{Button, Checkbox, RichText, ScrollArea, Ui};
use exchange::sharing::{Holding, IndexedPack, ModSet, Origin, Release};
use platform::host::Wanted;

use super::job::Job;
use super::{ModsRequest, ModsScope, Tab};
use crate::command::Command;
use crate::dialogs::{Browse, PathField};
use crate::form::from_right;
use crate::theme::{GAP, Palette};
use crate::widgets::{card, is_entered, main_button, tag};

const FILE: Browse = ("Choose a file…", Wanted::File("Mod or set", &["zip", ModSet::EXTENSION]));

#[derive(Default)]
pub struct List {
    /// The pack whose Remove has been pressed once.
    doomed: Option<String>,
}

/// The line that installs a path or a link.
pub(super) fn source(ui: &mut Ui, field: &mut PathField) -> Option<ModsRequest> {
    let row = |ui: &mut Ui| {
        let is_clicked = ui.add_enabled(field.path().is_some(), Button::new("Install")).clicked();
        let line = field.show(ui, "Drop a mod's zip here, or paste its link or path", &[FILE]);
        field.path().filter(|_| is_clicked || is_entered(ui, &line))
    };
    let typed = ui.horizontal(|ui| from_right(ui, row)).inner?;
    Some(ModsRequest::Do(Job::Install(vec![typed.display().to_string()], false)))
}

/// Who made it, and what it is about.
pub fn about(ui: &mut Ui, release: &Release) {
    if !release.description.is_empty() {
        ui.label(&release.description);
    }
    let authors = (!release.authors.is_empty()).then(|| format!("By {}", release.authors.join(", ")));
    let facts = authors.into_iter().chain([release.license.clone(), release.homepage.clone()]);
    let facts: Vec<String> = facts.filter(|fact| !fact.is_empty()).collect();
    if !facts.is_empty() {
        tag(ui, &facts.join(" · "), Palette::of(ui).faint);
    }
}

/// The buttons for a pack that an index has in a later version, from the right.
pub(super) fn update(ui: &mut Ui, mods: &ModsScope, IndexedPack { release, .. }: &IndexedPack) -> Option<ModsRequest> {
    let (id, title, version) = (&release.id, release.title(), &release.version);
    let updates = ui.add(main_button(ui, format!("Update to {version}"))).accessible_name(format!("Update {title}"));
    let compares = ui.button("What is new").accessible_name(format!("What is new in {title}")).clicked();
    let compare = || Job::Compare(Some(id.clone()), format!("{id}@{version}"));
    let is_bundled = mods.holdings.packs.get(id).is_some_and(|pack| pack.origin == Origin::Bundled);
    let job = || if is_bundled { Job::Install(vec![id.clone()], false) } else { Job::Update(vec![id.clone()]) };
    updates.clicked().then(job).or(compares.then(compare)).map(ModsRequest::Do)
}

/// A mod of another game than the shown set's goes into a set for that game.
fn toggle(mods: &ModsScope, release: &Release, is_on: bool) -> Job {
    let game = mods.holdings.game_of(release).map_or("mods", |game| &game.id);
    let suits = |_: &&String| mods.set().is_none_or(|set| set.packs.iter().any(|pin| pin.id == game));
    let name = mods.set.as_ref().filter(suits).cloned().unwrap_or_else(|| format!("my-{game}"));
    let chosen = mods.holdings.sets.iter().filter(|set| set.name == name).flat_map(ModSet::chosen);
    let others = chosen.map(|pin| pin.id.clone()).filter(|id| *id != release.id);
    let packs = others.chain(is_on.then(|| release.id.clone())).collect();
    Job::EditSet(name, packs)
}

impl List {
    pub(super) fn show(&mut self, ui: &mut Ui, mods: &ModsScope) -> Option<ModsRequest> {
        let is_listed = |pack: &&Holding| pack.origin != Origin::Bundled || pack.release.engine.is_none();
        let mut packs: Vec<&Holding> = mods.holdings.packs.values().filter(is_listed).collect();
        let game = |pack: &Holding| mods.holdings.game_of(&pack.release).map(|game| game.title().to_owned());
        let is_bundled = |pack: &Holding| pack.origin == Origin::Bundled;
        let modded: Vec<_> = packs.iter().filter(|pack| !is_bundled(pack)).map(|pack| game(pack)).collect();
        packs.sort_by_cached_key(|pack| {
            (!modded.contains(&game(pack)), game(pack), pack.release.engine.is_none(), is_bundled(pack))
        });
        let is_late = |found: &&IndexedPack| {
            let pack = mods.holdings.packs.get(&found.release.id).filter(|_| found.is_update());
            pack.is_some_and(|pack| matches!(pack.origin, Origin::Installed | Origin::Dependency))
        };
        let mut request = None;
        if let count @ 2.. = mods.found.iter().filter(is_late).count() {
            let button = main_button(ui, format!("Update all {count}"));
            request = ui.add(button).clicked().then_some(ModsRequest::Do(Job::Update(Vec::new())));
        }
        ScrollArea::vertical().id_salt("installed").auto_shrink(false).show(ui, |ui| {
            for group in packs.chunk_by(|a, b| game(a) == game(b)) {
                let game = group.first().and_then(|pack| game(pack));
                ui.weak(game.map_or("For a game that is not installed".into(), |game| format!("For {game}")));
                for pack in group {
                    request = ui
                        .push_id(&pack.release.id, |ui| card(ui, |ui| self.pack(ui, mods, pack)))
                        .inner
                        .or(request.take());
                }
            }
            if ui.link("Look for more in an index").clicked() {
                request = Some(ModsRequest::Show(Tab::Browse));
            }
        });
        request
    }

    fn pack(
        &mut self,
        ui: &mut Ui,
        mods: &ModsScope,
        Holding { release, origin, .. }: &Holding,
    ) -> Option<ModsRequest> {
        let (palette, id, title) = (Palette::of(ui), &release.id, release.title());
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let name = |ui: &mut Ui| {
            let pin = mods.set().and_then(|set| set.packs.iter().find(|pin| pin.id == *id));
            let (mut is_on, is_free) = (pin.is_some(), pin.is_none_or(|pin| !pin.dependency));
            let request = if release.engine.is_some() {
                ui.strong(title);
                None
            } else {
                let tick = ui.add_enabled(is_free, Checkbox::new(&mut is_on, RichText::new(title).strong()));
                let tick = tick.on_disabled_hover_text("A mod that is switched on needs it");
                tick.changed().then(|| ModsRequest::Do(toggle(mods, release, is_on)))
            };
            let origin = match origin {
                Origin::Bundled => " · built in",
                Origin::Placed(_) => " · copied by hand",
                Origin::Dependency => " · came with another",
                Origin::Installed => "",
            };
            tag(ui, &format!("{}{origin}", release.version), palette.faint);
            request
        };
        let request = ui.horizontal_wrapped(name).inner;
        about(ui, release);
        let buttons = |ui: &mut Ui| {
            let named = |ui: &mut Ui, verb: &str| ui.button(verb).accessible_name(format!("{verb}: {title}")).clicked();
            let mut request = named(ui, "Play").then(|| ModsRequest::Leave(Command::OpenToPlay(id.clone())));
            if release.engine.is_none() && named(ui, "What it changes") {
                request = Some(ModsRequest::Do(Job::Compare(None, id.clone())));
            }
            if self.doomed.as_ref() == Some(id) {
                request = named(ui, "Yes, remove it").then(|| ModsRequest::Do(Job::Remove(id.clone()))).or(request);
                self.doomed.take_if(|_| named(ui, "Keep it") || request.is_some());
            } else if *origin == Origin::Installed && named(ui, "Remove…") {
                self.doomed = Some(id.clone());
            }
            let newer = mods.found.iter().find(|found| found.release.id == *id && found.is_update());
            let newer = newer.filter(|_| self.doomed.as_ref() != Some(id) && !matches!(origin, Origin::Placed(_)));
            let updates = newer.and_then(|found| from_right(ui, |ui| update(ui, mods, found)));
            request.or(updates)
        };
        request.or(ui.horizontal(buttons).inner)
    }
}
