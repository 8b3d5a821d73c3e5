//! Sharing replaces only what it has read, or what it made.

use serde_json::json;

use crate::town::{Town, manifest, names, refusal};

/// With a mod in the folder `m` that gives boats this much structure.
fn with_mod(town: &Town, structure: u32) {
    town.write("m/pack.yaml", manifest("m", "1.0.0", "depends: {base: ^1}"));
    town.write("m/a.yaml", format!("hulls: {{base:boat: {{structure: {structure}}}}}"));
}

fn town() -> Town {
    let town = Town::with_game();
    town.data("al").install(&[town.name("site/base-1.0.0.zip")]).unwrap();
    with_mod(&town, 21);
    town.json("al", "modset save weekend m -o w.modset", 0);
    town
}

fn sets(town: &Town) -> Vec<String> {
    town.data("al").holdings().unwrap().sets.into_iter().map(|set| set.name).collect()
}

#[test]
fn saving_under_a_name_that_is_taken_keeps_the_earlier_set_and_its_zips() {
    let town = town();
    town.json("al", "modset save weekend m", 0);
    assert_eq!(sets(&town), ["weekend"]);
    with_mod(&town, 22);
    town.json("al", "modset save weekend m -o w.modset", 0);
    let structure = |set: &str| town.json("al", &format!("show hulls.boat.structure --pack {set}"), 0);
    assert_eq!([structure("weekend"), structure("w.modset"), structure("weekend-2")], [22, 22, 21]);

    let more = town.publish("more", "1.0.0", "depends: {base: ^1}", "");
    town.data("al").save_set("weekend", &names(&["weekend", &more])).unwrap();
    town.json("al", "modset save weekend base --replace", 0);
    assert_eq!((sets(&town), town.store("al")), (names(&["weekend", "weekend-2"]), 2));
}

#[test]
fn a_sets_file_replaces_neither_an_edited_one_nor_a_friends() {
    let town = town();
    let edited = String::from_utf8(town.read("w.modset")).unwrap().replace("\"name\"", "\"note\": 1, \"name\"");
    town.json("bo", "modset save weekend site/base-1.0.0.zip -o friend.modset", 0);
    for (file, bytes) in [("w.modset", edited.into_bytes()), ("friend.modset", town.read("friend.modset"))] {
        town.write(file, &bytes);
        let answer = town.json("al", &format!("modset export weekend --with-packs -o {file}"), 1);
        assert_eq!((&answer["diagnostics"][0]["code"], town.read(file)), (&json!("unwritable"), bytes));
    }
    assert!(!town.path("m-1.0.0.zip").exists());
}

#[test]
fn a_mod_that_only_a_set_had_is_installed_when_it_is_switched_off() {
    for left in [&["base"][..], &[]] {
        let town = town();
        std::fs::remove_dir_all(town.path("m")).unwrap();
        town.data("al").edit_set("weekend", &names(left)).unwrap();
        assert_eq!(sets(&town).len(), left.len());
        assert_eq!(town.json("al", "show hulls.boat.structure --pack m", 0), 21);
    }
}

#[test]
fn a_set_that_has_changed_since_it_was_shown_is_left_alone() {
    let town = town();
    let mut data = town.data("al");
    data.shown_sets = Some(data.holdings().unwrap().sets);
    town.json("al", "modset save other m", 0);
    refusal(data.edit_set("other", &names(&["base"])), "bad-mod-set");
    data.edit_set("weekend", &names(&["base"])).unwrap();
    assert_eq!(town.json("al", "show hulls.boat.structure --pack other", 0), 21);
}

#[test]
fn an_index_is_written_again_unless_it_says_more_than_its_zips() {
    let town = Town::with_game();
    town.index();
    let text = String::from_utf8(town.read("site/index.json")).unwrap();
    town.publish("base", "1.1.0", "engine: fleet", "");
    for (edited, code) in [
        (text.replace("\"packs\"", "\"title\": \"Mine\", \"packs\""), "unwritable"),
        (text.replace("\"engine\"", "\"description\": \"By hand\", \"engine\""), "unwritable"),
        (text.replacen("\"format\": 1", "\"format\": 2", 1), "newer-format"),
    ] {
        town.write("site/index.json", &edited);
        assert_eq!(town.json("al", "index site", 1)["diagnostics"][0]["code"], code);
        assert_eq!(town.read("site/index.json"), edited.as_bytes());
    }
    town.write("site/index.json", text.replace('\n', "\r\n"));
    assert_eq!(town.json("al", "index site", 0)["packs"][1]["version"], "1.1.0");
}

#[test]
fn zips_whose_list_has_gone_are_kept() {
    let town = town();
    std::fs::remove_file(town.path("al/installed.json")).unwrap();
    town.json("al", "install site/base-1.0.0.zip", 0);
    assert_eq!((town.store("al"), std::fs::read_dir(town.path("al/old-store")).unwrap().count()), (1, 2));
}
