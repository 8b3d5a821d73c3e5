//! A campaign's own specials at work: what sets them off, and what their actions do.

mod script;

use battle::Dice;
use battle::story::{VALUES, is_value};
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::limits::PIECES;
use content::pack::Name;
use content::{Json, SPECIALS};

pub(crate) use self::script::{check_scripts, stubs};
use super::progress::Said;
use super::{Campaign, Member, plan_of, unknown};
use crate::campaigns::{ANY, CampaignAction, CampaignActionSpec, CampaignSpec, CampaignSpecial, Occasion, PLAYER};

/// No more lines than this wait to be read.
const MOST_SAID: usize = 100;

/// Something that has happened between battles. Powers and places are those of a war.
#[derive(Clone)]
pub(super) struct Happening {
    pub when: Occasion,
    pub power: Option<usize>,
    pub place: Option<usize>,
    pub piece: Option<String>,
}

impl Campaign {
    /// Something that has happened to the player, and in no one place.
    pub(super) fn to_player(&self, when: Occasion) -> Happening {
        Happening { when, power: self.progress.war.player, place: None, piece: None }
    }

    /// Dice that the seed fixes, and that differ each time.
    pub(super) fn dice(&mut self) -> Dice {
        self.progress.now.rolls = self.progress.now.rolls.wrapping_add(1);
        Dice::new(&format!("{}/roll/{}", self.progress.seed, self.progress.now.rolls).as_str().into())
    }

    /// Sets off the specials that wait for it. What they do sets off no others, but that a new piece joins.
    pub(super) fn happen(&mut self, happening: &Happening) -> Outcome<()> {
        let game = self.game.clone();
        let plan = plan_of(&game, self.id())?;
        for (key, special) in &plan.specials {
            if self.is_due(&plan, key, special, happening) {
                self.progress
                    .now
                    .uses
                    .entry(key.clone())
                    .and_modify(|uses| *uses = uses.saturating_add(1))
                    .or_insert(1);
                special.items.iter().try_for_each(|item| self.act(item, happening))?;
            }
            script::run(self, key, special, happening)?;
        }
        Ok(())
    }

    fn is_due(&mut self, plan: &CampaignSpec, key: &Name, special: &CampaignSpecial, happening: &Happening) -> bool {
        let (now, war) = (&self.progress.now, &self.progress.war);
        let is_of_power = match special.power.as_deref() {
            None | Some(PLAYER) => happening.power == war.player && (war.is_none() || war.player.is_some()),
            Some(key) => key == ANY || happening.power.is_some_and(|power| war.powers[power].key == key),
        };
        let is_in_turn = match (special.turn, special.every) {
            (first, Some(every)) => {
                Some(war.turn - first.unwrap_or(every)).is_some_and(|it| it >= 0 && it % every == 0)
            }
            (turn, None) => turn.is_none_or(|turn| turn == war.turn),
        };
        special.when == Some(happening.when)
            && is_of_power
            && is_in_turn
            && special.place.as_ref().is_none_or(|key| happening.place.is_some_and(|it| war.places[it].key == *key))
            && special.mission.as_ref().is_none_or(|key| now.mission == *key)
            && special.uses.is_none_or(|uses| now.uses.get(key).copied().unwrap_or(0) < uses)
            && now.variables.satisfies(&special.condition, &plan.variables)
            && special.chance.is_none_or(|chance| self.dice().chance("special", chance))
    }

    pub(super) fn set_variable(&mut self, name: &str, value: Json) -> Outcome<()> {
        let plan = plan_of(&self.game, self.id())?;
        if !plan.keeps(name) {
            return unknown("variable", name, plan.variables.0.keys());
        } else if !is_value(&value) {
            return Diagnostic::error(Code::WrongType, format!("the variable `{name}` can only be {VALUES}")).fail();
        }
        self.progress.now.variables.0.insert(name.into(), value);
        Ok(())
    }

