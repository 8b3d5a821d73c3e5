//! The runner's part in a campaign: its steps between battles, and keeping its progress.

use std::path::Path;
use std::sync::Arc;

use content::diagnostic::{Outcome, phrase};
use game::Game;
use game::campaign::{Campaign, Stage, Step};

use super::Remark;
use super::live_battle::LiveBattle;
use super::runner::BattleRunner;

impl BattleRunner {
    /// It moves to the packs as they are now if it can, and otherwise stays on its own copy of them.
    pub(super) fn read_campaign(&mut self, path: &Path) -> Outcome<Campaign> {
        let mut campaign = Campaign::read(path)?;
        if let Some(game) = self.game.as_ref().filter(|game| has_packs_of(game, campaign.game())) {
            self.state.remark = campaign.edit(game).err().map(|problem| Remark::of_staying(&problem));
        }
        Ok(campaign)
    }

    /// Makes it the campaign in play, wherever it stands.
    pub(super) fn take_up(&mut self, campaign: Campaign) -> Result<(), Remark> {
        let held = Vec::from_iter(campaign.side());
        let live = campaign.battle().map(|battle| LiveBattle::held(battle.clone(), &held)).transpose()?;
        let was_on_map = self
            .table
            .campaign
            .replace(campaign)
            .is_some_and(|was| matches!(was.stage(), Stage::Orders | Stage::Waiting | Stage::Encounter));
        match live {
            Some(live) => self.seat(live),
            None if was_on_map => {}
            None => self.strike_stage(),
        }
        self.keep_campaign();
        Ok(())
    }

    pub(super) fn step_campaign(&mut self, step: &Step) -> Result<(), Remark> {
        self.report_battle()?;
        let Some(mut campaign) = self.table.campaign.clone() else { return Ok(()) };
        campaign.apply(step)?;
        self.take_up(campaign)
    }

    /// Hands the campaign its battle as that stands.
    pub(super) fn report_battle(&mut self) -> Outcome<()> {
        match self.table.campaign.as_mut().filter(|campaign| campaign.stage() == Stage::Battle).zip(self.live.as_ref())
        {
            Some((campaign, live)) => campaign.report(live.battle.clone()),
            None => Ok(()),
        }
    }

    /// Shows where it stands, and writes that to the profile.
    pub(super) fn keep_campaign(&mut self) {
        let reported = self.report_battle();
        self.state.campaign = self.table.campaign.as_ref().map(|campaign| Arc::new(campaign.view()));
        self.state.mission_has_battle = self.table.campaign.as_ref().and_then(Campaign::side).is_some();
        // The other powers' turn comes out the same if it is played again, so it is not written out slice by slice.
        let campaign = self.table.campaign.as_ref().filter(|campaign| campaign.stage() != Stage::Waiting);
        let kept = campaign.zip(self.table.profile.as_ref());
        let is_aside = || kept.is_some_and(|(campaign, _)| campaign.autosave().is_some());
        let was_aside = is_aside();
        if let Err(problem) = reported.and_then(|()| kept.map_or(Ok(()), |(campaign, profile)| profile.store(campaign)))
        {
            self.state.remark = Some(Remark::of_not_saving(&problem));
        } else if is_aside() && !was_aside {
            let text = phrase(
                "Your progress in this campaign stays as it was. This game has an autosave of its own, until it gets further.",
            );
            self.state.remark = Some(Remark { text: text.into(), is_bad: false });
        }
    }

    /// Moves it onto edited packs. Its battle is moved as any other is.
    pub(super) fn edit_campaign(&mut self, game: &Game) -> Outcome<()> {
        if let Some(campaign) = &mut self.table.campaign {
            campaign.edit(game)?;
            self.state.campaign = Some(Arc::new(campaign.view()));
        }
        Ok(())
    }
}

/// The ids of the scenarios that campaigns are made of.
pub fn missions_of(game: &Game) -> Vec<String> {
    game.campaigns().iter().flat_map(|id| Campaign::scenarios_in(game, id)).collect()
}

/// A saved game can have packs that are not open, which a move must not take from it.
pub fn has_packs_of(game: &Game, other: &Game) -> bool {
    let open = game.packs();
    other.packs().iter().all(|id| open.contains(id))
}
