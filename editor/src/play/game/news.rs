//! Captures, losses, sightings and the like, announced on the map as they happen.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use battle::view::{Piece, View};
use eframe::egui::{Align, Color32, Frame, Layout, Rect, RichText, Stroke, Ui, UiBuilder, vec2};

use super::recap::{Recap, read, subject};
use super::scope::GameScope;
use crate::board::{Cell, Mark};
use crate::sound::{self, Cue};
use crate::theme::{CORNER, GAP};
use crate::words::tr;

/// In seconds.
const SHOWN_FOR: f64 = 6.0;
const MOST_SHOWN: usize = 4;

struct Item {
    words: String,
    cells: Vec<Cell>,
    is_good: bool,
    /// When it goes, once it has been shown.
    until: Option<f64>,
}

/// Who holds each building.
type Owners = BTreeMap<Cell, Option<usize>>;

/// For one person.
#[derive(Default)]
pub struct News {
    /// The pieces that they last knew of, and who held each building. `None` before the first position.
    known: Option<(BTreeSet<String>, Owners)>,
    /// The events that have been announced.
    told: BTreeSet<String>,
    items: Vec<Item>,
    /// A building that they have just taken.
    pub prize: Option<Cell>,
}

fn ids(view: &View) -> impl Iterator<Item = String> {
    let held = view.pieces.iter().flat_map(|piece| &piece.cargo).chain(view.buildings.iter().flat_map(|it| &it.stored));
    view.pieces.iter().map(|piece| &piece.id).chain(held.map(|held| &held.id)).cloned()
}

fn names(pieces: &[&Piece]) -> String {
    match pieces {
        [first, _, _, ..] => tr!("{name} and {count} more", name = first.name, count = pieces.len() - 1),
        few => few.iter().map(|piece| tr(&piece.name)).collect::<Vec<_>>().join(", "),
    }
}

impl News {
    /// For each new position. Says whether something has happened that the player must look at.
    pub fn follow(&mut self, game: GameScope<'_>, recap: &Recap) -> bool {
        let (view, side, mut found) = (game.view, game.sitting.side, Vec::new());
        let mut add = |words, cells, is_good| found.push(Item { words, cells, is_good, until: None });
        for event in game.sitting.recap.iter().chain(&game.sitting.deeds) {
            let is_good = match event.kind.as_str() {
                "destroyed" => subject(event).is_none_or(|id| recap.is_enemy(game, id)),
                "objective" => read(event, "status") != Some("failed"),
                _ => continue,
            };
            if self.told.insert(event.text.to_string()) {
                add(tr(&event.text), read(event, "at").into_iter().collect(), is_good);
            }
        }
        let owners = view.buildings.iter().map(|building| (building.at, building.owner)).collect();
        let Some((pieces, owners)) = self.known.replace((ids(view).collect(), owners)) else { return false };
        for building in &view.buildings {
            let (was, name) = (owners.get(&building.at).copied(), tr(&building.name));
            match (was.flatten() == Some(side), building.owner) {
                (false, Some(owner)) if owner == side => {
                    add(tr!("{name} is yours"), vec![building.at], true);
                    self.prize = Some(building.at).filter(|_| !building.orders.is_empty());
                }
                // Undo gives a building back as well.
                (true, owner) if owner != Some(side) && !game.sitting.has_acted => {
                    add(tr!("{name} is lost"), vec![building.at], false)
                }
                _ => {}
            }
        }
        let new = || view.pieces.iter().filter(|piece| !pieces.contains(&piece.id));
        let places = |pieces: &[&Piece]| pieces.iter().map(|piece| piece.at).collect();
        let sighted: Vec<&Piece> = new().filter(|piece| game.is_enemy(piece.side)).collect();
        if !sighted.is_empty() {
            add(tr!("Enemy in sight: {names}", names = names(&sighted)), places(&sighted), false);
        }
        let is_pressing = !found.is_empty();
        let joined: Vec<&Piece> = new().filter(|piece| piece.side == side && !game.sitting.has_acted).collect();
        if !joined.is_empty() {
            let words = tr!("New to your forces: {names}", names = names(&joined));
            found.push(Item { words, cells: places(&joined), is_good: true, until: None });
        }
        self.items.extend(found);
        self.items.drain(..self.items.len().saturating_sub(MOST_SHOWN));
        is_pressing
    }

    fn colour(item: &Item, game: GameScope<'_>) -> Color32 {
        if item.is_good { game.palette.good } else { game.palette.error }
    }

    pub fn marks(&self, game: GameScope<'_>) -> impl Iterator<Item = Mark> {
        let shown = self.items.iter().filter(|item| item.until.is_some());
        shown.map(move |item| Mark::Outline { cells: item.cells.clone(), colour: Self::colour(item, game) })
    }

    /// At the foot of the map, where they take no click.
    pub fn show(&mut self, ui: &mut Ui, game: GameScope<'_>, map: Rect) {
        let now = ui.input(|input| input.time);
        self.items.retain(|item| item.until.is_none_or(|until| until > now) && game.view.ending.is_none());
        if let Some(is_good) = self.items.iter().filter(|item| item.until.is_none()).map(|item| item.is_good).min() {
            sound::play(ui, game.scope, if is_good { Cue::GoodNews } else { Cue::BadNews });
            ui.ctx().request_repaint();
        }
        let mut ui = ui.new_child(UiBuilder::new().max_rect(map.shrink(GAP)).layout(Layout::bottom_up(Align::Min)));
        for item in self.items.iter_mut().rev() {
            let (colour, until) = (Self::colour(item, game), *item.until.get_or_insert(now + SHOWN_FOR));
            let plate = Frame::NONE.fill(game.palette.tinted(colour, 0.2)).stroke(Stroke::new(1.0, colour));
            let plate = plate.corner_radius(CORNER).inner_margin(vec2(GAP, GAP / 2.0));
            plate.show(&mut ui, |ui| ui.label(RichText::new(&item.words).size(15.0).strong()));
            ui.ctx().request_repaint_after(Duration::from_secs_f64(until - now));
        }
    }
}
