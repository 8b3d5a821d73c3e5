//! A scenario's units and buildings as they start, with all that is wrong with where they are put.

use std::collections::{HashMap, HashSet};

use battle::board::Cell;
use battle::story::stem;
use battle::{Ids, PieceId, SideId, side_letter};
use content::diagnostic::{Code, Diagnostic, Help, suggestion, with_article};
use content::limits::PIECES;
use content::pack::Name;
use content::{Attachments, Content, Entry};

use super::buildings::Building;
use super::catalogue::{Catalogue, Design};
use super::chart::Chart;
use super::kinds::{Domain, Scenario, Side, Terrain, UnitPlacement};
use super::unit::{MOST_SIDES, NEUTRAL, Post, Unit};

/// Why a unit cannot start in a cell.
pub enum Objection {
    /// The unit with this index is there.
    Occupied(PieceId),
    /// It would be stored in its side's building.
    Inside(String),
    Terrain(String),
}

pub struct StartingForces<'a> {
    content: &'a Content,
    catalogue: &'a Catalogue,
    entry: &'a Entry,
    scenario: &'a Scenario,
    teams: battle::Teams,
    /// The map, with the scenario's own terrain.
    pub chart: Chart,
    /// Each with the specials that the scenario gives it.
    pub units: Vec<(Unit, &'a Attachments)>,
    /// Those that the scenario lists, in reading order.
    pub buildings: Vec<Building>,
    pub problems: Vec<Diagnostic>,
    ids: HashSet<Name>,
    fielded: HashMap<Cell, Vec<PieceId>>,
}

impl<'a> StartingForces<'a> {
    pub fn new(
        content: &'a Content,
        catalogue: &'a Catalogue,
        entry: &'a Entry,
        scenario: &'a Scenario,
        chart: Chart,
    ) -> Self {
        let (units, buildings, problems, ids, fielded) = Default::default();
        let mut forces = Self {
            content,
            catalogue,
            entry,
            scenario,
            teams: scenario.teams(),
            chart,
            units,
            buildings,
            problems,
            ids,
            fielded,
        };
        let placed = scenario.sides.values().flat_map(|side| side.pieces.values().map(|placement| &placement.recruit));
        let recruits = placed.chain(scenario.buildings.values().flat_map(|building| building.stored.values()));
        if recruits.map(|recruit| recruit.count as usize).sum::<usize>() > PIECES {
            forces.complain(
                Code::Limit,
                &["sides"],
                format!("this scenario is over the limit of {PIECES} pieces"),
                None,
            );
            return forces;
        }
        forces.lay_terrain();
        forces.list_buildings();
        let sides = || SideId::each(scenario.sides.iter().take(MOST_SIDES));
        let placed: Vec<_> = sides().map(|(index, (key, side))| forces.place_side(index, key, side)).collect();
        for ((index, (key, side)), placed) in sides().zip(placed) {
            forces.deploy_side(index, key, side, &placed);
            forces.embark_side(key, side, &placed);
        }
        forces.fill_buildings();
        forces.number_units();
        forces
    }

    fn complain(&mut self, code: Code, path: &[&str], message: String, help: Option<Help>) {
        self.problems.push(Diagnostic::error(code, message).at(self.content.place(self.entry, path)).maybe_help(help));
    }

