//! What specials leave standing, for the rules to read without calling Lua: statuses, modifiers and barred cells. Each
//! belongs to the instance that set it, and goes when that does.

use std::collections::BTreeMap;

use content::diagnostic::Outcome;
use serde::{Deserialize, Serialize};

use super::{Audit, InstanceId, MOST_SIDES, Model, Modifier, Named, Owner, PieceId, SideId};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect<Stat, Status, Own> {
    Status(Status),
    Modifier(Stat, Modifier),
    /// From that side's whole team.
    HiddenFrom(SideId),
    #[serde(untagged)]
    Own(Own),
}

pub type EffectOf<E> = Effect<<E as Model>::Stat, <E as Model>::Status, <E as Model>::OwnEffect>;
pub type EffectsOf<E> = Effects<EffectOf<E>>;

/// An effect that only one engine has.
pub trait OwnEffect: Clone + PartialEq {
    /// Whether one instance's two effects are the same setting, so that the newer replaces the older.
    fn is_like(&self, other: &Self) -> bool {
        self == other
    }
}

/// For an engine that has none.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum NoEffect {}

impl OwnEffect for NoEffect {}

impl<Stat: Named, Status: Named, Own: OwnEffect> Effect<Stat, Status, Own> {
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Modifier(a, _), Self::Modifier(b, _)) => a == b,
            (Self::Own(a), Self::Own(b)) => a.is_like(b),
            _ => self == other,
        }
    }
}

/// The effects on one piece, each with its instance.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Effects<T> {
    /// Those that scripts have set, in the instances' order.
    set: Vec<(InstanceId, T)>,
    /// Those of the bonuses that hold, which follow from the position.
    #[serde(skip, default = "Vec::new")]
    pub(super) held: Vec<(InstanceId, T)>,
}

/// Effects that are on no piece, and that no instance in particular has set.
impl<T> FromIterator<T> for Effects<T> {
    fn from_iter<I: IntoIterator<Item = T>>(effects: I) -> Self {
        Self { set: effects.into_iter().map(|effect| (InstanceId(0), effect)).collect(), held: Vec::new() }
    }
}

impl<T> Default for Effects<T> {
    fn default() -> Self {
        Self { set: Vec::new(), held: Vec::new() }
    }
}

impl<Stat: Named, Status: Named, Own: OwnEffect> Effects<Effect<Stat, Status, Own>> {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.set.is_empty() && self.held.is_empty()
    }

    pub fn has_none_to_save(&self) -> bool {
        self.set.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(InstanceId, Effect<Stat, Status, Own>)> + Clone {
        self.set.iter().chain(&self.held)
    }

    /// A bit for each status that it has.
    pub fn statuses(&self) -> u16 {
        let bit = |(_, effect): &(_, Effect<_, Status, _>)| match effect {
            Effect::Status(status) => 1 << status.place(),
            _ => 0,
        };
        self.iter().map(bit).fold(0, |bits, bit| bits | bit)
    }

    /// A bit for each side that it is hidden from by name.
    pub fn hidden_from(&self) -> u8 {
        let bit = |(_, effect): &(_, Effect<_, _, _>)| match effect {
            Effect::HiddenFrom(side) if side.0 < MOST_SIDES => 1 << side.0,
            _ => 0,
        };
        self.iter().map(bit).fold(0, |bits, bit| bits | bit)
    }

    /// The modifiers of any of some figures.
    pub fn modifiers<'a>(&'a self, stats: &'a [Stat]) -> impl Iterator<Item = (InstanceId, &'a Modifier)> + Clone {
        self.iter().filter_map(|(instance, effect)| match effect {
            Effect::Modifier(stat, modifier) if stats.contains(stat) => Some((*instance, modifier)),
            _ => None,
        })
    }

    pub fn own(&self) -> impl Iterator<Item = &Own> {
        self.set.iter().filter_map(|(_, effect)| if let Effect::Own(own) = effect { Some(own) } else { None })
    }

    /// Keeps those that `keep` picks, which may change them, and says whether any went.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut InstanceId, &mut Effect<Stat, Status, Own>) -> bool) -> bool {
        let before = self.set.len() + self.held.len();
        for effects in [&mut self.set, &mut self.held] {
            effects.retain_mut(|(instance, effect)| keep(instance, effect));
        }
        self.set.len() + self.held.len() < before
    }

    pub(super) fn sort(&mut self) {
        self.set.sort_by_key(|(instance, _)| *instance);
    }

    /// Each effect is one instance's, which has no two alike. Many more would be slow to add up.
    pub fn audit(&self, audit: &Audit<String>, instances: usize) -> Outcome<()> {
        audit.among("effects", self.set.iter().map(|(instance, _)| *instance), instances)?;
        let mut earlier: BTreeMap<InstanceId, Vec<&Effect<_, _, _>>> = BTreeMap::new();
        for (instance, effect) in &self.set {
            let seen = earlier.entry(*instance).or_default();
            audit.that(!seen.iter().any(|other| other.is_like(effect)), "has an effect twice")?;
            seen.push(effect);
        }
        Ok(())
    }
}

