//! The map and scenario painter. What a stroke does is the [`Sketch`]'s business; this only draws and listens.

mod buildings;
mod forces;
mod goals;
mod new_map;
mod painting;
mod pieces;
mod regions;
mod size;
mod stamps;
mod terrain;

use authoring::kinds::{MAPS, SCENARIOS, TERRAIN};
use authoring::{EntryId, Sketch, Symmetry};
use eframe::egui::{
    Align, CentralPanel, Frame, Key, Label, Layout, Modifiers, Panel, RichText, ScrollArea, Ui, UiBuilder, vec2,
};

pub use new_map::NewMap;

use self::painting::Painting;
use crate::board::{Board, BoardScene, Drag, Framing, Input, Mark};
use crate::command::{Command, MenuAction, Question};
use crate::form::{entry_choices, from_right, remedies};
use crate::scope::Scope;
use crate::theme::{CORNER, GAP, Palette, ROW_HEIGHT};
use crate::widgets::{PickerItem, heading, main_button, opener, picker};

const SIDE_WIDTH: f32 = 345.0;
/// Sentences need more.
const GOALS_WIDTH: f32 = 480.0;
const MOST_PROBLEMS: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Terrain,
    Forces,
    Buildings,
    Regions,
    Goals,
    Size,
}

pub struct Painter {
    pub subject: Option<EntryId>,
    /// With the load that it was read from.
    painting: Option<(u64, Result<Painting, String>)>,
    /// Counts the subjects and their sizes, each of which the camera frames afresh.
    story: u64,
    board: Board,
    page: Page,
    terrain: terrain::TerrainPage,
    forces: forces::ForcesPage,
    buildings: buildings::BuildingsPage,
    regions: regions::RegionsPage,
    goals: goals::GoalsPage,
    size: size::SizePage,
}

impl Default for Painter {
    fn default() -> Self {
        let (subject, painting, page, terrain, forces, buildings, regions, goals, size) = Default::default();
        let board = Board::framed(Framing::Map);
        Self { subject, painting, story: 0, board, page, terrain, forces, buildings, regions, goals, size }
    }
}

/// Whether a plain key has been pressed for the painter, and not for a line of text or a dialog.
fn pressed(ui: &Ui, key: Key) -> bool {
    let is_free = !ui.ctx().text_edit_focused() && ui.memory(|memory| memory.top_modal_layer().is_none());
    is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Whether a qualified id is of the user's own mod.
fn is_own(scope: Scope<'_>, id: &str) -> bool {
    id.split(':').next() == scope.state.own()
}

fn own_colour(ui: &Ui, scope: Scope<'_>, id: &str) -> Option<eframe::egui::Color32> {
    is_own(scope, id).then_some(Palette::of(ui).info)
}

/// For words and buttons over the map.
fn plate(ui: &Ui) -> Frame {
    Frame::NONE.fill(Palette::of(ui).plate).corner_radius(CORNER).inner_margin(GAP * 0.75)
}

fn symmetry_words(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::None => "None",
        Symmetry::LeftRight => "Mirror left and right",
        Symmetry::TopBottom => "Mirror top and bottom",
        Symmetry::FourWays => "Mirror both ways",
        Symmetry::HalfTurn => "Half turn",
        Symmetry::ThirdTurns => "Three turns",
        Symmetry::QuarterTurns => "Four turns",
    }
}

impl Painter {
    pub fn open(&mut self, subject: EntryId) {
        if self.subject.as_ref() != Some(&subject) {
            let stamps = self.terrain.stamps.for_another_map();
            *self = Self { subject: Some(subject), story: self.story + 1, ..Self::default() };
            self.terrain.stamps = stamps;
        }
    }

    /// Follows an edit that made an entry, which is in hand if it is a terrain.
    pub fn take(&mut self, made: &EntryId) {
        if made.kind == TERRAIN {
            self.terrain.take_up(&made.id);
        }
    }

    /// Turns to the objectives and events, ready for a click on the map to fill the blank at `pointing`.
    pub fn show_goals(&mut self, pointing: Option<Vec<String>>) {
        (self.page, self.goals.pointing) = (Page::Goals, pointing);
    }

