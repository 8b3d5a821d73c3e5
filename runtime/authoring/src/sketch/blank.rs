//! New scenarios and maps, which can be played before anything is painted.

use battle::board::{Cell, Grid, Layout};
use battle::sketching::{PieceType, Swatch, fields};
use content::limits::MAP_SIDE;
use content::pack::bare;
use content::{Json, SCENARIOS};
use game::piece_keys::PieceKeys;
use serde_json::json;

use super::{Engine, Kit, MAPS, Refusal, Sketch, put, table};
use crate::kinds::FACTIONS;
use crate::snapshot::Snapshot;
use crate::{Edit, EntryId, FieldOption};

/// What a new drawn map measures, unless the user says otherwise.
const DRAWN_SIZE: [i32; 2] = [20, 14];
/// The room behind a fleet that is deployed by the game's rule, in hexes.
const SEA_ROOM: i32 = 6;

/// What a user chooses for a new scenario and its map.
#[derive(Clone, Debug)]
pub struct Blank {
    /// What players see it called.
    pub name: String,
    /// In cells.
    pub size: [i32; 2],
    /// One of `grids`, by its place.
    pub grid: usize,
    /// The shapes that its cells can have. Empty if the engine has only one.
    pub grids: Vec<FieldOption>,
    /// The qualified id of the terrain that covers a drawn map.
    pub terrain: Option<String>,
    /// The qualified id of each side's faction.
    pub factions: [Option<String>; 2],
    /// The key that the first side must have, for a campaign to know it as the player's.
    pub first_side: Option<String>,
}

impl Blank {
    /// The least that leaves room for two sides, each way.
    pub const SMALLEST: i32 = 6;

    /// With the choices that suit the game. `None` if no game is loaded.
    pub fn new(snapshot: &Snapshot) -> Option<Self> {
        let kit = Kit::new(snapshot, None)?;
        let mut factions = snapshot.choices(FACTIONS);
        factions.retain(|listed| !listed.is_abstract);
        factions.sort_by_key(|listed| !listed.is_own);
        let choice = |value: &str, label: &str, description: &str| FieldOption {
            value: value.into(),
            label: label.into(),
            description: description.into(),
        };
        let grids = vec![
            choice("hex", "Hexes", "Six neighbours"),
            choice("square", "Squares", "Eight neighbours"),
            choice("orthogonal", "Squares, no diagonals", "Four neighbours"),
        ];
        let (size, grids) = match &kit.engine {
            Engine::Fleet(hand) => (hand.standard_size(), Vec::new()),
            Engine::Ground(_) => (DRAWN_SIZE, grids),
        };
        // A game's own maps show which shape it is meant for.
        let drawn = snapshot.entries(MAPS).iter().chain(snapshot.entries(SCENARIOS)).next();
        let usual = drawn.and_then(|listed| snapshot.value(&listed.entry, &["grid".into()]));
        let plain = kit.swatches.iter().find(|swatch| !swatch.is_building).filter(|_| !grids.is_empty());
        Some(Self {
            name: String::new(),
            first_side: None,
            size,
            grid: grids.iter().position(|grid| Some(&grid.value) == usual.as_ref()).unwrap_or(0),
            terrain: plain.map(|swatch| swatch.look.likeness.id.clone()),
            grids,
            factions: [0, 1]
                .map(|side| factions.get(side).or(factions.first()).map(|faction| faction.entry.id.clone())),
        })
    }

    /// With the sides of a campaign's last battle, the player's first.
    pub fn follow(&mut self, snapshot: &Snapshot, campaign: &EntryId) {
        let campaign = snapshot.value(campaign, &[]).unwrap_or_default();
        self.first_side = campaign["side"].as_str().map(str::to_owned);
        let last = fields(&campaign["missions"]).filter_map(|(_, mission)| mission["scenario"].as_str()).last();
        let sides =
            last.and_then(|id| snapshot.value(&EntryId::new(SCENARIOS, id), &["sides".into()])).unwrap_or_default();
        let mut sides: Vec<_> = fields(&sides).collect();
        sides.sort_by_key(|(key, _)| Some(*key) != self.first_side.as_ref());
        for (faction, (_, side)) in self.factions.iter_mut().zip(sides) {
            *faction = side["faction"].as_str().map(str::to_owned).or(faction.take());
        }
    }

