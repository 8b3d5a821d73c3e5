//! A war as its author's panel reads it from one load of the packs, and the edits that draw it.

use std::collections::BTreeMap;

use authoring::kinds::{CAMPAIGNS, FACTIONS};
use authoring::{Edit, EntryId, FieldId, Snapshot};
use game::Market;
use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use crate::scope::bare;
use crate::widgets::in_words;

pub const WAR: &str = "war";

/// What cannot be read, in a pack with errors, is as if it were not written.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Place {
    #[serde(skip)]
    pub key: String,
    name: Option<String>,
    pub at: [i32; 2],
    routes: Vec<String>,
    pub owner: Option<String>,
    pub income: i32,
    pub yard: i32,
    pub forces: BTreeMap<String, i64>,
    pub art: Option<String>,
}

impl Place {
    pub fn name(&self) -> String {
        self.name.clone().unwrap_or_else(|| in_words(&self.key))
    }
}

pub struct Power {
    pub key: String,
    pub name: String,
    pub colour: [u8; 3],
}

pub struct Chart {
    pub entry: EntryId,
    pub places: Vec<Place>,
    pub powers: Vec<Power>,
    pub art: Option<String>,
}

fn entries<'a>(holder: &'a Json, field: &str) -> impl Iterator<Item = (&'a String, &'a Json)> + use<'a> {
    holder.get(field).and_then(Json::as_object).into_iter().flatten()
}

/// The first of `stem-1`, `stem-2` and so on that is free, from the number after `count`.
fn free_key(stem: &str, count: usize, is_taken: impl Fn(&str) -> bool) -> String {
    (count + 1..).map(|number| format!("{stem}-{number}")).find(|key| !is_taken(key)).unwrap_or_default()
}

impl Chart {
    /// `None` unless the campaign is a war.
    pub fn read(snapshot: &Snapshot, entry: &EntryId) -> Option<Self> {
        let (war, mut powers) = (snapshot.value(entry, &[WAR.into()])?, Vec::<Power>::new());
        let text = |value: Option<Json>| Some(value?.as_str()?.to_owned());
        for (key, power) in entries(&war, "powers") {
            let faction = text(power.get("faction").cloned()).map(|id| EntryId::new(FACTIONS, &id));
            let field = |name: &str| {
                text(power.get(name).cloned().or_else(|| snapshot.value(faction.as_ref()?, &[name.into()])))
            };
            let wanted = field("colour").and_then(|colour| battle::Colour::read(&colour.into()).ok());
            let colour = battle::Colour::unlike(wanted.as_ref(), &Vec::from_iter(powers.iter().map(|it| it.colour)));
            powers.push(Power { key: key.clone(), name: field("name").unwrap_or_else(|| in_words(key)), colour });
        }
        let place = |(key, place): (&String, &Json)| Place {
            key: key.clone(),
            ..Place::deserialize(place).unwrap_or_default()
        };
        let art = text(snapshot.value(entry, &["art".into()]));
        Some(Self { entry: entry.clone(), places: entries(&war, "places").map(place).collect(), powers, art })
    }

    pub fn field(&self, keys: &[&str]) -> FieldId {
        self.entry.field(&[&[WAR], keys].concat())
    }

    pub fn routes(&self) -> Vec<[usize; 2]> {
        let index = |key: &String| self.places.iter().position(|place| place.key == *key);
        let of =
            |(from, place): (usize, &Place)| Vec::from_iter(place.routes.iter().filter_map(index).map(|to| [from, to]));
        self.places.iter().enumerate().flat_map(of).collect()
    }

    /// Adds a place, joined to another if there is one. Gives its key too.
    pub fn add_place(&self, at: [i32; 2], joined: Option<&Place>) -> (String, Edit) {
        let key = free_key("place", self.places.len(), |key| self.places.iter().any(|place| place.key == key));
        let income = self.places.iter().map(|place| place.income).max().unwrap_or(0) / 2;
        let routes = joined.map(|place| ("routes", json!([place.key])));
        let fields = [("at", json!(at)), ("income", json!(income.max(1)))].into_iter().chain(routes);
        (key.clone(), Edit::Add { to: self.field(&["places"]), key: Some(key), value: Some(fields.collect()) })
    }

