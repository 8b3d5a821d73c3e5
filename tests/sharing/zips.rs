//! Zips from other systems and programs, and names whose accents are stored in two ways.

use std::collections::BTreeSet;

use exchange::sharing::write_index;
use sha2::Digest;

use crate::town::{Town, manifest, names, refusal, zipped};

const SHORT: &str = "fr\u{e9}gate";
const LONG: &str = "fre\u{301}gate";

fn head() -> String {
    manifest("m", "1.0.0", "depends: {base: ^1}")
}

fn art(path: &str) -> String {
    format!("hulls:\n  base:boat:\n    art: {path}\n")
}

fn town() -> Town {
    let town = Town::with_game();
    town.data("bo").install(&[town.name("site/base-1.0.0.zip")]).unwrap();
    town
}

type RawFile<'a> = (&'a [u8], u16, u16, &'a [u8], &'a [u8]);

/// A zip as the format's specification lays it out: each file's name, flags, method, stored bytes and real bytes.
fn by_hand(files: &[RawFile<'_>]) -> Vec<u8> {
    let (mut zip, mut directory) = (Vec::new(), Vec::new());
    let short = |number: usize| (number as u16).to_le_bytes();
    let long = |number: usize| (number as u32).to_le_bytes();
    for &(name, flags, method, stored, real) in files {
        let mut crc = flate2::Crc::new();
        crc.update(real);
        let kind = [[20, 0], flags.to_le_bytes(), method.to_le_bytes(), [0, 0], [33, 0]].concat();
        let sizes = [crc.sum().to_le_bytes(), long(stored.len()), long(real.len())].concat();
        let header = [&kind[..], &sizes, &short(name.len()), &[0, 0]].concat();
        directory.extend([&b"PK\x01\x02\x14\0"[..], &header, &[0; 10], &long(zip.len()), name].concat());
        zip.extend([&b"PK\x03\x04"[..], &header, name, stored].concat());
    }
    let (count, sizes) = (short(files.len()), [long(directory.len()), long(zip.len())].concat());
    [&zip[..], &directory, b"PK\x05\x06\0\0\0\0", &count, &count, &sizes, &[0, 0]].concat()
}

fn stored(files: &[(&[u8], &str)]) -> Vec<u8> {
    by_hand(&Vec::from_iter(files.iter().map(|(name, text)| (*name, 0, 0, text.as_bytes(), text.as_bytes()))))
}

/// As the manual defines it.
fn fingerprint(files: &[(&str, &str)]) -> String {
    let parts = BTreeSet::from_iter(files).into_iter().map(|(path, text)| format!("{path}\0{}\0{text}", text.len()));
    sha2::Sha256::digest(parts.collect::<String>()).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn a_file_is_found_however_its_accents_are_stored() {
    for (on_disk, written) in [(LONG, SHORT), (SHORT, LONG), (LONG, LONG)] {
        let town = town();
        let content = format!(
            "{}specials: {{s: {{script: {written}/a.lua}}}}\nkinds: {{crews: {{$ref: {written}.json}}}}",
            art(&format!("{written}/{written}.svg"))
        );
        let script =
            format!("local b = require('{written}.{written}')\nassert(b == require('{on_disk}/{on_disk}'))\nreturn b");
        let files = [
            ("pack.yaml".to_owned(), head()),
            (format!("{on_disk}.yaml"), content),
            (format!("{on_disk}.json"), r#"{"type": "object"}"#.into()),
            (format!("{on_disk}/{on_disk}.svg"), "<svg/>".into()),
            (format!("{on_disk}/a.lua"), script),
            (format!("{on_disk}/{on_disk}.lua"), "return {}".into()),
        ];
        files.iter().for_each(|(path, text)| drop(town.write(&format!("m/{path}"), text)));
        town.write("m.zip", zipped(&Vec::from_iter(files.iter().map(|(path, text)| (path.as_str(), text.as_str())))));
        town.json("bo", "install m.zip", 0);
        for pack in ["./m", "m.zip", "m@1.0.0"] {
            let shown = town.json("bo", &format!("show hulls.boat.art --pack {pack}"), 0);
            assert_eq!(shown, format!("m:{SHORT}/{SHORT}.svg"));
        }
    }
}

#[test]
fn a_fingerprint_is_of_the_names_as_they_are_stored() {
    let (town, head, name) = (town(), head(), format!("{LONG}.yaml"));
    let files = [("pack.yaml", head.as_str()), (&name, "hulls: {base:boat: {structure: 99}}")];
    town.write("post/m-1.0.0.zip", zipped(&files));
    let pins = serde_json::json!([{"id": "m", "version": "1.0.0", "fingerprint": fingerprint(&files)}]);
    town.write(
        "post/s.modset",
        format!(r#"{{"kind": "sandtable-mod-set", "format": 1, "name": "s", "packs": {pins}}}"#),
    );
    town.json("bo", "install post/s.modset", 0);
    assert_eq!(town.json("bo", "show hulls.boat.structure --pack s", 0), 99);
}

#[test]
fn two_files_that_differ_only_in_how_an_accent_is_stored_both_load_and_are_not_packed() {
    let town = town();
    let (short, long) = (format!("{SHORT}.yaml"), format!("{LONG}.yaml"));
    let files = [(short.as_str(), "hulls: {one: {structure: 1}}"), (&long, "hulls: {two: {structure: 2}}")];
    town.write("m.zip", zipped(&[("pack.yaml", &head()), files[0], files[1]]));
    assert_eq!(town.json("bo", "show hulls.one.structure --pack m.zip", 0), 1);
    assert_eq!(town.json("bo", "show hulls.two.structure --pack m.zip", 0), 2);
    assert_eq!(town.json("bo", "pack m.zip -o out/", 1)["diagnostics"][0]["code"], "unportable-name");
}

#[test]
fn names_in_an_old_code_page_are_read_as_the_pack_spells_them() {
    let cases: [(&str, &[u8]); 6] = [
        ("фрегат", b"\xe4\xe0\xa5\xa3\xa0\xe2"),
        ("фрегат", b"\xf4\xf0\xe5\xe3\xe0\xf2"),
        ("frégate", b"fr\x82gate"),
        ("frégate", b"fr\xe9gate"),
        // In Shift JIS, its second byte is a backslash's.
        ("表", b"\x95\x5c"),
        ("战舰 2", b"\xd5\xbd\xbd\xa2 2"),
    ];
    for (name, bytes) in cases {
        let town = town();
        let path = |inner: &[u8]| [bytes, b"\\", inner].concat();
        let (picture, content) = (path(&[b"art\\", bytes, b".svg"].concat()), art(&format!("art/{name}.svg")));
        town.write("m.zip", stored(&[(&path(b"pack.yaml"), &head()), (&path(b"a.yaml"), &content), (&picture, "")]));
        assert_eq!(town.json("bo", "install m.zip", 0)["diagnostics"], serde_json::json!([]), "{name}");
        assert_eq!(town.json("bo", "show hulls.boat.art --pack m", 0), format!("m:art/{name}.svg"));
    }
}

#[test]
fn a_name_that_nothing_refers_to_is_read_in_the_zip_formats_own_code_page() {
    let (town, head, content) = (Town::new(), head(), "# фрегат");
    town.write("site/m.zip", stored(&[(b"pack.yaml", &head), (b"\xe4\xe0\xa5\xa3\xa0\xe2.yaml", content)]));
    let (_, listed) = write_index(&town.path("site"), &mut Vec::new()).unwrap();
    assert_eq!(listed[0].fingerprint.to_string(), fingerprint(&[("pack.yaml", &head), ("ΣαÑúáΓ.yaml", content)]));
}

#[test]
fn a_code_page_that_cannot_be_told_is_named_as_the_cause() {
    let town = town();
    // Code page 852.
    town.write("m.zip", stored(&[(b"pack.yaml", &head()), (b"a.yaml", &art("łódź.svg")), (b"\x88\xa2d\xab.svg", "")]));
    for line in ["install m.zip", "check m.zip"] {
        let told = String::from_utf8(town.run("bo", line).stderr).unwrap();
        assert!(told.contains("which alphabet") && told.contains("sandtable pack"), "{told}");
    }
}

#[test]
fn deflate64_installs_and_what_cannot_be_unzipped_says_why() {
    let (town, head) = (town(), head());
    let (bytes, size) = (head.as_bytes(), head.len() as u16);
    let install = |flags, method, stored: &[u8]| {
        town.data("bo").install(&[town.write("m.zip", by_hand(&[(b"pack.yaml", flags, method, stored, bytes)]))])
    };
    for (flags, method, stored, cause, cure) in [
        (1, 0, bytes, "password", "unzip it"),
        (0, 12, bytes, "Bzip2", "unzip it"),
        (0, 14, bytes, "Lzma", "unzip it"),
        (0, 0, head.to_uppercase().as_bytes(), "pack.yaml", "download it again"),
    ] {
        let problem = refusal(install(flags, method, stored), "unreadable");
        assert!(problem.message.contains(cause) && problem.to_string().contains(cure), "{problem}");
    }
    // One last block, not compressed.
    install(0, 9, &[&[1][..], &size.to_le_bytes(), &(!size).to_le_bytes(), bytes].concat()).unwrap();
    assert_eq!(town.installed("bo"), names(&["base 1.0.0", "m 1.0.0"]));
}
