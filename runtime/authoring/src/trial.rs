//! A small scenario in which to see an entry fight. It relies only on what every engine's scenarios share:
//! `sides`, each with `pieces` of some `type`.

use content::Json;
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::bare;
use game::{ForSale, Market};
use serde_json::json;

use super::kinds::{FACTIONS, SCENARIOS};
use super::snapshot::no_own_pack;
use super::{Edit, EntryId, Listed, Snapshot};

const FACTION: &str = "faction";
const PREFIX: &str = "try-";
const SIDE: &str = "/properties/sides/additionalProperties/properties";
/// The keys of sides that no faction tells apart.
const SIDES: [&str; 2] = ["home", "rival"];
const MOST_TYPES: usize = 6;
/// A side is made up to about this many pieces.
const PIECES: usize = 3;

fn side_schema(snapshot: &Snapshot) -> Option<&Json> {
    snapshot.content().kind(SCENARIOS)?.outline().schema.pointer(SIDE)
}

/// Ships, or units.
pub(super) fn piece_kind(snapshot: &Snapshot) -> Option<&str> {
    side_schema(snapshot)?["pieces"]["additionalProperties"]["properties"]["type"]["x-ref"].as_str()
}

fn refers_to(schema: &Json, kind: &str) -> bool {
    schema
        .as_object()
        .is_some_and(|inner| schema["x-ref"] == kind || inner.values().any(|value| refers_to(value, kind)))
}

fn is_faction(snapshot: &Snapshot, kind: &str) -> bool {
    side_schema(snapshot).is_some_and(|side| side[FACTION]["x-ref"] == kind)
}

fn is_part_of_pieces(snapshot: &Snapshot, kind: &str) -> bool {
    let pieces = piece_kind(snapshot).and_then(|pieces| snapshot.content().kind(pieces));
    pieces.is_some_and(|pieces| refers_to(pieces.outline().schema, kind))
}

/// Whether [`trial`] can do anything for entries of this kind.
pub fn can_try(snapshot: &Snapshot, kind: &str) -> bool {
    kind == SCENARIOS || is_part_of_pieces(snapshot, kind) || is_faction(snapshot, kind)
}

/// The id of a scenario that has the entry in it, and the edit that makes that scenario or adds to it.
/// Where a scenario cannot do without a map, it extends `model`.
pub fn trial(snapshot: &Snapshot, entry: &EntryId, model: Option<&str>) -> Outcome<(String, Option<Edit>)> {
    if entry.kind == SCENARIOS {
        return Ok((entry.id.clone(), None));
    }
    let (Some(own), Some(kind)) = (snapshot.own(), piece_kind(snapshot)) else { return no_own_pack() };
    let picker = PiecePicker { snapshot, kind };
    let types = picker.types_for(entry)?;
    let id = format!("{PREFIX}{}", bare(&entry.id));
    let scenario = EntryId::new(SCENARIOS, &format!("{own}:{id}"));
    let faction = is_faction(snapshot, &entry.kind).then(|| entry.id.clone());
    let mut side = json!({"pieces": picker.pieces(&types, PIECES, None)});
    // An earlier trial only gains what it lacks, since the user may have changed it.
    if let Some((key, earlier)) = nth_side(snapshot, &scenario, 0) {
        let lacking =
            side["pieces"].as_object().into_iter().flatten().filter(|(_, piece)| !names(&earlier, &piece["type"]));
        let added: Vec<_> =
            lacking.map(|(name, piece)| (scenario.field(&["sides", &key, "pieces", name]), piece.clone())).collect();
        return Ok((scenario.id, (!added.is_empty()).then_some(Edit::Set(added))));
    }
    if let Some(faction) = &faction {
        side[FACTION] = faction.as_str().into();
    }
    let name = format!("Trying {}", bare(&entry.id).replace('-', " "));
    let create = |fields| Edit::Create { kind: SCENARIOS.into(), id, fields };
    let edit = match model.and_then(|model| setting(snapshot, model)) {
        // A faction takes the place of the first side's army, where anything else joins it.
        Some((model, key, army)) if side.get(FACTION).is_some() => {
            let total = army["pieces"].as_object().map_or(0, |pieces| pieces.len()).max(PIECES);
            let picking =
                Edit::Set(vec![(scenario.field(&["sides", &key, "pieces"]), picker.pieces(&types, total, None))]);
            let making = create(json!({"name": name, "extends": model, "sides": {key: {FACTION: entry.id}}}));
            Edit::Together { label: name, edits: vec![making, picking] }
        }
        // The second side gains as much, or the first would always win.
        Some((model, key, _)) => {
            let mut sides = json!({key: side});
            if let Some((other, _)) = nth_side(snapshot, &EntryId::new(SCENARIOS, &model), 1) {
                let market = snapshot.game().map(|game| Market::of(game, &model, None)).unwrap_or_default();
                let rivals: Vec<String> = types.iter().map(|id| picker.rival(id, &market.items)).collect();
                sides[other] = json!({"pieces": picker.pieces(&rivals, PIECES, None)});
            }
            create(json!({"name": name, "extends": model, "sides": sides}))
        }
        None => {
            let rivals: Vec<String> = types.iter().map(|id| picker.rival(id, &[])).collect();
            create(json!({"name": name, "sides": picker.sides([&types, &rivals], faction, PIECES)}))
        }
    };
    Ok((scenario.id, Some(edit)))
}

