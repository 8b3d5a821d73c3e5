//! Shows a diagnostic with its source lines.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Diagnostic, Place, Severity, printable};

/// A longer line, such as minified JSON, is shown as an excerpt.
const LONGEST_LINE: usize = 400;

impl Diagnostic {
    /// The diagnostic as a terminal shows it, in colour if `styled`.
    pub fn render(&self, styled: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut group = Group::with_title(level.primary_title(printable(&self.message)).id(self.code.name()));
        if let Some(place) = &self.place {
            group = with_line(group, place, None);
        }
        for (place, label) in &self.related {
            group = with_line(group, place, Some(label));
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(printable(help)));
        }
        let groups = [group];
        let plain = Renderer::plain().render(&groups);
        let text = if styled { Renderer::styled().render(&groups) } else { plain.clone() };
        // The renderer leaves an empty gutter line above the help.
        let lines: Vec<&str> = plain.lines().map(str::trim).collect();
        let is_padding = |place: usize| {
            lines.get(place..).is_some_and(|rest| matches!(rest, ["|", next, ..] if next.starts_with('=')))
        };
        let kept = text.lines().enumerate().filter(|(place, _)| !is_padding(*place));
        kept.map(|(_, line)| line).collect::<Vec<_>>().join("\n")
    }
}

fn with_line<'a>(group: Group<'a>, place: &'a Place, label: Option<&'a String>) -> Group<'a> {
    let (line, marked) = place.excerpt();
    let file = printable(place.file());
    if line.len() > LONGEST_LINE {
        let excerpt = &line[marked.start..line.floor_char_boundary(marked.start + 60)];
        return group
            .element(Origin::path(file).line(place.line()).char_column(place.column()))
            .element(Level::NOTE.message(format!("at `{}`", printable(excerpt))));
    }
    let kind = if label.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
    let annotation = kind.span(marked).label(label.map(|label| printable(label)));
    // Blanks keep the byte offsets, and keep a pack's control codes from the terminal.
    let mut shown = String::with_capacity(line.len());
    for c in line.chars() {
        if c.is_control() && c != '\t' { shown.extend(std::iter::repeat_n(' ', c.len_utf8())) } else { shown.push(c) }
    }
    group.element(Snippet::source(shown).path(file).line_start(place.line()).annotation(annotation))
}
