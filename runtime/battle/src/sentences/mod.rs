//! Specials in sentences: bonuses, events and orders that a pack writes as data, and that run without Lua.
//!
//! A battle's wiring lists the instances that have each sort of sentence, so one that nobody has costs one test.

mod bonuses;
mod events;
mod gauges;
mod kinds;
mod limits;
mod lints;
pub mod orders;
mod record;
mod wording;

use content::pack::Name;
use content::{Content, Text};

pub use self::bonuses::{InFight, Term, follow_position, hold_bonuses, in_fight, in_fight_with};
pub use self::events::{Happening, Running, Turn, happen, happen_in_turn, is_awaited};
pub(super) use self::events::{happen_to_instance, tell_expiry};
pub(super) use self::gauges::gauges;
pub use self::kinds::{AttackTags, Bonus, Conditions, During, Limits, ModifierSpec, OrderSentence, SpecialEvent, When};
pub use self::limits::{Count, Hindrance};
pub(super) use self::lints::lint;
pub(super) use self::record::note;
pub use self::record::{Records, SentenceReport, reports};
pub use self::wording::{Sentence, describe, describe_special};
use super::actions::{Action, Mentions, Need};
use super::kinds::Hearing;
use super::script::{lua_name, yaml_name};
use super::{Engine, Named, SpecialKind};

/// The lists of a wiring that come after those of the hooks.
#[derive(Clone, Copy)]
pub enum Slot {
    Event(When),
    /// Bonuses to the figures of a fight.
    Fought,
    /// Bonuses to other figures, and statuses.
    Standing,
    /// Orders, in sentences or in a script.
    Orders,
    /// Those that computer players try.
    Tried,
}

impl Slot {
    pub const COUNT: usize = When::COUNT + 4;

    /// Among the lists, from the last.
    pub fn place(self) -> usize {
        match self {
            Self::Event(when) => when as usize,
            Self::Fought => When::COUNT,
            Self::Standing => When::COUNT + 1,
            Self::Orders => When::COUNT + 2,
            Self::Tried => When::COUNT + 3,
        }
    }
}

/// A special's bonuses and events, ready to run.
#[derive(Default)]
pub struct Sentences {
    pub bonuses: Vec<ReadyBonus>,
    pub events: Vec<ReadyEvent>,
    /// For a component, the chance that damage to its piece knocks it out.
    pub knock_out: content::number::Fixed,
}

pub struct ReadyBonus {
    pub key: Name,
    pub bonus: Bonus,
    /// For each of its `modify`, the place of the figure among the engine's.
    figures: Vec<usize>,
    status: Option<usize>,
    is_fought: bool,
    is_standing: bool,
}

pub struct ReadyEvent {
    pub key: Name,
    pub event: SpecialEvent,
    need: Need,
}

impl Sentences {
    pub(super) fn of<E: Engine>(special: &SpecialKind) -> Self {
        let bonus = |(key, bonus): (&Name, &Bonus)| {
            let place = |name: &Name| E::FIGURES.iter().position(|figure| yaml_name(figure.name) == *name);
            let figures: Vec<usize> = bonus.modify.keys().filter_map(place).collect();
            let status =
                bonus.status.as_ref().and_then(|it| E::Status::ALL.iter().position(|(name, _)| *name == lua_name(it)));
            let has = |is_fought| figures.iter().any(|&figure| E::FIGURES[figure].is_fought == is_fought);
            let (is_fought, is_standing) = (has(true), has(false) || status.is_some());
            ReadyBonus { key: key.clone(), bonus: bonus.clone(), figures, status, is_fought, is_standing }
        };
        let event = |(key, event): (&Name, &SpecialEvent)| ReadyEvent {
            key: key.clone(),
            event: event.clone(),
            need: event.mentions().need(&special.params),
        };
        Self {
            bonuses: special.bonuses.iter().map(bonus).collect(),
            events: special.events.iter().map(event).collect(),
            knock_out: special.component.as_ref().map(|component| component.knock_out).unwrap_or_default(),
        }
    }

