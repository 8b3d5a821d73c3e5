//! Straight lines between the cells of a grid.

use super::{Cell, Grid, Hex, Layout};

impl Grid {
    /// For each step of a line between its ends, the cell that it is in, twice, or the two whose edge it is on. Either
    /// may be just off the map. The line back has the same steps.
    pub fn steps_between(&self, from: Cell, to: Cell) -> impl Iterator<Item = [Cell; 2]> + use<> {
        let (layout, length) = (self.layout, self.distance(from, to));
        let (across, down) = (to.x - from.x, to.y - from.y);
        let axial = |cell: Cell| Hex::new(cell.x, cell.y - (cell.x >> 1));
        (1..length).map(move |step| {
            // A half is rounded up with a `bias` of 0, and down with 1.
            let nearest = |total: i32, bias: i32| (2 * total * step + length - bias).div_euclid(2 * length);
            match layout {
                Layout::Hex => axial(from).part_way(axial(to), step).map(|it| Cell::new(it.q, it.r + (it.q >> 1))),
                Layout::Square => {
                    [0, 1].map(|bias| Cell::new(from.x + nearest(across, bias), from.y + nearest(down, bias)))
                }
                Layout::Orthogonal => [0, 1]
                    .map(|bias| nearest(across, bias))
                    .map(|x| Cell::new(from.x + x, from.y + down.signum() * (step - x.abs()))),
            }
        })
    }

    /// The middle of a cell, in units that are the same across and down.
    pub fn middle(&self, Cell { x, y }: Cell) -> [i64; 2] {
        match self.layout {
            Layout::Hex => [i64::from(x) * 1732, i64::from(2 * y + (x & 1)) * 1000],
            Layout::Square | Layout::Orthogonal => [x, y].map(|along| i64::from(along) * 1000),
        }
    }

    /// The cells beside one that lie less than 45 degrees off the way to another.
    pub fn toward(&self, from: Cell, to: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (grid, start) = (*self, self.middle(from));
        let way = move |cell: Cell| [0, 1].map(|axis| grid.middle(cell)[axis] - start[axis]);
        let [x, y] = way(to);
        self.neighbours(from).filter(move |&next| {
            let [across, down] = way(next);
            x * across + y * down > (x * down - y * across).abs()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(layout: Layout) -> Grid {
        Grid { layout, width: 7, height: 6 }
    }

    fn steps(grid: Grid, from: Cell, to: Cell) -> Vec<[Cell; 2]> {
        grid.steps_between(from, to).map(|[a, b]| [a.min(b), a.max(b)]).collect()
    }

    #[test]
    fn a_line_is_a_shortest_way_and_the_same_in_both_directions() {
        for grid in [Layout::Hex, Layout::Square, Layout::Orthogonal].map(grid) {
            for (from, to) in grid.cells().flat_map(|from| grid.cells().map(move |to| (from, to))) {
                let (there, length) = (steps(grid, from, to), grid.distance(from, to));
                assert!(there.iter().eq(steps(grid, to, from).iter().rev()), "{from} to {to}");
                assert_eq!(there.len() as i32, (length - 1).max(0));
                for (step, cell) in (1..).zip(there).flat_map(|(step, cells)| cells.map(|cell| (step, cell))) {
                    assert_eq!((grid.distance(from, cell), grid.distance(cell, to)), (step, length - step));
                }
            }
        }
    }

    #[test]
    fn a_line_along_an_edge_has_the_cells_on_both_sides() {
        let line = |layout, to: [i32; 2]| steps(grid(layout), [0, 1].into(), to.into());
        let pair = |a: [i32; 2], b: [i32; 2]| [Cell::from(a), b.into()];
        assert_eq!(line(Layout::Hex, [2, 1]), [pair([1, 0], [1, 1])]);
        assert_eq!(line(Layout::Square, [2, 2]), [pair([1, 1], [1, 2])]);
        assert_eq!(line(Layout::Square, [3, 2]), [pair([1, 1], [1, 1]), pair([2, 2], [2, 2])]);
        assert_eq!(line(Layout::Orthogonal, [1, 2]), [pair([1, 1], [0, 2])]);
    }
}
