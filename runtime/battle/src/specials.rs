//! Specials in play: their instances, and which of them listen to each hook.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use content::diagnostic::Outcome;
use content::pack::{Name, bare};
use content::{Attachments, Content, Json, SPECIALS};
use serde::{Deserialize, Serialize};

use super::kinds::Hearing;
use super::scripts::Special;
use super::sentences::{Count, Slot};
use super::view::Rule;
use super::{Audit, Datum, InstanceId, PieceId, Scripts, Thing, damaged};

/// Whose an instance is: the battle's, a side's, a piece's or a mount's.
pub type Owner = Thing;

/// Named values, in the order declared and spelt as in Lua.
pub type Fields = Vec<(Name, Datum)>;

/// A special as something attaches it.
pub struct Attachment {
    pub special: Arc<Special>,
    pub key: Name,
    /// The id of the entry that it is attached to.
    pub source: Name,
    pub params: Json,
    /// Whether it was given in play, and no content calls for it.
    is_given: bool,
    /// Made when it is first shown.
    rule: std::sync::OnceLock<Rule>,
}

impl Attachment {
    /// The attachments of an entry. Specials that are unusable have been reported, and are left out.
    pub fn all(attachments: &Attachments, source: &Name, scripts: &Scripts) -> Vec<Arc<Self>> {
        let attach = |(key, special, params): (&Name, &str, &serde_json::Map<String, Json>)| {
            let params = params
                .iter()
                .filter(|(name, _)| *name != "special")
                .map(|(name, value)| (name.clone(), value.clone()))
                .collect();
            Some(Arc::new(Self {
                special: scripts.specials.get(special)?.clone(),
                key: key.clone(),
                source: source.clone(),
                params,
                is_given: false,
                rule: Default::default(),
            }))
        };
        attachments.iter().filter_map(attach).collect()
    }

    /// One that is given in play, with its default parameters.
    pub fn given(special: &Arc<Special>, key: &Name) -> Arc<Self> {
        let (source, params) = (special.id.clone(), special.defaults.clone());
        Arc::new(Self {
            special: special.clone(),
            key: key.clone(),
            source,
            params,
            is_given: true,
            rule: Default::default(),
        })
    }

    /// As a player reads it.
    pub fn rule(&self, scripts: &Scripts) -> &Rule {
        self.rule.get_or_init(|| {
            let sentences = crate::sentences::describe(scripts, &self.special, &self.params);
            Rule { name: self.special.name.clone(), sentences: sentences.into_iter().map(|it| it.text).collect() }
        })
    }

    pub fn is(&self, special: &str, key: &str) -> bool {
        self.special.id == special && self.key == key
    }

    /// `own`, and those of `inherited` that none of them replaces.
    pub fn overlay(inherited: &[Arc<Self>], own: &[Arc<Self>]) -> Vec<Arc<Self>> {
        let kept = inherited.iter().filter(|special| own.iter().all(|other| other.key != special.key));
        kept.chain(own).cloned().collect()
    }

    /// Hooks run in the order of this.
    fn rank(&self, owner: Owner) -> (Reverse<i32>, (u8, usize, usize), &Name, &Name) {
        let canonical = match owner {
            Owner::Battle | Owner::Cell(_) => (0, 0, 0),
            Owner::Side(side) => (1, side.0, 0),
            Owner::Piece(piece) => (2, piece.0, 0),
            Owner::Mount(piece, mount) => (2, piece.0, mount + 1),
        };
        (Reverse(self.special.priority), canonical, &self.special.id, &self.key)
    }
}

/// One special on one owner, with all that it remembers.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Instance {
    pub special: Name,
    pub key: Name,
    /// For the battle's own, the terrain type or scenario that brought it.
    pub source: Option<Name>,
    pub owner: Owner,
    /// Its owner is destroyed, so it hears nothing.
    pub is_silent: bool,
    /// In a copy of what one side knows, some of its state is not as it was. Its script need not be ready for that.
    #[serde(skip)]
    pub is_guessed: bool,
    pub state: Fields,
    pub piece_state: BTreeMap<PieceId, Fields>,
    #[serde(with = "as_pairs")]
    pub cell_state: BTreeMap<[i32; 2], Fields>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given: Option<super::Given>,
    /// It has been taken from its owner, or its time is up. It is then silent too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_taken: bool,
    /// What has been used of its sentences' `uses` and `cooldown`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counts: Vec<Count>,
}