    /// The new scenario, and the edit that makes it: on `map`, or else on a new map of its own.
    pub fn edit(&self, snapshot: &Snapshot, map: Option<&EntryId>) -> Result<(EntryId, Edit), Refusal> {
        let (own, kit) = snapshot.own().zip(Kit::new(snapshot, None)).ok_or("No mod is open to hold it.")?;
        let (id, map_id) = (snapshot.free_id(SCENARIOS, &self.name), snapshot.free_id(MAPS, &self.name));
        let size = self.size.map(|side| side.clamp(Self::SMALLEST, MAP_SIDE));
        let named = map.map_or_else(|| format!("{own}:{map_id}"), |map| map.id.clone());
        let mut scenario = json!({"name": self.name.trim(), "map": named, "sides": {}});
        let ground = kit.swatch_of(&json!(self.terrain));
        let (mut keys, mut taken) = (Vec::new(), PieceKeys::of(snapshot.content()));
        for (faction, stem) in self.factions.iter().zip(["west", "east"]) {
            let stock =
                recruit(&kit, faction.as_deref(), ground).ok_or("The game has no piece to start a side with.")?;
            let mut side: Json = faction.iter().map(|faction| ("faction", faction.as_str())).collect();
            table(&mut side, "pieces")[taken.numbered(&stock.stem)] = json!({"type": stock.id()});
            let name = faction.as_deref().filter(|_| keys.is_empty() || self.factions[0] != self.factions[1]);
            name.and_then(|id| snapshot.side_name(id)).into_iter().for_each(|name| side["name"] = name.into());
            let key = self.first_side.as_deref().filter(|_| keys.is_empty()).or(faction.as_deref().map(bare));
            keys.push(put(&mut scenario["sides"], key.unwrap_or(stem), side));
        }
        let drawn = match &kit.engine {
            _ if map.is_some() => None,
            Engine::Fleet(hand) => {
                let most = (size[0] - 2 * SEA_ROOM).max(2);
                if hand.start_distance() > most {
                    scenario["rules"] = json!({"deployment": {"start-distance": most}});
                }
                Some(json!({"width": size[0], "height": size[1]}))
            }
            Engine::Ground(_) => Some(self.draw(&kit, size, &keys, &mut scenario)?),
        };
        let create = |kind: &str, id, fields| Edit::Create { kind: kind.into(), id, fields };
        let edits = drawn.map(|fields| create(MAPS, map_id, fields)).into_iter();
        let edits = edits.chain([create(SCENARIOS, id.clone(), scenario)]).collect();
        Ok((
            EntryId::new(SCENARIOS, &format!("{own}:{id}")),
            Edit::Together { label: format!("Make {}", self.name.trim()), edits },
        ))
    }

    /// A map of one terrain, with a home for each side if the game has buildings.
    fn draw(&self, kit: &Kit, size: [i32; 2], sides: &[String], scenario: &mut Json) -> Result<Json, Refusal> {
        let Engine::Ground(hand) = &kit.engine else { return Ok(json!({})) };
        let layout = self.grids.get(self.grid).map_or(json!(Layout::Hex), |grid| grid.value.clone());
        let shape = serde_json::from_value(layout.clone()).unwrap_or_default();
        let grid = Grid { layout: shape, width: size[0], height: size[1] };
        let mut map = if shape == Layout::Hex { json!({}) } else { json!({"grid": layout}) };
        let symbols = hand.symbols(kit.snapshot.content(), kit.snapshot.own_place().unwrap_or(usize::MAX));
        let mut legend = json!({});
        let mut spell = |terrain: u16, spare: char| {
            symbols.iter().filter(|(_, drawn)| **drawn == terrain).map(|(symbol, _)| *symbol).min().unwrap_or_else(
                || {
                    legend[spare.to_string()] =
                        json!(kit.swatches.get(usize::from(terrain)).map(|swatch| &swatch.look.likeness.id));
                    spare
                },
            )
        };
        let plain =
            spell(kit.swatch_of(&json!(self.terrain)).ok_or("The game has no terrain to cover a map with.")?, '_');
        let find = |is_wanted: fn(&Swatch) -> bool| kit.swatches.iter().position(is_wanted);
        let home = find(|swatch| swatch.is_decisive).or(find(|swatch| swatch.is_building));
        let home = home.map(|terrain| spell(terrain as u16, '@'));
        let first = Cell::new(1, (grid.height - 1) / 2);
        let homes = [first, grid.opposite(first)];
        for (side, cell) in sides.iter().zip(homes).filter(|_| home.is_some()) {
            table(scenario, "buildings")[format!("{side}-home")] = json!({"at": cell, "owner": side});
        }
        let symbol = |cell: Cell| {
            [home.filter(|_| homes.contains(&cell)).unwrap_or(plain), if cell.x + 1 == grid.width { '\n' } else { ' ' }]
        };
        map["rows"] = grid.cells().flat_map(symbol).collect::<String>().into();
        if legend != json!({}) {
            map["legend"] = legend;
        }
        Ok(map)
    }
}

/// Of the types that a faction fields and that can enter the terrain, one that takes buildings, or the cheapest ship.
fn recruit<'a>(kit: &'a Kit, faction: Option<&str>, terrain: Option<u16>) -> Option<&'a PieceType> {
    let roster = faction.and_then(|id| kit.snapshot.value(&EntryId::new(FACTIONS, id), &["roster".into()]));
    let roster = roster.as_ref().and_then(Json::as_array).filter(|roster| !roster.is_empty());
    let is_fit = |stock: &&PieceType| match (&kit.engine, terrain) {
        _ if roster.is_some_and(|roster| roster.iter().all(|id| id != stock.id())) => false,
        (Engine::Ground(hand), Some(terrain)) => hand.can_enter(stock.id(), terrain),
        _ => true,
    };
    let is_drawn = matches!(kit.engine, Engine::Ground(_));
    kit.stock.iter().filter(is_fit).min_by_key(|stock| if is_drawn { !stock.captures as i64 } else { stock.points })
}

impl Sketch {
    /// The edit that gives the scenario a copy of its map, which no other scenario has.
    pub fn own_map(&self) -> Option<Edit> {
        let (scenario, map, snapshot) = (self.scenario()?, self.map()?, &self.kit.snapshot);
        let id = snapshot.free_id(MAPS, &format!("{}-map", bare(&scenario.id)));
        let naming = Edit::Set(vec![(scenario.field(&["map"]), format!("{}:{id}", snapshot.own()?).into())]);
        let edits = vec![Edit::Duplicate { entry: map.clone(), id }, naming];
        Some(Edit::Together { label: format!("Copy {}", snapshot.title(map)), edits })
    }
}
