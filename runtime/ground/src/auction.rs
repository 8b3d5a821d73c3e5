//! The compensated opening: each side in turn finds, in secret, the least package for which it
//! would move second, and the lower bidder does so.

use battle::board::Cell;
use battle::view::Offer;
use battle::{Command, SideId, refuse};
use content::Text;
use content::diagnostic::{Outcome, phrase};
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::sequence::Phase;
use super::unit::Post;
use super::{Battle, tell};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Auction {
    pub sites: [Vec<Cell>; 2],
    /// Those that fit the sites, each as the ids of its units' types.
    pub packages: Vec<Vec<Name>>,
    pub bids: [Bid; 2],
    /// After a round in which neither side would move second, the first may open normally.
    pub may_skip: bool,
}

/// A search by halves.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Bid {
    /// The packages below this have been turned down.
    pub refused: usize,
    /// The least that has been accepted, or the number of packages if none has.
    pub accepted: usize,
}

impl Bid {
    /// The last of the packages to be asked about, until the bid is found.
    fn question(self) -> Option<usize> {
        (self.accepted > self.refused).then(|| (self.refused + self.accepted - 1) / 2)
    }
}

impl Auction {
    fn fresh_bid(&self) -> Bid {
        Bid { refused: 0, accepted: self.packages.len() }
    }

    pub fn forget_bid_of(&mut self, side: SideId) {
        self.bids[side] = self.fresh_bid();
    }

    fn may_be_skipped_by(&self, side: SideId) -> bool {
        self.may_skip && side == SideId(0) && self.bids[0] == self.fresh_bid()
    }
}

impl Battle {
    /// Says whether it could be opened. If not, the story says why.
    pub(super) fn open_auction(&mut self) -> bool {
        let offered = self.sites().and_then(|sites| {
            let packages = self.rules().opening.packages.iter().filter(|package| package.len() <= sites[0].len());
            let packages: Vec<Vec<Name>> =
                packages.map(|package| package.iter().map(|unit| Name::clone(unit)).collect()).collect();
            if packages.is_empty() { Err("no package fits".into()) } else { Ok((sites, packages)) }
        });
        match offered {
            Ok((sites, packages)) => {
                let bids = [Bid { refused: 0, accepted: packages.len() }; 2];
                tell!(
                    self,
                    Battle,
                    "bidding",
                    "The sides bid for who moves second, with {packages} packages on offer.",
                    packages = packages.len()
                );
                self.state.auction = Some(Box::new(Auction { sites, packages, bids, may_skip: false }));
                self.state.phase = Phase::Bidding;
            }
            Err(reason) => tell!(
                self,
                Battle,
                "no-bidding",
                "There is no compensated opening, as {reason}. The battle opens normally.",
                reason = reason
            ),
        }
        self.state.auction.is_some()
    }

    /// The answers that the side in turn may give, with `end-turn` if it may seal or skip.
    pub(super) fn bids(&self) -> Vec<Command> {
        let Some(auction) = &self.state.auction else { return Vec::new() };
        let question = auction.bids[self.state.side].question();
        let answers = question.into_iter().flat_map(|last| (0..=last).map(Some).chain([None]));
        let may_end = question.is_none() || auction.may_be_skipped_by(self.state.side);
        answers.map(|package| Command::Bid { package }).chain(may_end.then_some(Command::EndTurn)).collect()
    }

    pub(super) fn answer(&mut self, package: Option<usize>) -> Outcome<()> {
        let Some(bid) = self.state.auction.as_mut().map(|auction| &mut auction.bids[self.state.side]) else {
            return Ok(());
        };
        match (bid.question(), package) {
            (None, _) => {
                return refuse(
                    "the bid is found",
                    Some("seal it with `end-turn`, or take an answer back with `undo`".into()),
                );
            }
            (Some(last), Some(package)) if package > last => {
                return refuse(content::text!("the question is about packages 0 to {last}"), None);
            }
            // To accept what was turned down earlier is to think again.
            (_, Some(package)) => {
                *bid = Bid { refused: if package < bid.refused { 0 } else { bid.refused }, accepted: package }
            }
            (Some(last), None) => bid.refused = last + 1,
        }
        self.state.steps += 1;
        Ok(())
    }

