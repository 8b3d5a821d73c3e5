//! Every entry and file of the open packs, by kind. Only the rows in sight are laid out.

use std::collections::HashSet;
use std::ops::Range;

use authoring::{Edit, EntryId, File, KindInfo, Listed, Snapshot};
use eframe::egui::{Key, Rect, Response, ScrollArea, Ui, Vec2, vec2};

use crate::command::{Command, MenuAction, Question, Verb};
use crate::scope::Scope;
use crate::theme::{GAP, ICON_SIZE, Palette, ROW_HEIGHT};
use crate::widgets::{Icon, ListRow, Query, in_words, text_field};

/// The sections that are not kinds. No kind can have such a name.
const PACKS: &str = "Packs";
const FILES: &str = "Files";

enum Row {
    /// With how many of its rows match.
    Section(usize, usize),
    /// By its section, and its place in the snapshot's list.
    Entry(usize, usize),
    /// The rules, or a manifest, with its name and note.
    Form(EntryId, String, String),
    File(usize),
}

#[derive(Default)]
pub struct Browser {
    pub typed: String,
    pub is_only_mine: bool,
    unfolded: HashSet<String>,
    sections: Vec<KindInfo>,
    rows: Vec<Row>,
    /// The load that the rows are of. `None` when anything else that they depend on changes.
    load: Option<u64>,
    /// The selection that has been scrolled to.
    followed: Option<EntryId>,
    in_sight: Range<usize>,
    wants_focus: bool,
}

