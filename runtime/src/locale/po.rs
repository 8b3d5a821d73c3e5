//! Reads and writes gettext's PO files, keeping the place of every entry.

use std::fmt::Write;
use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostic, Outcome, Source, Span};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    /// The translator's own remarks.
    pub remarks: Vec<String>,
    /// For the translator: what the text is.
    pub notes: Vec<String>,
    pub flags: Vec<String>,
    pub context: Option<String>,
    pub id: String,
    pub plural_id: Option<String>,
    /// The translation, or one for each plural form.
    pub forms: Vec<String>,
    /// Kept behind `#~`, in case its text comes back.
    pub is_retired: bool,
    /// Of its `msgid` line.
    pub span: Span,
}

const FUZZY: &str = "fuzzy";

impl Message {
    /// Whether it is a guess, which nobody has confirmed.
    pub fn is_fuzzy(&self) -> bool {
        self.flags.iter().any(|flag| flag == FUZZY)
    }

    pub fn mark_fuzzy(&mut self) {
        self.flags.extend((!self.is_fuzzy()).then(|| FUZZY.into()));
    }

    pub fn has_words(&self) -> bool {
        self.forms.iter().any(|form| !form.is_empty())
    }

    pub fn is_translated(&self) -> bool {
        self.has_words() && !self.is_fuzzy() && self.forms.iter().all(|form| !form.is_empty())
    }

    pub fn is_header(&self) -> bool {
        self.id.is_empty() && self.context.is_none()
    }

    /// A line of the header, such as `Plural-Forms`.
    pub fn header_field(&self, name: &str) -> Option<&str> {
        let fields = self.forms.first()?.lines().filter_map(|line| line.split_once(':'));
        fields.into_iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }
}

/// The keyword that a line of bare quoted text continues.
#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Comments,
    Context,
    Id,
    PluralId,
    Form,
}

#[derive(Default)]
struct Parser {
    messages: Vec<Message>,
    message: Message,
    part: Part,
}

impl Parser {
    fn finish_message(&mut self) {
        if self.part == Part::Form {
            self.messages.push(std::mem::take(&mut self.message));
            self.part = Part::Comments;
        }
    }

    fn comment(&mut self, comment: &str) {
        self.finish_message();
        match comment.split_at_checked(1) {
            Some((".", note)) => self.message.notes.push(note.trim().into()),
            Some((",", flags)) => self.message.flags.extend(flags.split(',').map(|flag| flag.trim().into())),
            Some((":" | "|" | "~", _)) => {}
            _ => self.message.remarks.push(comment.trim().into()),
        }
    }

    fn statement(&mut self, line: &str, span: Span) -> Result<(), String> {
        let (keyword, quoted) = line.split_at(line.find(['"', ' ', '\t']).unwrap_or(line.len()));
        if matches!(keyword, "msgctxt" | "msgid") {
            self.finish_message();
        }
        let is_next_form = keyword == format!("msgstr[{}]", self.message.forms.len());
        self.part = match (keyword, self.part) {
            ("", part) if part != Part::Comments => part,
            ("msgctxt", Part::Comments) => Part::Context,
            ("msgid", Part::Comments | Part::Context) => Part::Id,
            ("msgid_plural", Part::Id) => Part::PluralId,
            ("msgstr", Part::Id) => Part::Form,
            (_, Part::PluralId | Part::Form) if is_next_form && self.message.plural_id.is_some() => Part::Form,
            _ => return Err(format!("{} should come here", self.expected())),
        };
        let (text, message) = (unquote(quoted.trim())?, &mut self.message);
        match self.part {
            Part::Context => message.context.get_or_insert_default().push_str(&text),
            Part::PluralId => message.plural_id.get_or_insert_default().push_str(&text),
            Part::Form => match message.forms.last_mut().filter(|_| keyword.is_empty()) {
                Some(form) => form.push_str(&text),
                None => message.forms.push(text),
            },
            Part::Id | Part::Comments => {
                message.span = if keyword.is_empty() { message.span } else { span };
                message.id.push_str(&text);
            }
        }
        Ok(())
    }

