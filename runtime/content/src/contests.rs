//! The fields that several packs change, and whose change counts.

use indexmap::IndexMap;
use serde::Serialize;

use super::run::Run;
use super::{Content, Entry, Json, Kind, Value, in_brief};
use crate::pack::yaml::Node;
use crate::pack::{Name, bare};

/// One field that several packs change.
#[derive(Clone, Debug, Serialize)]
pub struct Contest {
    /// As `show` and `explain` take it.
    pub path: String,
    /// How it comes out.
    pub verdict: Verdict,
    /// In load order, so the last gives the value that counts.
    pub moves: Vec<PackChange>,
}

/// How a contest comes out, the most troubling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// One undoes another's change, only because it happens to load later.
    Conflict,
    /// One undoes another's change, and its manifest says that it comes after.
    Override,
    /// Each builds on the one before.
    Combined,
}

/// One pack's change to a field.
#[derive(Clone, Debug, Serialize)]
pub struct PackChange {
    /// The pack's id.
    pub pack: String,
    /// The value after it; null once deleted.
    pub value: Json,
    /// Whether it works from the value before, as `$add` does.
    pub adjusts: bool,
    /// Where it is written.
    pub file: String,
    /// From 1.
    pub line: usize,
}

impl PackChange {
    /// "sets 4".
    pub fn words(&self) -> String {
        match (&self.value, self.adjusts) {
            (Json::Null, _) => "deletes it".into(),
            (value, true) => format!("adjusts it to {}", in_brief(value)),
            (value, false) => format!("sets {}", in_brief(value)),
        }
    }
}

impl Contest {
    /// "`b` wins, as it loads later".
    pub fn words(&self) -> String {
        let last = self.moves.iter().rfind(|step| !step.adjusts).map_or("", |step| &step.pack);
        match self.verdict {
            Verdict::Conflict => format!("{last} wins, as it loads later"),
            Verdict::Override => format!("{last} wins, as its author meant"),
            Verdict::Combined => "all of them apply".into(),
        }
    }
}

/// Calls `found` with the keys of each value that is not a map, and that was written or deleted between the two.
fn written(
    old: Option<&Value>,
    new: Option<&Value>,
    keys: &mut Vec<Name>,
    found: &mut dyn FnMut(&[Name], Option<&Value>),
) {
    if old.into_iter().chain(new).all(|value| value.table().is_some()) {
        let gone =
            old.into_iter().flat_map(Value::fields).filter(|(key, _)| new.and_then(|new| new.get(key)).is_none());
        for (key, _) in new.into_iter().flat_map(Value::fields).chain(gone) {
            keys.push(key.clone());
            written(old.and_then(|old| old.get(key)), new.and_then(|new| new.get(key)), keys, found);
            keys.pop();
        }
    } else if old != new || old.map(|old| old.origin) != new.map(|new| new.origin) {
        found(keys, new);
    }
}

impl Content {
    /// The most troubling first, and otherwise in the order of kinds and entries.
    pub fn contests(&self) -> Vec<Contest> {
        let entries = self.kinds().flat_map(|kind| kind.entries.values().map(move |entry| (kind, entry)));
        let patched = entries.filter(|(kind, entry)| entry.patches.len() + kind.sweeps.len() > 1);
        let mut contests: Vec<Contest> = patched.flat_map(|(kind, entry)| self.contests_over(kind, entry)).collect();
        contests.sort_by_key(|contest| contest.verdict);
        contests
    }

    fn contests_over(&self, kind: &Kind, entry: &Entry) -> Vec<Contest> {
        let mut fields = IndexMap::<Vec<Name>, Vec<(usize, PackChange)>>::new();
        let (mut last, mut is_own, mut deletion) = (Value::default(), entry.parent.is_none(), None);
        Run::retrace(self, kind, entry, &mut |file, node, value| {
            let pack = self.files[file as usize].pack;
            is_own |= entry.definition.is_some_and(|layer| std::ptr::eq(node, &self.pair(layer).value));
            if is_own && pack != entry.pack {
                let step = |keys: &[Name], value: Option<&Value>| {
                    let inner = |node: &'_ Node, key: &Name| node.get(key).or_else(|| node.get(bare(key))).cloned();
                    let node = keys.iter().fold(node.clone(), |node, key| inner(&node, key).unwrap_or(node));
                    let is_operator = |operator| node.get(operator).is_some();
                    let place = self.place_in(file, node.span);
                    let step = PackChange {
                        pack: self.pack_name(pack).into(),
                        value: value.map_or(Json::Null, Value::to_json),
                        adjusts: ["$add", "$mul", "$append", "$remove"].into_iter().any(is_operator),
                        file: place.file().into(),
                        line: place.line(),
                    };
                    (pack, step)
                };
                if node.get("$delete").is_some() {
                    deletion.get_or_insert(step(&[], None));
                } else {
                    let mut note = |keys: &[Name], value: Option<&Value>| {
                        fields.entry(keys.into()).or_default().push(step(keys, value))
                    };
                    written(Some(&last), Some(value), &mut Vec::new(), &mut note);
                }
            }
            last = value.clone();
        });
        let is_shared = kind.by_bare_id.get(entry.bare_id()).is_some_and(|alike| alike.len() > 1);
        let id = Some(if is_shared { entry.id.as_str() } else { entry.bare_id() }).filter(|_| !kind.is_tree());
        let contest = |(keys, mut moves): (Vec<Name>, Vec<(usize, PackChange)>)| {
            // A deleted entry stays deleted, whoever patches it later.
            moves.extend(deletion.clone().filter(|_| !entry.exists()));
            let path = [kind.name.as_str()].into_iter().chain(id).chain(keys.iter().map(|key| bare(key)));
            let (path, verdict) = (path.collect::<Vec<_>>().join("."), self.verdict(&moves)?);
            Some(Contest { path, verdict, moves: moves.into_iter().map(|(_, step)| step).collect() })
        };
        fields.into_iter().filter_map(contest).collect()
    }

    /// `None` if they are of one pack, or agree.
    fn verdict(&self, moves: &[(usize, PackChange)]) -> Option<Verdict> {
        let rivals = moves.iter().zip(moves.iter().skip(1)).filter(|(earlier, later)| earlier.0 != later.0);
        let verdict = |((earlier, old), (later, new)): (&(usize, PackChange), &(usize, PackChange))| match () {
            () if new.adjusts => Some(Verdict::Combined),
            () if old.value == new.value => None,
            () if self.packs.is_ordered_after(*later, *earlier) => Some(Verdict::Override),
            () => Some(Verdict::Conflict),
        };
        rivals.filter_map(verdict).min()
    }
}
