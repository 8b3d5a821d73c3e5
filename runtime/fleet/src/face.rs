//! The six faces of a ship.

use std::ops::{Index, IndexMut};

use battle::board::Direction;
use content::diagnostic::phrase;
use serde::{Deserialize, Serialize};

/// Kept as hexsides counter-clockwise from the bow. Packs number faces clockwise from front-left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(usize);

const NUMBERS: [i32; 6] = [2, 1, 6, 5, 4, 3];

impl Face {
    pub const BOW: Self = Self(0);
    pub const STERN: Self = Self(3);
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn numbered(number: i32) -> Option<Self> {
        NUMBERS.iter().position(|&other| other == number).map(Self)
    }

    /// The face that a ship shows in a direction. What is in its own hex is off the bow.
    pub fn toward(facing: Direction, bearing: Option<Direction>) -> Self {
        bearing.map_or(Self::BOW, |bearing| Self(facing.offset_to(bearing)))
    }

    pub fn number(self) -> i32 {
        NUMBERS[self.0]
    }

    /// Hexsides counter-clockwise from the bow.
    pub fn offset(self) -> i32 {
        self.0 as i32
    }

    pub fn is_beside_stern(self) -> bool {
        matches!(self.0, 2 | 4)
    }

    pub fn name(self) -> &'static str {
        phrase(["bow", "front-left", "rear-left", "stern", "rear-right", "front-right"])[self.0]
    }
}

/// A value for each face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PerFace<T>(pub [T; 6]);

impl<T> Index<Face> for PerFace<T> {
    type Output = T;
    fn index(&self, face: Face) -> &T {
        &self.0[face.0]
    }
}

impl<T> IndexMut<Face> for PerFace<T> {
    fn index_mut(&mut self, face: Face) -> &mut T {
        &mut self.0[face.0]
    }
}
