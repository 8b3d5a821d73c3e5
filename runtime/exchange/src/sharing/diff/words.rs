//! A diff for people: as plain text, or as Markdown for release notes.

use std::collections::BTreeMap;

use content::diagnostic::{capitalised, counted, listed};
use content::pack::{Release, bare};
use content::{FieldChange, Json, in_brief};

use super::{Diff, EntryChange, Fate};

/// Backticks mark ids in both forms, so a pack's own are turned into quotes.
fn plain(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace('`', "'")
}

enum Line {
    Title(String),
    Heading(String),
    /// With how far it is indented.
    Item(usize, String),
    Remark(String),
}

impl Fate {
    fn word(self) -> &'static str {
        match self {
            Self::Added => "Added",
            Self::Changed => "Changed",
            Self::Renamed => "Renamed",
            Self::Removed => "Removed",
        }
    }
}

fn field_words(FieldChange { field, old, new, reordered, .. }: &FieldChange) -> String {
    let brief = |value: &Json| plain(&in_brief(value));
    let words = match (old, new) {
        _ if *reordered => format!("now in the order {}", brief(new)),
        (Json::Null, Json::Object(_)) if brief(new) == "{}" => "added".into(),
        (Json::Null, _) => format!("added, as {}", brief(new)),
        (_, Json::Null) => "removed".into(),
        (Json::Array(was), Json::Array(is)) if was.iter().chain(is).all(Json::is_string) => {
            let only = |these: &[Json], other: &[Json], verb: &str| {
                let items = listed(these.iter().filter(|item| !other.contains(item)).map(brief));
                (!items.is_empty()).then(|| format!("{verb} {items}"))
            };
            let parts: Vec<String> = only(is, was, "gains").into_iter().chain(only(was, is, "loses")).collect();
            if parts.is_empty() { format!("{} → {}", brief(old), brief(new)) } else { parts.join("; ") }
        }
        (Json::String(was), Json::String(is)) if was.trim().contains('\n') || is.trim().contains('\n') => {
            let differing = was.lines().zip(is.lines()).filter(|(was, is)| was != is).count();
            format!("{} changed", counted(differing + was.lines().count().abs_diff(is.lines().count()), "line"))
        }
        _ if brief(old) == brief(new) || brief(new).ends_with('…') => format!("now {}", brief(new)),
        _ => format!("{} → {}", brief(old), brief(new)),
    };
    format!("`{}`: {words}", plain(&field.split('.').map(bare).collect::<Vec<_>>().join(".")))
}

impl EntryChange {
    fn own_fields(&self) -> impl Iterator<Item = &FieldChange> {
        self.fields.iter().filter(|field| !field.inherited)
    }

    fn only_follows(&self) -> bool {
        self.change == Fate::Changed && self.own_fields().next().is_none()
    }

    fn lines(&self, lines: &mut Vec<Line>) {
        if let Some(id) = self.id.as_deref().map(bare) {
            let title = self.name.as_ref().map_or(format!("`{id}`"), |name| format!("{} (`{id}`)", plain(name)));
            let words = match (self.change, &self.was) {
                (Fate::Changed, _) => title,
                (_, Some(was)) => format!("Renamed `{}` to {title}", if bare(was) == id { was } else { bare(was) }),
                (Fate::Added, _) if !self.description.is_empty() => {
                    format!("Added {title}: {}", plain(&self.description))
                }
                (fate, _) => format!("{} {title}", fate.word()),
            };
            lines.push(Line::Item(0, words));
        }
        lines.extend(self.own_fields().map(|field| Line::Item(self.id.is_some().into(), field_words(field))));
    }
}

fn manifest_lines(old: &Release, new: &Release) -> Vec<Line> {
    let groups = [
        (&old.depends, &new.depends, "depends on"),
        (&old.optional, &new.optional, "patches, if it is loaded,"),
        (&old.conflicts, &new.conflicts, "conflicts with"),
    ];
    let mut lines = Vec::new();
    for (old, new, verb) in groups {
        let fresh = new.iter().filter(|(id, range)| old.get(*id) != Some(range));
        lines.extend(fresh.map(|(id, range)| format!("Now {verb} `{id}` {}", range.0)));
        lines.extend(old.keys().filter(|id| !new.contains_key(*id)).map(|id| format!("No longer {verb} `{id}`")));
    }
    lines.extend((old.title() != new.title()).then(|| format!("It was called {}", plain(old.title()))));
    lines.extend((old.license != new.license).then(|| format!("Its licence is now \"{}\"", plain(&new.license))));
    lines.into_iter().map(|line| Line::Item(0, line)).collect()
}

