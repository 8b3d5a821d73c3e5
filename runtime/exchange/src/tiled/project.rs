//! Custom properties, and the defaults that the classes of a Tiled project give them.

use std::path::{Path, PathBuf};

use content::pack::to_kebab;
use content::pack::yaml::Node;
use indexmap::IndexMap;
use platform::storage;

use super::{attribute, class_of, items, read_beside};
use crate::json::JsonReader;
use crate::tree::text;

pub const ENDING: &str = "tiled-project";
/// The properties that hold a name, for which an enum's word counts even if the file holds its number.
const NAMING: [&str; 7] = ["type", "terrain", "side", "owner", "faction", "name", "grid"];

/// What has properties, as a class's `useAs` calls it.
#[derive(Clone, Copy)]
pub enum Holder {
    Map,
    Layer,
    Object,
    Tile,
}

/// Its classes and enums, by name.
#[derive(Default)]
pub struct Project(IndexMap<String, Node>);

/// The project files in the map's folder, or else the nearest above it that list a folder which holds the map.
fn projects_of(reader: &mut JsonReader<'_>, map: &Node, file: &Path) -> Vec<(PathBuf, Node)> {
    let Ok(file) = storage::real_path(file) else { return Vec::new() };
    for (height, folder) in file.ancestors().skip(1).enumerate() {
        let mut paths: Vec<PathBuf> = storage::entries(folder).collect();
        paths.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(ENDING)));
        let read = |path: &PathBuf| {
            let name = text(&path.file_name()?.to_string_lossy(), map.span);
            read_beside(reader, &name, path, "its classes give no defaults")
        };
        let holds_map = |listed: &Node| {
            let name = listed.text().map(|name| name.trim_start_matches("./").trim_end_matches('.'));
            name.is_some_and(|name| file.starts_with(folder.join(name)))
        };
        let mut projects: Vec<(PathBuf, Node)> = paths.iter().filter_map(read).collect();
        projects.retain(|(_, project)| height == 0 || items(project, "folders").iter().any(holds_map));
        if !projects.is_empty() {
            return projects;
        }
    }
    Vec::new()
}

impl Project {
    pub fn of(reader: &mut JsonReader<'_>, map: &Node, file: &Path) -> Self {
        let mut types: IndexMap<String, Node> = IndexMap::new();
        for (path, project) in projects_of(reader, map, file) {
            // Up to Tiled 1.8, the classes of objects had a file of their own.
            let older = attribute(&project, "objectTypesFile")
                .and_then(|name| read_beside(reader, &text(name, map.span), &path, "its types give no defaults"));
            let older = older.iter().flat_map(|(_, root)| root.items().iter().chain(items(root, "objecttypes")));
            let declared = older.chain(items(&project, "propertyTypes"));
            let named: IndexMap<&str, &Node> =
                declared.filter_map(|declared| Some((attribute(declared, "name")?, declared))).collect();
            for (name, declared) in named {
                let members = |declared: &Node| declared.get("members").map(Node::to_json);
                if members(types.entry(name.to_owned()).or_insert_with(|| declared.clone())) != members(declared) {
                    let message = format!("two projects differ on the class `{name}`, and the first by name counts");
                    reader.warn(map.span, message, Some(format!("the other is `{}`", path.display()).into()));
                }
            }
        }
        Self(types)
    }

    /// The value of a custom property, however its name is spelt. It is that of the first of `sources` to have the
    /// property, or else the default in the first class that they name.
    pub fn property<'n>(&'n self, holder: Holder, sources: &[&'n Node], name: &str) -> Option<&'n str> {
        let (usage, class) = match holder {
            // In JSON, the `type` of these says only what they are.
            Holder::Map => ("map", sources.iter().find_map(|source| attribute(source, "class"))),
            Holder::Layer => ("layer", sources.iter().find_map(|source| attribute(source, "class"))),
            Holder::Object => ("object", sources.iter().find_map(|source| class_of(source))),
            Holder::Tile => ("tile", sources.iter().find_map(|source| class_of(source))),
        };
        let suits = |class: &&Node| {
            let is_it = |listed: &Node| listed.text().is_some_and(|listed| listed == usage);
            class.get("useAs").is_none_or(|usages| usages.items().iter().any(is_it))
        };
        let class = class.and_then(|class| self.0.get(class)).filter(suits);
        let (value, declared) = sources.iter().copied().chain(class).find_map(|source| written(source, name))?;
        let word = || {
            let declared = self.0.get(declared.filter(|_| NAMING.contains(&name))?)?;
            let is_numbered = attribute(declared, "storageType") == Some("int")
                && attribute(declared, "valuesAsFlags") != Some("true");
            items(declared, "values").get(value.text()?.parse::<usize>().ok()?).filter(|_| is_numbered)
        };
        word().unwrap_or(value).text().map(|text| text.as_str()).filter(|text| !text.is_empty())
    }
}

/// A property's value, and the name of its enum. Before Tiled 1.2, JSON held properties as an object.
fn written<'n>(source: &'n Node, name: &str) -> Option<(&'n Node, Option<&'n str>)> {
    let properties = source.get("properties").or(source.get("members"))?;
    let listed = properties.items().iter().filter_map(|property| {
        let declared = attribute(property, "propertytype").or(attribute(property, "propertyType"));
        Some((attribute(property, "name")?, property.get("value").or(property.get("default"))?, declared))
    });
    let keyed = properties.pairs().iter().map(|pair| (pair.key.as_str(), &pair.value, None));
    listed.chain(keyed).find(|(key, ..)| to_kebab(key) == name).map(|(_, value, declared)| (value, declared))
}
