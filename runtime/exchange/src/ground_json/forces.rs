//! A level's two sides and its buildings, with their units.

use std::collections::BTreeMap;

use content::diagnostic::{Code, Diagnostic, Span};
use content::limits::MAP_SIDE;
use content::pack::yaml::{Body, Node, Pair};
use ground::kinds::{Faction, Rules};

use super::Converter;
use super::level::Grid;
use crate::json::given;
use crate::tree::{Converted, Fields, Numbering, list, plain, text};

/// The keys of the sides in a game that lacks the factions to name them after.
const NAMELESS: [&str; 2] = ["first-side", "second-side"];

/// Numbers the units of each side, and then those of nobody.
type Roll = [Numbering; 3];

fn cell([x, y]: [usize; 2], span: Span) -> Node {
    list([plain(x, span), plain(y, span)], span)
}

impl Converter<'_, '_> {
    /// The scenario's `buildings` and `sides`. The sides are the game's first two factions.
    pub(super) fn forces(&mut self, level: &Node, grid: &Grid<'_>, drawing: Span) -> (Option<Node>, Node) {
        let factions = [0, 1].map(|side| self.json.content.all::<Faction>().nth(side));
        let keys = match factions.map(|faction| faction.map(|faction| faction.entry.bare_id())) {
            [Some(first), Some(second)] if first != second => [first, second],
            _ => NAMELESS,
        };
        let (mut roll, mut pieces) = (Roll::default(), [Fields::default(), Fields::default()]);
        for unit in self.json.items(level, "units") {
            if let Some((side, key, piece)) = self.fielded(level, unit, grid, &mut roll) {
                pieces[side].add(&key, piece);
            }
        }
        let sites = given(level, "balanceSpawns").and_then(|lists| self.sites(lists)).unwrap_or_default();
        let mut sides = Fields::default();
        for (index, (pieces, sites)) in pieces.into_iter().zip(sites).enumerate() {
            let faction = factions[index].map(|faction| self.json.reference(faction, level.span));
            let side = Fields::default().with("faction", faction).with("sites", sites);
            sides.add(keys[index], side.with("pieces", pieces.unless_empty(level.span)).at(level.span));
        }
        (self.buildings(level, grid, keys, &mut roll, drawing), sides.at(level.span))
    }

    /// A column and a row that are less than `size`.
    fn position(&mut self, node: &Node, what: &str, keys: [&str; 2], size: [usize; 2]) -> Option<[usize; 2]> {
        let [x, y] = [0, 1].map(|axis| {
            let number = self.json.required(node, keys[axis], what)?;
            self.json.whole(number, keys[axis], 0, size[axis] as i32 - 1)
        });
        Some([x? as usize, y? as usize])
    }

    fn fielded(
        &mut self,
        level: &Node,
        unit: &Node,
        grid: &Grid<'_>,
        roll: &mut Roll,
    ) -> Option<(usize, String, Node)> {
        self.object(unit, "a unit", &["t", "o", "x", "y", "str", "exp"])?;
        let side = self.json.required(unit, "o", "a unit").and_then(|side| self.json.whole(side, "o", 0, 1));
        let at = self.position(unit, "a unit", ["x", "y"], [grid[0].len(), grid.len()]);
        let kind = self.json.required(unit, "t", "a unit")?;
        let (stem, piece) = self.recruit(level, kind, unit, at.map(|at| cell(at, unit.span)))?;
        let side = side.filter(|_| at.is_some())? as usize;
        Some((side, roll[side].next(&stem), piece))
    }

    /// What to number a unit by, and its fields.
    fn recruit(&mut self, level: &Node, kind: &Node, unit: &Node, at: Option<Node>) -> Option<(String, Node)> {
        let kind = self.unit_type(level, kind)?;
        let highest = self.json.content.all::<Rules>().next().map_or(0, |rules| rules.experience.highest());
        let mut fields = Fields::default().with("type", kind.reference).with("at", at);
        let figures = [("str", "strength", 1, kind.strength, kind.strength), ("exp", "experience", 0, highest, 0)];
        for (key, field, least, most, usual) in figures {
            let Some(node) = given(unit, key) else { continue };
            let figure = self.json.whole(node, key, least, most).filter(|&figure| figure != usual);
            fields.add(field, figure.map(|figure| plain(figure, node.span)));
        }
        Some((kind.stem, fields.at(unit.span)))
    }

