//! A report as one web page, with no script and nothing to fetch.

use super::{Table, TableCell, plot};
use crate::{SweepReport, Unmeasured};

const STYLE: &str = "body{font:15px/1.5 system-ui,sans-serif;color:#1c2128;background:#fff;max-width:70em;margin:2em auto;padding:0 1em}\
table{border-collapse:collapse;margin:1em 0;font-variant-numeric:tabular-nums}\
caption{text-align:left;font-weight:600;padding-bottom:.3em}\
td,th{padding:.25em .8em;text-align:right;white-space:nowrap;border-bottom:1px solid #e4e7eb}th:first-child{text-align:left}\
section{overflow-x:auto}summary{cursor:pointer}details{margin:.3em 0}\
code{display:block;background:#f3f5f7;padding:.6em;overflow-wrap:anywhere;user-select:all}\
svg{max-width:100%;height:auto;font-size:12px}figure{display:inline-block;margin:.5em 1em .5em 0}figcaption{font-weight:600}";

pub(super) fn escaped(text: &str) -> String {
    content::diagnostic::printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Blue below an even rate and orange above, which colour-blind readers can tell apart.
fn heat(rate: f64) -> String {
    let colour = if rate < 0.5 { "74,158,240" } else { "230,140,30" };
    format!(" style=\"background:rgba({colour},{:.2})\"", ((rate - 0.5).abs() * 2.5).min(0.85))
}

fn table(table: &Table) -> String {
    let row = |(number, fields): (usize, &Vec<TableCell>)| {
        let field = |(place, field): (usize, &TableCell)| match (number, place) {
            (0, _) | (_, 0) => format!("<th>{}</th>", escaped(&field.text)),
            _ => format!("<td{}>{}</td>", field.rate.map_or(String::new(), heat), escaped(&field.text)),
        };
        format!("<tr>{}</tr>\n", fields.iter().enumerate().map(field).collect::<String>())
    };
    let rows: String = table.rows.iter().enumerate().map(row).collect();
    format!("<section><table><caption>{}</caption>\n{rows}</table></section>\n", escaped(&table.title))
}

impl SweepReport {
    /// Writes it as a whole HTML document.
    pub fn write_html(&self, file: &std::path::Path) -> content::diagnostic::Outcome<()> {
        content::pack::write_output(file, self.html().as_bytes())
    }

    pub fn html(&self) -> String {
        let (findings, title) = (self.latest(), escaped(&self.title));
        let mut page = format!(
            "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{title}</title><style>{STYLE}</style>\n<h1>{title}</h1>\n<p>{}. <i>{}</i>, seed {}.</p>\n",
            escaped(&self.headline()),
            escaped(&self.subject),
            escaped(&self.seed),
        );
        page.extend(self.tables().iter().map(table));
        page.extend(self.remarks().iter().map(|remark| format!("<p>{}</p>\n", escaped(remark))));
        let warnings = Unmeasured::warnings(&self.unmeasured);
        page.extend(warnings.iter().map(|it| format!("<p><b>Unmeasured:</b> {}.</p>\n", escaped(&it.message))));
        page.extend(plot::all(self));
        page.extend(
            findings
                .pairings_table()
                .map(|pairings| format!("<details><summary>Every pairing</summary>{}</details>\n", table(&pairings))),
        );
        page += "<h2>Why each wins</h2>\n";
        for cell in &findings.cells {
            page +=
                &format!("<details><summary><b>{}</b> {}</summary>\n", escaped(&cell.name), escaped(&cell.summary()));
            page.extend(cell.tables().iter().map(table));
            page.extend(
                cell.typical
                    .iter()
                    .filter(|battle| !battle.command.is_empty())
                    .map(|battle| format!("A typical battle:<code>{}</code>", escaped(&battle.command))),
            );
            page += "</details>\n";
        }
        page + "</html>\n"
    }
}
