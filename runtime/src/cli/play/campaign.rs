//! A campaign for a client: its battles as any others, and the steps between them.

use battle::locale::Language;
use battle::refuse;
use content::Json;
use content::diagnostic::Outcome;
use content::pack::{data_folder, to_kebab};
use game::campaign::war::WarView;
use game::campaign::{Campaign, Profile, Stage, Step};
use serde_json::json;

use super::request::Request;
use super::saving::LastSave;
use super::session::{ClientBattle, Session};

pub struct CampaignRun {
    campaign: Campaign,
    /// Only while a battle is being fought.
    session: Option<Session>,
    /// It is kept up to date after every step and every turn.
    profile: Option<Profile>,
    last_save: LastSave,
    language: Language,
}

impl CampaignRun {
    pub fn new(campaign: Campaign, profile: Option<Profile>, last_save: LastSave, language: Language) -> Self {
        Self { campaign, session: None, profile, last_save, language }
    }

    pub fn greet(&mut self) -> Outcome<Json> {
        let mut reply = json!({"engine": self.campaign.game().engine()});
        self.follow(&mut reply)?;
        self.store().map(|()| reply)
    }

    pub fn answer(&mut self, request: Request) -> Outcome<Json> {
        let moment = |campaign_run: &Self| {
            (campaign_run.campaign.stage(), campaign_run.campaign.battle().map(|battle| battle.turn()))
        };
        let (before, is_step) = (moment(self), matches!(request, Request::Step(_)));
        let mut reply = match (request, &mut self.session) {
            (Request::Step(step), _) => self.campaign.apply(&step).map(|()| (self.session.take(), json!({})).1)?,
            (Request::Save(file), _) => {
                let name = to_kebab(self.campaign.id()) + ".campaign.json";
                let usual = data_folder().unwrap_or_default().join("saves").join(name);
                match &file {
                    Some(file) => self.campaign.write(file)?,
                    None => self.last_save.replace(&usual, |file| self.campaign.write(file))?,
                }
                return Ok(json!({"saved": file.unwrap_or(usual).to_string_lossy()}));
            }
            (Request::Quit, _) => return Ok(json!({})),
            (request, Some(session)) => session.answer(request)?,
            (Request::View(_), None) => json!({}),
            (_, None) => {
                return refuse("no battle is being fought", Some("give one of the commands in `legal`".into()));
            }
        };
        self.follow(&mut reply)?;
        if is_step || moment(self) != before {
            self.store()?;
            if let Some(file) = self.campaign.autosave() {
                reply["saved"] = file.to_string_lossy().into();
            }
        }
        Ok(reply)
    }

    pub fn store(&self) -> Outcome<()> {
        self.profile.as_ref().map_or(Ok(()), |profile| profile.store(&self.campaign))
    }

    /// Opens a battle that has begun, closes one that has ended, and says where the campaign then stands.
    fn follow(&mut self, reply: &mut Json) -> Outcome<()> {
        while self.campaign.stage() == Stage::Waiting {
            self.campaign.apply(&Step::Continue)?;
        }
        if let Some(battle) = self.campaign.battle().filter(|_| self.session.is_none()) {
            let session = Session::new(
                ClientBattle::Plain(battle.clone()),
                self.campaign.side().into_iter().collect(),
                self.language.clone(),
            );
            *reply = self.session.insert(session).greet();
        }
        self.session.iter().try_for_each(|session| self.campaign.report(session.battle().clone()))?;
        if self.campaign.stage() != Stage::Battle {
            self.session = None;
            (reply["campaign"], reply["legal"]) = (self.language.json(&self.campaign.view()), json!(self.steps()));
        }
        Ok(())
    }

    fn steps(&self) -> Vec<Step> {
        let view = self.campaign.view();
        if let Some(war) = view.war.as_ref().filter(|_| view.mission.is_empty()) {
            return self.steps_in(war);
        }
        let choices = view.choices.into_iter().map(|choice| Step::Choose { choice: choice.key });
        let purchases = view.recruits.into_iter().map(|recruit| Step::Buy { recruit: recruit.id });
        let of_members = view.roster.into_iter().flat_map(|member| {
            [Step::Repair { member: member.key.clone() }, Step::Pick { member: member.key, deploys: !member.deploys }]
        });
        let all = [Step::Continue, Step::Retry].into_iter().chain(choices).chain(purchases).chain(of_members);
        all.filter(|step| self.campaign.clone().apply(step).is_ok()).collect()
    }

    /// Of the ways to send pieces, only those that take all in a place along one route are listed.
    fn steps_in(&self, war: &WarView) -> Vec<Step> {
        let mut steps = match self.campaign.stage() {
            Stage::Orders => vec![Step::Continue, Step::Delegate],
            Stage::Encounter => return vec![Step::Continue, Step::Settle],
            Stage::Debriefing => return vec![Step::Continue],
            _ => return Vec::new(),
        };
        for place in &war.places {
            let ready = place.pieces.iter().filter(|piece| !piece.building);
            let pieces: Vec<String> = ready.map(|piece| piece.veteran.key.clone()).collect();
            let routes = place.routes.iter().filter(|_| !pieces.is_empty());
            steps.extend(routes.map(|&to| Step::Send { pieces: pieces.clone(), to: war.places[to].key.clone() }));
            let offers = war.offers.iter().filter(|_| place.can_build.is_some());
            let builds = offers.map(|offer| Step::Build { recruit: offer.id.clone(), place: place.key.clone() });
            let repairs = place.pieces.iter().map(|piece| Step::Repair { member: piece.veteran.key.clone() });
            steps.extend(builds.chain(repairs).filter(|step| self.campaign.clone().apply(step).is_ok()));
        }
        steps
    }
}
