//! The battles that price one piece. Some of it, with an escort from its own faction, meet forces that cost more or less
//! than they seem to be worth. Escorts also fight alone, so that a faction's other prices do not count for it or against it.

use std::collections::BTreeSet;

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::bare;

use super::fit::{Fit, Trial};
use crate::RunOptions;
use crate::brief::Brief;
use crate::ring::Ring;
use crate::shop::{Dice, Item, Pieces, Shop};
use crate::stock::Stock;
use crate::unmeasured::{Trace, trace_of};

/// The most pieces of a side, of which the piece itself is at most two thirds.
const ROOM: i32 = 27;
/// The share of its force that the piece is meant to be.
const SHARE: f64 = 0.75;
/// An enemy costs up to so much more or less than is thought even, as a logarithm.
const SCATTER: f64 = 0.25;

pub(super) struct Pricing {
    pub ring: Ring,
    pub item: Item,
    /// What its escorts are bought from.
    pub own: Shop,
    rivals: Vec<Shop>,
    budget: f64,
    /// The least that a rival sells anything for.
    pub cheapest: f64,
    seed: String,
    pub trials: Vec<Trial>,
    pub fit: Fit,
    /// What was seen in its battles, and the damage done in them.
    pub traces: BTreeSet<Trace>,
    pub damage: i64,
}

/// Those that sell the pieces of the first pack that has any. So a mod is priced in the prices of its game.
fn rivals(stock: &Stock<'_>, piece: &str, shop: impl Fn(Option<&str>) -> Shop) -> Vec<Shop> {
    let factions = stock.factions().into_iter().filter(|faction| !stock.roster(faction).is_empty());
    let mut shops: Vec<Shop> = factions.map(|faction| shop(Some(&faction))).collect();
    shops.extend(shops.is_empty().then(|| shop(None)));
    let pack = |item: &Item| Some(stock.game.content().kind(stock.kind())?.entry(&item.id)?.pack());
    let first = shops.iter().flat_map(|shop| &shop.items).filter(|item| item.id != piece).map(pack).min();
    let shops = shops.iter().map(|shop| shop.keeping(|item| item.id != piece && Some(pack(item)) == first));
    shops.filter(|shop| !shop.items.is_empty()).collect()
}

impl Pricing {
    /// `settings` change the game for its battles.
    pub fn new(stock: &Stock<'_>, brief: &Brief, item: &Item, settings: &[String]) -> Outcome<Self> {
        let (arena, faction) = (stock.arena(&[&item.id], ROOM.into()), stock.builder(&item.id));
        let refuse = |fault: &str, help: &str| {
            Diagnostic::error(Code::BadStudy, format!("`{}` cannot be priced: {fault}", bare(&item.id)))
                .help(help)
                .fail()
        };
        if !arena.admits(&item.id) {
            return refuse("it can stand on no terrain but buildings", "give its chassis some `costs`");
        }
        if item.limit == Some(0) {
            return refuse("no fleet may have one", "raise its `limit`");
        }
        let rivals = rivals(stock, &item.id, |faction| stock.shop_in(&arena, faction));
        let Some(cheapest) =
            rivals.iter().flat_map(|shop| shop.within(i64::MAX)).map(|it| it.price.max(it.floor)).min()
        else {
            return refuse(
                "nothing else with a price can fight it",
                "a worth is measured in the prices of other pieces",
            );
        };
        // A limit is of a hull, so another ship on that hull would count against it.
        let is_escort = |other: &Item| other.group != item.group || item.limit.is_none();
        let own = Shop { room: ROOM / 3, ..stock.shop_in(&arena, faction.as_deref()) }
            .keeping(|other| other.id != item.id && other.limit.is_none() && other.floor == 0 && is_escort(other));
        let settings: Vec<String> = stock.licence(&item.id).into_iter().chain(settings.iter().cloned()).collect();
        let ring = Ring::new(stock.game, brief, &arena.venues, &settings, own.force([(item.id.clone(), 1)].into()))?;
        Ok(Self {
            ring,
            item: item.clone(),
            own,
            rivals,
            budget: stock.usual_budget() as f64,
            cheapest: cheapest as f64,
            seed: brief.seed(),
            trials: Vec::new(),
            fit: Fit::guess(item.price.max(cheapest) as f64),
            traces: BTreeSet::new(),
            damage: 0,
        })
    }

