//! Emblems for a new faction to choose from. Each is white shapes on a disc of the side's colour.

/// Its corners, in a square that is 64 across. None has a dent, so that any painter can fill it.
pub type Polygon = &'static [[u8; 2]];

/// An emblem that comes with Sandtable.
#[derive(Clone, Copy)]
pub struct Emblem {
    /// What it shows.
    pub name: &'static str,
    /// Its shapes.
    pub polygons: &'static [Polygon],
}

impl Emblem {
    /// In the order to offer them.
    pub const ALL: [Self; 8] = [
        Self {
            name: "Star",
            polygons: &[&[[32, 11], [37, 32], [32, 53], [27, 32]], &[[11, 32], [32, 27], [53, 32], [32, 37]]],
        },
        Self {
            name: "Chevron",
            polygons: &[&[[32, 16], [32, 29], [16, 46], [16, 33]], &[[32, 16], [48, 33], [48, 46], [32, 29]]],
        },
        Self { name: "Shield", polygons: &[&[[19, 17], [45, 17], [45, 35], [32, 51], [19, 35]]] },
        Self {
            name: "Hive",
            polygons: &[
                &[[32, 13], [40, 17], [40, 26], [32, 30], [24, 26], [24, 17]],
                &[[22, 30], [30, 34], [30, 43], [22, 47], [14, 43], [14, 34]],
                &[[42, 30], [50, 34], [50, 43], [42, 47], [34, 43], [34, 34]],
            ],
        },
        Self {
            name: "Crown",
            polygons: &[
                &[[15, 21], [32, 44], [18, 44]],
                &[[32, 15], [42, 44], [22, 44]],
                &[[49, 21], [46, 44], [32, 44]],
            ],
        },
        Self { name: "Bolt", polygons: &[&[[38, 11], [34, 36], [19, 36]], &[[26, 53], [30, 28], [45, 28]]] },
        Self { name: "Hourglass", polygons: &[&[[19, 16], [45, 16], [32, 34]], &[[19, 48], [32, 30], [45, 48]]] },
        Self {
            name: "Claw",
            polygons: &[
                &[[24, 16], [23, 34], [15, 43], [17, 28]],
                &[[37, 13], [35, 36], [26, 51], [29, 29]],
                &[[48, 21], [46, 38], [38, 49], [41, 33]],
            ],
        },
    ];
    /// Of its disc, whose centre is the square's.
    pub const RADIUS: u8 = 28;

    /// The name of its file.
    pub fn file_name(self) -> String {
        format!("emblem-{}.svg", self.name.to_lowercase())
    }

    /// With magenta for the side's colour.
    pub fn svg(self) -> String {
        let corners = |polygon: &Polygon| polygon.iter().map(|[x, y]| format!("{x},{y}")).collect::<Vec<_>>().join(" ");
        let shapes =
            self.polygons.iter().map(|polygon| format!("  <polygon points=\"{}\" fill=\"#fff\"/>\n", corners(polygon)));
        let disc = format!(
            r##"<circle cx="32" cy="32" r="{}" fill="#ff00ff" stroke="#171c28" stroke-width="2"/>"##,
            Self::RADIUS
        );
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 64 64\">\n  {disc}\n{}</svg>\n",
            shapes.collect::<String>()
        )
    }
}
