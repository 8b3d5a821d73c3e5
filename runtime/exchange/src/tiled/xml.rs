//! Tiled's XML as the tree that its JSON would be, so that one reader serves both.

use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic, Outcome, Source, Span};
use content::limits::{EXPANDED_VALUES, NESTING};
use content::pack::yaml::Node;
use roxmltree::ParsingOptions;

use crate::tree::{Fields, list, plain, text};

/// The elements that are listed, and the key of each one's list.
const LISTED: [(&str, &str); 15] = [
    ("tileset", "tilesets"),
    ("layer", "layers"),
    ("objectgroup", "layers"),
    ("group", "layers"),
    ("object", "objects"),
    ("tile", "tiles"),
    ("chunk", "chunks"),
    ("property", "properties"),
    ("terrain", "terrains"),
    ("wangset", "wangsets"),
    ("wangcolor", "colors"),
    ("wangcornercolor", "cornercolors"),
    ("wangedgecolor", "edgecolors"),
    ("wangtile", "wangtiles"),
    ("objecttype", "objecttypes"),
];
/// Those whose attributes and children count as their parent's.
const WRAPPERS: [&str; 4] = ["data", "properties", "terraintypes", "wangsets"];

/// Whether XML can be parsed without fear for the stack or the memory.
pub fn is_tame(text: &str) -> bool {
    let opened = text.match_indices('<').map(|(at, _)| &text[at + 1..]);
    let deepest = opened.scan(0usize, |depth, tag| {
        let is_empty = tag.find(['>', '<']).is_some_and(|end| tag[..end].ends_with('/'));
        *depth = if tag.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            *depth + usize::from(!is_empty && !tag.starts_with(['?', '!']))
        };
        Some(*depth)
    });
    deepest.max() <= Some(NESTING) && !text.contains("<!ENTITY")
}

pub fn parse(source: &Arc<Source>) -> Outcome<Node> {
    // Early versions of Tiled named a DTD. Nothing fetches it.
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: EXPANDED_VALUES as u32 * 4, ..ParsingOptions::default() };
    if !is_tame(source.text()) {
        let message = format!("`{}` has entities, or is nested deeper than the limit of {NESTING}", source.name());
        return Diagnostic::error(Code::Limit, message).fail();
    }
    let document = roxmltree::Document::parse_with_options(source.text(), options).map_err(|cause| {
        let place = source.place_of_line(cause.pos().row as usize);
        Diagnostic::error(Code::Syntax, format!("this is not well-formed XML: {cause}")).at(place)
    })?;
    Ok(element(document.root_element()))
}

fn element(node: roxmltree::Node<'_, '_>) -> Node {
    let (mut fields, mut lists) = (Fields::default(), indexmap::IndexMap::new());
    gather(node, &mut fields, &mut lists);
    let span = Span::of(node.range().start..node.range().start + 1 + node.tag_name().name().len());
    lists.into_iter().for_each(|(key, items)| fields.add(key, list(items, span)));
    fields.with("element", text(node.tag_name().name(), span)).at(span)
}

fn gather(node: roxmltree::Node<'_, '_>, fields: &mut Fields, lists: &mut indexmap::IndexMap<&str, Vec<Node>>) {
    for attribute in node.attributes() {
        fields.add(attribute.name(), plain(attribute.value(), Span::of(attribute.range_value())));
    }
    let words: String = node.children().filter(|child| child.is_text()).filter_map(|child| child.text()).collect();
    if !words.trim().is_empty() {
        fields.add(if node.has_tag_name("property") { "value" } else { "data" }, text(&words, Span::of(node.range())));
    }
    for child in node.children().filter(|child| child.is_element()) {
        let (name, span) = (child.tag_name().name(), Span::of(child.range()));
        match LISTED.iter().find(|(element, _)| *element == name) {
            Some((_, key)) => lists.entry(key).or_default().push(element(child)),
            None if WRAPPERS.contains(&name) => gather(child, fields, lists),
            None if name == "image" => {
                fields.add(name, child.attribute("source").map(|file| text(file, span)));
                fields.add("imagewidth", child.attribute("width").map(|width| plain(width, span)));
                fields.add("imageheight", child.attribute("height").map(|height| plain(height, span)));
            }
            None if matches!(name, "polygon" | "polyline") => {
                let points = child
                    .attribute("points")
                    .unwrap_or("")
                    .split_whitespace()
                    .filter_map(|point| point.split_once(','));
                let point = |(x, y)| Fields::default().with("x", plain(x, span)).with("y", plain(y, span)).at(span);
                fields.add(name, list(points.map(point), span));
            }
            None => fields.add(name, element(child)),
        }
    }
}
