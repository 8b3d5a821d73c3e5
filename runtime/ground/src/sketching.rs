//! What the map painter asks of the ground engine. It answers for scenarios that have mistakes too.

use std::collections::HashMap;

use serde_json::json;

use super::catalogue::{Catalogue, UNEXPLORED, VOID};
use super::chart::Chart;
pub use super::chart::symbols_for;
use battle::board::{Cell, Grid, Layer};
use battle::sketching::{LineUp, PieceType, StartingPiece, StartingSide, Swatch, fields, read};
use battle::view::Likeness;
use battle::{Colour, SideId};
use content::diagnostic::capitalised;
use content::pack::{Name, bare};
use content::{Content, Entry, Json, Typed};

use super::forces::{Objection, StartingForces};
use super::kinds::{Faction, Holding, Placement, Rules, Scenario, Side, UnitPlacement, UnitType};
use super::unit::MOST_SIDES;

/// The catalogue's grounds before this are not terrain.
const FIRST: u16 = UNEXPLORED + 1;

pub struct Sketcher {
    catalogue: Catalogue,
    rules: Json,
}

impl Sketcher {
    pub fn new(content: &Content, rules: Json) -> Self {
        let is_sound = <Rules as serde::Deserialize>::deserialize(&rules).is_ok();
        Self { catalogue: Catalogue::new(content), rules: if is_sound { rules } else { json!(Rules::default()) } }
    }

    /// The other methods name a terrain by its place among these.
    pub fn swatches(&self, content: &Content) -> Vec<Swatch> {
        let count = self.catalogue.grounds.len() as i32 - i32::from(FIRST);
        let strip = Grid { width: count, height: 1, ..Grid::default() };
        let areas = super::view::board(&self.catalogue, strip, |cell| Some(cell.x as u16 + FIRST)).terrain;
        let swatch = |(mut look, ground): (battle::view::Area, u16)| {
            let (terrain, entry) =
                (self.catalogue.terrain(ground), content.kind(&look.likeness.kind)?.entry(&look.likeness.id)?);
            look.cells.clear();
            Some(Swatch {
                look,
                description: entry.description().to_owned(),
                radius: 0,
                is_building: terrain.building,
                stores: terrain.building && terrain.stores,
                is_decisive: terrain.building && terrain.decisive,
            })
        };
        areas.into_iter().zip(FIRST..).filter_map(swatch).collect()
    }

    /// The terrain that each symbol stands for in the rows that a pack writes, where that is only one.
    pub fn symbols(&self, content: &Content, writer: usize) -> HashMap<char, u16> {
        let meaning = |(symbol, ids): (char, Vec<&str>)| match ids[..] {
            [only] => Some((symbol, self.catalogue.ground(only)? - FIRST)),
            _ => None,
        };
        symbols_for(content, writer).into_iter().filter_map(meaning).collect()
    }

    pub fn stock(&self, content: &Content) -> Vec<PieceType> {
        let stock = |(id, design): (&Name, &super::catalogue::Design)| PieceType {
            likeness: Likeness::of::<UnitType>(content, id),
            name: design.name.to_string(),
            class: design.class.replace('-', " "),
            stem: bare(id).to_owned(),
            points: design.value.into(),
            size: (design.value / 2).min(100),
            captures: design.stats.statuses & super::effects::Status::Captures.bit() != 0,
        };
        self.catalogue.designs.iter().map(stock).collect()
    }

    /// What a chassis pays to enter a terrain, by their ids. 0 if that is closed to it.
    pub fn cost(&self, chassis: &str, terrain: &str) -> Option<u16> {
        Some(self.catalogue.passages.get(chassis)?.get(usize::from(self.catalogue.ground(terrain)?))?.cost)
    }

    pub fn can_enter(&self, kind: &str, terrain: u16) -> bool {
        let passage =
            self.catalogue.designs.get(kind).and_then(|design| design.passages.get(usize::from(terrain + FIRST)));
        passage.is_some_and(|passage| passage.cost > 0)
    }

    /// Whether a carrier that has so many passengers takes one more of a type.
    pub fn has_berth(&self, carrier: &str, load: usize, passenger: &str) -> bool {
        let designs = self.catalogue.designs.get(carrier).zip(self.catalogue.designs.get(passenger));
        designs.is_some_and(|(carrier, passenger)| {
            (load as i64) < carrier.stats.slots.into() && carrier.carries(passenger, true)
        })
    }

