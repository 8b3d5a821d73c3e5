//! `pack.yaml`.

use std::sync::Arc;

use schemars::JsonSchema;
use semver::{Version, VersionReq};

use super::yaml::{Body, Document, Node, Pair};
use super::{Name, bad_id, is_kebab, to_kebab};
use crate::diagnostic::{Code, Diagnostic, Place, Source, Span, did_you_mean, suggestion};

/// The newest pack format that this release reads.
pub const FORMAT: u32 = 1;

const FIELDS: [&str; 15] = [
    "id",
    "version",
    "format",
    "name",
    "description",
    "authors",
    "license",
    "homepage",
    "engine",
    "depends",
    "optional",
    "conflicts",
    "after",
    "mute",
    "renames",
];

/// Another pack, as a manifest names it.
#[derive(Clone, Debug)]
pub struct Requirement {
    pub id: Name,
    pub range: VersionReq,
    pub place: Place,
}

/// An id that an entry once had, or a key inside one. Each part is as it was written, with its place.
#[derive(Clone, Debug)]
pub struct Rename {
    /// For a key, the path of its map.
    pub kind: (Name, Place),
    pub old: (Name, Place),
    pub new: (Name, Place),
}

impl Rename {
    pub fn is_of_key(&self) -> bool {
        self.kind.0.contains('.')
    }
}

type Ranges = std::collections::BTreeMap<String, String>;

/// What a pack is, and what it needs.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(deny_unknown_fields, extend("required" = ["id", "version", "format"]))]
pub struct Manifest {
    /// The pack's id: lower-case words joined by hyphens.
    #[schemars(with = "String", pattern("^[a-z0-9]+(-[a-z0-9]+)*$"))]
    pub id: Name,
    /// The pack's own version: three numbers, such as 1.2.0.
    #[schemars(with = "String")]
    pub version: Version,
    /// The version of the pack format, which is 1.
    #[schemars(range(min = 1, max = 1))]
    pub format: u32,
    /// The name that players see.
    pub name: String,
    /// What the pack is about.
    pub description: String,
    /// Who made it.
    pub authors: Vec<String>,
    /// The terms on which others may use it, such as MIT or CC-BY-4.0.
    pub license: String,
    /// Where to read more.
    pub homepage: String,
    /// The engine of a game. A mod takes its engine from what it depends on.
    #[schemars(with = "String", extend("enum" = ["fleet", "ground"]))]
    pub engine: Option<(Name, Place)>,
    /// The packs that this one needs, each with a range of versions such as ^1.0.
    #[schemars(with = "Ranges")]
    pub depends: Vec<Requirement>,
    /// Packs that this one patches when they are loaded, each with a range of versions.
    #[schemars(with = "Ranges")]
    pub optional: Vec<Requirement>,
    /// Packs that cannot be loaded with this one, each with a range of versions.
    #[schemars(with = "Ranges")]
    pub conflicts: Vec<Requirement>,
    /// Packs that this one loads after, when they are loaded, so that its patches win.
    #[schemars(with = "Vec<String>")]
    pub after: Vec<Requirement>,
    /// The codes of warnings not to show for this pack.
    #[schemars(with = "Vec<String>")]
    pub mute: Vec<Code>,
    /// For each kind, the ids that entries once had, each with its new one. Under a path such as `scenarios.convoy.events`, the same for the keys there. Saves and running battles follow them.
    #[schemars(with = "std::collections::BTreeMap<String, std::collections::BTreeMap<String, String>>")]
    pub renames: Vec<Rename>,
    /// Where the id is written.
    #[schemars(skip)]
    pub place: Place,
    /// False if something that the pack needs may be missing from the above.
    #[schemars(skip)]
    pub is_whole: bool,
}

impl Manifest {
    /// Reads as much as can be read, so that the rest of the pack is still checked.
    pub fn read(source: &Arc<Source>, label: &str, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let document = Document::parse(source.clone());
        diagnostics.extend(document.problems);
        let mut reader = ManifestReader { source, diagnostics, is_whole: document.root.is_some() };
        let stand_in = to_kebab(label.trim_end_matches(['/', '\\']).rsplit(['/', '\\']).next().unwrap_or(label));
        let mut manifest = Self {
            id: stand_in.into(),
            version: Version::new(0, 0, 0),
            format: FORMAT,
            name: String::new(),
            description: String::new(),
            authors: Vec::new(),
            license: String::new(),
            homepage: String::new(),
            engine: None,
            depends: Vec::new(),
            optional: Vec::new(),
            conflicts: Vec::new(),
            after: Vec::new(),
            mute: Vec::new(),
            renames: Vec::new(),
            place: source.place_of_line(1),
            is_whole: false,
        };
        if let Some(root) = &document.root {
            reader.fields(root, &mut manifest);
        }
        Self { is_whole: reader.is_whole, ..manifest }
    }

