//! A person's battle: the map, with what they may do on it. It fills the window, or the editor's Battle panel.

mod aim;
mod details;
mod fleet;
mod ground;
mod header;
mod hint;
mod notices;
mod orders;
mod overview;
mod recap;
mod scope;
mod side;
mod story;

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::{CentralPanel, Frame, Key, Panel, RichText, ScrollArea, Ui};
use game::ByEngine;

use self::aim::{Aimed, OrderAim};
use self::fleet::FleetControls;
use self::ground::GroundControls;
use self::hint::Hint;
use self::overview::Briefing;
use self::recap::Recap;
use self::scope::GameScope;
use super::keys::is_pressed;
use crate::board::{Board, BoardScene, Cell, Input};
use crate::command::Command;
use crate::panels::{LogPanel, card};
use crate::scope::Scope;
use crate::session::{PlayerRequest, Scene, WaitingFor};
use crate::theme::{GAP, PANEL_MARGIN, Palette};
use crate::words::tr;

const MOST_SIDES: u64 = 8;
const SHEET_WIDTH: f32 = 360.0;
const OVERVIEW_WIDTH: f32 = 250.0;
/// A narrower screen has the overview only when it is asked for, in place of the selected piece.
const ROOMY_WIDTH: f32 = 1100.0;

#[derive(Default)]
pub struct GameScreen {
    controls: FleetControls,
    field: GroundControls,
    /// An order of the side's that waits for a click on the map.
    picking: Option<orders::Picking>,
    aim: OrderAim,
    hint: Hint,
    briefing: Briefing,
    recap: Recap,
    log: LogPanel,
    /// The cell that is pointed at, and what there is to say of it.
    pointed: Option<(Cell, String)>,
    /// The count of battles that all this is for, and the scene that was last drawn, with a count of those.
    story: u64,
    scene: Option<Arc<Scene>>,
    steps: u64,
    is_docked: bool,
    /// Whether the player has asked to end the turn.
    is_ending: bool,
    /// How many lines of dialogue each side has read.
    read: BTreeMap<usize, usize>,
    hides_recap: bool,
    shows_log: bool,
    shows_overview: bool,
    moves: Vec<PlayerRequest>,
}

