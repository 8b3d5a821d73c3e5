//! What the enemy has just done, in words and on the map.

use eframe::egui::{RichText, ScrollArea, Ui};
use sandtable::{Event, Topic};

use super::table::{Cell, Table};
use crate::board::Mark;
use crate::session::Stance;
use crate::words::tr;

/// The latest lines are kept. The log has the rest.
const MOST_LINES: usize = 150;

/// The side of whoever did it, if that piece is still known.
fn doer(table: Table<'_>, event: &Event) -> Option<usize> {
    let id = ["attacker", "ship", "unit"].iter().find_map(|key| event.data.get(*key)?.as_str())?;
    table.find(id)?.side
}

fn is_news(table: Table<'_>, event: &Event) -> bool {
    match event.topic {
        Topic::Movement | Topic::Fire => doer(table, event) != Some(table.sitting.side),
        Topic::Battle => !matches!(event.kind.as_str(), "title" | "briefing" | "side"),
        Topic::Turn | Topic::Round => false,
        _ => true,
    }
}

pub fn list(ui: &mut Ui, table: Table<'_>) {
    let news: Vec<&Event> = table.sitting.recap.iter().filter(|event| is_news(table, event)).collect();
    if news.is_empty() {
        ui.weak(tr("You have seen the enemy do nothing yet."));
    }
    let area = ScrollArea::vertical().id_salt("recap").auto_shrink(false).stick_to_bottom(true);
    area.show(ui, |ui| {
        for event in news.iter().skip(news.len().saturating_sub(MOST_LINES)) {
            let colour = match event.topic {
                Topic::Movement => table.palette.faint,
                Topic::Damage => table.palette.fire,
                Topic::Special => table.palette.special,
                _ => table.palette.text,
            };
            ui.label(RichText::new(tr(&event.text)).color(colour));
        }
    });
}

fn cell(event: &Event, key: &str) -> Option<Cell> {
    serde_json::from_value(event.data.get(key)?.clone()).ok()
}

/// An arrow for each of the enemy's moves, and a line for each of its shots.
pub fn marks(table: Table<'_>) -> Vec<Mark> {
    let mark = |event: &Event| {
        let side = doer(table, event).filter(|side| *side != table.sitting.side)?;
        let (from, to) = cell(event, "from").zip(cell(event, "to")).filter(|(from, to)| from != to)?;
        let path = event.data.get("path").and_then(|path| serde_json::from_value::<Vec<Cell>>(path.clone()).ok());
        match event.topic {
            Topic::Movement => {
                let cells = [vec![from], path.unwrap_or(vec![to])].concat();
                Some(Mark::Path { cells, colour: table.colour(side).gamma_multiply(0.7) })
            }
            Topic::Fire => Some(Mark::Line { from, to, colour: table.palette.error }),
            _ => None,
        }
    };
    table.sitting.recap.iter().filter(|_| table.sitting.stance == Stance::Awaited).filter_map(mark).collect()
}
