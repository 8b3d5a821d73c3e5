//! A modder's desk: a copy of the `duel` pack, and the editor open on it.

use std::fs;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use game::{Loader, Selection};
use sandtable_editor::{Editor, FirstBattle, Opening};
use serde_json::Value as Json;
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(20);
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

    /// All the YAML of a pack, whichever files the editor has put it in.
    pub fn yaml(&self, pack: &str) -> String {
        let mut paths: Vec<_> =
            fs::read_dir(self.path(pack)).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|end| end == "yaml"));
        paths.sort();
        paths.iter().filter_map(|path| fs::read_to_string(path).ok()).collect()
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap_or_default()
    }

    /// A value as the command line would find it, from the files alone. Null if there is none.
    pub fn value(&self, pack: &str, path: &str) -> Json {
        let loaded = Loader::default().load(&Selection::of([self.path(pack)]));
        loaded.into_game().and_then(|game| game.show(path)).unwrap_or_default()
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

    /// An empty mod of a bundled game, in the folder `mine`.
    pub fn mod_of(&self, game: &str) -> Opening {
        self.write("mine/pack.yaml", &format!("id: mine\nversion: 0.1.0\nformat: 1\ndepends: {{{game}: '*'}}\n"));
        self.opening_of(self.path("mine").to_str())
    }

    /// Paused, with settings and unsaved work kept in this folder.
    pub fn opening_of(&self, pack: Option<&str>) -> Opening {
        let battle = FirstBattle { is_paused: true, ..FirstBattle::default() };
        Opening { pack: pack.map(str::to_owned), battle, home: Some(self.path("home")) }
    }

    pub fn opening(&self) -> Opening {
        self.opening_of(self.path("duel").to_str())
    }

    /// The editor, before the battle's first step.
    pub fn window(&self) -> Window {
        let mut window = Window::open(self.opening());
        window.wait_for("Turn 1 of");
        window
    }

    /// The editor, paused in the first round.
    pub fn mid_battle(&self) -> Window {
        let mut window = self.window();
        window.step_until(", round ");
        window
    }
}

