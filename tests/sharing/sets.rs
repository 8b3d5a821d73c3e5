//! Sets of mods.

use serde_json::json;

use crate::server::Server;
use crate::town::{Town, names, refusal};

/// Two mods that both set the gun's power.
fn town() -> Town {
    let town = Town::with_game();
    let patch = |power| {
        format!("weapons: {{base:gun: {{max-power: {power}}}}}\nhulls: {{base:boat: {{structure: {{$add: {power}}}}}}}")
    };
    town.publish("red", "1.0.0", "depends: {base: ^1}", &patch(5));
    town.publish("blue", "1.0.0", "depends: {base: ^1}", &patch(6));
    town
}

#[test]
fn a_friend_gets_the_same_versions_in_the_same_order_whatever_is_newest() {
    let town = town();
    town.customer("al").install(&names(&["red", "blue"])).unwrap();
    town.json("al", "modset save weekend red blue -o post/weekend.modset", 0);
    town.publish("blue", "1.1.0", "depends: {base: ^1}", "weapons: {base:gun: {max-power: 7}}");

    assert_eq!(town.json("bo", "check post/weekend.modset", 1)["diagnostics"][0]["code"], "missing-pack");
    town.customer("bo").install(&[town.name("post/weekend.modset")]).unwrap();
    let lines = town.data("bo").update(&[]).unwrap().lines();
    assert_eq!(lines, ["Updated blue from 1.0.0 to 1.1.0 (the set weekend keeps the copy that it had)"]);
    assert_eq!(town.json("bo", "show weapons.gun.max-power --pack weekend", 0), 6);
    assert_eq!(town.json("bo", "show weapons.gun.max-power --pack blue@1.0.0", 0), 6);

    let order = |set: exchange::sharing::ModSet| {
        Vec::from_iter(set.packs.iter().map(|pin| format!("{} {}", pin.id, pin.version)))
    };
    assert_eq!(
        order(town.data("bo").edit_set("weekend", &names(&["blue", "red"])).unwrap()),
        ["base 1.0.0", "blue 1.0.0", "red 1.0.0"]
    );
    assert_eq!(order(town.data("bo").update_set("weekend").unwrap()), ["base 1.0.0", "blue 1.1.0", "red 1.0.0"]);
    assert_eq!(town.store("bo"), 3);
}

#[test]
fn a_set_travels_with_its_zips_and_takes_no_other_files_for_them() {
    let town = town();
    let zips = ["base", "red"].map(|id| town.name(&format!("site/{id}-1.0.0.zip")));
    town.data("al").save_set("mine", &zips).unwrap();
    town.data("al").export_set("mine", &town.path("post/"), true).unwrap();
    let file = [town.name("post/mine.modset")];

    town.data("bo").save_set("mine", &zips[..1]).unwrap();
    assert_eq!(town.data("bo").install(&file).unwrap().sets[0].name, "mine-2");
    assert_eq!(town.data("bo").holdings().unwrap().sets[0].packs.len(), 1);

    std::fs::rename(town.publish("red", "1.0.0", "depends: {base: ^1}", ""), town.path("post/red-1.0.0.zip")).unwrap();
    refusal(town.data("cy").install(&file), "missing-pack");
    assert_eq!(town.store("cy"), 0);
}

#[test]
fn the_links_in_a_set_are_followed_only_by_leave() {
    let town = town();
    town.index();
    let (server, mut data) = (Server::of(town.path("site")), town.data("al"));
    data.indexes.push(server.url.clone());
    data.install(&names(&["base"])).unwrap();
    data.save_set("mine", &names(&["base"])).unwrap();
    data.export_set("mine", &town.path("mine"), false).unwrap();
    server.will([]);
    assert_eq!(town.json("bo", "install mine.modset", 1)["diagnostics"][0]["code"], "download");
    assert!(server.requests().is_empty());
    town.json("bo", "install mine.modset --download", 0);
    assert_eq!(server.requests(), ["/base-1.0.0.zip"]);
}

#[test]
fn each_field_that_several_mods_change_is_listed_with_who_wins() {
    let town = town();
    let content = "weapons: {base:gun: {bands: {short: {to: 3}}}}\nships: {base:tug: {structure: 1}}\nrules: {battle: {max-turns: 4}}";
    town.publish("first", "1.0.0", "depends: {base: ^1}", content);
    let content = "weapons: {$all: [{bands: {short: {to: 4}}}]}\nships: {base:tug: {$delete: true}}\nrules: {battle: {max-turns: 4}}";
    town.publish("second", "1.0.0", "depends: {base: ^1}\nafter: [first]", content);
    let zips = ["base", "red", "blue", "second", "first"].map(|id| town.name(&format!("site/{id}-1.0.0.zip")));
    town.data("al").save_set("all", &zips).unwrap();
    let contests = town.data("al").review_set("all").unwrap().contests;
    let told = contests.iter().map(|contest| {
        json!([
            contest.path,
            contest.verdict,
            Vec::from_iter(contest.moves.iter().map(|step| (&step.pack, &step.value, step.line)))
        ])
    });
    assert_eq!(
        told.collect::<Vec<_>>(),
        [
            json!(["weapons.gun.max-power", "conflict", [["red", 5, 1], ["blue", 6, 1]]]),
            json!(["weapons.gun.bands.short.to", "override", [["first", 3, 1], ["second", 4, 1]]]),
            json!(["ships.tug.structure", "override", [["first", 1, 2], ["second", null, 2]]]),
            json!(["hulls.boat.structure", "combined", [["red", 17, 2], ["blue", 23, 2]]]),
        ]
    );
}

#[test]
fn a_set_outlives_the_version_of_a_bundled_game() {
    let town = Town::new();
    let set = json!({"kind": "sandtable-mod-set", "format": 1, "name": "old", "packs": [{"id": "lunar-front", "version": "0.0.1"}]});
    town.write("old.modset", set.to_string());
    assert_eq!(town.json("bo", "modset show old.modset", 0)["diagnostics"][0]["code"], "version-mismatch");
}
