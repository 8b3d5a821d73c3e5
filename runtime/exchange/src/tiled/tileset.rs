//! What a map's tilesets say of their tiles.

use std::collections::BTreeMap;
use std::path::Path;

use content::pack::yaml::Node;

use super::geometry::Pixel;
use super::project::{Holder, Project};
use super::{attribute, class_of, items, number, read_beside};
use crate::json::JsonReader;
use crate::tree::Fields;

/// The four highest bits of a tile's id say how it is flipped and turned. The lowest of them is only for hexes.
pub const ID_BITS: u32 = 0x0FFF_FFFF;

/// How a mapping, and a game, may know a tile.
#[derive(Clone, Default)]
pub struct Tile {
    /// `tile SET/NUMBER`, and then `tile SET/NAME` if it has a name.
    pub keys: Vec<String>,
    /// What it is called, the most telling first.
    pub names: Vec<String>,
    /// Its properties, for an object that is drawn with it.
    pub node: Node,
    pub picture: Picture,
}

/// How a tile is drawn.
#[derive(Clone, Copy, smart_default::SmartDefault)]
pub struct Picture {
    /// `None` if its tileset does not say.
    pub size: Option<Pixel>,
    /// The point of it that an object's place gives, as shares of its width and height.
    #[default([0.0, 1.0])]
    pub anchor: Pixel,
    /// Whether a tile layer draws it at the size of a cell.
    pub fits_cell: bool,
    offset: Pixel,
    keeps_shape: bool,
}

impl Picture {
    fn of(set: &Node) -> Self {
        let alignment = attribute(set, "objectalignment").filter(|name| *name != "unspecified").unwrap_or("bottomleft");
        let share = |[start, end]: [&str; 2]| match () {
            () if alignment.contains(start) => 0.0,
            () if alignment.contains(end) => 1.0,
            () => 0.5,
        };
        Self {
            size: size_of(set, ["tilewidth", "tileheight"]),
            anchor: [["left", "right"], ["top", "bottom"]].map(share),
            fits_cell: attribute(set, "tilerendersize") == Some("grid"),
            offset: ["x", "y"].map(|key| set.get("tileoffset").and_then(|offset| number(offset, key)).unwrap_or(0.0)),
            keeps_shape: attribute(set, "fillmode") == Some("preserve-aspect-fit"),
        }
    }

    /// Its tileset's drawing offset, which grows with the size that it is drawn at.
    pub fn shift(&self, drawn: Pixel) -> Pixel {
        let scale = [0, 1].map(|i| drawn[i] / self.size.unwrap_or(drawn)[i]);
        [0, 1].map(|i| self.offset[i] * if self.keeps_shape { scale[0].min(scale[1]) } else { scale[i] })
    }
}

fn size_of(node: &Node, keys: [&str; 2]) -> Option<Pixel> {
    let [width, height] = keys.map(|key| number(node, key).filter(|size| *size > 0.0));
    Some([width?, height?])
}

struct Tileset {
    first: u32,
    name: String,
    picture: Picture,
    tiles: BTreeMap<u32, (Vec<String>, Node)>,
}

#[derive(Default)]
pub struct Tilesets(Vec<Tileset>);

fn stem(file: &str) -> String {
    Path::new(&file.replace('\\', "/")).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Numbers in a list, or between commas.
fn numbers(node: Option<&Node>) -> Vec<usize> {
    let parts = node.map_or(&[][..], Node::one_or_many).iter().filter_map(Node::text).flat_map(|text| text.split(','));
    parts.filter_map(|part| part.trim().parse().ok()).collect()
}

/// The name that most of a tile's corners and edges have.
fn commonest<'n>(marks: impl Iterator<Item = &'n Node>) -> Option<String> {
    let names: Vec<Option<&str>> = marks.take(8).map(|mark| attribute(mark, "name")).collect();
    names.iter().max_by_key(|name| names.iter().filter(|other| other == name).count())?.map(str::to_owned)
}