impl Browser {
    pub fn focus_search(&mut self) {
        self.wants_focus = true;
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        self.filters(ui, scope);
        let Some(snapshot) = scope.snapshot() else { return Vec::new() };
        let newly_selected = scope.selected.filter(|&entry| self.followed.as_ref() != Some(entry));
        if let Some(entry) = newly_selected.filter(|entry| !self.unfolded.contains(&entry.kind)) {
            (self.unfolded, self.load) = ([entry.kind.clone()].into(), None);
        }
        if self.load.replace(scope.state.loads) != Some(scope.state.loads) {
            self.list(snapshot);
        }
        if self.rows.is_empty() {
            ui.weak(if self.typed.is_empty() { "Nothing here yet." } else { "Nothing matches." });
        }
        let mut area = ScrollArea::vertical().auto_shrink(false);
        let is_wanted = |row: &Row| self.listed(snapshot, row).map(|listed| &listed.entry) == newly_selected;
        let place = newly_selected.and_then(|_| self.rows.iter().position(is_wanted));
        if let Some(place) =
            place.filter(|place| !(self.in_sight.start + 1..self.in_sight.end.saturating_sub(2)).contains(place))
        {
            area = area.vertical_scroll_offset((place as f32 * ROW_HEIGHT - ui.available_height() * 0.7).max(0.0));
        }
        self.followed = scope.selected.cloned();
        let (mut commands, rows) = (Vec::from_iter(self.neighbour(ui, scope)), std::mem::take(&mut self.rows));
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, range| {
            self.in_sight = range.clone();
            commands.extend(rows.get(range).unwrap_or_default().iter().filter_map(|row| self.row(ui, scope, row)));
        });
        self.rows = rows;
        commands
    }

    /// The up and down arrows move the selection, while nothing else has the keyboard.
    fn neighbour(&self, ui: &Ui, scope: Scope<'_>) -> Option<Command> {
        let [up, down] = [Key::ArrowUp, Key::ArrowDown].map(|key| ui.input(|input| input.key_pressed(key)));
        if up == down || ui.memory(|memory| memory.focused().is_some() || memory.top_modal_layer().is_some()) {
            return None;
        }
        let entries = self.rows.iter().filter_map(|row| Some(&self.listed(scope.snapshot()?, row)?.entry));
        let mut pairs =
            entries.clone().zip(entries.skip(1)).map(|(above, below)| if up { (below, above) } else { (above, below) });
        pairs.find(|(from, _)| Some(*from) == scope.selected).map(|(_, to)| Command::inspect(to))
    }

    fn filters(&mut self, ui: &mut Ui, scope: Scope<'_>) {
        let search = text_field(ui, &mut self.typed, "Search the content");
        if std::mem::take(&mut self.wants_focus) {
            search.request_focus();
        }
        let before = self.is_only_mine;
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.is_only_mine, false, "Everything");
            ui.add_enabled_ui(scope.state.own().is_some(), |ui| {
                ui.selectable_value(&mut self.is_only_mine, true, "My mod")
                    .on_hover_text("What your mod adds or changes");
            });
        });
        if search.changed() || before != self.is_only_mine {
            self.load = None;
        }
    }

    fn list(&mut self, snapshot: &Snapshot) {
        let section = |name: &str, description: &str| (name.to_owned(), description.to_owned());
        self.sections = snapshot.kinds();
        self.sections.sort_by(|one, other| one.name.cmp(&other.name));
        let others = [section(PACKS, "Each pack's name, version and dependencies."), section(FILES, "YAML and Lua.")];
        self.sections.extend(others.map(|(name, description)| KindInfo {
            name,
            description,
            noun: String::new(),
            count: 0,
        }));
        let query = Query::new(&self.typed);
        let is_searching = self.is_only_mine || !query.is_empty();
        self.rows.clear();
        for (place, section) in self.sections.iter().enumerate() {
            let inner = self.inside(snapshot, place, &section.name, &query);
            if section.name == EntryId::rules().kind {
                let is_shown = !inner.is_empty() || (!self.is_only_mine && query.matches(&[&section.name]));
                self.rows.extend(is_shown.then(|| Row::Form(EntryId::rules(), in_words(&section.name), String::new())));
            } else if !(is_searching && inner.is_empty()) {
                self.rows.push(Row::Section(place, inner.len()));
                self.rows.extend(if is_searching || self.unfolded.contains(&section.name) {
                    inner
                } else {
                    Vec::new()
                });
            }
        }
    }

    /// The rows of a section that pass the filters, the user's own first.
    fn inside(&self, snapshot: &Snapshot, section: usize, name: &str, query: &Query) -> Vec<Row> {
        let passes = |is_mine: bool, texts: &[&str]| (is_mine || !self.is_only_mine) && query.matches(texts);
        let mut rows: Vec<(bool, Row)> = match name {
            PACKS => (snapshot.packs().into_iter())
                .filter(|pack| passes(pack.is_own, &[&pack.id, &pack.name]))
                .map(|pack| (pack.is_own, Row::Form(EntryId::manifest(&pack.id), pack.name, pack.id)))
                .collect(),
            FILES => (snapshot.files().iter().enumerate())
                .filter(|(_, file)| passes(file.is_own, &[&file.path]))
                .map(|(place, file)| (file.is_own, Row::File(place)))
                .collect(),
            kind => (snapshot.entries(kind).iter().enumerate())
                .filter(|(_, listed)| {
                    passes(
                        listed.is_own || listed.is_patched || listed.is_deleted,
                        &[&listed.entry.id, &listed.name, kind],
                    )
                })
                .map(|(place, listed)| (listed.is_own, Row::Entry(section, place)))
                .collect(),
        };
        rows.sort_by_key(|(is_own, _)| !is_own);
        rows.into_iter().map(|(_, row)| row).collect()
    }

    fn listed<'a>(&self, snapshot: &'a Snapshot, row: &Row) -> Option<&'a Listed> {
        let Row::Entry(section, place) = *row else { return None };
        snapshot.entries(&self.sections.get(section)?.name).get(place)
    }

    fn row(&mut self, ui: &mut Ui, scope: Scope<'_>, row: &Row) -> Option<Command> {
        let snapshot = scope.snapshot()?;
        let command = match row {
            Row::Section(place, count) => self.section(ui, scope, *place, *count),
            Row::Entry(..) => entry(ui, scope, self.listed(snapshot, row)?),
            Row::Form(entry, name, note) => {
                let is_selected = scope.selected == Some(entry);
                let colour = note.is_empty().then_some(Palette::of(ui).strong);
                let row = ListRow { name, note, colour, is_selected, margins: [ICON_SIZE, 0.0], ..ListRow::default() };
                row.show(ui).clicked().then(|| Command::inspect(entry))
            }
            Row::File(place) => file(ui, snapshot.files().get(*place)?),
        };
        if let Some(Command::Inspect(field)) = &command {
            self.followed = Some(field.entry.clone());
        }
        command
    }

    fn section(&mut self, ui: &mut Ui, scope: Scope<'_>, place: usize, count: usize) -> Option<Command> {
        let (KindInfo { name, noun, description, .. }, palette) = (self.sections.get(place)?, Palette::of(ui));
        let (title, note, colour) = (in_words(name), count.to_string(), Some(palette.strong));
        let margins = [ICON_SIZE, 2.0 * ICON_SIZE + GAP];
        let response = ListRow { name: &title, note: &note, colour, margins, ..ListRow::default() }.show(ui);
        let is_open = self.unfolded.contains(name) || self.is_only_mine || !self.typed.is_empty();
        let square = |centre| Rect::from_center_size(centre, Vec2::splat(ICON_SIZE));
        let fold = square(response.rect.left_center() + vec2(ICON_SIZE / 2.0, 0.0));
        Icon::of_fold(is_open).paint(ui.painter(), fold, palette.faint);
        let slot = |place: f32| square(response.rect.right_center() - vec2(ICON_SIZE * place + GAP / 2.0, 0.0));
        let offer = |icon: Icon, place: f32, words: String| icon.button_at(ui, slot(place), &words).clicked();
        let command = match name.as_str() {
            PACKS => None,
            FILES => (scope.state.own().is_some() && offer(Icon::Add, 0.5, "New file".into()))
                .then_some(MenuAction::NewFile.into()),
            _ => {
                let table =
                    offer(Icon::Table, 1.5, format!("Table of {name}")).then(|| Command::Tabulate(name.clone()));
                offer(Icon::Add, 0.5, format!("New {noun}"))
                    .then(|| Command::Ask(Question::NewEntry(Some(name.clone()))))
                    .or(table)
            }
        };
        if response.on_hover_text(description.replace('`', "")).clicked() {
            if !self.unfolded.remove(name) {
                self.unfolded.insert(name.clone());
            }
            self.load = None;
            ui.ctx().request_repaint();
        }
        command
    }
}

