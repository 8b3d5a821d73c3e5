//! Where Tiled draws a map's tiles and objects, and so which cells they are in.

use content::pack::yaml::Node;
use indexmap::IndexMap;

use super::geometry::{Geometry, Pixel, TiledCell};
use super::number;
use super::tileset::Picture;

/// How far a layer and the groups that it is in move what is drawn in it.
pub fn offset(layers: &[&Node]) -> Pixel {
    ["offsetx", "offsety"].map(|key| layers.iter().filter_map(|layer| number(layer, key)).sum())
}

/// How far from its cell a tile of a tile layer is drawn. Its picture stands on the cell's lower left corner, and one
/// that only overhangs the cell has not moved.
pub fn displacement(geometry: Geometry, picture: Picture, offset: Pixel) -> Pixel {
    let size = picture.size.filter(|_| !picture.fits_cell).unwrap_or(geometry.size);
    let shift = picture.shift(size);
    let spare = [size[0] - geometry.size[0], geometry.size[1] - size[1]];
    [0, 1].map(|i| offset[i] + 0f64.max(shift[i] + spare[i].min(0.0)).min(shift[i] + spare[i].max(0.0)))
}

/// The cells as they are seen, which is where most of the terrain is drawn.
#[derive(Clone, Copy)]
pub struct Ground {
    geometry: Geometry,
    origin: Pixel,
}

impl Ground {
    /// Takes the displacement of each of its tiles, from the bottom layer up.
    pub fn under(geometry: Geometry, displacements: impl Iterator<Item = Pixel>) -> Self {
        let mut counts: IndexMap<[u64; 2], usize> = IndexMap::new();
        displacements.for_each(|displacement| *counts.entry(displacement.map(f64::to_bits)).or_default() += 1);
        let commonest = counts.into_iter().rev().max_by_key(|(_, count)| *count);
        Self { geometry, origin: commonest.map_or([0.0; 2], |(bits, _)| bits.map(f64::from_bits)) }
    }

    /// The cell that a tile is drawn in. One that is moved by exactly half a cell is still in its own.
    pub fn tile(&self, spot: TiledCell, displacement: Pixel) -> TiledCell {
        if displacement == self.origin {
            return spot;
        }
        let middle = self.geometry.middle_of(spot);
        self.geometry.spot_at([0, 1].map(|i| middle[i] + (displacement[i] - self.origin[i]) * 0.9999))
    }

    /// The cell that an object's middle is drawn in. `sources` are the object and its template.
    pub fn object(&self, sources: &[Node], picture: Option<Picture>, layers: &[&Node]) -> TiledCell {
        let figure = |key: &str| sources.iter().find_map(|source| number(source, key)).unwrap_or(0.0);
        let size = [figure("width"), figure("height")];
        let [across, down] = match picture {
            Some(picture) => {
                let natural = picture.size.unwrap_or(self.geometry.size);
                let size = [0, 1].map(|i| if size[i] == 0.0 { natural[i] } else { size[i] });
                [0, 1].map(|i| size[i] * (0.5 - picture.anchor[i]) + picture.shift(size)[i])
            }
            None => sources.iter().find_map(|source| shape_middle(source, size)).unwrap_or(size.map(|side| side / 2.0)),
        };
        let (sine, cosine) = libm::sincos(figure("rotation").to_radians());
        let (place, offset) = ([figure("x"), figure("y")], offset(layers));
        let turned = [across * cosine - down * sine, across * sine + down * cosine];
        // Rounded, so that a quarter turn leaves a middle that is on a line exactly on it.
        self.geometry.spot_at([0, 1].map(|i| ((place[i] + offset[i] - self.origin[i] + turned[i]) * 1e4).round() / 1e4))
    }
}

/// From the object's place. `None` if it names no shape, and so is its template's or else a rectangle.
fn shape_middle(object: &Node, size: Pixel) -> Option<Pixel> {
    let is = |shape: &str| object.get(shape).is_some_and(|flag| flag.boolean() != Some(false));
    let corners = |shape: &str| -> Option<Vec<Pixel>> {
        let corner = |point| ["x", "y"].map(|key| number(point, key).unwrap_or(0.0));
        Some(object.get(shape)?.items().iter().map(corner).collect())
    };
    match (corners("polygon"), corners("polyline")) {
        (Some(corners), _) => middle_of_area(&corners).or_else(|| middle_of_line(&corners)),
        (_, Some(corners)) => middle_of_line(&corners),
        _ if is("point") => Some([0.0; 2]),
        _ => is("ellipse").then(|| size.map(|side| side / 2.0)),
    }
}

/// The mean of points that each have a weight. `None` if they weigh nothing in all.
fn weighted(points: impl Iterator<Item = (Pixel, f64)>) -> Option<Pixel> {
    let add = |(sum, total): (Pixel, f64), (point, weight): (Pixel, f64)| {
        ([0, 1].map(|i| sum[i] + point[i] * weight), total + weight)
    };
    let (sum, total) = points.fold(([0.0; 2], 0.0), add);
    (total.abs() > 1e-6).then(|| sum.map(|sum| sum / total))
}

fn middle_of_area(corners: &[Pixel]) -> Option<Pixel> {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    weighted(sides.map(|(a, b)| ([0, 1].map(|i| (a[i] + b[i]) / 3.0), a[0] * b[1] - b[0] * a[1])))
}

fn middle_of_line(corners: &[Pixel]) -> Option<Pixel> {
    let sides = corners.iter().zip(corners.iter().skip(1));
    weighted(sides.map(|(a, b)| ([0, 1].map(|i| (a[i] + b[i]) / 2.0), libm::hypot(a[0] - b[0], a[1] - b[1]))))
        .or(corners.first().copied())
}
