//! A map's objects: where each stands, what it is, and the scenario that they make.

use std::collections::HashMap;
use std::path::Path;

use content::Entry;
use content::diagnostic::Span;
use content::pack::to_kebab;
use content::pack::yaml::Node;
use game::piece_keys::PieceKeys;
use indexmap::IndexMap;

use super::geometry::{Projection, TiledCell};
use super::layers::{Object, is_visible};
use super::mapping::Mapping;
use super::placement::Ground;
use super::project::{Holder, Project};
use super::tileset::{Tile, Tilesets};
use super::{attribute, class_of, items, number, read_beside};
use crate::json::JsonReader;
use crate::tree::{Fields, Numbering, list, plain, text};

/// An object, or a tile that stands for a piece.
pub struct MapObject<'n> {
    pub spot: TiledCell,
    pub span: Span,
    /// As a tile's.
    pub keys: Vec<String>,
    pub names: Vec<String>,
    /// Whose properties it has, the nearest first: itself, its template and its tile.
    sources: Vec<Node>,
    /// Its layer, then the groups that this is in, then the map.
    layers: Vec<&'n Node>,
    project: &'n Project,
    holder: Holder,
}

impl<'n> MapObject<'n> {
    pub fn of_tile(spot: TiledCell, span: Span, tile: Tile, layers: Vec<&'n Node>, project: &'n Project) -> Self {
        let Tile { keys, names, node, .. } = tile;
        Self { spot, span, keys, names, sources: vec![node], layers, project, holder: Holder::Tile }
    }

    /// Those that are seen, and are not text.
    pub fn all(
        reader: &mut JsonReader<'_>,
        objects: Vec<Object<'n>>,
        project: &'n Project,
        tilesets: &Tilesets,
        ground: Ground,
        file: &Path,
    ) -> Vec<Self> {
        let mut templates: HashMap<String, Option<(Node, Option<Tile>)>> = HashMap::new();
        let thing = |Object { node, layers }: Object<'n>| {
            let template = node.get("template").zip(attribute(node, "template")).and_then(|(source, name)| {
                let read = || {
                    let (path, root) =
                        read_beside(reader, source, file, "objects that use it have only what the map says")?;
                    let object = root.get("object").or(items(&root, "objects").first())?.clone();
                    let mut quiet = JsonReader { diagnostics: &mut Vec::new(), ..*reader };
                    let tile = tile_id(&object).map(|id| Tilesets::read(&mut quiet, project, &root, &path).tile(id));
                    Some((object, tile))
                };
                templates.entry(name.to_owned()).or_insert_with(read).clone()
            });
            let (model, model_tile) = template.unzip();
            let tile = tile_id(node).map(|id| tilesets.tile(id)).or(model_tile.flatten());
            let mut sources: Vec<Node> = [node.clone()].into_iter().chain(model).collect();
            if sources.iter().find_map(is_visible) == Some(false) || sources.iter().any(|it| it.get("text").is_some()) {
                return None;
            }
            let spot = ground.object(&sources, tile.as_ref().map(|tile| tile.picture), &layers);
            let with_tile: Vec<&Node> = sources.iter().chain(tile.as_ref().map(|tile| &tile.node)).collect();
            let said = project.property(Holder::Object, &with_tile, "type");
            let mut names: Vec<String> =
                said.into_iter().chain(sources.iter().filter_map(class_of)).map(str::to_owned).collect();
            let own_name = sources.iter().find_map(|source| attribute(source, "name")).map(str::to_owned);
            let mut keys: Vec<String> = names.iter().chain(&own_name).map(|name| format!("object {name}")).collect();
            if let Some(tile) = tile {
                keys.extend(tile.keys.into_iter().rev());
                names.extend(tile.names);
                sources.push(tile.node);
            }
            names.extend(own_name);
            Some(Self { spot, span: node.span, keys, names, sources, layers, project, holder: Holder::Object })
        };
        objects.into_iter().filter_map(thing).collect()
    }

    fn property(&self, name: &str) -> Option<&str> {
        self.project.property(self.holder, &self.sources.iter().collect::<Vec<_>>(), name)
    }

    /// Its own, or else that of the nearest thing that it is in.
    fn shared_property(&self, name: &str) -> Option<&str> {
        let around = self.layers.iter().rev().zip([Holder::Map].into_iter().chain(std::iter::repeat(Holder::Layer)));
        let nearest = || around.filter_map(|(node, holder)| self.project.property(holder, &[node], name)).last();
        self.property(name).or_else(nearest)
    }

    /// What its property `side` says, or else the name of its layer.
    fn side(&self) -> Option<&str> {
        self.shared_property("side")
            .or(self.shared_property("owner"))
            .or(self.layers.first().and_then(|layer| attribute(layer, "name")))
    }
}

