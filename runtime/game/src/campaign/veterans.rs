//! What a piece takes into a battle and brings out of it: its wounds, its experience and its specials.

use std::collections::BTreeMap;
use std::sync::Arc;

use battle::script::lua_name;
use battle::{Audit, Census, Datum, EngineBattle, InstanceId, PieceId, SideId, Special, Thing, side_letter};
use content::diagnostic::Outcome;
use content::number::{Fixed, narrow};
use content::pack::Name;
use content::text::{Message, fill};
use content::{Content, Json, SPECIAL, SPECIALS, Text, text};
use serde::{Deserialize, Serialize};
use serde_json::{Map, json};

use super::{Campaign, Member};
use crate::Game;
use crate::campaigns::CampaignSpec;
use crate::engines::AnyBattle;
use crate::fitting::attached;

/// A special of a member's, between battles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub(super) struct KeptSpecial {
    pub special: Name,
    /// Whether the member was given it or fitted with it, so that no pack calls for it.
    pub is_own: bool,
    /// Whether it is a component that has been knocked out.
    pub is_out: bool,
    /// The fields that are not at their starting values, spelt as in Lua.
    pub state: BTreeMap<Name, Datum>,
}

impl Member {
    /// Gives it a special for good. A second of one sort gets a key of its own.
    pub(super) fn give(&mut self, special: &Name, is_taken: impl Fn(&Name) -> bool) {
        let numbered = (2_u64..).map(|number| format!("{}-{number}", content::pack::bare(special)).into());
        let mut keys = [special.clone()].into_iter().chain(numbered);
        let key = keys.find(|key| !self.specials.contains_key(key) && !is_taken(key)).unwrap_or_default();
        self.specials.insert(key, KeptSpecial { special: special.clone(), is_own: true, ..KeptSpecial::default() });
    }

    fn mended<'a>(game: &'a Game, kept: &KeptSpecial) -> impl Iterator<Item = Name> + use<'a> {
        let lasts = game.scripts().specials.get(&kept.special).and_then(|special| special.lasts.as_ref());
        lasts.into_iter().flat_map(|lasts| &lasts.mended).map(|field| lua_name(field).into())
    }

    /// How much a repair has to make good, in percent. What is knocked out or spent counts for at least 1.
    pub(super) fn wear(&self, game: &Game) -> i32 {
        let is_spent = |kept: &KeptSpecial| Self::mended(game, kept).any(|field| kept.state.contains_key(&field));
        (100 - self.health).max(self.specials.values().any(|kept| kept.is_out || is_spent(kept)).into())
    }

    pub(super) fn repair(&mut self, game: &Game) {
        self.health = 100;
        for kept in self.specials.values_mut() {
            Self::mended(game, kept).for_each(|field| drop(kept.state.remove(&field)));
            kept.is_out = false;
        }
    }

    /// Takes in what a battle has made of a piece that has lived through it.
    pub(super) fn bring_back(&mut self, game: &Game, plan: &CampaignSpec, fight: &dyn EngineBattle, piece: PieceId) {
        let actor = fight.actor(piece);
        let health = narrow(((Fixed::ONE - actor.damage) * 100).round());
        self.health = health.clamp(1, 100 - i32::from(actor.damage.is_positive()));
        self.experience = if plan.carry.experience { actor.experience } else { self.experience };
        for (id, instance) in InstanceId::each(&fight.core().instances).filter(|(_, it)| it.owner == piece.into()) {
            let special = &fight.wiring().attachments[id].special;
            if special.lasts.is_none() || instance.given.is_some_and(|given| given.turns.is_some()) {
                continue;
            }
            let was_own = self.specials.remove(&instance.key).is_some_and(|kept| kept.is_own);
            let changed = instance.state.iter().filter(|field| !special.state.contains(field));
            let kept = KeptSpecial {
                special: special.id.clone(),
                is_own: was_own || instance.given.is_some(),
                is_out: instance.is_taken,
                // Pieces and places mean nothing in another battle.
                state: changed.filter(|(_, value)| !value.holds(&|_| true)).cloned().collect(),
            };
            if !instance.is_taken || special.component.is_some() {
                self.specials.insert(instance.key.clone(), kept);
            }
        }
        if !plan.carry.damage {
            self.repair(game);
        }
    }

    /// Follows the `renames` of its specials and of their state. Those that are gone are forgotten.
    pub(super) fn follow_specials(&mut self, content: &Content) {
        let moved = |(key, mut kept): (Name, KeptSpecial)| {
            let id = content.renamed(SPECIALS, &kept.special).clone();
            let key = if key == kept.special { id.clone() } else { key };
            for (_, old, new) in content.renamed_keys(SPECIALS, &id).iter().filter(|(group, ..)| *group == "state") {
                let value = kept.state.remove(lua_name(old).as_str());
                kept.state.extend(value.map(|value| (lua_name(new).into(), value)));
            }
            content.get::<battle::SpecialKind>(&id).map(|_| (key, KeptSpecial { special: id.clone(), ..kept }))
        };
        self.specials = std::mem::take(&mut self.specials).into_iter().filter_map(moved).collect();
    }

    pub(super) fn audit(&self, game: &Game) -> Outcome<()> {
        let (audit, types) =
            (Audit(format!("member `{}`", self.key)), game.content().find_kind(game.any_engine().pieces())?);
        audit.that(content::pack::is_kebab(&self.key), "needs a kebab-case key")?;
        audit
            .that(types.entry(&self.kind).is_some_and(|entry| !entry.is_abstract()), "is of no type that can fight")?;
        audit.within("health", self.health, 1..=100)?;
        audit.within("experience", self.experience, 0..=content::LARGEST)?;
        self.specials.values().try_for_each(|kept| {
            audit.that(game.scripts().specials.contains_key(&kept.special), "has a special that its packs do not")?;
            kept.state.values().try_for_each(|value| audit.datum(value, &Census { sides: 0, mounts: Vec::new() }))
        })
    }
}

