//! Reads gettext's PO files, keeping every comment and the place of every entry.

use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic, Outcome, Source, Span};
use encoding_rs::{Encoding, UTF_8};

use super::po::{PoEntry, PoFile};

const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// In bytes. A whole file may be one line.
const LONGEST_SPAN: usize = 200;
const UNQUOTED: &str = "the text must be between straight double quotes";

/// The last keyword of the entry in hand.
#[derive(Clone, Copy, Default, PartialEq)]
enum Keyword {
    #[default]
    Comments,
    Context,
    Id,
    PluralId,
    Form,
}

/// Keywords and quoted texts may be spread over lines in any way.
#[derive(Default)]
struct PoReader<'a> {
    whole: &'a str,
    rest: &'a str,
    messages: Vec<PoEntry>,
    message: PoEntry,
    part: Keyword,
    /// Whether the line in hand has had `#~`.
    is_retired: bool,
    /// Whether it has had a quoted text.
    is_after_text: bool,
    /// Where the last keyword or quoted text starts.
    start: usize,
    /// The header's, which escaped bytes are in.
    charset: Option<&'static Encoding>,
}

impl PoReader<'_> {
    fn offset(&self) -> usize {
        self.whole.len() - self.rest.len()
    }

    /// From the last keyword or quoted text to the end of its line.
    fn span(&self) -> Span {
        let line = &self.whole[self.start..self.whole.floor_char_boundary(self.start + LONGEST_SPAN)];
        let line = line.split(LINE_ENDS).next().unwrap_or_default();
        Span::of(self.start..self.start + line.trim_end().len())
    }

    fn takes(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &str {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.find(|letter| !is_wanted(letter)).unwrap_or(self.rest.len()));
        taken
    }

    /// A backslash at the end of a line joins the next line to it.
    fn takes_joint(&mut self) -> bool {
        self.takes("\\\r\n") || self.takes("\\\n")
    }

    /// Passes over spaces, line ends and the marks of retired entries.
    fn skip(&mut self) {
        loop {
            if self.take_while(char::is_whitespace).contains(LINE_ENDS) {
                (self.is_retired, self.is_after_text) = (false, false);
            }
            if !self.rest.starts_with("#~|") && self.takes("#~") {
                self.is_retired = true;
            } else if !self.takes_joint() {
                return;
            }
        }
    }

    fn read(&mut self) -> Result<(), String> {
        self.skip();
        while !self.rest.is_empty() {
            if self.rest.starts_with('#') {
                self.comment();
            } else {
                self.statement()?;
            }
            self.skip();
        }
        self.finish_message();
        Ok(())
    }

    fn finish_message(&mut self) {
        if self.part == Keyword::Form {
            if self.message.is_header() {
                let declared = self.message.header_field("Content-Type").and_then(|kind| kind.split_once("charset="));
                self.charset = declared.and_then(|(_, label)| Encoding::for_label(label.as_bytes()));
            }
            self.messages.push(std::mem::take(&mut self.message));
            self.part = Keyword::Comments;
        }
    }

    fn comment(&mut self) {
        let line = self.take_while(|letter| !LINE_ENDS.contains(&letter)).trim_end().to_owned();
        if !self.is_after_text {
            self.finish_message();
        }
        let message = &mut self.message;
        match line.split_at_checked(2) {
            Some(("#.", note)) => message.notes.push(note.trim().into()),
            Some(("#," | "#!", flags)) => message.flags.extend(flags.split(',').map(|flag| flag.trim().into())),
            Some(("#|" | "#~", earlier)) => message.earlier.push(earlier.trim_start_matches('|').into()),
            _ => message.remarks.push(line),
        }
    }

    fn statement(&mut self) -> Result<(), String> {
        self.start = self.offset();
        let mut keyword = self.take_while(|letter| letter.is_ascii_alphanumeric() || letter == '_').to_owned();
        if keyword == "msgstr" && self.rest.trim_start().starts_with('[') {
            let index = self.take_while(|sign| sign.is_whitespace() || sign.is_ascii_digit() || "[]".contains(sign));
            let index = index.trim().strip_prefix('[').and_then(|index| index.strip_suffix(']'));
            let is_next = index.and_then(|index| index.trim().parse().ok()) == Some(self.message.forms.len());
            keyword += if is_next { "[next]" } else { "[other]" };
        }
        if matches!(&*keyword, "msgctxt" | "msgid" | "domain") {
            self.finish_message();
        }
        self.part = match (&*keyword, self.part) {
            ("", part) if part != Keyword::Comments && !self.is_after_text => part,
            ("domain", Keyword::Comments) => Keyword::Comments,
            ("msgctxt", Keyword::Comments) => Keyword::Context,
            ("msgid", Keyword::Comments | Keyword::Context) => Keyword::Id,
            ("msgid_plural", Keyword::Id) => Keyword::PluralId,
            ("msgstr", Keyword::Id) => Keyword::Form,
            ("msgstr[next]", Keyword::PluralId | Keyword::Form) if self.message.plural_id.is_some() => Keyword::Form,
            _ if self.is_after_text => return Err("a quote inside a text must be written `\\\"`".into()),
            _ => return Err(format!("{} should come here", self.expected())),
        };
        if keyword == "msgid" {
            (self.message.span, self.message.is_retired) = (self.span(), self.is_retired);
        }
        let (text, message) = (self.text()?, &mut self.message);
        match self.part {
            Keyword::Comments => message.remarks.push(format!("domain \"{text}\"")),
            Keyword::Context => message.context.get_or_insert_default().push_str(&text),
            Keyword::Id => message.id.push_str(&text),
            Keyword::PluralId => message.plural_id.get_or_insert_default().push_str(&text),
            Keyword::Form => match message.forms.last_mut().filter(|_| keyword.is_empty()) {
                Some(form) => form.push_str(&text),
                None => message.forms.push(text),
            },
        }
        Ok(())
    }

    fn expected(&self) -> &'static str {
        match self.part {
            Keyword::Id => "`msgstr`",
            Keyword::PluralId => "`msgstr[0]`",
            Keyword::Form if self.message.plural_id.is_some() => "the next plural form, or a new `msgid`,",
            Keyword::Comments | Keyword::Context | Keyword::Form => "`msgid`",
        }
    }

    /// One or more quoted texts, joined.
    fn text(&mut self) -> Result<String, String> {
        let (mut text, mut escaped) = (String::new(), Vec::new());
        self.skip();
        if !self.rest.starts_with('"') {
            return Err(UNQUOTED.into());
        }
        while self.takes("\"") {
            self.start = self.offset() - 1;
            while !self.takes("\"") {
                if self.takes_joint() {
                    continue;
                } else if self.takes("\\") {
                    escaped.push(self.escape().ok_or("a backslash inside a text must be written `\\\\`")?);
                    continue;
                }
                text += &self.decode(&std::mem::take(&mut escaped));
                match self.take_while(|letter| !"\"\\\n\r".contains(letter)) {
                    "" => return Err("this text has no closing quote".into()),
                    plain => text += plain,
                }
            }
            self.is_after_text = true;
            self.skip();
        }
        Ok(text + &self.decode(&escaped))
    }

    /// The byte that follows a backslash, as C writes it.
    fn escape(&mut self) -> Option<u8> {
        let (radix, most) = if self.takes("x") { (16, usize::MAX) } else { (8, 3) };
        let digits = self.rest.chars().take(most).map_while(|digit| digit.to_digit(radix));
        let (length, value) = digits.fold((0, 0), |(length, value), digit| (length + 1, (value * radix + digit) % 256));
        let (length, byte) = match (length, radix) {
            (0, 8) => (1, b"\n\t\r\x07\x08\x0c\x0b\"\\'"["ntrabfv\"\\'".find(self.rest.chars().next()?)?]),
            (0, _) => return None,
            _ => (length, value as u8),
        };
        self.rest = &self.rest[length..];
        Some(byte)
    }

    fn decode(&self, bytes: &[u8]) -> String {
        let charset = self.charset.filter(|_| str::from_utf8(bytes).is_err()).unwrap_or(UTF_8);
        charset.decode_without_bom_handling(bytes).0.into()
    }
}

pub fn parse(source: &Arc<Source>) -> Outcome<PoFile> {
    let fault = |span: Span, cause: String| {
        Diagnostic::error(Code::Syntax, cause)
            .at(source.place(span))
            .help("an entry is a line `msgid \"the text\"`, then a line `msgstr \"its translation\"`")
    };
    let mut reader = PoReader { whole: source.text(), rest: source.text(), ..PoReader::default() };
    reader.read().map_err(|cause| fault(reader.span(), cause))?;
    match reader.part {
        Keyword::Comments => Ok(PoFile { messages: reader.messages, closing: reader.message }),
        _ => fault(reader.span(), format!("the file ends where {} should come", reader.expected())).fail(),
    }
}
