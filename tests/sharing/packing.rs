//! `pack` and `index`.

use exchange::sharing::{PackZip, write_index};
use sandtable::Outcome;

use crate::town::{GAME, Town, manifest, refusal};

fn game(town: &Town, folder: &str, version: &str, content: &str) {
    town.write(&format!("{folder}/pack.yaml"), manifest("base", version, "engine: fleet"));
    town.write(&format!("{folder}/game.yaml"), content);
}

/// With each diagnostic as "code: message".
fn pack(town: &Town, folder: &str, target: &str) -> (Outcome<PackZip>, Vec<String>) {
    let mut data = town.data("al");
    let packed = data.pack(&town.path(folder), &[], &town.path(target), None);
    let line = |problem: &sandtable::Diagnostic| {
        format!("{}: {}", problem.code.name(), problem.message.replace(&town.name(""), ""))
    };
    (packed, data.diagnostics.iter().map(line).collect())
}

#[test]
fn the_same_content_gives_the_same_bytes() {
    let town = Town::new();
    game(&town, "one", "1.0.0", GAME);
    town.write("one/notes/read me.txt", "Hello");
    town.write("other/notes/read me.txt", "Hello");
    game(&town, "other", "1.0.0", GAME);
    for litter in [".git/HEAD", ".DS_Store", "notes/Thumbs.db", "game.yaml~", "base-0.9.0.zip"] {
        town.write(&format!("other/{litter}"), "litter");
    }
    let old = std::fs::File::options().write(true).open(town.path("other/game.yaml")).unwrap();
    old.set_modified(std::time::UNIX_EPOCH).unwrap();
    pack(&town, "one", "one.zip").0.unwrap();
    pack(&town, "other", "other").0.unwrap();
    assert_eq!(town.read("one.zip"), town.read("other/base-1.0.0.zip"));
    let zip = zip::ZipArchive::new(std::io::Cursor::new(town.read("one.zip"))).unwrap();
    assert_eq!(
        zip.file_names().map(Result::unwrap).collect::<Vec<_>>(),
        ["game.yaml", "notes/read me.txt", "pack.yaml"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn what_would_fail_on_another_system_is_refused_all_at_once() {
    let town = Town::new();
    game(&town, "m", "1.0.0", &format!("{GAME}specials: {{s: {{script: storm.lua}}}}"));
    for path in
        ["Storm.lua", "Art/a.txt", "art/b.txt", "art/c.txt", "aux.txt", "COM1", "what?.txt", "dot./a", "console.txt"]
    {
        town.write(&format!("m/{path}"), "return {}");
    }
    let (packed, problems) = pack(&town, "m", "m.zip");
    assert!(packed.is_err() && !town.path("m.zip").exists());
    let wanted = [
        "`m/COM1` is called",
        "`m/art` differs from `Art`",
        "`m/aux.txt` is",
        "`m/dot.` ends",
        "`m/what?.txt` has `?`",
        "missing-file",
    ];
    assert_eq!(problems.len(), wanted.len(), "{problems:#?}");
    assert!(problems.iter().zip(wanted).all(|(problem, words)| problem.contains(words)), "{problems:#?}");
}

#[test]
fn a_failing_test_stops_it_and_no_other_file_is_replaced() {
    let town = Town::new();
    game(&town, "m", "1.0.0", GAME);
    let test = |structure| {
        format!("tests: {{t: {{scenario: duel, steps: [{{expect: {{one: {{structure: {structure}}}}}}}]}}}}")
    };
    town.write("m/tests/t.yaml", test(11));
    refusal(pack(&town, "m", "m.zip").0, "test-failed");
    town.write("m/tests/t.yaml", test(12));
    refusal(pack(&town, "m", "m/game.yaml").0, "unwritable");
    assert_eq!(pack(&town, "m", "m.zip").0.unwrap().tests, 1);
}

#[test]
fn a_version_that_hides_a_break_gets_a_warning() {
    let renamed = GAME.replace("tug", "barge");
    for (old, new, rest, is_hidden) in [
        ("1.0.0", "1.1.0", "", true),
        ("0.1.0", "0.1.1", "", true),
        ("0.1.0", "0.2.0", "", false),
        ("1.0.0", "2.0.0", "", false),
        ("1.0.0", "1.1.0", "renames: {ships: {tug: barge}}", false),
    ] {
        let town = Town::new();
        town.publish("base", old, "engine: fleet", GAME);
        town.write("m/pack.yaml", manifest("base", new, &format!("engine: fleet\n{rest}")));
        town.write("m/game.yaml", &renamed);
        let (packed, problems) = pack(&town, "m", "site");
        assert!(packed.unwrap().news.is_some());
        let warning = format!(
            "hidden-break: saves made with {old} may not move to {new}, though its number says that they do: the ship `tug` is gone"
        );
        assert_eq!(problems, Vec::from_iter(is_hidden.then_some(warning)));
    }
}

#[test]
fn an_index_tells_of_what_would_trouble_its_users() {
    let town = Town::with_game();
    town.index();
    town.publish("base", "1.0.0", "engine: fleet", "");
    town.publish("lonely", "1.0.0", "depends: {ghost: ^1, distant-sectors: '*'}", "");
    let mut warnings = Vec::new();
    write_index(&town.path("site"), &mut warnings).unwrap();
    assert_eq!(
        warnings.iter().map(|warning| &warning.message).collect::<Vec<_>>(),
        [
            "`base` 1.0.0 is not what it was when it was last listed",
            "`lonely` 1.0.0 depends on `ghost ^1`, which this index does not have"
        ]
    );
    let listed = town.read("site/index.json");
    town.write("site/old/base.zip", town.read("site/base-1.0.0.zip"));
    town.publish("base", "1.0.0", "engine: fleet", GAME);
    refusal(write_index(&town.path("site"), &mut Vec::new()), "bad-index");
    assert_eq!(town.read("site/index.json"), listed);
    town.write("web/index.json", "{\"title\": \"My page\"}");
    refusal(write_index(&town.path("web"), &mut Vec::new()), "unwritable");
}