impl GameScreen {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, board: &mut Board, is_docked: bool) -> Vec<Command> {
        let Some((scene, sitting)) = scope.state.scene.as_ref().zip(scope.state.sitting.as_deref()) else {
            return Vec::new();
        };
        let game = GameScope { scope, view: &scene.view, sitting, palette: Palette::of(ui) };
        if let WaitingFor::HandOver(side) = sitting.stance {
            return notices::hand_over(ui, game, side).map(Command::Move).into_iter().collect();
        }
        self.follow(game, scene);
        self.is_docked = is_docked;
        let ship = self.controls.ship.clone();
        match game.by_engine() {
            _ if self.picking.is_some() => {}
            ByEngine::Fleet(fleet) => {
                self.controls.read_keys(ui, fleet);
                self.moves.extend(self.controls.tend(ui, fleet).map(PlayerRequest::Give));
            }
            ByEngine::Ground(ground) => {
                self.field.read_keys(ui);
                self.field.tend(ground);
            }
        }
        self.header(ui, game);
        self.sides(ui, game);
        self.field.turn_order(ui, game);
        let other = self.controls.ship.as_ref().filter(|id| ship.as_ref() != Some(id)).and_then(|id| game.piece(id));
        self.field.focus.take().or(other.map(|ship| ship.at)).into_iter().for_each(|cell| board.set_cursor(cell));
        Panel::bottom("key").resizable(false).show(ui, |ui| ui.horizontal_wrapped(|ui| self.key(ui, game)));
        let answer = story::dialogue(ui, game, self.read.entry(sitting.side).or_default());
        self.moves.extend(answer.map(|answer| PlayerRequest::Give(vec![answer])));
        let map = CentralPanel::default().frame(Frame::NONE).show(ui, |ui| self.map(ui, game, scene, board));
        let way_on = notices::result(ui, game, map.response.rect);
        self.moves.extend(self.controls.flush(ui.input(|input| !input.pointer.any_down())).map(PlayerRequest::Give));
        let given = std::mem::take(&mut self.field.given);
        self.moves.extend((!given.is_empty()).then_some(PlayerRequest::Give(given)));
        self.end_turn(ui, game);
        self.moves.drain(..).map(Command::Move).chain(way_on).collect()
    }

    /// Forgets what belongs to another battle, another person or an earlier position.
    fn follow(&mut self, game: GameScope<'_>, scene: &Arc<Scene>) {
        let (battles, sitting) = (game.scope.state.battles, game.sitting);
        let story = battles * MOST_SIDES + sitting.side as u64;
        if self.story != story {
            let old = std::mem::take(self);
            (self.story, self.shows_log) = (story, old.shows_log);
            if old.story / MOST_SIDES == battles {
                (self.read, self.recap) = (old.read, old.recap);
            }
        }
        if self.scene.as_ref().is_none_or(|known| !Arc::ptr_eq(known, scene)) {
            self.hides_recap = sitting.stance == WaitingFor::Awaited && (self.hides_recap || sitting.has_acted);
            (self.scene, self.steps, self.hint) = (Some(scene.clone()), self.steps + 1, Hint::default());
            (self.pointed, self.aim) = (None, OrderAim::default());
            self.recap.follow(game);
        }
    }

    fn select_next(&mut self, game: GameScope<'_>) {
        match game.by_engine() {
            ByEngine::Fleet(fleet) => self.controls.select_next(fleet),
            ByEngine::Ground(_) => self.field.select_next(game),
        }
    }

    fn sides(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        let frame = Frame::NONE.fill(game.palette.panel).inner_margin(PANEL_MARGIN);
        let is_roomy = ui.available_width() >= ROOMY_WIDTH;
        if is_roomy {
            let panel = Panel::left("overview").exact_size(OVERVIEW_WIDTH).resizable(false);
            panel.frame(frame).show(ui, |ui| self.overview(ui, game));
        }
        Panel::right("sheet").exact_size(SHEET_WIDTH).resizable(false).frame(frame).show(ui, |ui| {
            if !is_roomy {
                ui.horizontal(|ui| {
                    ui.selectable_value(&mut self.shows_overview, false, tr("Selected"));
                    ui.selectable_value(&mut self.shows_overview, true, tr("Overview"));
                });
            }
            if self.shows_overview && !is_roomy {
                return self.overview(ui, game);
            }
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match game.by_engine() {
                ByEngine::Fleet(fleet) => self.controls.panel(ui, fleet),
                ByEngine::Ground(ground) => self.field.panel(ui, ground),
            });
        });
    }

    /// What the marks on the map mean, and which are shown.
    fn key(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        let (palette, is_planned) = (game.palette, game.queries().is_planned());
        ui.spacing_mut().item_spacing.x = 1.5 * GAP;
        let mut shows_recap = !self.hides_recap ^ is_pressed(ui, Key::L);
        ui.checkbox(&mut shows_recap, tr("Last turn (L)"))
            .on_hover_text(tr("Arrows are the enemy's moves, dashed lines its shots, and figures what was lost"));
        self.hides_recap = !shows_recap;
        if !is_planned {
            self.field.shows_threats ^= is_pressed(ui, Key::T);
            ui.checkbox(&mut self.field.shows_threats, tr("Threats (T)"))
                .on_hover_text(tr("Stripe every cell that a known enemy could attack next turn"));
        }
        let meanings = [
            (is_planned, tr("Blue: move, with its cost in power"), palette.info),
            (is_planned, tr("Orange: firing arc"), palette.arc),
            (!is_planned, tr("Blue: move, with its cost"), palette.info),
            (self.field.shows_zones(), tr("Yellow stripes: zone of control"), palette.warning),
        ];
        for (_, words, colour) in meanings.into_iter().filter(|(is_shown, ..)| *is_shown && !self.is_docked) {
            ui.label(RichText::new(words).small().color(colour));
        }
    }

    fn map(&mut self, ui: &mut Ui, game: GameScope<'_>, scene: &Scene, board: &mut Board) {
        let (state, is_awaited) = (game.scope.state, game.sitting.stance == WaitingFor::Awaited);
        let stage = BoardScene {
            story: self.story,
            step: self.steps,
            events: &scene.events,
            pace: if state.is_hurried { f32::INFINITY } else { state.speed.pace() },
            within: state.is_playing.then(|| state.interval().as_secs_f32()),
            // As a turn begins, the recap tells of the last step with all the others.
            keeps_traces: !is_awaited || game.sitting.has_acted,
            has_cursor: game.is_awaited() && !self.is_ending && ui.memory(|memory| memory.focused().is_none()),
            ..BoardScene::new("The battle's map", game.view)
        };
        let mut input = board.sense(ui, &stage);
        self.pick_for_side(ui, game, &mut input);
        let mut marks = if is_awaited && !self.hides_recap { self.recap.marks(game) } else { Vec::new() };
        marks.extend(story::marks(game));
        match game.by_engine() {
            ByEngine::Fleet(fleet) => {
                self.controls.read_board(ui, fleet, &input);
                marks.extend(self.controls.marks(fleet, &input, self.hint.commands()));
                marks.extend(self.aim.marks(game, self.controls.aimed(fleet), &input));
            }
            ByEngine::Ground(ground) => {
                self.field.read_board(ui, game, &input);
                self.field.tend(ground);
                marks.extend(self.field.marks(game, &input, self.hint.commands()));
                marks.extend(self.aim.marks(game, self.field.aimed(), &input));
            }
        }
        let aimed = self.picking.clone().map(|picking| Aimed { picking, to: None, from: None, is_picking: true });
        marks.extend(self.aim.marks(game, aimed, &input));
        board.paint(ui, game.scope, &stage, &marks);
        if input.clicked.is_some() || input.secondary_clicked.is_some() {
            ui.ctx().request_repaint();
        }
        self.explain(ui, game, input);
    }

    /// Says what is pointed at.
    fn explain(&mut self, ui: &mut Ui, game: GameScope<'_>, Input { response, pointed, .. }: Input) {
        let Some(pointed) = pointed.filter(|pointed| pointed.is_on_map) else { return };
        self.pointed.take_if(|(cell, _)| *cell != pointed.cell);
        let (_, words) = self.pointed.get_or_insert_with(|| (pointed.cell, details::of_cell(game, pointed.cell)));
        details::caption(ui, game, response.rect, words);
        if pointed.piece.is_some() {
            response.on_hover_ui_at_pointer(|ui| card::of_cell(ui, game.scope, game.view, pointed.cell));
        }
    }
}