pub struct Window(pub Harness<'static, Editor>);

impl Window {
    pub fn open(opening: Opening) -> Self {
        let builder = Harness::builder().with_size([1900.0, 1700.0]);
        Self(builder.build_eframe(|creation| Editor::new(&creation.egui_ctx, opening)))
    }

    /// As `--play` opens it.
    pub fn play(opening: Opening, wanted: Option<&str>) -> Self {
        let builder = Harness::builder().with_size([1280.0, 1000.0]);
        Self(builder.build_eframe(|creation| Editor::playing(&creation.egui_ctx, opening, wanted)))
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

    pub fn is_ticked(&self, label: &str) -> Option<bool> {
        Some(self.0.query_by_label(label)?.accesskit_node().toggled()? == eframe::egui::accesskit::Toggled::True)
    }

    /// Draws frames until the window is as wanted, and has come to rest enough to be clicked.
    #[track_caller]
    pub fn wait(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        self.wait_within(PATIENCE, what, is_done);
    }

    /// As on a real screen, another frame is drawn only when the editor asks for one.
    #[track_caller]
    pub fn wait_within(&mut self, patience: Duration, what: &str, is_done: impl Fn(&Self) -> bool) {
        let (start, (asker, requests)) = (Instant::now(), mpsc::channel());
        self.0.ctx.set_request_repaint_callback(move |_| asker.send(()).unwrap_or_default());
        let mut is_first = true;
        while !is_done(self) {
            let is_asked = std::mem::take(&mut is_first)
                || patience.checked_sub(start.elapsed()).is_some_and(|left| requests.recv_timeout(left).is_ok());
            assert!(is_asked, "gave up on {what}; the window shows {:#?}", self.words());
            requests.try_iter().for_each(drop);
            self.0.step();
        }
        self.0.run_steps(2);
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait(text, |window| window.shows(text));
    }

    /// The last widget of that name, which is the one in front.
    #[track_caller]
    pub fn find<'a>(&'a mut self, role: Option<Role>, label: &'a str) -> Node<'a> {
        let fits = move |node: &Node<'_>| {
            role.is_none_or(|role| node.accesskit_node().role() == role) && !node.accesskit_node().is_disabled()
        };
        self.wait(label, |window| window.0.query_all_by_label(label).any(|node| fits(&node)));
        self.0.query_all_by_label(label).rfind(fits).unwrap()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.find(None, label).click();
        self.0.run_steps(2);
    }

    #[track_caller]
    pub fn pick(&mut self, list: &str, choice: &str) {
        self.find(Some(Role::ComboBox), list).click();
        self.click(choice);
    }

    pub fn press(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.run_steps(2);
    }

    /// With Ctrl, or its like.
    pub fn command(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.0.run_steps(2);
    }

    /// Into whatever has the keyboard.
    pub fn write(&mut self, text: &str) {
        self.0.run_steps(3);
        self.0.event(Event::Text(text.into()));
        self.0.run_steps(2);
    }

    pub fn enter(&mut self, text: &str) {
        self.write(text);
        self.press(Key::Enter);
    }

    /// Types over what a line of text or a number holds.
    #[track_caller]
    pub fn fill(&mut self, role: Role, label: &str, text: &str) {
        self.find(Some(role), label).click();
        self.0.run_steps(3);
        self.command(Key::A);
        self.write(text);
    }

    #[track_caller]
    pub fn set_number(&mut self, label: &str, number: &str) {
        self.fill(Role::SpinButton, label, number);
        self.press(Key::Enter);
    }

    /// From a list that is searched by typing.
    #[track_caller]
    pub fn choose(&mut self, button: &str, choice: &str) {
        self.find(Some(Role::Button), button).click();
        self.enter(choice);
    }

    /// Goes to a command, an entry or a file by way of the palette.
    pub fn go_to(&mut self, name: &str) {
        self.command(Key::P);
        self.enter(name);
    }

    pub fn hold(&mut self, at: Pos2, pressed: bool) {
        self.0.hover_at(at);
        self.0.event(Event::PointerButton {
            pos: at,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.0.run_steps(2);
    }

    /// Where a cell is, on the map of that name.
    #[track_caller]
    pub fn cell(&mut self, map: &str, cell: [i32; 2]) -> Pos2 {
        let rect = self.find(Some(Role::Image), map).rect();
        let at = sandtable_editor::cell_on_screen(&self.0.ctx, map, cell).unwrap();
        assert!(rect.contains(at), "{cell:?} is out of sight");
        at
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.0.hover_at(at);
        self.0.step();
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            self.0.event(Event::PointerButton { pos: at, button, pressed, modifiers });
        }
        self.0.run_steps(2);
    }

    #[track_caller]
    pub fn click_cell(&mut self, map: &str, cell: [i32; 2]) {
        let at = self.cell(map, cell);
        self.click_at(at);
    }

    /// By its id.
    #[track_caller]
    pub fn click_piece(&mut self, map: &str, piece: &str) {
        self.wait(piece, |window| sandtable_editor::piece_on_screen(&window.0.ctx, map, piece).is_some());
        self.click_at(sandtable_editor::piece_on_screen(&self.0.ctx, map, piece).unwrap());
    }

    #[track_caller]
    pub fn hover_cell(&mut self, map: &str, cell: [i32; 2]) {
        let at = self.cell(map, cell);
        self.0.hover_at(at);
        self.0.run_steps(2);
    }

    #[track_caller]
    pub fn drag_cells(&mut self, map: &str, from: [i32; 2], to: [i32; 2]) {
        let [from, to] = [from, to].map(|cell| self.cell(map, cell));
        self.hold(from, true);
        self.0.hover_at(to);
        self.0.run_steps(2);
        self.hold(to, false);
    }

    /// Until every edit has been dealt with, and written.
    #[track_caller]
    pub fn settle(&mut self) {
        self.0.run_steps(2);
        self.wait_for(" is saved");
    }

    /// Every step has something to tell, so its end shows in the window.
    #[track_caller]
    pub fn step_until(&mut self, text: &str) {
        while !self.shows(text) {
            let before = self.words();
            self.0.key_press(Key::ArrowRight);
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
