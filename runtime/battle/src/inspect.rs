//! The state of specials, as a pack's tests read and set it.

use content::Json;
use content::diagnostic::{Code, Diagnostic, Help, Outcome, suggestion};
use content::pack::bare;
use serde_json::Map;

use super::specials::StateStore;
use super::{Datum, EngineBattle, InstanceId, Owner, PieceId, Thing, story};
use crate::script::{lua_name, yaml_name};

pub fn bad_step<T>(message: String, help: Option<String>) -> Outcome<T> {
    Diagnostic::error(Code::BadValue, message).maybe_help(help.map(Help::from)).fail()
}

pub fn step_fields<'a>(json: &'a Json, what: &str) -> Outcome<&'a Map<String, Json>> {
    json.as_object().map_or_else(|| bad_step(format!("{what} must be a map, not `{json}`"), None), Ok)
}

/// The instances that remember something of an owner, by their places. For a piece, those of the battle
/// and of its side count too, if they have `piece-state`.
fn stores(battle: &impl EngineBattle, owner: Owner) -> impl Iterator<Item = (InstanceId, &str, StateStore)> {
    InstanceId::each(&battle.core().instances).filter_map(move |(place, instance)| {
        let is_over = |piece| instance.owner == Owner::Battle || instance.owner == Owner::Side(battle.side_of(piece));
        let store = match owner {
            _ if instance.is_taken => return None,
            _ if instance.is_within(owner) => StateStore::Own,
            Owner::Piece(piece)
                if is_over(piece) && !battle.wiring().attachments[place].special.piece_state.is_empty() =>
            {
                StateStore::Piece(piece)
            }
            _ => return None,
        };
        Some((place, bare(&instance.key), store))
    })
}

/// The state of each special of a battle, a side or a piece, by its key.
pub fn specials_of(battle: &impl EngineBattle, owner: Owner) -> Json {
    let state = |(place, key, store): (InstanceId, &str, StateStore)| {
        let declared = battle.wiring().attachments[place].special.declared(store);
        let fields = battle.core().instances[place].store(store).unwrap_or(declared).iter();
        let fields = fields.map(|(name, held)| (yaml_name(name), held.to_json(&|thing| battle.id_of(thing))));
        (key.to_owned(), fields.collect::<Json>())
    };
    stores(battle, owner).map(state).collect()
}

/// The bare ids of the specials that a piece has now, in the order of the alphabet.
pub fn specials_had(battle: &impl EngineBattle, piece: PieceId) -> Json {
    let own = battle.core().instances.iter().filter(|it| it.is_within(piece.into()) && !it.is_silent);
    own.map(|instance| bare(&instance.special)).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// What a side has of each resource, by its bare id.
pub fn resources_of(battle: &impl EngineBattle, side: super::SideId) -> Json {
    let resources = battle.wiring().scripts.content.all::<super::resources::Resource>();
    resources.map(|it| (it.entry.bare_id(), super::resources::amount(battle, side, &it.entry.id).to_json())).collect()
}

/// The facts that a battle of any engine has.
pub fn core_facts(battle: &impl EngineBattle) -> Json {
    let ending = battle.core().ending;
    let (story, story_state) = (battle.story(), &battle.core().story);
    let variables =
        story.variables.0.iter().chain(&story_state.variables.0).map(|(name, value)| (name.as_str(), value.clone()));
    let objectives =
        story.objectives.keys().map(|key| (key.as_str(), serde_json::json!(story::status_of(battle, key))));
    serde_json::json!({
        "variables": variables.collect::<Json>(),
        "objectives": objectives.collect::<Json>(),
        "question": story::question(battle).map(|question| question.text),
        "turn": battle.core().turn,
        "over": ending.is_some(),
        "winner": battle.core().winner().map(|side| battle.id_of(Thing::Side(side))),
        "winners": battle.winners().into_iter().map(|side| battle.id_of(Thing::Side(side))).collect::<Json>(),
        "specials": specials_of(battle, Owner::Battle),
    })
}

/// Sets fields of the state of a piece's specials: `{key: {field: value}}`.
pub fn arrange_specials(battle: &mut impl EngineBattle, piece: PieceId, changes: &Json) -> Outcome<()> {
    for (special, state) in step_fields(changes, "`specials`")? {
        let piece_stores: Vec<_> = stores(battle, Owner::Piece(piece)).collect();
        // The piece's own comes before one of its side's or the battle's that has the same key.
        let found = piece_stores
            .iter()
            .filter(|(_, key, _)| key == special)
            .min_by_key(|(.., store)| *store != StateStore::Own);
        let Some(&(place, _, store)) = found else {
            let help = suggestion(special, piece_stores.iter().map(|(_, key, _)| key));
            return bad_step(format!("this piece has no special `{special}`"), help);
        };
        let declared = battle.wiring().attachments[place].special.declared(store).clone();
        let fields = battle.core_mut().instances[place].store_mut(store, &declared);
        for (name, value) in step_fields(state, "a special's state")? {
            let help = suggestion(name, fields.iter().map(|(name, _)| yaml_name(name)));
            match fields.iter_mut().find(|(field, _)| *field == lua_name(name)) {
                Some((_, old)) if old.admits(&Datum::from_json(value)) => *old = Datum::from_json(value),
                Some((_, old)) => return bad_step(format!("`{name}` holds {}, not `{value}`", old.describe()), None),
                None => return bad_step(format!("`{special}` has no state field `{name}`"), help),
            }
        }
    }
    Ok(())
}
