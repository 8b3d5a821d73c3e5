//! Damage to trees, texts and bytes. No word here is an address or a path from the root, so no case leaves its folder.

use serde_json::{Value, json};

use super::Dice;

#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "0", "0", "1", "-1", "2", "3", "5", "6", "7", "8", "9", "63", "64", "65", "99", "100", "101", "255", "256", "512",
    "513", "1000", "-1000", "5001", "10000", "65535", "65536", "100000", "-100000", "1000000", "-1000000", "1000000000",
    "2147483647", "-2147483648", "4294967295", "4294967296", "9223372036854775807", "-9223372036854775808",
    "18446744073709551615", "922337203685477", "0.5", "-0.5", "0.0001", "0.00001", "1e308", "-1e308", "1e-320",
];

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "", " ", "a", "no", "null", "true", "~", "é", "Ж", "İ", "😀", "\u{feff}", "\u{2028}", "\u{1b}[2J", "\u{9b}2J", "\0",
    "\n", "\r", "\t", ":", "a:", ":a", "a:b:c", "a.b", "-", "..", "../a", "{", "{a}", "{1}", "{}", "%", "<b>", "=1", "#",
    "#12", "#ééé", "*", "NaN", ".inf", "0x10", "1e999", "extends", "abstract", "count", "at", "type", "name", "specials",
    "rules", "$add", "$mul", "$append", "$remove", "$replace", "$delete", "$all", "$where", "$min", "$has", "$ref",
];

#[rustfmt::skip]
const SYNTAX: &[&str] = &[
    "[", "]", "{", "}", "(", ")", "\"", "'", "\\", ",", ";", ": ", "- ", "? ", "|", ">", "|2-", "&a ", "*a", "<<: ",
    "!!str ", "! ", "---\n", "...\n", "%YAML 1.2\n", " #", "\\u", "\\x", "--[[", "[==[", "]]", "<", "&amp;", "&#0;", "=",
];

fn number(dice: &mut Dice) -> Value {
    serde_json::from_str(dice.pick::<&str>(NUMBERS)).unwrap()
}

/// The keys of a random way down a tree. Each branch is as likely as another, however large.
pub fn way_down(dice: &mut Dice, mut tree: &Value) -> Vec<String> {
    let mut keys = Vec::new();
    loop {
        let next = match tree {
            _ if !keys.is_empty() && dice.one_in(8) => None,
            Value::Array(items) => {
                items.iter().enumerate().nth(dice.below(items.len())).map(|(n, v)| (n.to_string(), v))
            }
            Value::Object(fields) => fields.iter().nth(dice.below(fields.len())).map(|(key, v)| (key.clone(), v)),
            _ => None,
        };
        let Some((key, inner)) = next else { return keys };
        keys.push(key);
        tree = inner;
    }
}

pub fn pointer(keys: &[String]) -> String {
    keys.iter().map(|key| format!("/{}", key.replace('~', "~0").replace('/', "~1"))).collect()
}

/// Another value from the tree, under the same key if one is soon found.
fn cousin(dice: &mut Dice, tree: &Value, key: Option<&String>) -> (String, Value) {
    let mut keys = way_down(dice, tree);
    for _ in 0..20 {
        if key.is_some() && keys.last() != key {
            keys = way_down(dice, tree);
        }
    }
    (keys.last().cloned().unwrap_or_default(), tree.pointer(&pointer(&keys)).unwrap().clone())
}

/// What might stand in place of the value at `keys`. It is mostly of the same type, so that it gets past the parser.
pub fn altered(dice: &mut Dice, tree: &Value, keys: &[String]) -> Value {
    match tree.pointer(&pointer(keys)).unwrap().clone() {
        _ if dice.one_in(6) => cousin(dice, tree, keys.last()).1,
        _ if dice.one_in(16) => dice.pick(&[json!(null), json!([]), json!({}), json!(true), json!([[]])]).clone(),
        Value::Number(old) if dice.one_in(3) => json!(old.as_i64().unwrap_or(0).wrapping_add(dice.below(5) as i64 - 2)),
        Value::Number(_) | Value::Null => number(dice),
        Value::Bool(flag) => json!(!flag),
        Value::String(old) => match dice.below(4) {
            0 => json!(dice.pick(WORDS)),
            1 => json!(String::from_utf8_lossy(&text(dice, old.as_bytes()))),
            _ => cousin(dice, tree, keys.last()).1,
        },
        Value::Array(mut items) => {
            match (dice.below(items.len()), dice.below(5)) {
                _ if items.is_empty() => items.push(cousin(dice, tree, None).1),
                (place, 0) => items.truncate(place),
                (place, 1) => drop(items.remove(place)),
                (place, 2) => items.swap(0, place),
                (place, _) => items.extend(vec![items[place].clone(); *dice.pick(&[1, 1, 1, 9, 70])]),
            }
            Value::Array(items)
        }
        Value::Object(mut fields) => {
            let key = fields.keys().nth(dice.below(fields.len())).cloned().unwrap_or_default();
            let (other_key, other) = cousin(dice, tree, None);
            match (fields.get(&key).cloned(), dice.below(5)) {
                (Some(_), 0 | 1) => fields.shift_remove(&key),
                (Some(value), 2) => fields.insert(format!("{key}-2"), value),
                (Some(value), 3) => fields.insert(dice.pick(WORDS).to_string(), value),
                _ => fields.insert(other_key, other),
            };
            Value::Object(fields)
        }
    }
}

