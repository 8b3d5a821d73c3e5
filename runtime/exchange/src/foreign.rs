//! Another program's file, read but not yet converted: which format it is in, and which game it is for.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use battle::board::Layout;
use content::Kind;
use content::diagnostic::{Code, Diagnostic, Source};
use content::limits::FILE_BYTES;
use content::pack::yaml::Node;
use content::pack::{bundled_games, read_text, to_kebab};
use game::{EngineKind, Game, Loader, Selection};
use ground::kinds::{Map, Scenario, Terrain};

use super::ground_json::{self, Levels};
use super::json::{self, JsonReader};
use super::tiled;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    FleetScenario,
    ShipDesigns,
    GroundLevels,
    Tiled,
}

pub struct Foreign<'f> {
    pub file: &'f Path,
    pub source: Arc<Source>,
    pub root: Node,
    pub format: Format,
}

impl<'f> Foreign<'f> {
    /// Tells the formats apart by what the file holds.
    pub fn read(file: &'f Path, levels: Levels<'_>, diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        let source = read_text(file, FILE_BYTES, diagnostics).map_err(|problem| diagnostics.push(*problem)).ok()?;
        let root = json::parse_either(&source, diagnostics)?;
        let format = match () {
            () if tiled::is_its_format(&root) => Some(Format::Tiled),
            () if root.get("tilewidth").is_some() => None,
            () if super::drydock::is_its_format(&root) => Some(Format::ShipDesigns),
            () if ground_json::is_its_format(&root) => Some(Format::GroundLevels),
            () => root.get("sides").map(|_| Format::FleetScenario),
        };
        let problem = match (format, levels) {
            (Some(Format::FleetScenario | Format::ShipDesigns | Format::Tiled), Levels::Chosen(_)) => {
                Diagnostic::error(Code::BadValue, "this is one scenario or map, and has no levels to choose from")
            }
            (Some(format), _) => return Some(Self { file, source, root, format }),
            (None, _) if root.get("tilewidth").is_some() => {
                Diagnostic::error(Code::Unsupported, "this is a tileset").help("import a map that uses it")
            }
            (None, _) => Diagnostic::error(
                Code::MissingField,
                "this is neither a fleet scenario nor a ground level nor a Tiled map",
            )
            .help("a fleet scenario is an object with `sides`, a ship design one with `format`, and a ground level one with `grid`"),
        };
        diagnostics.push(problem.at(source.place(root.span)));
        None
    }

    /// `None` if any will do.
    pub fn engine(&self) -> Option<EngineKind> {
        match self.format {
            Format::FleetScenario | Format::ShipDesigns => Some(EngineKind::Fleet),
            Format::GroundLevels => Some(EngineKind::Ground),
            Format::Tiled => (!tiled::has_hexes(&self.root)).then_some(EngineKind::Ground),
        }
    }

    /// The bundled game that knows the most of its names and symbols or, of several alike, whose maps have its grid.
    pub fn bundled_game(&self) -> Option<String> {
        best_bundled_game(self.engine(), |game| self.fit(game))
    }

    fn fit(&self, game: &Game) -> (usize, bool) {
        let (content, mut words) = (game.content(), BTreeSet::new());
        gather_words(&self.root, &mut words);
        let rows =
            levels_of(&self.root).filter_map(|level| level.get("grid")).flat_map(Node::items).filter_map(Node::text);
        let symbols: BTreeSet<char> = rows.flat_map(|row| row.chars()).collect();
        if self.format == Format::Tiled {
            let mut reader = JsonReader { source: &self.source, content, diagnostics: &mut Vec::new() };
            words.extend(tiled::tile_names(&mut reader, &self.root, self.file).iter().map(|name| to_kebab(name)));
        }
        let named = content.kinds().flat_map(Kind::entries).filter(|entry| words.contains(entry.bare_id()));
        let drawn = content.all::<Terrain>().filter_map(|terrain| terrain.fields.symbol.as_ref()?.chars().next());
        let has_hexes = self.format != Format::Tiled || tiled::has_hexes(&self.root);
        let drawings =
            content.all::<Scenario>().filter(|scenario| scenario.rows.is_some()).map(|scenario| scenario.grid);
        let mut grids = drawings.chain(content.all::<Map>().map(|map| map.grid));
        (
            named.count() + drawn.filter(|symbol| symbols.contains(symbol)).count(),
            grids.any(|grid| (grid == Layout::Hex) == has_hexes),
        )
    }
}

fn levels_of(root: &Node) -> impl Iterator<Item = &Node> {
    root.get("levels").unwrap_or(root).one_or_many().iter()
}

fn gather_words(node: &Node, words: &mut BTreeSet<String>) {
    words.extend(node.text().filter(|text| text.len() < 60 && node.number().is_none()).map(|text| to_kebab(text)));
    node.items().iter().chain(node.pairs().iter().map(|pair| &pair.value)).for_each(|inner| gather_words(inner, words));
}

/// The id of the bundled game, on this engine if one is given, that scores highest. A ground game wins a tie.
pub fn best_bundled_game<S: Ord>(engine: Option<EngineKind>, score: impl Fn(&Game) -> S) -> Option<String> {
    let mut games = bundled_games();
    games.retain(|(_, its_engine)| engine.is_none_or(|engine| its_engine == engine.name()));
    if games.len() > 1 {
        let scored = |id: &str| Loader::default().load(&Selection::of([id])).game.map(|game| score(&game));
        games.sort_by_cached_key(|(id, its_engine)| {
            std::cmp::Reverse((scored(id), EngineKind::named(its_engine) == Some(EngineKind::Ground)))
        });
    }
    games.first().map(|(id, _)| id.to_string())
}