/// The entry itself if it is a piece, or else a piece that has it, the user's own first.
pub(super) fn first_bearer(snapshot: &Snapshot, entry: &EntryId) -> Outcome<EntryId> {
    let kind = piece_kind(snapshot).unwrap_or(&entry.kind);
    Ok(EntryId::new(kind, &PiecePicker { snapshot, kind }.types_for(entry)?.concat()))
}

/// The scenario in which one piece fights another alone, and the edit that makes it, unless it is there already.
pub fn duel(snapshot: &Snapshot, ship: &EntryId, rival: &EntryId) -> (String, Option<Edit>) {
    let [first, second] = [ship, rival].map(|entry| bare(&entry.id));
    let id = format!("duel-{first}-and-{second}");
    let is_made = snapshot.entries(SCENARIOS).iter().any(|listed| listed.is_own && bare(&listed.entry.id) == id);
    let name = format!("Duel: {first} against {second}").replace('-', " ");
    let types = [ship, rival].map(|entry| std::slice::from_ref(&entry.id));
    let fields = json!({"name": name, "sides": PiecePicker { snapshot, kind: &ship.kind }.sides(types, None, 1)});
    (id.clone(), (!is_made).then(|| Edit::Create { kind: SCENARIOS.into(), id, fields }))
}

fn nth_side(snapshot: &Snapshot, scenario: &EntryId, place: usize) -> Option<(String, Json)> {
    let Json::Object(sides) = snapshot.value(scenario, &["sides".into()])? else { return None };
    sides.into_iter().nth(place)
}

/// The scenario to extend, with its first side's key and fields, if the engine's maps are drawn in `rows`, and so
/// cannot be made up. No trial extends another.
fn setting(snapshot: &Snapshot, model: &str) -> Option<(String, String, Json)> {
    snapshot.content().kind(SCENARIOS)?.outline().schema["properties"].get("rows")?;
    // A battle that exists only in memory cannot be extended.
    let written = snapshot.choices(SCENARIOS).into_iter().filter(|listed| !listed.is_abstract);
    let mut model = written.min_by_key(|listed| listed.entry.id != model)?.entry.clone();
    if let Some(Json::String(parent)) =
        snapshot.value(&model, &["extends".into()]).filter(|_| bare(&model.id).starts_with(PREFIX))
    {
        model.id = parent;
    }
    let (key, side) = nth_side(snapshot, &model, 0)?;
    Some((model.id, key, side))
}

/// Chooses pieces, which are entries of `kind`.
struct PiecePicker<'a> {
    snapshot: &'a Snapshot,
    kind: &'a str,
}

