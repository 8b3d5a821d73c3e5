//! What terrain costs to enter, apart from any battle.

use content::Content;

use super::catalogue::{Catalogue, UNEXPLORED};

pub struct Costs(Catalogue);

impl Costs {
    pub fn of(content: &Content) -> Self {
        Self(Catalogue::new(content))
    }

    /// For each chassis, by its id, the points that it pays to enter a terrain. 0 if that is closed to it.
    pub fn of_terrain(&self, id: &str) -> Vec<(&str, u16)> {
        let Some(ground) = self.0.ground(id) else { return Vec::new() };
        self.0
            .passages
            .iter()
            .map(|(chassis, passages)| (chassis.as_str(), passages[usize::from(ground)].cost))
            .collect()
    }

    /// The id of the terrain that is open to a type of unit and does the least for it.
    pub fn plainest_for(&self, unit: &str) -> Option<&str> {
        let grounds =
            self.0.grounds.iter().zip(self.0.designs.get(unit)?.passages.iter()).skip(usize::from(UNEXPLORED) + 1);
        let open = grounds.filter(|(_, passage)| passage.cost > 0).map(|((id, ground), _)| (id, &ground.terrain));
        let plainest =
            open.min_by_key(|(_, it)| (it.building, it.blocks_fire, it.height.abs(), it.cover, it.defence.abs()));
        plainest.map(|(id, _)| id.as_str())
    }
}
