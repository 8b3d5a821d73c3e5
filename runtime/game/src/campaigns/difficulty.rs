//! A difficulty's patches, as files to lay over the packs. A setting asks for them, so saves and recordings hold it.

use std::collections::BTreeSet;
use std::sync::Arc;

use battle::SideId;
use content::diagnostic::{Code, Diagnostic, Help, Outcome, suggestion};
use content::pack::Name;
use content::pack::yaml::{Body, Document, Node, Pair};
use content::{Content, Definition, Overlay, SCENARIOS, Value};

use super::CampaignSpec;

/// What a setting such as `difficulty.CAMPAIGN=hard` starts with.
pub const SETTING: &str = "difficulty.";

/// A mistake in the patch of a side is made again in every scenario, so a few reports of it will do.
const MOST_REPORTED: usize = 3;

/// `setting` is what follows [`SETTING`]. Their nodes are the pack's own, so a mistake in one is shown at its line.
pub fn overlays(content: &Content, setting: &str) -> Outcome<Vec<Overlay>> {
    let (id, level) = setting.split_once('=').unwrap_or((setting, ""));
    let entry = content.find_entry(content.find_kind(CampaignSpec::KIND)?, id)?;
    let Some(plan) = content.get::<CampaignSpec>(&entry.id) else { return Ok(Vec::new()) };
    if !plan.difficulties.contains_key(level) {
        let message = format!("campaign `{}` has no difficulty `{level}`", entry.bare_id());
        let help = suggestion::<Help>(level, plan.difficulties.keys()).unwrap_or("it has no `difficulties`".into());
        return Diagnostic::error(Code::UnknownReference, message).help(help).fail();
    }
    let written = |field| content.as_written(entry.value().get("difficulties")?.get(level)?.get(field)?);
    let mut documents: Vec<_> =
        written("patch").map(|(source, node)| (source, node.clone(), false)).into_iter().collect();
    for (field, is_player) in [("player", true), ("enemies", false)] {
        let Some((source, patch)) = written(field) else { continue };
        let map = |pairs: Vec<(&Name, Node)>| Node {
            span: patch.span,
            body: Body::Map(
                pairs.into_iter().map(|(key, value)| Pair { key: key.clone(), key_span: patch.span, value }).collect(),
            ),
        };
        let of_scenario = |(id, scenario): (&'_ Name, &Value)| {
            let sides: Vec<_> = scenario.get("sides").into_iter().flat_map(Value::fields).collect();
            let teams = battle::Teams::of(
                sides.iter().map(|(_, side)| side.get("team").and_then(Value::text).map(Name::as_str)),
            );
            let player = sides.iter().position(|(key, _)| plan.side.as_ref().is_none_or(|side| side == *key));
            let is_meant = |&place: &usize| match is_player {
                true => player == Some(place),
                false => player.is_none_or(|player| teams.is_enemy(SideId(player), SideId(place))),
            };
            let sides = map((0..sides.len()).filter(is_meant).map(|place| (sides[place].0, patch.clone())).collect());
            (id.clone(), map(vec![(&"sides".into(), sides)]))
        };
        let patches: Vec<(Name, Node)> = scenarios(content, &plan).map(of_scenario).collect();
        let section = map(patches.iter().map(|(id, patch)| (id, patch.clone())).collect());
        documents.push((source, map(vec![(&SCENARIOS.into(), section)]), true));
    }
    let overlays = documents.into_iter().map(|(source, root, is_for_each)| Overlay {
        document: Arc::new(Document::made(source.clone(), Ok(root))),
        is_for_each,
    });
    Ok(overlays.collect())
}

/// The campaign's scenarios, each once.
fn scenarios<'a>(content: &'a Content, plan: &'a CampaignSpec) -> impl Iterator<Item = (&'a Name, &'a Value)> {
    let ids: BTreeSet<&Name> = plan.missions.values().filter_map(|mission| mission.scenario.as_ref()).collect();
    ids.into_iter().filter_map(|id| Some((id, content.kind(SCENARIOS)?.entry(id)?.value())))
}

/// What is wrong with the difficulties of the campaigns of some packs. `problems` loads the packs under one's patches.
pub fn check_difficulties(
    content: &Content,
    packs: &[usize],
    mut problems: impl FnMut(&[Overlay]) -> Vec<Diagnostic>,
) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for plan in content.all::<CampaignSpec>().filter(|plan| packs.contains(&plan.entry.pack())) {
        for (key, _) in plan.difficulties.iter().filter(|(_, level)| level.has_patches()) {
            let patches = overlays(content, &format!("{}={key}", plan.entry.id)).unwrap_or_default();
            let spot = content.key_place(plan.entry, &["difficulties", key]);
            let errors = problems(&patches)
                .into_iter()
                .filter(|problem| problem.is_error() || problem.code == Code::UnmatchedPatch);
            found.extend(
                errors.take(MOST_REPORTED).map(|problem| problem.related(spot.clone(), "with this difficulty")),
            );
        }
    }
    found
}