    fn expected(&self) -> &'static str {
        match self.part {
            Part::Id => "`msgstr`",
            Part::PluralId => "`msgstr[0]`",
            Part::Form if self.message.plural_id.is_some() => "the next plural form, or a new `msgid`,",
            Part::Comments | Part::Context | Part::Form => "`msgid`",
        }
    }
}

fn unquote(quoted: &str) -> Result<String, String> {
    let mut letters = quoted.strip_prefix('"').ok_or("the text must be between straight double quotes")?.chars();
    let mut text = String::new();
    loop {
        text.push(match letters.next().ok_or("this text has no closing quote")? {
            '"' if letters.as_str().is_empty() => return Ok(text),
            '"' => return Err("a quote inside a text must be written `\\\"`".into()),
            '\\' => match letters.next() {
                Some('n') => '\n',
                Some('t') => '\t',
                Some('r') => '\r',
                Some(sign @ ('"' | '\\' | '\'')) => sign,
                _ => return Err("a backslash inside a text must be written `\\\\`".into()),
            },
            letter => letter,
        });
    }
}

/// The entries in their order, the header among them.
pub fn parse(source: &Arc<Source>) -> Outcome<Vec<Message>> {
    let fault = |span: Span, cause: String| {
        Diagnostic::error(Code::Syntax, cause)
            .at(source.place(span))
            .help("an entry is a line `msgid \"the text\"`, then a line `msgstr \"its translation\"`")
    };
    let (mut parser, mut start) = (Parser::default(), 0);
    for whole in source.text().split_inclusive(['\n', '\r']) {
        let (line, span) = (whole.trim(), Span::of(start..start + whole.trim_end().len()));
        start += whole.len();
        let retired = line.strip_prefix("#~").filter(|rest| !rest.starts_with('|')).map(str::trim);
        match retired.unwrap_or(line) {
            "" => {}
            line if let Some(comment) = line.strip_prefix('#') => parser.comment(comment),
            line => {
                parser.statement(line, span).map_err(|cause| fault(span, cause))?;
                parser.message.is_retired = retired.is_some();
            }
        }
    }
    parser.finish_message();
    match parser.part {
        Part::Comments => Ok(parser.messages),
        _ => fault(parser.message.span, format!("the file ends where {} should come", parser.expected())).fail(),
    }
}

pub fn print(messages: &[Message]) -> String {
    messages.iter().map(print_one).collect::<Vec<_>>().join("\n")
}

fn print_one(message: &Message) -> String {
    let mut out = String::new();
    let flags = (!message.flags.is_empty()).then(|| ("#,", message.flags.join(", ")));
    let remarks = message.remarks.iter().map(|remark| ("#", remark.clone()));
    for (mark, text) in remarks.chain(message.notes.iter().map(|note| ("#.", note.clone()))).chain(flags) {
        let _ = writeln!(out, "{}", format!("{mark} {}", text.replace(['\n', '\r'], " ")).trim_end());
    }
    let margin = if message.is_retired { "#~ " } else { "" };
    let mut field = |keyword: &str, text: &str| {
        let escaped = |line: &str| {
            let signs = [("\\", "\\\\"), ("\"", "\\\""), ("\n", "\\n"), ("\r", "\\r"), ("\t", "\\t")];
            signs.iter().fold(line.to_owned(), |line, (sign, escape)| line.replace(sign, escape))
        };
        let lines: Vec<String> = text.split_inclusive('\n').map(escaped).collect();
        let (first, rest) = if lines.len() == 1 { (lines.concat(), Vec::new()) } else { (String::new(), lines) };
        let _ = writeln!(out, "{margin}{keyword} \"{first}\"");
        rest.iter().for_each(|line| _ = writeln!(out, "{margin}\"{line}\""));
    };
    message.context.iter().for_each(|context| field("msgctxt", context));
    field("msgid", &message.id);
    match &message.plural_id {
        Some(plural) => {
            field("msgid_plural", plural);
            message.forms.iter().enumerate().for_each(|(place, form)| field(&format!("msgstr[{place}]"), form));
        }
        None => field("msgstr", message.forms.first().map_or("", String::as_str)),
    }
    out
}
