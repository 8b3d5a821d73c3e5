//! Changing a map's size, with all that is on it.

use battle::board::Layout;
use content::Json;
use content::limits::MAP_SIDE;
use serde_json::json;

use super::land::Tile;
use super::{Lattice, Refusal, Sketch, cell_of, take};

/// Which part of a drawn map stays where it is, along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Anchor {
    /// The left or the top.
    #[default]
    Start,
    /// The middle.
    Middle,
    /// The right or the bottom.
    End,
}

/// The fields of a scenario that hold a cell or a list of them, at any depth.
const PLACES: [&str; 4] = ["at", "near", "sites", "cells"];

fn slide(value: &mut Json, is_place: bool, by: [i32; 2]) {
    if let Some([x, y]) = cell_of(value).filter(|_| is_place) {
        return *value = json!([x + by[0], y + by[1]]);
    }
    match value {
        Json::Array(items) => items.iter_mut().for_each(|item| slide(item, is_place, by)),
        Json::Object(fields) => {
            fields.iter_mut().for_each(|(key, value)| slide(value, PLACES.contains(&key.as_str()), by))
        }
        _ => {}
    }
}

fn values(holder: Option<&mut Json>) -> impl Iterator<Item = &mut Json> {
    holder.and_then(Json::as_object_mut).into_iter().flat_map(|fields| fields.values_mut())
}

impl Sketch {
    /// New cells are as erased ones. What falls off the edge is lost, but for pieces, which are left to the
    /// game's rule. A centred map grows evenly, whatever the anchors. Gives how many pieces lost their cells.
    pub fn resize(&mut self, [width, height]: [i32; 2], anchors: [Anchor; 2]) -> Result<usize, Refusal> {
        if [width, height].iter().any(|side| !(1..=MAP_SIDE).contains(side)) {
            return Err(format!("A map is from 1 to {MAP_SIDE} cells each way."));
        }
        let (old, new) = (self.lattice, Lattice { width, height, ..self.lattice });
        let shift = |growth: i32, anchor| match anchor {
            _ if old.is_centred() => 0,
            Anchor::Start => 0,
            Anchor::Middle => growth / 2,
            Anchor::End => growth,
        };
        let mut by = [shift(width - old.width, anchors[0]), shift(height - old.height, anchors[1])];
        // Hexes that moved by an odd number of columns would have other neighbours.
        by[0] -= if old.layout == Some(Layout::Hex) { by[0] % 2 } else { 0 };
        if by != [0, 0] && !self.sharers.is_empty() {
            return Err(
                "Other scenarios have pieces on this map, so it can change only at its right and bottom.".into()
            );
        }
        let mut drawn = vec![self.plain(); new.room()];
        for ([x, y], place) in new.cells().filter_map(|cell| Some((cell, new.place(cell)?))) {
            let before: Option<&Tile> = old.place([x - by[0], y - by[1]]).and_then(|place| self.drawn.get(place));
            drawn.get_mut(place).zip(before).into_iter().for_each(|(tile, before)| *tile = *before);
        }
        let mut resized = Self { lattice: new, drawn: drawn.into(), ..self.clone() };
        let loosened = resized.scenario.as_mut().map_or(0, |scenario| {
            slide(&mut scenario.value, false, by);
            trim(&mut scenario.value, new)
        });
        resized.keep_features(|swatch, cells| cells.len() as i32 == 1 + 3 * swatch.radius * (swatch.radius + 1));
        resized.survey();
        let adrift =
            |sketch: &Self| sketch.figures().iter().filter(|figure| !sketch.lattice.contains(figure.at)).count();
        if adrift(&resized) > adrift(self) {
            return Err(
                "The game's rule would deploy ships off a map so small. Place them nearer the middle first.".into()
            );
        }
        *self = resized;
        Ok(loosened)
    }
}

/// Drops the places that are off the map. Gives how many were pieces'.
fn trim(scenario: &mut Json, lattice: Lattice) -> usize {
    let (is_off, mut loosened) = (|at: &Json| cell_of(at).is_some_and(|cell| !lattice.contains(cell)), 0);
    for side in values(scenario.get_mut("sides")) {
        side.get_mut("sites").and_then(Json::as_array_mut).into_iter().for_each(|cells| cells.retain(|at| !is_off(at)));
        loosened += values(side.get_mut("pieces"))
            .filter(|piece| is_off(&piece["at"]))
            .filter_map(|piece| take(piece, "at"))
            .count();
    }
    let regions = values(scenario.get_mut("regions")).filter_map(|region| region.get_mut("cells")?.as_array_mut());
    regions.for_each(|cells| cells.retain(|at| !is_off(at)));
    let holdings = scenario.get_mut("buildings").and_then(Json::as_object_mut);
    holdings.into_iter().for_each(|holdings| holdings.retain(|_, holding| !is_off(&holding["at"])));
    loosened
}
