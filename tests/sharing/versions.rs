//! Choosing versions, and saying why none fit.

use exchange::sharing::DataFolder;
use rand_core::{Rng, SeedableRng};

use crate::town::{GAME, Town, names, refusal};

fn town(packs: &[(&str, &str, &str)]) -> Town {
    let town = Town::with_game();
    packs.iter().for_each(|(id, version, rest)| drop(town.publish(id, version, rest, "")));
    town
}

fn install(data: &mut DataFolder, id: &str) -> Vec<String> {
    data.install(&names(&[id])).unwrap().lines()
}

#[test]
fn it_goes_back_from_a_newest_version_that_leads_nowhere() {
    let town = town(&[
        ("top", "1.0.0", "depends: {left: ^1, right: ^1}"),
        ("left", "1.0.0", "depends: {lib: ^1}"),
        ("left", "1.1.0", "depends: {lib: ^2}"),
        ("right", "1.0.0", "depends: {lib: ^1}"),
        ("lib", "1.2.0", "depends: {base: ^1}"),
        ("lib", "1.10.0", "depends: {base: ^1}"),
        ("lib", "1.11.0-beta", "depends: {base: ^1}"),
        ("lib", "2.0.0", "depends: {base: ^1}"),
    ]);
    install(&mut town.customer("bo"), "top");
    assert_eq!(town.installed("bo"), ["base 1.0.0", "left 1.0.0", "lib 1.10.0", "right 1.0.0", "top 1.0.0"]);
}

#[test]
fn a_failure_is_one_sentence_that_names_who_needs_what() {
    let town = town(&[
        ("lib", "1.0.0", "depends: {base: ^1}"),
        ("lib", "2.0.0", "depends: {base: ^1}"),
        ("old", "1.0.0", "depends: {lib: ^1}"),
        ("new", "1.0.0", "depends: {lib: ^2}"),
        ("new", "1.1.0", "depends: {lib: ^2}"),
        ("eager", "1.0.0", "depends: {lib: ^3}"),
        ("lonely", "1.0.0", "depends: {ghost: '*'}"),
        ("torn", "1.0.0", "depends: {old: ^1}\nconflicts: {lib: '*'}"),
        ("future", "1.0.0", "depends: {distant-sectors: ^9}"),
    ]);
    let mut data = town.customer("bo");
    install(&mut data, "old");
    for (asked, code, sentence) in [
        ("new", "unsolvable", "`new` 1.0.0 and 1.1.0 need `lib` ^2, and your `old` 1.0.0 needs `lib` ^1"),
        ("eager", "unsolvable", "`eager` 1.0.0 needs `lib` ^3, but its versions are 1.0.0 and 2.0.0"),
        ("lonely", "missing-pack", "`lonely` 1.0.0 needs `ghost`, which is neither here nor in your indexes"),
        (
            "torn",
            "unsolvable",
            "`torn` 1.0.0 cannot be loaded with `lib`, `torn` 1.0.0 needs `old` ^1, and `old` 1.0.0 needs `lib` ^1",
        ),
        ("lib@1.5.0", "unsolvable", "you asked for `lib` 1.5.0, but its versions are 1.0.0 and 2.0.0"),
    ] {
        assert_eq!(refusal(data.install(&names(&[asked])), code).message, format!("nothing was installed: {sentence}"));
    }
    assert!(refusal(data.install(&names(&["future"])), "unsolvable").message.contains("but its only version is"));
    assert_eq!(refusal(data.install(&names(&["lonley"])), "missing-pack").help.unwrap(), "did you mean `lonely`?");
}

#[test]
fn rivals_can_both_be_installed_but_neither_brings_the_other() {
    let town = town(&[
        ("red", "1.0.0", "depends: {base: ^1}"),
        ("blue", "1.0.0", "depends: {lib: ^1}\nconflicts: {red: '*'}"),
        ("lib", "1.0.0", "depends: {base: ^1}"),
        ("lib", "1.1.0", "depends: {red: ^1}"),
    ]);
    town.customer("bo").install(&names(&["red", "blue"])).unwrap();
    assert_eq!(town.installed("bo"), ["base 1.0.0", "blue 1.0.0", "lib 1.0.0", "red 1.0.0"]);
}

