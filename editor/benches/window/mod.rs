//! The editor in a window of 1440 by 900 that is never shown, for timing its frames.

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::App;
use eframe::egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, RawInput, Rect, Shape, TouchPhase,
    ViewportCommand, vec2,
};
use sandtable_editor::{Editor, FirstBattle, Opening};

// As the editor has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

pub struct Window {
    context: Context,
    editor: Editor,
    pub title: String,
    /// The texts of the last frame.
    pub words: Vec<String>,
    /// The middle of each.
    pub places: Vec<Pos2>,
}

impl Window {
    /// Paused, once `is_ready`.
    pub fn open(path: &Path, is_ready: impl Fn(&Self) -> bool) -> Self {
        Self::made_by(Editor::new, path, is_ready)
    }

    pub fn made_by(make: fn(&Context, Opening) -> Editor, path: &Path, is_ready: impl Fn(&Self) -> bool) -> Self {
        let (context, battle) = (Context::default(), FirstBattle { is_paused: true, ..FirstBattle::default() });
        let editor = make(&context, Opening { pack: Some(path.display().to_string()), battle, home: None });
        let mut window = Self { context, editor, title: String::new(), words: Vec::new(), places: Vec::new() };
        while !is_ready(&window) {
            std::thread::sleep(Duration::from_millis(20));
            window.frame(Vec::new());
        }
        window
    }

    /// Gives the time to lay out and tessellate it, which is all but the graphics card's work.
    pub fn frame(&mut self, events: Vec<Event>) -> Duration {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1440.0, 900.0)));
        let (start, mut frame) = (Instant::now(), eframe::Frame::_new_kittest());
        let mut output = self.context.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
            self.editor.logic(ui.ctx(), &mut frame);
            self.editor.ui(ui, &mut frame);
        });
        let layout = start.elapsed();
        let text = |shape: &Shape| match shape {
            Shape::Text(text) => Some((text.galley.text().to_owned(), text.visual_bounding_rect().center())),
            _ => None,
        };
        (self.words, self.places) = output.shapes.iter().filter_map(|clipped| text(&clipped.shape)).collect();
        let start = Instant::now();
        std::hint::black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
        let time = layout + start.elapsed();
        output.textures_delta.clear();
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            if let ViewportCommand::Title(title) = command {
                self.title.clone_from(title);
            }
        }
        time
    }

    pub fn settle(&mut self, event: Event) {
        self.frame(vec![event]);
        (0..5).for_each(|_| _ = self.frame(Vec::new()));
    }
}

pub fn key(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

pub fn wheel(points: f32) -> Event {
    let (unit, delta, modifiers) = (MouseWheelUnit::Point, vec2(0.0, points), Modifiers::NONE);
    Event::MouseWheel { unit, delta, modifiers, phase: TouchPhase::Move, source: MouseWheelSource::Trackpad }
}

pub fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    println!("{name}: median {:.2?}, 95th percentile {:.2?}", times[times.len() / 2], times[times.len() * 95 / 100]);
}
