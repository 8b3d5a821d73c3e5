//! The roster into a battle, and back out of it.

use std::sync::Arc;

use battle::story::answers_to;
use battle::{EngineBattle, Seed, SideId, Thing, refuse, side_letter};
use content::diagnostic::{Outcome, phrase};
use content::limits::PIECES;
use content::{Json, SCENARIOS};
use serde_json::{Map, json};

use super::veterans::{awaken, is_safe};
use super::{Campaign, Member, Stage};
use crate::Battle;
use crate::campaigns::{CampaignSpec, Mission, POINTS};
use crate::engines::AnyBattle;

impl Campaign {
    /// Whether the present mission's scenario has a piece with a member's key, so that the member must fight.
    pub(super) fn is_required(&self, member: &Member) -> bool {
        let placed = || {
            let (plan, mission) = self.whereabouts().ok()?;
            let id =
                mission.scenario.as_ref().filter(|_| !mission.deploy.stand_ins.iter().any(|key| *key == member.key))?;
            let scenario = self.game.content().kind(SCENARIOS)?.entry(id)?.value();
            scenario.get("sides")?.get(self.side_in(&plan, id)?.1)?.get("pieces")?.get(&member.key)
        };
        placed().is_some()
    }

    /// The present battle, before its first command.
    pub(super) fn start_battle(&self) -> Outcome<Battle> {
        let (plan, now, war) = (self.whereabouts()?.0, &self.progress.now, &self.progress.war);
        let mut fight = self.open_battle()?;
        let names = plan.variables.0.keys().map(|name| name.as_str()).chain([POINTS]);
        let values = names.filter_map(|name| Some((name.into(), now.variables.get(name, &plan.variables)?.clone())));
        fight.core_mut().story.variables.0.extend(values);
        let of_mission = || format!("{}/{}/{}", self.progress.seed, now.mission, self.progress.battles);
        let seed = if war.clash.is_some() { self.clash_seed() } else { Seed::from(of_mission().as_str()) };
        let mut battle = Battle::new(&self.game, fight, Some(seed));
        if self.side().is_some() && self.changes_its_scenario() {
            let campaign = Self { battle: None, ..self.clone() };
            battle.opener = Some(Arc::new(move |game| {
                let mut campaign = campaign.clone();
                campaign.progress.stage = Stage::Battle;
                campaign.move_onto(game.clone()).and_then(|()| campaign.open_battle())
            }));
        }
        Ok(battle)
    }

    /// Whether the present battle has sides or specials that its scenario does not give it.
    pub(super) fn changes_its_scenario(&self) -> bool {
        let has_specials =
            |plan: &CampaignSpec| self.progress.now.roster.iter().any(|it| !self.attachments(plan, it).is_empty());
        self.progress.war.clash.is_some() || self.whereabouts().is_ok_and(|(plan, _)| has_specials(&plan))
    }

    fn open_battle(&self) -> Outcome<Box<dyn AnyBattle>> {
        self.progress.war.clash.as_ref().map_or_else(|| self.open_mission(), |clash| self.open_clash(clash))
    }

    /// Takes back from a battle the variables that last.
    pub(super) fn take_variables(&mut self, plan: &CampaignSpec, fight: &dyn EngineBattle) {
        let kept = fight.core().story.variables.0.iter().filter(|(name, _)| plan.keeps(name));
        self.progress.now.variables.0.extend(kept.map(|(name, value)| (name.clone(), value.clone())));
    }

