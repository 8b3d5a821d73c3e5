//! Units that have several attacks: which of them reach, and which are used.

use battle::board::Cell;
use battle::{Arms, AttackId, Datum, PieceId, refuse};
use content::diagnostic::{Outcome, quoted, suggestion};
use content::pack::Name;
use content::{Content, Definition, Text, Typed, text};

use super::Battle;
use super::catalogue::Stats;
use super::clash::{Clash, loss};
use super::effects::Status;
use super::kinds::{AttackSpec, UnitType};

/// The key of the attack that a unit's own figures give it, beside its `attacks`.
pub const MAIN: &str = "main";

pub struct Attack {
    pub key: Name,
    pub name: Text,
    pub tags: Vec<Name>,
    /// By the domain of the target.
    pub attack: [i32; 2],
    /// The nearest and the furthest, likewise.
    range: [(i32, i32); 2],
    pub is_unanswered: bool,
    /// The furthest that it answers.
    answers_within: i32,
}

/// One of a unit's several attacks, as a player reads it.
#[derive(Clone, Debug)]
pub struct AttackSheet {
    /// As a command names it.
    pub key: String,
    pub name: Text,
    pub tags: Vec<Text>,
    /// Against units on the ground, and in the air.
    pub attack: [i32; 2],
    /// The nearest and the furthest, likewise.
    pub range: [(i32, i32); 2],
    pub is_unanswered: bool,
}

impl Attack {
    pub fn is(&self, tag: &str) -> bool {
        self.key == tag || self.tags.iter().any(|own| own == tag)
    }
}

/// A type's attacks, and its figures with the most that any of them does and reaches.
pub fn attacks_of(content: &Content, unit: Typed<'_, UnitType>, mut stats: Stats) -> (Vec<Attack>, Stats) {
    let specs = &unit.figures.attacks;
    let has_main = !specs.is_empty() && !specs.contains_key(MAIN) && stats.range.iter().any(|range| range.1 > 0);
    let main = has_main.then(|| Attack {
        key: MAIN.into(),
        name: text!("Main attack"),
        tags: Vec::new(),
        attack: stats.attack,
        range: stats.range,
        is_unanswered: false,
        answers_within: 1,
    });
    let listed = specs.iter().map(|(key, spec): (&Name, &AttackSpec)| {
        let words = spec.name.clone().unwrap_or_else(|| key.replace('-', " "));
        let (attack, range) =
            ([spec.attack_ground, spec.attack_air], (spec.range_min, spec.range_max.unwrap_or(spec.range_min)));
        Attack {
            key: key.clone(),
            name: content.text_at(UnitType::KIND, unit.entry, &["attacks", key, "name"], &words).capitalised(),
            tags: spec.tags.clone(),
            attack,
            range: attack.map(|attack| if attack > 0 { range } else { (1, 0) }),
            is_unanswered: spec.unanswered,
            answers_within: if spec.never_answers { 0 } else { i32::MAX },
        }
    });
    let attacks: Vec<Attack> = main.into_iter().chain(listed).collect();
    for domain in (0..2).filter(|_| !attacks.is_empty()) {
        let ranges = attacks.iter().map(|attack| attack.range[domain]).filter(|range| range.1 > 0);
        stats.range[domain] = ranges.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((1, 0));
        stats.attack[domain] = attacks.iter().map(|attack| attack.attack[domain]).max().unwrap_or(0);
    }
    (attacks, stats)
}

/// The first of those with the highest score.
fn first_best<T, K: Ord>(items: impl DoubleEndedIterator<Item = T>, score: impl FnMut(&T) -> K) -> Option<T> {
    items.rev().max_by_key(score)
}

impl Battle {
    pub(super) fn attack_of(&self, AttackId(design, place): AttackId) -> &Attack {
        &self.setup.catalogue.designs[design as usize].attacks[place as usize]
    }

    #[inline]
    pub(super) fn has_attacks(&self, unit: PieceId) -> bool {
        !self.design(unit).attacks.is_empty()
    }

    fn attack_ids(&self, unit: PieceId) -> impl Iterator<Item = AttackId> + use<> {
        let design = self.unit(unit).derived.design as u32;
        (0..self.design(unit).attacks.len() as u32).map(move |place| AttackId(design, place))
    }

    pub(super) fn attack_called(&self, unit: PieceId, key: &str) -> Outcome<AttackId> {
        let keys = || self.design(unit).attacks.iter().map(|attack| &attack.key);
        self.attack_ids(unit).find(|&id| self.attack_of(id).key == key).map_or_else(
            || {
                let listed = self.has_attacks(unit).then(|| format!("its attacks are {}", quoted(keys())));
                refuse(format!("`{}` has no attack `{key}`", self.unit(unit).id), suggestion(key, keys()).or(listed))
            },
            Ok,
        )
    }

    /// A unit's figures with one attack, under its effects. No effect lets it reach a domain that it does not.
    fn stats_with(&self, unit: PieceId, id: AttackId) -> Stats {
        let Attack { attack, range, .. } = *self.attack_of(id);
        let mut stats = Stats { attack, range, ..self.design(unit).stats }.under(&self.unit(unit).effects);
        (0..2).filter(|&domain| range[domain].1 == 0).for_each(|domain| stats.range[domain].1 = 0);
        stats
    }

