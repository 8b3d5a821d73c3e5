//! What is added to a script's source before it runs. No line moves, and the script means what it did.

use std::collections::{BTreeMap, BTreeSet};

use super::accesses::{Access, Finding};
use super::tokens::Token;

/// How each name that is added begins. A script cannot use one.
pub const RESERVED: &str = "__sandbox_";
/// Is given each new table, so that those which a file makes as it loads can be made read-only.
pub const NOTE: &str = "__sandbox_note";
/// Stands between the two sides of a `^`, which brings them to our own function.
pub const POWER: &str = "__sandbox_power";
/// Makes a mark for a local that inner functions assign. Each of those holds the mark, so the local can change for
/// exactly as long as the mark lasts.
pub const MARK: &str = "__sandbox_mark";

/// The words after which a value starts.
const LEAD_INS: [&str; 9] = ["and", "or", "not", "return", "in", "if", "elseif", "while", "until"];

/// The marks are numbered by the place of the local's first assignment among `outer_writes`.
pub fn rewritten(source: &str, tokens: &[Token<'_>], outer_writes: &[Finding]) -> String {
    let mut openings = openings(outer_writes);
    let mut text = openings.remove(&0).unwrap_or_default();
    let text_at = |place: usize| tokens.get(place).map_or("", |token| token.text);
    // For each open `{`, whether it is the argument of a call.
    let mut tables = Vec::new();
    let (mut copied, mut functions, mut opening) = (0, 0, None);
    for (place, token) in tokens.iter().enumerate() {
        let added = match token.text {
            "{" => {
                tables.push(place > 0 && can_be_called(&tokens[place - 1]));
                format!("({NOTE}{{")
            }
            // A table cannot be called, so a `(` after one starts a statement. After our `)`, it would not.
            "}" if tables.pop() == Some(false) && text_at(place + 1) == "(" => "});".into(),
            "}" => "})".into(),
            // Lua squares by multiplying, which is exact and quick.
            "^" if text_at(place + 1) == "2" && !matches!(text_at(place + 2), "." | "^") => continue,
            "^" => format!("^{POWER}^"),
            "function" => {
                functions += 1;
                opening = openings.remove(&functions);
                continue;
            }
            ")" if let Some(opening) = opening.take() => format!("){opening}"),
            _ => continue,
        };
        text.extend([&source[copied..token.start], &added]);
        copied = token.start + 1;
    }
    text + &source[copied..]
}

/// Whether a `{` after this token is a call's argument.
fn can_be_called(token: &Token<'_>) -> bool {
    token.text.ends_with([')', ']', '}', '"', '\'']) || token.is_word() && !LEAD_INS.contains(&token.text)
}

/// By a function's number, the statements that go before its own.
fn openings(outer_writes: &[Finding]) -> BTreeMap<usize, String> {
    let (mut marks, mut held, mut openings) = (BTreeMap::new(), BTreeSet::new(), BTreeMap::<_, String>::new());
    for (place, write) in outer_writes.iter().enumerate() {
        let Access::WritesOuter { owner, writer } = write.access else { continue };
        let mark = *marks.entry((owner, &write.name)).or_insert(place);
        if mark == place {
            *openings.entry(owner).or_default() += &format!("local {MARK}{mark} = {MARK}({mark});");
        }
        if held.insert((writer, mark)) {
            *openings.entry(writer).or_default() += &format!("do local _ = {MARK}{mark} end;");
        }
    }
    openings
}
