//! The terrain of a map's cells, as each engine's maps hold it.

use std::collections::BTreeMap;

use content::Entry;
use content::diagnostic::Span;
use content::pack::yaml::Node;
use ground::kinds::{Chassis, Terrain};
use indexmap::IndexMap;

use super::geometry::{Projection, TiledCell};
use super::objects::cell;
use crate::json::JsonReader;
use crate::tree::{Fields, Numbering, plain, text};

/// The terrain that is added for cells with no tile, since a ground map is a whole rectangle.
pub const OUTSIDE: &str = "off-the-map";
/// For terrain that has no symbol, or one that is taken.
const SPARE_SYMBOLS: &str = "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// Each cell that has a tile, with the place of the layer or object that put it there. `None` is a tile of no known terrain.
pub type Cells<'a> = BTreeMap<TiledCell, (Option<&'a Entry>, Span)>;

/// Closed to everything.
pub fn outside(reader: &JsonReader<'_>, span: Span) -> Node {
    let roaming = reader.content.all::<Chassis>().filter(|chassis| chassis.default_cost > 0);
    let costs = roaming.fold(Fields::default(), |costs, chassis| {
        costs.with(reader.reference(chassis, span).text().map_or("", |id| id), plain(0, span))
    });
    let fields = Fields::default().with("description", text("Where a map that was drawn in Tiled has no tile.", span));
    fields
        .with("colour", text("#14171c", span))
        .with("costs", costs.unless_empty(span))
        .with("unload", text("no", span))
        .at(span)
}

/// What stands in for a tile of no known terrain: the game's first that units can be set down on.
pub fn stand_in<'a>(reader: &JsonReader<'a>) -> Option<&'a Entry> {
    let open =
        || reader.content.all::<Terrain>().filter(|terrain| !terrain.building && terrain.entry.bare_id() != OUTSIDE);
    let most = open().map(|terrain| terrain.costs.values().filter(|cost| **cost > 0).count()).max()?;
    open().find(|terrain| terrain.costs.values().filter(|cost| **cost > 0).count() == most).map(|terrain| terrain.entry)
}

/// The `rows` and `legend` of a ground map, and whether they use [`OUTSIDE`]. `empty` is the terrain of cells with no tile.
pub fn rows(
    reader: &JsonReader<'_>,
    cells: &Cells<'_>,
    empty: Option<&Entry>,
    projection: &Projection,
    span: Span,
) -> (Fields, bool) {
    let (placed, stand_in): (BTreeMap<TiledCell, Option<&Entry>>, _) =
        (cells.iter().map(|(spot, (terrain, _))| (projection.place(*spot), *terrain)).collect(), stand_in(reader));
    let [width, height] = projection.size;
    let terrain_at = |spot: TiledCell| placed.get(&spot).map_or(empty, |terrain| terrain.or(stand_in));
    let spots = || (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
    let used: IndexMap<&str, Option<&Entry>> =
        spots().map(terrain_at).map(|terrain| (terrain.map_or(OUTSIDE, |entry| &entry.id), terrain)).collect();
    let own_symbol =
        |entry: &Entry| entry.value().get("symbol")?.text()?.chars().next().filter(|symbol| !symbol.is_whitespace());
    let reserved: Vec<char> = used.values().flatten().filter_map(|entry| own_symbol(entry)).collect();
    let mut spare = SPARE_SYMBOLS
        .chars()
        .chain('\u{100}'..'\u{2000}')
        .filter(|symbol| !reserved.contains(symbol) && !symbol.is_whitespace());
    let (mut symbols, mut legend) = (IndexMap::<&str, char>::new(), Fields::default());
    for (id, terrain) in &used {
        let preferred = terrain.and_then(own_symbol).filter(|symbol| symbols.values().all(|other| other != symbol));
        let symbol = preferred.or_else(|| spare.next()).unwrap_or('?');
        symbols.insert(id, symbol);
        legend.add(
            &symbol.to_string(),
            terrain.map_or_else(|| text(OUTSIDE, span), |entry| reader.id_of("terrain", entry, span)),
        );
    }
    let sign = |spot: TiledCell| {
        let symbol = symbols.get(terrain_at(spot).map_or(OUTSIDE, |entry| &entry.id)).copied().unwrap_or('?');
        [symbol, if spot[0] + 1 == width { '\n' } else { ' ' }]
    };
    let drawn: String = spots().flat_map(sign).collect();
    (Fields::default().with("legend", legend.at(span)).with("rows", text(&drawn, span)), used.contains_key(OUTSIDE))
}

/// The `width`, `height` and `terrain` of a fleet map, in which a cell with no terrain is open space.
pub fn features(reader: &JsonReader<'_>, cells: &Cells<'_>, projection: &Projection, span: Span) -> Fields {
    let (mut features, mut numbering) = (Fields::default(), Numbering::default());
    for (spot, entry, span) in cells.iter().filter_map(|(spot, (terrain, span))| Some((spot, (*terrain)?, *span))) {
        let feature = Fields::default()
            .with("type", reader.id_of("terrain", entry, span))
            .with("at", cell(projection.place(*spot), span));
        features.add(&numbering.next(entry.bare_id()), feature.at(span));
    }
    let [width, height] = projection.size.map(|figure| plain(figure, span));
    Fields::default().with("width", width).with("height", height).with("terrain", features.unless_empty(span))
}
