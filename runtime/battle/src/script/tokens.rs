//! Just enough of Lua's grammar to tell code from comments and strings.

use content::diagnostic::Span;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn span(&self) -> Span {
        Span::of(self.start..self.start + self.text.len())
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
    }

    /// What a short string without escapes says.
    pub fn string(&self) -> Option<&str> {
        ["\"", "'"]
            .iter()
            .find_map(|quote| self.text.strip_prefix(quote)?.strip_suffix(quote))
            .filter(|text| !text.contains('\\'))
    }
}

/// The words, strings and signs of source that Lua has already accepted.
pub fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let rest = &source[at..];
            let (first, start) = (rest.chars().next()?, at);
            let comment = rest.strip_prefix("--");
            at += match (comment, first) {
                (Some(text), _) => {
                    2 + long_bracket(text).unwrap_or_else(|| text.find(['\n', '\r']).unwrap_or(text.len()))
                }
                (_, '"' | '\'') => short_string(rest),
                (_, '[') => long_bracket(rest).unwrap_or(1),
                (_, '.') => rest.bytes().take(3).take_while(|&b| b == b'.').count(),
                _ => rest.bytes().take_while(|b| b.is_ascii_alphanumeric() || *b == b'_').count().max(first.len_utf8()),
            };
            if comment.is_none() && !first.is_whitespace() {
                return Some(Token { text: &source[start..at], start });
            }
        }
    })
}

fn long_bracket(text: &str) -> Option<usize> {
    let level = text.strip_prefix('[')?.bytes().take_while(|&b| b == b'=').count();
    text[level + 1..].strip_prefix('[')?;
    let close = format!("]{}]", "=".repeat(level));
    Some(text.find(&close).map_or(text.len(), |end| end + close.len()))
}

fn short_string(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() && bytes[at] != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    (at + 1).min(bytes.len())
}

/// A member that a script names outright, so that `check` can know it is misspelt.
#[derive(Debug)]
pub struct Mention {
    /// `self.params`, `self.state`, `battle`, or `function` for one that is being defined.
    pub holder: &'static str,
    pub member: String,
    pub span: Span,
}

pub fn mentions(tokens: &[Token<'_>]) -> Vec<Mention> {
    let mut found = Vec::new();
    for (index, token) in
        tokens.iter().enumerate().filter(|(_, token)| matches!(token.text, "self" | "battle" | "function"))
    {
        if index > 0 && matches!(tokens[index - 1].text, "." | ":") {
            continue;
        }
        let texts: Vec<&str> = tokens[index + 1..].iter().take(3).map(|token| token.text).collect();
        let (holder, distance) = match (token.text, texts.as_slice()) {
            ("self", [".", "params", "."]) => ("self.params", 4),
            ("self", [".", "state", "."]) => ("self.state", 4),
            ("battle", ["." | ":", ..]) => ("battle", 2),
            ("function", [_, "." | ":", _]) => ("function", 3),
            _ => continue,
        };
        let member = tokens.get(index + distance).filter(|member| member.is_word());
        found.extend(member.map(|member| Mention { holder, member: member.text.to_owned(), span: member.span() }));
    }
    found
}
