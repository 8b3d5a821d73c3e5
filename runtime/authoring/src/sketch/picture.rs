//! A sketch as a view, which the board draws as it does a battle's.

use std::collections::{BTreeMap, HashMap};

use battle::sketching::{StartingPiece, fields};
use battle::view::{Area, Board, Building, Held, Piece, Rgb, Side, View};

use super::land::Tile;
use super::{Sketch, cell_of};

/// Of cells whose symbol means nothing, which must catch the eye.
const UNKNOWN: Rgb = [0xFF, 0x30, 0xC0];
/// No more of a building's pieces are listed than this.
const MOST_HELD: i64 = 99;

impl Sketch {
    pub(super) fn draw_board(&self) -> Board {
        let mut known: Vec<Area> = self.swatches().iter().map(|swatch| swatch.look.clone()).collect();
        let mut unknown: BTreeMap<char, Vec<[i32; 2]>> = BTreeMap::new();
        for cell in self.lattice.cells() {
            match self.tile(cell) {
                Tile::Empty => {}
                Tile::Of(terrain) => {
                    known.get_mut(usize::from(terrain)).into_iter().for_each(|area| area.cells.push(cell))
                }
                Tile::Unknown(symbol) => unknown.entry(symbol).or_default().push(cell),
            }
        }
        let area = |(symbol, cells): (char, Vec<[i32; 2]>)| Area {
            name: format!("Unknown symbol {symbol}").into(),
            colour: UNKNOWN,
            solid: false,
            symbol: symbol.into(),
            likeness: Default::default(),
            style: Default::default(),
            layers: Vec::new(),
            cells,
        };
        known.retain(|area| !area.cells.is_empty());
        known.extend(unknown.into_iter().map(area));
        Board { grid: self.lattice.shape(), width: self.lattice.width, height: self.lattice.height, terrain: known }
    }

    fn held(&self, id: String, kind: &str) -> Held {
        let (name, class) = (self.name_of(kind), self.stock(kind).map(|stock| stock.class.clone()).unwrap_or_default());
        Held {
            id,
            kind: name.clone().into(),
            name: name.into(),
            class: class.into(),
            gauges: Vec::new(),
            statuses: Vec::new(),
            orders: Vec::new(),
        }
    }

    /// A piece of a type as the board draws it, at `[0, 0]` and with no id.
    pub fn model(&self, side: usize, kind: &str) -> Piece {
        let (Held { id, name, class, kind: title, .. }, stock) = (self.held(String::new(), kind), self.stock(kind));
        Piece {
            id,
            name,
            class,
            kind: title,
            likeness: stock.map(|stock| stock.likeness.clone()).unwrap_or_default(),
            side,
            at: [0, 0],
            facing: self.lattice.is_centred().then_some(if side == 0 { 0 } else { 3 }),
            size: stock.map_or(0, |stock| stock.size),
            gauges: Vec::new(),
            statuses: Vec::new(),
            shields: Vec::new(),
            orders: Vec::new(),
            cargo: Vec::new(),
            specials: Vec::new(),
            rules: Vec::new(),
        }
    }

    /// The figure that a piece of [`Self::view`] shows.
    pub fn figure(&self, piece: &str) -> Option<&StartingPiece> {
        self.figures().get(piece.parse::<usize>().ok()?)
    }

    /// The battle's start. A piece's id is its place among the figures, and one that the game's rule deploys is `spent`.
    pub fn view(&self) -> View {
        let figures = || self.figures().iter().enumerate();
        let piece = |(place, figure): (usize, &StartingPiece)| {
            let is_passenger =
                |(_, other): &(usize, &StartingPiece)| other.side == figure.side && other.aboard == figure.key;
            let passengers = figures().filter(|_| figure.key.is_some() && figure.facing.is_none()).filter(is_passenger);
            Piece {
                id: place.to_string(),
                at: figure.at,
                facing: figure.facing,
                statuses: (!figure.is_placed).then(|| "spent".into()).into_iter().collect(),
                cargo: passengers.map(|(place, other)| self.held(place.to_string(), &other.kind)).collect(),
                ..self.model(figure.side, &figure.kind)
            }
        };
        let side = |(index, side_info): (usize, &super::StartingSide)| Side {
            gauges: Vec::new(),
            orders: Vec::new(),
            team: self.team(index).map(str::to_owned),
            name: side_info.name.clone().into(),
            colour: side_info.colour,
            likeness: side_info.likeness.clone(),
            points: self.points(index),
        };
        let entry = self.scenario().or(self.map());
        View {
            title: entry.map(|entry| self.kit.snapshot.title(entry)).unwrap_or_default().into(),
            turn: 1,
            last_turn: 1,
            phase: Default::default(),
            active: None,
            board: self.board.clone(),
            unseen: Vec::new(),
            buildings: self.draw_buildings(),
            offer: None,
            sides: self.sides().iter().enumerate().map(side).collect(),
            pieces: figures().filter(|(_, figure)| figure.aboard.is_none()).map(piece).collect(),
            overlays: Vec::new(),
            markers: Vec::new(),
            ending: None,
            objectives: Vec::new(),
            question: None,
            turn_order: None,
        }
    }

    fn draw_buildings(&self) -> Vec<Building> {
        let listed =
            fields(&self.written()["buildings"]).filter_map(|building| Some((cell_of(&building.1["at"])?, building)));
        let listed: HashMap<_, _> = listed.collect();
        let is_built = |area: &&Area| {
            self.swatches().iter().any(|swatch| swatch.is_building && swatch.look.likeness == area.likeness)
        };
        let cells = self.board.terrain.iter().filter(is_built).flat_map(|area| &area.cells);
        let draw = |building: super::Building| {
            let each = |(key, kind, count): &(String, String, i64)| {
                std::iter::repeat_n(self.held(key.clone(), kind), (*count).clamp(0, MOST_HELD) as usize)
            };
            Building {
                stored: building.stored.iter().flat_map(each).collect(),
                name: building.name.into(),
                at: building.at,
                owner: building.owner,
                decisive: building.is_decisive,
                gauges: Vec::new(),
                orders: Vec::new(),
            }
        };
        cells.filter_map(|&cell| self.building(cell, listed.get(&cell).copied())).map(draw).collect()
    }
}
