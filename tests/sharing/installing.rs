//! Zips and folders as people really make them.

use serde_json::json;

use crate::town::{GAME, Town, manifest, names, refusal, zipped};

#[test]
fn a_mod_goes_from_its_folder_to_a_friend_and_applies_only_when_named() {
    let town = Town::with_game();
    town.write("tough/pack.yaml", manifest("tough", "1.0.0", "depends: {base: ^1}"));
    town.write("tough/a.yaml", "hulls: {base:boat: {structure: 99}}");
    assert_eq!(town.json("al", "pack tough -o site --pack site/base-1.0.0.zip", 0)["file"], "site/tough-1.0.0.zip");
    assert_eq!(town.json("al", "index site", 0)["packs"][1]["depends"], json!({"base": "^1"}));

    town.json("bo", "index add site", 0);
    assert_eq!(town.json("bo", "search TOUGH", 0)["packs"][0]["versions"], json!(["1.0.0"]));
    let change = |id, dependency| json!({"id": id, "action": "installed", "from": null, "to": "1.0.0", "dependency": dependency});
    assert_eq!(town.json("bo", "install tough", 0)["changes"], json!([change("base", true), change("tough", false)]));
    assert_eq!(town.json("bo", "show hulls.base:boat.structure", 0), 12);
    assert_eq!(town.json("bo", "show hulls.boat.structure --pack tough", 0), 99);

    assert_eq!(town.json("bo", "remove base", 1)["diagnostics"][0]["code"], "still-needed");
    town.json("bo", "remove tough --dry-run", 0);
    assert_eq!(town.store("bo"), 2);
    town.json("bo", "remove tough", 0);
    assert_eq!((town.installed("bo").len(), town.store("bo")), (0, 0));
}

#[test]
fn however_it_was_zipped_it_is_the_same_pack() {
    let (town, base) = (Town::new(), manifest("base", "1.0.0", "engine: fleet"));
    town.write("unzipped/base/pack.yaml", &base);
    town.write("unzipped/base/é/game.yaml", GAME);
    town.data("bo").install(&[town.name("unzipped")]).unwrap();
    for files in [
        &[("pack.yaml", base.as_str()), ("é/game.yaml", GAME)][..],
        &[("./pack.yaml", &base), ("./é/game.yaml", GAME), ("./Thumbs.db", "")],
        &[("My Mod\\é\\game.yaml", GAME), ("My Mod\\pack.yaml", &base), ("read me first.txt", "")],
        &[
            ("a/b/pack.yaml", &base),
            ("a/b/é/game.yaml", GAME),
            ("a/b/.DS_Store", "\0"),
            ("__MACOSX/a/b/._pack.yaml", "\0"),
        ],
    ] {
        let receipt = town.data("bo").install(&[town.write("Mod (1).ZIP", zipped(files))]).unwrap();
        assert_eq!(receipt.lines(), ["base is here already"]);
    }
}

#[test]
fn a_zip_that_reaches_out_or_is_not_one_pack_is_refused() {
    let (town, base) = (Town::new(), manifest("base", "1.0.0", "engine: fleet"));
    let mut linked = zip::ZipWriter::new_append(std::io::Cursor::new(zipped(&[("pack.yaml", &base)]))).unwrap();
    linked.add_symlink("a.yaml", "../outside.yaml", zip::write::SimpleFileOptions::default()).unwrap();
    let whole = zipped(&[("pack.yaml", &base), ("a.yaml", GAME)]);
    // The size that the zip's directory claims for its last file.
    let (mut huge, size) = (whole.clone(), whole.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap() + 24);
    huge[size..size + 4].copy_from_slice(&(33u32 << 20).to_le_bytes());
    for (zip, code) in [
        (zipped(&[("pack.yaml", &base), ("../a.yaml", "")]), "outside-pack"),
        (zipped(&[("pack.yaml", &base), ("..\\a.yaml", "")]), "outside-pack"),
        (zipped(&[("pack.yaml", &base), ("/a.yaml", "")]), "outside-pack"),
        (zipped(&[("pack.yaml", &base), ("C:/a.yaml", "")]), "outside-pack"),
        (linked.finish().unwrap().into_inner(), "outside-pack"),
        (huge, "limit"),
        (zipped(&[("pack.yaml", &base), ("a/b.yaml", ""), ("a\\b.yaml", "")]), "unreadable"),
        (zipped(&[("one/pack.yaml", &base), ("two/pack.yaml", &base)]), "unreadable"),
        (whole[..whole.len() / 2].to_vec(), "unreadable"),
        (Vec::new(), "unreadable"),
        (zipped(&[("a.yaml", GAME)]), "missing-manifest"),
        (zipped(&[("pack.yaml", &base.replace("id: base", "id: ../base"))]), "bad-id"),
        (zipped(&[("pack.yaml", &base.replace("format: 1", "format: 2"))]), "newer-format"),
    ] {
        refusal(town.data("bo").install(&[town.write("m.zip", zip)]), code);
    }
    assert_eq!(town.store("bo"), 0);
}

#[test]
fn one_pack_with_a_mistake_stops_the_whole_install() {
    let town = Town::with_game();
    let faulty = town.publish("faulty", "1.0.0", "depends: {base: ^1}", "hulls:\n  skiff: {structur: 3}");
    let mut data = town.data("bo");
    refusal(data.install(&[town.name("site/base-1.0.0.zip"), faulty]), "unsolvable");
    assert_eq!(data.diagnostics[0].place.as_ref().unwrap().to_string(), "faulty@1.0.0/content.yaml:2:11");
    assert_eq!((town.installed("bo").len(), town.store("bo")), (0, 0));
}

#[test]
fn installing_again_mends_a_damaged_zip_and_spares_other_files() {
    let town = Town::with_game();
    let mut data = town.customer("bo");
    data.install(&names(&["base"])).unwrap();
    let zip = std::fs::read_dir(town.path("bo/store")).unwrap().next().unwrap().unwrap().path();
    let sound = std::fs::read(&zip).unwrap();
    std::fs::write(&zip, "PK").unwrap();
    town.write("bo/store/my-own.zip", "mine");
    data.install(&names(&["base"])).unwrap();
    assert_eq!((std::fs::read(zip).unwrap(), town.read("bo/store/my-own.zip")), (sound, b"mine".into()));
}

#[test]
fn what_was_placed_by_hand_or_is_built_in_is_never_touched() {
    let town = Town::with_game();
    town.write("bo/packs/base/pack.yaml", manifest("base", "0.9.0", "engine: fleet"));
    refusal(town.data("bo").install(&[town.name("site/base-1.0.0.zip")]), "unwritable");
    assert!(refusal(town.data("bo").remove(&names(&["base"])), "missing-pack").message.contains("by hand"));
    assert!(refusal(town.data("bo").remove(&names(&["outer-rim"])), "missing-pack").message.contains("built into"));
}

#[test]
fn a_damaged_ledger_is_reported_and_costs_no_zip() {
    let town = Town::with_game();
    town.data("bo").install(&[town.name("site/base-1.0.0.zip")]).unwrap();
    town.write("bo/installed.json", "{\"kind\": ");
    refusal(town.data("bo").remove(&names(&["base"])), "unreadable");
    assert_eq!(town.json("bo", "check base", 1)["diagnostics"][0]["code"], "unreadable");
    assert_eq!(town.store("bo"), 1);
}
