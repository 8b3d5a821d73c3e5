//! The scenario JSON of the game that the fleet engine follows, as a pack's tree. The tree keeps the
//! JSON's spans, so that the ordinary checks point into the JSON.

use std::collections::HashMap;
use std::sync::Arc;

use crate::content::{Content, Definition, Entry, Typed};
use crate::diagnostic::{Code, Diagnostic, Source, Span, did_you_mean, suggestion};
use crate::fleet::kinds::{Faction, Hull, ShipType, Terrain};
use crate::pack::Name;
use crate::pack::yaml::{Body, Document, Node, Pair};

/// What the format gives a file that leaves them out.
const DEFAULT_NAME: &str = "Untitled scenario";
const DEFAULT_SEED: &str = "orion";
const DEFAULT_SIZE: [(&str, &str, i32); 2] = [("widthHexes", "width", 72), ("heightHexes", "height", 40)];

/// The fields of a map that is being built.
#[derive(Default)]
struct Fields(Vec<Pair>);

impl Fields {
    fn with(mut self, key: &str, value: impl Into<Option<Node>>) -> Self {
        self.0.extend(value.into().map(|value| Pair { key: key.into(), key_span: value.span, value }));
        self
    }

    fn at(self, span: Span) -> Node {
        Node { span, body: Body::Map(self.0.into()) }
    }
}

fn plain(text: impl ToString, span: Span) -> Node {
    Node { span, body: Body::Plain(text.to_string().into()) }
}

/// A field that is there and not null.
fn given<'a>(node: &'a Node, key: &str) -> Option<&'a Node> {
    node.get(key).filter(|value| !matches!(value.body, Body::Empty))
}

pub fn convert(source: &Arc<Source>, id: &str, content: &Content, diagnostics: &mut Vec<Diagnostic>) -> Option<Node> {
    if let Err(cause) = serde_json::from_str::<serde::de::IgnoredAny>(source.text()) {
        let problem = Diagnostic::of_json(Code::Syntax, "this is not valid JSON", source, &cause);
        diagnostics.push(problem.help("a scenario in YAML belongs in a pack, and is run by its id"));
        return None;
    }
    // JSON is YAML, once its tabs, which can only be spacing, are spaces.
    let document = Document::parse(Source::new(source.name(), source.text().replace('\t', " ")));
    diagnostics.extend(document.problems);
    let scenario = Converter { source, content, diagnostics }.scenario(&document.root?)?;
    let span = scenario.span;
    Some(Fields::default().with("scenarios", Fields::default().with(id, scenario).at(span)).at(span))
}