    pub(super) fn bid_by_computer(&mut self) -> Outcome<()> {
        let Some(auction) = self.state.auction.clone() else { return Ok(()) };
        if !auction.may_be_skipped_by(self.state.side) {
            let accepted = self.choose_bid(&auction)?;
            self.state
                .auction
                .iter_mut()
                .for_each(|auction| auction.bids[self.state.side] = Bid { refused: accepted, accepted });
        }
        self.seal_bid()
    }

    pub(super) fn seal_bid(&mut self) -> Outcome<()> {
        let (Some(mut auction), side) = (self.state.auction.clone(), self.state.side) else { return Ok(()) };
        if auction.may_be_skipped_by(side) {
            tell!(self, Battle, "no-bidding", "The battle opens normally.");
            return self.start_play();
        }
        if let Some(last) = auction.bids[side].question() {
            return refuse(
                "the bid is not yet found",
                Some(format!("say which of packages 0 to {last}, if any, is worth moving second")),
            );
        }
        let bids = auction.bids.map(|bid| bid.accepted);
        if side == SideId(0) {
            self.state.side = SideId(1);
            return Ok(());
        }
        if bids == [auction.packages.len(); 2] {
            tell!(
                self,
                Battle,
                "no-deal",
                "Neither side will move second for any package: bid again, or end the turn to open normally."
            );
            (auction.bids, auction.may_skip) = ([auction.fresh_bid(); 2], true);
            (self.state.auction, self.state.side) = (Some(auction), SideId(0));
            return Ok(());
        }
        let coin = || self.state.core.dice.aside().roll("coin", 2) as usize - 1;
        let second = SideId(if bids[0] == bids[1] { coin() } else { usize::from(bids[1] < bids[0]) });
        let names = self.package_names(&auction.packages[bids[second]]);
        let template = "The bids are {bids}. {side} moves second, and receives {units}.";
        tell!(
            self,
            Battle,
            "deal",
            template,
            bids = bids.into_iter().collect::<battle::Datum>(),
            side = second,
            units = if names.is_empty() { phrase("nothing").into() } else { Text::listed(names) }
        );
        self.strike_deal(&auction, second, bids[second])
    }

    /// Gives a side a package, and starts the battle with the other.
    pub(super) fn strike_deal(&mut self, auction: &Auction, second: SideId, package: usize) -> Outcome<()> {
        for (kind, &site) in auction.packages[package].iter().zip(&auction.sites[second]) {
            self.spawn((kind, None), second, site, Post::Fielded, |_| {})?;
        }
        self.state.first_side = second.other();
        self.start_play()
    }

    fn package_names(&self, package: &[Name]) -> Vec<Text> {
        package.iter().filter_map(|kind| Some(self.setup.catalogue.designs.get(kind)?.name.clone())).collect()
    }

    pub(super) fn offer(&self, viewer: Option<SideId>) -> Option<Offer> {
        let auction = self.state.auction.as_ref()?;
        // Where an enemy's package would stand is beside its base.
        let sites = |(side, sites): (SideId, &Vec<Cell>)| {
            let is_known =
                |site: &&Cell| viewer.is_none_or(|viewer| viewer == side || self.has_explored(viewer, **site));
            sites.iter().filter(is_known).map(|&site| site.into()).collect()
        };
        Some(Offer {
            packages: auction.packages.iter().map(|package| self.package_names(package)).collect(),
            sites: SideId::each(&auction.sites).map(sites).collect(),
            asked: auction.bids[self.state.side]
                .question()
                .filter(|_| viewer.is_none_or(|side| side == self.state.side)),
        })
    }
}
