//! Adds and removes the children of a map or list in brackets.

use super::layout::Child;
use super::print;
use super::splice::{Site, Splice, deletion, insertion};
use super::tree::Tree;

fn comma_after(site: &Site<'_>, child: &Child) -> Option<usize> {
    Some(site.text.after_gap(child.end())).filter(|&at| site.text.from(at).starts_with(','))
}

pub fn insert(site: &Site<'_>, place: usize, key: Option<&str>, value: &Tree) -> Option<Vec<Splice>> {
    let (text, children) = (site.text, site.part.children());
    let new = key.map_or_else(|| print::inline(value, true), |key| print::flow_pair(key, value));
    let own_line = |child: &Child| text.starts_line(child.start).then(|| site.printer.line(text.column(child.start)));
    if let Some(next) = children.get(place) {
        let at = text.with_comments_above(next.start);
        return Some(vec![insertion(at, format!("{new},{}", own_line(next).unwrap_or(" ".into())))]);
    }
    let Some(last) = children.last() else { return Some(vec![insertion(site.part.span.start + 1, new)]) };
    let comma = comma_after(site, last);
    let end = comma.map_or(last.end(), |comma| comma + 1);
    let gap = if last.value.span.is_empty() && last.end() > last.key_span.end { " " } else { "" };
    Some(match (own_line(last).filter(|_| text.ends_line(end)), comma) {
        (Some(line), Some(_)) => vec![insertion(text.line_end(end), format!("{line}{new},"))],
        (Some(line), None) => vec![insertion(end, format!("{gap},")), insertion(text.line_end(end), line + &new)],
        (None, _) => vec![insertion(last.end(), format!("{gap}, {new}"))],
    })
}

pub fn remove(site: &Site<'_>, place: usize) -> Option<Vec<Splice>> {
    let (text, children) = (site.text, site.part.children());
    let child = children.get(place)?;
    let comma = comma_after(site, child);
    let end = comma.map_or(child.end(), |comma| comma + 1);
    let range = if text.starts_line(child.start) && text.ends_line(end) {
        text.whole_lines(child.start..end)
    } else if comma.is_some() && !text.ends_line(end) {
        child.start..text.after_blanks(end)
    } else if text.starts_line(child.start) {
        child.start..end
    } else {
        text.before_blanks(child.start)..end
    };
    // The last child takes the comma before it.
    let before = place.checked_sub(1).and_then(|before| comma_after(site, children.get(before)?));
    let spare = before.filter(|_| comma.is_none()).map(|comma| deletion(comma..comma + 1));
    Some(spare.into_iter().chain([deletion(range)]).collect())
}
