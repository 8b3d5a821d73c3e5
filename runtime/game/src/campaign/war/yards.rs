//! Treasuries, and what they buy: new pieces, repairs and components.

use battle::refuse;
use content::diagnostic::{Outcome, phrase};
use content::limits::PIECES;
use content::pack::{Name, bare};
use content::{LARGEST, Text, text};

use super::state::Troop;
use crate::campaign::{Campaign, Member, plan_of, unknown};
use crate::campaigns::POINTS;

/// The one of some ids that is meant, which may be written without its pack.
fn find(noun: &str, ids: &[Name], id: &str) -> Outcome<Name> {
    let found = ids.iter().find(|other| *other == id).or_else(|| ids.iter().find(|other| bare(other) == id));
    found.cloned().map_or_else(|| unknown(noun, id, ids.iter().map(|id| bare(id))), Ok)
}

impl Campaign {
    pub(in crate::campaign) fn treasury(&self, power: usize) -> i64 {
        match self.progress.war.player == Some(power) {
            true => plan_of(&self.game, self.id()).map_or(0, |plan| self.points(&plan)),
            false => self.progress.war.powers[power].treasury,
        }
    }

    /// Adds to a power's treasury or, outside a war, to the points. Neither goes below 0.
    pub(in crate::campaign) fn gain(&mut self, power: Option<usize>, amount: i64) {
        let (game, war) = (self.game.clone(), &mut self.progress.war);
        if let Some(power) = power.filter(|_| power != war.player).map(|power| &mut war.powers[power]) {
            power.treasury = power.treasury.saturating_add(amount).clamp(0, LARGEST.into());
        } else if let Some(plan) = (power == war.player).then(|| plan_of(&game, &self.progress.campaign).ok()).flatten()
        {
            let amount = amount.max(-self.points(&plan).max(0));
            self.progress.now.variables.add(POINTS, amount, &plan.variables);
        }
    }

    /// What a power's places give, but for those in which it has enemies, and what its pieces cost to keep.
    pub(super) fn income(&self, power: usize) -> (i64, i64) {
        let (war, rules) = (&self.progress.war, &self.theatre.rules);
        let free = war.places_of(power).filter(|&place| !war.has_strangers(place, Some(power)));
        let share = if war.player == Some(power) { 100 } else { rules.computer_income };
        let income = free.map(|place| i64::from(rules.places[place].income)).sum::<i64>() * i64::from(share) / 100;
        let worth: i64 = war.troops_of(Some(power)).map(|troop| self.theatre.price_of(&troop.member)).sum();
        (income, worth * i64::from(rules.upkeep) / 100)
    }

    fn spend(&mut self, power: usize, price: i64) -> Outcome<()> {
        let points = self.treasury(power);
        if price > points.max(0) {
            return refuse(
                text!("that costs {price}, and you have {points}", price = Text::counted(price, "point")),
                None,
            );
        }
        self.gain(Some(power), -price);
        Ok(())
    }

    /// A power's largest yard, or else its first place.
    pub(in crate::campaign) fn home_of(&self, power: usize) -> Option<usize> {
        self.progress.war.places_of(power).min_by_key(|&place| -self.theatre.rules.places[place].yard)
    }

    /// Puts a new piece on the map, and gives its key.
    pub(in crate::campaign) fn raise(&mut self, kind: &Name, power: Option<usize>, at: usize) -> String {
        let war = &mut self.progress.war;
        let (stem, first) = match power.map(|power| &mut war.powers[power]) {
            Some(power) => {
                power.raised = power.raised.saturating_add(1);
                (power.key.clone(), power.raised)
            }
            None => (war.places[at].key.clone(), 1),
        };
        let mut keys = (u64::from(first)..).map(|number| format!("{stem}-{number}"));
        let is_taken = |key: &str| {
            war.troops.iter().map(|it| &it.member).chain(&self.progress.now.roster).any(|member| member.key == key)
        };
        let key = keys.find(|key| !is_taken(key)).unwrap_or_default();
        let label = self.theatre.sorts.get(kind).map_or("", |sort| sort.label.as_str());
        let alike = war.troops_of(power).filter(|it| it.member.kind == *kind && (power.is_some() || it.at == at));
        let number = alike.filter_map(|it| it.member.name.rsplit(' ').next()?.parse::<u32>().ok()).max().unwrap_or(0);
        let member = Member { name: format!("{label} {}", number.saturating_add(1)), ..Member::new(&key, kind) };
        war.troops.push(Troop { member, power, at, to: None, from: None, paid: None });
        key
    }

    pub(super) fn piece_name(&self, member: &Member) -> Text {
        let label = self.theatre.sorts.get(member.kind.as_str()).map(|sort| &sort.label);
        match label.and_then(|label| Some((label, member.name.strip_prefix(label.as_str())?.strip_prefix(' ')?))) {
            Some((name, number)) => text!("{name} {number}", name = name.capitalised()),
            None => self.text(&member.name),
        }
    }

    /// Whether a power can use a yard in a place.
    pub(super) fn has_yard(&self, power: Option<usize>, place: usize) -> bool {
        let war = &self.progress.war;
        self.theatre.rules.places[place].yard > 0
            && power.is_some()
            && war.places[place].owner == power
            && !war.has_strangers(place, power)
    }

