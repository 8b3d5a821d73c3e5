//! A recording on the board, beside its story.

use std::sync::Arc;

use battle::Event;
use battle::view::View;
use eframe::egui::{Align, Frame, Key, Layout, Modifiers, Panel, Response, RichText, Ui, UiBuilder, vec2};

use super::open_replay::OpenReplay;
use super::transport::Transport;
use crate::board::{Board, BoardScene, Framing, Pointed, colour_of};
use crate::command::{Command, MenuAction};
use crate::panels::{LogPanel, arithmetic, card, inspection};
use crate::scope::Scope;
use crate::theme::{CORNER, GAP, HEADLINE_FONT, Palette};
use crate::words::tr;

pub const MAP: &str = "The recording's map";
/// The hits on one piece past so many are left to the log.
const MOST_EXCHANGES: usize = 2;

pub struct Viewer {
    pub replay: Arc<OpenReplay>,
    pub transport: Transport,
    /// With the moment that it is of.
    view: (usize, View),
    board: Board,
    log: LogPanel,
}

impl Viewer {
    pub fn new(replay: OpenReplay) -> Self {
        let (view, (transport, board, log)) = ((0, replay.frames.view(0)), Default::default());
        Self { replay: Arc::new(replay), transport, view, board, log }
    }

    pub fn view(&self) -> &View {
        &self.view.1
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        let (replay, frame) = (self.replay.clone(), Frame::NONE.inner_margin(vec2(GAP, GAP / 2.0)));
        MenuAction::keep_plain_keys(ui.ctx());
        if !ui.ctx().egui_wants_keyboard_input() && ui.memory(|memory| memory.top_modal_layer().is_none()) {
            self.transport.take_keys(ui, &replay);
            for (key, framing) in [(Key::F, Framing::Forces), (Key::M, Framing::Map)] {
                if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                    self.board.camera.frame(framing);
                }
            }
        }
        self.transport.tick(ui, &replay, self.board.is_animating());
        Panel::bottom("transport").frame(frame).resizable(false).show(ui, |ui| self.transport.show(ui, &replay));
        let story = Panel::right("story").frame(frame).default_size(0.32 * ui.available_width());
        let clicked =
            story.show(ui, |ui| self.log.show_at(ui, &replay.log, Some(replay.bookmark(self.transport.moment))));
        if let Some(moment) = clicked.inner.and_then(|line| replay.moment_of_line(line)) {
            self.transport.is_playing = false;
            self.transport.seek(&replay, moment);
            ui.ctx().request_repaint();
        }
        self.map(ui, scope, &replay)
    }

    fn map(&mut self, ui: &mut Ui, scope: Scope<'_>, replay: &OpenReplay) -> Option<Command> {
        let Transport { moment, has_stepped_on, pace, .. } = self.transport;
        if self.view.0 != moment {
            self.view = (moment, replay.frames.view(replay.step(moment)));
        }
        scope.game().into_iter().for_each(|game| game.tidy(&mut self.view.1));
        let (view, events) = (&self.view.1, replay.frames.events(replay.step(moment)));
        let pace = if has_stepped_on { pace } else { f32::INFINITY };
        let stage = BoardScene { step: moment as u64, events, pace, ..BoardScene::new(MAP, view) };
        let input = self.board.sense(ui, &stage);
        self.board.paint(ui, scope, &stage, &[]);
        let inside = UiBuilder::new().max_rect(input.response.rect.shrink(GAP)).layout(Layout::top_down(Align::Min));
        self.board.keep_clear(heading(&mut ui.new_child(inside), scope, view).rect);
        if let Some(pointed) = input.pointed.filter(|pointed| pointed.is_on_map) {
            let hits = hits_on(events, &pointed);
            if !hits.is_empty() || card::is_anything_at(view, pointed.cell) {
                input.response.on_hover_ui_at_pointer(|ui| explain(ui, scope, view, &pointed, &hits));
            }
        }
        inspection(view, input.clicked?)
    }
}

fn heading(ui: &mut Ui, scope: Scope<'_>, view: &View) -> Response {
    let palette = Palette::of(ui);
    let plate = Frame::NONE.fill(palette.plate).corner_radius(CORNER).inner_margin(GAP / 2.0);
    let contents = |ui: &mut Ui| {
        let (turn, last, phase) = (view.turn, view.last_turn, tr(&view.phase));
        ui.strong(tr!("Turn {turn} of {last}, {phase}"));
        ui.horizontal(|ui| {
            for (index, side) in view.sides.iter().enumerate() {
                let (name, points) = (tr(&side.name), side.points);
                ui.colored_label(colour_of(scope, view, index, palette), tr!("{name}: {points} points"));
            }
        });
        if view.ending.is_some() {
            let result = crate::board::winners(view).map_or_else(|| tr("A draw"), |name| tr!("Winner: {name}"));
            ui.label(RichText::new(result).font(HEADLINE_FONT).strong());
        }
    };
    plate.show(ui, contents).response
}

/// Each exchange of this step that fell on a cell.
fn hits_on<'a>(events: &'a [Event], pointed: &Pointed) -> Vec<Vec<&'a Event>> {
    let is_there = |event: &Event| {
        let key = if event.kind == "hit" { "at" } else { "to" };
        event.kind != "launch" && event.data.get(key).is_some_and(|cell| *cell == serde_json::json!(pointed.cell))
    };
    let places = events.iter().enumerate().filter(|(_, event)| is_there(event));
    let mut found: Vec<_> = places.map(|(place, _)| arithmetic::exchange(|place| events.get(place), place)).collect();
    found.retain(|exchange| !exchange.is_empty());
    found.dedup_by_key(|exchange| exchange.first().map(|event| std::ptr::from_ref(*event)));
    found
}

fn explain(ui: &mut Ui, scope: Scope<'_>, view: &View, pointed: &Pointed, hits: &[Vec<&Event>]) {
    if hits.is_empty() {
        return card::of_cell(ui, scope, view, pointed.cell);
    }
    for exchange in hits.iter().take(MOST_EXCHANGES) {
        ui.scope(|ui| {
            ui.weak(exchange.first().map(|event| tr(&event.text)).unwrap_or_default());
            arithmetic::show(ui, exchange);
        });
    }
    if let more @ 1.. = hits.len().saturating_sub(MOST_EXCHANGES) {
        ui.weak(tr!("{more} more: point at their lines in the story."));
    }
}
