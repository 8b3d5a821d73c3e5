//! Sets up and takes each picture of the manual. `docs/screenshots` runs these.

mod camera;
mod steps;

use std::path::Path;
use std::time::Duration;

use battle::Command;
use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Theme};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use exchange::sharing::DataFolder;
use game::{Loader, Recorder, Selection};
use sandtable_editor::{Editor, Opening};

use self::camera::Camera;
use crate::driver::{Folder, Window};
use crate::{commanding, painting};

const SIZE: [f32; 2] = [1280.0, 720.0];

/// With `wanted`, as `--play` opens it.
fn open(opening: Opening, wanted: Option<&str>) -> (Window, Camera) {
    let camera = Camera::default();
    let builder = Harness::builder().with_size(SIZE).with_theme(Theme::Dark).renderer(camera.clone());
    let harness = builder.build_eframe(|creation| match wanted {
        Some(_) => Editor::playing(&creation.egui_ctx, opening, wanted),
        None => Editor::new(&creation.egui_ctx, opening),
    });
    (Window(harness), camera)
}

fn take(window: &mut Window, camera: &Camera, name: &str) {
    take_part(window, camera, name, [0, 0, SIZE[0] as u32, SIZE[1] as u32]);
}

/// The part is its left, top, width and height.
fn take_part(window: &mut Window, camera: &Camera, name: &str, [x, y, width, height]: [u32; 4]) {
    // Pictures are decoded in the background, a few in each frame.
    for _ in 0..20 {
        std::thread::sleep(Duration::from_millis(200));
        window.0.step();
    }
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../docs/images/{name}.png"));
    let whole = camera.shoot(&window.0.ctx, window.0.output());
    image::imageops::crop_imm(&whole, x, y, width, height).to_image().save(file).unwrap();
}

/// The editor on a small mod with a faction of its own.
fn ashen(folder: &Folder) -> (Window, Camera) {
    folder.write("ashen/pack.yaml", "id: ashen\nversion: 0.1.0\nformat: 1\ndepends: {distant-sectors: ^1.0}\n");
    folder.write("ashen/content.yaml", include_str!("ashen.yaml"));
    let (mut window, camera) = open(folder.opening_of(folder.path("ashen").to_str()), None);
    window.wait_for("Turn 1 of");
    (window, camera)
}

fn look_away(window: &mut Window) {
    window.0.event(Event::PointerGone);
}

#[test]
#[ignore = "retakes a picture"]
fn editor() {
    let folder = Folder::new();
    let (mut window, camera) = ashen(&folder);
    window.step_until("hits for");
    window.go_to("pulse-laser");
    window.set_number("bands.short.damage", "4");
    window.settle();
    look_away(&mut window);
    take(&mut window, &camera, "editor");
}

#[test]
#[ignore = "retakes a picture"]
fn designer() {
    let folder = Folder::new();
    let (mut window, camera) = ashen(&folder);
    window.go_to("Designer");
    window.wait_within(Duration::from_secs(600), "its worth", |window| window.shows("Worth ") && window.shows("Beats"));
    window.click("2  Port: Pulse laser ");
    look_away(&mut window);
    take(&mut window, &camera, "designer");
}

#[test]
#[ignore = "retakes a picture"]
fn balance() {
    let folder = Folder::new();
    let (mut window, camera) = ashen(&folder);
    window.go_to("pulse-laser");
    window.click("Balance");
    window.wait_for("Tune…");
    window.set_number("bands.short.damage", "9");
    window.settle();
    // Unoptimised, these battles take longer than a test would wait.
    let is_measured = |window: &Window| window.shows("Measured in") && window.shows("changed by");
    window.wait_within(Duration::from_secs(600), "the measurement", is_measured);
    let tile = window.words().into_iter().find(|words| words.starts_with("compact-32: ")).unwrap();
    window.click(&tile);
    look_away(&mut window);
    take(&mut window, &camera, "balance");
}

