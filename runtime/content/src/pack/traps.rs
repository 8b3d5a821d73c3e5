//! Turns the YAML parser's complaints into the mistakes that people actually make.

use std::ops::Range;
use std::sync::Arc;

use granit_parser::{ErrorKind, ScanError};

use crate::diagnostic::{Code, Diagnostic, Source, Span};
use crate::limits::NESTING;

/// The `#cc7722` that `text` starts with. A real comment has a space after its `#`.
pub(super) fn hash_word(text: &str) -> Option<&str> {
    let length = text.strip_prefix('#')?.bytes().take_while(u8::is_ascii_alphanumeric).count();
    (length > 0).then(|| &text[..=length])
}

pub(super) fn hash_help(word: &str) -> String {
    format!("`#` starts a comment in YAML, so put the value in quotes: \"{word}\"")
}

/// The unquoted values of a line, each with where it starts.
fn values(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let code = line.find(" # ").unwrap_or(line.len());
    let starts =
        line[..code].match_indices([':', '[', ',']).map(|(at, _)| line.len() - line[at + 1..].trim_start().len());
    starts.filter(move |&at| line[..at].matches('"').count().is_multiple_of(2)).map(|at| (at, &line[at..])).take(200)
}

/// A known trap on a line: its bytes, what is wrong, and the cure.
fn trap_in(line: &str, is_in_brackets: bool) -> Option<(Range<usize>, String, String)> {
    let indentation = &line[..line.len() - line.trim_start().len()];
    if let Some(tab) = indentation.find('\t').filter(|_| !is_in_brackets) {
        return Some((
            tab..tab + 1,
            "this line is indented with a tab".into(),
            "YAML indents with spaces only: replace the tab with spaces".into(),
        ));
    }
    if let Some((at, odd)) = indentation.char_indices().find(|(_, c)| !c.is_ascii()) {
        let help = "it probably came from a web page or a word processor: type the indentation again";
        return Some((at..at + odd.len_utf8(), "this line is indented with a non-breaking space".into(), help.into()));
    }
    if let Some(at) = line.find(":\u{a0}") {
        let help = "it probably came from a web page or a word processor: type the space again";
        return Some((at + 1..at + 3, "the space after this colon is a non-breaking one".into(), help.into()));
    }
    values(line).find_map(|(at, rest)| {
        if let Some(word) = hash_word(rest).filter(|_| is_in_brackets) {
            return Some((
                at..at + word.len(),
                format!("YAML reads `{word}` and the rest of its line as a comment"),
                hash_help(word),
            ));
        }
        let value = rest.split([',', '}', ']', '#']).next()?.trim_end();
        let meaning = match value.as_bytes() {
            [b'>', b'=' | b'0'..=b'9' | b' ', ..] => "the start of a block of text",
            [b'*'] | [b'*', b' ' | b'.', ..] => "the start of an alias",
            [b'@' | b'`' | b'%', ..] => "a reserved sign",
            _ => return None,
        };
        Some((
            at..at + value.len(),
            format!("YAML reads the `{}` of `{value}` as {meaning}", &value[..1]),
            format!("put the value in quotes: \"{value}\""),
        ))
    })
}

