//! A map drawn in Tiled, as a pack's map and, if it has pieces, a scenario.

mod drawing;
mod geometry;
mod layers;
pub mod mapping;
mod objects;
mod placement;
mod project;
mod tileset;
pub mod xml;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use content::Definition;
use content::diagnostic::{Code, Diagnostic, Span, counted, quoted};
use content::limits::{FILE_BYTES, MAP_SIDE};
use content::pack::read_text;
use content::pack::yaml::Node;
use game::EngineKind;
use indexmap::IndexMap;
use platform::storage;

use self::drawing::{Cells, OUTSIDE};
use self::geometry::{Geometry, Projection, Stagger, TiledCell};
use self::layers::Layers;
use self::mapping::{EMPTY, Mapping, Meaning};
use self::objects::{Forces, MapObject};
use self::placement::{Ground, displacement};
use self::project::{Holder, Project};
use self::tileset::{Tile, Tilesets};
use super::json::{self, JsonReader};
use super::tree::{Converted, Fields, text};

/// The endings of a tileset, a template or a project.
const PARTS: [&str; 7] = ["tsx", "tsj", "tx", "tj", "xml", "json", project::ENDING];

pub fn is_its_format(root: &Node) -> bool {
    root.get("orientation").is_some() && root.get("tilewidth").is_some()
}

pub fn has_hexes(root: &Node) -> bool {
    attribute(root, "orientation") == Some("hexagonal")
}

fn attribute<'n>(node: &'n Node, key: &str) -> Option<&'n str> {
    node.get(key)?.text().map(|text| text.as_str()).filter(|text| !text.is_empty())
}

fn number(node: &Node, key: &str) -> Option<f64> {
    node.get(key)?.number().filter(|number| number.is_finite())
}

fn items<'n>(node: &'n Node, key: &str) -> &'n [Node] {
    node.get(key).map_or(&[], Node::items)
}

/// Tiled has called it `type`, then `class`, and then `type` again.
fn class_of(node: &Node) -> Option<&str> {
    attribute(node, "class").or(attribute(node, "type"))
}

/// Reads the file that `source` names. If it cannot be, the import goes on, and `loss` says at what cost.
fn read_beside(reader: &mut JsonReader<'_>, source: &Node, file: &Path, loss: &str) -> Option<(PathBuf, Node)> {
    let name = source.text()?.replace('\\', "/");
    let path = file.parent().unwrap_or(Path::new("")).join(&name);
    // On Windows, even to look at `//host/file` is to call that host.
    let is_part = !name.starts_with("//")
        && storage::is_file(&path)
        && path.extension().is_some_and(|ending| PARTS.iter().any(|part| ending.eq_ignore_ascii_case(part)));
    let text = is_part.then(|| read_text(&path, FILE_BYTES, &mut Vec::new()).ok()).flatten();
    let root = text.and_then(|text| json::parse_either(&text, &mut Vec::new()));
    if root.is_none() {
        let help = if is_part {
            "it is damaged; open it in Tiled, and save it again".into()
        } else {
            format!("it should be at `{}`", path.display())
        };
        reader.warn(source.span, format!("`{name}` cannot be read, so {loss}"), Some(help.into()));
    }
    Some((path, root?))
}

/// The names of its tiles, for choosing a game.
pub fn tile_names(reader: &mut JsonReader<'_>, root: &Node, file: &Path) -> Vec<String> {
    let project = Project::of(reader, root, file);
    Tilesets::read(reader, &project, root, file).names().cloned().collect()
}

fn geometry(reader: &mut JsonReader<'_>, root: &Node, is_fleet: bool) -> Option<Geometry> {
    let [width, height] = ["tilewidth", "tileheight"].map(|key| {
        let size = reader.required(root, key, "a map")?;
        reader.whole(size, key, 1, 100_000).map(f64::from)
    });
    let size = [width?, height?];
    let stagger = Stagger {
        axis: (attribute(root, "staggeraxis") != Some("x")).into(),
        parity: (attribute(root, "staggerindex") != Some("even")).into(),
        side: number(root, "hexsidelength").unwrap_or(0.0).max(0.0),
    };
    let version = attribute(root, "tiledversion").unwrap_or("").split('.').map_while(|part| part.parse().ok());
    let message = match (attribute(root, "orientation").unwrap_or(""), is_fleet) {
        ("hexagonal", _) => return Some(Geometry::of_hexes(size, stagger, &version.collect::<Vec<_>>())),
        ("orthogonal", false) => return Some(Geometry { size, stagger: None }),
        (other, true) => format!("fleets fight on hexes, and this map is {other}"),
        (other, false) => format!("this map is {other}, and only hexagonal and orthogonal maps can be imported"),
    };
    let problem =
        Diagnostic::error(Code::Unsupported, message).help("its orientation is under Map, Map Properties in Tiled");
    reader.report(root.get("orientation")?.span, problem)
}

