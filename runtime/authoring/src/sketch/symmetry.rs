//! Mirrors and turns of a map. Each keeps every distance, so that a symmetric map is a fair one.

use battle::board::{Hex, Layout};

use super::Lattice;

/// Where else a stroke is painted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// Nowhere.
    #[default]
    None,
    /// In a mirror down the middle.
    LeftRight,
    /// In a mirror across the middle.
    TopBottom,
    /// In both mirrors.
    FourWays,
    /// Half way round the centre.
    HalfTurn,
    /// A third and two thirds of the way round, on hexes.
    ThirdTurns,
    /// At each quarter of the way round, on a square of squares.
    QuarterTurns,
}

impl Symmetry {
    /// In the order to offer them.
    pub const ALL: [Self; 7] = [
        Self::None,
        Self::LeftRight,
        Self::TopBottom,
        Self::FourWays,
        Self::HalfTurn,
        Self::ThirdTurns,
        Self::QuarterTurns,
    ];

    /// Whether a map's cells have it.
    pub fn suits(self, lattice: Lattice) -> bool {
        let is_hex = matches!(lattice.layout, None | Some(Layout::Hex));
        match self {
            Self::ThirdTurns => is_hex,
            Self::QuarterTurns => !is_hex && lattice.width == lattice.height,
            _ => true,
        }
    }

    /// The cell itself and then its images, some of which may be off the map or the same.
    pub fn images(self, lattice: Lattice, cell: [i32; 2]) -> Vec<[i32; 2]> {
        let Lattice { layout, width, height } = lattice;
        // Columns of hexes are staggered, so their mirror runs through a column and never between two.
        let across = |[x, y]: [i32; 2]| match layout {
            None => [-x - y, y],
            Some(Layout::Hex) => [((width - 1) & !1) - x, y],
            Some(_) => [width - 1 - x, y],
        };
        let down = |[x, y]: [i32; 2]| match layout {
            None => [x + y, -y],
            Some(Layout::Hex) => [x, height - 1 - y - (x & 1)],
            Some(_) => [x, height - 1 - y],
        };
        let third = |[x, y]: [i32; 2]| match layout {
            None => [-x - y, x],
            Some(_) => {
                let (column, row) = (width / 2, height / 2 - width / 4);
                let (q, r) = (x - column, y - (x >> 1) - row);
                [column - q - r, row + q + ((column - q - r) >> 1)]
            }
        };
        let quarter = |[x, y]: [i32; 2]| [width - 1 - y, x];
        match self {
            _ if !self.suits(lattice) => vec![cell],
            Self::None => vec![cell],
            Self::LeftRight => vec![cell, across(cell)],
            Self::TopBottom => vec![cell, down(cell)],
            Self::FourWays => vec![cell, across(cell), down(cell), across(down(cell))],
            Self::HalfTurn if layout.is_some() && width % 2 == 0 => {
                vec![cell, [width - 1 - cell[0], height - 1 - cell[1]]]
            }
            Self::HalfTurn => vec![cell, across(down(cell))],
            Self::ThirdTurns => vec![cell, third(cell), third(third(cell))],
            Self::QuarterTurns => std::iter::successors(Some(cell), |&cell| Some(quarter(cell))).take(4).collect(),
        }
    }

    /// The cells and their images, as far as they are on the map. Each comes once.
    pub fn spread(self, lattice: Lattice, cells: impl IntoIterator<Item = [i32; 2]>) -> Vec<[i32; 2]> {
        let mut seen = foldhash::HashSet::default();
        let all = cells.into_iter().flat_map(|cell| self.images(lattice, cell));
        all.filter(|&cell| lattice.contains(cell) && seen.insert(cell)).collect()
    }

    /// A ship's facing in each image.
    pub(super) fn facings(self, lattice: Lattice, facing: i32) -> Vec<i32> {
        let ahead = self.images(lattice, Hex::default().step(facing.into()).into());
        ahead.into_iter().map(|ahead| Hex::default().bearing(ahead.into()).unwrap_or_default().into()).collect()
    }
}
