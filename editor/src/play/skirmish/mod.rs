//! The skirmish page: a battle that is set up with no file to write, beside a picture of how it would start.

mod params;
mod purchase;
mod seat;

use std::collections::BTreeMap;

use authoring::{EntryId, Listed};
use battle::view::View;
use content::Text;
use eframe::egui::{CentralPanel, DragValue, Frame, Grid, Panel, ScrollArea, TextEdit, Ui, vec2};
use game::{Battle, Game, Market, Opponent, Seat, Skirmish};

use super::keys::way_on;
use super::library::Library;
use super::telling::{description, entry_name, remark, title};
use crate::background::BackgroundTask;
use crate::board::{Board, BoardScene};
use crate::command::Command;
use crate::scope::Scope;
use crate::theme::{GAP, Palette};
use crate::widgets::{PickerItem, card, heading, opener, picker};
use crate::words::tr;

const FORM_WIDTH: f32 = 560.0;
const FIELD_WIDTH: f32 = 280.0;

/// A skirmish that is being set up, with what its scenario offers.
struct DraftSkirmish {
    skirmish: Skirmish,
    /// As the scenario is written.
    written: Skirmish,
    /// The scenario's own pieces, for each side.
    forces: Vec<BTreeMap<String, i32>>,
    players: Vec<Opponent>,
    /// By faction.
    markets: BTreeMap<Option<String>, Market>,
    budget: i64,
    /// The count of loads that it was made at.
    loads: u64,
}

#[derive(Default)]
pub struct SkirmishPage {
    draft: Option<DraftSkirmish>,
    /// The skirmish that was last tried, with the count of loads, and how it would start or why it cannot.
    tried: Option<(Skirmish, u64)>,
    trial: BackgroundTask<Result<View, Text>>,
    outcome: Option<Result<View, Text>>,
    previews: u64,
    board: Board,
}

impl DraftSkirmish {
    fn of(game: &Game, scenario: &str, loads: u64) -> Option<Self> {
        let (written, view) = (Skirmish::of(game, scenario).ok()?, game.start(scenario, None).ok()?.view(None).ok()?);
        let mut forces = vec![BTreeMap::new(); written.seats.len()];
        for piece in &view.pieces {
            *forces.get_mut(piece.side)?.entry(piece.likeness.id.clone()).or_default() += 1;
        }
        let everything = Market::of(game, scenario, None);
        let budget = forces.iter().map(|force| everything.price(force)).max().unwrap_or(0);
        let (skirmish, players) = (written.clone(), game.players(scenario));
        Some(Self { skirmish, written, forces, players, markets: BTreeMap::new(), budget, loads })
    }

    /// Where the sides start with nothing, the game has its own way to come by pieces.
    fn has_pieces(&self) -> bool {
        self.forces.iter().any(|force| !force.is_empty())
    }

    fn market(&mut self, game: &Game, faction: &Option<String>) -> &Market {
        let scenario = &self.skirmish.scenario;
        self.markets.entry(faction.clone()).or_insert_with(|| Market::of(game, scenario, faction.as_deref()))
    }

    /// What the page itself has against it.
    fn objection(&mut self, game: &Game) -> Option<String> {
        let budget = self.budget;
        (1..).zip(self.skirmish.seats.clone()).find_map(|(side, seat)| {
            let (market, force) = (self.market(game, &seat.faction), seat.force.as_ref()?);
            let price = market.price(force);
            let short = market.items.iter().find(|item| item.floor > price && force.get(&item.id) > Some(&0));
            match short.map(|item| (tr(&item.name), item.floor)) {
                _ if force.values().all(|count| *count == 0) => Some(tr!("Side {side} has bought nothing.")),
                _ if price > budget => Some(tr!("Side {side} is over the budget.")),
                Some((name, floor)) => Some(tr!("Side {side} must spend at least {floor} to have a {name}.")),
                None => None,
            }
        })
    }
}

