//! Whether every save that could have been made under one game can move to another.

use std::collections::{BTreeMap, BTreeSet};

use battle::Datum;
use content::diagnostic::{Code, Diagnostic, Fact, capitalised};
use content::pack::yaml::Document;
use content::pack::{MANIFEST, Pack, Range, bare};
use content::{Content, Entry, Json, KeyRenames, Kind, RULES, SCENARIOS, SPECIALS, TESTS};
use game::{EngineKind, Game};
use semver::Version;
use serde::Serialize;

use super::Diff;
use super::keys::{LostKey, lost_keys};
use super::likeness::{heirs, traits};

const CAMPAIGNS: &str = "campaigns";
/// The kinds whose ids a save holds. A fleet battle's terrain is not saved, but read again from the map.
const SAVED: [(&str, Option<EngineKind>); 6] = [
    (CAMPAIGNS, None),
    (SCENARIOS, None),
    ("ships", None),
    ("units", None),
    ("terrain", Some(EngineKind::Ground)),
    (SPECIALS, None),
];
const STORES: [&str; 3] = ["state", "piece-state", "cell-state"];

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Saves {
    pub can_move: bool,
    pub breaks: Vec<String>,
    pub missing_renames: Vec<MissingRename>,
}

/// Its ids are as the manifest would have them.
#[derive(Serialize)]
pub struct MissingRename {
    /// For a key, the path of its map.
    pub kind: String,
    pub old: String,
    /// The likeliest of the entries that are new, if any is alike.
    pub new: Option<String>,
}

impl Default for Saves {
    fn default() -> Self {
        Self { can_move: true, breaks: Vec::new(), missing_renames: Vec::new() }
    }
}

impl Saves {
    pub fn between(old: &Game, new: &Game, pack: &str) -> Self {
        let mut saves = Self::default();
        if old.engine_kind() == new.engine_kind() {
            let saved = SAVED.iter().filter(|(_, engine)| engine.is_none_or(|engine| engine == old.engine_kind()));
            for kind in saved.filter_map(|(kind, _)| old.content().kind(kind)) {
                saves.find_losses(old.content(), kind, new.content(), pack);
            }
            saves.find_lost_keys(old.content(), new.content(), pack);
            saves.find_retyped_state(old.content(), new.content());
            saves.find_moved_scenarios(old, new);
            saves.find_lost_missions(old.content(), new.content());
        } else {
            saves.breaks.push("the game is for another engine".into());
        }
        Self { can_move: saves.breaks.is_empty(), ..saves }
    }

    fn find_losses(&mut self, old: &Content, kind: &Kind, new: &Content, pack: &str) {
        let now = new.kind(&kind.name);
        let is_there = |id: &str| now.and_then(|now| now.entry(id)).is_some_and(|entry| !entry.is_abstract());
        let usable = || kind.entries().filter(|entry| !entry.is_abstract());
        let gone: Vec<&Entry> = usable().filter(|entry| !is_there(new.renamed(&kind.name, &entry.id))).collect();
        let taken: BTreeSet<_> = kind.entries().map(|entry| new.renamed(&kind.name, &entry.id)).collect();
        let fresh = now.into_iter().flat_map(|now| now.entries().map(move |entry| (now, entry)));
        let fresh = fresh.filter(|(_, entry)| !entry.is_abstract() && !taken.contains(&entry.id) && !gone.is_empty());
        let heirs = heirs(
            gone.iter()
                .map(|entry| traits(&new.json_as_renamed(old, kind, entry), &old.defaults(kind), entry.bare_id()))
                .collect(),
            fresh
                .map(|(now, entry)| {
                    (entry.id.as_str(), traits(&new.json(now, entry), &new.defaults(now), entry.bare_id()))
                })
                .collect(),
            None,
        );
        for (entry, heir) in gone.iter().zip(heirs) {
            let (noun, id) = (&kind.noun, written(&entry.id, pack));
            if now.is_some_and(|now| now.entry(&entry.id).is_some()) {
                self.breaks.push(format!("the {noun} `{id}` is now only a template"));
            } else {
                self.breaks.push(format!("the {noun} `{id}` is gone"));
                self.missing_renames.push(MissingRename {
                    kind: kind.name.to_string(),
                    old: id,
                    new: heir.map(|heir| written(heir, pack)),
                });
            }
        }
    }

