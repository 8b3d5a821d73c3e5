//! Folders, zips, and files as people really save them.

use std::io::Write;

use sandtable::{Loader, Selection};

use crate::workshop::Workshop;

const MANIFEST: &str = "id: m\nversion: 1.0.0\nformat: 1\ndepends: {distant-sectors: ^1}\n";
const HULL: &str = "hulls:\n  skiff:\n    name: Été\n";

fn zipped(files: &[(&str, &str)]) -> sandtable::Loaded {
    let workshop = Workshop::new();
    let mut zip = zip::ZipWriter::new(std::fs::File::create(workshop.path("m.zip")).unwrap());
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    Loader::default().load(&Selection::of([workshop.path("m.zip")]))
}

#[test]
fn a_zip_loads_with_or_without_a_wrapper_folder() {
    for files in [
        &[("pack.yaml", MANIFEST), ("a/b.yaml", HULL)][..],
        &[("m-1.0/pack.yaml", MANIFEST), ("m-1.0\\a\\b.yaml", HULL), ("__MACOSX/m-1.0/._pack.yaml", "\0\u{5}")],
    ] {
        assert_eq!(zipped(files).into_game().unwrap().show("hulls.skiff.name").unwrap(), "Été");
    }
}

#[test]
fn a_zip_cannot_reach_out_or_unpack_without_end() {
    assert_eq!(zipped(&[("pack.yaml", MANIFEST), ("../a.yaml", HULL)]).diagnostics[0].code.name(), "outside-pack");
    assert_eq!(
        zipped(&[("pack.yaml", MANIFEST), ("a.yaml", &" ".repeat(32 * 1024 * 1024 + 1))]).diagnostics[0].code.name(),
        "limit"
    );
    assert_eq!(zipped(&[("a.yaml", HULL)]).diagnostics[0].code.name(), "missing-manifest");
}

#[test]
fn marks_line_ends_and_utf16_read_like_a_clean_file() {
    let windows = format!("\u{feff}{}", HULL.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16, HULL.replace('\n', "\r").as_bytes()] {
        let workshop = Workshop::with("");
        workshop.write("m/content.yaml", bytes);
        assert_eq!(workshop.game().show("hulls.skiff.name").unwrap(), "Été");
    }
}

#[test]
fn a_file_in_windows_1252_is_read_with_a_warning() {
    let workshop = Workshop::with("hulls:\n  skiff:\n    name: x # => encoding\n");
    workshop.write("m/content.yaml", b"hulls:\n  skiff:\n    name: \xC9t\xE9 \x80\n");
    assert_eq!(workshop.game().show("hulls.skiff.name").unwrap(), "Été €");
}

#[test]
fn a_column_counts_characters_and_not_the_mark() {
    let problems = Workshop::with("\u{feff}hulls: {a: {name: Été, wieght: 1}} # => unknown-field\r\n").check();
    assert_eq!(problems[0].place.as_ref().unwrap().column(), 24);
}

#[cfg(unix)]
#[test]
fn a_link_cannot_leave_the_pack() {
    let workshop = Workshop::with("").file("outside.yaml", HULL);
    std::os::unix::fs::symlink(workshop.path("outside.yaml"), workshop.path("m/link.yaml")).unwrap();
    assert_eq!(workshop.load().diagnostics[0].code.name(), "outside-pack");
}
