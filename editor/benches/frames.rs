//! How long the editor takes to build a frame with a large pack open: `cargo bench -p sandtable-editor`.

use std::time::{Duration, Instant};

use eframe::App;
use eframe::egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, RawInput, Rect, Shape, TouchPhase,
    ViewportCommand, pos2, vec2,
};
use sandtable_editor::{Editor, FirstBattle, Opening};

const ENTRIES: usize = 10_000;
const FRAMES: usize = 400;

struct Window {
    context: Context,
    editor: Editor,
    is_loaded: bool,
    /// The texts of the last frame.
    words: Vec<String>,
}

impl Window {
    /// Gives the time to lay out and tessellate it, which is all but the graphics card's work.
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1440.0, 900.0)));
        let (start, mut frame) = (Instant::now(), eframe::Frame::_new_kittest());
        let mut output = self.context.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
            self.editor.logic(ui.ctx(), &mut frame);
            self.editor.ui(ui, &mut frame);
        });
        let layout = start.elapsed();
        let text =
            |shape: &Shape| if let Shape::Text(text) = shape { Some(text.galley.text().to_owned()) } else { None };
        self.words = output.shapes.iter().filter_map(|clipped| text(&clipped.shape)).collect();
        let start = Instant::now();
        std::hint::black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
        let time = layout + start.elapsed();
        output.textures_delta.clear();
        let mut commands = output.viewport_output.values().flat_map(|viewport| &viewport.commands);
        self.is_loaded |= commands.any(|own| matches!(own, ViewportCommand::Title(title) if title.contains("large")));
        time
    }

    fn settle(&mut self, event: Event) {
        self.frame(vec![event]);
        (0..5).for_each(|_| _ = self.frame(Vec::new()));
    }

    /// Scrolls by some three rows a frame, so that there are always new ones to lay out. `proof` shows
    /// that the panel was the one meant.
    fn measure(&mut self, name: &str, pointer: Pos2, proof: &str) {
        self.settle(Event::PointerMoved(pointer));
        let (unit, delta) = (MouseWheelUnit::Point, vec2(0.0, -66.0));
        let wheel = Event::MouseWheel {
            unit,
            delta,
            modifiers: Modifiers::NONE,
            phase: TouchPhase::Move,
            source: MouseWheelSource::Trackpad,
        };
        let mut times: Vec<Duration> = (0..FRAMES).map(|_| self.frame(vec![wheel.clone()])).collect();
        assert!(self.words.iter().any(|words| words.starts_with(proof)), "{name}: `{proof}` is not in sight");
        times.sort();
        println!("{name}: median {:.2?}, 95th percentile {:.2?}", times[FRAMES / 2], times[FRAMES * 95 / 100]);
    }
}

fn shortcut(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::COMMAND }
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
    let (context, battle) = (Context::default(), FirstBattle { is_paused: true, ..FirstBattle::default() });
    let editor = Editor::new(&context, Opening { pack: Some(folder.path().display().to_string()), battle, home: None });
    let mut window = Window { context, editor, is_loaded: false, words: Vec::new() };
    while !window.is_loaded {
        std::thread::sleep(Duration::from_millis(20));
        window.frame(Vec::new());
    }
    window.settle(shortcut(Key::F));
    window.settle(Event::Text("gun".into()));
    window.measure("Content, 10,000 entries", pos2(100.0, 500.0), "gun-12");
    window.settle(shortcut(Key::Num2));
    window.measure("Table, 10,000 rows", pos2(700.0, 400.0), "Id (100");
    window.settle(shortcut(Key::Num3));
    window.measure("Source, 40,000 lines", pos2(700.0, 400.0), "  gun-3");
    Ok(())
}
