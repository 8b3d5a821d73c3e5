//! The scenario JSON of the game that the fleet engine follows, as a pack's tree.

use content::diagnostic::{Code, Diagnostic, suggestion};
use content::pack::yaml::Node;
use content::{Entry, Typed};
use fleet::kinds::{Faction, Hull, ShipType, Terrain};

use super::drydock::Designs;
use super::json::{JsonReader, given};
use super::tree::{Converted, Fields, Numbering, list, plain, text};

/// What the format gives a file that leaves them out.
const DEFAULT_NAME: &str = "Untitled scenario";
const DEFAULT_SEED: &str = "orion";
const DEFAULT_SIZE: [(&str, &str, i32); 2] = [("widthHexes", "width", 72), ("heightHexes", "height", 40)];

pub fn convert(json: &mut JsonReader<'_>, root: &Node, id: &str) -> Option<Converted> {
    let mut converter = Converter { json, id, designs: Designs::default() };
    let scenarios = Fields::default().with(id, converter.scenario(root)?);
    Some(Converted { scenarios, designs: converter.designs.sections(root.span), ..Converted::default() })
}

struct Converter<'r, 'a> {
    json: &'r mut JsonReader<'a>,
    /// The scenario's.
    id: &'r str,
    designs: Designs,
}

impl<'a> Converter<'_, 'a> {
    fn hull(&mut self, node: &Node) -> Option<&'a Entry> {
        self.json.entry::<Hull>(node, |hull| hull.imported_as.iter().collect()).map(|hull| hull.entry)
    }

    fn position(&mut self, node: &Node) -> Option<Node> {
        let [q, r] = ["q", "r"].map(|key| {
            self.json
                .required(node, key, "a position")
                .and_then(|number| self.json.integer(number, key, -100_000, 100_000))
        });
        Some(list([q.clone()?, r?], q?.span))
    }

    fn scenario(&mut self, root: &Node) -> Option<Node> {
        self.json.only(
            root,
            "a scenario",
            &["name", "seed", "map", "terrain", "sides", "maxTurns", "victory", "tutorial", "featured"],
        )?;
        let mut text_or = |key: &str, default: &str| {
            given(root, key).map_or(Some(text(default, root.span)), |node| self.json.text(node, key))
        };
        let mut scenario =
            Fields::default().with("name", text_or("name", DEFAULT_NAME)).with("seed", text_or("seed", DEFAULT_SEED));
        if let Some(featured) = given(root, "featured").filter(|featured| featured.strict_boolean() == Some(true)) {
            scenario = scenario.with("tags", list([plain("featured", featured.span)], featured.span));
        }
        let victory = given(root, "victory").and_then(|victory| self.victory(victory));
        scenario =
            scenario.with("objective", victory.and_then(|victory| self.json.text(given(victory, "text")?, "text")));
        if let Some(tutorial) =
            given(root, "tutorial").and_then(|tutorial| self.json.only(tutorial, "`tutorial`", &["title", "steps"]))
        {
            scenario = scenario.with(
                "tutorial",
                Fields::default()
                    .with("title", given(tutorial, "title").cloned())
                    .with("steps", given(tutorial, "steps").cloned())
                    .at(tutorial.span),
            );
        }
        let (rules, terrain) = (self.rules(root), given(root, "terrain").and_then(|terrain| self.terrain(terrain)));
        let protected = victory
            .and_then(|victory| self.json.required(victory, "protectedClass", "`victory`"))
            .and_then(|classes| self.json.only(classes, "`protectedClass`", &["A", "B"]));
        let sides = self.json.required(root, "sides", "a scenario").and_then(|sides| self.sides(sides, protected))?;
        Some(scenario.with("rules", rules).with("terrain", terrain).with("sides", sides).at(root.span))
    }

    fn victory<'n>(&mut self, node: &'n Node) -> Option<&'n Node> {
        let kind = self
            .json
            .only(node, "`victory`", &["type", "protectedClass", "text"])
            .and_then(|victory| self.json.required(victory, "type", "`victory`"))?;
        if kind.text().is_some_and(|kind| kind == "flagship") {
            return Some(node);
        }
        self.json.report(
            kind.span,
            Diagnostic::error(Code::BadValue, format!("{} is not a type of victory", kind.describe()))
                .help("the only type is `flagship`"),
        )
    }

    fn rules(&mut self, root: &Node) -> Node {
        let map = given(root, "map").and_then(|map| self.json.only(map, "`map`", &["widthHexes", "heightHexes"]));
        let mut size = Fields::default();
        for (key, field, default) in DEFAULT_SIZE {
            let written = map.and_then(|map| self.json.integer(given(map, key)?, key, 1, content::limits::MAP_SIDE));
            size = size.with(field, written.unwrap_or(plain(default, root.span)));
        }
        let turns = given(root, "maxTurns").and_then(|turns| self.json.integer(turns, "maxTurns", 1, 10_000));
        let battle = turns.map(|turns| Fields::default().with("max-turns", turns).at(root.span));
        Fields::default().with("map", size.at(root.span)).with("battle", battle).at(root.span)
    }

    fn terrain(&mut self, list: &Node) -> Option<Node> {
        let (mut features, mut counts) = (Fields::default(), Numbering::default());
        for item in self.json.list(list, "`terrain`")? {
            let Some(item) = self.json.only(item, "terrain", &["type", "q", "r"]) else { continue };
            let kind = self
                .json
                .required(item, "type", "terrain")
                .and_then(|kind| Some((kind.span, self.json.entry::<Terrain>(kind, |_| Vec::new())?.entry)));
            if let (Some((span, kind)), Some(at)) = (kind, self.position(item)) {
                features = features.with(
                    &counts.next(kind.bare_id()),
                    Fields::default().with("type", plain(&kind.id, span)).with("at", at).at(item.span),
                );
            }
        }
        features.unless_empty(list.span)
    }

    fn sides(&mut self, list: &Node, protected: Option<&Node>) -> Option<Node> {
        let [first, second] = self.json.list(list, "`sides`")? else {
            return self.json.report(
                list.span,
                Diagnostic::error(
                    Code::BadScenario,
                    format!("a scenario has two sides, and this has {}", list.items().len()),
                ),
            );
        };
        let [first, second] = [(first, "A"), (second, "B")].map(|(side, letter)| {
            let flagship = protected.and_then(|classes| self.json.required(classes, letter, "`protectedClass`"));
            let flagship = flagship.and_then(|class| Some(plain(&self.hull(class)?.id, class.span)));
            self.side(side, flagship)
        });
        let ((first_key, first), (second_key, second)) = (first?, second?);
        let second_key = if first_key == second_key { format!("rival-{second_key}") } else { second_key };
        Some(Fields::default().with(&first_key, first).with(&second_key, second).at(list.span))
    }

    fn side(&mut self, side: &Node, flagship: Option<Node>) -> Option<(String, Node)> {
        self.json.only(side, "a side", &["faction", "ships"])?;
        let code = self.json.required(side, "faction", "a side");
        let faction = code.and_then(|code| self.json.entry::<Faction>(code, |faction| faction.code.iter().collect()));
        let ships = self.json.required(side, "ships", "a side")?;
        let (mut pieces, mut counts) = (Fields::default(), Numbering::default());
        for ship in self.json.list(ships, "`ships`")? {
            if let Some((hull, placement)) = self.ship(ship, faction) {
                pieces = pieces.with(&counts.next(hull.bare_id()), placement);
            }
        }
        let faction = faction?.entry;
        let fields = Fields::default()
            .with("faction", plain(&faction.id, code?.span))
            .with("flagship", flagship)
            .with("pieces", pieces.at(ships.span));
        Some((faction.bare_id().to_owned(), fields.at(side.span)))
    }

    fn ship(&mut self, ship: &Node, faction: Option<Typed<'a, Faction>>) -> Option<(&'a Entry, Node)> {
        self.json.only(ship, "a ship", &["className", "q", "r", "facing", "designPack"])?;
        let at = (given(ship, "q").is_some() || given(ship, "r").is_some()).then(|| self.position(ship)).flatten();
        let facing = given(ship, "facing").and_then(|facing| self.json.integer(facing, "facing", 0, 5));
        let placed =
            |kind: Node| Fields::default().with("type", kind).with("at", at).with("facing", facing).at(ship.span);
        if let Some(pack) = given(ship, "designPack") {
            let design = |key| given(pack, "design").and_then(|design| given(design, key));
            let name = design("name").or(design("id")).and_then(Node::text).map_or("design", |name| name);
            let id = self.designs.add(self.json, pack, &format!("{}-{name}", self.id), faction)?;
            return Some((self.hull(design("className")?)?, placed(plain(id, pack.span))));
        }
        let class = self.json.required(ship, "className", "a ship")?;
        let (hull, faction) = (self.hull(class)?, faction?);
        let roster = || faction.fields.roster.iter().filter_map(|ship| self.json.content.get::<ShipType>(ship));
        let Some(kind) = roster().find(|ship| *ship.hull == hull.id) else {
            let problem = Diagnostic::error(
                Code::NotOnRoster,
                format!("`{}` has no `{}` on its roster", faction.entry.bare_id(), hull.bare_id()),
            );
            return self.json.report(
                class.span,
                problem.maybe_help(suggestion("", roster().map(|ship| content::pack::bare(&ship.fields.hull)))),
            );
        };
        Some((hull, placed(plain(&kind.entry.id, class.span))))
    }
}