    /// Its name, or else its id.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { &self.id } else { &self.name }
    }

    /// Whether the version is known, so that ranges can be tested against it.
    pub fn has_version(&self) -> bool {
        self.is_whole || self.version != Version::new(0, 0, 0)
    }
}

struct ManifestReader<'a> {
    source: &'a Arc<Source>,
    diagnostics: &'a mut Vec<Diagnostic>,
    is_whole: bool,
}

impl ManifestReader<'_> {
    fn report(&mut self, span: Span, problem: Diagnostic) {
        self.diagnostics.push(problem.at(self.source.place(span)));
    }

    fn fields(&mut self, root: &Node, manifest: &mut Manifest) {
        if let Some(format) =
            root.get("format").filter(|node| node.number().is_some_and(|n| n.fract() == 0.0 && n > FORMAT.into()))
        {
            let message =
                format!("this pack has format {}, and this release reads only format {FORMAT}", format.to_json());
            self.report(
                format.span,
                Diagnostic::error(Code::NewerFormat, message).help("a newer Sandtable can load it"),
            );
            manifest.format = FORMAT + 1;
            self.is_whole = false;
            return;
        }
        let mut missing = vec![("id", "my-mod"), ("version", "1.0.0"), ("format", "1")];
        for pair in root.pairs() {
            // A misspelt field is reported once, and then read as what it must have meant.
            let field = crate::diagnostic::closest(&pair.key, FIELDS).unwrap_or("");
            if field != pair.key {
                let problem = Diagnostic::error(Code::UnknownField, format!("`pack.yaml` has no field `{}`", pair.key));
                let help = did_you_mean(&pair.key, FIELDS).unwrap_or_else(|| {
                    format!("content goes in other `.yaml` files; this one takes {}", crate::diagnostic::quoted(FIELDS))
                        .into()
                });
                self.report(pair.key_span, problem.help(help));
                self.is_whole &= !field.is_empty();
            }
            missing.retain(|(name, _)| *name != field);
            self.field(field, pair, manifest);
        }
        if !missing.is_empty() {
            let message =
                format!("`pack.yaml` needs {}", crate::diagnostic::quoted(missing.iter().map(|(name, _)| name)));
            let lines = crate::diagnostic::quoted(missing.iter().map(|(name, example)| format!("{name}: {example}")));
            self.diagnostics.push(
                Diagnostic::error(Code::MissingField, message)
                    .at(self.source.place_of_line(1))
                    .help(format!("add {lines}")),
            );
            self.is_whole &= root.is_map() && !root.pairs().is_empty();
        }
    }

    fn field(&mut self, field: &str, pair: &Pair, manifest: &mut Manifest) {
        let node = &pair.value;
        match field {
            "id" => {
                manifest.place = self.source.place(node.span);
                manifest.id = self.id(field, node).unwrap_or(manifest.id.clone());
            }
            "version" => manifest.version = self.version(node).unwrap_or(manifest.version.clone()),
            "format" if node.number() != Some(FORMAT.into()) => {
                let message = format!("`format` must be {FORMAT}, but this is {}", node.describe());
                self.report(
                    node.span,
                    Diagnostic::error(Code::BadValue, message)
                        .help("it numbers the pack format; your own number is `version`"),
                );
            }
            "name" => manifest.name = self.prose(field, node),
            "description" => manifest.description = self.prose(field, node),
            "license" => manifest.license = self.prose(field, node),
            "homepage" => manifest.homepage = self.prose(field, node),
            "authors" => manifest.authors = listed(node).iter().map(|author| self.prose(field, author)).collect(),
            "engine" => manifest.engine = self.text(field, node).map(|engine| (engine, self.source.place(node.span))),
            "depends" => manifest.depends = self.requirements(field, node),
            "optional" => manifest.optional = self.requirements(field, node),
            "conflicts" => manifest.conflicts = self.requirements(field, node),
            "after" => manifest.after = self.requirements(field, node),
            "mute" => manifest.mute = listed(node).iter().filter_map(|code| self.code(code)).collect(),
            "renames" => manifest.renames = self.renames(node),
            _ => {}
        }
    }

    fn text(&mut self, field: &str, node: &Node) -> Option<Name> {
        if node.text().is_none() {
            self.report(
                node.span,
                Diagnostic::error(Code::WrongType, format!("`{field}` takes text, but this is {}", node.describe())),
            );
            self.is_whole &= !matches!(field, "engine" | "depends" | "optional");
        }
        node.text().cloned()
    }

    fn prose(&mut self, field: &str, node: &Node) -> String {
        if matches!(node.body, Body::Empty) { String::new() } else { self.text(field, node).unwrap_or_default().into() }
    }

    fn id(&mut self, field: &str, node: &Node) -> Option<Name> {
        let id = self.text(field, node)?;
        if !is_kebab(&id) {
            self.report(node.span, bad_id(&id));
            return Some(to_kebab(&id).into());
        }
        Some(id)
    }

    fn version(&mut self, node: &Node) -> Option<Version> {
        let text = self.text("version", node)?;
        let version = Version::parse(&text).ok();
        if version.is_none() {
            let padded = [".0", ".0.0", ""]
                .iter()
                .find_map(|zeros| Version::parse(&format!("{}{zeros}", text.trim_start_matches('v'))).ok());
            let help =
                format!("a version is three numbers, such as `{}`", padded.clone().unwrap_or(Version::new(1, 0, 0)));
            self.report(
                node.span,
                Diagnostic::error(Code::BadVersion, format!("`{text}` is not a version")).help(help),
            );
            return padded;
        }
        version
    }

    fn code(&mut self, node: &Node) -> Option<Code> {
        let name = self.text("mute", node)?;
        let code = Code::named(&name);
        if code.is_none() {
            let problem = Diagnostic::error(Code::BadValue, format!("no warning has the code `{name}`"));
            self.report(node.span, problem.maybe_help(suggestion(&name, Code::ALL.iter().map(|code| code.name()))));
        }
        code
    }

    /// Takes `{id: range}`, or a list of ids for any version.
    fn requirements(&mut self, field: &str, node: &Node) -> Vec<Requirement> {
        let mut requirements = Vec::new();
        for item in listed(node) {
            for pair in item.pairs() {
                let key = Node { span: pair.key_span, body: Body::Quoted(pair.key.clone()) };
                let range = self.range(&pair.value);
                requirements.extend(self.id(field, &key).map(|id| Requirement {
                    id,
                    range,
                    place: self.source.place(key.span),
                }));
            }
            if !item.is_map() {
                requirements.extend(self.id(field, item).map(|id| Requirement {
                    id,
                    range: VersionReq::STAR,
                    place: self.source.place(item.span),
                }));
            }
        }
        requirements
    }

    /// Takes `{kind: {old: new}}`.
    fn renames(&mut self, node: &Node) -> Vec<Rename> {
        let mut renames = Vec::new();
        for kind in self.renamed_pairs(node) {
            for pair in self.renamed_pairs(&kind.value) {
                if !pair.key.splitn(2, ':').all(is_kebab) {
                    self.report(pair.key_span, bad_id(&pair.key));
                } else if let Some(new) = self.text(&pair.key, &pair.value) {
                    renames.push(Rename {
                        kind: (kind.key.clone(), self.source.place(kind.key_span)),
                        old: (pair.key.clone(), self.source.place(pair.key_span)),
                        new: (new, self.source.place(pair.value.span)),
                    });
                }
            }
        }
        renames
    }

    fn renamed_pairs<'n>(&mut self, node: &'n Node) -> &'n [Pair] {
        if !node.is_map() {
            let message = format!("`renames` takes a map of ids for each kind, but this is {}", node.describe());
            let help = "write it as `renames: {scenarios: {old-id: new-id}}`";
            self.report(node.span, Diagnostic::error(Code::WrongType, message).help(help));
        }
        node.pairs()
    }

    fn range(&mut self, node: &Node) -> VersionReq {
        if matches!(node.body, Body::Empty) {
            return VersionReq::STAR;
        }
        // Other tools part two bounds with a space, where semver wants a comma.
        let parse =
            |text: &Name| VersionReq::parse(text).or_else(|_| VersionReq::parse(&text.replace(" <", ", <"))).ok();
        node.text().and_then(parse).unwrap_or_else(|| {
            let problem =
                Diagnostic::error(Code::BadVersion, format!("{} is not a range of versions", node.describe()));
            self.report(
                node.span,
                problem.help("write `^1.2` for 1.2 and later 1.x, `\">=1.0, <3\"` for two bounds, or `\"*\"` for any"),
            );
            VersionReq::STAR
        })
    }
}

/// A field left empty lists nothing.
fn listed(node: &Node) -> &[Node] {
    if matches!(node.body, Body::Empty) { &[] } else { node.one_or_many() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reader_and_the_schema_know_the_same_fields() {
        let schema = schemars::schema_for!(Manifest);
        let described: Vec<&String> = schema.get("properties").unwrap().as_object().unwrap().keys().collect();
        assert_eq!(described, FIELDS);
    }
}