struct Converter<'a> {
    source: &'a Arc<Source>,
    content: &'a Content,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl<'a> Converter<'a> {
    fn report<T>(&mut self, span: Span, problem: Diagnostic) -> Option<T> {
        self.diagnostics.push(problem.at(self.source.place(span)));
        None
    }

    fn wrong<T>(&mut self, node: &Node, what: &str, wanted: &str) -> Option<T> {
        self.report(
            node.span,
            Diagnostic::error(Code::WrongType, format!("{what} must be {wanted}, but this is {}", node.describe())),
        )
    }

    /// An object, with a warning for each key that the format does not have.
    fn object<'n>(&mut self, node: &'n Node, what: &str, known: &[&str]) -> Option<&'n Node> {
        if !matches!(node.body, Body::Map(_)) {
            return self.wrong(node, what, "an object");
        }
        for pair in node.pairs().iter().filter(|pair| !known.contains(&pair.key.as_str())) {
            let problem =
                Diagnostic::warning(Code::Unsupported, format!("`{}` of {what} is not carried over", pair.key));
            self.report::<()>(pair.key_span, problem.maybe_help(did_you_mean(&pair.key, known)));
        }
        Some(node)
    }

    fn required<'n>(&mut self, node: &'n Node, key: &str, what: &str) -> Option<&'n Node> {
        given(node, key)
            .or_else(|| self.report(node.span, Diagnostic::error(Code::MissingField, format!("{what} needs `{key}`"))))
    }

    fn list<'n>(&mut self, node: &'n Node, what: &str) -> Option<&'n [Node]> {
        if matches!(node.body, Body::List(_)) { Some(node.items()) } else { self.wrong(node, what, "a list") }
    }

    fn integer(&mut self, node: &Node, key: &str, least: i32, most: i32) -> Option<Node> {
        match node.number().filter(|number| number.fract() == 0.0) {
            Some(number) if (least.into()..=most.into()).contains(&number) => Some(plain(number, node.span)),
            Some(number) => self.report(
                node.span,
                Diagnostic::error(
                    Code::OutOfRange,
                    format!("`{key}` must be from {least} to {most}, but it is {number}"),
                ),
            ),
            None => self.wrong(node, &format!("`{key}`"), "a whole number"),
        }
    }

    fn text(&mut self, node: &Node, key: &str) -> Option<Node> {
        node.text()
            .map(|text| Node { span: node.span, body: Body::Quoted(text.clone()) })
            .or_else(|| self.wrong(node, &format!("`{key}`"), "text"))
    }

    /// The entry that the file means by a name: one of those that `names` gives, or its bare id.
    fn entry<T: Definition>(&mut self, node: &Node, names: fn(&T) -> Vec<&Name>) -> Option<Typed<'a, T>> {
        let wanted = node.text().map_or("", Name::as_str);
        let by_id = || self.content.all::<T>().find(|found| found.entry.bare_id() == wanted);
        by_id()
            .or_else(|| self.content.all::<T>().find(|found| names(found).iter().any(|name| *name == wanted)))
            .or_else(|| {
                let known = self
                    .content
                    .all::<T>()
                    .flat_map(|found| names(found.fields).into_iter().map(Name::as_str).chain([found.entry.bare_id()]));
                let problem = Diagnostic::error(Code::UnknownReference, format!("there is no {} `{wanted}`", T::NOUN));
                self.report(node.span, problem.maybe_help(suggestion(wanted, known)))
            })
    }

    fn hull(&mut self, node: &Node) -> Option<&'a Entry> {
        self.entry::<Hull>(node, |hull| hull.imported_as.iter().collect()).map(|hull| hull.entry)
    }

    fn position(&mut self, node: &Node) -> Option<Node> {
        let [q, r] = ["q", "r"].map(|key| {
            self.required(node, key, "a position").and_then(|number| self.integer(number, key, -100_000, 100_000))
        });
        Some(Node { span: q.as_ref()?.span, body: Body::List([q?, r?].into()) })
    }

    fn scenario(&mut self, root: &Node) -> Option<Node> {
        self.object(
            root,
            "a scenario",
            &["name", "seed", "map", "terrain", "sides", "maxTurns", "victory", "tutorial", "featured"],
        )?;
        let mut text_or = |key: &str, default: &str| {
            given(root, key)
                .map_or(Some(Node { span: root.span, body: Body::Quoted(default.into()) }), |node| self.text(node, key))
        };
        let mut scenario =
            Fields::default().with("name", text_or("name", DEFAULT_NAME)).with("seed", text_or("seed", DEFAULT_SEED));
        if let Some(featured) = given(root, "featured").filter(|featured| featured.strict_boolean() == Some(true)) {
            scenario = scenario.with(
                "tags",
                Node { span: featured.span, body: Body::List([plain("featured", featured.span)].into()) },
            );
        }
        let victory = given(root, "victory").and_then(|victory| self.victory(victory));
        scenario = scenario.with("objective", victory.and_then(|victory| self.text(given(victory, "text")?, "text")));
        if let Some(tutorial) =
            given(root, "tutorial").and_then(|tutorial| self.object(tutorial, "`tutorial`", &["title", "steps"]))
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
            .and_then(|victory| self.required(victory, "protectedClass", "`victory`"))
            .and_then(|classes| self.object(classes, "`protectedClass`", &["A", "B"]));
        let sides = self.required(root, "sides", "a scenario").and_then(|sides| self.sides(sides, protected))?;
        Some(scenario.with("rules", rules).with("terrain", terrain).with("sides", sides).at(root.span))
    }

    fn victory<'n>(&mut self, node: &'n Node) -> Option<&'n Node> {
        let kind = self
            .object(node, "`victory`", &["type", "protectedClass", "text"])
            .and_then(|victory| self.required(victory, "type", "`victory`"))?;
        if kind.text().is_some_and(|kind| kind == "flagship") {
            return Some(node);
        }
        self.report(
            kind.span,
            Diagnostic::error(Code::BadValue, format!("{} is not a type of victory", kind.describe()))
                .help("the only type is `flagship`"),
        )
    }

    fn rules(&mut self, root: &Node) -> Node {
        let map = given(root, "map").and_then(|map| self.object(map, "`map`", &["widthHexes", "heightHexes"]));
        let mut size = Fields::default();
        for (key, field, default) in DEFAULT_SIZE {
            let written = map.and_then(|map| self.integer(given(map, key)?, key, 1, crate::limits::MAP_SIDE));
            size = size.with(field, written.unwrap_or(plain(default, root.span)));
        }
        let turns = given(root, "maxTurns").and_then(|turns| self.integer(turns, "maxTurns", 1, 10_000));
        let battle = turns.map(|turns| Fields::default().with("max-turns", turns).at(root.span));
        Fields::default().with("map", size.at(root.span)).with("battle", battle).at(root.span)
    }

    fn terrain(&mut self, list: &Node) -> Option<Node> {
        let (mut features, mut counts) = (Fields::default(), HashMap::new());
        for item in self.list(list, "`terrain`")? {
            let Some(item) = self.object(item, "terrain", &["type", "q", "r"]) else { continue };
            let kind = self
                .required(item, "type", "terrain")
                .and_then(|kind| Some((kind.span, self.entry::<Terrain>(kind, |_| Vec::new())?.entry)));
            if let (Some((span, kind)), Some(at)) = (kind, self.position(item)) {
                features = features.with(
                    &numbered(kind, &mut counts),
                    Fields::default().with("type", plain(&kind.id, span)).with("at", at).at(item.span),
                );
            }
        }
        (!features.0.is_empty()).then(|| features.at(list.span))
    }

    fn sides(&mut self, list: &Node, protected: Option<&Node>) -> Option<Node> {
        let [first, second] = self.list(list, "`sides`")? else {
            return self.report(
                list.span,
                Diagnostic::error(
                    Code::BadScenario,
                    format!("a scenario has two sides, and this has {}", list.items().len()),
                ),
            );
        };
        let [first, second] = [(first, "A"), (second, "B")].map(|(side, letter)| {
            let flagship = protected.and_then(|classes| self.required(classes, letter, "`protectedClass`"));
            let flagship = flagship.and_then(|class| Some(plain(&self.hull(class)?.id, class.span)));
            self.side(side, flagship)
        });
        let ((first_key, first), (second_key, second)) = (first?, second?);
        let second_key = if first_key == second_key { format!("rival-{second_key}") } else { second_key };
        Some(Fields::default().with(&first_key, first).with(&second_key, second).at(list.span))
    }

    fn side(&mut self, side: &Node, flagship: Option<Node>) -> Option<(String, Node)> {
        self.object(side, "a side", &["faction", "ships"])?;
        let code = self.required(side, "faction", "a side");
        let faction = code.and_then(|code| self.entry::<Faction>(code, |faction| faction.code.iter().collect()));
        let ships = self.required(side, "ships", "a side")?;
        let (mut pieces, mut counts) = (Fields::default(), HashMap::new());
        for ship in self.list(ships, "`ships`")? {
            if let Some((hull, placement)) = self.ship(ship, faction) {
                pieces = pieces.with(&numbered(hull, &mut counts), placement);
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
        self.object(ship, "a ship", &["className", "q", "r", "facing", "designPack"])?;
        if let Some(design) = ship.pair("designPack").filter(|_| given(ship, "designPack").is_some()) {
            let problem =
                Diagnostic::error(Code::Unsupported, "a ship with a `designPack` of its own is not supported");
            return self.report(
                design.key_span,
                problem.help(
                    "remove `designPack` to use the stock ship, and rebuild the design under `ships` in your mod",
                ),
            );
        }
        let at = (given(ship, "q").is_some() || given(ship, "r").is_some()).then(|| self.position(ship)).flatten();
        let facing = given(ship, "facing").and_then(|facing| self.integer(facing, "facing", 0, 5));
        let class = self.required(ship, "className", "a ship")?;
        let (hull, faction) = (self.hull(class)?, faction?);
        let roster = || faction.fields.roster.iter().filter_map(|ship| self.content.get::<ShipType>(ship));
        let Some(kind) = roster().find(|ship| *ship.hull == hull.id) else {
            let problem = Diagnostic::error(
                Code::NotOnRoster,
                format!("`{}` has no `{}` on its roster", faction.entry.bare_id(), hull.bare_id()),
            );
            return self.report(
                class.span,
                problem.maybe_help(suggestion("", roster().map(|ship| crate::pack::bare(&ship.fields.hull)))),
            );
        };
        Some((
            hull,
            Fields::default()
                .with("type", plain(&kind.entry.id, class.span))
                .with("at", at)
                .with("facing", facing)
                .at(ship.span),
        ))
    }
}

/// `frigate-1`, then `frigate-2`.
fn numbered<'a>(entry: &'a Entry, counts: &mut HashMap<&'a str, usize>) -> String {
    let count = counts.entry(entry.bare_id()).or_default();
    *count += 1;
    format!("{}-{count}", entry.bare_id())
}