/// The first and last of its cells. An infinite map has those that are drawn on.
fn bounds(reader: &mut JsonReader<'_>, root: &Node, drawn: impl Iterator<Item = TiledCell>) -> Option<[TiledCell; 2]> {
    if !matches!(attribute(root, "infinite"), Some("1" | "true")) {
        let [width, height] = ["width", "height"].map(|key| {
            let size = reader.required(root, key, "a map")?;
            reader.whole(size, key, 1, MAP_SIDE)
        });
        return Some([[0, 0], [width? - 1, height? - 1]]);
    }
    let grown = |[first, last]: [TiledCell; 2], [other, _]: [TiledCell; 2]| {
        [[0, 1].map(|i| first[i].min(other[i])), [0, 1].map(|i| last[i].max(other[i]))]
    };
    let bounds = drawn.map(|spot| [spot, spot]).reduce(grown);
    bounds.or_else(|| {
        reader.report(root.span, Diagnostic::error(Code::BadMap, "this map has no tiles in its visible layers"))
    })
}

/// The tiles and objects that mean nothing yet, by their keys in a mapping.
#[derive(Default)]
struct Unknown(IndexMap<String, (usize, TiledCell, Span)>);

impl Unknown {
    fn note(&mut self, key: &str, spot: TiledCell, span: Span) {
        match self.0.get_mut(key) {
            Some((count, ..)) => *count += 1,
            None => drop(self.0.insert(key.to_owned(), (1, spot, span))),
        }
    }

    /// Warns of them, and gives each key with a remark to find it by.
    fn report(mut self, reader: &mut JsonReader<'_>, file: &Path, fate: &str) -> Vec<(String, String)> {
        self.0.sort_by_cached_key(|key, _| {
            (
                key.starts_with("object "),
                key.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(),
                key.len(),
                key.clone(),
            )
        });
        for (noun, fate) in [("tile", fate), ("object", "such an object is left out")] {
            let own: Vec<_> = self
                .0
                .iter()
                .filter_map(|(key, (.., span))| Some((key.strip_prefix(noun)?.trim_start(), *span)))
                .collect();
            let Some(&(_, span)) = own.first() else { continue };
            let message = format!(
                "the game does not know {}, {}; {fate}",
                counted(own.len(), noun),
                quoted(own.iter().map(|(key, _)| key))
            );
            let help = format!(
                "say what they are in the pack's `{}`, or give them a class in Tiled, and import the map again",
                mapping::FILE
            );
            reader.warn(span, message, Some(help.into()));
        }
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let remark = |(key, (count, [x, y], _)): (String, (usize, TiledCell, Span))| {
            (key, format!("{} of {name}, one at {x}, {y}", counted(count, "cell")))
        };
        self.0.into_iter().map(remark).collect()
    }
}

