//! Finds, in the Rust of both programs, the texts that a player may see, for `locales/sandtable.pot`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Every string inside a call of one of these is for players; inside `text!` or `tr!`, the first.
const MARKS: [&str; 2] = ["tr", "phrase"];
/// In an engine, so are the reasons for a refusal, unless they quote a command.
const REFUSALS: [&str; 3] = ["unless", "Err", "refuse"];
/// And the words that these are given.
const LABELS: [&str; 5] = ["gauge", "note", "explain", "explain_next", "turn_down"];
/// Where the templates of events are, and what the translator is told of their texts.
const ENGINES: [(&str, &str); 4] = [
    ("runtime/battle/src", "Any battle"),
    ("runtime/game/src/campaign", "Campaigns"),
    ("runtime/fleet/src", "Fleet battles"),
    ("runtime/ground/src", "Ground battles"),
];
/// What lies in those folders, and is no part of an engine.
const APART: [&str; 4] = ["board", "locale", "script", "oracles.rs"];
/// Whose sentences are for modders.
const FOR_MODDERS: [&str; 9] =
    ["lints", "lints.rs", "stubs.rs", "rebind.rs", "chart.rs", "restore.rs", "inspect.rs", "audit.rs", "staging.rs"];
/// How names and lists are put together, which no one template shows.
const JOINS: [(&str, &str); 5] = [
    ("{side} {piece}", "A piece's full name, such as Blue frigate"),
    ("{name} {number}", "One of several alike, such as frigate 2"),
    ("{first}, {rest}", "A list"),
    ("{list} and {last}", "The end of a list"),
    ("{count} more", "The end of a list that is cut short"),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = std::fs::read_dir(path) else {
        return path.extension().filter(|ending| *ending == "rs").map(|_| path.to_owned()).into_iter().collect();
    };
    entries.flat_map(|entry| sources(&entry.unwrap().path())).collect()
}

/// A string, with the calls that it is inside, the innermost last. A macro's name ends in `!`.
struct Literal {
    text: String,
    calls: Vec<String>,
    /// Whether it directly follows the innermost bracket.
    is_first: bool,
}

fn literals(code: &str) -> Vec<Literal> {
    let (mut found, mut calls) = (Vec::new(), Vec::new());
    let (mut rest, mut word, mut is_first) =
        (code.split("#[cfg(test)]\nmod tests").next().unwrap(), String::new(), false);
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        match letter {
            '/' if rest.starts_with("//") => length = rest.find('\n').unwrap_or(rest.len()),
            'r' if rest.starts_with("r#\"") => length = rest.find("\"#").unwrap() + 2,
            '\'' if rest.starts_with("'\\") => length = rest[3..].find('\'').unwrap() + 4,
            '\'' if rest.chars().nth(2) == Some('\'') => length = rest[1..].find('\'').unwrap() + 2,
            '"' => {
                let (mut letters, mut text) = (rest[1..].chars(), String::new());
                loop {
                    match letters.next().unwrap() {
                        '"' => break,
                        '\\' => match letters.next().unwrap() {
                            '\n' | '\r' => letters = letters.as_str().trim_start().chars(),
                            'n' => text.push('\n'),
                            other => text.push(other),
                        },
                        other => text.push(other),
                    }
                }
                length = rest.len() - letters.as_str().len();
                found.push(Literal { text, calls: calls.clone(), is_first });
            }
            '(' => calls.push(word.clone()),
            '[' => calls.push(if word.is_empty() { String::new() } else { "index".into() }),
            ')' | ']' => drop(calls.pop()),
            _ => {}
        }
        is_first = letter == '(' || (is_first && letter.is_whitespace());
        if letter.is_alphanumeric() || "_!#".contains(letter) {
            word.push(letter)
        } else {
            word.clear()
        }
        word = word.trim_start_matches('!').to_owned();
        rest = &rest[length..];
    }
    found
}