    /// The changes that take away each route from one of some places to another.
    fn cuts<'a>(&self, from: impl IntoIterator<Item = &'a Place>, to: &Place) -> Vec<(FieldId, Json)> {
        let cut = |place: &Place| {
            let routes = place.routes.iter().filter(|key| **key != to.key);
            (self.field(&["places", &place.key, "routes"]), routes.map(String::as_str).collect())
        };
        from.into_iter().filter(|place| place.routes.contains(&to.key)).map(cut).collect()
    }

    /// Joins two places, or parts them if they are joined.
    pub fn toggle_route(&self, from: &Place, to: &Place) -> Edit {
        let cuts = [self.cuts([from], to), self.cuts([to], from)].concat();
        let routes = from.routes.iter().chain([&to.key]).map(String::as_str).collect();
        Edit::Set(if cuts.is_empty() { vec![(self.field(&["places", &from.key, "routes"]), routes)] } else { cuts })
    }

    pub fn remove_place(&self, place: &Place) -> Edit {
        let cuts = Some(self.cuts(&self.places, place)).filter(|cuts| !cuts.is_empty()).map(Edit::Set);
        let edits = cuts.into_iter().chain([Edit::Remove(self.field(&["places", &place.key]))]).collect();
        Edit::Together { label: format!("Remove {}", place.name()), edits }
    }

    pub fn set_owner(&self, place: &Place, power: Option<&Power>) -> Edit {
        let field = self.field(&["places", &place.key, "owner"]);
        power.map_or(Edit::Remove(field.clone()), |power| Edit::Set(vec![(field, power.key.as_str().into())]))
    }

    pub fn add_power(&self) -> Edit {
        let key = free_key("power", self.powers.len(), |key| self.powers.iter().any(|power| power.key == key));
        Edit::Add { to: self.field(&["powers"]), key: Some(key), value: Some(json!({"treasury": 0})) }
    }

    /// Its places become independent.
    pub fn remove_power(&self, power: &Power) -> Edit {
        let owned = self.places.iter().filter(|place| place.owner.as_ref() == Some(&power.key));
        let edits =
            owned.map(|place| self.set_owner(place, None)).chain([Edit::Remove(self.field(&["powers", &power.key]))]);
        Edit::Together { label: format!("Remove {}", power.name), edits: edits.collect() }
    }
}

/// A war that can be played at once: two powers, each with a yard and a few pieces of a middling price.
pub fn new_war(snapshot: &Snapshot, name: &str, battlefield: &str) -> Edit {
    let factions = Vec::from_iter(snapshot.choices(FACTIONS).into_iter().filter(|listed| !listed.is_abstract));
    let (mut powers, mut places) = (Map::new(), Map::new());
    for (index, (home, across)) in [("west", 15), ("east", 85)].into_iter().enumerate() {
        let faction = factions.get(index).map(|listed| listed.entry.id.as_str());
        let market = snapshot.game().map(|game| Market::of(game, battlefield, faction)).unwrap_or_default();
        let usual = market.items.get(market.items.len() / 3);
        let (key, price) = (faction.map_or(home, bare), usual.map_or(1, |item| item.price.clamp(1, 10_000)));
        let faction = faction.map(|id| ("faction", json!(id)));
        powers.insert(key.into(), faction.into_iter().chain([("treasury", json!(2 * price))]).collect());
        let forces: Json = usual.iter().map(|item| (item.id.as_str(), 2)).collect();
        let routes = Vec::from_iter((index == 1).then_some("middle"));
        places.insert(
            home.into(),
            json!({"at": [across, 50], "owner": key, "income": price, "yard": 2, "forces": forces, "routes": routes}),
        );
        if index == 0 {
            places.insert("middle".into(), json!({"at": [50, 50], "income": price, "routes": [home]}));
        }
    }
    let fields = json!({"name": name, WAR: {"battlefield": battlefield, "powers": powers, "places": places}});
    Edit::Create { kind: CAMPAIGNS.into(), id: snapshot.free_id(CAMPAIGNS, name), fields }
}
