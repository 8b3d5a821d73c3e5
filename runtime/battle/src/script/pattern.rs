//! Lua's string patterns, matched here because Lua's own matcher cannot be stopped.

use super::Fault;

/// As Lua's own limits.
const MOST_CAPTURES: usize = 32;
const MOST_DEPTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Capture {
    Open(usize),
    Text(usize, usize),
    Position(usize),
}

pub enum MatchError {
    OutOfSteps,
    Malformed(Fault),
}

type Matched = Result<Option<usize>, MatchError>;

/// The message is Lua's own, which a script may look for.
fn malformed<T>(message: &str) -> Result<T, MatchError> {
    let help = "in a pattern, put `%` before any of `^$()%.[]*+-?` that stands for itself";
    Err(MatchError::Malformed(Fault::error(message).help(help)))
}

pub struct Matcher<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    pub captures: Vec<Capture>,
    pub steps: u64,
    most_steps: u64,
    depth: usize,
}

fn in_class(byte: u8, class: u8) -> bool {
    let is_in = match class.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => byte.is_ascii_whitespace() || byte == 0x0B,
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return class == byte,
    };
    is_in != class.is_ascii_uppercase()
}

/// `set` is what follows the `[`, with the `]`.
fn in_set(byte: u8, set: &[u8]) -> bool {
    let (mut rest, is_wanted) = set.strip_prefix(b"^").map_or((set, true), |rest| (rest, false));
    loop {
        let is_in;
        (is_in, rest) = match rest {
            [] | [_] => return !is_wanted,
            [b'%', class, rest @ ..] => (in_class(byte, *class), rest),
            [low, b'-', high, rest @ ..] if !rest.is_empty() => ((*low..=*high).contains(&byte), rest),
            [only, rest @ ..] => (*only == byte, rest),
        };
        if is_in {
            return is_wanted;
        }
    }
}

impl<'a> Matcher<'a> {
    pub fn new(text: &'a [u8], pattern: &'a [u8], most_steps: u64) -> Self {
        Self { text, pattern, captures: Vec::new(), steps: 0, most_steps, depth: 0 }
    }

    /// The first match at or after `from` that does not end at `not_ending`: its start and end.
    pub fn search(
        &mut self,
        from: usize,
        is_plain: bool,
        is_anchored: bool,
        not_ending: Option<usize>,
    ) -> Result<Option<(usize, usize)>, MatchError> {
        for start in (from..=self.text.len()).take(if is_anchored { 1 } else { usize::MAX }) {
            self.captures.clear();
            let end = if is_plain { self.literal(start, self.pattern)? } else { self.sequence(start, 0)? };
            if let Some(end) = end.filter(|&end| Some(end) != not_ending) {
                let is_closed = self.captures.iter().all(|capture| !matches!(capture, Capture::Open(_)));
                return if is_closed { Ok(Some((start, end))) } else { malformed("unfinished capture") };
            }
        }
        Ok(None)
    }

    fn count(&mut self, steps: usize) -> Result<(), MatchError> {
        self.steps += steps as u64;
        if self.steps > self.most_steps { Err(MatchError::OutOfSteps) } else { Ok(()) }
    }

    fn literal(&mut self, at: usize, wanted: &[u8]) -> Matched {
        let same = self.text[at..].iter().zip(wanted).take_while(|(a, b)| a == b).count();
        self.count(1 + same / 8)?;
        Ok((same == wanted.len()).then_some(at + same))
    }

    /// Where the single-character item at `p` ends.
    fn item_end(&mut self, p: usize) -> Result<usize, MatchError> {
        match self.pattern[p] {
            b'%' if p + 1 == self.pattern.len() => malformed("malformed pattern (ends with '%')"),
            b'%' => Ok(p + 2),
            b'[' => {
                let mut at = p + 1 + usize::from(self.pattern.get(p + 1) == Some(&b'^'));
                while let Some(&byte) = self.pattern.get(at) {
                    at += if byte == b'%' { 2 } else { 1 };
                    if self.pattern.get(at) == Some(&b']') {
                        self.count(at - p)?;
                        return Ok(at + 1);
                    }
                }
                malformed("malformed pattern (missing ']')")
            }
            _ => Ok(p + 1),
        }
    }

    fn fits(&mut self, at: usize, p: usize, end: usize) -> Result<bool, MatchError> {
        self.count(end - p)?;
        Ok(self.text.get(at).is_some_and(|&byte| match self.pattern[p] {
            b'.' => true,
            b'%' => in_class(byte, self.pattern[p + 1]),
            b'[' => in_set(byte, &self.pattern[p + 1..end]),
            literal => literal == byte,
        }))
    }