/// Words a parse error. `bracket` is the innermost `[` or `{` that was still open.
pub(super) fn explain(source: &Arc<Source>, error: &ScanError, bracket: Option<Span>) -> Diagnostic {
    let offset = error.marker().byte_offset().unwrap_or(0);
    let problem =
        |range: Range<usize>, message: &str| Diagnostic::error(Code::Syntax, message).at(source.place(Span::of(range)));
    let here = offset..offset + 1;
    let text = source.text();
    let line = source.line_of(offset);
    let bracket =
        bracket.map(|span| span.start as usize).or_else(|| unclosed_bracket(text, source.line_range(line).end));

    // A tab that follows a value is blamed on the value's line.
    let tabbed = (line..line + 100).filter(|_| matches!(error.kind(), ErrorKind::TabInPlainScalar));
    for line in bracket.map(|at| source.line_of(at)).into_iter().chain([line]).chain(tabbed) {
        let range = source.line_range(line);
        if let Some((marked, message, help)) = trap_in(&text[range.clone()], bracket.is_some_and(|at| at < range.end)) {
            return problem(range.start + marked.start..range.start + marked.end, &message).help(help);
        }
    }
    let line_text = &text[source.line_range(line)];
    match (error.kind(), bracket) {
        (ErrorKind::RecursionLimitExceeded, _) => Diagnostic {
            code: Code::Limit,
            ..problem(here, &format!("this is nested deeper than the limit of {NESTING}"))
        },
        _ if line_text.starts_with("<<<<<<<") || text.contains("\n>>>>>>> ") => {
            let at = text.find("<<<<<<<").unwrap_or(offset);
            problem(at..at + 7, "this file holds an unfinished merge")
                .help("keep one version, and delete the lines of `<`, `=` and `>`")
        }
        (ErrorKind::UnknownAnchor, _) => problem(here, "YAML reads `*` as an alias, and no anchor has this name")
            .help("if it is text, put it in quotes"),
        (ErrorKind::UnclosedQuotedScalar | ErrorKind::InvalidQuotedScalarIndent, _) => {
            problem(here, "a quote is never closed").help("end the text with the same kind of quote that starts it")
        }
        (ErrorKind::UnknownQuotedScalarEscape, _) => problem(here, "inside double quotes a `\\` starts an escape")
            .help("use `/` in paths, or single quotes round the text"),
        (_, Some(at)) if unclosed_bracket(text, text.len()).is_some() => {
            let (open, close) = if text[at..].starts_with('[') { ('[', ']') } else { ('{', '}') };
            problem(at..at + 1, &format!("this `{open}` is never closed"))
                .help(format!("add `{close}` after its last item"))
        }
        (_, Some(_)) => problem(here, "the items between these brackets run together")
            .help("put a comma between items, and quotes round text that holds `:`, `,` or a bracket"),
        (ErrorKind::MappingValueNotAllowed, _)
            if line_text.contains(": ")
                && line_text.split(" #").next().is_some_and(|code| code.trim_end().ends_with(':')) =>
        {
            problem(here, "this line has two keys")
                .help("write `pack:id` without a space, and a key inside another on a line of its own")
        }
        (ErrorKind::MappingValueNotAllowed, _) if line_text.matches(": ").count() > 1 => {
            problem(here, "YAML reads this `:` as the start of another map").help("put text that holds `: ` in quotes")
        }
        (ErrorKind::MappingValueNotAllowed | ErrorKind::SimpleKeyExpected | ErrorKind::CommentInterceptedScalar, _) => {
            match keyless_line(source, line, error.kind()) {
                Some(place) => Diagnostic::error(Code::Syntax, "this line is not a `key: value`")
                    .at(place)
                    .help("put a colon and a space after the key"),
                None => problem(here, "this line is indented further than the one above, which already has a value")
                    .help("line it up with its neighbours"),
            }
        }
        (
            ErrorKind::ExpectedBlockMappingKey | ErrorKind::ExpectedBlockSequenceEntry | ErrorKind::InvalidIndentation,
            _,
        ) => problem(here, "this does not line up with what is above it")
            .help("keys of one map, and the `-` of one list, start in the same column"),
        _ => problem(here, &format!("this is not valid YAML: {}", error.info())),
    }
}

/// The line at or just before the error that lacks its `: `.
fn keyless_line(source: &Arc<Source>, line: usize, kind: &ErrorKind) -> Option<crate::diagnostic::Place> {
    let text = |line: usize| source.text()[source.line_range(line)].split(" #").next().unwrap_or("").trim();
    let is_keyless =
        |line: &usize| !text(*line).contains(": ") && !text(*line).ends_with(':') && !text(*line).starts_with('-');
    let written = (1..=line).rev().filter(|&line| !text(line).is_empty() && !text(line).starts_with('#'));
    let found = written.take(2).find(is_keyless).or(matches!(kind, ErrorKind::SimpleKeyExpected).then_some(line));
    found.map(|line| source.place_of_line(line))
}

/// The innermost bracket before `end` that opens a value and is not closed by its own kind.
fn unclosed_bracket(text: &str, end: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut open: Vec<usize> = Vec::new();
    let (mut at, mut last) = (0, b'\n');
    while at < end {
        let byte = bytes[at];
        let starts_value = matches!(last, b'\n' | b':' | b',' | b'[' | b'{' | b'-');
        let skip_to = |stop: u8| {
            bytes[at + 1..].iter().position(|&b| b == stop || b == b'\n').map_or(end, |length| at + 1 + length)
        };
        match byte {
            b'#' if at == 0 || bytes[at - 1].is_ascii_whitespace() => at = skip_to(b'\n') - 1,
            b'"' | b'\'' if starts_value => at = skip_to(byte),
            b'[' | b'{' if starts_value => open.push(at),
            b']' | b'}' => match open.pop() {
                Some(opener) if bytes[opener] + 2 != byte => return Some(opener),
                _ => {}
            },
            _ => {}
        }
        if byte != b' ' {
            last = byte;
        }
        at += 1;
    }
    open.pop()
}
