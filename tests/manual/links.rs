use std::path::Path;

use crate::{ROOT, pages};

fn prose(text: &str) -> String {
    text.split("```").step_by(2).collect()
}

fn anchors(text: &str) -> Vec<String> {
    let slug = |heading: &str| {
        let kept = heading.trim_start_matches('#').trim().chars().filter(|c| c.is_alphanumeric() || "-_ ".contains(*c));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    prose(text).lines().filter(|line| line.starts_with('#')).map(slug).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let (mut followed, mut broken) = (0, Vec::new());
    for (name, text) in pages() {
        let page = Path::new(ROOT).join(&name);
        let prose = prose(&text);
        let links = prose.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            let has_anchor = || anchors(&std::fs::read_to_string(&target).unwrap()).iter().any(|one| one == anchor);
            if !(target.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{name}: {link}"));
            }
            followed += 1;
        }
    }
    assert!(followed > 100 && broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_page_of_the_manual_is_in_its_contents() {
    let contents = include_str!("../../docs/SUMMARY.md");
    for (name, _) in pages() {
        let page = name.strip_prefix("docs/").filter(|page| *page != "SUMMARY.md");
        assert!(page.is_none_or(|page| contents.contains(&format!("({page})"))), "{name}");
    }
}
