//! Where Tiled's cells are, and which of ours each becomes.

/// Column and row.
pub type Spot = [i32; 2];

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
    pub size: [f64; 2],
    /// `None` for squares.
    pub stagger: Option<Stagger>,
}

impl Geometry {
    /// The cell that a pixel is in.
    pub fn spot_at(&self, pixel: [f64; 2]) -> Spot {
        let whole = |place: f64| place.floor().clamp(-1e6, 1e6) as i32;
        let Some(Stagger { axis, parity, side }) = self.stagger else {
            return [0, 1].map(|along| whole(pixel[along] / self.size[along]));
        };
        let (pitch, depth) = ((self.size[axis] + side) / 2.0, self.size[1 - axis]);
        let candidate = |line: i32| {
            let shift = if line & 1 == parity { 0.5 } else { 0.0 };
            let place = whole(pixel[1 - axis] / depth - shift);
            let across = pixel[axis] - (f64::from(line) * pitch + self.size[axis] / 2.0);
            let along = pixel[1 - axis] - (f64::from(place) + shift + 0.5) * depth;
            (across.hypot(along), if axis == 0 { [line, place] } else { [place, line] })
        };
        let line = whole(pixel[axis] / pitch);
        let (near, before) = (candidate(line), candidate(line - 1));
        if near.0 <= before.0 { near.1 } else { before.1 }
    }
}

/// Takes Tiled's cells to those of a board, so that any two that touch there touch here. A map whose hexes point the
/// other way is given a quarter turn, and nothing is mirrored.
pub struct Projection {
    turn: fn(Spot) -> Spot,
    /// Of the staggered rows, for a board whose hexes are `[q, r]`.
    slant: Option<i32>,
    origin: Spot,
    /// As the board's map gives it.
    pub size: [i32; 2],
    pub is_turned: bool,
}

fn corners(turn: fn(Spot) -> Spot, [first, last]: [Spot; 2]) -> [Spot; 2] {
    let (a, b) = (turn(first), turn(last));
    [[a[0].min(b[0]), a[1].min(b[1])], [a[0].max(b[0]), a[1].max(b[1])]]
}

impl Projection {
    /// Onto squares, or onto flat-topped hexes whose odd columns are lower. If the first column is a low one, an
    /// empty one goes before it.
    pub fn onto_rows(stagger: Option<Stagger>, bounds: [Spot; 2]) -> Self {
        let is_turned = stagger.is_some_and(|stagger| stagger.axis == 1);
        let turn: fn(Spot) -> Spot = if is_turned { |[x, y]| [-y, x] } else { |spot| spot };
        let [mut origin, last] = corners(turn, bounds);
        origin[0] -= i32::from(stagger.is_some_and(|stagger| origin[0] & 1 == stagger.parity));
        Self { turn, slant: None, origin, size: [0, 1].map(|along| last[along] - origin[along] + 1), is_turned }
    }

    /// Onto pointy-topped hexes round `[0, 0]`.
    pub fn onto_axes(stagger: Stagger, bounds: [Spot; 2]) -> Self {
        let is_turned = stagger.axis == 0;
        let turn: fn(Spot) -> Spot = if is_turned { |[x, y]| [y, -x] } else { |spot| spot };
        let [first, last] = corners(turn, bounds);
        let middle = [0, 1].map(|along| (first[along] + last[along]) >> 1);
        let size = [0, 1].map(|along| 2 * (last[along] - middle[along]).max(1) + 1);
        Self { turn, slant: Some(stagger.parity), origin: slanted(middle, stagger.parity), size, is_turned }
    }

    pub fn place(&self, spot: Spot) -> Spot {
        let spot = (self.turn)(spot);
        let [x, y] = self.slant.map_or(spot, |parity| slanted(spot, parity));
        [x - self.origin[0], y - self.origin[1]]
    }
}

fn slanted([x, y]: Spot, parity: i32) -> Spot {
    [x - ((y + 1 - parity) >> 1), y]
}