    /// Whether a site is a fit one is for the opening to say, as it is in the other game.
    fn sites(&mut self, lists: &Node) -> Option<[Option<Node>; 2]> {
        let (first, second) = match self.json.list(lists, "`balanceSpawns`")? {
            [] => return None,
            [first, second] => (first, second),
            _ => {
                let problem =
                    Diagnostic::error(Code::BadValue, "`balanceSpawns` must hold two lists, one for each side");
                return self.json.report(lists.span, problem);
            }
        };
        Some([first, second].map(|side| {
            let written = self.json.list(side, "a side's part of `balanceSpawns`")?;
            let site = |site: &Node| {
                self.object(site, "a site", &["col", "row"])?;
                self.position(site, "a site", ["col", "row"], [MAP_SIDE as usize; 2]).map(|at| cell(at, site.span))
            };
            (!written.is_empty()).then(|| list(written.iter().filter_map(site), side.span))
        }))
    }

    fn buildings(
        &mut self,
        level: &Node,
        grid: &Grid<'_>,
        sides: [&str; 2],
        roll: &mut Roll,
        drawing: Span,
    ) -> Option<Node> {
        let mut listed = BTreeMap::new();
        for building in self.json.items(level, "buildings") {
            let at = self.object(building, "a building", &["col", "row", "owner", "stored"]).and_then(|building| {
                self.position(building, "a building", ["col", "row"], [grid[0].len(), grid.len()])
            });
            let Some([x, y]) = at else { continue };
            if let Some(earlier) = listed.insert((y, x), building) {
                let message = format!("the building at [{x}, {y}] is listed again later, so this entry is left out");
                self.json.warn(earlier.span, message, None);
            }
        }
        let (mut buildings, mut numbering) = (Fields::default(), Numbering::default());
        for (y, row) in grid.iter().enumerate() {
            for (x, terrain) in row.iter().enumerate() {
                let fields = match listed.get(&(y, x)) {
                    Some(building) => self.building(level, building, [x, y], sides, roll),
                    // A base that the level does not list wins for whoever takes it.
                    None if terrain.building && terrain.decisive => Fields::default()
                        .with("at", cell([x, y], drawing))
                        .with("decisive", plain(true, drawing))
                        .at(drawing),
                    None => continue,
                };
                buildings.add(&numbering.next(terrain.entry.bare_id()), fields);
            }
        }
        buildings.unless_empty(level.span)
    }

    fn building(&mut self, level: &Node, building: &Node, at: [usize; 2], sides: [&str; 2], roll: &mut Roll) -> Node {
        let owner = given(building, "owner").and_then(|owner| self.json.whole(owner, "owner", -1, 1));
        let (owner, mut stored) = (owner.and_then(|owner| usize::try_from(owner).ok()), Fields::default());
        for unit in self.json.items(building, "stored") {
            let kind = match unit.text() {
                Some(_) => Some(unit),
                None => self
                    .object(unit, "a stored unit", &["t", "str", "exp"])
                    .and_then(|unit| self.json.required(unit, "t", "a stored unit")),
            };
            if let Some((stem, fields)) = kind.and_then(|kind| self.recruit(level, kind, unit, None)) {
                stored.add(&roll[owner.unwrap_or(sides.len())].next(&stem), fields);
            }
        }
        Fields::default()
            .with("at", cell(at, building.span))
            .with("owner", owner.map(|owner| text(sides[owner], building.span)))
            .with("stored", stored.unless_empty(given(building, "stored").unwrap_or(building).span))
            .at(building.span)
    }
}

/// The other game lets a unit start anywhere. So each that a load has found `problems` with is given
/// `anywhere`, and a warning in place of its error. Says whether there was one.
pub fn excuse_misplaced(converted: &mut Converted, problems: &[Diagnostic], warnings: &mut Vec<Diagnostic>) -> bool {
    let misplaced = problems.iter().filter(|problem| problem.code == Code::BadPlacement);
    let misplaced: BTreeMap<_, _> = misplaced.filter_map(|it| Some((it.place.as_ref()?.span.start, it))).collect();
    let sides = converted.scenarios.0.iter_mut().flat_map(|scenario| under(&mut scenario.value, "sides"));
    let before = warnings.len();
    for piece in sides.flat_map(|side| under(side, "pieces")) {
        if let Some(problem) = misplaced.get(&piece.span.start) {
            let warning = Diagnostic::warning(problem.code, problem.message.as_str()).at(problem.place.clone());
            warnings.push(warning.help("it starts there all the same, with `anywhere: true`"));
            *piece = Fields(piece.pairs().to_vec()).with("anywhere", plain(true, piece.span)).at(piece.span);
        }
    }
    warnings.len() > before
}

/// The values of the map that a node has under `key`.
fn under<'n>(node: &'n mut Node, key: &'static str) -> impl Iterator<Item = &'n mut Node> {
    fn pairs(node: &mut Node) -> &mut [Pair] {
        if let Body::Map(pairs) = &mut node.body { pairs } else { &mut [] }
    }
    let field = pairs(node).iter_mut().filter(move |field| field.key == key);
    field.flat_map(|field| pairs(&mut field.value)).map(|pair| &mut pair.value)
}