    /// Does one item of a `do`. One from a script has not been checked.
    fn act(&mut self, item: &CampaignActionSpec, happening: &Happening) -> Outcome<()> {
        let (game, war) = (self.game.clone(), &self.progress.war);
        let (plan, content) = (plan_of(&game, self.id())?, game.content());
        let power = match item.power.as_deref() {
            None => happening.power,
            Some(PLAYER) => war.player,
            Some(key) => Some(war.power(key)?),
        };
        let place = item.place.as_ref().map(|key| war.place(key)).transpose()?.or(happening.place);
        let id_of = |kind: &str, id: &Name| -> Outcome<Name> {
            let entry = content.find_entry(content.find_kind(kind)?, id)?;
            let template = || Diagnostic::error(Code::AbstractReference, format!("`{id}` is only a template")).fail();
            if entry.is_abstract() { template() } else { Ok(entry.id.clone()) }
        };
        let is_meant = |member: &Member| {
            let tags =
                || content.kind(game.any_engine().pieces()).and_then(|it| it.entry(&member.kind)).map(|it| it.tags());
            item.piece.as_deref().or(happening.piece.as_deref()).is_none_or(|key| member.key == key)
                && item.tag.as_ref().is_none_or(|tag| tags().is_some_and(|tags| tags.contains(tag)))
        };
        for action in item.actions.iter() {
            let variables = &mut self.progress.now.variables;
            match action {
                _ if action.needs_a_war() && plan.war.is_none() => {
                    return Diagnostic::error(Code::BadEvent, format!("`{}` needs a war", action.field())).fail();
                }
                CampaignAction::Say(text) if self.progress.said.len() < MOST_SAID => {
                    self.progress.said.push(Said { speaker: item.speaker.clone(), text: text.trim().into() })
                }
                CampaignAction::Say(_) => {}
                CampaignAction::Set(values) => {
                    values.0.iter().try_for_each(|(name, it)| self.set_variable(name, it.clone()))?
                }
                CampaignAction::Add(amounts) => match amounts.keys().find(|name| !plan.keeps(name)) {
                    Some(name) => return unknown("variable", name, plan.variables.0.keys()),
                    None => {
                        amounts.iter().for_each(|(name, &amount)| variables.add(name, amount.into(), &plan.variables))
                    }
                },
                CampaignAction::Append(values) => values.0.iter().try_for_each(|(name, value)| {
                    let list = self.progress.now.variables.get(name, &plan.variables).and_then(Json::as_array);
                    self.set_variable(name, list.into_iter().flatten().chain([value]).cloned().collect())
                })?,
                CampaignAction::Gain(amount) => self.gain(power, (*amount).into()),
                CampaignAction::Repair(share) => {
                    self.pieces_mut(power, place).filter(|it| is_meant(it)).for_each(|member| {
                        member.health = member.health.saturating_add(*share).clamp(1, 100);
                        (member.health == 100).then(|| member.repair(&game));
                    })
                }
                CampaignAction::Damage(share) => (self.pieces_mut(power, place).filter(|it| is_meant(it)))
                    .for_each(|member| member.health = member.health.saturating_sub(*share).clamp(1, 100)),
                CampaignAction::Give(id) => {
                    let id = id_of(SPECIALS, id)?;
                    let lacks_it =
                        |member: &&mut Member| is_meant(member) && member.specials.values().all(|it| it.special != id);
                    self.pieces_mut(power, place).filter(lacks_it).for_each(|member| member.give(&id, |_| false));
                }
                CampaignAction::Take(id) => {
                    let id = id_of(SPECIALS, id)?;
                    let members = self.pieces_mut(power, place).filter(|it| is_meant(it));
                    members.for_each(|member| member.specials.retain(|_, kept| kept.special != id));
                }
                CampaignAction::Recruit(id) => {
                    self.recruit(&id_of(game.any_engine().pieces(), id)?, power, place, happening)?
                }
                CampaignAction::HandOver(key) => {
                    let place = self.progress.war.place(key)?;
                    power.into_iter().for_each(|power| self.progress.war.hand_over(place, power));
                }
                CampaignAction::Begin(key) if !plan.missions.contains_key(key) => {
                    return unknown("mission", key, plan.missions.keys());
                }
                CampaignAction::Begin(key) => self.progress.war.queue_mission(key),
                CampaignAction::Win(wins) => {
                    self.progress.war.winner = self.progress.war.winner.or(power.filter(|_| *wins))
                }
            }
        }
        Ok(())
    }

    /// The roster or, in a war, a power's pieces in a place or anywhere.
    fn pieces_mut(&mut self, power: Option<usize>, place: Option<usize>) -> impl Iterator<Item = &mut Member> {
        let (war, roster) = (&mut self.progress.war, &mut self.progress.now.roster);
        let has_roster = war.is_none() || (power == war.player && place.is_none());
        let troops =
            war.troops.iter_mut().filter(move |it| it.power == power && place.is_none_or(|place| it.at == place));
        roster.iter_mut().filter(move |_| has_roster).chain(troops.map(|troop| &mut troop.member))
    }

    fn recruit(&mut self, kind: &Name, power: Option<usize>, place: Option<usize>, cause: &Happening) -> Outcome<()> {
        if self.progress.now.roster.len() + self.progress.war.troops.len() >= PIECES {
            return Ok(());
        }
        let (key, place) = match place.or_else(|| self.home_of(power?)) {
            Some(place) => (self.raise(kind, power, place), Some(place)),
            None if self.progress.war.is_none() => (self.enlist(kind), None),
            None => return Ok(()),
        };
        // A piece that joins because another has must not bring in a third.
        let is_heard = cause.when != Occasion::PieceJoins;
        if is_heard {
            self.happen(&Happening { when: Occasion::PieceJoins, power, place, piece: Some(key) })
        } else {
            Ok(())
        }
    }
}
