//! The rules of `docs/architecture.md` that Cargo does not hold by itself.

/// Crates for terminals, networks and spreadsheets, which a battle in a browser must do without.
const OUTER: [&str; 9] =
    ["anstream", "calamine", "clap", "csv", "ctrlc", "indicatif", "rust_xlsxwriter", "rustls", "ureq"];

fn dependencies(name: &str) -> Vec<String> {
    let manifest =
        std::fs::read_to_string(format!("{}/runtime/{name}/Cargo.toml", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let lines = manifest.split_once("dependencies]").unwrap().1.lines().take_while(|line| !line.starts_with('['));
    lines.filter_map(|line| Some(line.split_once(".workspace")?.0.to_owned())).collect()
}

#[test]
fn the_engines_do_not_know_one_another_and_games_need_no_terminal_network_or_spreadsheet() {
    assert!(!dependencies("fleet").contains(&"ground".into()) && !dependencies("ground").contains(&"fleet".into()));
    for name in ["content", "battle", "fleet", "ground", "game"] {
        let all = dependencies(name);
        assert!(all.contains(&"serde".into()), "{name}: {all:?}");
        assert_eq!(all.iter().find(|used| OUTER.contains(&used.as_str())), None, "{name}");
    }
}
