//! A named set of mods: which packs, in which versions, in which order.

use std::path::Path;
use std::sync::Arc;

use semver::Version;
use serde::{Deserialize, Serialize};

use super::release::{as_text, id, version};
use super::{Digest, DocumentKind, Stored, read_text};
use crate::diagnostic::{Code, Diagnostic, Help, Outcome, Source};
use crate::limits::FILE_BYTES;

pub const MOD_SET: DocumentKind = DocumentKind {
    kind: "sandtable-mod-set",
    format: 1,
    noun: "set of mods",
    code: Code::BadModSet,
    help: || Help::command("`sandtable modset save NAME PACK... -o FILE` makes one"),
};

/// Packs that are loaded together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModSet {
    /// Spelt as an id is.
    #[serde(deserialize_with = "id")]
    pub name: String,
    /// In load order, dependencies included.
    pub packs: Vec<Pin>,
}

/// One pack of a set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pin {
    /// The pack's id.
    #[serde(deserialize_with = "id")]
    pub id: String,
    /// Its exact version.
    #[serde(serialize_with = "as_text", deserialize_with = "version")]
    pub version: Version,
    /// Of its files. A bundled pack has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<Digest>,
    /// Where on the web its zip was found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// Whether it is here only because another needs it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dependency: bool,
}

impl ModSet {
    /// Of a set's file.
    pub const EXTENSION: &str = "modset";

    /// Whether a name or a path ends as a set's file does.
    pub fn is_named_by(name: &str) -> bool {
        Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case(Self::EXTENSION))
    }

    /// What loads it, even if a pack has the same name.
    pub fn file_name(&self) -> String {
        format!("{}.{}", self.name, Self::EXTENSION)
    }

    /// The packs that were asked for, as against their dependencies.
    pub fn chosen(&self) -> impl Iterator<Item = &Pin> {
        self.packs.iter().filter(|pin| !pin.dependency)
    }

    /// The packs that a friend can get neither with Sandtable nor by a link.
    pub fn unlinked(&self) -> impl Iterator<Item = &Pin> {
        self.packs.iter().filter(|pin| pin.fingerprint.is_some() && pin.url.is_none())
    }

    /// Whether the two load the same files in the same order.
    pub(crate) fn has_same_packs(&self, other: &Self) -> bool {
        let key = |pin: &Pin| (pin.id.clone(), pin.version.clone(), pin.fingerprint.clone());
        self.packs.iter().map(key).eq(other.packs.iter().map(key))
    }

    pub fn read(path: &Path) -> Outcome<Self> {
        Self::parse(&read_text(path, FILE_BYTES, &mut Vec::new())?)
    }

    pub fn parse(source: &Arc<Source>) -> Outcome<Self> {
        let set: Self = MOD_SET.parse(source)?;
        let mut seen = std::collections::BTreeSet::new();
        let fault = match set.packs.iter().find(|pin| !seen.insert(&pin.id)) {
            Some(pin) => format!("lists `{}` twice", pin.id),
            None if set.packs.is_empty() => "lists no packs".into(),
            None => return Ok(set),
        };
        Diagnostic::error(Code::BadModSet, format!("`{}` {fault}", source.name())).help((MOD_SET.help)()).fail()
    }
}

impl Pin {
    pub fn stored(&self) -> Option<Stored> {
        Some(Stored { id: self.id.clone(), version: self.version.clone(), fingerprint: self.fingerprint.clone()? })
    }

    pub(crate) fn stood_in_for(&self, set: &str) -> Diagnostic {
        let Self { id, version, .. } = self;
        let message = format!("the set `{set}` was made with `{id}` {version}, and this release has another version");
        Diagnostic::warning(Code::VersionMismatch, message).command_help(
            "battles may go differently; `sandtable modset update` moves a saved set to the version that is here",
        )
    }
}
