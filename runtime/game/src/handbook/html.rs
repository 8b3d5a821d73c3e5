//! The handbook as one web page, with no script and nothing to fetch.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use battle::locale::Language;
use content::Text;
use content::diagnostic::printable;

use super::{Card, Table};
use crate::Game;

const STYLE: &str = "body{font:15px/1.45 system-ui,sans-serif;color:#d3d9e3;background:#12161f;max-width:76em;margin:2em auto;padding:0 1em}\
a{color:#6fb1f5;margin-right:1em}h1,h2,h3,b{color:#fff}h3{margin:0}p{margin:.4em 0}\
section{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(21em,100%),1fr));gap:1em;align-items:start}\
article{background:#232833;border-radius:8px;padding:1em}img{float:right;width:72px;height:72px;object-fit:cover;object-position:left}\
table{border-collapse:collapse;width:100%;margin:.5em 0;clear:both;font-variant-numeric:tabular-nums}\
td,th{padding:.1em .4em;text-align:right;border-bottom:1px solid #343b49}th{color:#939dad;font-weight:400}\
td:first-child,th:first-child{text-align:left}summary{cursor:pointer;color:#6fb1f5}ul{margin:.4em 0;padding-left:1.2em}";

struct Page<'a> {
    game: &'a Game,
    language: &'a Language,
}

impl Page<'_> {
    fn words(&self, text: &Text) -> String {
        printable(&self.language.translate(text)).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
    }

    fn row(&self, tag: &str, cells: &[Text]) -> String {
        format!(
            "<tr>{}</tr>",
            cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", self.words(cell))).collect::<String>()
        )
    }

    fn table(&self, Table { title, rows }: &Table, state: &str) -> String {
        let row = |(place, row): (usize, &Vec<Text>)| self.row(if place == 0 { "th" } else { "td" }, row);
        let rows: String = rows.iter().enumerate().map(row).collect();
        format!("<details{state}><summary>{}</summary><table>{rows}</table></details>\n", self.words(title))
    }

    /// As an `img`, a picture runs no script and loads nothing.
    fn picture(&self, card: &Card) -> Option<String> {
        let ((pack, path), packs) = (card.art.as_ref()?.split_once(':')?, &self.game.content().packs);
        let bytes = packs.packs.get(packs.index_of(pack)?)?.files.picture(path)?.read().ok()?;
        let [red, green, blue] = card.colour.unwrap_or_else(|| battle::rgb_of("blue"));
        let colour = format!("#{red:02x}{green:02x}{blue:02x}");
        let (sort, data) = match str::from_utf8(&bytes) {
            Ok(svg) => ("svg+xml", STANDARD.encode(svg.replace("#ff00ff", &colour).replace("#FF00FF", &colour))),
            Err(_) => ("png", STANDARD.encode(&bytes)),
        };
        Some(format!("<img alt=\"\" src=\"data:image/{sort};base64,{data}\">"))
    }

    fn card(&self, kind: &str, id: &str) -> Option<String> {
        let card = self.game.card(kind, id)?;
        let (picture, name) = (self.picture(&card).unwrap_or_default(), self.words(&card.name));
        let mut html = format!("<article>{picture}<h3>{name}</h3><p>{}</p>\n<table>", self.words(&card.description));
        html.extend(card.figures.iter().map(|figure| self.row("td", figure)));
        html += "</table><ul>";
        html.extend(card.traits.iter().map(|it| format!("<li>{}</li>", self.words(it))));
        html += "</ul>\n";
        for rule in &card.rules {
            let sentences: Vec<String> = rule.sentences.iter().map(|sentence| self.words(sentence)).collect();
            html += &format!("<p><b>{}</b> {}</p>\n", self.words(&rule.name.capitalised()), sentences.join(" "));
        }
        html.extend(card.tables.iter().map(|table| self.table(table, " open")));
        html.extend(self.game.matchups(kind, id).map(|table| self.table(&table, "")));
        Some(html + "</article>\n")
    }
}

impl Game {
    /// Its handbook, as a whole HTML document.
    #[doc(hidden)]
    pub fn handbook(&self, language: &Language) -> String {
        let (page, chapters) = (Page { game: self, language }, self.chapters());
        let [title, about] = self.title().map(|text| page.words(&text));
        let mut html = format!(
            "<!doctype html>\n<html><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{title}</title><style>{STYLE}</style>\n<h1>{title}</h1><p>{about}</p>\n"
        );
        html.extend(chapters.iter().map(|it| format!("<a href=\"#{}\">{}</a>\n", it.kind, page.words(&it.title))));
        for chapter in &chapters {
            html += &format!("<h2 id=\"{}\">{}</h2>\n<section>\n", chapter.kind, page.words(&chapter.title));
            html.extend(chapter.entries.iter().filter_map(|(id, _)| page.card(chapter.kind, id)));
            html += "</section>\n";
        }
        html + "</html>\n"
    }
}