/// The entries of a kind that can be chosen, by their names.
fn choices<'a>(scope: Scope<'a>, kind: &str) -> impl Iterator<Item = PickerItem<String>> + use<'a> {
    let entries = scope.snapshot().map_or(&[][..], |snapshot| snapshot.entries(kind));
    let choice = |listed: &Listed| PickerItem {
        name: title(&Text::of(&listed.entry.kind, &listed.entry.id, &listed.name)),
        note: listed.pack.clone(),
        value: listed.entry.id.clone(),
    };
    entries.iter().filter(|listed| !listed.is_abstract && !listed.is_deleted).map(choice)
}

impl SkirmishPage {
    /// Gives the skirmish when the player starts it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scope: Scope<'_>,
        library: Option<&mut Library>,
    ) -> (Option<Skirmish>, Option<Command>) {
        let game = scope.snapshot().and_then(|snapshot| snapshot.game());
        game.into_iter().for_each(|game| self.follow(ui, scope, game));
        let (frame, mut started, mut command) = (Frame::NONE.inner_margin(1.5 * GAP), None, None);
        Panel::left("setup").exact_size(FORM_WIDTH.min(ui.available_width())).resizable(false).frame(frame).show(
            ui,
            |ui| {
                let foot = Panel::bottom("start").resizable(false).frame(Frame::NONE.inner_margin(vec2(0.0, GAP)));
                started = foot.show(ui, |ui| ui.horizontal_wrapped(|ui| self.start(ui, scope, game?)).inner).inner;
                ScrollArea::new([ui.available_width() < FORM_WIDTH - 4.0 * GAP, true]).auto_shrink(false).show(
                    ui,
                    |ui| {
                        ui.spacing_mut().item_spacing.y = 0.75 * GAP;
                        heading(ui, tr("Skirmish"));
                        command = library.and_then(|library| library.show(ui, scope));
                        game.into_iter().for_each(|game| self.form(ui, scope, game));
                    },
                );
            },
        );
        if let Some(Ok(view)) = self.outcome.as_ref().filter(|_| game.is_some()) {
            let stage = BoardScene { story: self.previews, ..BoardScene::new("How the skirmish starts", view) };
            CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
                self.board.sense(ui, &stage);
                self.board.paint(ui, scope, &stage, &[]);
            });
        }
        (started, command)
    }

    /// Keeps the draft in step with the packs, and the preview with the draft.
    fn follow(&mut self, ui: &Ui, scope: Scope<'_>, game: &Game) {
        let (loads, scenarios) = (scope.state.loads, &scope.state.scenarios);
        if self.draft.as_ref().is_none_or(|draft| draft.loads != loads) {
            let old = self.draft.take().filter(|old| scenarios.contains(&old.skirmish.scenario));
            let scenario = old.as_ref().map(|old| &old.skirmish.scenario).or(scenarios.first());
            self.draft = scenario.and_then(|scenario| DraftSkirmish::of(game, scenario, loads));
            let is_there = |seat: &Seat| seat.faction.iter().all(|id| entry_name(scope, "factions", id).is_some());
            if let Some((new, old)) = self
                .draft
                .as_mut()
                .zip(old)
                .filter(|(new, old)| new.written == old.written && old.skirmish.seats.iter().all(is_there))
            {
                (new.skirmish, new.budget) = (old.skirmish, old.budget);
            }
        }
        if let Some(outcome) = self.trial.take() {
            (self.outcome, self.previews) = (Some(outcome), self.previews + 1);
        }
        let wanted = self.draft.as_ref().map(|draft| (draft.skirmish.clone(), loads));
        if let Some((skirmish, _)) = wanted.clone().filter(|_| wanted != self.tried && !self.trial.is_under_way()) {
            let (game, viewer) = (game.clone(), skirmish.held().first().copied());
            self.tried = wanted;
            self.trial = BackgroundTask::start(ui.ctx(), move || {
                // A special may draw the map as the battle opens.
                let opened =
                    |mut battle: Battle| battle.apply(&battle::Command::Advance).and_then(|_| battle.view(viewer));
                skirmish.start(&game).and_then(opened).map_err(|problem| problem.text())
            });
        }
    }

    fn start(&mut self, ui: &mut Ui, scope: Scope<'_>, game: &Game) -> Option<Skirmish> {
        let draft = self.draft.as_mut()?;
        let refusal = self.outcome.as_ref().and_then(|outcome| outcome.as_ref().err()).map(tr);
        let objection = draft.objection(game).or(refusal);
        let is_ready = objection.is_none() && scope.session.is_answered();
        let is_started = way_on(ui, is_ready, tr("Start the battle"));
        match objection {
            Some(words) => drop(ui.colored_label(Palette::of(ui).warning, words)),
            None => remark(ui, scope),
        }
        is_started.then(|| draft.skirmish.clone())
    }

    fn form(&mut self, ui: &mut Ui, scope: Scope<'_>, game: &Game) {
        let Some(draft) = &mut self.draft else {
            ui.weak(tr("These packs have no scenario to start from."));
            return;
        };
        let scenario = EntryId::new("scenarios", &draft.skirmish.scenario);
        let chosen = card(ui, |ui| {
            let chosen = Grid::new("battle").num_columns(2).show(ui, |ui| settings(ui, scope, game, draft)).inner;
            description(scope, &scenario.kind, &scenario.id).map(|about| ui.weak(about));
            params::show(
                ui,
                scope,
                &tr("Rules of this scenario"),
                &[scenario.field(&["specials"])],
                &draft.players,
                &mut draft.skirmish.params,
            );
            chosen
        });
        for side in 0..draft.skirmish.seats.len() {
            ui.push_id(side, |ui| card(ui, |ui| seat::show(ui, scope, game, draft, side)));
        }
        if let Some(mut new) = chosen.and_then(|id| DraftSkirmish::of(game, &id, draft.loads)) {
            new.skirmish.seed = std::mem::take(&mut draft.skirmish.seed);
            *draft = new;
        }
    }
}