    /// The sketch runs ahead of the files, so it is read again only once they have caught up.
    fn catch_up(&mut self, scope: Scope<'_>) {
        let first = || Some(entry_choices(scope, SCENARIOS, false).next()?.value);
        let fought = || scope.state.scene.as_ref().map(|scene| scene.scenario.clone());
        let is_listed = |entry: &EntryId| scope.listed(entry).is_some();
        if self.subject.is_none() {
            let found = [fought(), first()].into_iter().flatten().map(|id| EntryId::new(SCENARIOS, &id));
            self.subject = found.into_iter().find(is_listed);
        }
        let Some((snapshot, subject)) = scope.snapshot().zip(self.subject.as_ref()) else { return };
        let is_current = |(load, painting): &(u64, Result<Painting, String>)| {
            *load == scope.state.loads && !painting.as_ref().is_ok_and(|painting| painting.is_ahead)
        };
        let is_in_use = self.terrain.is_painting() || self.regions.is_painting() || self.forces.is_dragging();
        if scope.session.is_settled() && !is_in_use && !self.painting.as_ref().is_some_and(is_current) {
            let earlier = self.painting.take().and_then(|(_, painting)| painting.ok());
            let painting = Sketch::read(snapshot, subject).map(|sketch| Painting::new(sketch, earlier));
            self.painting = Some((scope.state.loads, painting));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        self.catch_up(scope);
        MenuAction::keep_plain_keys(ui.ctx());
        let mut kept = self.painting.take();
        let mut painting = kept.as_mut().map(|(_, painting)| painting.as_mut());
        let bar = Frame::NONE.fill(Palette::of(ui).panel).inner_margin(vec2(GAP, GAP * 0.75));
        let strip =
            |ui: &mut Ui| self.strip(ui, scope, painting.as_mut().and_then(|painting| painting.as_deref_mut().ok()));
        let mut commands = Panel::top("painter's strip").frame(bar).show(ui, strip).inner;
        match painting {
            Some(Ok(painting)) => {
                self.keys(ui, painting);
                let width = if self.page == Page::Goals { GOALS_WIDTH } else { SIDE_WIDTH };
                let side = Panel::left("painter's pages").frame(bar).resizable(false).exact_size(width);
                side.show(ui, |ui| self.pages(ui, scope, painting));
                let status = Panel::bottom("painter's status").frame(bar).resizable(false);
                status.exact_size(ROW_HEIGHT + 1.5 * GAP).show(ui, |ui| self.status(ui, painting));
                CentralPanel::default().frame(Frame::NONE).show(ui, |ui| self.map(ui, scope, painting));
                commands.append(&mut painting.commands);
            }
            Some(Err(reason)) => {
                bar.show(ui, |ui| {
                    heading(ui, "This cannot be painted");
                    ui.label(&*reason);
                    let subject = self.subject.as_ref().filter(|id| scope.listed(id).is_some());
                    commands.extend(subject.filter(|_| ui.button("Open its form").clicked()).map(Command::inspect));
                });
            }
            None => drop(bar.show(ui, |ui| ui.weak("Choose a scenario above, or make a new map."))),
        }
        self.painting = kept;
        commands
    }

    fn strip(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: Option<&mut Painting>) -> Vec<Command> {
        let mut commands = Vec::new();
        ui.horizontal(|ui| {
            commands
                .extend([MenuAction::Undo, MenuAction::Redo].into_iter().filter_map(|action| action.button(ui, scope)));
            ui.separator();
            ui.label("Painting");
            let current = self.subject.as_ref().map(|subject| scope.title(subject));
            let of_kind = |kind: &'static str| {
                entry_choices(scope, kind, false).map(move |PickerItem { name, note, value }| PickerItem {
                    name,
                    note: format!("{}, {note}", scope.noun(kind)),
                    value: EntryId::new(kind, &value),
                })
            };
            let button = opener(ui, "What to paint", current.as_deref(), 24.0 * GAP);
            commands.extend(picker(&button, || of_kind(SCENARIOS).chain(of_kind(MAPS))).map(Command::Paint));
            commands.extend(MenuAction::NewMap.button(ui, scope));
            let Some(painting) = painting else { return };
            ui.separator();
            ui.label("Symmetry");
            let button = opener(ui, "Choose a symmetry", Some(symmetry_words(painting.symmetry)), 21.0 * GAP);
            let button = button.on_hover_text("Strokes are repeated, and new pieces and owners too, for the next side");
            let suitable = Symmetry::ALL.into_iter().filter(|symmetry| symmetry.suits(painting.sketch.lattice()));
            let choice = |value| PickerItem { name: symmetry_words(value).into(), note: String::new(), value };
            painting.symmetry = picker(&button, || suitable.map(choice)).unwrap_or(painting.symmetry);
            let symmetry = painting.symmetry;
            if symmetry != Symmetry::None
                && ui
                    .button("Apply to all")
                    .on_hover_text("Copy the terrain of the left, or the top, to the rest")
                    .clicked()
            {
                painting.change_mostly("Make symmetric", |sketch| Ok(sketch.symmetrise(symmetry)));
            }
            from_right(ui, |ui| {
                commands.extend(play_button(ui, scope, painting));
                let campaign = painting.sketch.carried().map(|carried| carried.campaign.clone());
                let is_asked =
                    |campaign: &EntryId| ui.button("Its campaign").on_hover_text(scope.title(campaign)).clicked();
                commands.extend(campaign.filter(is_asked).map(Command::Plan));
            });
        });
        commands
    }