    /// The lists that its instances are in, each with whether it concerns others than the owner.
    pub(super) fn slots(&self) -> Vec<(Slot, Hearing)> {
        let events = self.events.iter().map(|ready| (Slot::Event(ready.event.when), ready.event.who.is_some()));
        let bonuses = self.bonuses.iter().flat_map(|ready| {
            let slots = [ready.is_fought.then_some(Slot::Fought), ready.is_standing.then_some(Slot::Standing)];
            slots.into_iter().flatten().map(|slot| (slot, ready.bonus.to.is_some()))
        });
        let damage = self.knock_out.is_positive().then_some((Slot::Event(When::Damaged), false));
        let mut slots: Vec<(Slot, bool)> = events.chain(bonuses).chain(damage).collect();
        slots.sort_by_key(|&(slot, is_wide)| (slot.place(), !is_wide));
        slots.dedup_by_key(|(slot, _)| slot.place());
        slots
            .into_iter()
            .map(|(slot, is_wide)| (slot, if is_wide { Hearing::Everyone } else { Hearing::Owner }))
            .collect()
    }
}

impl SpecialKind {
    /// All that its events and orders do.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let items =
            self.events.values().map(|event| &event.items).chain(self.orders.values().map(|it| &it.sentence.items));
        items.flatten().flat_map(|item| item.actions.iter())
    }
}

impl Conditions {
    fn mention<'a>(&'a self, mentions: &mut Mentions<'a>) {
        mentions.choice(&["while"], self.state.as_deref());
        if self.state.as_ref().is_some_and(|state| state.of.is_none() && !state.looks_about()) {
            mentions.place(&["while"], None, Need::Piece);
        }
        if let Some(During { from, to, every }) = &self.during {
            [("from", from), ("to", to), ("every", every)]
                .into_iter()
                .for_each(|(field, it)| mentions.amount(&["during", field], it.as_ref()));
        }
    }
}

impl Limits {
    fn mention<'a>(&'a self, mentions: &mut Mentions<'a>) {
        let Self { cooldown, uses, cost, power, chance } = self;
        for (field, amount) in [("cooldown", cooldown), ("uses", uses), ("power", power), ("chance", chance)] {
            mentions.amount(&[field], amount.as_ref());
        }
        if let Some(cost) = cost {
            mentions.amounts(&["cost"], cost);
            mentions.place(&["cost"], None, Need::Side);
        }
        power.iter().for_each(|_| mentions.place(&["power"], None, Need::Piece));
    }
}

impl Bonus {
    pub fn mentions(&self) -> Mentions<'_> {
        let mut mentions = Mentions::default();
        for (figure, modifier) in &self.modify {
            let (add, mul, _) = modifier.parts();
            mentions.amount(&["modify", figure, "add"], add);
            mentions.amount(&["modify", figure, "mul"], mul);
        }
        mentions.choice(&["to"], self.to.as_deref());
        mentions.choice(&["seen-by"], self.seen_by.as_deref());
        mentions.choice(&["against"], self.against.as_deref());
        self.conditions.mention(&mut mentions);
        mentions
    }
}

impl SpecialEvent {
    pub fn mentions(&self) -> Mentions<'_> {
        let mut mentions = Mentions::default();
        mentions.choice(&["who"], self.who.as_deref());
        mentions.choice(&["against"], self.against.as_deref());
        mentions.items(&self.items);
        self.conditions.mention(&mut mentions);
        self.limits.mention(&mut mentions);
        mentions
    }
}

impl OrderSentence {
    pub fn mentions(&self) -> Mentions<'_> {
        let mut mentions = Mentions::default();
        mentions.amount(&["within"], self.within.as_ref());
        mentions.amount(&["beyond"], self.beyond.as_ref());
        mentions.choice(&["target"], self.target.as_deref());
        mentions.items(&self.items);
        self.conditions.mention(&mut mentions);
        self.limits.mention(&mut mentions);
        mentions
    }
}

/// What players see an entry of a built-in kind called.
pub fn name_in(content: &Content, kind: &str, id: &str) -> Text {
    let found = content.built_in(kind).and_then(|kind| Some(content.name_of(&kind.name, kind.entry(id)?)));
    found.unwrap_or_else(|| Text::verbatim(content::pack::bare(id))).capitalised()
}
