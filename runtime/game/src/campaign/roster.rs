//! Repairing, buying and picking, by the player or by the computer.

use std::cmp::Reverse;

use battle::refuse;
use content::Text;
use content::diagnostic::{Outcome, counted};
use content::limits::PIECES;
use content::pack::{Name, bare};
use content::text;

use super::{Campaign, Member, Stage, Step, unknown};
use crate::campaigns::{CampaignSpec, POINTS, RecruitSpec};

/// The computer buys no more than this many pieces for one battle, even if they are free.
const MOST_BOUGHT: usize = 24;

impl Campaign {
    pub(super) fn repair_price(&self, plan: &CampaignSpec, member: &Member) -> i64 {
        (i64::from(plan.repair_cost) * i64::from(member.wear(&self.game)) + 99) / 100
    }

    pub(super) fn points(&self, plan: &CampaignSpec) -> i64 {
        self.progress.now.variables.number(POINTS, &plan.variables)
    }

    pub(super) fn offers<'a>(&'a self, plan: &'a CampaignSpec) -> impl Iterator<Item = (&'a Name, &'a RecruitSpec)> {
        plan.recruits.iter().filter(move |(_, offer)| self.is_open(plan, &offer.gate))
    }

    pub(super) fn type_name(&self, id: &str) -> Text {
        let entry = self.game.content().kind(self.game.any_engine().pieces()).and_then(|kind| kind.entry(id));
        entry.map(|entry| self.game.any_engine().label(self.game.content(), entry)).unwrap_or_default().capitalised()
    }

    fn member(&self, key: &str) -> Outcome<usize> {
        let roster = &self.progress.now.roster;
        let place = roster.iter().position(|member| member.key == key);
        place.map_or_else(|| unknown("member", key, roster.iter().map(|member| &member.key)), Ok)
    }

    fn pay(&mut self, price: i64) -> Outcome<()> {
        let before = self.clone();
        let (plan, _) = before.whereabouts()?;
        let points = before.points(&plan);
        if price > points.max(0) {
            let price = counted(price, "point");
            return refuse(text!("that costs {price}, and you have {points}"), None);
        }
        self.progress.now.variables.add(POINTS, -price, &plan.variables);
        Ok(())
    }

    pub(super) fn repair(&mut self, key: &str) -> Outcome<()> {
        let place = self.member(key)?;
        let member = &self.progress.now.roster[place];
        if member.wear(&self.game) == 0 {
            return refuse(text!("{name} is not damaged", name = self.text(&member.name)), None);
        }
        self.pay(self.repair_price(&self.whereabouts()?.0, member))?;
        self.progress.now.roster[place].repair(&self.game);
        Ok(())
    }

    pub(super) fn buy(&mut self, id: &str) -> Outcome<()> {
        let (plan, _) = self.whereabouts()?;
        let offers = || self.offers(plan.fields);
        let Some((kind, offer)) =
            offers().find(|(kind, _)| *kind == id).or_else(|| offers().find(|(kind, _)| bare(kind) == id))
        else {
            return unknown("recruit on offer called", id, offers().map(|(id, _)| bare(id)));
        };
        if self.progress.now.roster.len() >= PIECES {
            return refuse(content::text!("the roster is at the limit of {PIECES} pieces"), None);
        }
        let kind = kind.clone();
        self.pay(offer.price.into())?;
        let key = self.enlist(&kind);
        self.greet(key)
    }

    /// Adds a new piece to the roster, and gives its key.
    pub(super) fn enlist(&mut self, kind: &Name) -> String {
        let roster = &self.progress.now.roster;
        let (stem, bought) = (self.type_name(kind), self.progress.now.bought.wrapping_add(1));
        let name = (1..)
            .map(|number| format!("{stem} {number}"))
            .find(|name| roster.iter().all(|member| member.name != *name));
        let key = (bought..).map(|number| format!("recruit-{number}")).find(|key| self.member(key).is_err());
        let member = Member {
            name: name.unwrap_or(stem.into()),
            deploys: self.has_room(),
            ..Member::new(&key.unwrap_or_default(), kind)
        };
        self.progress.now.bought = bought;
        self.progress.now.roster.push_mut(member).key.clone()
    }

    /// How many members the player may pick, beside those that must fight.
    pub(super) fn most_picked(&self) -> Option<usize> {
        self.whereabouts().ok()?.1.deploy.max.map(|most| most as usize)
    }

    fn has_room(&self) -> bool {
        let picked =
            || self.progress.now.roster.iter().filter(|member| member.deploys && !self.is_required(member)).count();
        self.most_picked().is_none_or(|most| picked() < most)
    }

    pub(super) fn pick(&mut self, key: &str, deploys: bool) -> Outcome<()> {
        let place = self.member(key)?;
        let member = &self.progress.now.roster[place];
        if member.deploys != deploys && self.is_required(member) {
            return refuse(text!("{name} must fight this mission", name = self.text(&member.name)), None);
        }
        if deploys && !member.deploys && !self.has_room() {
            let most = self.most_picked().unwrap_or(0);
            return refuse(text!("this mission has room for only {most} more than those that it needs"), None);
        }
        self.progress.now.roster[place].deploys = deploys;
        Ok(())
    }

    /// Picks those that must fight and then, while there is room, the dearest and the most seasoned.
    pub(super) fn pick_by_rule(&mut self) -> Outcome<()> {
        let (plan, roster) = (self.whereabouts()?.0, &self.progress.now.roster);
        let price = |member: &Member| plan.recruits.get(member.kind.as_str()).map_or(i32::MAX, |offer| offer.price);
        let mut free: Vec<usize> = (0..roster.len()).filter(|&place| !self.is_required(&roster[place])).collect();
        free.sort_by_key(|&place| Reverse((price(&roster[place]), roster[place].experience, roster[place].health)));
        let resting = free.split_off(self.most_picked().unwrap_or(usize::MAX).min(free.len()));
        let roster = &mut self.progress.now.roster;
        roster.iter_mut().for_each(|member| member.deploys = true);
        resting.into_iter().for_each(|place| roster[place].deploys = false);
        Ok(())
    }

    /// Spends points as the computer would at a briefing: on repairs for those that fight, the worst hurt first, and
    /// then on the dearest pieces that it can afford while the mission has room for them.
    #[doc(hidden)]
    pub fn prepare(&mut self) -> Outcome<()> {
        if self.stage() != Stage::Briefing || self.side().is_none() {
            return Ok(());
        }
        let mut hurt: Vec<Member> = self.progress.now.roster.iter().filter(|member| member.deploys).cloned().collect();
        hurt.sort_by_key(|member| member.health);
        for member in hurt {
            // What cannot be paid for, or needs no repair, is passed over.
            self.apply(&Step::Repair { member: member.key }).ok();
        }
        for _ in 0..MOST_BOUGHT {
            let (plan, _) = self.whereabouts()?;
            let affordable = self.offers(plan.fields).filter(|(_, offer)| i64::from(offer.price) <= self.points(&plan));
            let Some((id, _)) = affordable.min_by_key(|(_, offer)| Reverse(offer.price)).filter(|_| self.has_room())
            else {
                break;
            };
            self.buy(&id.clone())?;
        }
        Ok(())
    }
}