/// The text, and its plural if it has one.
fn text_of(
    Literal { text, calls, is_first }: &Literal,
    is_engine: bool,
    counts: bool,
) -> Option<(String, Option<String>)> {
    let innermost = calls.iter().rev().find(|call| !call.is_empty()).map_or("", String::as_str);
    let is_marked = |call: &str| MARKS.contains(&call);
    let is_format = innermost.ends_with('!') && innermost != "tell!";
    if innermost == "counted" && counts {
        let ending = if text.ends_with('x') { "es" } else { "s" };
        return Some((format!("{{count}} {text}"), Some(format!("{{count}} {text}{ending}"))));
    }
    let is_name = |part: &str| {
        part.split_once('}').is_some_and(|(name, _)| name.chars().all(|c| c.is_alphanumeric() || c == '_'))
    };
    let is_sentence = is_engine && counts && text.contains(' ') && !text.contains('`');
    let is_wanted = match is_format {
        true => *is_first && ["text!", "tr!"].contains(&innermost),
        false if innermost == "tell!" || REFUSALS.contains(&innermost) => is_sentence,
        false => {
            is_marked(innermost)
                || (is_engine && LABELS.contains(&innermost))
                || (is_sentence && text.split('{').skip(1).any(is_name))
        }
    };
    (is_wanted && (text.contains(char::is_alphabetic) || text.contains('{'))).then(|| (text.clone(), None))
}

/// The names and doc comments of an engine's computer players, which the skirmish page shows.
fn players(code: &str) -> impl Iterator<Item = (String, Option<String>)> {
    let lines = code.split("pub enum Player {\n").skip(1).flat_map(|list| list.split('}').next().unwrap().lines());
    let words = |line: &str| line.strip_prefix("/// ").or(line.strip_suffix(',')).map(|text| text.replace('`', ""));
    lines.filter_map(move |line| Some((words(line.trim())?, None)))
}

pub fn template_file(root: &Path) -> String {
    let mut texts: BTreeMap<(String, Option<String>), Vec<&str>> = BTreeMap::new();
    texts.extend(JOINS.map(|(text, note)| ((text.to_owned(), None), vec![note])));
    let others = [
        ("runtime/battle/src/board", "Any battle"),
        ("runtime/game/src/handbook", "The handbook"),
        ("runtime/src/cli", "The command"),
        ("editor/src", "The window"),
    ];
    for (place, (folder, note)) in ENGINES.into_iter().chain(others).enumerate() {
        let is_apart = |file: &PathBuf| {
            place < ENGINES.len() && APART.iter().any(|part| file.starts_with(root.join(folder).join(part)))
        };
        for file in sources(&root.join(folder)).into_iter().filter(|file| !is_apart(file)) {
            let (code, is_engine) = (std::fs::read_to_string(&file).unwrap().replace('\r', ""), place < ENGINES.len());
            let is_for_modders =
                file.strip_prefix(root).unwrap().iter().any(|part| FOR_MODDERS.iter().any(|name| part == *name));
            let counts = if is_engine { !is_for_modders } else { code.contains("tr!(") || code.contains("text!(") };
            let statuses =
                code.split("named!(Status {").skip(1).flat_map(|list| literals(list.split("})").next().unwrap()));
            let statuses = statuses.map(|status| (status.text.replace('_', " "), None));
            let named = statuses.chain(players(&code));
            for text in literals(&code).iter().filter_map(|literal| text_of(literal, is_engine, counts)).chain(named) {
                let notes = texts.entry(text).or_default();
                notes.extend((!notes.contains(&note)).then_some(note));
            }
        }
    }
    let mut texts: Vec<_> = texts.into_iter().collect();
    texts.sort_by_key(|(_, notes)| notes.clone());
    let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"));
    let entry = |((text, plural), notes): ((String, Option<String>), Vec<&str>)| {
        let forms = |plural: String| format!("msgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"", quoted(&plural));
        format!("\n#. {}\nmsgid {}\n{}\n", notes.join("; "), quoted(&text), plural.map_or("msgstr \"\"".into(), forms))
    };
    let header = "# Generated from the source of both programs.\nmsgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n";
    header.to_owned() + &texts.into_iter().map(entry).collect::<String>()
}