pub fn tree(dice: &mut Dice, tree: &mut Value) {
    for _ in 0..dice.few() {
        let keys = way_down(dice, tree);
        *tree.pointer_mut(&pointer(&keys)).unwrap() = altered(dice, tree, &keys);
    }
}

/// Changes whole words, numbers and lines, and now and then a byte.
pub fn text(dice: &mut Dice, old: &[u8]) -> Vec<u8> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_$".contains(byte);
    let mut new = old.to_vec();
    for _ in 0..dice.few() {
        let is_by_line = dice.one_in(4);
        let mut parts: Vec<&[u8]> = match is_by_line {
            true => new.split_inclusive(|byte| *byte == b'\n').collect(),
            false => new.chunk_by(|one, next| is_in_word(one) && is_in_word(next)).collect(),
        };
        let places = |wanted: fn(&u8) -> bool| -> Vec<usize> {
            (0..parts.len()).filter(|&place| parts[place].last().is_some_and(wanted)).collect()
        };
        let (numbers, words) = (places(u8::is_ascii_digit), places(u8::is_ascii_alphabetic));
        let (place, other) = (dice.below(parts.len()), dice.below(parts.len()));
        match dice.below(12) {
            _ if parts.is_empty() => parts.push(dice.pick(WORDS).as_bytes()),
            0 => drop(parts.remove(place)),
            1 => parts.insert(place, parts[other]),
            2 => parts.insert(place, dice.pick(SYNTAX).as_bytes()),
            3 => parts.insert(place, dice.pick(WORDS).as_bytes()),
            4 => {
                new = bytes(dice, &new);
                continue;
            }
            5..=8 if !numbers.is_empty() && !is_by_line => parts[*dice.pick(&numbers)] = dice.pick(NUMBERS).as_bytes(),
            9 if !words.is_empty() => parts[*dice.pick(&words)] = dice.pick(WORDS).as_bytes(),
            _ if !words.is_empty() => parts[*dice.pick(&words)] = parts[*dice.pick(&words)],
            _ => parts.swap(place, other),
        }
        new = parts.concat();
    }
    new
}

pub fn bytes(dice: &mut Dice, old: &[u8]) -> Vec<u8> {
    let (mut new, at) = (old.to_vec(), dice.below(old.len()));
    let end = old.len().min(at + 1 + dice.below(8));
    match dice.below(6) {
        0 => new.truncate(at),
        1 => drop(new.drain(at..end)),
        2 => drop(new.splice(at..at, old[at..end].repeat(*dice.pick(&[1, 70, 3000])))),
        3 => new[at..end].fill(*dice.pick(&[0, 0x7f, 0xff])),
        _ => new.iter_mut().skip(at).take(1).for_each(|byte| *byte ^= 1 << dice.below(8)),
    }
    new
}

/// A file of any sort: as a tree if it is JSON or YAML, or else as text.
pub fn file(dice: &mut Dice, name: &str, old: &[u8]) -> Vec<u8> {
    let is_yaml = name.ends_with(".yaml");
    let parsed = if is_yaml { serde_yaml::from_slice(old).ok() } else { serde_json::from_slice(old).ok() };
    let Some(mut value) = parsed.filter(|_| !dice.one_in(3)) else { return text(dice, old) };
    tree(dice, &mut value);
    if is_yaml && dice.one_in(2) { serde_yaml::to_string(&value).unwrap() } else { value.to_string() }.into_bytes()
}