    /// Matches the pattern from `p` on, against the text from `at` on.
    fn sequence(&mut self, at: usize, p: usize) -> Matched {
        if self.depth == MOST_DEPTH {
            return malformed("pattern too complex");
        }
        self.depth += 1;
        let matched = self.items(at, p);
        self.depth -= 1;
        matched
    }

    fn items(&mut self, mut at: usize, mut p: usize) -> Matched {
        loop {
            self.count(1)?;
            let next;
            (next, p) = match self.pattern[p..] {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.text.len()).then_some(at)),
                [b'(', b')', ..] => return self.open(Capture::Position(at), at, p + 2),
                [b'(', ..] => return self.open(Capture::Open(at), at, p + 1),
                [b')', ..] => return self.close(at, p + 1),
                [b'%', b'b', open, close, ..] => (self.balanced(at, open, close)?, p + 4),
                [b'%', b'b', ..] => return malformed("malformed pattern (missing arguments to '%b')"),
                [b'%', b'f', b'[', ..] => {
                    let end = self.item_end(p + 2)?;
                    let is_in = |at: Option<usize>| {
                        in_set(at.and_then(|at| self.text.get(at)).copied().unwrap_or(0), &self.pattern[p + 3..end])
                    };
                    ((!is_in(at.checked_sub(1)) && is_in(Some(at))).then_some(at), end)
                }
                [b'%', b'f', ..] => return malformed("missing '[' after '%f' in pattern"),
                [b'%', digit @ b'0'..=b'9', ..] => {
                    match self.captures.get(usize::from(digit).wrapping_sub(b'1'.into())) {
                        Some(&Capture::Text(start, end)) => (self.literal(at, &self.text[start..end])?, p + 2),
                        Some(Capture::Position(_)) => return Ok(None),
                        _ => return malformed(&format!("invalid capture index %{}", char::from(digit))),
                    }
                }
                _ => {
                    let end = self.item_end(p)?;
                    match (self.pattern.get(end), self.fits(at, p, end)?) {
                        (Some(b'?' | b'*' | b'-'), false) => (Some(at), end + 1),
                        (_, false) => return Ok(None),
                        (Some(b'?'), true) => match self.sequence(at + 1, end + 1)? {
                            None => (Some(at), end + 1),
                            matched => return Ok(matched),
                        },
                        (Some(b'+'), true) => return self.longest(at + 1, p, end),
                        (Some(b'*'), true) => return self.longest(at, p, end),
                        (Some(b'-'), true) => return self.shortest(at, p, end),
                        (_, true) => (Some(at + 1), end),
                    }
                }
            };
            let Some(next) = next else { return Ok(None) };
            at = next;
        }
    }

    /// Repeats the item from `p` to `end` as often as lets the rest match.
    fn longest(&mut self, at: usize, p: usize, end: usize) -> Matched {
        let mut furthest = at;
        while self.fits(furthest, p, end)? {
            furthest += 1;
        }
        (at..=furthest).rev().find_map(|at| self.sequence(at, end + 1).transpose()).transpose()
    }

    /// Repeats it as seldom.
    fn shortest(&mut self, mut at: usize, p: usize, end: usize) -> Matched {
        loop {
            let matched = self.sequence(at, end + 1)?;
            if matched.is_some() || !self.fits(at, p, end)? {
                return Ok(matched);
            }
            at += 1;
        }
    }

    fn open(&mut self, capture: Capture, at: usize, p: usize) -> Matched {
        if self.captures.len() == MOST_CAPTURES {
            return malformed("too many captures");
        }
        self.captures.push(capture);
        let matched = self.sequence(at, p)?;
        if matched.is_none() {
            self.captures.pop();
        }
        Ok(matched)
    }

    fn close(&mut self, at: usize, p: usize) -> Matched {
        let open =
            self.captures.iter().enumerate().rev().find_map(|(index, capture)| {
                if let Capture::Open(start) = *capture { Some((index, start)) } else { None }
            });
        let Some((index, start)) = open else { return malformed("invalid pattern capture") };
        self.captures[index] = Capture::Text(start, at);
        let matched = self.sequence(at, p)?;
        if matched.is_none() {
            self.captures[index] = Capture::Open(start);
        }
        Ok(matched)
    }

    fn balanced(&mut self, at: usize, open: u8, close: u8) -> Matched {
        let mut depth = usize::from(self.text.get(at) == Some(&open));
        let mut end = at + 1;
        while let Some(&byte) = self.text.get(end).filter(|_| depth > 0) {
            self.count(1)?;
            end += 1;
            depth = if byte == close { depth - 1 } else { depth + usize::from(byte == open) };
            if depth == 0 {
                return Ok(Some(end));
            }
        }
        Ok(None)
    }
}
