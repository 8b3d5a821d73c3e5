//! The state of specials, as a pack's tests read and set it.

use serde_json::Map;

use super::{Datum, Fight, Instance, Owner, Thing};
use crate::content::Json;
use crate::diagnostic::{Code, Diagnostic, Outcome, suggestion};
use crate::pack::bare;
use crate::script::{lua_name, yaml_name};

pub fn bad_step<T>(message: String, help: Option<String>) -> Outcome<T> {
    Diagnostic::error(Code::BadValue, message).maybe_help(help).fail()
}

pub fn step_fields<'a>(json: &'a Json, what: &str) -> Outcome<&'a Map<String, Json>> {
    json.as_object().map_or_else(|| bad_step(format!("{what} must be a map, not `{json}`"), None), Ok)
}

/// The state of each special of a battle, a side or a piece, by its key.
pub fn specials_of(battle: &impl Fight, owner: Owner) -> Json {
    let state = |instance: &Instance| {
        let value = |value: &Datum| value.to_json(&|thing| battle.id_of(thing));
        instance.state.iter().map(|(name, held)| (yaml_name(name), value(held))).collect::<Json>()
    };
    let own = battle.core().instances.iter().filter(|instance| instance.is_within(owner));
    own.map(|instance| (bare(&instance.key).to_owned(), state(instance))).collect()
}

/// The facts that a battle of any engine has.
pub fn core_facts(battle: &impl Fight) -> Json {
    let ending = battle.core().ending;
    serde_json::json!({
        "turn": battle.core().turn,
        "over": ending.is_some(),
        "winner": ending.and_then(|ending| ending.winner).map(|side| battle.id_of(Thing::Side(side))),
        "specials": specials_of(battle, Owner::Battle),
    })
}

/// Sets fields of the state of a piece's specials: `{key: {field: value}}`.
pub fn arrange_specials(battle: &mut impl Fight, piece: usize, changes: &Json) -> Outcome<()> {
    for (special, state) in step_fields(changes, "`specials`")? {
        let instances = battle.core_mut().instances.iter_mut();
        let mut own: Vec<_> = instances.filter(|instance| instance.is_within(Owner::Piece(piece))).collect();
        let help = suggestion(special, own.iter().map(|instance| bare(&instance.key)));
        let Some(instance) = own.iter_mut().find(|instance| bare(&instance.key) == special) else {
            return bad_step(format!("this piece has no special `{special}`"), help);
        };
        for (name, value) in step_fields(state, "a special's state")? {
            let help = suggestion(name, instance.state.iter().map(|(name, _)| yaml_name(name)));
            match instance.state.iter_mut().find(|(own, _)| *own == lua_name(name)) {
                Some((_, old)) if old.admits(&Datum::from_json(value)) => *old = Datum::from_json(value),
                Some((_, old)) => return bad_step(format!("`{name}` holds {}, not `{value}`", old.describe()), None),
                None => return bad_step(format!("`{special}` has no state field `{name}`"), help),
            }
        }
    }
    Ok(())
}
