//! Tells the parts of YAML and Lua apart, a line at a time, so that only the lines in sight cost anything.

use std::ops::Range;

use super::buffer::is_word;

pub const LUA_KEYWORDS: [&str; 19] = [
    "and", "break", "do", "else", "elseif", "end", "for", "function", "goto", "if", "in", "local", "not", "or",
    "repeat", "return", "then", "until", "while",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Yaml,
    Lua,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Plain,
    Comment,
    /// A key in YAML, or what is called in Lua.
    Name,
    /// In YAML, an operator, anchor or alias.
    Keyword,
    Text,
    Constant,
}

/// What one line leaves open for the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Carry {
    #[default]
    Nothing,
    /// Lua's long brackets, with so many `=`.
    Brackets(usize, Token),
    /// YAML's `|` or `>`, on a line indented so far.
    Block(usize),
}

impl Language {
    pub fn of_file(name: &str) -> Self {
        if name.to_ascii_lowercase().ends_with(".lua") { Self::Lua } else { Self::Yaml }
    }

    /// Hands `part` every part of the line in order, and gives what the line leaves open.
    pub fn scan(self, line: &str, mut carry: Carry, mut part: impl FnMut(Range<usize>, Token)) -> Carry {
        let margin = line.len() - line.trim_start().len();
        if let Carry::Block(outer) = carry {
            if margin > outer || margin == line.len() {
                part(0..line.len(), Token::Text);
                return carry;
            }
            carry = Carry::Nothing;
        }
        let mut at = 0;
        while let Some(rest) = line.get(at..).filter(|rest| !rest.is_empty()) {
            let (length, token) = match self {
                Self::Yaml => yaml(rest, margin, &mut carry),
                Self::Lua => lua(rest, &mut carry),
            };
            let end = at + rest.ceil_char_boundary(length.max(1));
            part(at..end, token);
            at = end;
        }
        carry
    }
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(belongs).len()
}

/// The length of the quoted text that `rest` starts with.
fn quoted(rest: &str, quote: char, has_escapes: bool) -> usize {
    let mut is_escaped = false;
    let mut closes = |letter: char| {
        let closes = letter == quote && !is_escaped;
        is_escaped = has_escapes && letter == '\\' && !is_escaped;
        closes
    };
    rest.char_indices().skip(1).find(|&(_, letter)| closes(letter)).map_or(rest.len(), |(at, _)| at + 1)
}

fn yaml(rest: &str, margin: usize, carry: &mut Carry) -> (usize, Token) {
    let is_key = |length: usize| {
        let after = rest.get(length..).and_then(|after| after.strip_prefix(':'));
        after.is_some_and(|after| after.is_empty() || after.starts_with(' '))
    };
    match rest.chars().next().unwrap_or(' ') {
        '#' => (rest.len(), Token::Comment),
        ' ' | '\t' | '{' | '}' | '[' | ']' | ',' | ':' => (1, Token::Plain),
        '-' if rest.starts_with("- ") => (2, Token::Plain),
        '&' | '*' | '$' => (run(rest, |c| !" ,:]}".contains(c)), Token::Keyword),
        '|' | '>' if run(rest, |c| "|>+-".contains(c)) == run(rest, |c| c != ' ') => {
            *carry = Carry::Block(margin);
            (run(rest, |c| c != ' '), Token::Keyword)
        }
        quote @ ('"' | '\'') => {
            let length = quoted(rest, quote, quote == '"');
            (length, if is_key(length) { Token::Name } else { Token::Text })
        }
        _ => {
            let ends = |&(at, letter): &(usize, char)| {
                ",]}".contains(letter) || is_key(at) || rest.get(at..).is_some_and(|after| after.starts_with(" #"))
            };
            let length = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
            let word = rest.get(..length).unwrap_or_default().trim_end();
            match word {
                _ if is_key(length) => (length, Token::Name),
                "true" | "false" | "null" => (length, Token::Constant),
                _ if word.parse::<f64>().is_ok_and(f64::is_finite) => (length, Token::Constant),
                _ => (length, Token::Plain),
            }
        }
    }
}

/// The `=`s of the long bracket that `text` starts with.
fn opening_bracket(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('[')?;
    inside.trim_start_matches('=').starts_with('[').then(|| run(inside, |c| c == '='))
}

fn lua(rest: &str, carry: &mut Carry) -> (usize, Token) {
    if let Carry::Brackets(level, token) = *carry {
        let Some(at) = rest.find(&format!("]{}]", "=".repeat(level))) else { return (rest.len(), token) };
        *carry = Carry::Nothing;
        return (at + level + 2, token);
    }
    let (opener, token) = rest.strip_prefix("--").map_or((rest, Token::Text), |after| (after, Token::Comment));
    if let Some(level) = opening_bracket(opener) {
        *carry = Carry::Brackets(level, token);
        return (rest.len() - opener.len() + level + 2, token);
    }
    match rest.chars().next().unwrap_or(' ') {
        _ if token == Token::Comment => (rest.len(), token),
        quote @ ('"' | '\'') => (quoted(rest, quote, true), Token::Text),
        '0'..='9' => (run(rest, |c| is_word(c) || c == '.'), Token::Constant),
        first if is_word(first) => match rest.split_at(run(rest, is_word)) {
            (word @ ("true" | "false" | "nil"), _) => (word.len(), Token::Constant),
            (word, _) if LUA_KEYWORDS.contains(&word) => (word.len(), Token::Keyword),
            (word, after) if after.starts_with('(') => (word.len(), Token::Name),
            (word, _) => (word.len(), Token::Plain),
        },
        _ => (1, Token::Plain),
    }
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::*;

    fn parts(language: Language, text: &str) -> Vec<(&str, Token)> {
        let mut parts = Vec::new();
        text.lines().fold(Carry::Nothing, |carry, line| {
            language.scan(line, carry, |range, token| parts.extend((token != Plain).then(|| (&line[range], token))))
        });
        parts
    }

    #[test]
    fn yaml_keys_may_be_qualified_and_a_quoted_hash_is_no_comment() {
        let text = "a:b: {c: \"#fff\", d: {$add: 1}} # é\ne: |\n  f: 2\ng: h";
        let wanted = [
            ("a:b", Name),
            ("c", Name),
            ("\"#fff\"", Text),
            ("d", Name),
            ("$add", Keyword),
            ("1", Constant),
            ("# é", Comment),
            ("e", Name),
            ("|", Keyword),
            ("  f: 2", Text),
            ("g", Name),
        ];
        assert_eq!(parts(Language::Yaml, text), wanted);
    }

    #[test]
    fn a_long_lua_comment_runs_to_its_own_bracket() {
        let wanted =
            [("--[=[", Comment), (" ]]", Comment), ("]=]", Comment), ("if", Keyword), ("f", Name), ("'\\''", Text)];
        assert_eq!(parts(Language::Lua, "--[=[ ]]\n]=] if f('\\'')"), wanted);
    }
}