/// Cells that a special has closed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bar<Cell> {
    pub instance: InstanceId,
    pub cells: Vec<Cell>,
    /// The side that passes freely with its allies, if one does.
    pub except: Option<SideId>,
}

/// Sets one instance's effect on a piece, in place of its earlier one of that sort, or lifts it.
pub fn set_effect<E: Model>(battle: &mut E, piece: PieceId, instance: InstanceId, effect: EffectOf<E>, is_on: bool) {
    let is_on = is_on && !battle.core().instances[instance].is_silent;
    let effects = &mut battle.effects_mut(piece).set;
    match effects.iter().position(|(setter, old)| *setter == instance && old.is_like(&effect)) {
        Some(place) if is_on && effects[place].1 == effect => return,
        Some(place) if is_on => effects[place].1 = effect,
        Some(place) => drop(effects.remove(place)),
        None if is_on => effects.insert(effects.partition_point(|(setter, _)| *setter <= instance), (instance, effect)),
        None => return,
    }
    battle.reckon(piece);
}

/// Closes cells in place of those that the bar's instance closed before.
pub fn set_bar<E: Model>(battle: &mut E, mut bar: Bar<E::Cell>) {
    lift_bars(battle, |instance| instance == bar.instance);
    if !bar.cells.is_empty() && !battle.core().instances[bar.instance].is_silent {
        bar.cells.sort_unstable();
        battle.bars_mut().push(bar);
        battle.reckon_bars(&[]);
    }
}

fn lift_bars<E: Model>(battle: &mut E, is_lifted: impl Fn(InstanceId) -> bool) {
    let opened: Vec<_> =
        battle.bars_mut().extract_if(.., |bar| is_lifted(bar.instance)).flat_map(|bar| bar.cells).collect();
    if !opened.is_empty() {
        battle.reckon_bars(&opened);
    }
}

/// Has the instances that `is_meant` picks hear nothing more, and lifts all that they set.
pub fn silence<E: Model>(battle: &mut E, is_meant: impl Fn(InstanceId, Owner) -> bool) {
    silence_sparing(battle, is_meant, |_| false);
}

/// As [`silence`], but their effects stay on the pieces of the sides that `is_spared` picks.
pub fn silence_sparing<E: Model>(
    battle: &mut E,
    is_meant: impl Fn(InstanceId, Owner) -> bool,
    is_spared: impl Fn(SideId) -> bool,
) {
    let mut silenced = Vec::new();
    for (id, instance) in InstanceId::each(&mut battle.core_mut().instances) {
        if !instance.is_silent && is_meant(id, instance.owner) {
            instance.is_silent = true;
            silenced.push(id);
        }
    }
    if silenced.is_empty() {
        return;
    }
    let is_silenced = |instance: InstanceId| silenced.binary_search(&instance).is_ok();
    lift_bars(battle, is_silenced);
    for piece in PieceId::all(battle.piece_count()) {
        if !is_spared(battle.side_of(piece)) && battle.effects_mut(piece).retain(|instance, _| !is_silenced(*instance))
        {
            battle.reckon(piece);
        }
    }
}
