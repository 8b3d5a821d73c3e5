//! Rules are put together in the builder, act in battle, and explain themselves to a player.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;

use crate::commanding::{MAP, games, play};
use crate::driver::{Folder, Window};

fn open(folder: &Folder) -> Window {
    let mut window = Window::open(folder.opening_of(folder.path("void").to_str()));
    window.wait_for("Turn 1 of");
    window.click("New special");
    window
}

/// From the gallery.
fn start(window: &mut Window, name: &str, from: &str) {
    window.wait_for("Start from nothing");
    window.write(name);
    window.click(&format!("Start from {from}"));
    window.wait_for("Players read");
    window.settle();
}

fn choose(window: &mut Window, choices: &[[&str; 2]]) {
    for [menu, choice] in choices {
        window.choose(menu, choice);
        window.settle();
    }
}

/// Steps through its fight from the start, since only the last lines of the log are in sight.
#[track_caller]
fn try_until(window: &mut Window, name: &str, sign: &str) {
    window.click("Try it");
    window.wait_for(&format!("Trying {name}"));
    window.click("Step");
    window.click("Restart");
    window.wait_for("Turn 1 of 20, orders");
    window.step_until(sign);
}

/// Checks how it reads and that it acts, and goes back to the gallery.
#[track_caller]
fn prove(window: &mut Window, name: &str, reading: &str, sign: &str) {
    window.wait_for(&format!("Players read: {reading}"));
    try_until(window, name, sign);
    assert!(window.shows("has counted") || window.shows("It has fired"));
    window.click("Another special…");
}

#[test]
fn bonuses_are_built_from_menus_and_count_in_a_fight() {
    let folder = games();
    let mut window = open(&folder);
    start(&mut window, "Last stand", "A bonus");
    choose(&mut window, &[["Add to bonuses.bonus.conditions", "while health"], ["Give it to…", "cutter"]]);
    window.wait_for("It does not hold: what it needs is not so.");
    assert!(folder.value("void", "ships.cutter.specials").get("void:last-stand").is_some());
    window.click("Take it from Cutter");
    window.settle();
    prove(
        &mut window,
        "Last stand",
        "While it is left with at most 50% of its health: it has +1 to hit.",
        "has counted",
    );

    start(&mut window, "Banner", "A bonus");
    choose(&mut window, &[["bonuses.bonus.to.which", "friends within 3"]]);
    window.set_number("bonuses.bonus.to.within", "2");
    let choices = [
        ["Add to bonuses.bonus.conditions", "against of the type"],
        ["bonuses.bonus.against.type", "hulk"],
        ["bonuses.bonus.modify.to-hit.which", "only the best"],
    ];
    choose(&mut window, &choices);
    let reading =
        "Each friend within 2 has +1 to hit against a piece of the type Hulk (only the best of its kind counts).";
    prove(&mut window, "Banner", reading, "has counted");
    assert!(!folder.yaml("void").contains("trying"));
}

#[test]
fn events_are_built_from_menus_and_happen_and_a_slider_acts_mid_battle() {
    let folder = games();
    folder.write("void/gold.yaml", "resources:\n  gold: {start: 100}\n");
    folder.save("void/game.yaml", "structure: 8,", "structure: 8, explosion-yield: 0,");
    let mut window = open(&folder);
    start(&mut window, "Martyr", "An event");
    choose(
        &mut window,
        &[["events.event.when", "it is destroyed"], ["events.event.do.0.to.which", "friends within 3"]],
    );
    window.set_number("events.event.do.0.repair", "5");
    window.wait_for("It has not fired: nothing in this battle has this special now.");
    prove(&mut window, "Martyr", "When it is destroyed, repair each friend within 3 by 5.", "Martyr: Blue");

    start(&mut window, "Burning", "An event");
    choose(&mut window, &[["events.event.do.0", "damage"], ["events.event.do.0.to.which", "it"]]);
    prove(&mut window, "Burning", "When its turn starts, damage it by 2.", "takes 2 damage");

    start(&mut window, "Incendiary", "An event");
    let choices = [
        ["events.event.when", "it hits another"],
        ["events.event.do.0", "give"],
        ["events.event.do.0.give", "burning"],
        ["events.event.do.0.to.which", "the other"],
        ["events.event.do.0.more", "turns"],
        ["Add to events.event.limits", "chance"],
    ];
    choose(&mut window, &choices);
    window.set_number("events.event.chance", "0.3");
    prove(
        &mut window,
        "Incendiary",
        "When it hits another, give Burning to the other for 2 turns (30% chance).",
        "It has fired",
    );

    start(&mut window, "Mint", "An event");
    choose(&mut window, &[["events.event.do.0", "gain"]]);
    try_until(&mut window, "Mint", "gains 10 Gold");
    let slider = window.find(Some(Role::Slider), "events.event.do.0.gain.void:gold").rect();
    // It spans 0 to 30.
    window.click_at(slider.right_center() - eframe::egui::vec2(1.0, 0.0));
    window.wait_for("give 30 Gold");
    window.set_number("events.event.do.0.gain.void:gold", "20");
    window.settle();
    assert!(window.shows("Your edit takes effect here.") && window.shows("gains 10 Gold"));
    window.step_until("gains 20 Gold");
}