#[test]
fn an_update_takes_what_fits_and_says_what_holds_the_rest_back() {
    let town = town(&[("lib", "1.0.0", "depends: {base: ^1}"), ("ashen", "1.0.0", "depends: {lib: ^1}")]);
    install(&mut town.customer("bo"), "ashen");
    town.publish("base", "1.1.0", "engine: fleet", GAME);
    for version in ["1.1.0", "2.0.0", "3.0.0-beta"] {
        town.publish("lib", version, "depends: {base: ^1}", "");
    }
    let mut data = town.customer("bo");
    assert_eq!(install(&mut data, "ashen"), ["ashen is here already"]);
    assert_eq!(
        data.update(&names(&["lib"])).unwrap().lines(),
        ["Updated lib from 1.0.0 to 1.1.0", "lib cannot go to 2.0.0: your `ashen` 1.0.0 needs `lib` ^1"]
    );
    town.publish("ashen", "2.0.0", "depends: {base: ^1}", "");
    town.customer("bo").update(&[]).unwrap();
    assert_eq!((town.installed("bo"), town.store("bo")), (names(&["ashen 2.0.0", "base 1.1.0"]), 2));
}

#[test]
fn an_update_that_would_break_another_mod_is_not_made() {
    let town = Town::with_game();
    town.publish("ashen", "1.0.0", "depends: {base: ^1}", "ships: {base:tug: {structure: 6}}");
    install(&mut town.customer("bo"), "ashen");
    town.publish("base", "1.1.0", "engine: fleet", &GAME.replace("tug", "barge"));
    let problem = refusal(town.customer("bo").update(&[]), "unsolvable");
    assert_eq!(problem.message, "nothing was changed, as your `ashen` 1.0.0 would not load with the new `base`");
    assert_eq!(town.installed("bo"), ["ashen 1.0.0", "base 1.0.0"]);
}

#[test]
fn a_strangers_pack_of_the_same_id_is_no_update() {
    let (town, other) = (Town::with_game(), Town::new());
    other.write("site/.keep", "");
    other.index();
    town.data("bo").add_index(&other.name("site")).unwrap();
    install(&mut town.customer("bo"), "base");
    other.publish("base", "9.0.0", "engine: fleet", GAME);
    other.index();
    assert!(town.data("bo").update(&[]).unwrap().changes.is_empty());
}

/// The zips are taken away, so an install that finds versions fails only when it comes to fetch them.
#[test]
fn it_finds_versions_exactly_when_trying_every_choice_does() {
    const IDS: [&str; 4] = ["a", "b", "c", "d"];
    let (mut dice, town, mut solvable) = (rand_pcg::Pcg32::seed_from_u64(9), Town::new(), 0);
    for _ in 0..150 {
        // For each pack and version, what it says of each other: a field, and the one major version meant.
        let mut link = || (dice.next_u32() % 6, dice.next_u32() % 3 + 1);
        let links: [[[(u32, u32); 4]; 3]; 4] =
            std::array::from_fn(|_| std::array::from_fn(|_| std::array::from_fn(|_| link())));
        let field = |sort: u32| ["depends", "depends", "depends", "optional", "conflicts", "unsaid"][sort as usize];
        let mut packs = Vec::new();
        for (number, version) in (0..4).flat_map(|number| (0..3).map(move |version| (number, version))) {
            let mut pack = serde_json::json!({
                "id": IDS[number], "version": format!("{}.0.0", version + 1), "format": 1,
                "file": "gone.zip", "size": 0, "sha256": "0".repeat(64), "fingerprint": "0".repeat(64),
            });
            for (other, (sort, major)) in
                links[number][version].into_iter().enumerate().filter(|(other, _)| *other != number)
            {
                pack[field(sort)][IDS[other]] = format!("^{major}").into();
            }
            packs.push(pack);
        }
        let fits = |choice: [u32; 4]| {
            let holds = |(other, (sort, major)): (usize, (u32, u32))| match field(sort) {
                "depends" => choice[other] == major,
                "optional" => choice[other] == major || choice[other] == 0,
                "conflicts" => choice[other] != major,
                _ => true,
            };
            let links = |pack: usize| {
                links[pack][choice[pack] as usize - 1].into_iter().enumerate().filter(move |link| link.0 != pack)
            };
            choice[0] > 0 && (0..4).all(|pack| choice[pack] == 0 || links(pack).all(holds))
        };
        let has_answer = (0..256).any(|code| fits(std::array::from_fn(|place| code >> (2 * place) & 3)));
        let index = serde_json::json!({"kind": "sandtable-index", "format": 1, "packs": packs});
        let mut data = town.data("bo");
        data.indexes.push(town.write("index.json", index.to_string()));
        let problem = refusal(data.install(&names(&["a"])), if has_answer { "unreadable" } else { "unsolvable" });
        assert!(has_answer || problem.message.contains("`a` 1.0.0"), "{problem}");
        solvable += u32::from(has_answer);
    }
    assert!((30..120).contains(&solvable), "{solvable}");
}
