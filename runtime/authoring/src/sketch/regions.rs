//! The parts of a map that have names, for objectives and events to speak of.

use battle::sketching::fields;
use battle::story::in_words;
use content::Json;
use content::pack::to_kebab;
use serde_json::json;

use super::{Refusal, Sketch, cell_of, put, table, take};

const REGIONS: &str = "regions";
/// As the schema has it.
const MOST_CELLS: usize = 4096;

/// One of a scenario's regions.
#[derive(Clone, Debug)]
pub struct PaintedRegion {
    /// What objectives and events know it by.
    pub key: String,
    /// What it is called.
    pub name: String,
    /// In reading order.
    pub cells: Vec<[i32; 2]>,
}

fn cells_of(region: &Json) -> Vec<[i32; 2]> {
    region["cells"].as_array().into_iter().flatten().filter_map(cell_of).collect()
}

fn names_region(value: &Json, key: &str) -> bool {
    let mut inner = fields(value).map(|(_, inner)| inner).chain(value.as_array().into_iter().flatten());
    value["region"] == key || inner.any(|inner| names_region(inner, key))
}

impl Sketch {
    /// In the order written.
    pub fn regions(&self) -> Vec<PaintedRegion> {
        let read = |(key, region): (&String, &Json)| PaintedRegion {
            key: key.clone(),
            name: region["name"].as_str().map_or_else(|| in_words(key), str::to_owned),
            cells: cells_of(region),
        };
        fields(&self.written()[REGIONS]).map(read).collect()
    }

    /// Adds one that has no cells yet, and gives its key.
    pub fn add_region(&mut self, name: &str) -> Result<String, Refusal> {
        let stem = Some(to_kebab(name)).filter(|stem| !stem.is_empty()).unwrap_or("region".into());
        Ok(put(table(self.written_mut()?, REGIONS), &stem, json!({"name": name, "cells": []})))
    }

    /// Puts cells into a region, or else takes them out.
    pub fn paint_region(&mut self, key: &str, cells: &[[i32; 2]], are_in: bool) -> Result<(), Refusal> {
        let region = table(self.written_mut()?, REGIONS).get_mut(key).filter(|it| it.is_object());
        let region = region.ok_or("That region is not there any more.")?;
        let mut all = cells_of(region);
        all.retain(|cell| !cells.contains(cell));
        all.extend(cells.iter().filter(|_| are_in));
        all.sort_by_key(|&[x, y]| [y, x]);
        all.dedup();
        if all.len() > MOST_CELLS {
            return Err(format!("A region has {MOST_CELLS} cells at most."));
        }
        region["cells"] = json!(all);
        Ok(())
    }

    /// One that is in use stays.
    pub fn remove_region(&mut self, key: &str) -> Result<(), Refusal> {
        let users = || ["objectives", "events"].into_iter().flat_map(|list| fields(&self.written()[list]));
        if let Some((user, _)) = users().find(|(_, user)| names_region(user, key)) {
            return Err(format!("\"{}\" uses this region. Change that first, on the Goals page.", in_words(user)));
        }
        take(table(self.written_mut()?, REGIONS), key);
        Ok(())
    }
}
