//! A map's objects: where each stands, what it is, and the scenario that they make.

use std::collections::HashMap;
use std::path::Path;

use indexmap::IndexMap;

use super::geometry::{Geometry, Projection, Spot};
use super::layers::Object;
use super::mapping::Mapping;
use super::tileset::{Tile, Tilesets};
use super::{attribute, class_of, items, number, property, read_beside};
use crate::content::Entry;
use crate::diagnostic::Span;
use crate::exchange::json::Reader;
use crate::exchange::tree::{Fields, Numbering, list, plain, text};
use crate::pack::to_kebab;
use crate::pack::yaml::Node;

/// An object, or a tile that stands for a piece.
pub struct Thing<'n> {
    pub spot: Spot,
    pub span: Span,
    /// As a tile's.
    pub keys: Vec<String>,
    pub names: Vec<String>,
    /// Whose properties it has, the nearest first: itself, its template and its tile.
    sources: Vec<Node>,
    /// Its layer, then the groups that this is in, then the map.
    layers: Vec<&'n Node>,
}

impl<'n> Thing<'n> {
    pub fn of_tile(spot: Spot, span: Span, tile: Tile) -> Self {
        Self { spot, span, keys: tile.keys, names: tile.names, sources: vec![tile.node], layers: Vec::new() }
    }

    pub fn all(
        reader: &mut Reader<'_>,
        objects: Vec<Object<'n>>,
        tilesets: &Tilesets,
        geometry: Geometry,
        file: &Path,
    ) -> Vec<Self> {
        let mut templates: HashMap<String, Option<(Node, Option<Tile>)>> = HashMap::new();
        let thing = |Object { node, layers }: Object<'n>| {
            let template = node.get("template").zip(attribute(node, "template")).and_then(|(source, name)| {
                let read = || {
                    let (path, root) =
                        read_beside(reader, source, file, "objects that use it have only what the map says")?;
                    let object = root.get("object").or(items(&root, "objects").first())?.clone();
                    let mut quiet = Reader { diagnostics: &mut Vec::new(), ..*reader };
                    let tile =
                        number(&object, "gid").map(|id| Tilesets::read(&mut quiet, &root, &path).tile(id as u32));
                    Some((object, tile))
                };
                templates.entry(name.to_owned()).or_insert_with(read).clone()
            });
            let (model, model_tile) = template.unzip();
            let tile = number(node, "gid").map(|id| tilesets.tile(id as u32)).or(model_tile.flatten());
            let mut sources: Vec<Node> = [node.clone()].into_iter().chain(model).collect();
            let spot = geometry.spot_at(middle(&sources, tile.is_some(), &layers));
            let said = sources.iter().filter_map(|source| property(source, "type")?.text()).map(|name| name.as_str());
            let mut names: Vec<String> = said.chain(sources.iter().filter_map(class_of)).map(str::to_owned).collect();
            let own_name = sources.iter().find_map(|source| attribute(source, "name")).map(str::to_owned);
            let mut keys: Vec<String> = names.iter().chain(&own_name).map(|name| format!("object {name}")).collect();
            if let Some(tile) = tile {
                keys.extend(tile.keys.into_iter().rev());
                names.extend(tile.names);
                sources.push(tile.node);
            }
            names.extend(own_name);
            Self { spot, span: node.span, keys, names, sources, layers }
        };
        objects.into_iter().map(thing).collect()
    }

    fn property(&self, name: &str) -> Option<&str> {
        self.sources
            .iter()
            .chain(self.layers.iter().copied())
            .find_map(|source| Some(property(source, name)?.text()?.as_str()))
    }

    /// What its property `side` says, or else the name of its layer.
    fn side(&self) -> Option<&str> {
        self.property("side")
            .or(self.property("owner"))
            .or(self.layers.first().and_then(|layer| attribute(layer, "name")))
    }
}

