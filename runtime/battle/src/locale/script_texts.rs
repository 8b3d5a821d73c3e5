//! Finds the texts in a script that a player may see.

use super::template::{letters, names};
use crate::script::{Token, tokens};

/// Before a string that nothing else shows to be for players.
const MARK: &str = "--[[translate]]";
/// Calls whose texts are for players, each with the number of arguments before the first such.
const TELLERS: [(&str, usize); 4] = [("log", 0), ("say", 0), ("ask", 0), ("gauge", 3)];
/// Calls whose texts are for the script's author, or for Lua.
const PRIVATE: [&str; 8] = ["error", "assert", "print", "require", "find", "match", "gmatch", "gsub"];
/// What ends a value that is joined to a string.
const LOOSER: [&str; 14] = [",", "=", "~", "<", ">", "and", "or", "then", "do", "end", "return", "local", "else", "if"];

/// What a string says, if the token is one.
fn string(token: &Token<'_>) -> Option<String> {
    if let Some(level) = token.text.strip_prefix('[').filter(|rest| !rest.is_empty()).and_then(|rest| rest.find('[')) {
        return token.text.get(level + 2..token.text.len().checked_sub(level + 2)?).map(str::to_owned);
    }
    let quote = token.text.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
    let (mut letters, mut text) = (token.text.strip_prefix(quote)?.strip_suffix(quote)?.chars(), String::new());
    while let Some(letter) = letters.next() {
        match (letter == '\\').then(|| letters.next()).flatten() {
            Some('n') => text.push('\n'),
            Some('t') => text.push('\t'),
            Some('z') => letters = letters.as_str().trim_start().chars(),
            other => text.push(other.unwrap_or(letter)),
        }
    }
    Some(text)
}

/// Every string, whatever it is for.
pub fn strings(script: &str) -> impl Iterator<Item = String> {
    tokens(script).filter_map(|token| string(&token))
}

/// Strings that `..` joins to values, or that have `%d` in them, come as one template with `{1}`, `{2}` for the values.
pub fn script_texts(script: &str) -> Vec<String> {
    let tokens: Vec<Token<'_>> = tokens(script).collect();
    let text_at = |place: Option<usize>| place.and_then(|place| tokens.get(place)).map_or("", |token| token.text);
    // The brackets that are open: what each calls, and how many arguments it has had.
    let mut calls: Vec<(&str, usize)> = Vec::new();
    let (mut texts, mut joined_until) = (Vec::new(), 0);
    for (place, token) in tokens.iter().enumerate() {
        let before = [1, 2].map(|back| text_at(place.checked_sub(back)));
        match token.text {
            "(" => calls.push((before[0], 0)),
            "{" | "[" => calls.push(("", 0)),
            ")" | "}" | "]" => drop(calls.pop()),
            "," => calls.last_mut().into_iter().for_each(|(_, arguments)| *arguments += 1),
            _ if place >= joined_until && string(token).is_some() => {
                let text;
                (text, joined_until) = joined(&tokens, place, before[0] == "..");
                let is_compared =
                    matches!(before, ["=", "=" | "~"]) || matches!(text_at(Some(joined_until)), "=" | "~");
                let is_told = calls.last().is_some_and(|(call, arguments)| {
                    TELLERS.iter().any(|(teller, first)| teller == call && arguments >= first)
                }) || matches!(before, ["=", "note" | "text" | "speaker"]);
                let is_prose = names(&text).any(|name| !name.starts_with(|c: char| c.is_ascii_digit()))
                    || (text.contains(' ') && letters(&text) > 1);
                let is_private = calls.iter().rev().take(8).any(|(call, _)| PRIVATE.contains(call));
                let is_marked = script.get(..token.start).is_some_and(|code| code.trim_end().ends_with(MARK));
                texts.extend((is_marked || ((is_told || is_prose) && !is_compared && !is_private)).then_some(text));
            }
            _ => {}
        }
    }
    texts
}

/// The template of the run of `..` whose first string is at `place`, and the place of the token after the run.
fn joined(tokens: &[Token<'_>], mut place: usize, follows_value: bool) -> (String, usize) {
    let mut values = 0;
    let mut gap = || {
        values += 1;
        format!("{{{values}}}")
    };
    let mut text = if follows_value { gap() } else { String::new() };
    while let Some(token) = tokens.get(place) {
        match string(token) {
            Some(words) => {
                place += 1;
                let is_format = tokens.get(place + 2).is_some_and(|call| call.text == "format")
                    || place.checked_sub(3).and_then(|call| tokens.get(call)).is_some_and(|call| call.text == "format");
                text += &if is_format { with_gaps(&words, &mut gap) } else { words };
            }
            None => {
                place += value_length(tokens.get(place..).unwrap_or_default());
                text += &gap();
            }
        }
        if tokens.get(place).is_none_or(|token| token.text != "..") {
            break;
        }
        place += 1;
    }
    (text, place)
}

fn value_length(tokens: &[Token<'_>]) -> usize {
    let (mut depth, mut after_operand) = (0usize, false);
    let ends = |token: &Token<'_>| {
        let is_statement = after_operand && token.is_word();
        let is_end = depth == 0
            && (is_statement || LOOSER.contains(&token.text) || ")]}..".contains(token.text) && token.text != ".");
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        after_operand = token.text.ends_with(|last: char| last.is_alphanumeric() || "_)]}".contains(last));
        is_end
    };
    tokens.iter().position(ends).unwrap_or(tokens.len())
}

/// A gap in the place of each `%d`, `%s` or the like.
fn with_gaps(format: &str, gap: &mut impl FnMut() -> String) -> String {
    let (mut text, mut rest) = (String::new(), format);
    while let Some((plain, directive)) = rest.split_once('%') {
        let mut after = directive.trim_start_matches(|c: char| c.is_ascii_digit() || "-+ #.".contains(c)).chars();
        text += plain;
        text += &if after.next() == Some('%') { "%".into() } else { gap() };
        rest = after.as_str();
    }
    text + rest
}
