//! Who owns each building, and what is inside.

use battle::sketching::fields;
use content::Json;
use content::diagnostic::{capitalised, with_article};
use content::pack::bare;
use serde_json::json;

use super::pieces::set_count;
use super::{Refusal, Sketch, Symmetry, cell_of, put, table, take};
use crate::FieldId;

const BUILDINGS: &str = "buildings";

/// A cell that can have an owner, as a battle would start.
#[derive(Clone, Debug)]
pub struct Building {
    /// Its cell.
    pub at: [i32; 2],
    /// The name of its terrain.
    pub name: String,
    /// What the scenario says of it, if anything.
    pub field: Option<FieldId>,
    /// The index of the side that owns it.
    pub owner: Option<usize>,
    /// Whether the battle can turn on its capture.
    pub is_decisive: bool,
    /// Whether pieces can be inside.
    pub stores: bool,
    /// The key, the type and the count of each that is.
    pub stored: Vec<(String, String, i64)>,
}

impl Sketch {
    fn holding(&self, cell: [i32; 2]) -> Option<(&String, &Json)> {
        fields(&self.written()[BUILDINGS]).find(|(_, holding)| cell_of(&holding["at"]) == Some(cell))
    }

    pub(super) fn building(&self, at: [i32; 2], holding: Option<(&String, &Json)>) -> Option<Building> {
        let swatch = self.swatch(self.tile(at)).filter(|swatch| swatch.is_building)?;
        let written = holding.map_or(&Json::Null, |(_, written)| written);
        let owner = self.sides().iter().position(|side_info| written["owner"] == side_info.key.as_str());
        let held = |(key, stored): (&String, &Json)| {
            (key.clone(), stored["type"].as_str().unwrap_or(key).to_owned(), stored["count"].as_i64().unwrap_or(1))
        };
        Some(Building {
            at,
            name: swatch.look.name.to_string(),
            field: holding.zip(self.scenario()).map(|((key, _), scenario)| scenario.field(&[BUILDINGS, key])),
            owner,
            is_decisive: written["decisive"].as_bool().unwrap_or(swatch.is_decisive && owner.is_some()),
            stores: swatch.stores,
            stored: fields(&written["stored"]).map(held).collect(),
        })
    }

    /// `None` if the cell's terrain is not a building.
    pub fn building_at(&self, cell: [i32; 2]) -> Option<Building> {
        self.building(cell, self.holding(cell))
    }

    /// The buildings that the scenario lists.
    pub(super) fn holdings(&self) -> impl Iterator<Item = Building> {
        fields(&self.written()[BUILDINGS])
            .filter_map(|holding| self.building(cell_of(&holding.1["at"])?, Some(holding)))
    }

    /// What the scenario says of a building, which it is made to list.
    pub(super) fn holding_mut(&mut self, cell: [i32; 2]) -> Result<&mut Json, Refusal> {
        let swatch = self.swatch(self.tile(cell)).filter(|swatch| swatch.is_building);
        let stem = bare(&swatch.ok_or("There is no building there.")?.look.likeness.id).to_owned();
        let listed = self.holding(cell).map(|(key, _)| key.clone());
        let holdings = table(self.written_mut()?, BUILDINGS);
        let key = listed.unwrap_or_else(|| put(holdings, &stem, json!({"at": cell})));
        Ok(table(holdings, &key))
    }

    /// Forgets what was said of buildings that have been painted over.
    pub(super) fn drop_stray_buildings(&mut self) {
        let Some(mut holdings) =
            self.scenario.as_mut().and_then(|scenario| Some(scenario.value.get_mut(BUILDINGS)?.take()))
        else {
            return;
        };
        holdings.as_object_mut().into_iter().for_each(|holdings| {
            holdings.retain(|_, holding| {
                let Some(swatch) = cell_of(&holding["at"]).and_then(|cell| self.swatch(self.tile(cell))) else {
                    return true;
                };
                swatch.is_building
            });
        });
        self.scenario.iter_mut().for_each(|scenario| scenario.value[BUILDINGS] = holdings.take());
    }

    pub(super) fn write_owner(&mut self, cell: [i32; 2], side: Option<usize>) -> Result<(), Refusal> {
        match side.and_then(|side| self.sides().get(side)).map(|side_info| side_info.key.clone()) {
            Some(owner) => self.holding_mut(cell)?["owner"] = owner.into(),
            None if self.holding(cell).is_some() => drop(take(self.holding_mut(cell)?, "owner")),
            None => {}
        }
        Ok(())
    }

    /// Gives a building to a side or to nobody, and the building at each image of it to the next side in turn.
    pub fn set_owner(&mut self, cell: [i32; 2], side: Option<usize>, symmetry: Symmetry) -> Result<(), Refusal> {
        self.building_at(cell).ok_or("Only a building can have an owner, and there is none there.")?;
        self.attempt(|sketch| {
            let sides = sketch.sides().len().max(1);
            for (place, image) in symmetry.images(sketch.lattice, cell).into_iter().enumerate().rev() {
                if sketch.building_at(image).is_some() {
                    sketch.write_owner(image, side.map(|side| (side + place) % sides))?;
                    sketch.stranded(image, sketch.tile(image)).map_or(Ok(()), Err)?;
                }
            }
            Ok(())
        })
    }

    /// Says whether the battle can turn on a building.
    pub fn set_decisive(&mut self, cell: [i32; 2], is_decisive: bool) -> Result<(), Refusal> {
        self.holding_mut(cell)?["decisive"] = is_decisive.into();
        Ok(())
    }

    /// Puts one more piece of a type inside a building.
    pub fn store(&mut self, cell: [i32; 2], kind: &str) -> Result<(), Refusal> {
        let building = self.building_at(cell).ok_or("There is no building there.")?;
        if !building.stores {
            return Err(format!("{} does not store units.", capitalised(&with_article(&building.name.to_lowercase()))));
        }
        let key = self.piece_keys().plain(bare(kind));
        let stored = table(self.holding_mut(cell)?, "stored");
        match building.stored.iter().find(|(_, stored, _)| stored == kind) {
            Some((key, _, count)) => set_count(table(stored, key), count + 1),
            None => drop(put(stored, &key, json!({"type": kind}))),
        }
        Ok(())
    }

    /// Takes one of the pieces under a key out of a building.
    pub fn unstore(&mut self, cell: [i32; 2], key: &str) -> Result<(), Refusal> {
        let holding = self.holding_mut(cell)?;
        let stored = table(holding, "stored");
        match stored[key]["count"].as_i64().filter(|count| *count > 1) {
            Some(count) => set_count(table(stored, key), count - 1),
            None => drop(take(stored, key)),
        }
        if fields(stored).next().is_none() {
            take(holding, "stored");
        }
        Ok(())
    }
}