    /// Those of a unit's attacks that reach another from a cell.
    pub(super) fn attacks_on(&self, unit: PieceId, from: Cell, other: PieceId) -> impl Iterator<Item = AttackId> {
        let (domain, distance) =
            (self.unit(other).derived.domain as usize, self.grid().distance(from, self.unit(other).at));
        self.attack_ids(unit).filter(move |&id| {
            let (nearest, furthest) = self.stats_with(unit, id).range[domain];
            (nearest.max(1)..=furthest).contains(&distance) && !self.unit(unit).has(Status::Disarmed)
        })
    }

    /// Whether the rules and the attack let a defender answer, if it has something to answer with.
    #[inline]
    pub(super) fn may_be_answered(&self, attack: Option<AttackId>) -> bool {
        self.rules().combat.counterattacks && attack.is_none_or(|id| !self.attack_of(id).is_unanswered)
    }

    /// Each attack that might be used, with each answer that it might get. Where a special allows an attack that none
    /// reaches for, any may be used.
    fn pairings(&self, attacker: PieceId, defender: PieceId, with: Option<AttackId>) -> Vec<Arms> {
        let (from, at) = (self.unit(attacker).at, self.unit(defender).at);
        let or_none =
            |ids: Vec<AttackId>| if ids.is_empty() { vec![None] } else { ids.into_iter().map(Some).collect() };
        let mut attacks = with.map_or_else(|| self.attacks_on(attacker, from, defender).collect(), |with| vec![with]);
        if attacks.is_empty() {
            attacks.extend(self.attack_ids(attacker));
        }
        let answers = |attack| {
            let is_used = |&id: &AttackId| self.grid().distance(from, at) <= self.attack_of(id).answers_within;
            or_none(
                self.attacks_on(defender, at, attacker)
                    .filter(is_used)
                    .filter(|_| {
                        self.may_be_answered(attack)
                            && self.has_shot(defender, at, self.unit(attacker).derived.domain, from)
                    })
                    .collect(),
            )
        };
        or_none(attacks)
            .into_iter()
            .flat_map(|attack| answers(attack).into_iter().map(move |it| [attack, it]))
            .collect()
    }

    /// The defender answers as hard as it can. The attacker takes what then gains it the most strength on an even roll.
    fn best_of(&self, clashes: &[Clash]) -> Arms {
        let answered = clashes.chunk_by(|a, b| a.attacker.with == b.attacker.with);
        let answered = answered.filter_map(|same| first_best(same.iter(), |clash| clash.defender.volley));
        let gain = |Clash { attacker: a, defender: d, .. }: &&Clash| {
            let rules = &self.rules().combat;
            (loss(rules, d.strength, a.volley) - loss(rules, a.strength, d.volley), a.volley - d.volley)
        };
        first_best(answered, gain).map(Clash::arms).unwrap_or_default()
    }

    /// The attacks that two units would fight with, by the figures and the sentences.
    #[inline]
    pub(super) fn arms(&self, attacker: PieceId, defender: PieceId, with: Option<AttackId>) -> Arms {
        if !self.has_attacks(attacker) && !self.has_attacks(defender) {
            return Arms::default();
        }
        match &self.pairings(attacker, defender, with)[..] {
            [only] => *only,
            all => self
                .best_of(&Vec::from_iter(all.iter().map(|&it| self.clash_with(attacker, defender, it).settled(self)))),
        }
    }

    /// As [`Self::arms`], once scripts have had their say on the figures.
    #[inline]
    pub(super) fn choose_arms(
        &mut self,
        attacker: PieceId,
        defender: PieceId,
        with: Option<AttackId>,
    ) -> Outcome<Arms> {
        if !self.has_attacks(attacker) && !self.has_attacks(defender) {
            return Ok(Arms::default());
        }
        let pairings = self.pairings(attacker, defender, with);
        if let [only] = pairings[..] {
            return Ok(only);
        }
        let clashes = pairings.into_iter().map(|arms| self.modified_clash_with(attacker, defender, arms));
        let clashes = clashes.collect::<Outcome<Vec<_>>>()?;
        Ok(self.best_of(&clashes))
    }

    /// The keys of a unit's attacks that reach an enemy, the best first.
    pub(super) fn attack_keys(&mut self, unit: PieceId, enemy: PieceId) -> Outcome<Vec<String>> {
        let [best, _] = self.choose_arms(unit, enemy, None)?;
        let others = self.attacks_on(unit, self.unit(unit).at, enemy).filter(|&id| Some(id) != best);
        Ok(best.into_iter().chain(others).map(|id| self.attack_of(id).key.to_string()).collect())
    }

    /// As a script sees it.
    pub(super) fn attack_datum(&self, attack: Option<AttackId>) -> Datum {
        attack.map_or(Datum::Nil, |id| {
            let Attack { key, tags, .. } = self.attack_of(id);
            Datum::map([("id", key.into()), ("tags", Datum::map(tags.iter().map(|tag| (tag, true.into()))))])
        })
    }

    pub(super) fn attack_sheets(&self, unit: PieceId) -> Vec<AttackSheet> {
        let sheet = |id| {
            let (Attack { key, name, tags, is_unanswered, .. }, stats) =
                (self.attack_of(id), self.stats_with(unit, id));
            AttackSheet {
                key: key.to_string(),
                name: name.clone(),
                tags: tags
                    .iter()
                    .map(|tag| Text::of(UnitType::KIND, &self.unit(unit).kind, &tag.replace('-', " ")))
                    .collect(),
                attack: stats.attack,
                range: stats.range,
                is_unanswered: *is_unanswered,
            }
        };
        self.attack_ids(unit).map(sheet).collect()
    }
}
