//! A page of the manual, read from its Markdown into blocks to draw.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// Words that are all drawn alike.
#[derive(Clone, Default)]
pub struct Run {
    pub text: String,
    pub is_strong: bool,
    pub is_slanted: bool,
    pub is_code: bool,
    pub link: Option<String>,
}

pub enum Block {
    /// With its level, and the anchor that links know it by.
    Heading(usize, String, String),
    /// With how many lists it is in, and its bullet or number if it starts an item.
    Words(usize, String, Vec<Run>),
    Code(String),
    /// Its rows, the heading first.
    Table(Vec<Vec<Vec<Run>>>),
    /// By its path under `docs/`.
    Picture(String),
}

/// Where a link on a page leads: a path under `docs/`, with its anchor if it has one.
pub fn resolve(page: &str, link: &str) -> String {
    if link.starts_with("https://") {
        return link.to_owned();
    }
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop_if(|_| !link.starts_with('#'));
    for part in link.split('/').filter(|_| !link.starts_with('#')) {
        if part != ".." || parts.pop().is_none() {
            parts.push(part);
        }
    }
    parts.join("/") + if link.starts_with('#') { link } else { "" }
}

fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|letter| letter.is_alphanumeric() || "-_ ".contains(*letter));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

/// `None` if the manual has no such page.
pub fn read(page: &str) -> Option<Vec<Block>> {
    let text = str::from_utf8(manual::file(page)?).ok()?;
    let (mut blocks, mut runs, mut style) = (Vec::new(), Vec::<Run>::new(), Run::default());
    let (mut lists, mut bullet, mut rows) = (Vec::<Option<u64>>::new(), String::new(), Vec::<Vec<_>>::new());
    let plain = |runs: &mut Vec<Run>| runs.drain(..).map(|run| run.text).collect::<String>();
    for event in Parser::new_ext(text, Options::ENABLE_TABLES) {
        let ends_words = matches!(
            event,
            Event::Start(Tag::List(_) | Tag::Image { .. }) | Event::End(TagEnd::Paragraph | TagEnd::Item)
        );
        if ends_words && !runs.is_empty() {
            blocks.push(Block::Words(lists.len(), std::mem::take(&mut bullet), std::mem::take(&mut runs)));
        }
        match event {
            Event::Text(text) => runs.push(Run { text: text.to_string(), ..style.clone() }),
            Event::Code(text) => runs.push(Run { text: text.to_string(), is_code: true, ..style.clone() }),
            Event::SoftBreak | Event::HardBreak => runs.last_mut().into_iter().for_each(|run| run.text.push(' ')),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => style.is_strong ^= true,
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => style.is_slanted ^= true,
            Event::Start(Tag::Link { dest_url, .. }) => style.link = Some(resolve(page, &dest_url)),
            Event::End(TagEnd::Link) => style.link = None,
            Event::Start(Tag::Image { dest_url, .. }) => blocks.push(Block::Picture(resolve(page, &dest_url))),
            Event::End(TagEnd::Image) => runs.clear(),
            Event::Start(Tag::List(first)) => lists.push(first),
            Event::End(TagEnd::List(_)) => drop(lists.pop()),
            Event::Start(Tag::Item) => {
                bullet = match lists.last_mut() {
                    Some(Some(next)) => format!("{}.", std::mem::replace(next, *next + 1)),
                    _ => "•".into(),
                }
            }
            Event::End(TagEnd::Heading(level)) => {
                let words = plain(&mut runs);
                blocks.push(Block::Heading(level as usize, anchor(&words), words));
            }
            Event::End(TagEnd::CodeBlock) => blocks.push(Block::Code(plain(&mut runs).trim_end().to_owned())),
            Event::Start(Tag::TableHead | Tag::TableRow) => rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                rows.last_mut().into_iter().for_each(|row| row.push(std::mem::take(&mut runs)))
            }
            Event::End(TagEnd::Table) => blocks.push(Block::Table(std::mem::take(&mut rows))),
            _ => {}
        }
    }
    Some(blocks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::MenuAction;

    #[test]
    fn a_link_leads_from_the_folder_of_its_page() {
        let links = ["#units", "ground-lua.md", "../packs.md#patches", "../../README.md"];
        let found = links.map(|link| resolve("reference/ground-kinds.md", link));
        assert_eq!(
            found,
            ["reference/ground-kinds.md#units", "reference/ground-lua.md", "packs.md#patches", "../README.md"]
        );
    }

    #[test]
    fn every_panel_has_its_page_and_its_heading() {
        for action in MenuAction::all() {
            let MenuAction::Show(pane) = action else { continue };
            let (page, wanted) = pane.page().split_once('#').unwrap_or((pane.page(), ""));
            let is_it =
                |block: &Block| matches!(block, Block::Heading(_, anchor, _) if wanted.is_empty() || anchor == wanted);
            assert!(read(page).is_some_and(|blocks| blocks.iter().any(is_it)), "{pane:?}");
        }
    }
}