impl Diff {
    fn lines(&self) -> Vec<Line> {
        let (title, version) = (plain(self.new.title()), &self.new.version);
        let mut lines = vec![Line::Title(match &self.old {
            Some(old) if old.id == self.new.id => format!("{title} {version}: changes since {}", old.version),
            Some(old) => format!("{title} {version}: differences from {} {}", plain(old.title()), old.version),
            None if self.base.is_empty() => format!("{title} {version}: what it has"),
            None => format!("{title} {version}: changes to {}", plain(&listed(&self.base))),
        })];
        let mut section = |heading: &str, items: Vec<Line>| {
            lines.extend((!items.is_empty()).then(|| Line::Heading(capitalised(&heading.replace('-', " ")))));
            lines.extend(items);
        };
        section("Pack", self.old.as_ref().map_or(Vec::new(), |old| manifest_lines(old, &self.new)));
        for entries in self.entries.chunk_by(|a, b| a.kind == b.kind) {
            let mut items = Vec::new();
            entries.iter().filter(|entry| !entry.only_follows()).for_each(|entry| entry.lines(&mut items));
            section(entries.first().map_or("", |entry| &entry.kind), items);
        }
        let files =
            self.files.iter().map(|file| Line::Item(0, format!("{} `{}`", file.change.word(), plain(&file.path))));
        section("Scripts and other files", files.collect());
        let mut followers = BTreeMap::<(&str, &str), usize>::new();
        for entry in self.entries.iter().filter(|entry| entry.only_follows()) {
            *followers.entry((&entry.noun, &entry.kind)).or_default() += 1;
        }
        if !followers.is_empty() {
            let counts = followers
                .iter()
                .map(|((noun, kind), count)| format!("{count} {}", if *count == 1 { noun } else { kind }));
            lines.push(Line::Remark(format!("These changes are inherited by {}.", plain(&listed(counts)))));
        }
        if lines.len() == 1 {
            lines.push(Line::Remark("Nothing has changed that a player would notice.".into()));
        }
        if self.old.is_some() || !self.base.is_empty() {
            self.save_lines(&mut lines);
        }
        lines
    }

    fn save_lines(&self, lines: &mut Vec<Line>) {
        let (made, target) = match &self.old {
            Some(old) => (format!("with {}", old.version), "this version"),
            None => ("without this mod".into(), "it"),
        };
        lines.push(Line::Heading("Saves".into()));
        if self.saves.can_move {
            return lines.push(Line::Remark(format!("Saves made {made} can move to {target}.")));
        }
        lines.push(Line::Remark(format!(
            "Some saves made {made} cannot move to {target}, though they still open as they were:"
        )));
        lines.extend(self.breaks().map(|reason| Line::Item(0, reason)));
    }

    /// For the author alone, and so not part of the notes.
    pub fn advice(&self) -> Vec<String> {
        let unmatched = self.saves.missing_renames.iter().filter(|rename| rename.new.is_none());
        let unmatched = listed(unmatched.map(|rename| format!("`{}`", rename.old)));
        let guessed =
            self.saves.renames().map(|renames| format!("These look renamed. If so, add to `pack.yaml`:\n  {renames}"));
        let others =
            (!unmatched.is_empty()).then(|| format!("`renames` can also name what takes the place of {unmatched}."));
        let version =
            self.honest_version().map(|honest| format!("As it stands, this version should be called {honest}."));
        guessed.into_iter().chain(others).chain(version).collect()
    }

    /// For a terminal.
    pub fn text(&self) -> String {
        let mut is_under_heading = false;
        let line = |line: Line| {
            let gap =
                if std::mem::replace(&mut is_under_heading, matches!(line, Line::Heading(_))) { "  " } else { "\n" };
            match line {
                Line::Title(words) => words,
                Line::Heading(words) => format!("\n{words}"),
                Line::Item(depth, words) => format!("{}{words}", "  ".repeat(depth + 1)),
                Line::Remark(words) => format!("{gap}{words}"),
            }
        };
        self.lines().into_iter().map(line).collect::<Vec<_>>().join("\n").replace('`', "")
    }

    /// For release notes. Nothing that a pack says is taken for markup.
    pub fn markdown(&self) -> String {
        let escaped = |words: &str| {
            let escape = |c: char| if "\\*_[]<>&#|~!".contains(c) { format!("\\{c}") } else { c.into() };
            let part = |(place, part): (usize, &str)| {
                if place % 2 == 1 { part.into() } else { part.chars().map(escape).collect::<String>() }
            };
            words.split('`').enumerate().map(part).collect::<Vec<_>>().join("`")
        };
        let mut is_in_list = false;
        let line = |line: Line| {
            let was_in_list = std::mem::replace(&mut is_in_list, matches!(line, Line::Item(..)));
            match line {
                Line::Title(words) => format!("# {}", escaped(&words)),
                Line::Heading(words) => format!("\n## {}", escaped(&words)),
                Line::Item(depth, words) => {
                    format!("{}{}- {}", if was_in_list { "" } else { "\n" }, "  ".repeat(depth), escaped(&words))
                }
                Line::Remark(words) => format!("\n{}", escaped(&words)),
            }
        };
        self.lines().into_iter().map(line).collect::<Vec<_>>().join("\n")
    }
}