fn entry(ui: &mut Ui, scope: Scope<'_>, listed: &Listed) -> Option<Command> {
    let palette = Palette::of(ui);
    let pack = scope.snapshot()?.pack_title(&listed.pack);
    let note = match listed {
        Listed { is_deleted: true, .. } => "deleted".into(),
        _ if scope.settings.shows_ids => listed.entry.id.clone(),
        Listed { is_patched: true, .. } => format!("changed, {pack}"),
        _ => pack,
    };
    let row = ListRow {
        name: &listed.title,
        colour: (listed.is_abstract || listed.is_deleted).then_some(palette.faint),
        note: &note,
        note_colour: (listed.is_own || listed.is_patched || listed.is_deleted).then_some(palette.info),
        margins: [ICON_SIZE + GAP / 2.0, GAP / 2.0],
        is_selected: scope.selected == Some(&listed.entry),
    };
    let response = row.show(ui).on_hover_ui(|ui| {
        ui.strong(&listed.title);
        ui.weak(format!("{}{}", listed.entry.id, if listed.is_abstract { ", a template" } else { "" }));
    });
    if response.hovered() && scope.snapshot()?.field(&listed.entry.field(&[crate::art::FIELD])).is_some() {
        crate::form::art::claim_drop(ui.ctx(), listed.entry.clone());
    }
    with_menu(&response, |ui| Verb::menu(ui, scope, &listed.entry), || Command::inspect(&listed.entry))
}

fn file(ui: &mut Ui, file: &File) -> Option<Command> {
    let note_colour = file.is_own.then_some(Palette::of(ui).info);
    let margins = [ICON_SIZE + GAP / 2.0, GAP / 2.0];
    let response = ListRow { name: &file.path, note: &file.pack, note_colour, margins, ..ListRow::default() }.show(ui);
    let open = || Command::OpenFile(file.name.clone());
    let menu = |ui: &mut Ui| {
        let opened = ui.button("Open").clicked().then(open);
        let is_deleted = file.is_own && ui.button("Delete file").clicked();
        let delete = Edit::DeleteFile { path: file.path.clone() };
        is_deleted.then_some(Command::Edit(delete)).or(opened)
    };
    with_menu(&response, menu, open)
}

fn with_menu(
    response: &Response,
    menu: impl FnOnce(&mut Ui) -> Option<Command>,
    click: impl FnOnce() -> Command,
) -> Option<Command> {
    let mut command = response.clicked().then(click);
    response.context_menu(|ui| command = menu(ui));
    command
}
