//! A small scenario in which to see an entry fight. It relies only on what every engine's scenarios share:
//! `sides`, each with `pieces` of some `type`.

use content::Json;
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::bare;
use game::{ForSale, Market};
use serde_json::json;

use super::kinds::{FACTIONS, SCENARIOS, TERRAIN};
use super::snapshot::no_own_pack;
use super::{EntryId, Listed, Snapshot};

const FACTION: &str = "faction";
const SIDE: &str = "/properties/sides/additionalProperties/properties";
/// The keys of sides that no faction tells apart.
const SIDES: [&str; 2] = ["home", "rival"];
/// The columns and rows of a map that is made up.
const FIELD: [usize; 2] = [12, 7];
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

/// Whether entries of this kind can be tried in a battle.
pub fn can_try(snapshot: &Snapshot, kind: &str) -> bool {
    kind == SCENARIOS || is_part_of_pieces(snapshot, kind) || is_faction(snapshot, kind)
}

/// A title for a fight that has the entry in it, and scenarios for that, the best first. Where a scenario cannot do
/// without a map, the first extends `model`.
pub(super) fn trial(snapshot: &Snapshot, entry: &EntryId, model: Option<&str>) -> Outcome<(String, Vec<Json>)> {
    let Some(kind) = piece_kind(snapshot) else { return no_own_pack() };
    let picker = PiecePicker { snapshot, kind };
    let types = picker.types_for(entry)?;
    let faction = is_faction(snapshot, &entry.kind).then(|| entry.id.clone());
    let setting = model.and_then(|model| setting(snapshot, model));
    let market = snapshot.game().zip(setting.as_ref()).map(|(game, (model, _))| Market::of(game, model, None));
    let items = market.map(|market| market.items).unwrap_or_default();
    let rivals: Vec<String> = types.iter().map(|id| picker.rival(id, &items)).collect();
    // Both sides gain as much, or the first would always win. A faction's pieces take the place of the army.
    let on_model = setting.map(|(model, keys)| {
        let army = |types| match picker.pieces(types, PIECES, None) {
            pieces if faction.is_some() => json!({"pieces": {"$replace": pieces}}),
            pieces => json!({"pieces": pieces}),
        };
        let mut first = army(&types);
        if let Some(faction) = &faction {
            (first[FACTION], first["name"]) = (faction.as_str().into(), snapshot.title(entry).into());
        }
        json!({"extends": model, "sides": keys.into_iter().zip([first, army(&rivals)]).collect::<Json>()})
    });
    let drafts = on_model.into_iter().chain(in_the_open(snapshot, picker.sides([&types, &rivals], faction, PIECES)));
    Ok((format!("Trying {}", snapshot.title(entry)), drafts.collect()))
}

/// The entry itself if it is a piece, or else a piece that has it, the user's own first.
pub(super) fn first_bearer(snapshot: &Snapshot, entry: &EntryId) -> Outcome<EntryId> {
    let kind = piece_kind(snapshot).unwrap_or(&entry.kind);
    Ok(EntryId::new(kind, &PiecePicker { snapshot, kind }.types_for(entry)?.concat()))
}

/// As [`trial`], for one type against another: a ship alone, or a few units.
pub(super) fn duel(snapshot: &Snapshot, pair: [&EntryId; 2]) -> (String, Vec<Json>) {
    let [first, second] = pair.map(|entry| snapshot.title(entry));
    let picker = PiecePicker { snapshot, kind: &pair[0].kind };
    let sides = picker.sides(
        pair.map(|entry| std::slice::from_ref(&entry.id)),
        None,
        if has_rows(snapshot) { PIECES } else { 1 },
    );
    (format!("Duel: {first} against {second}"), in_the_open(snapshot, sides))
}

/// Whether the engine's maps are drawn in rows.
pub(super) fn has_rows(snapshot: &Snapshot) -> bool {
    snapshot.content().kind(SCENARIOS).is_some_and(|kind| kind.outline().schema["properties"].get("rows").is_some())
}

/// The sides in empty space, or else on a field of each terrain in turn.
fn in_the_open(snapshot: &Snapshot, sides: Json) -> Vec<Json> {
    if !has_rows(snapshot) {
        return vec![json!({"sides": sides})];
    }
    let is_open = |listed: &&Listed| snapshot.value(&listed.entry, &["building".into()]) != Some(true.into());
    let grounds = snapshot.choices(TERRAIN).into_iter().filter(|listed| !listed.is_abstract).filter(is_open);
    let rows = format!("{}\n", ["."; FIELD[0]].join(" ")).repeat(FIELD[1]);
    grounds
        .take(MOST_TYPES)
        .map(|ground| json!({"rows": rows, "legend": {".": ground.entry.id}, "sides": sides}))
        .collect()
}

/// The scenario to extend, with the keys of its first two sides, if the engine's maps are drawn in rows. A battle that
/// exists only in memory cannot be extended, and one that tells a story needs its own pieces.
fn setting(snapshot: &Snapshot, model: &str) -> Option<(String, Vec<String>)> {
    let has =
        |listed: &Listed, field: &str| snapshot.value(&listed.entry, &[field.into()]).is_some_and(|it| it != json!({}));
    let written = snapshot.choices(SCENARIOS).into_iter().filter(|listed| !listed.is_abstract && has_rows(snapshot));
    let model = &written.min_by_key(|it| (has(it, "objectives") || has(it, "events"), it.entry.id != model))?.entry;
    let Json::Object(sides) = snapshot.value(model, &["sides".into()])? else { return None };
    Some((model.id.clone(), sides.keys().take(2).cloned().collect()))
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
            let (kind, name) = (self.kind, self.snapshot.title(entry));
            let help = faction.map_or(format!("give it to one of your {kind} first"), |_| {
                format!("add some {kind} to its roster first")
            });
            return Diagnostic::error(Code::UnknownReference, format!("{name} has no {kind} to fight with"))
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
            let name = faction.as_deref().filter(|id| bare(id) == key).and_then(|id| self.snapshot.side_name(id));
            name.into_iter().for_each(|name| side["name"] = name.into());
            side["pieces"] = self.pieces(types, total, Some(key));
            (key.to_owned(), side)
        };
        keys.into_iter().zip(&factions).zip(types).map(side).collect()
    }

    /// About `total` pieces of these types, and no more of one than its `limit`. Their keys repeat their `side` only if
    /// the rest would not say their type.
    fn pieces(&self, types: &[String], total: usize, side: Option<&str>) -> Json {
        let piece = |id: &String| {
            let count = (types.iter().filter(|other| *other == id).count() * total.div_ceil(types.len())) as u64;
            let short = side.and_then(|side| bare(id).strip_prefix(side)?.strip_prefix('-'));
            let is_free =
                |short: &&str| self.snapshot.is_key_of(short, id) && types.iter().all(|other| bare(other) != *short);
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
