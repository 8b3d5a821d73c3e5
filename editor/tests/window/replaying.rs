//! Watching a recording, and the board that it is shown on.

use battle::Command;
use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, vec2};
use egui_kittest::kittest::Queryable;
use game::{Loader, Recorder, Selection};

use crate::driver::{Folder, Window};

const MAP: &str = "The recording's map";
/// A gun that cannot miss does 2 + 1 a turn, on a target that has no shields and cannot move.
const RANGE: &str = "
weapons:
  pin: {max-power: 2, bands: {short: {to: 40, damage: 1, to-hit: 10}}}
ships:
  post: {hull: frigate, immobile: true, mounts: {only: {weapon: pin}}, specials: {sight: {}}}
  butt: {hull: frigate, immobile: true, structure: 11, shield-cap: 0, explosion-yield: 0}
specials:
  sight: {name: Gunsight, script: sight.lua}
scenarios:
  range:
    rules: {damage: {tables: {forward: [bridge]}}}
    sides:
      blue: {pieces: {gun: {type: post, at: [-3, 0]}}}
      red: {pieces: {near: {type: butt, at: [2, 0]}, twin: {type: butt, at: [2, 0]}}}
";

fn recorded() -> Folder {
    let folder = Folder::new();
    folder.mod_of("distant-sectors");
    folder.write("mine/range.yaml", RANGE);
    folder.write("mine/sight.lua", "return { to_hit = function() return 2 end }");
    let game = Loader::default().load(&Selection::of([folder.path("mine")])).into_game().unwrap();
    let mut recorder = Recorder::start(&game, "range", None).unwrap();
    while recorder.battle().ending().is_none() {
        recorder.apply(&Command::Advance).unwrap();
    }
    recorder.write(&folder.path("battle.json")).unwrap();
    folder
}

fn watching(folder: &Folder) -> Window {
    let mut window = Window::open(folder.opening_of(folder.path("mine").to_str()));
    window.wait_for("Turn 1 of");
    window.go_to("Open a recording");
    window.enter(folder.path("battle.json").to_str().unwrap());
    window.wait_for(MAP);
    window
}

fn point_at_line(window: &mut Window, start: &str) -> eframe::egui::Pos2 {
    let at = window.0.query_all_by_label_contains(start).next().unwrap().rect().center();
    window.0.hover_at(at);
    window.0.run_steps(6);
    at
}

#[test]
fn a_recording_is_stepped_scrubbed_filtered_and_explained() {
    let folder = recorded();
    let mut window = watching(&folder);
    // Each of the two targets takes four hits, one a turn.
    window.click("To the end");
    assert!(window.shows("Winner: Blue") && window.turn() == Some(8) && !window.shows("Red near at"));
    window.press(Key::ArrowLeft);
    assert!(!window.shows("Winner: Blue"));
    window.press(Key::Home);
    window.press(Key::PageDown);
    assert_eq!(window.turn(), Some(2));
    let bar = window.find(Some(Role::Slider), "Moment").rect();
    window.click_at(bar.center());
    assert!(matches!(window.turn(), Some(4 | 5)), "{:?}", window.turn());

    window.press(Key::Home);
    let line = point_at_line(&mut window, "Red near takes 3");
    assert!(window.shows("Gunsight (a special)") && window.shows("3 gets through"));
    window.click_at(line);
    assert_eq!(window.turn(), Some(1));
    window.hover_cell(MAP, [-3, 0]);
    window.0.run_steps(4);
    assert!(!window.shows("Gunsight (a special)"));
    window.hover_cell(MAP, [2, 0]);
    window.wait_for("Gunsight (a special)");

    window.find(Some(Role::CheckBox), "Damage").click();
    window.0.run_steps(3);
    assert!(!window.shows(" takes 3") && window.shows("fires its pin"));
    window.pick("Replay speed", "16×");
    window.click("Play the recording");
    window.wait_for("Winner: Blue");
}

#[test]
fn the_board_zooms_about_the_pointer_pans_and_frames_the_forces_again() {
    let folder = recorded();
    let mut window = watching(&folder);
    let span = |window: &mut Window| window.cell(MAP, [2, 0]).x - window.cell(MAP, [1, 0]).x;
    let (framed, gun) = (span(&mut window), window.cell(MAP, [-3, 0]));
    let [near, twin] =
        ["B-near", "B-twin"].map(|id| sandtable_editor::piece_on_screen(&window.0.ctx, MAP, id).unwrap());
    assert!(framed >= 40.0 && near.distance(twin) > framed / 3.0, "pieces are large, and a stack is spread");

    window.hover_cell(MAP, [-3, 0]);
    window.0.event(Event::Zoom(0.5));
    window.0.run_steps(2);
    assert!((span(&mut window) - framed / 2.0).abs() < 0.1 && window.cell(MAP, [-3, 0]).distance(gun) < 0.5);
    window.drag_cells(MAP, [-3, 0], [-1, 0]);
    assert!(window.cell(MAP, [-3, 0]).distance(gun + vec2(framed, 0.0)) < 0.5);

    window.click("Fit map");
    let _ = [[-36, 0], [36, 0], [10, -20], [-10, 20]].map(|edge| window.cell(MAP, edge));
    window.click("Frame forces");
    assert!(window.cell(MAP, [-3, 0]).distance(gun) < 0.5);
}

#[test]
fn play_from_here_goes_on_with_the_content_as_it_now_is() {
    let folder = recorded();
    folder.save("mine/range.yaml", "damage: 1,", "damage: 3,");
    let mut window = watching(&folder);
    window.press(Key::PageDown);
    window.press(Key::PageDown);
    window.click("Play from here");
    window.click("Let the computer fight on");
    window.wait("the battle", |window| !window.shows(MAP));
    // It had lost 3 in each of two turns, and now loses 2 + 3.
    window.wait_for("Red near takes 5 on its bow, leaving 0.");
}

#[test]
fn a_recording_opens_with_no_pack_and_a_file_that_is_not_one_says_so() {
    let folder = recorded();
    let mut window = Window::open(folder.opening_of(folder.path("battle.json").to_str()));
    window.wait_for("Red near at [2, 0]");
    window.click("Play from here");
    window.click("As Blue");
    window.wait_for("cannot go on under the open packs");
    window.find(None, "Play with the packs as they were recorded");

    folder.write("other.json", "{}");
    window.go_to("Open a recording");
    window.enter(folder.path("other.json").to_str().unwrap());
    window.wait_for("other.json` is not a recording");
}

#[test]
fn the_battle_on_the_board_is_recorded_and_saved() {
    let folder = recorded();
    let mut window = Window::open(folder.opening_of(folder.path("mine").to_str()));
    window.wait_for("Turn 1 of");
    window.step_until("Red near takes 3");
    folder.save("mine/range.yaml", "damage: 1,", "damage: 3,");
    window.wait_for("Your edit is in the battle.");
    window.step_until("Red near takes 5");
    window.go_to("Replay");
    window.click("Watch this battle");
    window.wait_for(MAP);
    assert!(window.shows("Red near takes 3") && window.shows("Red near takes 5") && !window.shows("Blue wins"));
    window.click("Close");
    window.click("Record range");
    window.wait_for("Blue wins");
    window.click("Save recording");
    window.wait_for("range-1.json");
    game::Recording::read(&folder.path("home/recordings/range-1.json")).unwrap().verify().unwrap();
}
