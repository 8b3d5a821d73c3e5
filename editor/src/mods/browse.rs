//! What the user's indexes have, and which those are.

use eframe::egui::{Button, Label, ScrollArea, Ui};
use exchange::sharing::IndexedPack;

use super::installed::{about, update};
use super::job::Job;
use super::report::size;
use super::{ModsRequest, ModsScope};
use crate::form::from_right;
use crate::theme::{GAP, Palette};
use crate::widgets::{Icon, Query, card, is_entered, main_button, problem, tag, text_field};

/// Past these, the list asks for a narrower search.
const MOST_SHOWN: usize = 60;

#[derive(Default)]
pub struct List {
    pub address: String,
    query: String,
}

impl List {
    /// Also says whether the indexes are to be read again.
    pub(super) fn show(&mut self, ui: &mut Ui, mods: &ModsScope, is_reading: bool) -> (Option<ModsRequest>, bool) {
        let mut request = self.indexes(ui, &mods.holdings.indexes);
        if mods.holdings.indexes.is_empty() {
            ui.label("An index is a list of mods that someone keeps, on the web or in a shared folder.");
            ui.weak("Ask a mod's author or your group for its address. Sandtable contacts none until you add it here.");
            return (request, false);
        }
        ui.separator();
        let search = |ui: &mut Ui| {
            let is_stale = ui.add_enabled(!is_reading, Button::new("Look again")).clicked();
            text_field(ui, &mut self.query, "Search mods");
            is_stale
        };
        let (is_stale, query) = (ui.horizontal(|ui| from_right(ui, search)).inner, Query::new(&self.query));
        let matches = |IndexedPack { release, .. }: &&IndexedPack| {
            let texts = [&release.id, &release.name, &release.description].into_iter().chain(&release.authors);
            query.matches(&texts.chain(release.depends.keys()).map(String::as_str).collect::<Vec<_>>())
        };
        let found: Vec<&IndexedPack> = mods.found.iter().filter(matches).collect();
        ScrollArea::vertical().id_salt("found").auto_shrink(false).show(ui, |ui| {
            mods.index_trouble.problems.iter().filter(|_| !is_reading).for_each(|trouble| problem(ui, trouble));
            for pack in found.iter().take(MOST_SHOWN) {
                request =
                    ui.push_id(&pack.release.id, |ui| card(ui, |ui| offer(ui, mods, pack))).inner.or(request.take());
            }
            match found.len() {
                _ if is_reading => drop(ui.weak("Reading your indexes…")),
                0 if mods.index_trouble.problems.is_empty() => drop(ui.weak("No mod fits.")),
                count if count > MOST_SHOWN => {
                    drop(ui.weak(format!("And {} more. Search to find them.", count - MOST_SHOWN)))
                }
                _ => {}
            }
        });
        (request, is_stale)
    }

    fn indexes(&mut self, ui: &mut Ui, indexes: &[String]) -> Option<ModsRequest> {
        let add = |ui: &mut Ui| {
            let is_clicked = ui.add_enabled(!self.address.trim().is_empty(), Button::new("Add index")).clicked();
            let field = text_field(ui, &mut self.address, "An index's link or folder");
            let address = self.address.trim().trim_matches('"');
            (!address.is_empty() && (is_clicked || is_entered(ui, &field))).then(|| Job::AddIndex(address.into()))
        };
        let added = ui.horizontal(|ui| from_right(ui, add)).inner;
        let row = |address: &String| {
            let row = |ui: &mut Ui| {
                let is_removed = Icon::Remove.button(ui, &format!("Stop using {address}")).clicked();
                ui.add(Label::new(address).truncate());
                is_removed.then(|| Job::RemoveIndex(address.clone()))
            };
            ui.horizontal(row).inner
        };
        indexes.iter().map(row).fold(added, Option::or).map(ModsRequest::Do)
    }
}

fn offer(
    ui: &mut Ui,
    mods: &ModsScope,
    found @ IndexedPack { release, installed, .. }: &IndexedPack,
) -> Option<ModsRequest> {
    let (palette, title) = (Palette::of(ui), release.title());
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    ui.horizontal_wrapped(|ui| {
        ui.strong(title);
        let name = |id: &String| {
            let here = mods.holdings.packs.get(id).map(|pack| &pack.release);
            let listed = || mods.found.iter().map(|other| &other.release).find(|other| other.id == *id);
            here.or_else(listed).map_or(id.clone(), |other| other.title().into())
        };
        let needs = release.depends.keys().map(name).collect::<Vec<_>>().join(", ");
        let needs = if needs.is_empty() { "a whole game".into() } else { format!("needs {needs}") };
        tag(ui, &format!("{} · {} · {needs}", release.version, size(found.size)), palette.faint);
    });
    about(ui, release);
    let buttons = |ui: &mut Ui| {
        if let Some(version) = installed {
            ui.colored_label(palette.good, format!("You have {version}"));
            return found.is_update().then(|| from_right(ui, |ui| update(ui, mods, found)))?;
        }
        let installs = ui.add(main_button(ui, "Install")).accessible_name(format!("Install {title}")).clicked();
        let compares = ui.button("What it changes").accessible_name(format!("What it changes: {title}")).clicked();
        let compare = || Job::Compare(None, format!("{}@{}", release.id, release.version));
        installs.then(|| Job::Install(vec![release.id.clone()], false)).or(compares.then(compare)).map(ModsRequest::Do)
    };
    ui.horizontal(buttons).inner
}
