//! One version of a pack, as indexes and the ledger describe it without opening it.

use std::collections::BTreeMap;
use std::fmt;

use semver::{Version, VersionReq};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Files, MANIFEST, Manifest, Requirement, is_kebab};
use crate::diagnostic::{Diagnostic, Outcome};

/// What a manifest says of one version of a pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Release {
    /// The pack's id.
    #[serde(deserialize_with = "id")]
    pub id: String,
    /// Its version.
    #[serde(serialize_with = "as_text", deserialize_with = "version")]
    pub version: Version,
    /// Of the pack format.
    pub format: u32,
    /// The name that players see, if it has one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// What it is about.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// Who made it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub authors: Vec<String>,
    /// The terms on which others may use it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub license: String,
    /// Where to read more.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub homepage: String,
    /// Only a game has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub engine: Option<String>,
    /// The packs that it needs.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub depends: BTreeMap<String, Range>,
    /// The packs that it patches if they are loaded.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub optional: BTreeMap<String, Range>,
    /// The packs that it cannot be loaded with.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub conflicts: BTreeMap<String, Range>,
}

impl Release {
    pub fn of(manifest: &Manifest) -> Self {
        let ranges = |wanted: &[Requirement]| {
            wanted.iter().map(|wanted| (wanted.id.to_string(), Range(wanted.range.clone()))).collect()
        };
        Self {
            id: manifest.id.to_string(),
            version: manifest.version.clone(),
            format: manifest.format,
            name: manifest.name.clone(),
            description: manifest.description.clone(),
            authors: manifest.authors.clone(),
            license: manifest.license.clone(),
            homepage: manifest.homepage.clone(),
            engine: manifest.engine.as_ref().map(|(engine, _)| engine.to_string()),
            depends: ranges(&manifest.depends),
            optional: ranges(&manifest.optional),
            conflicts: ranges(&manifest.conflicts),
        }
    }

    /// Fails with the manifest's first error.
    pub fn of_files(files: &Files) -> Outcome<Self> {
        let mut problems = Vec::new();
        let source = files.text(MANIFEST).ok_or_else(|| files.no_manifest())?;
        let manifest = Manifest::read(source, files.label(), &mut problems);
        problems.into_iter().find(Diagnostic::is_error).map_or(Ok(Self::of(&manifest)), Diagnostic::fail)
    }

    /// Its name, or else its id.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { &self.id } else { &self.name }
    }

    /// What its zip is called, unless its author says otherwise.
    pub fn file_name(&self) -> String {
        format!("{}-{}.zip", self.id, self.version)
    }
}

/// "`ashen` 1.2.0".
impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` {}", self.id, self.version)
    }
}

/// A range of versions, such as `^1.2`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Range(pub VersionReq);

impl Range {
    pub const ANY: Self = Self(VersionReq::STAR);

    pub fn only(version: &Version) -> Self {
        Self::try_from(format!("={version}")).unwrap_or(Self::ANY)
    }

    /// Any version means any, a pre-release too.
    pub fn admits(&self, version: &Version) -> bool {
        *self == Self::ANY || self.0.matches(version)
    }
}

impl TryFrom<String> for Range {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map(Self).map_err(|_| format!("`{text}` is not a range of versions"))
    }
}

impl From<Range> for String {
    fn from(range: Range) -> Self {
        range.0.to_string()
    }
}

/// A SHA-256, in lower-case hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Digest(String);

impl Digest {
    pub fn of<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Self {
        use sha2::Digest as _;
        let hash = parts.into_iter().fold(sha2::Sha256::new(), |hash, part| hash.chain_update(part)).finalize();
        Self(hash.iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

impl TryFrom<String> for Digest {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        match text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            true => Ok(Self(text.to_ascii_lowercase())),
            false => Err(format!("`{text}` is not a SHA-256, which has 64 hexadecimal digits")),
        }
    }
}

/// A precision cuts it short.
impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Ids become parts of file names, so nothing else may pass for one.
pub(super) fn id<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let id = String::deserialize(deserializer)?;
    if is_kebab(&id) {
        Ok(id)
    } else {
        Err(D::Error::custom(format!("`{id}` is not lower-case words joined by hyphens")))
    }
}

pub(super) fn version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Version, D::Error> {
    let text = String::deserialize(deserializer)?;
    text.parse().map_err(|_| D::Error::custom(format!("`{text}` is not a version of three numbers")))
}

pub(super) fn as_text<S: Serializer>(version: &Version, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(version)
}
