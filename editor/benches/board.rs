//! How long the editor takes to build a frame of a large battle, played or replayed, and to seek in its recording:
//! `cargo bench -p sandtable-editor --bench board`.

mod window;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use battle::Command;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use game::{Loader, Recorder, Selection};
use sandtable_editor::Editor;

use self::window::{Window, key, report, wheel};

/// An unoptimised build only shows that the benchmark works.
const FRAMES: usize = if cfg!(debug_assertions) { 6 } else { 120 };
const MIDDLE: Pos2 = pos2(490.0, 470.0);
/// The scrubber's height on the screen, and a stretch of it.
const SCRUBBER: (f32, [f32; 2]) = (876.0, [420.0, 1400.0]);

/// Records so many steps of two armies that face one another across the middle of a map of mixed terrain.
fn record(folder: &Path, [width, height]: [usize; 2], units: usize, steps: usize) -> PathBuf {
    let ranks = (units / 2).div_ceil(height / 2);
    let is_camp = |x: usize| x.abs_diff(width / 2) <= 3 + 2 * ranks;
    let symbol = |x: usize, y: usize| {
        let mixed = (x * 7 + y * 13 + x * y / 5) % 11;
        b"hwMv-h.....".get(mixed).filter(|_| !is_camp(x) || mixed == 0).map_or('.', |&symbol| symbol.into())
    };
    let mut text = "scenarios:\n  large:\n    rules: {battle: {max-turns: 99}}\n    rows: |\n".to_owned();
    (0..height).for_each(|y| _ = writeln!(text, "      {}", (0..width).map(|x| symbol(x, y)).collect::<String>()));
    text.push_str("    sides:\n");
    for (side, way) in [("union", -1), ("xenon", 1)] {
        _ = writeln!(text, "      {side}:\n        faction: {side}\n        player: classic\n        pieces:");
        for unit in 0..units / 2 {
            let (x, y) =
                ((width / 2) as isize + way * (3 + 2 * (unit / (height / 2))) as isize, 2 * (unit % (height / 2)));
            _ = writeln!(
                text,
                "          u{unit}: {{type: {}, at: [{x}, {y}]}}",
                ["bison", "charlie", "hadrian"][unit % 3]
            );
        }
    }
    let (pack, file) = (folder.join("large"), folder.join(format!("{width}.json")));
    std::fs::create_dir_all(&pack).unwrap();
    std::fs::write(pack.join("pack.yaml"), "id: large\nversion: 1.0.0\nformat: 1\ndepends: {lunar-front: '*'}\n")
        .unwrap();
    std::fs::write(pack.join("large.yaml"), text).unwrap();
    let game = Loader::default().load(&Selection::of([pack])).into_game().unwrap_or_else(|problem| panic!("{problem}"));
    let mut recorder = Recorder::start(&game, "large", None).unwrap();
    for _ in 0..steps {
        if recorder.battle().ending().is_none() {
            recorder.apply(&Command::Advance).unwrap();
        }
    }
    recorder.write(&file).unwrap();
    file
}

fn open(file: &Path) -> Window {
    Window::open(file, |window| window.words.iter().any(|words| words == "Fit map") && window.title.contains(" - "))
}

/// The person's first turn, with a unit's moves and all the enemy's threats on the map.
fn command(pack: &Path) -> Window {
    let shows = |window: &Window, text: &str| window.words.iter().any(|words| words.contains(text));
    let playing = |context: &_, opening| Editor::playing(context, opening, Some("large:large"));
    let mut window = Window::made_by(playing, pack, |window| shows(window, "Your turn"));
    [Key::N, Key::T].into_iter().for_each(|pressed| window.settle(key(Modifiers::NONE, pressed)));
    assert!(shows(&window, "Click a blue cell"), "no unit is selected");
    window
}

/// Frames at each zoom from the whole map inward, while the pointer moves.
fn zoom(window: &mut Window, name: &str, doublings: u32) {
    window.settle(Event::PointerMoved(MIDDLE));
    window.settle(key(Modifiers::NONE, Key::M));
    (0..FRAMES).for_each(|_| _ = window.frame(Vec::new()));
    for step in 0..=2 * doublings {
        let pointer = |frame: usize| Event::PointerMoved(MIDDLE + vec2((frame % 20) as f32 * 3.0, 0.0));
        let times = (0..FRAMES).map(|frame| window.frame(vec![pointer(frame)])).collect();
        report(&format!("{name}, zoomed in {:.1} times", 2_f32.powf(step as f32 / 2.0)), times);
        window.settle(wheel(86.6));
    }
    window.settle(key(Modifiers::NONE, Key::F));
}

/// Frames in each of which the scrubber is dragged far away.
fn seek(window: &mut Window, name: &str) {
    let (y, [left, right]) = SCRUBBER;
    let at = |frame: usize| pos2(left + (right - left) * (frame as f32 * 0.618).fract(), y);
    window.settle(Event::PointerMoved(at(0)));
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    window.settle(Event::PointerButton { pos: at(0), button, pressed: true, modifiers });
    let mut stories = std::collections::BTreeSet::new();
    let mut frame = |frame| {
        let time = window.frame(vec![Event::PointerMoved(at(frame))]);
        stories.insert(window.words.clone());
        time
    };
    report(&format!("{name}, seeking"), (1..=FRAMES).map(&mut frame).collect());
    assert!(stories.len() > FRAMES.isqrt(), "the pointer missed the scrubber");
}

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let steps = if cfg!(debug_assertions) { 160 } else { 1500 };
    for (size, units, steps, doublings) in [([65, 49], 150, steps, 3), ([512, 512], 1000, steps / 2, 6)] {
        let name = format!("{} by {} with {units} units", size[0], size[1]);
        let mut window = open(&record(folder.path(), size, units, steps));
        window.settle(key(Modifiers::NONE, Key::Space));
        zoom(&mut window, &format!("{name}, replayed"), doublings);
        seek(&mut window, &name);
        zoom(&mut command(&folder.path().join("large")), &format!("{name}, played"), doublings);
    }
    Ok(())
}
