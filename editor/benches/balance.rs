//! From a slider to a first figure in every cell of the Balance panel, and the window's frames meanwhile:
//! `cargo bench -p sandtable-editor --bench balance`.

#[expect(dead_code, reason = "the other benchmarks scroll")]
mod window;

use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};

use self::window::{Window, key, report};

const FRAME: Duration = Duration::from_micros(16_667);
/// Four factions at six budgets, and their totals.
const TILES: usize = 28;
const STALE: &str = "Measuring again…";
/// How far left of the middle of its figure's box the slider is pressed, each time.
const PRESSES: [f32; 7] = [60.0, 95.0, 70.0, 105.0, 55.0, 90.0, 65.0];

fn shows(window: &Window, start: &str) -> bool {
    window.words.iter().any(|words| words.starts_with(start))
}

fn is_filled(window: &Window) -> bool {
    let is_rate =
        |words: &&String| words.trim_end_matches('!').strip_suffix('%').is_some_and(|digits| digits.len() <= 3);
    window.words.iter().filter(is_rate).count() == TILES && !shows(window, STALE)
}

/// Draws 60 frames a second, and keeps the time that each took.
fn draw_until(window: &mut Window, frames: &mut Vec<Duration>, is_done: impl Fn(&Window) -> bool) {
    let start = Instant::now();
    while !is_done(window) {
        assert!(start.elapsed() < Duration::from_secs(60), "the window shows {:?}", window.words);
        let time = window.frame(Vec::new());
        frames.push(time);
        std::thread::sleep(FRAME.saturating_sub(time));
    }
}

fn go_to(window: &mut Window, name: &str) {
    for event in [key(Modifiers::COMMAND, Key::P), Event::Text(name.into()), key(Modifiers::NONE, Key::Enter)] {
        window.settle(event);
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let manifest = "id: sturdier\nversion: 1.0.0\nformat: 1\ndepends: {distant-sectors: '*'}\n";
    std::fs::write(folder.path().join("pack.yaml"), manifest)?;
    let mut window = Window::open(folder.path(), |window| window.title.contains("sturdier"));
    go_to(&mut window, "frigate hull");
    go_to(&mut window, "Balance");
    draw_until(&mut window, &mut Vec::new(), is_filled);
    let structure = |window: &Window| {
        let place = window.words.iter().rposition(|words| words == "Structure").unwrap() + 1;
        (window.words[place].clone(), window.places[place])
    };

    let (mut waits, mut frames) = (Vec::new(), Vec::new());
    for left in PRESSES.into_iter().take(if cfg!(debug_assertions) { 2 } else { PRESSES.len() }) {
        let (before, figure) = structure(&window);
        let at = figure - vec2(left, 0.0);
        window.settle(Event::PointerMoved(at));
        // A click gives the battles no start on the release, as a drag would.
        let start = Instant::now();
        frames.extend([true, false].map(|pressed| window.frame(vec![button(at, pressed)])));
        draw_until(&mut window, &mut frames, |window| shows(window, STALE));
        draw_until(&mut window, &mut frames, |window| is_filled(window) && shows(window, "sturdier is saved"));
        waits.push(start.elapsed());
        assert_ne!(structure(&window).0, before);
        draw_until(&mut window, &mut frames, |_| start.elapsed() > Duration::from_secs(2));
    }
    report("Slider to a first figure in every cell", waits);
    report("A frame while it measures", frames);
    Ok(())
}
