//! A scenario or a map as a painter holds it.
//!
//! A [`Sketch`] is read from a snapshot, whatever mistakes that has. It is a plain value that strokes
//! change at once, and [`Sketch::edit_since`] gives the one edit that writes those changes to the pack.

mod blank;
mod buildings;
mod carried;
pub(super) mod drawings;
mod generate;
mod land;
mod lattice;
mod picture;
mod pieces;
mod regions;
mod resize;
mod rows;
mod sides;
mod stamp;
mod symmetry;

use std::sync::{Arc, OnceLock};

use serde::Deserialize;
use serde_json::json;

pub use blank::Blank;
pub use buildings::Building;
pub use carried::Carried;
pub use lattice::Lattice;
pub use pieces::Landing;
pub use regions::PaintedRegion;
pub use resize::Anchor;
pub use sides::Trade;
pub use stamp::Stamp;
pub use symmetry::Symmetry;

use battle::sketching::{LineUp, PieceType, StartingPiece, StartingSide, Swatch, fields, rules_of};
use battle::view::Board;
use content::limits::MAP_SIDE;
use content::{Content, Entry, Json, RULES, SCENARIOS};
use game::piece_keys::PieceKeys;
use game::{ByEngine, EngineKind};

use self::land::Tile;
use super::plan::seed::unused;
use super::{Edit, EntryId, Snapshot};
use crate::kinds::MAPS;

/// Why something was not done, in a sentence for the user.
type Refusal = String;

type Engine = ByEngine<Box<fleet::sketching::Sketcher>, Box<ground::sketching::Sketcher>>;

/// All that no stroke changes.
struct Kit {
    snapshot: Snapshot,
    engine: Engine,
    swatches: Vec<Swatch>,
    stock: Vec<PieceType>,
    piece_keys: OnceLock<PieceKeys>,
}

/// An entry's merged value, without its defaults.
#[derive(Clone)]
struct MergedEntry {
    entry: EntryId,
    value: Json,
}

/// A map, with the sides, pieces and buildings of a scenario on it if there is one.
#[derive(Clone)]
pub struct Sketch {
    kit: Arc<Kit>,
    scenario: Option<MergedEntry>,
    map: Option<MergedEntry>,
    /// The other scenarios that are fought on the map.
    sharers: Arc<[EntryId]>,
    lattice: Lattice,
    /// By the lattice's places, what the rows of a drawn map say.
    drawn: Arc<Vec<Tile>>,
    /// As `drawn`, with the features on top.
    tiles: Arc<Vec<Tile>>,
    board: Arc<Board>,
    line_up: LineUp,
    /// If the scenario is a mission of a campaign.
    carried: Option<Carried>,
}

fn cell_of(value: &Json) -> Option<[i32; 2]> {
    let is_near =
        |cell: &[i32; 2]| cell.iter().all(|part| part.unsigned_abs() <= content::limits::FURTHEST_CELL as u32);
    Deserialize::deserialize(value).ok().filter(is_near)
}

/// The map under a key of another, which is made if need be.
fn table<'a>(holder: &'a mut Json, key: &str) -> &'a mut Json {
    if !holder.is_object() {
        *holder = json!({});
    }
    if !holder[key].is_object() {
        holder[key] = json!({});
    }
    &mut holder[key]
}

fn take(holder: &mut Json, key: &str) -> Option<Json> {
    holder.as_object_mut()?.shift_remove(key)
}

/// Adds a value under a key like `stem`, and gives that key.
fn put(holder: &mut Json, stem: &str, value: Json) -> String {
    let key = unused(stem, |key| holder.get(key).is_some());
    holder[&key] = value;
    key
}

impl Kit {
    fn new(snapshot: &Snapshot, scenario: Option<&Entry>) -> Option<Self> {
        let (content, snapshot) = (snapshot.content(), snapshot.clone());
        let rules = rules_of(content, scenario);
        match EngineKind::named(&content.packs.engine.as_ref()?.0)? {
            EngineKind::Fleet => {
                let hand = fleet::sketching::Sketcher::new(&rules);
                let (swatches, stock) = (hand.swatches(content), hand.stock(content));
                Some(Self {
                    snapshot,
                    swatches,
                    stock,
                    piece_keys: OnceLock::new(),
                    engine: Engine::Fleet(hand.into()),
                })
            }
            EngineKind::Ground => {
                let hand = ground::sketching::Sketcher::new(content, rules);
                let (swatches, stock) = (hand.swatches(content), hand.stock(content));
                Some(Self {
                    snapshot,
                    swatches,
                    stock,
                    piece_keys: OnceLock::new(),
                    engine: Engine::Ground(hand.into()),
                })
            }
        }
    }

