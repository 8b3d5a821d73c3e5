//! What has happened since the player's last turn, in words and on the map.

use std::collections::BTreeMap;

use battle::{Event, Topic};
use eframe::egui::{Color32, RichText, ScrollArea, Ui};
use serde::Deserialize;

use super::scope::GameScope;
use crate::board::{Cell, Mark, figure};
use crate::play::telling::section;
use crate::session::{WaitingFor, damage_in};
use crate::words::tr;

/// The latest lines are kept. The log has the rest.
const MOST_LINES: usize = 150;
/// The tolls past so many are listed, and not written on the map.
const MOST_LABELS: usize = 24;

/// What one piece has lost.
struct PieceLoss {
    id: String,
    lost: f64,
    /// Where it was destroyed, if it was.
    wreck: Option<Cell>,
}

#[derive(Default)]
pub struct Recap {
    /// By id, the name and the side of every piece that has been seen, since events outlast pieces.
    cast: BTreeMap<String, (content::Text, usize)>,
    /// The destroyed first.
    tolls: Vec<PieceLoss>,
}

pub fn read<'a, T: Deserialize<'a>>(event: &'a Event, key: &str) -> Option<T> {
    T::deserialize(event.data.get(key)?).ok()
}

pub fn subject(event: &Event) -> Option<&str> {
    ["attacker", "ship", "unit"].iter().find_map(|key| read(event, key))
}

fn lines(ui: &mut Ui, game: GameScope<'_>, events: &[&Event]) {
    for event in events.iter().skip(events.len().saturating_sub(MOST_LINES)) {
        let colour = match event.topic {
            Topic::Movement => game.palette.faint,
            Topic::Damage => game.palette.fire,
            Topic::Special => game.palette.special,
            _ => game.palette.text,
        };
        ui.label(RichText::new(tr(&event.text)).color(colour));
    }
}

impl Recap {
    /// For each new position.
    pub fn follow(&mut self, game: GameScope<'_>) {
        for piece in &game.view.pieces {
            let cargo = piece.cargo.iter().map(|held| (&held.id, &held.name));
            for (id, name) in cargo.chain([(&piece.id, &piece.name)]) {
                self.cast.insert(id.clone(), (name.clone(), piece.side));
            }
        }
        // What was destroyed before a save was opened has never been seen. An id begins with its side's letter.
        for event in game.sitting.recap.iter().filter(|event| event.kind == "destroyed") {
            if let Some((id, name)) = subject(event).zip(event.text.value("unit").or(event.text.value("ship"))) {
                let side = id.bytes().next().unwrap_or_default().saturating_sub(b'A');
                self.cast.entry(id.into()).or_insert((name.clone(), side.into()));
            }
        }
        let mut tolls = BTreeMap::new();
        for event in
            game.sitting.recap.iter().filter(|event| matches!(&*event.kind, "hit" | "loss" | "harm" | "destroyed"))
        {
            let Some(id) = subject(event).or_else(|| read(event, "piece")).filter(|id| self.cast.contains_key(*id))
            else {
                continue;
            };
            let toll = tolls.entry(id).or_insert_with(|| PieceLoss { id: id.into(), lost: 0.0, wreck: None });
            toll.lost += read(event, "internal").or(read(event, "lost")).unwrap_or(0.0);
            toll.wreck = toll.wreck.or(read(event, "at").filter(|_| event.kind == "destroyed"));
        }
        let damage_before = game.sitting.before.as_deref().map(damage_in).unwrap_or_default();
        for (id, damage) in damage_in(game.view) {
            let Some((id, before)) = damage_before.get_key_value(&id) else { continue };
            let toll = tolls.entry(id).or_insert_with(|| PieceLoss { id: id.clone(), lost: 0.0, wreck: None });
            toll.lost = toll.lost.max(damage - before);
        }
        self.tolls = tolls.into_values().filter(|toll| toll.lost > 0.0 || toll.wreck.is_some()).collect();
        self.tolls.sort_by_key(|toll| toll.wreck.is_none());
    }

    fn side_of(&self, id: &str) -> Option<usize> {
        Some(self.cast.get(id)?.1)
    }

    fn name(&self, game: GameScope<'_>, id: &str) -> String {
        self.cast.get(id).map(|(name, side)| game.short_name(name, *side)).unwrap_or_default()
    }

    fn is_own(&self, game: GameScope<'_>, id: &str) -> bool {
        self.side_of(id) == Some(game.sitting.side)
    }