impl PiecePicker<'_> {
    fn candidates(&self) -> impl Iterator<Item = &Listed> {
        self.snapshot.choices(self.kind).into_iter().filter(|listed| !listed.is_abstract)
    }

    /// The entry itself, those that it lists, or those that have it. The user's own come first.
    fn types_for(&self, entry: &EntryId) -> Outcome<Vec<String>> {
        if entry.kind == self.kind {
            return Ok(vec![entry.id.clone()]);
        }
        let value = |entry: &EntryId| self.snapshot.value(entry, &[]).unwrap_or_default();
        let faction = is_faction(self.snapshot, &entry.kind).then(|| value(entry));
        let is_related = |listed: &&Listed| match &faction {
            Some(faction) => names(faction, &listed.entry.id.as_str().into()),
            None => names(&value(&listed.entry), &entry.id.as_str().into()),
        };
        let mut related: Vec<&Listed> = self.candidates().filter(is_related).collect();
        related.sort_by_key(|listed| !listed.is_own);
        related.truncate(if faction.is_some() { MOST_TYPES } else { 1 });
        if related.is_empty() {
            let (kind, id) = (self.kind, bare(&entry.id));
            let help = faction.map_or(format!("give it to one of your {kind} first"), |_| {
                format!("add some {kind} to its roster first")
            });
            return Diagnostic::error(Code::UnknownReference, format!("`{id}` has no {kind} to fight with"))
                .help(help)
                .fail();
        }
        Ok(related.iter().map(|listed| listed.entry.id.clone()).collect())
    }

    fn figure(&self, id: &str, field: &str) -> Option<u64> {
        self.snapshot.value(&EntryId::new(self.kind, id), &[field.into()])?.as_u64()
    }

    /// The first faction that has all these types on its roster.
    fn builder(&self, types: &[String]) -> Option<String> {
        let builds = |listed: &&Listed| {
            let roster = self.snapshot.value(&listed.entry, &["roster".into()]).unwrap_or_default();
            !listed.is_abstract && types.iter().all(|id| names(&roster, &id.as_str().into()))
        };
        self.snapshot.choices(FACTIONS).into_iter().find(builds).map(|listed| listed.entry.id.clone())
    }

    /// Two sides, each of the faction that builds its types and named for that. `faction` is the first's, if known.
    fn sides(&self, types: [&[String]; 2], faction: Option<String>, total: usize) -> Json {
        let factions = [faction.or_else(|| self.builder(types[0])), self.builder(types[1])];
        let keys = match factions.each_ref().map(|faction| faction.as_deref().map(bare)) {
            [first, second] if first == second => SIDES,
            [first, second] => [first.unwrap_or(SIDES[0]), second.unwrap_or(SIDES[1])],
        };
        let side = |((key, faction), types): ((&str, &Option<String>), _)| {
            let mut side: Json = faction.iter().map(|id| (FACTION, id.as_str())).collect();
            side["pieces"] = self.pieces(types, total, Some(key));
            (key.to_owned(), side)
        };
        keys.into_iter().zip(&factions).zip(types).map(side).collect()
    }

    /// About `total` pieces of these types, and no more of one than its `limit`. Their keys do not repeat their `side`.
    fn pieces(&self, types: &[String], total: usize, side: Option<&str>) -> Json {
        let piece = |id: &String| {
            let count = (types.iter().filter(|other| *other == id).count() * total.div_ceil(types.len())) as u64;
            let short = side.and_then(|side| bare(id).strip_prefix(side)?.strip_prefix('-'));
            let is_free = |short: &&str| types.iter().all(|other| bare(other) != *short);
            (
                short.filter(is_free).unwrap_or(bare(id)).to_owned(),
                json!({"type": id, "count": self.figure(id, "limit").unwrap_or(count).min(count)}),
            )
        };
        types.iter().map(piece).collect()
    }

    /// Of the types that any fleet may have, that which costs most nearly the same, from another pack if there is one,
    /// and that moves alike. `items` price the types that have no `points`.
    fn rival(&self, id: &str, items: &[ForSale]) -> String {
        let price = |id: &str| items.iter().find(|item| item.id == id).map(|item| item.price.unsigned_abs());
        let points = |id: &str| self.figure(id, "points").or_else(|| price(id)).unwrap_or(0);
        let chassis = |id: &str| self.snapshot.value(&EntryId::new(self.kind, id), &["chassis".into()]);
        let distance = |listed: &&Listed| {
            let other = &listed.entry.id;
            let is_rare = self.figure(other, "limit").is_some() || self.figure(other, "min-fleet-points") > Some(0);
            (other == id, is_rare, listed.is_own, chassis(other) != chassis(id), points(other).abs_diff(points(id)))
        };
        self.candidates().min_by_key(distance).map_or(id, |listed| &listed.entry.id).to_owned()
    }
}

/// Whether a value holds an id, as a text or as a key.
pub(super) fn names(value: &Json, id: &Json) -> bool {
    match value {
        Json::Array(items) => items.iter().any(|item| names(item, id)),
        Json::Object(fields) => fields.iter().any(|(key, inner)| id == key.as_str() || names(inner, id)),
        _ => value == id,
    }
}
