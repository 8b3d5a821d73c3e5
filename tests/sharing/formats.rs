//! Indexes, sets and ledgers of format 1, which every later release must read. They are never made again.

use crate::town::{Town, fixture, names, refusal};

fn text(path: &str) -> String {
    std::fs::read_to_string(fixture(path)).unwrap()
}

#[test]
fn an_index_and_a_set_of_format_1_install() {
    let town = Town::new();
    let mut data = town.data("bo");
    data.add_index(fixture("index").to_str().unwrap()).unwrap();
    let as_windows_saves = format!("\u{feff}{}", text("harbour.modset").replace('\n', "\r\n"));
    data.install(&[town.write("harbour.modset.txt", as_windows_saves)]).unwrap();
    assert_eq!(town.installed("bo"), ["heavy-boats 1.2.0", "tiny 1.0.0"]);
    assert_eq!(town.json("bo", "show hulls.boat.structure --pack harbour", 0), 18);
}

#[test]
fn a_ledger_of_format_1_finds_its_zips() {
    let town = Town::new();
    town.write("bo/installed.json", text("installed.json"));
    let ledger: serde_json::Value = serde_json::from_str(&text("installed.json")).unwrap();
    for pack in ledger["packs"].as_array().unwrap() {
        let [id, version, fingerprint] = ["id", "version", "fingerprint"].map(|key| pack[key].as_str().unwrap());
        let zip = std::fs::read(fixture(&format!("index/{id}-{version}.zip"))).unwrap();
        town.write(&format!("bo/store/{id}-{version}-{}.zip", &fingerprint[..24]), zip);
    }
    assert_eq!(town.json("bo", "show hulls.boat.structure --pack heavy-boats", 0), 18);
    assert_eq!(town.data("bo").holdings().unwrap().sets[0].name, "harbour");
}

#[test]
fn a_later_format_or_a_damaged_file_is_named_as_such() {
    let town = Town::new();
    let later = |path: &str| text(path).replacen("\"format\": 1", "\"format\": 2", 1);
    let (index, set) = (text("index/index.json"), text("harbour.modset"));
    for (text, code) in [
        (later("index/index.json"), "newer-format"),
        (index.replace("\"tiny-1.0.0.zip", "\"../tiny-1.0.0.zip"), "bad-index"),
        (index.replace("\"id\": \"tiny\"", "\"id\": \"../tiny\""), "bad-index"),
        (index[..200].into(), "bad-index"),
        (set.clone(), "bad-index"),
    ] {
        refusal(town.data("bo").add_index(&town.write("index.json", text)), code);
    }
    for (text, code) in [
        (later("harbour.modset"), "newer-format"),
        (set.replace("heavy-boats", "tiny"), "bad-mod-set"),
        (set.replace("1.2.0", "1.2"), "bad-mod-set"),
        (set[..100].into(), "bad-mod-set"),
    ] {
        refusal(town.data("bo").install(&[town.write("a.modset", text)]), code);
    }
    town.write("bo/installed.json", later("installed.json"));
    refusal(town.data("bo").remove(&names(&["tiny"])), "newer-format");
}