    pub fn is_enemy(&self, game: GameScope<'_>, id: &str) -> bool {
        self.side_of(id).is_none_or(|side| game.is_enemy(side))
    }

    fn colour(&self, game: GameScope<'_>, toll: &PieceLoss) -> Color32 {
        if self.is_enemy(game, &toll.id) { game.palette.good } else { game.palette.error }
    }

    /// The player knows their own moves, reads dialogue under the map, and finds the dice in the log.
    fn is_news(&self, game: GameScope<'_>, event: &Event) -> bool {
        match event.topic {
            _ if matches!(&*event.kind, "title" | "briefing" | "side" | "say" | "point" | "damage") => false,
            Topic::Movement => event.kind != "move" || subject(event).is_none_or(|id| !self.is_own(game, id)),
            Topic::Turn | Topic::Round => false,
            _ => true,
        }
    }

    /// The losses and then the story or, while it is still going on, only the story.
    pub fn list(&self, ui: &mut Ui, game: GameScope<'_>) {
        let news: Vec<&Event> = game.sitting.recap.iter().filter(|event| self.is_news(game, event)).collect();
        let deeds: Vec<&Event> = game.sitting.deeds.iter().filter(|event| self.is_news(game, event)).collect();
        if news.is_empty() && deeds.is_empty() {
            ui.weak(tr("You have seen nothing happen since your last turn."));
        }
        let is_going_on = game.sitting.stance == WaitingFor::Watching;
        let area = ScrollArea::vertical().id_salt(("recap", game.view.turn, is_going_on)).auto_shrink(false);
        area.stick_to_bottom(is_going_on).show(ui, |ui| {
            if !deeds.is_empty() {
                section(ui, tr("This turn"));
                lines(ui, game, &deeds);
                (!news.is_empty()).then(|| section(ui, tr("Before that")));
            }
            if !is_going_on && !self.tolls.is_empty() {
                ui.scope(|ui| self.losses(ui, game));
                section(ui, tr("Step by step"));
            }
            lines(ui, game, &news);
        });
    }

    fn losses(&self, ui: &mut Ui, game: GameScope<'_>) {
        ui.spacing_mut().item_spacing.y = 1.0;
        let whose = |toll: &PieceLoss| (self.is_own(game, &toll.id), self.is_enemy(game, &toll.id));
        let groups = [
            ((true, false), tr("Your losses")),
            ((false, false), tr("Your allies' losses")),
            ((false, true), tr("The enemy's losses")),
        ];
        for (group, title) in groups {
            for (place, toll) in self.tolls.iter().filter(|toll| whose(toll) == group).enumerate() {
                if place == 0 {
                    section(ui, title.clone());
                }
                let note = if toll.wreck.is_some() { tr("destroyed") } else { format!("-{}", figure(toll.lost)) };
                ui.colored_label(self.colour(game, toll), format!("{}: {note}", self.name(game, &toll.id)));
            }
        }
    }

    /// An arrow for each move of another side, a line for each of its shots, and what each piece has lost.
    pub fn marks(&self, game: GameScope<'_>) -> Vec<Mark> {
        let done = |event: &Event| {
            let side = self.side_of(subject(event)?).filter(|side| *side != game.sitting.side)?;
            let (from, to): (Cell, Cell) =
                read(event, "from").zip(read(event, "to")).filter(|(from, to)| from != to)?;
            match event.topic {
                Topic::Movement => {
                    let cells = [vec![from], read(event, "path").unwrap_or(vec![to])].concat();
                    Some(Mark::Path { cells, colour: game.colour(side).gamma_multiply(0.7) })
                }
                Topic::Fire if game.is_ally(side) => Some(Mark::Line { from, to, colour: game.colour(side) }),
                Topic::Fire => Some(Mark::Line { from, to, colour: game.palette.error }),
                _ => None,
            }
        };
        let label = |toll: &PieceLoss| {
            let (name, colour) = (self.name(game, &toll.id), self.colour(game, toll));
            Some(match toll.wreck {
                Some(cell) => Mark::Label { cell, text: tr!("{name}: destroyed"), colour },
                None => Mark::Label { cell: game.piece(&toll.id)?.at, text: format!("-{}", figure(toll.lost)), colour },
            })
        };
        game.sitting
            .recap
            .iter()
            .filter_map(done)
            .chain(self.tolls.iter().filter_map(label).take(MOST_LABELS))
            .collect()
    }
}
