//! The files of format 1, which every later release must open. They are never made again.

use serde_json::{Value, json};

use crate::yard::{ROOT, Yard, files_in, fixture};

const CAMPAIGN: &str = "home/profiles/ada-72fc321d/campaigns/moor-saga-2befccc1.json";

/// Each file, a command that opens it, and words that the command then says.
const FILES: [(&str, &str, &str); 10] = [
    ("tiny/pack.yaml", "show hulls.boat.structure --pack tiny", "12"),
    ("islet/pack.yaml", "list scenarios --pack islet", "islet:auction"),
    ("fleet-round.json", "run fleet-round.json", "final position"),
    ("ground-turn.json", "run ground-turn.json", "final position"),
    ("home/profiles/ada-72fc321d/profile.json", "play voyage --profile Ada --pack voyage --pack tiny", "briefing"),
    (CAMPAIGN, "play home/profiles/ada-72fc321d/campaigns/moor-saga-2befccc1.json", "What now?"),
    ("harbour.modset", "install harbour.modset --index index", "heavy-boats"),
    ("index/index.json", "search --index index", "heavy-boats"),
    ("recording.json", "replay recording.json", "final position"),
    ("shard-1.json", "merge shard-1.json shard-2.json", "heads"),
];

fn yard() -> Yard {
    let yard = Yard::new();
    yard.write_all(".", &files_in(&fixture("")));
    yard.write_all("voyage", &files_in(format!("{ROOT}/tests/hardening/samples/voyage").as_ref()));
    yard
}

#[test]
fn every_file_of_format_1_opens() {
    let yard = yard();
    for (_, line, words) in FILES {
        let ran = yard.run(1024, line);
        ran.assert_done();
        assert!(ran.said.to_lowercase().contains(&words.to_lowercase()), "{line}: {}", ran.said);
    }
}

#[test]
fn a_file_of_a_newer_format_is_refused_as_one_whatever_else_it_holds() {
    for (file, line, _) in FILES {
        let (yard, old): (_, Value) = (yard(), serde_yaml::from_slice(&std::fs::read(fixture(file)).unwrap()).unwrap());
        let newer = match file.ends_with(".yaml") {
            true => json!({"id": old["id"], "version": old["version"], "format": 9, "novelty": 1}),
            false => json!({"kind": old["kind"], "format": 9, "novelty": 1}),
        };
        yard.write(file, newer.to_string());
        let ran = yard.run(1024, line);
        ran.assert_refused("newer-format", "format 9");
        assert_eq!(ran.said.matches("error[").count(), 1, "{line}: {}", ran.said);
        assert_eq!(std::fs::read_to_string(yard.path(file)).unwrap(), newer.to_string());
    }
}
