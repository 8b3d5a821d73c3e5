//! The roster that a campaign brings to a scenario, as it would stand if nobody had fallen.

use battle::sketching::{StartingPiece, fields};
use content::Json;
use serde_json::json;

use super::{Sketch, table, take};
use crate::kinds::{CAMPAIGNS, SCENARIOS};
use crate::{EntryId, Snapshot, StoryForm};

/// What the first campaign to have a scenario as a mission brings there.
#[derive(Clone, Debug)]
pub struct Carried {
    /// That campaign.
    pub campaign: EntryId,
    /// The index of the player's side.
    pub side: usize,
    /// The members that the scenario does not place itself, where they would start.
    pub figures: Vec<StartingPiece>,
    /// What they add to the side's worth, less the stand-ins whose places they take.
    pub points: i64,
    side_key: Option<String>,
    /// The key and the type of each.
    members: Vec<(String, String)>,
    deploy: Json,
}

impl Carried {
    pub(super) fn to(snapshot: &Snapshot, scenario: &EntryId) -> Option<Self> {
        let campaigns = snapshot.usable(CAMPAIGNS).into_iter().filter(|_| scenario.kind == SCENARIOS);
        campaigns.into_iter().find_map(|listed| {
            let campaign = snapshot.value(&listed.entry, &[])?;
            let (key, mission) =
                fields(&campaign["missions"]).find(|(_, it)| it["scenario"] == scenario.id.as_str())?;
            let story = StoryForm::read(snapshot, &listed.entry, |_| None)?;
            let founders = story.founders().into_iter().map(|(key, kind, _)| (key, kind));
            Some(Self {
                campaign: listed.entry.clone(),
                side: 0,
                figures: Vec::new(),
                points: 0,
                side_key: campaign["side"].as_str().map(str::to_owned),
                members: founders.chain(story.joiners_before(key)).collect(),
                deploy: mission["deploy"].clone(),
            })
        })
    }
}

impl Sketch {
    /// `None` unless the scenario is a mission of a campaign.
    pub fn carried(&self) -> Option<&Carried> {
        self.carried.as_ref()
    }

    pub(super) fn line_up_carried(&mut self) {
        let Some(mut carried) = self.carried.take() else { return };
        carried.side = self.sides().iter().position(|side| Some(&side.key) == carried.side_key.as_ref()).unwrap_or(0);
        let (mut written, side) = (self.written().clone(), self.sides().get(carried.side).map_or("", |side| &side.key));
        let pieces = table(table(table(&mut written, "sides"), side), "pieces");
        let stand_ins = carried.deploy["stand-ins"].as_array().into_iter().flatten();
        let stand_ins: Vec<Json> = stand_ins.filter_map(|key| take(pieces, key.as_str()?)).collect();
        let mut places =
            stand_ins.iter().flat_map(|it| std::iter::repeat_n(it, it["count"].as_u64().unwrap_or(1) as usize));
        let most = carried.deploy["max"].as_u64().map_or(usize::MAX, |most| most as usize);
        let picked: Vec<_> = carried.members.iter().filter(|(key, _)| pieces.get(key).is_none()).take(most).collect();
        for (key, kind) in &picked {
            pieces[key] = json!({"type": kind});
            let place = places
                .next()
                .into_iter()
                .flat_map(fields)
                .filter(|(field, _)| ["at", "near", "facing"].contains(&field.as_str()));
            place.for_each(|(field, value)| pieces[key][field] = value.clone());
        }
        let mut figures = self.line_up_of(&written).figures;
        let worth = |figures: &[StartingPiece]| -> i64 {
            figures
                .iter()
                .filter(|it| it.side == carried.side)
                .filter_map(|it| Some(self.stock(&it.kind)?.points))
                .sum()
        };
        let points = worth(&figures) - worth(self.figures());
        figures.retain(|it| it.side == carried.side && picked.iter().any(|(key, _)| Some(key) == it.key.as_ref()));
        self.carried = Some(Carried { figures, points, ..carried });
    }
}
