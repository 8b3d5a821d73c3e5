//! What each side has in store, such as gold.

use content::diagnostic::Outcome;
use content::number::Fixed;
use content::pack::Name;
use content::{Definition, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::view::Gauge;
use super::{Audit, Call, Colour, Datum, Engine, EngineBattle, Member, Modifier, SeenBy, SideId};
use crate::script::Fault;

/// Something that each side gains and spends, such as gold. The screen shows how much it has.
#[derive(SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
#[schemars(extend("x-since" = 2))]
pub struct Resource {
    /// What each side has when a battle starts.
    #[schemars(range(min = 0))]
    pub start: Fixed,
    /// The most that a side can have.
    #[schemars(range(min = 0))]
    pub max: Option<Fixed>,
    /// A name such as `gold`, or `"#rrggbb"` in quotes.
    pub colour: Option<Colour>,
    /// Who sees how much a side has.
    #[default(SeenBy::Side)]
    pub seen_by: SeenBy,
    /// What computer players think one of it is worth, in the points of ships or the value of units. Without it, they
    /// judge by what it buys.
    #[schemars(range(min = 0))]
    pub worth: Option<Fixed>,
}

impl Definition for Resource {
    const KIND: &'static str = "resources";
    const NOUN: &'static str = "resource";
}

/// What each side has gained of each resource, less what it has spent. So a live edit of `start` acts at once.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stores(Vec<(SideId, Name, Fixed)>);

impl Stores {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn find(&self, side: SideId, id: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(owner, resource, _)| (*owner, resource.as_str()).cmp(&(side, id)))
    }

    pub(super) fn follow_renames(&mut self, content: &content::Content) {
        self.0.iter_mut().for_each(|(_, id, _)| *id = content.renamed(Resource::KIND, id).clone());
        self.0.sort();
        self.0.dedup_by(|a, b| (a.0, &a.1) == (b.0, &b.1));
    }

    pub(super) fn audit(&self, sides: usize) -> Outcome<()> {
        let audit = Audit("the battle");
        audit.among("stores", self.0.iter().map(|(side, ..)| *side), sides)?;
        audit.that(self.0.is_sorted_by(|a, b| (a.0, &a.1) < (b.0, &b.1)), "has stores that are out of order")?;
        self.0
            .iter()
            .try_for_each(|(.., gained)| audit.within("stores", *gained, -Modifier::LARGEST..=Modifier::LARGEST))
    }
}

fn spec<'a>(battle: &'a (impl EngineBattle + ?Sized), id: &str) -> Option<&'a Resource> {
    battle.wiring().scripts.content.get::<Resource>(id).map(|resource| resource.fields)
}

fn within_bounds(resource: &Resource, amount: Fixed) -> Fixed {
    amount.clamp(Fixed::ZERO, resource.max.unwrap_or(Modifier::LARGEST))
}

/// How much a side has.
pub fn amount(battle: &(impl EngineBattle + ?Sized), side: SideId, id: &str) -> Fixed {
    let stores = &battle.core().stores;
    let gained = stores.find(side, id).map_or(Fixed::ZERO, |place| stores.0[place].2);
    spec(battle, id).map_or(Fixed::ZERO, |resource| within_bounds(resource, resource.start + gained))
}

/// Adds to a side's store or takes from it, as far as its bounds allow, and says by how much it changed.
pub fn gain(battle: &mut impl EngineBattle, side: SideId, id: &Name, wanted: Fixed) -> Fixed {
    let Some(resource) = spec(battle, id).filter(|_| side.0 < battle.side_count()) else { return Fixed::ZERO };
    let before = amount(battle, side, id);
    let after = within_bounds(resource, before + wanted);
    let gained = after - resource.start;
    let stores = &mut battle.core_mut().stores;
    match stores.find(side, id) {
        Ok(place) => stores.0[place].2 = gained,
        Err(place) => stores.0.insert(place, (side, id.clone(), gained)),
    }
    after - before
}

pub fn is_seen_by(battle: &(impl EngineBattle + ?Sized), viewer: SideId, side: SideId, id: &str) -> bool {
    !battle.teams().is_enemy(viewer, side) || spec(battle, id).is_some_and(|it| it.seen_by == SeenBy::Everyone)
}

/// Puts the stores that a side does not see back to where they start.
pub(super) fn forget(battle: &mut impl EngineBattle, viewer: SideId) {
    let mut stores = std::mem::take(&mut battle.core_mut().stores);
    stores.0.retain(|(side, id, _)| is_seen_by(battle, viewer, *side, id));
    battle.core_mut().stores = stores;
}

pub fn name(content: &content::Content, id: &str) -> Text {
    crate::sentences::name_in(content, Resource::KIND, id)
}

/// What a viewer sees of a side's stores. One that has no `max` has 0 for it.
pub fn gauges(battle: &impl EngineBattle, viewer: Option<SideId>, side: SideId) -> Vec<Gauge> {
    let content = &battle.wiring().scripts.content;
    let seen =
        content.all::<Resource>().filter(|it| viewer.is_none_or(|by| is_seen_by(battle, by, side, &it.entry.id)));
    seen.map(|resource| Gauge {
        name: name(content, &resource.entry.id),
        value: amount(battle, side, &resource.entry.id).to_f64(),
        max: resource.max.unwrap_or_default().to_f64(),
        colour: resource.colour.as_ref().map_or_else(|| crate::rgb_of("gold"), Colour::rgb),
        note: Default::default(),
    })
    .collect()
}

fn named(battle: &impl Engine, call: &Call) -> Result<Name, Fault> {
    let kind = battle.wiring().scripts.content.built_in(Resource::KIND).map_or(Resource::KIND, |kind| &kind.name);
    call.entry_id(battle, kind, call.text(call.argument(0))?)
}

/// What scripts can do with a side's stores.
pub fn members<E: Engine>() -> Vec<Member<E>> {
    vec![
        Member::query(
            "resource(id: string): number",
            "How much it has of one of the `resources`.",
            |battle: &E, call| Ok(amount(battle, call.this_side(), &named(battle, call)?).into()),
        ),
        Member::action(
            "gain(id: string, amount: number): number",
            "Adds to one of its `resources`, or takes from it, and says by how much that changed.",
            |battle: &mut E, call| {
                let (id, amount) = (named(battle, call)?, call.number(call.argument(1))?);
                Ok(gain(battle, call.this_side(), &id, amount).into())
            },
        ),
        Member::action(
            "spend(id: string, amount: number): boolean",
            "Pays from one of its `resources`, in full or not at all.",
            |battle: &mut E, call| {
                let (id, price) = (named(battle, call)?, call.amount(call.argument(1))?);
                let is_paid = price <= amount(battle, call.this_side(), &id);
                is_paid.then(|| gain(battle, call.this_side(), &id, -price));
                Ok(Datum::from(is_paid))
            },
        ),
    ]
}
