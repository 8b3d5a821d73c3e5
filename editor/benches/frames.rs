//! How long the editor takes to build a frame with a large pack open: `cargo bench -p sandtable-editor --bench frames`.

mod window;

use eframe::egui::{Event, Key, Modifiers, Pos2, pos2};

use self::window::{Window, key, report, wheel};

const ENTRIES: usize = 10_000;
const FRAMES: usize = 400;

/// Scrolls by some three rows a frame, so that there are always new ones to lay out. `proof` shows
/// that the panel was the one meant.
fn measure(window: &mut Window, name: &str, pointer: Pos2, proof: &str) {
    window.settle(Event::PointerMoved(pointer));
    let times = (0..FRAMES).map(|_| window.frame(vec![wheel(-66.0)])).collect();
    assert!(window.words.iter().any(|words| words.starts_with(proof)), "{name}: `{proof}` is not in sight");
    report(name, times);
}

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let weapon = |n| {
        format!(
            "  gun-{n}:\n    max-power: {}\n    bands:\n      short: {{to: {}, damage: 2}}\n",
            1 + n % 9,
            1 + n % 30
        )
    };
    std::fs::write(
        folder.path().join("guns.yaml"),
        format!("weapons:\n{}", (0..ENTRIES).map(weapon).collect::<String>()),
    )?;
    std::fs::write(
        folder.path().join("pack.yaml"),
        "id: large\nversion: 1.0.0\nformat: 1\ndepends: {distant-sectors: '*'}\n",
    )?;
    let mut window = Window::open(folder.path(), |window| window.title.contains("large"));
    window.settle(key(Modifiers::COMMAND, Key::F));
    window.settle(Event::Text("gun".into()));
    measure(&mut window, "Content, 10,000 entries", pos2(100.0, 500.0), "gun-12");
    window.settle(key(Modifiers::COMMAND, Key::Num2));
    measure(&mut window, "Table, 10,000 rows", pos2(700.0, 400.0), "Id (100");
    window.settle(key(Modifiers::COMMAND, Key::Num3));
    measure(&mut window, "Source, 40,000 lines", pos2(700.0, 400.0), "  gun-3");
    Ok(())
}