#[test]
#[ignore = "retakes a picture"]
fn painter() {
    let folder = Folder::new();
    let (mut window, camera) = open(folder.mod_of("lunar-front"), None);
    window.wait_for("Turn 1 of");
    window.go_to("first-landing");
    window.click("Paint");
    window.click("Pieces page");
    window.0.query_all_by_label_contains("Bison").find(|row| row.rect().width() > 200.0).unwrap().click();
    window.0.run_steps(2);
    let is_refused = |window: &mut Window, cell| {
        window.hover_cell(painting::MAP, cell);
        window.shows("cannot enter mountain")
    };
    assert!((0..8).flat_map(|y| (4..9).map(move |x| [x, y])).any(|cell| is_refused(&mut window, cell)));
    take(&mut window, &camera, "painter");
}

#[test]
#[ignore = "retakes a picture"]
fn mods() {
    let folder = Folder::new();
    let mods = [("Glass cannons", "Frigates hit hard, and break.", 5), ("Iron frigates", "Escorts that last.", 12)];
    for (name, description, structure) in mods {
        let id = name.to_lowercase().replace(' ', "-");
        let about = format!("name: {name}\ndescription: '{description}'\ndepends: {{distant-sectors: ^1.0}}\n");
        folder.write(&format!("{id}/pack.yaml"), &format!("id: {id}\nversion: 1.2.0\nformat: 1\n{about}"));
        let patch = format!("hulls: {{'distant-sectors:frigate': {{structure: {structure}}}}}");
        folder.write(&format!("{id}/hulls.yaml"), &patch);
        DataFolder::new(&folder.path("home")).install(&[folder.path(&id).display().to_string()]).unwrap();
    }
    let (mut window, camera) = open(folder.opening_of(None), None);
    window.click("Install and choose mods…");
    for (name, ..) in mods {
        window.find(Some(Role::CheckBox), name).click();
        window.wait_for(&format!("Switch {name} off"));
    }
    look_away(&mut window);
    take(&mut window, &camera, "mods");
}

#[test]
#[ignore = "retakes a picture"]
fn replay() {
    let folder = Folder::new();
    let game = Loader::default().load(&Selection::of(["distant-sectors"])).into_game().unwrap();
    let mut recorder = Recorder::start(&game, "wall-and-cannon", None).unwrap();
    while recorder.battle().ending().is_none() {
        recorder.apply(&Command::Advance).unwrap();
    }
    recorder.write(&folder.path("wall-and-cannon.json")).unwrap();
    // The window shows the path as it was given.
    std::env::set_current_dir(folder.path("")).unwrap();
    let (mut window, camera) = open(folder.opening_of(Some("wall-and-cannon.json")), None);
    window.wait_for("The recording's map");
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR")).unwrap();
    window.press(Key::PageDown);
    let last_hit = |window: &Window| {
        let lines = window.0.query_all_by_label_contains("hits for").map(|line| line.rect().center());
        lines.filter(|at| (0.3 * SIZE[1]..0.85 * SIZE[1]).contains(&at.y)).max_by(|a, b| a.y.total_cmp(&b.y))
    };
    let hit = (0..200).find_map(|_| {
        window.press(Key::ArrowRight);
        last_hit(&window)
    });
    window.0.hover_at(hit.unwrap());
    take(&mut window, &camera, "replay");
}

#[test]
#[ignore = "retakes a picture"]
fn fleet_battle() {
    let folder = Folder::new();
    let (mut window, camera) = open(folder.opening_of(Some("distant-sectors")), Some("first-contact"));
    window.wait_for("Your turn");
    let plan = [&[Key::W; 6][..], &[Key::Num2, Key::W, Key::W, Key::W, Key::Num3, Key::A, Key::A]];
    plan.concat().into_iter().for_each(|key| window.press(key));
    take(&mut window, &camera, "fleet-battle");
}

#[test]
#[ignore = "retakes a picture"]
fn ground_battle() {
    let folder = Folder::new();
    let (mut window, camera) = open(folder.opening_of(Some("lunar-front")), Some("first-landing"));
    window.wait_for("Your turn");
    window.press(Key::N);
    window.click_piece(commanding::MAP, "B-bridge-tank");
    window.wait_for("%");
    take(&mut window, &camera, "ground-battle");
}

#[test]
#[ignore = "retakes a picture"]
fn game() {
    let folder = Folder::new();
    let (mut window, camera) = open(folder.opening_of(Some("lunar-front")), Some("first-landing"));
    window.wait_for("Your turn");
    take(&mut window, &camera, "game");
}