    fn keys(&mut self, ui: &Ui, painting: &mut Painting) {
        if self.terrain.keys(ui, painting) {
            self.turn_to(Page::Terrain, painting);
        }
        if pressed(ui, Key::V) && painting.sketch.scenario().is_some() {
            self.turn_to(Page::Forces, painting);
        }
        for (key, framing) in [(Key::M, Framing::Map), (Key::F, Framing::Forces)] {
            if pressed(ui, key) {
                self.board.camera.frame(framing);
            }
        }
    }

    fn turn_to(&mut self, page: Page, painting: &mut Painting) {
        (self.page, painting.note) = (page, None);
    }

    fn pages(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
        let has_sides = painting.sketch.scenario().is_some();
        let has_buildings = has_sides && painting.sketch.swatches().iter().any(|swatch| swatch.is_building);
        let pages = [
            (Page::Terrain, "Terrain", true),
            (Page::Forces, "Pieces", has_sides),
            (Page::Buildings, "Buildings", has_buildings),
            (Page::Regions, "Regions", has_sides),
            (Page::Goals, "Goals", has_sides),
            (Page::Size, "Size", true),
        ];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = GAP * 0.6;
            for (page, name, _) in pages.into_iter().filter(|(.., is_offered)| *is_offered) {
                if ui.selectable_label(self.page == page, name).accessible_name(format!("{name} page")).clicked() {
                    self.turn_to(page, painting);
                }
            }
        });
        ui.separator();
        if self.page == Page::Forces {
            self.forces.tray(ui, scope, painting);
        }
        ScrollArea::vertical().id_salt(self.page as u8).auto_shrink(false).show(ui, |ui| match self.page {
            Page::Terrain => self.terrain.show(ui, scope, painting),
            Page::Forces => self.forces.show(ui, scope, painting),
            Page::Buildings => self.buildings.show(ui, scope, painting),
            Page::Regions => self.regions.show(ui, scope, painting),
            Page::Goals => self.goals.show(ui, scope, painting),
            Page::Size => self.story += u64::from(self.size.show(ui, painting)),
        });
    }

    fn status(&self, ui: &mut Ui, painting: &Painting) {
        let hint = match self.page {
            Page::Terrain => self.terrain.hint(),
            Page::Forces => self.forces.hint(painting),
            Page::Buildings => "Click a building to choose its owner and what is inside.",
            Page::Regions => "Drag to add cells to the region. Start on one of its cells to take cells out.",
            Page::Goals => self.goals.hint(),
            Page::Size => "Scroll to zoom, and drag with the right button to pan.",
        };
        from_right(ui, |ui| {
            if let Some(cell) = painting.pointed {
                let terrain =
                    painting.sketch.terrain_at(cell).and_then(|terrain| painting.sketch.swatches().get(terrain));
                ui.weak(format!("{} {cell:?}", terrain.map_or("", |swatch| &swatch.look.name)));
            }
            let words = match &painting.note {
                Some(note) => RichText::new(note).color(Palette::of(ui).warning),
                None => RichText::new(hint),
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(words).truncate()));
        });
    }

    fn map(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
        let drag =
            if matches!(self.page, Page::Terrain | Page::Forces | Page::Regions) { Drag::Draws } else { Drag::Pans };
        let (before, story) = (painting.view.clone(), self.story);
        let stage = |view| BoardScene { drag, story, has_cursor: true, ..BoardScene::new("The painted map", view) };
        let input: Input = self.board.sense(ui, &stage(&before));
        painting.pointed = input.pointed.as_ref().filter(|pointed| pointed.is_on_map).map(|pointed| pointed.cell);
        let mut marks: Vec<Mark> = match self.page {
            Page::Regions => self.regions.listen(ui, &input, painting),
            Page::Terrain => self.terrain.listen(ui, &input, painting),
            Page::Forces => self.forces.listen(ui, &input, painting),
            Page::Buildings => self.buildings.listen(ui, &input, painting),
            Page::Goals => self.goals.listen(ui, &input, painting),
            Page::Size => Vec::new(),
        };
        marks.splice(0..0, forces::carried_marks(ui, scope, painting));
        let figure = input.pointed.as_ref().and_then(|pointed| painting.sketch.figure(pointed.piece.as_ref()?));
        if let Some((figure, kind)) = figure.zip(scope.snapshot().and_then(|packs| packs.piece_kind())) {
            crate::form::art::claim_drop(ui.ctx(), EntryId::new(kind, &figure.kind));
        }
        let after = painting.view.clone();
        self.board.paint(ui, scope, &stage(&after), &marks);
        let inside = input.response.rect.shrink(GAP);
        let mut layer = |layout| ui.new_child(UiBuilder::new().max_rect(inside).layout(layout));
        if self.page == Page::Forces {
            self.forces.selection_card(&mut layer(Layout::bottom_up(Align::Min)), scope, painting);
        }
        problems(&mut layer(Layout::top_down(Align::Min)), scope, painting);
    }
}

