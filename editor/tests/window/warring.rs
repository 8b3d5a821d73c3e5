//! Drawing a war and playing it, and fitting a ship with components, through the real widgets.

use eframe::egui::accesskit::Role;
use eframe::egui::{Pos2, vec2};
use serde_json::json;

use crate::commanding::play;
use crate::designing::{bare_cruiser, click_and_settle};
use crate::driver::{Folder, Window};
use crate::painting::{land, new_map};

fn centre(window: &mut Window, label: &str) -> Pos2 {
    window.find(None, label).rect().center()
}

fn drag(window: &mut Window, from: &str, to: &str) {
    let (from, to) = (centre(window, from), centre(window, to));
    window.hold(from, true);
    window.0.hover_at(from.lerp(to, 0.5));
    window.0.run_steps(3);
    window.0.hover_at(to);
    window.0.run_steps(3);
    window.hold(to, false);
}

/// To the three places that a new war has, it adds one below, joined to both homes.
fn draw(folder: &Folder) {
    let mut window = land(folder);
    new_map(&mut window, "Lea", ["8", "6"], &[]);
    window.go_to("New campaign");
    window.write("The feud");
    window.click("A war, over a map of places");
    click_and_settle(&mut window, "Create");
    window.click("Place West");
    window.click("Add places");
    let south = centre(&mut window, "Place Middle") + vec2(0.0, 150.0);
    window.click_at(south);
    window.settle();
    window.set_number("war.places.place-4.income", "50");
    window.settle();
    window.click("Lay routes");
    drag(&mut window, "Place Place 4", "Place East");
    window.settle();

    // A place with no route is a problem, until Undo.
    for from in ["Place West", "Place East"] {
        drag(&mut window, from, "Place Middle");
        window.settle();
    }
    window.wait_for("o route leads to");
    click_and_settle(&mut window, "Undo");
    assert!(!window.shows("o route leads to"));
    window.click("Rules page");
    window.set_number("war.turns", "3");
    window.settle();
}

#[test]
fn a_war_is_drawn_and_played_across_a_restart() {
    let folder = Folder::new();
    draw(&folder);
    let value = |path: &str| folder.value("land", &format!("campaigns.the-feud.war.{path}"));
    assert_eq!([value("places.place-4.routes"), value("places.place-4.income")], [json!(["west", "east"]), json!(50)]);

    let mut window = play(&folder, "land", None);
    window.click("Begin The feud");
    window.click("Begin the campaign");
    window.wait_for("Turn 1 of 3");
    window.click("Send to Place 4");
    window.wait_for("Going to Place 4");
    window.click("End turn");
    window.wait("the second turn, or an attack", |window| {
        window.shows("Turn 2 of 3") || window.shows("Fight the battle")
    });
    assert!(window.shows("Place 4 (North)"));
    drop(window);

    let mut window = play(&folder, "land", None);
    window.click("Continue");
    window.wait_for("Place 4 (North)");
    let (mut battles, ways) = (0, ["Let the computer fight it", "Go on", "End turn", "Done"]);
    loop {
        window.wait("a way on", |window| ways.iter().any(|way| window.words().iter().any(|word| word == way)));
        let mut before = window.words();
        match ways.into_iter().find(|way| before.iter().any(|word| word == way)).unwrap() {
            "Done" => break,
            "End turn" if window.shows("Turn 2 of 3") => {
                drag(&mut window, "Place 4 (North)", "East (South)");
                window.wait_for("Going to East");
                before = window.words();
                window.click("End turn");
            }
            way => {
                battles += usize::from(way == ways[0]);
                window.click(way);
            }
        }
        window.wait("the next page", |window| window.words() != before);
    }
    assert!(battles > 0 && window.shows("wins the war in turn"));
}

#[test]
fn a_component_is_dragged_onto_a_ship_and_its_room_power_and_price_follow() {
    let folder = Folder::new();
    let mut window = bare_cruiser(&folder);
    let price = || folder.value("mine", "ships.lancer.points").as_i64().unwrap();
    let bare = price();
    drag(&mut window, "Fit Auxiliary reactor", "Drag a component here, or click one.");
    window.wait_for("Room 2 of");
    window.wait_for("Power of Lancer: 32");
    assert!(window.shows(&format!("Price {}", bare + 2)));
    window.find(Some(Role::Button), "Take off auxiliary-reactor").click();
    window.wait_for("Room 0 of");
    window.settle();
    assert_eq!(price(), bare);
}
