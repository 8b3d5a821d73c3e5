//! Setting up a game, sharing a screen, and coming back to a game later.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;

use crate::commanding::{MAP, games, play};
use crate::driver::{Folder, Window};

fn page(folder: &Folder, game: &str) -> Window {
    let mut window = play(folder, game, None);
    window.click("Set up a skirmish");
    window
}

fn for_two(folder: &Folder, scenario: &str) -> Window {
    let mut window = page(folder, "moor");
    window.choose("Choose a scenario", scenario);
    window.choose("Who plays side 2", "person");
    window.click("Start the battle");
    window.wait_for("Your turn, North");
    window
}

#[test]
fn a_fleet_is_bought_to_a_budget_and_the_other_side_is_handicapped() {
    let folder = games();
    let mut window = page(&folder, "void");
    window.set_number("Budget", "12");
    window.choose("Faction of side 1", "Guild");
    window.wait_for("11 of 12 spent");
    window.click("Sell all of side 1");
    window.wait_for("Side 1 has bought nothing.");
    window.click("Side 1 buys Galleon");
    window.click("Side 1 buys Hulk");
    window.wait_for("7 of 12 spent");
    window.choose("Who plays side 2", "helm");
    window.find(Some(Role::Slider), "Handicap of side 2").focus();
    window.0.run_steps(3);
    (0..10).for_each(|_| window.press(Key::ArrowRight));
    window.click("Start the battle");
    window.wait_for("Your turn, Guild");
    assert!(window.shows("Guild Galleon at") && !window.shows("Hunter"));
    window.press(Key::Escape);
    window.click_piece(MAP, "B-prey");
    window.wait_for("Prey, structure: 4 / 8");
}

#[test]
fn the_opponent_is_picked_by_name_and_is_seen_to_think() {
    let folder = games();
    let mut window = page(&folder, "moor");
    window.choose("Who plays side 2", "apex");
    window.click("Start the battle");
    window.wait_for("Your turn");
    // At the slowest speed, the computer's turn begins a while after the person's ends.
    window.pick("Speed", "0.25×");
    window.click("End turn");
    window.find(None, "End the turn anyway").click();
    window.wait_for("South (Apex) is thinking…");
    window.wait_for_turn(2);
}

#[test]
fn in_fog_each_person_sees_only_their_own_after_a_hand_over() {
    let folder = games();
    let mut window = for_two(&folder, "mist");
    assert!(window.shows("North Rider at") && !window.shows("Peasant"));
    window.click_piece(MAP, "A-rider");
    window.click_cell(MAP, [0, 1]);
    window.wait_for("North Rider at [0, 1]");
    window.click("End turn");
    window.click("End the turn anyway");
    window.wait_for("Pass the screen to South");
    assert!(!window.shows("Rider") && !window.shows("Peasant"));
    window.press(Key::Enter);
    window.click("Whole story");
    assert!(window.shows("South Peasant at [4, 0]") && !window.shows("Rider"));
}

#[test]
fn two_people_bid_in_secret_and_the_lower_bidder_moves_second() {
    let folder = games();
    let mut window = for_two(&folder, "auction");
    window.click("Peasant");
    window.click("None of these is enough");
    window.click("Seal my bid");
    window.click("I am South");
    window.click("None of these is enough");
    window.wait_for("Knight");
    window.click("Knight");
    window.click("Seal my bid");
    window.wait_for("North Peasant 1 at [0, 1]");
    assert!(window.shows("Your turn, South"));
}

