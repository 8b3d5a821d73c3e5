//! What is installed. The zips in `store/` never change and mean nothing until `installed.json` names them, so
//! replacing that one file makes any number of changes at once.

use std::fmt;
use std::path::{Path, PathBuf};

use platform::storage;
use semver::Version;
use serde::{Deserialize, Serialize};

use super::{Digest, DocumentKind, ModSet, Pin, Release, document};
use crate::diagnostic::{Code, Diagnostic, Help, Outcome, suggestion};

const LEDGER: DocumentKind = DocumentKind {
    kind: "sandtable-installed",
    format: 1,
    noun: "list of installed packs",
    code: Code::Unreadable,
    help: || "mend it; or delete it, and install the zips in `store`, beside it, again".into(),
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    /// The version that each id finds.
    pub packs: Vec<Installed>,
    /// Each keeps its own versions in the store.
    pub sets: Vec<ModSet>,
    /// Their addresses, in the order that they were added.
    pub indexes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Installed {
    #[serde(flatten)]
    pub release: Release,
    pub fingerprint: Digest,
    /// Whether it is here only because another needs it, and goes when none does.
    #[serde(default)]
    pub dependency: bool,
    /// The index that it came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub index: Option<String>,
    /// Where on the web its zip was found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
}

/// What names a zip of the store. `Display` gives `id@version`.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub id: String,
    pub version: Version,
    pub fingerprint: Digest,
}

impl Ledger {
    pub fn path(home: &Path) -> PathBuf {
        home.join("installed.json")
    }

    pub fn store(home: &Path) -> PathBuf {
        home.join("store")
    }

    pub fn read(home: &Path) -> Outcome<Self> {
        let path = Self::path(home);
        if storage::exists(&path) { LEDGER.parse(&document::read(&path)?) } else { Ok(Self::default()) }
    }

    pub fn write(&self, home: &Path) -> Outcome<()> {
        LEDGER.write(&Self::path(home), &LEDGER.laid_out(self))
    }

    pub fn pack(&self, id: &str) -> Option<&Installed> {
        self.packs.iter().find(|pack| pack.release.id == id)
    }

    pub fn set(&self, name: &str) -> Outcome<&ModSet> {
        self.sets.iter().find(|set| set.name == name).ok_or_else(|| {
            let help = suggestion(name, self.sets.iter().map(|set| &set.name));
            let problem = Diagnostic::error(Code::BadModSet, format!("there is no set of mods called `{name}`"));
            problem.help(help.unwrap_or(Help::command("`sandtable modset save NAME PACK...` makes one"))).into()
        })
    }

    /// Puts it in place of any other of its id.
    pub fn put_pack(&mut self, pack: Installed) {
        self.packs.retain(|old| old.release.id != pack.release.id);
        self.packs.insert(self.packs.partition_point(|old| old.release.id < pack.release.id), pack);
    }

    /// Puts it in place of any other of its name.
    pub fn put_set(&mut self, set: ModSet) {
        self.sets.retain(|old| old.name != set.name);
        self.sets.insert(self.sets.partition_point(|old| old.name < set.name), set);
    }

    /// The set's name, numbered if need be, under which it would take the place of no set that has other packs.
    pub fn name_for(&self, set: &ModSet) -> String {
        let is_free = |name: &String| self.sets.iter().all(|old| old.name != *name || old.has_same_packs(set));
        let numbered = (2_u64..).map(|number| format!("{}-{number}", set.name));
        [set.name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Every zip that it needs.
    pub fn stored(&self) -> impl Iterator<Item = Stored> {
        let pinned = self.sets.iter().flat_map(|set| &set.packs).filter_map(Pin::stored);
        self.packs.iter().map(Installed::stored).chain(pinned)
    }
}

impl Installed {
    pub fn stored(&self) -> Stored {
        Stored::of(&self.release, &self.fingerprint)
    }
}

impl Stored {
    pub fn of(release: &Release, fingerprint: &Digest) -> Self {
        Self { id: release.id.clone(), version: release.version.clone(), fingerprint: fingerprint.clone() }
    }

    pub fn path(&self, home: &Path) -> PathBuf {
        Ledger::store(home).join(format!("{}-{}-{:.24}.zip", self.id, self.version, self.fingerprint))
    }

    /// Whether a file of the store is one of its zips, or the beginnings of one.
    pub fn is_named(name: &str) -> bool {
        let mark = name.strip_suffix(".zip").and_then(|stem| stem.rsplit('-').next()).unwrap_or("");
        name.starts_with(".tmp") || (mark.len() == 24 && mark.bytes().all(|byte| byte.is_ascii_hexdigit()))
    }

    pub fn lost(&self) -> Diagnostic {
        let message = format!("`{}` {} is installed, but its zip is gone from the data folder", self.id, self.version);
        Diagnostic::error(Code::MissingPack, message).help("install it again")
    }
}

impl fmt::Display for Stored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.id, self.version)
    }
}