    /// The sides, and those pieces and buildings that can be read and that `place` gives a cell or none.
    fn scenario(
        &self,
        written: &Json,
        place: impl Fn(Option<[i32; 2]>) -> Option<Option<[i32; 2]>>,
    ) -> Option<Scenario> {
        let mut scenario: Scenario = serde_json::from_value(json!({"sides": {}, "rules": self.rules})).ok()?;
        let cell = |value: &Json| place(serde::Deserialize::deserialize(&value["at"]).ok());
        for (key, written) in fields(&written["sides"]).take(MOST_SIDES) {
            let placement = |(key, piece): (&String, &Json)| {
                let at = cell(piece)?;
                let placement = Placement { at, ..read(piece)? };
                self.catalogue.designs.contains_key(&*placement.recruit.unit).then(|| (Name::from(key), placement))
            };
            let pieces = fields(&written["pieces"]).filter_map(placement).collect();
            scenario.sides.insert(key.into(), Side { pieces, ..read(written).unwrap_or_default() });
        }
        let holding = |(key, holding): (&String, &Json)| {
            let at = cell(holding)??;
            Some((Name::from(key), Holding { at, ..read(holding)? }))
        };
        scenario.buildings = fields(&written["buildings"]).filter_map(holding).collect();
        Some(scenario)
    }

    pub fn line_up(
        &self,
        (content, entry): (&Content, &Entry),
        written: &Json,
        grid: Grid,
        terrain: impl Fn(Cell) -> Option<u16>,
    ) -> LineUp {
        let Some(scenario) = self.scenario(written, Some) else { return LineUp::default() };
        let mut grounds = Layer::new(&grid, VOID);
        grid.cells().for_each(|cell| grounds[cell] = terrain(cell).map_or(UNEXPLORED, |terrain| terrain + FIRST));
        let forces = StartingForces::new(content, &self.catalogue, entry, &scenario, Chart { grid, grounds });
        let (mut units, mut line_up) = (forces.units.iter(), LineUp::default());
        for (index, (key, side)) in scenario.sides.iter().enumerate() {
            line_up.sides.push(side_info(content, key, side, &line_up.sides));
            for (key, placement) in &side.pieces {
                let alike = units.by_ref().take(placement.recruit.count.max(0) as usize);
                line_up.figures.extend(alike.map(|(unit, _)| StartingPiece {
                    side: index,
                    key: Some(key.to_string()),
                    kind: unit.kind.to_string(),
                    at: placement.at.filter(|_| placement.aboard.is_none()).unwrap_or(unit.at.into()),
                    facing: None,
                    is_placed: placement.at.is_some() || placement.aboard.is_some(),
                    aboard: placement.aboard.as_ref().map(Name::to_string),
                }));
            }
        }
        line_up
    }

    /// Why one more unit could not start in a cell. Only that cell matters, so nothing else is placed.
    pub fn objection(
        &self,
        (content, entry): (&Content, &Entry),
        written: &Json,
        (side, kind): (usize, &str),
        (at, terrain): ([i32; 2], u16),
    ) -> Option<String> {
        let scenario = self.scenario(written, |cell| (cell == Some(at)).then_some(Some([0, 0])))?;
        let newcomer: UnitPlacement = read(&json!({"type": kind}))?;
        let grid = Grid { width: 1, height: 1, ..Grid::default() };
        let chart = Chart { grid, grounds: Layer::new(&grid, terrain + FIRST) };
        let mut forces = StartingForces::new(content, &self.catalogue, entry, &scenario, chart);
        let unit = forces.recruit(SideId(side.min(MOST_SIDES - 1)), &Name::default(), &newcomer, &[]).next()?;
        Some(match forces.objection(unit, Cell::default())? {
            Objection::Occupied(other) => format!("the {} is there", forces.units[other].0.label),
            Objection::Inside(words) | Objection::Terrain(words) => words,
        })
    }
}

fn side_info(content: &Content, key: &Name, side: &Side, earlier: &[StartingSide]) -> StartingSide {
    let faction = side.faction.as_ref().and_then(|faction| content.get::<Faction>(faction));
    let taken: Vec<_> = earlier.iter().map(|side_info| side_info.colour).collect();
    let listed = |faction: Typed<'_, Faction>| faction.roster.iter().map(|unit| unit.to_string()).collect::<Vec<_>>();
    let roster = faction.map(listed).filter(|roster| !roster.is_empty());
    let is_foreign = |unit: &&Name| roster.as_ref().is_some_and(|roster| roster.iter().all(|id| id != *unit));
    let foreign = side.pieces.values().map(|piece| &*piece.recruit.unit).filter(is_foreign);
    let foreign: std::collections::BTreeSet<&Name> = foreign.collect();
    StartingSide {
        key: key.to_string(),
        name: side.name.clone().unwrap_or_else(|| capitalised(&key.replace('-', " "))),
        colour: Colour::unlike(side.colour.as_ref().or(faction.map(|faction| &faction.fields.colour)), &taken),
        likeness: faction.map(|faction| Likeness::of::<Faction>(content, &faction.entry.id)).unwrap_or_default(),
        faults: foreign.into_iter().map(|unit| (format!("{} is not on its roster", bare(unit)), false)).collect(),
        roster,
    }
}