#[test]
fn a_game_is_continued_after_a_restart_and_saves_belong_to_their_profile() {
    let folder = games();
    let mut window = play(&folder, "moor", Some("raid"));
    window.wait_for("Your turn");
    window.click("Save…");
    window.fill(Role::TextInput, "Name", "../At the start");
    window.press(Key::Enter);
    window.wait_for("The game is saved.");
    window.click_piece(MAP, "A-rider");
    window.click_cell(MAP, [2, 0]);
    window.wait_for("North Rider at [2, 0]");
    window.click("End turn");
    window.click("End the turn anyway");
    window.wait_for("Turn 2 of");
    drop(window);

    let mut window = play(&folder, "moor", None);
    window.click("Continue");
    window.wait_for("North Rider at [2, 0]");
    assert_eq!(window.turn(), Some(2));
    window.click("Leave game");
    window.click("___At the start");
    window.wait_for("North Rider at [0, 0]");
    window.click("Leave game");
    window.click("New profile…");
    window.enter("Zoë");
    window.wait_for("A game is saved here");
    window.choose("Choose a profile", "Player");
    window.click("Delete ___At the start");
    window.click("Delete this save for good");
    assert!(!window.shows("At the start") && window.shows("(autosave)"));
    let profile = game::campaign::Profile::named_in(&folder.path("home"), "Player").unwrap();
    // The first game has two turns, and the one that went on from the named save has one.
    assert_eq!(std::fs::read_dir(profile.saves()).unwrap().count(), 3);
    window.click("Raid (autosave of turn 1)");
    window.wait_for("North Rider at [0, 0]");
}

#[test]
fn what_cannot_be_played_is_explained_on_the_first_page() {
    let folder = games();
    folder.write("broken.json", "{\"kind\": \"sandtable-save\", ");
    play(&folder, "moor", folder.path("broken.json").to_str()).wait_for("this is not a whole save");
    play(&folder, "moor", Some("riad")).wait_for("`riad`");
}

#[test]
fn a_translation_is_ticked_and_chosen_on_the_first_page_and_a_bought_fleet_is_named_in_it() {
    let folder = Folder::new();
    let mut window = Window::play(folder.opening_of(Some("distant-sectors")), None);
    window.click("Distant Sectors in Russian");
    window.click(&battle::locale::language_name("ru"));
    window.click("Новый бой");
    window.click("Buy a force for side 1");
    window.click("Начать бой");
    window.wait_for("Ваш ход, Земля");
    window.click("Силы");
    assert!(window.shows("Earth frigate 4 at") && window.shows("фрегат 4"));
}

#[test]
fn a_sides_parameters_are_set_and_a_city_is_given_its_order() {
    let folder = Folder::new();
    let mut window = Window::play(folder.opening_of(Some("empire")), None);
    window.click("Set up a skirmish");
    window.set_number("Rules of side 1: Advantage: Percent", "150");
    window.click("Start the battle");
    window.wait_for("Your turn");

    window.click("Build: Fighter");
    window.wait("the order", |window| {
        window.words().iter().any(|words| words.to_lowercase().contains("production: 0 / 12"))
    });
    window.click("Leave game");
    window.wait_for("Two islands (autosave)");
    let profile = game::campaign::Profile::named_in(&folder.path("home"), "Player").unwrap();
    let battle = game::Save::read(&profile.saves().join("autosave-empire-two-islands.json")).unwrap().open().unwrap();
    let percent =
        |side| battle.game().show(&format!("scenarios.two-islands.sides.{side}.specials.advantage.percent")).unwrap();
    assert_eq!([percent("west"), percent("east")], [150, 100]);
}

#[test]
fn sides_are_put_in_teams_and_an_ally_is_shown_as_one_and_shares_the_victory() {
    let folder = games();
    let mut window = page(&folder, "moor");
    window.choose("Choose a scenario", "Truce");
    window.choose("Team of side 1", "Team 1");
    window.choose("Team of side 2", "Team 1");
    window.choose("Team of side 3", "Team 1");
    window.wait_for("there is nobody to fight");
    window.choose("Team of side 2", "No team");
    window.click("Start the battle");
    window.wait_for("Your turn, North");
    window.click_piece(MAP, "C-friend");
    window.wait_for("Your ally");
    window.click("End turn");
    window.click("End the turn anyway");
    window.wait_for("North, West have won, in turn 1.");
    assert!(window.shows("Victory"));
}
