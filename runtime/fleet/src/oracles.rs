//! Geometry against the results that were recorded from the original game. The oracles that a
//! whole battle can answer are in `tests/fleet`.

use battle::board::{Direction, Hex};
use content::pack::Ordered;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::chart::Chart;
use super::face::Face;
use super::kinds::{Feature, Terrain};

fn cases<T: DeserializeOwned>(file: &str) -> Vec<T> {
    #[derive(Deserialize)]
    struct Oracle<T> {
        cases: Vec<T>,
    }
    let folder = std::env::var_os("SANDTABLE_ORACLES").expect("SANDTABLE_ORACLES names the folder of oracles");
    let text = std::fs::read_to_string(std::path::Path::new(&folder).join(file)).unwrap();
    let Oracle { cases } = serde_json::from_str(&text).unwrap();
    assert!(!cases.is_empty(), "{file} has no cases");
    cases
}

#[test]
#[ignore = "needs SANDTABLE_ORACLES"]
fn ships_show_the_faces_that_the_oracle_gives() {
    #[derive(Debug, Deserialize)]
    struct Case {
        facing: Direction,
        from: Hex,
        face: i32,
    }
    for case in cases::<Case>("fleet-faces.json") {
        assert_eq!(Face::toward(case.facing, Hex::default().bearing(case.from)).number(), case.face, "{case:?}");
    }
}

#[test]
#[ignore = "needs SANDTABLE_ORACLES"]
fn terrain_blocks_the_lines_that_the_oracle_says() {
    #[derive(Deserialize)]
    struct Case {
        from: Hex,
        to: Hex,
        terrain: Vec<Feature>,
        grazing: bool,
        clear: bool,
        engageable: bool,
    }
    #[derive(Deserialize)]
    struct Stock {
        terrain: Ordered<Terrain>,
    }
    let stock: Stock = serde_yaml::from_str(include_str!("../../../packs/distant-sectors/terrain.yaml")).unwrap();
    for (number, case) in cases::<Case>("fleet-line-of-fire.json").iter().enumerate() {
        let mut chart = Chart::new(512, 512);
        for Feature { terrain, at } in &case.terrain {
            chart.add(terrain, Default::default(), &stock.terrain[terrain.as_str()], (*at).into()).unwrap();
        }
        let (from, to) = (case.from, case.to);
        let is_grazing = from.between(to).count() > (1..from.distance(to)).count();
        assert_eq!(
            (is_grazing, chart.is_clear(from, to), from != to && chart.is_visible(from, to)),
            (case.grazing, case.clear, case.engageable),
            "case {number}, from {from} to {to}: grazing, clear, engageable"
        );
    }
}
