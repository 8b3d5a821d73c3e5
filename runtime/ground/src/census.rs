//! What a game's maps are made of, and who can fight on it. The lab draws its arena from this.

use std::collections::BTreeSet;

use battle::board::Layout;
use content::Content;
use content::pack::Name;

use super::catalogue::{Catalogue, Design, UNEXPLORED};
use super::chart::{Chart, Drawing};
use super::kinds::Scenario;

pub struct Census {
    /// That of the first scenario.
    pub layout: Layout,
    /// All but buildings, the commonest first.
    pub terrain: Vec<TerrainUse>,
    /// The units that can move and attack, and are not there to carry others.
    pub fighters: BTreeSet<Name>,
}

pub struct TerrainUse {
    pub id: Name,
    /// On the maps of all scenarios.
    pub cells: usize,
    /// The units that can enter it.
    pub open_to: BTreeSet<Name>,
}

impl Census {
    pub fn of(content: &Content) -> Self {
        let catalogue = Catalogue::new(content);
        let (mut cells, mut layout) = (vec![0; catalogue.grounds.len()], None);
        for scenario in content.all::<Scenario>() {
            let drawing = Drawing::of_scenario(content, scenario.entry, scenario.fields);
            let Some(chart) = drawing.and_then(|rows| Chart::read(content, &catalogue, rows).ok()) else { continue };
            layout.get_or_insert(chart.grid.layout);
            chart.grid.cells().for_each(|cell| cells[usize::from(chart.grounds[cell])] += 1);
        }
        let units = |test: &dyn Fn(&Design) -> bool| {
            catalogue.designs.iter().filter(|(_, design)| test(design)).map(|(id, _)| id.clone()).collect()
        };
        let grounds = catalogue.grounds.iter().enumerate().skip(usize::from(UNEXPLORED) + 1);
        let mut terrain: Vec<TerrainUse> = grounds
            .filter(|(_, (_, ground))| !ground.terrain.building)
            .map(|(place, (id, _))| TerrainUse {
                id: id.clone(),
                cells: cells[place],
                open_to: units(&|design| design.passages[place].cost > 0),
            })
            .collect();
        terrain.sort_by_key(|terrain| std::cmp::Reverse(terrain.cells));
        let fighters = units(&|Design { stats, .. }| stats.movement > 0 && stats.slots == 0 && stats.attack != [0; 2]);
        Self { layout: layout.unwrap_or_default(), terrain, fighters }
    }
}