#[test]
fn an_order_is_built_from_menus_and_a_person_aims_it() {
    let folder = games();
    let mut window = open(&folder);
    start(&mut window, "Mortar", "An order");
    let choices = [
        ["Rename Order", "Shell"],
        ["orders.shell.takes", "a cell"],
        ["orders.shell.do.0.to.which", "all pieces within 1 of the target"],
        ["Add to orders.shell.limits", "times a battle"],
        ["Give it to…", "cutter"],
    ];
    choose(&mut window, &choices);
    window.set_number("orders.shell.within", "8");
    window.set_number("orders.shell.do.0.damage", "4");
    let reading =
        "On an order, choose a cell within 8, and damage each piece within 1 of the target by 4 (2 times a battle).";
    window.wait_for(reading);
    window.settle();
    window.click("Try it");
    window.wait_for("Your turn, Blue");
    drop(window);

    folder.save("void/game.yaml", "hulk: {hull: boat}", "hulk: {hull: boat, structure: 20}");
    let mut window = play(&folder, "void", Some("chase"));
    window.wait_for("Your turn");
    assert!(window.shows(reading) && window.shows("Mortar: 2 / 2"));
    window.press(Key::M);
    for round in [Key::Num1, Key::Num2] {
        window.press(round);
        window.click("Shell…");
        window.hover_cell(MAP, [6, 0]);
        window.wait_for("That is too far");
        window.click_cell(MAP, [4, 0]);
    }
    window.click("End turn");
    window.wait_for("Not now: it has no uses left.");
    window.wait("the damage on the map", |window| window.words().iter().any(|word| word == "-8"));
}

#[test]
fn an_example_or_a_script_is_one_click() {
    let folder = games();
    let mut window = open(&folder);
    window.fill(Role::TextInput, "Search the examples", "fire");
    window.click("Start from Incendiary");
    window.wait_for("give Burning to the other");
    assert_eq!(folder.value("void", "specials.burning.events.burn.when"), "turn-starts");
    window.click("Another special…");
    window.write("Wizard");
    window.click("Start from A Lua script");
    window.wait_for("special void:wizard");
    assert!(folder.read("void/scripts/wizard.lua").contains("return"));
}

#[test]
fn a_unit_shows_its_rule_its_side_its_gold_and_an_order_its_reach() {
    let folder = games();
    let rules = "
resources: {gold: {start: 7}}
specials:
  sling:
    params: {reach: {type: integer, default: 1}}
    orders: {sling: {takes: cell, within: reach, cost: {gold: 5}, do: [{damage: 1, to: target}]}}
scenarios:
  pelt: {extends: pass, sides: {north: {pieces: {rider: {specials: {sling: {reach: 2}}}}}}}
";
    folder.write("moor/more.yaml", rules);
    let mut window = play(&folder, "moor", Some("pelt"));
    window.wait_for("Gold 7");
    window.click_piece(MAP, "A-rider");
    window.wait_for("choose a cell within 2");
    window.click("Sling…");
    window.hover_cell(MAP, [3, 0]);
    window.wait_for("That is too far");
    window.click_cell(MAP, [2, 0]);
    window.wait_for("Gold 2");
    window.wait_for("Not now: it is not ready until turn 2.");
}