    /// How many more pieces a power can build in a place this turn.
    pub(super) fn slips_left(&self, power: usize, place: usize) -> usize {
        let building = self.progress.war.troops.iter().filter(|troop| troop.at == place && troop.paid.is_some());
        let slips = if self.has_yard(Some(power), place) { self.theatre.rules.places[place].yard } else { 0 };
        (slips as usize).saturating_sub(building.count())
    }

    pub(super) fn find_type(&self, power: usize, id: &str) -> Outcome<Name> {
        find("type for your yards called", &self.theatre.rosters[power], id)
    }

    /// Why a power may not have one more of a type, whatever it can pay.
    pub(super) fn objection(&self, power: usize, kind: &str) -> Option<Text> {
        let (sale, own) = (&self.theatre.sorts.get(kind)?.sale, self.progress.war.troops_of(Some(power)));
        let worth = || own.clone().map(|troop| self.theatre.price_of(&troop.member)).sum::<i64>() + sale.price;
        match (sale.limit, sale.floor) {
            (Some(limit), _) if own.clone().filter(|troop| troop.member.kind == kind).count() as i64 >= limit => {
                Some(text!("you may have only {limit}"))
            }
            (_, floor) if floor > 0 && worth() < floor => Some(text!("your forces must be worth {floor} with it")),
            _ => None,
        }
    }

    pub(super) fn build(&mut self, power: usize, kind: &Name, place: usize) -> Outcome<()> {
        if self.slips_left(power, place) == 0 {
            return refuse(
                text!("you can build no more at {place} in this turn", place = self.theatre.place_names[place]),
                None,
            );
        } else if self.progress.war.troops.len() >= PIECES {
            return refuse(text!("the war is at the limit of {PIECES} pieces"), None);
        } else if let Some(objection) = self.objection(power, kind) {
            return refuse(objection, None);
        }
        let price = self.theatre.price(kind);
        self.spend(power, price)?;
        self.raise(kind, Some(power), place);
        self.progress.war.troops.last_mut().into_iter().for_each(|troop| troop.paid = Some(price));
        Ok(())
    }

    pub(super) fn cancel(&mut self, index: usize) -> Outcome<()> {
        let Troop { paid: Some(paid), power, member, .. } = self.progress.war.troops[index].clone() else {
            return refuse(phrase("only what is still being built can be cancelled"), None);
        };
        self.progress.war.troops.remove(index);
        self.gain(power, paid + self.theatre.price_of(&member) - self.theatre.price(&member.kind));
        Ok(())
    }

    /// The power of a piece that is at one of its yards.
    fn docked(&self, index: usize) -> Outcome<usize> {
        let Troop { power, at, member, .. } = &self.progress.war.troops[index];
        let away = || refuse(text!("{name} is not at one of your yards", name = self.piece_name(member)), None);
        power.filter(|_| self.has_yard(*power, *at)).map_or_else(away, Ok)
    }

    pub(super) fn mending_price(&self, member: &Member) -> i64 {
        let whole = self.theatre.price_of(member) * i64::from(self.theatre.rules.repair_share);
        (whole * i64::from(member.wear(&self.game)) + 9_999) / 10_000
    }

    pub(super) fn mend(&mut self, index: usize) -> Outcome<()> {
        let (power, member) = (self.docked(index)?, &self.progress.war.troops[index].member);
        if member.wear(&self.game) == 0 {
            return refuse(text!("{name} is not damaged", name = self.piece_name(member)), None);
        }
        self.spend(power, self.mending_price(member))?;
        self.progress.war.troops[index].member.repair(&self.game);
        Ok(())
    }

    pub(super) fn fit(&mut self, index: usize, id: &str) -> Outcome<()> {
        let (power, theatre) = (self.docked(index)?, self.theatre.clone());
        let (id, member) = (find("refit", &theatre.rules.refits, id)?, &self.progress.war.troops[index].member);
        let (room, price) = theatre.components.get(&id).copied().unwrap_or_default();
        if room > theatre.room_left(member) {
            return refuse(text!("{name} has no room for that", name = self.piece_name(member)), None);
        }
        let others = self.specials_of(&*plan_of(&self.game, self.id())?, member);
        self.spend(power, price)?;
        self.progress.war.troops[index].member.give(&id, |key| others.contains_key(key));
        Ok(())
    }

    /// Takes off a component that a yard has fitted, and gives back its price unless it is knocked out.
    pub(super) fn unfit(&mut self, index: usize, key: &str) -> Outcome<()> {
        let (power, specials) = (self.docked(index)?, &mut self.progress.war.troops[index].member.specials);
        let fitted =
            specials.iter().filter(|(_, kept)| kept.is_own && self.theatre.rules.refits.contains(&kept.special));
        let key = find("fitted component", &Vec::from_iter(fitted.map(|(key, _)| key.clone())), key)?;
        let sound = specials.remove(&key).filter(|kept| !kept.is_out);
        self.gain(Some(power), sound.and_then(|kept| self.theatre.components.get(&kept.special)).map_or(0, |it| it.1));
        Ok(())
    }
}
