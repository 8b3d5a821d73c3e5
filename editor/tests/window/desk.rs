//! A modder's desk: a copy of the `duel` pack, and the editor open on it.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use eframe::egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use sandtable_editor::{Editor, Opening};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);
pub const YAML: &str = "duel/content.yaml";
pub const LUA: &str = "duel/scripts/beacon.lua";

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("duel/pack.yaml", include_str!("duel/pack.yaml"));
        folder.write(YAML, include_str!("duel/content.yaml"));
        folder.write(LUA, include_str!("duel/scripts/beacon.lua"));
        folder
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    fn replaced(&self, file: &str, old: &str, new: &str) -> String {
        let text = fs::read_to_string(self.path(file)).unwrap();
        assert!(text.contains(old), "{file} has no `{old}`");
        text.replace(old, new)
    }

    pub fn save(&self, file: &str, old: &str, new: &str) {
        self.write(file, &self.replaced(file, old, new));
    }

    /// As Vim and many other text editors save.
    pub fn save_by_rename(&self, file: &str, old: &str, new: &str) {
        let draft = format!("{file}.tmp");
        self.write(&draft, &self.replaced(file, old, new));
        fs::rename(self.path(&draft), self.path(file)).unwrap();
    }

    pub fn opening(&self) -> Opening {
        Opening { pack: Some(self.path("duel").display().to_string()), is_paused: true, ..Opening::default() }
    }

    /// The editor, paused in the first round.
    pub fn mid_battle(&self) -> Window {
        let mut window = Window::open(self.opening());
        window.wait_for("Turn 1 of");
        window.step_until(", round ");
        window
    }
}

pub struct Window(pub Harness<'static, Editor>);

impl Window {
    pub fn open(opening: Opening) -> Self {
        let builder = Harness::builder().with_size([1440.0, 1400.0]);
        Self(builder.build_eframe(|creation| Editor::new(&creation.egui_ctx, opening).unwrap()))
    }

    /// All that a screen reader could read out.
    pub fn words(&self) -> Vec<String> {
        let nodes = self.0.root().children_recursive().map(|node| node.accesskit_node());
        nodes
            .filter(|node| node.role() != Role::TextRun)
            .flat_map(|node| [node.label(), node.value()])
            .flatten()
            .collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.words().iter().any(|words| words.contains(text))
    }

    /// Draws frames until the window is as wanted, and has come to rest enough to be clicked.
    #[track_caller]
    pub fn wait(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < PATIENCE, "gave up on {what}; the window shows {:#?}", self.words());
            std::thread::sleep(Duration::from_millis(5));
            self.0.step();
        }
        self.0.run_steps(2);
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait(text, |window| window.shows(text));
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.wait(label, |window| window.0.query_all_by_label(label).next().is_some());
        self.0.query_all_by_label(label).last().unwrap().click();
        self.0.run_steps(2);
    }

    #[track_caller]
    pub fn pick(&mut self, list: &str, choice: &str) {
        self.0.get_by_role_and_label(Role::ComboBox, list).click();
        self.click(choice);
    }

    /// Every step has something to tell, so its end shows in the window.
    #[track_caller]
    pub fn step_until(&mut self, text: &str) {
        while !self.shows(text) {
            let before = self.words();
            self.0.key_press(eframe::egui::Key::ArrowRight);
            self.wait("a step", |window| window.words() != before);
        }
    }

    /// The turn that the map says it is.
    pub fn turn(&self) -> Option<u32> {
        self.words().iter().find_map(|words| words.strip_prefix("Turn ")?.split_once(" of ")?.0.parse().ok())
    }

    #[track_caller]
    pub fn wait_for_turn(&mut self, turn: u32) {
        self.wait("a later turn", |window| window.turn() >= Some(turn));
    }
}
