//! The entries of gettext's PO files, and how they are written.

use std::fmt::Write;

use content::diagnostic::Span;
use content::pack::Name;

#[derive(Default)]
pub struct PoFile {
    /// In their order, the header among them.
    pub messages: Vec<PoEntry>,
    /// Holds the comments after the last entry.
    pub closing: PoEntry,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PoEntry {
    /// Whole lines that are kept as they are: the translator's own remarks, and references to files.
    pub remarks: Vec<String>,
    /// For the translator: what the text is.
    pub notes: Vec<String>,
    pub flags: Vec<String>,
    /// The lines after `#|`, which say what the text was when it was translated.
    pub earlier: Vec<String>,
    pub context: Option<String>,
    /// Of a text that was found in a pack, all those that it is used in. No file holds them.
    pub contexts: Vec<Name>,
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

impl PoEntry {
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

    pub fn has_comments(&self) -> bool {
        [&self.remarks, &self.notes, &self.flags, &self.earlier].iter().any(|lines| !lines.is_empty())
    }

    pub fn is_translated(&self) -> bool {
        self.has_words() && !self.is_fuzzy() && self.forms.iter().all(|form| !form.is_empty())
    }

    pub fn is_used_in(&self, context: &str) -> bool {
        self.contexts.iter().any(|other| other == context)
    }

    /// What tells it from the other entries of a file.
    pub fn key(&self) -> (Option<String>, String) {
        (self.context.clone(), super::template::key(&self.id))
    }

    pub fn is_header(&self) -> bool {
        self.id.is_empty() && self.context.is_none() && !self.is_retired
    }

    /// A line of the header, such as `Plural-Forms`.
    pub fn header_field(&self, name: &str) -> Option<&str> {
        let fields = self.forms.first()?.lines().filter_map(|line| line.split_once(':'));
        fields.into_iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }

    pub fn set_header_field(&mut self, name: &str, value: &str) {
        if self.header_field(name) != Some(value) {
            let is_other =
                |line: &&str| !line.split(':').next().is_some_and(|key| key.trim().eq_ignore_ascii_case(name));
            let others = self.forms.iter().flat_map(|form| form.lines()).filter(is_other);
            self.forms = vec![others.flat_map(|line| [line, "\n"]).chain([name, ": ", value, "\n"]).collect()];
        }
    }
}

pub fn print(file: &PoFile) -> String {
    let closing = file.closing.has_comments().then(|| print_comments(&file.closing));
    file.messages.iter().map(print_one).chain(closing).collect::<Vec<_>>().join("\n")
}

fn print_comments(message: &PoEntry) -> String {
    let notes = message.notes.iter().map(|note| format!("#. {note}"));
    let flags = (!message.flags.is_empty()).then(|| format!("#, {}", message.flags.join(", ")));
    let earlier = message.earlier.iter().map(|line| format!("#{}|{line}", if message.is_retired { "~" } else { "" }));
    let lines = message.remarks.iter().cloned().chain(notes).chain(flags).chain(earlier);
    lines.map(|line| line.replace(['\n', '\r'], " ").trim_end().to_owned() + "\n").collect()
}

fn print_one(message: &PoEntry) -> String {
    let mut out = print_comments(message);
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
