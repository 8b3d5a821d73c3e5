//! Pictures and sounds that are damaged, or that nothing uses.

use exchange::assets::{flaw, unused};

/// A PNG of one grey pixel.
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\0\0\0\0\x3a\x7e\x9b\x55\0\0\0\nIDAT\x78\x9c\x63\x60\0\0\0\x02\0\x01\x48\xaf\xa4\x71\0\0\0\0IEND\xae\x42\x60\x82";
const SVG: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg"><g/></svg>"#;
const WAV: &[u8] = b"RIFF\x0c\0\0\0WAVEdata\0\0\0\0";

#[test]
fn a_file_is_damaged_wherever_it_is_cut_and_a_png_whichever_byte_is_changed() {
    for (name, bytes) in [("a.png", PNG), ("a.svg", SVG), ("a.wav", WAV)] {
        assert_eq!(flaw(name, bytes), None, "{name}");
        assert!((0..bytes.len()).all(|end| flaw(name, &bytes[..end]).is_some()), "{name}");
    }
    for place in 0..PNG.len() {
        let mut changed = PNG.to_vec();
        changed[place] ^= 0x80;
        assert!(flaw("a.png", &changed).is_some(), "{place}");
    }
}

#[test]
fn a_file_is_in_use_if_any_text_names_it_or_a_script_may_put_its_name_together() {
    let paths = ["art/hull.svg", "art/spare.svg", "art/face-1.png", "shot.png"];
    let spare =
        |texts: &[(&str, &str)]| unused(paths.into_iter(), texts.iter().map(|(path, text)| (*path, text.as_bytes())));
    let (ships, readme) = (("ships.yaml", "art: art/hull.svg"), ("README.md", "![](shot.png)"));
    assert_eq!(spare(&[ships, readme]), ["art/spare.svg", "art/face-1.png"]);
    assert_eq!(spare(&[ships, ("a.lua", "'art/face-' .. n .. '.png'")]), ["art/spare.svg"]);
    assert_eq!(spare(&[("pack.yaml", "id: art")]), [""; 0], "a pack of art alone is for other packs");
}

#[test]
fn the_zip_leaves_out_what_nothing_uses_and_check_warns_of_what_is_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let pack = folder.path().join("mine");
    std::fs::create_dir(&pack).unwrap();
    let manifest = b"id: mine\nversion: 1.0.0\nformat: 1\nengine: fleet\n";
    for (name, bytes) in [
        ("pack.yaml", &manifest[..]),
        ("a.yaml", b"factions: {hive: {art: cut.png}}"),
        ("cut.png", &PNG[..30]),
        ("spare.svg", SVG),
    ] {
        std::fs::write(pack.join(name), bytes).unwrap();
    }
    let mut data = exchange::sharing::DataFolder::new(&folder.path().join("home"));
    assert_eq!(data.pack(&pack, &[], folder.path(), None).unwrap().files, 3);
    let mut check = std::process::Command::new(env!("CARGO_BIN_EXE_sandtable"));
    let output = check.arg("check").arg(&pack).env("SANDTABLE_HOME", folder.path().join("home")).output().unwrap();
    assert!(
        output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("cut.png` is damaged: it is cut short")
    );
}
