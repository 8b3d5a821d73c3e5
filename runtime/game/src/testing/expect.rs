//! Compares what a test expects with a battle's facts.

use battle::Inspect;
use content::Json;
use content::diagnostic::{Outcome, suggestion};
use content::number::Fixed;

use super::test_battle::failed;

/// The facts under a key at the top: one of the battle's own, or a piece by its id.
pub fn top<'a>(battle: &dyn Inspect, facts: &'a Json, key: &str) -> Outcome<&'a Json> {
    let piece = || battle.piece_id(key).ok().map(|id| &facts["pieces"][id]);
    facts.get(key).or_else(piece).map_or_else(|| unknown(key, keys(facts).chain(keys(&facts["pieces"]))), Ok)
}

fn keys(json: &Json) -> impl Iterator<Item = &String> {
    json.as_object().into_iter().flat_map(serde_json::Map::keys)
}

fn unknown<'a, T>(key: &str, known: impl Iterator<Item = &'a String>) -> Outcome<T> {
    failed(format!("there is no `{key}` to look at"), suggestion(key, known))
}

pub fn inner<'a>(facts: &'a Json, key: &str) -> Outcome<&'a Json> {
    facts.get(key).or_else(|| facts.get(key.parse::<usize>().ok()?)).map_or_else(|| unknown(key, keys(facts)), Ok)
}

/// `path` is left at the expectation that failed.
pub fn check(battle: &dyn Inspect, facts: &Json, expected: &Json, path: &mut Vec<String>) -> Outcome<()> {
    if keys(expected).next().is_none() {
        return failed("`expect` takes a map of facts".into(), suggestion("", keys(facts)));
    }
    for (key, wanted) in expected.as_object().into_iter().flatten() {
        *path = vec![key.clone()];
        compare(wanted, top(battle, facts, key)?, path)?;
    }
    Ok(())
}

fn compare(wanted: &Json, found: &Json, path: &mut Vec<String>) -> Outcome<()> {
    // Lua has one table for an empty map and an empty list.
    let (nothing, is_empty) = (Json::Array(Vec::new()), found.is_array() && *wanted == serde_json::json!({}));
    let wanted = if is_empty { &nothing } else { wanted };
    let Some(fields) = wanted.as_object() else {
        return if is_same(wanted, found) {
            Ok(())
        } else {
            failed(format!("`{}` should be {wanted}, but is {found}", path.join(".")), None)
        };
    };
    for (key, wanted) in fields {
        match (key.as_str(), found.as_f64(), wanted.as_f64()) {
            ("min", Some(number), Some(least)) if number < least => {
                return failed(format!("`{}` should be at least {wanted}, but is {found}", path.join(".")), None);
            }
            ("max", Some(number), Some(most)) if number > most => {
                return failed(format!("`{}` should be at most {wanted}, but is {found}", path.join(".")), None);
            }
            ("min" | "max", Some(_), Some(_)) => {}
            _ => {
                path.push(key.clone());
                compare(wanted, inner(found, key)?, path)?;
                path.pop();
            }
        }
    }
    Ok(())
}

fn is_same(wanted: &Json, found: &Json) -> bool {
    match (wanted, found) {
        // A pack can write four decimal places, and a forecast's chances have more.
        (Json::Number(a), Json::Number(b)) => a.as_f64().map(Fixed::from_f64) == b.as_f64().map(Fixed::from_f64),
        (Json::Array(a), Json::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b)),
        _ => wanted == found,
    }
}