pub fn convert(
    reader: &mut JsonReader<'_>,
    root: &Node,
    id: &str,
    file: &Path,
    engine: EngineKind,
) -> Option<Converted> {
    let (content, span, is_fleet) = (reader.content, root.span, engine == EngineKind::Fleet);
    let kind = match engine {
        EngineKind::Fleet => fleet::kinds::ShipType::KIND,
        EngineKind::Ground => ground::kinds::UnitType::KIND,
    };
    let (geometry, mut layers) = (geometry(reader, root, is_fleet)?, Layers::default());
    layers.read(reader, &[root])?;
    let project = Project::of(reader, root, file);
    let tilesets = Tilesets::read(reader, &project, root, file);
    let mapping = Mapping::read(content, kind, reader.diagnostics);
    let mut tiles: BTreeMap<u32, (Tile, Option<Meaning<'_>>)> = BTreeMap::new();
    for &(_, id) in layers.tiles.iter().flat_map(|layer| &layer.tiles) {
        tiles.entry(id).or_insert_with(|| {
            let tile = tilesets.tile(id);
            let meaning = mapping.meaning(&tile.keys, &tile.names);
            (tile, meaning)
        });
    }
    let laid = layers.tiles.iter().flat_map(|layer| {
        let (tiles, offset) = (&tiles, placement::offset(&layer.layers));
        layer.tiles.iter().filter_map(move |(spot, id)| {
            let (tile, meaning) = tiles.get(id)?;
            Some((*spot, displacement(geometry, tile.picture, offset), &layer.layers, tile, meaning))
        })
    });
    let is_terrain = |meaning: &Option<Meaning<'_>>| matches!(meaning, Some(Meaning::Terrain(_)));
    let has_terrain = tiles.values().any(|(_, meaning)| is_terrain(meaning));
    let terrain = laid.clone().filter(|(.., meaning)| is_terrain(meaning) || !has_terrain);
    let ground = Ground::under(geometry, terrain.map(|(_, displacement, ..)| displacement));
    let laid = laid.map(|(spot, moved, layers, tile, meaning)| (ground.tile(spot, moved), layers, tile, meaning));
    let [first, last] = bounds(reader, root, laid.clone().map(|(spot, ..)| spot))?;
    let projection = match geometry.stagger.filter(|_| is_fleet) {
        Some(stagger) => Projection::onto_axes(stagger, [first, last]),
        None => Projection::onto_rows(geometry.stagger, [first, last]),
    };
    if let [width, height] = projection.size
        && width.max(height) > MAP_SIDE
    {
        let message =
            format!("this map would be {width} by {height}, over the limit of {MAP_SIDE} by {MAP_SIDE} cells");
        return reader.report(span, Diagnostic::error(Code::Limit, message));
    }
    let is_inside = |spot: &TiledCell| (0..2).all(|along| (first[along]..=last[along]).contains(&spot[along]));
    let mut things = MapObject::all(reader, layers.objects, &project, &tilesets, ground, file);
    let (mut cells, mut unknown, mut lost) = (Cells::new(), Unknown::default(), Vec::new());
    for (spot, layers, tile, meaning) in laid {
        let span = layers.first().map_or(span, |layer| layer.span);
        match meaning {
            Some(Meaning::Ignored) => {}
            _ if !is_inside(&spot) => lost.extend(meaning.map(|_| span)),
            Some(Meaning::Terrain(terrain)) => drop(cells.insert(spot, (Some(*terrain), span))),
            Some(Meaning::Piece(_)) => {
                things.push(MapObject::of_tile(spot, span, tile.clone(), layers.clone(), &project))
            }
            None => {
                cells.entry(spot).or_insert((None, span));
                tile.keys.last().into_iter().for_each(|key| unknown.note(key, spot, span));
            }
        }
    }
    if let Some(&span) = lost.first() {
        reader.warn(span, format!("{} drawn off the map cannot be carried over", counted(lost.len(), "tile")), None);
    }
    let (mut forces, mut strays) = (Forces { pieces: Vec::new(), buildings: Vec::new() }, BTreeSet::new());
    for thing in &things {
        match (mapping.meaning(&thing.keys, &thing.names), thing.keys.first()) {
            (Some(Meaning::Ignored), _) => {}
            (Some(_), _) if !is_inside(&thing.spot) => {
                reader.warn(thing.span, "this object is off the map, and is left out".into(), None)
            }
            (Some(Meaning::Piece(entry)), _) => forces.pieces.push((thing, entry)),
            (Some(Meaning::Terrain(terrain)), _) => {
                cells.insert(thing.spot, (Some(terrain), thing.span));
                forces
                    .buildings
                    .extend(terrain.value().get("building").is_some_and(|is| is.is_true()).then_some(thing));
            }
            (None, Some(key)) => unknown.note(key, thing.spot, thing.span),
            (None, None) => drop(strays.insert((thing.span.start, thing.span.end))),
        }
    }
    if let Some(&(start, end)) = strays.first() {
        reader.warn(
            Span { start, end },
            format!("{} with no name, class or tile cannot be carried over", counted(strays.len(), "object")),
            None,
        );
    }

    let said = |field: &str| project.property(Holder::Map, &[root], field).map(|words| text(words, span));
    let named = Fields::default().with("name", said("name")).with("description", said("description"));
    let mut converted = Converted { is_turned: projection.is_turned, ..Converted::default() };
    let (drawing, fate) = if is_fleet {
        (drawing::features(reader, &cells, &projection, span), "such a tile is open space".to_owned())
    } else {
        let empty = if let Some(Meaning::Terrain(terrain)) = mapping.meaning(&[EMPTY.into()], &[]) {
            Some(terrain)
        } else {
            None
        };
        let (rows, has_outside) = drawing::rows(reader, &cells, empty, &projection, span);
        converted.terrain.add(
            OUTSIDE,
            (has_outside && mapping.entry("terrain", OUTSIDE).is_none()).then(|| drawing::outside(reader, span)),
        );
        converted
            .unmapped
            .extend(has_outside.then(|| (EMPTY.to_owned(), "without a terrain, nothing can enter them".to_owned())));
        let grid = Fields::default()
            .with("grid", geometry.stagger.is_none().then(|| said("grid").unwrap_or(text("square", span))));
        let stand_in = drawing::stand_in(reader).map_or(OUTSIDE, |entry| entry.bare_id());
        (Fields([grid.0, rows.0].concat()), format!("`{stand_in}` stands in, unless a known tile lies underneath"))
    };
    converted.unmapped.extend(unknown.report(reader, file, &fate));
    converted.maps.add(id, Fields([named.0.clone(), drawing.0].concat()).at(span));
    match (forces.scenario(reader, id, &mapping, kind, &projection, span), forces.pieces.first()) {
        (Some(sides), _) => {
            converted.scenarios.add(id, Fields([named.with("map", text(id, span)).0, sides.0].concat()).at(span))
        }
        (None, Some((piece, _))) => {
            let help = "put each side's pieces in an object layer named for it, or give each a property `side`";
            reader.warn(
                piece.span,
                "all the pieces are on one side, so no scenario is made of them".into(),
                Some(help.into()),
            );
        }
        (None, None) => {}
    }
    Some(converted)
}
