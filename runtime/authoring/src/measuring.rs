//! Gets an entry ready for the balance lab: a faction joins a study, and anything else has its trial.

use content::Json;
use content::diagnostic::Outcome;
use content::pack::bare;
use game::Market;
use game::study::fleet_for;
use serde_json::json;

use super::kinds::{FACTIONS, FLEETS, SCENARIOS, STUDIES};
use super::{Edit, EntryId, Snapshot, can_try, trial};

/// In percent. A fleet that leaves more of a budget unspent would lose for that reason alone.
const LEAST_SPENT: i64 = 85;

/// Whether [`measurement`] can do anything for entries of this kind.
pub fn can_measure(snapshot: &Snapshot, kind: &str) -> bool {
    kind == STUDIES || can_try(snapshot, kind)
}

/// The study or scenario that shows how often an entry wins, and the edit that it needs first.
/// A faction joins `study` if it can, or else the first study of factions. `model` is as [`trial`] has it.
pub fn measurement(
    snapshot: &Snapshot,
    entry: &EntryId,
    study: Option<&EntryId>,
    model: Option<&str>,
) -> Outcome<(EntryId, Option<Edit>)> {
    if entry.kind == STUDIES {
        return Ok((entry.clone(), None));
    }
    let others = snapshot.choices(STUDIES).into_iter().filter(|listed| !listed.is_abstract).map(|listed| &listed.entry);
    let mut studies = study.into_iter().chain(others).filter(|study| entry.kind == FACTIONS && study.kind == STUDIES);
    match studies.find_map(|study| Some((study.clone(), enrolment(snapshot, study, entry)?))) {
        Some((study, edits)) => {
            let label = format!("Add {} to {}", bare(&entry.id), bare(&study.id));
            Ok((study, (!edits.is_empty()).then_some(Edit::Together { label, edits })))
        }
        None => trial(snapshot, entry, model).map(|(id, edit)| (EntryId::new(SCENARIOS, &id), edit)),
    }
}

/// What puts a faction in a study. `None` if that is not of factions, or has no budget that this one can spend.
fn enrolment(snapshot: &Snapshot, study: &EntryId, faction: &EntryId) -> Option<Vec<Edit>> {
    let list = |entry: &EntryId, key: &str| -> Vec<Json> {
        serde_json::from_value(snapshot.value(entry, &[key.into()]).unwrap_or_default()).unwrap_or_default()
    };
    let (game, members, id) = (snapshot.game()?, list(study, FACTIONS), Json::from(faction.id.as_str()));
    if members.is_empty() || members.contains(&id) {
        return members.first().map(|_| Vec::new());
    }
    let joining = Edit::Add { to: study.field(&[FACTIONS]), key: None, value: Some(id) };
    let budgets: Vec<i32> = serde_json::from_value(list(study, "budgets").into()).ok()?;
    if budgets.is_empty() {
        return Some(vec![joining]);
    }
    let lacking: Vec<i32> =
        budgets.iter().copied().filter(|&budget| fleet_for(game.content(), &faction.id, budget).is_none()).collect();
    // A market sells everything to a faction that has no roster.
    let market = match list(faction, "roster").is_empty() {
        true => Market::default(),
        false => Market::of(game, list(study, SCENARIOS).first()?.as_str()?, Some(&faction.id)),
    };
    let buy = |&budget: &i32| {
        let ships = Some(market.fill(budget.into()));
        let ships = ships.filter(|ships| 100 * market.price(ships) >= LEAST_SPENT * i64::from(budget))?;
        Some((format!("{}-{budget}", bare(&faction.id)), json!({"faction": faction.id, "ships": ships})))
    };
    let entries: Vec<_> = lacking.iter().filter_map(buy).collect();
    match entries.is_empty() {
        true => (lacking.len() < budgets.len()).then(|| vec![joining]),
        false => Some(vec![Edit::Define { kind: FLEETS.into(), entries }, joining]),
    }
}