    fn open_mission(&self) -> Outcome<Box<dyn AnyBattle>> {
        let ((plan, mission), content, now) = (self.whereabouts()?, self.game.content(), &self.progress.now);
        let kind = content.find_kind(SCENARIOS)?;
        let entry = content.find_entry(kind, mission.scenario.as_deref().unwrap_or(""))?;
        let (side, side_key) = self.side_in(&plan, &entry.id).map_or((0, ""), |(side, key)| (side, key.as_str()));
        let mut scenario = content.json(kind, entry);
        let mut written = scenario["sides"][side_key]["pieces"].as_object().cloned().unwrap_or_default();

        let mut places = Vec::new();
        for key in &mission.deploy.stand_ins {
            let placement = leave_out(&mut written, key).unwrap_or_default();
            places.extend(std::iter::repeat_n(placement.clone(), placement["count"].as_u64().unwrap_or(0) as usize));
        }
        now.fallen.iter().for_each(|key| drop(leave_out(&mut written, key)));
        let (mut pieces, mut places) = (Map::new(), places.iter());
        for member in now.roster.iter().filter(|member| member.deploys) {
            let piece = written.shift_remove(&member.key);
            let stand_in = if piece.is_none() { places.next() } else { None };
            let mut placement = piece.unwrap_or(json!({}));
            self.place(&plan, member, &mut placement, stand_in);
            pieces.insert(member.key.clone(), placement);
        }
        pieces.append(&mut written);
        scenario["sides"][side_key]["pieces"] = pieces.into();

        let mut fight = self.game.any_engine().open_changed(self.game.scripts(), entry, &scenario)?;
        if !now.roster.is_empty()
            && fight.pieces().all(|piece| fight.side_of(piece).0 != side)
            && mission.deploy.max != Some(0)
        {
            return refuse(phrase("nobody has been picked to fight"), None);
        }
        now.roster.iter().filter(|it| it.deploys).for_each(|member| awaken(&mut *fight, SideId(side), member));
        Ok(fight)
    }

    /// Brings the roster up to date from a battle that is over, and gives the names of those that it lost.
    pub(super) fn take_back(
        &mut self,
        plan: &CampaignSpec,
        mission: &Mission,
        fight: &dyn EngineBattle,
        side: SideId,
    ) -> Vec<String> {
        let (now, mut lost) = (&mut self.progress.now, Vec::new());
        let mut members = now.roster.len();
        for (piece, actor) in fight.pieces().map(|piece| (piece, fight.actor(piece))) {
            let is_safe = is_safe(fight, side, piece);
            let (holder, is_own) = (place_of(&now.roster, actor.key()), actor.id.starts_with(side_letter(side)));
            let place = holder.filter(|&place| place < members && now.roster[place].deploys && is_own);
            let joins = plan.carry.survivors || mission.joins.iter().any(|key| answers_to(actor.key(), key));
            let member = match place {
                Some(place) if is_safe => &mut now.roster[place],
                Some(place) => {
                    now.fallen.insert(actor.key().into());
                    members -= 1;
                    lost.push(now.roster.remove(place).name);
                    continue;
                }
                None if joins && is_safe && !fight.is_removed(piece) && now.roster.len() < PIECES => {
                    let (name, side_name) = (fight.name_of(Thing::Piece(piece)), fight.name_of(Thing::Side(side)));
                    let builder = fight.sides().map(|side| fight.name_of(Thing::Side(side)));
                    let plain =
                        [side_name].into_iter().chain(builder).find_map(|side| name.strip_prefix(&format!("{side} ")));
                    let name = content::diagnostic::capitalised(plain.unwrap_or(&name));
                    // A member that stayed behind, or a piece of another side, may have the same key.
                    let numbered = (2_u64..).map(|number| format!("{}-{number}", actor.key()));
                    let mut keys = [actor.key().to_owned()].into_iter().chain(numbered);
                    let key = keys.find(|key| place_of(&now.roster, key).is_none()).unwrap_or_default();
                    now.fallen.remove(key.as_str());
                    now.roster.push_mut(Member { name, ..Member::new(&key, actor.kind) })
                }
                None => {
                    // Later missions that have a place for it must leave it out.
                    now.fallen.extend((joins && is_own && holder.is_none()).then(|| actor.key().into()));
                    continue;
                }
            };
            member.bring_back(&self.game, plan, fight, piece);
        }
        lost
    }
}

fn place_of(roster: &[Member], key: &str) -> Option<usize> {
    roster.iter().position(|member| member.key == key)
}

/// Takes a piece out. Its passengers are put down near where it was.
fn leave_out(pieces: &mut Map<String, Json>, key: &str) -> Option<Json> {
    let placement = pieces.shift_remove(key)?;
    for passenger in pieces.values_mut().filter(|piece| piece["aboard"] == key) {
        (passenger["aboard"], passenger["near"]) =
            (Json::Null, placement.get("at").unwrap_or(&placement["near"]).clone());
    }
    Some(placement)
}
