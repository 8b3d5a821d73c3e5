//! What a map's tilesets say of their tiles.

use std::collections::HashMap;
use std::path::Path;

use super::{attribute, class_of, items, number, property, read_beside};
use crate::exchange::json::Reader;
use crate::pack::yaml::Node;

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
}

struct Tileset {
    first: u32,
    name: String,
    tiles: HashMap<u32, (Vec<String>, Node)>,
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
fn commonest(marks: impl Iterator<Item = usize> + Clone, named: &[Node]) -> Option<String> {
    let most = marks.clone().take(8).max_by_key(|mark| marks.clone().take(8).filter(|other| other == mark).count())?;
    attribute(named.get(most)?, "name").map(str::to_owned)
}

impl Tilesets {
    /// `map` is a map or an object's template, in the file `file`.
    pub fn read(reader: &mut Reader<'_>, map: &Node, file: &Path) -> Self {
        let listed = items(map, "tilesets").iter().chain(map.get("tileset"));
        let mut sets: Vec<Tileset> = listed.map(|listed| Tileset::read(reader, listed, file)).collect();
        sets.sort_by_key(|set| set.first);
        Self(sets)
    }

    pub fn tile(&self, id: u32) -> Tile {
        let set = self.0.iter().rfind(|set| set.first <= id & ID_BITS);
        let (set_name, number) = set.map_or(("", id & ID_BITS), |set| (&set.name, (id & ID_BITS) - set.first));
        let (names, node) = set.and_then(|set| set.tiles.get(&number)).cloned().unwrap_or_default();
        let labels = [number.to_string()].into_iter().chain(names.first().cloned());
        Tile { keys: labels.map(|label| format!("tile {set_name}/{label}")).collect(), names, node }
    }

    /// The names of all their tiles.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.iter().flat_map(|set| {
            set.tiles.iter().collect::<std::collections::BTreeMap<_, _>>().into_values().flat_map(|(names, _)| names)
        })
    }
}

impl Tileset {
    fn read(reader: &mut Reader<'_>, listed: &Node, file: &Path) -> Self {
        let external = listed
            .get("source")
            .and_then(|source| read_beside(reader, source, file, "its tiles are known only by number"));
        let set = external.as_ref().map_or(listed, |(_, root)| root);
        let name =
            attribute(set, "name").map(str::to_owned).or(attribute(listed, "source").map(stem)).unwrap_or_default();
        let mut tiles: HashMap<u32, (Vec<String>, Node)> = HashMap::new();
        for tile in items(set, "tiles") {
            let said = [property(tile, "terrain").and_then(Node::text).map(|name| name.as_str()), class_of(tile)];
            let painted = commonest(numbers(tile.get("terrain")).into_iter(), items(set, "terrains"));
            let names =
                said.into_iter().flatten().map(str::to_owned).chain(painted).chain(attribute(tile, "image").map(stem));
            tiles.insert(
                number(tile, "id").unwrap_or(0.0) as u32,
                (names.filter(|name| !name.is_empty()).collect(), tile.clone()),
            );
        }
        for brush in items(set, "wangsets") {
            for tile in items(brush, "wangtiles") {
                let marks = numbers(tile.get("wangid")).into_iter().filter_map(|colour| colour.checked_sub(1));
                let id = number(tile, "tileid").unwrap_or(0.0) as u32;
                tiles.entry(id).or_default().0.extend(commonest(marks, items(brush, "colors")));
            }
        }
        Self { first: number(listed, "firstgid").unwrap_or(1.0) as u32, name, tiles }
    }
}
