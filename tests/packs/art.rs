//! Pictures that packs give their entries.

use sandtable::Code;

use crate::workshop::{DUEL, Workshop};

fn with_art(file: &str) -> Workshop {
    let content = format!("{DUEL}hulls:\n  distant-sectors:frigate: {{art: {file}}}\n");
    Workshop::with(&content).file("m/frigate.svg", "<svg/>").file("m/notes.txt", "")
}

#[test]
fn a_view_carries_the_picture_that_a_ship_takes_from_its_hull() {
    let view = with_art("frigate.svg").game().start("duel", None).unwrap().view(None).unwrap();
    let likeness = &view.pieces[0].likeness;
    assert_eq!((&*likeness.id, likeness.art.as_deref()), ("distant-sectors:earth-frigate", Some("m:frigate.svg")));
}

#[test]
fn a_picture_that_is_missing_or_of_another_type_is_an_error() {
    for (file, code) in [("frigat.svg", Code::MissingFile), ("notes.txt", Code::BadValue)] {
        let codes: Vec<Code> = with_art(file).load().diagnostics.iter().map(|problem| problem.code).collect();
        assert_eq!(codes, [code], "{file}");
    }
}