    fn terrain(&self, cell: Cell) -> &'a Terrain {
        self.catalogue.terrain(self.chart.grounds[cell])
    }

    fn terrain_name(&self, cell: Cell) -> String {
        self.catalogue.grounds[usize::from(self.chart.grounds[cell])].name.to_lowercase()
    }

    fn design(&self, unit: PieceId) -> &'a Design {
        &self.catalogue.designs[self.units[unit].0.derived.design]
    }

    fn on_map(&mut self, at: [i32; 2], path: &[&str]) -> Option<Cell> {
        let (cell, grid) = (Cell::from(at), self.chart.grid);
        if !grid.contains(cell) {
            let help =
                format!("cells are `[column, row]`, from [0, 0] to {}", Cell::new(grid.width - 1, grid.height - 1));
            self.complain(Code::BadPlacement, path, format!("{cell} is off the map"), Some(help.into()));
        }
        grid.contains(cell).then_some(cell)
    }

    fn lay_terrain(&mut self) {
        for (key, feature) in &self.scenario.terrain {
            let cell = self.on_map(feature.at, &["terrain", key, "at"]);
            if let Some((cell, ground)) = cell.zip(self.catalogue.ground(&feature.terrain)) {
                self.chart.grounds[cell] = ground;
            }
        }
    }

    fn list_buildings(&mut self) {
        let (sides, mut taken) = (&self.scenario.sides, HashSet::new());
        for (key, holding) in &self.scenario.buildings {
            let owner = holding
                .owner
                .as_ref()
                .and_then(|owner| sides.get_index_of(owner))
                .filter(|&side| side < MOST_SIDES)
                .map(SideId);
            if let Some(unknown) = holding.owner.as_ref().filter(|owner| !sides.contains_key(*owner)) {
                let help = suggestion(unknown, sides.keys());
                self.complain(
                    Code::UnknownReference,
                    &["buildings", key, "owner"],
                    format!("there is no side `{unknown}`"),
                    help,
                );
            }
            let path = ["buildings", key, "at"];
            let Some(at) = self.on_map(holding.at, &path) else { continue };
            if !self.terrain(at).building {
                let nearest = self.chart.grid.within(at, 3).filter(|&cell| self.terrain(cell).building);
                let nearest = nearest.min_by_key(|&cell| self.chart.grid.distance(at, cell));
                let help = nearest.map(|cell| format!("there is {} at {cell}", with_article(&self.terrain_name(cell))));
                self.complain(
                    Code::BadPlacement,
                    &path,
                    format!("{at} is {}, not a building", self.terrain_name(at)),
                    help.map(Help::from),
                );
            } else if !taken.insert(at) {
                self.complain(Code::BadPlacement, &path, format!("the building at {at} is listed twice"), None);
            } else {
                let is_decisive = holding.decisive.unwrap_or(self.terrain(at).decisive && owner.is_some());
                self.buildings.push(Building { at, owner, is_decisive, ..Building::default() });
            }
        }
        self.buildings.sort_by_key(|building| building.at);
    }

    fn owner(&self, cell: Cell) -> Option<SideId> {
        self.buildings[self.buildings.binary_search_by_key(&cell, |building| building.at).ok()?].owner
    }

    /// Adds the units of one entry, in no place yet, and gives their indices.
    pub fn recruit(&mut self, side: SideId, key: &Name, recruit: &'a UnitPlacement, path: &[&str]) -> Ids<PieceId> {
        let first = self.units.len();
        let Some((index, kind, design)) = self.catalogue.designs.get_full(&*recruit.unit) else {
            return PieceId::all(0);
        };
        let highest = self.scenario.rules.0.experience.highest();
        for (field, value, most) in
            [("strength", recruit.strength.unwrap_or(0), design.strength), ("experience", recruit.experience, highest)]
        {
            if value > most {
                let message = format!("the {field} of `{key}` is {value}, and can be at most {most}");
                self.complain(Code::OutOfRange, &[path, &[field]].concat(), message, None);
            }
        }
        let mut numbers = 1..;
        for _ in 0..recruit.count {
            let plain = Name::from_iter([side_letter(side), "-", key]);
            let numbered = numbers.by_ref().map(|number| Name::from(format!("{plain}-{number}")));
            let id = (recruit.count == 1)
                .then(|| plain.clone())
                .into_iter()
                .chain(numbered)
                .find(|id| !self.ids.contains(id));
            let mut unit = Unit::new(id.unwrap_or_default(), kind, (index, design), side, Cell::default());
            (unit.strength, unit.experience) = (recruit.strength.unwrap_or(design.strength), recruit.experience);
            unit.label = recruit.name.clone().unwrap_or(unit.label);
            self.ids.insert(unit.id.clone());
            self.units.push((unit, &recruit.specials));
        }
        (first..self.units.len()).map(PieceId)
    }

    /// Why a unit could not have ended a move in a cell.
    pub fn objection(&self, unit: PieceId, cell: Cell) -> Option<Objection> {
        let (recruit, rules, terrain) = (&self.units[unit].0, &self.scenario.rules.0.movement, self.terrain(cell));
        let passage = |unit| self.design(unit).passages[usize::from(self.chart.grounds[cell])];
        let others = self.fielded.get(&cell).map_or(&[][..], Vec::as_slice);
        let (is_owned, name) = (self.owner(cell) == Some(recruit.side), || self.terrain_name(cell));
        let is_full = (rules.stack > 0 && others.len() >= rules.stack as usize)
            || (passage(unit).holds_one && others.iter().any(|&other| passage(other).holds_one));
        let enemy = others.iter().find(|&&other| self.teams.is_enemy(recruit.side, self.units[other].0.side));
        let hovers = rules.aircraft_stop_anywhere && recruit.derived.domain == Domain::Air;
        Some(match enemy.or(others.first().filter(|_| is_full)) {
            Some(&other) => Objection::Occupied(other),
            None if passage(unit).cost == 0 => Objection::Terrain(format!("it cannot enter {}", name())),
            None if is_owned && terrain.stores => Objection::Inside(format!("it would be inside that {}", name())),
            None if !passage(unit).door.admits(&self.teams, recruit.side, self.owner(cell).unwrap_or(NEUTRAL))
                || (!is_owned && terrain.guarded && !hovers) =>
            {
                Objection::Terrain(format!("its side does not own that {}", name()))
            }
            None => return None,
        })
    }

    fn field(&mut self, unit: PieceId, cell: Cell) {
        self.units[unit].0.at = cell;
        self.fielded.entry(cell).or_default().push(unit);
    }

    /// Recruits a side's pieces, and fields those that have a cell. Gives the units of each piece.
    fn place_side(&mut self, index: SideId, side_key: &Name, side: &'a Side) -> Vec<Ids<PieceId>> {
        let mut placed = Vec::new();
        for (key, placement) in &side.pieces {
            let units = self.recruit(index, key, &placement.recruit, &["sides", side_key, "pieces", key]);
            placed.push(units.clone());
            let path = ["sides", side_key, "pieces", key, "at"];
            let Some(at) = placement.at.filter(|_| placement.aboard.is_none()).and_then(|at| self.on_map(at, &path))
            else {
                continue;
            };
            for unit in units {
                if let Some(objection) = self.objection(unit, at).filter(|_| !placement.anywhere) {
                    let objection = match objection {
                        Objection::Occupied(other) => format!("`{}` is there", self.units[other].0.id),
                        Objection::Inside(words) => format!("{words}, under `stored` of `buildings`"),
                        Objection::Terrain(words) => words,
                    };
                    let help = "choose another cell or, if you mean it, add `anywhere: true`";
                    self.complain(
                        Code::BadPlacement,
                        &path,
                        format!("`{key}` cannot stand at {at}: {objection}"),
                        Some(help.into()),
                    );
                }
                self.field(unit, at);
            }
        }
        placed
    }

    /// Fields the pieces without a cell round the side's base, or else its first building, its first
    /// unit or a corner.
    fn deploy_side(&mut self, index: SideId, side_key: &Name, side: &Side, placed: &[Ids<PieceId>]) {
        let loose =
            || side.pieces.iter().zip(placed).filter(|((_, piece), _)| piece.at.is_none() && piece.aboard.is_none());
        if loose().next().is_none() {
            return;
        }
        let (grid, owned) = (self.chart.grid, self.buildings.iter().filter(|building| building.owner == Some(index)));
        let (right, bottom) = (grid.width - 1, grid.height - 1);
        let corner = [[0, 0], [right, bottom], [right, 0], [0, bottom]][index.0 % 4];
        let first = side
            .pieces
            .values()
            .filter_map(|piece| piece.at.or(piece.near))
            .map(Cell::from)
            .find(|&cell| grid.contains(cell));
        let home = owned
            .min_by_key(|building| !building.is_decisive)
            .map(|building| building.at)
            .or(first)
            .unwrap_or(corner.into());
        let mut cells: Vec<Cell> = grid.cells().filter(|&cell| !self.terrain(cell).building).collect();
        let (mut searched, mut sorted_from) = (HashMap::<usize, usize>::new(), None);
        let mut units: Vec<_> = loose()
            .flat_map(|((key, recruit), units)| units.clone().map(move |unit| (key, recruit.near, unit)))
            .collect();
        units.sort_by_key(|(_, near, _)| near.is_none());
        for (key, near, unit) in units {
            let near = near.and_then(|near| self.on_map(near, &["sides", side_key, "pieces", key, "near"]));
            let centre = near.unwrap_or(home);
            if sorted_from.replace(centre) != Some(centre) {
                cells.sort_by_key(|&cell| (grid.distance(centre, cell), cell));
                searched.clear();
            }
            // No cell that one unit of a type has passed over will do for the next.
            let from = searched.entry(self.units[unit].0.derived.design).or_default();
            *from += cells[*from..]
                .iter()
                .take_while(|&&cell| self.fielded.contains_key(&cell) || self.objection(unit, cell).is_some())
                .count();
            match cells.get(*from) {
                Some(&cell) => self.field(unit, cell),
                None => self.complain(
                    Code::BadPlacement,
                    &["sides", side_key, "pieces", key],
                    format!("the map has no free cell that `{key}` can stand on"),
                    None,
                ),
            }
        }
    }

    fn embark_side(&mut self, side_key: &Name, side: &Side, placed: &[Ids<PieceId>]) {
        for ((key, placement), units) in side.pieces.iter().zip(placed) {
            let Some(name) = &placement.aboard else { continue };
            let path = ["sides", side_key, "pieces", key, "aboard"];
            let Some((place, _, holder)) = side.pieces.get_full(name) else {
                self.complain(
                    Code::UnknownReference,
                    &path,
                    format!("this side has no piece `{name}`"),
                    suggestion(name, side.pieces.keys()),
                );
                continue;
            };
            for unit in units.clone() {
                let has_room =
                    |carrier: &PieceId| self.units[*carrier].0.derived.load < self.design(*carrier).stats.slots;
                let objection = match placed[place].clone().find(has_room) {
                    _ if holder.aboard.is_some() => "that is a passenger itself",
                    Some(carrier) if placement.anywhere || self.design(carrier).carries(self.design(unit), true) => {
                        self.units[carrier].0.derived.load += 1;
                        (self.units[unit].0.at, self.units[unit].0.post) =
                            (self.units[carrier].0.at, Post::Carried(carrier));
                        continue;
                    }
                    Some(_) => "that does not carry such units",
                    None => "that has no room",
                };
                self.complain(
                    Code::BadPlacement,
                    &path,
                    format!("`{key}` cannot be aboard `{name}`: {objection}"),
                    None,
                );
            }
        }
    }

    fn fill_buildings(&mut self) {
        for (building, holding) in &self.scenario.buildings {
            let at = Cell::from(holding.at);
            let is_store = !self.chart.grid.contains(at) || self.terrain(at).stores || !self.terrain(at).building;
            if !holding.stored.is_empty() && !is_store && self.scenario.rules.0.buildings.only_stores_hold {
                let (message, help) = (
                    format!("{} does not store units", with_article(&self.terrain_name(at))),
                    "`rules.buildings.only-stores-hold` is on",
                );
                self.complain(Code::BadPlacement, &["buildings", building, "stored"], message, Some(help.into()));
            }
            for (key, recruit) in &holding.stored {
                for unit in self.recruit(
                    self.owner(at).unwrap_or(NEUTRAL),
                    key,
                    recruit,
                    &["buildings", building, "stored", key],
                ) {
                    (self.units[unit].0.at, self.units[unit].0.post) = (at, Post::Stored(unit.0 as u32));
                }
            }
        }
    }

    /// Units that would be called alike get numbers. A neutral one may come to any side.
    fn number_units(&mut self) {
        // In fog that would count the others, so a unit has only the number that is in its id.
        if self.scenario.rules.0.fog.enabled {
            for (unit, _) in &mut self.units {
                let number = stem(&unit.id).and_then(|stem| unit.id.get(stem.len() + 1..));
                unit.label = number.map_or(unit.label.clone(), |number| format!("{} {number}", unit.label).into());
            }
            return;
        }
        let mut counts: HashMap<Name, [i32; MOST_SIDES + 1]> = HashMap::new();
        self.units.iter().for_each(|(unit, _)| counts.entry(unit.label.clone()).or_default()[unit.side] += 1);
        let mut given: HashMap<(Name, SideId), i32> = HashMap::new();
        for (unit, _) in &mut self.units {
            let counts = &counts[&unit.label];
            let highest = counts[..MOST_SIDES].iter().copied().max().unwrap_or(0);
            let (before, alike) = if unit.side == NEUTRAL { (highest, highest) } else { (0, counts[unit.side]) };
            let number = given.entry((unit.label.clone(), unit.side)).or_insert(before);
            *number += 1;
            if alike + counts[NEUTRAL] > 1 {
                unit.label = format!("{} {number}", unit.label).into();
            }
        }
    }
}
