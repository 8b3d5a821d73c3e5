//! The tiles and objects of a map's visible layers, from the bottom up.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use content::diagnostic::{Code, Diagnostic};
use content::limits::{FURTHEST_CELL, MAP_SIDE, TILES};
use content::pack::yaml::{Body, Node};

use super::geometry::TiledCell;
use super::tileset::ID_BITS;
use super::{attribute, items, number};
use crate::json::JsonReader;

pub struct Object<'n> {
    pub node: &'n Node,
    /// Its layer, then the groups that this is in, then the map.
    pub layers: Vec<&'n Node>,
}

pub struct TileLayer<'n> {
    /// Itself, then the groups that it is in, then the map.
    pub layers: Vec<&'n Node>,
    /// The id in each cell that has a tile.
    pub tiles: Vec<(TiledCell, u32)>,
}

#[derive(Default)]
pub struct Layers<'n> {
    pub tiles: Vec<TileLayer<'n>>,
    pub objects: Vec<Object<'n>>,
    cells_read: usize,
}

/// `None` if it does not say.
pub fn is_visible(node: &Node) -> Option<bool> {
    attribute(node, "visible").map(|flag| !matches!(flag, "0" | "false"))
}

impl<'n> Layers<'n> {
    /// `holders` starts with the map or group whose layers these are.
    pub fn read(&mut self, reader: &mut JsonReader<'_>, holders: &[&'n Node]) -> Option<()> {
        for layer in items(holders.first()?, "layers").iter().filter(|layer| is_visible(layer) != Some(false)) {
            let (layers, mut tiles) = ([&[layer], holders].concat(), Vec::new());
            self.objects.extend(items(layer, "objects").iter().map(|node| Object { node, layers: layers.clone() }));
            for block in items(layer, "chunks").iter().chain(layer.get("data").or(layer.get("tiles")).map(|_| layer)) {
                tiles.extend(self.read_tiles(reader, layer, block)?);
            }
            self.tiles.extend((!tiles.is_empty()).then(|| TileLayer { layers: layers.clone(), tiles }));
            self.read(reader, &layers)?;
        }
        Some(())
    }

    /// `block` is the layer, or one of its chunks.
    fn read_tiles(&mut self, reader: &mut JsonReader<'_>, layer: &Node, block: &Node) -> Option<Vec<(TiledCell, u32)>> {
        let mut whole = |key, least, most| block.get(key).map_or(Some(0), |node| reader.whole(node, key, least, most));
        let [x, y] = ["x", "y"].map(|key| whole(key, -FURTHEST_CELL, FURTHEST_CELL));
        let [width, height] = ["width", "height"].map(|key| whole(key, 0, MAP_SIDE));
        let (x, y, width, height) = (x?, y?, width?, height?);
        let (count, name) = ((width * height) as usize, attribute(layer, "name").unwrap_or(""));
        self.cells_read += count;
        if self.cells_read > TILES {
            return reader.report(
                block.span,
                Diagnostic::error(Code::Limit, format!("this map's layers are over the limit of {TILES} tiles in all")),
            );
        }
        let ids = ids(layer, block, count).and_then(|ids| match ids.len() {
            found if found == count => Ok(ids),
            found if found > count => Err(format!("it has more than the {width} by {height} tiles that it should")),
            found => Err(format!("it has {found} tiles, and should have {width} by {height}")),
        });
        let ids = match ids {
            Ok(ids) => ids,
            Err(cause) => {
                return reader.report(
                    block.span,
                    Diagnostic::error(Code::BadMap, format!("the layer `{name}` is damaged: {cause}")),
                );
            }
        };
        let tiles = (0..).zip(ids).map(|(place, id)| ([x + place % width, y + place / width], id & ID_BITS));
        Some(tiles.filter(|(_, id)| *id != 0).collect())
    }
}

/// It unpacks little more than `count` of them, whatever the data holds.
fn ids(layer: &Node, block: &Node, count: usize) -> Result<Vec<u32>, String> {
    let id = |text: &str| text.trim().parse::<u32>().map_err(|_| format!("`{:.20}` is not a tile's id", text.trim()));
    let Some(data) = block.get("data") else {
        return Ok(items(block, "tiles").iter().map(|tile| number(tile, "gid").unwrap_or(0.0) as u32).collect());
    };
    let text = match (&data.body, attribute(layer, "encoding")) {
        (Body::List(items), _) => return items.iter().map(|item| id(item.text().map_or("", |text| text))).collect(),
        (Body::Plain(text) | Body::Quoted(text), Some("base64")) => text,
        (Body::Plain(text) | Body::Quoted(text), Some("csv") | None) => {
            return text.trim().trim_end_matches(',').split(',').map(id).collect();
        }
        (_, encoding) => return Err(format!("Tiled has no encoding `{}` for data like this", encoding.unwrap_or(""))),
    };
    let packed = STANDARD
        .decode(text.split_whitespace().collect::<String>())
        .map_err(|cause| format!("it is not base64 ({cause})"))?;
    let packed = packed.as_slice();
    let unpacker: Box<dyn Read> = match attribute(layer, "compression") {
        None => Box::new(packed),
        Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(flate2::read::GzDecoder::new(packed)),
        Some("zstd") => Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(|cause| cause.to_string())?),
        Some(other) => return Err(format!("Tiled has no compression `{other}`")),
    };
    let mut bytes = Vec::new();
    unpacker.take(4 * (count as u64 + 1)).read_to_end(&mut bytes).map_err(|cause| cause.to_string())?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