/// What holds for every side. Gives another scenario, if one is chosen.
fn settings(ui: &mut Ui, scope: Scope<'_>, game: &Game, draft: &mut DraftSkirmish) -> Option<String> {
    let skirmish = &mut draft.skirmish;
    ui.label(tr("Scenario"));
    let button = opener(
        ui,
        &tr("Choose a scenario"),
        entry_name(scope, "scenarios", &skirmish.scenario).as_deref(),
        FIELD_WIDTH,
    );
    let in_order = || {
        let mut all: Vec<_> = choices(scope, "scenarios").collect();
        all.sort_by_key(|choice| scope.state.scenarios.iter().position(|id| *id == choice.value));
        all.into_iter()
    };
    let chosen = picker(&button, in_order);
    ui.end_row();
    // Where a scenario has buildings and places its pieces, it is its own map.
    if game.engine_kind() == game::EngineKind::Fleet {
        ui.label(tr("Map"));
        let usual = tr("The scenario's own");
        let current = skirmish.map.as_ref().and_then(|id| entry_name(scope, "maps", id)).unwrap_or(usual.clone());
        let button = opener(ui, &tr("Choose a map"), Some(&current), FIELD_WIDTH);
        let usual = PickerItem { name: usual, note: String::new(), value: String::new() };
        if let Some(id) = picker(&button, || [usual].into_iter().chain(choices(scope, "maps"))) {
            skirmish.map = Some(id).filter(|id| !id.is_empty());
        }
        ui.end_row();
    }
    let label = ui.label(tr("Seed"));
    ui.horizontal(|ui| {
        let field =
            TextEdit::singleline(&mut skirmish.seed).hint_text(tr("the scenario's own")).desired_width(18.0 * GAP);
        ui.add(field).labelled_by(label.id).on_hover_text(tr("Any text. The same seed gives the same dice."));
        if ui.button(tr("Roll a seed")).clicked() {
            skirmish.seed = crate::session::fresh_seed(&skirmish.seed);
        }
    });
    ui.end_row();
    if !draft.has_pieces() {
        return chosen;
    }
    let label = ui.label(tr("Budget"));
    let field = ui.add(DragValue::new(&mut draft.budget).range(0..=1_000_000)).labelled_by(label.id);
    if field.on_hover_text(tr("What each side that buys its force may spend")).changed() {
        (0..draft.skirmish.seats.len()).for_each(|side| purchase::refill_if_unasked(game, draft, side));
    }
    ui.end_row();
    chosen
}
