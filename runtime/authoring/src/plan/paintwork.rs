//! Keeps maps as they were painted when an edit changes what their symbols mean.

use std::collections::{BTreeMap, BTreeSet};

use content::limits::NESTING;
use content::{Json, Value};

use crate::kinds::TERRAIN;
use crate::sketch::drawings::{Drawing, LEGEND, ROWS, meanings_for, spare_symbol, symbols_in_use};
use crate::{Edit, EntryId, FieldId, Snapshot};

/// The drawings that an edit did not mean to change, each with how it must still be painted.
pub struct Paintwork<'a> {
    originals: Vec<(EntryId, Drawing<'a>)>,
    rounds: usize,
}

/// A symbol of the rows as they are, and the terrain that its cells must have.
type Stroke<'a> = (char, &'a str);

impl<'a> Paintwork<'a> {
    /// Typing is left alone, as it is the user's own text and may be only half done.
    pub fn of(before: &'a Snapshot, edit: &Edit, after: &Snapshot) -> Self {
        let (old, new) = (before.content(), after.content());
        let differs = |pack| meanings_for(old, pack) != meanings_for(new, pack);
        let is_at_risk = !matches!(edit, Edit::Type { .. }) && (0..new.packs.packs.len()).any(differs);
        let is_untouched = |(id, was): &(EntryId, Drawing<'_>)| {
            Drawing::find(new, id).is_some_and(|is| is.rows == was.rows && is.legend() == was.legend())
        };
        let all = is_at_risk.then(|| Drawing::all(old)).into_iter().flatten().map(|drawing| (drawing.id(), drawing));
        let mut originals: Vec<_> = all.filter(is_untouched).collect();
        // The rows of a copy are the own pack's, to which a symbol may mean another terrain.
        if let (Edit::Duplicate { entry, id }, Some(pack)) = (edit, after.own()) {
            let copy = EntryId::new(&entry.kind, &format!("{pack}:{id}"));
            originals.extend(Drawing::find(old, entry).map(|original| (copy, original)));
        }
        Self { originals, rounds: 0 }
    }

    /// The next edit that is needed, if any. Those who inherit rows come last, as they may need none by then.
    pub fn next_edit(&mut self, now: &Snapshot) -> Option<Edit> {
        let mut spoilt = Vec::new();
        for (id, original) in &self.originals {
            let can_change = |drawing: &Drawing<'_>| now.sees(drawing.entry.pack()) && now.sees(drawing.writer());
            let Some(drawing) = Drawing::find(now.content(), id).filter(can_change) else { continue };
            let (cells, meanings) = (cells(*original, drawing, now), drawing.meanings(drawing.writer()));
            if cells.iter().any(|(symbol, terrain)| terrain.is_some() && meanings.get(symbol) != terrain.as_ref()) {
                spoilt.push((drawing, cells));
            }
        }
        if spoilt.iter().any(|(drawing, _)| drawing.has_own_rows()) {
            spoilt.retain(|(drawing, _)| drawing.has_own_rows());
        }
        let fields: Vec<_> = spoilt.iter().flat_map(|(drawing, cells)| respelt(*drawing, cells, now)).collect();
        self.rounds += 1;
        (!fields.is_empty() && self.rounds <= NESTING).then_some(Edit::Set(fields))
    }
}

/// Each character of the rows, with the terrain that it had if that is still there to be had.
fn cells<'a>(original: Drawing<'a>, drawing: Drawing<'_>, now: &Snapshot) -> Vec<(char, Option<&'a str>)> {
    let mut paint = original.paint();
    let terrain = |id: &str| now.content().kind(TERRAIN)?.entry(id);
    paint.retain(|_, id| terrain(id).is_some_and(|terrain| !terrain.is_abstract() && now.sees(terrain.pack())));
    drawing.rows.chars().zip(original.rows.chars().map(|symbol| paint.get(&symbol).copied())).collect()
}

/// The own pack's rows take each terrain's new symbol. Another's rows get a legend, so that their author can still
/// change them.
fn respelt(drawing: Drawing<'_>, cells: &[(char, Option<&str>)], now: &Snapshot) -> Vec<(FieldId, Json)> {
    let (id, pack) = (drawing.id(), now.own_place().unwrap_or(usize::MAX));
    let strokes: BTreeSet<Stroke<'_>> = cells.iter().filter_map(|&(symbol, id)| Some((symbol, id?))).collect();
    // A key that starts with `$` is an operator.
    let can_be_key = |symbol: char| symbol != '$';
    let meanings = drawing.meanings(drawing.writer());
    let keeps_rows = !(drawing.has_own_rows() && drawing.writer() == pack)
        && strokes.iter().all(|(symbol, id)| can_be_key(*symbol) || meanings.get(symbol) == Some(id))
        && BTreeMap::from_iter(strokes.iter().copied()).len() == strokes.len();
    let meanings = if keeps_rows { meanings } else { drawing.meanings(pack) };
    let spelling = |&(symbol, terrain): &Stroke<'_>| {
        let other = || meanings.iter().find(|(_, id)| **id == terrain && !keeps_rows).map(|(symbol, _)| *symbol);
        (meanings.get(&symbol) == Some(&terrain)).then_some(symbol).or_else(other)
    };
    let mut symbols: BTreeMap<Stroke<'_>, char> =
        strokes.iter().filter_map(|stroke| Some((*stroke, spelling(stroke)?))).collect();
    let old_legend = drawing.entry.value().get(LEGEND).map_or(serde_json::json!({}), Value::to_json);
    let mut legend = old_legend.clone();
    for &(symbol, terrain) in strokes.iter().filter(|stroke| spelling(stroke).is_none()) {
        let is_given = |symbol: char| symbols.values().any(|given| *given == symbol);
        let key = Some(symbol).filter(|&symbol| can_be_key(symbol) && !is_given(symbol)).unwrap_or_else(|| {
            let used = symbols_in_use(now.content());
            spare_symbol(terrain, |symbol| used.contains(&symbol) || is_given(symbol))
        });
        legend[key.to_string()] = terrain.into();
        symbols.insert((symbol, terrain), key);
    }
    let spelt =
        |&(symbol, id): &(char, Option<&str>)| id.and_then(|id| symbols.get(&(symbol, id))).map_or(symbol, |it| *it);
    let rows: String = cells.iter().map(spelt).collect();
    let changes =
        [(rows != drawing.rows).then(|| (ROWS, rows.into())), (legend != old_legend).then_some((LEGEND, legend))];
    changes.into_iter().flatten().map(|(field, value)| (id.field(&[field]), value)).collect()
}
