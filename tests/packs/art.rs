//! Pictures that packs give their entries.

use sandtable::Code;
use sandtable::view::Form;

use crate::workshop::{DUEL, Workshop};

fn with_art(file: &str) -> Workshop {
    let content = format!("{DUEL}hulls:\n  distant-sectors:frigate: {{art: {file}}}\n")
        + "ships:\n  distant-sectors:earth-frigate: {art: {$delete: true}}\n";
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

fn with_ford(joins: &str) -> Workshop {
    let content = format!(
        "terrain:\n  ford: {{symbol: f, colour: '#102030', costs: {{foot: 1}}, joins: {joins}}}
scenarios:\n  duel:\n    rows: f f f\n    sides:
      blue: {{pieces: {{one: {{type: charlie, at: [0, 0]}}}}}}
      red: {{pieces: {{two: {{type: charlie, at: [2, 0]}}}}}}\n"
    );
    Workshop::new().pack("m", "depends: {lunar-front: ^1.0}\n").file("m/content.yaml", &content)
}

#[test]
fn a_view_has_the_layers_of_a_terrain_that_joins_from_the_lowest_to_its_own() {
    let game = with_ford("{as: path, over: [plain, valley], with: [road], edge: '#fff'}").game();
    let view = game.start("duel", None).unwrap().view(None).unwrap();
    let layers = &view.board.terrain[0].layers;
    let forms: Vec<_> = layers.iter().map(|layer| (&*layer.likeness.id, layer.form)).collect();
    assert_eq!(
        forms,
        [("lunar-front:plain", None), ("lunar-front:valley", Some(Form::Patch)), ("m:ford", Some(Form::Path))]
    );
    assert_eq!((layers[2].colour, layers[2].edge), ([0x10, 0x20, 0x30], Some([255; 3])));
    assert_eq!(layers[2].with, ["lunar-front:road"]);
}

#[test]
fn joining_a_terrain_that_does_not_exist_is_an_error() {
    for joins in ["{over: [plane]}", "{with: [plane]}"] {
        let problems = with_ford(joins).load().diagnostics;
        assert!(problems.len() == 1 && problems[0].is_error() && problems[0].message.contains("plane"), "{joins}");
    }
}
