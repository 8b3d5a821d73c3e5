//! Random changes to random files. `serde_yaml` says what each text means.

use std::ops::Range;

use content::pack::rewrite::{Tree, YamlChange, YamlOperation, rewrite_text};
use serde_json::{Value, json};

use crate::random_files::{ANCHORED, Dice, Extent, RandomFile};

fn read(text: &str) -> Value {
    // `serde_yaml`'s own merging stops at one level.
    fn merge(value: &mut Value) {
        value.as_array_mut().into_iter().flatten().for_each(merge);
        let Some(map) = value.as_object_mut() else { return };
        map.values_mut().for_each(merge);
        if let Some(Value::Object(mut whole)) = map.shift_remove("<<") {
            whole.retain(|key, _| !map.contains_key(key));
            whole.append(map);
            *map = whole;
        }
    }
    let mut value: Value = serde_yaml::from_str(text).unwrap_or_else(|cause| panic!("{cause} in\n{text}"));
    merge(&mut value);
    if value.is_null() { json!({}) } else { value }
}

fn paths(value: &Value, above: &[String], found: &mut Vec<Vec<String>>) {
    let items = value.as_array().into_iter().flatten().enumerate().map(|(place, item)| (place.to_string(), item));
    for (key, inner) in items.chain(value.as_object().into_iter().flatten().map(|(key, inner)| (key.clone(), inner))) {
        let path = [above, std::slice::from_ref(&key)].concat();
        paths(inner, &path, found);
        found.push(path);
    }
}

fn random_value(dice: &mut Dice, depth: usize) -> Value {
    let texts = [
        "word",
        "no",
        "1.10",
        "",
        " padded ",
        "#cc7722",
        "a: b",
        "x, [y]",
        "two\nlines\n",
        "it's \"so\"",
        "*",
        "- a",
        "tab\t",
        "ünï",
    ];
    match dice.below(if depth > 2 { 4 } else { 7 }) {
        0 => json!(dice.below(100)),
        1 => dice.pick(&[json!(-0.25), json!(true), json!(null)]).clone(),
        2 | 3 => json!(dice.pick(&texts)),
        4 => (0..dice.below(4)).map(|_| random_value(dice, depth + 1)).collect(),
        _ => (0..dice.below(4)).map(|place| (format!("made{place}"), random_value(dice, depth + 1))).collect(),
    }
}

/// Picks a change at or beside `path`, and makes it in `value` too. Says whether the value there may change.
fn random_change(dice: &mut Dice, value: &mut Value, path: &[String]) -> (YamlChange, bool) {
    let (key, above) = path.split_last().unwrap();
    let parent = above.iter().fold(value, |value, key| match value {
        Value::Array(items) => &mut items[key.parse::<usize>().unwrap()],
        value => &mut value[key],
    });
    let is_map = parent.is_object();
    let mut children: Vec<(String, Value)> = match parent.take() {
        Value::Object(map) => map.into_iter().collect(),
        list => list
            .as_array()
            .unwrap()
            .iter()
            .cloned()
            .enumerate()
            .map(|(place, item)| (place.to_string(), item))
            .collect(),
    };
    let place = children.iter().position(|(other, _)| other == key).unwrap();
    let (new, fresh) = (random_value(dice, 0), format!("fresh{}", dice.below(1_000_000)));
    let (key, action, is_touched) = match dice.below(6) {
        0 | 1 => {
            children[place].1 = new.clone();
            (key, YamlOperation::Set(Tree::of_json(&new)), true)
        }
        2 if is_map => {
            children.push((fresh.clone(), new.clone()));
            (&fresh, YamlOperation::Set(Tree::of_json(&new)), false)
        }
        2 => {
            let place = dice.below(children.len() + 1);
            children.insert(place, (fresh, new.clone()));
            (&place.to_string(), YamlOperation::Insert(Tree::of_json(&new)), false)
        }
        3 if is_map => {
            children[place].0 = format!("{key} {fresh}");
            (key, YamlOperation::Rename(children[place].0.as_str().into()), true)
        }
        4 => {
            let (moved, to) = (children.remove(place), dice.below(children.len() + 1));
            children.insert(to, moved);
            (key, YamlOperation::Move(to), true)
        }
        _ => {
            children.remove(place);
            (key, YamlOperation::Remove { keep: above.len() }, true)
        }
    };
    *parent =
        if is_map { children.into_iter().collect() } else { children.into_iter().map(|(_, item)| item).collect() };
    (YamlChange { path: above.iter().chain([key]).map(Into::into).collect(), action }, is_touched)
}