fn play_button(ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) -> Option<Command> {
    let Some(scenario) = painting.sketch.scenario() else {
        let is_asked = ui.add(main_button(ui, "Make a scenario on it…")).clicked() || pressed(ui, Key::P);
        return is_asked.then(|| Command::Ask(Question::NewMap(painting.sketch.map().cloned())));
    };
    let button = ui.add(main_button(ui, "Play this map").shortcut_text("P")).accessible_name("Play this map");
    if !button.on_hover_text("You take the first side, and the computer the rest").clicked() && !pressed(ui, Key::P) {
        return None;
    }
    if scope.state.is_broken() && scope.session.is_settled() {
        painting.note = Some("It cannot be played until the errors are mended.".into());
        return None;
    }
    Some(Command::Play(crate::session::Launch::Scenario(scenario.id.clone())))
}

/// What is wrong with the scenario and its map. A click goes to the field.
fn problems(ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
    let is_own = |entry: &EntryId| [painting.sketch.scenario(), painting.sketch.map()].contains(&Some(entry));
    let all = scope.snapshot().map_or(&[][..], |snapshot| snapshot.problems()).iter();
    let problems: Vec<_> =
        all.filter_map(|problem| Some((problem, problem.field.as_ref().filter(|at| is_own(&at.entry))?))).collect();
    if problems.is_empty() {
        return;
    }
    ui.set_max_width(ui.available_width() * 0.6);
    plate(ui).show(ui, |ui| {
        for &(found, field) in problems.iter().take(MOST_PROBLEMS) {
            let problem = &found.diagnostic;
            let words = RichText::new(problem.message.replace('`', "")).color(Palette::of(ui).of_problem(problem));
            if ui.link(words).on_hover_text("Go to its field").clicked() {
                painting.commands.push(Command::Inspect(field.clone()));
            }
            painting.commands.extend(remedies(ui, scope, found));
        }
        if problems.len() > MOST_PROBLEMS {
            ui.weak(format!("and {} more", problems.len() - MOST_PROBLEMS));
        }
    });
}
