//! Adds and removes the children of a map or list that has a line for each.

use std::ops::Range;

use super::splice::{Site, Splice, deletion, insertion};
use super::tree::Tree;

/// A child with the comments that belong to it. Those at the top of the file are the file's.
pub fn extent(site: &Site<'_>, place: usize) -> Option<Range<usize>> {
    let (text, child) = (site.text, site.part.children().get(place)?);
    let start = if site.depth == 0 && place == 0 { child.start } else { text.with_comments_above(child.start) };
    Some(start..text.with_comments_below(child.end(), text.column(child.start)))
}

fn has_blank_above(site: &Site<'_>, at: usize) -> bool {
    site.text.line_above(at).is_some_and(|line| site.text.is_blank(line))
}

pub fn insert(site: &Site<'_>, place: usize, key: Option<&str>, value: &Tree) -> Option<Vec<Splice>> {
    let (text, children) = (site.text, site.part.children());
    let column = children.first().map_or(0, |first| text.column(first.start));
    let (new, line) = (site.printer.child(key, value, column, site.depth + 1), site.printer.line(column));
    let Some(last) = children.len().checked_sub(1) else {
        let lead = if text.column(text.0.len()) == 0 { "" } else { &line };
        return Some(vec![insertion(text.0.len(), format!("{lead}{new}{line}"))]);
    };
    let is_airy = last > 0 && has_blank_above(site, extent(site, last)?.start);
    let gap = if is_airy { site.printer.line(0) + &line } else { line };
    Some(vec![match place.checked_sub(1) {
        Some(before) => insertion(extent(site, before)?.end, gap + &new),
        None => insertion(extent(site, 0)?.start, new + &gap),
    }])
}

/// The comments on its own lines go with it. Those above it stay.
pub fn remove(site: &Site<'_>, place: usize) -> Option<Vec<Splice>> {
    let (text, part) = (site.text, site.part);
    let (child, next) = (part.children().get(place)?, part.children().get(place + 1));
    let end = extent(site, place)?.end;
    let empty = (part.children().len() == 1 && site.depth > 0).then_some(if part.is_map() { "{}" } else { "[]" });
    if !text.starts_line(child.start) {
        // It shares its line with the `-` of the item that it is in.
        let end = if next.is_some() { extent(site, place + 1)?.start } else { end };
        let end = Some(end).filter(|&end| !text.slice(text.line_end(child.end())..end).contains('#'));
        return Some(vec![(child.start..end.unwrap_or(text.line_end(child.end())), empty.unwrap_or("").to_owned())]);
    }
    // Of the blank lines that set it apart, one goes with it.
    let blank_below = text.line_below(end).filter(|line| text.is_blank(line.clone()));
    let lines = match (text.line_above(child.start).filter(|_| has_blank_above(site, child.start)), blank_below) {
        (Some(above), below) if place > 0 && (below.is_some() || next.is_none()) => above.start..end,
        (_, Some(below)) if place == 0 && next.is_some() => child.start..below.end,
        _ => child.start..end,
    };
    let stand_in = empty.map(|empty| insertion(part.open, format!(" {empty}")));
    Some(stand_in.into_iter().chain([deletion(text.whole_lines(lines))]).collect())
}
