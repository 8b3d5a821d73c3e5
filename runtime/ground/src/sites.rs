//! Where a side's package stands in the compensated opening.

use std::cmp::Reverse;

use battle::SideId;
use battle::board::Cell;
use content::text;

use super::Battle;

impl Battle {
    /// The cells of each of two sides, or why the scenario has none.
    pub(super) fn sites(&self) -> Result<[Vec<Cell>; 2], content::Text> {
        if self.setup.sides.len() != 2 {
            return Err(text!("it is for two sides"));
        }
        let home = |side: SideId| {
            let mut owned = self.state.buildings.iter().filter(|building| building.owner == Some(side));
            let base = owned.find(|building| building.is_decisive);
            base.map(|building| building.at)
                .ok_or_else(|| text!("{side} has no base", side = self.setup.sides[side].name))
        };
        let homes = [home(SideId(0))?, home(SideId(1))?];
        let fit = [SideId(0), SideId(1)].map(|side| self.fit_sites(side, homes[side], homes[side.other()]));
        let mut sites = fit.clone();
        if self.is_symmetric() {
            sites[0].retain(|&site| fit[1].contains(&self.grid().opposite(site)));
            sites[1] = sites[0].iter().map(|&site| self.grid().opposite(site)).collect();
        }
        for (index, side) in SideId::each(&self.setup.sides).filter(|(_, side)| !side.sites.is_empty()) {
            let is_bad =
                |(place, site): &(usize, &Cell)| !fit[index].contains(site) || side.sites[..*place].contains(site);
            if let Some((_, site)) = side.sites.iter().enumerate().find(is_bad) {
                return Err(text!(
                    "{side}'s site {site} is listed twice, or is not a free cell near its base",
                    side = side.name
                ));
            }
            sites[index].clone_from(&side.sites);
        }
        let count = sites[0].len().min(sites[1].len()).min(self.rules().opening.max_sites as usize);
        sites.iter_mut().for_each(|sites| sites.truncate(count));
        if count == 0 { Err("a side has no free cell near its base".into()) } else { Ok(sites) }
    }

    /// The cells that qualify, the best first.
    fn fit_sites(&self, side: SideId, home: Cell, enemy_home: Cell) -> Vec<Cell> {
        let (grid, rules) = (self.grid(), &self.rules().opening);
        let is_open = |cell: &Cell| {
            let tile = &self.field.tiles[*cell];
            let mut chassis =
                rules.site_chassis.iter().filter_map(|chassis| self.setup.catalogue.passages.get(&**chassis));
            grid.distance(home, *cell) <= rules.site_distance
                && chassis.all(|passages| passages[usize::from(tile.ground)].cost > 0)
                && !self.holds_enemy_of(side, *cell)
                && (!self.terrain(*cell).building || tile.is_owned_by(side))
        };
        let mut reached = indexmap::IndexSet::from([home]);
        let mut next = 0;
        while let Some(&cell) = reached.get_index(next) {
            reached.extend(grid.neighbours(cell).filter(is_open));
            next += 1;
        }
        let qualifies = |cell: &Cell| {
            self.field.tiles[*cell].sides == 0
                && !self.terrain(*cell).building
                && grid.neighbours(*cell).all(|next| !self.holds_enemy_of(side, next))
                && grid.distance(home, *cell) < grid.distance(enemy_home, *cell)
        };
        let mut sites: Vec<Cell> = reached.into_iter().filter(qualifies).collect();
        sites.sort_by_key(|&site| (grid.distance(home, site), Reverse(grid.distance(enemy_home, site)), site));
        sites
    }

    /// Whether the whole position maps onto itself with the two sides swapped.
    fn is_symmetric(&self) -> bool {
        let grid = self.grid();
        let position = |is_swapped: bool| {
            let cell = |cell| if is_swapped { grid.opposite(cell) } else { cell };
            let side = |side: SideId| if is_swapped && side.0 < 2 { side.other() } else { side };
            let units = self.living().map(|(_, unit)| {
                (cell(unit.at), side(unit.side), &unit.kind, unit.strength, unit.experience, unit.is_fielded())
            });
            let buildings = self.state.buildings.iter().map(|building| (cell(building.at), building.owner.map(side)));
            let (mut units, mut buildings) = (units.collect::<Vec<_>>(), buildings.collect::<Vec<_>>());
            units.sort_unstable();
            buildings.sort_unstable();
            (units, buildings)
        };
        grid.cells().all(|cell| self.field.tiles[cell].ground == self.field.tiles[grid.opposite(cell)].ground)
            && position(false) == position(true)
    }
}