    fn swatch_of(&self, id: &Json) -> Option<u16> {
        self.swatches.iter().position(|swatch| id == swatch.look.likeness.id.as_str()).map(|place| place as u16)
    }
}

impl Sketch {
    /// The most cells that a map may have each way.
    pub const LARGEST: i32 = MAP_SIDE;

    /// Whether entries of a kind can be painted.
    pub fn suits(kind: &str) -> bool {
        kind == SCENARIOS || kind == MAPS
    }

    /// Of a scenario or a map.
    pub fn read(snapshot: &Snapshot, id: &EntryId) -> Result<Self, Refusal> {
        let content = snapshot.content();
        let find = |id: &EntryId| content.kind(&id.kind).filter(|_| Self::suits(&id.kind))?.entry(&id.id);
        let sheet = |id: &EntryId| Some(MergedEntry { entry: id.clone(), value: find(id)?.value().to_json() });
        let missing = || format!("{} cannot be read just now.", snapshot.title(id));
        let merged = sheet(id).filter(|merged| merged.value.is_object()).ok_or_else(missing)?;
        let (scenario, map) = match id.kind.as_str() {
            MAPS => (None, Some(merged)),
            _ => {
                let named = merged.value["map"].as_str().filter(|_| !merged.value["rows"].is_string());
                let map = named.and_then(|map| sheet(&EntryId::new(MAPS, map))).filter(|map| map.value.is_object());
                (Some(merged), map)
            }
        };
        let kit =
            Kit::new(snapshot, scenario.as_ref().and_then(|scenario| find(&scenario.entry))).ok_or_else(missing)?;
        let is_sharer = |other: &&Entry| {
            let named = other.value().get("map").and_then(|map| map.text());
            (id.kind == MAPS || other.id != id.id.as_str())
                && map.as_ref().zip(named).is_some_and(|(map, named)| *named == map.entry.id)
        };
        let others = content.kind(SCENARIOS).into_iter().flat_map(|kind| kind.entries()).filter(is_sharer);
        let lattice = Lattice { layout: None, width: 1, height: 1 };
        let mut sketch = Self {
            sharers: others.map(|other| EntryId::new(SCENARIOS, &other.id)).collect(),
            board: Arc::new(Board { grid: lattice.shape(), width: 1, height: 1, terrain: Vec::new() }),
            kit: kit.into(),
            scenario,
            map,
            lattice,
            drawn: Arc::default(),
            tiles: Arc::default(),
            line_up: LineUp::default(),
            carried: Carried::to(snapshot, id),
        };
        (sketch.lattice, sketch.drawn) = match &sketch.kit.engine {
            Engine::Ground(hand) => sketch.read_rows(hand)?,
            Engine::Fleet(hand) => {
                let [width, height] = [("width", 0), ("height", 1)].map(|(field, axis)| {
                    let size = sketch.map.as_ref().and_then(|map| map.value[field].as_i64());
                    size.unwrap_or(hand.standard_size()[axis].into()).clamp(1, MAP_SIDE.into()) as i32
                });
                let lattice = Lattice { layout: None, width, height };
                (lattice, Arc::new(vec![Tile::Empty; lattice.room()]))
            }
        };
        sketch.survey();
        Ok(sketch)
    }

    /// The one edit that writes all that has been done since this was `earlier`. `None` if that is nothing.
    pub fn edit_since(&self, earlier: &Self, label: &str) -> Option<Edit> {
        let (mut written, drawing) = (self.clone(), self.map().or(self.scenario())?);
        let is_redrawn = self.lattice != earlier.lattice || self.drawn != earlier.drawn;
        if is_redrawn {
            written.write_rows();
        }
        let mut values = Vec::new();
        for (new, old) in [(&written.map, &earlier.map), (&written.scenario, &earlier.scenario)] {
            let Some((new, old)) = new.as_ref().zip(old.as_ref()) else { continue };
            // The earlier one's rows may not have been written out, so they tell nothing.
            let is_changed = |(key, value): &(&String, &Json)| match key.as_str() {
                "rows" | "legend" => is_redrawn && new.entry == *drawing,
                _ => old.value.get(key).map_or(**value != json!({}), |before| before != *value),
            };
            let changed = fields(&new.value).filter(is_changed);
            values.extend(changed.map(|(key, value)| (new.entry.field(&[key]), value.clone())));
        }
        if self.lattice.is_centred() && self.lattice != earlier.lattice {
            for (field, size) in [("width", self.lattice.width), ("height", self.lattice.height)] {
                let of_rules = || Some(self.scenario()?.field(&[RULES, "map", field]));
                values.extend(self.map().map(|map| map.field(&[field])).or_else(of_rules).map(|at| (at, size.into())));
            }
        }
        (!values.is_empty()).then(|| Edit::Together { label: label.into(), edits: vec![Edit::Set(values)] })
    }