/// Asserts that all that lies outside the lines of `touched` is still there, in order.
#[track_caller]
fn assert_rest_is_kept(old: &str, new: &str, touched: Range<usize>, parent: Option<&Extent>, story: &str) {
    let (mut rest, mut start) = (new, 0);
    for line in old.split_inclusive('\n') {
        let (overlaps, words) =
            (|range: &Range<usize>| start <= range.end && range.start < start + line.len(), line.trim());
        // A parent may gain or lose a comma or brackets, and an alias may be written out, but not a comment.
        let is_flow =
            parent.is_some_and(|parent| old[parent.whole.clone()].ends_with([']', '}']) && overlaps(&parent.whole));
        let may_change = is_flow
            || parent.is_some_and(|parent| overlaps(&(parent.whole.start..parent.whole.start)))
            || line.contains('*');
        let kept = if may_change { words.find("# note").map_or("", |comment| &words[comment..]) } else { words };
        if !overlaps(&touched) && !line.contains("<<") {
            rest = &rest[rest.find(kept).unwrap_or_else(|| panic!("`{kept}` is lost: {story}")) + kept.len()..];
        }
        start += line.len();
    }
}

fn check_bytes(file: &RandomFile, new: &str, change: &YamlChange, is_touched: bool, story: &str) {
    let extent = |path: &[_]| file.extents.iter().find(|extent| extent.path.iter().eq(path));
    let (target, parent) = (extent(&change.path).filter(|_| is_touched), extent(&change.path[..change.path.len() - 1]));
    let (old, sorted) = (&file.text, |text: &str| {
        text.bytes().fold([0; 256], |mut counts, byte| (counts[usize::from(byte)] += 1, counts).1)
    });
    let is_lines = matches!(&change.action, YamlOperation::Set(Tree::Text(words)) if words.contains('\n'));
    // Whatever shares an anchored value is given a copy of it, further down the file.
    let is_shared = change.path.iter().any(|key| key.contains(ANCHORED)) && old.contains('*');
    match (&change.action, target.and_then(|target| target.scalar.clone()).filter(|_| !is_shared)) {
        (YamlOperation::Set(Tree::Plain(_) | Tree::Text(_) | Tree::Empty), Some(scalar)) if !is_lines => {
            assert!(new.starts_with(&old[..scalar.start]) && new.ends_with(&old[scalar.end..]), "{story}");
            let was_quoted = old[scalar.clone()].starts_with(['"', '\''])
                && matches!(change.action, YamlOperation::Set(Tree::Text(_)));
            assert!(!was_quoted || new[scalar.start..].starts_with(['"', '\'']), "{story}");
        }
        (YamlOperation::Move(_), _) => {
            assert!(old.contains('*') || sorted(old.trim_end()) == sorted(new.trim_end()), "{story}")
        }
        _ => assert_rest_is_kept(
            old,
            new,
            target.map_or(usize::MAX..usize::MAX, |target| target.whole.clone()),
            parent,
            story,
        ),
    }
}

fn seeds() -> Range<u64> {
    0..std::env::var("SANDTABLE_SEEDS").map_or(600, |count| count.parse().unwrap())
}

#[test]
fn a_random_change_gives_its_value_and_leaves_the_other_bytes() {
    for seed in seeds() {
        let mut dice = Dice::new(seed);
        let file = RandomFile::new(&mut dice);
        let (mut text, mut expected) = (file.text.clone(), read(&file.text));
        for round in 0..4 {
            let mut found = Vec::new();
            paths(&expected, &[], &mut found);
            let Some(path) = found.get(dice.below(found.len().max(1))) else { break };
            let (change, is_touched) = random_change(&mut dice, &mut expected, path);
            let new = rewrite_text(&text, std::slice::from_ref(&change));
            let new = new.unwrap_or_else(|refusal| panic!("seed {seed}: {change:?} of\n{text}\n{refusal}"));
            let story = format!("seed {seed}: {change:?} made\n{new}\nof\n{text}");
            assert_eq!(read(&new), expected, "{story}");
            let [found_order, order] = [&read(&new), &expected].map(Value::to_string);
            // Overriding a key that `<<` gives moves it, by YAML's own rule.
            assert!(text.contains("<<") || found_order == order, "order: {story}");
            assert!(
                file.newline == "\n" || !text.contains('\n') || !new.replace("\r\n", "").contains(['\r', '\n']),
                "line ends: {story}"
            );
            if round == 0 {
                check_bytes(&file, &new, &change, is_touched, &story);
            }
            (expected, text) = (read(&new), new);
        }
    }
}

#[test]
fn changes_made_together_come_to_the_same_as_one_by_one() {
    for seed in seeds().step_by(3) {
        let mut dice = Dice::new(seed);
        let file = RandomFile::new(&mut dice);
        let (mut text, mut changes) = (file.text.clone(), Vec::new());
        for _ in 0..6 {
            let (mut value, mut found) = (read(&text), Vec::new());
            paths(&value, &[], &mut found);
            let Some(path) = found.get(dice.below(found.len().max(1))) else { break };
            changes.push(random_change(&mut dice, &mut value, path).0);
            let last = &changes[changes.len() - 1..];
            text = rewrite_text(&text, last)
                .unwrap_or_else(|refusal| panic!("seed {seed}: {last:?} of\n{text}\n{refusal}"));
        }
        let together = rewrite_text(&file.text, &changes).unwrap_or_else(|refusal| panic!("seed {seed}: {refusal}"));
        assert_eq!(read(&together), read(&text), "seed {seed}: {changes:?} of\n{}", file.text);
    }
}
