//! A person's battle: the map, with what they may do on it. It fills the window, or the editor's Battle panel.

mod aim;
mod close_up;
mod details;
mod ending;
mod fleet;
mod ground;
pub mod guide;
mod header;
mod hint;
mod news;
mod notices;
mod orders;
mod overview;
mod recap;
mod scope;
mod side;
mod story;

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::{Button, CentralPanel, Frame, Key, Panel, Rect, ScrollArea, Ui, vec2};
use game::ByEngine;

use self::aim::{Aimed, OrderAim};
use self::close_up::CloseUp;
use self::fleet::FleetControls;
use self::ground::GroundControls;
use self::hint::Hint;
use self::news::News;
use self::overview::{Briefing, Drawer};
use self::recap::Recap;
use self::scope::GameScope;
use super::handbook::Handbook;
use super::keys::is_pressed;
use crate::board::{Board, BoardScene, Cell, Input, Mark};
use crate::command::Command;
use crate::panels::LogPanel;
use crate::scope::Scope;
use crate::session::{PlayerRequest, Scene, WaitingFor};
use crate::sound::{self, Cue};
use crate::theme::{GAP, NARROW_WIDTH, PANEL_MARGIN, Palette};
use crate::words::tr;

const MOST_SIDES: u64 = 8;
const SHEET_WIDTH: f32 = 360.0;
const DRAWER_WIDTH: f32 = 270.0;
/// A narrower screen has the drawer in place of the selected piece.
const ROOMY_WIDTH: f32 = 1100.0;
/// In seconds at the normal pace: the most that a turn takes to show when it is played at once.
const TURN_TIME: f32 = 3.0;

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
    drawer: Option<Drawer>,
    /// By side.
    news: BTreeMap<usize, News>,
    close_up: Option<CloseUp>,
    /// Only for a screen that is docked.
    handbook: Handbook,
    /// Those of the objectives, in this position.
    goals: Vec<Mark>,
    /// Whether Hurry has been pressed in this wait, and whether the present step came of that.
    has_hurried: bool,
    is_instant: bool,
    /// Whether turns are being ended until something happens.
    is_skipping: bool,
    /// What is to be heard once the step has been shown.
    cue: Option<Cue>,
    /// The selection and the objection that have had their sounds.
    heard: (Option<String>, Option<String>),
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
        if is_docked {
            self.handbook.show(ui, scope);
        }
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
        self.skip_turns(game);
        self.header(ui, game);
        guide::words(ui, game);
        Panel::bottom("key").resizable(false).show(ui, |ui| ui.horizontal_wrapped(|ui| self.key(ui, game)));
        self.sides(ui, game);
        self.field.turn_order(ui, game);
        let other = self.controls.ship.as_ref().filter(|id| ship.as_ref() != Some(id)).and_then(|id| game.piece(id));
        self.field.focus.take().or(other.map(|ship| ship.at)).into_iter().for_each(|cell| board.set_cursor(cell));
        let answer = story::dialogue(ui, game, self.read.entry(sitting.side).or_default());
        self.moves.extend(answer.map(|answer| PlayerRequest::Give(vec![answer])));
        let map = CentralPanel::default().frame(Frame::NONE).show(ui, |ui| self.map(ui, game, scene, board));
        let way_on = self.over_map(ui, game, scene, map.response.rect, board.is_animating());
        self.moves.extend(self.controls.flush(ui.input(|input| !input.pointer.any_down())).map(PlayerRequest::Give));
        let given = std::mem::take(&mut self.field.given);
        self.moves.extend((!given.is_empty()).then_some(PlayerRequest::Give(given)));
        self.end_turn(ui, game);
        let heard = (self.selection(), self.objection(game));
        let is_new = std::mem::replace(&mut self.heard, heard) != self.heard;
        if self.moves.iter().any(|request| matches!(request, PlayerRequest::Give(_))) && !self.is_skipping {
            sound::play(ui, scope, Cue::Order);
        } else if is_new {
            match &self.heard {
                (_, Some(_)) => sound::play(ui, scope, Cue::Refusal),
                (Some(_), None) => sound::play(ui, scope, Cue::Select),
                (None, None) => {}
            }
        }
        self.moves.drain(..).map(Command::Move).chain(way_on).collect()
    }

    fn selection(&self) -> Option<String> {
        self.controls.ship.clone().or_else(|| self.field.selection())
    }

    /// Why the last thing that the player tried was not done.
    fn objection(&self, game: GameScope<'_>) -> Option<String> {
        let remark = game.scope.state.remark.as_ref().filter(|remark| remark.is_bad).map(|remark| tr(&remark.text));
        self.controls.objection.clone().or(self.field.objection.clone()).or(remark)
    }

    /// The close-up of a step while it is shown, and afterwards its news and the result.
    fn over_map(
        &mut self,
        ui: &mut Ui,
        game: GameScope<'_>,
        scene: &Scene,
        map: Rect,
        is_moving: bool,
    ) -> Option<Command> {
        self.close_up.take_if(|close_up| close_up.show(ui, game, map));
        if is_moving || (self.close_up.is_some() && game.view.ending.is_some()) {
            return None;
        }
        self.cue.take().into_iter().for_each(|cue| sound::play(ui, game.scope, cue));
        self.news.entry(game.sitting.side).or_default().show(ui, game, map);
        ending::show(ui, game, scene, map)
    }

    /// Forgets what belongs to another battle, another person or an earlier position.
    fn follow(&mut self, game: GameScope<'_>, scene: &Arc<Scene>) {
        let (battles, sitting) = (game.scope.state.battles, game.sitting);
        let story = battles * MOST_SIDES + sitting.side as u64;
        if self.story != story {
            let old = std::mem::take(self);
            (self.story, self.drawer) = (story, old.drawer);
            if old.story / MOST_SIDES == battles {
                (self.read, self.recap, self.news) = (old.read, old.recap, old.news);
            }
        }
        if self.scene.as_ref().is_none_or(|known| !Arc::ptr_eq(known, scene)) {
            let is_same_turn = self.scene.as_ref().is_some_and(|known| known.view.turn == scene.view.turn);
            self.hides_recap =
                sitting.stance == WaitingFor::Awaited && ((self.hides_recap && is_same_turn) || sitting.has_acted);
            self.is_instant = self.has_hurried || self.is_skipping || game.scope.state.is_hurried;
            self.has_hurried &= sitting.stance == WaitingFor::Watching;
            let before = self.scene.as_ref().filter(|_| game.scope.settings.play.has_close_ups && !self.is_instant);
            self.close_up = before.and_then(|before| CloseUp::of(&before.view, scene)).or(self.close_up.take());
            let has_begun = game.is_awaited() && !sitting.has_acted && !scene.events.is_empty() && !self.is_skipping;
            self.cue = ending::cue(game).or(has_begun.then_some(Cue::Turn));
            (self.scene, self.steps, self.hint) = (Some(scene.clone()), self.steps + 1, Hint::default());
            (self.pointed, self.aim) = (None, OrderAim::default());
            self.recap.follow(game);
            self.goals = if game.view.ending.is_none() { story::marks(game) } else { Vec::new() };
            let news = self.news.entry(sitting.side).or_default();
            self.is_skipping &= !news.follow(game, &self.recap);
            news.prize.take().into_iter().for_each(|building| self.field.select_prize(building));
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
        let width = ui.available_width();
        let is_narrow = width < NARROW_WIDTH;
        let lower = |id, ui: &Ui| Panel::bottom(id).exact_size(0.42 * ui.available_height());
        if let Some(drawer) = self.drawer {
            let panel =
                if is_narrow { lower("low drawer", ui) } else { Panel::left("drawer").exact_size(DRAWER_WIDTH) };
            panel.resizable(false).frame(frame).show(ui, |ui| self.drawer(ui, game, drawer));
        }
        let is_wanted = self.selection().is_some() && self.drawer.is_none_or(|_| width >= ROOMY_WIDTH);
        if !is_wanted && game.view.offer.is_none() {
            return;
        }
        let panel = if is_narrow { lower("low sheet", ui) } else { Panel::right("sheet").exact_size(SHEET_WIDTH) };
        panel.resizable(false).frame(frame).show(ui, |ui| {
            let corner = Rect::from_min_size(ui.max_rect().right_top() - vec2(3.5 * GAP, 0.0), vec2(3.5, 2.75) * GAP);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match game.by_engine() {
                ByEngine::Fleet(fleet) => self.controls.panel(ui, fleet),
                ByEngine::Ground(ground) => self.field.panel(ui, ground),
            });
            if is_wanted && ui.place(corner, Button::new("×")).accessible_name(tr("Select nothing")).clicked() {
                self.controls.select(None);
                self.field.select_nothing();
            }
        });
    }

    /// The drawers, the marks that can be shown on the map, and the score.
    fn key(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        let drawers = [
            (Drawer::Forces, tr("Forces")),
            (Drawer::Recap, tr("What just happened")),
            (Drawer::Log, tr("Whole story")),
        ];
        for (drawer, name) in drawers {
            let is_open = self.drawer == Some(drawer);
            if ui.add(Button::new(name).selected(is_open)).clicked() {
                self.drawer = (!is_open).then_some(drawer);
            }
        }
        let mut shows_recap = !self.hides_recap ^ is_pressed(ui, Key::L);
        ui.checkbox(&mut shows_recap, tr("Last turn (L)"))
            .on_hover_text(tr("Arrows are the enemy's moves, dashed lines its shots, and figures what was lost"));
        self.hides_recap = !shows_recap;
        if !game.queries().is_planned() {
            self.field.shows_threats ^= is_pressed(ui, Key::T);
            ui.checkbox(&mut self.field.shows_threats, tr("Threats (T)"))
                .on_hover_text(tr("Stripe every cell that a known enemy could attack next turn"));
        }
        ui.separator();
        ui.spacing_mut().item_spacing.x = 2.0 * GAP;
        Self::score(ui, game);
    }

    fn map(&mut self, ui: &mut Ui, game: GameScope<'_>, scene: &Scene, board: &mut Board) {
        let (state, is_awaited) = (game.scope.state, game.sitting.stance == WaitingFor::Awaited);
        let is_whole_turn = scene.events.iter().filter(|event| event.kind == "round").count() > 1;
        let within = if is_whole_turn {
            Some(TURN_TIME / state.speed.pace())
        } else {
            state.is_playing.then(|| state.interval().as_secs_f32())
        };
        let stage = BoardScene {
            before: game.sitting.before.as_ref().filter(|_| is_whole_turn).map(|view| &view.pieces[..]),
            holds_still: true,
            story: self.story,
            step: self.steps,
            events: &scene.events,
            pace: if self.is_instant || state.is_hurried { f32::INFINITY } else { state.speed.pace() },
            within,
            // As a turn begins, the recap tells of the last step with all the others.
            keeps_traces: !is_awaited || game.sitting.has_acted,
            has_cursor: game.is_awaited() && !self.is_ending && ui.memory(|memory| memory.focused().is_none()),
            ..BoardScene::new("The battle's map", game.view)
        };
        let mut input = board.sense(ui, &stage);
        for noise in board.noises() {
            let own =
                noise.firer.as_ref().and_then(|(piece, mount)| game.queries().game().sound_of(piece, mount.as_deref()));
            sound::play_own(ui, game.scope, noise.cue, own);
        }
        if input.clicked.is_some() {
            self.close_up = None;
        }
        // While a whole turn is shown, there is nothing to plan on. A click goes to its end.
        if is_whole_turn && board.is_animating() {
            if input.clicked.is_some() || is_pressed(ui, Key::G) {
                board.skip();
            }
            return board.paint(ui, game.scope, &stage, &[]);
        }
        self.pick_for_side(ui, game, &mut input);
        let mut marks = if is_awaited && !self.hides_recap { self.recap.marks(game) } else { Vec::new() };
        marks.extend(self.goals.iter().cloned().chain(guide::marks(game)));
        marks.extend(self.news.get(&game.sitting.side).into_iter().flat_map(|news| news.marks(game)));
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
        if game.scope.settings.play.has_minimap {
            board.minimap(ui, game.scope, &stage);
        }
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
        if let Some(piece) = pointed.piece.and_then(|id| game.piece(&id)).filter(|_| !self.field.has_forecast()) {
            response.on_hover_ui_at_pointer(|ui| details::tooltip(ui, game, piece));
        }
    }
}