/// In the map's pixels. A tile stands on its place, and any other shape hangs from it.
fn middle(sources: &[Node], is_tile: bool, layers: &[&Node]) -> [f64; 2] {
    let figure = |key: &str| sources.iter().find_map(|source| number(source, key)).unwrap_or(0.0);
    let outline = sources.iter().find_map(|source| source.get("polygon").or(source.get("polyline"))).map(Node::items);
    let [across, down] = match outline.filter(|points| !points.is_empty()) {
        Some(points) => ["x", "y"]
            .map(|key| points.iter().filter_map(|point| number(point, key)).sum::<f64>() / points.len() as f64),
        None => [figure("width") / 2.0, figure("height") / if is_tile { -2.0 } else { 2.0 }],
    };
    let (sine, cosine) = figure("rotation").to_radians().sin_cos();
    let offset = |key| layers.iter().filter_map(|layer| number(layer, key)).sum::<f64>();
    [
        figure("x") + offset("offsetx") + across * cosine - down * sine,
        figure("y") + offset("offsety") + across * sine + down * cosine,
    ]
}

pub fn cell(spot: Spot, span: Span) -> Node {
    list(spot.map(|figure| plain(figure, span)), span)
}

/// What is placed on a map, by side.
pub struct Forces<'t, 'a> {
    pub pieces: Vec<(&'t Thing<'t>, &'a Entry)>,
    pub buildings: Vec<&'t Thing<'t>>,
}

impl Forces<'_, '_> {
    /// The `sides` and `buildings` of a scenario, or `None` unless at least two sides have pieces.
    pub fn scenario(
        &self,
        reader: &Reader<'_>,
        mapping: &Mapping<'_>,
        kind: &str,
        projection: &Projection,
        span: Span,
    ) -> Option<Fields> {
        let content = reader.content;
        let placement = ["sides", "", "pieces", ""]
            .iter()
            .try_fold(content.kind("scenarios")?.outline(), |outline, key| outline.child(key, None, content))?;
        let mut sides: IndexMap<&str, (Fields, Fields, Numbering)> = IndexMap::new();
        for (thing, entry) in &self.pieces {
            let (name, span) = (thing.side().unwrap_or(""), thing.span);
            let (side, pieces, numbering) = sides.entry(name).or_default();
            if pieces.0.is_empty() {
                let faction = mapping.entry("factions", thing.property("faction").unwrap_or(name));
                let faction = faction.map(|entry| reader.id_of("factions", entry, span));
                side.add("name", (!name.is_ascii()).then(|| text(name, span)));
                side.add("faction", faction.or(thing.property("faction").map(|unknown| text(unknown, span))));
            }
            let mut piece = Fields::default().with("type", reader.id_of(kind, entry, span));
            piece.add("at", cell(projection.place(thing.spot), span));
            let own_name = thing
                .sources
                .first()
                .and_then(|own| attribute(own, "name"))
                .filter(|name| thing.names.first().is_some_and(|first| first != name));
            for field in placement.fields(content).filter(|field| !matches!(*field, "type" | "at")) {
                let value = thing
                    .sources
                    .iter()
                    .find_map(|source| property(source, field)?.text())
                    .map(|value| plain(value, span));
                piece.add(field, value.or(own_name.filter(|_| field == "name").map(|name| text(name, span))));
            }
            pieces.add(&numbering.next(entry.bare_id()), piece.at(span));
        }
        let mut keys: Vec<String> = Vec::new();
        for (name, number) in sides.keys().zip(1..) {
            let key = Some(to_kebab(name)).filter(|key| key.starts_with(char::is_alphabetic) && !keys.contains(key));
            keys.push(key.unwrap_or(format!("side-{number}")));
        }
        let (mut buildings, mut numbering) = (Fields::default(), Numbering::default());
        for thing in &self.buildings {
            let owner = thing.side().and_then(|side| keys.get(sides.get_index_of(side)?));
            let holding = |owner: &String| {
                Fields::default()
                    .with("at", cell(projection.place(thing.spot), thing.span))
                    .with("owner", text(owner, thing.span))
            };
            buildings.add(&numbering.next("building"), owner.map(|owner| holding(owner).at(thing.span)));
        }
        let listed = keys.iter().zip(sides.into_values()).fold(Fields::default(), |all, (key, (side, pieces, _))| {
            all.with(key, side.with("pieces", pieces.at(span)).at(span))
        });
        (keys.len() >= 2)
            .then(|| Fields::default().with("sides", listed.at(span)).with("buildings", buildings.unless_empty(span)))
    }
}
