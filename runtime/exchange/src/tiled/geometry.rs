//! Where Tiled's cells are, and which of ours each becomes.

/// Column and row.
pub type TiledCell = [i32; 2];
/// Across and down.
pub type Pixel = [f64; 2];

#[derive(Clone, Copy)]
pub struct Stagger {
    /// 0 if every other column is half a cell lower, and 1 if every other row is half a cell to the right.
    pub axis: usize,
    /// 1 if those are the odd ones, and 0 if the even.
    pub parity: i32,
    /// In pixels.
    pub side: f64,
}

#[derive(Clone, Copy)]
pub struct Geometry {
    /// A tile's width and height, in pixels.
    pub size: Pixel,
    /// `None` for squares.
    pub stagger: Option<Stagger>,
}

impl Stagger {
    /// How far a line of hexes is moved along itself, in cells.
    fn shift(self, line: i32) -> f64 {
        if line & 1 == self.parity { 0.5 } else { 0.0 }
    }
}

impl Geometry {
    /// Tiled lays hexes out on whole pixels. From version 1.10.1 it rounds down only each half of a hex, and before
    /// that it first made the size even.
    pub fn of_hexes(size: Pixel, stagger: Stagger, version: &[u32]) -> Self {
        let is_early = version < [1, 10, 1].as_slice();
        let rounded = |along: usize| {
            let side = if along == stagger.axis { stagger.side } else { 0.0 };
            let whole = size[along] - if is_early { size[along] % 2.0 } else { 0.0 };
            (((whole - side) / 2.0).trunc() * 2.0 + side).max(1.0)
        };
        Self { size: [0, 1].map(rounded), stagger: Some(stagger) }
    }

    pub fn middle_of(&self, spot: TiledCell) -> Pixel {
        [0, 1].map(|along| {
            let (place, size) = (f64::from(spot[along]), self.size[along]);
            match self.stagger {
                Some(stagger) if along == stagger.axis => place * (size + stagger.side) / 2.0 + size / 2.0,
                Some(stagger) => (place + stagger.shift(spot[stagger.axis]) + 0.5) * size,
                None => (place + 0.5) * size,
            }
        })
    }

    /// The cell that a pixel is in.
    pub fn spot_at(&self, pixel: Pixel) -> TiledCell {
        let whole = |place: f64| place.floor().clamp(-1e6, 1e6) as i32;
        let Some(stagger @ Stagger { axis, side, .. }) = self.stagger else {
            return [0, 1].map(|along| whole(pixel[along] / self.size[along]));
        };
        let (breadth, depth) = (self.size[axis], self.size[1 - axis]);
        let candidate = |line: i32| {
            let place = whole(pixel[1 - axis] / depth - stagger.shift(line));
            let spot = if axis == 0 { [line, place] } else { [place, line] };
            let away = [axis, 1 - axis].map(|along| (pixel[along] - self.middle_of(spot)[along]).abs());
            // This is the same all along a hex's slanting sides, however squat the hex is.
            (away[0] + away[1] * (breadth - side) / depth, spot)
        };
        let line = whole(pixel[axis] * 2.0 / (breadth + side));
        let (near, before) = (candidate(line), candidate(line - 1));
        if near.0 <= before.0 { near.1 } else { before.1 }
    }
}

/// Takes Tiled's cells to those of a board, so that any two that touch there touch here. A map whose hexes point the
/// other way is given a quarter turn, and nothing is mirrored.
pub struct Projection {
    turn: fn(TiledCell) -> TiledCell,
    /// Of the staggered rows, for a board whose hexes are `[q, r]`.
    slant: Option<i32>,
    origin: TiledCell,
    /// As the board's map gives it.
    pub size: [i32; 2],
    pub is_turned: bool,
}

fn corners(turn: fn(TiledCell) -> TiledCell, [first, last]: [TiledCell; 2]) -> [TiledCell; 2] {
    let (a, b) = (turn(first), turn(last));
    [[a[0].min(b[0]), a[1].min(b[1])], [a[0].max(b[0]), a[1].max(b[1])]]
}

impl Projection {
    /// Onto squares, or onto flat-topped hexes whose odd columns are lower. If the first column is a low one, an
    /// empty one goes before it.
    pub fn onto_rows(stagger: Option<Stagger>, bounds: [TiledCell; 2]) -> Self {
        let is_turned = stagger.is_some_and(|stagger| stagger.axis == 1);
        let turn: fn(TiledCell) -> TiledCell = if is_turned { |[x, y]| [-y, x] } else { |spot| spot };
        let [mut origin, last] = corners(turn, bounds);
        origin[0] -= i32::from(stagger.is_some_and(|stagger| origin[0] & 1 == stagger.parity));
        Self { turn, slant: None, origin, size: [0, 1].map(|along| last[along] - origin[along] + 1), is_turned }
    }

    /// Onto pointy-topped hexes round `[0, 0]`.
    pub fn onto_axes(stagger: Stagger, bounds: [TiledCell; 2]) -> Self {
        let is_turned = stagger.axis == 0;
        let turn: fn(TiledCell) -> TiledCell = if is_turned { |[x, y]| [y, -x] } else { |spot| spot };
        let [first, last] = corners(turn, bounds);
        let middle = [0, 1].map(|along| (first[along] + last[along]) >> 1);
        let size = [0, 1].map(|along| 2 * (last[along] - middle[along]).max(1) + 1);
        Self { turn, slant: Some(stagger.parity), origin: slanted(middle, stagger.parity), size, is_turned }
    }

    pub fn place(&self, spot: TiledCell) -> TiledCell {
        let spot = (self.turn)(spot);
        let [x, y] = self.slant.map_or(spot, |parity| slanted(spot, parity));
        [x - self.origin[0], y - self.origin[1]]
    }
}

fn slanted([x, y]: TiledCell, parity: i32) -> TiledCell {
    [x - ((y + 1 - parity) >> 1), y]
}