    fn find_lost_keys(&mut self, old: &Content, new: &Content, pack: &str) {
        for (kind, now) in
            old.kinds().filter(|kind| kind.name != TESTS).filter_map(|kind| Some((kind, new.kind(&kind.name)?)))
        {
            for (was, is) in kind.entries().filter_map(|was| Some((was, now.entry(new.renamed(&kind.name, &was.id))?)))
            {
                let path =
                    if kind.name == RULES { RULES.into() } else { format!("{}.{}", kind.name, written(&is.id, pack)) };
                for LostKey { group, old, new: heir } in lost_keys(old, new, (kind, was), (now, is)) {
                    // A mission is known by its scenario as well.
                    let scenario =
                        |entry: &'_ Entry, key| entry.value().at(&["missions", key, "scenario"])?.text().cloned();
                    if group == "missions"
                        && scenario(was, &old)
                            .is_some_and(|id| Some(new.renamed(SCENARIOS, &id)) == scenario(is, &heir).as_ref())
                    {
                        continue;
                    }
                    let path = format!("{path}.{group}");
                    // That two fields start alike is reason to ask, and no more.
                    if !STORES.contains(&group.as_str()) {
                        self.breaks.push(format!("`{old}` is gone from `{path}`, and `{heir}` would start afresh"));
                    }
                    self.missing_renames.push(MissingRename { kind: path, old: old.into(), new: Some(heir.into()) });
                }
            }
        }
    }

    fn find_retyped_state(&mut self, old: &Content, new: &Content) {
        for (id, was, is, keys) in survivors(old, new, SPECIALS) {
            for store in STORES {
                for (field, start) in was[store].as_object().into_iter().flatten() {
                    let (start, fresh) =
                        (Datum::from_json(start), Datum::from_json(&is[store][keys.of(store, field).as_str()]));
                    if !fresh.admits(&start) {
                        let held = if start == Datum::Nil { "anything" } else { start.describe() };
                        let fresh = fresh.describe();
                        self.breaks.push(format!("`{field}` of the special `{id}` held {held}, and is now {fresh}"));
                    }
                }
            }
        }
    }

    /// A mission whose key has changed with no word in `renames` is known by its scenario.
    fn find_lost_missions(&mut self, old: &Content, new: &Content) {
        for (id, was, is, keys) in survivors(old, new, CAMPAIGNS) {
            let mut lose = |what: String| self.breaks.push(format!("in the campaign `{id}`, {what}"));
            let levels = was["difficulties"].as_object().into_iter().flatten();
            levels
                .filter(|(key, _)| is["difficulties"][keys.of("difficulties", key).as_str()].is_null())
                .for_each(|(key, _)| lose(format!("the difficulty `{key}` is gone")));
            for (group, noun) in [("places", "place"), ("powers", "power")] {
                let is_gone = |key| is["war"][group][keys.of(&format!("war.{group}"), key).as_str()].is_null();
                let gone = was["war"][group].as_object().into_iter().flatten().filter(|(key, _)| is_gone(key));
                gone.for_each(|(key, _)| lose(format!("the {noun} `{key}` is gone")));
            }
            for (key, mission) in was["missions"].as_object().into_iter().flatten() {
                let scenario = mission["scenario"].as_str().map(|id| new.renamed(SCENARIOS, &id.into()).to_string());
                let has_it = |mission: &Json| scenario.is_some() && mission["scenario"].as_str() == scenario.as_deref();
                let mut fresh =
                    is["missions"].as_object().into_iter().flatten().filter(|(key, _)| was["missions"][key].is_null());
                match is["missions"].get(keys.of("missions", key).as_str()) {
                    Some(now) if scenario.is_some() && !has_it(now) => {
                        lose(format!("the mission `{key}` has another scenario"))
                    }
                    None if !fresh.any(|(_, mission)| has_it(mission)) => lose(format!("the mission `{key}` is gone")),
                    _ => {}
                }
            }
        }
    }

