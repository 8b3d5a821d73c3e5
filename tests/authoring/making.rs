//! New entries from a name alone, and the names that they go by.

use authoring::{Edit, Emblem, Field, Model, Rehearsal};
use serde_json::json;

use crate::bench::{Bench, entry, field};

fn ground(game: &str) -> Bench {
    Bench::with(&[("pack.yaml", "id: mine\nversion: 1.0.0\nformat: 1\nengine: ground\n"), ("a.yaml", game)])
}

#[test]
fn a_faction_and_its_ships_go_by_their_names_in_battle_whatever_their_ids() {
    let mut bench = Bench::empty();
    let (faction, making) = bench.snapshot().making("factions", "Рой", Model::Blank);
    bench.apply(making);
    let (ship, recruiting) = bench.snapshot().recruiting(&faction, &entry("ships game:gunboat"));
    bench.apply(recruiting);
    bench.apply(Edit::Set(vec![(ship.field(&["name"]), "Brood Mother".into())]));
    let mut rehearsal = Rehearsal::of_entry(bench.snapshot(), &faction, None).unwrap();
    let battle = rehearsal.over(bench.snapshot().game().unwrap()).unwrap().start(&rehearsal.scenario, None).unwrap();
    let view = battle.view(None).unwrap();
    let names: Vec<&str> =
        view.pieces.iter().filter(|piece| piece.side == 0).map(|piece| piece.name.as_str()).collect();
    assert_eq!(names, ["Рой Brood Mother 1", "Рой Brood Mother 2", "Рой Brood Mother 3"]);
    assert!(bench.snapshot().entries("scenarios").iter().all(|listed| !listed.is_own), "a trial writes nothing");
}

#[test]
fn only_a_key_that_repeats_a_ships_type_or_hull_gives_way_to_its_name() {
    let sides =
        "{hive: {pieces: {boat-7: {type: queen}, van: {type: drone}}}, navy: {pieces: {boat-8: {type: barge}}}}";
    let ships = "ships: {queen: {hull: boat, name: Brood Mother}, drone: {hull: boat, name: Drone}}";
    let bench = Bench::of(&format!("{ships}\nscenarios: {{nest: {{sides: {sides}}}}}\n"));
    let view = bench.snapshot().game().unwrap().start("nest", None).unwrap().view(None).unwrap();
    let mut names: Vec<&str> = view.pieces.iter().map(|piece| piece.name.as_str()).collect();
    names.sort_unstable();
    assert_eq!(names, ["Hive Brood Mother", "Hive van", "Navy boat 8"]);
    let spot = field("scenarios mine:nest sides.hive.pieces.boat-7.type");
    assert_eq!(bench.snapshot().describe(&spot), "Nest: Sides / Hive / Pieces / Brood Mother 7 / Type");
}

#[test]
fn a_blank_unit_is_in_the_middle_of_those_that_fight_and_its_sliders_know_their_range() {
    let mut bench = ground(
        "chassis: {wings: {}, legs: {}}
units:
  mine: {chassis: wings, move: 0, defence: 80}
  scout: {chassis: wings, move: 9, attack-ground: 10, defence: 5}
  guard: {chassis: legs, move: 3, attack-ground: 50, defence: 30}
  giant: {chassis: legs, move: 2, attack-ground: 90, defence: 60}
",
    );
    bench.apply(bench.snapshot().making("units", "Militia", Model::Blank).1);
    let figures =
        ["chassis", "move", "attack-ground", "defence"].map(|it| bench.value(&format!("units mine:militia {it}")));
    assert_eq!(figures, [json!("mine:legs"), json!(3), json!(50), json!(30)]);
    assert_eq!(bench.field("units mine:militia defence").peers, Some([5.0, 80.0]));
}

#[test]
fn a_cost_in_the_grid_is_written_where_it_has_the_last_word() {
    let mut bench = ground(
        "chassis: {legs: {costs: {bog: 3}}, wings: {default-cost: 1}}\nterrain: {bog: {symbol: b, costs: {legs: 2}}, peak: {symbol: p}}\n",
    );
    let costs = |bench: &Bench| bench.snapshot().passages().concat().iter().map(|it| it.cost).collect::<Vec<_>>();
    assert_eq!(costs(&bench), [3, 1, 0, 1]);
    let all = bench.snapshot().passages().concat();
    bench.apply(Edit::Set(
        all.into_iter().zip([4, 0, 5, 6]).map(|(passage, cost)| (passage.field, cost.into())).collect(),
    ));
    assert_eq!(costs(&bench), [4, 0, 5, 6]);
}

#[test]
fn a_hull_made_of_a_ship_has_its_figures_and_then_speaks_for_it() {
    let mut bench = Bench::of("ships: {queen: {hull: boat, cores: 3, mounts: {maw: {weapon: gun}}}}\n");
    bench.apply(bench.snapshot().hull_making(&entry("ships mine:queen"), "Carapace").unwrap());
    assert_eq!([bench.value("hulls mine:carapace cores"), bench.value("hulls mine:carapace structure")], [3, 12]);
    bench.set("hulls mine:carapace cores", json!(4));
    assert_eq!(bench.value("ships mine:queen cores"), 4);
}

#[test]
fn no_form_gives_advice_on_yaml() {
    fn check(field: &Field) {
        assert!(
            ["in quotes", "such as `{", "such as `["].iter().all(|it| !field.description.contains(it)),
            "{}",
            field.description
        );
        field.children.iter().for_each(check);
    }
    let bench = ground("chassis: {legs: {}}\nterrain: {bog: {symbol: b}}\n");
    check(&bench.snapshot().form(&entry("terrain mine:bog")).unwrap());
    assert!(
        bench
            .field("terrain mine:bog costs")
            .description
            .starts_with("The points that each chassis pays to enter it. It is closed")
    );
}

#[test]
fn art_that_nothing_names_is_unused_and_can_be_got_back_after_it_is_deleted() {
    let mut bench = Bench::of("factions: {hive: {}}\n");
    let [used, spare] = [0, 1]
        .map(|it| Emblem::ALL[it])
        .map(|it| bench.workspace.add_asset(&it.file_name(), it.svg().as_bytes()).unwrap());
    bench.set("factions mine:hive art", json!(used));
    let unused: Vec<String> =
        bench.snapshot().assets().into_iter().filter(|it| it.is_unused).map(|it| it.file).collect();
    assert_eq!(unused, [spare]);
    bench.workspace.discard_assets(&["art/emblem-chevron.svg".into()]).unwrap();
    assert_eq!(
        (bench.snapshot().assets().len(), bench.read(".deleted/art/emblem-chevron.svg")),
        (1, Emblem::ALL[1].svg())
    );
    assert!(
        bench.workspace.discard_assets(&["a.yaml".into()]).is_err()
            && bench.workspace.add_asset("cut.svg", b"<svg").is_err()
    );
}