    /// `None` for a map by itself.
    pub fn scenario(&self) -> Option<&EntryId> {
        Some(&self.scenario.as_ref()?.entry)
    }

    /// `None` for a scenario that names none.
    pub fn map(&self) -> Option<&EntryId> {
        Some(&self.map.as_ref()?.entry)
    }

    /// The other scenarios that are fought on the map, and change with it.
    pub fn sharers(&self) -> &[EntryId] {
        &self.sharers
    }

    /// The map's cells.
    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// Every terrain of the loaded packs. Strokes name one by its place here.
    pub fn swatches(&self) -> &[Swatch] {
        &self.kit.swatches
    }

    /// A type of piece, by its qualified id.
    pub fn stock(&self, kind: &str) -> Option<&PieceType> {
        self.kit.stock.iter().find(|stock| stock.likeness.id == kind)
    }

    /// In turn order.
    pub fn sides(&self) -> &[StartingSide] {
        &self.line_up.sides
    }

    /// Every piece but those inside buildings.
    pub fn figures(&self) -> &[StartingPiece] {
        &self.line_up.figures
    }

    fn content(&self) -> &Content {
        self.kit.snapshot.content()
    }

    fn piece_keys(&self) -> PieceKeys {
        self.kit.piece_keys.get_or_init(|| PieceKeys::of(self.content())).clone().and(self.written())
    }

    fn entry_of(&self, sheet: &MergedEntry) -> Option<&Entry> {
        self.content().kind(&sheet.entry.kind)?.entry(&sheet.entry.id)
    }

    /// The scenario's value, which is null for a map by itself.
    fn written(&self) -> &Json {
        self.scenario.as_ref().map_or(&Json::Null, |scenario| &scenario.value)
    }

    fn written_mut(&mut self) -> Result<&mut Json, Refusal> {
        let none = "A map by itself has no sides or pieces. Make a scenario on it first.";
        Ok(&mut self.scenario.as_mut().ok_or(none)?.value)
    }

    /// Works out again where the pieces start.
    fn line_up_pieces(&mut self) {
        self.line_up = self.line_up_of(self.written());
        self.line_up_carried();
    }

    fn line_up_of(&self, written: &Json) -> LineUp {
        let Some(entry) = self.scenario.as_ref().and_then(|scenario| self.entry_of(scenario)) else {
            return LineUp::default();
        };
        match (&self.kit.engine, self.lattice.grid()) {
            (Engine::Fleet(hand), _) => hand.line_up(self.content(), entry, written),
            (Engine::Ground(hand), grid) => {
                let terrain = |cell: battle::board::Cell| self.tile(cell.into()).terrain();
                hand.line_up((self.content(), entry), written, grid.unwrap_or_default(), terrain)
            }
        }
    }

    /// Makes a change to the scenario wholly or, if it is refused or breaks a rule of buying, not at all.
    fn attempt<T>(&mut self, change: impl FnOnce(&mut Self) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let mut changed = self.clone();
        let done = change(&mut changed)?;
        changed.line_up_pieces();
        let errors = |side_info: &StartingSide| side_info.faults.iter().filter(|(_, is_error)| *is_error).count();
        for (side, (new, old)) in changed.sides().iter().zip(self.sides()).enumerate() {
            let count = |sketch: &Self| sketch.figures().iter().filter(|figure| figure.side == side).count();
            let fresh = new.faults.iter().find(|fault| fault.1 && !old.faults.contains(fault));
            if let Some((fault, _)) = fresh.filter(|_| count(&changed) > count(self) && errors(new) >= errors(old)) {
                return Err(format!("{fault}."));
            }
        }
        *self = changed;
        Ok(done)
    }
}