/// JSON has only texts for keys.
mod as_pairs {
    use serde::{Deserializer, Serializer};

    use super::{BTreeMap, Deserialize, Fields};

    pub fn serialize<S: Serializer>(cells: &BTreeMap<[i32; 2], Fields>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(cells)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<[i32; 2], Fields>, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().collect())
    }
}

/// Which of an instance's stores of state.
#[derive(Clone, Copy, PartialEq)]
pub enum StateStore {
    Own,
    Piece(PieceId),
    Cell([i32; 2]),
}

impl Instance {
    pub(super) fn new(owner: Owner, attachment: &Attachment) -> Self {
        Self {
            special: attachment.special.id.clone(),
            key: attachment.key.clone(),
            source: (owner == Owner::Battle).then(|| attachment.source.clone()),
            owner,
            is_silent: false,
            is_guessed: false,
            state: attachment.special.state.clone(),
            piece_state: BTreeMap::new(),
            cell_state: BTreeMap::new(),
            given: None,
            is_taken: false,
            counts: Vec::new(),
        }
    }

    /// What tells it from every other.
    pub fn identity(&self) -> (Owner, &Name, &Name, Option<&Name>) {
        (self.owner, &self.special, &self.key, self.source.as_ref())
    }

    /// Whether it belongs to `owner`, or to one of its mounts.
    pub fn is_within(&self, owner: Owner) -> bool {
        self.owner == owner || matches!(self.owner, Owner::Mount(piece, _) if owner == Owner::Piece(piece))
    }

    /// `None` for a piece or cell of which nothing has been written.
    pub fn store(&self, store: StateStore) -> Option<&Fields> {
        match store {
            StateStore::Own => Some(&self.state),
            StateStore::Piece(piece) => self.piece_state.get(&piece),
            StateStore::Cell(cell) => self.cell_state.get(&cell),
        }
    }

