//! What a change of height adds to a step.

use std::sync::Arc;

use super::kinds::Chassis;

#[derive(Clone, PartialEq)]
pub struct Climbing {
    cost: i32,
    most: i32,
    /// By ground. What is unexplored has none, and so is level with anything.
    heights: Arc<[Option<i32>]>,
}

impl Climbing {
    pub fn of(chassis: &Chassis, heights: Arc<[Option<i32>]>) -> Self {
        Self { cost: chassis.climb_cost.unwrap_or(1), most: chassis.max_climb.unwrap_or(i32::MAX), heights }
    }

    /// The points that a step from one ground to another costs more, unless it is too steep.
    pub fn toll(&self, from: u16, to: u16) -> Option<i32> {
        let heights = self.heights[usize::from(from)].zip(self.heights[usize::from(to)]);
        let rise = heights.map_or(0, |(from, to)| to - from);
        (rise.abs() <= self.most).then_some(rise.max(0) * self.cost)
    }
}
