//! The map: its edges, its terrain and what that does to lines of fire.

use battle::board::Hex;
use content::Text;
use content::number::Fixed;
use content::pack::Name;
use foldhash::HashMap;

use super::kinds::{BlocksFire, Terrain};

#[derive(Clone)]
pub struct Ground {
    pub id: Name,
    pub name: Text,
    pub terrain: Terrain,
    pub cells: Vec<Hex>,
}

#[derive(Clone, Default)]
pub struct Chart {
    pub width: i32,
    pub height: i32,
    /// One for each type of terrain that is on the map.
    pub grounds: Vec<Ground>,
    cells: HashMap<Hex, usize>,
}

impl Chart {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, ..Self::default() }
    }

    pub fn contains(&self, hex: Hex) -> bool {
        (2 * hex.q + hex.r).abs() <= self.width && 2 * hex.r.abs() <= self.height
    }

    /// Fills the hexes round `centre`, or gives the first that is off the map or already filled.
    pub fn add(&mut self, id: &Name, name: Text, terrain: &Terrain, centre: Hex) -> Result<(), Hex> {
        if let Some(hex) = [centre]
            .into_iter()
            .chain(centre.within(terrain.radius))
            .find(|&hex| !self.contains(hex) || self.cells.contains_key(&hex))
        {
            return Err(hex);
        }
        self.fill(id, name, terrain, centre);
        Ok(())
    }

    /// Empties the hexes round `centre`.
    pub fn clear(&mut self, centre: Hex, radius: i32) {
        for hex in centre.within(radius) {
            self.cells.remove(&hex);
        }
        self.grounds.iter_mut().for_each(|ground| ground.cells.retain(|hex| hex.distance(centre) > radius));
    }

    /// Fills those of the hexes round `centre` that are on the map. They must be empty.
    pub fn fill(&mut self, id: &Name, name: Text, terrain: &Terrain, centre: Hex) {
        let hexes: Vec<Hex> = centre.within(terrain.radius).filter(|&hex| self.contains(hex)).collect();
        let ground = self.grounds.iter().position(|ground| ground.id == *id).unwrap_or_else(|| {
            self.grounds.push(Ground { id: id.clone(), name, terrain: terrain.clone(), cells: Vec::new() });
            self.grounds.len() - 1
        });
        self.cells.extend(hexes.iter().map(|&hex| (hex, ground)));
        self.grounds[ground].cells.extend(hexes);
    }

    pub fn is_empty(&self) -> bool {
        self.grounds.is_empty()
    }

    pub fn ground(&self, hex: Hex) -> Option<&Ground> {
        if self.is_empty() { None } else { self.cells.get(&hex).map(|&ground| &self.grounds[ground]) }
    }

    pub fn terrain(&self, hex: Hex) -> Option<&Terrain> {
        self.ground(hex).map(|ground| &ground.terrain)
    }

    /// What entering a hex multiplies the move cost by, or `None` if no ship can.
    pub fn cost(&self, hex: Hex) -> Option<Fixed> {
        match self.terrain(hex) {
            _ if !self.contains(hex) => None,
            Some(terrain) => terrain.passable.then_some(terrain.move_cost_multiplier),
            None => Some(Fixed::ONE),
        }
    }

    fn blocks(&self, hex: Hex) -> BlocksFire {
        self.terrain(hex).map_or(BlocksFire::Never, |terrain| terrain.blocks_fire)
    }

    /// Whether a ship there can neither fire nor be fired on.
    pub fn smothers(&self, hex: Hex) -> bool {
        self.blocks(hex) == BlocksFire::InOutThrough
    }

    /// Whether no terrain blocks the line.
    pub fn is_clear(&self, from: Hex, to: Hex) -> bool {
        let is_inside = self.blocks(from) == BlocksFire::ThroughFromOutside;
        let lets_through = |hex| match self.blocks(hex) {
            BlocksFire::Never => true,
            BlocksFire::ThroughFromOutside => is_inside,
            BlocksFire::Through | BlocksFire::InOutThrough => false,
        };
        self.is_empty() || (!self.smothers(from) && !self.smothers(to) && from.between(to).all(lets_through))
    }

    /// Whether the line is clear, and short enough for the terrain at its ends.
    pub fn is_visible(&self, from: Hex, to: Hex) -> bool {
        let allows =
            |hex| self.terrain(hex).and_then(|terrain| terrain.visibility).is_none_or(|most| from.distance(to) <= most);
        self.is_empty() || (allows(from) && allows(to) && self.is_clear(from, to))
    }

    /// What the terrain at the two ends adds to a roll to hit. It counts once.
    pub fn to_hit(&self, from: Hex, to: Hex) -> Fixed {
        let modifiers = [from, to].into_iter().filter_map(|hex| self.terrain(hex)).map(|terrain| terrain.to_hit);
        modifiers.filter(|modifier| *modifier != Fixed::ZERO).min().unwrap_or_default()
    }

    pub fn disables_shields(&self, hex: Hex) -> bool {
        self.terrain(hex).is_some_and(|terrain| terrain.disables_shields)
    }
}