    pub fn store_mut(&mut self, store: StateStore, declared: &Fields) -> &mut Fields {
        match store {
            StateStore::Own => &mut self.state,
            StateStore::Piece(piece) => self.piece_state.entry(piece).or_insert_with(|| declared.clone()),
            StateStore::Cell(cell) => self.cell_state.entry(cell).or_insert_with(|| declared.clone()),
        }
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Datum> {
        let stores =
            [&mut self.state].into_iter().chain(self.piece_state.values_mut()).chain(self.cell_state.values_mut());
        stores.flatten().map(|(_, value)| value)
    }

    /// With the ids that `content` now has for its special, for what brought it, and in its state, and with the
    /// names that the fields of its state have now.
    fn renamed(&self, content: &Content, is_source: impl Fn(&Name) -> bool) -> Self {
        let mut new = Self { special: content.renamed(SPECIALS, &self.special).clone(), ..self.clone() };
        if self.key == self.special {
            new.key = new.special.clone();
        }
        if let Some(old) = self.source.as_ref().filter(|old| !is_source(old)) {
            new.source = Some(content.successors(old).find(|new| is_source(new)).unwrap_or(old).clone());
        }
        new.values_mut().for_each(|value| value.map_texts(&|text| content.sole_successor(text)));
        for (group, old, now) in content.renamed_keys(SPECIALS, &new.special).iter() {
            let stores: Vec<&mut Fields> = match group.as_str() {
                "state" => vec![&mut new.state],
                "piece-state" => new.piece_state.values_mut().collect(),
                "cell-state" => new.cell_state.values_mut().collect(),
                "events" | "orders" => {
                    new.counts.iter_mut().filter(|count| count.key == *old).for_each(|count| count.key = now.clone());
                    continue;
                }
                _ => continue,
            };
            let fields = stores.into_iter().flatten().filter(|(name, _)| *name == old.replace('-', "_"));
            fields.for_each(|(name, _)| *name = now.replace('-', "_").into());
        }
        new
    }

    /// Takes the label that its attachment has now, if it had one of the old `labels`.
    fn relabel(&mut self, labels: &BTreeSet<(Name, Name)>, wanted: &[(Owner, Arc<Attachment>)]) {
        let mut heirs = labels.iter().filter(|(old, _)| old == bare(&self.key)).map(|(_, new)| new).peekable();
        let key_of = |label: &str| {
            let mut alike =
                wanted.iter().filter(|(owner, other)| *owner == self.owner && other.special.id == self.special);
            alike.find(|(_, other)| bare(&other.key) == label).map(|(_, other)| other.key.clone())
        };
        if heirs.peek().is_some() && key_of(bare(&self.key)).is_none() {
            self.key = heirs.find_map(|new| key_of(new)).unwrap_or_else(|| self.key.clone());
        }
    }

    /// Whether each of its stores has just the fields that the special declares.
    fn fits(&self, special: &Special) -> bool {
        let fit = |kept: &Fields, declared: &Fields| {
            kept.len() == declared.len() && kept.iter().zip(declared).all(|(a, b)| a.0 == b.0 && b.1.admits(&a.1))
        };
        fit(&self.state, &special.state)
            && self.piece_state.values().all(|kept| fit(kept, &special.piece_state))
            && self.cell_state.values().all(|kept| fit(kept, &special.cell_state))
    }

    /// Takes over what `old` remembered. New fields keep their starting values.
    fn inherit(&mut self, old: &Instance, Attachment { special, is_given, .. }: &Attachment) -> Outcome<()> {
        // A gift that is gone has no bearing on the same special, now that the content calls for it.
        if old.given.is_some() && old.is_taken && !is_given {
            return Ok(());
        }
        let carry = |old: &Fields, declared: &Fields| -> Outcome<Fields> {
            let field = |(name, fresh): &(Name, Datum)| match old.iter().find(|(old, _)| old == name) {
                Some((_, kept)) if fresh.admits(kept) => Ok((name.clone(), kept.clone())),
                Some((_, kept)) => {
                    let message = format!(
                        "`{name}` of special `{}` holds {} in this battle, and is now {}",
                        bare(&special.id),
                        kept.describe(),
                        fresh.describe()
                    );
                    crate::refuse_loss(message)
                }
                None => Ok((name.clone(), fresh.clone())),
            };
            declared.iter().map(field).collect()
        };
        (self.is_silent, self.is_taken) = (old.is_silent, old.is_taken);
        (self.given, self.counts) = (old.given, old.counts.clone());
        self.state = carry(&old.state, &special.state)?;
        self.piece_state = old
            .piece_state
            .iter()
            .map(|(&piece, old)| Ok((piece, carry(old, &special.piece_state)?)))
            .collect::<Outcome<_>>()?;
        self.cell_state = old
            .cell_state
            .iter()
            .map(|(&cell, old)| Ok((cell, carry(old, &special.cell_state)?)))
            .collect::<Outcome<_>>()?;
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub struct Listener {
    pub instance: InstanceId,
    pub hears: Hearing,
    /// Set if it hears of one piece only.
    pub only: Option<PieceId>,
}

impl Listener {
    fn new(instance: InstanceId, owner: Owner, hears: Hearing) -> Self {
        let only = match (owner, hears) {
            (Owner::Piece(piece) | Owner::Mount(piece, _), Hearing::Owner) => Some(piece),
            _ => None,
        };
        Self { instance, hears, only }
    }
}

/// How a battle's instances are tied to content. A live edit makes a new one.
#[derive(Clone)]
pub struct Wiring {
    pub scripts: Arc<Scripts>,
    /// One for each instance.
    pub attachments: Vec<Arc<Attachment>>,
    /// For each hook and then each [`Slot`], in the order that they are called.
    pub listeners: Vec<Vec<Listener>>,
}

impl Wiring {
    /// The instances that have one sort of sentence.
    #[inline]
    pub fn slot(&self, slot: Slot) -> &[Listener] {
        &self.listeners[self.listeners.len() - Slot::COUNT + slot.place()]
    }

    /// Makes the instances that `wanted` calls for, each with the state of its like among `old`.
    /// Also gives the new place of each old instance that stays.
    pub fn connect(
        scripts: &Arc<Scripts>,
        mut wanted: Vec<(Owner, Arc<Attachment>)>,
        old: &[Instance],
    ) -> Outcome<(Self, Vec<Instance>, Vec<Option<InstanceId>>)> {
        let mut old = Cow::Borrowed(old);
        if scripts.content.has_renames() {
            let is_source =
                |id: &Name| wanted.iter().any(|(owner, attached)| *owner == Owner::Battle && attached.source == *id);
            old = old.iter().map(|old| old.renamed(&scripts.content, is_source)).collect();
            let labels = scripts.content.renamed_labels();
            old.to_mut().iter_mut().for_each(|old| old.relabel(&labels, &wanted));
        }
        if let Some(gone) = old.iter().find(|old| !old.is_silent && !scripts.specials.contains_key(&old.special)) {
            return crate::refuse_loss(format!("special `{}` is in play, and is gone", gone.special));
        }
        wanted.sort_by(|(a, first), (b, second)| first.rank(*a).cmp(&second.rank(*b)));
        let earlier: BTreeMap<_, InstanceId> =
            InstanceId::each(old.iter()).map(|(place, old)| (old.identity(), place)).collect();

        let (mut instances, mut moved) = (Vec::with_capacity(wanted.len()), vec![None; old.len()]);
        let mut listeners = vec![Vec::new(); scripts.hook_count + Slot::COUNT];
        for (place, (owner, attachment)) in InstanceId::each(&wanted) {
            let mut instance = Instance::new(*owner, attachment);
            if let Some(earlier) = earlier.get(&instance.identity()).copied() {
                instance.inherit(&old[earlier], attachment)?;
                moved[earlier] = Some(place);
            }
            instances.push(instance);
            attachment
                .special
                .hooks
                .iter()
                .for_each(|&(hook, hears)| listeners[hook].push(Listener::new(place, *owner, hears)));
        }
        let attachments = wanted.into_iter().map(|(_, attachment)| attachment).collect();
        Ok((Self { scripts: scripts.clone(), attachments, listeners }, instances, moved))
    }

    /// Ties the instances of a save, in their own order, to the attachments that they must be of.
    pub fn restore(
        scripts: &Arc<Scripts>,
        wanted: Vec<(Owner, Arc<Attachment>)>,
        instances: &[Instance],
    ) -> Outcome<Self> {
        let mut unclaimed: BTreeMap<_, Vec<&Arc<Attachment>>> = BTreeMap::new();
        for (owner, attached) in wanted.iter().rev() {
            let source = (*owner == Owner::Battle).then_some(&attached.source);
            unclaimed.entry((*owner, &attached.special.id, &attached.key, source)).or_default().push(attached);
        }
        let mut wiring = Self::empty(scripts);
        for (place, instance) in InstanceId::each(instances) {
            let Some(attachment) = unclaimed.get_mut(&instance.identity()).and_then(Vec::pop) else {
                return damaged(format!(
                    "special `{}` is on something that its packs do not put it on",
                    instance.special
                ));
            };
            let special = &attachment.special;
            Audit(format!("special `{}`", special.id))
                .that(instance.fits(special), "has other state than it declares")?;
            for &(hook, hears) in &special.hooks {
                wiring.listeners[hook].push(Listener::new(place, instance.owner, hears));
            }
            wiring.attachments.push(attachment.clone());
        }
        if let Some(missing) = unclaimed.values().flatten().next() {
            return damaged(format!("the state of special `{}` is missing", missing.special.id));
        }
        for listeners in &mut wiring.listeners {
            listeners
                .sort_by_key(|listener| wiring.attachments[listener.instance].rank(instances[listener.instance].owner));
        }
        Ok(wiring)
    }

    /// Adds an instance in play. The others keep their places, as their hooks may be running.
    pub fn join(&mut self, owner: Owner, attachment: &Arc<Attachment>, instances: &mut Vec<Instance>) {
        let rank = attachment.rank(owner);
        for &(hook, hears) in &attachment.special.hooks {
            let is_earlier =
                |other: &Listener| self.attachments[other.instance].rank(instances[other.instance].owner) <= rank;
            let place = self.listeners[hook].partition_point(is_earlier);
            self.listeners[hook].insert(place, Listener::new(InstanceId(instances.len()), owner, hears));
        }
        instances.push(Instance::new(owner, attachment));
        self.attachments.push(attachment.clone());
    }

    /// For a battle that has no instances yet.
    pub fn empty(scripts: &Arc<Scripts>) -> Self {
        Self {
            scripts: scripts.clone(),
            attachments: Vec::new(),
            listeners: vec![Vec::new(); scripts.hook_count + Slot::COUNT],
        }
    }
}