    /// A piece may be anywhere on the old map. For the rest, the engine is asked to move the opening position.
    fn find_moved_scenarios(&mut self, old: &Game, new: &Game) {
        let is_explained = !self.breaks.is_empty();
        let is_repeat = |problem: &Diagnostic| is_explained && problem.states(&Fact::Lost);
        for id in old.scenarios() {
            let heir = new.content().renamed(SCENARIOS, &id.as_str().into()).clone();
            let (Ok(mut battle), Ok(fresh)) = (old.start(&id, None), new.start(&heir, None)) else { continue };
            let size = |battle: &game::Battle| battle.view(None).ok().map(|view| (view.board.width, view.board.height));
            let reason = match size(&battle).zip(size(&fresh)) {
                Some(((width, height), (wide, high))) if wide < width || high < height => {
                    Some(format!("its map was {width} by {height}, and is now {wide} by {high}"))
                }
                _ => battle.edit(new).err().filter(|problem| !is_repeat(problem)).map(|problem| problem.message),
            };
            self.breaks.extend(reason.map(|reason| format!("in the scenario `{}`, {reason}", bare(&heir))));
        }
    }

    /// The lines to add to `pack.yaml`, as far as they can be guessed.
    pub fn renames(&self) -> Option<String> {
        let mut kinds = BTreeMap::<&str, Vec<String>>::new();
        for MissingRename { kind, old, new } in &self.missing_renames {
            new.iter().for_each(|new| kinds.entry(kind).or_default().push(format!("{old}: {new}")));
        }
        let kinds: Vec<String> =
            kinds.iter().map(|(kind, pairs)| format!("{kind}: {{{}}}", pairs.join(", "))).collect();
        (!kinds.is_empty()).then(|| format!("renames: {{{}}}", kinds.join(", ")))
    }
}

/// An id as the manifest of `pack` would have it.
fn written(id: &str, pack: &str) -> String {
    id.strip_prefix(pack).and_then(|rest| rest.strip_prefix(':')).unwrap_or(id).to_owned()
}

/// The bare id of each entry of a kind that both have, with what it was, what it is, and its renamed keys.
fn survivors<'a>(
    old: &'a Content,
    new: &'a Content,
    kind: &'a str,
) -> impl Iterator<Item = (&'a str, Json, Json, KeyRenames)> {
    old.kind(kind).zip(new.kind(kind)).into_iter().flat_map(move |(was, now)| {
        was.entries().filter(|entry| !entry.is_abstract()).filter_map(move |entry| {
            let heir = now.entry(new.renamed(kind, &entry.id))?;
            Some((heir.bare_id(), old.json(was, entry), new.json(now, heir), new.renamed_keys(kind, &heir.id)))
        })
    })
}

impl Diff {
    /// The least version that tells of a break, if this one does not.
    pub fn honest_version(&self) -> Option<Version> {
        let old = self.old.as_ref().filter(|old| old.id == self.new.id && !self.saves.can_move)?;
        let Version { major, minor, patch, .. } = old.version;
        // A pre-release promises nothing.
        let promise =
            Range::try_from(format!("^{major}.{minor}.{patch}")).ok().filter(|_| old.version.pre.is_empty())?;
        promise.admits(&Version::new(self.new.version.major, self.new.version.minor, self.new.version.patch)).then(
            || match (major, minor) {
                (0, 0) => Version::new(0, 0, patch.saturating_add(1)),
                (0, _) => Version::new(0, minor.saturating_add(1), 0),
                _ => Version::new(major.saturating_add(1), 0, 0),
            },
        )
    }

    /// The warning for a version number that promises more than the pack keeps.
    pub(crate) fn hidden_break(&self, pack: &Pack) -> Option<Diagnostic> {
        let (honest, old) = (self.honest_version()?, &self.old.as_ref()?.version);
        let (first, more) = self.saves.breaks.split_first()?;
        let more = if more.is_empty() {
            String::new()
        } else {
            format!(" (and {} more, which `sandtable diff` lists)", more.len())
        };
        let target = if *old == self.new.version { "this copy of it".into() } else { self.new.version.to_string() };
        let message = format!(
            "saves made with {old} may not move to {target}, though its number says that they do: {first}{more}"
        );
        let cure = self.saves.renames().map(|renames| format!("if it was only renamed, add `{renames}`; otherwise "));
        let manifest = pack.files.text(MANIFEST)?;
        let place =
            Document::parse(manifest.clone()).root.and_then(|root| Some(manifest.place(root.get("version")?.span)));
        let warning = Diagnostic::warning(Code::HiddenBreak, message).at(place);
        let warning = warning.help(format!("{}call this version {honest}", cure.unwrap_or_default()));
        (!pack.manifest.mute.contains(&Code::HiddenBreak)).then_some(warning)
    }

    pub(super) fn breaks(&self) -> impl Iterator<Item = String> {
        self.saves.breaks.iter().map(|reason| capitalised(reason))
    }
}