/// The terrain that a brush paints a tile as. Before Tiled 1.5, edges and corners had colours of their own, and XML
/// held a tile's as one hexadecimal number.
fn painted(brush: &Node, tile: &Node) -> Option<String> {
    let packed = attribute(tile, "wangid").and_then(|id| usize::from_str_radix(id.strip_prefix("0x")?, 16).ok());
    let marks = packed.map_or_else(|| numbers(tile.get("wangid")), |id| (0..8).map(|i| (id >> (4 * i)) & 15).collect());
    let colour =
        |(mark, older): (usize, &str)| brush.get("colors").or(brush.get(older))?.items().get(mark.checked_sub(1)?);
    commonest(marks.into_iter().zip(["edgecolors", "cornercolors"].into_iter().cycle()).filter_map(colour))
}

/// The tiles that a tileset says anything of. Before Tiled 1.2, JSON held them in an object, and their properties in
/// another.
fn described(set: &Node) -> BTreeMap<u32, Node> {
    let keyed = |key: &str| {
        let pairs = set.get(key).map_or(&[][..], Node::pairs).iter();
        pairs.filter_map(|pair| Some((pair.key.parse::<u32>().ok()?, pair.value.clone())))
    };
    let listed = items(set, "tiles").iter().map(|tile| (number(tile, "id").unwrap_or(0.0) as u32, tile.clone()));
    let mut tiles: BTreeMap<u32, Node> = listed.chain(keyed("tiles")).collect();
    for (id, properties) in keyed("tileproperties") {
        let tile = tiles.entry(id).or_default();
        *tile = Fields(tile.pairs().to_vec()).with("properties", properties).at(tile.span);
    }
    tiles
}

impl Tilesets {
    /// `map` is a map or an object's template, in the file `file`.
    pub fn read(reader: &mut JsonReader<'_>, project: &Project, map: &Node, file: &Path) -> Self {
        let listed = items(map, "tilesets").iter().chain(map.get("tileset"));
        let mut sets: Vec<Tileset> = listed.map(|listed| Tileset::read(reader, project, listed, file)).collect();
        sets.sort_by_key(|set| set.first);
        Self(sets)
    }

    pub fn tile(&self, id: u32) -> Tile {
        let set = self.0.iter().rfind(|set| set.first <= id & ID_BITS);
        let (set_name, number) = set.map_or(("", id & ID_BITS), |set| (&set.name, (id & ID_BITS) - set.first));
        let (names, node) = set.and_then(|set| set.tiles.get(&number)).cloned().unwrap_or_default();
        let labels = [number.to_string()].into_iter().chain(names.first().cloned());
        let mut picture = set.map(|set| set.picture).unwrap_or_default();
        picture.size =
            size_of(&node, ["width", "height"]).or(size_of(&node, ["imagewidth", "imageheight"])).or(picture.size);
        Tile { keys: labels.map(|label| format!("tile {set_name}/{label}")).collect(), names, node, picture }
    }

    /// The names of all their tiles.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.iter().flat_map(|set| set.tiles.values().flat_map(|(names, _)| names))
    }
}

impl Tileset {
    fn read(reader: &mut JsonReader<'_>, project: &Project, listed: &Node, file: &Path) -> Self {
        let external = listed
            .get("source")
            .and_then(|source| read_beside(reader, source, file, "its tiles are known only by number"));
        let set = external.as_ref().map_or(listed, |(_, root)| root);
        let name =
            attribute(set, "name").map(str::to_owned).or(attribute(listed, "source").map(stem)).unwrap_or_default();
        let mut tiles: BTreeMap<u32, (Vec<String>, Node)> = BTreeMap::new();
        for (id, tile) in described(set) {
            let said = [project.property(Holder::Tile, &[&tile], "terrain"), class_of(&tile)];
            let corners = numbers(tile.get("terrain")).into_iter().filter_map(|mark| items(set, "terrains").get(mark));
            let names = said.into_iter().flatten().map(str::to_owned).chain(commonest(corners));
            let names = names.chain(attribute(&tile, "image").map(stem)).filter(|name| !name.is_empty()).collect();
            tiles.insert(id, (names, tile));
        }
        for brush in items(set, "wangsets") {
            for tile in items(brush, "wangtiles") {
                tiles.entry(number(tile, "tileid").unwrap_or(0.0) as u32).or_default().0.extend(painted(brush, tile));
            }
        }
        Self { first: number(listed, "firstgid").unwrap_or(1.0) as u32, name, picture: Picture::of(set), tiles }
    }
}