/// Early JSON gives 0 for an object that has no tile.
fn tile_id(object: &Node) -> Option<u32> {
    number(object, "gid").map(|id| id as u32).filter(|id| *id != 0)
}

pub fn cell(spot: TiledCell, span: Span) -> Node {
    list(spot.map(|figure| plain(figure, span)), span)
}

/// What is placed on a map, by side.
pub struct Forces<'t, 'a> {
    pub pieces: Vec<(&'t MapObject<'t>, &'a Entry)>,
    pub buildings: Vec<&'t MapObject<'t>>,
}

impl Forces<'_, '_> {
    /// The `sides` and `buildings` of a scenario, or `None` unless at least two sides have pieces.
    pub fn scenario(
        &self,
        reader: &JsonReader<'_>,
        id: &str,
        mapping: &Mapping<'_>,
        kind: &str,
        projection: &Projection,
        span: Span,
    ) -> Option<Fields> {
        let content = reader.content;
        let placement = ["sides", "", "pieces", ""]
            .iter()
            .try_fold(content.kind("scenarios")?.outline(), |outline, key| outline.child(key, None, content))?;
        // A campaign must not take a piece for one of the user's other maps. A map that is imported again keeps its keys.
        let is_users =
            |entry: &&Entry| content.packs.packs.get(entry.pack()).is_some_and(|pack| pack.files.location().is_some());
        let taken = PieceKeys::among(content, is_users);
        let kept = PieceKeys::among(content, |entry| is_users(entry) && entry.bare_id() == id);
        let mut sides: IndexMap<&str, (Fields, Fields, Numbering)> = IndexMap::new();
        for (thing, entry) in &self.pieces {
            let (name, span) = (thing.side().unwrap_or(""), thing.span);
            let (side, pieces, numbering) = sides.entry(name).or_default();
            if pieces.0.is_empty() {
                let faction = mapping.entry("factions", thing.shared_property("faction").unwrap_or(name));
                let faction = faction.map(|entry| reader.id_of("factions", entry, span));
                side.add("name", (!name.is_ascii()).then(|| text(name, span)));
                side.add("faction", faction.or(thing.shared_property("faction").map(|unknown| text(unknown, span))));
            }
            let mut piece = Fields::default().with("type", reader.id_of(kind, entry, span));
            piece.add("at", cell(projection.place(thing.spot), span));
            let own_name = thing
                .sources
                .first()
                .and_then(|object| attribute(object, "name"))
                .filter(|name| thing.names.first().is_some_and(|first| first != name));
            for field in placement.fields(content).filter(|field| !matches!(*field, "type" | "at")) {
                let value = thing.property(field).map(|value| plain(value, span));
                piece.add(field, value.or(own_name.filter(|_| field == "name").map(|name| text(name, span))));
            }
            let first = kept.first_number(entry.bare_id()).unwrap_or(1);
            let mut keys = std::iter::repeat_with(|| numbering.next_from(entry.bare_id(), first));
            pieces.add(&keys.find(|key| kept.has(key) || !taken.has(key))?, piece.at(span));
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