    /// The piece's side in the battle with this number: how many of it there are, and its escorts.
    fn muster(&self, number: usize, dice: &mut Dice) -> (i32, Pieces) {
        let worth = self.fit.worth.max(self.cheapest / 2.0);
        let most = self.item.limit.unwrap_or(i64::MAX).min((2 * ROOM / 3).into());
        let count = (SHARE * self.budget / worth).round().clamp(1.0, most as f64);
        let least = self.own.items.first().map_or(0.0, |cheapest| cheapest.price as f64);
        let budget = (count * worth * (1.0 - SHARE) / SHARE).max(self.item.floor as f64 - count * worth).max(least);
        // Two battles in nine, so that the escorts alone meet both sides of every map.
        let is_control = number % 9 >= 7 && least > 0.0;
        let mut escorts = Pieces::new();
        for _ in 0..if is_control { (1.0 + count * worth / budget).round().min(3.0) as usize } else { 1 } {
            let bought = self.own.buy(&Pieces::new(), budget.round() as i64, dice).unwrap_or_default();
            bought.into_iter().for_each(|(id, count)| *escorts.entry(id).or_default() += count);
        }
        (if is_control && !escorts.is_empty() { 0 } else { count as i32 }, escorts)
    }

    fn trial(&self, stock: &Stock<'_>, number: usize) -> Outcome<Option<(Trial, battle::DamageLedger)>> {
        let seed = format!("{}-{number}", self.seed);
        let dice = &mut Dice::new(&seed);
        let (count, mut pieces) = self.muster(number, dice);
        let escort = self.own.cost(&pieces) as f64;
        pieces.extend((count > 0).then(|| (self.item.id.clone(), count)));
        let even = f64::from(count) * self.fit.worth + escort * self.fit.escort;
        let budget = (even * libm::exp(SCATTER * (2.0 * dice.share() - 1.0))).max(self.cheapest).round() as i64;
        let mut shops = self.rivals.iter().cycle().skip(dice.below(self.rivals.len())).take(self.rivals.len());
        let Some((shop, bought)) = shops.find_map(|shop| Some((shop, shop.buy(&Pieces::new(), budget, dice)?))) else {
            return Ok(None);
        };
        let enemy = shop.cost(&bought) as f64;
        let price = |id: &str| {
            if id == self.item.id { self.fit.worth } else { stock.item(id).map_or(0.0, |it| it.price as f64) }
        };
        let bout = self.ring.fight([&self.own.force(pieces), &shop.force(bought)], number, &seed, price)?;
        // A game may give a late battle to the side with more points left, which would make a price prove itself.
        let score = match bout.is_won.filter(|_| !bout.is_late) {
            Some(is_won) => f64::from(is_won),
            None if bout.margin == 0.0 => 0.5,
            None => f64::from(bout.margin > 0.0),
        };
        Ok(Some((Trial { count: count.into(), escort, enemy, score }, bout.ledger)))
    }

    /// Fights the battles with these numbers, unless it is stopped, and fits the worth again.
    pub fn fight(
        &mut self,
        stock: &Stock<'_>,
        numbers: std::ops::Range<usize>,
        options: RunOptions<'_>,
    ) -> Outcome<()> {
        let Some(fought) = options.map(numbers.len(), |place| self.trial(stock, numbers.start + place)) else {
            return Ok(());
        };
        for (trial, ledger) in fought.into_iter().collect::<Outcome<Vec<_>>>()?.into_iter().flatten() {
            self.trials.push(trial);
            for (_, heading, name, account) in ledger.accounts {
                self.traces.extend(trace_of(heading, &name));
                self.damage = self.damage.saturating_add(account.taken);
            }
        }
        self.fit = self.fit.to(&self.trials, self.cheapest / 100.0);
        Ok(())
    }
}