impl Campaign {
    /// What the campaign attaches to a member, by key, each as a placement's `specials` has it.
    pub(super) fn attachments(&self, plan: &CampaignSpec, member: &Member) -> Map<String, Json> {
        let founder = plan.roster.get(member.key.as_str()).into_iter().flat_map(|founder| founder.specials.iter());
        let written =
            plan.piece_specials.iter().chain(founder).map(|(key, _, params)| (key.to_string(), json!(params)));
        let own = member.specials.iter().filter(|(_, kept)| kept.is_own).filter_map(|(key, kept)| {
            let mut params = self.game.scripts().specials.get(&kept.special)?.defaults.clone();
            params[SPECIAL] = kept.special.as_str().into();
            Some((key.to_string(), params))
        });
        own.chain(written).collect()
    }

    /// All of a member's specials, its type's among them, each with its key.
    pub(super) fn specials_of(&self, plan: &CampaignSpec, member: &Member) -> BTreeMap<Name, Arc<Special>> {
        let kind = self.game.content().kind(self.game.any_engine().pieces()).and_then(|it| it.entry(&member.kind));
        let (own, special) = (self.attachments(plan, member), |id: &str| self.game.scripts().specials.get(id).cloned());
        let typical =
            kind.into_iter().flat_map(|kind| attached(kind.value())).map(|(key, id)| (key.as_str(), id.as_str()));
        let own = own.iter().map(|(key, params)| (key.as_str(), params[SPECIAL].as_str().unwrap_or(key)));
        typical.chain(own).filter_map(|(key, id)| Some((key.into(), special(id)?))).collect()
    }

    /// Makes a placement, which may be empty, that of a member.
    pub(super) fn place(&self, plan: &CampaignSpec, member: &Member, placement: &mut Json, stand_in: Option<&Json>) {
        (placement["type"], placement["name"], placement["count"]) = (json!(member.kind), json!(member.name), json!(1));
        self.attachments(plan, member).into_iter().for_each(|(key, params)| placement["specials"][key] = params);
        // Specials may add to its whole, so `awaken` gives it its share of that.
        let health = if member.specials.is_empty() { member.health } else { 1 };
        let (engine, damage) = (self.game.any_engine(), Fixed::percent((100 - health).into()));
        engine.place_veteran(self.game.content(), placement, damage, member.experience, stand_in);
    }

    /// What the player reads of a member's specials.
    pub(super) fn notes(&self, plan: &CampaignSpec, member: &Member) -> Vec<Text> {
        let note = |(key, special): (Name, Arc<Special>)| {
            let (kept, name) = (member.specials.get(&key), special.name.capitalised());
            if kept.is_some_and(|kept| kept.is_out) {
                return Some(text!("{name}, knocked out"));
            }
            let Some(template) = special.lasts.as_ref().and_then(|lasts| lasts.text.as_deref()) else {
                return (special.lasts.is_some() || kept.is_some()).then_some(name);
            };
            let value = |(field, starting): &(Name, Datum)| {
                let value = kept.and_then(|kept| kept.state.get(field)).unwrap_or(starting);
                (field.clone(), value.to_text(&name, &|_| Text::default()))
            };
            let values: Vec<(Name, Text)> = special.state.iter().map(value).collect();
            let words = fill(template, &values, usize::MAX);
            Some(Text::new(words, special.text(template).message().map(|it| Message { values, ..it.clone() })))
        };
        self.specials_of(plan, member).into_iter().filter_map(note).collect()
    }
}

/// The piece that a member of a side is in a battle.
pub(super) fn piece_of(fight: &dyn EngineBattle, side: SideId, member: &Member) -> Option<PieceId> {
    fight.pieces().find(|&piece| {
        let actor = fight.actor(piece);
        actor.key() == member.key && actor.id.starts_with(side_letter(side))
    })
}

/// Whether a piece ends a battle alive, and still on its side.
pub(super) fn is_safe(fight: &dyn EngineBattle, side: SideId, piece: PieceId) -> bool {
    let actor = fight.actor(piece);
    actor.side == side && (actor.is_alive || fight.is_removed(piece) || fight.core().story.departed.contains(&piece))
}

/// Gives the specials of a member that has been [placed](Campaign::place) what they remember.
pub(super) fn awaken(fight: &mut dyn AnyBattle, side: SideId, member: &Member) {
    let Some(piece) = (!member.specials.is_empty()).then(|| piece_of(fight, side, member)).flatten() else { return };
    let (wiring, mut out) = (fight.wiring().clone(), Vec::new());
    for (id, instance) in
        InstanceId::each(&mut fight.core_mut().instances).filter(|(_, it)| it.owner == Thing::Piece(piece))
    {
        let Some(kept) = member.specials.get(&instance.key).filter(|kept| kept.special == instance.special) else {
            continue;
        };
        out.extend((kept.is_out && wiring.attachments[id].special.component.is_some()).then_some(id));
        for (field, value) in &mut instance.state {
            *value = kept.state.get(field).filter(|kept| value.admits(kept)).unwrap_or(value).clone();
        }
    }
    fight.ready_veteran(piece, &out, Fixed::percent(member.health.into()));
}
